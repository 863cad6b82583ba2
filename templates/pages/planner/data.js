// What Python wrote into the page (squadwar/briefing/planner.py), and look-ups in it.
// An order is an object with the keys of the orders file. A demolition or a raid is {to: place}.
const Data = JSON.parse($("#planner-data").textContent);
const Choices = { ...Data.choices, moves: [...Data.choices.moves, ...Data.choices.convoys] };
const LISTS = ["flights", "moves", "transfers", "reserves", "demolitions", "raids", "production"];
const POOLS = Data.pools;
// The pool that assaults.
const ARMOUR = Object.keys(POOLS).find((pool) => POOLS[pool].kinds.includes("tank"));
const POINT_KEYS = ["rendezvous", "via", "station", "back"];
// In the order in which a file has them.
// prettier-ignore
const ORDER_KEYS = ["id", "mission", "plane", "count", "from", "to", "target", ...Object.keys(POOLS), "by", "if_blocked",
  "repair", "second_target", "aim", "station", "time_on_target", "until", "ai", "rendezvous", "via", "back", "altitude",
  "loadout", "fuel", "land", "radio_silence", "start", "regiment", "markings", "skin", "pilots", "gunners", "factory", "makes"];
const WAYS = { road: "road", truck: "road", train: "train", rail: "train", sea: "sea" };

const unique = (values) => [...new Set(values)];
/** @returns {Record<string, any>} */
const noOrders = () => ({ team: null, intent: "", ...Object.fromEntries(LISTS.map((list) => [list, []])) });
const without = (orders, list, order) => ({ ...orders, [list]: orders[list].filter((one) => one !== order) });
const isGiven = (value) => value != null && value.length !== 0;
const loadedPools = (order) => Object.keys(POOLS).filter((pool) => order[pool]);
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
// A flight's row in the table of missions. It is empty until the flight has a mission.
const typeOf = (flight) => Data.missions[flight.mission] ?? {};
const isEscort = (flight) => typeOf(flight).pattern === "escort";
const startsInTheAir = (flight) => flight.start === "air" && flight.from !== "reserve";
const hasStation = (flight) => Boolean(typeOf(flight).keys?.includes("station"));
const goesOnlyByTrain = (pool) => POOLS[pool]?.by.join() === "train";
const isShip = (pool) => POOLS[pool]?.by.join() === "sea";
const hasShips = (order) => loadedPools(order).some(isShip);
const kindOf = (place) => (place.includes(":") ? place.split(":")[0] : "town");
// A port's ships are its town's, so a move may name either.
const townForPort = (place) => (kindOf(place) === "port" ? Data.places[place].town : place);
const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]/gu, "");

const Find = {
  squadron: (flight) => Choices.squadrons.find((one) => one.origin === flight.from && one.plane === flight.plane),
  tasking: (flight) => Find.squadron(flight)?.missions[flight.mission],
  crew: (flight) => (flight.ai || !Find.squadron(flight)?.cockpit ? "ai" : "human"),
  lead: (orders, escort) => orders.flights.find((one) => one.id && one.id === escort.target && !isEscort(one)),
  // Only the GM's check can see another team's flights.
  escortsOtherTeam: (orders, { target }) => Find.hasTeams() && orders.team && target && !Ids.isOwn(orders.team, target),
  gunnerSeats: (flight) => (flight.ai ? 0 : flight.count * (Find.squadron(flight)?.gunner_seats ?? 0)),
  takes: (flight, key) => Data.flying.keys_for[key]?.includes(flight.mission) ?? true,
  nearestTown(point) {
    const metres = (id) => Math.hypot(Data.places[id].x - point[0], Data.places[id].y - point[1]);
    const towns = Object.keys(Data.places).filter((id) => kindOf(id) === "town");
    return towns.sort().reduce((best, id) => (metres(id) < metres(best) ? id : best));
  },
  holds: (place) => "stock" in Data.places[place] || place in Data.known.waiting,
  way: (move) => WAYS[move.by] ?? (hasShips(move) ? "sea" : loadedPools(move).some(goesOnlyByTrain) ? "train" : "road"),
  // A force at a bridge keeps to the way that it is on, whatever the order says.
  move(move) {
    const offers = Choices.moves.filter(
      (one) =>
        one.from === move.from &&
        one.to === move.to &&
        ((one.has && Find.way(move) !== "sea") || one.by === Find.way(move)),
    );
    return offers.find((one) => loadedPools(move).every((pool) => move[pool] <= one.has?.[pool])) ?? offers[0];
  },
  transfer: (transfer) => Choices.transfers.find((one) => one.from === transfer.from && one.plane === transfer.plane),
  bases: (transfer) => Choices.landings.filter((airfield) => airfield !== transfer.from),
  entry: (entering) => Choices.entries.find((one) => one.to === entering.to),
  hasTeams: () => Object.keys(Choices.teams).length > 0,
  teamMayUse: (team, airfield) => !team || (Data.known.team_at[airfield] ?? team) === team,
};
