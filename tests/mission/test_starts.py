"""Nobody starts on top of anybody else: on a runway (A4) or in the air (A19)."""

import math
from collections import defaultdict
from itertools import combinations, pairwise
from random import Random

import pytest

from squadwar.model.geometry import direction, step
from squadwar.rules.air.flight_warnings import order_warnings
from squadwar.rules.frames.fog import side_view
from squadwar.rules.orders.choices import choices, most
from squadwar.rules.orders.order_checks import check_orders
from squadwar.staff.at_random import random_orders
from squadwar.staff.planning import default_orders, plan_frame
from tests.mission.flying import SHORT_STRIP, fly, fly_typed, from_the_rear, on_a_short_strip, typed, varied
from tests.support import flightcheck, mischeck, needs_mischeck

FIGHTER, TWIN = "Spitfire-IXc", "Mosquito-FB-VI"
PLANES = {FIGHTER: 24, TWIN: 24}


def patrol(airfield, count, more=""):
    return f"mission: cap, plane: {FIGHTER}, count: {count}, from: '{airfield}', target: '{airfield}'{more}"


def places_in_the_air(wing):
    """The game puts each wingman 100 m behind the plane before him, and 100 m to its right."""
    first, second = ((point.x, point.y) for point in wing.waypoints[:2])
    return [step(first, direction(first, second), -100 * number, -100 * number) for number in range(wing.planes)]


def nearest_air_starts(mission):
    wings = [places_in_the_air(wing) for wing in mission.flights if wing.waypoints[0].action != "TAKEOFF"]
    return [min(math.dist(a, b) for a in one for b in other) for one, other in combinations(wings, 2)]


def test_no_two_planes_start_together_in_the_air():
    built = [gap for flown in varied() for gap in nearest_air_starts(flown.built.mission)]
    resumed = [
        gap for flown in varied() for at in (30, 200, 930, 1500) for gap in nearest_air_starts(flown.resumed(at))
    ]
    assert len(built) > 100 and len(resumed) > 1000 and min(*built, *resumed) >= 150


def test_orders_from_the_rear_base_keep_to_their_own_lanes():
    world, state = from_the_rear("balaton-1945")
    flight = "mission: cap, plane: Bf-109G-6, count: 5, from: reserve, target: zirc"
    mission = fly_typed(world, state, "blue", flight, flight).built.mission
    first, second, third, _ = mission.flights
    assert min(nearest_air_starts(mission)) >= 150
    assert math.dist(*((wing.waypoints[1].x, wing.waypoints[1].y) for wing in (first, third))) >= 1000
    assert all(
        above.height == below.height + 150 for below, above in zip(first.waypoints, second.waypoints, strict=True)
    )


def assert_runways_are_safe(mission, metres):
    """By the flown missions: a fighter takes 33 m, a human up to 35 s, and the AI 13."""
    waves = defaultdict(lambda: defaultdict(list))
    for wing in mission.flights:
        if wing.waypoints[0].action == "TAKEOFF":
            waves[wing.waypoints[0].x][wing.start_time] += [wing] * wing.planes
    for by_minute in waves.values():
        for planes in by_minute.values():
            assert sum(45 if "MOSQ" in wing.cls else 33 for wing in planes) <= metres - 600
        for minute, later in pairwise(sorted(by_minute)):
            assert (later - minute) * 60 >= 70 + sum(13 if wing.only_ai else 34 for wing in by_minute[minute])


def test_too_many_humans_are_refused_with_the_fix():
    world, state, field = on_a_short_strip(PLANES)
    assert typed(world, state, "red", patrol(field, 8))[1] == []
    (problem,) = typed(world, state, "red", patrol(field, 4), patrol(field, 5))[1]
    assert (problem.rule, problem.path) == ("A4", ("flights", 1, "count"))
    assert "use 315 metres" in problem.message and "you have 300. That is room for 8 planes" in problem.message
    assert typed(world, state, "red", patrol(field, 4), patrol(field, 5, ", ai: true"))[1] == []


def test_an_older_war_is_only_warned():
    world, state, field = on_a_short_strip(PLANES, runway_by_length=False)
    orders, problems = typed(world, state, "red", patrol(field, 9), patrol(field, 4, ", ai: true"))
    (warning,) = order_warnings(side_view(world, state, "red"), orders)
    assert problems == [] and warning.path[:2] == ("flights", 0) and "is 15 metres too long" in warning.message


def test_the_choices_the_staff_and_chance_keep_to_the_runway():
    world, state, _ = on_a_short_strip(PLANES)
    view, random = side_view(world, state, "red"), Random(4)
    offer = choices(view)
    crews = {one.plane: one.missions["cap"].crews for one in offer.squadrons if one.origin != "reserve"}
    assert [most(offer, crews[plane][crew]) for plane in PLANES for crew in ("human", "ai")] == [8, 24, 6, 24]
    plans = [plan_frame(view, pilots=16).orders, default_orders(view, pilots=16)]
    for orders in [*plans, *(random_orders(view, random) for _ in range(5))]:
        assert check_orders(view, orders)[1] == []
        assert_runways_are_safe(fly(world, state, {"red": orders}).built.mission, SHORT_STRIP)


@pytest.mark.parametrize("by_length", [True, False])
def test_the_ai_waits_until_the_runway_is_clear_and_a_large_flight_still_attacks_as_one(by_length):
    world, state, field = on_a_short_strip(
        PLANES, runway_by_length=by_length, defender_missions=["interdiction", "cap"]
    )
    town = next(town for town, owner in state.owners.items() if owner == "blue")
    strike = f"mission: interdiction, plane: {TWIN}, count: 14, from: '{field}', target: {town}, ai: true"
    flown = fly_typed(world, state, "red", patrol(field, 8), strike)
    assert [wing.start_time for wing in flown.built.mission.flights] == [0, 0, 6, 11, 16, 21]
    for mission in (flown.built.mission, *map(flown.resumed, (60, 200, 450, 800))):
        assert_runways_are_safe(mission, SHORT_STRIP)
    (_, card, (first, *later)) = list(flown.cards())[1]
    assert all(any(point.target == first.name for point in wing.waypoints) for wing in later)
    leaving = [plan.rendezvous.seconds for plan in (card.plan, *card.plan.later_waves)]
    assert len(leaving) == 4 and max(leaving) - min(leaving) < 75


@needs_mischeck
def test_the_outside_checkers_pass_missions_from_the_rear_base_and_short_strips(tmp_path):
    world, state, field = on_a_short_strip(PLANES)
    escort = f"mission: escort, plane: {FIGHTER}, count: 12, from: '{field}', target: a, ai: true"
    crowded = fly_typed(world, state, "red", patrol(field, 12, ", id: a, ai: true"), escort)
    for number, flown in enumerate([*varied(), crowded]):
        (tmp_path / f"{number}.mis").write_bytes(flown.built.mission.to_bytes())
    flightcheck(*tmp_path.iterdir())
    mischeck("--stock", *tmp_path.iterdir())
