// Where a package meets, and how it waits: squadwar/rules/air/meeting.py. A member is {flight, start, route}.
const Meeting = (() => {
  const { distance, direction, reverse, partWay, step, ring } = Geometry;
  const firstGoal = (flight) => Legs.position(flight.via?.[0] ?? flight.station?.[0] ?? Legs.asList(flight.target)[0]);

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
    else if (others.length) lead.route.fly("fly", rendezvous(lead.route.here, firstGoal(lead.flight), others));
    for (const { flight, route } of others) {
      if (flight === lead.flight || !flight.via?.length) Legs.flyRoundFlak(route, lead.route.here);
      route.fly("fly", lead.route.here);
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
