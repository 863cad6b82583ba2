"""F11: what the staff adds to a second plan that has been cut, so that it can be flown."""

from __future__ import annotations

from collections.abc import Collection

from squadwar.model.orders import Orders, merged
from squadwar.model.view import SideView, World
from squadwar.rules.air.runways import flyable
from squadwar.rules.night.cutting import Change, Cut, cut_to_fit
from squadwar.rules.orders.order_checks import check_orders
from squadwar.staff.planning import default_orders
from squadwar.staff.teams import teams_of_orders
from squadwar.words import Message


def _seats(view: SideView, parts: list[Orders]) -> int:
    world = World(view.map, view.catalogue)
    return sum(flight.count for part in parts for flight in part.flights if flyable(world, flight))


def fit_second_plan(view: SideView, plan: list[Orders], expected_towns: Collection[str], pilots: int) -> Cut:
    """`pilots` flew the first mission. While a team has no plan, nothing is added: it may yet fly the patrol."""
    cut = cut_to_fit(view, plan, expected_towns)
    by_team = {part.team: part for part in cut.parts}
    if None not in by_team and len(by_team) < len(view.own.teams):
        return cut
    whole = merged(cut.parts)
    lacks_patrol = bool(check_orders(view, whole)[1])
    seats = min(_seats(view, plan), pilots)
    if not lacks_patrol and _seats(view, cut.parts) >= seats:
        return cut
    completed = default_orders(view, whole, seats)
    teams = teams_of_orders(view, completed).get("flights", [])
    for index, flight in list(enumerate(completed.flights))[len(whole.flights) :]:
        part = by_team.get(None) or by_team[teams[index]]
        part.flights.append(flight)
        is_the_patrol = lacks_patrol and index == len(whole.flights)
        why = Message("night.patrol_needed") if is_the_patrol else Message("night.seats_needed")
        cut.changes.append(Change(part.team, "flights", None, flight, [why]))
    return cut
