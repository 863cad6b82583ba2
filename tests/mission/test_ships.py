"""N1, N6: ships in the mission. The game checks no route, and sinks two ships that touch, so we must."""

import math
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from scipy.spatial import KDTree

from squadwar.il2.check import check_mission
from squadwar.il2.mis import MisFile
from squadwar.il2.mission import Mission, Static
from squadwar.mission.build import build_mission
from squadwar.mission.host_sheet import host_sheet
from squadwar.mission.resuming import Crash, rest_of_mission
from squadwar.mission.tracks import Drive
from squadwar.model.forces import Stock
from squadwar.model.geometry import along
from squadwar.model.map import Piece, Site
from squadwar.model.orders import Flight, Orders
from squadwar.model.raster import WATER
from squadwar.model.view import World
from squadwar.rules.sea.courses import course, metres_sailed
from tests.maps.builtin import DATA, THEATRES, needs_data, shipped
from tests.mission.flying import Flown
from tests.mission.sailing import COASTS, at_random, convoy, fleet, position, sail, ships, wake
from tests.support import mischeck, needs_mischeck
from tools.trace_maps import folder_of

CLEARANCE = 90
"""Between the middles of two ships, which pass side by side."""


@cache
def crowded(map_id):
    random = Random(map_id)
    return [at_random(map_id, random, convoys) for convoys in (2, 4, 6, 9, 14, 30)]


def on_each_lane(map_id, hostile):
    """Eight ships alone on a lane, each way."""
    for lane in shipped(map_id).lanes.values():
        for origin, to in (lane.between, lane.between[::-1]):
            red = {origin: fleet(), **({} if hostile else {to: Stock()})}
            other = to if hostile else next(town for town in shipped(map_id).towns if town not in red)
            move = convoy(origin, to, tanks=4, transports=2, landing_craft=4, escorts=2)
            yield origin, to, sail(*position(map_id, red, {other: Stock()}), red=[move])


@cache
def alone(map_id, hostile):
    return list(on_each_lane(map_id, hostile))


def all_missions(map_id):
    return [*crowded(map_id), *(flown for hostile in (True, False) for *_, flown in alone(map_id, hostile))]


def least_gap(afloat):
    """Whatever their timing: a damaged ship slows down."""
    trees = [KDTree(wake(ship)) for ship in afloat]
    gaps = (one.query(other.data, distance_upper_bound=500)[0].min() for one, other in combinations(trees, 2))
    return min(gaps, default=math.inf)


def landing(**more):
    world, state = position("crimea", {"taman": fleet()}, {"kerch": Stock(tanks=2, escorts=1)}, **more)
    return world, state, convoy("taman", "kerch", tanks=4, supply=20, transports=1, landing_craft=4, escorts=2)


def test_every_map_with_a_port_is_among_the_coasts():
    assert [id for id in THEATRES if shipped(id).ports] == COASTS


@pytest.mark.parametrize("map_id", COASTS)
def test_no_ship_comes_near_another_or_a_bridge(map_id):
    hazards = KDTree(shipped(map_id).hazards)
    for flown in crowded(map_id):
        assert least_gap(ships(flown)) >= CLEARANCE
        assert all(hazards.query(wake(ship))[0].min() >= 300 for ship in ships(flown))
    assert sum(len(ships(flown, moving=True)) for flown in crowded(map_id)) > 20


@pytest.mark.parametrize("map_id", COASTS)
def test_no_ship_leaves_the_water_of_the_map(map_id):
    cover = shipped(map_id).cover
    for flown in crowded(map_id):
        assert all(cover.at(x, y) & WATER for ship in ships(flown) for x, y in wake(ship)[::5].tolist())


@needs_data
@pytest.mark.parametrize("map_id", COASTS)
def test_no_ship_comes_within_a_pixel_of_land_in_the_games_own_picture(map_id):
    picture = np.asarray(Image.open(folder_of(DATA, map_id) / "map.png").convert("RGB")).astype(int)
    water = picture[..., 2] > picture[..., 0] + 40
    places = np.vstack([wake(ship) for flown in all_missions(map_id) for ship in ships(flown)])
    columns, rows = (
        (places[:, 0] // 100).astype(int),
        ((shipped(map_id).size[1] - 200 - places[:, 1]) // 100).astype(int),
    )
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            assert places[~water[rows + down, columns + across]].tolist() == []


@pytest.mark.parametrize("map_id", COASTS)
def test_every_landing_is_at_its_beach_on_time(map_id):
    for origin, to, flown in alone(map_id, True):
        beach, seconds = flown.world.map.ports[f"port:{to}"].beach, flown.state.settings.closing_minute * 60
        craft = [Drive(ship).track for ship in ships(flown, kind="landing_craft", moving=True)]
        assert len(craft) == 4 and all(math.dist(track.at(seconds), beach) < 1000 for track in craft), (origin, to)
        assert all(math.dist(track.at(seconds - 600), track.at(seconds)) > 1500 for track in craft), (origin, to)


@pytest.mark.parametrize("hostile", [True, False])
@pytest.mark.parametrize("map_id", COASTS)
def test_a_convoy_is_where_the_briefing_has_it(map_id, hostile):
    for origin, to, flown in alone(map_id, hostile):
        line = course(flown.world.map, origin, to, hostile)
        planned = along(line, metres_sailed(flown.state.settings, line, hostile, 25))
        craft = ships(flown, kind="landing_craft", moving=True)
        assert all(math.dist(Drive(ship).track.at(25 * 60), planned) < 1000 for ship in craft), (origin, to)


@pytest.mark.parametrize("map_id", COASTS)
def test_our_own_checker_finds_no_fault(map_id):
    assert [
        fault for flown in crowded(map_id) for fault in check_mission(MisFile(flown.built.mission.to_bytes()))
    ] == []


@needs_mischeck
def test_the_outside_checker_finds_no_fault(tmp_path):
    for number, flown in enumerate(flown for map_id in COASTS for flown in crowded(map_id)):
        (tmp_path / f"{number}.mis").write_bytes(flown.built.mission.to_bytes())
    mischeck("--stock", *tmp_path.iterdir())


def test_ships_that_stay_lie_at_anchor_and_those_that_sail_carry_the_cargo():
    world, state, move = landing()
    flown = sail(world, state, [move])
    anchored, anchorage = ships(flown, at="port:taman"), world.map.ports["port:taman"].anchorage
    assert [ship.cls for ship in anchored] == ["ships.Ship$Tramp"] * 2 + ["ships.Ship$MO4"]
    assert all(math.dist((ship.x, ship.y), anchorage) < 700 for ship in anchored)
    units = [flown.built.manifest.objects[ship.name] for ship in ships(flown, moving=True, at="taman", move=0)]
    assert [(unit.kind, unit.cargo.get("tanks")) for unit in units if "tanks" in unit.cargo] == [
        ("landing_craft", 1)
    ] * 4
    assert len(units) == 7 and sum(unit.cargo.get("supply", 0) for unit in units) == 20


def test_only_escorts_fire_at_their_full_rate():
    world, state, move = landing()
    flown = sail(world, state, [move])
    rates = {(flown.built.manifest.objects[ship.name].kind, ship.extra[-1]) for ship in ships(flown)}
    assert rates == {("escort", "1.0"), ("transport", "100.0"), ("landing_craft", "100.0")}


def test_the_closing_minute_moves_the_landing():
    world, state, move = landing(closing_minute=45)
    beach = world.map.ports["port:kerch"].beach
    track = Drive(ships(sail(world, state, [move]), kind="landing_craft", moving=True)[0]).track
    assert math.dist(track.at(35 * 60), beach) > 2000 and math.dist(track.at(45 * 60), beach) < 600


def test_a_map_without_cover_is_taken_at_its_word():
    world, state, move = landing()
    flown = sail(World(replace(world.map, cover=None), world.catalogue), state, [move])
    assert len(ships(flown)) == 11 and least_gap(ships(flown)) >= CLEARANCE
    assert check_mission(MisFile(flown.built.mission.to_bytes())) == []


def test_the_host_is_told_to_move_no_ship():
    world, state, move = landing()
    assert any("Move no ship" in line for line in host_sheet(world.map, state, sail(world, state, [move]).built))


@pytest.mark.parametrize("minute", [1, 20, 34, 59])
def test_after_a_crash_ships_sail_on_from_where_they_were(minute):
    for flown in crowded("crimea")[:4]:
        rest, before = flown.resumed(minute * 60), {ship.name: Drive(ship).track for ship in ships(flown, moving=True)}
        assert [ship.name for ship in rest.columns] == list(before)
        for ship in rest.columns:
            for later in (0, 300):
                assert math.dist(Drive(ship).track.at(later), before[ship.name].at(minute * 60 + later)) < 210
        assert least_gap([*rest.columns, *(one for one in rest.statics if one.is_ship)]) >= CLEARANCE
        assert check_mission(MisFile(rest.to_bytes())) == []


def test_after_a_crash_a_sunk_ship_is_gone_and_its_attackers_get_another():
    field = "airfield:voykovo"
    held = {"kerch": Stock(), "voykovo": Stock()}
    world, state = position("crimea", {"taman": fleet()}, held, {field: {"Ju-87D-5": 4}})
    strike = Flight("shipping_attack", "Ju-87D-5", 4, field, "port:kerch")
    flown = sail(world, state, [landing()[2]], flights={"blue": [strike]})

    def named(lost):
        rest, _ = rest_of_mission(world, state, *flown.built, Crash(300, lost, set(), {}))
        assert not lost & {ship.name for ship in rest.columns}
        return next(point.target for point in rest.flights[0].waypoints if point.action == "GATTACK")

    first = named(set())
    assert named({first}) in {ship.name for ship in ships(flown, kind="landing_craft", moving=True)} - {first}
    assert named({ship.name for ship in ships(flown, moving=True)}) is None


@pytest.mark.parametrize("as_target", [True, False])
def test_our_ships_keep_clear_of_those_that_the_gm_has_placed(as_target):
    world, state = position("crimea", {"taman": fleet()}, {"kerch": Stock(escorts=3)})
    port, tanker = world.map.ports["port:kerch"], "ships.Ship$Tanker"
    spots, scenery = [port.anchorage, port.roads], Mission(world.map.terrain)
    if as_target:
        site = Site("Tankers", "kerch", *spots[0], [Piece("installation", *at, game_class=tanker) for at in spots])
        world = World(replace(world.map, sites={"target:tankers": site}), world.catalogue)
    else:
        scenery.statics = [Static(f"{number}_Static", tanker, 2, *at, 360.0) for number, at in enumerate(spots)]
    landing = convoy("taman", "kerch", tanks=4, landing_craft=4)
    orders = {"red": Orders("red", 1, moves=[landing]), "blue": Orders("blue", 1)}
    flown = Flown(world, state, orders, build_mission(world, state, orders, scenery=scenery, unseen=True))
    assert sum(static.cls == tanker for static in flown.built.mission.statics) == 2
    assert KDTree(spots).query(np.vstack([wake(ship) for ship in ships(flown)]))[0].min() >= 250
