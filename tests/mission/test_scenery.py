"""F9, G11: scenery and battles in the missions of every built-in scenario."""

import math
from functools import cache
from itertools import islice, pairwise

import pytest

from squadwar.briefing.along_route import flak
from squadwar.mission.assaults import defence_spots
from squadwar.mission.build import build_mission, object_count
from squadwar.mission.draft import opens_fire
from squadwar.mission.resuming import Crash, rest_of_mission
from squadwar.mission.scenery import pieces
from squadwar.mission.terrain import Terrain
from squadwar.mission.tracks import Drive
from squadwar.model.base import SIDES, clone
from squadwar.model.geometry import direction, miss_distance, offsets
from squadwar.model.orders import Flight, Orders
from squadwar.model.raster import WATER
from squadwar.rules.frames.fog import side_view
from squadwar.rules.ground.battle import approaches, battlefield
from squadwar.sim.wars import staff_player
from tests.mission.flying import opening
from tools.bench_battles import SCENARIOS, assaults, comes_near
from tools.bench_flights import missions


@pytest.fixture(scope="module", params=SCENARIOS)
def samples(request):
    played = missions(request.param)
    return [*islice(played, 7), next(sample for sample in played if any(assaults(sample)))]


def scenery_of(built):
    statics = [static for static in built.mission.statics if static.name in built.manifest.scenery]
    return [thing for thing in (*statics, *built.mission.buildings) if "Wagon" not in thing.cls]


def layout(built):
    return {(thing.cls, thing.x, thing.y, thing.yaw) for thing in scenery_of(built)}


def no_orders(state):
    return {side: Orders(side, state.frame) for side in SIDES}


def test_scenery_keeps_off_water_ways_taxiways_and_all_that_counts(samples):
    map = samples[0].world.map
    ways = [(start[:2], end[:2]) for link in map.links for start, end in pairwise(link.nodes)]
    from_a_way = cache(lambda at: min(miss_distance(at, *way) for way in ways))
    for sample in samples:
        built = sample.built
        counted = {(static.x, static.y) for static in built.mission.statics if static.name in built.manifest.objects}
        assert len(scenery_of(built)) > 30 and object_count(built) <= sample.state.settings.object_budget
        for thing in scenery_of(built):
            at = thing.x, thing.y
            assert not map.cover.at(*at) & WATER and at not in counted and thing.name not in built.manifest.objects
            if "Smoke" not in thing.cls:
                assert all(miss_distance(at, field.takeoff, field.landing) > 500 for field in map.airfields.values())
                assert from_a_way(at) >= 30


def test_field_guns_reach_each_other_and_nothing_that_counts(samples):
    for sample in samples:
        mission, objects = sample.built.mission, sample.built.manifest.objects
        guns = [one for one in mission.statics if one.cls in pieces.FIELD_GUNS.values() and one.name not in objects]
        for gun in guns:
            at, heading = (gun.x, gun.y), (math.cos(math.radians(gun.yaw)), -math.sin(math.radians(gun.yaw)))
            counts = [one for one in mission.statics if one.name in objects and one.army != gun.army]
            counts += [point for column in mission.columns if column.army != gun.army for point in column.road]
            assert min(math.dist(at, (one.x, one.y)) for one in counts) > 3000
            foes = [offsets(at, heading, (other.x, other.y)) for other in guns if other.army != gun.army]
            assert any(0 < ahead < 3000 and abs(left) < ahead * math.tan(math.radians(23)) for ahead, left in foes)


def test_assaults_come_to_their_town_and_the_defenders_face_them(samples):
    fights = [(sample, assault) for sample in samples for assault in assaults(sample)]
    assert fights and all(comes_near(assault, 60) for _, assault in fights)
    for sample, assault in fights:
        built, ends = sample.built, [tanks.road[-1] for tanks in assault.tanks]
        assert all(math.dist(Drive(tanks).track.at(35 * 60), assault.town) > 2000 for tanks in assault.tanks)
        for static in built.mission.statics:
            unit = built.manifest.objects.get(static.name)
            if unit and unit.kind == "tank" and not unit.moving and sample.world.map.positions[unit.at] == assault.town:
                facing = math.cos(math.radians(static.yaw)), -math.sin(math.radians(static.yaw))
                towards = (direction(assault.town, (end.x, end.y)) for end in ends)
                assert max(facing[0] * east + facing[1] * north for east, north in towards) > 0.8


def test_a_mission_on_paper_has_all_that_counts_in_the_same_place(samples):
    world, state = samples[-1].world, samples[-1].state
    orders = {side: staff_player(side_view(world, state, side)) for side in SIDES}
    seen, unseen = (build_mission(world, state, orders, unseen=unseen) for unseen in (False, True))
    assert seen.manifest.objects == unseen.manifest.objects and seen.mission.columns == unseen.mission.columns
    assert seen.mission.statics[: len(unseen.mission.statics)] == unseen.mission.statics


def test_scenery_tells_nothing_that_is_hidden(samples):
    world, state = samples[-1].world, clone(samples[-1].state)
    state.settings.object_budget = 2000
    before = layout(build_mission(world, state, no_orders(state)))
    for town in state.towns.values():
        town.tanks, town.supplied, town.supply = (9, 9, 40) if town.owner and not town.tanks else (0, 0, 0)
    for airfield in state.airfields.values():
        airfield.planes, airfield.ready, airfield.closed_for = {}, {}, 2
    assert layout(build_mission(world, state, no_orders(state))) == before


def test_airfields_differ_from_each_other_and_stay_the_same_from_frame_to_frame(samples):
    whole = []
    for sample in samples[:5]:
        state = clone(sample.state)
        state.settings.object_budget = 2000
        built = build_mission(sample.world, state, sample.orders)
        whole.append({one for one in layout(built) if "Airdrome" in one[0] and "Barrack" not in one[0]})
    assert all(camp == whole[0] for camp in whole)
    assert len({cls for cls, *_ in whole[0] if "Hangar" in cls}) > 1


def test_less_detail_gives_fewer_objects_and_a_small_budget_is_kept():
    counts = []
    for rules in ({"detail": "low"}, {"detail": "medium"}, {"detail": "high"}):
        world, state = opening("kursk-1943", **rules)
        counts.append(object_count(build_mission(world, state, no_orders(state))))
    assert counts[0] < counts[1] < counts[2]
    state.settings.object_budget = counts[0] + 10
    assert object_count(build_mission(world, state, no_orders(state))) == counts[0] + 10


@pytest.mark.parametrize(("version", "beacons"), [("4.09", False), ("4.10", True)])
def test_only_a_game_that_has_beacons_gets_them(version, beacons):
    world, state = opening("kursk-1943")
    built = build_mission(world, state, no_orders(state), game_version=version)
    assert any(static.cls == pieces.BEACON for static in built.mission.statics) == beacons


@pytest.mark.parametrize("minute", [10, 17, 28])
@pytest.mark.parametrize("losses", [0, 1])
def test_after_a_crash_the_attackers_still_wait_until_their_minute(minute, losses):
    sample, assault = next((one, fight) for one in missions("kursk-1943") for fight in assaults(one))
    lost = {f"{assault.tanks[0].name}0"} if losses else set()
    crash = Crash(minute * 60, lost, set(), {})
    rest, names = rest_of_mission(sample.world, sample.state, sample.built.mission, sample.built.manifest, crash)
    tanks = {tanks.name for tanks in assault.tanks}
    own = [one for one in rest.columns if names.get(f"{one.name}0", f"{one.name}0")[:-1] in tanks]
    assert own and all(max(point.wait or 0 for point in one.road) == 35 - minute for one in own)
    assert all(math.dist(Drive(one).track.at((35 - minute) * 60), assault.town) > 3000 for one in own)


@pytest.mark.parametrize(("detail", "has_balloons"), [("high", True), ("medium", False)])
def test_a_card_warns_of_each_balloon_under_its_route(detail, has_balloons):
    world, state = opening("kursk-1943", detail=detail)
    statics = build_mission(world, state, no_orders(state)).mission.statics
    balloons = [(static.x, static.y) for static in statics if static.cls == pieces.BALLOON]
    assert bool(balloons) == has_balloons
    for x, y in [*balloons, world.map.positions["kursk"]]:
        assert ("Balloons" in flak(side_view(world, state, "blue"), [(x, y), (x + 1, y)])) == has_balloons


def test_after_a_crash_guns_hold_their_fire_for_what_is_left():
    sample = next(one for one in missions("kursk-1943") if any(map(opens_fire, one.built.mission.statics)))
    mission, crash = sample.built.mission, Crash(20 * 60, set(), set(), {})
    rest = rest_of_mission(sample.world, sample.state, mission, sample.built.manifest, crash)[0]
    assert {opens_fire(gun) for gun in rest.statics if gun.cls in pieces.FIELD_GUNS.values()} == {0, 1, 7}


def test_on_every_road_close_support_finds_the_defenders(samples):
    map = samples[0].world.map
    terrain = Terrain(map)
    for town, middle in ((town, map.positions[town]) for town in map.towns):
        for origin in map.neighbours(town):
            field = battlefield(map, origin, town)
            first = defence_spots(terrain, middle, field.facing)[:1]
            assert all(math.dist(spot, field.over_defenders) < 800 for spot in first), (origin, town)


def test_a_level_bomber_releases_over_the_tanks_that_are_dug_in():
    world, state = opening("balaton-1945")
    field = next(id for id, field in state.airfields.items() if field.ready.get("Pe-2"))
    town = next(
        id
        for id, one in state.towns.items()
        if one.tanks and one.owner == "blue" and approaches(world.map, state.owners, id)
    )
    orders = no_orders(state) | {"red": Orders("red", 1, flights=[Flight("interdiction", "Pe-2", 2, field, town)])}
    mission, manifest = build_mission(world, state, orders)
    aim = next((point.x, point.y) for point in mission.flights[0].waypoints if point.action == "GATTACK")
    near = [
        one.name for one in mission.statics if one.name in manifest.objects and math.dist(aim, (one.x, one.y)) < 300
    ]
    assert near and {manifest.objects[name].kind for name in near} == {"tank"}
