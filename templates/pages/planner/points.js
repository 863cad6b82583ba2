// The list of a flight's own points in its form, each with its altitude and speed.
function pointList(editor) {
  const { draft } = editor;
  const NAMES = { rendezvous: "Rendezvous", via: "Out", station: "Station", back: "Back" };
  const ADDS = { via: "Add a point out", back: "Add a point back", station: "Add a station" };

  // A point with neither altitude nor speed is written as a bare place or [x, y].
  function withFigure(stop, key, value) {
    const { altitude, speed } = Object.assign({ altitude: stop.altitude, speed: stop.speed }, { [key]: value });
    return altitude == null && speed == null ? Legs.spotOf(stop) : { at: Legs.spotOf(stop), altitude, speed };
  }

  // `slot` has `get`, `set` and `remove` for the point in the order.
  function row(name, slot) {
    const spot = Legs.spotOf(slot.get());
    const figure = (key, unit) => {
      const [min, max] = Data.bounds[key];
      const input = ({ target }) => {
        editor.willChange(target);
        slot.set(withFigure(slot.get(), key, typedNumber(target)));
        editor.drawOutlook();
      };
      return html("input", {
        type: "number",
        min,
        max,
        placeholder: unit,
        "aria-label": `${name}: ${key}`,
        value: slot.get()[key],
        input,
      });
    };
    const remove = () => {
      editor.willChange();
      slot.remove();
      editor.pointsChanged();
    };
    const words = typeof spot === "string" ? Words.place(spot) : `near ${Words.place(Find.nearestTown(spot))}`;
    return html(
      "li",
      {},
      html("span", {}, `${name}: ${words}`),
      figure("altitude", "m"),
      figure("speed", "km/h"),
      html("button", { type: "button", "aria-label": "Remove this point", click: remove }, "×"),
    );
  }

  function rows(key) {
    if (key === "rendezvous") {
      const slot = { get: () => draft[key], set: (stop) => (draft[key] = stop), remove: () => delete draft[key] };
      return draft[key] ? [row(NAMES[key], slot)] : [];
    }
    return (draft[key] ?? []).map((_, index) =>
      row(`${NAMES[key]} ${index + 1}`, {
        get: () => draft[key][index],
        set: (stop) => (draft[key][index] = stop),
        remove: () => draft[key].splice(index, 1),
      }),
    );
  }

  function adder(key) {
    const click = () => {
      editor.placing = editor.placing === key ? null : key;
      editor.draw();
    };
    return html(
      "button",
      { id: `add-${key}`, type: "button", click },
      editor.placing === key ? "Now click the map" : ADDS[key],
    );
  }

  const hasRoom = (key) => Find.takes(draft, key) && (draft[key]?.length ?? 0) < Data.bounds.via[1];
  return [
    html("ul", { id: "points" }, POINT_KEYS.flatMap(rows)),
    html("div", { class: "buttons" }, Object.keys(ADDS).filter(hasRoom).map(adder)),
  ];
}
