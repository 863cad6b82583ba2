"""Where on a map a war might be fought: a sector of linked towns, cut in two by a front."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from squadwar.model.graph import steps_from
from squadwar.model.map import Compass, Map
from squadwar.model.names import fold
from squadwar.model.problems import Refusal

SECTOR_TOWNS = 20
SMALL_MAP = 36
"""A map with no more towns is played whole, unless it is larger than `SMALL_MAP_METRES`."""
SMALL_MAP_METRES = 120_000
AIR_REACH = 45_000
"""From an airfield to the front, so that a flight is there and back within the hour."""
COMPASS: dict[Compass, tuple[int, int]] = {
    "north": (0, 1),
    "north-east": (1, 1),
    "east": (1, 0),
    "south-east": (1, -1),
    "south": (0, -1),
    "south-west": (-1, -1),
    "west": (-1, 0),
    "north-west": (-1, 1),
}
_LINES: dict[str, Compass] = {"northsouth": "east", "southnorth": "east", "eastwest": "north", "westeast": "north"}


class Front(NamedTuple):
    red: list[str]
    blue: list[str]


def red_side(typed: str) -> Compass:
    """A point of the compass, or its initials; or the way that the front runs, with Red to its east or north."""
    spellings = dict(_LINES)
    for point in COMPASS:
        spellings |= {fold(point): point, "".join(word[0] for word in point.split("-")): point}
    if fold(typed) not in spellings:
        raise Refusal.of("scenario.bad_front", typed=typed, choices=list(COMPASS))
    return spellings[fold(typed)]


def _towns_around(map: Map, centre: str) -> list[str]:
    """The nearest by road."""
    found: list[str] = []
    queue = [(0.0, centre)]
    while queue and len(found) < SECTOR_TOWNS:
        metres, town = heapq.heappop(queue)
        if town not in found:
            found.append(town)
            for other, link in map.neighbours(town).items():
                heapq.heappush(queue, (metres + link.length, other))
    return found


def _main_body(map: Map, towns: list[str]) -> set[str]:
    """The largest part of a side that its own roads join."""

    def own_neighbours(town: str) -> list[str]:
        return [other for other in map.neighbours(town) if other in towns]

    bodies = [set(steps_from([town], own_neighbours)) for town in towns]
    return max(bodies, key=len)


def _fronts(map: Map, towns: list[str], red: Compass) -> Iterator[Front]:
    """Each straight cut. A town that it parts from its own side's roads goes to the other side."""
    east, north = COMPASS[red]
    ordered = sorted(towns, key=lambda town: (east * map.positions[town][0] + north * map.positions[town][1], town))
    least = max(len(towns) // 3, 1)
    for cut in range(least, len(towns) - least + 1):
        blue = _main_body(map, ordered[:cut])
        reds = _main_body(map, [town for town in ordered if town not in blue])
        yield Front(sorted(reds), sorted(town for town in ordered if town not in reds))


def _merit(map: Map, front: Front) -> float:
    """Each side needs airfields near the front, and there should be several short roads across it."""
    across = [link for town in front.red for other, link in map.neighbours(town).items() if other in front.blue]
    contested = {town for link in across for town in link.between}
    merit = 3.0 * min(len(across), 4) - abs(len(front.red) - len(front.blue))
    merit += len(front.red) + len(front.blue) - (mean(link.length for link in across) / 1500 if across else 100)
    for own in front:
        bases = {field.town for field in map.airfields.values() if field.town in own}
        gaps = {base: min((map.distance(base, town) for town in contested), default=math.inf) for base in bases}
        near = [base for base in bases if gaps[base] <= AIR_REACH]
        merit += 100 * bool(bases) + 10 * min(len(near), 2) + 6 * bool(set(near) - contested)
        merit += 2 * min(len(contested.intersection(own)), 3)
    return merit


def _is_small(map: Map) -> bool:
    xs, ys = zip(*(map.positions[town] for town in map.towns), strict=True)
    too_few_to_part = len(map.towns) <= SECTOR_TOWNS
    return (
        too_few_to_part or len(map.towns) <= SMALL_MAP and max(max(xs) - min(xs), max(ys) - min(ys)) <= SMALL_MAP_METRES
    )


def choose_front(map: Map, around: str | None = None, red: Compass | None = None) -> Front:
    """The best sector and front, or the best around one town and with Red on one side."""
    if around:
        sectors = [_towns_around(map, around)]
        if len(sectors[0]) < 2:
            raise Refusal.of("scenario.no_road_to_middle", around=map.label(around))
    elif _is_small(map):
        sectors = [list(map.towns)]
    else:
        sectors = [_towns_around(map, town) for town in map.towns if map.neighbours(town)] or [list(map.towns)]
    sides: list[Compass] = [side] if (side := red or map.red_side) else ["east", "north"]
    fronts = (front for towns in sectors for side in sides for front in _fronts(map, towns, side))
    return max(fronts, key=lambda front: _merit(map, front))
