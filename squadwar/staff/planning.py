"""A frame's orders, planned from one side's view alone."""

from __future__ import annotations

from squadwar.model.orders import Orders, merged
from squadwar.model.view import SideView
from squadwar.rules.air.air_checks import must_patrol
from squadwar.staff import air, armour, industry, logistics, navy
from squadwar.staff.appreciation import Appreciation
from squadwar.staff.doctrines import BALANCED, Doctrine
from squadwar.staff.plan import Plan, Planned
from squadwar.staff.seats import find_seats

ORDERS_FOR_SEATS = 2
"""Where orders cost command points (V17), so many are kept back until every pilot has a seat."""


def _air_war(plan: Plan, known: Appreciation, main: str | None) -> None:
    view = plan.view
    if view.attacking:
        air.patrol(plan, known.patrol_station)
        air.strike(plan, known, main)
    elif known.dangers:
        tanks = sum(town.tanks for town in view.towns.values())
        air.harass(plan, known, keep_open=known.dangers[0].enemy == main and tanks >= known.tanks_to_take(main))
    else:
        air.guard_the_coast(plan, known)


def plan_frame(
    view: SideView, *, offensive: bool = True, doctrine: Doctrine = BALANCED, pilots: int | None = None
) -> Planned:
    """The steps run from the most needed to the least. A staff that is not `offensive` never assaults.

    `pilots` is the least number of seats for humans; without it, the side's own count of them.
    """
    plan, known = Plan(view, pilots), Appreciation(view, doctrine)
    if not view.towns:
        return Planned(plan.orders, plan.reasons)
    if not view.attacking:
        air.patrol(plan, known.patrol_station)
    kept_back = min(ORDERS_FOR_SEATS, plan.orders_left) if plan.seats_wanted else 0
    plan.orders_left -= kept_back
    if offensive:
        armour.assault(plan, known)
        armour.land(plan, known)
        navy.land(plan, known)
    main = known.main_effort(plan.assaults) if offensive else None
    front = known.jump_off(main) if main else [danger.own for danger in known.dangers[:1]]
    logistics.call_reserves(plan, known, front)
    navy.convoys(plan, known, front)
    armour.cover(plan, known)
    if main:
        logistics.repair(plan, known, main)
        armour.mass(plan, known, main)
    air.scout(plan, known, main)
    logistics.supply(plan, known, front)
    _air_war(plan, known, main)
    plan.orders_left += kept_back
    find_seats(plan, known)
    armour.recall(plan)
    logistics.replace_planes(plan, known)
    logistics.move_flak(plan, known, front)
    navy.call_ships(plan)
    industry.set_production(plan)
    logistics.irregulars(plan, known)
    return Planned(plan.orders, plan.reasons)


def default_orders(view: SideView, given: Orders | None = None, pilots: int | None = None) -> Orders:
    """For a side that sent none, or only those `given`: a defender's patrol (A2), and its pilots' seats."""
    plan, known, given = Plan(view, pilots), Appreciation(view), given or Orders(view.side, view.frame)
    plan.allow_for(given)
    if must_patrol(view) and not any(flight.pattern == "patrol" for flight in given.flights):
        air.patrol(plan, known.patrol_station, planes=2)
    if view.towns:
        find_seats(plan, known)
    return merged([given, plan.orders])
