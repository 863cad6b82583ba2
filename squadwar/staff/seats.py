"""A seat for every pilot, whatever else the plan holds."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.model.missions import MISSIONS
from squadwar.model.orders import RESERVE, Flight, Orders
from squadwar.model.settings import MissionKind
from squadwar.model.view import SideView, World
from squadwar.rules.air.air_checks import has_a_target_at, may_fly, too_dark_for, usual_target
from squadwar.rules.air.rear_base import squad_size
from squadwar.rules.air.runways import flyable
from squadwar.rules.air.server_ai import manning
from squadwar.staff.appreciation import Appreciation
from squadwar.staff.plan import Plan
from squadwar.staff.sorties import lengthen_sorties

_REASON = "Seats for the squad's pilots."


def _employment(plan: Plan, known: Appreciation, plane: str) -> tuple[MissionKind, str] | None:
    """The first of a patrol, an attack on tanks and a look that the type and the frame allow."""
    view = plan.view
    front = max(known.targets, key=known.enemy.__getitem__, default=known.patrol_station)
    options: list[tuple[MissionKind, str]] = [("cap", known.patrol_station), ("interdiction", front), ("recon", front)]
    roles = view.catalogue.aircraft[plane].roles
    if roles[0] == "bomber":
        options.insert(0, options.pop(1))
    allowed = (option for option in options if may_fly(view, option[0]) and has_a_target_at(view, *option))
    return next((option for option in allowed if set(MISSIONS[option[0]].roles) & set(roles)), None)


def _enlarge(plan: Plan) -> None:
    """More planes in the flights that the staff has planned cost no more orders."""
    flights = plan.orders.flights
    for flight in sorted(flights, key=lambda one: -one.count) if plan.view.settings.seat_minutes else flights:
        crewed = plan.view.catalogue.aircraft[flight.plane].cockpit
        if crewed and flight.pattern not in ("drop", "look"):
            more = min(plan.seats_wanted, plan.free(flight.origin, flight.plane))
            flight.count += more
            plan.use_planes(flight, more)


def _open_flights(plan: Plan) -> list[Flight]:
    world = World(plan.view.map, plan.view.catalogue)
    return [flight for flight in plan.orders.flights if flyable(world, flight)]


def _seat_together(plan: Plan) -> None:
    """A plane that would fly alone is left to the AI, if there are seats enough without it."""
    flights, escorts = _open_flights(plan), {one.target for one in plan.orders.flights if one.pattern == "escort"}
    spare = sum(flight.count for flight in flights) - max(plan.pilots, 1)
    if any(flight.count > 1 for flight in flights):
        for flight in flights:
            alone = flight.count == 1 and flight.pattern != "escort" and flight.id not in escorts
            if alone and spare > 0 and flight.origin != RESERVE:
                flight.ai, spare = True, spare - 1


def _last_resort(plan: Plan) -> None:
    """Transports and then scouts are opened to humans when nothing else is left."""
    for flight in sorted((one for one in plan.orders.flights if one.ai), key=lambda one: one.pattern == "look"):
        if plan.seats_wanted or not _open_flights(plan):
            plan.open_to_humans(flight)


def find_seats(plan: Plan, known: Appreciation) -> None:
    """Each seat is then given enough to do."""
    _enlarge(plan)
    _add_flights(plan, known)
    if plan.view.settings.seat_minutes:
        _last_resort(plan)
        _seat_together(plan)
        lengthen_sorties(plan, known)


def _add_flights(plan: Plan, known: Appreciation) -> None:
    """From the airfields first, and then from the rear base (A19). Fighters are offered before the rest."""
    view, aircraft = plan.view, plan.view.catalogue.aircraft
    used = {flight.origin for flight in _open_flights(plan)} if view.settings.seat_minutes else set()

    def merit(key: tuple[str, str]) -> tuple[bool, bool, bool, bool, int]:
        origin, plane = key
        no_fighter = aircraft[plane].roles[0] != "fighter"
        return origin == RESERVE, too_dark_for(view, plane), no_fighter, origin not in used, -plan.free(*key)

    sources = sorted([*plan.ready, *((RESERVE, plane) for plane in plan.at_rear)], key=merit)
    for origin, plane in sources:
        count = min(plan.seats_wanted, plan.free(origin, plane))
        if count > 0 and aircraft[plane].cockpit and (work := _employment(plan, known, plane)):
            plan.add_flight(Flight(work[0], plane, count, origin, usual_target(view, *work)), _REASON)


def for_a_server(view: SideView, orders: Orders, pilots: int | None = None) -> None:
    """A28: nobody flies an empty seat in a dogfight. So whole flights that the pilots do not need go to the AI.

    Patrols and escorts go last, since humans do those best.
    """
    world = World(view.map, view.catalogue)
    flights = [flight for flight in orders.flights if flyable(world, flight)]
    wanted = squad_size(view.own) if pilots is None else pilots
    spare = 0 if wanted is None else sum(flight.count for flight in flights) - max(wanted, 1)
    for flight in sorted(flights, key=lambda one: (one.pattern in ("patrol", "escort"), -one.count)):
        needs_a_human = flight.pattern == "look" and "recon" not in view.catalogue.aircraft[flight.plane].roles
        flown_by = manning(world, view.settings, view.side, view.own, replace(flight, ai=True))
        if flight.count <= spare and flown_by == "ai" and flight.origin != RESERVE and not needs_a_human:
            flight.ai, spare = True, spare - flight.count
