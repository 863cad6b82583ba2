"""A seat for every pilot, whatever else the plan holds."""

from __future__ import annotations

from squadwar.model.missions import MISSIONS
from squadwar.model.orders import RESERVE, Flight
from squadwar.model.settings import MissionKind
from squadwar.rules.air.air_checks import may_fly
from squadwar.staff.appreciation import Appreciation
from squadwar.staff.plan import Plan

_REASON = "Seats for the squad's pilots."


def _employment(plan: Plan, known: Appreciation, plane: str) -> tuple[MissionKind, str] | None:
    """The first of a patrol, an attack on tanks and a look that the type and the frame allow."""
    view = plan.view
    front = max(known.targets, key=known.enemy.__getitem__, default=known.patrol_station)
    options: list[tuple[MissionKind, str]] = [("cap", known.patrol_station), ("interdiction", front), ("recon", front)]
    roles = view.catalogue.aircraft[plane].roles
    if roles[0] == "bomber":
        options.insert(0, options.pop(1))
    return next((o for o in options if may_fly(view, o[0]) and set(MISSIONS[o[0]].roles) & set(roles)), None)


def _enlarge(plan: Plan) -> None:
    """More planes in the flights that the staff has planned cost no more orders."""
    for flight in plan.orders.flights:
        crewed = plan.view.catalogue.aircraft[flight.plane].cockpit
        if crewed and flight.pattern not in ("drop", "look"):
            more = min(plan.seats_wanted, plan.free(flight.origin, flight.plane))
            flight.count += more
            plan.use_planes(flight, more)


def find_seats(plan: Plan, known: Appreciation) -> None:
    """From the airfields first, and then from the rear base (A19). Fighters are offered before the rest."""
    aircraft = plan.view.catalogue.aircraft
    _enlarge(plan)
    sources = [*plan.ready, *((RESERVE, plane) for plane in plan.at_rear)]
    sources.sort(key=lambda key: (key[0] == RESERVE, aircraft[key[1]].roles[0] != "fighter", -plan.free(*key)))
    for origin, plane in sources:
        count = min(plan.seats_wanted, plan.free(origin, plane))
        if count > 0 and aircraft[plane].cockpit and (work := _employment(plan, known, plane)):
            plan.add_flight(Flight(work[0], plane, count, origin, work[1]), _REASON)
