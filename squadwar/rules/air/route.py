"""A route being laid down point by point, with its clock running."""

from __future__ import annotations

import math
from copy import copy
from typing import Literal

from msgspec import Struct

from squadwar.model.base import Point
from squadwar.model.geometry import direction, reverse, step, whole_metres

Action = Literal[
    "takeoff",
    "climb",
    "fly",
    "bend",
    "hold",
    "rendezvous",
    "run_in",
    "attack",
    "drop",
    "look",
    "patrol",
    "egress",
    "approach",
    "land",
]
"""`fly` is a point of the commander's or a plain turn, and `bend` one that takes a leg round flak."""

WORK: tuple[Action, ...] = ("attack", "drop", "look", "patrol")
SHORTEST_LEG = 400
SHORTEST_HOLD, LONGEST_HOLD = 2000, 15_000
"""Metres from the start of a hold to its far point."""
ATTACK_SECONDS = 180
"""The time allowed over a target to a flight that makes runs on it, with its turn away."""
TURN_ABOUT_SECONDS = 40
"""Ours: what turning right round costs. A plane flies over a point before it turns, and has to make good the swing."""


def turn_seconds(before: Point | None, after: Point | None) -> float:
    """Between two directions. A right angle costs a quarter of a turn about, and a slight bend next to nothing."""
    if before is None or after is None:
        return 0
    share = (1 - before[0] * after[0] - before[1] * after[1]) / 2
    return TURN_ABOUT_SECONDS * share * share


class Turnpoint(Struct, gc=False):
    """`height` is above the ground there. `speed`, in km/h, is that of the leg which leads to it.

    `seconds` is the planned time there, and `place` the place that it stands for, if any.
    """

    action: Action
    x: float
    y: float
    height: int
    seconds: float = 0
    place: str | None = None
    speed: int = 0

    @property
    def at(self) -> Point:
        return self.x, self.y


class Route:
    """`over` has the time at which each named place is first reached. `speed` and `height` are for the legs to come.

    `heading` is the direction of the last leg, or None where the next turn costs nothing.
    """

    def __init__(self, first: Turnpoint, speed: int, height: int) -> None:
        self.points = [first]
        self.here = first.at
        self.seconds = first.seconds
        self.speed, self.height = speed, height
        self.over: dict[str, float] = {}
        self.heading: Point | None = None

    def copy(self) -> Route:
        """One that can be flown on without changing this."""
        twin = copy(self)
        twin.points, twin.over = [*self.points[:-1], copy(self.points[-1])], dict(self.over)
        return twin

    def seconds_for(self, metres: float) -> float:
        return metres / (self.speed / 3.6)

    def after_turn(self, heading: Point | None) -> float:
        """The time once it has turned here onto a heading."""
        return self.seconds + turn_seconds(self.heading, heading)

    def time_at(self, point: Point, speed: int | None = None) -> float:
        """If it flies there next."""
        metres = math.dist(self.here, point)
        turned = self.after_turn(direction(self.here, point) if metres else None)
        return turned + metres / ((speed or self.speed) / 3.6)

    def fly(
        self, action: Action, to: Point, place: str | None = None, height: int | None = None, speed: int | None = None
    ) -> None:
        """A point too near the last for the game's AI to tell them apart is made one with it."""
        to, speed = whole_metres(to), speed or self.speed
        metres = math.dist(self.here, to)
        if metres >= SHORTEST_LEG or action in ("attack", "drop", "land"):
            self.seconds = self.time_at(to, speed)
            self.here, self.heading = to, direction(self.here, to) if metres else self.heading
            height = self.height if height is None else height
            self.points.append(Turnpoint(action, to[0], to[1], height, self.seconds, place, speed))
        elif action in ("rendezvous", "look", "patrol"):
            self.points[-1].action = action
            self.points[-1].place = place or self.points[-1].place
        if place:
            self.over.setdefault(place, self.seconds)

    def _hold_turns(self, out: Point, then: Point) -> float:
        """The time with the turns into a hold and out of it."""
        return self.after_turn(out) + turn_seconds(reverse(out), then)

    def after_shortest_hold(self, out: Point, then: Point) -> float:
        return self._hold_turns(out, then) + TURN_ABOUT_SECONDS + self.seconds_for(2 * SHORTEST_HOLD)

    def hold(self, leaves: float, out: Point, then: Point) -> None:
        """Fly `out` to one point and back, as often as it takes to be here and on the heading `then` at `leaves`.

        The game's AI has no other way to wait in the air, and a human who leads it has to pass each point too.
        """
        seconds = leaves - self._hold_turns(out, then) + TURN_ABOUT_SECONDS
        laps = math.ceil(seconds / (self.seconds_for(2 * LONGEST_HOLD) + 2 * TURN_ABOUT_SECONDS))
        metres = (seconds / laps / 2 - TURN_ABOUT_SECONDS) * self.speed / 3.6
        for point in [step(self.here, out, metres), self.here] * laps:
            self.fly("hold", point)

    @property
    def arrival(self) -> int:
        """The number of the point at which its hold begins, or with no hold that of its last."""
        return next((n - 1 for n, point in enumerate(self.points) if point.action == "hold"), len(self.points) - 1)

    @property
    def first_heading(self) -> Point | None:
        return direction(self.points[0].at, self.points[1].at) if len(self.points) > 1 else None

    def lose_time(self, seconds: float, slowest: int) -> float:
        """Fly the first leg more slowly, if that can lose so much time. It returns the time lost."""
        start, first = self.points[:2]
        metres = math.dist(start.at, first.at)
        speed = math.floor(metres * 3.6 / (self.seconds_for(metres) + seconds))
        if first.speed != self.speed or speed < slowest:
            return 0
        lost, first.speed = metres / (speed / 3.6) - self.seconds_for(metres), speed
        for point in self.points[1:]:
            point.seconds += lost
        self.over = {place: due + lost for place, due in self.over.items()}
        self.seconds += lost
        return lost

    def onward(self) -> Route:
        """A route that goes on from here with its clock at 0, to be joined on when its starting time is known."""
        return Route(Turnpoint("climb", *self.here, self.height), self.speed, self.height)

    def join(self, onward: Route) -> None:
        first, *rest = onward.points
        if first.action in WORK and self.points[-1].action != "rendezvous":
            self.points[-1].action, self.points[-1].place = first.action, first.place
        self.seconds = self.after_turn(onward.first_heading)
        for point in rest:
            point.seconds += self.seconds
        for place, seconds in onward.over.items():
            self.over.setdefault(place, self.seconds + seconds)
        self.points += rest
        self.here, self.speed = onward.here, onward.speed
        self.heading = onward.heading if rest else self.heading
        self.seconds += onward.seconds
