// An orders file as the planner's orders, with names turned into ids. It throws Unreadable, and says why.
// It forgives what squadwar/documents/coercion.py forgives: tests/browser/test_planner_files.py holds the two together.
const readOrders = (() => {
  const fail = (why) => {
    throw new Unreadable(why);
  };
  const NUMBER = /^[-+]?(?:\d{1,15}(?:\.\d{0,20})?|\.\d{1,20})(?:[eE][-+]?\d{1,2})?$/;
  const isText = (value) => typeof value === "string" || value instanceof NullWord;
  const word = (value, key) => (isText(value) ? String(value) : fail(`${key} needs a name.`));
  const figure = (value) => (isText(value) ? value.trim().replace(/%$/, "") : "");

  // 1.000 may be one or a thousand.
  function whole(value, key) {
    const number = Number(figure(value));
    const isWhole = NUMBER.test(figure(value)) && Number.isInteger(number) && !/\.\d{3}$/.test(figure(value));
    const [least, most] = Data.bounds.figure;
    return isWhole && number >= least && number <= most ? number : fail(`${key} needs a whole number such as 4.`);
  }

  // One item needs no list round it, and an empty item is none.
  function listOf(read, most = Data.bounds.list[1]) {
    return (value, key) => {
      const items = (Array.isArray(value) ? value : [value]).filter((item) => item !== null);
      if (items.length > most) fail(`${key} may have at most ${most} items. Take some out.`);
      return items.map((item) => read(item, key));
    };
  }
  const isSomething = (value) => value !== null && !(value instanceof NullWord);
  const among = (typed, names) =>
    names.find((name) => name === typed) ?? names.find((name) => fold(name) === fold(typed));
  const oneOf = (names) => (value, key) => among(word(value, key), names) ?? fail(`${key} cannot be "${value}".`);
  const YES = ["true", "yes", "on", "y"];
  // A key that has its usual value is left out.
  const flag = (value, key) => YES.includes(oneOf([...YES, "false", "no", "off", "n"])(value, key)) || undefined;
  const waits = (value, key) => (oneOf(["return", "wait"])(value, key) === "wait" ? "wait" : undefined);
  const plane = (value, key) => among(word(value, key), Object.keys(Data.known.planes)) ?? String(value);

  // A bare name is of the first kind. Where only an airfield will do, its town's name serves.
  const place =
    (...kinds) =>
    (value, key) => {
      const typed = fold(word(value, key));
      const spellings = (id, { label, name, town, spellings: given }) => {
        const withoutKind = (one) => fold(one).replace(new RegExp(`^${kinds[0]}`), "");
        if (given) return [given, kindOf(id) === kinds[0] ? given.map(withoutKind) : []];
        const kind = kindOf(id),
          bare = [id.split(":").pop(), name ?? label];
        const short = kind === kinds[0] || kind === "bridge" ? bare : [];
        const ofTown = kinds.join() === "airfield" ? [town, Data.places[town].label] : [];
        return [[id, label, ...bare.flatMap((one) => [kind + one, one + kind]), ...short], ofTown];
      };
      if (Object.hasOwn(Data.places, value) && kinds.includes(kindOf(value))) return String(value);
      for (const kind of kinds) {
        for (const rank of [0, 1]) {
          const found = Object.keys(Data.places).filter(
            (id) => kindOf(id) === kind && spellings(id, Data.places[id])[rank].map(fold).includes(typed),
          );
          if (found.length > 1) fail(`"${value}" could be ${found.join(" or ")}.`);
          if (found.length) return found[0];
        }
      }
      return fail(`There is no ${kinds.join(" or ")} "${value}" on this map.`);
    };
  const anyPlace = place(...Data.place_kinds),
    airfield = place("airfield"),
    town = place("town");
  const endOfMove = (value, key) => townForPort(anyPlace(value, key));
  const product = (value, key) => among(word(value, key), Object.keys(Choices.products)) ?? String(value);
  const point = (value, key) =>
    value.length === 2 && value.every((v) => NUMBER.test(figure(v)))
      ? value.map((v) => Number(figure(v)))
      : fail(`${key} needs places or [x, y].`);

  /** @returns {Record<string, any>} */
  function record(tree, fields, required) {
    if (!(tree instanceof Map)) fail(`It needs the keys ${required.join(", ")}.`);
    const found = {};
    for (const [typed, value] of tree) {
      const key = among(typed, Object.keys(fields)) ?? fail(`There is no key "${typed}".`);
      if (key in found) fail(`The key ${key} is given twice.`);
      const isCallsign = ["pilots", "gunners"].includes(key) && String(value) === "Null";
      if (isSomething(value) || isCallsign) found[key] = fields[key](value, key);
    }
    for (const key of required) if (!(key in found)) fail(`The key ${key} is missing.`);
    return found;
  }

  const spot = (value, key) => (Array.isArray(value) ? point : anyPlace)(value, key);
  const stop = (value, key) =>
    value instanceof Map ? record(value, { at: spot, altitude: whole, speed: whole }, ["at"]) : spot(value, key);

  // One point needs no list round it.
  function stops(value, key) {
    const isPoint =
      Array.isArray(value) &&
      value.length === 2 &&
      value.every((item) => typeof item === "string" && /^\d{4,6}(\.\d+)?$/.test(item));
    return listOf(stop, Data.bounds.via[1])(isPoint ? [value] : [value].flat().filter(isSomething), key);
  }

  function targetOf(flight, key) {
    const pair = Array.isArray(flight[key]) && flight[key].length === 2;
    if (isEscort(flight)) return word(flight[key], key);
    return (pair ? listOf(town) : place(...typeOf(flight).targets))(flight[key], key);
  }

  // A patrol with a station and no target is known by the place that it is at, or by the nearest town.
  // Any other flight with no target is read, as a draft may hold one, and Faults tells of it.
  function placeOfStation(flight) {
    if (!hasStation(flight) || !flight.station?.length) return undefined;
    const at = Legs.spotOf(flight.station[0]);
    return typeof at === "string" ? at : Find.nearestTown(at);
  }

  const OFF_MAP = ["reserve", "reserves", "offmap", "rear", "rearbase"];
  const origin = (value, key) => (among(word(value, key), OFF_MAP) ? "reserve" : airfield(value, key));

  const stock = Object.fromEntries(Object.keys(POOLS).map((pool) => [pool, whole]));
  const readers = {
    flights(tree) {
      const flight = record(
        tree,
        {
          id: word,
          mission: oneOf(Object.keys(Data.missions)),
          plane,
          count: whole,
          from: origin,
          target: (value) => value,
          ai: flag,
          via: stops,
          back: stops,
          station: stops,
          rendezvous: stop,
          second_target: (value) => value,
          altitude: whole,
          loadout: word,
          fuel: whole,
          land: airfield,
          pilots: listOf(word),
          gunners: listOf(word),
          time_on_target: whole,
          until: whole,
          aim: oneOf(["planes", "installations"]),
          radio_silence: flag,
          skin: word,
          start: (value, key) => (oneOf(["runway", "air"])(value, key) === "air" ? "air" : undefined),
          regiment: (value, key) => among(word(value, key), Data.known.regiments) ?? String(value),
          markings: (value, key) => (flag(value, key) ? undefined : false),
        },
        ["mission", "plane", "count", "from"],
      );
      flight.target = flight.target ? targetOf(flight, "target") : placeOfStation(flight);
      if (flight.second_target) flight.second_target = targetOf(flight, "second_target");
      if (flight.loadout)
        flight.loadout = among(flight.loadout, Find.squadron(flight)?.loadouts ?? []) ?? flight.loadout;
      return flight;
    },
    moves(tree) {
      const fields = {
        from: endOfMove,
        to: endOfMove,
        ...stock,
        by: oneOf(Object.keys(WAYS)),
        if_blocked: waits,
        repair: whole,
      };
      return record(tree, fields, ["from", "to"]);
    },
    transfers(tree) {
      return record(tree, { plane, count: whole, from: origin, to: airfield }, ["plane", "count", "from", "to"]);
    },
    reserves: (tree) => record(tree, { to: town, ...stock }, ["to"]),
    demolitions: (value) => ({ to: place("bridge")(value, "It") }),
    raids: (value) => ({ to: town(value, "It") }),
    production: (tree) => record(tree, { factory: place("factory"), makes: product }, ["factory", "makes"]),
  };

  const numbered = (list) => (value) =>
    listOf((item) => item)(value, list)
      .filter(isSomething)
      .map((item, index) => {
        try {
          return readers[list](item);
        } catch (error) {
          throw error instanceof Unreadable
            ? new Unreadable(`Order ${index + 1} under ${list}: ${error.message}`)
            : error;
        }
      });

  return (text) => {
    const lists = Object.fromEntries(LISTS.map((list) => [list, numbered(list)]));
    const head = {
      format: oneOf(Data.formats),
      side: oneOf(["red", "blue"]),
      frame: whole,
      intent: (value) => (isText(value) ? String(value) : fail("intent needs text.")),
      team: Find.hasTeams() ? oneOf(Object.keys(Choices.teams)) : word,
    };
    const { format, side, frame, ...given } = record(parseTyped(text), { ...head, ...lists }, ["side", "frame"]);
    if (side !== Data.side) fail(sentence("orders.other_briefing", { typed: side, side: Data.side }));
    if (frame !== Data.frame) fail(sentence("orders.wrong_frame", { typed: frame, open: Data.frame }));
    const orders = { ...noOrders(), ...given },
      ids = orders.flights.flatMap((flight) => flight.id ?? []);
    const twice = ids.find((id, index) => ids.map(fold).indexOf(fold(id)) < index);
    if (twice) fail(sentence("orders.same_id", { id: twice }));
    for (const flight of orders.flights)
      if (isEscort(flight) && flight.target) flight.target = among(flight.target, ids) ?? flight.target;
    return orders;
  };
})();
