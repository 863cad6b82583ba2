// The orders that the war room has on file, and how the planner's differ from them. An offline page knows of none.
const OnFile = (() => {
  // Two orders that agree in these are one order, changed.
  const SAME_TASK = ["mission", "plane", "from", "to", "target", "factory"];
  // One for the whole side, or one for each team: {team, orders}. A file that cannot be read has no orders.
  let files = null;

  function read({ team, text }) {
    try {
      return { team, orders: text === null ? null : readOrders(text) };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { team, orders: null };
    }
  }

  function load(given) {
    files = given.map(read);
  }

  // As `add_orders` has it: only two teams' orders can be on file together.
  const replacedBy = (team) => (files ?? []).filter((file) => !team || !file.team || file.team === team);
  const readable = (some) => some.flatMap((file) => file.orders ?? []);

  // What is on file for a team. The whole side's is all of its teams'.
  function ordersOf(team) {
    const parts = readable(replacedBy(team).filter((file) => !team || file.team));
    const intent = parts.flatMap((part) => part.intent || []).join("\n");
    return { team, intent, ...Object.fromEntries(LISTS.map((list) => [list, parts.flatMap((part) => part[list])])) };
  }

  const hasIntentOf = (orders) => orders.intent === ordersOf(orders.team).intent;
  const taskOf = (flight) => SAME_TASK.map((key) => flight[key] ?? "").join(" ");

  // Without what two spellings of one order may differ in. An escort is known by its flight's task, not by an id.
  function plain(orders, order) {
    const lead = isEscort(order) && Find.lead(orders, order);
    const target = lead ? taskOf(lead) : order.target;
    return { ...order, id: null, target, by: WAYS[order.by], fuel: order.fuel === 100 ? null : order.fuel };
  }

  const lineOf = (entry, keys) => orderLine("flights", Object.fromEntries(keys.map((key) => [key, entry.plain[key]])));
  const entriesOf = (orders) =>
    LISTS.flatMap((list) => orders[list].map((order) => ({ orders, list, order, plain: plain(orders, order) })));

  // Takes the entries that agree in these keys out of both sets, and returns them in pairs.
  function takePairs(mine, theirs, keys) {
    const pairs = [];
    for (const one of mine) {
      const line = lineOf(one, keys);
      const other = [...theirs].find((entry) => entry.list === one.list && lineOf(entry, keys) === line);
      if (!other) continue;
      pairs.push([one, other]);
      mine.delete(one);
      theirs.delete(other);
    }
    return pairs;
  }

  // What a Send of these orders would do. `added` are orders, and `changed` has for each order the one on file and the
  // keys that differ. `dropped` are {orders, list, order}. `others` are the files that it would replace, though they
  // are not the same team's or cannot be read.
  function compare(orders) {
    const replaced = replacedBy(orders.team);
    const mine = new Set(files ? entriesOf(orders) : []);
    const theirs = new Set(readable(replaced).flatMap(entriesOf));
    takePairs(mine, theirs, ORDER_KEYS);
    const changed = new Map(
      takePairs(mine, theirs, SAME_TASK).map(([one, other]) => {
        const keys = ORDER_KEYS.filter((key) => lineOf(one, [key]) !== lineOf(other, [key]));
        return [one.order, { filed: other.order, keys }];
      }),
    );
    return {
      isFiled: replaced.length > 0,
      added: [...mine].map((entry) => entry.order),
      changed,
      dropped: [...theirs],
      count: mine.size + changed.size + theirs.size + Number(Boolean(files) && !hasIntentOf(orders)),
      others: replaced.filter((file) => file.team !== orders.team || !file.orders),
    };
  }

  // Whether putting these orders aside would lose nothing.
  function hasAllOf(orders) {
    if (!files) return false;
    const mine = new Set(entriesOf(orders));
    const theirs = new Set(entriesOf(ordersOf(orders.team)));
    takePairs(mine, theirs, ORDER_KEYS);
    return mine.size + theirs.size === 0 && hasIntentOf(orders);
  }

  // The orders with a dropped one again. An escort brings its flight with it, unless that is there.
  function putBack(orders, { orders: filed, list, order }) {
    const lead = isEscort(order) && Find.lead(filed, order);
    const ownLead = lead && orders.flights.find((flight) => taskOf(flight) === taskOf(lead));
    if (lead && !ownLead)
      return putBack(putBack(orders, { orders: filed, list, order: lead }), { orders: filed, list, order });
    const isTaken = orders.flights.some((flight) => flight.id === order.id);
    const again = { ...order, ...(isTaken && { id: null }), ...(ownLead && { target: ownLead.id }) };
    return Ids.filled({ ...orders, [list]: [...orders[list], again] });
  }

  const teams = () => (files ?? []).map((file) => file.team);
  return { load, isKnown: () => files !== null, teams, ordersOf, compare, hasAllOf, putBack };
})();
