"""A17: where a flight's attack points lie.

The game's AI looks for something to attack within 800 m of a point. If it finds nothing it bombs any bridge there,
its own side's too. A level bomber releases on the point itself.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from squadwar.model.base import Point
from squadwar.model.geometry import direction, step, whole_metres
from squadwar.model.map import Airfield, Map
from squadwar.model.orders import Flight
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.clearance import bridge_clearance, clear_point
from squadwar.rules.ground.battle import approaches, battlefield

MOST_APPROACHES = 2
"""Close support of a friendly town, with no road named, goes to so many of the roads that lead there."""
LOOK_METRES = 4300
"""The least between two looks at a road. They are points of its sweep, and so lie about 5 km apart."""
_APRON_METRES = 250
_STORES = ((-550, -350), (550, -350), (0, 650))
"""Metres along the runway and to its left: over 1,000 m from each other, and within 800 m of the centre."""


class Sites(NamedTuple):
    """Where the mission puts an airfield's parked planes, and each group of its installations."""

    apron: Point
    stores: list[Point]


def airfield_sites(field: Airfield) -> Sites:
    """Planes stand to the left of the runway. The installations are dispersed, to the right and beyond them (A6)."""
    centre, heading = (field.x, field.y), direction(field.takeoff, field.landing)
    stores = [step(centre, heading, ahead, left) for ahead, left in _STORES]
    return Sites(step(centre, heading, 0, _APRON_METRES), stores)


def sweep_points(map: Map, towns: tuple[str, ...]) -> list[Point]:
    """Along the road between two towns, or else the railway; none if they have neither."""
    link = map.neighbours(towns[0]).get(towns[-1]) or map.neighbours(towns[0], "rail").get(towns[-1])
    sweep = bridge_clearance(map).sweep(link) if link else []
    return sweep if link and towns[0] == link.between[0] else sweep[::-1]


def look_points(map: Map, towns: tuple[str, ...]) -> list[Point]:
    """Where a scout looks at the road between two towns, apart from the towns themselves."""
    found, end = [map.positions[towns[0]]], map.positions[towns[-1]]
    for point in sweep_points(map, towns):
        if math.dist(point, found[-1]) >= LOOK_METRES and math.dist(point, end) >= LOOK_METRES / 2:
            found.append(point)
    return found[1:]


def point_of_attack(airspace: Airspace, place: str) -> Point:
    """The place itself if it is a bridge, or is sure to hold something of the enemy's. Otherwise clear of bridges."""
    target, settings = airspace.map.place(place), airspace.settings
    occupied = airspace.is_enemy(place) and (target.installations(settings) or target.free_flak(settings))
    return whole_metres(target.at) if occupied or target.kind == "bridge" else clear_point(airspace.map, place)


def airfield_points(airspace: Airspace, airfield: str, aim: str | None, level_bomber: bool) -> list[Point]:
    """With no `aim`, a level bomber goes for the planes unless none are reported, and others take what they find."""
    if level_bomber and not aim:
        aim = "planes" if airspace.planes_reported(airfield) else "installations"
    if not aim or not airspace.is_enemy(airfield):
        return [point_of_attack(airspace, airfield)]
    sites = airfield_sites(airspace.map.airfields[airfield])
    return [whole_metres(site) for site in ([sites.apron] if aim == "planes" else sites.stores)]


class Run(NamedTuple):
    """Attack points that are flown one after another, behind one run-in. `places` are what they stand for.

    A torpedo run comes in low, from the direction of the nearest of its `ways_in`.
    """

    points: list[Point]
    places: tuple[str, ...]
    ways_in: tuple[Point, ...] = ()


def battle_points(airspace: Airspace, towns: tuple[str, ...]) -> list[Point]:
    """A24: over the enemy's forces in the fight for the last of the towns. Each point is a run of its own."""
    map, town = airspace.map, towns[-1]
    if airspace.owners.get(town) == airspace.side:
        origins = towns[:-1] or approaches(map, airspace.owners, town)[:MOST_APPROACHES]
        return [battlefield(map, origin, town).over_attackers for origin in origins]
    return [battlefield(map, *towns).over_defenders if towns[:-1] else point_of_attack(airspace, town)]


def dug_in_point(airspace: Airspace, places: tuple[str, ...]) -> Point | None:
    """G11: where an enemy town's tanks stand, if they are dug in. A level bomber has to release right over them."""
    map, town = airspace.map, places[-1]
    if not (airspace.settings.battle_in_mission and town in map.towns and airspace.is_enemy(town)):
        return None
    origins = places[:-1] or approaches(map, airspace.owners, town)
    return battlefield(map, origins[0], town).defence if origins else None


def attack_runs(airspace: Airspace, flight: Flight, places: tuple[str, ...], level: bool) -> list[Run]:
    """The runs against one target, which is a place or a pair of towns."""
    map = airspace.map
    goes_for_tanks = flight.type.in_battle or (flight.type.hunts_columns and len(places) == 1)
    if level and goes_for_tanks and (point := dug_in_point(airspace, places)):
        return [Run([point], places)]
    if flight.type.in_battle:
        return [Run([point], places) for point in battle_points(airspace, places)]
    if places[0] in map.airfields:
        return [Run(airfield_points(airspace, places[0], flight.aim, level), places)]
    if sweep := sweep_points(map, places):
        return [Run(sweep, places)]
    return [Run([point_of_attack(airspace, place)], (place,)) for place in dict.fromkeys(places)]
