// The war room's part of a commander's planner. The page is left only once a Send is accepted, so no refusal can cost
// the commander his work, even in a browser that keeps no draft.
(() => {
  const PATIENCE_MILLISECONDS = 10_000;
  const SEND_PATIENCE_MILLISECONDS = 120_000;
  const button = html("button", { id: "send", type: "button", class: "primary", click: askOrSend }, "Send");
  let sending = JSON.parse($("#sending").textContent);

  function post(action, text, milliseconds) {
    const body = new FormData($("#send-form"));
    body.set("orders", text);
    const address = new URL(action, $("#send-form").action);
    return fetch(address, { method: "POST", body, signal: AbortSignal.timeout(milliseconds) });
  }

  const check = async (text) => (await post("check", text, PATIENCE_MILLISECONDS)).json();
  const pageOf = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

  function draw() {
    button.disabled = Boolean(sending.closed);
    button.title = $("#why-closed").textContent = sending.closed ?? "";
    $("#save").classList.toggle("primary", button.disabled);
  }

  // The form says which orders on file the page has shown, so the two are only ever renewed together.
  async function lookAgain() {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const page = await fetch(location.pathname, { signal })
      .then(pageOf)
      .catch(() => null);
    const fresh = JSON.parse(page?.querySelector("#sending")?.textContent ?? "null");
    if (fresh?.frame === sending.frame && !$("#ask").open) {
      sending = fresh;
      $("#send-form").replaceWith($("#send-form", page));
      squadwarPlanner.setOnFile(sending.files, sending.team);
    }
    draw();
  }

  async function whyRefused(response) {
    const page = await pageOf(response);
    const told = $$("[role=alert] p", page);
    const lines = told.length ? told : $$("main p", page);
    return sentence("orders.send_refused", { why: lines.map((line) => line.textContent).join(" ") });
  }

  async function send() {
    const text = squadwarPlanner.text();
    if (text === null) return;
    button.disabled = true;
    const response = await post("orders", text, SEND_PATIENCE_MILLISECONDS).catch(() => null);
    if (response?.ok && response.redirected) {
      squadwarPlanner.wasFiled(text);
      return location.assign(response.url);
    }
    const why = response ? await whyRefused(response) : sentence("orders.send_unanswered");
    await lookAgain();
    squadwarPlanner.warn(why);
  }

  function askOrSend() {
    if (squadwarPlanner.text() === null) return;
    const losses = squadwarPlanner.losses();
    if (!losses.length) return send();
    $("#losses").replaceChildren(...losses);
    $("#ask").showModal();
  }

  $("#do-not-send").addEventListener("click", () => $("#ask").close());
  $("#send-anyway").addEventListener("click", () => {
    $("#ask").close();
    send();
  });
  // The orders must not change behind the question: by the planner's keys, or from another tab.
  $("#ask").addEventListener("keydown", (event) => event.stopPropagation());
  addEventListener("storage", (event) => {
    $("#ask").close();
    if (Draft.tellsOfFiling(event)) lookAgain();
  });
  addEventListener("pageshow", (event) => event.persisted && lookAgain());

  $("#send-slot").append(button);
  $("main").prepend($("#room-bar"));
  draw();
  squadwarPlanner.setOnFile(sending.files, sending.team);
  squadwarPlanner.checkWith(check);
})();
