// The plan that `orders suggest` gives, with its reasons.
const Staff = (() => {
  const plan = readOrders(JSON.stringify(Data.staff.orders));
  const reasons = new Map(
    LISTS.flatMap((list) => plan[list].map((order, index) => [key(list, order), Data.staff.reasons[list][index]])),
  );

  // Ids are left out, since they change with the team.
  function key(list, order) {
    return list + orderLine(list, { ...order, id: null, target: isEscort(order) ? null : order.target });
  }

  // A team gets its share, without the escorts of other teams' flights.
  function planFor(team) {
    const isShared = team && Find.hasTeams();
    const ofList = (list) => plan[list].filter((_, index) => !isShared || Data.staff.teams[list][index] === team);
    const share = { ...plan, ...Object.fromEntries(LISTS.map((list) => [list, ofList(list)])) };
    const flights = share.flights.filter((flight) => !isEscort(flight) || Find.lead(share, flight));
    return Ids.forTeam({ ...share, flights }, team);
  }

  // An order has the staff's reason for as long as it is the staff's order.
  return { planFor, reason: (list, order) => reasons.get(key(list, order)) };
})();
