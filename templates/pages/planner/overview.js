// The parts of the planner's tab that show the orders.
const Overview = (() => {
  let drawn = null;

  function drawMeters(orders) {
    const meter = (words, used, size) =>
      html(
        "div",
        { class: "meter" },
        words,
        html("b", {}, `${used || 0} of ${size}`),
        html("span", { style: `--used:${(100 * used) / size || 0}%` }),
      );
    $("#meters").replaceChildren(
      meter("Planes flying", Ledger.used(orders)[Choices.plane_limit], Choices.limits[Choices.plane_limit].size),
      Choices.most_orders === null ? "" : meter("Command points", Ledger.count(orders), Choices.most_orders),
    );
  }

  function described(orders, list, order, review, mark = null) {
    const plan = review.plans.get(order);
    const [heading, detail] = Words.order(orders, list, order);
    const odds = list === "moves" && Outlook.odds(orders, list, order);
    const reason = Staff.reason(list, order);
    const fault = review.fault(list, order);
    return html(
      "div",
      {},
      html("b", {}, heading),
      html("small", {}, detail),
      mark,
      odds && html("small", {}, odds),
      plan && html("small", { class: "times" }, Words.times(orders, order, plan)),
      reason && html("small", { class: "reason" }, reason),
      review.warnings(list, order).map((words) => html("p", { class: "note warning" }, words)),
      fault && html("p", { class: "note fault" }, fault),
    );
  }

  // `actions` has `edit` and `remove`. The second click of a double one would hit the row that has moved up.
  function drawOrders(orders, review, difference, editing, actions) {
    const button = (words, action) => html("button", { click: (event) => event.detail < 2 && action() }, words);
    const row = (list, order) =>
      html(
        "li",
        { class: order === editing && "editing" },
        described(orders, list, order, review, Unsent.mark(difference, order)),
        button("Edit", () => actions.edit(list, order)),
        button("Remove", () => actions.remove(list, order)),
      );
    const rows = LISTS.flatMap((list) => orders[list].map((order) => row(list, order)));
    const items = rows.length ? rows : [html("li", { class: "quiet" }, "None yet.")];
    // The room's answer may come in the middle of a click, which new buttons would lose.
    const isAsDrawn = drawn === orders && $("#orders").innerHTML === items.map((item) => item.outerHTML).join("");
    if (!isAsDrawn) $("#orders").replaceChildren(...items);
    drawn = orders;
    $("#problems").replaceChildren(...review.whole().map((words) => html("li", { class: "alert" }, words)));
  }

  function drawStaff(team) {
    const plan = Staff.planFor(team);
    const rows = LISTS.flatMap((list) =>
      plan[list].map((order) => html("li", {}, described(plan, list, order, Review.unplanned(plan)))),
    );
    $("#staff ol").replaceChildren(...rows);
    $("#staff").hidden = !rows.length;
  }

  // Without `setTeam`, the planner is one team's own.
  function drawTeam(orders, setTeam) {
    // A team that only a file has named is shown too, so that it can be taken out.
    const teams = unique([null, ...Object.keys(Choices.teams), orders.team]);
    if (teams.length === 1) return $("#team").replaceChildren();
    const select = html(
      "select",
      { name: "team", change: () => setTeam(teams[select.selectedIndex]) },
      teams.map((team) => html("option", { selected: team === orders.team }, team ?? "The whole side")),
    );
    const patrol = Faults.lacksPatrol(orders) ? " One of them must fly a patrol." : "";
    const others = OnFile.isKnown() ? "the war room counts what they have sent" : "this page cannot see their orders";
    const shared = `The teams share the side's limits, and ${others}.${patrol}`;
    $("#team").replaceChildren(
      setTeam
        ? html("label", {}, "These are the orders of", select)
        : html("p", {}, "These are the orders of ", html("b", {}, orders.team), "."),
      orders.team && Find.hasTeams() ? html("p", { class: "quiet" }, shared) : "",
    );
  }

  function drawKinds(orders, begin) {
    const button = (list) =>
      html(
        "button",
        { id: `new-${list}`, disabled: !Starts.of(list, orders).length, click: () => begin(list) },
        `+ ${Forms[list].title}`,
      );
    $("#kinds").replaceChildren(...LISTS.filter((list) => Starts.of(list, noOrders()).length).map(button));
  }

  return { drawMeters, drawOrders, drawStaff, drawTeam, drawKinds };
})();
