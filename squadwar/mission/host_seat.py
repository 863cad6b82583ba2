"""A27: a seat for a host who does not play. The game starts a co-op only when its host has chosen a plane."""

from __future__ import annotations

import math

from squadwar.il2.mission import Flight, Waypoint
from squadwar.mission.draft import Draft
from squadwar.model.base import SIDES, Point, Side
from squadwar.model.geometry import direction, step, whole_metres
from squadwar.model.manifest import HostSeat
from squadwar.model.map import Map
from squadwar.model.problems import Refusal
from squadwar.rules.air.wings import regiments_of
from squadwar.rules.ground.control import town_of_ground

FUEL_PERCENT = 3
"""Enough for the pilot to settle, and too little to bring him to the war."""
HEIGHT, FROM_THE_EDGE, LEG = 1000, 5000, 3000
_SPOTS_ON_AN_EDGE = 8


def loneliest_spot(map: Map) -> Point:
    """On the map's rim, and as far as can be from every place of the war. It follows from the map alone."""
    places = list(map.positions.values())
    width, height = map.size or (max(x for x, _ in places), max(y for _, y in places))
    shares = [number / _SPOTS_ON_AN_EDGE for number in range(_SPOTS_ON_AN_EDGE + 1)]
    rim = [spot for share in shares for edge in (0, 1) for spot in ((share, edge), (edge, share))]

    def inside(share: float, metres: float) -> float:
        margin = min(FROM_THE_EDGE, metres / 4)
        return margin + share * (metres - 2 * margin)

    spots = [whole_metres((inside(east, width), inside(north, height))) for east, north in rim]
    return max(spots, key=lambda spot: min(math.dist(spot, place) for place in places))


def _plane(draft: Draft, side: Side) -> str:
    """A common type with one seat, the slowest of its day. The choice tells nothing of the side's pools."""
    aircraft = draft.world.catalogue.aircraft

    def merit(name: str) -> tuple[object, ...]:
        one = aircraft[name]
        return one.first_date > draft.state.date, one.gunner_seats > 0, not one.mainstay, one.cruise, name

    able = [name for name, one in aircraft.items() if one.side == side and one.cockpit and not one.lacks]
    if not able:
        raise Refusal.of("war.no_plane_for_the_host", side=side)
    return min(able, key=merit)


def _wing(draft: Draft, side: Side) -> str:
    """The orders' wings are numbered upwards from 00, so this one counts down from 33."""
    taken = {flight.name for flight in draft.mission.flights}
    for number in reversed(range(16)):
        for regiment in regiments_of(draft.world.catalogue, side):
            if (name := f"{regiment}{number // 4}{number % 4}") not in taken:
                return name
    raise Refusal.of("war.too_few_regiments", side=side)


def add_host_seat(draft: Draft) -> HostSeat:
    """The game has no neutral seat, so it is of the side that holds the ground. It needs no runway, and comes last."""
    map, spot = draft.map, loneliest_spot(draft.map)
    side = draft.state.towns[town_of_ground(map, *spot)].owner or SIDES[0]
    plane, wing = _plane(draft, side), _wing(draft, side)
    aircraft = draft.world.catalogue.aircraft[plane]
    ahead = whole_metres(step(spot, direction(map.positions[map.nearest_town(*spot)], spot), LEG))
    route = [Waypoint("NORMFLY", *at, HEIGHT, aircraft.cruise, radio_silence=True) for at in (spot, ahead)]
    draft.mission.flights.append(Flight(wing, aircraft.game_class, 1, route, 0, FUEL_PERCENT, "none"))
    return HostSeat(wing, side, plane, spot)
