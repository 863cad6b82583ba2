"""The data that the planner's script works from: the legal choices, the words for them, and the staff's plan."""

from __future__ import annotations

from msgspec.structs import asdict

from squadwar.briefing.flying_data import flying_data
from squadwar.briefing.phrases import sentence, squares
from squadwar.model.base import FORMAT, MOST_TYPED, MOST_TYPED_BYTES, digest
from squadwar.model.missions import MISSIONS
from squadwar.model.orders import SKIN_PATTERN
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.air.air_checks import allowed_missions
from squadwar.rules.air.flights import FlightPlan
from squadwar.rules.ground.ground_checks import entry_towns, may_assault
from squadwar.rules.orders.choices import Choices, choices
from squadwar.rules.orders.review import Review
from squadwar.staff.planning import plan_frame
from squadwar.words import Message, say

BOUNDS = {
    "altitude": (50, 12000),
    "fuel": (10, 100),
    "via": (0, 20),
    "name": (1, 200),
    "speed": (50, 1200),
    "minute": (0, 600),
    "list": (0, 200),
    "figure": (0, MOST_TYPED),
    "bytes": MOST_TYPED_BYTES,
}
"""What the schema of an orders file allows. Reading it from there would cost more than the rest of the page."""


def _own_place(view: SideView, id: str) -> dict[str, object]:
    """What the side has at one of its towns or airfields, and the ways out of a town."""
    if id in view.airfields:
        return {"stock": dict(view.airfields[id].amounts()), "ready": view.airfields[id].ready}
    return {
        "stock": dict(view.towns[id].amounts()),
        "roads": list(view.map.neighbours(id)),
        "rails": list(view.map.neighbours(id, "rail")),
        "flank": id in entry_towns(view) and id not in view.own.entry,
    }


def _places(view: SideView) -> dict[str, dict[str, object]]:
    map, grid = view.map, squares(view.map)
    places: dict[str, dict[str, object]] = {
        id: {"label": sentence(map.label(id)), "grid": grid[id], "x": x, "y": y, "side": view.holder(id)}
        for id, (x, y) in map.positions.items()
    }
    for id, field in map.airfields.items():
        places[id] |= {"name": field.name, "town": field.town}
    for id, bridge in map.bridges.items():
        if bridge.crossing is not None:
            places[id]["name"] = f"x{bridge.crossing}"
    for id in (*view.towns, *view.airfields):
        places[id] |= _own_place(view, id)
    return places


def _rules(view: SideView) -> dict[str, object]:
    """What the script needs to say why an order is not among the choices."""
    planes = {plane for airfield in view.airfields.values() for plane in airfield.planes}
    planes |= set(view.own.reserves.planes) | {plane for field in view.airfields.values() for plane in field.ready}
    return {
        "role": "attacker" if view.attacking else "defender",
        "missions": allowed_missions(view),
        "roles_for": {mission: row.roles for mission, row in MISSIONS.items()},
        "roles": {plane: view.catalogue.aircraft[plane].roles for plane in sorted(planes)},
        "may_assault": may_assault(view),
        "entry_towns": entry_towns(view),
        "flank_delay": view.settings.flank_delay,
    }


def _worded(offer: Choices) -> dict[str, object]:
    limits = [
        {"what": say(limit.what, "room"), "size": limit.size, "fix": say(limit.fix or "", "room")}
        for limit in offer.limits
    ]
    return asdict(offer) | {"limits": limits}


def planner_data(view: SideView) -> dict[str, object]:
    planned = plan_frame(view)
    return {
        "draft": f"squadwar:{digest(view.name, view.seed_hash)[:16]}:{view.side}:{view.frame}",
        "formats": [str(number) for number in range(1, FORMAT + 1)],
        "side": view.side,
        "frame": view.frame,
        "size": view.map.size,
        "places": _places(view),
        "missions": {mission: sentence(row.name) for mission, row in MISSIONS.items()},
        "target_kinds": {mission: row.targets for mission, row in MISSIONS.items() if row.targets},
        "bounds": BOUNDS,
        "skin_pattern": SKIN_PATTERN,
        "flying": flying_data(view),
        "choices": _worded(choices(view)),
        "rules": _rules(view),
        "staff": {"orders": planned.orders, "reasons": planned.reasons},
    }


def _told(problem: Problem) -> dict[str, object]:
    """`shared` marks a limit that several orders may have run through together, so that it is no one order's fault."""
    message = problem.message
    shared = isinstance(message, Message) and message.code == "orders.overdrawn" and message.facts["size"] > 0
    text = say(message, "room")
    return {"path": problem.path, "code": problem.code, "rule": problem.rule, "text": text, "shared": shared}


def _route(plan: FlightPlan) -> dict[str, object]:
    points = [{"action": point.action, "at": point.at, "seconds": point.seconds} for point in plan.points]
    return {"points": points, "onTarget": plan.on_target, "home": plan.home}


def review_data(review: Review) -> dict[str, object]:
    """The war room's answer to the planner."""
    return {
        "problems": [_told(problem) for problem in review.problems],
        "warnings": [_told(warning) for warning in review.warnings],
        "plans": [_route(plan) for plan in review.plans],
    }
