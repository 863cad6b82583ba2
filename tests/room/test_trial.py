"""Try it: a trial war from the start page to its end, and back. Its logs are synthetic."""

import pytest
from lxml import html

from squadwar.commands.start.trial import FRAMES
from squadwar.room.access import set_sealed
from tests.room.support import Room, upload
from tests.support import War, files_of, load, save


@pytest.fixture(scope="module")
def _begun(tmp_path_factory):
    root = tmp_path_factory.mktemp("trial") / "war"
    Room(root)["gm"].does("trial")
    return War(root)


@pytest.fixture
def trial(_begun, tmp_path):
    return _begun.copy(tmp_path / "trial")


def _own_plane(trial):
    wing = html.fromstring(Room(trial.root)["gm"].get().text).xpath("//ol[@id='how-to-fly']/li[4]/b/text()")[0]
    return f"{wing}0"


def test_one_press_gives_a_built_mission_with_a_seat_and_its_card(trial):
    gm = Room(trial.root)["gm"]
    assert trial.manifest["mission"] in gm.sees() and "Frame 1 of 4" in gm.sees()
    assert trial.manifest["objects"][_own_plane(trial)]["side"] == "blue"
    path, _, anchor = html.fromstring(gm.get().text).xpath("//ol[@id='how-to-fly']/li[1]/a/@href")[0].partition("#")
    card = html.fromstring(gm.client.get(path).text).get_element_by_id(anchor).text_content()
    assert "Newcomer" in card and _own_plane(trial)[:-1] in card
    assert gm.get("mission.zip").data.startswith(b"PK") and "room.war_begun" in gm.is_refused("trial")


def test_it_is_flown_on_paper_to_its_end_and_a_real_war_follows(trial):
    room = Room(trial.root)
    gm, commander, host = room["gm"], room["blue-commander"], room["host"]
    for number in range(1, FRAMES + 1):
        old_page = gm.tab()
        page = gm.does("trial/paper")
        assert f"What happened in frame {number}" in page and "Newcomer flew the" in page
        assert ("Your mission is ready" in page) == (number < FRAMES)
        assert "room.page_out_of_date" in old_page.is_refused("trial/paper")
    assert "The trial is over" in gm.sees() and trial("verify")
    assert gm.is_refused("trial/paper")

    assert "first.trial_left" in gm.does("trial/leave")
    assert "room.war_not_begun" in gm.is_refused("trial/leave")
    assert commander.get().status_code == 404 and "not begun" in host.sees()
    assert (trial.root / "room" / "old-trials" / "001" / "campaign.yaml").is_file()
    gm.does("choose", scenario="raba-1941")
    page = gm.does("scenario", begin="")
    assert "Waiting for the orders" in page and "Trial" not in page and not room.room.folder.week(1).record
    assert trial.status()["frame"] == 1 and trial("verify")


def test_his_own_log_resolves_the_frame_and_gives_him_his_callsign(trial):
    gm, plane = Room(trial.root)["gm"], _own_plane(trial)
    assert gm.is_refused("trial/result")
    log = trial.log_text(f"12:00:00 {plane}(0) seat occupied by <b>Otto at 1.0 1.0", f"{plane} in flight at 1.0 1.0")
    assert "Show the result" in gm.does("log", log=upload(log))
    assert "first.flown_already" in gm.is_refused("trial/paper")
    assert "first.flown_already" in gm.is_refused("trial/plan")
    assert "<b>Otto flew the" in gm.does("trial/result")
    assert ["<b>Otto"] in [flight.get("pilots") for flight in load(trial.frame() / "orders" / "blue.yaml")["flights"]]


@pytest.mark.parametrize(("minute", "has_a_rest"), [(10, True), (58, False)])
def test_the_rest_of_a_crashed_mission_is_offered_only_if_there_is_one(trial, minute, has_a_rest):
    gm = Room(trial.root)["gm"]
    page = gm.does("log", log=upload(trial.log_text(f"12:{minute}:00 Otto has connected", end=None)))
    assert ("write the rest of the mission" in page, "nothing is left" in page) == (has_a_rest, not has_a_rest)


def test_he_changes_the_plan_after_taking_the_mission(trial, tmp_path):
    room = Room(trial.root)
    gm, before = room["gm"], trial.manifest["mission"]
    gm.get("mission.zip")
    assert gm.post("trial/plan").request.path == f"{room['blue-commander'].home}briefings/blue.html"
    flight = {"mission": "cap", "plane": "Bf-109G-6", "count": 2, "from": "veszprem", "target": "varpalota"}
    plan = save(tmp_path / "blue.yaml", {"side": "blue", "frame": 1, "flights": [flight]})
    room["blue-commander"].does("orders", file=upload(plan.read_bytes()))
    assert "Your plan is in" in gm.sees() and "first.go_back" in room["blue-commander"].sees()
    assert "You lead 2 × Bf-109G-6" in gm.does("trial/ready") and trial.manifest["mission"] != before


def test_another_trial_can_follow_one_that_was_left(trial):
    gm = Room(trial.root)["gm"]
    gm.does("trial/leave")
    assert "Frame 1 of 4" in Room(trial.root)["gm"].does("trial")
    assert "Try it" in gm.does("trial/leave") and (trial.root / "room" / "old-trials" / "002").is_dir()


@pytest.mark.parametrize("path", ["paper", "result", "ready", "plan", "leave"])
def test_nothing_of_it_works_in_a_real_war(built, path):
    gm = Room(built.root)["gm"]
    gm.sees()
    before = files_of(built.root)
    assert "first.not_a_trial" in gm.is_refused(f"trial/{path}") and files_of(built.root) == before


def test_a_sealed_room_offers_none(tmp_path):
    room = Room(tmp_path / "war")
    set_sealed(room.room, True)
    assert "Try it" not in room["gm"].sees() and "first.no_trial_when_sealed" in room["gm"].is_refused("trial")
