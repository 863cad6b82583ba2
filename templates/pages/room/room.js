// Comforts only: every form of the room works without them.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  for (const time of all("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { ...style, timeZoneName: "short" });
  }

  for (const button of all("[data-copy]")) {
    const field = button.form.querySelector("input[readonly]");
    button.hidden = false;
    button.addEventListener("click", () => {
      field.select();
      // The newer clipboard API is missing from a page that comes over plain HTTP.
      if (document.execCommand("copy")) button.textContent = "Copied";
    });
  }

  let sentAt = -Infinity;
  addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm;
    const doubleClick = event.timeStamp - sentAt < 1500;
    if (doubleClick || (question && !confirm(question))) return event.preventDefault();
    sentAt = event.timeStamp;
    const form = /** @type {any} */ (event.target);
    const when = form.querySelector("[type=datetime-local]");
    if (when?.value) form.elements.minutes_behind_utc.value = new Date(when.value).getTimezoneOffset();
  });

  // A page that one comes back to shows the war as it is now, unless that would lose something typed.
  const [again] = all("#again");
  const drawnAt = Date.now();
  // A refusal is the answer to a form, and reloading it would send the form again.
  if (again && document.querySelector("[role=alert]")) history.replaceState(null, "", again.href);
  let typing = false;
  addEventListener("input", () => (typing = true));
  document.addEventListener("visibilitychange", () => {
    if (again && !document.hidden && !typing && Date.now() - drawnAt > 300_000) location.replace(again.href);
  });

  const [log] = all("#log");
  if (!log) return;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!event.dataTransfer.files.length) return;
    log.files = event.dataTransfer.files;
    log.form.requestSubmit();
  });
})();
