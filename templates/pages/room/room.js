// Comforts only: every form of the room works without them.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  for (const time of all("time")) {
    const at = new Date(time.dateTime);
    const year = at.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    time.textContent = at.toLocaleString("en-GB", { ...style, year, timeZoneName: "short" });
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
  });

  // A deadline with no time zone is in UTC. The form offers the same moment in the reader's own zone.
  for (const zone of all("[name=zone]").filter((field) => !field.value)) {
    const { at } = zone.form.elements;
    zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (at.value) at.valueAsNumber -= new Date(`${at.value}Z`).getTimezoneOffset() * 60_000;
  }

  // A page draws itself again when the war changes. If that would lose something, it says so instead.
  const ASK_EVERY_MILLISECONDS = 4000;
  const [again] = all("#again");
  const wasRefused = Boolean(document.querySelector("[role=alert]"));
  // A refusal is the answer to a form, and reloading it would send the form again.
  // A pilot keeps his page's address. With the notice in it, it would still say that he is coming a week later.
  if (again && (wasRefused || document.querySelector("#sortie"))) history.replaceState(null, "", again.href);
  // A log, a proposal or an offer that has been read must not be swapped for another under the same button.
  const judging = ["acts/resolve", "accept", "answer", "reply"].map((path) => `[action$='/${path}']`).join(", ");
  let inUse = wasRefused || all(judging).length > 0;
  addEventListener("input", () => (inUse = true));
  addEventListener("submit", () => (inUse = true));
  for (const summary of all("summary")) summary.addEventListener("click", () => (inUse = true));
  // Drawing the page again would stop a link that has just been pressed, and is still loading.
  const QUIET_MILLISECONDS = 10_000;
  let touchedAt = -Infinity;
  for (const name of ["pointerdown", "beforeunload"]) addEventListener(name, () => (touchedAt = performance.now()));

  function showLive(lines) {
    const [live] = all("#live");
    if (!live || [...live.children].map((line) => line.textContent).join() === lines.join()) return;
    live.replaceChildren(...lines.map((line) => Object.assign(document.createElement("p"), { textContent: line })));
    live.hidden = !lines.length;
  }

  async function lookForChanges() {
    const response = document.hidden ? null : await fetch(`${again.href}state`).catch(() => null);
    // A link that has been replaced gets no answer, and a damaged war gets an error page.
    const answer = response?.ok ? await response.json() : null;
    const hasChanged = response && answer?.state !== again.dataset.state;
    if (answer) showLive(answer.live);
    if (hasChanged && (inUse || !response.ok)) all("#changed")[0].hidden = false;
    else if (hasChanged && performance.now() - touchedAt > QUIET_MILLISECONDS) location.reload();
    else setTimeout(lookForChanges, ASK_EVERY_MILLISECONDS);
  }
  if (again) setTimeout(lookForChanges, ASK_EVERY_MILLISECONDS);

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
