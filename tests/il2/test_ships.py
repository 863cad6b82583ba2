import pytest

from squadwar.il2.check import check_mission
from squadwar.il2.mis import MisFile
from squadwar.il2.mission import Column, Static
from squadwar.il2.ships import gunnery, ship_route
from tests.il2.test_check import faults


@pytest.fixture
def afloat(mission):
    route = ship_route([(8000, 9000), (8100, 9000), (12_000, 9500)], 4.17, wait=2.5)
    mission.columns.append(Column("1_Chief", "Ships.MFP2", 2, route, gunnery(100)))
    mission.statics.append(Static("2_Static", "ships.Ship$MO4", 1, 7000, 7000, 360, ("0.0", *gunnery(1))))
    return mission


def test_a_ship_has_its_speed_at_both_ends_of_its_route(afloat):
    lines = [line.split() for line in afloat.to_bytes().decode().splitlines()]
    assert ["1_Chief", "Ships.MFP2", "2", "0", "2", "100.0"] in lines
    start = lines.index(["[1_Chief_Road]"]) + 1
    assert [[float(word) for word in words] for words in lines[start : start + 3]] == [
        [8000, 9000, 120, 2.5, 3, 4.17],
        [8100, 9000, 120],
        [12_000, 9500, 120, 0, 3, 4.17],
    ]
    assert check_mission(MisFile(afloat.to_bytes())) == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("0 2 100.0", "0 4 100.0", "leaves out 1_Chief, whose skill is 4"),
        ("0 2 100.0", "0 2 101", "leaves out 1_Chief, whose slowness of fire is 101"),
        ("0 2 1.0", "0 2 0.4", "leaves out 2_Static, whose slowness of fire is 0.4"),
    ],
)
def test_a_ship_that_the_game_would_leave_out_is_a_fault(afloat, old, new, words):
    ((_, message),) = faults(afloat, old, new)
    assert words in message
