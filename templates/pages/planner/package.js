// The plans of all of a side's flights: squadwar/rules/air/flights.py. tests/browser/test_routes.py holds the two together.
// A plan has `points`, `speed`, `start`, `onTarget` and `home`. `setsOut` and `turnsHome` number the points at which `via` and `back` begin.
const Plans = (() => {
  const { distance, direction, step } = Geometry;
  const settings = Flying.settings;
  const minuteOf = (seconds) => Math.floor(seconds / 60 + 0.5);
  const isAttack = (flight) => typeOf(flight).pattern === "attack";

  function columnsUnderWay(minutes) {
    const due = settings.column_delay + minutes;
    return due < settings.mission_minutes ? due : 0;
  }

  function sweepMinutes(towns) {
    const [first] = Legs.sweepPoints(towns);
    if (!first) return 1;
    const metres = distance(Legs.position(towns[0]), first) - N.SEARCH_METRES / 2;
    return Math.min(Math.max(Math.ceil(metres / N.TANK_METRES_A_MINUTE), N.SWEEP_MINUTES), N.LATEST_SWEEP_MINUTES);
  }

  function earliestMinute(flight) {
    const usual = typeOf(flight).hunts_columns ? columnsUnderWay(sweepMinutes(Legs.asList(flight.target))) : 0;
    return Math.max(flight.time_on_target ?? usual, isAttack(flight) ? settings.earliest_strike : 0);
  }

  function leavesStation({ flight, route }, arrival) {
    if (flight.until != null) return flight.until * 60;
    const strikes = Math.max(settings.earliest_strike, columnsUnderWay(N.SWEEP_MINUTES)) * 60;
    const { endurance } = Flying.planes[flight.plane];
    const dry = endurance ? route.points[0].seconds + (endurance * 60 * (flight.fuel ?? 100)) / 100 : Infinity;
    const queue = (flight.land ?? flight.from) === "reserve" ? 0 : ((flight.count || 1) - 1) * N.LANDING_GAP;
    const flying = route.secondsFor(distance(route.here, Legs.runwayOf(flight)) + 2 * N.APPROACH_METRES);
    const wayHome = flying + (N.TURN_ABOUT_SECONDS + queue);
    const homeBy = Math.min(settings.mission_minutes * 60, dry);
    return Math.min(Math.max(arrival, strikes) + N.PATROL_MINUTES * 60, homeBy - wayHome);
  }

  function outbound(route, flight, escorted) {
    const strikes = isAttack(flight) || typeOf(flight).pattern === "drop";
    if (escorted && !strikes && !flight.rendezvous) {
      const [home] = Flying.runways[flight.from];
      if (distance(home, Meeting.firstGoal(flight)) < distance(home, route.here) + N.JOIN_METRES - 2000) {
        route.fly("fly", step(route.here, direction(home, route.here), N.JOIN_METRES));
      }
    }
    Legs.flyOrdered(route, flight.via);
    return strikes ? Legs.strike(route, flight, escorted) : Legs.goToStation(route, flight);
  }

  function planLead(lead, others) {
    const { flight, route } = lead;
    const routes = [lead, ...others].map((member) => member.route);
    Meeting.gather(lead, others);
    const onward = route.onward();
    onward.speed = Math.min(...routes.map(({ speed }) => speed));
    let toTarget = outbound(onward, flight, others.length > 0);
    const due = earliestMinute(flight) * 60;
    const then = onward.firstHeading ?? route.heading ?? [0, 1];
    const early = due - toTarget - route.afterTurn(then);
    if (!others.length && toTarget && early > 0 && early <= N.SHORT_WAIT)
      toTarget += onward.loseTime(early + 1, Legs.flyableSpeed(0, route.speed));
    Meeting.waitForAll(routes, due - toTarget, then);
    if (others.length) for (const one of routes) one.fly("rendezvous", one.here);
    route.setsOut = route.points.length - 1;
    const onTarget = route.afterTurn(onward.firstHeading) + toTarget;
    route.join(onward);
    if (typeOf(flight).pattern === "patrol") Legs.patrol(route, flight, leavesStation(lead, onTarget));
    Legs.goHome(route, flight);
    return onTarget;
  }

  function planEscort({ flight, route }, lead) {
    route.setsOut = 1;
    for (const point of lead.points.slice(lead.setsOut + 1, -1)) {
      if (distance(route.here, point.at) < 300) continue;
      route.heading = direction(route.here, point.at);
      route.here = point.at;
      route.seconds = Math.max(route.seconds, point.seconds);
      route.points.push({ ...point, seconds: route.seconds });
    }
    if (route.last.action === "approach") route.last.action = "fly";
    Legs.goHome(route, flight);
  }

  const finished = ({ start, route: { points, speed, setsOut, turnsHome } }, onTarget) => ({
    points,
    speed,
    start,
    setsOut,
    turnsHome,
    onTarget,
    home: points.at(-1).seconds,
  });

  // Each wave of each flight, as far as the end of its climb-out.
  function underWay(flights) {
    let lanes = 0;
    const routeOf = (flight, start) =>
      flight.from === "reserve" ? Legs.flyIn(flight, lanes++) : Legs.takeOff(flight, start);
    return [...Runways.starts(flights)].flatMap(([flight, starts]) =>
      starts.map((start) => ({ flight, start, route: routeOf(flight, start) })),
    );
  }

  // A flight that is half typed, or whose planes are not there, has no plan. Nor has an escort of another team's flight.
  function plannable(orders) {
    const sound = orders.flights.filter((flight) => !Faults.ofRoute(orders, "flights", flight));
    return sound.filter((flight) => !isEscort(flight) || sound.includes(Find.lead(orders, flight)));
  }

  // A Map from each flight to the plan of its first wave.
  function of(orders) {
    const flights = Sequence.of(orders, plannable(orders));
    const members = underWay(flights);
    const wavesOf = (flight) => members.filter((member) => member.flight === flight);
    const plans = new Map();
    for (const flight of flights.filter((one) => !isEscort(one))) {
      const [lead, ...later] = wavesOf(flight);
      const escorts = flights.filter((one) => isEscort(one) && Find.lead(orders, one) === flight).map(wavesOf);
      const onTarget = planLead(lead, [...later, ...escorts.flat()]);
      for (const [escort] of escorts) planEscort(escort, lead.route);
      for (const [member] of [[lead], ...escorts]) plans.set(member.flight, finished(member, onTarget));
    }
    Runways.queueToLand(flights, plans);
    return plans;
  }

  return { of, minuteOf };
})();
