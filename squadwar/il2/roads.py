"""Builds a column's route in the form that the game's editor saves."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from squadwar.il2.errors import Il2Error
from squadwar.il2.mission import RoadPoint

Node = tuple[float, float, int | None]
"""x, y, and the index of the bridge that the node lies on."""

NODE_WIDTH = 20.0
END_WIDTH = 120.0


def build_road(nodes: Iterable[Node], *, delay: float = 0, speed: float = 20.0, rail: bool = False) -> list[RoadPoint]:
    """One leg through `nodes`. The column stands at the first until `delay` minutes into the mission.

    A bridge is two or more nodes in a row with its index, of which the first and last are kept.
    `speed` is in km/h. Only the editor reads it: in the game each type of vehicle has its own.
    """
    if delay < 0:
        raise Il2Error.of("game.negative_delay", minutes=-delay)
    points: list[RoadPoint] = []
    for bridge, group in groupby(nodes, key=itemgetter(2)):
        places = [place for place, _ in groupby(map(itemgetter(0, 1), group))]
        if bridge is None:
            points += [RoadPoint(x, y, NODE_WIDTH) for x, y in places]
            continue
        if bridge < 0 or len(places) < 2:
            raise Il2Error.of("game.bad_bridge_in_route", bridge=bridge)
        if points and points[-1].bridge is not None:
            x, y = places[0]
            points.append(RoadPoint((points[-1].x + x) / 2, (points[-1].y + y) / 2, NODE_WIDTH))
        points += [RoadPoint(x, y, -(bridge + 1.0)) for x, y in (places[0], places[-1])]
    if len(points) < 2:
        raise Il2Error.of("game.route_too_short")
    first, last = points[0], points[-1]
    for end in (first, last):
        if end.bridge is not None:
            raise Il2Error.of("game.route_ends_on_bridge", bridge=end.bridge)
        end.width = NODE_WIDTH if rail else END_WIDTH
    first.wait, first.points_in_leg, first.speed = round(float(delay), 2), len(points), round(speed / 3.6, 4)
    return points
