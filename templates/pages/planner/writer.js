// One order as its line of an orders file, and the planner's orders as the whole file.
const { orderLine, writeOrders } = (() => {
  const MAY_BE_ZERO = ["repair", "count", "time_on_target", "until", "altitude", "speed", "fuel", "markings"];

  // Odd marks are escaped, since the reader of typed files straightens smart quotes.
  const escaped = (mark) => `\\U${mark.codePointAt(0).toString(16).padStart(8, "0")}`;
  function value(item) {
    if (Array.isArray(item)) return `[${item.map(value).join(", ")}]`;
    if (typeof item === "object") return record(item, ["at", "altitude", "speed"]);
    if (
      typeof item !== "string" ||
      (/^[A-Za-z][\w.-]*$/.test(item) && !/^(null|true|false|yes|no|on|off)$/i.test(item))
    )
      return String(item);
    return `"${item.replace(/[^\p{L}\p{N} !#-[\]-~]/gu, escaped)}"`;
  }

  function record(item, keys) {
    const given = keys.filter((key) =>
      MAY_BE_ZERO.includes(key) ? item[key] != null : item[key] && item[key].length !== 0,
    );
    return `{${given.map((key) => `${key}: ${value(item[key])}`).join(", ")}}`;
  }

  const orderLine = (list, order) =>
    list === "demolitions" || list === "raids"
      ? value(order.to)
      : record(order.unnamed ? { ...order, id: null } : order, ORDER_KEYS);

  function writeOrders(orders) {
    const escorted = orders.flights.filter(isEscort).map((escort) => escort.target);
    const named = (order) => (order.unnamed && escorted.includes(order.id) ? { ...order, unnamed: false } : order);
    const section = (list) => [`${list}:`, ...orders[list].map((order) => `  - ${orderLine(list, named(order))}`)];
    const lines = [
      `side: ${Data.side}`,
      `frame: ${Data.frame}`,
      ...(orders.team ? [`team: ${value(orders.team)}`] : []),
      ...(orders.intent ? [`intent: ${value(orders.intent)}`] : []),
      ...LISTS.filter((list) => orders[list].length).flatMap(section),
    ];
    return `${lines.join("\n")}\n`;
  }

  return { orderLine, writeOrders };
})();
