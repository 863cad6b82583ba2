"""A frame's orders, planned from one side's view alone."""

from __future__ import annotations

from squadwar.model.orders import Orders, merged
from squadwar.model.view import SideView
from squadwar.rules.air.air_checks import lacks_patrol
from squadwar.staff import air, armour, industry, logistics, navy
from squadwar.staff.appreciation import Appreciation
from squadwar.staff.courses import Course, GroundWar, best_ground_war, ground_war
from squadwar.staff.doctrines import BALANCED, Doctrine
from squadwar.staff.foresight import Foresight
from squadwar.staff.plan import Plan, Planned
from squadwar.staff.seats import find_seats


def _ground_war(view: SideView, doctrine: Doctrine, pilots: int | None) -> GroundWar:
    """A green staff follows its rules of thumb. One of the line has foresight, and a veteran also weighs courses."""
    strength = doctrine.strength or view.settings.staff_strength
    if strength == "veteran":
        return best_ground_war(Foresight(view, doctrine), pilots)
    known = Foresight(view, doctrine) if strength == "line" else Appreciation(view, doctrine)
    return ground_war(Course(known, doctrine.assaults), pilots)


def _air_war(plan: Plan, known: Appreciation, main: str | None) -> None:
    view = plan.view
    if view.attacking:
        air.patrol(plan, known.attack_patrol(plan.assaults), air.patrol_size(known))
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
    if not view.towns:
        plan = Plan(view, pilots)
        return Planned(plan.orders, plan.reasons)
    doctrine = doctrine if offensive else doctrine._replace(assaults=False)
    plan, known, main, front = _ground_war(view, doctrine, pilots)
    if doctrine.flies:
        air.scout(plan, known, main)
    logistics.supply(plan, known, front)
    if doctrine.flies:
        _air_war(plan, known, main)
    plan.release_orders()
    if doctrine.flies:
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
    if lacks_patrol(view, given.flights):
        air.patrol(plan, known.patrol_station, 2)
    if view.towns:
        find_seats(plan, known)
    return merged([given, plan.orders])
