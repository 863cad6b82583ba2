// Where a new order can start, and why one cannot.
const Starts = (() => {
  const outOfPoints = (orders) => Faults.ofCommandPoints(Ledger.count(orders) + 1);
  const of = (list, orders) => (outOfPoints(orders) ? [] : Forms[list].origins(orders, Ledger.used(orders)));

  // What `orders check` would say of one more unit of the first of these choices. The plane limit comes first.
  function oneMore(orders, draws) {
    const sums = Ledger.used(orders);
    const limits = unique([Choices.plane_limit, ...Object.keys(draws).map(Number)]).filter((limit) => draws[limit]);
    const short = limits.find((limit) => sums[limit] + draws[limit] > Choices.limits[limit].size);
    return short === undefined
      ? ""
      : sentence("orders.one_more", { problem: Faults.overdrawn(short, sums[short] + draws[short]) });
  }

  function whyNoFlight(orders, airfield) {
    const squadron = Choices.squadrons.find((one) => one.origin === airfield);
    const [draws] = Object.values(Object.values(squadron.missions)[0].crews);
    return oneMore(orders, draws) || sentence("orders.no_targets");
  }

  function whyNoMove(orders, place) {
    const offer = Choices.moves.find((one) => one.from === place);
    return oneMore(orders, Object.values(offer.loads)[0]);
  }

  // A factory that has an order already opens that.
  function atFactory(orders, factory) {
    const original = orders.production.find((order) => order.factory === factory);
    if (original) return { list: "production", order: original, original };
    return outOfPoints(orders) ? { refusal: outOfPoints(orders) } : { list: "production", order: { factory } };
  }

  // What a click on a place begins, as {list, order} or {refusal}. A port stands for its town.
  function at(orders, clicked) {
    if (Object.hasOwn(Choices.factories, clicked)) return atFactory(orders, clicked);
    const place = townForPort(clicked);
    const list = kindOf(place) === "airfield" ? "flights" : "moves";
    if (of(list, orders).includes(place)) return { list, order: { from: place } };
    const [code, whyNot] =
      list === "flights" ? ["orders.no_flight_starts", whyNoFlight] : ["orders.no_move_starts", whyNoMove];
    const why = outOfPoints(orders) || Faults.ofStart(orders, list, { from: place }) || whyNot(orders, place);
    return { refusal: sentence(code, { place: Data.places[place].label, why }) };
  }

  return { of, at };
})();
