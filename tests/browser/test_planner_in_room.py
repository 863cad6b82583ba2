"""In the war room the planner shows Python's answer, however late it comes, and works on if none does."""

from contextlib import closing

import pytest

from squadwar.words import Message
from tests.browser.planning import fill, press, reopen
from tests.room.support import served
from tests.support import SMALL

BLUE = (SMALL / "blue.yaml").read_text(encoding="utf-8")


@pytest.fixture
def page(chromium, war):
    with served(war.root) as server, closing(chromium):
        context = chromium.new_context()
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.goto(f"{server.address}{server.links()['blue']['commander']}briefings/blue.html")
        page.click("#show-planner")
        wait_until(page, "answered")
        yield page
    assert errors == []


def wait_until(page, state):
    page.wait_for_selector(f"#checked[data-state={state}]", state="attached")


def held_requests(page):
    held = []
    page.route("**/check", lambda route: held.append(route))
    return held


def next_of(page, held):
    for _ in range(1000):
        if held:
            return held.pop(0)
        page.wait_for_timeout(10)
    raise AssertionError("The page asked nothing.")


def test_it_shows_what_only_python_says(page):
    reopen(page, BLUE.replace("target: cedar}", "target: cedar, loadout: defualt}"))
    wait_until(page, "answered")
    assert Message("names.did_you_mean", name="default") in page.inner_text("#orders .fault")
    assert page.is_disabled("#save")
    press(page, "Edit", 0)
    page.click("#editor summary")
    page.select_option("[name=loadout]", index=1)
    wait_until(page, "answered")
    page.click("#accept")
    wait_until(page, "answered")
    assert page.is_enabled("#save") and page.locator("#orders .times").count() == 3


def test_the_times_and_warnings_are_the_rooms(page):
    held = held_requests(page)
    reopen(page, BLUE)
    own, route = page.locator("#orders .times").all_inner_texts(), next_of(page, held)
    answer = route.fetch().json()
    answer["plans"][0]["home"] += 600
    answer["warnings"] = [{"path": ["flights", 1], "text": "<b>Beware</b>"}]
    route.fulfill(json=answer)
    wait_until(page, "answered")
    rooms = page.locator("#orders .times").all_inner_texts()
    assert rooms[0] != own[0] and rooms[1:] == own[1:]
    assert page.locator("#orders .warning").all_inner_texts() == ["<b>Beware</b>"]


def test_a_late_answer_about_other_orders_is_not_shown_and_typing_goes_on(page):
    reopen(page, BLUE)
    press(page, "Edit", 3)
    wait_until(page, "answered")
    held = held_requests(page)
    fill(page, tanks=1)
    late = next_of(page, held)
    fill(page, tanks=2)
    fill(page, tanks=3)
    late.fulfill(json={"problems": [{"path": ["moves", 1], "text": "Late"}], "warnings": [], "plans": []})
    latest = next_of(page, held)
    assert "tanks: 3" in latest.request.post_data and "Late" not in page.inner_text("#planner")
    latest.continue_()
    wait_until(page, "answered")
    assert page.is_enabled("#accept") and page.evaluate("document.activeElement.name") == "tanks"


@pytest.mark.parametrize("fail", [lambda route: route.abort(), lambda route: route.fulfill(status=503, body="<p>")])
def test_with_no_answer_the_pages_own_checks_stand_and_it_says_so(page, fail):
    page.route("**/check", fail)
    reopen(page, BLUE.replace("tanks: 8", "tanks: 800"))
    wait_until(page, "failed")
    assert page.inner_text("#checked") == Message("orders.no_answer") and page.is_disabled("#save")
    page.unroute("**/check")
    reopen(page, BLUE)
    wait_until(page, "answered")
    assert page.is_hidden("#checked") and page.is_enabled("#save")


def test_a_commander_who_comes_back_gets_a_new_answer(page):
    held = held_requests(page)
    page.evaluate("dispatchEvent(new Event('focus'))")
    next_of(page, held).fulfill(json={"problems": [{"path": [], "text": "Changed"}], "warnings": [], "plans": []})
    page.locator("#problems", has_text="Changed").wait_for()
    assert page.is_disabled("#save")
