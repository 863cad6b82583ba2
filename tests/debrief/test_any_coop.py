"""`log --mission` on a synthetic co-op that no war built."""

import json

import pytest

from squadwar.il2.mission import Column, Flight, FrontMarker, Mission, Static, Waypoint
from squadwar.il2.roads import build_road
from squadwar.il2.scoreboard import SHOTS, Score, score_lines
from tests.support import refused, run, save

WEST, EAST, MIDDLE = "at 10000.0 10000.0", "at 90000.0 10000.0", "at 45000.0 10000.0"


def flight(name, game_class, x, attack=None):
    work = Waypoint("GATTACK" if attack else "NORMFLY", 50_000, 10_000, 900, 320, attack)
    ways = [
        Waypoint("TAKEOFF", x, 10_000),
        work,
        Waypoint("NORMFLY", x, 15_000, 500, 320),
        Waypoint("LANDING", x, 10_500),
    ]
    return Flight(name, game_class, 2, ways)


def coop():
    return Mission(
        map="Some/load.ini",
        flights=[
            flight("unknown00", "air.BF_109G6", 10_000),
            flight("stranger00", "air.A_MODS_PLANE", 90_000, "0_Chief"),
        ],
        columns=[Column("0_Chief", "Armor.4-PzVA", 2, build_road([(49_100, 10_100, None), (49_300, 10_100, None)]))],
        statics=[Static("0_Static", "vehicles.artillery.Artillery$ML20", 1, 80_000, 10_000)],
        front_markers=[FrontMarker(10_000, 10_000, 2), FrontMarker(90_000, 10_000, 1)],
    )


@pytest.fixture
def files(tmp_path):
    def files(*lines, scores=(), mission=None, name="coop"):
        seats = [f"unknown000(0) seat occupied by Otto {WEST}", f"stranger000(0) seat occupied by Ivan {EAST}"]
        timed = [f"12:00:00 {line}" for line in ["Mission BEGIN", *seats]]
        timed += [f"12:{minute:02}:00 {line}" for minute, line in enumerate([*lines, "Mission END"], 10)]
        text = [f"[1.1.2026 20:00:00] Mission: net/coop/{name}.mis is Playing", *timed, *score_lines(list(scores))]
        (tmp_path / "coop.mis").write_bytes((mission or coop()).to_bytes())
        return save(tmp_path / "log.lst", "\r\n".join(text) + "\r\n"), "--mission", tmp_path / "coop.mis"

    return files


def score(pilot, state="In Flight", **kills):
    return Score(pilot, state, kills, {}, dict.fromkeys(SHOTS, 0) | {"Fire Bullets": 200, "Hit Bullets": 31})


def test_it_tells_sorties_kills_and_losses(files):
    lines = [f"0_Chief2 destroyed by stranger000 {MIDDLE}", f" Bridge7 destroyed by stranger000 {MIDDLE}"]
    lines += [f"stranger001 shot down by unknown000 {MIDDLE}", f"0_Static destroyed by unknown001 {EAST}"]
    told = run("log", *files(*lines, scores=[score("Otto", Aircraft=1), score("Ivan", Tank=1)]))
    assert "Otto (Blue Bf-109G-6) shot down a Red A_MODS_PLANE near 45 km east, 10 km north." in told
    assert "Destroyed bridge 7; 1 tank. Hit with 31 of 200 bullets." in told
    assert "Red lost 1 of its 2 planes: 1 to planes." in told and "Red lost 1 other target to planes." in told
    assert "agrees with us on 2 pilots" in told and "Warning" not in told


@pytest.mark.parametrize(
    ("lines", "otto", "what", "why"),
    [
        (["stranger001 damaged by unknown000", "stranger001 crashed"], score("Otto"), "air_kills", "crippled_it"),
        (["stranger001 shot down by unknown001 and unknown000"], score("Otto"), "air_kills", "shares_it"),
        (["stranger001 shot down by unknown000"], score("Otto", Aircraft=3), "air_kills", "log_differs"),
        (["unknown000(0) was killed"], score("Otto", "Landed at Airfield"), "fate", "log_differs"),
        (
            ["unknown000 landed", "unknown000 damaged on the ground"],
            score("Otto", "Landed at Airfield"),
            "fate",
            "no_airfield",
        ),
    ],
)
def test_each_difference_from_the_scoreboard_has_its_reason(files, lines, otto, what, why):
    given = files(*(f"{line} {MIDDLE}" for line in lines), scores=[otto, score("Ivan")])
    [found] = json.loads(run("log", *given, "--json"))["scoreboard"]["differences"]
    assert (found["pilot"], found["what"], found["why"]) == ("Otto", what, [why])
    assert " Why: " in run("log", *given)


def test_an_assist_stands_beside_the_kills(files):
    lines = [f"stranger001 damaged by unknown000 {MIDDLE}", f"stranger001 shot down by unknown001 {MIDDLE}"]
    told = run("log", *files(*lines))
    assert "0 (1 assist)" in told and "Assisted by Otto (Blue Bf-109G-6)." in told


def test_a_landing_behind_the_lines_is_a_capture_whatever_the_game_drew(files):
    told = run("log", *files(f"unknown000 landed {EAST}", scores=[score("Otto", "Emergency Landed"), score("Ivan")]))
    assert "we have 'captured, plane lost', and the game's scoreboard has 'Emergency Landed'. Why: a landing" in told


def test_with_no_front_the_type_tells_the_side_or_nothing_does(files):
    mission = coop()
    mission.front_markers = []
    assert "cannot tell the side of the flight stranger00" in refused("log", *files(mission=mission))
    mission.flights[1].cls = "air.IL_2Type3"
    assert "side of unknown00 and stranger00, so we went by the type" in run("log", *files(mission=mission))


def test_among_several_missions_it_takes_the_one_of_that_name_or_asks(files):
    other = files(f"unknown000 crashed {MIDDLE}", name="other")[0].read_bytes()
    log, *mission = files(name="COOP")
    log.write_bytes(log.read_bytes() + other)
    assert "Blue lost none" in run("log", log, *mission) and "Blue lost 1" in run("log", log, *mission, "--run", 2)
    assert "no run 3" in refused("log", log, *mission, "--run", 3)
    log.write_bytes(log.read_bytes().replace(b"COOP", b"third"))
    assert "logs.several_missions" in refused("log", log, *mission)


def test_the_wrong_kind_of_file_is_named(files):
    log, option, mission = files()
    assert "logs.no_mission_in_log" in refused("log", mission, option, mission)
    assert str(log) in refused("log", log, option, log)
