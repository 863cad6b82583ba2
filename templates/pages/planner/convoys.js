// A move with ships: the room in them (squadwar/rules/sea/stowage.py), and its timetable.
const Convoys = (() => {
  const sea = Data.known.sea;
  const sumOver = (pools, figure) => pools.reduce((sum, pool) => sum + figure(pool), 0);
  const isOne = (move) => hasShips(move) || (Boolean(sea) && Find.way(move) === "sea");
  const isVehicle = (pool) => !sea.loose.includes(pool);
  const roomFor = (pool) => (isVehicle(pool) ? sea.vehicle : 1);

  // `places` are for tanks and guns, and `ashore` those of them in landing craft.
  function stow(move) {
    if (!sea) return null;
    const ships = loadedPools(move).filter(isShip);
    const cargo = loadedPools(move).filter((pool) => !isShip(pool));
    const placesIn = (pool) => Math.floor(sea.room[pool] / sea.vehicle) * (move[pool] || 0);
    return {
      ships: sumOver(ships, (pool) => move[pool]),
      room: sumOver(ships, (pool) => sea.room[pool] * move[pool]),
      needed: sumOver(cargo, (pool) => roomFor(pool) * move[pool]),
      vehicles: sumOver(cargo.filter(isVehicle), (pool) => move[pool]),
      places: sumOver(ships, placesIn),
      ashore: placesIn("landing_craft"),
    };
  }

  // What the form suggests: one ship that can carry something, or for a landing as many tanks as the craft can take.
  function usual(move, offer, pool, most) {
    const carrier = offer.hostile || !offer.loads.transports ? "landing_craft" : "transports";
    if (!offer.hostile) return Number(pool === (offer.loads[carrier] ? carrier : "escorts"));
    if (pool === carrier) return Math.ceil(most(ARMOUR) / stow({ landing_craft: 1 }).ashore);
    return pool === ARMOUR ? stow(move).ashore : 0;
  }

  function roomLeft(move) {
    const { ships, room, needed, vehicles, places } = stow(move);
    if (!ships || !(needed <= room)) return "";
    if (!room) return "These ships carry no cargo.";
    const more = Math.max(Math.min(places - vehicles, Math.floor((room - needed) / sea.vehicle)), 0);
    const guns = more ? `, or ${more} ${more === 1 ? "tank or gun" : "tanks or guns"}` : "";
    return `Room: ${needed} of ${room} taken. ${needed === room ? "It is full." : `${room - needed} more supply would fit${guns}.`}`;
  }

  // Why the form offers no transports, though the port has some.
  function closedPort({ from, to, transports }) {
    const closed =
      !transports && Data.places[from].stock.transports && [from, to].find((id) => sea.closed.includes(id));
    return closed ? sentence("orders.port_closed", { town: Data.places[closed].label }) : "";
  }

  const minuteOf = (offer) => (offer.hostile ? sea.at_beach : sea.at_middle);
  const timetable = (offer) =>
    `It ${offer.hostile ? "reaches the beach" : "passes the middle of its lane"} at ${Words.clock(minuteOf(offer) * 60)}`;

  return { isOne, stow, usual, roomLeft, closedPort, timetable };
})();
