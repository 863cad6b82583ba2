"""T2, T4: our layouts for factories and targets. Each is worked out once, when a war begins, and kept in its map."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from squadwar.mission.scenery import pieces
from squadwar.mission.scenery.pieces import Site as Ground
from squadwar.mission.scenery.places import off_the_taxiways
from squadwar.mission.spots import SPACING, Spot
from squadwar.mission.terrain import Terrain
from squadwar.model.base import Point, Side
from squadwar.model.geometry import ring
from squadwar.model.map import Piece

_FROM_TOWN = (2000, 2600, 3200, 4000, 5000)
"""Metres. The AI attacks what lies within 800 m of its point, so a factory stands well apart from its town's forces."""
_FROM_OTHER_PLACES = 1700
_HALL, _STORE, _CHIMNEY, _GANTRY, _TANK = (
    f"House$IndustrialFactory{name}1" for name in ("House", "WarenHouse", "Chimney", "Construction", "Tank")
)
_RADAR, _HUT = "House$AirdromeRadar1", "House$AirdromeBarrack"


class Yard(NamedTuple):
    """A building so many metres east and north of the middle, with one installation on the next spot to its south."""

    building: str
    east: int
    north: int


def _rows(*rows: tuple[str, ...]) -> list[Yard]:
    """No two installations are within 150 m, so that one bomb does not take several."""
    return [
        Yard(building, 150 * column - 150 * (len(row) // 2), 200 * (len(rows) // 2 - number) - 50)
        for number, row in enumerate(rows)
        for column, building in enumerate(row)
    ]


LAYOUTS = {
    "factory": _rows((_HALL, _CHIMNEY, _HALL, _GANTRY), (_STORE, _HALL, _TANK, _STORE)),
    "headquarters": _rows((pieces.TENTS[0], pieces.TENTS[1], pieces.TENTS[0]), (_HUT, pieces.TENTS[1])),
    "battery": _rows((pieces.DISPERSAL,) * 4),
    "radar": _rows((_RADAR, _HUT), (pieces.TENTS[0],)),
    "depot": _rows((_STORE, _TANK, _STORE), (pieces.BARRELS, _TANK, pieces.BARRELS)),
}


def _wanted(middle: Point, layout: str) -> list[Spot]:
    x, y = (round(value / SPACING) * SPACING for value in middle)
    return [(x + yard.east, y + yard.north - south) for yard in LAYOUTS[layout] for south in (0, SPACING)]


def lay_out(terrain: Terrain, middle: Point, layout: str, owner: Side | None = None) -> list[Piece] | None:
    """None if the ground has no room for it. The installations of a battery are its owner's field guns."""
    ground, map = Ground(terrain), terrain.map

    def suits(spot: Spot) -> bool:
        return off_the_taxiways(map, spot) and not map.has_houses_at(*spot)

    spots = [spot for wanted in _wanted(middle, layout) if (spot := ground.spot(wanted, suits))]
    if len(spots) < 2 * len(LAYOUTS[layout]):
        return None
    gun = pieces.FIELD_GUNS[owner] if layout == "battery" and owner else None
    buildings = zip(LAYOUTS[layout], spots[::2], strict=True)
    return [
        *(Piece("installation", x, y, game_class=gun) for x, y in spots[1::2]),
        *(Piece("building", x, y, game_class=yard.building) for yard, (x, y) in buildings),
    ]


def ground_for_factory(terrain: Terrain, town: str, other_sites: Iterable[Point]) -> Point | None:
    """The nearest open ground that holds the whole layout. Of such spots, the furthest from any road."""
    map = terrain.map
    middle, others = map.positions[town], [*map.positions.values(), *other_sites]
    roads = [node[:2] for link in map.neighbours(town).values() for node in link.nodes]

    def has_room(point: Point) -> bool:
        apart = all(math.dist(point, other) >= _FROM_OTHER_PLACES for other in others)
        return apart and all(
            terrain.is_clear(spot) and off_the_taxiways(map, spot) and not map.has_houses_at(*spot)
            for spot in _wanted(point, "factory")
        )

    for metres in _FROM_TOWN:
        if free := list(filter(has_room, ring(middle, (middle[0], middle[1] + 1), metres))):
            return max(free, key=lambda point: min((math.dist(point, node) for node in roads), default=0))
    return None
