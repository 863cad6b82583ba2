"""The grid that objects stand on, and strips of ground that they keep off."""

from __future__ import annotations

import math
from typing import NamedTuple

SPACING = 50
"""Every object stands on one grid of this many metres, so no two can touch."""
FROM_ROAD = 30
BESIDE_RUNWAY = 500
"""So far from its runway, in metres, an airfield is taken to have taxiways and parking places."""
EAST = 360.0
"""The game's yaw is counted clockwise from the east, and its editor writes it from 360 up."""

Spot = tuple[int, int]


def yaw_of(heading: tuple[float, float]) -> float:
    return EAST + round(-math.degrees(math.atan2(heading[1], heading[0]))) % 360


class Strip(NamedTuple):
    """The ground within `margin` of a straight line, which starts at `x`, `y` and runs `east` and `north`."""

    x: int
    y: int
    east: int
    north: int
    margin: int

    @classmethod
    def along(cls, start: Spot, end: Spot, margin: int) -> Strip:
        return cls(*start, end[0] - start[0], end[1] - start[1], margin)

    def holds(self, x: int, y: int) -> bool:
        """Stored missions are rebuilt by this very arithmetic, so its rounding must not change."""
        x0, y0, east, north, margin = self
        share = ((x - x0) * east + (y - y0) * north) / (east * east + north * north or 1)
        share = 0 if share < 0 else 1 if share > 1 else share
        return math.hypot(x - x0 - share * east, y - y0 - share * north) < margin

    def may_reach(self, left: int, bottom: int, size: int) -> bool:
        """Whether its bounds overlap a square."""
        x, y, east, north, margin = self
        across = abs(2 * x + east - 2 * left - size) < abs(east) + 2 * margin + size
        return across and abs(2 * y + north - 2 * bottom - size) < abs(north) + 2 * margin + size
