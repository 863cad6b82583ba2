"""Where on the map an object may stand."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise

from squadwar.mission.open_ground import OpenGround
from squadwar.mission.spots import FROM_ROAD, SPACING, Spot, Strip
from squadwar.model.base import Point
from squadwar.model.map import Airfield, Map
from squadwar.model.problems import Refusal

FROM_WATER = 320
"""From a line of water. A map with `cover` keeps objects at least 200 m from each node in the water instead."""
FROM_RUNWAY = 150
FROM_PARKING = 60
"""The parking places of an airfield are for the game's own use: a dogfight's pilots start on them."""
_RUNWAY_OVERRUN = 600
_CELL, _PATCH = 4000, 500
_FARTHEST_RING = 80

Edge = tuple[Spot, Spot]


@cache
def _ring(radius: int) -> list[Spot]:
    side = range(-radius, radius + 1)
    ring = {(a, b) for a in side for b in (-radius, radius)} | {(a, b) for a in (-radius, radius) for b in side}
    return sorted(ring, key=lambda step: (math.hypot(*step), step))


def _cells(west: int, south: int, east: int, north: int) -> list[Spot]:
    rows = range(south // _CELL, north // _CELL + 1)
    return [(column, row) for column in range(west // _CELL, east // _CELL + 1) for row in rows]


def _spots(line: str) -> list[Spot]:
    numbers = map(int, line.replace(",", " ").split())
    return list(zip(numbers, numbers, strict=False))


def _inside(x: int, y: int, edges: list[Edge]) -> bool:
    """`edges` must hold all of an outline's edges that reach the latitude y."""
    crossed = ((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges)
    return sum(crossed) % 2 == 1


def _runway(airfield: Airfield) -> list[Spot]:
    (x0, y0), (x1, y1) = airfield.takeoff, airfield.landing
    over = _RUNWAY_OVERRUN / max(math.hypot(x1 - x0, y1 - y0), 1)
    dx, dy = (x1 - x0) * over, (y1 - y0) * over
    return [(round(x0 - dx), round(y0 - dy)), (round(x1 + dx), round(y1 + dy))]


class _Obstacles:
    """Lakes and lines. They are sorted into large cells at once, and into small patches where something is to stand."""

    def __init__(self, map: Map) -> None:
        self.size = map.size
        self._strips: dict[Spot, list[Strip]] = {}
        self._patches: dict[Spot, list[Strip]] = {}
        self._lakes: dict[Spot, list[list[Edge]]] = {}
        if not map.cover:
            for line in map.water:
                self._add_lake(_spots(line))
            for line in map.rivers:
                self._keep_off(_spots(line), FROM_WATER)
        for link in map.links:
            self._keep_off([node[:2] for node in link.nodes], FROM_ROAD)
        for airfield in map.airfields.values():
            self._keep_off(_runway(airfield), FROM_RUNWAY)
            for place in _spots(airfield.parking or ""):
                self._keep_off([place, place], FROM_PARKING)

    def _add_lake(self, outline: list[Spot]) -> None:
        rows: dict[int, list[Edge]] = {}
        for edge in pairwise([*outline, outline[0]]):
            south, north = sorted((edge[0][1], edge[1][1]))
            for row in range(south // _CELL, north // _CELL + 1):
                rows.setdefault(row, []).append(edge)
        xs, ys = zip(*outline, strict=True)
        for cell in _cells(min(xs), min(ys), max(xs), max(ys)):
            self._lakes.setdefault(cell, []).append(rows[cell[1]])
        self._keep_off([*outline, outline[0]], FROM_WATER)

    def _keep_off(self, line: list[Spot], margin: int) -> None:
        for (x0, y0), (x1, y1) in pairwise(line):
            west, east = (x0 - margin, x1 + margin) if x0 < x1 else (x1 - margin, x0 + margin)
            south, north = (y0 - margin, y1 + margin) if y0 < y1 else (y1 - margin, y0 + margin)
            strip = Strip(x0, y0, x1 - x0, y1 - y0, margin)
            for column in range(west // _CELL, east // _CELL + 1):
                for row in range(south // _CELL, north // _CELL + 1):
                    self._strips.setdefault((column, row), []).append(strip)

    def is_clear(self, x: int, y: int) -> bool:
        if x < 0 or y < 0 or (self.size and (x > self.size[0] or y > self.size[1])):
            return False
        cell, patch = (x // _CELL, y // _CELL), (x - x % _PATCH, y - y % _PATCH)
        if (strips := self._patches.get(patch)) is None:
            strips = [strip for strip in self._strips.get(cell, ()) if strip.may_reach(*patch, _PATCH)]
            self._patches[patch] = strips
        if any(strip.holds(x, y) for strip in strips):
            return False
        return cell not in self._lakes or not any(_inside(x, y, edges) for edges in self._lakes[cell])


class Terrain:
    """Keeps clear of water, woods, runways, parking places, roads and railways."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self._open = OpenGround(map.cover) if map.cover else None
        self._rings = cache(self._next_ring)

    @cached_property
    def _obstacles(self) -> _Obstacles:
        return _Obstacles(self.map)

    def _next_ring(self, x: int, y: int, least: int) -> tuple[int, list[Spot]]:
        """The first ring round a spot, from the radius `least` on, that has clear spots; and those."""
        nearest = self._open.metres_to(x, y) // SPACING if self._open is not None and not least else least
        for radius in range(nearest, _FARTHEST_RING + 1):
            ring = [(x + east * SPACING, y + north * SPACING) for east, north in _ring(radius)]
            ring = ring if self._open is None else self._open.among(ring)
            if clear := [spot for spot in ring if self._obstacles.is_clear(*spot)]:
                return radius, clear
        return _FARTHEST_RING, []

    def is_clear(self, spot: Spot) -> bool:
        return (self._open is None or bool(self._open.among([spot]))) and self._obstacles.is_clear(*spot)

    def spots_within(self, centre: Point, metres: int) -> Iterator[Spot]:
        """Clear spots so far east or west and north or south at most, from the nearest outwards. There may be none."""
        x, y = round(centre[0] / SPACING) * SPACING, round(centre[1] / SPACING) * SPACING
        steps = (step for radius in range(metres // SPACING + 1) for step in _ring(radius))
        return filter(self.is_clear, ((x + east * SPACING, y + north * SPACING) for east, north in steps))

    def spots_near(self, centre: Point) -> Iterator[Spot]:
        """Clear spots, from the nearest outwards."""
        x, y = round(centre[0] / SPACING) * SPACING, round(centre[1] / SPACING) * SPACING
        radius, spots = self._rings(x, y, 0)
        while spots:
            yield from spots
            radius, spots = self._rings(x, y, radius + 1)
        raise Refusal.of("war.no_room_to_stand", x=centre[0], y=centre[1])
