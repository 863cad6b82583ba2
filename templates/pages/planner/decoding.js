// A file's bytes as text. It is UTF-8 or UTF-16, or names its code page in a line such as `# encoding: cp1250`.
const decodeFile = (() => {
  const ARCHIVES = ["PK\x03\x04", "{\\rtf", "\xd0\xcf\x11\xe0", "%PDF"];

  // `raw` has a character for each byte. UTF-16 with no mark has a NUL in every other one.
  function wideEncoding(raw) {
    if (raw.startsWith("\xff\xfe") || /^(?:[^\0]\0){4}/.test(raw)) return "utf-16le";
    return raw.startsWith("\xfe\xff") || /^(?:\0[^\0]){4}/.test(raw) ? "utf-16be" : null;
  }

  function decoded(bytes, encoding, options) {
    try {
      return new TextDecoder(encoding, options).decode(bytes).replaceAll("\0", "");
    } catch {
      return null;
    }
  }

  function inCodePage(bytes, raw) {
    const named = raw.match(/^# *(?:en)?coding *[:=] *([-\w]{1,30})/im)?.[1];
    if (!named)
      throw new Unreadable(
        "It is not in UTF-8, and does not name its code page. Save it as UTF-8, or add a first line such as " +
          "'# encoding: cp1250' (Central European), cp1251 (Cyrillic) or cp1252 (Western).",
      );
    const text = decoded(bytes, named) ?? decoded(bytes, named.replace(/[-_]/g, ""));
    if (text === null) throw new Unreadable(`This page cannot read the encoding ${named}. Save the file as UTF-8.`);
    return text;
  }

  return (bytes) => {
    if (bytes.length > Data.bounds.bytes) throw new Unreadable("It is too large for an orders file.");
    const raw = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    if (ARCHIVES.some((mark) => raw.startsWith(mark)))
      throw new Unreadable("It is a word processor's file or an archive, not plain text. Save it as plain text.");
    const wide = wideEncoding(raw);
    const text = wide ? decoded(bytes, wide) : decoded(bytes, "utf-8", { fatal: true });
    return text ?? inCodePage(bytes, raw);
  };
})();
