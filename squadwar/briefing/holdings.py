"""The tables of a briefing for ports, lanes, factories and the GM's targets. They are empty in a war with none."""

from __future__ import annotations

from squadwar.briefing.document import Line, Section, Table, Text, part
from squadwar.briefing.phrases import counted, day, listed, sentence
from squadwar.briefing.quarry import class_words, destroyed_since
from squadwar.model.pools import SHIPS
from squadwar.model.view import SideView
from squadwar.rules.sites.production import work_done, work_for


def _own(view: SideView, kind: str) -> list[str]:
    return [place for place in view.map.places(kind) if view.holder(place) == view.side]


def _wrecked(view: SideView, place: str, damage: int | None) -> str:
    return f"{damage} of {view.map.place(place).installations(view.settings)}" if damage else "–"


def _named(view: SideView, squares: dict[str, str], place: str) -> list[object]:
    return [sentence(view.map.label(place)), squares[place]]


def _town(view: SideView, place: str) -> str:
    """T2, T4: whoever takes it takes the place."""
    return view.map.label(view.map.town_of(place) or place)


def _ports(view: SideView, squares: dict[str, str]) -> Table:
    lines = []
    for place in _own(view, "port"):
        town, condition = view.map.ports[place].town, view.condition(place)
        name = view.map.label(town)
        name += f", closed for {counted(condition.closed_for, 'frames')}" if condition.closed_for else ""
        ships = [getattr(view.towns[town], pool) or "–" for pool in SHIPS]
        cells = [name, squares[place], *ships, _wrecked(view, place, condition.damage)]
        lines.append(Line(cells, "alert" if condition.closed_for else "", place))
    return Table(["Port", "Grid", "Transports", "Landing craft", "Escorts", "Wrecked"], "llrrrr", lines)


def _sea(view: SideView, squares: dict[str, str]) -> list[Section]:
    if not (ports := _ports(view, squares)).lines:
        return []
    settings = view.settings
    room = (
        f"Yours: {class_words(view, view.side)}. A transport has room for {settings.transport_room} supply, "
        f"and a landing craft for {settings.landing_craft_room}. "
        f"A tank or a gun takes the room of {settings.vehicle_room}."
    )
    return [Section("Sea", [ports, Text(room, "quiet")])]


def _factories(view: SideView, squares: dict[str, str]) -> Table:
    lines = []
    for place in _own(view, "factory"):
        condition = view.condition(place)
        cells = [*_named(view, squares, place), _town(view, place), condition.makes, _output(view, place)]
        lines.append(Line([*cells, _wrecked(view, place, condition.damage)], "alert" * bool(condition.damage), place))
    return Table(["Factory", "Grid", "Goes with", "Makes", "Output", "Wrecked"], "lllllr", lines)


def _output(view: SideView, factory: str) -> str:
    """In a frame, with its damage and without."""
    condition = view.condition(factory)
    each = work_for(view.catalogue, view.settings, condition.makes)
    now, whole = work_done(view.map, view.settings, factory, condition), view.map.sites[factory].output
    return f"{round(now / each, 2):g} a frame" + (f", of {round(whole / each, 2):g}" if now < whole else "")


def _targets(view: SideView, squares: dict[str, str]) -> Table:
    lines = []
    for place in _own(view, "target"):
        damage = view.condition(place).damage
        cells = [*_named(view, squares, place), _town(view, place), _wrecked(view, place, damage)]
        lines.append(Line(cells, "alert" * bool(damage), place))
    return Table(["Site", "Grid", "Goes with", "Wrecked"], "lllr", lines)


def own_holdings(view: SideView, squares: dict[str, str]) -> list[Section]:
    sites = [*part("Factories", _factories(view, squares)), *part("Other sites", _targets(view, squares))]
    return [*_sea(view, squares), *sites]


def _last_seen(view: SideView, place: str) -> str:
    now = ["now out of action"] * (place in view.out_of_action)
    if not (report := view.last_report(place, "damage") or view.last_report(place, "ships")):
        return "; ".join(["not seen", *now])
    found = [] if report.ships is None else [listed(report.ships) if report.ships else "no ships"]
    found += [f"{_wrecked(view, place, report.damage)} wrecked" if report.damage else "nothing wrecked"]
    seen = f"{', '.join([*found, *['closed'] * bool(report.closed)])} ({day(report.date, year=False)})"
    return "; ".join(filter(None, [seen, destroyed_since(view, report), *now]))


def _kind(view: SideView, kind: str, place: str) -> str:
    return kind if kind == "port" else f"{kind}, goes with {_town(view, place)}"


def enemy_holdings(view: SideView, squares: dict[str, str]) -> list[Section]:
    """Both sides know where they are. Their state is that of the last report."""
    lines = [
        Line([*_named(view, squares, place), _kind(view, kind, place), _last_seen(view, place)], place=place)
        for kind in ("port", "factory", "target")
        for place in view.map.places(kind)
        if view.holder(place) == view.enemy
    ]
    table = Table(["Place", "Grid", "Kind", "Last seen"], "llll", lines)
    return part("Ports and sites" if view.map.ports else "Sites", table)


def lanes(view: SideView, squares: dict[str, str]) -> list[Section]:
    whose = {view.side: "yours", view.enemy: "enemy", None: "neutral"}
    lines = []
    for id, lane in view.map.lanes.items():
        ends = [f"{view.map.label(town)} ({whose[view.owners[town]]})" for town in lane.between]
        lines.append(Line([*ends, round(lane.length / 1000), squares[id]], place=id))
    return part("Sea lanes", Table(["Between", "And", "km", "Middle"], "llrl", lines))
