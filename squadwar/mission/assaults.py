"""G11: the attackers' queue at their line, and the defenders' places across the road."""

from __future__ import annotations

import math
from collections import Counter
from functools import lru_cache
from itertools import product

from squadwar.il2.mission import RoadPoint
from squadwar.mission.roads import ROAD_GAP, Starts, stretch, with_wait
from squadwar.mission.spots import SPACING, Spot
from squadwar.mission.terrain import Terrain
from squadwar.model.base import Point
from squadwar.model.geometry import offsets
from squadwar.model.map import Map
from squadwar.model.settings import Settings
from squadwar.rules.air.clearance import SEARCH_METRES
from squadwar.rules.frames.deployment import Column, Deployment
from squadwar.rules.ground import routes
from squadwar.rules.ground.battle import DEFENCE_METRES, RUN_UP_METRES, approaches, battlefield, minute_of_closing

CLOSEST_METRES = 1100
"""The attackers stop this far from the middle of the town, where their guns and the defenders' reach each other."""
_RUN_UP_POINTS = RUN_UP_METRES // 240
"""A road has a point every 200 m, or every 283 m where it runs across the grid."""
_BETWEEN_TANKS = 2 * SPACING
_WIDTH_FOR_DEPTH = 4


def _barred(deployment: Deployment, column: Column) -> set[str]:
    state = deployment.state
    return {*state.bridges, *(force.bridge for force in state.waiting if force.side != column.side)}


def road_shown(deployment: Deployment, column: Column) -> routes.Journey:
    """An assault from a bridge queues at the same line as any other, unless a bridge behind it bars the way there."""
    last = column.journey[-1]
    leg, barred = routes.whole(last.link, last.behind), _barred(deployment, column)
    for crossing in routes.crossings([leg]):
        if crossing.bridge in barred:
            leg = leg._replace(start=routes.banks(leg.link, leg.behind, crossing.bridge)[1])
    return [leg]


def is_shown(deployment: Deployment, column: Column) -> bool:
    """Whether a column starts near its goal. It does not if a fallen bridge or an enemy force bars its road."""
    if not (deployment.state.settings.battle_in_mission and column.hostile and column.force.tanks and column.journey):
        return False
    return _barred(deployment, column).isdisjoint(crossing.bridge for crossing in routes.crossings(column.journey))


def assaults_shown(deployment: Deployment) -> dict[str, list[str]]:
    """For each town that is assaulted in the mission, the towns whose roads the attackers come by."""
    found: dict[str, set[str]] = {}
    for column in deployment.columns:
        if is_shown(deployment, column):
            found.setdefault(column.move.to, set()).add(column.journey[-1].behind)
    return {town: sorted(origins) for town, origins in sorted(found.items())}


class Queues:
    """The game's columns stand one behind the other on each road, with the first at the line."""

    def __init__(self, map: Map, settings: Settings, starts: Starts) -> None:
        self._map, self._closing, self._starts = map, minute_of_closing(settings), starts
        self._lengths: Counter[tuple[str, str]] = Counter()
        self.before_closing: list[tuple[Column, list[RoadPoint]]] = []
        """Each with the points that it covers until the attackers close in."""

    def join(self, column: Column, road: list[RoadPoint], speed: int, closes_in: bool) -> list[RoadPoint] | None:
        """The route of the next of a move's columns, or None if the road has no room for it."""
        way = column.journey[-1].behind, column.move.to
        place, line = self._lengths[way], battlefield(self._map, *way).line
        self._lengths[way] += 1
        dry = [index for index, point in enumerate(road) if point.bridge is None]
        head = min(range(len(dry)), key=lambda number: math.dist(line, (road[dry[number]].x, road[dry[number]].y)))
        start = self._starts.take(road, dry[max(head - place - _RUN_UP_POINTS, 0)], ROAD_GAP)
        if start is None:
            return None
        waits = max(dry[max(head - place, 0)], start)
        end = max(dry[max(len(dry) - 1 - place, 0)], waits) if closes_in else waits
        if end == start:
            return None
        self.before_closing.append((column, road[start : waits + 1]))
        route = stretch(road, start, end, speed)
        return with_wait(route, waits - start, self._closing) if end > waits else route


def roads_to_hold(map: Map, deployment: Deployment, town: str, assaults: dict[str, list[str]]) -> list[str]:
    """The towns whose roads a garrison faces: those of its attackers, or else the nearest of the enemy's."""
    if not deployment.state.settings.battle_in_mission or town not in map.towns:
        return []
    return assaults.get(town) or approaches(map, deployment.state.owners, town)[:1]


@lru_cache(maxsize=500)
def defence_spots(terrain: Terrain, middle: Point, facing: Point) -> list[Spot]:
    """A line across the road first, and then rows behind it. An attack on the town finds all of them."""
    x, y = (round(value / SPACING) * SPACING for value in middle)
    steps = range(-SEARCH_METRES, SEARCH_METRES + 1, _BETWEEN_TANKS)
    ranked = []
    for spot in ((x + east, y + north) for east, north in product(steps, steps)):
        ahead, left = offsets(middle, facing, spot)
        if ahead > 0 and math.hypot(ahead, left) < SEARCH_METRES - SPACING and terrain.is_clear(spot):
            ranked.append((round(_WIDTH_FOR_DEPTH * abs(ahead - DEFENCE_METRES) + abs(left)), spot))
    return [spot for _, spot in sorted(ranked)]
