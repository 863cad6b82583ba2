// Flights' ids. Any flight may come to be escorted, so each has one here. A flight that came with none is `unnamed`,
// and the file gives its id only once something escorts it. A team's own ids begin with its number.
const Ids = (() => {
  const MADE_HERE = /^(t\d+)?f\d+$/;
  const prefix = (team) => (Find.hasTeams() && team ? `t${Object.keys(Choices.teams).indexOf(team) + 1}f` : "f");
  const isOwn = (team, id) => MADE_HERE.test(id) && id.startsWith(prefix(team));

  function unused(orders) {
    const taken = orders.flights.flatMap((flight) => [flight.id, flight.target]).filter((id) => typeof id === "string");
    let number = 1;
    while (taken.some((id) => fold(id) === prefix(orders.team) + number)) number += 1;
    return prefix(orders.team) + number;
  }

  function filled(orders) {
    const next = { ...orders, flights: [...orders.flights] };
    next.flights.forEach((flight, index) => {
      if (!flight.id) next.flights[index] = { ...flight, id: unused(next), unnamed: true };
    });
    return next;
  }

  // The orders as another team's. The ids made here change with it, and escorts keep their flights.
  function forTeam(orders, team) {
    const renamed = (id) => (isOwn(orders.team, id ?? "") ? prefix(team) + id.slice(prefix(orders.team).length) : id);
    const flights = orders.flights.map((flight) => ({
      ...flight,
      id: renamed(flight.id),
      target: isEscort(flight) ? renamed(flight.target) : flight.target,
    }));
    const clash = unique(flights.map((flight) => flight.id)).length < flights.length;
    return { ...orders, team, flights: clash ? orders.flights : flights };
  }

  // An escort whose flight is removed must not pass for the escort of another team's flight.
  function withoutLead(orders, { id }) {
    const orphaned = (flight) => isEscort(flight) && flight.target === id;
    return { ...orders, flights: orders.flights.map((one) => (orphaned(one) ? { ...one, target: undefined } : one)) };
  }

  return { isOwn, unused, filled, forTeam, withoutLead };
})();
