"""Routes and cards go by the reach of the guns that the enemy has (A17)."""

import math
from itertools import pairwise

import pytest
from msgspec.structs import replace

from squadwar.briefing import along_route
from squadwar.model.base import clone
from squadwar.model.geometry import miss_distance
from squadwar.model.state import Report
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.flights import flight_plans
from squadwar.rules.frames.fog import side_view
from squadwar.rules.orders.sequence import in_sequence
from squadwar.staff.planning import plan_frame
from tests.mission.flying import opening


def facing(free, mobile, **rules):
    """Blue's view of Balaton, where red has these guns. Its only report is of mobile flak at Aba."""
    view = side_view(*opening("balaton-1945", **rules), "blue")
    guns, catalogue = {"static_flak": free, "flak": mobile}, clone(view.catalogue)
    for static in catalogue.statics:
        if static.side == "red" and static.role in guns:
            static.game_class = f"vehicles.artillery.Artillery${guns[static.role]}"
    own = replace(view.own, reports=[Report("aba", 1, view.date, "recon", flak=2)])
    return replace(view, catalogue=catalogue, own=own)


@pytest.mark.parametrize(
    ("gun", "reach"), [("Maxime", 1600), ("Zenit61K", 2800), ("Bofors_40mm_UK", 9830), ("X", 2200)]
)
def test_a_leg_keeps_out_of_reach_and_the_card_warns_within_it(gun, reach):
    view = facing("Maxime", gun, town_flak=0, airfield_flak=0, bridge_flak=0)
    x, y = at = view.map.positions["aba"]

    def leg(off):
        return (x - 30_000, y + off), (x + 30_000, y + off)

    start, end = leg(reach - 100)
    route = [start, *Airspace.of(view).bends(start, end), end]
    assert reach + 300 <= min(miss_distance(at, *part) for part in pairwise(route)) < 1.5 * (reach + 300)
    assert " at " not in along_route.flak(view, route) and "at Aba" in along_route.flak(view, [start, end])
    assert Airspace.of(view).bends(*leg(reach + 301)) == []


def test_the_guns_are_those_of_the_date():
    view = side_view(*opening("balaton-1945"), "blue")
    reaches = [Airspace.of(replace(view, date=view.date.replace(year=y))).reach("static_flak") for y in (1943, 1945)]
    assert reaches == [2000, 2800]


def test_where_every_town_reaches_far_routes_stay_short_and_are_no_worse():
    view = facing("Bofors_40mm_UK", "Bofors_40mm_UK")
    known, flights = Airspace.of(view), in_sequence(plan_frame(view).orders).flights
    blind = flight_plans(known.world, view.settings, flights, Airspace.of(facing("Maxime", "Maxime", town_flak=0)))
    wary = flight_plans(known.world, view.settings, flights, known)

    def total(plans, measure):
        return sum(measure(a.at, b.at) for plan in plans for a, b in pairwise(plan.points))

    assert total(wary, known.metres_in_flak) < total(blind, known.metres_in_flak)
    assert total(wary, math.dist) < 1.3 * total(blind, math.dist)
    assert max(sum(point.action == "bend" for point in plan.points) for plan in wary) <= 6
