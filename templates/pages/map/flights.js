// #flight-3 in the address shows that flight's card and route alone.
(() => {
  const chosen = $("#chosen-flight"),
    kneeboard = $("#kneeboard"),
    kneeboards = kneeboard.getAttribute("href");

  function show() {
    const overlay = $$(".overlay").find(({ dataset }) => `#${encodeURIComponent(dataset.flight)}` === location.hash);
    if (!overlay && chosen.hidden) return;
    for (const one of $$(".overlay")) one.classList.toggle("shown", one === overlay);
    for (const link of $$("body > .links a")) link.ariaCurrent = overlay && link.hash === location.hash ? "true" : null;
    document.body.classList.toggle("one-flight", Boolean(overlay));
    chosen.hidden = !overlay;
    const card = overlay && $(`#${overlay.dataset.flight}`).cloneNode(true);
    card?.removeAttribute("id");
    chosen.lastChild.replaceChildren(card ?? "");
    kneeboard.href = kneeboards + location.hash;
    scrollTo(0, 0);
    View.fitPane();
    if (overlay) View.fit($(".track-line", overlay).getBBox());
    else View.zoomBy(0);
  }

  addEventListener("hashchange", show);
  show();
})();
