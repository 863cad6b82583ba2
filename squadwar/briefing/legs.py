"""A flight card's table of legs. Every point of the mission has its number here, since a leader must pass each one.

Laps that are flown again take one line, and so do the points of a sweep that lie on one straight leg.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.briefing.document import Line, Table
from squadwar.briefing.phrases import clock, sentence, square_of
from squadwar.model.base import Point
from squadwar.model.geometry import miss_distance
from squadwar.model.places import kind_of
from squadwar.model.view import SideView
from squadwar.rules.air.flights import FlightPlan, Turnpoint, minute_of
from squadwar.rules.air.legs import ATTACK_SECONDS
from squadwar.rules.air.route import SHORTEST_LEG, WORK, Action

COUNTS_KM = 1
"""The game counts a point as reached only within this distance, for a human too."""
_ON_THE_LEG = 400
"""Metres from a straight leg within which a point of a sweep needs no line of its own."""
_ROUNDING = 5
_COMPASS = ("N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW")
_NAMES: dict[Action, str] = {
    "climb": "turn",
    "fly": "turn",
    "bend": "turn clear of flak",
    "hold": "wait: out to",
    "run_in": "start the run-in",
    "patrol": "patrol",
    "look": "look",
    "egress": "break away",
    "approach": "approach",
}
"""For points with no place, which are named by where they lie."""
_VERBS: dict[Action, str] = {
    "attack": "attack ",
    "drop": "drop at ",
    "look": "look at ",
    "patrol": "patrol over ",
    "run_in": "run in from ",
    "land": "land at ",
}
_LAPS: tuple[Action, ...] = ("hold", "rendezvous", "patrol")


def game_time(view: SideView, seconds: float) -> str:
    """What the cockpit's clock shows."""
    return clock((round(view.weather.hour * 60) + minute_of(seconds)) % 1440 / 60)


def square(view: SideView, point: Turnpoint) -> str:
    """A place has one square, though its runway or an aiming point may lie over the edge."""
    at_sea = point.action == "attack" and kind_of(point.place or "") in ("port", "lane")
    return square_of(view.map, point.at if at_sea else view.map.positions.get(point.place or "", point.at))


def whereabouts(view: SideView, point: Turnpoint) -> str:
    """How a point lies from the nearest town: `4 km NE of Mór`."""
    town = view.map.nearest_town(point.x, point.y)
    at = view.map.positions[town]
    if not (km := round(math.dist(point.at, at) / 1000)):
        return f"over {view.map.label(town)}"
    return f"{km} km {compass(at, point.at)} of {view.map.label(town)}"


def compass(start: Point, end: Point) -> str:
    return _COMPASS[round(_heading(start, end) / 22.5) % 16]


def _heading(start: tuple[float, float], end: tuple[float, float]) -> int:
    return round(math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))) % 360


def _duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def _span(first: int, last: int, between: str) -> str:
    return f"{first}{between}{last}" if last > first else str(first)


def _laps(numbers: list[int]) -> str:
    """As `4 to 7 (3 more times), then 4 to 5`."""
    rows = [[number for _, number in row] for _, row in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    laps = [(span, len(list(same))) for span, same in groupby(_span(row[0], row[-1], " to ") for row in rows)]
    return ", then ".join(f"{span} ({times} more times)" if times > 1 else span for span, times in laps)


def _straight_legs(start: Turnpoint, points: list[Turnpoint]) -> Iterator[list[Turnpoint]]:
    """The points in rows, each of which a pilot passes by flying straight to its last."""
    row: list[Turnpoint] = []
    for point in points:
        if any(miss_distance(passed.at, start.at, point.at) > _ON_THE_LEG for passed in row):
            yield row
            start, row = row[-1], []
        row.append(point)
    yield row


class Attack(NamedTuple):
    """The seconds of one run at a target. `last_point` is when it passes its last point, and `end` when it leaves."""

    start: float
    last_point: float
    end: float


def attacks(plan: FlightPlan) -> list[Attack]:
    """A flight that dives stays over its target, which makes it late for the next point. A level bomber does not."""
    found, start = [], None
    for point, onward in pairwise(plan.points):
        if point.action == "attack":
            start = point.seconds if start is None else start
            spare = onward.seconds - point.seconds - math.dist(point.at, onward.at) / (onward.speed / 3.6)
            stays = spare >= ATTACK_SECONDS - _ROUNDING
            if stays or onward.action != "attack":
                found.append(Attack(start, point.seconds, point.seconds + ATTACK_SECONDS * stays))
                start = None
    return found


class _Legs:
    """`turns` are the numbered points, from 1."""

    def __init__(self, view: SideView, plan: FlightPlan, escorting: bool, release: str | None = None) -> None:
        self.view, self.escorting, self.release = view, escorting, release
        self.last, self.speed = plan.points[0], plan.speed
        self.rendezvous = plan.rendezvous
        self.turns: list[Point] = []
        self.lines: list[Line] = []
        stays = {attack.last_point: attack.end for attack in attacks(plan) if attack.end > attack.last_point}
        for _, row in groupby(plan.points[1:], self._kind):
            for line in self._row(list(row)):
                self.lines.append(line)
                if self.last.action == "attack" and (end := stays.get(self.last.seconds)):
                    self.lines.append(self._stay("over the target, until", replace(self.last, seconds=end)))
        if minute_of(plan.home) > minute_of(self.last.seconds):
            down = replace(self.last, seconds=plan.home)
            self.lines.append(self._stay("one plane lands each minute: yours are down by", down))

    @staticmethod
    def _kind(point: Turnpoint) -> Action:
        return "hold" if point.action == "rendezvous" else point.action

    def _name(self, point: Turnpoint) -> str:
        view = self.view
        if self.rendezvous and math.dist(point.at, self.rendezvous.at) < SHORTEST_LEG:
            self.rendezvous = None
            return f"rendezvous {whereabouts(view, point)}"
        if self._kind(point) == "hold" and self.last.action == "hold" and point.at in self.turns[-2:-1]:
            return f"wait: back to point {len(self.turns) - 1}"
        if self.escorting and point.action in ("attack", "drop"):
            return f"cover the {point.action}"
        if point.action == "attack" and self.release is not None:
            return f"attack the ships {whereabouts(view, point)}" + (self.release and f": down to {self.release}")
        if point.action == "attack" and point.place in view.towns:
            return f"attack the enemy {whereabouts(view, point)}"
        if point.place:
            return _VERBS.get(point.action, "") + view.map.label(point.place)
        if point.action == "climb" and self.last.place:
            return "climb straight ahead"
        if point.action == "climb" and self.last.action == "takeoff":
            return "fly straight ahead"
        if point.action in ("attack", "land"):
            return "attack the next aiming point" if point.action == "attack" else "the rear base"
        return f"{_NAMES.get(point.action, 'turn')} {whereabouts(view, point)}".replace("to over", "to")

    def _line(self, name: str, end: Turnpoint, heading: str, km: str, seconds: float) -> Line:
        self.last = end
        height = f"{round(end.height, -1)}" if end.height else ""
        cells = [name, square(self.view, end), heading, km, height, _duration(seconds)]
        return Line([*cells, game_time(self.view, end.seconds)], "major" if end.action in WORK else "", end.place)

    def _leg(self, points: list[Turnpoint], name: str = "") -> Line:
        """Straight to the last of the points."""
        end, first = points[-1], len(self.turns) + 1
        name = sentence(name or self._name(end))
        if end.speed != self.speed and end.action != "land":
            name, self.speed = f"{name}, at {end.speed} km/h", end.speed
        self.turns += [point.at for point in points]
        metres, heading = math.dist(self.last.at, end.at), f"{_heading(self.last.at, end.at):03}°"
        name = f"{_span(first, len(self.turns), '-')}. {name}"
        return self._line(name, end, heading, f"{metres / 1000:.0f}", metres / (end.speed / 3.6))

    def _stay(self, name: str, end: Turnpoint) -> Line:
        return self._line(sentence(name), end, "", "", end.seconds - self.last.seconds)

    def _in_laps(self, points: list[Turnpoint]) -> Iterator[Line]:
        """A leg that was flown before keeps its number."""
        legs = [((start.at, end.at), end) for start, end in zip([self.last, *points], points, strict=False)]
        numbers: dict[tuple[Point, Point], int] = {}
        for again, row in groupby(legs, lambda leg: leg[0] in numbers):
            if again:
                repeated = list(row)
                yield self._stay(f"repeat {_laps([numbers[leg] for leg, _ in repeated])}, until", repeated[-1][1])
            else:
                for leg, end in row:
                    yield self._leg([end])
                    numbers[leg] = len(self.turns)

    def _sweep(self, first: Turnpoint, rest: list[Turnpoint]) -> Iterator[Line]:
        start, goal = (self.view.map.label(point.place or "") for point in (first, rest[-1]))
        yield self._leg([replace(first, place=None)], f"start of sweep, outside {start}")
        for row in _straight_legs(first, [replace(point, place=None) for point in rest]):
            yield self._leg(row, f"sweep towards {goal}")

    def _row(self, points: list[Turnpoint]) -> Iterator[Line]:
        """For points in a row that are of one kind."""
        first, last = points[0], points[-1]
        if first.action in _LAPS:
            return self._in_laps(points)
        if first.action == "attack" and first.place and last.place and first.place != last.place:
            return self._sweep(first, points[1:])
        return (self._leg([point]) for point in points)


def legs_table(view: SideView, plan: FlightPlan, escorting: bool, release: str | None = None) -> Table:
    """A flight that attacks ships has a `release`: a torpedo's height and speed, or nothing."""
    lines = _Legs(view, plan, escorting, release).lines
    return Table(["To", "Grid", "Hdg", "km", "Alt m", "Time", "ETA"], "llrrrrr", lines)


def turn_points(view: SideView, plan: FlightPlan) -> list[Point]:
    """Where each numbered point of the table lies."""
    return _Legs(view, plan, escorting=False).turns
