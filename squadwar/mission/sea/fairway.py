"""A convoy's course as parallel tracks, one for each ship. They follow from the map and the settings alone."""

from __future__ import annotations

import math
from itertools import accumulate, pairwise, repeat

from squadwar.mission.sea.water import chart_of
from squadwar.model.base import Point
from squadwar.model.geometry import along, direction, length_of, part_way, step
from squadwar.model.map import Map
from squadwar.model.per_map import once_per_map
from squadwar.model.settings import Settings
from squadwar.rules.sea.courses import METRES_A_MINUTE, course, mark

STEP = 100
"""Between the points of the middle track."""
BETWEEN_TRACKS = 130
OUTERMOST = 12
"""Tracks count from the middle, those to the right upwards. A traced lane has room for eight on either hand."""
_OVERTIME = 15
"""Minutes that a convoy sails on for, if the host ends the mission late."""
_ROUNDING = 12
"""A bend is spread over so many points on either side."""
_SLIDER, _MOST_CUT = 250, 45
"""The game puts a ship half-way between points up to 250 m before and behind it, so it cuts each bend.

A track is not used where that would take a ship a third of the way to the next track.
"""
_LOOK_AHEAD = 40
_LONGEST_STEP = 2 * STEP


def _evenly(line: list[Point], count: int) -> list[Point]:
    """So many steps from one end of a line to the other."""
    legs = [leg for leg in pairwise(line) if leg[0] != leg[1]] or [(line[0], (line[0][0] + 1, line[0][1]))]
    ends = list(accumulate(math.dist(*leg) for leg in legs))
    points, leg = [], 0
    for metres in (ends[-1] * number / count for number in range(count + 1)):
        while leg < len(legs) - 1 and metres > ends[leg]:
            leg += 1
        points.append(part_way(*legs[leg], 1 - (ends[leg] - metres) / math.dist(*legs[leg])))
    return points


def _rounded(points: list[Point]) -> list[Point]:
    """Each point is the mean of those round it. The line is mirrored beyond its ends, which keeps those in place."""
    reach = min(_ROUNDING, len(points) - 1)
    before = [part_way(point, points[0], 2) for point in points[reach:0:-1]]
    after = [part_way(point, points[-1], 2) for point in points[-2 : -reach - 2 : -1]]
    xs, ys = ([0.0, *accumulate(values)] for values in zip(*before, *points, *after, strict=True))
    width = 2 * reach + 1
    return [((xs[n + width] - xs[n]) / width, (ys[n + width] - ys[n]) / width) for n in range(len(points))]


def _cut(points: list[Point], number: int) -> float:
    """By how much the longest ship misses a point of its track."""
    ahead, behind = points[number : number + _LOOK_AHEAD], points[max(number - _LOOK_AHEAD, 0) : number + 1][::-1]
    if min(len(ahead), len(behind)) <= _SLIDER / STEP + 1:
        return 0
    return math.dist(points[number], part_way(along(ahead, _SLIDER), along(behind, _SLIDER), 0.5))


class Fairway:
    """The part of a course that the mission shows. A convoy is to be abreast of point `mark` at `minute`.

    A landing passes the port's roads at point `roads`.
    """

    def __init__(self, map: Map, line: list[Point], metres: float, minute: int, last_minute: int) -> None:
        self._chart, self.minute = chart_of(map), minute
        length = length_of(line) or 1
        count = max(round(length / STEP), 2)

        def point_at(metres: float) -> int:
            return min(max(round(metres / length * count), 0), count)

        # A track on the inside of a bend is shorter, so a ship on it starts further back.
        first = point_at(metres - (minute + _OVERTIME) * METRES_A_MINUTE)
        last = point_at(metres + max(last_minute - minute, 1) * METRES_A_MINUTE)
        self.mark, self.roads = point_at(metres) - first, point_at(length_of(line[:-1])) - first
        self.middle = _rounded(_evenly(line, count))[first : last + 1]
        near = zip([self.middle[0], *self.middle], [*self.middle[1:], self.middle[-1]], strict=False)
        self._headings = [direction(before, after) for before, after in near]
        self._tracks: dict[int, list[Point | None]] = {}

    def track(self, number: int) -> list[Point | None]:
        """Its point abreast of each of the middle's, or None where no ship may be."""
        if number not in self._tracks:
            left = -number * BETWEEN_TRACKS
            points = [step(point, heading, 0, left) for point, heading in zip(self.middle, self._headings, strict=True)]
            self._tracks[number] = [p if self._is_safe(points, n, abs(left)) else None for n, p in enumerate(points)]
        return self._tracks[number]

    def _is_safe(self, points: list[Point], number: int, aside: int) -> bool:
        """Afloat, in no tight bend, and no nearer to any part of the middle than to its own: so on no other track."""
        point = points[number]
        near = self.middle[max(number - _LOOK_AHEAD, 0) : number + _LOOK_AHEAD]
        return (
            self._chart.is_afloat(point)
            and math.dist(point, points[number - 1 if number else 0]) <= _LONGEST_STEP
            and _cut(points, number) <= _MOST_CUT
            and min(map(math.dist, repeat(point), near)) >= aside - 5
        )


@once_per_map
def _fairways(map: Map) -> dict[tuple[object, ...], Fairway]:
    return {}


def fairway(map: Map, settings: Settings, origin: str, to: str, hostile: bool) -> Fairway:
    line, known = course(map, origin, to, hostile), _fairways(map)
    timetable = *mark(settings, line, hostile), settings.mission_minutes + _OVERTIME
    if (key := (origin, to, hostile, timetable)) not in known:
        known[key] = Fairway(map, line, *timetable)
    return known[key]
