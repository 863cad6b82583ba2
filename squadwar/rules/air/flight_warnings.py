"""A4, A17, A18: orders that are legal, but will not go as their commander may think."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.orders import Flight, Orders, RoutePoint, merged
from squadwar.model.problems import Problem
from squadwar.model.view import SideView, World
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.flights import FlightPlan, flight_plans, minute_of
from squadwar.rules.air.habits import FIGHT_KM, jettisons
from squadwar.rules.air.legs import SPEED_PERCENT, attacks_level, flyable_speed
from squadwar.rules.air.loadouts import can_harm, is_armed, loadouts_kept, loadouts_that_harm, tnt_withstood
from squadwar.rules.orders.sequence import sequenced_flights


def _bridge_warnings(view: SideView, flight: Flight, loadout: str) -> Iterator[Problem]:
    world = World(view.map, view.catalogue)
    for bridge in dict.fromkeys(flight.all_targets):
        if not can_harm(world, flight.plane, loadout, bridge):
            enough = loadouts_that_harm(world, flight.plane, (bridge,))
            fix = f"Take {' or '.join(enough[:4])}." if enough else f"No {flight.plane} can. Send another type."
            needs = f"which needs a bomb of more than {tnt_withstood(view.map, bridge)} kg of TNT"
            yield Problem(
                ("loadout",), f"The load {loadout} cannot harm {view.map.label(bridge)}, {needs}. {fix}", "A18"
            )


def _load_warnings(view: SideView, flight: Flight, loadout: str) -> Iterator[Problem]:
    armed = is_armed(view.catalogue, flight.plane, loadout)
    if flight.type.breaks_bridges:
        yield from _bridge_warnings(view, flight, loadout)
    if flight.pattern == "escort" and armed:
        yield Problem(("loadout",), "The AI does not escort while it carries bombs or rockets.", "A18")
    if flight.pattern == "attack" and jettisons(view.catalogue.aircraft[flight.plane], loadout):
        kept = loadouts_kept(view.catalogue, flight.plane)
        fix = f"It keeps {' or '.join(kept[:4])}." if kept else f"The {flight.plane} has no heavier bombs."
        when = f"when an enemy flight comes within {FIGHT_KM} km"
        yield Problem(("loadout",), f"The AI throws the load {loadout} away {when}. {fix}", "A18")
    if attacks_level(World(view.map, view.catalogue), flight):
        if not armed:
            yield Problem(("loadout",), "A level bomber with no bombs attacks nothing.", "A18")
        elif len(flight.all_targets) > 1:
            yield Problem(("plane",), "The AI's level bombers release everything on the first attack point.", "A17")


def _time_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    on_target, home, end = minute_of(plan.on_target), minute_of(plan.home), view.settings.mission_minutes
    if flight.time_on_target is not None and on_target > flight.time_on_target + 1:
        held = flight.pattern == "attack" and on_target <= view.settings.earliest_strike + 1
        why = "No strike may arrive sooner" if held else "It cannot be there sooner"
        yield Problem(("time_on_target",), f"It is on target at minute {on_target}. {why}.", "A17")
    if plan.on_target >= end * 60:
        yield Problem((), f"It is due over the target at minute {on_target}, after the mission's planned end.", "A17")
    elif home > end:
        yield Problem((), f"It is not home until minute {home}, and the mission ends at minute {end}.", "A17")
    if endurance := view.catalogue.aircraft[flight.plane].endurance:
        aloft, fuel = home - plan.start_minutes, endurance * flight.fuel // 100
        if aloft > fuel:
            yield Problem(("fuel",), f"It flies for {aloft} minutes, and has fuel for about {fuel}.", "A17")


def _speed_warnings(flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    stops = (*flight.via, *flight.back, *flight.station)
    speeds = [stop.speed for stop in stops if isinstance(stop, RoutePoint) and stop.speed]
    if any(flyable_speed(speed, plan.speed) != speed for speed in speeds):
        slowest, fastest = (plan.speed * percent // 100 for percent in SPEED_PERCENT)
        yield Problem((), f"Its speeds are kept from {slowest} to {fastest} km/h.", "A17")


def _runway_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    """With `runway_by_length` such orders are refused."""
    if plan.start.too_long and not view.settings.runway_by_length:
        line = f"The line of planes at {view.map.label(flight.origin)} is {plan.start.too_long} metres too long"
        yield Problem(("count",), f"{line}, so the first may not get off the ground. Start fewer there.", "A4")


def flight_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> list[Problem]:
    return [
        *_runway_warnings(view, flight, plan),
        *_load_warnings(view, flight, plan.loadout),
        *_time_warnings(view, flight, plan),
        *_speed_warnings(flight, plan),
    ]


def order_warnings(view: SideView, orders: Orders, others: list[Orders] | None = None) -> list[Problem]:
    """For orders that have passed `check_orders`. `others` are those of the side's other teams (V10)."""
    sequenced = sequenced_flights(merged([orders, *(others or [])]).flights)
    airspace = Airspace.of(view)
    plans = flight_plans(airspace.world, view.settings, list(sequenced.values()), airspace)
    by_index = dict(zip(sequenced, plans, strict=True))
    return [
        warning._replace(path=("flights", index, *warning.path))
        for index, flight in enumerate(orders.flights)
        for warning in flight_warnings(view, flight, by_index[index])
    ]
