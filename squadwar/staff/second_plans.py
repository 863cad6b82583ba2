"""F11: what the staff adds to a second plan that has been cut, so that it can be flown."""

from __future__ import annotations

from collections.abc import Collection

from msgspec.structs import replace

from squadwar.model.base import clone
from squadwar.model.orders import Orders, merged
from squadwar.model.view import SideView, World
from squadwar.rules.air.air_checks import lacks_patrol
from squadwar.rules.air.runways import flyable
from squadwar.rules.night.cutting import Change, Cut, cut_to_fit
from squadwar.staff.planning import default_orders
from squadwar.staff.teams import teams_of_orders
from squadwar.words import Message


def _seats(view: SideView, parts: list[Orders]) -> int:
    world = World(view.map, view.catalogue)
    return sum(flight.count for part in parts for flight in part.flights if flyable(world, flight))


def with_room_for_a_patrol(view: SideView, plan: list[Orders], expected_towns: Collection[str] = ()) -> Cut:
    """The rest of the plan gives way to one plane of the staff's patrol."""
    staffs, parts = default_orders(view, pilots=0), [clone(part) for part in plan]
    team = teams_of_orders(view, staffs)["flights"][0] if view.settings.teams and parts[0].team else None
    if team and all(part.team != team for part in parts):
        parts.append(Orders(view.side, view.frame, team))
    patrol = replace(staffs.flights[0], count=1)
    next(part for part in parts if team in (None, part.team)).flights.append(patrol)
    cut = cut_to_fit(view, parts, expected_towns)
    cut.changes.append(Change(team, "flights", None, patrol, [Message("night.patrol_needed")]))
    return cut


def _can_add_a_patrol(view: SideView, given: Orders | None) -> bool:
    return not lacks_patrol(view, default_orders(view, given, 0).flights)


def leaves_no_plane_to_patrol(view: SideView, given: Orders) -> bool:
    """Whether the side must patrol (A2), and could, if it were not for these orders."""
    return lacks_patrol(view, given.flights) and not _can_add_a_patrol(view, given) and _can_add_a_patrol(view, None)


def fit_second_plan(view: SideView, plan: list[Orders], expected_towns: Collection[str], pilots: int) -> Cut:
    """`pilots` flew the first mission. While a team has no plan, nothing is added that it may yet fly itself."""
    cut = cut_to_fit(view, plan, expected_towns)
    whole = merged(cut.parts)
    if leaves_no_plane_to_patrol(view, whole):
        cut = with_room_for_a_patrol(view, plan, expected_towns)
        whole = merged(cut.parts)
    by_team = {part.team: part for part in cut.parts}
    if None not in by_team and len(by_team) < len(view.own.teams):
        return cut
    needs_patrol = lacks_patrol(view, whole.flights)
    seats = min(_seats(view, plan), pilots)
    if not needs_patrol and _seats(view, cut.parts) >= seats:
        return cut
    completed = default_orders(view, whole, seats)
    teams = teams_of_orders(view, completed).get("flights", [])
    for index, flight in list(enumerate(completed.flights))[len(whole.flights) :]:
        part = by_team.get(None) or by_team[teams[index]]
        part.flights.append(flight)
        is_the_patrol = needs_patrol and index == len(whole.flights)
        why = Message("night.patrol_needed") if is_the_patrol else Message("night.seats_needed")
        cut.changes.append(Change(part.team, "flights", None, flight, [why]))
    return cut
