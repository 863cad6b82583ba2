// Which part of the map is in view, and at what scale. Points are in the game's metres.
const View = (() => {
  const map = $("#map"),
    frame = map.parentNode,
    CLOSEST = 8;
  const [west, top, width, height] = map.getAttribute("viewBox").split(" ").map(Number);
  const paperScale = Number(map.style.getPropertyValue("--k"));
  const middle = { x: west + width / 2, y: -top - height / 2 };
  let centre = middle,
    zoom = 1,
    printing = false,
    waiting = false;

  const size = () => (printing ? [width / paperScale, height / paperScale] : [frame.clientWidth, frame.clientHeight]);
  const widest = () => Math.max(width / size()[0], height / size()[1]);
  const metresPerPixel = () => widest() / zoom;
  const clamp = (value, mid, slack) => Math.min(Math.max(value, mid - Math.max(slack, 0)), mid + Math.max(slack, 0));

  function drawMargin(k, left, upper, lower) {
    $(".columns", map).setAttribute("transform", `translate(0 ${upper - top})`);
    $(".rows", map).setAttribute("transform", `translate(${left - west} 0)`);
    const km = [500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5].find((length) => (length * 1000) / k <= 130) ?? 0.5;
    $(".scale", map).setAttribute("transform", `translate(${left} ${lower})`);
    $(".scale path", map).setAttribute("d", `M24,-16v5h${(km * 1000) / k}v-5`);
    $(".scale text", map).textContent = `${km} km`;
  }

  function draw() {
    const [across, down] = size(),
      metres = metresPerPixel();
    if (!across || !down) return;
    const [w, h] = [across * metres, down * metres];
    centre = { x: clamp(centre.x, middle.x, (width - w) / 2), y: clamp(centre.y, middle.y, (height - h) / 2) };
    const x = centre.x - w / 2,
      y = -centre.y - h / 2;
    const k = metres * (across < 520 ? 0.82 : 1); // smaller symbols on a phone
    map.setAttribute("viewBox", `${x} ${y} ${w} ${h}`);
    map.style.setProperty("--k", k);
    map.style.setProperty("--bridge", k < 55 ? 1.7 : k > 170 ? 0.7 : 1);
    map.classList.toggle("zoomed", zoom > 1);
    $("#hatch").setAttribute("patternTransform", `rotate(45) scale(${k})`);
    const edges = [Math.max(x, west), Math.max(y, top), Math.min(x + w, west + width), Math.min(y + h, top + height)];
    drawMargin(k, edges[0], edges[1], edges[3]);
    const [left, upper, , lower] = edges.map((edge) => edge / k),
      right = (x + w) / k;
    const scale = [left, lower - 30, left + 160, lower];
    Labels.arrange(k, [left + 20, upper + 18, right - 2, lower - 2], [scale]);
  }

  function drawSoon() {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      draw();
    });
  }

  function pointAt(clientX, clientY) {
    const box = frame.getBoundingClientRect(),
      metres = metresPerPixel();
    return {
      x: centre.x + (clientX - box.left - box.width / 2) * metres,
      y: centre.y - (clientY - box.top - box.height / 2) * metres,
    };
  }

  // `fixed` stays where it is on the screen.
  function zoomBy(factor, fixed = centre) {
    const before = zoom;
    zoom = Math.max(1, Math.min(zoom * factor, widest() / CLOSEST));
    const share = before / zoom;
    centre = { x: fixed.x + (centre.x - fixed.x) * share, y: fixed.y + (centre.y - fixed.y) * share };
    drawSoon();
  }

  function panBy(dx, dy) {
    centre = { x: centre.x - dx * metresPerPixel(), y: centre.y + dy * metresPerPixel() };
    drawSoon();
  }

  function lookAt(point) {
    centre = point;
    zoom = Math.max(zoom, widest() / 50);
    draw();
  }

  // Shows a box, which is in the map's own units, with room for labels round it.
  function fit(box) {
    const [across, down] = size();
    centre = { x: box.x + box.width / 2, y: -box.y - box.height / 2 };
    zoom = Math.max(1, widest() / Math.max(box.width / (across - 110), box.height / (down - 110), 30));
    draw();
  }

  // Where a point is in the map's pane, in pixels.
  function pixelOf({ x, y }) {
    const [across, down] = size();
    return [across / 2 + (x - centre.x) / metresPerPixel(), down / 2 - (y - centre.y) / metresPerPixel()];
  }

  // The map fills the window's height below whatever is left in view of the masthead and its buttons.
  function fitPane() {
    const above = Math.max(0, $(".atlas").getBoundingClientRect().top);
    $(".map").style.setProperty("--above", `${above}px`);
  }

  let onScreen;
  addEventListener("beforeprint", () => {
    onScreen = { centre, zoom };
    printing = true;
    if (!document.body.matches(".one-flight")) zoom = 1;
    for (const folded of $$("details.folded")) folded.open = true;
    draw();
  });
  addEventListener("afterprint", () => {
    ({ centre, zoom } = onScreen);
    printing = false;
    draw();
  });
  addEventListener("scroll", fitPane, { passive: true });
  addEventListener("resize", fitPane);
  new ResizeObserver(draw).observe(frame);
  fitPane();
  draw();
  return { draw, pointAt, zoomBy, panBy, lookAt, fit, fitPane, pixelOf, metresPerPixel };
})();
