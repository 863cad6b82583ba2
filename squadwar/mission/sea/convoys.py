"""Which tracks a convoy takes, and how much of each. Its ships sail abreast, so that none can run into one ahead."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from squadwar.mission.sea.fairway import OUTERMOST, STEP, Fairway
from squadwar.mission.sea.water import Water
from squadwar.model.base import Point
from squadwar.model.geometry import miss_distance, whole_metres
from squadwar.model.problems import Refusal
from squadwar.rules.sea.courses import METRES_A_MINUTE

_LATE, _ASIDE = 10, 3
"""For each point that a ship is short of its mark, and each track that it is to the side, against 1 for each point of
its course that it cannot sail."""
_STRAIGHT = 4
"""Metres by which a leg may miss the points that it replaces."""
_SHORTEST_WAIT = 0.2


class Passage(NamedTuple):
    """One ship's way, which it sets off on at the minute `wait`."""

    points: list[Point]
    wait: float

    @property
    def corners(self) -> list[Point]:
        """The points that the game needs. The first leg and the last stay short, as `il2.ships` asks."""
        points, kept = self.points, [0, 1]
        for end in range(3, len(points) - 1):
            start = kept[-1]
            between = (points[(start + end) // 2], points[end - 1], points[start + 1])
            if any(miss_distance(point, points[start], points[end]) > _STRAIGHT for point in between):
                kept.append(end - 1)
        return [points[number] for number in sorted({*kept, len(points) - 2, len(points) - 1})]


class Stretch(NamedTuple):
    """The free points of a track from its point `first` on. `cost` says how far that falls short of the whole."""

    cost: float
    first: int
    points: list[Point]


def _best_stretch(fairway: Fairway, water: Water, track: int) -> Stretch | None:
    usable = [point if point and water.is_free(point) else None for point in fairway.track(track)]
    stretches, first = [], 0
    for _, group in groupby(usable, key=bool):
        run = list(group)
        if len(points := [point for point in run if point]) > 1:
            late = max(first - fairway.mark, fairway.mark - (first + len(run) - 1), 0)
            stretches.append(Stretch(_LATE * late + len(usable) - len(run), first, points))
        first += len(run)
    return min(stretches, default=None)


def _abreast(fairway: Fairway, water: Water, ships: int, keeps_right: bool) -> list[Stretch | None]:
    """The best tracks side by side, from the middle one outwards."""
    stretch = cache(lambda track: _best_stretch(fairway, water, track))
    usual, lost = 1 if keeps_right else -(ships // 2), (_LATE + 1) * len(fairway.middle)
    best, least = usual, math.inf
    for leftmost in sorted(range(-OUTERMOST, OUTERMOST - ships + 2), key=lambda track: abs(track - usual)):
        cost: float = _ASIDE * ships * abs(leftmost - usual)
        if cost >= least:
            break
        cost += sum(own.cost if (own := stretch(track)) else lost for track in range(leftmost, leftmost + ships))
        if cost < least:
            best, least = leftmost, cost
    return [stretch(best + n) for n in sorted(range(ships), key=lambda n: abs(2 * n - ships + 1))]


def _timed(fairway: Fairway, stretch: Stretch) -> tuple[int, float]:
    """The point of a stretch at which a ship starts, and the minute at which it must set off to keep its time."""
    points, late = stretch.points, stretch.first - fairway.mark
    start = min(max(-late, 1), len(points) - 1)
    minute = fairway.minute + (late + start) * STEP / METRES_A_MINUTE
    while start and (minute > _SHORTEST_WAIT or start == len(points) - 1):
        minute -= math.dist(points[start], points[start - 1]) / METRES_A_MINUTE
        start -= 1
    return start, round(minute, 1) if minute > _SHORTEST_WAIT else 0.0


def _hove_to(fairway: Fairway, water: Water) -> Passage:
    """Where every track is taken, a ship keeps to the nearest free water."""
    centre = whole_metres(fairway.middle[fairway.mark])
    for berth in water.berths(centre):
        if water.has_room(ahead := (berth[0] + STEP, berth[1])):
            return Passage([berth, ahead], 0.0)
    raise Refusal.of("mission.no_room_afloat", x=centre[0], y=centre[1])


def passages(
    fairway: Fairway, water: Water, stands_off: list[Callable[[Point], bool] | None], keeps_right: bool
) -> list[Passage]:
    """One for each ship, from the middle of the convoy outwards, with their water taken.

    A ship that `stands_off` stops beyond the roads at the last point before one that it must not come to.
    """
    found: dict[int, Passage] = {}
    for number, stretch in enumerate(_abreast(fairway, water, len(stands_off), keeps_right)):
        if stretch:
            start, wait = _timed(fairway, stretch)
            end, barred = len(stretch.points), stands_off[number]
            inshore = range(max(fairway.roads - stretch.first, start + 2), end)
            end = next((point for point in inshore if barred(stretch.points[point])), end) if barred else end
            found[number] = Passage(stretch.points[start:end], wait)
    for passage in found.values():
        water.take(passage.points)
    for number in range(len(stands_off)):
        if number not in found:
            found[number] = _hove_to(fairway, water)
            water.take(found[number].points)
    return [found[number] for number in range(len(stands_off))]


def points_until(passage: Passage, minute: float) -> list[Point]:
    """Those that a ship has reached by then."""
    metres, points = (minute - passage.wait) * METRES_A_MINUTE, passage.points[:1]
    for start, end in pairwise(passage.points):
        if (metres := metres - math.dist(start, end)) < 0:
            break
        points.append(end)
    return points
