"""Two frames as all five roles, from an empty folder to `verify`, with no command but `serve`.

The game is played by the simulator, whose log is synthetic. Set SQUADWAR_PICTURES to a folder to keep a picture of
each page.
"""

import zipfile

from squadwar.commands.news.links import path_of
from squadwar.store.room import RoomFolder
from tests.browser.room import DROP, again, look, press
from tests.room.support import flown_on_paper, served


def link_of(page, name):
    return page.get_by_label(name, exact=True).input_value()


def start_war(gm, *, sealed=False):
    look(gm, "start")
    with gm.expect_navigation():
        gm.click("[name=scenario][value=balaton-1945]")
    x, y = gm.locator('[data-place="mor"]').last.evaluate("pin => [pin.getScreenCTM().e, pin.getScreenCTM().f]")
    gm.mouse.click(x, y)
    gm.fill('[name="mor.tanks"]', "17")
    press(gm, "Save, and redraw the map")
    assert gm.locator('[name="mor.tanks"]:visible').input_value() == "17"
    look(gm, "editor")
    gm.get_by_label("Seal the war").set_checked(sealed)
    press(gm, "Begin the war")


def plan_and_send(commander):
    again(commander)
    press(commander, "Read the briefing, and plan", "link")
    commander.click("#show-planner")
    commander.click("#staff summary")
    commander.click("#take-plan")
    look(commander, "planner")
    answer = press(commander, "Send")
    assert "Accepted." in answer and "orders filed" in answer


def fly(host, root, tmp_path):
    again(host)
    with host.expect_download() as download:
        host.get_by_role("link", name="Download the mission").click()
    download.value.save_as(tmp_path / "mission.zip")
    with zipfile.ZipFile(tmp_path / "mission.zip") as archive:
        assert archive.read(archive.namelist()[0]).startswith(b"[MAIN]")
    log = flown_on_paper(root)
    again(host)
    with host.expect_navigation():
        host.evaluate(DROP, log)
    assert "Taking run 1" in host.inner_text("main")
    look(host, "host")


def gm_address(server):
    """What `serve` would open."""
    return server.address + path_of(RoomFolder(server.root).links(), "gm")


def test_two_frames_as_all_five_roles(browser_of, tmp_path):
    (root := tmp_path / "war").mkdir()
    with served(root) as server:
        gm = browser_of(gm_address(server))
        start_war(gm)
        commanders = [browser_of(link_of(gm, f"{side} commander")) for side in ("Red", "Blue")]
        host, public = browser_of(link_of(gm, "Host")), browser_of(link_of(gm, "Public"), 390)
        pilot = browser_of(link_of(commanders[0], "Red pilots"), 390)
        gm.click("#deadline summary")
        gm.fill("[name=at]", "2999-07-01T20:00")
        assert "20:00" in press(gm, "Set the deadline") and "1 Jul 2999" in gm.inner_text("time")
        assert RoomFolder(root).arrangements().deadline.at.hour == 18
        again(pilot)
        pilot.get_by_label("Your callsign").fill("=JG11=Łoś")
        for frame in (1, 2):
            if frame > 1:
                again(pilot)
            assert "=JG11=Łoś is coming" in press(pilot, "I am coming")
            for commander in commanders:
                plan_and_send(commander)
            again(pilot)
            with pilot.expect_navigation():
                pilot.locator("[name=seat]").first.click()
            assert "All orders are in" in again(gm)
            look(gm, "gm-build")
            press(gm, "Build the mission")
            again(pilot)
            look(pilot, "pilot")
            assert "loadout" in press(pilot, "My card", "link").lower()
            look(pilot, "card")
            pilot.go_back()
            fly(host, root, tmp_path)
            again(gm)
            look(gm, "gm-resolve")
            assert f"Frame {frame} is resolved" in press(gm, "Resolve the frame")
            again(pilot)
            press(pilot, "The last debrief", "link")
            assert pilot.url.endswith(f"/reports/{frame}/red.html") and "after action" in pilot.title()
            pilot.go_back()
        again(commanders[0])
        look(commanders[0], "commander")
        again(public)
        look(public, "public")
        assert public.get_by_role("link", name="News").count() == 2
        assert "Verified: every frame replays exactly. Frames: 2." in press(public, "Verify the war", "link")


def test_a_sealed_frame_needs_nobody_but_the_commanders_and_the_host(browser_of, tmp_path):
    with served(tmp_path / "war") as server:
        gm = browser_of(gm_address(server))
        start_war(gm, sealed=True)
        look(gm, "gm-sealed")
        guests = [
            browser_of(link_of(gm, f"{role}: invitation")) for role in ("Red commander", "Blue commander", "Host")
        ]
        for guest in guests:
            press(guest, "Take my link")
        red, blue, host = guests
        for commander in (red, blue):
            plan_and_send(commander)
        fly(host, server.root, tmp_path)
        again(red)
        red.click("#sighting summary")
        red.fill("#sighting [name=place]", "Veszprém")
        red.fill("#sighting [name=reason]", "Our screenshot shows it.")
        assert "shows one side what the other has" in press(red, "Propose it")
        press(red, "Yes, go on")
        again(blue)
        look(blue, "commander-sealed")
        assert "Agreed and done" in press(blue, "Agree")
        for commander in (red, blue):
            again(commander)
            press(commander, "Accept the log")
        again(gm)
        assert "Frames: 1. Rulings: 1." in press(gm, "Verify the war", "link")
