// A click on the map shows that town's part of the form, and only that.
(() => {
  const spots = JSON.parse($("#spots").textContent),
    picker = $("#town");
  const away = (spot, point) => Math.hypot(spot.x - point.x, spot.y - point.y);

  function show(id) {
    picker.value = id;
    for (const part of $$("[data-town]")) part.hidden = part.dataset.town !== id;
    $("#sketch").replaceChildren(pinned(spots[id], svg("circle", { class: "spot", r: 17 })));
    View.draw();
  }

  $("#map").addEventListener("pick", ({ detail }) => {
    const nearest = Object.values(spots).reduce((a, b) => (away(a, detail) <= away(b, detail) ? a : b));
    show((spots[detail.named] ?? nearest).town);
    picker.closest("label").scrollIntoView({ block: "nearest" });
  });
  picker.addEventListener("change", () => show(picker.value));
  picker.closest(".row").hidden = false;
  show(picker.value);
})();

// Leaving the page by any other way than its buttons would lose what was typed, so the browser asks first.
(() => {
  let isUnsaved = Boolean($("[data-unsaved]"));
  $("#scenario").addEventListener("input", ({ target }) => (isUnsaved ||= !["town", "wars"].includes(target.name)));
  $("#scenario").addEventListener("submit", () => (isUnsaved = false));
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
})();
