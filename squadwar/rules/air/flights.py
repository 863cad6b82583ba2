"""A17: the routes and timetables of flights. They follow from one side's orders and what it knows (I4).

`templates/pages/planner/route.js` and `package.js` do the same in the browser. A test holds the two together.
"""

from __future__ import annotations

import math
from itertools import count, cycle, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.model.base import Point
from squadwar.model.geometry import direction, step
from squadwar.model.orders import RESERVE, Flight
from squadwar.model.settings import Settings
from squadwar.model.view import World
from squadwar.rules.air import legs
from squadwar.rules.air.air_start import appear
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.due import due_minutes, end_of_patrol
from squadwar.rules.air.hills import clear_the_hills
from squadwar.rules.air.loadouts import loadout_of
from squadwar.rules.air.longer_way import SHORT_WAIT, take_longer_way, too_long_to_circle
from squadwar.rules.air.meeting import JOIN_METRES, Member, escort_height, first_goal, gather, wait_for_all
from squadwar.rules.air.route import TURN_ABOUT_SECONDS, WORK, Action, Route, Turnpoint
from squadwar.rules.air.runways import (
    LANDING_GAP,
    MOST_ON_RUNWAY,
    TAKEOFF_SECONDS,
    WAVE_MINUTES,
    Landing,
    Start,
    flyable,
    landing_waits,
    starts,
    starts_in_the_air,
)
from squadwar.rules.orders.sequence import escorted

__all__ = [
    "MOST_ON_RUNWAY",
    "TAKEOFF_SECONDS",
    "WAVE_MINUTES",
    "Action",
    "FlightPlan",
    "Turnpoint",
    "flight_plans",
    "flyable",
    "minute_of",
]

LONGEST_DELAY = 12
"""Minutes. A strike is not put off by its side's roll so far that it would have more than this in hand."""
MOST_TURNS = 3
"""A longer way has one turning point, and more only where the map's edge cuts it short."""
HOLD_LEVELS = (0, 50, 100)
"""Packages from one airfield may hold on one line, so they take turns at these metres above their height."""


class FlightPlan(NamedTuple):
    """An escort's `follows` gives, for its own points, the point of the escorted flight that each keeps to.

    `on_target` is the planned time of its first attack, drop, look or patrol; an escort has that of its flight.
    `later_waves` are the plans of the planes that found no room on the runway, which follow this one as an escort does.
    `landing_wait` is the seconds from its last point until its last plane is down.
    """

    points: list[Turnpoint]
    speed: int
    start_minutes: int
    loadout: str
    follows: dict[int, int]
    over: dict[str, int] = {}  # noqa: RUF012
    on_target: float = 0
    height: int = 0
    start: Start = Start(0)
    later_waves: tuple[FlightPlan, ...] = ()
    landing_wait: float = 0

    def seconds_over(self, place: str) -> int:
        """When it first reaches a target, or a place in `via` or `back`."""
        return self.over[place]

    @property
    def rendezvous(self) -> Turnpoint | None:
        return next((point for point in self.points if point.action == "rendezvous"), None)

    @property
    def circling(self) -> float:
        """The seconds that it spends in its hold."""
        holds = [number for number, point in enumerate(self.points) if point.action == "hold"]
        if not holds:
            return 0
        return (self.rendezvous or self.points[holds[-1]]).seconds - self.points[holds[0] - 1].seconds

    @property
    def home(self) -> float:
        return self.points[-1].seconds + self.landing_wait


def minute_of(seconds: float) -> int:
    """The nearest whole minute, halves up."""
    return math.floor(seconds / 60 + 0.5)


def earliest_minute(airspace: Airspace, flight: Flight) -> int:
    """The minute before which a flight is not to be over its target, unless `longest_wait` brings that forward."""
    return due_minutes(airspace, flight)[1]


def _leaves_station(airspace: Airspace, route: Route, flight: Flight, arrival: float) -> float:
    """The ordered time. Failing that, after the strikes that are to be expected, but in time and on fuel for home."""
    if flight.until is not None:
        return flight.until * 60
    settings = airspace.settings
    home_by: float = settings.mission_minutes * 60
    if endurance := airspace.world.catalogue.aircraft[flight.plane].endurance:
        home_by = min(home_by, route.points[0].seconds + endurance * 60 * flight.fuel / 100)
    landing = flight.land or flight.origin
    way_home = route.seconds_for(math.dist(route.here, airspace.field(landing).landing) + 2 * legs.APPROACH_METRES)
    way_home += TURN_ABOUT_SECONDS + (0 if landing == RESERVE else (flight.count - 1) * LANDING_GAP)
    return min(end_of_patrol(settings, arrival), home_by - way_home)


def _outbound(airspace: Airspace, route: Route, flight: Flight, escorted: bool) -> float:
    """From the rendezvous to the work. It returns the time on target."""
    strikes = flight.pattern in ("attack", "drop")
    if escorted and not strikes and not flight.rendezvous:
        home = airspace.field(flight.origin).takeoff
        if math.dist(home, first_goal(airspace, flight)) < math.dist(home, route.here) + JOIN_METRES - 2000:
            route.fly("fly", step(route.here, direction(home, route.here), JOIN_METRES))
    legs.fly_ordered(airspace, route, flight.via)
    return legs.strike(airspace, route, flight, escorted) if strikes else legs.go_to_station(airspace, route, flight)


def _due(airspace: Airspace, flight: Flight, soonest: float) -> float:
    """The second at which it is to be on target, if it could be there at `soonest`."""
    first, put_off = due_minutes(airspace, flight)
    if not (wait := airspace.settings.longest_wait):
        return put_off * 60
    in_hand = wait * 30 if _own_way_in(flight) else LONGEST_DELAY * 60
    return max(first * 60, min(put_off * 60, soonest + in_hand))


def _own_way_in(flight: Flight) -> bool:
    """The commander has given its way or its time, and so it circles if it is early."""
    return bool(flight.via or flight.rendezvous) or flight.time_on_target is not None


def _end_of_longer_way(airspace: Airspace, flight: Flight, onward: Route) -> tuple[Point, float]:
    """With the seconds from there to the work. A torpedo run cannot swing round to face the new way, as others do."""
    before, work = next(leg for leg in pairwise(onward.points) if leg[1].action in WORK)
    return (before.at, work.seconds - before.seconds) if legs.runs_torpedoes(airspace.world, flight) else (work.at, 0)


def _way_in(airspace: Airspace, lead: Member, others: list[Member]) -> tuple[Route, float, float]:
    """From the rendezvous to the work: the route, the seconds that it needs, and the time at which it is due there."""
    (flight, route), routes = lead, [member.route for member in (lead, *others)]

    def on_target(onward: Route, seconds: float) -> float:
        return max(one.after_turn(_heading_on(route, onward)) for one in routes) + seconds

    way = route.onward()
    way.speed = min(one.speed for one in routes)
    seconds = _outbound(airspace, onward := way.copy(), flight, bool(others))
    due = _due(airspace, flight, on_target(onward, seconds))
    early = due - on_target(onward, seconds)
    slows = not others and early <= SHORT_WAIT
    for _ in range(0 if _own_way_in(flight) else MOST_TURNS):
        if not too_long_to_circle(airspace.settings, early):
            break
        goal, last_leg = _end_of_longer_way(airspace, flight, onward)
        take_longer_way(airspace, way, goal, seconds - last_leg + early - way.seconds)
        seconds = _outbound(airspace, onward := way.copy(), flight, False)
        early, slows = due - on_target(onward, seconds), True
    if slows and seconds and early > 0:
        seconds += onward.lose_time(early + 1, legs.flyable_speed(0, onward.speed))
    return onward, seconds, due


def _heading_on(route: Route, onward: Route) -> Point:
    return onward.first_heading or route.heading or (0.0, 1.0)


def _plan_lead(airspace: Airspace, lead: Member, others: list[Member], level: int) -> float:
    """The whole route of the flight that the others keep to. It returns the time on target."""
    flight, route = lead
    gather(airspace, lead, others)
    onward, to_target, due = _way_in(airspace, lead, others)
    wait_for_all(airspace, [member.route for member in (lead, *others)], due - to_target, _heading_on(route, onward))
    for _, own in (lead, *others):
        for point in own.points[own.arrival + 1 :]:
            point.height += level
        if others:
            own.fly("rendezvous", own.here)
    on_target = route.after_turn(onward.first_heading) + to_target
    route.join(onward)
    if flight.pattern == "patrol":
        legs.patrol(airspace, route, flight, _leaves_station(airspace, route, flight, on_target))
    legs.go_home(airspace, route, flight)
    return on_target


def _plan_follower(airspace: Airspace, member: Member, lead: Member) -> dict[int, int]:
    """From the rendezvous on. The game's escort stays with its flight until that begins to land. It returns `follows`.

    It names its flight on the way to the rendezvous and while it holds, so it links whichever of them is late.
    """
    (flight, route), points = member, lead.route.points
    meeting = next(number for number, point in enumerate(points) if point.action == "rendezvous")
    follows = dict.fromkeys(range(route.arrival, len(route.points)), meeting)
    escorting = flight is not lead.flight
    for number in range(meeting + 1, len(points) - escorting):
        point = points[number]
        if escorting and math.dist(route.here, point.at) < 300:
            continue
        follows[len(route.points)] = number
        height = escort_height(airspace, flight, lead.flight, point.height) if escorting else point.height
        route.heading, route.here = direction(route.here, point.at), point.at
        route.seconds = max(route.seconds, point.seconds)
        route.points.append(replace(point, height=height, seconds=route.seconds))
    if escorting:
        if route.points[-1].action == "approach":
            route.points[-1].action = "fly"
        legs.go_home(airspace, route, flight)
    # The game links only on a leg that has two more points after it.
    return {own: other for own, other in follows.items() if own < len(route.points) - 2}


def _finished(
    airspace: Airspace, member: Member, start: Start, follows: dict[int, int], on_target: float
) -> FlightPlan:
    flight, route = member
    clear_the_hills(airspace.map, route.points)
    over = {place: round(seconds) for place, seconds in route.over.items()}
    loadout = loadout_of(airspace.world, flight)
    return FlightPlan(route.points, route.speed, start.minute, loadout, follows, over, on_target, route.height, start)


def _under_way(airspace: Airspace, settings: Settings, flights: list[Flight]) -> dict[Route, tuple[Flight, Start]]:
    """Each wave of each flight, as far as the end of its climb-out."""
    lanes, found = count(), {}
    for flight, waves in zip(flights, starts(airspace.world, settings, flights), strict=True):
        for start in waves:
            if flight.origin == RESERVE:
                route = legs.fly_in(airspace, flight, next(lanes))
            elif starts_in_the_air(flight):
                route = appear(airspace, flight, escorted(flight, flights) or flight)
            else:
                route = legs.take_off(airspace, flight, start)
            found[route] = flight, start
    return found


def _with_landings(flights: list[Flight], plans: list[FlightPlan]) -> list[FlightPlan]:
    ends = [(plan.points[-1], flight.count) for flight, plan in zip(flights, plans, strict=True)]
    waits = landing_waits([Landing(end.place, end.seconds, planes) for end, planes in ends])
    return [plan._replace(landing_wait=wait) for plan, wait in zip(plans, waits, strict=True)]


def flight_plans(
    world: World, settings: Settings, flights: list[Flight], airspace: Airspace | None = None
) -> list[FlightPlan]:
    """A plan for each of one side's flights, which must be in the order of `in_sequence`.

    Without an `airspace`, nothing is known of the enemy.
    """
    airspace = airspace or Airspace(world, settings, "red", {}, [])
    under_way = _under_way(airspace, settings, flights)
    members = [Member(flight, route) for route, (flight, _) in under_way.items()]
    waves: dict[str | None, list[FlightPlan]] = {flight.id: [] for flight in flights}
    levels = {flight.origin: cycle(HOLD_LEVELS) for flight in flights}
    for flight in (flight for flight in flights if flight.pattern != "escort"):
        lead, *others = [member for member in members if member.flight is flight]
        others += [member for member in members if escorted(member.flight, flights) is flight]
        on_target = _plan_lead(airspace, lead, others, next(levels[flight.origin]))
        follows = [_plan_follower(airspace, member, lead) for member in others]
        for member, own in zip([lead, *others], [{}, *follows], strict=True):
            waves[member.flight.id].append(_finished(airspace, member, under_way[member.route][1], own, on_target))
    return _with_landings(flights, [first._replace(later_waves=tuple(later)) for first, *later in waves.values()])
