"""The scenery that a place has in every frame. It follows from the map alone."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from squadwar.mission.scenery import pieces
from squadwar.mission.scenery.pieces import Piece, Site
from squadwar.mission.spots import BESIDE_RUNWAY, Spot, yaw_of
from squadwar.mission.terrain import Terrain
from squadwar.model.base import Point
from squadwar.model.geometry import direction, miss_distance, ring, step
from squadwar.model.map import Airfield, Map
from squadwar.model.raster import ANY_WAY, WATER
from squadwar.rules.air.aiming import airfield_sites
from squadwar.rules.air.balloons import BALLOON_METRES
from squadwar.rules.air.clearance import SEARCH_METRES

_OUTSKIRTS = 1900
"""Metres from the middle of a place to what has an army. The AI would take it for a target if it were nearer."""
_LIGHT_METRES = 60
_BALLOONS = 3
_FROM_AIRFIELDS = 5000
"""A plane can hit a balloon's cable, so none is near the circuit of an airfield."""


class AirfieldLayout(NamedTuple):
    """`camp` has the buildings, those that matter most first."""

    camp: list[Piece]
    beacon: list[Piece]
    lights: list[Piece]
    searchlights: list[Piece]


def dice_for(map: Map, *subject: object) -> Random:
    """Only `random()` is used, since Python promises the same numbers from it in every version."""
    return Random("|".join(str(part) for part in (map.id, *subject)))


def one_of(dice: Random, choices: tuple[str, ...]) -> str:
    return choices[int(dice.random() * len(choices))]


def off_the_taxiways(map: Map, spot: Spot) -> bool:
    """We do not know where they are, and take them to lie beside each runway."""
    return all(miss_distance(spot, field.takeoff, field.landing) > BESIDE_RUNWAY for field in map.airfields.values())


def _camp(map: Map, site: Site, field: Airfield, dice: Random) -> list[Piece]:
    """Hangars and tents stand together on one side of the runway, and the dispersals further along it."""
    centre, along = (field.x, field.y), direction(field.takeoff, field.landing)
    side, end = (1 if dice.random() < 0.5 else -1 for _ in range(2))
    start, hangar, tent = 100 + 300 * dice.random(), one_of(dice, pieces.HANGARS), one_of(dice, pieces.TENTS)
    wanted = [
        *((hangar, start, 0), (tent, start + 50, 150), (pieces.DISPERSAL, start - 500, 0)),
        *((pieces.TOWER, start - 150, 0), (tent, start + 100, 200), (hangar, start + 100, 0)),
        *((pieces.DISPERSAL, start - 700, 50), (pieces.BARRELS, start + 300, 100), (tent, start, 200)),
    ]
    yaw = yaw_of((side * along[1], -side * along[0]))
    found = []
    for game_class, ahead, behind in wanted:
        point = step(centre, along, end * ahead, side * (BESIDE_RUNWAY + 50 + behind))
        if spot := site.spot(point, lambda spot: off_the_taxiways(map, spot) and not map.has_houses_at(*spot)):
            found.append(Piece(game_class, spot, yaw))
    return found


def _lights(map: Map, field: Airfield) -> list[Piece]:
    """A pair at each end of the runway. A light has no body that a plane could hit."""
    along, found = direction(field.takeoff, field.landing), []
    for end, colour in ((field.landing, pieces.GREEN_LIGHT), (field.takeoff, pieces.RED_LIGHT)):
        for x, y in (step(end, along, 0, left) for left in (_LIGHT_METRES, -_LIGHT_METRES)):
            if not (map.cover and map.cover.at(x, y) & (WATER | ANY_WAY)):
                found.append(Piece(colour, (int(x), int(y))))
    return found


@lru_cache(maxsize=200)
def airfield_layout(terrain: Terrain, id: str) -> AirfieldLayout:
    map, site = terrain.map, Site(terrain)
    field, dice = map.airfields[id], dice_for(map, id)
    sites = airfield_sites(field)
    aims = [(field.x, field.y), map.positions[field.town], sites.apron, *sites.stores]

    def suits(spot: Spot) -> bool:
        is_no_target = all(math.dist(spot, aim) > SEARCH_METRES for aim in aims)
        return is_no_target and off_the_taxiways(map, spot) and not map.has_houses_at(*spot)

    camp = _camp(map, site, field, dice)
    outskirts = (site.spot(point, suits) for point in ring((field.x, field.y), field.landing, _OUTSKIRTS))
    spots = list(islice(filter(None, outskirts), 3))
    beacon = [Piece(pieces.BEACON, spot) for spot in spots[:1]]
    return AirfieldLayout(camp, beacon, _lights(map, field), [Piece(pieces.SEARCHLIGHT, spot) for spot in spots[1:]])


@lru_cache(maxsize=200)
def town_layout(terrain: Terrain, town: str) -> tuple[list[Piece], list[Piece]]:
    """A big town's balloons, and its searchlights."""
    map, site, dice = terrain.map, Site(terrain), dice_for(terrain.map, town)
    middle = map.positions[town]

    def suits(spot: Point) -> bool:
        return all(math.dist(spot, (field.x, field.y)) > _FROM_AIRFIELDS for field in map.airfields.values())

    towards: Point = middle[0] + dice.random() - 0.5, middle[1] + dice.random() - 0.5
    points = filter(suits, ring(middle, towards, BALLOON_METRES))
    spots = [spot for point in points if (spot := site.spot(point, suits))]
    balloons, lights = spots[1::2][:_BALLOONS], spots[::2][:2]
    return [Piece(pieces.BALLOON, spot) for spot in balloons], [Piece(pieces.SEARCHLIGHT, spot) for spot in lights]
