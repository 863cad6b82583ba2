"""A17: where a package meets, and how those who are early wait for the time to leave.

`templates/pages/planner/meeting.js` does the same in the browser.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from squadwar.model.base import Point
from squadwar.model.geometry import direction, part_way, reverse, ring, step
from squadwar.model.orders import Flight
from squadwar.rules.air import legs
from squadwar.rules.air.airspace import HALF_RING, Airspace
from squadwar.rules.air.longer_way import take_longer_way, too_long_to_circle
from squadwar.rules.air.route import LONGEST_HOLD, Route, Turnpoint
from squadwar.rules.air.runways import TAKEOFF_SECONDS
from squadwar.rules.air.ship_aims import quarry

ESCORT_ABOVE, LEAST_ABOVE = 500, 100
"""An escort flies so far above its flight: the second figure if the cloud leaves no more room."""
JOIN_METRES = 15_000
"""A rendezvous lies this far short of the goal. With a nearer station, a package flies this far out to form up."""
RENDEZVOUS_STEP = 3000
"""Metres between the places that are tried for a rendezvous, and the extra way that an earlier one may cost."""
SLACK_SECONDS = 30
"""A flight that is no more than this ahead of its package does not wait for it."""
MEETING_METRES, MEETING_SECONDS, LOOK_SECONDS = 5500, 40, 10
"""Ours: two flights meet if they are this near for this long. The game links an escort within 12 km."""
MOST_DELAYS = 30
"""How often a package's leaving is put off by `SLACK_SECONDS`, in search of a time at which it is sure to meet."""


class Member(NamedTuple):
    """A flight of a package, or one wave of it, with its route so far."""

    flight: Flight
    route: Route


def first_goal(airspace: Airspace, flight: Flight) -> Point:
    if flight.type.sinks_ships and not flight.via:
        return quarry(airspace, flight.targets[0]).wake[0]
    return legs.position(airspace, (flight.via or flight.station or [flight.targets[0]])[0])


def _rendezvous(airspace: Airspace, start: Point, goal: Point, others: list[Route]) -> Point:
    """On the way to the goal and short of the front: the first place that takes the others little out of their way."""
    heading, places = direction(start, goal), [start]
    while len(places) * RENDEZVOUS_STEP <= math.dist(start, goal) - JOIN_METRES:
        place = step(start, heading, len(places) * RENDEZVOUS_STEP)
        if not airspace.short_of_front(place) or airspace.guns_over(place):
            break
        places.append(place)
    ways = [sum(math.dist(route.here, place) + math.dist(place, goal) for route in others) for place in places]
    return next(place for place, way in zip(places, ways, strict=True) if way <= min(ways) + RENDEZVOUS_STEP)


def escort_height(airspace: Airspace, escort: Flight, lead: Flight, height: int) -> int:
    """When its flight is at `height`."""
    highest = airspace.under_cloud(height + ESCORT_ABOVE, lead.targets[0]) + LEAST_ABOVE
    return escort.altitude or min(height + ESCORT_ABOVE, max(highest, height + LEAST_ABOVE))


def gather(airspace: Airspace, lead: Member, others: list[Member]) -> None:
    """Bring all of a package to its rendezvous. The `others` are its escorts, and the later waves of its flight."""
    escorts = [member for member in others if member.flight is not lead.flight]
    for escort in escorts:
        legs.fly_ordered(airspace, escort.route, escort.flight.via)
    if lead.flight.rendezvous:
        legs.fly_ordered(airspace, lead.route, [lead.flight.rendezvous])
    if not others:
        return
    for escort in escorts:
        escort.route.height = escort_height(airspace, escort.flight, lead.flight, lead.route.height)
    place, routes = lead.route.here, [other.route for other in others]
    if not lead.flight.rendezvous:
        place = _rendezvous(airspace, place, first_goal(airspace, lead.flight), routes)
    last = max(route.time_at(place) for route in (lead.route, *routes))
    ordered = lead.flight.rendezvous or any(escort.flight.via for escort in escorts)
    may_go_round = not ordered and lead.flight.pattern in ("attack", "drop")
    for flight, route in (lead, *others):
        own_way = flight is not lead.flight and flight.via
        longer = may_go_round and too_long_to_circle(airspace.settings, last - route.time_at(place))
        if longer:
            take_longer_way(airspace, route, place, last - route.seconds)
        to = place if route is lead.route else lead.route.here
        if longer or not (own_way or route is lead.route):
            legs.fly_round_flak(airspace, route, to)
        route.fly("fly", to)


def _way_out(airspace: Airspace, route: Route, then: Point) -> Point:
    """The direction of a hold: behind or beside the way on. It keeps to the map, from flak, and short of the front."""
    here = route.here

    def drawbacks(end: Point) -> tuple[bool, int, bool, int]:
        turns = math.floor(route.after_shortest_hold(direction(here, end), then) + 0.5)
        return not airspace.on_map(end), airspace.metres_in_flak(here, end), not airspace.short_of_front(end), turns

    ends = islice(ring(here, step(here, reverse(then), LONGEST_HOLD), LONGEST_HOLD), HALF_RING)
    return direction(here, min(ends, key=drawbacks))


def _at_the_quickest(route: Route, then: Point, speed: int, first_leg: int) -> Iterator[Point | None]:
    """Its place at each look, if it finds no queue and loses no time in turns. None until it is on `first_leg`."""
    away = Turnpoint("fly", *step(route.here, then, MEETING_SECONDS * speed / 3.6), 0, speed=speed)
    first, now = route.points[0], 0
    left = first.seconds + (TAKEOFF_SECONDS if first.place else 0)
    for leg, (start, end) in enumerate(pairwise([*route.points, away]), 1):
        there = left + math.dist(start.at, end.at) / (end.speed / 3.6)
        while now < there:
            yield (
                part_way(start.at, end.at, (now - left) / (there - left)) if leg >= first_leg and now >= left else None
            )
            now += LOOK_SECONDS
        left = there


def _sure_to_meet(routes: list[Route], then: Point) -> bool:
    """Empty seats shorten a queue and pilots cut corners, so a package must meet without those allowances too."""
    speed = min(route.speed for route in routes)
    lead = list(_at_the_quickest(routes[0], then, speed, 1))
    others = (_at_the_quickest(route, then, speed, route.arrival) for route in routes[1:])
    gaps = ([math.dist(a, b) for a, b in zip(lead, other, strict=False) if a and b] for other in others)
    return all(sum(gap < MEETING_METRES for gap in own) * LOOK_SECONDS >= MEETING_SECONDS for own in gaps)


def _hold_until(routes: list[Route], leaves: float, earliest: float, out: Point, then: Point) -> float:
    """It returns the time at which they leave, which is later if one of them has too little time for a hold."""

    def early() -> list[Route]:
        return [
            route
            for route in routes
            if route.after_turn(then) < max(leaves - SLACK_SECONDS, earliest if route is routes[0] else 0)
        ]

    while (later := max((route.after_shortest_hold(out, then) for route in early()), default=0)) > leaves:
        leaves = later
    for route in early():
        # A second is added for the rounding of the points to whole metres.
        route.hold(leaves + 1, out, then)
    return leaves


def wait_for_all(airspace: Airspace, routes: list[Route], earliest: float, then: Point) -> None:
    """Hold along one line until all can leave on the heading `then`. The first leaves no sooner than `earliest`."""
    if len(routes) == 1 and routes[0].after_turn(then) >= earliest:
        return
    out = _way_out(airspace, routes[0], then)
    leaves = max(earliest, *(route.after_turn(then) for route in routes))
    for _ in range(MOST_DELAYS if len(routes) > 1 else 0):
        trial = [route.copy() for route in routes]
        left = _hold_until(trial, leaves, earliest, out, then)
        if _sure_to_meet(trial, then):
            break
        leaves = left + SLACK_SECONDS
    _hold_until(routes, leaves, earliest, out, then)
