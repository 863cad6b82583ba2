"""A17: a flight with time in hand takes a longer way, so that it need not circle.

`templates/pages/planner/meeting.js` does the same in the browser.
"""

from __future__ import annotations

import math

from squadwar.model.base import Point
from squadwar.model.geometry import direction, offsets, ring, step
from squadwar.model.settings import Settings
from squadwar.rules.air import legs
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.route import TURN_ABOUT_SECONDS, Route

SHORT_WAIT = 150
"""A flight on its own that is early by no more seconds than this flies more slowly, if it can, and does not hold."""
WAYS_ROUND = (3, 4, 5, 6, 1, 2, 7)
"""The points of a `ring` towards which it may set out: to either side, then back, then forward."""


def too_long_to_circle(settings: Settings, seconds: float) -> bool:
    """Half of `longest_wait` is left for a package to form up in."""
    return bool(settings.longest_wait) and seconds > max(settings.longest_wait * 30, SHORT_WAIT)


def _turning_point(airspace: Airspace, start: Point, goal: Point, metres: float) -> Point:
    """By way of it the goal is so many metres off. The best is short of the front, on the map and clear of flak.

    Of those that the map's edge cuts short, the best is cut least.
    """
    ends, straight = list(ring(start, goal, metres)), math.dist(start, goal)
    found = []
    for number in WAYS_ROUND:
        heading = direction(start, ends[number])
        ahead = offsets(start, heading, goal)[0]
        point = step(start, heading, (metres * metres - straight * straight) / (2 * (metres - ahead)))
        on_map = airspace.within_map(point)
        drawbacks = not airspace.short_of_front(on_map), round(math.dist(on_map, point)), airspace.guns_over(on_map)
        if not any(drawbacks):
            return point
        found.append((drawbacks, on_map))
    return min(found, key=lambda one: one[0])[1]


def take_longer_way(airspace: Airspace, route: Route, goal: Point, seconds: float) -> None:
    """Fly to a turning point, so as to be at the goal about `seconds` from now."""
    metres = (seconds - TURN_ABOUT_SECONDS) * route.speed / 3.6
    point = _turning_point(airspace, route.here, goal, metres)
    legs.fly_round_flak(airspace, route, point)
    route.fly("fly", point)
