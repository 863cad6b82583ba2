"""The limits that keep a sealed war going cost an honest squad no mission: holidays, crashes and a closed room."""

import pytest

from squadwar.room.clock import advance, tick
from tests.room.support import Room, crash, upload


def _agree(sealed, act, **fields):
    blue = sealed["blue-commander"]
    sealed["red-commander"].does(f"acts/{act}", **fields)
    assert "Agreed and done" in blue.does("answer", agree=blue.values("agree")[0])


def _crash(war, room):
    """The host also takes the rest, and flies it an hour later."""
    crashed, rest = crash(war, room)
    room["host"].get("mission.zip")
    return crashed, rest.replace("8:00:00 PM", "9:00:00 PM")


@pytest.mark.parametrize("is_restarted", [True, False], ids=["switched off", "asleep"])
@pytest.mark.parametrize("has_crashed", [True, False])
def test_a_room_that_was_closed_waits_two_hours_for_the_log(war, sealed, clock, is_restarted, has_crashed):
    clock("2027-07-01 20:00")
    sealed.send_orders()
    if has_crashed:
        _crash(war, sealed)
    tick(sealed.room)
    room = Room(war.root) if is_restarted else sealed
    for minute in range(0, 120, 10):
        clock(f"2027-09-01 {18 + minute // 60}:{minute % 60:02}")
        tick(room.room)
    assert war.status()["frame"] == 1 and 'name="log"' in room["host"].get().text
    assert "2027-09-01 20:00" in room["public"].sees()
    clock("2027-09-01 20:00")
    tick(room.room)
    assert war.status()["frame"] == 2


def test_a_mission_that_is_built_before_an_agreed_holiday_waits_for_its_end(war, sealed, clock):
    clock("2027-07-01 20:00")
    _agree(sealed, "deadline", at="2027-08-20T20:00", days="7")
    sealed.send_orders()
    assert "If no log comes by 2027-09-17 20:00" in sealed["public"].sees()


def test_the_commanders_can_agree_to_fly_the_rest_on_a_later_day(war, sealed, clock):
    clock("2027-07-01 20:00")
    sealed.send_orders()
    _agree(sealed, "deadline", at="2027-07-15T20:00", days="7")
    crashed, rest = _crash(war, sealed)
    page = sealed["public"].sees()
    assert "room.rest_on_a_later_day" in page and "resolves on 2027-07-02 20:00" in page
    _agree(sealed, "deadline", at="2027-07-15T20:00", days="7")
    clock("2027-07-08 21:00")
    advance(sealed.room)
    assert "resolves on 2027-07-08 21:10" in sealed["host"].does("log", log=upload(crashed + rest))
    assert war.results["seconds"] == 3600


@pytest.mark.parametrize("is_sent_first", [True, False])
def test_the_rest_is_taken_though_the_crashed_run_has_grown(built, is_sent_first):
    room = Room(built.root)
    crashed, rest = _crash(built, room)
    grown = crashed + "12:10:40 Mission END\r\n"
    if is_sent_first:
        room["host"].does("log", log=upload(grown))
    assert "Taking run 1 and 2" in room["host"].does("log", log=upload(grown + rest))
    assert "Taking run 1 and 2" in room["host"].does("log", runs="1, 2")
    assert built.named(kind="tank")[0] in built.results["objects"] and "Verified" in built("verify")


def test_neither_part_of_a_mission_can_be_dropped(war, sealed):
    sealed.send_orders()
    host, (crashed, rest) = sealed["host"], _crash(war, sealed)
    host.does("log", log=upload(crashed + rest))
    assert "room.drops_a_run" in host.is_refused("log", runs="1")
    _agree(sealed, "discard")
    assert "logs.rest_without_start" in host.is_refused("log", log=upload(crashed + rest), runs="2")
