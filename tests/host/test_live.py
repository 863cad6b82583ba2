"""What the room shows while the mission is flown."""

import pytest

from squadwar.model.room import ROLES
from tests.support import files_of


@pytest.fixture(autouse=True)
def _one_clock(night, monkeypatch):
    monkeypatch.setattr("squadwar.room.visit.time", night.clock)
    night.step()


def live(night, role="public"):
    return night.room[role].get("state").json["live"]


def test_the_hosts_page_says_whether_the_program_is_connected(night):
    assert "host.is_connected" in night.room["host"].sees() and "Host a mission.bat" in night.room["host"].sees()
    assert live(night) == []
    night.clock.now += 61
    assert "host.is_not_connected" in night.room["host"].sees()


def test_the_lobby_and_then_the_clock(night):
    game = night.game
    game.load()
    game.event("Fox has disconnected")
    night.step()
    assert live(night)[1] == "Seated: =JG=Wolf, Hans at 12, Ёжик."
    assert "host.live_lobby" in night.room["blue-pilots"].sees()
    night.clock.now += 600
    game.fly(0)
    night.step()
    night.clock.now += 12 * 60
    night.step()
    assert live(night)[0] == "The mission is being flown: about minute 12 of 60."
    game.end()
    night.step()
    assert live(night) == []


def test_nothing_of_the_fight_shows_and_nothing_goes_stale(night, built):
    game = night.game
    game.load()
    game.fly(0)
    night.step()
    before = {role: night.room[role].get("state").json for role in ROLES}
    files, reading = files_of(built.root), night.room.room._reading
    plane = built.named(kind="plane", side="red")[0]
    lines = [f"{plane}(1) seat occupied by Fox", f"{plane}(0) bailed out", f"{plane} shot down by landscape"]
    game.write_lines(*(f"23:59:00 {line} at 1.0 2.0" for line in lines), "23:59:00 Fox has disconnected")
    night.step()
    assert {role: night.room[role].get("state").json for role in ROLES} == before
    night.restart()
    night.step()
    assert {role: night.room[role].get("state").json for role in ROLES} == before
    assert files_of(built.root) == files and night.room.room._reading is reading


def test_the_rest_of_a_mission_goes_on_with_its_clock(night):
    night.game.load()
    night.game.fly(20)
    night.step()
    night.game.crash()
    night.step()
    night.game.load()
    night.game.fly(5)
    night.step()
    assert "about minute 25 of 60" in live(night)[0]


def test_a_callsign_stays_text(night):
    night.game.callsigns["Red 1"] = "<b>bold</b>"
    night.game.load()
    night.step()
    assert "<b>bold</b>" in night.room["public"].sees()


@pytest.mark.parametrize("report", ["", "[]", '{"seconds": -1}', '{"seconds": 1e99}', '{"mission": "../x"}'])
def test_a_bad_report_is_refused(night, report):
    assert night.room["host"].post("program/report", report=report).status_code == 400
