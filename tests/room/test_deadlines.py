"""A deadline keeps to the clocks of its time zone."""

import datetime as dt

import pytest
from lxml import html

from squadwar.room.clock import advance
from tests.room.support import Room

BERLIN = {"at": "2027-10-26T20:00", "zone": "Europe/Berlin", "days": "7"}


def _form(person):
    return dict(html.fromstring(person.get().text).get_element_by_id("deadline").forms[0].form_values())


def _next_frame(room):
    for side in ("red", "blue"):
        room["gm"].post("acts/staff", side=side)
    room["gm"].does("acts/unflown")
    return room["public"].sees()


def test_a_weekly_deadline_stays_at_its_hour_when_the_clocks_change(room, clock):
    clock("2027-10-20 12:00")
    assert "The deadline is 2027-10-26 18:00 UTC" in room["gm"].does("acts/deadline", **BERLIN)
    assert "The deadline is 2027-11-02 19:00 UTC" in _next_frame(room)
    assert _form(room["gm"])["at"] == "2027-11-02T20:00"


def test_an_hour_that_one_night_lacks_is_kept_for_the_nights_after(room, clock):
    clock("2027-03-15 12:00")
    room["gm"].does("acts/deadline", at="2027-03-21T02:30", zone=" europe/BERLIN", days="7")
    for moment in ("2027-03-21 12:00", "2027-03-28 12:00"):
        clock(moment)
        _next_frame(room)
    assert _form(room["gm"])["at"] == "2027-04-04T02:30"


@pytest.mark.parametrize("days", ["7", "0"])
def test_one_that_is_set_after_the_build_is_the_next_frames(built, clock, days):
    room = Room(built.root)
    clock("2027-10-20 12:00")
    page = room["gm"].does("acts/deadline", **BERLIN | {"days": days})
    assert "The orders for frame 2 will be due on 2027-10-26 18:00 UTC" in page
    assert "The deadline is 2027-10-26 18:00 UTC" in _next_frame(room)


@pytest.mark.parametrize(("days", "due"), [("7", "2027-11-02 19:00"), ("0", "2027-10-27 22:00")])
def test_one_that_has_passed_when_its_frame_opens_does_not_let_the_staff_file_at_once(built, clock, days, due):
    room = Room(built.root)
    clock("2027-10-20 12:00")
    room["gm"].does("acts/deadline", **BERLIN | {"days": days})
    clock("2027-10-27 10:00")
    assert f"Reds and Blues. The deadline is {due}" in _next_frame(room)


def test_the_form_opens_as_the_deadline_is_and_sending_it_changes_nothing(room, clock):
    clock("2027-10-20 12:00")
    room["gm"].does("acts/deadline", **BERLIN)
    assert BERLIN.items() <= _form(room["gm"]).items()
    room.send_orders()
    room["gm"].does("acts/build")
    room["gm"].does("acts/deadline", **_form(room["gm"]))
    assert "The deadline is 2027-11-02 19:00 UTC" in _next_frame(room)


def test_a_blank_time_asks_before_it_removes_the_deadline(room, clock):
    clock("2027-10-20 12:00")
    room["gm"].does("acts/deadline", **BERLIN)
    question = room["gm"].tab().is_asked("acts/deadline", **BERLIN | {"at": ""})
    assert "room.ask_no_deadline" in question and "The deadline is 2027" not in question.yes()


@pytest.mark.parametrize("zone", ["Berlin", "../../etc/passwd", "Europe", "Etc/GMT+1"])
def test_an_unknown_zone_is_refused(room, zone):
    assert "room.no_such_zone" in room["gm"].is_refused("acts/deadline", at="2999-01-01T20:00", zone=zone, days="7")


def test_a_sealed_war_always_has_a_deadline(war, sealed, clock):
    start = dt.datetime(2027, 3, 1, 20)
    clock(f"{start}")
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    assert "The deadline is 2027-03-08 20:00 UTC" in red.sees()
    assert "room.sealed_needs_deadline" in red.is_refused("acts/deadline", at="", days="7")
    red.does("acts/deadline", at="2027-03-03T20:00", days="0")
    blue.does("answer", agree=blue.values("agree")[0])
    clock("2027-03-03 20:00")
    advance(sealed.room)
    assert "ready to fly" in red.sees()
    war("resolve", "--unflown")
    assert "The deadline is 2027-03-10 20:00 UTC" in red.sees(), "though the last one was set for once"


def test_a_sealed_war_has_a_deadline_after_two_undos_that_the_room_never_saw(war, sealed, clock):
    clock("2027-03-01 20:00")
    war("simulate", "--frames", "2")
    sealed["public"].sees()
    for command in (["undo"], ["undo"], ["resolve"]):
        war(*command)
    assert "Blues. The deadline is 2027-03-08" in sealed["public"].sees()


def test_frames_that_are_played_early_do_not_push_the_deadline_ever_further_off(room, clock):
    clock("2027-10-20 12:00")
    room["gm"].does("acts/deadline", **BERLIN)
    for _ in range(3):
        assert "The deadline is 2027-11-02 19:00 UTC" in _next_frame(room)
