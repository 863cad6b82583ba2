// A click on the map shows that town's part of the form, and only that. Or it gives a target its spot.
(() => {
  const spots = JSON.parse($("#spots").textContent),
    picker = $("#town");
  const away = (spot, point) => Math.hypot(spot.x - point.x, spot.y - point.y);

  function mark(point) {
    $("#sketch").replaceChildren(pinned(point, svg("circle", { class: "spot", r: 17 })));
    View.draw();
  }

  function show(id) {
    picker.value = id;
    for (const part of $$("[data-town]")) part.hidden = part.dataset.town !== id;
    mark(spots[id]);
  }

  function waitForSpot(pressed) {
    for (const button of $$("[data-places]")) {
      button.setAttribute("aria-pressed", String(button === pressed));
      button.textContent = button === pressed ? "Now click the map" : "Put it on the map";
    }
  }

  function placeTarget(button, point) {
    for (const [axis, metres] of Object.entries({ east: point.x, north: point.y })) {
      const field = $("#scenario").elements[`${button.dataset.places}.${axis}`];
      field.value = Math.max(0, Math.round(metres));
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    waitForSpot(null);
    mark(point);
  }

  for (const button of $$("[data-places]")) {
    button.hidden = false;
    button.addEventListener("click", () => waitForSpot(button.matches('[aria-pressed="true"]') ? null : button));
  }
  $("#map").addEventListener("pick", ({ detail }) => {
    const waiting = $('[data-places][aria-pressed="true"]');
    if (waiting) return placeTarget(waiting, detail);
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
