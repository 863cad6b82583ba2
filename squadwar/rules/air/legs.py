"""A17: the parts of a route, from the climb-out to the landing."""

from __future__ import annotations

import math

from squadwar.model.base import Point
from squadwar.model.geometry import direction, step, whole_metres
from squadwar.model.orders import RESERVE, Flight, RoutePoint, Stop
from squadwar.model.view import World
from squadwar.rules.air.aiming import Run, attack_runs, look_points
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.clearance import drop_zone
from squadwar.rules.air.due import due_minutes
from squadwar.rules.air.habits import bombs_level
from squadwar.rules.air.hulls import torpedo_of
from squadwar.rules.air.loadouts import loadout_of
from squadwar.rules.air.route import ATTACK_SECONDS as ATTACK_SECONDS
from squadwar.rules.air.route import Action, Route, Turnpoint
from squadwar.rules.air.runways import TAKEOFF_SECONDS, Start
from squadwar.rules.air.ship_aims import TORPEDO_RUN_HEIGHT, quarry

CLIMB_ALTITUDE, APPROACH_ALTITUDE = 500, 1500
REAR_ALTITUDE = 1500
STACK_METRES = 150
"""Each wing of an order flies this much above the one before."""
LANE_METRES = 1100
"""Flights from the rear base come in side by side, this far apart."""

CLIMB_METRES = 4000
RUN_IN_METRES = 8000
ORDERED_RUN_IN = (4500, 19_000)
"""The commander's last point is the run-in if it lies within these distances of the target."""
LONGEST_RUN_IN = 17_000
JOIN_SECONDS = 100
"""A package flies at least this long between its rendezvous and its work, so that the escort has time to link."""
EGRESS_METRES = 5000
APPROACH_METRES = 6000
SPEED_PERCENT = (70, 120)
"""An ordered speed is kept within these shares of the cruising speed, so that the timetable can be flown."""
PATROL_BOX = ((-4000, -4000), (-4000, 4000), (4000, 4000), (4000, -4000))
SHORTEST_PATROL_LINE = 2000


def position(airspace: Airspace, stop: Stop) -> Point:
    at = stop.at if isinstance(stop, RoutePoint) else stop
    return airspace.map.positions[at] if isinstance(at, str) else at


def flyable_speed(ordered: int, cruise: int) -> int:
    slowest, fastest = (cruise * percent // 100 for percent in SPEED_PERCENT)
    return min(max(ordered, slowest), fastest)


def cruising_height(airspace: Airspace, flight: Flight) -> int:
    """As ordered, or the mission's usual one under the cloud at its target."""
    place = flight.origin if flight.pattern == "escort" else flight.targets[0]
    return flight.altitude or airspace.under_cloud(flight.type.altitude, place)


def attacks_level(world: World, flight: Flight, height: int | None = None) -> bool:
    """Whether its AI will release level, at its `height` over its first target. Bridges and ships are named."""
    if flight.pattern != "attack":
        return False
    ground = world.map.height_at(*world.map.positions[flight.targets[0]])
    above_sea = (height or flight.altitude or flight.type.altitude) + ground
    named = flight.type.breaks_bridges or flight.type.sinks_ships
    return bombs_level(world.catalogue.aircraft[flight.plane], above_sea, named)


def take_off(airspace: Airspace, flight: Flight, start: Start) -> Route:
    """The game lines the planes up at the far end of the runway, and rolls them towards the take-off point."""
    field = airspace.field(flight.origin)
    first = Turnpoint("takeoff", *field.takeoff, 0, start.minute * 60, flight.origin)
    route = Route(first, airspace.world.catalogue.aircraft[flight.plane].cruise, cruising_height(airspace, flight))
    route.seconds = start.airborne
    ahead = step(field.takeoff, direction(field.landing, field.takeoff), CLIMB_METRES)
    route.fly("climb", ahead, height=min(route.height, CLIMB_ALTITUDE))
    return route


def fly_in(airspace: Airspace, flight: Flight, lane: int) -> Route:
    """A19: a flight from the rear base appears as far back as it flies while the first of the others takes off."""
    base, speed = airspace.field(RESERVE), airspace.world.catalogue.aircraft[flight.plane].cruise
    heading, left = direction(base.landing, base.takeoff), (lane + 1) // 2 * (LANE_METRES if lane % 2 else -LANE_METRES)
    start, end = (
        airspace.within_map(step(base.takeoff, heading, ahead, left))
        for ahead in (-TAKEOFF_SECONDS * speed / 3.6, CLIMB_METRES)
    )
    height = airspace.under_cloud(REAR_ALTITUDE, RESERVE)
    route = Route(Turnpoint("takeoff", *start, height), speed, cruising_height(airspace, flight))
    route.fly("climb", end, height=min(route.height, height))
    return route


def fly_ordered(airspace: Airspace, route: Route, stops: list[Stop], action: Action = "fly") -> None:
    """The commander's points are flown as given, in straight lines."""
    for stop in stops:
        point = stop if isinstance(stop, RoutePoint) else RoutePoint(stop)
        speed = flyable_speed(point.speed, route.speed) if point.speed else None
        route.fly(action, position(airspace, point), point.place, point.altitude, speed)


def fly_round_flak(airspace: Airspace, route: Route, to: Point) -> None:
    """Fly the bends on the way to a point, but not the last leg to it."""
    for bend in airspace.bends(route.here, to):
        route.fly("bend", bend)


def _run_in(airspace: Airspace, route: Route, run: Run, escorted: bool, ordered: bool) -> None:
    target = run.points[0]
    metres = math.dist(route.here, target)
    too_soon = escorted and route.seconds + route.seconds_for(metres) < JOIN_SECONDS
    shortest, longest = ORDERED_RUN_IN
    if ordered and not too_soon and route.points[-1].action == "fly" and metres >= shortest and metres <= longest:
        route.points[-1].action = "run_in"
        return
    length = min(max(JOIN_SECONDS * route.speed / 3.6, RUN_IN_METRES), LONGEST_RUN_IN) if too_soon else RUN_IN_METRES
    if abs(metres - length) < 1000:
        length += 2000
    way_in = min(run.ways_in, key=lambda point: math.dist(route.here, point), default=route.here)
    start = airspace.beside(target, way_in, length)
    if not ordered:
        fly_round_flak(airspace, route, start)
    route.fly("run_in", start, height=_height_of(route, run))


def _height_of(route: Route, run: Run) -> int:
    return min(route.height, TORPEDO_RUN_HEIGHT) if run.ways_in else route.height


def runs_torpedoes(world: World, flight: Flight) -> bool:
    """N7: whether it must come in low, and from the side that the water allows."""
    torpedo = flight.type.sinks_ships and torpedo_of(world.catalogue, flight.plane, loadout_of(world, flight))
    return bool(torpedo and not torpedo.circles)


def _runs_on_ships(airspace: Airspace, flight: Flight) -> list[Run]:
    """N7: each goes to where its ships are when the flight is due."""
    minute, runs = due_minutes(airspace, flight)[1], []
    for place in flight.all_targets:
        ships = quarry(airspace, place)
        ways_in = ships.ways_in if runs_torpedoes(airspace.world, flight) else []
        runs.append(Run([whole_metres(ships.at(minute))], (place,), tuple(ways_in)))
    return runs


def _runs(airspace: Airspace, flight: Flight) -> list[Run]:
    if flight.pattern == "drop":
        return [Run([drop_zone(airspace.map, flight.targets[0])], flight.targets)]
    if flight.type.sinks_ships:
        return _runs_on_ships(airspace, flight)
    level = attacks_level(airspace.world, flight, cruising_height(airspace, flight))
    return [run for places in flight.each_target for run in attack_runs(airspace, flight, places, level)]


def strike(airspace: Airspace, route: Route, flight: Flight, escorted: bool) -> float:
    """The run-in and the attack or the drop, for each target. It returns the time of the first."""
    action: Action = "drop" if flight.pattern == "drop" else "attack"
    dives = action == "attack" and not attacks_level(airspace.world, flight, cruising_height(airspace, flight))
    times = []
    for number, run in enumerate(_runs(airspace, flight)):
        _run_in(airspace, route, run, escorted and not number, bool(flight.via) and not number)
        route.fly(action, run.points[0], run.places[0], _height_of(route, run))
        times.append(route.seconds)
        for point in run.points[1:]:
            route.fly(action, point)
        route.points[-1].place = run.places[-1]
        route.over.setdefault(run.places[-1], route.seconds)
        if dives:
            route.seconds, route.heading = route.seconds + ATTACK_SECONDS, None
    return times[0]


def stations(airspace: Airspace, flight: Flight) -> list[Stop]:
    """Where a scout looks, or a patrol keeps station."""
    if flight.pattern == "patrol":
        return flight.station or list(flight.all_targets)
    found: list[Stop] = []
    for places in flight.each_target:
        found += [places[0], *look_points(airspace.map, places), *places[1:]]
    return found


def go_to_station(airspace: Airspace, route: Route, flight: Flight) -> float:
    """Take a scout over each target, or a patrol along its line once. It returns the time at the first point."""
    action: Action = "patrol" if flight.pattern == "patrol" else "look"
    first, *rest = stations(airspace, flight)
    if not flight.via:
        fly_round_flak(airspace, route, position(airspace, first))
    fly_ordered(airspace, route, [first], action)
    for place in flight.targets if flight.station else ():
        route.over.setdefault(place, route.seconds)
    arrival = route.seconds
    fly_ordered(airspace, route, rest, action)
    return arrival


def patrol(airspace: Airspace, route: Route, flight: Flight, until: float) -> None:
    """Round a box or up and down a line, for as long as the next point can be reached in time. One leg at least."""
    line = stations(airspace, flight)
    start = position(airspace, line[0])
    lap: list[Stop] = [*line[-2::-1], *line[1:]]
    if all(math.dist(start, position(airspace, stop)) < SHORTEST_PATROL_LINE for stop in line):
        if isinstance(line[0], RoutePoint):
            route.height = line[0].altitude or route.height
        lap = [airspace.within_map((start[0] + east, start[1] + north)) for east, north in PATROL_BOX]
    fly_ordered(airspace, route, lap[:1], "patrol")
    while True:
        before = route.seconds
        for stop in [*lap[1:], lap[0]]:
            if route.time_at(position(airspace, stop)) > until:
                return
            fly_ordered(airspace, route, [stop], "patrol")
        if route.seconds == before:
            return


def go_home(airspace: Airspace, route: Route, flight: Flight) -> None:
    """The game starts the landing as soon as it is the next point, so an approach point near the field comes first."""
    landing = flight.land or flight.origin
    runway = airspace.field(landing).landing
    if route.points[-1].action in ("attack", "drop"):
        towards = position(airspace, flight.back[0]) if flight.back else runway
        route.fly("egress", airspace.beside(route.here, towards, EGRESS_METRES))
    fly_ordered(airspace, route, flight.back)
    metres = math.dist(route.here, runway)
    if metres < APPROACH_METRES / 2 or metres > APPROACH_METRES + 2000:
        approach = airspace.beside(runway, route.here, APPROACH_METRES)
        if not flight.back:
            fly_round_flak(airspace, route, approach)
        route.fly("approach", approach, height=min(route.height, APPROACH_ALTITUDE))
    route.fly("land", runway, height=0)
    route.points[-1].place = None if landing == RESERVE else landing
    route.over.setdefault(landing, route.seconds)
