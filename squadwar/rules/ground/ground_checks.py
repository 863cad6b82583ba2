"""Chapters G, S and B, and P7: which moves and entries a side may order."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.forces import Force
from squadwar.model.orders import Entering, Move
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules import optional
from squadwar.rules.ground import routes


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


def _airfield_move(view: SideView, move: Move) -> Iterator[Problem]:
    airfield, other = (move.to, move.origin) if move.to in view.map.airfields else (move.origin, move.to)
    town = view.map.airfields[airfield].town
    if other != town or any(pool != "flak" for pool, _ in move.amounts()) or move.way != "road":
        yield Problem(
            ("to",), f"Only flak moves to or from {view.map.label(airfield)}, and only by way of {town}.", "S6"
        )


def _route_problems(view: SideView, move: Move, way: str) -> Iterator[Problem]:
    if way == "rail":
        if move.cannot_go_by(way):
            yield Problem(("by",), "A train carries supply and rail_flak only. Send tanks and flak by road.", "S5")
        if is_hostile(view, move.to):
            yield Problem(("to",), f"Trains run only between friendly towns. Use trucks to reach {move.to}.", "S5")
            return
    elif stuck := move.cannot_go_by(way):
        yield Problem((stuck[0],), "Rail flak moves only by train. Give it a move of its own.", "S6")
    if journey_of(view, move) is not None:
        return
    if waiting := routes.source_of(view.map, view.waiting, view.side, move):
        yield Problem(("to",), f"From this bridge the way leads to {waiting.behind} or {waiting.ahead}.", "B4")
    elif way == "rail":
        near = ", ".join(view.map.neighbours(move.origin, "rail")) or "no railway"
        message = f"No train runs from {move.origin} to {move.to}: it goes one or two friendly towns ({near})."
        yield Problem(("to",), message, "S5")
    else:
        near = ", ".join(view.map.neighbours(move.origin)) or "none"
        message = f"No road leads straight from {move.origin} to {move.to}. The next towns: {near}."
        yield Problem(("to",), message, "G2" if move.tanks else "S4" if move.supply else "S6")


def move_problems(view: SideView, move: Move) -> Iterator[Problem]:
    if move.empty:
        yield Problem((), "This move carries nothing. Add tanks, supply, flak or rail_flak.")
    if source_force(view, move) is None:
        yield Problem(
            ("from",), f"You have nothing at {view.map.label(move.origin)}. Start from a place of yours.", "G2"
        )
        return
    if move.origin in view.map.airfields or move.to in view.map.airfields:
        yield from _airfield_move(view, move)
    elif move.way != "sea":
        waiting = routes.source_of(view.map, view.waiting, view.side, move)
        yield from _route_problems(view, move, waiting.way if waiting else move.way)
    if move.tanks and is_hostile(view, move.to) and not may_assault(view):
        yield Problem(("to",), f"Only the attacker assaults, and {move.to} is not yours. Wait a frame.", "G3")


def entering_problems(view: SideView, entering: Entering) -> Iterator[Problem]:
    if entering.empty:
        yield Problem((), "Nothing enters here. Add tanks, supply, flak or rail_flak.")
    if entering.to not in (towns := entry_towns(view)):
        yield Problem(
            ("to",), f"Reserves enter only at an entry town that you hold: {', '.join(towns) or 'none'}.", "P7"
        )
    elif (stuck := entering.cannot_go_by("road")) and not view.map.neighbours(entering.to, "rail"):
        yield Problem((stuck[0],), f"{entering.to} has no railway. Bring rail flak in elsewhere.", "P4")
