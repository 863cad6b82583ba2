// Runs the checks, and fills in the sentences, that Python wrote into the page: squadwar/briefing/formulas.py.

// As squadwar/words/__init__.py does it. A date comes spelt out.
function sentence(code, facts = {}) {
  function worded(fact, form = "") {
    if (form.includes("/")) return form.split("/").at(fact === 1 ? 0 : -1);
    if (!Array.isArray(fact)) return fact;
    if (!fact.length) return sentence("common.none");
    if (!form) return fact.join(", ");
    return new Intl.ListFormat(Data.language, { type: form === "or" ? "disjunction" : "conjunction" }).format(fact);
  }
  return Data.sentences[code].replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, form) => worded(facts[name], form));
}

// The value of a formula's tree. `names` gives what its names stand for.
const evaluate = (() => {
  const len = (value) => value?.length ?? Object.keys(value ?? {}).length;
  const isTrue = (value) => (typeof value === "object" ? len(value) > 0 : Boolean(value));
  const item = (owner, key) => (owner != null && Object.hasOwn(owner, key) ? owner[key] : undefined);
  const label = (id) => Data.places[id]?.label ?? id;
  // Nothing is less or more than what is not there.
  const ofFigures = (reckon) => (one, other) => (one == null || other == null ? undefined : reckon(one, other));

  const FUNCTIONS = {
    "[]": item,
    "==": (one, other) => one === other,
    "<": ofFigures((one, other) => one < other),
    "<=": ofFigures((one, other) => one <= other),
    ">": ofFigures((one, other) => one > other),
    ">=": ofFigures((one, other) => one >= other),
    "+": ofFigures((one, other) => one + other),
    "-": ofFigures((one, other) => one - other),
    "*": ofFigures((one, other) => one * other),
    "//": ofFigures((one, other) => Math.floor(one / other)),
    in: (value, values) => (Array.isArray(values) ? values.includes(value) : item(values, value) !== undefined),
    not: (value) => !isTrue(value),
    list: (...values) => values,
    first: (values, count) => values.slice(0, count),
    whole: Number.isInteger,
    round: Math.round,
    matches: (text, pattern) => new RegExp(pattern).test(text),
    either: (names) => names.reduce((one, other) => sentence("names.either", { one, other })),
    labels: (ids) => ids.map(label),
    kind: kindOf,
    capital,
    label,
    len,
  };

  // These work out only as much as they need.
  const FORMS = {
    "'": (names, text) => text,
    and: (names, ...trees) => trees.reduce((value, tree) => (isTrue(value) ? evaluate(tree, names) : value), true),
    or: (names, ...trees) => trees.reduce((value, tree) => (isTrue(value) ? value : evaluate(tree, names)), false),
    if: (names, test, then, otherwise) => evaluate(isTrue(evaluate(test, names)) ? then : otherwise, names),
    for: (names, name, values, test, tree) =>
      evaluate(values, names)
        .map((value) => Object.assign(Object.create(names), { [name]: value }))
        .filter((inner) => isTrue(evaluate(test, inner)))
        .map((inner) => evaluate(tree, inner)),
    say: (names, code, facts) =>
      sentence(code, Object.fromEntries(Object.entries(facts).map(([name, tree]) => [name, evaluate(tree, names)]))),
  };

  function evaluate(tree, names) {
    if (typeof tree === "string") {
      const [name, ...keys] = tree.split(".");
      if (!(name in names)) throw new ReferenceError(`A formula has the unknown name ${name}.`);
      return keys.reduce(item, names[name]);
    }
    if (!Array.isArray(tree)) return tree;
    const [sign, ...rest] = tree;
    return FORMS[sign] ? FORMS[sign](names, ...rest) : FUNCTIONS[sign](...rest.map((one) => evaluate(one, names)));
  }

  return evaluate;
})();
