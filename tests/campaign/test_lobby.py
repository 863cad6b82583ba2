"""A pilot who chooses an enemy seat in the lobby sees the enemy's briefing."""

import pytest

from squadwar.debrief.facts import debrief
from squadwar.debrief.lobby import seats_tried
from squadwar.debrief.muster import muster
from squadwar.il2.mission import Mission
from squadwar.il2.runs import Log
from squadwar.migrations.readings import as_stored_by
from squadwar.model.manifest import Unit
from squadwar.model.orders import Flight, Orders
from squadwar.model.results import Results, SeatTried, Story
from squadwar.rules.frames.lobby import enemy_seats
from squadwar.store.library import whole_catalogue
from tests.room.support import Room
from tests.support import FLOWN, needs_flown

NO_ORDERS = {"red": Orders("red", 1), "blue": Orders("blue", 1)}


def tries(war, callsign, side):
    return f"{callsign} is trying to occupy seat {war.named(kind='plane', side=side)[0]}(0)"


def sits(war, callsign, side):
    return f"{war.named(kind='plane', side=side)[0]}(0) seat occupied by {callsign} at 1.0 2.0"


def test_an_enemy_seat_is_told_to_both_sides_and_not_to_the_public(built):
    lines = [tries(built, "<Spy>", "red"), tries(built, "<Spy>", "blue"), tries(built, "Ivan", "red")]
    said = built.fly(*lines, sits(built, "<Spy>", "blue"), sits(built, "Ivan", "red"))
    assert "logs.enemy_seat" in said and "<Spy> is not of Red" in said and "Ivan is not" not in said
    assert "<Spy> is not of Red" in Room(built.root)["red-commander"].sees()
    built("resolve")
    pages = {who: (built.frame(1) / f"reports/{who}.html").read_text("utf-8") for who in ("red", "blue", "public")}
    assert {who for who, page in pages.items() if "&lt;Spy&gt; is not of Red" in page} == {"red", "blue"}
    assert "every frame replays exactly" in built("verify")


def test_a_false_start_counts_too_but_not_another_mission(built):
    other = built.log_text(tries(built, "Hans", "red"), mission="practice")
    false_start = built.log_text(tries(built, "Otto", "red"), end="12:11:00")
    flown = built.log_text(tries(built, "Otto", "blue"), tries(built, "Hans", "blue"), sits(built, "Otto", "blue"))
    said = built("import", built.write_log(other + false_start + flown))
    assert "Otto is not of Red" in said and "Hans is not" not in said
    built("resolve")
    assert "every frame replays exactly" in built("verify")


def test_the_orders_tell_the_side_of_one_who_only_looked():
    results = Results(1, "m", 0, seats_tried=[SeatTried("otto", "red")])
    named = Orders("blue", 1, flights=[Flight("cap", "x", 1, "y", pilots=["Otto"])])
    assert enemy_seats(results, NO_ORDERS) == []
    assert enemy_seats(results, NO_ORDERS | {"blue": named}) == results.seats_tried


def test_an_earlier_reading_has_no_seats():
    assert as_stored_by(3, Results(1, "m", 0, reader=4, seats_tried=[SeatTried("x", "red")])) == Results(
        1, "m", 0, reader=3
    )


@needs_flown
@pytest.mark.parametrize("number", range(1, 10))
def test_nobody_is_accused_in_the_flown_logs(number):
    log, mission = Log(FLOWN / f"{number}.lst"), Mission.read(FLOWN / f"{number}.mis")
    manifest = muster(mission, whole_catalogue()).manifest
    results = debrief(manifest, [log.events(log.runs[0])])
    results.seats_tried = seats_tried(manifest, [(log, log.runs[0])])
    assert results.seats_tried and enemy_seats(results, NO_ORDERS) == []


def test_one_who_only_looked_is_named_at_the_import(built):
    said = built.fly(tries(built, "Mole", "blue"), tries(built, "Otto", "blue"), sits(built, "Otto", "blue"))
    assert "Mole chose a Blue seat" in said and "Otto chose" not in said


def test_a_commander_cannot_accuse_an_enemy_pilot_by_naming_him():
    story = Story(Unit("plane", "blue", "airfield:x"), pilot="Ivan")
    results = Results(1, "m", 0, objects={"x": story}, seats_tried=[SeatTried("Ivan", "blue")])
    named = Orders("red", 1, flights=[Flight("cap", "x", 1, "y", pilots=["Ivan"])])
    assert enemy_seats(results, NO_ORDERS | {"red": named}) == []
