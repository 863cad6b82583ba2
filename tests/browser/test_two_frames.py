"""A night of two frames as its commanders see it, from the tick at the start to the second mission."""

from tests.browser.room import DROP, again, look, press
from tests.room.support import flown_on_paper, served
from tests.support import load


def _send_the_staffs_plan(page):
    page.click("#show-planner")
    page.click("#staff summary")
    page.click("#take-plan")
    page.wait_for_selector("#checked[data-state=answered]", state="attached")
    return press(page, "Send")


def test_both_plans_are_made_on_the_map_and_the_second_is_amended_in_the_pause(browser_of, tmp_path):
    with served(tmp_path / "war") as server:
        gm = browser_of(server.address + server.links()["gm"])
        with gm.expect_navigation():
            gm.click("[name=scenario][value=balaton-1945]")
        gm.check("[name=two_frames]")
        assert "Frame 2 follows on the same evening" in press(gm, "Begin the war")
        links = server.links()
        red, blue = (browser_of(server.address + links[side]["commander"], 390) for side in ("red", "blue"))
        for page in (red, blue):
            press(page, "Read the briefing, and plan", "link")
            assert "You have no plan for it yet" in _send_the_staffs_plan(page)
            look(page, "night-first-orders-sent")
            assert "what you can expect to have" in press(page, "Plan the second frame", "link")
            look(page, "night-second-planner")
            assert "Your plan for it is on file" in _send_the_staffs_plan(page)
        press(red, "Plan the second frame", "link")
        red.click("#show-planner")
        assert red.inner_text("#unsent") == "These are the orders on file."

        again(gm)
        press(gm, "Build the mission")
        look(gm, "night-gm")
        host = browser_of(server.address + links["host"])
        with host.expect_navigation():
            host.evaluate(DROP, flown_on_paper(server.root))
        assert "The commanders are amending their orders" in host.inner_text("main")
        look(host, "night-host-in-the-pause")

        again(red, blue)
        look(red, "night-red-in-the-pause")
        look(blue, "night-blue-in-the-pause")
        press(red, "We are ready")
        press(blue, "Read the briefing, and plan", "link")
        blue.click("#show-planner")
        assert blue.inner_text("#unsent") == "These are the orders on file."
        blue.fill("#intent", "Hold on.")
        blue.wait_for_selector("#checked[data-state=answered]", state="attached")
        press(blue, "Send")
        assert "The mission is ready to fly" in press(blue, "We are ready")
        assert load(server.root / "frames" / "002" / "orders" / "blue.yaml")["intent"] == "Hold on."
