"""Chapters G, S and B, and P7: which moves and entries a side may order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from squadwar.model.forces import Force, pools_on
from squadwar.model.orders import Entering, Move
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules import optional
from squadwar.rules.ground import routes
from squadwar.rules.sea.sea_checks import convoy_problems, entering_ship_problems, is_convoy


def may_assault(view: SideView) -> bool:
    return view.attacking or view.settings.defender_may_assault


def is_hostile(view: SideView, place: str) -> bool:
    return view.owners.get(place, view.side) != view.side


def entry_towns(view: SideView) -> list[str]:
    """Where reserves may enter now (P7)."""
    more = [town for rule in optional.active(view.settings) for town in rule.entry_towns(view)]
    return [town for town in dict.fromkeys([*view.own.entry, *more]) if town in view.towns]


def source_force(view: SideView, move: Move) -> Force | None:
    own = view.towns.get(move.origin) or view.airfields.get(move.origin)
    return own or routes.source_of(view.map, view.waiting, view.side, move)


def journey_of(view: SideView, move: Move) -> routes.Journey | None:
    """The way that a move by road or rail would take, if there is one."""
    if waiting := routes.source_of(view.map, view.waiting, view.side, move):
        return routes.from_bridge(view.map, waiting, move.to)
    way = move.way
    if way == "sea" or move.origin not in view.map.towns:
        return None
    return routes.from_town(view.map, view.owners, view.bridges, view.side, move.origin, move.to, way)


def labels(view: SideView, places: Iterable[str]) -> list[str]:
    return [view.map.label(place) for place in places]


def _airfield_move(view: SideView, move: Move) -> Iterator[Problem]:
    airfield, other = (move.to, move.origin) if move.to in view.map.airfields else (move.origin, move.to)
    town = view.map.airfields[airfield].town
    if other != town or any(pool not in ("flak", "heavy_flak") for pool, _ in move.amounts()) or move.way != "road":
        yield Problem.of(
            ("to",), "orders.only_flak", "S6", airfield=view.map.label(airfield), town=view.map.label(town)
        )


def _route_problems(view: SideView, move: Move, way: str) -> Iterator[Problem]:
    label = view.map.label
    origin, to = label(move.origin), label(move.to)
    if way == "rail":
        if move.cannot_go_by(way):
            yield Problem.of(("by",), "orders.not_by_train", "S5")
        if is_hostile(view, move.to):
            yield Problem.of(("to",), "orders.hostile_station", "S5", town=to)
            return
    elif stuck := move.cannot_go_by(way):
        yield Problem.of((stuck[0],), "orders.not_by_road", "S6")
    if journey_of(view, move) is not None:
        return
    if waiting := routes.source_of(view.map, view.waiting, view.side, move):
        yield Problem.of(("to",), "orders.off_its_way", "B4", behind=label(waiting.behind), ahead=label(waiting.ahead))
    elif way == "rail":
        near = labels(view, view.map.neighbours(move.origin, "rail"))
        code = "orders.no_train" if near else "orders.no_station"
        yield Problem.of(("to",), code, "S5", origin=origin, to=to, near=near)
    elif move.to in view.map.lanes_from(move.origin):
        yield Problem.of(("to",), "orders.only_a_lane", "N2", origin=origin, to=to)
    else:
        near = labels(view, view.map.neighbours(move.origin))
        rule = "G2" if move.tanks else "S4" if move.supply else "S6"
        yield Problem.of(("to",), "orders.no_road", rule, origin=origin, to=to, near=near)


def move_problems(view: SideView, move: Move) -> Iterator[Problem]:
    if move.empty:
        yield Problem.of((), "orders.empty_move", pools=pools_on(view.map))
    if source_force(view, move) is None:
        yield Problem.of(("from",), "orders.nothing_there", "G2", place=view.map.label(move.origin))
        return
    if is_convoy(view, move):
        yield from convoy_problems(view, move)
    elif move.origin in view.map.airfields or move.to in view.map.airfields:
        yield from _airfield_move(view, move)
    elif move.way != "sea":
        waiting = routes.source_of(view.map, view.waiting, view.side, move)
        yield from _route_problems(view, move, waiting.way if waiting else move.way)
    if move.tanks and is_hostile(view, move.to) and not may_assault(view):
        yield Problem.of(("to",), "orders.may_not_assault", "G3", town=view.map.label(move.to))


def entering_problems(view: SideView, entering: Entering) -> Iterator[Problem]:
    if entering.empty:
        yield Problem.of((), "orders.empty_entry", pools=pools_on(view.map))
    if entering.to not in (towns := entry_towns(view)):
        yield Problem.of(("to",), "orders.no_entry_town", "P7", towns=labels(view, towns))
        return
    if (stuck := entering.rail_only) and not view.map.neighbours(entering.to, "rail"):
        yield Problem.of((stuck[0],), "orders.no_railway", "P4", town=view.map.label(entering.to))
    yield from entering_ship_problems(view, entering)
