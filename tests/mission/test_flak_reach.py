"""B5: no free gun reaches an enemy airfield or standing object. Each test reads the mission file."""

import math
from random import Random

import pytest

from squadwar.il2.mission import Mission
from squadwar.mission.build import build_mission
from squadwar.mission.draft import ARMY
from squadwar.mission.terrain import Terrain
from squadwar.model.base import SIDES, enemy
from squadwar.model.guns import anti_air
from squadwar.model.orders import Orders
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.setup import first_frame
from squadwar.sim.wars import Wars
from squadwar.staff.at_random import random_orders
from squadwar.store.folder import open_campaign
from squadwar.store.library import built_in_scenarios, combat_model, load_setup
from tests.campaign.test_upgrades import FIXTURES, unpack
from tests.support import War, edit, small_scenario


def in_reach(map, state, path, manifest, kind="static_flak"):
    """Each gun of a kind with what it reaches: a static, or a runway, taken every tenth of its length."""
    statics, found = [one for one in Mission.read(path).statics if one.name in manifest.objects], []
    for side in SIDES:
        targets = [(static.name, (static.x, static.y)) for static in statics if static.army == ARMY[enemy(side)]]
        for id, field in map.airfields.items():
            if state.owners[field.town] == enemy(side):
                ends = list(zip(field.takeoff, field.landing, strict=True))
                targets += [(id, [a + (b - a) * tenth / 10 for a, b in ends]) for tenth in range(11)]
        for gun in statics:
            if gun.army == ARMY[side] and manifest.objects[gun.name].kind == kind:
                reach = anti_air(gun.cls).reach
                found += [(gun.name, name) for name, at in targets if math.dist((gun.x, gun.y), at) <= reach]
    return found


def built_in_reach(world, state, orders, terrain, folder):
    mission, manifest = build_mission(world, state, orders, terrain=terrain)
    (folder / "built.mis").write_bytes(mission.to_bytes())
    return in_reach(world.map, state, folder / "built.mis", manifest)


def war_in_reach(war, kind="static_flak"):
    with open_campaign(war.root) as campaign:
        frame = campaign.current()
        return in_reach(campaign.world.map, frame.position, war.mission, frame.manifest, kind)


@pytest.mark.parametrize("scenario", built_in_scenarios())
def test_no_free_gun_reaches_the_enemy_in_any_frame(scenario, tmp_path):
    setup, random = load_setup(scenario), Random(1)
    world, terrain, frames = setup.world, Terrain(setup.world.map), 0
    setup.scenario.rules.earliest_win = 99
    players = dict.fromkeys(SIDES, lambda view: random_orders(view, random))
    for state, _ in Wars(world, setup.scenario, combat_model()).play("x", players):
        if not state.winner:
            orders = {side: random_orders(side_view(world, state, side), random) for side in SIDES}
            assert built_in_reach(world, state, orders, terrain, tmp_path) == []
            frames += 1
    assert frames >= 5


@pytest.mark.parametrize("scenario", built_in_scenarios())
def test_nor_where_the_sides_hold_every_other_town(scenario, tmp_path):
    setup = load_setup(scenario)
    state = first_frame(setup.world, setup.scenario, Dice("x"))
    for number, town in enumerate(state.towns.values()):
        town.owner = SIDES[number % 2]
    orders = {side: Orders(side, 1) for side in SIDES}
    assert built_in_reach(setup.world, state, orders, None, tmp_path) == []


def built(war):
    for side in SIDES:
        war("orders", "default", "--side", side)
    return war("build")


def with_blue_runway(folder, metres_from_birch):
    scenario, y = small_scenario(folder), 20100 + metres_from_birch
    edit(folder / "map.yaml", "[55000, 24000], landing: [53500, 24000]", f"[24400, {y}], landing: [25900, {y}]")
    return War.start(folder / "war", scenario)


def test_a_gun_that_would_reach_a_runway_is_moved(tmp_path):
    war = with_blue_runway(tmp_path, 2100)
    assert "left out" not in built(war)
    assert len(war.named(kind="static_flak", at="birch")) == war.status()["settings"]["town_flak"]
    assert war_in_reach(war) == war_in_reach(war, "flak") == []


def test_a_free_gun_with_no_safe_spot_is_left_out_and_a_sides_own_stays(tmp_path):
    war = with_blue_runway(tmp_path, 600)
    told, settings = built(war), war.status()["settings"]
    assert war_in_reach(war) == [] and not war.named(kind="static_flak", at="birch")
    assert len(war.named(kind="flak", at="birch")) == 1
    left_out = 4 * settings["town_flak"] + 2 * settings["airfield_flak"] - len(war.named(kind="static_flak"))
    assert f"would reach the enemy on the ground: {left_out} [B5]" in told
    war("simulate", "--frames", 1)
    assert "Verified" in war("verify")


def test_a_scenarios_own_heavy_gun_goes_by_its_own_reach(tmp_path):
    bofors = "vehicles.artillery.Artillery$Bofors_40mm_UK"
    gun = {"side": "red", "role": "static_flak", "class": bofors, "first_date": "1943-01-01", "source": "classes"}
    scenario = small_scenario(tmp_path, catalogue={"statics": [gun]})
    edit(tmp_path / "map.yaml", "[55000, 24000], landing: [53500, 24000]", "[24400, 28000], landing: [25900, 28000]")
    war = War.start(tmp_path / "war", scenario)
    built(war)
    assert war_in_reach(war) == [] and bofors in war.mission.read_text(encoding="ascii")
    assert war.named(kind="static_flak", at="ash") and not war.named(kind="static_flak", at="birch")


def test_a_running_war_in_normandy_loses_its_bofors(tmp_path):
    war = unpack(FIXTURES / "format-2-steps" / "normandy-filed.zip", tmp_path)
    with open_campaign(war.root) as campaign:
        first = campaign.resolved_frames()[0]
        assert in_reach(campaign.world.map, first.position, first.mission_file(first.manifest.mission), first.manifest)
    war("simulate", "--frames", 1)
    with open_campaign(war.root) as campaign:
        second = campaign.resolved_frames()[1]
        path = second.mission_file(second.manifest.mission)
        assert in_reach(campaign.world.map, second.position, path, second.manifest) == []
    assert b"Bofors" not in path.read_bytes() and b"_50calMG_water_US" in path.read_bytes()
