// The form of each kind of order, filled from the choices that the other orders leave open. A form has
//   origins: where an order of its kind can still start;    goals: the places that a click may send it to;
//   fill: adds its fields to a FieldList;                   unfit: the keys that mean nothing beside the order's others;
//   pick: what a click on a place does, as {values} or {refusal}.
const Forms = (() => {
  const { named, byName, toChoose } = Options;
  const canLoad = (sums) => (offer) => Object.values(offer.loads).some((draws) => Ledger.room(sums, draws));

  // A load that is not on offer has a field as long as the order holds some of it.
  function loadFields(list, offer, sums) {
    const mostOf = (pool) => (offer?.loads[pool] ? Ledger.room(sums, offer.loads[pool]) : 0);
    const usual = (pool) => {
      if (offer?.course) return Convoys.usual(list.order, offer, pool, mostOf);
      return pool === ARMOUR && offer?.assault ? mostOf(pool) : 0;
    };
    const pools = Object.keys(POOLS);
    for (const pool of offer?.course ? unique([...pools.filter(isShip), ...pools]) : pools) {
      const draws = offer?.loads[pool];
      if (!draws) list.suggest(pool, undefined);
      if (!draws && !list.order[pool]) continue;
      list.amount(pool, capital(POOLS[pool].plural), { least: 0, most: mostOf(pool), usual: usual(pool) });
    }
  }

  // For a form whose `to` is any of its goals.
  const pickGoal = (list, fault) =>
    function (order, to, { others, sums }) {
      if (Forms[list].goals(order, others, sums).includes(to)) return { values: { to } };
      return {
        refusal: fault({ ...order, to }, others) || sentence("orders.place_not_on_offer", { place: Words.place(to) }),
      };
    };

  // A convoy needs a ship, and a landing its craft and a tank.
  function canGo(sums, offer) {
    const isLeft = (pool) => offer.loads[pool] && Ledger.room(sums, offer.loads[pool]);
    if (!offer.course) return canLoad(sums)(offer);
    return offer.hostile ? [ARMOUR, "landing_craft"].every(isLeft) : Object.keys(POOLS).filter(isShip).some(isLeft);
  }

  const openMoves = (sums, from) => Choices.moves.filter((one) => (!from || one.from === from) && canGo(sums, one));
  const meetsBridge = (move) => !Find.move(move) || Find.move(move).bridges.length > 0 || kindOf(move.to) === "bridge";

  // A file's own spelling of the way, or its lack of one, stands for that way.
  function wayField(list, sums) {
    const move = list.order;
    const offers = openMoves(sums, move.from).filter((one) => one.to === move.to);
    list.suggest("by", offers[0]?.by);
    const spelling = (way) => (way === Find.move(move)?.by ? move.by : way);
    list.choice(
      "by",
      "By",
      unique(offers.map(({ by }) => by)).map((by) => [spelling(by), by]),
    );
  }

  // A move with no load yet is tried with one of whatever its origin has.
  function moveRefusal(move, others) {
    const pool =
      loadedPools(move)[0] ?? Object.keys(POOLS).find((one) => Data.places[move.from].stock?.[one]) ?? ARMOUR;
    const lanes = Data.known.sea?.lanes[move.from] ?? [];
    const roads = Flying.roads[move.from] ?? [];
    const overseas = lanes.includes(move.to) ? !roads.includes(move.to) : lanes.length && !roads.length;
    const bySea = { by: "sea", landing_craft: 1, [ARMOUR]: Number(Data.places[move.to].side !== Data.side) };
    const trial = loadedPools(move).length ? move : { ...move, ...(overseas ? bySea : { [pool]: 1 }) };
    return Faults.ofOrder(others, "moves", trial) || Faults.ofLimits({ ...others, moves: [...others.moves, trial] })[0];
  }

  const moves = {
    title: "Move",
    origins: (others, sums) => openMoves(sums).map((one) => one.from),
    goals: (move, others, sums) => openMoves(sums, move.from).map((one) => one.to),
    fill(list, others, sums) {
      const move = list.order;
      list.choice("from", "From", byName(moves.origins(others, sums)));
      list.choice("to", "To", toChoose(moves.goals(move, others, sums)));
      if (move.to) wayField(list, sums);
      loadFields(list, Find.move(move), sums);
      if (!(move.to && meetsBridge(move)) && !isGiven(move.if_blocked) && !isGiven(move.repair)) return;
      list.choice("if_blocked", "At a fallen bridge", [
        [undefined, "Return"],
        ["wait", "Wait there"],
      ]);
      const usual = kindOf(move.to ?? "") === "bridge" ? "all" : "none";
      list.figure("repair", "Supply to spend on repair", usual, Data.bounds.figure);
    },
    unfit: (move) => (meetsBridge(move) ? [] : ["if_blocked", "repair"]),
    // A click on a port means its town, by sea.
    pick(move, place, context) {
      const { values, refusal } = pickGoal("moves", moveRefusal)(move, townForPort(place), context);
      const sails = kindOf(place) === "port" && Find.move({ from: move.from, to: townForPort(place), by: "sea" });
      return { values: values && sails ? { ...values, by: "sea" } : values, refusal };
    },
  };

  const openTransfers = (others, sums) =>
    Choices.transfers.filter((one) => Find.teamMayUse(others.team, one.from) && Ledger.room(sums, one.draws));
  const transfers = {
    title: "Transfer",
    origins: (others, sums) => openTransfers(others, sums).map((one) => one.from),
    goals: Find.bases,
    fill(list, others, sums) {
      const transfer = list.order;
      list.choice("from", "From", unique(transfers.origins(others, sums)).reverse().map(named));
      const here = openTransfers(others, sums).filter((one) => one.from === transfer.from);
      list.choice(
        "plane",
        "Plane",
        here.map((one) => Options.plane(one.plane, Ledger.room(sums, one.draws))),
      );
      list.choice("to", "To", byName(Find.bases(transfer)));
      const offer = Find.transfer(transfer);
      const most = offer ? Ledger.room(sums, offer.draws) : 0;
      list.amount("count", "Planes", { least: 1, most, usual: most });
    },
    unfit: () => [],
    pick: pickGoal("transfers", (transfer, others) => Faults.ofOrder(others, "transfers", transfer)),
  };

  const entries = (others, sums) => Choices.entries.filter(canLoad(sums)).map((one) => one.to);
  const reserves = {
    title: "Reserves",
    origins: entries,
    goals: (entering, others, sums) => entries(others, sums),
    fill(list, others, sums) {
      const marked = ([id, words]) => [id, Data.places[id].flank ? `${words}: flank` : words];
      list.choice("to", "Enter at", byName(entries(others, sums)).map(marked));
      loadFields(list, Find.entry(list.order), sums);
    },
    unfit: () => [],
    pick: pickGoal("reserves", (entering, others) => Faults.ofOrder(others, "reserves", entering)),
  };

  function atPlace(title, kind, label, most) {
    const open = (others) =>
      others[kind].length < most ? Choices[kind].filter((id) => !others[kind].some(({ to }) => to === id)) : [];
    return {
      title,
      origins: open,
      goals: (order, others) => open(others),
      fill: (list, others) => list.choice("to", label, toChoose(open(others))),
      unfit: () => [],
      pick: pickGoal(kind, (order, others) => Faults.ofOrder(others, kind, order)),
    };
  }

  const idleFactories = (others) =>
    Object.keys(Choices.factories).filter((id) => !others.production.some(({ factory }) => factory === id));
  const production = {
    title: "Production",
    origins: idleFactories,
    goals: (order, others) => idleFactories(others),
    fill(list, others) {
      const making = ([id, words]) => [id, `${words}: makes ${Choices.factories[id].makes}`];
      list.choice("factory", "Factory", byName(idleFactories(others)).map(making));
      const { factory } = list.order;
      const option = (name) => [name, [capital(name), Words.output(factory, name)].filter(Boolean).join(": ")];
      list.suggest("makes", Choices.factories[factory]?.makes);
      list.choice("makes", "Is to make", Object.keys(Choices.products).map(option));
    },
    unfit: () => [],
    // A town stands for its factory.
    pick(order, place, { others }) {
      const factory = idleFactories(others).find((id) => id === place || Data.places[id].town === place);
      if (factory) return { values: { factory } };
      if (kindOf(place) !== "factory")
        return { refusal: sentence("orders.place_not_on_offer", { place: Words.place(place) }) };
      return {
        refusal: Faults.ofOrder(others, "production", { factory: place, makes: Object.keys(Choices.products)[0] }),
      };
    },
  };

  return {
    flights: FlightForm,
    moves,
    transfers,
    reserves,
    demolitions: atPlace("Demolition", "demolitions", "Bridge", Infinity),
    raids: atPlace("Partisan raid", "raids", "Town", Choices.most_raids),
    production,
  };
})();
