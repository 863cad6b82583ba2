"""The tracer, on a small drawn grid and on the stock pictures."""

from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from squadwar.il2.labels import Label
from squadwar.model.geometry import miss_distance
from squadwar.model.map import Bridge, Map
from squadwar.model.problems import Refusal
from squadwar.model.raster import HIGHWAY, RAIL, ROAD, TOWN, WATER
from squadwar.theatre.check import problems
from squadwar.theatre.survey import applied, in_words
from squadwar.theatre.tracing.grid import Grid, metres
from squadwar.theatre.tracing.picture import read_picture
from squadwar.theatre.tracing.sea import with_sea
from squadwar.theatre.tracing.surveying import fit_survey
from squadwar.theatre.tracing.towns import Runway
from squadwar.theatre.tracing.trace import trace
from tests.maps.builtin import DATA, needs_data, theatre
from tools import bench_maps, trace_maps

HIGHWAY_BRIDGE, RAIL_BRIDGE, SIDE_BRIDGE = Bridge(7, 10_100, 9_900), Bridge(8, 10_100, 9_500), Bridge(9, 10_100, 12_900)
LABELS = [Label("Ash", 2_000, 11_000), Label("BIRCH", 18_000, 11_000), Label("Nowhere", 3_000, 1_000)]


def valley():
    """Two towns on either side of a river, joined by a highway, a railway beside it and a longer road."""
    cover = np.zeros((100, 100), dtype=np.uint8)
    cover[:, 50] |= WATER
    cover[50, 10:91] |= HIGHWAY
    cover[52, 10:91] |= RAIL
    cover[35, 40:61] |= ROAD
    cover[35:50, [40, 60]] |= ROAD
    cover[48:53, 8:13] |= TOWN
    cover[48:53, 88:93] |= TOWN
    return Grid(cover, np.zeros(cover.shape), north=20_000)


@pytest.fixture(scope="module")
def map():
    runways = [Runway((2_000, 13_000), (3_200, 13_000)), Runway((17_000, 6_000), (18_200, 6_000))]
    return trace(Map("valley", "Valley", "Valley/load.ini", {}, []), valley(), LABELS, runways)


def test_towns_airfields_and_links_are_chosen_from_the_grid(map):
    assert {id: (town.name, town.x, town.y) for id, town in map.towns.items()} == {
        "ash": ("Ash", 2_100, 9_900),
        "birch": ("Birch", 18_100, 9_900),
    }
    assert list(map.airfields) == ["airfield:ash", "airfield:birch"]
    assert [(link.kind, link.route) for link in map.links] == [
        ("road", "2100,9900 9700,9900 9900,9900,x1 10300,9900,x1 10500,9900 18100,9900"),
        ("rail", "2100,9500 9700,9500 9900,9500,x2 10300,9500,x2 10500,9500 18100,9500"),
    ]
    assert {id: bridge.kind for id, bridge in map.bridges.items()} == {"bridge:x1": "highway", "bridge:x2": "rail"}
    assert (map.other_bridges, map.surveyed, problems(map)) == ("10100,12900", False, [])


def bay(*islands):
    """Two towns 16 km apart on a straight shore, with a cape between them. The sea is to the south."""
    cover = np.zeros((100, 120), dtype=np.uint8)
    cover[30:] |= WATER
    cover[30:55, 58:62] = 0
    for row, column in islands:
        cover[row, column] = 0
    cover[26, 20:101] |= ROAD
    cover[24:30, 18:23] |= TOWN
    cover[24:30, 98:103] |= TOWN
    labels = [Label("Ash", 4_000, 15_000), Label("Birch", 20_000, 15_000)]
    runways = [Runway((3_000, 18_000), (4_200, 18_000)), Runway((19_000, 18_000), (20_200, 18_000))]
    grid = Grid(cover, np.zeros(cover.shape), north=20_000)
    return with_sea(trace(Map("bay", "Bay", "Bay/load.ini", {}, []), grid, labels, runways))


def room_of(lane, place):
    return min(miss_distance(place, *leg) for leg in pairwise(lane.nodes))


def test_a_lane_rounds_a_cape_and_keeps_clear_of_an_island_in_its_way():
    map = bay()
    (lane,) = map.lanes.values()
    assert list(map.ports) == ["port:ash", "port:birch"] and problems(map) == []
    assert room_of(lane, (12_000, 9_000)) > 1_300
    island = int((20_000 - lane.middle[1]) // 200), int(lane.middle[0] // 200)
    assert room_of(bay(island).lanes["lane:ash--birch"], lane.middle) > 1_100


def test_ports_that_no_wide_water_joins_are_left_out():
    map = bay(*((row, 60) for row in range(55, 100, 5)))
    assert (map.ports, map.lanes) == ({}, {})


def test_a_river_has_no_port(map):
    assert with_sea(map).ports == {}


def test_a_road_and_a_railway_side_by_side_each_get_their_own_bridge(map):
    surveyed, changes = applied(map, fit_survey(map, [RAIL_BRIDGE, HIGHWAY_BRIDGE, SIDE_BRIDGE]))
    assert [link.bridges for link in surveyed.links] == [["bridge:7"], ["bridge:8"]]
    assert [(bridge.kind, bridge.crossing) for bridge in surveyed.bridges.values()] == [("rail", 2), ("highway", 1)]
    assert (changes, surveyed.surveyed, problems(surveyed)) == ([], True, [])


def test_a_link_whose_crossing_has_no_bridge_is_rerouted_or_dropped(map):
    surveyed, changes = applied(map, fit_survey(map, [SIDE_BRIDGE]))
    assert [(link.kind, link.bridges) for link in surveyed.links] == [("road", ["bridge:9"])]
    assert [in_words(map, change) for change in changes] == [
        "The road Ash - Birch is rerouted: the game has no bridge at crossing x1.",
        "The railway Ash - Birch is dropped: the game has no bridge at crossing x2.",
    ]


def test_a_column_never_takes_the_railway_bridge_beside_its_missing_one(map):
    surveyed, _ = applied(map, fit_survey(map, [RAIL_BRIDGE]))
    assert [link.kind for link in surveyed.links] == ["rail"]


def test_a_bridge_at_which_no_water_was_seen_is_put_on_its_route(map):
    surveyed, _ = applied(map, fit_survey(map, [HIGHWAY_BRIDGE, RAIL_BRIDGE, Bridge(3, 5_100, 9_900)]))
    assert surveyed.links[0].bridges == ["bridge:3", "bridge:7"]
    assert problems(surveyed) == []


def traced(grid):
    return trace(Map("valley", "Valley", "Valley/load.ini", {}, []), grid, LABELS, [])


def road_after(map, bridges):
    """The road's bridges after a survey, each with the crossing that it was; or None if it is dropped."""
    surveyed, _ = applied(map, fit_survey(map, bridges))
    road = surveyed.neighbours("ash").get("birch")
    return road and [(surveyed.bridges[id].index, surveyed.bridges[id].crossing) for id in road.bridges]


def test_a_rerouted_link_keeps_the_names_of_its_other_crossings():
    grid = valley()
    grid.cover[:, 25] |= WATER
    assert road_after(traced(grid), [Bridge(3, 5_100, 9_900), SIDE_BRIDGE]) == [(3, 1), (9, None)]


def test_a_bridge_between_two_crossings_is_the_nearer_one():
    grid = valley()
    grid.cover[:, 47] |= WATER
    map = traced(grid)
    _, changes = applied(map, fit_survey(map, [Bridge(7, 9_950, 9_900)]))
    assert changes[0].unmatched == ["x1"]


def test_a_bridge_abreast_of_a_links_own_does_not_drop_it(map):
    assert road_after(map, [HIGHWAY_BRIDGE, Bridge(20, 10_100, 9_960)]) == [(7, 1)]


def test_a_bridge_at_one_end_of_a_lake_does_not_carry_a_road_over_it():
    grid = valley()
    grid.cover[45:51, 44:57] |= WATER
    grid.cover[35, 40:61] = 0
    map = traced(grid)
    assert road_after(map, [HIGHWAY_BRIDGE]) == [(7, 1)]
    assert road_after(map, [Bridge(7, 8_900, 9_900)]) is None


def test_the_only_road_to_a_town_is_kept_however_far_it_must_go_round():
    grid = valley()
    grid.cover[35:50, [40, 60]] = grid.cover[35, 40:61] = 0
    grid.cover[2, 40:61] |= ROAD
    grid.cover[2:50, [40, 60]] |= ROAD
    grid.cover[35, 50] = WATER
    map = traced(grid)
    surveyed, _ = applied(map, fit_survey(map, [Bridge(9, 10_100, 19_500)]))
    assert surveyed.links[0].bridges == ["bridge:9"]
    assert surveyed.links[0].length > 2 * map.links[0].length


@pytest.mark.parametrize("cells", [1, 2])
def test_a_road_through_a_break_in_a_towns_river_takes_the_real_bridge_if_there_is_one(cells):
    grid = valley()
    grid.cover[42:59, 44:57] = TOWN
    grid.cover[:50, 50] |= WATER
    grid.cover[50 + cells :, 50] |= WATER
    map = traced(grid)
    assert map.links[0].bridges == []
    assert road_after(map, [Bridge(5, 10_100, 10_900)]) == [(5, None)]
    assert road_after(map, [Bridge(5, 500, 500)]) == []


def cover_of(tmp_path, *boxes):
    """Of a picture in Balaton's inks. Each box is an ink, its rows and its columns."""
    pixels = np.full((60, 60, 3), 255, dtype=np.uint8)
    for ink, rows, columns in [((0, 0, 0), slice(0, 2), slice(0, 60)), *boxes]:
        pixels[rows, columns] = ink
    Image.fromarray(pixels).save(tmp_path / "map.png")
    Image.new("L", (30, 30), 5).save(tmp_path / "heights.png")
    return read_picture(tmp_path / "map.png", tmp_path / "heights.png").cover


BLUE, RED, YELLOW = (40, 150, 240), (243, 51, 0), (255, 255, 0)


def test_a_bridge_between_two_parts_of_a_town_is_read_from_its_stub(tmp_path):
    towns = [(YELLOW, rows, slice(20, 40)) for rows in (slice(20, 30), slice(32, 42))]
    cover = cover_of(tmp_path, (BLUE, slice(30, 32), slice(0, 60)), (RED, slice(30, 32), slice(30, 32)), *towns)
    assert cover[15, 15] == ROAD | WATER


def test_two_rivers_that_graze_a_road_do_not_cross_it(tmp_path):
    def river(far, near):
        """It comes near the road for a few pixels."""
        return [(BLUE, far, slice(0, 28)), (BLUE, near, slice(27, 32)), (BLUE, far, slice(31, 60))]

    road = RED, slice(30, 32), slice(0, 60)
    grazing = cover_of(tmp_path, *river(slice(27, 29), slice(28, 30)), *river(slice(33, 35), slice(32, 34)), road)
    crossing = cover_of(tmp_path, (BLUE, slice(10, 60), slice(30, 32)), road)
    assert [np.count_nonzero(cover[15] & WATER) for cover in (grazing, crossing)] == [0, 1]


def test_a_new_tracing_keeps_the_shipped_crossing_numbers_and_may_lose_nothing(map):
    grid = valley()
    grid.cover[:, 25] |= WATER
    shipped, wetter = traced(valley()), traced(grid)
    kept = trace_maps.in_place_of(shipped, wetter)
    assert [link.bridges for link in kept.links] == [["bridge:x3", "bridge:x1"], ["bridge:x4", "bridge:x2"]]
    assert {id: kept.bridges[id] for id in shipped.bridges} == shipped.bridges
    with pytest.raises(SystemExit, match="lose bridge:x3, bridge:x4"):
        trace_maps.in_place_of(kept, shipped)
    with pytest.raises(SystemExit, match="lose airfield:ash of ash"):
        trace_maps.in_place_of(map, shipped)


@pytest.mark.parametrize("labels", [[], LABELS[:1]])
def test_a_grid_without_two_linked_towns_is_refused(labels):
    with pytest.raises(Refusal, match="No road on this map joins two"):
        trace(Map("valley", "Valley", "Valley/load.ini", {}, []), valley(), labels, [])


def test_height_codes():
    codes = np.array([0, 63, 64, 95, 96, 127, 128, 159, 160, 191, 192, 223, 224, 255])
    assert metres(codes).tolist() == [0, 63, 64, 126, 128, 252, 256, 504, 512, 1008, 1024, 2016, 2048, 4032]


@needs_data
@pytest.mark.parametrize("id", ["prokhorovka", "lvov"])
def test_the_shipped_map_is_what_the_tracer_makes(id):
    made, shipped = trace_maps.traced(DATA, id), theatre(id)
    assert (made.towns, made.airfields) == (shipped.towns, shipped.airfields)
    assert [link.between for link in made.links] == [link.between for link in shipped.links]
    assert made.cover.cells == shipped.cover.cells


@needs_data
def test_balaton_without_its_bridge_list():
    """No worse than docs/map-data.md says. With the list as its survey, the map is sound."""
    map, grid = bench_maps.trace_balaton(DATA)
    bridges = trace_maps.balaton_bridges(DATA)
    score = bench_maps.score(map, grid, bridges)
    assert len(score.found) / len(score.on_routes) > 0.97
    assert len(score.real) / len(score.crossings) > 0.88
    surveyed, _ = applied(map, fit_survey(map, bridges))
    assert not [problem for problem in problems(surveyed) if "bridge" in problem]
    # The released theatres were traced with the list, by other means.
    kinds = {id: bridge.kind == "rail" for id, bridge in theatre("balaton").bridges.items()}
    assert all((bridge.kind == "rail") == kinds[id] for id, bridge in surveyed.bridges.items() if id in kinds)


def test_the_maps_have_the_stock_missions_routes():
    counts = bench_maps.stock_routes().values()
    assert len(counts) == 10
    assert sum(count["nodes"] - count["on_way"] for count in counts) <= 1
    assert sum(count["bridges"] - count["found"] for count in counts) <= 4
