// What is said of orders: the war room's answer where there is one, and until then the page's own checks.
// An answer is kept under the text that it is about, so one that comes late can never stand for other orders.
const Review = (() => {
  const MOST_KEPT = 200;
  const answers = new Map();
  let room = null;
  // The text that is on show, and those that the room is being asked about or has failed to answer.
  let shown = null;
  let asking = null;
  let failed = null;

  const answerTo = (orders) => room && Faults.canBeWritten(orders) && answers.get(writeOrders(orders));

  // One request at a time. Of what was typed meanwhile, only the latest is asked about.
  async function ask() {
    if (asking || !shown || shown === failed || answers.has(shown)) return;
    const text = (asking = shown);
    const answer = await room.check(text).catch(() => null);
    asking = null;
    failed = answer?.problems ? null : text;
    if (!failed) answers.set(text, answer);
    if (answers.size > MOST_KEPT) answers.delete(answers.keys().next().value);
    if (text === shown) room.answered();
    ask();
  }

  // Names the orders that are on show. It returns where their check stands: own, asking, answered or failed.
  function follow(orders) {
    shown = room && Faults.canBeWritten(orders) ? writeOrders(orders) : null;
    if (shown !== failed) failed = null;
    ask();
    if (!shown) return "own";
    if (answers.has(shown)) return "answered";
    return shown === failed ? "failed" : "asking";
  }

  function own(orders, plans) {
    return {
      plans,
      fault: (list, order) => Faults.ofOrder(orders, list, order),
      warnings: (list, order) => Faults.warnings(orders, list, order, plans.get(order)),
      whole: () => Faults.ofWhole(orders),
    };
  }

  // While a flight has a problem the room plans none, and the page's own routes stay on the map.
  function theRooms(orders, answer, mine) {
    const isOfWhole = ({ path, shared }) => shared || path.length < 2;
    const texts = (notes) => notes.map(({ text }) => text);
    const about = (notes, list, order) =>
      texts(notes.filter((one) => !isOfWhole(one) && one.path[0] === list && orders[list][one.path[1]] === order));
    const planned = answer.plans.length > 0;
    return {
      plans: planned ? new Map(orders.flights.map((flight, index) => [flight, answer.plans[index]])) : mine.plans,
      fault: (list, order) => about(answer.problems, list, order).join(" "),
      warnings: (list, order) =>
        planned && list === "flights" ? about(answer.warnings, list, order) : mine.warnings(list, order),
      whole: () => texts(answer.problems.filter(isOfWhole)),
    };
  }

  // `drafts` are the page's own plans, which know the points that can be dragged.
  function of(orders) {
    const mine = own(orders, Plans.of(orders));
    const answer = answerTo(orders);
    const review = answer ? theRooms(orders, answer, mine) : mine;
    const ofList = (list) => orders[list].map((order) => review.fault(list, order));
    return { ...review, drafts: mine.plans, all: () => [...LISTS.flatMap(ofList).filter(Boolean), ...review.whole()] };
  }

  // `check` takes an orders file and promises the room's answer.
  function connect(check, answered) {
    room = { check, answered };
    // While the commander was away, another team may have filed, or the GM ruled.
    addEventListener("focus", () => {
      answers.clear();
      failed = null;
      ask();
    });
  }

  return { of, follow, connect, unplanned: (orders) => own(orders, new Map()) };
})();
