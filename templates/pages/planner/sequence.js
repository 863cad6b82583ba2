// The fixed order of a side's flights, which decides who waits for the runway: squadwar/rules/orders/sequence.py.
const Sequence = (() => {
  // prettier-ignore
  const KEYS = ["mission", "plane", "count", "from", "target", "ai", "via", "altitude", "loadout", "fuel", "land", "pilots",
    "back", "time_on_target", "second_target", "rendezvous", "aim", "station", "until", "radio_silence", "skin", "gunners",
    "start", "regiment", "markings"];

  const isWritten = (key, value) =>
    value != null && value !== (key === "markings") && value.length !== 0 && !(key === "fuel" && value === 100);

  // JSON as the program writes a record: defaults are left out, and a number in a list is a coordinate, with decimals.
  function text(value, keys, inList = false) {
    if (Array.isArray(value)) return `[${value.map((item) => text(item, keys, true)).join(",")}]`;
    if (typeof value !== "object") return inList && Number.isInteger(value) ? value.toFixed(1) : JSON.stringify(value);
    const given = keys.filter((key) => isWritten(key, value[key]));
    return `{${given.map((key) => `"${key}":${text(value[key], ["at", "altitude", "speed"])}`).join(",")}}`;
  }

  function sortedBy(flights, key) {
    return [...flights].sort((one, other) => (key(one) < key(other) ? -1 : Number(key(one) > key(other))));
  }

  function of(orders, flights) {
    const escorts = flights.filter(isEscort);
    const withTarget = (escort, target) => text({ ...escort, target }, KEYS);
    const escortsOf = (lead) => escorts.filter((escort) => Find.lead(orders, escort) === lead);
    const withItsEscorts = (lead) =>
      [
        text(lead, KEYS),
        ...escortsOf(lead)
          .map((one) => withTarget(one, "escort"))
          .sort(),
      ].join("\n");
    const leads = sortedBy(
      flights.filter((flight) => !escorts.includes(flight)),
      withItsEscorts,
    );
    return [
      ...leads,
      ...sortedBy(escorts, (one) => withTarget(one, String(leads.indexOf(Find.lead(orders, one)) + 1))),
    ];
  }

  return { of };
})();
