"""Plane geometry. It uses no angles, so that the planner's script gets the same figures."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from squadwar.model.base import Point

_DIAGONAL = math.sqrt(0.5)
_TURNS = (
    (1.0, 0.0),
    (_DIAGONAL, _DIAGONAL),
    (_DIAGONAL, -_DIAGONAL),
    (0.0, 1.0),
    (0.0, -1.0),
    (-_DIAGONAL, _DIAGONAL),
    (-_DIAGONAL, -_DIAGONAL),
    (-1.0, 0.0),
)
"""The cosine and sine of turns in steps of 45 degrees, the smallest first."""


def whole_metres(point: Point) -> Point:
    return math.floor(point[0] + 0.5), math.floor(point[1] + 0.5)


def direction(start: Point, end: Point) -> Point:
    """One metre from `start` towards `end`; north if they are the same."""
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (0.0, 1.0)


def reverse(heading: Point) -> Point:
    return -heading[0], -heading[1]


def offsets(start: Point, heading: Point, point: Point) -> tuple[float, float]:
    """How far a point lies along a `direction` from `start`, and how far to the left of it."""
    east, north = point[0] - start[0], point[1] - start[1]
    return east * heading[0] + north * heading[1], north * heading[0] - east * heading[1]


def step(start: Point, heading: Point, ahead: float, left: float = 0.0) -> Point:
    """The point so many metres along a `direction`, and so many to the left of it."""
    east, north = heading
    return whole_metres((start[0] + east * ahead - north * left, start[1] + north * ahead + east * left))


def ring(centre: Point, towards: Point, metres: float) -> Iterator[Point]:
    """Eight points round a centre, from the one that faces `towards` to the one that faces away."""
    heading = direction(centre, towards)
    for cosine, sine in _TURNS:
        yield step(centre, heading, metres * cosine, metres * sine)


def part_way(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def length_of(line: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(line))


def along(line: Sequence[Point], metres: float) -> Point:
    """The point so far along a line, or else the nearer of its ends."""
    for start, end in pairwise(line):
        if 0 < (length := math.dist(start, end)) >= metres:
            return whole_metres(part_way(start, end, max(metres, 0) / length))
        metres -= length
    return line[-1]


def miss_distance(point: Point, start: Point, end: Point) -> float:
    """How near the straight leg from `start` to `end` comes to a point."""
    east, north = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * east + (point[1] - start[1]) * north) / (east * east + north * north or 1)
    return math.dist(point, part_way(start, end, min(max(share, 0), 1)))
