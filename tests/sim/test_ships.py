"""Ships, ports and sites on paper. The chances are made 0 or 1, so that only the geometry and the hulls decide."""

import re

import pytest
from msgspec.structs import replace

from squadwar.debrief.facts import debrief
from squadwar.debrief.muster import muster
from squadwar.il2.log import parse_events
from squadwar.il2.mission import Column
from squadwar.il2.ships import ship_route
from squadwar.model.orders import Flight, Move
from squadwar.rules.frames.dice import Dice
from squadwar.rules.resolve import resolve
from squadwar.sim.coop import PaperCoop
from squadwar.sim.flying import synthetic_log
from squadwar.store.library import combat_model, whole_catalogue
from tests.debrief.test_any_coop import coop
from tests.mission.flying import opening
from tests.mission.sailing import sail

RED_FIELD, BLUE_FIELD = "airfield:arshintsevo-2", "airfield:uvarovo"
LANDING = Move(origin="taman", to="kerch", tanks=8, landing_craft=4, escorts=2)
CONVOY = Move(origin="feodosia", to="yakovenkovo", supply=40, transports=2, escorts=1)


def model(**numbers):
    sure = replace(combat_model(), fighter_kill=0, defensive_kill=0, flak_kill=0, accident=0, unclaimed=0, skill_step=0)
    sure = replace(sure, visibility=[1] * 7, hit=dict.fromkeys(sure.hit, 1), ship_hit=1, torpedo_hit=1, under_way=1)
    return replace(sure, **({"squads_fly": False} | numbers))


def on_paper(red=(), blue=(), **numbers):
    """Each side's flights and moves. It gives the mission and its log."""
    world, state = opening("kerch-1943", recon_chance=[100] * 7)
    state.weather.hour, state.weather.cloud = 12, 0
    orders = {"red": red, "blue": blue}
    flights = {side: [one for one in own if isinstance(one, Flight)] for side, own in orders.items()}
    flown = sail(world, state, *([one for one in own if isinstance(one, Move)] for own in orders.values()), flights)
    return flown, synthetic_log(*flown, model(**numbers), "paper")


def kills(red=(), blue=(), **numbers):
    """Each as the victim's unit and the killer's."""
    flown, log = on_paper(red, blue, **numbers)
    objects = flown.built.manifest.objects
    return [(objects[a], objects[b]) for a, b in re.findall(r"(\S+) (?:destroyed|shot down) by (\S+)", log)]


def sunk(red=(), blue=(), **numbers):
    return [victim.kind for victim, _ in kills(red, blue, **numbers)]


def strike(target, plane="Ju-87D-5", count=1, **more):
    return Flight("shipping_attack", plane, count, BLUE_FIELD, target, **more)


def resolved(flown, log):
    results = debrief(flown.built.manifest, [parse_events(log)])
    assert not results.unknown_lines and not results.not_in_manifest
    return resolve(flown.world, flown.state, flown.orders, results, [], Dice("paper"))[0]


def test_bombs_sink_ships_at_anchor_and_the_transports_first():
    assert sunk(blue=[strike("port:taman")], passes=1) == ["transport"]
    assert len(sunk(blue=[strike("port:taman", count=3)])) == 6


@pytest.mark.parametrize("target", ["port:kerch", "lane:kerch--taman"])
def test_a_landing_is_found_off_its_port_or_on_its_lane(target):
    ((victim, _),) = kills([LANDING], [strike(target)], passes=1)
    assert (victim.kind, victim.moving, victim.cargo) == ("landing_craft", True, {"tanks": 2})


def test_a_convoy_is_found_on_its_lane_and_on_no_other():
    def on(lane):
        return sunk([Flight("shipping_attack", "A-20G", 1, RED_FIELD, lane)], [CONVOY], passes=1)

    assert on("lane:feodosia--yakovenkovo") == ["transport"] and on("lane:arshintsevo--yakovenkovo") == []


def test_an_attack_on_empty_water_destroys_nothing():
    assert sunk(blue=[strike("port:kerch", count=4)]) == []
    assert sunk([Flight("shipping_attack", "IL-2-3M", 4, RED_FIELD, "port:arshintsevo")]) == []


def test_light_hits_add_up_and_those_too_light_do_nothing():
    def ships(loadout, count, passes=1):
        flight = Flight("shipping_attack", "IL-2-3M", count, RED_FIELD, "port:feodosia", loadout=loadout)
        return sunk([flight], passes=passes)

    assert ships("2xFAB100", 2) == [] and ships("2xFAB100", 3) == ["transport"]
    assert ships("4xROFS132", 4, passes=9) == []


def test_a_plane_with_torpedoes_makes_one_pass_by_its_own_chance():
    torpedo = [strike("port:taman", "He-111H-6", loadout="2xTorp")]
    assert sunk(blue=torpedo, ship_hit=0) == ["transport"] and sunk(blue=torpedo, torpedo_hit=0) == []


def test_only_a_ship_under_way_is_harder_to_hit():
    assert sunk([LANDING], [strike("port:kerch")], under_way=0) == []
    assert sunk([LANDING], [strike("port:taman")], under_way=0) != []


def test_each_wing_goes_for_the_ship_that_it_is_given():
    flown, log = on_paper([LANDING], [strike("port:kerch", count=8)], passes=1)
    named = {point.target for wing in flown.wings("blue", 0) for point in wing.waypoints if point.action == "GATTACK"}
    assert len(named) == 2 and named <= set(re.findall(r"(\S+) destroyed by", log))


def test_escorts_fire_at_anchor_and_under_way_and_no_other_ship_does():
    def afloat(move, target):
        losses = kills([move], [strike(target, count=8)], flak_kill=1, ship_hit=0)
        return {(killer.kind, killer.moving) for _, killer in losses if killer.kind not in ("static_flak", "flak")}

    assert afloat(LANDING, "port:kerch") == {("escort", True)}
    assert afloat(replace(LANDING, escorts=0), "port:kerch") == set()
    assert afloat(replace(LANDING, escorts=0), "port:taman") == {("escort", False)}


def test_escorts_fire_at_a_flight_that_leaves_its_point_to_attack_their_convoy():
    """It comes so late that the convoy is 5 km past the middle of the lane."""
    raid = Flight("shipping_attack", "A-20G", 4, RED_FIELD, "lane:feodosia--yakovenkovo", time_on_target=45)
    flown, log = on_paper([replace(raid, altitude=5000)], [CONVOY], flak_kill=1, ship_hit=0)
    (point,) = (point for point in flown.wings("red", 0)[0].waypoints if point.action == "GATTACK")
    assert point.target and re.search(r"shot down by \d+_Chief ", log)


def test_a_sunk_ship_is_logged_as_the_game_would_and_takes_its_cargo_down():
    raid = Flight("shipping_attack", "A-20G", 1, RED_FIELD, "lane:feodosia--yakovenkovo", pilots=["Ann"])
    flown, log = on_paper([raid], [CONVOY], passes=1)
    assert re.search(r"\n\d\d:\d\d:\d\d \d+_Chief destroyed by \S+ at [\d.]+ [\d.]+\r", log)
    assert re.search(r"Enemy Ship Kill:\s+1", log)
    there, unharmed = resolved(flown, log).towns["yakovenkovo"], resolved(*on_paper(blue=[CONVOY])).towns["yakovenkovo"]
    assert (unharmed.transports - there.transports, unharmed.supply - there.supply) == (1, 20)


@pytest.mark.parametrize("plane", ["IL-2-3M", "Pe-2-110"])
@pytest.mark.parametrize("place", ["port:feodosia", "factory:kerch-ironworks", "target:coast-battery"])
def test_a_raid_wrecks_the_installations_of_its_place(place, plane):
    losses = kills([Flight("target_attack", plane, 2, RED_FIELD, place)])
    assert ("infrastructure", place) in {(victim.kind, victim.at) for victim, _ in losses}


@pytest.mark.parametrize("pilots", [[], ["Ann"]])
def test_a_scout_reports_the_ships_in_a_port_and_those_on_a_lane(pilots):
    def reports(place):
        scout = Flight("recon", "Pe-2-110", 1, RED_FIELD, place, pilots=pilots, ai=not pilots)
        return resolved(*on_paper([scout], [replace(CONVOY, transports=1, supply=20)])).sides["red"].reports

    assert [one.ships["transports"] for one in reports("port:feodosia") if one.place == "port:feodosia"] == [1]
    (seen,) = (column for one in reports("lane:feodosia--yakovenkovo") for column in one.columns)
    assert seen.force == {"transports": 1, "escorts": 1}


def test_a_ship_in_any_coop_is_logged_by_its_bare_name():
    mission = coop()
    mission.columns = [Column("0_Chief", "Ships.Tramp", 2, ship_route([(49_100, 10_100), (49_300, 10_100)], 4))]
    paper = PaperCoop(mission, muster(mission, whole_catalogue()).manifest, whole_catalogue(), 60)
    assert " 0_Chief destroyed by stranger00" in paper.log("coop", model(), "seed")
