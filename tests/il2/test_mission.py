import codecs

import pytest

from squadwar.il2.bridges import decode_index, encode_index
from squadwar.il2.errors import Il2Error
from squadwar.il2.limits import MAX_LINE_LENGTH, MAX_MISSION_LINES
from squadwar.il2.mis import MisFile
from squadwar.il2.mission import NO_RESPAWN, BasePlane, HomeBase, Mission
from squadwar.il2.roads import build_road
from tests.support import raises

SYNTHETIC = """made by hand
[main] ; a comment
\tMap Kursk/load.ini // another
  TIME 6.25
  player r0100
[Wing]
  r0100
[r0100]
  Planes 2
  Skill0 1
  Skill1 3
  Class air.LA_7
  weapons none
  skin0 winter camo.bmp
[r0100_Way]
  TAKEOFF 10.5 20.5 0 0
  TRIGGERS 0 5 0 0
  NORMFLY_401 30.0 40.0 500.0 300.0 &1 F2
  GATTACK 50.0 60.0 500.0 300.0  Bridge9 0

[Bridge]
  9 v
  a 0
[Café]
  kept as # it is
"""


def lines(mission):
    return [line.strip() for line in mission.to_bytes().decode("ascii").split("\r\n")]


@pytest.mark.parametrize("codec", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_file_is_split_as_the_game_splits_it_and_written_back_unchanged(codec):
    data = SYNTHETIC.replace("\n", "\r\n", 4).encode(codec)
    file = MisFile(data)
    assert file.to_bytes() == data
    assert [(row.line, row.words) for row in file.rows("MAIN")][0] == (3, ["Map", "Kursk/load.ini"])
    assert (file.section("Café").line, file.rows("Café")[0].text) == (24, "kept as")
    assert file.preamble[0].text == "made by hand"


def test_what_has_no_field_survives_loading_and_saving():
    mission = Mission.from_bytes(SYNTHETIC.replace("é", "e").encode())
    flight = mission.flights[0]
    assert (mission.map, mission.time, mission.date, mission.wind) == ("Kursk/load.ini", 6.25, None, None)
    assert (flight.skill, flight.plane_names) == (None, ["r01000", "r01001"])
    assert [point.target for point in flight.waypoints] == [None, None, "Bridge9"]
    assert mission.fallen_bridges == [9]
    kept = {"player r0100", "skin0 winter camo.bmp", "TRIGGERS 0 5 0 0", "9 v", "[Cafe]", "kept as"}
    assert kept | {"NORMFLY_401 30.00 40.00 500.00 300.0 &1 F2"} <= set(lines(mission))
    assert Mission.from_bytes(mission.to_bytes()) == mission


def test_a_mission_loads_as_it_was_saved(mission):
    assert Mission.from_bytes(mission.to_bytes()) == mission
    assert Mission.from_bytes(codecs.BOM_UTF8 + mission.to_bytes()) == mission


def test_the_lines_are_the_games(mission):
    assert {
        "GATTACK 5000.25 6000.00 900.00 320.0 1_Static 0 &1",
        "0_Chief Armor.4-PzVA 2",
        "100.00 100.00 120.00 5 4 5.5556",
        "300.00 100.00 -8.00",
        "0_Static vehicles.planes.Plane$LA_7 1 4000.00 4000.00 90.00 0.0",
        "0_bld House$FinlandHangarW 1 4100.00 4100.00 180.00",
        "01 " + "+" * 32,
        "FrontMarker0 3000.00 3000.00 1",
    } <= set(lines(mission))
    assert b"\n" not in mission.to_bytes().replace(b"\r\n", b"")


def test_later_sections_are_left_out_when_not_given(mission):
    assert {"[SEASON]", "[WEATHER]"} <= set(lines(mission))
    mission.date = mission.wind = None
    assert not {"[SEASON]", "[WEATHER]", "[RespawnTime]"} & set(lines(mission))


@pytest.mark.parametrize("word", ["two words", "a#b", "a;b", "a//b", "a\n[MAIN]", "", "Győr", "[x]"])
def test_a_word_that_would_break_its_line_is_refused(mission, word):
    mission.statics[0].name = word
    with raises(Il2Error, "game.unwritable_word"):
        mission.to_bytes()


def test_a_position_must_be_a_number(mission):
    mission.statics[0].x = float("nan")
    with pytest.raises(Il2Error, match="finite"):
        mission.to_bytes()


def test_two_flights_cannot_share_a_name(mission):
    mission.flights *= 2
    with pytest.raises(Il2Error, match=r"\[g0100\] twice"):
        mission.to_bytes()


def test_a_bad_line_is_named(mission):
    data = mission.to_bytes().replace(b"4030.00", b"4030,00")
    with raises(Il2Error, "game.comma_in_number") as caught:
        Mission.from_bytes(data, "x.mis")
    assert b"4030,00" in data.splitlines()[caught.value.line - 1]


@pytest.mark.parametrize("data", [b"\n" * (MAX_MISSION_LINES + 1), b"x" * (MAX_LINE_LENGTH + 1)], ids=["many", "long"])
def test_limits(data):
    with pytest.raises(Il2Error, match="limit"):
        MisFile(data)


def test_a_home_base_limits_its_planes_and_guns_stay_dead(mission):
    loadouts = tuple(f"loadout{n}" for n in range(40))
    planes = [BasePlane("La-7", 12), BasePlane("Li-2", None, loadouts)]
    mission.home_bases = [HomeBase(1, 4000, 4000, 2500, planes), HomeBase(2, 9000, 9000)]
    written = lines(mission)
    assert "1 2500 4000 4000 1 1000 200 0 0 0 5000 50 0 1 1 0 0 3.8 0 0 0" in written
    assert "2 3000 9000 9000 1 1000 200 0 0 0 5000 50 0 0 0 0 0 3.8 0 0 0" in written
    assert written[written.index("[BornPlace0]") + 1] == "La-7 12"
    assert {f"{kind} 1000000" for kind in NO_RESPAWN} <= set(written)
    assert max(map(len, written)) < 210
    assert Mission.from_bytes(mission.to_bytes()) == mission


@pytest.mark.parametrize(("index", "word"), [(0, "0"), (63, "+"), (64, "01"), (554, "G8"), (4096, "001")])
def test_bridge_indexes(index, word):
    assert (encode_index(index), decode_index(word)) == (word, index)


@pytest.mark.parametrize("word", ["", "a*b", "0000000", "++++++"])
def test_a_bad_bridge_index_is_refused(word):
    with pytest.raises(Il2Error):
        decode_index(word)


def test_a_railway_is_narrow_at_its_ends_and_repeated_nodes_count_once():
    road = build_road([(1, 1, None), (1, 1, None), (3, 1, None), (5, 1, None)], delay=12.5, speed=36, rail=True)
    assert [(point.x, point.width) for point in road] == [(1, 20), (3, 20), (5, 20)]
    assert (road[0].wait, road[0].points_in_leg, road[0].speed, road[1].wait) == (12.5, 3, 10, None)


def test_each_bridge_is_a_pair_between_road_nodes():
    road = build_road([(x, 0, bridge) for x, bridge in enumerate([None, 0, 0, 0, 5, 5, None])])
    expected = [(0, 120), (1, -1), (3, -1), (3.5, 20), (4, -6), (5, -6), (6, 120)]
    assert [(point.x, point.width) for point in road] == expected


@pytest.mark.parametrize("bridges", [[], [None], [None, 4, None], [4, 4, None], [None, 4, 4]])
def test_a_route_that_the_game_cannot_drive_is_refused(bridges):
    with pytest.raises(Il2Error):
        build_road([(x, 0, bridge) for x, bridge in enumerate(bridges)])
