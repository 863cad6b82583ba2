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

  // A team gets the orders that it may give.
  function planFor(team) {
    const mayUse = (order) => Find.teamMayUse(team, order.from);
    const hasLead = (flight) => !isEscort(flight) || mayUse(Find.lead(plan, flight));
    const flights = plan.flights.filter(mayUse).filter(hasLead);
    return Ids.forTeam({ ...plan, flights, transfers: plan.transfers.filter(mayUse) }, team);
  }

  // An order has the staff's reason for as long as it is the staff's order.
  return { planFor, reason: (list, order) => reasons.get(key(list, order)) };
})();
