// The form for one order. It changes only what the commander changes, and says so when a change makes another key void.
// `form` is {list, original, draft, settled, earlier}: the order as it was, if it is not new; the order as it is in the
// form; the keys that get no suggestion; and the {draft, settled} before each of the commander's changes, for Undo.
// `events` has `changing`, `changed`, `done`, `cancelled` and `say`.
class Editor {
  static begin(list, order, original) {
    const draft = structuredClone(order);
    if (Array.isArray(order.target)) [draft.target, draft.onward] = order.target;
    return {
      list,
      original,
      draft,
      settled: original ? [...ORDER_KEYS, "onward"] : Object.keys(order),
      earlier: [],
    };
  }

  constructor(form, orders, events) {
    this.list = form.list;
    this.original = form.original;
    this.draft = structuredClone(form.draft);
    this.settled = new Set(form.settled);
    this.earlier = form.earlier;
    this.lastBox = null;
    this.orders = orders;
    this.others = without(orders, form.list, form.original);
    this.sums = Ledger.used(this.others);
    this.form = Forms[form.list];
    this.events = events;
    this.showsMore = form.showsMore ?? false;
    this.station = this.firstStation();
    // The list of points, such as `via`, that the next click on the map adds to.
    this.placing = null;
  }

  get touched() {
    return this.earlier.length > 0;
  }

  snapshot() {
    const { list, original, earlier, showsMore } = this;
    return { list, original, earlier, showsMore, draft: structuredClone(this.draft), settled: [...this.settled] };
  }

  // Comes before each change. What is typed into one `box` without a break is one change.
  willChange(box = null) {
    const { draft, settled } = this.snapshot();
    if (!box || box !== this.lastBox) this.earlier = [...this.earlier, { draft, settled }];
    this.lastBox = box;
    this.events.changing();
  }

  // The form as it was before its last change.
  undone() {
    return { ...this.snapshot(), ...this.earlier.at(-1), earlier: this.earlier.slice(0, -1) };
  }

  // The order as it would be filed, and all the orders with it.
  current() {
    const { onward, ...order } = this.draft;
    if (onward && order.target) order.target = [order.target, onward];
    return { order, all: { ...this.others, [this.list]: [...this.others[this.list], order] } };
  }

  goals() {
    return this.form.goals(this.draft, this.others, this.sums);
  }

  fields() {
    const list = new FieldList(this.draft, (key) => !this.settled.has(key));
    this.form.fill(list, this.others, this.sums);
    return list.fields;
  }

  assign(key, value) {
    // With no `by`, such a load decides the way, which must not change with its amount.
    if ((goesOnlyByTrain(key) || isShip(key)) && this.list === "moves") this.draft.by ??= Find.way(this.draft);
    this.draft[key] = value;
    this.settled.add(key);
  }

  // Sets keys on which others depend. Those that this makes void are taken out, and named.
  choose(values, words = "") {
    this.willChange();
    const { draft } = this;
    const unfit = () => this.form.unfit(draft, this.others).filter((key) => isGiven(draft[key]));
    const unfitBefore = unfit();
    const newTarget = ["target", "onward"].some((key) => key in values && values[key] !== draft[key]);
    for (const [key, value] of Object.entries(values)) this.assign(key, value);
    this.fields();
    const voided = unfit().filter((key) => !unfitBefore.includes(key));
    if (newTarget && isGiven(draft.station)) voided.push("station");
    if (voided.includes("target") && draft.onward) voided.push("onward");
    const told = unique(voided).filter((key) => this.settled.has(key));
    for (const key of voided) {
      delete draft[key];
      this.settled.delete(key);
    }
    const takenOut = told.length ? `Taken out, as no longer fitting: ${told.map(Words.key).join(", ")}.` : "";
    this.events.say(`${words} ${takenOut}`.trim(), true);
    this.draw();
  }

  pick(point) {
    if (this.placing) return this.addPoint(point);
    const place = Sketch.meant(point, this.goals());
    if (!place) return;
    const context = { others: this.others, sums: this.sums, isOpen: (key) => !this.settled.has(key) };
    const { values, words, refusal } = this.form.pick(this.draft, place, context);
    if (refusal) this.events.say(refusal, true);
    else this.choose(values, words);
  }

  // A dot lies over whatever the route crosses, and a tap on it does not mean that place.
  tapOnDot(point) {
    if (this.placing) this.addPoint(point);
    else this.events.say(sentence("orders.drag_the_dot"));
  }

  addPoint(point) {
    const place = Sketch.meant(point);
    const stop = place && kindOf(place) !== "bridge" ? place : Handles.rounded(point);
    this.willChange();
    this.assign(this.placing, [...(this.draft[this.placing] ?? []), stop]);
    this.placing = null;
    this.pointsChanged();
  }

  firstStation() {
    const [stop] = this.draft.station ?? [];
    return stop && String(Legs.spotOf(stop));
  }

  // A patrol is known by the town nearest to its station.
  pointsChanged() {
    const { draft } = this;
    const station = this.firstStation();
    if (station && station !== this.station && hasStation(draft)) {
      this.assign("target", Find.nearestTown(Legs.position(draft.station[0])));
      delete draft.onward;
    }
    for (const key of POINT_KEYS) this.settled.add(key);
    this.station = station;
    this.showsMore = true;
    this.draw();
  }

  // Escape ends the placing of a point, and otherwise the form.
  escape() {
    if (!this.placing) return this.events.cancelled();
    this.placing = null;
    this.draw();
  }

  draw() {
    const fields = this.fields();
    const events = {
      chosen: (key, value) => {
        this.choose({ [key]: value });
        $(`#editor [name=${key}]`)?.focus({ preventScroll: true });
      },
      typed: (key, value) => {
        this.willChange(key);
        this.assign(key, value);
        this.drawOutlook();
      },
    };
    const group = (more) =>
      html(
        "div",
        { class: "fields" },
        fields.filter((field) => field.more === more).map((field) => control(field, this.draft, events)),
      );
    const toggle = ({ target }) => {
      this.showsMore = target.open;
    };
    const summary = html("summary", {}, "Times, loadout, route and pilots");
    $("#editor").replaceChildren(
      html("h3", {}, this.form.title),
      group(false),
      this.list === "flights"
        ? html("details", { open: this.showsMore, toggle }, summary, group(true), ...pointList(this))
        : "",
      html("div", { id: "outlook", "aria-live": "polite" }),
      html(
        "div",
        { class: "buttons" },
        html("button", { id: "accept", class: "primary" }, "Give this order"),
        html("button", { id: "cancel", type: "button", click: this.events.cancelled }, "Cancel"),
      ),
    );
    $("#editor").onsubmit = (event) => {
      event.preventDefault();
      this.events.done(this.current().order);
    };
    this.drawOutlook();
  }

  // An order may stay as far over a limit as it was, so that an overdrawn file can be mended an order at a time.
  drawOutlook() {
    const { order, all } = this.current();
    const review = Review.of(all);
    const faults = [review.fault(this.list, order), ...Faults.ofLimits(all, this.orders)].filter(Boolean);
    $("#outlook").replaceChildren(
      ...Outlook.of(all, this.list, order, review),
      ...unique(faults).map((words) => html("p", { class: "note fault" }, words)),
    );
    $("#accept").disabled = faults.length > 0;
    this.events.changed(order, all, review.plans, this.placing ? [] : this.goals());
    Handles.draw(this.draft, review.drafts.get(order), {
      tapped: (point) => this.tapOnDot(point),
      grabbed: () => this.willChange(),
      moved: () => this.drawOutlook(),
      dropped: () => this.pointsChanged(),
    });
  }
}
