// A bar for each flight and column, along the minutes of the mission.
const Timeline = (() => {
  const settings = Flying.settings;
  const LINGERS = { hold: "holds", attack: "works", drop: "works", look: "works", patrol: "works", egress: "works" };
  const SHORTEST_WORK = 40;

  // Pieces of a bar: {kind, from, to} in seconds.
  function flightSpans({ points, onTarget, home }) {
    const spans = [{ kind: "flies", from: points[0].seconds, to: home }];
    points.forEach((point, number) => {
      const before = points[number - 1];
      const holds = point.action === "hold" || (point.action === "rendezvous" && before.action === "hold");
      if (holds) spans.push({ kind: "holds", from: before.seconds, to: point.seconds });
    });
    const lastWork = points.findLast((point) => LINGERS[point.action] === "works")?.seconds ?? onTarget;
    return [...spans, { kind: "works", from: onTarget, to: Math.max(lastWork, onTarget + SHORTEST_WORK) }];
  }

  function columnRow(orders, move) {
    const offer = Find.move(move);
    const pools = loadedPools(move);
    if (offer?.course) {
      const spans = [
        { kind: "drives", from: 0, to: (offer.hostile ? Data.known.sea.at_beach : settings.mission_minutes) * 60 },
      ];
      return [{ order: move, name: Words.order(orders, "moves", move)[0], title: Convoys.timetable(offer), spans }];
    }
    if (!offer?.legs.length || !pools.length) return [];
    const speed = Math.min(...pools.map((pool) => Flying.column_speeds[offer.by === "train" ? "train" : pool]));
    const from = settings.column_delay * 60;
    const to = from + (offer.km / speed) * 3600;
    const title = `Sets off ${Words.clock(from)}, and needs about ${Plans.minuteOf(to - from)} minutes`;
    return [{ order: move, name: Words.order(orders, "moves", move)[0], title, spans: [{ kind: "drives", from, to }] }];
  }

  function draw(orders, plans, current) {
    const rows = orders.flights
      .filter((flight) => plans.has(flight))
      .map((flight) => ({
        order: flight,
        name: Words.order(orders, "flights", flight)[0],
        title: Words.times(orders, flight, plans.get(flight)),
        spans: flightSpans(plans.get(flight)),
      }));
    rows.push(...orders.moves.flatMap((move) => columnRow(orders, move)));
    const end = settings.mission_minutes * 60;
    const share = (seconds) => `${(100 * Math.min(seconds, end)) / end}%`;
    const bar = ({ kind, from, to }) =>
      html("i", { class: kind, style: `left:${share(from)};right:calc(100% - ${share(to)})` });
    const row = ({ order, name, title, spans }) =>
      html(
        "div",
        { class: order === current ? "row current" : "row", title },
        html("span", {}, name),
        html("div", {}, spans.map(bar)),
      );
    const ticks = [0, 1, 2, 3, 4].map((quarter) => html("small", {}, Words.clock((end * quarter) / 4)));
    const key = (kind, words) => html("small", {}, html("i", { class: kind }), words);
    $("#timeline").hidden = !rows.length;
    $("#timeline").replaceChildren(
      html("div", { class: "row ticks" }, html("span", {}, "Timeline"), html("div", {}, ticks)),
      ...rows.map(row),
      html(
        "p",
        { class: "key" },
        key("flies", "flying"),
        key("holds", "holding"),
        key("works", "on target"),
        key("drives", Data.known.sea ? "column or convoy" : "column"),
      ),
    );
  }

  return { draw };
})();
