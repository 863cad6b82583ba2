"""Flights that start in the air. The game puts a leader exactly on his first point, and collisions are on."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import count

from squadwar.il2.mission import Flight
from squadwar.model.base import Point
from squadwar.model.geometry import direction, ring, step

APART_METRES = 1000
"""Between two leaders, at any heights. Each wingman appears 100 m behind the plane before him and 100 m to its side,
so the fourth is 424 m from his leader, and no two planes of different wings come within 150 m."""
_RINGS_ON_MAP = 30


def _spots(start: Point, ahead: Point, size: Point | None) -> Iterator[Point]:
    """From the start outwards, and at each distance from behind it to ahead of it. On a tiny map some lie off it."""
    behind, (width, height) = step(start, direction(ahead, start), APART_METRES), size or (math.inf, math.inf)
    for number in count():
        for x, y in ring(start, behind, number * (APART_METRES + 2)):
            if number > _RINGS_ON_MAP or (0 <= x <= width and 0 <= y <= height):
                yield x, y


def keep_apart(flights: list[Flight], size: Point | None) -> None:
    """Move each air start that is too near an earlier one, or off a map of this size."""
    taken: list[Point] = []
    for flight in flights:
        first, ahead = flight.waypoints[0], (flight.waypoints[1].x, flight.waypoints[1].y)
        if first.action != "TAKEOFF":
            spots = _spots((first.x, first.y), ahead, size)
            taken.append(next(at for at in spots if all(math.dist(at, to) >= APART_METRES for to in [ahead, *taken])))
            first.x, first.y = taken[-1]
