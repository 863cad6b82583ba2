"""The planner's formulas for `rules/sea/sea_checks.py` and `rules/sites/production.py`. See `planner_checks.py`."""

from __future__ import annotations

from typing import Any

from squadwar.briefing.formulas import check, formula, said
from squadwar.model.pools import SHIPS
from squadwar.model.view import SideView
from squadwar.rules.sea import stowage
from squadwar.rules.sea.courses import minute_at_middle
from squadwar.rules.sea.sea_checks import bars_transports


def _port_closed(town: str) -> Any:
    return check(f"transports and {town} in known.sea.closed", "port_closed", town=f"label({town})")


def convoy_checks() -> list[Any]:
    """`stow` is what `convoys.js` makes of the move's ships and cargo."""
    lanes, landing, origin = "known.sea.lanes[origin]", "places[to].side != side", "label(origin)"
    overloaded = said("overloaded", needed="stow.needed", room="stow.room", each="known.sea.vehicle")
    return [
        check("not known.sea", "war_without_ships"),
        check("way != 'sea'", "only_by_sea"),
        check(f"not {lanes}", "no_lanes", origin=origin, ports="labels(known.sea.ports)"),
        check(f"to not in {lanes}", "no_lane", origin=origin, to="label(to)", near=f"labels({lanes})"),
        check("not stow.ships", "needs_ships"),
        check("'sea' not in pools[pool].by", "not_by_sea", "pool in loaded"),
        check(f"{landing} and not tanks", "landing_needs_tanks", town="label(to)"),
        check(f"{landing} and tanks > stow.ashore", "too_few_craft", tanks="tanks", places="stow.ashore"),
        formula(f"{overloaded} if stow.needed > stow.room else None"),
        check("stow.vehicles > stow.places", "too_many_vehicles", vehicles="stow.vehicles", places="stow.places"),
        *map(_port_closed, ("origin", "to")),
    ]


def entering_ship_checks() -> list[Any]:
    return [check("ships and to not in known.sea.towns", "no_port", town="label(to)"), _port_closed("to")]


def production_checks() -> dict[str, list[Any]]:
    label = "label(factory)"
    return {
        "form": [check("not (factory and makes)", "shipping.choose_factory")],
        "rules": [
            check("factory not in choices.factories", "factory_not_yours", factory=label),
            check("twice", "factory_twice", factory=label),
            check("makes not in choices.products", "cannot_make", product="makes", products="products"),
        ],
    }


def known_at_sea(view: SideView) -> dict[str, object] | None:
    """None in a war without ships."""
    if not view.map.ports:
        return None
    settings, towns = view.settings, [port.town for port in view.map.ports.values()]
    return {
        "towns": towns,
        "ports": [town for town in view.towns if view.map.lanes_from(town)],
        "lanes": {town: list(view.map.lanes_from(town)) for town in towns},
        "closed": [town for town in towns if bars_transports(view, town)],
        "room": {pool: stowage.room_in(settings, pool) for pool in SHIPS},
        "loose": ["supply"],
        "vehicle": settings.vehicle_room,
        "at_middle": minute_at_middle(settings),
        "at_beach": settings.closing_minute,
    }
