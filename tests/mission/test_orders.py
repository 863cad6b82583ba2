"""What a commander may add to a flight's order, from the typed file to the mission (A17, A18)."""

import math
from itertools import pairwise

import pytest

from squadwar.briefing.cards import cards
from squadwar.briefing.pages import SideBriefing
from squadwar.mission.build import build_mission
from squadwar.model.geometry import miss_distance
from squadwar.model.orders import Orders
from squadwar.rules.air.flight_warnings import order_warnings
from tests.briefing.positions import checked, war
from tests.support import War, save

SCOUT = "mission: recon, plane: Fw-189A-2, count: 1, from: veszprem"
PATROL = "mission: cap, plane: Bf-109G-6, count: 2, from: veszprem"
RAID = "mission: airfield_attack, plane: Ju-87D-5, count: 2, from: veszprem, target: szekesfehervar"


def typed(*flights):
    return "side: blue\nframe: 1\nflights:\n" + "".join(f"  - {{{flight}}}\n" for flight in flights)


def ordered(*flights):
    orders, problems = checked(war().view(0, "blue"), typed(*flights))
    assert problems == []
    return orders


def built(*flights):
    world, states, _ = war()
    return build_mission(world, states[0], {"blue": ordered(*flights), "red": Orders("red", 1)}).mission


def plan(flight):
    return cards(war().view(0, "blue"), ordered(flight), False)[0].plan


def test_a_route_bends_round_known_flak_unless_the_commander_draws_it():
    def nearest_to_polgardi(order):
        route = [point.at for point in plan(order).points]
        return min(miss_distance(war().world.map.positions["polgardi"], *leg) for leg in pairwise(route))

    assert nearest_to_polgardi(f"{SCOUT}, target: aba") >= 2500
    assert nearest_to_polgardi(f"{SCOUT}, target: aba, via: [veszprem], back: [veszprem]") < 2500


def test_the_mission_has_the_route_on_the_card():
    order = f"{SCOUT}, target: aba, back: [{{at: [170000, 90000], altitude: 900, speed: 300}}]"
    waypoints = built(order).flights[0].waypoints
    assert [(point.x, point.y) for point in waypoints] == [point.at for point in plan(order).points]
    assert (170000, 90000, 900, 300) in [(point.x, point.y, point.height, point.speed) for point in waypoints]


@pytest.mark.parametrize("station", ["[160000, 115000]", "[[160000, 115000]]", "{at: [160000, 115000]}"])
def test_a_patrol_circles_a_point_for_its_hours(station):
    order = f"{PATROL}, station: {station}, time_on_target: 20, until: 40"
    patrol = [point for point in plan(order).points if point.action == "patrol"]
    assert ordered(order).flights[0].target == "varpalota"
    assert all(math.dist(point.at, (160000, 115000)) < 5700 for point in patrol)
    assert patrol[0].seconds == pytest.approx(1200, abs=3) and patrol[-1].seconds == pytest.approx(2400 - 36, abs=36)


def test_a_patrol_flies_up_and_down_a_line():
    order = f"{PATROL}, target: [varpalota, kisber]"
    places = [point.place for point in plan(order).points if point.action == "patrol"]
    assert places[:4] == ["varpalota", "kisber", "varpalota", "kisber"]
    assert "Patrol over Kisbér" in SideBriefing(war().view(0, "blue"), ordered(order), []).in_game()


def test_radio_silence_and_a_skin():
    mission = built(f"{RAID}, radio_silence: true, skin: winter (2).bmp")
    assert [point.radio_silence for point in mission.flights[0].waypoints][-4:] == [True, True, False, False]
    assert b"  skin0 winter (2).bmp\r\n  skin1 winter (2).bmp\r\n[" in mission.to_bytes()


@pytest.mark.parametrize(
    ("flight", "warning"),
    [
        (f"{RAID}, time_on_target: 5", "on target at minute 15. No strike may arrive sooner"),
        (f"{SCOUT}, target: tata, time_on_target: 5", "It cannot be there sooner"),
        (f"{RAID}, time_on_target: 55", "and the mission ends at minute 60"),
        (f"{RAID}, time_on_target: 61", "minute 61, after the mission's planned end"),
        (f"{PATROL}, target: zirc, fuel: 10, until: 30", "and has fuel for about"),
        (f"{RAID}, via: [{{at: osi, speed: 900}}]", "kept from 203 to 348 km/h"),
    ],
)
def test_warnings(flight, warning):
    warnings = order_warnings(war().view(0, "blue"), ordered(f"{SCOUT}, target: mor", flight))
    (found,) = (one for one in warnings if one.code != "orders.long_wait")
    assert warning in found.message and found.path[:2] == ("flights", 1)


def test_the_gm_is_warned_at_the_line_and_bad_keys_are_refused(tmp_path):
    gm = War.start(tmp_path / "war", "balaton-1945")
    late = save(tmp_path / "blue.yaml", typed(f"{SCOUT}, target: mor", f"{RAID}, time_on_target: 55"))
    for command in ("check", "add"):
        assert "blue.yaml:5: It is not home until minute" in gm("orders", command, late)
    refusals = {
        f"{RAID}, skin: ../x.bmp": "a file's name in plain letters",
        f"{RAID}, back: [{{at: atlantis}}]": "no town or airfield or bridge 'atlantis'",
        f"{RAID}, back: [{{at: [1, 999999]}}]": "off the map",
        f"{RAID}, via: [{{altitude: 300}}]": "'at' is missing",
        f"{RAID}, time_on_target: '14:30'": "needs a whole number",
        f"{PATROL}, target: zirc, time_on_target: 30, until: 20": "leave before it is on station",
        SCOUT: "'target' is missing",
    }
    for flight, cause in refusals.items():
        error = gm.refuses("orders", "check", save(late, typed(flight)))
        assert "blue.yaml:4:" in error and cause in error
