"""A17: a route clears the ground. The game takes a waypoint's height as above the ground at that point alone."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise

from squadwar.model.base import Point
from squadwar.model.geometry import part_way
from squadwar.model.map import Map
from squadwar.model.per_map import once_per_map
from squadwar.model.raster import Raster
from squadwar.rules.air.route import Turnpoint

CLEARANCE = 200
"""Metres that a leg keeps above the ground, unless it was ordered lower."""


class _Relief:
    """The same legs are flown in mission after mission, so their highest ground is remembered."""

    def __init__(self, heights: Raster) -> None:
        self.heights = heights
        self.peak = max(heights.cells) * heights.scale
        self.highest = lru_cache(maxsize=20_000)(self._highest)

    def _highest(self, start: Point, end: Point) -> int:
        steps = math.ceil(math.dist(start, end) / (self.heights.cell / 2)) or 1
        return max(self.heights.at(*part_way(start, end, number / steps)) for number in range(steps + 1))


@once_per_map
def _relief(map: Map) -> _Relief | None:
    return _Relief(map.heights) if map.heights else None


def clear_the_hills(map: Map, points: list[Turnpoint]) -> None:
    """Raise both ends of each leg in the air above the highest ground under it."""
    if not (relief := _relief(map)):
        return
    airborne = points[0 if points[0].height else 1 : -1]
    margins = [min(point.height, CLEARANCE) for point in airborne]
    for number, (start, end) in enumerate(pairwise(airborne)):
        if min(start.height, end.height) < relief.peak + CLEARANCE:
            highest = relief.highest(start.at, end.at)
            start.height = max(start.height, highest - map.height_at(*start.at) + margins[number])
            end.height = max(end.height, highest - map.height_at(*end.at) + margins[number + 1])
