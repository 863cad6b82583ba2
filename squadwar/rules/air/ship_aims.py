"""N7: where and when a shipping attack expects its ships. It follows from who holds the ports, which both sides know.

`templates/pages/planner/route.js` does the same in the browser.
"""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from squadwar.model.base import Point
from squadwar.model.geometry import along, direction, step
from squadwar.model.raster import WATER
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.sea.courses import METRES_A_MINUTE, course, minute_at_middle

SHIP_MINUTES = 7
"""A side's roll puts off a strike on ships under way by no more than this, in which they sail under 2 km."""
BEFORE_THE_BEACH = 10
"""A landing is attacked so many minutes before it is ashore."""
TORPEDO_RUN_HEIGHT = 300
"""Ours: the run-in of a torpedo attack is no higher. From there the AI goes down to the torpedo's own height."""
_FAR, _RUN_METRES = 10_000, range(1000, 9000, 1000)


class Quarry(NamedTuple):
    """Ships that lie `anchored`, a `convoy` at the middle of its lane, or a `landing` on the last of its `towns`.

    `wake` begins where the ships are at `minute`, and for a landing leads back the way that they come.
    A torpedo attack comes in over open water, from the direction of one of the `ways_in`.
    """

    kind: Literal["anchored", "convoy", "landing"]
    towns: tuple[str, ...]
    wake: list[Point]
    minute: int
    ways_in: list[Point]

    def at(self, minute: float) -> Point:
        return along(self.wake, (self.minute - minute) * METRES_A_MINUTE)

    @property
    def usual_minute(self) -> int:
        return max(self.minute - BEFORE_THE_BEACH, 0) if self.kind == "landing" else self.minute


def lane_heading(airspace: Airspace, lane: str) -> Point:
    """At its middle, towards its second town."""
    found = airspace.map.lanes[lane]
    return direction(*(along(found.nodes, found.length / 2 + metres) for metres in (-500, 500)))


def _seaward(airspace: Airspace, ships: Point, ways_in: list[Point]) -> list[Point]:
    """Those whose run-in crosses the least land."""
    cover = airspace.map.cover

    def land_under(way_in: Point) -> int:
        run = (step(ships, direction(ships, way_in), metres) for metres in _RUN_METRES)
        return sum(not cover.at(*point) & WATER for point in run) if cover else 0

    least = min(map(land_under, ways_in))
    return [way_in for way_in in ways_in if land_under(way_in) == least]


def _landing(airspace: Airspace, town: str, origins: list[str]) -> Quarry:
    """Whatever its lane, it passes through the port's roads."""
    port = airspace.map.ports[f"port:{town}"]
    wake = course(airspace.map, origins[0], town, True)[::-1] if len(origins) == 1 else [port.beach, port.roads]
    seaward = direction(port.beach, port.roads)
    quarters = _seaward(airspace, port.roads, [step(port.roads, seaward, _FAR, left) for left in (_FAR, -_FAR)])
    return Quarry("landing", (*origins, town), wake, airspace.settings.closing_minute, quarters)


def quarry(airspace: Airspace, place: str) -> Quarry:
    """At a port or a lane."""
    map = airspace.map
    if port := map.ports.get(place):
        if not airspace.is_enemy(port.town):
            return _landing(airspace, port.town, list(filter(airspace.is_enemy, map.lanes_from(port.town))))
        seaward = direction(port.anchorage if math.dist(port.anchorage, port.roads) else port.quay, port.roads)
        return Quarry("anchored", (port.town,), [port.anchorage], 0, [step(port.anchorage, seaward, _FAR)])
    lane = map.lanes[place]
    goals = [town for town in lane.between if not airspace.is_enemy(town)]
    if len(goals) == 1:
        return _landing(airspace, goals[0], [lane.other(goals[0])])
    abeam = [step(lane.middle, lane_heading(airspace, place), 0, left) for left in (_FAR, -_FAR)]
    return Quarry(
        "convoy",
        lane.between,
        [lane.middle],
        minute_at_middle(airspace.settings),
        _seaward(airspace, lane.middle, abeam),
    )
