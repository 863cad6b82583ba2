"""What a flight leader knows when he plans: who holds the ground, and where the flak is (A17, I4)."""

from __future__ import annotations

import datetime as dt
import math
from collections.abc import Iterable
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from squadwar.model.base import Point, Side, enemy
from squadwar.model.catalogue import StaticRole
from squadwar.model.geometry import direction, offsets, ring, step, whole_metres
from squadwar.model.guns import anti_air
from squadwar.model.map import Airfield
from squadwar.model.orders import RESERVE
from squadwar.model.settings import Settings
from squadwar.model.state import Report, Weather
from squadwar.model.view import SideView, World
from squadwar.rules.ground.control import Owners
from squadwar.rules.ground.equipment import static_types

SPREAD_METRES = 300
"""Ours: a leg keeps this much more than a gun's reach from its place, since guns stand round the middle of one."""
FLAK_METRES = 2500
"""What a leg keeps from a gun whose reach is not known."""
DETOUR_PERCENT = 140
"""The point that bends a leg is put this much of that distance from the flak."""
FLAK_COST = 4
"""Ours: the metres of detour that it is worth to be a metre less in flak."""
HALF_RING = 5
"""The points of a `ring` that lie within a right angle of its first."""
MOST_BENDS = 3
"""A leg is split, and its parts are split again, this many times at most."""
FRONT_METRES = 8000
"""A point is short of the front if the nearest enemy town is this much further off than the nearest friendly one."""
REAR_METRES = 50_000
REAR_MARGIN = 20_000
"""The rear base keeps this far from the map's edge, since its flights appear some way beyond it."""
CLOSED_SKY = 3
"""From this type of cloud on, which is the game's "poor", the ground cannot be seen from above it."""
BELOW_CLOUD, LOWEST_HEIGHT = 200, 300
"""A usual height keeps so far below the base, but is never less than the second figure above the ground."""


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


class Flak(NamedTuple):
    """Guns, and the distance to keep from them."""

    at: Point
    metres: int


class Airspace:
    """One side's picture. It holds nothing that is not in that side's view."""

    def __init__(
        self,
        world: World,
        settings: Settings,
        side: Side,
        owners: Owners,
        reports: list[Report],
        date: dt.date = dt.date.max,
        weather: Weather | None = None,
        strike_delay: int = 0,
    ) -> None:
        self.world, self.map, self.settings = world, world.map, settings
        self.side, self.owners, self.reports, self.date = side, owners, reports, date
        self.weather = weather
        self.strike_delay = min(strike_delay, settings.strike_spread)  # a ruling may have lowered it since the roll

    @classmethod
    def of(cls, view: SideView) -> Airspace:
        world, own = World(view.map, view.catalogue), view.own
        return cls(world, view.settings, view.side, view.owners, own.reports, view.date, view.weather, own.strike_delay)

    def field(self, origin: str) -> Airfield:
        """An airfield, or for a flight from reserve the made-up one of the rear base (A19)."""
        return self._rear_base if origin == RESERVE else self.map.airfields[origin]

    @cached_property
    def _rear_base(self) -> Airfield:
        """Behind the side's most forward town, as far as the map allows. Flights leave it heading for the front."""
        own = self.own_towns or list(self.map.positions.values())
        front = min(own, key=lambda town: _nearest(town, self.enemy_towns))
        x, y = step(front, direction(_middle(self.enemy_towns or own), _middle(own)), REAR_METRES)
        if self.map.size:
            width, height = self.map.size
            margin = min(REAR_MARGIN, width / 2, height / 2)
            x, y = min(max(x, margin), width - margin), min(max(y, margin), height - margin)
        return Airfield("Rear", "rear", whole_metres((x, y)), step((x, y), direction(front, (x, y)), 1000))

    def is_enemy(self, place: str) -> bool:
        """Whether the enemy holds a town, or a place that goes with one."""
        return self.owners.get(self.map.town_of(place) or "") == enemy(self.side)

    def may_be_assaulted(self, origin: str, town: str) -> bool:
        """Whether the first town is the enemy's, and the second the side's own."""
        return self.is_enemy(origin) and self.owners.get(town) == self.side

    @cached_property
    def cloud_base(self) -> int | None:
        """Metres above the sea, or None if plans need not heed it."""
        sky = self.weather
        return sky.cloud_height if sky and self.settings.plans_fit_weather and sky.cloud >= CLOSED_SKY else None

    def under_cloud(self, height: int, place: str) -> int:
        """A usual height above the ground, lowered if the cloud over a place calls for it."""
        if self.cloud_base is None:
            return height
        ground = self.map.height_at(*self.map.positions[place]) if place in self.map.positions else 0
        return min(height, max((self.cloud_base - ground - BELOW_CLOUD) // 50 * 50, LOWEST_HEIGHT))

    def _looks(self) -> Iterable[Report]:
        return (report for report in self.reports if report.source != "kills")

    def planes_reported(self, airfield: str) -> bool:
        """By the last look, if there was one. An airfield never seen is taken to have planes."""
        counts = [report.planes for report in self._looks() if report.place == airfield and report.planes is not None]
        return not counts or any(counts[-1].values())

    def reach(self, role: StaticRole) -> int | None:
        """Of the enemy's guns of one kind, if it is known. Both sides know which guns the other has at this date."""
        types = static_types(self.world.catalogue, enemy(self.side), role, self.date)
        return max((gun.reach for entry in types if (gun := anti_air(entry.game_class))), default=None)

    def keep_from(self, role: StaticRole) -> int:
        reach = self.reach(role)
        return FLAK_METRES if reach is None else reach + SPREAD_METRES

    @cached_property
    def mobile_flak(self) -> dict[str, Report]:
        """The places where the last look found some, each with that report."""
        last = {report.place: report for report in self._looks() if report.flak is not None}
        return {place: report for place, report in last.items() if report.flak}

    @cached_property
    def free_flak(self) -> list[str]:
        """The enemy's places that have free guns (B5). Routes pay no heed to those of a bridge."""
        return [id for id, place in self.map.all_places.items() if self.is_enemy(id) and place.free_flak(self.settings)]

    @cached_property
    def flak(self) -> list[Flak]:
        metres, mobile = dict.fromkeys(self.free_flak, self.keep_from("static_flak")), self.keep_from("flak")
        for place, report in self.mobile_flak.items():
            heavy = self.keep_from("heavy_flak") if report.heavy_flak else 0
            metres[place] = max(mobile, heavy, metres.get(place, 0))
        return [Flak(self.map.positions[place], metres[place]) for place in sorted(metres)]

    @cached_property
    def own_towns(self) -> list[Point]:
        return [self.map.positions[town] for town, owner in self.owners.items() if owner == self.side]

    @cached_property
    def enemy_towns(self) -> list[Point]:
        return [self.map.positions[town] for town in self.owners if self.is_enemy(town)]

    @cached_property
    def enemy_airfields(self) -> list[Point]:
        return [self.map.positions[airfield] for airfield in self.map.airfields if self.is_enemy(airfield)]

    def short_of_front(self, point: Point) -> bool:
        return _nearest(point, self.enemy_towns) >= _nearest(point, self.own_towns) + FRONT_METRES

    def on_map(self, point: Point) -> bool:
        width, height = self.map.size or (math.inf, math.inf)
        return min(point) >= 0 and point[0] <= width and point[1] <= height

    def within_map(self, point: Point) -> Point:
        width, height = self.map.size or (math.inf, math.inf)
        return min(max(point[0], 0), width), min(max(point[1], 0), height)

    def guns_over(self, point: Point) -> int:
        """How many places have flak that covers a point."""
        return len([at for at, metres in self.flak if math.dist(point, at) < metres])

    def _near_line(self, start: Point, heading: Point) -> list[Flak]:
        """The flak that covers some part of an endless straight line."""
        (x, y), (east, north) = start, heading
        return [one for one in self.flak if abs((one.at[1] - y) * east - (one.at[0] - x) * north) < one.metres]

    def metres_in_flak(self, start: Point, end: Point) -> int:
        """Along a straight leg. Where the flak of two places covers it, it counts twice."""
        heading, length, total = direction(start, end), math.dist(start, end), 0.0
        for at, metres in self._near_line(start, heading):
            ahead, left = offsets(start, heading, at)
            half = math.sqrt(metres * metres - left * left)
            total += max(min(ahead + half, length) - max(ahead - half, 0), 0)
        return math.floor(total + 0.5)

    def best_of(self, points: Iterable[Point]) -> Point:
        """The first of those on the map that the least flak covers."""
        tried = []
        for point in points:
            drawbacks = not self.on_map(point), self.guns_over(point)
            if not any(drawbacks):
                return point
            tried.append((drawbacks, point))
        return min(tried, key=lambda one: one[0])[1]

    def beside(self, centre: Point, towards: Point, metres: float) -> Point:
        """A safe point at a distance from a centre, as nearly as may be in the direction of another.

        Only the map's edge puts it on the far side, since the way there would lead through the same flak.
        """
        best = self.best_of(islice(ring(centre, towards, metres), HALF_RING))
        return best if self.on_map(best) else self.best_of(ring(centre, towards, metres))

    def _cost(self, points: list[Point]) -> float:
        return sum(math.dist(*leg) + FLAK_COST * self.metres_in_flak(*leg) for leg in pairwise(points))

    def _first_flak(self, start: Point, end: Point) -> tuple[Flak, float] | None:
        """The first that a leg passes through, and how far it is to the left. None that covers an end counts."""
        heading, nearest, first = direction(start, end), math.dist(start, end), None
        for flak in self._near_line(start, heading):
            ahead, left = offsets(start, heading, flak.at)
            if 0 < ahead < nearest and _nearest(flak.at, [start, end]) >= flak.metres:
                first, nearest = (flak, left), ahead
        return first

    def bends(self, start: Point, end: Point, depth: int = MOST_BENDS) -> list[Point]:
        """The points that take a leg round the known flak; none if the way round is no better."""
        if not depth or not (first := self._first_flak(start, end)):
            return []
        (at, metres), heading = first[0], direction(start, end)
        near_side = metres * DETOUR_PERCENT / 100 * (-1 if first[1] > 0 else 1)
        bend = self.best_of(step(at, heading, 0, left) for left in (near_side, -near_side, 2 * near_side))
        bends = [*self.bends(start, bend, depth - 1), bend, *self.bends(bend, end, depth - 1)]
        return bends if self._cost([start, *bends, end]) < self._cost([start, end]) else []


def _nearest(point: Point, others: list[Point]) -> float:
    return min([math.dist(point, other) for other in others], default=math.inf)
