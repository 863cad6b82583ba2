// The fields of one order's form. A value that the commander or his file gave is never changed here, however wrong:
// it is shown, and Faults says what is wrong with it. Only the keys for which `isOpen` holds get suggestions.
class FieldList {
  constructor(order, isOpen) {
    this.order = order;
    this.isOpen = isOpen;
    this.fields = [];
    // Fields added once this is set are folded away.
    this.more = false;
  }

  add(field) {
    this.fields.push({ ...field, more: this.more });
  }

  suggest(key, value) {
    if (this.isOpen(key)) this.order[key] = value;
  }

  // `options` are pairs of a value and its words. A value of undefined leaves the key out of the order.
  choice(key, label, options, wordsFor = (value) => `${Words.value(value)} (not on offer)`) {
    const offered = () => options.some(([value]) => value === this.order[key]);
    if (!offered()) this.suggest(key, options[0]?.[0]);
    const value = this.order[key];
    const given = [value, value === undefined ? "Choose" : wordsFor(value)];
    this.add({ key, label, options: offered() ? options : [given, ...options] });
  }

  amount(key, label, { least, most, usual }) {
    this.suggest(key, Math.max(least, Math.min(usual, most)));
    this.add({ key, label: `${label} (up to ${most})`, least, most });
  }

  // A number that may be left out. `hint` says what holds then.
  figure(key, label, hint, [least, most]) {
    this.add({ key, label, hint, least, most });
  }

  names(key, label) {
    const hasComma = this.order[key]?.some((name) => name.includes(","));
    this.add({
      key,
      label: `${label}, with ${hasComma ? "semicolons" : "commas"} between`,
      separator: hasComma ? ";" : ",",
    });
  }
}

// Options for a choice.
const Options = (() => {
  const collator = new Intl.Collator("en", { numeric: true });

  function named(id) {
    return [id, id === "reserve" ? Words.place(id) : `${Words.place(id)} (${Data.places[id].grid})`];
  }

  function byName(ids) {
    const rank = (id) => ["lane", "bridge"].indexOf(kindOf(id));
    return unique(ids)
      .map(named)
      .sort((one, other) => rank(one[0]) - rank(other[0]) || collator.compare(one[1], other[1]));
  }

  const toChoose = (ids) => [[undefined, "Choose, or click the map"], ...byName(ids)];
  const plane = (name, left) => [name, `${name}: ${left} left, ${Data.known.planes[name].roles.join(", ")}`];

  return { named, byName, toChoose, plane };
})();

// The control for a field. `events` has `chosen` and `typed`, which take the key and the new value.
function control(field, order, events) {
  const { key, label, options, separator, text, hint, least, most } = field;
  const labelled = (element) => html("label", {}, label, element);
  const input = (attributes, read) =>
    labelled(
      html("input", {
        name: key,
        placeholder: hint,
        ...attributes,
        input: ({ target }) => events.typed(key, read(target)),
      }),
    );

  if (options) {
    const option = ([value, words]) =>
      html("option", { value: String(value ?? ""), selected: value === order[key] }, words);
    const change = ({ target }) => events.chosen(key, options[target.selectedIndex][0]);
    return labelled(html("select", { name: key, change }, options.map(option)));
  }
  if (separator) {
    const names = ({ value }) =>
      value
        .split(separator)
        .map((name) => name.trim())
        .filter(Boolean);
    return input({ value: order[key]?.join(`${separator} `) }, names);
  }
  if (text) return input({ value: order[key] }, ({ value }) => value.trim() || undefined);
  return input({ type: "number", min: least, max: most, value: order[key] }, (box) =>
    typedNumber(box, hint ? undefined : 0),
  );
}

// What is no number at all gives NaN, which is a fault.
function typedNumber(box, whenEmpty) {
  return box.value === "" && !box.validity.badInput ? whenEmpty : box.valueAsNumber;
}
