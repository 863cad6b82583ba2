"""Where a ship may be: clear of the land, and of all the water that other ships use."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from squadwar.model.base import Point
from squadwar.model.map import Map
from squadwar.model.per_map import once_per_map
from squadwar.model.raster import ANY_WAY, TOWN, WATER

APART = 200
"""Between the points of two convoys' routes, or between one of them and a ship at anchor."""
BETWEEN_BERTHS = 300
_CELL = 200
_FROM_LAND = list(product(range(-2, 3), repeat=2))
"""A ship's cell and these round it are open water. It is then 400 m from a cell of land, and 200 m from the shore."""
_NEIGHBOURS = list(product(range(-1, 2), repeat=2))
_FARTHEST_BERTH = 40
Cell = tuple[int, int]


def _cell(point: Point) -> Cell:
    return int(point[0] // _CELL), int(point[1] // _CELL)


class Chart:
    """A map without `cover` is taken at its word: all near its ports and lanes is water, but for its bridges."""

    def __init__(self, map: Map) -> None:
        self._cover, self._hazards = map.cover, {_cell(point) for point in map.hazards}
        self._is_water, self._is_open = cache(self._water), cache(self._open)

    def _water(self, column: int, row: int) -> bool:
        bits = self._cover.at((column + 0.5) * _CELL, (row + 0.5) * _CELL) if self._cover else WATER
        return bits & (WATER | ANY_WAY | TOWN) == WATER and (column, row) not in self._hazards

    def _open(self, column: int, row: int) -> bool:
        return all(self._is_water(column + east, row + north) for east, north in _FROM_LAND)

    def is_afloat(self, point: Point) -> bool:
        return self._is_open(*_cell(point))


@once_per_map
def chart_of(map: Map) -> Chart:
    return Chart(map)


@cache
def _berths() -> list[Point]:
    """A honeycomb round 0, 0, from the middle outwards."""
    steps = product(range(-_FARTHEST_BERTH, _FARTHEST_BERTH + 1), repeat=2)
    places = [(round((a + b / 2) * BETWEEN_BERTHS), round(b * BETWEEN_BERTHS * math.sqrt(0.75))) for a, b in steps]
    return sorted(places, key=lambda place: (round(math.hypot(*place), -1), place))


class Water:
    """What one mission's ships have taken. None is given water that another uses at any time.

    So no two touch, however long the mission runs and however much a damaged one is slowed.
    """

    def __init__(self, map: Map) -> None:
        self._chart = chart_of(map)
        self._points: dict[Cell, list[Point]] = {}
        self._near: set[Cell] = set()

    def take(self, points: Iterable[Point]) -> None:
        for point in points:
            column, row = cell = _cell(point)
            if cell not in self._points:
                self._points[cell] = []
                self._near.update([(column + east, row + north) for east, north in _NEIGHBOURS])
            self._points[cell].append(point)

    def is_free(self, point: Point) -> bool:
        column, row = cell = _cell(point)
        if cell not in self._near:
            return True
        others = (self._points.get((column + east, row + north), ()) for east, north in _NEIGHBOURS)
        return all(math.dist(point, other) >= APART for near in others for other in near)

    def has_room(self, point: Point) -> bool:
        return self._chart.is_afloat(point) and self.is_free(point)

    def berths(self, centre: Point) -> Iterator[Point]:
        """Free places round a point, from the nearest outwards."""
        return filter(self.has_room, ((centre[0] + east, centre[1] + north) for east, north in _berths()))
