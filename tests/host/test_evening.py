"""The host's program between a real room and the stand-in for the game."""

import re
import shutil

import pytest

from squadwar.host.following import Follower
from squadwar.host.program import LONG_SILENCE, WAIT_FOR_SCORES
from squadwar.room.access import set_sealed
from squadwar.room.clock import advance
from tests.host.support import CONF, Clock, StandInGame, evening
from tests.room.support import Room, upload
from tests.support import FLOWN, SMALL, War, files_of, load, needs_flown, run
from tests.theatre.test_survey import FIRST, index_of, save_in_the_editor


def runs_in(log):
    return log.count(b" is Playing")


@pytest.mark.parametrize("is_sealed", [False, True])
def test_a_frame_with_a_crash_and_a_lost_connection(war, tmp_path, is_sealed):
    with evening(war.root, tmp_path) as night:
        room, game, wire = night.room, night.game, night.wire
        set_sealed(room.room, is_sealed)
        game.other_mission()
        assert "host.no_mission_yet" in night.step()
        room.send_orders()
        advance(room.room) if is_sealed else room["gm"].does("acts/build")
        told = night.step()
        assert "host.choose_co_op" in told and f"Host sheet for {war.mission.name}" in told
        assert [path.read_bytes() for path in game.installed()] == [war.mission.read_bytes()]

        game.false_start()
        assert "host.false_start" in night.step()
        game.load()
        assert "host.lobby_open" in night.step()
        game.fly(20)
        assert "host.flying" in night.step() and not wire.logs
        game.crash()
        told = night.step()
        assert {"host.crashed", "host.log_sent", "host.rest_written", "host.choose_co_op"} <= told.codes
        night.restart()
        assert night.step().codes == {"host.connected", "host.choose_co_op"} and "host.flying" not in told

        assert game.load() == war.manifest["resumes"][0]["mission"]
        game.fly(40)
        wire.down = True
        game.end()
        told = night.step()
        assert "host.leave_the_scores" in told and "host.no_connection" in told
        game.leave_scores()
        game.other_mission()
        assert not night.step()
        wire.down, wire.lose = False, {"program/log"}
        assert "host.log_is_in" in night.step(4)

        assert list(map(runs_in, wire.logs)) == [2, 1] and b"practice" not in b"".join(wire.logs)
        assert "Name: \tЁжик".encode("cp1251") in b"".join(wire.logs)
        assert [one.what for one in night.happened("downloaded", "imported", "resumed")] == [
            *("downloaded", "imported", "resumed", "downloaded", "imported")
        ]
        assert (war.results["seconds"], war.results.get("ended", True), len(war.results["logs"])) == (3600, True, 2)
        assert "Ёжик" in (war.frame() / "results.yaml").read_text(encoding="utf-8")
        assert night.link.split("/")[-2] not in "".join(night.heard)

        if is_sealed:
            for side in ("red", "blue"):
                room[f"{side}-commander"].does("accept", seal=room[f"{side}-commander"].values("seal")[0])
        else:
            room["gm"].does("acts/resolve")
        for side in ("red", "blue"):
            war("orders", "default", "--side", side)
        war("build")
        assert "Frame 2 is installed" in night.step()
        assert [path.name for path in game.installed()] == [war.mission.name]
        war("verify")


def test_the_log_waits_for_the_scoreboard_but_not_for_ever(night):
    night.game.load()
    night.game.fly(60)
    night.game.end()
    night.game.write("-" * 55 + "\r\nName: \tFox\r\n")
    assert "host.leave_the_scores" in night.step(5) and not night.wire.logs
    night.clock.now += WAIT_FOR_SCORES
    assert "host.log_sent" in night.step()
    night.game.leave_scores()
    night.step()
    assert len(night.wire.logs) == 1


def test_a_quiet_log_is_no_crash(night):
    night.game.load()
    night.game.fly(10)
    night.step()
    night.clock.now += 3 * LONG_SILENCE
    assert not night.step() and not night.wire.logs


def test_a_game_that_cannot_be_seen_is_never_taken_for_crashed(night):
    night.game.false_start()
    night.step()
    night.game.load()
    night.game.started = None
    for minute in (1, 2, 10):
        night.game.fly(minute)
        night.step()
    night.clock.now += LONG_SILENCE
    assert "host.log_is_silent" in night.step() and not night.wire.logs
    night.room["host"].does("log", log=upload(night.game.log.read_bytes()))
    assert "host.rest_written" in night.step() and not night.wire.logs


def test_a_crash_is_noticed_after_a_restart_of_the_game_and_the_program(night):
    night.game.load()
    night.game.fly(10)
    night.step()
    night.game.crash()
    night.clock.now += 60
    night.game.started = night.clock.now
    night.restart()
    assert {"host.crashed", "host.rest_written"} <= night.step().codes


@needs_flown
@pytest.mark.parametrize("number", range(1, 10))
def test_the_runs_of_logs_that_were_really_flown_are_copied_whole(tmp_path, number):
    """All nine are in one file, which grows in pieces that end anywhere."""
    logs = [(FLOWN / f"{one}.lst").read_bytes() for one in range(1, 10)]
    logs[number - 1] = ours = re.sub(
        rb"Mission: .* is Playing", b"Mission: net/Our-Own.mis is Playing", logs[number - 1]
    )
    follower, whole = Follower(tmp_path / "log", tmp_path / "runs", "cp1250", ["our-own"], None), b"".join(logs)
    for start in range(0, len(whole), 997):
        with (tmp_path / "log").open("ab") as log:
            log.write(whole[start : start + 997])
        follower.read_on()
    (run,) = follower.runs
    assert run.copy.read_bytes() == ours and run.run.ended and run.has_scores and run.seated
    assert run.was_flown == (number > 1)


def test_a_log_with_no_end_of_runs_and_of_zeros_is_followed(tmp_path, monkeypatch):
    monkeypatch.setattr("squadwar.host.copying.MOST_RUNS", 3)
    runs = [f"[1.1.2026 20:00:{second}] Mission: a-b.mis is Playing\r\n".encode() for second in range(10, 20)]
    (tmp_path / "log").write_bytes(b"".join(runs[:-1]) + bytes(1_000_000) + runs[-1])
    for _ in range(2):
        (follower := Follower(tmp_path / "log", tmp_path / "runs", "cp1250", ["a-b"], None)).read_on()
        assert [one.copy.read_bytes() for one in follower.runs] == runs[-3:]


def test_a_crash_in_the_first_minutes_is_a_false_start(night, built):
    night.game.load()
    night.game.fly(2)
    night.step()
    night.game.crash()
    assert "host.false_start" in night.step() and not night.wire.logs
    night.game.fly_it_all()
    night.step()
    assert list(map(runs_in, night.wire.logs)) == [2] and not built.results.get("unknown_lines")


def test_a_late_crash_brings_no_mission_without_planes(night, built):
    night.game.load()
    night.game.fly(59)
    night.step()
    night.game.crash()
    told = night.step()
    assert {"host.log_sent", "host.nothing_is_left", "host.log_is_in"} <= told.codes and "host.refused" not in told
    assert not night.happened("resumed") and "war.no_flight_left" in built.refuses("build", "--resume")
    for role in ("gm", "host", "red-commander"):
        page = night.room[role].sees()
        assert "room.nothing_is_left" in page and "write the rest" not in page
    night.room["gm"].does("acts/resolve")


def test_an_enemy_seat_in_a_false_start_reaches_the_room(night, built):
    night.game.load()
    night.game.event(f"Spy is trying to occupy seat {built.named(kind='plane', side='blue')[0]}(0)")
    night.game.end()
    night.game.fly_it_all()
    night.step()
    assert "Spy" in [seat["callsign"] for seat in built.results["seats_tried"]]


def test_nothing_is_sent_twice_even_if_all_is_forgotten(night, home):
    night.game.fly_it_all()
    night.step()
    night.restart()
    night.step()
    shutil.rmtree(home / "host")
    night.restart()
    assert "host.log_is_in" in night.step()
    assert len(night.wire.logs) == len(night.happened("imported")) == len(night.happened("downloaded")) == 1


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_log_that_was_set_aside_is_not_sent_again(night, built, by_hand):
    night.game.fly_it_all()
    if by_hand:
        night.room["host"].does("log", log=upload(night.game.log.read_bytes()))
    night.step()
    night.room["gm"].does("acts/discard")
    night.wire.logs.clear()
    night.restart()
    assert "host.choose_co_op" in night.step(3) and not night.wire.logs
    night.game.fly_it_all(50)
    night.step()
    assert list(map(runs_in, night.wire.logs)) == [1] and built.results["seconds"] == 3000


def test_a_mission_that_is_flown_again_replaces_its_first_run(night, built):
    night.game.fly_it_all(13)
    night.step()
    night.game.fly_it_all(55)
    night.step()
    assert built.results["seconds"] == 55 * 60 and [one.runs for one in night.happened("imported")] == [[1], [2]]


def test_a_run_outlives_a_log_that_the_game_wipes(built, tmp_path):
    game = StandInGame(tmp_path / "game", Clock(), conf=CONF.replace("keep=1", "keep=0"))
    with evening(built.root, tmp_path, game) as night:
        night.step()
        night.wire.down = True
        game.fly_it_all()
        night.step()
        game.other_mission()
        night.restart()
        night.step()
        night.wire.down = False
        assert "host.log_sent" in night.step() and built.results["seconds"] == 3600


@pytest.mark.parametrize("how", ["emptied", "saved again", "cut"])
def test_a_log_that_is_changed_in_flight_loses_and_repeats_no_line(night, how):
    game = night.game
    game.other_mission()
    game.load()
    game.fly(20)
    night.step()
    before = game.log.read_bytes()
    kept = {
        "emptied": b"",
        "saved again": before.replace(b"\r\n", b"\n"),
        "cut": before[: before.index(b"\n", 400) + 1],
    }
    game.log.write_bytes(kept[how])
    game.write("")
    night.step()
    game.fly(60)
    game.end()
    game.leave_scores()
    night.step()
    assert night.wire.logs == [before[before.rindex(b"[") :] + game.log.read_bytes()[len(kept[how]) :]]


def test_a_void_mission_is_taken_away_and_the_next_installed(night, built):
    (void,) = night.game.installed()
    night.room["gm"].does("acts/reopen", side="red")
    night.room["red-commander"].does(
        "orders", file=upload((SMALL / "red.yaml").read_text("utf-8").replace("count: 2", "count: 1"))
    )
    assert "host.void" in night.step() and not night.game.installed()
    night.room["gm"].does("acts/build")
    assert "host.choose_co_op" in night.step()
    assert [path.name for path in night.game.installed()] == [built.mission.name] != [void.name]
    assert "room.mission_is_void" not in night.room["public"].sees()


def test_a_deleted_mission_comes_back_and_a_changed_one_is_left(night, built):
    (mission,) = night.game.installed()
    mission.write_bytes(b"[MAIN]")
    assert "host.mission_changed" in night.step() and mission.read_bytes() == b"[MAIN]"
    mission.unlink()
    night.step()
    assert mission.read_bytes() == built.mission.read_bytes()


def test_a_replaced_link_is_told_once_and_loses_nothing(night):
    night.room["gm"].does("links", role="host")
    night.game.fly_it_all()
    assert "host.link_replaced" in night.step() and not night.step(30)
    night.restart()
    assert "host.log_sent" in night.step()


def test_a_refused_log_is_not_sent_over_and_over(night, monkeypatch):
    monkeypatch.setattr("squadwar.room.host_program.MAX_LOG_BYTES", 100)
    night.game.fly_it_all()
    assert "host.refused" in night.step(5) and len(night.wire.logs) == 1 and not night.happened("imported")


def test_no_mission_is_taken_until_it_can_be_installed(built, tmp_path):
    with evening(built.root, tmp_path) as night:
        (obstacle := night.game.folder / "Missions").touch()
        assert "host.cannot_write_missions" in night.step() and not night.step()
        assert not night.happened("downloaded")
        obstacle.unlink()
        assert "host.choose_co_op" in night.step()


def test_it_writes_only_in_its_own_mission_folder(night):
    night.game.fly_it_all()
    night.step()
    others = [name for name in files_of(night.game.folder) if not name.startswith("Missions/Net/coop/squadwar/")]
    assert sorted(others) == ["conf.ini", "eventlog.lst"] and night.game.conf.read_bytes() == CONF.encode()


def test_the_survey_goes_to_the_editor_and_back(tmp_path, home):
    war = War.start(tmp_path / "war", "kursk-1943")
    with evening(war.root, tmp_path) as night:
        assert "host.do_the_survey" in night.step()
        (survey,) = night.game.installed()
        survey.write_bytes(survey.read_bytes() + b"\r\n")
        assert {"host.survey_refused", "host.do_the_survey"} <= night.step(3).codes
        save_in_the_editor(survey).replace(survey)
        night.restart()
        assert "host.survey_sent" in night.step(3)
        assert not night.game.installed() and len(night.happened("surveyed")) == 1
        assert "Survey the map" not in night.room["gm"].sees() and not (home / "surveys").exists()
        assert (
            night.room["host"].post("program/survey", survey=upload("x"), **night.room["host"].hidden()).json["refused"]
        )


def test_everyone_is_told_of_the_links_that_a_hosts_survey_closes(tmp_path):
    war = War.start(tmp_path / "war", "kursk-1943")
    before = war.status()
    with evening(war.root, tmp_path) as night:
        night.step()
        (survey,) = night.game.installed()
        save_in_the_editor(survey, without=list(before["bridges"])[::3]).replace(survey)
        night.step(3)
        closed = len(before["links"]) - len(war.status()["links"])
        assert closed and f"That closed {closed} of its roads and railways" in night.room["public"].sees()


def test_a_hosts_survey_never_replaces_the_gms(tmp_path, home):
    war = War.start(tmp_path / "war", "kursk-1943")
    with evening(war.root, tmp_path) as night:
        night.step()
        (survey,) = night.game.installed()
        run("map", "survey", "kursk", "--read", save_in_the_editor(survey))
        before = files_of(home / "surveys")
        save_in_the_editor(survey, without=[FIRST]).replace(survey)
        assert "host.survey_sent" in night.step(3) and files_of(home / "surveys") == before
        assert f"bridge:{index_of(FIRST)}" in load(war.root / "map.yaml")["bridges"]


def test_the_trials_page_shows_that_the_program_is_connected(tmp_path):
    Room(tmp_path / "war")["gm"].does("trial")
    with evening(tmp_path / "war", tmp_path) as night:
        night.step()
        assert "The host's program is connected." in night.room["gm"].sees()
