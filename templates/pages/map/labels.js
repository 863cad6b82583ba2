// Finds room for the labels at each zoom, as squadwar/briefing/chart/labels.py does for a page with no script.
const Labels = (() => {
  const CELL = 64,
    LINE = 15,
    DISTANCES = [0, 16, 36],
    TARGET_RANK = 1000,
    TARGET_DISTANCES = [...DISTANCES, 60, 85, 110],
    RING_RADIUS = 19,
    BRIDGE_NUMBERS_BELOW = 55,
    REPLAY_FIGURES_BELOW = 90;
  // The scale and the room that the places' labels were last given.
  let arranged = null;

  function spots(width, height, gap) {
    const corner = gap * 0.75;
    return [
      [gap, -height / 2],
      [-gap - width, -height / 2],
      [-width / 2, gap],
      [-width / 2, -gap - height],
      [corner, corner],
      [corner, -corner - height],
      [-corner - width, corner],
      [-corner - width, -corner - height],
    ];
  }

  // What is taken in the room `beneath` is not free either.
  function room(limits, beneath = null) {
    const taken = new Map();
    function cells([left, top, right, bottom]) {
      const keys = [];
      for (let x = Math.floor(left / CELL); x <= right / CELL; x++)
        for (let y = Math.floor(top / CELL); y <= bottom / CELL; y++) keys.push(`${x} ${y}`);
      return keys;
    }
    const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    const inside = (box) => box[0] >= limits[0] && box[1] >= limits[1] && box[2] <= limits[2] && box[3] <= limits[3];
    return {
      holds: (x, y) => inside([x, y, x, y]),
      take: (box) => cells(box).forEach((key) => taken.set(key, [...(taken.get(key) ?? []), box])),
      free: (box) =>
        inside(box) &&
        (beneath?.free(box) ?? true) &&
        !cells(box).some((key) => taken.get(key)?.some((other) => meet(box, other))),
    };
  }

  // Most bridges have no label until the map is close enough for one.
  function numberBridges() {
    for (const bridge of $$(".bridges [data-place]")) {
      const number = bridge.dataset.place.split(":")[1],
        width = number.length * 6;
      const text = svg("text", { class: "name", y: 10, textLength: width }, number);
      fill(bridge.firstChild, { "data-radius": 3, "data-rank": 0 }, [
        svg("g", { class: "label minor", "data-size": `${width} 12`, display: "none" }, text),
      ]);
    }
  }

  function fit(space, { inner, x, y, radius }, distances, width, height) {
    const label = $(".label", inner),
      leader = $(".leader", inner);
    for (const far of leader ? distances : [0]) {
      for (const [left, top] of spots(width, height, radius + 2 + far)) {
        const box = [x + left - 1, y + top - 1, x + left + width + 1, y + top + height + 1];
        if (!space.free(box)) continue;
        space.take(box);
        label.setAttribute("transform", `translate(${left} ${top})`);
        label.removeAttribute("display");
        const nearest = (from, size) => Math.min(Math.max(0, from), from + size);
        if (far) leader.setAttribute("d", `M0,0L${nearest(left, width)},${nearest(top, height)}`);
        return true;
      }
    }
    return false;
  }

  const sizeOf = (label) => label.dataset.size.split(" ").map(Number);
  const boxRound = ({ x, y, radius }) => [x - radius, y - radius, x + radius, y + radius];

  // The replay's flights are labelled round the places, whose labels stand still.
  function arrangeMovers() {
    const { k, limits, space } = arranged;
    const above = room(limits, space);
    const movers = $$("#map .mover:has(.label)").map((inner) => {
      const { x, y } = positionOf(inner.parentNode.parentNode);
      return { inner, x: x / k, y: -y / k, radius: 8 };
    });
    for (const mover of movers) above.take(boxRound(mover));
    for (const mover of movers) {
      const label = $(".label", mover.inner);
      label.setAttribute("display", "none");
      $(".leader", mover.inner).setAttribute("d", "");
      if (above.holds(mover.x, mover.y)) fit(above, mover, TARGET_DISTANCES, ...sizeOf(label));
    }
  }

  // A town with no room for its figures may still have room for its name. A target is named, however far off.
  function put(space, pin, namesOnly) {
    const isTarget = pin.rank >= TARGET_RANK,
      label = $(".label", pin.inner),
      name = $(isTarget ? ".name" : ".town > .name", pin.inner);
    const whole = !namesOnly && fit(space, pin, DISTANCES, ...sizeOf(label));
    label.classList.toggle("brief", !whole);
    const distances = isTarget ? TARGET_DISTANCES : DISTANCES;
    if (!whole && name) fit(space, pin, distances, Number(name.getAttribute("textLength")), LINE);
  }

  // `k` is the metres in a symbol's pixel. `limits` and `keepClear` are boxes in such pixels.
  function arrange(k, limits, keepClear) {
    const space = room(limits),
      pinnedPlaces = new Set($$(".shown .pin").map((pin) => pin.dataset.place));
    for (const label of $$("#map .shown .label, .bridges .label")) label.setAttribute("display", "none");
    for (const leader of $$("#map .shown .leader")) leader.setAttribute("d", "");
    // A place with a ring round it is named first, and outside the ring.
    const ringed = $$("#map .spot").map((ring) => positionOf(ring.parentNode.parentNode));
    const isRinged = (pin) => ringed.some(({ x, y }) => Math.hypot(x - positionOf(pin).x, y - positionOf(pin).y) < 2);
    const bridges = $$(".bridges [data-place]").filter((bridge) => k < BRIDGE_NUMBERS_BELOW || isRinged(bridge));
    const drawn = $$(document.body.matches(".one-flight") ? ".shown .pin:not(.goal)" : ".shown .pin");
    const first = $(".overlay.shown")?.dataset.targets.split(" ") ?? [];
    const pins = [...drawn, ...bridges.filter((bridge) => !pinnedPlaces.has(bridge.dataset.place))]
      .map((pin) => {
        const { x, y } = positionOf(pin),
          inner = pin.firstChild,
          hasRing = isRinged(pin),
          rank = +inner.dataset.rank + TARGET_RANK * (hasRing ? 2 : Number(first.includes(pin.dataset.place)));
        return { inner, x: x / k, y: -y / k, radius: hasRing ? RING_RADIUS : +inner.dataset.radius, rank };
      })
      .filter(({ x, y }) => x > limits[0] - 20 && x < limits[2] + 4 && y > limits[1] - 20 && y < limits[3] + 4);
    keepClear.forEach(space.take);
    for (const pin of pins) space.take(boxRound(pin));
    const namesOnly = k >= REPLAY_FIGURES_BELOW && $("#map").matches(".replaying");
    for (const pin of pins.sort((a, b) => b.rank - a.rank)) if ($(".label", pin.inner)) put(space, pin, namesOnly);
    arranged = { k, limits, space };
    arrangeMovers();
  }

  numberBridges();
  return { arrange, arrangeMovers: () => arranged && arrangeMovers() };
})();
