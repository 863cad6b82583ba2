"""In the war room no order is lost: not to a second browser, another team, a ruling or a refused Send."""

import re
import threading
from random import Random

import pytest
from werkzeug.serving import make_server

from squadwar.commands.news.links import team_links
from squadwar.commands.orders.filing import side_parts
from squadwar.documents.document import to_yaml
from squadwar.model.orders import LISTS
from squadwar.staff.at_random import random_orders
from squadwar.store.folder import open_campaign
from squadwar.words import Message
from tests.briefing.positions import checked, varied_views
from tests.browser.planning import give, press, reopen, says
from tests.browser.room import look
from tests.room.support import Room, upload
from tests.support import ROOT, SMALL, War, save

BLUE = (SMALL / "blue.yaml").read_text(encoding="utf-8")
FEWER = BLUE.replace("  - {from: No, to: cedar, supply: 12, by: train}\n", "")
NORTH = """side: blue
frame: 1
team: North
flights: [{mission: cap, plane: Fw-190F-8, count: 2, from: papa, target: mor}]
"""
SOUTH = """side: blue
frame: 1
team: South
flights: [{mission: cap, plane: Bf-109G-6, count: 2, from: veszprem, target: zirc}]
moves: [{from: varpalota, to: szekesfehervar, tanks: 4}]
"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})"


class Headquarters:
    """Blue's war room, served by this process, and the browsers that visit it."""

    def __init__(self, chromium, war):
        self.room = room = Room(war.root)
        self.war, self.commander, self.folder = war, room["blue-commander"], room.room.folder
        self.server = make_server("127.0.0.1", 0, room.app, threaded=True)
        self.address = f"http://127.0.0.1:{self.server.port}{self.commander.home}briefings/blue.html"
        self.chromium, self.errors = chromium, []
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def use_link_of(self, team):
        (link,) = (one for one in team_links(self.folder, {"blue": ["North", "South"]}) if one.team == team)
        self.address = f"http://127.0.0.1:{self.server.port}{link.path}briefings/blue.html"

    def browser(self, script="", **options):
        context = self.chromium.new_context(**options)
        context.add_init_script(script)
        return self.planner(context.new_page())

    def planner(self, page):
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(self.address)
        page.click("#show-planner")
        return page

    def file(self, *texts):
        for text in texts:
            self.commander.does("orders", file=upload(text))

    def on_file(self):
        """How many orders each team has."""
        with open_campaign(self.war.root) as campaign:
            parts = side_parts(campaign.current(), "blue")
        return {part.team: sum(len(getattr(part, name)) for name in LISTS) for part in parts}

    def close(self):
        self.chromium.close()
        self.server.shutdown()
        self.server.server_close()
        assert self.errors == []


@pytest.fixture
def room(chromium, war):
    yield (room := Headquarters(chromium, war))
    room.close()


@pytest.fixture
def teams(chromium, tmp_path):
    text = (ROOT / "templates" / "scenarios" / "balaton-1945.yaml").read_text(encoding="utf-8")
    text = re.sub(r"teams: .*papa.*", "teams: {North: [papa], South: [veszprem]}", text)
    war = War.start(tmp_path / "teams", save(tmp_path / "teams.yaml", text), "--preset", "total-war")
    yield (room := Headquarters(chromium, war))
    room.close()


def rows(page, where="#orders"):
    return page.locator(f"{where} li b").all_inner_texts()


def send(page, button="#send"):
    with page.expect_navigation():
        page.click(button)
    assert "Accepted." in page.inner_text("main")


def test_a_second_browser_opens_on_the_orders_on_file_and_its_send_keeps_them(room):
    first = room.browser()
    assert says(first.inner_text("#unsent"), "none_on_file")
    reopen(first, BLUE)
    sent = rows(first)
    assert first.locator("#orders .unsent").count() == 5
    send(first)
    second = room.browser()
    assert rows(second) == sent and says(second.inner_text("#unsent"), "as_on_file")
    assert second.locator("#orders .unsent").count() == 0 and second.is_disabled("#undo")
    send(second)
    assert room.on_file() == {None: 5}


def test_changes_are_marked_and_outlast_a_reload_and_send_asks_before_it_drops_an_order(room, screen):
    room.file(BLUE)
    page = room.browser(viewport={"width": screen["width"], "height": screen["height"]})
    press(page, "Edit", 0)
    give(page, count=3)
    press(page, "Remove", 4)
    page.reload()
    assert page.inner_text("#unsent") == Message("orders.changes_not_sent", count=2)
    assert says(page.inner_text("#orders .unsent"), "changed_not_sent", values="count 4")
    assert rows(page, "#dropped") == ["Move: No to Cédar"]
    look(page, f"unsent-{screen['width']}")
    page.click("#send")
    assert rows(page, "#ask") == ["Move: No to Cédar"] and Message("orders.send_drops", count=1) in page.inner_text(
        "#ask"
    )
    look(page, f"send-asks-{screen['width']}")
    page.click("#do-not-send")
    page.get_by_role("button", name="Put back").click()
    assert page.is_hidden("#dropped") and page.inner_text("#unsent") == Message("orders.changes_not_sent", count=1)
    page.click("#undo")
    page.click("#send")
    assert room.on_file() == {None: 5}
    send(page, "#send-anyway")
    assert room.on_file() == {None: 4}


def test_orders_that_are_put_back_in_any_order_are_those_on_file(room):
    room.file(BLUE.replace("stukas", "f1"))
    page = room.browser()
    page.click("#clear")
    for _ in range(4):  # The escort brings its flight.
        page.get_by_role("button", name="Put back").last.click()
    assert says(page.inner_text("#unsent"), "as_on_file") and page.locator("#orders .fault").count() == 0


def test_a_draft_that_was_sent_gives_way_to_later_orders_and_one_that_was_not_stays(room):
    page = room.browser()
    reopen(page, BLUE)
    send(page)
    room.file(FEWER)
    room.planner(page)
    assert len(rows(page)) == 4 and says(page.inner_text("#message"), "filed_elsewhere")
    page.click("#undo")
    page.reload()
    assert len(rows(page)) == 5 and page.inner_text("#unsent") == Message("orders.changes_not_sent", count=1)
    page.click("#open-filed")
    assert len(rows(page)) == 4 and page.is_hidden("#open-filed")


def test_another_tab_learns_that_the_orders_were_sent(room):
    page = room.browser()
    other = room.planner(page.context.new_page())
    reopen(page, BLUE)
    other.locator("#orders .unsent").first.wait_for()
    send(page)
    other.locator("#unsent.quiet").wait_for()
    assert len(rows(other)) == 5 and other.locator("#orders .unsent").count() == 0


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["with drafts", "with no drafts"])
def test_a_refused_send_keeps_the_orders_and_shows_how_they_differ_from_those_now_on_file(room, script):
    page = room.browser(script)
    reopen(page, FEWER)
    room.file(BLUE)
    page.click("#send")
    page.locator("#dropped").wait_for()
    assert says(page.inner_text("#message"), "send_refused")
    assert Message("room.page_was_stale") in page.inner_text("#message") and room.on_file() == {None: 5}
    look(page, "send-refused")
    assert len(rows(page)) == 4 and rows(page, "#dropped") == ["Move: No to Cédar"]
    page.click("#send")
    send(page, "#send-anyway")
    assert room.on_file() == {None: 4}


def test_a_send_that_gets_no_answer_or_comes_after_the_build_keeps_the_orders(room):
    page = room.browser()
    reopen(page, FEWER)
    page.route("**/orders", lambda route: route.abort(), times=1)
    page.click("#send")
    page.locator("#message.note").wait_for()
    assert says(page.inner_text("#message"), "send_unanswered")
    room.war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    room.war("build")
    page.click("#send")
    page.locator("#why-closed:not(:empty)").wait_for()
    assert says(page.inner_text("#message"), "send_refused") and page.is_disabled("#send")
    page.reload()
    assert len(rows(page)) == 4 and room.on_file() == {None: 5}


def test_a_send_that_would_void_the_hosts_mission_asks_on_the_page(room):
    room.room.send_orders()
    room.room["gm"].does("acts/build")
    assert room.room["host"].get("mission.zip").status_code == 200
    room.room["gm"].does("acts/reopen", side="blue", sure="room.ask_reopen")
    page = room.browser()
    press(page, "Remove", 4)
    page.click("#send")
    page.click("#send-anyway")
    page.locator("#ask[open]", has_text=Message("room.voids_hosts_mission")).wait_for()
    assert room.on_file() == {None: 5}
    send(page, "#send-anyway")
    assert room.on_file() == {None: 4}


def test_orders_that_a_ruling_has_broken_open_with_their_faults(room):
    room.file(BLUE)
    room.war("rule", "count", "cedar", "tanks", "4", "--reason", "A miscount")
    page = room.browser()
    page.wait_for_selector("#checked[data-state=answered]", state="attached")
    assert len(rows(page)) == 5 and says(page.inner_text("#problems"), "overdrawn", used=8)
    press(page, "Edit", 3)
    give(page, tanks=4)
    send(page)


def test_a_teams_orders_open_as_that_teams_and_its_send_leaves_the_others(teams):
    teams.file(NORTH, SOUTH)
    page = teams.browser()
    assert (page.input_value("[name=team]"), len(rows(page))) == ("North", 1)
    page.select_option("[name=team]", "South")
    page.reload()
    assert (page.input_value("[name=team]"), len(rows(page))) == ("South", 2)
    page.click("#clear")
    page.click("#open-filed")
    assert (page.input_value("[name=team]"), len(rows(page))) == ("South", 2)
    send(page)
    assert teams.on_file() == {"North": 1, "South": 2}


def test_a_send_for_the_whole_side_asks_and_names_the_teams_orders_that_it_drops(teams):
    teams.file(NORTH, SOUTH)
    page = teams.browser()
    page.select_option("[name=team]", "The whole side")
    page.click("#send")
    assert says(page.inner_text("#ask"), "replaces_teams", teams="North and South") and rows(page, "#ask") == []
    page.keyboard.press("Escape")
    press(page, "Remove", 2)
    page.click("#send")
    assert rows(page, "#ask") == ["Assault: Várpalota to Székesfehérvár"] and "South: 4" in page.inner_text("#ask")
    assert teams.on_file() == {"North": 1, "South": 2}
    send(page, "#send-anyway")
    assert teams.on_file() == {None: 2}


def test_a_teams_own_link_is_fixed_to_that_team_and_has_its_own_draft(teams):
    teams.file(NORTH, SOUTH)
    teams.use_link_of("South")
    page = teams.browser()
    assert len(rows(page)) == 2 and page.locator("[name=team]").count() == 0
    assert "South" in page.inner_text("#team") and "North" not in page.text_content("#sending")
    assert says(reopen(page, NORTH), "other_teams_file", typed="North", team="South")
    reopen(page, re.sub("(team|moves):.*", "", SOUTH))
    assert "team: South" in page.input_value("#text") and len(rows(page)) == 1
    teams.use_link_of("North")
    teams.planner(page)
    assert "team: North" in page.input_value("#text") and says(page.inner_text("#unsent"), "as_on_file")


def test_a_team_is_asked_before_it_replaces_the_whole_sides_orders(teams):
    teams.file(SOUTH.replace("team: South\n", ""))
    teams.use_link_of("North")
    page = teams.browser()
    assert rows(page) == [] and "team: North" in page.input_value("#text")
    reopen(page, NORTH)
    page.click("#send")
    assert says(page.inner_text("#ask"), "replaces_whole_side") and len(rows(page, "#ask")) == 2


def test_a_team_is_told_that_the_whole_sides_orders_replaced_its_own(teams):
    teams.use_link_of("South")
    page = teams.browser()
    reopen(page, SOUTH)
    send(page)
    teams.file(SOUTH.replace("team: South\n", ""))
    teams.planner(page)
    assert rows(page) == [] and says(page.inner_text("#message"), "replaced_by_whole_side")
    assert says(page.inner_text("#unsent"), "replaces_whole_side")
    page.click("#undo")
    assert len(rows(page)) == 2


def test_both_teams_can_take_the_staffs_plan_and_send_it(teams):
    whole = teams.browser()
    whole.click("#staff summary")
    ground = [row for row in rows(whole, "#staff") if row.startswith(("Assault", "Move", "Reserves"))]
    taken = []
    for team in ("North", "South"):
        teams.use_link_of(team)
        page = teams.browser()
        page.click("#staff summary")
        page.click("#take-plan")
        taken += rows(page)
        send(page)
    assert ground and sorted(row for row in taken if row in ground) == sorted(ground)
    assert list(teams.on_file()) == ["North", "South"]


@pytest.mark.parametrize("number", [1, 6, 11, 12])
def test_no_order_counts_as_changed_by_being_filed(planner, number):
    page, random = planner(view := varied_views()[number]), Random(number)
    differences = """([typed, text]) => {
      OnFile.load([{team: null, text}]);
      return OnFile.compare(Ids.filled(readOrders(typed))).count;
    }"""
    for _ in range(15):
        drawn = to_yaml(random_orders(view, random)).decode()
        typed = page.evaluate("(text) => writeOrders(Ids.filled(readOrders(text)))", drawn)
        assert page.evaluate(differences, [typed, to_yaml(checked(view, typed)[0]).decode()]) == 0


def test_an_open_planner_notices_that_the_orders_are_open_again(teams):
    gm = teams.room["gm"]
    for side in ("red", "blue"):
        gm.does("acts/staff", side=side)
    gm.does("acts/build")
    page = teams.browser()
    assert page.is_disabled("#send")
    gm.does("acts/reopen", side="blue")
    page.wait_for_selector("#send:enabled", timeout=60_000)
    assert page.inner_text("#why-closed") == ""
