"""A slip of the mouse on a route costs nothing, and a time that cannot be kept is warned of."""

import pytest

from squadwar.rules.orders.review import review_orders
from tests.briefing.positions import checked, war
from tests.browser.planning import click, file_of, fill, reopen, says
from tests.browser.test_routes import drag

PATROL = "flights: [{mission: cap, plane: Bf-109G-6, count: 2, from: veszprem, %s}]"


@pytest.fixture
def blue():
    return war().view(0, "blue")


@pytest.fixture
def strike(planner, blue):
    """An open form whose mission the planner chose."""
    page = planner(blue)
    click(page, "airfield:veszprem")
    fill(page, plane="Ju-87D-5")
    click(page, "airfield:szekesfehervar")
    assert task(page) == ["airfield_attack", "airfield:szekesfehervar"]
    return page


def task(page):
    return [page.input_value(f"#editor [name={name}]") for name in ("mission", "target")]


def points(page):
    return page.locator("#points li").count()


def test_a_click_on_any_dot_of_a_route_leaves_the_order_as_it_is(strike):
    before = task(strike), strike.inner_text("#outlook")
    assert (dots := strike.locator(".handle").count()) > 3
    for number in range(dots):
        box = strike.locator(".handle").nth(number).bounding_box()
        strike.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert (task(strike), strike.inner_text("#outlook")) == before
        assert says(strike.inner_text("#message"), "drag_the_dot")


def test_a_click_that_changes_the_mission_says_so_and_is_undone_in_the_form(strike):
    before = task(strike)
    click(strike, "aba")
    assert task(strike)[0] != before[0] and says(strike.inner_text("#message"), "mission_changed")
    strike.click("#undo")
    assert task(strike) == before


def test_undo_takes_back_one_change_of_the_open_form_at_a_time(strike):
    planned = strike.inner_text("#outlook")
    drag(strike, ".handle.planned:not(.rendezvous)", 30, -60)
    dragged, once = strike.inner_text("#outlook"), points(strike)
    drag(strike, ".handle.add", 0, 90)
    twice = points(strike)
    strike.locator("[name=time_on_target]").press_sequentially("25")
    strike.click("#undo")
    assert (strike.input_value("[name=time_on_target]"), points(strike)) == ("", twice)
    strike.click("#undo")
    assert (strike.inner_text("#outlook"), points(strike)) == (dragged, once)
    strike.click("#undo")
    assert (strike.inner_text("#outlook"), points(strike)) == (planned, 0)
    strike.click("#redo")
    assert (strike.inner_text("#outlook"), points(strike)) == (dragged, once)
    fill(strike, count=2)
    assert strike.is_disabled("#redo")
    strike.click("#accept")
    strike.click("#undo")
    assert strike.is_hidden("#editor") and strike.inner_text("#orders") == "None yet."
    assert strike.is_disabled("#undo")


@pytest.mark.parametrize("keys", ["station: [papa, szekesfehervar]", "target: mor"])
def test_a_patrol_that_cannot_leave_at_its_minute_is_warned_of(planner, blue, keys):
    page, seen = planner(blue), set()
    for until in range(3, 50, 2):
        text = file_of(blue, PATROL % f"{keys}, until: {until}")
        review = review_orders(blue, checked(blue, text)[0])
        leaves = [point.seconds for point in review.plans[0].points if point.action == "patrol"][-1] / 60
        told = {one.code.removeprefix("orders.") for one in review.warnings if one.path[-1] == "until"}
        assert bool(told) == (abs(leaves - until) >= 1.5), until
        reopen(page, text)
        assert page.locator("#orders .warning").all_inner_texts() == [one.message for one in review.warnings]
        seen |= told
    assert seen == {"leaves_early", "leaves_late"}
