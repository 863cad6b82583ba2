"""What costs in the game costs on paper. The chances are made 0 or 1, so that only the geometry decides."""

import re

import pytest
from msgspec.structs import replace

from squadwar.mission.build import build_mission
from squadwar.model.orders import Flight, Move, Orders, RoutePoint
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.setup import first_frame
from squadwar.sim.flying import synthetic_log
from squadwar.store.library import combat_model, load_setup

VESZPREM, FEHERVAR = "airfield:veszprem", "airfield:szekesfehervar"


@pytest.fixture(scope="module")
def fly():
    setup = load_setup("balaton-1945")
    world, state = setup.world, first_frame(setup.world, setup.scenario, Dice("paper"))
    harmless = replace(
        combat_model(), interception=1, fighter_kill=0, defensive_kill=0, flak_kill=0, accident=0, visibility=[1] * 7
    )
    harmless.unclaimed, harmless.squads_fly = 0, False

    def fly(blue=(), red=(), moves=(), edit=None, **model):
        """Each loss as the victim's unit and the killer's."""
        orders = {"blue": Orders("blue", 1, None, list(blue), list(moves)), "red": Orders("red", 1, None, list(red))}
        built = build_mission(world, state, orders)
        if edit:
            edit(built.mission)
        model = replace(harmless, hit=dict.fromkeys(harmless.hit, 1), **model)
        log, objects = synthetic_log(world, state, orders, built, model, "paper"), built.manifest.objects
        return [(objects[a], objects[b]) for a, b in re.findall(r"(\S+) (?:destroyed|shot down) by (\S+)", log)]

    return fly


def raid(**more):
    return Flight("airfield_attack", "Ju-87D-5", 4, VESZPREM, FEHERVAR, "raid", **more)


def patrol(place="szekesfehervar", **more):
    return Flight("cap", "La-5FN", 2, FEHERVAR, place, **more)


def air_kills(losses):
    return {killer.type for victim, killer in losses if victim.kind == "plane"}


def test_a_patrol_fights_only_what_comes_near_while_it_is_up(fly):
    assert air_kills(fly([raid()], [patrol()], fighter_kill=1)) == {"La-5FN"}
    assert not air_kills(fly([raid()], [patrol("tata")], fighter_kill=1))
    assert not air_kills(fly([raid(time_on_target=40)], [patrol(until=20)], fighter_kill=1))


def test_an_escort_that_misses_the_rendezvous_is_no_help(fly):
    package = [raid(), Flight("escort", "Bf-109G-6", 2, VESZPREM, "raid")]

    def delay(mission):
        mission.flights[-1].start_time = 25

    assert "Bf-109G-6" in air_kills(fly(package, [patrol(until=20)], fighter_kill=1))
    assert "Bf-109G-6" not in air_kills(fly(package, [patrol(until=20)], edit=delay, fighter_kill=1))


def test_flak_fires_at_what_passes_low_over_it(fly):
    def killed_at(height):
        scout = Flight("recon", "Fw-189A-2", 1, VESZPREM, "veszprem", via=[RoutePoint("polgardi")], altitude=height)
        return [killer.side for _, killer in fly([scout], flak_kill=1)]

    assert killed_at(1000) == ["red"] and killed_at(9000) == []


def test_a_light_bomb_does_not_drop_a_railway_bridge(fly):
    def bridges(loadout):
        strike = Flight("bridge_attack", "IL-2M", 4, FEHERVAR, "bridge:554", loadout=loadout)
        return [victim.at for victim, _ in fly(red=[strike]) if victim.kind == "bridge"]

    assert bridges(None) == ["bridge:554"] and bridges("4xFAB100") == []


@pytest.mark.parametrize(("aim", "kind"), [("planes", "parked_plane"), ("installations", "infrastructure")])
def test_a_level_bomber_hits_what_it_aims_at(fly, aim, kind):
    strike = Flight("airfield_attack", "Pe-2", 3, FEHERVAR, VESZPREM, aim=aim)
    kinds = {victim.kind for victim, _ in fly(red=[strike])}
    assert kinds & {"parked_plane", "infrastructure"} == {kind}


def test_a_sweep_finds_the_column_on_its_road(fly):
    assault = Move(tanks=8, origin="varpalota", to="szekesfehervar")

    def moving(road):
        sweep = Flight("interdiction", "IL-2M", 4, FEHERVAR, road)
        return [victim.kind for victim, _ in fly(red=[sweep], moves=[assault]) if victim.moving]

    assert set(moving(("varpalota", "szekesfehervar"))) == {"tank"}
    assert moving(("kisber", "mor")) == []


def test_each_gun_has_its_own_reach_and_ceiling(fly):
    """Red's free guns are 37 mm, with a ceiling of 4,000 m. The gentle model gives every gun the same."""

    def is_hit(height, **model):
        scout = Flight("recon", "Fw-189A-2", 1, VESZPREM, "veszprem", via=[RoutePoint("polgardi")], altitude=height)
        return bool(fly([scout], flak_kill=1, **model))

    assert is_hit(3000) and not is_hit(6000) and not is_hit(3000, real_reach=False)


def test_a_fighter_with_light_bombs_throws_them_away_in_a_fight(fly):
    """Its guns do nothing to a tank."""

    def hits_tanks(blue):
        strike = Flight("interdiction", "La-5FN", 4, FEHERVAR, "varpalota", loadout="2xFAB50", ai=True)
        return any(victim.kind == "tank" for victim, _ in fly(blue, [strike]))

    assert hits_tanks([]) and not hits_tanks([Flight("cap", "Bf-109G-6", 2, VESZPREM, "varpalota", until=40)])
