"""G11: where and when the two sides stand in the fight for a town. It follows from the map, so both sides know it.

The attackers drive up to their line, and wait there out of the reach of the town's guns. At `closing_minute` they
close in. The defenders are dug in across the road, at the edge of the town.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from squadwar.model.base import Point
from squadwar.model.geometry import direction, step
from squadwar.model.map import Map
from squadwar.model.per_map import once_per_map
from squadwar.model.settings import Settings
from squadwar.rules.air.clearance import bridge_clearance, on_road
from squadwar.rules.ground.control import Owners
from squadwar.rules.ground.routes import Crossing, crossings, whole

LINE_METRES = 3500
"""The line is at least this far from the town and its airfields. Light flak reaches up to 2,800 m."""
FARTHEST_LINE_METRES = 7000
"""Along the road, unless that winds so much that it is still near the town there."""
RUN_UP_METRES = 1200
RUN_UP_MINUTES = 5
"""The attackers start this far behind their line, and need about this long to reach it."""
DEFENCE_METRES = 600
"""From the middle of the town to the defenders. An attack on the town still finds them there."""
_BEHIND_THE_HEAD = 300
_BEFORE_THE_DEFENCE = 250
_STEP = 200


class Battlefield(NamedTuple):
    """One road into a town. `facing` is the direction from the town in which that road leaves it.

    `line_metres` is the way from the attackers' town to `line`, where their first tanks wait.
    The last two are attack points, at which an AI that finds no tank bombs no bridge. The first is out of sight of the
    town's dump if no bridge is near there. Otherwise it lies so near the town that the AI finds its flak.
    """

    facing: Point
    defence: Point
    line: Point
    line_metres: float
    over_defenders: Point
    over_attackers: Point


def _lay_out(map: Map, origin: str, town: str) -> Battlefield:
    link, middle, clearance = map.neighbours(origin)[town], map.positions[town], bridge_clearance(map)
    guns = [middle, *((field.x, field.y) for field in map.airfields.values() if field.town == town)]

    def point(short: float) -> Point:
        """On the road, so many metres short of the town."""
        short = min(max(short, 1), link.length - 1)
        return on_road(link, short if town == link.between[0] else link.length - short)

    def drawbacks(short: int) -> tuple[bool, bool, bool]:
        in_reach = [math.dist(point(short), gun) < LINE_METRES for gun in guns]
        return in_reach[0], any(in_reach), not clearance.is_clear(point(short + _BEHIND_THE_HEAD))

    short = min(range(LINE_METRES, FARTHEST_LINE_METRES + 1, _STEP), key=drawbacks)
    while drawbacks(short)[0] and short + _STEP < link.length:
        short += _STEP
    facing = direction(middle, point(2 * DEFENCE_METRES))
    ahead = step(middle, facing, DEFENCE_METRES + _BEFORE_THE_DEFENCE)
    return Battlefield(
        facing,
        defence=step(middle, facing, DEFENCE_METRES),
        line=point(short),
        line_metres=max(link.length - short, 0),
        over_defenders=ahead if clearance.is_clear(ahead) else step(middle, facing, DEFENCE_METRES // 2),
        over_attackers=clearance.near(point(short + _BEHIND_THE_HEAD)),
    )


@once_per_map
def _battlefields(map: Map) -> Callable[[str, str], Battlefield]:
    return cache(lambda origin, town: _lay_out(map, origin, town))


def battlefield(map: Map, origin: str, town: str) -> Battlefield:
    """Of an assault from `origin`, which must have a road to `town`."""
    return _battlefields(map)(origin, town)


def approaches(map: Map, owners: Owners, town: str) -> list[str]:
    """The towns from which one can be assaulted, the nearest by road first."""
    roads = map.neighbours(town)
    hostile = [other for other in roads if owners[other] not in (None, owners[town])]
    return sorted(hostile, key=lambda other: (roads[other].length, other))


def minute_at_line(settings: Settings) -> int:
    """When the attackers have reached their line."""
    return settings.column_delay + RUN_UP_MINUTES


def minute_of_closing(settings: Settings) -> int:
    """When they leave it."""
    return max(settings.closing_minute, minute_at_line(settings))


def lies_beyond_the_line(map: Map, crossing: Crossing) -> bool:
    """Whether the attackers who come over a bridge have it still before them as they wait."""
    link = map.neighbours(crossing.behind)[crossing.ahead]
    from_their_town = next(one for one in crossings([whole(link, crossing.behind)]) if one.bridge == crossing.bridge)
    return from_their_town.metres > battlefield(map, crossing.behind, crossing.ahead).line_metres
