"""A17: where a flight with `start: air` appears. The commander cannot choose the spot or the height.

`templates/pages/planner/package.js` does the same in the browser.
"""

from __future__ import annotations

import math

from squadwar.model.base import Point
from squadwar.model.geometry import direction, step
from squadwar.model.orders import Flight
from squadwar.rules.air import legs
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.due import due_minutes
from squadwar.rules.air.meeting import first_goal
from squadwar.rules.air.route import Route, Turnpoint
from squadwar.rules.air.runways import TAKEOFF_SECONDS, starts_in_the_air

FROM_ENEMY_TOWNS = 25_000
FROM_ENEMY_AIRFIELDS = 45_000
"""Six minutes for a fast fighter, in which the enemy's humans can take off."""
FROM_GOAL = 20_000
START_STEP = 3000


def _far_from_airfields(airspace: Airspace, point: Point) -> bool:
    return all(math.dist(point, field) >= FROM_ENEMY_AIRFIELDS for field in airspace.enemy_airfields)


def _is_safe(airspace: Airspace, point: Point) -> bool:
    return (
        all(math.dist(point, town) >= FROM_ENEMY_TOWNS for town in airspace.enemy_towns)
        and _far_from_airfields(airspace, point)
        and airspace.short_of_front(point)
    )


def _bound_for(airspace: Airspace, lead: Flight) -> tuple[Point, float]:
    """A package's goal, and the metres to keep from it. A strike starts no nearer than it needs to be on time."""
    if not starts_in_the_air(lead):
        return airspace.field(lead.origin).takeoff, 0
    speed = airspace.world.catalogue.aircraft[lead.plane].cruise
    return first_goal(airspace, lead), max(FROM_GOAL, due_minutes(airspace, lead)[0] * 60 * speed / 3.6)


def _behind(airspace: Airspace, field: Point, goal: Point, speed: int) -> Point:
    """Away from the nearest enemy town, by as far as it flies while another flight takes off.

    Where its airfield is near one of the enemy's, it goes further back.
    """
    front = min(airspace.enemy_towns, key=lambda town: math.dist(field, town), default=goal)
    heading, metres = direction(front, field), TAKEOFF_SECONDS * speed / 3.6
    while metres < FROM_ENEMY_AIRFIELDS and not _far_from_airfields(airspace, step(field, heading, metres)):
        metres += START_STEP
    return step(field, heading, metres)


def appear(airspace: Airspace, flight: Flight, lead: Flight) -> Route:
    """On the straight way from its airfield. `lead` is the flight that it escorts, or itself.

    If none of that way will do, it starts behind its airfield.
    """
    field, speed = airspace.field(flight.origin).takeoff, airspace.world.catalogue.aircraft[flight.plane].cruise
    goal, keep = _bound_for(airspace, lead)
    heading, metres = direction(field, goal), 0
    while metres + START_STEP <= math.dist(field, goal) - keep:
        if not _is_safe(airspace, step(field, heading, metres + START_STEP)):
            break
        metres += START_STEP
    start = airspace.within_map(step(field, heading, metres) if metres else _behind(airspace, field, goal, speed))
    height = legs.cruising_height(airspace, flight)
    first = Turnpoint("takeoff", *start, airspace.under_cloud(legs.REAR_ALTITUDE, flight.origin))
    route = Route(first, speed, height)
    route.fly("climb", step(start, direction(start, goal), legs.CLIMB_METRES), height=min(height, first.height))
    return route
