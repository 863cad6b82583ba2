// Orders and odds in words.
const Words = (() => {
  const place = (id) => (id === "reserve" ? "The reserves" : capital(Data.places[id]?.label ?? "…"));
  const figure = (value) => String(Math.round(value * 100) / 100);
  const KEYS = { onward: "the second town", if_blocked: "what to do at a fallen bridge", until: "the minute to leave" };
  const key = (name) => KEYS[name] ?? `the ${name.replaceAll("_", " ")}`;
  const value = (given) =>
    [given]
      .flat()
      .map((one) => (one === "reserve" || Data.places[one] ? place(one) : one))
      .join(" – ");
  const load = (order) =>
    loadedPools(order)
      .map((pool) => `${order[pool]} ${order[pool] === 1 ? POOLS[pool].singular : POOLS[pool].plural}`)
      .join(", ") || "Nothing";

  function target(orders, flight) {
    const ships = typeOf(flight).sinks_ships && Flying.quarries[flight.target];
    if (ships?.kind === "landing") return `any landing at ${place(ships.towns.at(-1))}`;
    if (!isEscort(flight)) return [flight.target].flat().map(place).join(" – ");
    const lead = Find.lead(orders, flight);
    return lead
      ? `with ${lead.count} ${lead.plane} to ${target(orders, lead)}`
      : `with ${flight.target ?? "no flight"}`;
  }

  function kindOfMove(move) {
    const [peaceful, hostile] = hasShips(move) ? ["Convoy", "Landing"] : ["Move", "Assault"];
    return move[ARMOUR] && Find.move(move)?.assault ? hostile : peaceful;
  }

  // What a factory of the side's would make of a product, as it stands now.
  function output(factory, product) {
    const [site, each] = [Choices.factories[factory], Choices.products[product]];
    if (!site || !Number.isFinite(each)) return "";
    const repaired = site.work < site.output ? `, ${figure(site.output / each)} when repaired` : "";
    return `${figure(site.work / each)} a frame${repaired}`;
  }

  // A heading and a detail for each kind of order.
  const orderWords = {
    flights: (flight, orders) => [
      `${typeOf(flight).name}: ${target(orders, flight)}`,
      `${flight.count} ${flight.plane} from ${place(flight.from)}${Find.crew(flight) === "ai" ? ", AI only" : ""}`,
    ],
    moves: (move) => [
      `${kindOfMove(move)}: ${place(move.from)} to ${place(move.to)}`,
      `${load(move)} by ${Find.move(move)?.by ?? Find.way(move)}`,
    ],
    transfers: (transfer) => [
      `Transfer: ${place(transfer.from)} to ${place(transfer.to)}`,
      `${transfer.count} ${transfer.plane}`,
    ],
    reserves: (entering) => [`Reserves: enter at ${place(entering.to)}`, load(entering)],
    demolitions: ({ to }) => [`Demolition: ${place(to)}`, ""],
    raids: ({ to }) => [`Partisan raid: ${place(to)}`, ""],
    production: ({ factory, makes }) => [
      `Production: ${place(factory)}`,
      [`Makes ${makes}`, output(factory, makes)].filter(Boolean).join(", "),
    ],
  };

  function odds({ attack, enemy, ratio, row, falls, needed }) {
    const strength = `Strength ${figure(attack)}`;
    if (enemy.tanks === null) return `Odds unknown. ${strength}, and you have no report of this town.`;
    const source = enemy.reported ? ` in the report of frame ${enemy.reported}` : "";
    if (!row) return `It falls if it is still empty. ${strength}, against no tanks${source}.`;
    const verdict = falls ? "it falls" : `it holds (you need ${figure(needed)})`;
    return (
      `Odds ${Math.floor(ratio * 10) / 10} to 1: ${verdict}. ${strength} against ${figure(enemy.defence)}${source}. ` +
      `You lose ${row.attacker.join("–")}%, and the defender ${row.defender.join("–")}%.`
    );
  }

  // What the cockpit's clock shows.
  function clock(seconds) {
    const minutes = (Math.round(Flying.hour * 60) + Plans.minuteOf(seconds)) % 1440;
    return [Math.floor(minutes / 60), minutes % 60].map((number) => String(number).padStart(2, "0")).join(":");
  }

  // As on the flight's card.
  function times(orders, flight, plan) {
    const lead = isEscort(flight) ? (Find.lead(orders, flight) ?? flight) : flight;
    const work = typeOf(lead).pattern === "patrol" ? "on station" : "on target";
    return `Start ${clock(plan.points[0].seconds)}, ${work} ${clock(plan.onTarget)}, home ${clock(plan.home)}`;
  }

  return {
    place,
    key,
    value,
    output,
    odds,
    clock,
    times,
    order: (orders, list, order) => orderWords[list](order, orders),
  };
})();
