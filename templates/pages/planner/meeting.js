// A flight with time in hand takes a longer way: squadwar/rules/air/longer_way.py.
const LongerWay = (() => {
  const { distance, direction, offsets, step, ring } = Geometry;
  const { longest_wait: longestWait } = Flying.settings;
  const tooLongToCircle = (seconds) => longestWait > 0 && seconds > Math.max(longestWait * 30, N.SHORT_WAIT);

  function turningPoint(start, goal, metres) {
    const ends = ring(start, goal, metres);
    const straight = distance(start, goal);
    const points = N.WAYS_ROUND.map((number) => {
      const heading = direction(start, ends[number]);
      const [ahead] = offsets(start, heading, goal);
      return step(start, heading, (metres * metres - straight * straight) / (2 * (metres - ahead)));
    });
    const drawbacks = (point) => {
      const onMap = Airspace.withinMap(point);
      return [!Airspace.shortOfFront(onMap), Math.round(distance(onMap, point)), Airspace.gunsOver(onMap)];
    };
    return Airspace.withinMap(leastBy(points, drawbacks));
  }

  function take(route, goal, seconds) {
    const point = turningPoint(route.here, goal, ((seconds - N.TURN_ABOUT_SECONDS) * route.speed) / 3.6);
    Legs.flyRoundFlak(route, point);
    route.fly("fly", point);
  }

  return { tooLongToCircle, take };
})();

// Where a package meets, and how it waits: squadwar/rules/air/meeting.py. A member is {flight, start, route}.
const Meeting = (() => {
  const { distance, direction, reverse, partWay, step, ring } = Geometry;
  function firstGoal(flight) {
    if (typeOf(flight).sinks_ships && !flight.via?.length) return Flying.quarries[flight.target].wake[0];
    return Legs.position(flight.via?.[0] ?? flight.station?.[0] ?? Legs.asList(flight.target)[0]);
  }

  function rendezvous(start, goal, others) {
    const places = [start];
    while (places.length * N.RENDEZVOUS_STEP <= distance(start, goal) - N.JOIN_METRES) {
      const place = step(start, direction(start, goal), places.length * N.RENDEZVOUS_STEP);
      if (!Airspace.shortOfFront(place) || Airspace.gunsOver(place)) break;
      places.push(place);
    }
    const way = (place) => sumOf(others, ({ route }) => distance(route.here, place) + distance(place, goal));
    const shortest = Math.min(...places.map(way));
    return places.find((place) => way(place) <= shortest + N.RENDEZVOUS_STEP);
  }

  function gather(lead, others) {
    for (const { flight, route } of others) if (flight !== lead.flight) Legs.flyOrdered(route, flight.via);
    if (lead.flight.rendezvous) Legs.flyOrdered(lead.route, [lead.flight.rendezvous]);
    if (!others.length) return;
    const { here } = lead.route;
    const place = lead.flight.rendezvous ? here : rendezvous(here, firstGoal(lead.flight), others);
    const last = Math.max(...[lead, ...others].map(({ route }) => route.timeAt(place)));
    const hasOwnWay = (flight) => flight !== lead.flight && isGiven(flight.via);
    const isOrdered = lead.flight.rendezvous || others.some(({ flight }) => hasOwnWay(flight));
    const mayGoRound = !isOrdered && ["attack", "drop"].includes(typeOf(lead.flight).pattern);
    for (const { flight, route } of [lead, ...others]) {
      const leads = route === lead.route;
      const longer = mayGoRound && LongerWay.tooLongToCircle(last - route.timeAt(place));
      if (longer) LongerWay.take(route, place, last - route.seconds);
      if (longer || !(hasOwnWay(flight) || leads)) Legs.flyRoundFlak(route, leads ? place : lead.route.here);
      route.fly("fly", leads ? place : lead.route.here);
    }
  }

  function wayOut(route, then) {
    const { here } = route;
    const drawbacks = (end) => [
      !Airspace.onMap(end),
      Airspace.metresInFlak(here, end),
      !Airspace.shortOfFront(end),
      Math.floor(route.afterShortestHold(direction(here, end), then) + 0.5),
    ];
    const ends = ring(here, step(here, reverse(then), N.LONGEST_HOLD), N.LONGEST_HOLD).slice(0, N.HALF_RING);
    return direction(here, leastBy(ends, drawbacks));
  }

  function atTheQuickest(route, then, speed, firstLeg) {
    const away = { at: step(route.here, then, (N.MEETING_SECONDS * speed) / 3.6), speed };
    const places = [];
    let left = route.points[0].seconds + (route.points[0].rolls ? N.TAKEOFF_SECONDS : 0);
    pairwise([...route.points, away]).forEach(([start, end], index) => {
      const there = left + route.secondsFor(distance(start.at, end.at), end.speed);
      for (let now = places.length * N.LOOK_SECONDS; now < there; now += N.LOOK_SECONDS)
        places.push(index + 1 >= firstLeg && now >= left && partWay(start.at, end.at, (now - left) / (there - left)));
      left = there;
    });
    return places;
  }

  function sureToMeet(routes, then) {
    const speed = Math.min(...routes.map((route) => route.speed));
    const lead = atTheQuickest(routes[0], then, speed, 1);
    const isNear = (place, look) => place && lead[look] && distance(lead[look], place) < N.MEETING_METRES;
    const together = (route) => atTheQuickest(route, then, speed, route.arrival).filter(isNear).length * N.LOOK_SECONDS;
    return routes.slice(1).every((route) => together(route) >= N.MEETING_SECONDS);
  }

  function holdUntil(routes, leaves, earliest, out, then) {
    const early = () =>
      routes.filter((route, index) => route.afterTurn(then) < Math.max(leaves - N.SLACK_SECONDS, index ? 0 : earliest));
    const later = () => Math.max(0, ...early().map((route) => route.afterShortestHold(out, then)));
    while (later() > leaves) leaves = later();
    for (const route of early()) route.hold(leaves + 1, out, then);
    return leaves;
  }

  function waitForAll(routes, earliest, then) {
    const out = wayOut(routes[0], then);
    let leaves = Math.max(earliest, ...routes.map((route) => route.afterTurn(then)));
    for (let delays = 0; routes.length > 1 && delays < N.MOST_DELAYS; delays++) {
      const trial = routes.map((route) => route.copy());
      const left = holdUntil(trial, leaves, earliest, out, then);
      if (sureToMeet(trial, then)) break;
      leaves = left + N.SLACK_SECONDS;
    }
    holdUntil(routes, leaves, earliest, out, then);
  }

  return { firstGoal, gather, waitForAll };
})();
