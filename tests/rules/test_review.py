"""`review_orders` among teams (V10)."""

import pytest
from msgspec.structs import replace

from squadwar.model.orders import Flight, Orders
from squadwar.rules.orders.review import review_orders
from tests.briefing.positions import OPTIONS, war

FIELD = "airfield:veszprem"
STRIKE = Flight("interdiction", "Ju-87D-5", 2, FIELD, "mor", id="stukas")
ESCORT = Flight("escort", "Bf-109G-6", 2, FIELD, "stukas")


@pytest.fixture
def view():
    view = war(presets=OPTIONS).view(0, "blue")
    return replace(view, own=replace(view.own, teams={"North": [], "South": []}))


def of(team, *flights):
    return Orders("blue", 1, team, list(flights))


def test_an_escort_is_planned_with_another_teams_flight_and_not_with_its_own_old_one(view):
    review = review_orders(view, of("north", ESCORT), [of("South", STRIKE)])
    assert review.problems == [] and review.plans[0].follows
    review = review_orders(view, of("north", ESCORT), [of("North", STRIKE)])
    assert [problem.code for problem in review.problems] == ["names.no_such"] and review.plans == []


def test_a_team_is_planned_though_another_escorts_a_flight_that_it_no_longer_has(view):
    review = review_orders(view, of("South", replace(STRIKE, id="other")), [of("North", ESCORT)])
    assert review.problems == [] and len(review.plans) == 1
