// When a flight is due over its target: squadwar/rules/air/due.py.
const Due = (() => {
  const settings = Flying.settings;

  function columnsUnderWay(minutes) {
    const due = settings.column_delay + minutes;
    return due < settings.mission_minutes ? due : 0;
  }

  function sweepMinutes(towns) {
    const [first] = Legs.sweepPoints(towns);
    if (!first) return 1;
    const [from, to] = towns.map((town) => Data.places[town].side);
    if (settings.battle_in_mission && from && from !== Data.side && to === Data.side) return N.SWEEP_MINUTES;
    const metres = Geometry.distance(Legs.position(towns[0]), first) - N.SEARCH_METRES / 2;
    return Math.min(Math.max(Math.ceil(metres / N.TANK_METRES_A_MINUTE), N.SWEEP_MINUTES), N.LATEST_SWEEP_MINUTES);
  }

  function usualMinutes(flight) {
    const last = Math.floor(settings.mission_minutes / 2);
    if (typeOf(flight).in_battle) {
      const first = Flying.at_line < settings.mission_minutes ? Flying.at_line : 0;
      return [first, Flying.closing - Math.floor(N.ATTACK_SECONDS / 60)];
    }
    const ships = typeOf(flight).sinks_ships && Flying.quarries[flight.target].usual_minute;
    if (ships) return [ships < settings.mission_minutes ? ships : 0, ships + N.SHIP_MINUTES];
    if (!typeOf(flight).hunts_columns) return [0, last];
    const first = columnsUnderWay(sweepMinutes(Legs.asList(flight.target)));
    return [first, Math.min(last, settings.column_delay + N.LATEST_SWEEP_MINUTES)];
  }

  function minuteOfLook({ target }) {
    if (Array.isArray(target)) return columnsUnderWay(N.SWEEP_MINUTES);
    return kindOf(target) === "lane" ? columnsUnderWay(N.AFTER_COLUMNS) : 0;
  }

  // Without the side's delay, and with it.
  function minutes(flight) {
    const ordered = flight.time_on_target;
    if (typeOf(flight).pattern !== "attack") {
      const minute = ordered ?? (typeOf(flight).pattern === "look" ? minuteOfLook(flight) : 0);
      return [minute, minute];
    }
    const [usual, last] = ordered == null ? usualMinutes(flight) : [ordered, ordered];
    const first = Math.max(usual, settings.earliest_strike);
    return [first, Math.max(first, Math.min(first + Flying.strike_delay, last))];
  }

  function endOfPatrol(arrival) {
    const strikes = Math.max(settings.earliest_strike, columnsUnderWay(N.SWEEP_MINUTES));
    const after = Math.max(N.PATROL_MINUTES, settings.strike_spread + N.AFTER_THE_SPREAD);
    return Math.max(arrival + N.PATROL_MINUTES * 60, (strikes + after) * 60);
  }

  return { minutes, endOfPatrol };
})();

// Where a flight with `start: air` appears: squadwar/rules/air/air_start.py.
const AirStart = (() => {
  const { distance, direction, step, nearest } = Geometry;

  const farFromAirfields = (point) => nearest(point, Flying.enemy_airfields) >= N.FROM_ENEMY_AIRFIELDS;
  const isSafe = (point) =>
    nearest(point, Flying.enemy_towns) >= N.FROM_ENEMY_TOWNS && farFromAirfields(point) && Airspace.shortOfFront(point);

  function boundFor(lead) {
    if (!startsInTheAir(lead)) return [Flying.runways[lead.from][0], 0];
    const onTime = (Due.minutes(lead)[0] * 60 * Find.squadron(lead).cruise) / 3.6;
    return [Meeting.firstGoal(lead), Math.max(N.FROM_GOAL, onTime)];
  }

  function behind(field, goal, speed) {
    const front = Flying.enemy_towns.length ? leastBy(Flying.enemy_towns, (town) => [distance(field, town)]) : goal;
    const heading = direction(front, field);
    let metres = (N.TAKEOFF_SECONDS * speed) / 3.6;
    while (metres < N.FROM_ENEMY_AIRFIELDS && !farFromAirfields(step(field, heading, metres))) metres += N.START_STEP;
    return step(field, heading, metres);
  }

  function appear(flight, lead) {
    const [field] = Flying.runways[flight.from];
    const speed = Find.squadron(flight).cruise;
    const [goal, keep] = boundFor(lead);
    const heading = direction(field, goal);
    const isAllowed = (ahead) => ahead <= distance(field, goal) - keep && isSafe(step(field, heading, ahead));
    let metres = 0;
    while (isAllowed(metres + N.START_STEP)) metres += N.START_STEP;
    const at = Airspace.withinMap(metres ? step(field, heading, metres) : behind(field, goal, speed));
    const route = new Route({ action: "takeoff", at, seconds: 0 }, speed);
    route.fly("climb", step(at, direction(at, goal), N.CLIMB_METRES));
    return route;
  }

  return { appear };
})();

// The plans of all of a side's flights: squadwar/rules/air/flights.py. tests/browser/test_routes.py holds the two together.
// A plan has `points`, `speed`, `start`, `onTarget` and `home`. `setsOut` and `turnsHome` number the points at which `via` and `back` begin.
const Plans = (() => {
  const { distance, direction, step } = Geometry;
  const settings = Flying.settings;
  const minuteOf = (seconds) => Math.floor(seconds / 60 + 0.5);
  const isAttack = (flight) => typeOf(flight).pattern === "attack";

  function leavesStation({ flight, route }, arrival) {
    if (flight.until != null) return flight.until * 60;
    const { endurance } = Flying.planes[flight.plane];
    const dry = endurance ? route.points[0].seconds + (endurance * 60 * (flight.fuel ?? 100)) / 100 : Infinity;
    const queue = (flight.land ?? flight.from) === "reserve" ? 0 : ((flight.count || 1) - 1) * N.LANDING_GAP;
    const flying = route.secondsFor(distance(route.here, Legs.runwayOf(flight)) + 2 * N.APPROACH_METRES);
    const wayHome = flying + (N.TURN_ABOUT_SECONDS + queue);
    const homeBy = Math.min(settings.mission_minutes * 60, dry);
    return Math.min(Due.endOfPatrol(arrival), homeBy - wayHome);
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

  const hasOwnWayIn = (flight) => [flight.via, flight.rendezvous, flight.time_on_target].some(isGiven);
  const headingOn = (route, onward) => onward.firstHeading ?? route.heading ?? [0, 1];

  function dueAt(flight, soonest) {
    const [first, putOff] = Due.minutes(flight);
    if (!settings.longest_wait) return putOff * 60;
    const inHand = hasOwnWayIn(flight) ? settings.longest_wait * 30 : N.LONGEST_DELAY * 60;
    return Math.max(first * 60, Math.min(putOff * 60, soonest + inHand));
  }

  function wayIn({ flight, route }, routes) {
    const way = route.onward();
    way.speed = Math.min(...routes.map(({ speed }) => speed));
    let onward = way.copy();
    let toTarget = outbound(onward, flight, routes.length > 1);
    const onTarget = () => Math.max(...routes.map((one) => one.afterTurn(headingOn(route, onward)))) + toTarget;
    const due = dueAt(flight, onTarget());
    const early = () => due - onTarget();
    let slows = routes.length === 1 && early() <= N.SHORT_WAIT;
    for (let turns = hasOwnWayIn(flight) ? 0 : N.MOST_TURNS; turns && LongerWay.tooLongToCircle(early()); turns--) {
      const work = onward.points.findIndex((point) => N.WORK.includes(point.action));
      const goal = onward.points[Loads.runsTorpedoes(flight) ? work - 1 : work];
      const lastLeg = onward.points[work].seconds - goal.seconds;
      LongerWay.take(way, goal.at, toTarget - lastLeg + early() - way.seconds);
      onward = way.copy();
      toTarget = outbound(onward, flight, false);
      slows = true;
    }
    if (slows && toTarget && early() > 0) toTarget += onward.loseTime(early() + 1, Legs.flyableSpeed(0, onward.speed));
    return { onward, toTarget, due };
  }

  function planLead(lead, others) {
    const { flight, route } = lead;
    const routes = [lead, ...others].map((member) => member.route);
    Meeting.gather(lead, others);
    const { onward, toTarget, due } = wayIn(lead, routes);
    Meeting.waitForAll(routes, due - toTarget, headingOn(route, onward));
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
  function underWay(orders, flights) {
    let lanes = 0;
    function routeOf(flight, start) {
      if (flight.from === "reserve") return Legs.flyIn(flight, lanes++);
      if (!startsInTheAir(flight)) return Legs.takeOff(flight, start);
      return AirStart.appear(flight, isEscort(flight) ? Find.lead(orders, flight) : flight);
    }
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
    const members = underWay(orders, flights);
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

  // The seconds that a flight spends in its hold.
  function circling({ points }) {
    const first = points.findIndex((point) => point.action === "hold");
    const last =
      points.find((point) => point.action === "rendezvous") ?? points.findLast((point) => point.action === "hold");
    return first < 0 ? 0 : last.seconds - points[first - 1].seconds;
  }

  return { of, minuteOf, circling };
})();
