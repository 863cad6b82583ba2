"""Each frame has a lasting record, on every page and within the fog."""

import pytest
from lxml import html

from squadwar.model.room import ROLES
from squadwar.room.access import set_sealed
from squadwar.room.clock import advance
from squadwar.rules.frames.overruling import told_of
from squadwar.store.folder import FrameFolder, open_campaign
from squadwar.store.results import read_results
from tests.room.support import Room, crash, upload
from tests.support import SMALL

COUNT = {"place": "ash", "pool": "tanks", "number": "37", "side": "holder", "reason": "a secret miscount"}


def _runs(person):
    return [
        " ".join(run.text_content().split()) for run in html.fromstring(person.get().text).xpath("//*[@id='runs']/*")
    ]


def _taken(person):
    return [number for number, run in enumerate(_runs(person), 1) if "This one counts" in run]


def test_every_page_tells_who_filed_and_that_the_staff_did_even_after_a_restart_and_the_frames_end(war, room, clock):
    clock("2027-03-01 12:00")
    room["gm"].does("acts/deadline", at="2027-03-01T20:00", days="7")
    room.send_orders("red")
    clock("2027-03-01 20:00")
    advance(room.room)
    restarted = Room(war.root)
    for page in (restarted[role].sees() for role in ROLES):
        assert "Orders were filed for Reds. Red commander, 2027-03-01 12:00" in page
        assert "The staff filed for Blues, who had no orders in time. The room, 2027-03-01 20:00" in page
    war("resolve", "--unflown")
    assert all("record.filed_late" in restarted[role].sees("record/1") for role in ROLES)
    assert "record/1" in restarted["public"].get().text and restarted["public"].get("record/3").status_code == 404


def test_a_step_by_command_is_in_the_record(war, room):
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    assert "Orders were filed for Reds and Blues. On the GM's computer" in room["host"].sees()


def test_a_host_who_stops_early_is_seen_by_all_and_the_other_commander_is_asked_and_given_time(built, clock):
    room = Room(built.root)
    set_sealed(room.room, True)
    clock("2027-03-01 20:00")
    room["host"].does("log", log=upload(built.log_text(end="12:14:00")))
    for role in ROLES:
        page = Room(built.root)[role].sees()
        assert "14 of the mission's 60 minutes" in page and "logs.ends_early" in page, role
    clock("2027-03-02 19:00")
    advance(room.room)
    blue = room["blue-commander"]
    assert "logs.ends_early" in blue.tab().is_asked("accept", seal=blue.values("seal")[0])


def test_a_host_who_picks_the_short_run_is_seen_by_all(built):
    room = Room(built.root)
    room["host"].does("log", log=upload(built.log_text(end="12:14:00") + built.log_text()), runs="1")
    assert _taken(room["blue-pilots"]) == [1] and "60 minutes. It does not count" in _runs(room["blue-pilots"])[1]
    assert "logs.longer_run" in room["blue-pilots"].sees()


def test_a_second_log_keeps_the_first_ones_runs_in_sight_and_its_numbers(built):
    room, first = Room(built.root), built.log_text(end="12:05:00")
    host = room["host"]
    host.does("log", log=upload(first, "z.lst"))
    host.does("log", log=upload(built.log_text(end="12:40:00"), "a.lst"))
    assert _taken(host) == [2]
    host.does("log", log=upload(first + built.log_text(), "m.lst"))
    assert _taken(host) == [3] and len(_runs(host)) == 3
    host.does("log", runs="1")
    assert built.results["seconds"] == 300 and "Run 2 was taken: 40 minutes" in room["public"].sees()


def test_a_log_that_is_cut_short_does_not_replace_its_whole_self(built):
    host, tank = Room(built.root)["host"], built.named(kind="tank")[0]
    whole = built.log_text(f"12:30:00 {tank} crashed at 1.0 2.0")
    host.does("log", log=upload(whole))
    host.does("log", log=upload(whole.partition("12:30:00")[0]))
    assert tank in built.results["objects"] and len(_runs(host)) == 1


def test_the_record_tells_no_count_of_losses_and_quotes_no_line_to_a_side(built):
    room = Room(built.root)
    lines = [f"{built.named(kind='tank', side='blue')[0]} crashed at 1.0 2.0", "9999_Static crashed at 1.0 2.0", "Odd"]
    room["host"].does("log", log=upload(built.log_text(*lines)))
    host, red = room["host"].sees(), room["red-commander"].sees()
    assert "2 losses" in host and "9999_Static" in host and "Odd" in host
    assert "record.not_in_manifest" in red and "record.unknown_lines" in red
    assert not [secret for secret in ("losses", "9999_Static", "Odd") if secret in red]


def test_after_a_crash_all_are_told_and_resolve_asks_first(built):
    room = Room(built.root)
    _, rest = crash(built, room)
    assert all("room.rest_is_to_fly" in room[role].sees() for role in ROLES)
    assert "room.rest_is_unflown" in room["gm"].tab().is_asked("acts/resolve")
    room["host"].does("log", log=upload(rest))
    assert "room.rest_is_to_fly" not in room["public"].sees()
    assert "Frame 1 is resolved" in room["gm"].tab().does("acts/resolve")


@pytest.mark.parametrize("is_wiped", [False, True])
def test_runs_keep_their_numbers_after_a_resume(built, is_wiped):
    room = Room(built.root)
    crashed, rest = crash(built, room)
    host = room["host"]
    host.does("log", log=upload(rest if is_wiped else crashed + rest, "a.lst"))
    whole = built.results
    assert _taken(host) == [1, 2] == list(range(1, len(_runs(host)) + 1)) and whole["seconds"] == 3600
    assert "logs.rest_without_start" in host.is_refused("log", runs="2"), "it would drop the losses before the crash"
    host.does("log", runs="1")
    host.does("log", runs="1, 2")
    assert built.results == whole


@pytest.mark.parametrize("is_wiped", [False, True])
def test_the_command_numbers_them_alike_with_and_without_run(built, is_wiped):
    crashed, rest = crash(built, Room(built.root))
    log = built.write_log(rest if is_wiped else crashed + rest)
    assert "Taking run 1 and 2" in built("import", log)
    assert "ran for 60 minutes" in built("import", log, "--run", 1, "--run", 2)


def test_the_whole_mission_can_be_fetched_again_after_the_log_is_set_aside(built):
    room = Room(built.root)
    crash(built, room)
    room["host"].get("mission.zip")
    assert "room.voids_hosts_mission" in (question := room["gm"].tab().is_asked("acts/discard"))
    question.yes()
    assert "room.mission_is_void" in room["host"].sees()
    assert f"{built.manifest['mission']}.zip" in room["host"].get("mission.zip").headers["Content-Disposition"]
    room["host"].does("log", log=upload(built.log_text("12:20:00 r0100 crashed at 1.0 2.0", end=None)))
    assert "It goes on from minute 20" in room["host"].does("resume")


def test_a_ruling_is_told_in_words_to_those_whom_it_concerns_with_what_became_of_it(war, room):
    room["gm"].does("acts/count", **COUNT)
    room["gm"].does("acts/owner", town="birch", side="blue", reason="a truce")
    room["gm"].does("acts/withdraw", number="1")
    for role in ROLES:
        page = room[role].sees()
        assert "Birch goes to Blue. Reason: a truce It has taken effect." in page and "record.ruling_withdrawn" in page
        assert (
            ("Red has at Ash is 37" in page)
            == ("secret miscount" in page)
            == (role in ("gm", "red-commander", "red-pilots"))
        )


def test_a_ruling_is_shown_to_the_sides_that_its_journal_entry_tells(built):
    tank, plane = built.named(kind="tank", side="red")[0], built.named(kind="plane", side="blue")
    built.fly(f"{tank} destroyed by {plane[0]} at 1.0 2.0")
    rulings = [
        ["credit", tank, plane[1]],
        ["strike", tank],
        ["loss", plane[2]],
        ["sighting", "cedar", "--side", "red"],
        ["count", "ash", "tanks", "1"],
        ["spans", "bridge:7", "1"],
        ["owner", "birch", "neutral"],
        ["skip"],
    ]
    for number, ruling in enumerate(rulings):
        built("rule", *ruling, "--reason", number)
    built("resolve")
    with open_campaign(built.root) as campaign:
        frame = FrameFolder(campaign, 1)
        logged = read_results(frame, frame.manifest)[0].objects
        for ruling in frame.rulings:
            entries = [e for e in frame.journal.entries if e.rule == "F5" and e.data.get("reason") == ruling.reason]
            told = {side for entry in entries for side in entry.seen_by}
            assert told == set(told_of(campaign.world.map, campaign.current().state.owners, logged, ruling)) != set(), (
                ruling
            )
