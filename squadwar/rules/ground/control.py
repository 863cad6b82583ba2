"""Who holds what: bridges (B5, B6), and the towns that serve an airfield."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping

from squadwar.model.base import SIDES, Side
from squadwar.model.forces import Waiting
from squadwar.model.graph import steps_from
from squadwar.model.map import Map

Owners = Mapping[str, Side | None]
AIRFIELD_METRES = 1250


def bridge_owner(
    map: Map, owners: Owners, waiting: Iterable[Waiting], bridge: str, *, tanks_only: bool = False
) -> Side | None:
    """A bridge in no man's land belongs to the one side with tanks or trucks there (B6)."""
    if side := map.place(bridge).holder(map, owners):
        return side
    present = {
        force.side for force in waiting if force.bridge == bridge and (force.tanks or (force.supply and not tanks_only))
    }
    return present.pop() if len(present) == 1 else None


def witnesses(map: Map, owners: Owners, bridge: str) -> list[Side]:
    """The sides that know a bridge's state: those with a town on a link over it (I1)."""
    near = {owners[town] for link in map.links_over[bridge] for town in link.between}
    return [side for side in SIDES if side in near]


def nearest(map: Map, place: str, candidates: Iterable[str]) -> str | None:
    """Nearest in a straight line; ties go by place id (F6)."""
    return min(candidates, key=lambda other: (map.distance(place, other), other), default=None)


def town_of_ground(map: Map, x: float, y: float) -> str:
    """A15: the town whose holder owns a spot. An airfield goes with its own town, which need not be the nearest."""
    fields = ((math.dist((x, y), map.positions[id]), id) for id in map.airfields)
    metres, id = min(fields, default=(math.inf, ""))
    return map.airfields[id].town if metres <= AIRFIELD_METRES else map.nearest_town(x, y)


def stockpile(map: Map, owners: Owners, side: Side, airfield: str) -> str:
    """The town whose supply an airfield's transports load (A12)."""
    towns = (town for town, owner in owners.items() if owner == side)
    return nearest(map, airfield, towns) or map.airfields[airfield].town


def links_from(
    map: Map, starts: Iterable[str], through: Iterable[str] | None = None, lanes: Collection[tuple[str, str]] = ()
) -> dict[str, int]:
    """How many links each town lies from the nearest of `starts`, going only `through` these towns.

    A link is a road, a railway, or one of the `lanes` by sea.
    """
    allowed = set(map.towns if through is None else through)

    def linked(town: str) -> list[str]:
        by_sea = [other for lane in lanes if town in lane for other in lane]
        return [other for other in (*map.neighbours(town), *map.neighbours(town, "rail"), *by_sea) if other in allowed]

    return steps_from(starts, linked)
