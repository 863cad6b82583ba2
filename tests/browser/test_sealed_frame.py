"""A sealed frame in the browsers of all who take part, through a crash, a dispute and a restore.

The logs are synthetic. Set SQUADWAR_PICTURES to a folder to keep a picture of each page.
"""

from squadwar.commands.news.links import path_of
from squadwar.store.room import RoomFolder
from tests.browser.room import DROP, again, look, press, watched
from tests.room.support import served
from tests.support import SMALL


def shows(page, text):
    """With no click: the page draws itself again."""
    with watched(page):
        page.locator("main", has_text=text).wait_for()


def drop(host, log):
    with host.expect_navigation():
        host.evaluate(DROP, log)


def download(host, name):
    with host.expect_download() as taken:
        host.get_by_role("link", name=name).click()
    return taken.value.suggested_filename.removesuffix(".zip")


def propose(page, act, **fields):
    form = page.locator(f"details#{act}")
    if form.get_attribute("open") is None:
        form.locator("summary").click()
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    with page.expect_navigation():
        form.get_by_role("button").click()
    return page.inner_text("main")


def test_a_sealed_frame_through_a_crash_a_dispute_and_a_restore(war, browser_of):
    with served(war.root, "--sealed") as server:
        links = RoomFolder(war.root).links()
        roles = ("gm", "host", "red-commander", "blue-commander")
        gm, host, red, blue = (browser_of(server.address + path_of(links, role)) for role in roles)
        pilot = browser_of(server.address + path_of(links, "blue-pilots"), 390, 800)
        assert "The deadline is" in pilot.inner_text("#state")

        for side, commander in (("red", red), ("blue", blue)):
            again(commander)
            commander.get_by_text("Send a file of orders").click()
            commander.get_by_label("The file").set_input_files(SMALL / f"{side}.yaml")
            press(commander, "Send the file")
        shows(host, "The mission is ready to fly")
        mission = download(host, "Download the mission")

        # A turnout would void it, so Red is asked, and thinks better of it.
        again(red, host)
        assert "makes it void" in propose(red, "turnout", pilots="3", reason="only three came")
        look(red, "question")
        press(red, "No, go back", "link")

        # The crash.
        tank = war.named(kind="tank", side="red")[0]
        crashed = war.log_text(f"12:14:00 {tank} destroyed by landscape at 1.0 2.0", mission=mission, end=None)
        drop(host, crashed)
        press(host, "The game crashed: write the rest of the mission")
        shows(pilot, "is still to be flown")
        look(pilot, "crashed-pilot")
        look(host, "crashed-host")
        again(blue)
        assert "the rest of the mission has not been flown" in press(blue, "Accept the log")
        press(blue, "No, go back", "link")
        rest = download(host, "Download the rest of the mission")
        again(host)
        drop(host, crashed + war.log_text(mission=rest, end="12:46:00"))
        with watched(blue):
            blue.locator("#changed").wait_for()
        assert "Runs 1 and 2 were taken: 60 minutes" in press(blue, "Accept the log")
        assert "Nothing was done" in blue.get_by_role("alert").inner_text()
        look(blue, "stale")

        # The dispute.
        again(red)
        assert "has no loss or kill of your side" in propose(red, "strike", object="0_Statik", reason="It was lag")
        assert red.locator("details#strike [name=reason]").input_value() == "It was lag"
        assert "waits for the other commander" in propose(red, "strike", object=tank)
        again(blue)
        look(blue, "proposal")
        assert "Agreed and done" in press(blue, "Agree")

        # The damage. The ruling's file is lost, and with it the room's note that the war is sealed.
        for lost in (war.frame() / "rulings.yaml", war.root / "room" / "arrangements.yaml"):
            lost.unlink()
        again(gm, red)
        assert "rulings.yaml" in gm.inner_text("main") and "rulings.yaml" not in red.inner_text("main")
        look(gm, "damaged")
        assert "This war is sealed" in press(gm, "Restore")
        look(gm, "restored")

        for commander in (red, blue):
            again(commander)
            press(commander, "Accept the log")
        again(pilot)
        record = press(pilot, "Record", "link")
        assert "It was agreed and done" in record and "60 of the mission's 60 minutes" in record and "lag" not in record
        assert "restored" in record
        look(pilot, "record-pilot")
        again(red)
        assert "It was lag" in press(red, "Record", "link")
        look(red, "record")
        again(gm)
        gm.locator("details#deadline summary").click()
        look(gm, "sealed-gm")
    assert "Verified" in war("verify")
