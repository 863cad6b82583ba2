// A route and its parts: squadwar/rules/air/route.py and legs.py, without the heights.
// A turnpoint is {action, at, seconds, speed}. One that the commander gave has `ordered`.

function turnSeconds(before, after) {
  if (!before || !after) return 0;
  const share = (1 - before[0] * after[0] - before[1] * after[1]) / 2;
  return N.TURN_ABOUT_SECONDS * share * share;
}

class Route {
  constructor(first, speed) {
    this.points = [first];
    this.here = first.at;
    this.seconds = first.seconds;
    this.speed = speed;
    this.heading = null;
  }

  copy() {
    return Object.assign(new Route(this.points[0]), this, { points: [...this.points.slice(0, -1), { ...this.last }] });
  }

  get arrival() {
    const hold = this.points.findIndex((point) => point.action === "hold");
    return (hold < 0 ? this.points.length : hold) - 1;
  }

  get firstHeading() {
    return this.points.length > 1 ? Geometry.direction(this.points[0].at, this.points[1].at) : null;
  }

  get last() {
    return this.points.at(-1);
  }

  secondsFor(metres, speed = this.speed) {
    return metres / (speed / 3.6);
  }

  afterTurn(heading) {
    return this.seconds + turnSeconds(this.heading, heading);
  }

  timeAt(point, speed = this.speed) {
    const metres = Geometry.distance(this.here, point);
    return this.afterTurn(metres ? Geometry.direction(this.here, point) : null) + this.secondsFor(metres, speed);
  }

  fly(action, to, { speed = this.speed, ordered = false } = {}) {
    const at = Geometry.wholeMetres(to);
    const metres = Geometry.distance(this.here, at);
    if (metres >= N.SHORTEST_LEG || ["attack", "drop", "land"].includes(action)) {
      this.seconds = this.timeAt(at, speed);
      if (metres) this.heading = Geometry.direction(this.here, at);
      this.here = at;
      this.points.push({ action, at, seconds: this.seconds, speed, ordered });
    } else if (["rendezvous", "look", "patrol"].includes(action)) {
      this.last.action = action;
    }
  }

  holdTurns(out, then) {
    return this.afterTurn(out) + turnSeconds(Geometry.reverse(out), then);
  }

  afterShortestHold(out, then) {
    return this.holdTurns(out, then) + N.TURN_ABOUT_SECONDS + this.secondsFor(2 * N.SHORTEST_HOLD);
  }

  hold(leaves, out, then) {
    const seconds = leaves - this.holdTurns(out, then) + N.TURN_ABOUT_SECONDS;
    const laps = Math.ceil(seconds / (this.secondsFor(2 * N.LONGEST_HOLD) + 2 * N.TURN_ABOUT_SECONDS));
    const metres = ((seconds / laps / 2 - N.TURN_ABOUT_SECONDS) * this.speed) / 3.6;
    const points = [Geometry.step(this.here, out, metres), this.here];
    for (let lap = 0; lap < laps; lap++) for (const point of points) this.fly("hold", point);
  }

  loseTime(seconds, slowest) {
    const [start, first] = this.points;
    const metres = Geometry.distance(start.at, first.at);
    const speed = Math.floor((metres * 3.6) / (this.secondsFor(metres) + seconds));
    if (first.speed !== this.speed || speed < slowest) return 0;
    const lost = this.secondsFor(metres, speed) - this.secondsFor(metres);
    first.speed = speed;
    for (const point of this.points.slice(1)) point.seconds += lost;
    this.seconds += lost;
    return lost;
  }

  onward() {
    return new Route({ action: "climb", at: this.here, seconds: 0 }, this.speed);
  }

  join(onward) {
    const [first, ...rest] = onward.points;
    if (N.WORK.includes(first.action) && this.last.action !== "rendezvous") this.last.action = first.action;
    this.seconds = this.afterTurn(onward.firstHeading);
    if (rest.length) this.heading = onward.heading;
    this.points.push(...rest.map((point) => ({ ...point, seconds: point.seconds + this.seconds })));
    this.here = onward.here;
    this.speed = onward.speed;
    this.seconds += onward.seconds;
  }
}

const Legs = (() => {
  const { distance, direction, step, wholeMetres } = Geometry;
  const asList = (target) => (target ? [target].flat() : []);
  const spotOf = (stop) => (typeof stop === "string" || Array.isArray(stop) ? stop : stop.at);
  const runwayOf = (flight) => Flying.runways[flight.land ?? flight.from][1];
  const isDrop = (flight) => typeOf(flight).pattern === "drop";

  function position(stop) {
    const spot = spotOf(stop);
    return typeof spot === "string" ? [Data.places[spot].x, Data.places[spot].y] : spot;
  }

  const speedLimits = (cruise) => N.SPEED_PERCENT.map((percent) => Math.floor((cruise * percent) / 100));

  function flyableSpeed(ordered, cruise) {
    const [slowest, fastest] = speedLimits(cruise);
    return Math.min(Math.max(ordered, slowest), fastest);
  }

  function attacksLevel(flight) {
    const lowest = Flying.planes[flight.plane].level_from;
    const isNamed = typeOf(flight).breaks_bridges || typeOf(flight).sinks_ships;
    if (typeOf(flight).pattern !== "attack" || isNamed || lowest === null) return false;
    const ground = Flying.ground[asList(flight.target)[0]];
    return (flight.altitude ?? Airspace.underCloud(typeOf(flight).altitude, ground)) + ground >= lowest;
  }

  function takeOff(flight, { minute, airborne }) {
    const [takeoff, landing] = Flying.runways[flight.from];
    const first = { action: "takeoff", at: takeoff, seconds: minute * 60, rolls: true };
    const route = new Route(first, Find.squadron(flight).cruise);
    route.seconds = airborne;
    route.fly("climb", step(takeoff, direction(landing, takeoff), N.CLIMB_METRES));
    return route;
  }

  function flyIn(flight, lane) {
    const [base, behind] = Flying.runways.reserve;
    const speed = Find.squadron(flight).cruise;
    const left = Math.floor((lane + 1) / 2) * (lane % 2 ? N.LANE_METRES : -N.LANE_METRES);
    const inLane = (ahead) => Airspace.withinMap(step(base, direction(behind, base), ahead, left));
    const route = new Route({ action: "takeoff", at: inLane((-N.TAKEOFF_SECONDS * speed) / 3.6), seconds: 0 }, speed);
    route.fly("climb", inLane(N.CLIMB_METRES));
    return route;
  }

  function flyOrdered(route, stops = [], action = "fly") {
    for (const stop of stops) {
      const speed = stop.speed ? flyableSpeed(stop.speed, route.speed) : route.speed;
      route.fly(action, position(stop), { speed, ordered: true });
    }
  }

  function flyRoundFlak(route, to) {
    for (const bend of Airspace.bends(route.here, to)) route.fly("bend", bend);
  }

  function runIn(route, target, waysIn, escorted, ordered) {
    const metres = distance(route.here, target);
    const tooSoon = escorted && route.seconds + route.secondsFor(metres) < N.JOIN_SECONDS;
    const [shortest, longest] = N.ORDERED_RUN_IN;
    if (ordered && !tooSoon && route.last.action === "fly" && metres >= shortest && metres <= longest) {
      route.last.action = "run_in";
      return;
    }
    const toJoin = Math.min(Math.max((N.JOIN_SECONDS * route.speed) / 3.6, N.RUN_IN_METRES), N.LONGEST_RUN_IN);
    let length = tooSoon ? toJoin : N.RUN_IN_METRES;
    if (Math.abs(metres - length) < 1000) length += 2000;
    const wayIn = waysIn.length ? leastBy(waysIn, (point) => [distance(route.here, point)]) : route.here;
    const start = Airspace.beside(target, wayIn, length);
    if (!ordered) flyRoundFlak(route, start);
    route.fly("run_in", start);
  }

  function sweepPoints(towns) {
    const sorted = [...towns].sort();
    const points = Flying.sweeps[sorted.join(" ")] ?? [];
    return sorted[0] === towns[0] ? points : [...points].reverse();
  }

  // Where the ships are when the flight is due: squadwar/rules/air/ship_aims.py.
  function shipsAt(flight, place) {
    const { wake, minute } = Flying.quarries[place];
    return wholeMetres(Geometry.along(wake, (minute - Due.minutes(flight)[1]) * Flying.ship_metres));
  }

  const waysIn = (flight, target) => (Loads.runsTorpedoes(flight) ? Flying.quarries[target].ways_in : []);

  // The runs against one target. A run is a list of attack points.
  function attackRuns(flight, places) {
    if (isDrop(flight)) return [[Flying.drop_zones[places[0]]]];
    if (typeOf(flight).sinks_ships) return [[shipsAt(flight, places[0])]];
    const goesForTanks = typeOf(flight).in_battle || (typeOf(flight).hunts_columns && places.length === 1);
    const dugIn = goesForTanks && attacksLevel(flight) && Flying.dug_in_points[places.join(" ")];
    if (dugIn) return [[dugIn]];
    if (typeOf(flight).in_battle) return Flying.battle_points[places.join(" ")].map((point) => [point]);
    if (kindOf(places[0]) === "airfield") {
      return [Flying.airfield_aims[places[0]][flight.aim ?? (attacksLevel(flight) ? "level" : "any")]];
    }
    const sweep = sweepPoints(places);
    return sweep.length ? [sweep] : unique(places).map((id) => [Flying.attack_points[id] ?? wholeMetres(position(id))]);
  }

  function strike(route, flight, escorted) {
    const dives = !isDrop(flight) && !attacksLevel(flight);
    const targets = [flight.target, flight.second_target].filter(Boolean);
    const times = [];
    const runs = targets.flatMap((target) => attackRuns(flight, asList(target)).map((run) => [run, target]));
    for (const [run, target] of runs) {
      const first = !times.length;
      runIn(route, run[0], waysIn(flight, target), escorted && first, flight.via?.length > 0 && first);
      for (const point of run) {
        route.fly(isDrop(flight) ? "drop" : "attack", point);
        times.push(route.seconds);
      }
      if (dives) Object.assign(route, { seconds: route.seconds + N.ATTACK_SECONDS, heading: null });
    }
    return times[0];
  }

  const allTargets = (flight) => [...asList(flight.target), ...asList(flight.second_target)];

  function alongRoad(towns) {
    const found = [position(towns[0])];
    for (const point of sweepPoints(towns)) {
      const isApart = distance(point, found.at(-1)) >= N.LOOK_METRES;
      if (isApart && distance(point, position(towns.at(-1))) >= N.LOOK_METRES / 2) found.push(point);
    }
    return [towns[0], ...found.slice(1), ...towns.slice(1)];
  }

  function stations(flight) {
    if (typeOf(flight).pattern === "patrol") return flight.station?.length ? flight.station : allTargets(flight);
    return [flight.target, flight.second_target].filter(Boolean).map(asList).flatMap(alongRoad);
  }

  function goToStation(route, flight) {
    const action = typeOf(flight).pattern === "patrol" ? "patrol" : "look";
    const [first, ...rest] = stations(flight);
    if (!flight.via?.length) flyRoundFlak(route, position(first));
    flyOrdered(route, [first], action);
    const arrival = route.seconds;
    flyOrdered(route, rest, action);
    return arrival;
  }

  function lapOf(flight) {
    const line = stations(flight);
    const start = position(line[0]);
    if (line.some((stop) => distance(start, position(stop)) >= N.SHORTEST_PATROL_LINE)) {
      return [...line.slice(0, -1).reverse(), ...line.slice(1)];
    }
    return N.PATROL_BOX.map(([east, north]) => Airspace.withinMap([start[0] + east, start[1] + north]));
  }

  function patrol(route, flight, until) {
    const [first, ...rest] = lapOf(flight);
    flyOrdered(route, [first], "patrol");
    for (let before = null; route.seconds !== before; ) {
      before = route.seconds;
      for (const stop of [...rest, first]) {
        if (route.timeAt(position(stop)) > until) return;
        flyOrdered(route, [stop], "patrol");
      }
    }
  }

  function goHome(route, flight) {
    const runway = runwayOf(flight);
    const back = flight.back ?? [];
    if (["attack", "drop"].includes(route.last.action)) {
      route.fly("egress", Airspace.beside(route.here, back.length ? position(back[0]) : runway, N.EGRESS_METRES));
    }
    route.turnsHome = route.points.length - 1;
    flyOrdered(route, back);
    const metres = distance(route.here, runway);
    if (metres < N.APPROACH_METRES / 2 || metres > N.APPROACH_METRES + 2000) {
      const approach = Airspace.beside(runway, route.here, N.APPROACH_METRES);
      if (!back.length) flyRoundFlak(route, approach);
      route.fly("approach", approach);
    }
    route.fly("land", runway);
  }

  return {
    asList,
    spotOf,
    position,
    runwayOf,
    allTargets,
    speedLimits,
    flyableSpeed,
    sweepPoints,
    attacksLevel,
    takeOff,
    flyIn,
    flyOrdered,
    flyRoundFlak,
    strike,
    goToStation,
    patrol,
    goHome,
  };
})();
