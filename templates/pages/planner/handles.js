// The points of the flight being edited, to drag on the map. Dragging a point that the program planned makes it, and
// the planned points beside it, the commander's own. Dragging the small mark in the middle of a leg adds a point.
const Handles = (() => {
  const TAP_PIXELS = 6;
  const SHORTEST_LEG_PIXELS = 44;
  const layer = $("#map").appendChild(svg("g", { id: "handles" }));
  const rounded = ({ x, y }) => Airspace.withinMap([x, y].map((metres) => Math.round(metres / 100) * 100));

  // A point keeps its altitude and speed when it is moved.
  const movedTo = (stop, at) => (stop && Legs.spotOf(stop) !== stop ? { ...stop, at } : at);

  // A handle is {at, kind, grab}. `grab` readies the order, and returns what puts the point somewhere else.
  function listHandle(draft, key, stops, index, kind) {
    const grab = () => {
      draft[key] = [...stops];
      return (at) => (draft[key][index] = movedTo(stops[index], at));
    };
    return { at: Legs.position(stops[index]), kind, grab };
  }

  // `stretch` is the part of the route that the list `key` governs, with the fixed point at each end.
  function stretchHandles(draft, key, stretch) {
    const own = draft[key] ?? [];
    const planned = stretch.slice(1, -1).filter((point) => !point.ordered && ["bend", "run_in"].includes(point.action));
    const stops = [...own, ...planned.map((point) => point.at)].slice(0, Data.bounds.via[1]);
    const handles = stops.map((_, index) =>
      listHandle(draft, key, stops, index, index < own.length ? "own" : "planned"),
    );
    if (stops.length >= Data.bounds.via[1]) return handles;
    const corners = [stretch[0].at, ...stops.map(Legs.position), stretch.at(-1).at];
    corners.slice(1).forEach((end, index) => {
      const start = corners[index];
      if (Geometry.distance(start, end) < SHORTEST_LEG_PIXELS * View.metresPerPixel()) return;
      const middle = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
      handles.unshift(listHandle(draft, key, [...stops.slice(0, index), middle, ...stops.slice(index)], index, "add"));
    });
    return handles;
  }

  function handlesOf(draft, { points, setsOut, turnsHome }) {
    const escorting = isEscort(draft);
    const goals = escorting ? ["rendezvous"] : N.WORK;
    const goal = points.findIndex((point, number) => number >= setsOut && goals.includes(point.action));
    const homeward = points.slice(turnsHome, points.at(-2).action === "approach" ? -1 : undefined);
    const handles = [
      ...stretchHandles(draft, "via", points.slice(setsOut, Math.max(goal, setsOut) + 1)),
      ...stretchHandles(draft, "back", homeward),
    ];
    if (hasStation(draft)) {
      const stops = draft.station?.length ? draft.station : [draft.target, draft.onward].filter(Boolean);
      handles.push(
        ...stops.map((_, index) =>
          listHandle(draft, "station", stops, index, draft.station?.length ? "own" : "planned"),
        ),
      );
    }
    if (!escorting && (draft.rendezvous || ["rendezvous", "hold"].includes(points[setsOut].action))) {
      const grab = () => (at) => (draft.rendezvous = movedTo(draft.rendezvous, at));
      handles.push({ at: points[setsOut].at, kind: draft.rendezvous ? "own rendezvous" : "planned rendezvous", grab });
    }
    return handles;
  }

  // The map holds the pointer, since the handle is drawn anew at each move.
  function drag(down, handle, events) {
    const map = $("#map");
    const listening = new AbortController();
    let put = null;
    const moved = (event) => {
      if (!put && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TAP_PIXELS) return;
      if (!put) events.grabbed();
      put ??= handle.grab();
      put(rounded(View.pointAt(event.clientX, event.clientY)));
      events.moved();
    };
    const released = (event) => {
      listening.abort();
      if (put) events.dropped();
      else if (event.type === "pointerup") events.tapped(View.pointAt(event.clientX, event.clientY));
    };
    down.stopPropagation();
    map.setPointerCapture(down.pointerId);
    map.addEventListener("pointermove", moved, listening);
    map.addEventListener("pointerup", released, listening);
    map.addEventListener("pointercancel", released, listening);
  }

  // `events` has `tapped`, and for a drag `grabbed`, `moved` (called all through it) and `dropped`.
  function draw(draft, plan, events) {
    const mark = (handle) =>
      pinned(
        { x: handle.at[0], y: handle.at[1] },
        svg(
          "g",
          { class: `handle ${handle.kind}`, pointerdown: (event) => drag(event, handle, events) },
          svg("circle", { class: "reach", r: 12 }),
          svg("circle", { r: handle.kind === "add" ? 3.5 : 6 }),
        ),
      );
    layer.replaceChildren(...(plan ? handlesOf(draft, plan).map(mark) : []));
  }

  return { draw, rounded, clear: () => layer.replaceChildren() };
})();
