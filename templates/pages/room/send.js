// The war room's part of a commander's planner.
(() => {
  const { closed, filed } = JSON.parse($("#sending").textContent);
  const form = $("#send-form");
  const button = (words, act, attributes = {}) => html("button", { type: "button", click: act, ...attributes }, words);

  const PATIENCE_MILLISECONDS = 10_000;

  async function check(text) {
    const body = new FormData(form);
    body.set("orders", text);
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const response = await fetch(new URL("check", form.action), { method: "POST", body, signal });
    return response.json();
  }

  function send() {
    const text = squadwarPlanner.text();
    if (text === null) return;
    form.elements.orders.value = text;
    form.submit();
  }

  $("#send-slot").append(
    button("Send", send, { id: "send", class: "primary", disabled: Boolean(closed), title: closed }),
  );
  $("#save").classList.toggle("primary", Boolean(closed));
  const bar = $("#room-bar");
  if (closed) bar.append(html("span", {}, closed));
  if (filed) bar.append(button("Open the orders on file", () => squadwarPlanner.open(filed)));
  squadwarPlanner.checkWith(check);
  $("main").prepend(bar);
})();
