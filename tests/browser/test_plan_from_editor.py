"""The planner opens a plan from the game's editor, with the war room's help."""

from contextlib import closing

from squadwar.words import Message
from tests.browser.room import look
from tests.editor.builder import JU87, NO_FIELD, Builder, attack, blue_attack, sortie
from tests.room.support import served
from tests.support import load


def test_the_planner_in_the_room_opens_a_plan_and_sends_its_orders(chromium, war, tmp_path):
    builder = blue_attack(Builder.of(war, "blue")).add("Buildings", "0_bld House$Hut 1 1.00 1.00 360.00")
    good = builder.save(tmp_path / "blue-plan.mis")
    bad = builder.flight("g0100", JU87, 1, sortie(NO_FIELD, attack((30000, 38000)))).save(tmp_path / "bad.mis")
    with served(war.root) as server, closing(chromium):
        context = chromium.new_context()
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        home = f"{server.address}{server.links()['blue']['commander']}"
        page.goto(f"{home}briefings/blue.html")
        page.click("#show-planner")
        page.set_input_files("#file", bad)
        page.wait_for_selector("#plan-told >> text=Flight g0100")
        look(page, "plan-refused")
        assert page.text_content("#show-planner") == "Plan orders"
        page.set_input_files("#file", good)
        page.wait_for_selector("#plan-told >> text=Assault from Cédar on Birch")
        look(page, "plan-opened")
        assert Message("editor.buildings", count=1) in page.inner_text("#plan-told")
        with page.expect_navigation():
            page.click("#send")
        sent = load(war.frame() / "orders" / "blue.yaml")
        page.click("summary >> text=Send a file of orders")
        page.set_input_files("[name=file]", good)
        with page.expect_navigation():
            page.click("text=Send the file")
        page.click("summary >> text=Send a file of orders")
        look(page, "plan-sent")
    filed = load(war.frame() / "orders" / "blue.yaml")
    for flight in (*sent["flights"], *filed["flights"]):
        flight.pop("id", None)
    assert errors == [] and sent == filed and sent["flights"][0]["via"][0]["altitude"] == 1200


def test_the_planner_without_the_room_says_who_can_read_a_plan(chromium, war, tmp_path):
    plan = blue_attack(Builder.of(war, "blue")).save(tmp_path / "blue-plan.mis")
    converted = tmp_path / "blue.yaml"
    converted.write_text(war("orders", "convert", plan), encoding="utf-16")  # as PowerShell's > writes it
    page = chromium.new_page()
    page.goto((war.frame() / "briefings" / "blue.html").as_uri())
    page.click("#show-planner")
    page.set_input_files("#file", plan)
    page.wait_for_selector("#message.note")
    assert Message("orders.plan_needs_gm") in page.inner_text("#message")
    page.set_input_files("#file", converted)
    page.wait_for_selector("#message >> text=Opened blue.yaml")
    assert page.text_content("#show-planner") == "Plan orders (4)" and page.is_enabled("#save")
