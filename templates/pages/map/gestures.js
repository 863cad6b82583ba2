// Drag, pinch, wheel and the buttons. A tap becomes a "pick" event on the map, with the point in the game's metres
// and the place whose label it hit, if any.
(() => {
  const map = $("#map"),
    fingers = new Map(),
    TAP_PIXELS = 6;
  let travelled = 0;

  map.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    travelled = fingers.size > 1 ? Infinity : 0;
    map.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const [x, y] = fingers.get(event.pointerId),
      dx = event.clientX - x,
      dy = event.clientY - y;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    travelled += Math.hypot(dx, dy);
    if (!other) return View.panBy(dx, dy);
    const apart = (px, py) => Math.max(1, Math.hypot(px - other[0], py - other[1]));
    View.zoomBy(apart(event.clientX, event.clientY) / apart(x, y), View.pointAt(...other));
  });
  map.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId) || travelled >= TAP_PIXELS) return;
    const { x, y } = View.pointAt(event.clientX, event.clientY);
    const hit = document.elementFromPoint(event.clientX, event.clientY)?.closest(".label, .aside");
    const named = hit?.closest("[data-place]")?.getAttribute("data-place");
    map.dispatchEvent(new CustomEvent("pick", { detail: { x, y, named, aside: hit?.matches(".aside") } }));
  });
  map.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  map.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      View.zoomBy(Math.exp(-pixels / 400), View.pointAt(event.clientX, event.clientY));
    },
    { passive: false },
  );

  $("#zoom-in").addEventListener("click", () => View.zoomBy(1.6));
  $("#zoom-out").addEventListener("click", () => View.zoomBy(1 / 1.6));
  $("#zoom-all").addEventListener("click", () => View.zoomBy(0));

  // A table's row shows its place on the map.
  $("main").addEventListener("click", (event) => {
    const place = event.target.closest("tr[data-at]")?.dataset.at;
    if (place && !getSelection().toString()) Search.show(place);
  });

  $(".zoom").hidden = false;
  $("main").classList.add("linked");
  map.classList.add("live");
})();
