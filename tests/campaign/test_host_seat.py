"""A27 through the GM's commands, on synthetic logs."""

import math

import pytest

from squadwar.il2.mission import Mission
from squadwar.mission.host_seat import loneliest_spot
from squadwar.store.library import built_in_scenarios, load_setup
from tests.room.support import Room
from tests.support import SMALL, War, edit, flightcheck, mischeck, needs_mischeck


@pytest.fixture
def seated(war):
    war("rule", "setting", "host_seat", "true", "--reason", "our host does not fly")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war.sheet = war("build")
    return war


def _seat(war):
    seat = war.manifest["host_seat"]
    return f"{seat['wing']}0", "at {:.1f} {:.1f}".format(*seat["position"])


def test_the_seat_is_all_that_the_setting_adds(seated, built):
    with_seat, without = Mission.read(seated.mission), Mission.read(built.mission)
    own = with_seat.flights.pop()
    assert with_seat == without and seated.manifest["objects"] == built.manifest["objects"]
    assert (own.planes, own.weapons, own.only_ai, own.waypoints[0].action) == (1, "none", False, "NORMFLY")
    assert own.name in seated.sheet and "war.hosts_seat" not in built("build")


def test_the_host_is_no_pilot_and_no_spy_but_one_who_peeks_in_a_false_start_is_named(seated):
    plane, at = _seat(seated)
    peek = seated.log_text(f"12:00:00 Spy is trying to occupy seat {plane}(0)", end="12:00:10")
    flown = seated.log_text(
        f"12:00:00 Keeper is trying to occupy seat {plane}(0)",
        f"12:00:00 {plane}(0) seat occupied by Keeper {at}",
        f"{plane} crashed {at}",
    )
    told = seated("import", seated.write_log(peek + flown))
    assert "Keeper sat in the host's seat. Spy chose it in the lobby" in told
    assert not {"objects", "seats_tried", "not_in_manifest"} & seated.results.keys()
    seated("resolve")
    for side in ("red", "blue"):
        assert "Spy chose it" in (seated.frame(1) / "reports" / f"{side}.html").read_text(encoding="utf-8")
    assert "Keeper" not in seated("pilots") and seated("verify")


def test_a_plane_that_is_flown_to_the_war_is_told_of(seated):
    plane, at = _seat(seated)
    x, y = seated.manifest["host_seat"]["position"]
    told = seated.fly(f"{plane}(0) seat occupied by Otto {at}", f"{plane} landed at {x + 45_000:.1f} {y:.1f}")
    assert "flown 45 km" in told


def test_the_rest_of_a_mission_has_the_seat_again(seated):
    plane, at = _seat(seated)
    own = Mission.read(seated.mission).flights[-1]
    seated.fly(f"12:00:00 {plane}(0) seat occupied by Keeper {at}", f"{plane} crashed {at}", end=None)
    assert own.name in seated("build", "--resume")
    rest = seated.manifest["resumes"][0]["mission"]
    assert Mission.read(seated.mission.with_name(f"{rest}.mis")).flights[-1] == own
    seated.fly(f"12:00:00 {plane}(0) seat occupied by Keeper {at}", mission=rest)
    seated("resolve")
    assert seated("verify")


def test_a_mission_that_was_touched_up_does_not_charge_it_as_an_added_flight(seated):
    edit(seated.mission, " 3_Static ", " 700_Static ")
    seated.fly("{} crashed {}".format(*_seat(seated)))
    assert seated.results["changes"] and not {"added", "objects"} & seated.results.keys()


def test_a_dogfight_needs_none_and_the_simulator_passes_it_over(seated):
    seated("build", "--dogfight")
    assert "host_seat" not in seated.manifest
    seated("simulate", "--frames", "1")
    assert seated.status()["frame"] == 2


def test_a_tick_in_the_room_sets_it(tmp_path):
    gm = Room(tmp_path / "war")["gm"]
    gm.does("choose", scenario="balaton-1945")
    gm.does("scenario", host_seat="on", begin="")
    assert "host_seat: true" in (tmp_path / "war" / "frames" / "001" / "state.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", built_in_scenarios())
def test_it_is_far_from_every_place_of_each_scenario(name):
    map = load_setup(name).world.map
    assert min(math.dist(loneliest_spot(map), place) for place in map.positions.values()) > 45_000


@needs_mischeck
def test_the_game_would_load_it(tmp_path):
    war = War.start(tmp_path / "war", "balaton-1945")
    war("rule", "setting", "host_seat", "true", "--reason", "our host does not fly")
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    war("build")
    mischeck("--stock", war.mission)
    flightcheck(war.mission)
