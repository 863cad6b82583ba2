"""The game's road points for a column's journey, and the part of them that each of its columns drives."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise, product

from msgspec.structs import replace

from squadwar.il2.mission import RoadPoint
from squadwar.model.base import Point
from squadwar.model.map import Node
from squadwar.rules.ground import routes

ROAD_GAP, RAIL_GAP = 190, 390
"""The least distance between the starts of two columns: the next node, or for trains the one after."""
_NODE_METRES = 200
_SQUARE = 2 * RAIL_GAP + 20


@lru_cache(maxsize=20_000)
def _steps(start: Node, end: Node) -> list[Node]:
    """The game's road nodes after one point of a route, up to the next. A map stores only the bends."""
    steps = round(max(abs(end.x - start.x), abs(end.y - start.y)) / _NODE_METRES)
    if start.bridge is not None or end.bridge is not None:
        steps = 0
    between = [
        Node(start.x + (end.x - start.x) * step // steps, start.y + (end.y - start.y) * step // steps)
        for step in range(1, steps)
    ]
    return [*between, end] if end != start else []


def nodes_of(journey: routes.Journey, fallen: Mapping[str, int], goal: Point, halt_metres: float) -> list[Node]:
    """They end so far short of the goal, and before a fallen bridge, which the game would otherwise rebuild."""
    if blocked := [crossing for crossing in routes.crossings(journey) if crossing.bridge in fallen]:
        journey = routes.up_to(journey, blocked[0])
    nodes = [node for leg in journey for node in leg.nodes()]
    nodes = nodes[:1] + [node for start, end in pairwise(nodes) for node in _steps(start, end)]
    while nodes and (nodes[-1].bridge is not None or math.dist(nodes[-1][:2], goal) < halt_metres):
        nodes.pop()
    return nodes


class Starts:
    """Where columns stand as the mission begins, sorted into squares so that a neighbour is quickly found."""

    def __init__(self) -> None:
        self._near: dict[tuple[int, int], list[tuple[int, int]]] = {}

    def take(self, road: list[RoadPoint], first: int, gap: int) -> int | None:
        """The first point, from this one on, that is no bridge and has room."""
        for index in range(first, len(road) - 1):
            point = road[index]
            spot = int(point.x), int(point.y)
            others = self._near.get((spot[0] // _SQUARE, spot[1] // _SQUARE), ())
            if point.bridge is None and all(math.dist(spot, other) >= gap for other in others):
                columns = {(spot[0] + metres) // _SQUARE for metres in (-RAIL_GAP, RAIL_GAP)}
                rows = {(spot[1] + metres) // _SQUARE for metres in (-RAIL_GAP, RAIL_GAP)}
                for square in product(columns, rows):
                    self._near.setdefault(square, []).append(spot)
                return index
        return None


def stretch(road: list[RoadPoint], start: int, end: int, speed: int) -> list[RoadPoint]:
    """Part of a road as a route of its own. The columns of one move share all but their first and last points."""
    here, there = road[start], road[end]
    first = replace(road[0], x=here.x, y=here.y, points_in_leg=end - start + 1, speed=round(speed / 3.6, 4))
    return [first, *road[start + 1 : end], RoadPoint(there.x, there.y, road[-1].width)]


def with_wait(route: list[RoadPoint], index: int, minute: float) -> list[RoadPoint]:
    """The column stays at one of its points until that minute. The game begins a new leg there."""
    first, here = route[0], route[index]
    second = replace(first, x=here.x, y=here.y, wait=float(minute), points_in_leg=len(route) - index)
    before = [replace(first, points_in_leg=index + 1), *route[1:index]] if index else []
    return [*before, second, *route[index + 1 :]]
