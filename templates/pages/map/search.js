// Finds a town, an airfield or a bridge by its name or number. Letter case, accents, hyphens and spaces do not count.
// Whenever the place that it shows is not exactly the one that was typed, it says so.
const Search = (() => {
  const MOST_OFFERED = 5;
  const LETTERS = { ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe" };
  const form = $("#search"),
    text = $("#search-text"),
    answer = $("#search-answer");

  // Every spelling of "Saint" becomes the long one, since "st" is part of many other names.
  const plain = (name) =>
    name
      .normalize("NFD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .replace(/\P{ASCII}/gu, (letter) => LETTERS[letter] ?? letter)
      .replace(/\b(sainte|sankt|ste?)\b/g, "saint")
      .replace(/[^\p{L}\p{N}]/gu, "");
  const places = $$("#search-places option").map(({ value, dataset }) => ({
    id: dataset.id,
    label: value,
    name: plain(value),
    number: dataset.id.match(/^bridge:x?(\d+)$/)?.[1],
  }));
  const pinOf = (place) => $$("#map [data-place]").find((pin) => pin.dataset.place === place);

  // `found` is the place to show, if there is one, and `others` are those that may have been meant.
  // Part of a number is another bridge, so it is only offered.
  function find(typed) {
    const name = plain(typed);
    const [, cross, number] = name.match(/^(?:br|bridge)?(x?)(\d+)$/) ?? [];
    const exact = places.find((place) =>
      number ? place.id === `bridge:${cross}${number}` : place.name === name || place.id === typed,
    );
    if (exact) return { found: exact, isExact: true, others: [] };
    if (number) {
      const found = places.find((place) => place.number === number);
      return { found, others: found ? [] : places.filter((place) => place.number?.includes(number)) };
    }
    const begins = (place) => Number(place.name.startsWith(name));
    const alike = places.filter((place) => name && place.name.includes(name));
    const [found, ...others] = alike.sort((one, other) => begins(other) - begins(one));
    return { found, others };
  }

  function show(place) {
    if (!pinOf(place)) return;
    const at = positionOf(pinOf(place));
    answer.replaceChildren();
    $("#found")?.remove();
    $("#sketch").before(svg("g", { id: "found" }, pinned(at, svg("circle", { class: "spot", r: 17 }))));
    View.lookAt(at);
    Keys.aimAt(at);
    $(".window").scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function setOpen(open) {
    form.classList.toggle("open", open);
    answer.textContent = text.value = "";
    (open ? text : $("#map")).focus({ preventScroll: true });
  }

  function choose(place) {
    setOpen(false);
    show(place.id);
  }

  function tell(words, others) {
    const offer = (place) => html("button", { type: "button", click: () => choose(place) }, place.label);
    const offers = others.slice(0, MOST_OFFERED).map(offer);
    answer.replaceChildren(words, offers.length ? " Did you mean:" : "", ...offers);
  }

  function go(event) {
    event.preventDefault();
    const typed = text.value.trim();
    if (!typed) return;
    const { found, isExact, others } = find(typed);
    if (!found) return tell(`No place on this map is called “${typed}”.`, others);
    choose(found);
    if (!isExact) tell(`Showing ${found.label} for “${typed}”.`, others);
  }

  form.addEventListener("submit", go);
  text.addEventListener("input", (event) => {
    answer.textContent = "";
    const chosenFromList = !event.inputType || event.inputType === "insertReplacementText";
    if (chosenFromList && places.some(({ label }) => label === text.value)) go(event);
  });
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setOpen(false);
  });
  $("#map").addEventListener("pointerdown", () => answer.replaceChildren());
  $("#zoom-all").addEventListener("click", () => answer.replaceChildren());
  $("#search-open").addEventListener("click", () => setOpen(!form.matches(".open")));
  return { show, open: () => setOpen(true) };
})();
