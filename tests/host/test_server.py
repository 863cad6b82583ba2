"""`--server`, against the stand-in for the console."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squadwar.host.console import LONGEST_CHAT, chat_text
from squadwar.host.program import Program
from squadwar.host.server import SECONDS_TO_LEAVE, WAIT_WITH_ALL, WAIT_WITH_HALF
from squadwar.words import Message, chapter
from tests.host.server import CHAT_KEYS, StandInServer, _tokens
from tests.host.support import Clock, evening, host
from tests.support import SMALL

NOT_ORDERED = Message("host.chat_not_ordered")


@pytest.fixture
def server(tmp_path):
    server = StandInServer(tmp_path / "server", Clock())
    yield server
    server.close()


@pytest.fixture
def night(war, server, tmp_path, request):
    """The dogfight is loaded. Two pilots have said that they are coming."""
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build", "--dogfight")
    with evening(war.root, tmp_path, server, server=True, kick=getattr(request, "param", False)) as night:
        night.room.join("red", "Fox", coming="")
        night.room.join("blue", "Hans", coming="")
        assert "host.loaded" in night.step(3)
        yield night


def after(night, seconds):
    night.clock.now += seconds
    return night.step()


def begun(night, *names):
    pilots = [night.game.join(name) for name in names or ("Fox", "Hans")]
    night.step()
    after(night, WAIT_WITH_ALL)
    assert night.game.is_playing
    return pilots


def lavochkins(war):
    """The key of red's two ordered fighters, and where they stand."""
    base = war.manifest["bases"]["airfield:ash"]
    return next(key for key, plane in base["types"].items() if plane == "La-5FN"), base["position"]


def test_a_mission_from_its_loading_to_its_log(night, server, war):
    assert server.mission == f"net/dogfight/squadwar/{war.mission.name}"
    fox, _ = begun(night)
    server.spawn(fox, *lavochkins(war))
    server.does(fox, "in flight")
    after(night, 54 * 60)
    assert fox.chat == ["The mission begins in 1 minute."]
    server.does(fox, "crashed")
    for seconds in (60, 60, 180):
        after(night, seconds)
    assert server.is_playing and fox.chat[1:] == ["The mission ends in 5 minutes.", "The mission ends in 1 minute."]
    assert "host.log_sent" in after(night, 60)
    assert fox.chat[-1] == "The mission is over."
    assert [command for command in server.commands if command != "mission"][-2:] == [
        "user STAT EVENTLOG",
        "mission END",
    ]
    assert b"Enemy Radio Kill" in night.wire.logs[0] and not war.results.get("unknown_lines")
    assert 3600 <= war.results["seconds"] < 3700 and war.results.get("ended", True)
    after(night, WAIT_WITH_HALF)
    assert not server.is_playing and len(night.wire.logs) == 1


def test_the_room_lists_the_pilots_before_any_takes_a_plane(night):
    begun(night)
    night.step()
    assert "Seated: Fox, Hans." in night.room["public"].sees()


def test_the_command_asks_whether_to_drive_it_and_remembers(night, server, monkeypatch):
    night.program.close()
    monkeypatch.setattr(Program, "run", lambda program: (program.step(), program.close()))
    for arguments, typed in (([night.link, "--game", server.folder], "y\ny\n"), ([], "")):
        assert {"host.kicks", "host.console_connected"} <= host(*arguments, typed=typed).codes
    assert "host.warns" in host("--no-kick")


def test_the_difficulty_is_that_of_the_host_sheet(night, server):
    wanted = {}
    for line in night.heard:
        if found := re.fullmatch(r"  (On|Off)\b[^:]*: (.*)\.", line):
            names = found[2].replace("External", "Outside").replace("&", "").replace(" ", "").split(",")
            wanted |= dict.fromkeys(names, int(found[1] == "On"))
    assert server.difficulty == wanted and len(wanted) == 7


def test_it_begins_for_nobody_and_waits_longer_for_half(night, server):
    after(night, 10 * WAIT_WITH_HALF)
    fox = server.join("Fox")
    night.step()
    after(night, WAIT_WITH_HALF - 30)
    assert not server.is_playing and fox.chat == ["The mission begins in 10 minutes."]
    after(night, 30)
    assert server.is_playing


def test_it_ends_on_time_after_a_start_by_hand_a_restart_and_with_the_room_away(night, server):
    server.run("mission BEGIN")
    after(night, 30 * 60)
    night.wire.down = True
    night.restart()
    after(night, 29 * 60)
    assert server.is_playing
    after(night, 60)
    assert not server.is_playing
    night.wire.down = False
    assert "host.log_sent" in night.step()


def test_only_a_plane_that_was_not_ordered_earns_a_warning_and_only_he_hears_it(night, server, war):
    first, second, third = pilots = begun(night, "One", "Two", "Three")
    key, at = lavochkins(war)
    server.spawn(first, key, at)
    server.refly(first)
    for pilot in pilots:
        server.spawn(pilot, key, at)
    night.step()
    after(night, 10 * SECONDS_TO_LEAVE)
    assert [pilot.chat.count(NOT_ORDERED) for pilot in pilots] == [0, 0, 1] and not server.kicked
    server.does(first, "in flight")
    server.does(first, "crashed")
    server.refly(first)
    server.spawn(first, key, at)
    server.refly(second)
    server.spawn(second, "U-2VS", at)
    assert not night.step()
    assert [pilot.chat.count(NOT_ORDERED) for pilot in pilots] == [1, 1, 1]


@pytest.mark.parametrize("night", [True], indirect=True)
def test_a_mod_that_hides_where_a_pilot_starts_gets_no_ordered_pilot_kicked(night, server, war):
    ordered = [
        key
        for base in war.manifest["bases"].values()
        for key, plane in base["types"].items()
        for _ in base.get("flights", {}).get(plane, ())
    ]
    pilots = begun(night, *(f"Pilot {number}" for number in range(len(ordered))), "One too many")
    for pilot, key in zip(pilots, [*ordered, ordered[0]], strict=True):
        server.spawn(pilot, key, (0, 0))
    night.step()
    after(night, SECONDS_TO_LEAVE)
    assert len(set(ordered)) > 1 and server.kicked == ["One too many"]


@pytest.mark.parametrize("night", [True], indirect=True)
@pytest.mark.parametrize("name", ["ALL", "*", 'a" TO# 1 $x', "1", "Ёжик", "Müller", "A long name 1 2 (1)Red of mine"])
def test_the_kick_finds_its_pilot_whatever_he_is_called(night, server, war, name):
    leaver, fox, wrong, sorry = begun(night, "Leaver", "Fox", name, "Sorry")
    server.noise = ["Chat: Fox: \tkick# 1", "Chat: Fox: \tx\n 1      Fox             45      0      (1)Red"]
    for pilot in (wrong, sorry):
        server.spawn(pilot, "U-2VS", lavochkins(war)[1])
    night.step()
    server.pilots.remove(leaver)
    server.refly(sorry)
    after(night, SECONDS_TO_LEAVE)
    assert server.kicked == [name] and NOT_ORDERED in wrong.chat and NOT_ORDERED not in fox.chat
    assert [command for command in server.commands if command.startswith("kick")] == ["kick# 2"]


@given(st.lists(st.sampled_from([*CHAT_KEYS, " ", '"', "\\", "$", "\n", "\r", "x" * 37, "ALLY", "\\u000A", "Ё"])))
def test_no_text_becomes_a_key_word_or_a_second_command(parts):
    text = chat_text("".join(parts))
    assert 0 < len(text) <= LONGEST_CHAT and text.isprintable() and "\\" not in text
    assert _tokens(text) == text.split() and not set(text.split()) & set(CHAT_KEYS)


def test_our_own_chat_needs_no_cut():
    assert max(len(text) for key, text in chapter("host").items() if key.startswith("chat_")) <= LONGEST_CHAT


def test_after_an_early_crash_it_loads_the_mission_again(night, server):
    begun(night)
    server.crash()
    assert {"host.console_silent", "host.false_start"} <= night.step().codes
    server.start()
    assert "host.loaded" in night.step(3) and server.mission and not night.wire.logs


def test_after_a_late_crash_the_gm_decides(night, server):
    begun(night)
    after(night, 20 * 60)
    server.join("Late")
    night.step()
    server.crash()
    assert {"host.log_sent", "host.dogfight_crashed"} <= night.step().codes
    server.start()
    night.step(3)
    assert server.mission is None and "program/resume" not in night.wire.requests
    night.room["gm"].does("acts/discard")
    assert "host.loaded" in night.step(3) and len(night.wire.logs) == 1


def test_a_void_mission_is_stopped(night, server):
    fox, _ = begun(night)
    night.room["gm"].does("acts/unflown", reason="rain")
    assert "host.void" in night.step()
    assert server.mission is None and fox.chat.count(Message("host.chat_void")) == 1


def test_a_mission_that_the_admin_loads_is_left_alone(night, server):
    server.mission = "net/dogfight/1/practice.mis"
    assert "host.not_loaded" in night.step(3) and server.mission.endswith("practice.mis")


def test_a_co_op_is_not_taken(built, server, tmp_path):
    with evening(built.root, tmp_path, server, server=True) as night:
        assert "host.co_op_on_a_server" in night.step()
        assert not server.installed() and not night.happened("downloaded")
