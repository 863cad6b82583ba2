"""The rest of a mission, after the host crashed. It is cut from the file that was flown, whichever release built it."""

from __future__ import annotations

import math
from bisect import bisect_right
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.il2.mission import Column, Flight, Mission, RoadPoint, Static, Waypoint
from squadwar.il2.roads import NODE_WIDTH
from squadwar.il2.ships import ship_route
from squadwar.mission import composition
from squadwar.mission.air_starts import keep_apart
from squadwar.mission.build import Built
from squadwar.mission.draft import holds_fire_until, opens_fire
from squadwar.mission.flying_times import STAY, Passage, airborne_times, attack_ends, passages
from squadwar.mission.formations import makes_runs
from squadwar.mission.roads import with_wait
from squadwar.mission.tracks import Drive, Track
from squadwar.model.catalogue import ColumnRole, StaticRole
from squadwar.model.geometry import direction, step, whole_metres
from squadwar.model.manifest import Manifest, Unit
from squadwar.model.pools import SHIP_KINDS
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.air.loadouts import is_armed
from squadwar.rules.ground.equipment import column_types, static_types

LOWEST_START = 500
"""A flight that was taking off or landing starts at least this high, in metres."""
FIRST_LEG, FIRST_RUN_IN = 2000, 5000
"""It starts at least this far short of its next point, so that a pilot has time to find it, or of its first attack."""
_COLUMN_ROLES: dict[str, ColumnRole] = {"tank": "tanks", "truck": "trucks", "flak": "flak"}
_STATIC_ROLES: dict[str, StaticRole] = {"tank": "tank", "truck": "truck", "carriage": "carriage", "flak": "flak"}
_STANDING_GAP = 25


class Crash(NamedTuple):
    """How things stood when the log ended. `attacked` names the planes that had destroyed something on the ground."""

    seconds: int
    lost: set[str]
    attacked: set[str]
    fell: dict[str, int]
    """The second at which each lost bridge fell."""


def _timetables(world: World, flown: Mission, manifest: Manifest) -> dict[str, list[Passage]]:
    """By wing. The wings of one order that start together keep the times of the first, and an escort waits for runs."""
    units = {wing.name: manifest.objects[wing.plane_names[0]] for wing in flown.flights}
    runs_end = {
        wing.name: attack_ends(wing.waypoints) if makes_runs(world.catalogue, units[wing.name], wing, world.map) else []
        for wing in flown.flights
    }
    found = {}
    airborne: dict[object, float] = {}
    for wing, seconds in zip(flown.flights, airborne_times(flown.flights), strict=True):
        unit = units[wing.name]
        seconds = airborne.setdefault((unit.side, unit.flight, wing.start_time), seconds)
        covers = [
            n for n, point in enumerate(wing.waypoints) if point.target_point in runs_end.get(point.target or "", ())
        ]
        found[wing.name] = passages(wing.waypoints, seconds, [*runs_end[wing.name], *covers])
    return found


def _air_start(timetable: list[Passage], seconds: float) -> Waypoint:
    """Where a flight is on its way to the next of its points."""
    after = bisect_right(timetable, seconds, key=lambda passage: passage.seconds)
    here = Track([(point.x, point.y) for point, _ in timetable], [due for _, due in timetable]).at(seconds)
    before, ahead = timetable[after - 1].waypoint, next(p for p, _ in timetable[after:] if p.action != STAY)
    least = FIRST_RUN_IN if ahead.action == "GATTACK" and before.action != "GATTACK" else FIRST_LEG
    if math.dist(here, (ahead.x, ahead.y)) < least:
        here = step((ahead.x, ahead.y), direction((ahead.x, ahead.y), (before.x, before.y)), least)
    return Waypoint("NORMFLY", round(here[0]), round(here[1]), max(ahead.height, LOWEST_START), ahead.speed)


def _later(static: Static, crash: Crash) -> Static:
    """A gun that holds its fire does so for as much less as has been flown."""
    if not (minute := opens_fire(static)):
        return static
    return replace(static, extra=(*holds_fire_until(max(minute - crash.seconds / 60, 0)), *static.extra[1:]))


class _Cutter:
    """`names` gives, for each object whose name changes, the name that it has in the manifest."""

    def __init__(self, world: World, state: State, flown: Mission, manifest: Manifest, crash: Crash) -> None:
        self.world, self.state, self.manifest, self.crash = world, state, manifest, crash
        self.flown = flown
        self.rest = replace(flown, flights=[], columns=[], time=round(flown.time + crash.seconds / 3600, 4) % 24)
        self.rest.statics = [_later(static, crash) for static in flown.statics if static.name not in crash.lost]
        fell = {int(name.removeprefix("Bridge")) for name in crash.lost if name.startswith("Bridge")}
        self.rest.fallen_bridges = sorted({*flown.fallen_bridges, *fell})
        self.names: dict[str, str] = {}
        self._next_static = 1 + max((int(static.name.partition("_")[0]) for static in flown.statics), default=0)
        self._next_column = len(flown.columns)
        self._dropped_points: dict[str, int] = {}

    def _stand(self, members: list[str], army: int, at: RoadPoint) -> None:
        """Survivors that cannot drive on stand in a row where they are. An engine has no standing form."""
        for number, member in enumerate(members):
            unit = self.manifest.objects[member]
            if not (role := _STATIC_ROLES.get("truck" if unit.heavy else unit.kind)) or not unit.side:
                continue
            if types := static_types(self.world.catalogue, unit.side, role, self.state.date):
                name, self._next_static = f"{self._next_static}_Static", self._next_static + 1
                x = at.x + (number + 1) * _STANDING_GAP
                self.rest.statics.append(Static(name, types[0].game_class, army, x, at.y + _STANDING_GAP, 360.0))
                self.names[name] = member

    def _road_left(self, column: Column) -> tuple[RoadPoint, list[RoadPoint]]:
        """Where the timetable has it, and the road from there. Both stop short of a bridge that is down."""
        road = list(takewhile(lambda point: point.bridge not in self.rest.fallen_bridges, column.road))
        times = Drive(column).arrivals
        start = min(max(bisect_right(times, self.crash.seconds) - 1, 0), len(column.road) - 1)
        while column.road[start].bridge is not None:
            start -= 1
        if start >= len(road) and not self._fell_behind(column, len(road), times):
            start = len(road) - 1
        onward = list(takewhile(lambda point: point.bridge not in self.rest.fallen_bridges, column.road[start:]))
        return onward[0], onward

    def _fell_behind(self, column: Column, first_on_bridge: int, times: list[float]) -> bool:
        """B3: whether the column was over a bridge before it fell."""
        return self.crash.fell[f"Bridge{column.road[first_on_bridge].bridge}"] >= times[first_on_bridge + 1]

    def _drive(self, name: str, type: str, column: Column, road: list[RoadPoint]) -> None:
        """It keeps to the waits that are still to come, also if it now starts just beyond one."""
        first, last, minutes = column.road[0], column.road[-1], self.crash.seconds / 60
        passed = column.road[: column.road.index(road[0]) + 1]
        wait = max(0.0, round(max(point.wait or 0 for point in passed) - minutes, 2))
        start = replace(first, x=road[0].x, y=road[0].y, wait=wait, points_in_leg=len(road))
        between = [RoadPoint(point.x, point.y, NODE_WIDTH) if point.wait else point for point in road[1:-1]]
        points = [start, *between, RoadPoint(road[-1].x, road[-1].y, last.width)]
        for index, point in enumerate(road[1:-1], 1):
            if point.wait and point.wait > minutes:
                points = with_wait(points, index, round(point.wait - minutes, 2))
        self.rest.columns.append(Column(name, type, column.army, points))

    def _regroup(self, column: Column, members: list[str], unit: Unit, road: list[RoadPoint]) -> None:
        """The game's columns have fixed members, so the survivors of one drive on as smaller ones."""
        assert unit.side
        types = column_types(self.world.catalogue, unit.side, _COLUMN_ROLES[unit.kind], self.state.date)
        for part in composition.vehicle_for_vehicle(len(members), types):
            own, members = members[: part.load], members[part.load :]
            if len(road) < 2 or part.type.members != part.load:
                self._stand(own, column.army, road[0])
                continue
            name, self._next_column = f"{self._next_column}_Chief", self._next_column + 1
            self._drive(name, part.type.type, column, road)
            self.names |= {f"{name}{number}": member for number, member in enumerate(own)}
            road = road[1:] if road[1].bridge is None else road

    def cut_ship(self, ship: Column) -> None:
        """It sails on from where its timetable has it. One that has arrived sails its last short leg again."""
        if ship.name in self.crash.lost:
            return
        drive, seconds, first = Drive(ship), self.crash.seconds, ship.road[0]
        points = [(point.x, point.y) for point in ship.road]
        ahead = min(max(bisect_right(drive.arrivals, seconds), 1), len(points) - 1)
        here = whole_metres(drive.track.at(seconds))
        if ahead == len(points) - 1:
            here = points[-2]
        rest = points[ahead:] if here == points[ahead] else [here, *points[ahead:]]
        wait = max(round((first.wait or 0) - seconds / 60, 1), 0.0)
        self.rest.columns.append(replace(ship, road=ship_route(rest, first.speed or 1, wait)))

    def cut_column(self, column: Column) -> None:
        members = [name for name in self.manifest.objects if name.rstrip("0123456789") == column.name]
        living = [name for name in members if name not in self.crash.lost]
        if not living:
            return
        here, road = self._road_left(column)
        unit = self.manifest.objects[living[-1]]
        if len(road) < 2 or (unit.rail and living != members):  # any wrecked wagon stops a train for good
            self._stand(living, column.army, here)
        elif living == members:
            self._drive(column.name, column.type, column, road)
        else:
            self._regroup(column, living, unit, road)

    def _unloaded(self, flight: Flight, unit: Unit) -> str:
        assert unit.type
        catalogue = self.world.catalogue
        if not is_armed(catalogue, unit.type, flight.weapons) and unit.pattern != "drop":
            return flight.weapons
        return "none" if is_armed(catalogue, unit.type, "default") else "default"

    def _has_attacked(self, unit: Unit, passed: list[Waypoint]) -> bool:
        """By its timetable, or by a kill of any plane of the same order."""
        scorers = (self.manifest.objects.get(name) for name in self.crash.attacked)
        return any(point.action == "GATTACK" for point in passed) or unit in scorers

    def cut_flight(self, flight: Flight, timetable: list[Passage]) -> None:
        """It starts in the air where its timetable has it. One that would be landing by now is left out."""
        living = [name for name in flight.plane_names if name not in self.crash.lost]
        unit = self.manifest.objects[flight.plane_names[0]]
        passed = sum(seconds <= self.crash.seconds for point, seconds in timetable if point.action != STAY)
        if not living or passed >= len(flight.waypoints) - 1:
            return
        rest = replace(flight, planes=len(living), waypoints=[replace(point) for point in flight.waypoints[passed:]])
        if passed:
            rest.start_time = 0
            rest.waypoints.insert(0, _air_start(timetable, self.crash.seconds))
        if self._has_attacked(unit, flight.waypoints[:passed]):
            rest.weapons = self._unloaded(flight, unit)
            for point in rest.waypoints:  # with no bombs it cannot harm a bridge (A18)
                point.target = None if (point.target or "").startswith("Bridge") else point.target
        self._dropped_points[flight.name] = max(passed - 1, 0)
        self.names |= {new: old for new, old in zip(rest.plane_names, living, strict=True) if new != old}
        self.rest.flights.append(rest)

    def bring_waves_forward(self) -> None:
        """Those still on the ground take off anew, so the waves of one airfield must stay as far apart as they were."""
        waiting: dict[tuple[float, float], list[Flight]] = {}
        for flight in self.rest.flights:
            if (first := flight.waypoints[0]).action == "TAKEOFF":
                waiting.setdefault((first.x, first.y), []).append(flight)
        for flights in waiting.values():
            minutes = min(self.crash.seconds // 60, *(flight.start_time for flight in flights))
            for flight in flights:
                flight.start_time -= minutes

    def _consort(self, sunk: str | None) -> str | None:
        """Another ship of a sunk one's convoy or anchorage. At a bare point, the AI would release into the sea."""
        lost = self.manifest.objects.get(sunk or "")
        if not lost or lost.kind not in SHIP_KINDS:
            return None
        afloat = {
            name: unit
            for name, unit in self.manifest.objects.items()
            if unit.kind in SHIP_KINDS and name not in self.crash.lost
            if (unit.side, unit.at, unit.move) == (lost.side, lost.at, lost.move)
        }
        return min(afloat, key=lambda name: afloat[name].kind == "escort", default=None)

    def forget_lost_targets(self) -> None:
        """A waypoint may name only what is still there: the game would rebuild a fallen bridge that one names."""
        there = {column.name for column in self.rest.columns} | {static.name for static in self.rest.statics}
        there |= {name for name in self.manifest.objects if name.startswith("Bridge")} - self.crash.lost
        for flight in self.rest.flights:
            for point in flight.waypoints:
                if point.target in self._dropped_points:
                    point.target_point = max(point.target_point - self._dropped_points[point.target], 0)
                elif point.target not in there:
                    point.target, point.target_point = self._consort(point.target), 0


def rest_of_mission(
    world: World, state: State, flown: Mission, manifest: Manifest, crash: Crash
) -> tuple[Mission, dict[str, str]]:
    """The mission, and for each object that has a new name in it, its name in the manifest."""
    cutter = _Cutter(world, state, flown, manifest, crash)
    for column in flown.columns:
        (cutter.cut_ship if column.is_ship else cutter.cut_column)(column)
    wings = Built(flown, manifest).wings
    timetables = _timetables(world, replace(flown, flights=wings), manifest)
    for flight in wings:
        cutter.cut_flight(flight, timetables[flight.name])
    cutter.bring_waves_forward()
    keep_apart(cutter.rest.flights, world.map.size)
    cutter.forget_lost_targets()
    # The host needs his seat again, whatever became of it (A27).
    cutter.rest.flights += [flight for flight in flown.flights if flight not in wings]
    return cutter.rest, cutter.names
