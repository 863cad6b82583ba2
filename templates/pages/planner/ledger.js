// Sums: what orders draw from the limits, and the odds of an assault.
const Ledger = (() => {
  const loads = (choice, order) => loadedPools(order).map((pool) => [choice?.loads[pool], order[pool]]);

  // Pairs of what one unit draws and the number of units. The first is undefined for what is not on offer.
  const claims = {
    flights: (flight) => [[Find.tasking(flight)?.crews[Find.crew(flight)], flight.count]],
    moves: (move) => loads(Find.move(move), move),
    transfers: (transfer) => [[Find.transfer(transfer)?.draws, transfer.count]],
    reserves: (entering) => loads(Find.entry(entering), entering),
    demolitions: () => [],
    raids: () => [],
    production: () => [],
  };

  function used(orders) {
    const sums = Choices.limits.map(() => 0);
    for (const list of LISTS)
      for (const [draws, units] of orders[list].flatMap(claims[list]))
        for (const [limit, amount] of Object.entries(draws ?? {})) sums[limit] += amount * (units || 0);
    return sums;
  }

  // How many more units of a choice the limits allow, after `sums` are taken.
  const room = (sums, draws) =>
    Math.max(
      0,
      Math.min(
        ...Object.entries(draws).map(([limit, amount]) =>
          Math.floor((Choices.limits[limit].size - sums[limit]) / amount),
        ),
      ),
    );

  const count = (orders) => LISTS.reduce((sum, list) => sum + orders[list].length, 0);

  // All columns that can reach a town add up, and paratroops add no more than the tanks' own strength.
  /** @returns {any} */
  function odds(orders, town) {
    const assaults = (move) => move[ARMOUR] > 0 && Find.move(move)?.assault && !Find.move(move).down.length;
    const columns = orders.moves.filter((move) => move.to === town && assaults(move));
    if (!columns.length) return null;
    const tanks = columns.reduce((sum, move) => sum + move[ARMOUR] * Find.move(move).assault.factor, 0);
    const sticks = orders.flights
      .filter((flight) => flight.target === town)
      .reduce((sum, flight) => sum + flight.count * (Find.tasking(flight)?.sticks ?? 0), 0);
    const attack = tanks + Math.min(tanks, sticks),
      enemy = Find.move(columns[0]).assault;
    if (!enemy.defence) return { attack, enemy };
    const ratio = attack / enemy.defence + 1e-9; // 18 against 5 × 1.2 is 3 to 1, in floating point too
    const row = Choices.combat_table.filter((one) => one.odds <= ratio).sort((a, b) => b.odds - a.odds)[0];
    return {
      attack,
      enemy,
      ratio,
      row,
      falls: ratio >= Choices.capture_odds,
      needed: Choices.capture_odds * enemy.defence,
    };
  }

  return { used, room, count, odds };
})();
