"""A side's own forces: on the map, in reserve and on their way."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.briefing.document import Item, Items, Line, Section, Table, part
from squadwar.briefing.holdings import own_holdings
from squadwar.briefing.phrases import counted, day, listed, sentence
from squadwar.model.forces import Force
from squadwar.model.view import SideView


def _flak(force: Force) -> str:
    silent = f" ({min(force.silent, force.heavy_flak)} silent)" if force.silent else ""
    kinds = {"": force.flak, " rail": force.rail_flak, f" heavy{silent}": force.heavy_flak}
    return " + ".join(f"{guns}{kind}" for kind, guns in kinds.items() if guns) or "–"


def _airfields(view: SideView, squares: dict[str, str]) -> Table:
    lines = []
    for id, field in view.airfields.items():
        ready = {} if field.closed_for else field.ready
        idle = {plane: n - ready.get(plane, 0) for plane, n in field.planes.items() if n > ready.get(plane, 0)}
        notes = [f"closed for {counted(field.closed_for, 'frames')}"] if field.closed_for else []
        if damage := view.condition(id).damage:
            notes.append(
                f"{damage} of {counted(view.map.place(id).installations(view.settings), 'installations')} wrecked"
            )
        notes += [listed(ready)] if ready else []
        notes += [f"not ready: {listed(idle)}"] if idle else []
        cells = [view.map.airfields[id].name, squares[id], "; ".join(notes) or "none", _flak(field)]
        lines.append(Line(cells, "alert" if field.closed_for else "", id))
    return Table(["Airfield", "Grid", "Ready planes", "Flak"], "lllr", lines)


def _endurance(force: Force) -> str:
    """How many more frames the supply that is here feeds all the tanks that are here (S1)."""
    if not force.tanks:
        return "–"
    if force.supplied < force.tanks:
        return f"{force.tanks - force.supplied} unsupplied"
    return counted(force.supply // force.tanks, "frames")


def _ground(view: SideView, squares: dict[str, str]) -> Table:
    label = view.map.label
    ashore = {id: town for id, town in view.towns.items() if town.tanks or town.supply or town.guns}
    forces: list[tuple[str, str, Force]] = [(id, label(id), town) for id, town in ashore.items()]
    forces += [(f.bridge, f"{sentence(label(f.bridge))}, {label(f.behind)} bank", f) for f in view.waiting]
    lines = []
    for place, name, force in sorted(forces, key=lambda one: (-one[2].tanks, -one[2].supply, one[0])):
        cells = [name, squares[place], force.tanks or "–", force.supply or "–", _endurance(force), _flak(force)]
        lines.append(Line(cells, "alert" if min(force.supply, force.supplied) < force.tanks else "", place))
    return Table(["Place", "Grid", "Tanks", "Supply", "Lasts", "Flak"], "llrrrr", lines)


def _coming(view: SideView) -> Iterator[Item]:
    own, label = view.own, view.map.label
    yield Item(f"In reserve: {listed(own.reserves.pools())}.")
    if entries := [label(town) for town in own.entry if town in view.towns]:
        yield Item(f"Reserves enter at {', '.join(entries)}.")
    for arrival in view.arriving:
        due = counted(arrival.delay + 1, "frames")
        yield Item(f"Due at {label(arrival.to)} in {due}: {listed(dict(arrival.amounts()))}.")
    for batch in own.reinforcements:
        yield Item(f"From {day(batch.date)}: {listed(batch.pools())}.")


def troops(view: SideView, squares: dict[str, str]) -> Section:
    return Section(
        "Own troops",
        [
            *part("Air", _airfields(view, squares), "You hold no airfield."),
            *part("Ground", _ground(view, squares), "You have no ground forces on the map."),
            *own_holdings(view, squares),
            *part("Reserves and reinforcements", Items(list(_coming(view)))),
        ],
    )
