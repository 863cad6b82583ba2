// Shows how the planner's orders differ from those on file. A `difference` is what OnFile.compare gives.
const Unsent = (() => {
  function valueOnFile(filed, key) {
    const name = Words.key(key).replace(/^the /, "");
    if (!isGiven(filed[key])) return `no ${name}`;
    if (POINT_KEYS.includes(key)) return `other points for ${name}`;
    return `${name} ${{ true: "yes", false: "no" }[filed[key]] ?? Words.value(filed[key])}`;
  }

  // For an order's row.
  function mark({ added, changed }, order) {
    const { filed, keys } = changed.get(order) ?? {};
    const words = filed
      ? sentence("orders.changed_not_sent", { values: keys.map((key) => valueOnFile(filed, key)).join("; ") })
      : added.includes(order) && sentence("orders.not_sent");
    return words && html("small", { class: "unsent" }, words);
  }

  function described({ orders, list, order }) {
    const [heading, detail] = Words.order(orders, list, order);
    const whose = orders.team ? `${orders.team}: ` : "";
    return html("div", {}, html("b", {}, heading), html("small", {}, whose + detail));
  }

  function whatIsReplaced({ others }) {
    if (others.some((file) => !file.orders)) return sentence("orders.replaces_unreadable");
    const teams = others.flatMap((file) => file.team ?? []);
    if (teams.length) return sentence("orders.replaces_teams", { teams });
    return others.length ? sentence("orders.replaces_whole_side") : "";
  }

  function summary(difference) {
    if (!difference.isFiled) return sentence("orders.none_on_file");
    // Against orders that were never this team's, a count of changes would mean nothing.
    if (difference.others.length) return whatIsReplaced(difference);
    if (difference.count) return sentence("orders.changes_not_sent", { count: difference.count });
    return sentence("orders.as_on_file");
  }

  // `putBack` is given one of the dropped entries.
  function draw(orders, difference, putBack) {
    if (!OnFile.isKnown()) return;
    const { dropped, count, isFiled, others } = difference;
    $("#unsent").textContent = summary(difference);
    $("#unsent").className = isFiled && !count && !others.length ? "quiet" : "unsent";
    $("#open-filed").hidden = OnFile.hasAllOf(orders) || !Ledger.count(OnFile.ordersOf(orders.team));
    const button = (entry) => html("button", { click: (event) => event.detail < 2 && putBack(entry) }, "Put back");
    $("#dropped").hidden = !dropped.length;
    $("#dropped ol").replaceChildren(...dropped.map((entry) => html("li", {}, described(entry), button(entry))));
  }

  // What the commander must agree to before a Send. It is empty if nothing would be lost.
  function losses(difference) {
    const { dropped } = difference;
    const replaced = whatIsReplaced(difference);
    const rows = dropped.map((entry) => html("li", {}, described(entry)));
    return [
      replaced && html("p", {}, replaced),
      dropped.length && html("p", {}, sentence("orders.send_drops", { count: dropped.length })),
      dropped.length && html("ol", { class: "orders" }, rows),
    ].filter(Boolean);
  }

  return { mark, draw, losses };
})();
