import pytest

from squadwar.il2.check import check_file, check_mission
from squadwar.il2.mis import MisFile
from tests.support import said

ROAD_END = "  900.00 100.00 120.00\n"


def faults(mission, old="", new=""):
    text = mission.to_bytes().decode().replace("\r\n", "\n")
    assert old in text
    text = text.replace(old, new, 1)
    found = check_mission(MisFile(text.encode()))
    return [(text.split("\n")[fault.line - 1].strip() if fault.line else None, said(fault.message)) for fault in found]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("[MAIN]\n  MAP", "[Main]\n  map"),
        ("0.0 &0\n", "0.0\n  TRIGGERS 0 5 0 0\n"),
        ("[Bridge]", "[Mod]\n a\n[Mod]\n b\n[Bridge]"),
        ("1_Static 0 &1", " Bridge3 0"),
        ("  01 +", "  7 0\n  01 +"),
    ],
)
def test_what_the_game_accepts_has_no_fault(mission, old, new):
    assert faults(mission, old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("  MAP Balaton/load_w.ini\n", "", "[MAIN]", "mission.no_map"),
        ("TIME 9.5", "TIME 25", "TIME 25", "0 to 23.99"),
        ("TIME 9.5", "TIME 9,5", "TIME 9,5", "game.comma_in_number"),
        ("Year 1945", "Year 45", "Year 45", "1930 to 1960"),
        ("army 1", "army red", "army red", "game.not_a_number"),
        ("Planes 4", "Planes 5", "Planes 5", "1 to 4"),
        ("Class air.", "Class ", "Class BF_109G6", "mission.bad_aircraft_class"),
        ("  weapons default\n", "", "[g0100]", "has no weapons"),
        ("[g0100]", "[g0101]", "g0100", "no section [g0100]"),
        ("[g0100_Way]", "[Way]", "g0100", "mission.no_waypoints"),
        ("LANDING", "TAKEOFF", "TAKEOFF 1500", "mission.takeoff_on_the_way"),
        ("LANDING", "LAND", "LAND 1500", "mission.bad_action"),
        ("1_Static 0 &1", "9_Static 0 &1", "GATTACK", "9_Static is not in the mission"),
        ("  0_Static", "  1_Static", "1_Static", "mission.name_twice"),
        ("  0_Static", "  NONAME", "NONAME", "mission.reserved_name"),
        ("vehicles.planes.Plane$LA_7", "LA_7", "0_Static", "mission.bad_class"),
        (" 4000.00 4000.00 90.00 0.0", " 4000.00", "0_Static", "game.line_too_short"),
        ("Armor.4-PzVA", "PzVA", "0_Chief", "mission.column_lacks_type"),
        ("[0_Chief_Road]", "[Road]", "0_Chief", "mission.no_route"),
        (" 5 4 5.5556", "", "100.00", "mission.first_point_too_short"),
        ("  700.00 100.00 -8.00\n", "", "300.00", "mission.bridge_with_one_end"),
        (ROAD_END, "  900 100 120 3 2 5\n  990 100 120\n", "900", "more than 5"),
        (ROAD_END, "  900 100 0\n", "900", "mission.no_width"),
        ("  01 +", "  7 +", "7 +", "route of 0_Chief crosses it"),
        ("1_Static 0 &1", "Bridge64 0", "01 +", "flight g0100 attacks it"),
        ("[Bridge]", "[Target]\n 2 0 0 0 500 1 1 0 0  Bridge64 1 1\n[Bridge]", "01 +", "mission.named_as_target"),
        ("  01 +", "  01 *", "01 *", "game.bad_segments"),
        ("[Bridge]", "[Chiefs]\n[Bridge]", "[Chiefs]", "mission.section_twice"),
        ("[Bridge]", "[BornPlace]\n 1 100 5 5\n[Bridge]", "1 100", "mission.bad_radius"),
        ("[Bridge]", "[BornPlace]\n 1 900 5.5 5\n[Bridge]", "1 900", "mission.home_base_not_whole"),
        ("[SEASON]", "[SEASON", "[SEASON", "mission.bad_heading"),
    ],
)
def test_each_fault_is_found_once_at_its_line(mission, old, new, line, words):
    [(at, message)] = faults(mission, old, new)
    assert at.startswith(line)
    assert words in message


def test_a_flights_name_ends_in_two_digits(mission):
    mission.flights[0].name = "g0140"
    assert [at for at, _ in faults(mission)] == ["g0140"]


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_an_encoding_that_the_game_misreads_is_a_fault(mission, saved, codec):
    [fault] = check_file(saved(mission.to_bytes().decode().encode(codec)))
    assert "mission.wrong_encoding" in said(fault.message)


def test_an_empty_file_is_no_mission(saved):
    [fault] = check_file(saved(b""))
    assert "mission.no_main" in said(fault.message)


def test_a_waypoint_that_names_a_missing_object_is_only_a_warning(mission):
    """Such a mission has been flown."""
    mission.flights[0].waypoints[1].target = "9_Static"
    assert [fault.fatal for fault in check_mission(MisFile(mission.to_bytes()))] == [False]
