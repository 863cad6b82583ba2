// Reads the YAML that orders are written in: blocks, {…} and […], quotes, comments, anchors and text over several lines.
// A mapping is a Map, and every other value is a list, text or null.
class Unreadable extends Error {}

// An unquoted `Null`, which is nothing unless only a name will do.
class NullWord extends String {}

function parseYaml(text) {
  const DEEPEST = 30;
  const ESCAPES = { n: "\n", t: "\t", r: "\r", " ": " ", _: "\u00a0", '"': '"', "\\": "\\", "/": "/" };
  const anchors = new Map();
  let at = 0;

  const fail = (why) => {
    throw new Unreadable(`Line ${text.slice(0, at).split("\n").length}: ${why}`);
  };
  const column = () => (at ? at - text.lastIndexOf("\n", at - 1) - 1 : 0);
  function peek(pattern) {
    pattern.lastIndex = at;
    return pattern.exec(text);
  }
  function take(pattern) {
    const found = peek(pattern);
    if (found) at += found[0].length;
    return found;
  }
  const skip = () => {
    while (take(/\s+|#.*/y));
  };
  const oneLine = (words) => words.replace(/ *\n\s*/g, " ");
  const atDocumentMark = () => column() === 0 && peek(/(?:---|\.\.\.)(?=\s|$)/y);

  function unescaped(_, code) {
    if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16));
    return ESCAPES[code] ?? fail("This page cannot read that \\ escape.");
  }

  function quotedScalar() {
    const single = take(/'((?:[^']|'')*)'/y);
    if (single) return oneLine(single[1]).replaceAll("''", "'");
    const double = take(/"((?:[^"\\]|\\[^])*)"/y) ?? fail("A quote is not closed.");
    const escape = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/g;
    return oneLine(double[1].replace(/\\\n */g, "")).replace(escape, unescaped);
  }

  // Plain text goes on in the next line: anywhere within brackets, and otherwise if that line is deeper than `indent`.
  function plainScalar(inFlow, indent) {
    const piece = inFlow ? /(?:(?!:[\s,\]}]| #)[^\n,[\]{}])*/y : /(?:(?!:(?:\s|$)| #)[^\n])*/y;
    const nextLine = inFlow ? /\n\s*(?=[^\s#,[\]{}:]+(?: [^\n,[\]{}:]*)?[,\]}\n])/y : /\n\s*(?=[^\s#][^\n:]*(?:\n|$))/y;
    const goesOn = () => peek(nextLine)?.[0].split("\n").at(-1).length > indent;
    let words = take(piece)[0].trim();
    while (words && goesOn()) {
      take(nextLine);
      words += ` ${take(piece)[0].trim()}`;
    }
    if (["null", "Null", "NULL"].includes(words)) return new NullWord(words);
    return ["", "~"].includes(words) ? null : words;
  }

  function scalar(inFlow, indent = Infinity) {
    if (peek(/["']/y)) return quotedScalar();
    if (peek(/[|>%@`]/y)) fail("Text that starts with this sign needs quotes.");
    return plainScalar(inFlow, indent);
  }

  // The lines after | or >, as one line.
  function blockScalar(indent) {
    const lines = take(new RegExp(`(?:\\n+ {${indent + 1},}.*)*`, "y"))[0];
    return oneLine(lines).trim();
  }

  // A value that may be an alias, or have an anchor or a standard tag. An `&word` that nothing refers to begins a name.
  function anchored(read) {
    const alias = take(/\*([\w-]+)/y)?.[1];
    if (alias)
      return anchors.has(alias) ? anchors.get(alias) : fail(`*${alias} refers to nothing. Put a name in quotes.`);
    take(/!!\w+ +/y);
    const name = peek(/&([\w-]+)/y)?.[1];
    if (!name || !(text.includes(`*${name}`) || peek(/&[\w-]+ *(?:[[{"'#\n])/y))) return read();
    take(/&[\w-]+ */y);
    const value = read();
    anchors.set(name, value === null && !text.includes(`*${name}`) ? `&${name}` : value);
    return anchors.get(name);
  }

  function set(mapping, key, value) {
    if (key === null) fail("A key is missing.");
    if (mapping.has(String(key))) fail(`The key ${key} is given twice.`);
    mapping.set(String(key), value());
  }

  function merged(mapping) {
    const base = mapping.get("<<");
    if (!(base instanceof Map)) return mapping;
    mapping.delete("<<");
    return new Map([...base, ...mapping]);
  }

  function flow(depth) {
    if (depth > DEEPEST) fail("This is nested too deeply.");
    skip();
    return anchored(() => (peek(/[[{]/y) ? bracketed(depth) : scalar(true, -1)));
  }

  // Within [ ], `key: value` is a mapping of one key.
  function listItem(depth) {
    const item = flow(depth);
    return typeof item === "string" && take(/ *:/y) ? new Map([[item, flow(depth)]]) : item;
  }

  function bracketed(depth) {
    const opener = take(/[[{]/y)[0];
    const closer = opener === "[" ? /]/y : /}/y;
    const items = opener === "[" ? [] : new Map();
    for (skip(); !take(closer); skip()) {
      if (Array.isArray(items)) items.push(listItem(depth + 1));
      else
        set(items, scalar(true), () =>
          take(/ *:/y) ? flow(depth + 1) : fail("A colon and a blank must follow a key."),
        );
      skip();
      if (!take(/,/y) && !peek(closer)) fail(`A comma or the bracket that closes ${opener} is missing.`);
    }
    return opener === "[" ? items : merged(items);
  }

  const atDash = () => peek(/-(?=\s|$)/y);
  const atKey = () => peek(/(?:"[^"\n]*"|'[^'\n]*'|[^\s[{"'#][^\n:#]*) *:(?=\s|$)/y);

  // Whether another item of the block in column `here` follows.
  function goesOnAt(here, test) {
    skip();
    return at < text.length && column() === here && !atDocumentMark() && test();
  }

  function blockList(here, depth) {
    const items = [];
    while (goesOnAt(here, atDash)) {
      at += 1;
      items.push(block(here, depth + 1, false));
    }
    return items;
  }

  function blockMapping(here, depth) {
    const mapping = new Map();
    while (goesOnAt(here, () => !atDash() && atKey()))
      set(mapping, scalar(false), () => take(/ *:/y) && block(here, depth + 1, true));
    return merged(mapping);
  }

  function bareBlock(indent, depth, afterKey) {
    const sameLine = afterKey && !peek(/ *(?:#|\n|$)/y);
    skip();
    const here = column();
    const isOutside = here < indent || (here === indent && !(afterKey && atDash()));
    if (at >= text.length || isOutside || atDocumentMark()) return null;
    if (!sameLine && atDash()) return blockList(here, depth);
    if (!sameLine && atKey()) return blockMapping(here, depth);
    if (take(/[|>][-+]? *(?:#.*)?(?=\n)/y)) return blockScalar(indent);
    const value = peek(/[[{]/y) ? flow(depth) : scalar(false, indent);
    return peek(/ *(?:#|\n|$)/y) ? value : fail("This line goes on after its value.");
  }

  // The value that follows a dash or a key whose own column is `indent`.
  function block(indent, depth, afterKey) {
    if (depth > DEEPEST) fail("This is nested too deeply.");
    take(/ */y);
    return anchored(() => bareBlock(indent, depth, afterKey));
  }

  function skipDocumentMarks() {
    for (skip(); column() === 0 && take(/%YAML .*|(?:---|\.\.\.)(?=\s|$)/y); ) skip();
  }

  skipDocumentMarks();
  const tree = block(-1, 0, false);
  skipDocumentMarks();
  if (at < text.length) fail("This line does not fit the ones before it. Check its indent and its colon.");
  return tree;
}
