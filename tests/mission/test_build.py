import datetime as dt

import pytest

from squadwar.il2.mission import Mission
from squadwar.il2.properties import Briefing
from squadwar.mission.composition import some_trucks as trucks
from squadwar.mission.composition import vehicle_for_vehicle
from squadwar.model.catalogue import Column
from tests.support import SMALL, load, save


def _types(*sizes, year=1943):
    return [Column("tanks", f"Armor.{n}-X", 14, n, dt.date(year, 1, 1), side="red", source="synthetic") for n in sizes]


@pytest.mark.parametrize(
    ("number", "types", "columns"),
    [
        (9, _types(1, 2, 3, 4), [(4, 4), (4, 4), (1, 1)]),
        (6, _types(4, 3), [(3, 3), (3, 3)]),
        (5, _types(4) + _types(1, year=1941), [(4, 4), (1, 1)]),
        (5, _types(4, 3), [(3, 3), (3, 2)]),
        (5, _types(None), [(None, 5)]),
    ],
)
def test_tanks_are_composed_exactly_where_the_types_allow(number, types, columns):
    assert [(part.type.members, part.load) for part in vehicle_for_vehicle(number, types)] == columns


@pytest.mark.parametrize(("supply", "loads"), [(1, [1]), (8, [8]), (9, [4, 5]), (100, [33, 33, 34])])
def test_supply_is_dealt_among_at_most_three_columns(supply, loads):
    assert [part.load for part in trucks(supply, _types(8))] == loads


def test_flights_take_off_work_and_land(built):
    flights = {
        built.manifest["objects"][f"{f.name}0"]["mission"]: f for f in reversed(Mission.read(built.mission).flights)
    }
    strike, escort = flights["airfield_attack"], flights["escort"]
    assert [point.action for point in strike.waypoints if point.action != "NORMFLY"] == [
        "TAKEOFF",
        "GATTACK",
        "LANDING",
    ]
    assert [(point.x, point.y) for point in strike.waypoints if point.action == "GATTACK"] == [(10750, 24000)]
    assert strike.only_ai and strike.planes == 4 and strike.weapons != "default" and not escort.only_ai
    linked = [
        (point, strike.waypoints[point.target_point]) for point in escort.waypoints if point.target == strike.name
    ]
    assert len(linked) > 3 and all((own.x, own.y) == (other.x, other.y) for own, other in linked)
    assert [point.target for point in flights["bridge_attack"].waypoints if point.action == "GATTACK"] == ["Bridge7"]


def test_a_parked_plane_has_the_longer_line(built):
    lines = [line for line in built.mission.read_text(encoding="ascii").splitlines() if "Plane$" in line]
    assert lines and all(line.endswith(" 0.0 null 2 1.0 null 1") for line in lines)


def test_the_host_sheet_says_when_to_end_and_shows_no_plans(built):
    sheet = (built.frame() / "mission" / "host-sheet.txt").read_text(encoding="utf-8")
    assert "End the mission at minute 60" in sheet and "you may end it from minute " in sheet
    for flight in Mission.read(built.mission).flights:
        unit = built.manifest["objects"][f"{flight.name}0"]
        assert not any(word in sheet for word in (flight.name, unit["type"], unit["mission"], "airfield"))


def test_the_sky_and_the_front(built):
    mission, status = Mission.read(built.mission), built.status()
    assert (mission.date, mission.time, mission.cloud_type) == (
        dt.date(1943, 7, 5),
        status["weather"]["hour"],
        status["weather"]["cloud"],
    )
    assert sorted((marker.x, marker.army) for marker in mission.front_markers) == [
        (10100, 1),
        (25100, 1),
        (40100, 2),
        (55100, 2),
    ]
    assert b"[Target]" not in built.mission.read_bytes()


def test_a_fallen_bridge_stays_down(war):
    war("rule", "spans", "7", 2, "--reason", "x")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    mission = Mission.read(war.mission)
    assert mission.fallen_bridges == [7] and b"Bridge7" not in war.mission.read_bytes()
    assert {column.road[-1].x for column in mission.columns if column.type.startswith("Armor")} == {32900}


def test_ai_flights_wait_for_a_crowded_runway(war, tmp_path):
    war("rule", "count", "no", "Bf-109G-6", 24, "--reason", "x")
    flights = [
        {"mission": "cap", "plane": "Bf-109G-6", "count": n, "from": "no", "target": "no", "ai": ai}
        for n, ai in ((12, False), (4, True), (8, True))
    ]
    war(
        "orders",
        "add",
        SMALL / "red.yaml",
        save(tmp_path / "blue.yaml", {"side": "blue", "frame": 1, "flights": flights}),
    )
    war("build")
    starts = [(f.start_time, f.only_ai) for f in Mission.read(war.mission).flights if "109" in f.cls]
    assert sorted(starts) == [(0, False)] * 3 + [(0, True)] + [(9, True)] * 2


def test_kills_in_a_column_of_unknown_members_never_exceed_its_load(war):
    catalogue = load(war.root / "catalogue.yaml")
    for column in catalogue["columns"]:
        if column["role"] != "tanks":
            column.update(members=None, vehicles=[])
    save(war.root / "catalogue.yaml", catalogue)
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    (lorries,), (train,) = war.named(kind="truck", moving=True), war.named(kind="carriage", moving=True)
    assert lorries.endswith("_Chief") and war.manifest["objects"][train].items() >= {"cost": 3, "load": 12}.items()
    by = f"destroyed by {war.named(type='IL-2M', kind='plane')[0]} at 45000.0 20000.0"
    output = war.fly(*(f"{lorries}{n} {by}" for n in range(9)), *(f"{train}{n} {by}" for n in (2, 3, 3)))
    assert "lost 6 supply on the way from Cédar" in output and "lost 6 supply on the way from No" in output


def test_the_in_game_briefing_keeps_each_sides_text_under_its_own_tag(built):
    briefing = Briefing.read(built.mission.with_suffix(".properties"))
    public = briefing.name + briefing.short + briefing.description + briefing.neutral
    assert "x La-5FN" in briefing.red and "x La-5FN" not in briefing.blue and "La-5FN" not in public
    assert "x Ju-87D-5" in briefing.blue and "x Ju-87D-5" not in briefing.red and "Ju-87D-5" not in public
