// Why orders cannot be saved. The choices decide what is legal, and this says why in the words of `orders check`:
// tests/browser/test_planner_reasons.py holds the two together.
const Faults = (() => {
  const { bounds, rules } = Data;
  const label = Words.place;
  const labels = (places) => places.map(label).join(", ");
  const within = (value, [least, most]) => value == null || (value >= least && value <= most);
  const onMap = (spot) => typeof spot === "string" || spot.every((v, axis) => within(v, [0, Data.size?.[axis] ?? 2e6]));
  const isOurs = (place) => Data.places[place]?.side === Data.side;
  const isHostile = (place) => kindOf(place) === "town" && !isOurs(place);

  const shortage = (used, what, size, fix) =>
    `These orders use ${used} ${what}, and you have ${size}. ${fix || `Use ${used - size} fewer.`}`;

  function overdrawn(limit, used) {
    const { what, size, fix } = Choices.limits[limit];
    return shortage(used, what, size, fix);
  }

  function figureFault(order) {
    const stops = ["via", "back", "station"].flatMap((key) => order[key] ?? []);
    const values = [order, ...stops, order.rendezvous ?? []]
      .filter((one) => !Array.isArray(one))
      .flatMap(Object.values);
    const isWrong = (value) => typeof value === "number" && !(Number.isInteger(value) && within(value, bounds.figure));
    return values.some(isWrong) && `A figure must be a whole number from ${bounds.figure.join(" to ")}.`;
  }

  function airfieldFault(airfield) {
    if (!isOurs(airfield)) return `${label(airfield)} is not yours.`;
    return !Choices.landings.includes(airfield) && `${label(airfield)} is closed. Use an open one.`;
  }

  function teamFault(orders, airfield) {
    if (Find.teamMayUse(orders.team, airfield)) return "";
    const holder = Object.keys(Choices.teams).find((team) => Choices.teams[team].includes(airfield));
    return `${label(airfield)} is ${holder}'s. Use your team's airfields.`;
  }

  // For planes that are in none of the choices.
  function planesFault({ from, plane, count }) {
    if (from === "reserve") return `No ${plane} can come from the reserves now.`;
    const ready = Data.places[from].ready?.[plane];
    return airfieldFault(from) || (!ready && shortage(count, `ready ${plane} at ${label(from)}`, 0));
  }

  function missionFault(flight) {
    const { mission, plane } = flight;
    const needed = rules.roles_for[mission];
    if (!rules.missions.includes(mission))
      return `The ${rules.role} may not fly ${mission}. Choose from: ${rules.missions.join(", ")}.`;
    if (!needed.some((role) => rules.roles[plane]?.includes(role)))
      return `${plane} cannot fly ${mission}. Use a ${needed.join(" or ")}.`;
    if (flight.from === "reserve")
      return "The rear base gives seats to humans, and loads no transports. Fly this from an airfield.";
    if (mission === "recon") return `The AI cannot scout in a ${plane}. Use a recon type, or a human.`;
    return placeFault(mission, Legs.asList(flight.target)[0]) || "There is nothing for these planes to carry.";
  }

  function placeFault(mission, place) {
    if (!place) return "Choose a target.";
    if (Choices.targets[mission]?.includes(place)) return "";
    const kinds = Data.target_kinds[mission];
    if (!kinds.includes(kindOf(place))) return `${label(place)} is no ${kinds.join(" or ")}, which this mission needs.`;
    if (kindOf(place) !== "bridge" && isOurs(place)) return `${label(place)} is your own. Name an enemy target.`;
    return `You have no report of supply at ${label(place)}. Fly recon there first.`;
  }

  function escortFault(flight, orders) {
    if (Find.lead(orders, flight)) return "";
    if (orders.flights.some((one) => one.id === flight.target))
      return "An escort cannot escort an escort. Name the flight itself.";
    if (Find.escortsOtherTeam(orders, flight)) return "";
    return "The flight that it escorts is not in these orders. Choose another, or remove the escort.";
  }

  function targetFault(flight, orders) {
    if (flight.mission === "escort") return escortFault(flight, orders);
    if (!flight.target) return "Choose a target.";
    const paired = [flight.target, flight.second_target].some(Array.isArray);
    if (paired && !Flying.paired.includes(flight.mission))
      return "Only an interdiction or a patrol takes a pair of towns. Name one target.";
    return Legs.allTargets(flight)
      .map((place) => placeFault(flight.mission, place))
      .find(Boolean);
  }

  function pointsFault(flight) {
    const lists = ["via", "back", "station"].map((key) => flight[key] ?? []);
    if (!lists.every((list) => within(list.length, bounds.via)))
      return `A flight has at most ${bounds.via[1]} points each way.`;
    const stops = [...lists.flat(), ...(flight.rendezvous ? [flight.rendezvous] : [])];
    if (!stops.map(Legs.spotOf).every(onMap)) return "A point is off the map. Move it.";
    const wrong = ["altitude", "speed"].find((key) => !stops.every((stop) => within(stop[key], bounds[key])));
    return wrong && `A point's ${wrong} must be from ${bounds[wrong].join(" to ")}.`;
  }

  // What keeps a flight from being planned at all.
  function ofRoute(flight, orders) {
    const squadron = Find.squadron(flight);
    if (!flight.from || !flight.plane || !flight.mission) return "Choose an airfield, a plane and a mission.";
    if (!squadron) return planesFault(flight) || missionFault(flight);
    if (!Find.tasking(flight)?.crews[Find.crew(flight)]) return missionFault(flight);
    const stray = Object.keys(Flying.keys_for).find((key) => isGiven(flight[key]) && !Find.takes(flight, key));
    if (stray)
      return `${stray} is not for ${flight.mission}. Take it out, or fly: ${Flying.keys_for[stray].join(", ")}.`;
    if (flight.loadout && !squadron.loadouts.includes(flight.loadout))
      return `There is no ${flight.plane} loadout '${flight.loadout}'.`;
    if (![flight.time_on_target, flight.until].every((minute) => within(minute, bounds.minute)))
      return `A minute must be from ${bounds.minute.join(" to ")}.`;
    return (
      figureFault(flight) ||
      (flight.land && airfieldFault(flight.land)) ||
      targetFault(flight, orders) ||
      pointsFault(flight)
    );
  }

  function crewFault(flight) {
    const { pilots = [], gunners = [], count } = flight;
    if (pilots.length > count)
      return `${pilots.length} pilots are named for ${count} planes. Raise count, or name some under gunners.`;
    if (gunners.length > Find.gunnerSeats(flight))
      return `This flight has ${Find.gunnerSeats(flight)} gunners' seats for humans. Name fewer.`;
    const names = [flight.id, ...pilots, ...gunners];
    return !names.every((name) => within(name?.length, bounds.name)) && "A name is too long.";
  }

  function flightFault(flight, orders) {
    const unplannable = ofRoute(flight, orders);
    if (unplannable) return unplannable;
    if (!flight.count) return "A flight needs at least one plane.";
    for (const key of ["altitude", "fuel"])
      if (!within(flight[key], bounds[key])) return `The ${key} must be from ${bounds[key].join(" to ")}.`;
    if (flight.until <= (flight.time_on_target ?? 0))
      return "The patrol would leave before it is on station. Give a later minute.";
    if (flight.skin && !new RegExp(Data.skin_pattern).test(flight.skin))
      return "A skin is a file's name in plain letters, such as winter.bmp.";
    if (Find.tasking(flight).barred.includes(flight.loadout))
      return `${flight.loadout} has bombs or rockets, which only an attack may carry. Take the loadout out.`;
    return crewFault(flight) || teamFault(orders, flight.from);
  }

  function airfieldMoveFault(move) {
    const [airfield, other] = kindOf(move.to) === "airfield" ? [move.to, move.from] : [move.from, move.to];
    const { town } = Data.places[airfield];
    const wrong = other !== town || move.tanks || move.supply || move.rail_flak || Find.way(move) !== "road";
    return wrong && `Only flak moves to or from ${label(airfield)}, and only by way of ${label(town)}.`;
  }

  function carriageFault(move) {
    if ((Find.move(move)?.by ?? Find.way(move)) !== "train")
      return move.rail_flak && "Rail flak moves only by train. Give it a move of its own.";
    if (move.tanks || move.flak) return "A train carries supply and rail_flak only. Send tanks and flak by road.";
    return isHostile(move.to) && `Trains run only between friendly towns. Use trucks to reach ${label(move.to)}.`;
  }

  // A town that has the load and yet no such choice has no way there.
  function wayFault(move) {
    const { from, to } = move;
    const { roads, rails, stock } = Data.places[from];
    if (Find.move(move)) return "";
    if (kindOf(from) === "bridge") return "From this bridge, the way leads only along its own road or railway.";
    const hasLoad = loadedPools(move).some((pool) => stock[pool]);
    if (Find.way(move) === "sea") return hasLoad && "Boats go from one port to another.";
    if (Find.way(move) === "train") {
      const near = labels(rails) || "no railway";
      return (
        hasLoad && `No train runs from ${label(from)} to ${label(to)}: it goes one or two friendly towns (${near}).`
      );
    }
    const noRoad = kindOf(to) === "town" ? !roads.includes(to) : hasLoad;
    const near = labels(roads) || "none";
    return noRoad && `No road leads straight from ${label(from)} to ${label(to)}. The next towns: ${near}.`;
  }

  function loadFault(move) {
    const pool = loadedPools(move).find((one) => !Find.move(move)?.loads[one]);
    const assaults = pool === "tanks" && isHostile(move.to);
    if (assaults && !rules.may_assault)
      return `Only the attacker assaults, and ${label(move.to)} is not yours. Wait a frame.`;
    const what = assaults && Data.places[move.from].stock?.tanks ? "supplied tanks" : POOLS[pool].toLowerCase();
    return shortage(move[pool], `${what} at ${label(move.from)}`, 0);
  }

  function moveFault(move) {
    const offer = Find.move(move);
    const pools = loadedPools(move);
    if (!move.from || !move.to) return "Choose where it goes.";
    if (!pools.length) return "This move carries nothing. Add tanks, supply or flak.";
    if (pools.every((pool) => offer?.loads[pool])) return "";
    if (!Find.holds(move.from)) return `You have nothing at ${label(move.from)}. Start from a place of yours.`;
    const atAirfield = [move.from, move.to].some((place) => kindOf(place) === "airfield");
    return (atAirfield ? airfieldMoveFault(move) : carriageFault(move) || wayFault(move)) || loadFault(move);
  }

  function transferFault(transfer, orders) {
    if (!transfer.to) return "Choose where it goes.";
    if (transfer.from === transfer.to) return "These planes are there already. Name another airfield.";
    if (!Find.transfer(transfer)) return planesFault(transfer) || "These planes cannot be transferred now.";
    return airfieldFault(transfer.to) || (!transfer.count && "It moves no planes.") || teamFault(orders, transfer.from);
  }

  function enteringFault(entering) {
    if (!rules.entry_towns.includes(entering.to))
      return `Reserves enter only at an entry town that you hold: ${labels(rules.entry_towns) || "none"}.`;
    if (!loadedPools(entering).length) return "Nothing enters here. Add tanks, supply or flak.";
    const pool = loadedPools(entering).find((one) => !Find.entry(entering)?.loads[one]);
    if (pool === "rail_flak" && !Data.places[entering.to].rails.length)
      return `${label(entering.to)} has no railway. Bring rail flak in elsewhere.`;
    return pool && shortage(entering[pool], `${POOLS[pool].toLowerCase()} in reserve`, 0);
  }

  function demolitionFault({ to }) {
    if (!to) return "Choose a bridge.";
    return !Choices.demolitions.includes(to) && "You can demolish only a standing bridge that you hold an end of.";
  }

  function raidFault({ to }) {
    if (!to) return "Choose a town.";
    const reach = labels(Choices.raids) || "none";
    return (
      !Choices.raids.includes(to) && `${label(to)} is not far enough behind the enemy's front. In reach: ${reach}.`
    );
  }

  const FAULTS = {
    flights: flightFault,
    moves: moveFault,
    transfers: transferFault,
    reserves: enteringFault,
    demolitions: demolitionFault,
    raids: raidFault,
  };
  const ofOrder = (orders, list, order) => figureFault(order) || FAULTS[list](order, orders) || "";

  // The limits that `orders` overdraw. With `before`, only those that they overdraw further than it did.
  function ofLimits(orders, before = noOrders()) {
    const usedBefore = Ledger.used(before);
    return Ledger.used(orders).flatMap((used, limit) =>
      used > Math.max(Choices.limits[limit].size, usedBefore[limit]) ? [overdrawn(limit, used)] : [],
    );
  }

  function ofCommandPoints(count) {
    const points = Choices.most_orders ?? Infinity;
    return count > points && `${count} orders need ${count} command points, and you have ${points}. Give fewer.`;
  }

  const lacksPatrol = (orders) => Choices.must_patrol && !orders.flights.some((flight) => flight.mission === "cap");

  // What is wrong with the orders as a whole.
  function ofWhole(orders) {
    const filesAlone = !orders.team || Object.keys(Choices.teams).length < 2;
    return [
      ...ofLimits(orders),
      ofCommandPoints(Ledger.count(orders)),
      orders.raids.length > Choices.most_raids && `Partisans make ${Choices.most_raids} a frame. Order fewer raids.`,
      LISTS.some((list) => !within(orders[list].length, bounds.list)) && "There are too many orders of one kind.",
      lacksPatrol(orders) && filesAlone && "The defender flies at least one patrol.",
    ].filter(Boolean);
  }

  function all(orders) {
    const ofList = (list) => orders[list].map((order) => ofOrder(orders, list, order));
    return [...LISTS.flatMap(ofList).filter(Boolean), ...ofWhole(orders)];
  }

  return {
    all,
    ofOrder,
    ofRoute,
    ofLimits,
    ofWhole,
    ofCommandPoints,
    ofPlace: placeFault,
    ofAirfield: airfieldFault,
    ofTeam: teamFault,
    overdrawn,
    lacksPatrol,
  };
})();
