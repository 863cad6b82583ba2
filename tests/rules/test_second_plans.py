"""F11 in random legal wars: whatever was planned, and whatever became of the first frame."""

from random import Random

import pytest
from msgspec.structs import replace

from squadwar.briefing.second_plan import change_line
from squadwar.model.base import SIDES, clone
from squadwar.model.orders import LISTS, Flight, Move
from squadwar.rules.frames.fog import side_view
from squadwar.rules.night.cutting import cut_to_fit
from squadwar.rules.night.expectation import expected_view
from squadwar.rules.orders.order_checks import check_orders
from squadwar.rules.orders.sequence import in_sequence
from squadwar.staff.at_random import random_orders
from squadwar.staff.second_plans import fit_second_plan
from squadwar.store.folder import open_campaign
from tests.cases.second_plans import checked_parts
from tests.rules.random_wars import small_wars
from tests.support import War, save, small_scenario

FIGHTERS = ("La-5FN", "Yak-9")
ALL_RULES = ("i95-domination", "domination-europa", "fields-of-fire")


@pytest.fixture(scope="module")
def nights():
    """Each is the view that a side expected, its random plan for that, and the view that it got."""
    found, random = [], Random("second plans")
    for played in (*small_wars(4), *small_wars(3, at_sea=True), *small_wars(3, ALL_RULES)):
        for side in SIDES if not played.after.winner else ():
            view = side_view(played.world, played.before, side)
            as_it_was = clone(view.own), {id: clone(town) for id, town in view.towns.items()}
            expected = expected_view(view, played.orders[side])
            assert (view.own, view.towns) == as_it_was
            found.append((expected, random_orders(expected, random), side_view(played.world, played.after, side)))
    return found


def test_what_is_filed_is_legal_and_every_change_has_its_words(nights):
    reasons = set()
    for expected, plan, view in nights:
        cut = fit_second_plan(view, [plan], expected.towns, pilots=6)
        assert check_orders(view, cut.parts[0])[1] == []
        assert bool(cut.changes) == (cut.parts != [plan])
        for change in cut.changes:
            assert change.reasons and len(change_line(view.map, change)) > 1
            reasons |= {reason.code for reason in change.reasons}
    wanted = {
        "night.only",
        "night.not_yours",
        "orders.nothing_there",
        "night.no_flight_to_escort",
        "night.seats_needed",
    }
    assert wanted <= reasons


def test_the_cut_adds_nothing_and_sends_nothing_elsewhere(nights):
    for expected, plan, view in nights:
        for change in cut_to_fit(view, [plan], expected.towns).changes:
            planned, now = change.planned, change.now
            if isinstance(now, Flight):
                assert (now.mission, now.target, now.origin) == (planned.mission, planned.target, planned.origin)
                assert 0 < now.count <= planned.count
            elif isinstance(now, Move):
                assert (now.origin, now.to, now.way) == (planned.origin, planned.to, planned.way)
                assert all(0 < amount <= getattr(planned, pool) for pool, amount in now.amounts())


def test_a_plan_is_whole_if_all_goes_as_expected(nights):
    for expected, plan, _ in nights:
        assert cut_to_fit(expected, [plan], expected.towns) == ([plan], [])


def test_the_order_of_lines_makes_no_difference(nights):
    for expected, plan, view in nights:
        other = clone(plan)
        for name in LISTS:
            getattr(other, name).reverse()
        one, two = (in_sequence(cut_to_fit(view, [orders], expected.towns).parts[0]) for orders in (plan, other))
        assert one == two


def _fighters_plan(view, random):
    def flight():
        mission = random.choice(["cap", "interdiction", "recon"])
        plane, target = random.choice(FIGHTERS), "birch" if mission == "cap" else "cedar"
        count, ai = random.randint(1, 3), random.random() < 0.3
        return {"mission": mission, "plane": plane, "count": count, "from": "ash", "target": target, "ai": ai}

    parts, refused = checked_parts(view, {"flights": [flight() for _ in range(random.randint(2, 4))]})
    return None if refused else parts[0]


@pytest.mark.parametrize("plane_limit", [24, 3])
def test_a_defender_with_few_fighters_left_has_legal_orders_in_any_order_of_lines(tmp_path, plane_limit):
    scenario = small_scenario(tmp_path)
    save(scenario, scenario.read_text(encoding="utf-8").replace("La-5FN: 6,", "La-5FN: 6, Yak-9: 4,"))
    with open_campaign(War.start(tmp_path / "war", scenario).root) as campaign:
        expected, random = campaign.open_frame().view("red"), Random("few fighters")
    plans = list(filter(None, (_fighters_plan(expected, random) for _ in range(1500))))
    assert len(plans) > 200
    for plan in plans:
        ready = {plane: count for plane in FIGHTERS if (count := random.randint(0, 2))}
        ash = replace(expected.airfields["airfield:ash"], ready=ready)
        settings = replace(expected.settings, plane_limit=plane_limit)
        view = replace(expected, airfields={"airfield:ash": ash}, settings=settings)
        one, two = (
            in_sequence(fit_second_plan(view, [orders], expected.towns, pilots=0).parts[0])
            for orders in (plan, replace(plan, flights=plan.flights[::-1]))
        )
        assert one == two and check_orders(view, one)[1] == []


def test_the_expectation_tells_nothing_new_of_the_enemy_or_the_sky():
    for played in small_wars(3):
        view = side_view(played.world, played.before, "blue")
        expected = expected_view(view, played.orders["blue"])
        assert all(report in view.own.reports for report in expected.own.reports)
        assert (expected.own.dumps, expected.weather.cloud) == (view.own.dumps, view.weather.cloud)
        assert (expected.frame, expected.attacking, expected.winner) == (view.frame + 1, not view.attacking, None)
