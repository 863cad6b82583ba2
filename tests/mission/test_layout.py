"""Missions from random legal orders on the built-in maps."""

import math
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import Image

from squadwar.il2.check import check_mission
from squadwar.il2.mis import MisFile
from squadwar.mission.assaults import is_shown
from squadwar.mission.build import build_mission
from squadwar.mission.terrain import Terrain
from squadwar.model.base import SIDES
from squadwar.model.map import bridge_id, points
from squadwar.model.pools import SHIP_KINDS
from squadwar.rules.frames.deployment import deploy
from squadwar.rules.frames.fog import side_view
from squadwar.sim.wars import Wars
from squadwar.staff.at_random import random_orders
from squadwar.store.library import built_in_scenarios, combat_model, load_setup
from tests.maps.builtin import DATA, needs_data
from tests.support import mischeck, needs_mischeck
from tools.trace_maps import folder_of


@pytest.fixture(scope="module", params=list(built_in_scenarios()))
def frames(request):
    """Each item is the world, a state with a third of the bridges down, its orders, and the mission."""
    setup, random = load_setup(request.param), Random(7)
    world, frames, terrain = setup.world, [], Terrain(setup.world.map)
    setup.scenario.rules.earliest_win = 99
    players = dict.fromkeys(SIDES, lambda view: random_orders(view, random))
    for state, _ in Wars(world, setup.scenario, combat_model()).play("layout", players):
        if state.winner:
            break
        state.bridges |= dict.fromkeys(random.sample(list(world.map.bridges), 8), 3)
        orders = {side: random_orders(side_view(world, state, side), random) for side in SIDES}
        frames.append((world, state, orders, build_mission(world, state, orders, terrain=terrain)))
    assert any(state.waiting for _, state, _, _ in frames)
    return frames


def _from_line(point, start, end):
    (px, py), (x0, y0), (x1, y1) = point, start[:2], end[:2]
    along = ((px - x0) * (x1 - x0) + (py - y0) * (y1 - y0)) / (math.dist(start[:2], end[:2]) ** 2 or 1)
    along = min(1, max(0, along))
    return math.dist(point, (x0 + along * (x1 - x0), y0 + along * (y1 - y0)))


def test_our_own_checker_finds_no_fault(frames):
    assert [fault for *_, built in frames for fault in check_mission(MisFile(built.mission.to_bytes()))] == []


@needs_mischeck
def test_the_outside_checker_finds_no_fault(frames, tmp_path):
    for number, (*_, built) in enumerate(frames):
        (tmp_path / f"{number}.mis").write_bytes(built.mission.to_bytes())
    mischeck("--stock", *tmp_path.iterdir())


def _bodies(built):
    """Smoke and runway lights have none."""
    return [thing for thing in (*built.mission.statics, *built.mission.buildings) if "Smoke" not in thing.cls]


def test_nothing_stands_on_a_runway_in_a_river_or_on_another_object(frames):
    map = frames[0][0].map
    for *_, built in frames:
        spots = sorted((thing.x, thing.y) for thing in _bodies(built))
        assert all(math.dist(a, b) >= 50 for index, a in enumerate(spots) for b in spots[index + 1 : index + 40])
    spots = {(thing.x, thing.y) for *_, built in frames[::4] for thing in _bodies(built)}
    assert (
        min(_from_line(spot, field.takeoff, field.landing) for spot in spots for field in map.airfields.values()) > 100
    )
    for start, end in (pair for line in map.rivers for pair in pairwise(points(line))):
        reach = math.dist(start[:2], end[:2]) + 200
        assert all(_from_line(spot, start, end) > 100 for spot in spots if abs(spot[0] - start.x) < reach)


@needs_data
def test_nothing_stands_in_the_water_of_the_games_own_picture(frames):
    map = frames[0][0].map
    picture = Image.open(folder_of(DATA, map.id) / "map.png").convert("RGB")
    spots = {(static.x, static.y) for *_, built in frames for static in built.mission.statics if not static.is_ship}
    colours = {spot: picture.getpixel((spot[0] // 100, (map.size[1] - 200 - spot[1]) // 100)) for spot in spots}
    assert [spot for spot, (red, _, blue) in colours.items() if blue > red + 40] == []
    in_woods = [spot for spot, (red, green, blue) in colours.items() if red + 12 < green < 235 and green > blue + 25]
    assert len(in_woods) <= len(spots) // 200, "a few may stand on the fringe that the picture draws round a wood"


def _on_land(mission):
    return [column for column in mission.columns if not column.is_ship]


def test_columns_start_apart_follow_their_road_and_leave_fallen_bridges_down(frames):
    for _, state, _, built in frames:
        mission = built.mission
        assert all(
            math.dist(*((c.road[0].x, c.road[0].y) for c in pair)) >= 190 for pair in combinations(_on_land(mission), 2)
        )
        assert {bridge_id(index) for index in mission.fallen_bridges} == set(state.bridges)
        for column in _on_land(mission):
            assert column.road[0].wait == 15 and not {point.bridge for point in column.road} & set(
                mission.fallen_bridges
            )
            plain = [(a, b) for a, b in pairwise(column.road) if a.bridge is None and b.bridge is None]
            assert all(math.dist((a.x, a.y), (b.x, b.y)) < 430 for a, b in plain)


def test_a_hostile_column_that_is_no_shown_assault_halts_three_kilometres_short(frames):
    halts = []
    for world, state, orders, built in frames:
        deployment = deploy(world, state, orders)
        goals = {
            (c.side, c.index): world.map.positions[c.move.to]
            for c in deployment.columns
            if c.hostile and not is_shown(deployment, c)
        }
        for column in _on_land(built.mission):
            unit = built.manifest.objects[f"{column.name}0"]
            if goal := goals.get((unit.side, unit.move)):
                halts.append(math.dist(goal, (column.road[-1].x, column.road[-1].y)))
    assert all(metres >= 3000 for metres in halts)
    assert halts or not frames[0][0].map.id.startswith("balaton")


def test_every_tank_ship_and_plane_on_the_map_is_in_the_mission_once(frames):
    for world, state, orders, built in frames:
        objects, mission = built.manifest.objects, built.mission
        tanks = sum(force.tanks for force in (*state.towns.values(), *state.waiting))
        assert sum((unit.kind == "tank") + unit.cargo.get("tanks", 0) for unit in objects.values()) == tanks
        ships = sum((Counter(town.ships) for town in state.towns.values()), Counter())
        assert Counter(SHIP_KINDS[unit.kind] for unit in objects.values() if unit.kind in SHIP_KINDS) == ships
        fields = deploy(world, state, orders).state.airfields
        planes = Counter({(id, plane): count for id, field in fields.items() for plane, count in field.planes.items()})
        assert Counter((unit.at, unit.type) for unit in objects.values() if unit.type) == planes
        named = {static.name for static in mission.statics} | {name for f in mission.flights for name in f.plane_names}
        assert named - set(built.manifest.scenery) == {
            name for name in objects if "_Chief" not in name and not name.startswith("Bridge")
        }
