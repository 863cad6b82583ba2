"""The game's flights: all that are ordered in a co-op, and those of the AI in a dogfight."""

from __future__ import annotations

import math
from copy import copy
from typing import NamedTuple

from squadwar.il2 import mission as il2
from squadwar.mission.air_starts import keep_apart
from squadwar.mission.dogfight import manning_of
from squadwar.mission.draft import ARMY, Draft
from squadwar.mission.tracks import Drive
from squadwar.model.base import SIDES
from squadwar.model.geometry import whole_metres
from squadwar.model.manifest import Unit
from squadwar.model.orders import Flight
from squadwar.model.pools import SHIP_KINDS
from squadwar.rules import optional
from squadwar.rules.air.flights import FlightPlan, Turnpoint, flyable
from squadwar.rules.air.legs import REAR_ALTITUDE, STACK_METRES
from squadwar.rules.air.loadouts import can_harm, is_armed, torpedo_ashore
from squadwar.rules.air.runways import WING
from squadwar.rules.air.turnout import ai_skill
from squadwar.rules.air.wings import Wing, wings
from squadwar.rules.frames.deployment import Column, Sortie
from squadwar.rules.orders.sequence import escorted

_ESCORT_SPEED_PERCENT = 60
"""An escort that has not linked flies its own points, and no slower than this share of its cruise, lest it stall."""
COLUMN_METRES = 3000
"""An AI-only sweep is given an enemy column that will be this near to one of its points."""
SHIP_METRES = 10_000
"""A shipping attack is given a ship under way that will be this near to its point."""
_TANKS = "Armor."
"""How the game's names for columns of tanks begin."""


class _Named(NamedTuple):
    """A flight with its wings."""

    sortie: Sortie
    wings: list[Wing]


def _has_seats(draft: Draft, flight: Flight) -> bool:
    """In a dogfight nobody can take a plane of a flight."""
    return not draft.dogfight and flyable(draft.world, flight)


def _convoys_sought(draft: Draft, sortie: Sortie, place: str) -> list[Column]:
    """N7: the enemy's on that lane, or his landings at that port. Any other is hidden, however near it passes."""
    port = draft.map.ports.get(place)

    def is_sought(convoy: Column) -> bool:
        origin, to = convoy.move.origin, convoy.move.to
        return (convoy.hostile and to == port.town) if port else draft.map.lanes_from(origin)[to] == place

    return [one for one in draft.deployment.columns if one.move.ships and one.side != sortie.side and is_sought(one)]


def _ships_at(draft: Draft, sortie: Sortie, point: Turnpoint, convoys: list[Column]) -> list[str]:
    """The ships of these convoys, or at anchor, that an attack finds at its point, nearest first."""
    moves = {convoy.index for convoy in convoys}
    sought = {
        name
        for name, unit in draft.objects.items()
        if unit.kind in SHIP_KINDS and unit.side != sortie.side
        if (unit.move in moves if unit.moving else unit.at == point.place)
    }
    where = {one.name: (one.x, one.y) for one in draft.mission.statics if one.name in sought}
    where |= {one.column.name: one.track.at(point.seconds) for one in draft.drives if one.column.name in sought}
    metres = {name: math.dist(at, point.at) for name, at in where.items()}
    return [name for name in sorted(metres, key=metres.__getitem__) if metres[name] <= SHIP_METRES]


def _ship_for(draft: Draft, sortie: Sortie, point: Turnpoint, wing: int) -> str | None:
    """Wings take the ships in turn, so that they do not all sink one. The choice goes by class: cargo is secret."""
    convoys = _convoys_sought(draft, sortie, point.place or "")
    first = "landing_craft" if any(convoy.hostile for convoy in convoys) else "transport"
    ships = sorted(_ships_at(draft, sortie, point, convoys), key=lambda name: draft.objects[name].kind != first)
    best = [name for name in ships if draft.objects[name].kind != "escort"] or ships
    if not best:
        return None
    earlier = (one.flight for one in draft.deployment.sorties if one.side == sortie.side and one.index < sortie.index)
    turn = sum(
        math.ceil(flight.count / WING)
        for flight in earlier
        if flight.type.sinks_ships and point.place in flight.all_targets
    )
    return best[(turn + wing) % len(best)]


def _column_near(draft: Draft, sortie: Sortie, point: Turnpoint, family: str = "") -> str | None:
    nearest, least = None, float(COLUMN_METRES)
    for drive in draft.drives:
        if drive.column.army != ARMY[sortie.side] and drive.column.type.startswith(family) and not drive.column.is_ship:
            metres = drive.metres_from(point.at, point.seconds, least)
            if metres is not None:
                nearest, least = drive.column.name, metres
    return nearest


def _named_target(draft: Draft, sortie: Sortie, point: Turnpoint) -> str | None:
    """What an attack point names. Pilots see a named column on their map, so only the AI is given one (I4)."""
    flight = sortie.flight
    if flight.type.breaks_bridges and point.place:
        # Naming a fallen bridge would make the game rebuild it, so that attack goes to a bare point.
        if point.place in draft.state.bridges or not can_harm(
            draft.world, flight.plane, sortie.plan.loadout, point.place
        ):
            return None
        return f"Bridge{draft.map.bridges[point.place].index}"
    if flight.type.in_battle:
        defends = point.place is not None and draft.state.towns[point.place].owner == sortie.side
        return _column_near(draft, sortie, point, _TANKS) if defends and not _has_seats(draft, flight) else None
    if flight.type.hunts_columns and len(flight.all_targets) > 1 and not _has_seats(draft, flight):
        over_town = point.place is not None and point.at == whole_metres(draft.map.positions[point.place])
        return None if over_town else _column_near(draft, sortie, point)
    return None


def _aim(draft: Draft, sortie: Sortie, point: Turnpoint, wing: int, is_last: bool) -> tuple[str, str | None]:
    """An attack point's action and target. The AI keeps torpedoes over land, and its load for a later target at sea.

    Flights with seats are given their ship too: at a bare point their AI would release into the sea. A last point over
    empty water stays an attack, like one at a fallen bridge (I4).
    """
    flight = sortie.flight
    if flight.type.sinks_ships:
        ship = _ship_for(draft, sortie, point, wing)
        return "GATTACK" if ship or is_last else "NORMFLY", ship
    if torpedo_ashore(draft.world, flight.plane, flight.mission, sortie.plan.loadout):
        return "NORMFLY", None
    return "GATTACK", _named_target(draft, sortie, point)


def _waypoints(draft: Draft, sortie: Sortie, plan: FlightPlan, lead: Wing | None, wing: int) -> list[il2.Waypoint]:
    """The route of one `wing` of a flight, by the plan of its wave. `lead` is the wing that it escorts.

    In a dogfight, humans are in no wing. Their escort flies their route at their times.
    """
    flight, escorts = sortie.flight, sortie.flight.pattern == "escort"
    slowest = draft.world.catalogue.aircraft[flight.plane].cruise * _ESCORT_SPEED_PERCENT // 100 if escorts else 0
    first, *airborne, last = plan.points
    work = [point for point in airborne if point.action in ("attack", "drop")]
    waypoints = [il2.Waypoint("TAKEOFF", round(first.x, 2), round(first.y, 2), radio_silence=flight.radio_silence)]
    for index, point in enumerate(airborne, 1):
        waypoint = il2.Waypoint("NORMFLY", point.x, point.y, point.height, max(point.speed, slowest))
        waypoint.radio_silence = flight.radio_silence and point.action != "approach"
        if lead and index in plan.follows:
            waypoint.target, waypoint.target_point = lead.name, plan.follows[index]
        elif not escorts and point in work:
            waypoint.action, waypoint.target = _aim(draft, sortie, point, wing, point is work[-1])
        waypoints.append(waypoint)
    return [*waypoints, il2.Waypoint("LANDING", last.x, last.y)]


def _start_in_the_air(route: list[il2.Waypoint], plan: FlightPlan) -> None:
    """A17, A19: it appears on its way in. The rear base is off the map, so its flights leave the way they came."""
    route[0] = il2.Waypoint("NORMFLY", *plan.points[0].at, plan.points[0].height, plan.speed)
    if plan.points[-1].place is None:
        route[-1] = il2.Waypoint("NORMFLY", route[-1].x, route[-1].y, REAR_ALTITUDE, plan.speed)


def _joins_formation(draft: Draft, sortie: Sortie) -> bool:
    """Whether a later wing names the first. A fighter with no bombs that did so would escort it, and attack nothing."""
    flight, catalogue = sortie.flight, draft.world.catalogue
    if flight.pattern not in ("attack", "drop"):
        return False
    return "fighter" not in catalogue.aircraft[flight.plane].roles or is_armed(
        catalogue, flight.plane, sortie.plan.loadout
    )


def _stacked(
    route: list[il2.Waypoint], number: int, leader: Wing | None, follows: dict[int, int]
) -> list[il2.Waypoint]:
    """A later wing flies above the first. As far as the attack it names the `leader`, and so joins its formation."""
    waypoints = [copy(waypoint) for waypoint in route]
    for index, waypoint in enumerate(waypoints):
        if waypoint.action in ("NORMFLY", "GATTACK"):
            waypoint.height += number * STACK_METRES
        if waypoint.action == "GATTACK":
            leader = None
        if leader and index in follows:
            waypoint.target, waypoint.target_point = leader.name, follows[index]
    return waypoints


def _paint(flight: Flight, wing: Wing) -> list[str]:
    skins = [f"skin{plane} {flight.skin}" for plane in range(wing.planes) if flight.skin]
    return skins + [f"numberOn{plane} 0" for plane in range(wing.planes) if not flight.markings]


def _add_wings(draft: Draft, named: _Named, lead: Wing | None) -> None:
    sortie, flight = named.sortie, named.sortie.flight
    leader = named.wings[0] if _joins_formation(draft, sortie) else None
    unit = Unit("plane", sortie.side, flight.origin, flight.plane, flight.mission, sortie.index)
    plans = [plan for plan in (sortie.plan, *sortie.plan.later_waves) for _ in range(0, plan.start.planes, WING)]
    skill = optional.skill if draft.dogfight else ai_skill  # A20: help for a small turnout waits for a co-op
    for number, (wing, plan) in enumerate(zip(named.wings, plans, strict=True)):
        route = _waypoints(draft, sortie, plan, lead, number)
        if plan.points[0].place is None:
            _start_in_the_air(route, plan)
        follows = plan.follows or {index: index for index in range(1, len(route) - 1)}
        game_flight = il2.Flight(
            wing.name,
            draft.world.catalogue.aircraft[flight.plane].game_class,
            wing.planes,
            _stacked(route, number, leader, follows) if number else route,
            skill=skill(draft.state, sortie.side, flight.plane),
            fuel=flight.fuel,
            weapons=plan.loadout,
            only_ai=not _has_seats(draft, flight),
            start_time=plan.start_minutes,
            extra=_paint(flight, wing),
        )
        draft.mission.flights.append(game_flight)
        draft.objects.update(dict.fromkeys(game_flight.plane_names, unit))


def add_flights(draft: Draft) -> None:
    """The columns must be in the mission already."""
    draft.drives = [Drive(column) for column in draft.mission.columns]
    for side in SIDES:
        sorties = [sortie for sortie in draft.deployment.sorties if sortie.side == side]
        flights = [sortie.flight for sortie in sorties]
        names = wings(draft.world.catalogue, side, flights, draft.state.sides[side].regiments)
        flown = {sortie.flight.id: _Named(sortie, own) for sortie, own in zip(sorties, names, strict=True)}
        if draft.dogfight:
            flown = {id: named for id, named in flown.items() if manning_of(draft, named.sortie) == "ai"}
        for named in flown.values():
            lead = escorted(named.sortie.flight, flights)
            _add_wings(draft, named, flown[lead.id].wings[0] if lead and lead.id in flown else None)
    keep_apart(draft.mission.flights, draft.map.size)
    if draft.state.settings.bind_loadouts and not draft.dogfight:
        draft.mission.extra_lines["MAIN"] = ["WEAPONSCONSTANT 1"]
