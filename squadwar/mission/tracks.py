"""Where a mission's columns are at a given time, by the game's own way of driving them."""

from __future__ import annotations

import math
from bisect import bisect_right
from functools import cached_property
from itertools import pairwise

from squadwar.il2.mission import Column
from squadwar.model.base import Point
from squadwar.model.geometry import part_way


class Track:
    """Points with the seconds at which each is reached. Before the first and after the last, it stands still."""

    def __init__(self, points: list[Point], times: list[float]) -> None:
        self.points, self.times = points, times

    def at(self, seconds: float) -> Point:
        after = bisect_right(self.times, seconds)
        if after == 0:
            return self.points[0]
        if after == len(self.times):
            return self.points[-1]
        start, end = self.times[after - 1], self.times[after]
        return part_way(self.points[after - 1], self.points[after], (seconds - start) / (end - start))


class Drive:
    """A column on its road. Most are never looked for, so the timetable is worked out only when it is needed."""

    def __init__(self, column: Column) -> None:
        first = column.road[0]
        self.column = column
        self._start, self._sets_off, self._speed = (first.x, first.y), (first.wait or 0) * 60, first.speed or 1

    @cached_property
    def arrivals(self) -> list[float]:
        """The second at which it reaches each point of its road. At the first, that is when it sets off."""
        times = [self._sets_off]
        for start, end in pairwise(self.column.road):
            leaves = max(times[-1], start.wait * 60) if start.wait else times[-1]
            times.append(leaves + math.hypot(end.x - start.x, end.y - start.y) / self._speed)
        return times

    @cached_property
    def track(self) -> Track:
        points, times = [], []
        for point, seconds in zip(self.column.road, self.arrivals, strict=True):
            points.append((point.x, point.y))
            times.append(seconds)
            if point.wait and point.wait * 60 > seconds:
                points.append(points[-1])
                times.append(point.wait * 60)
        return Track(points, times)

    def metres_from(self, point: Point, seconds: float, within: float) -> float | None:
        """How far it is from a point at a time, or None if that is more than `within`."""
        if math.dist(point, self._start) > within + max(seconds - self._sets_off, 0) * self._speed:
            return None
        metres = math.dist(point, self.track.at(seconds))
        return metres if metres <= within else None
