// The plan drawn on the map: each order's route, and a ring round each place that can be clicked.
const Sketch = (() => {
  const MOST_RINGS = 60;
  const PICK_PIXELS = 20;
  const MARK_PIXELS = 4;
  const PULL_PIXELS = 2;
  const at = (point) => (typeof point === "string" ? Data.places[point] : point && { x: point[0], y: point[1] });

  function legPoints([link, start, end]) {
    const nodes = $(`#link-${link}`)
      .getAttribute("d")
      .slice(1)
      .trim()
      .split(/\s+/)
      .map((pair) => at(pair.split(",").map(Number)));
    return start <= end ? nodes.slice(start, end + 1) : nodes.slice(end, start + 1).reverse();
  }

  // An arrowhead points along the last stretch, so the road's small bends are left out.
  const smooth = (points) =>
    points.filter(
      (point, number) =>
        number === 0 ||
        number === points.length - 1 ||
        Math.hypot(point.x - points.at(-1).x, point.y - points.at(-1).y) > 2000,
    );

  function wayOf(order, offer) {
    if (offer?.course) return offer.course.map(at);
    return offer?.legs.length ? smooth(offer.legs.flatMap(legPoints)) : [order.from, order.to].map(at).filter(Boolean);
  }

  function route(list, order, plan, current) {
    const offer = list === "moves" ? Find.move(order) : undefined;
    const points = list === "flights" ? (plan?.points ?? []).map((point) => at(point.at)) : wayOf(order, offer);
    const way = offer?.course ? "sea" : list === "moves" ? "ground" : "air";
    const kind = `route ${way} ${Data.side}${current ? " current" : ""}`;
    const goal = at(
      list === "flights"
        ? plan?.points.find((point) => N.WORK.includes(point.action))?.at
        : list === "moves"
          ? undefined
          : (order.to ?? order.factory),
    );
    return [
      points.length > 1 && svg("path", { class: kind, d: `M${points.map(({ x, y }) => `${x},${-y}`).join(" ")}` }),
      goal && pinned(goal, svg("use", { href: "#goal", class: Data.side })),
    ].filter(Boolean);
  }

  function flankMarks() {
    const mark = (town) =>
      pinned(town, svg("circle", { class: "flank", r: 16 }), svg("text", { class: "flank", y: 27 }, "flank"));
    return Object.values(Data.places)
      .filter((place) => place.flank)
      .map(mark);
  }

  // Where nearly anything can be clicked, rings would say nothing.
  function draw(orders, plans, current, clickable) {
    const places = unique(clickable).filter(at),
      ringed = places.length > MOST_RINGS ? [] : places;
    const ring = (id) =>
      pinned(Data.places[id], svg("circle", { class: "offer", r: kindOf(id) === "bridge" ? 7 : 13 }));
    const routes = LISTS.flatMap((list) =>
      orders[list].flatMap((order) => route(list, order, plans.get(order), order === current)),
    );
    $("#sketch").replaceChildren(...flankMarks(), ...ringed.map(ring), ...routes);
  }

  // The place that a click meant, whether or not it is one of the `wanted`, which only have a little more pull.
  // A bridge's symbol is the smallest, so it has the least, unless only bridges are wanted.
  function meant(point, wanted = []) {
    const pixels = (id) => Math.hypot(at(id).x - point.x, at(id).y - point.y) / View.metresPerPixel();
    const isBridge = (id) => kindOf(id) === "bridge";
    const wantsBridge = wanted.length > 0 && wanted.every(isBridge);
    const handicap = (id) =>
      (wanted.includes(id) ? 0 : PULL_PIXELS) + (isBridge(id) && !wantsBridge ? 2 * PULL_PIXELS : 0);
    const near = Object.keys(Data.places).filter((id) => pixels(id) <= PICK_PIXELS);
    near.sort((one, other) => pixels(one) + handicap(one) - pixels(other) - handicap(other));
    if (!at(point.named)) return near[0];
    if (point.aside) return point.named;
    // A label stands for its place, unless the click was right on the mark of a town or an airfield.
    return near.find((id) => !isBridge(id) && pixels(id) <= MARK_PIXELS) ?? point.named;
  }

  return { draw, meant };
})();
