"""A4, A17, A18: orders that are legal, but will not go as their commander may think."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.names import either
from squadwar.model.orders import Flight, Orders, RoutePoint, merged
from squadwar.model.problems import Problem
from squadwar.model.view import SideView, World
from squadwar.rules.air.air_checks import too_dark_for
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.flights import FlightPlan, flight_plans, flyable, minute_of
from squadwar.rules.air.habits import FIGHT_KM, jettisons
from squadwar.rules.air.hulls import HULLS, can_harm_hull, hull_to_harm
from squadwar.rules.air.legs import SPEED_PERCENT, attacks_level, flyable_speed
from squadwar.rules.air.loadouts import (
    best_for_ships,
    can_harm,
    is_armed,
    loadouts_kept,
    loadouts_that_harm,
    tnt_withstood,
    torpedo_ashore,
)
from squadwar.rules.ground.battle import minute_of_closing
from squadwar.rules.orders.sequence import escorted, sequenced_flights

MOST_LOADS = 4
"""A warning names so many better loads."""


def _bridge_warnings(view: SideView, flight: Flight, loadout: str) -> Iterator[Problem]:
    world = World(view.map, view.catalogue)
    for bridge in dict.fromkeys(flight.all_targets):
        if not can_harm(world, flight.plane, loadout, bridge):
            facts = {"loadout": loadout, "bridge": view.map.label(bridge), "tnt": tnt_withstood(view.map, bridge)}
            if enough := loadouts_that_harm(world, flight.plane, (bridge,)):
                yield Problem.of(("loadout",), "orders.too_light", "A18", **facts, enough=either(enough[:MOST_LOADS]))
            else:
                yield Problem.of(("loadout",), "orders.all_too_light", "A18", **facts, plane=flight.plane)


def _hull_warnings(view: SideView, flight: Flight, loadout: str) -> Iterator[Problem]:
    hull = hull_to_harm(view.catalogue, flight.plane)
    if not can_harm_hull(view.catalogue, flight.plane, loadout, hull):
        facts = {"loadout": loadout, "tnt": HULLS[hull].least_tnt}
        if enough := best_for_ships(view.catalogue, flight.plane):
            yield Problem.of(("loadout",), "shipping.too_light", "N7", **facts, enough=either(enough[:MOST_LOADS]))
        else:
            yield Problem.of(("loadout",), "shipping.all_too_light", "N7", **facts, plane=flight.plane)


def _load_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    loadout = plan.loadout
    armed = is_armed(view.catalogue, flight.plane, loadout)
    if flight.type.breaks_bridges:
        yield from _bridge_warnings(view, flight, loadout)
    if flight.type.sinks_ships:
        yield from _hull_warnings(view, flight, loadout)
    if torpedo_ashore(World(view.map, view.catalogue), flight.plane, flight.mission, loadout):
        yield Problem.of(("loadout",), "shipping.torpedo_ashore", "N7", loadout=loadout)
    if flight.pattern == "escort" and armed:
        yield Problem.of(("loadout",), "orders.armed_escort", "A18")
    if flight.pattern == "attack" and jettisons(view.catalogue.aircraft[flight.plane], loadout):
        if kept := loadouts_kept(view.catalogue, flight.plane)[:MOST_LOADS]:
            yield Problem.of(("loadout",), "orders.jettisons", "A18", loadout=loadout, km=FIGHT_KM, kept=either(kept))
        else:
            yield Problem.of(
                ("loadout",), "orders.jettisons_all", "A18", loadout=loadout, km=FIGHT_KM, plane=flight.plane
            )
    if attacks_level(World(view.map, view.catalogue), flight, plan.height):
        if not armed:
            yield Problem.of(("loadout",), "orders.no_bombs", "A18")
        elif len(flight.all_targets) > 1:
            yield Problem.of(("plane",), "orders.one_release", "A17")


def _time_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    on_target, home, end = minute_of(plan.on_target), minute_of(plan.home), view.settings.mission_minutes
    if flight.time_on_target is not None and on_target > flight.time_on_target + 1:
        held = flight.pattern == "attack" and on_target <= view.settings.earliest_strike + 1
        yield Problem.of(("time_on_target",), "orders.held_back" if held else "orders.late", "A17", minute=on_target)
    if plan.on_target >= end * 60:
        yield Problem.of((), "orders.after_the_end", "A17", minute=on_target)
    elif home > end:
        yield Problem.of((), "orders.home_late", "A17", minute=home, end=end)
    closing, defends = minute_of_closing(view.settings), flight.type.in_battle and flight.targets[-1] in view.towns
    if defends and view.settings.battle_in_mission and on_target > closing:
        yield Problem.of((), "orders.after_closing", "A24", minute=on_target, closing=closing)
    if endurance := view.catalogue.aircraft[flight.plane].endurance:
        aloft, fuel = home - plan.start_minutes, endurance * flight.fuel // 100
        if aloft > fuel:
            yield Problem.of(("fuel",), "orders.short_of_fuel", "A17", aloft=aloft, fuel=fuel)


def _waiting_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    """The AI does not mind."""
    minutes, most = minute_of(plan.circling), view.settings.longest_wait
    if most and minutes > most and flyable(World(view.map, view.catalogue), flight):
        yield Problem.of((), "orders.long_wait", "A17", minutes=minutes)


def _sky_warnings(view: SideView, flight: Flight) -> Iterator[Problem]:
    base = Airspace.of(view).cloud_base
    if flight.pattern == "attack" and flight.altitude and base is not None:
        above_sea = flight.altitude + view.map.height_at(*view.map.positions[flight.targets[0]])
        if above_sea > base:
            yield Problem.of(("altitude",), "orders.above_cloud", "A17", height=above_sea, base=base)
    if too_dark_for(view, flight.plane):
        yield Problem.of(("plane",), "orders.no_night_type", "A17", plane=flight.plane)


def _leaving_warnings(flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    """A patrol turns for home only at one of its points, and not before it has flown its line."""
    on_station = [point.seconds for point in plan.points if point.action == "patrol"]
    if flight.until is None or not on_station:
        return
    leaves = minute_of(on_station[-1])
    if leaves < flight.until - 1:
        yield Problem.of(("until",), "orders.leaves_early", "A17", minute=leaves, until=flight.until)
    elif leaves > flight.until + 1:
        yield Problem.of(("until",), "orders.leaves_late", "A17", minute=leaves, until=flight.until)


def _speed_warnings(flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    stops = (*flight.via, *flight.back, *flight.station)
    speeds = [stop.speed for stop in stops if isinstance(stop, RoutePoint) and stop.speed]
    if any(flyable_speed(speed, plan.speed) != speed for speed in speeds):
        slowest, fastest = (plan.speed * percent // 100 for percent in SPEED_PERCENT)
        yield Problem.of((), "orders.speeds_kept", "A17", slowest=slowest, fastest=fastest)


def _runway_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> Iterator[Problem]:
    """With `runway_by_length` such orders are refused."""
    if plan.start.too_long and not view.settings.runway_by_length:
        airfield = view.map.label(flight.origin)
        yield Problem.of(("count",), "orders.line_too_long", "A4", airfield=airfield, metres=plan.start.too_long)


def flight_warnings(view: SideView, flight: Flight, plan: FlightPlan) -> list[Problem]:
    return [
        *_runway_warnings(view, flight, plan),
        *_load_warnings(view, flight, plan),
        *_time_warnings(view, flight, plan),
        *_leaving_warnings(flight, plan),
        *_speed_warnings(flight, plan),
        *_waiting_warnings(view, flight, plan),
        *_sky_warnings(view, flight),
    ]


def order_plans(view: SideView, orders: Orders, others: list[Orders] | None = None) -> list[FlightPlan]:
    """For each flight of orders that have passed `check_orders`. `others` are those of the side's other teams (V10)."""
    flights = merged([orders, *(others or [])]).flights
    # Another team may escort a flight that these orders no longer have.
    sequenced = sequenced_flights([one for one in flights if one.pattern != "escort" or escorted(one, flights)])
    airspace = Airspace.of(view)
    plans = flight_plans(airspace.world, view.settings, list(sequenced.values()), airspace)
    by_index = dict(zip(sequenced, plans, strict=True))
    return [by_index[index] for index in range(len(orders.flights))]


def plan_warnings(view: SideView, orders: Orders, plans: list[FlightPlan]) -> list[Problem]:
    return [
        warning._replace(path=("flights", index, *warning.path))
        for index, plan in enumerate(plans)
        for warning in flight_warnings(view, orders.flights[index], plan)
    ]


def order_warnings(view: SideView, orders: Orders, others: list[Orders] | None = None) -> list[Problem]:
    return plan_warnings(view, orders, order_plans(view, orders, others))
