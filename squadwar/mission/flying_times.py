"""When the wings of a mission file are at their waypoints, by the allowances that flights are planned with (A17)."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from squadwar.il2.mission import Flight, Waypoint
from squadwar.model.base import Point
from squadwar.model.geometry import direction
from squadwar.rules.air.legs import ATTACK_SECONDS
from squadwar.rules.air.route import turn_seconds
from squadwar.rules.air.runways import TAKEOFF_SECONDS, queue_seconds

STAY = "STAY"
"""The action of a passage that is no waypoint of the file, but the end of the runs over the one before."""
_USUAL_SPEED = 300
_ONE_RUNWAY_METRES = 1000


class Passage(NamedTuple):
    """A waypoint, and when the flight is there. A point where it lingers to attack has two."""

    waypoint: Waypoint
    seconds: float


def action_of(point: Waypoint) -> str:
    """Without the suffix that later versions add."""
    return point.action.partition("_")[0]


def airfields_of(points: list[Waypoint], action: str) -> list[Point | None]:
    """For each point with this action, the first of them that is at the same end of a runway. None for the others."""
    spots = [(point.x, point.y) if action_of(point) == action else None for point in points]
    return [
        at and next(other for other in spots if other and math.dist(at, other) < _ONE_RUNWAY_METRES) for at in spots
    ]


def airborne_times(wings: list[Flight]) -> list[float]:
    """When each leader is at his first point. Those who start together on one runway leave in the order of the file."""
    times: list[float] = []
    queues: Counter[tuple[Point, int]] = Counter()
    for wing, runway in zip(wings, airfields_of([wing.waypoints[0] for wing in wings], "TAKEOFF"), strict=True):
        times.append(wing.start_time * 60 + (TAKEOFF_SECONDS + queues[runway, wing.start_time] if runway else 0))
        if runway:
            queues[runway, wing.start_time] += queue_seconds(wing.planes, not wing.only_ai and not wing.start_time)
    return times


def attack_ends(waypoints: list[Waypoint]) -> list[int]:
    """The number of the last point of each row of attack points."""
    attacks = [action_of(point) == "GATTACK" for point in waypoints]
    return [number for number, (here, after) in enumerate(pairwise(attacks)) if here and not after]


def passages(waypoints: list[Waypoint], seconds: float, stays: Container[int] = ()) -> list[Passage]:
    """From the first point at `seconds`. Each leg is flown at the speed of the point that it leads to.

    `stays` numbers the points over which it makes runs.
    """
    flown, speed, heading = [Passage(waypoints[0], seconds)], waypoints[0].speed or _USUAL_SPEED, None
    for number, (before, point) in enumerate(pairwise(waypoints)):
        if number in stays:
            seconds, heading = seconds + ATTACK_SECONDS, None
            flown.append(Passage(Waypoint(STAY, before.x, before.y, before.height), seconds))
        speed, leg = point.speed or speed, ((before.x, before.y), (point.x, point.y))
        if metres := math.dist(*leg):
            seconds += turn_seconds(heading, direction(*leg)) + metres / (speed / 3.6)
            heading = direction(*leg)
        flown.append(Passage(point, seconds))
    return flown
