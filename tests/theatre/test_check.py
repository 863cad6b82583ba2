import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from squadwar.model.map import Map
from squadwar.theatre import check
from tests.maps.builtin import shipped
from tests.support import said

OVER = "10000,0 14000,0 15000,0,7 15400,0,7 16000,0 20000,0"
LANE = "lane:ash--birch"


def port(town, x):
    return {"town": town, "quay": [x, -500], "anchorage": [x + 2000, -2000], "roads": [x, -5000], "beach": [x, -1500]}


def sound():
    return {
        "id": "test",
        "name": "Test",
        "terrain": "Kursk/load.ini",
        "towns": {id: {"name": id.title(), "x": 10_000 * n, "y": 0} for n, id in enumerate(["ash", "birch", "cedar"])},
        "airfields": {
            "airfield:ash": {"name": "Ash", "town": "ash", "takeoff": [0, 2000], "landing": [1500, 2000]},
            "airfield:cedar": {"name": "Cedar", "town": "cedar", "takeoff": [20_000, 2000], "landing": [21_500, 2000]},
        },
        "bridges": {"bridge:7": {"index": 7, "x": 15_200, "y": 0}},
        "ports": {"port:ash": port("ash", 0), "port:birch": port("birch", 10_000)},
        "lanes": {LANE: {"between": ["ash", "birch"], "route": "0,-5000 10000,-5000"}},
        "links": [
            {"between": ["ash", "birch"], "kind": "road", "route": "0,0 10000,0"},
            {"between": ["birch", "cedar"], "kind": "road", "route": OVER},
        ],
    }


def changed(path, value):
    """The sound map with one value set, appended to a list, or, for None, removed."""
    fields = holder = sound()
    *steps, last = path
    for step in steps:
        holder = holder[step]
    if value is None:
        del holder[last]
    elif last == len(holder):
        holder.append(value)
    else:
        holder[last] = value
    return msgspec.convert(fields, Map)


def link(kind, one, other, route):
    return {"between": [one, other], "kind": kind, "route": route}


def route(text):
    return ("links", 1, "route"), f"10000,0 {text} 20000,0"


FAULTS = [
    (("terrain",), "Kursk", "maps.bad_terrain"),
    (("winter_terrain",), "Kursk", "maps.bad_terrain"),
    (("airfields", "airfield:ash", "town"), "oak", "has no town: there is no 'oak'. Write 'town: ash'"),
    (("airfields", "airfield:ash", "landing"), [299, 2000], "is 299 m long"),
    (("airfields", "airfield:ash", "landing"), [2501, 2000], "is 2501 m long"),
    (("airfields", "airfield:twin"), sound()["airfields"]["airfield:ash"], "maps.airfield_twice"),
    (("links", 2), link("rail", "ash", "brich", "0,0 10000,0"), "Did you mean birch?"),
    (("links", 2), link("rail", "ash", "ash", "0,0 500,0"), "maps.link_to_itself"),
    (("links", 0, "route"), "0,0 0,0", "maps.link_without_length"),
    (("links", 0, "route"), "10000,0 0,0", "maps.link_reversed"),
    (("links", 0, "route"), "0,0 5000,0,7 5400,0,7 10000,0", "maps.bridge_in_two_places"),
    (("links", 0, "route"), "0,0 5000,0,8 5400,0,8 10000,0", "Add 'bridge:8': {index: 8, x: 5000, y: 0}"),
    (*route("15000,0,7"), "maps.bridge_without_pair"),
    (*route("15000,0,7 15000,0,7"), "maps.bridge_without_pair"),
    (*route("15000,0,7 15200,0,7 15400,0,7"), "maps.bridge_without_pair"),
    (*route("15000,0,7 15400,0,7 15600,0 15400,0,7 15000,0,7"), "twice"),
    (*route("15000,0"), "bridge:7 is on no link"),
    (("bridges", "bridge:7", "index"), 8, "maps.index_not_as_id"),
    (("ports", "port:brich"), port("brich", 10_000), "Did you mean birch?"),
    (("ports", "port:oak"), port("cedar", 20_000), "Call it 'port:cedar'"),
    (("ports", "port:birch"), None, "ends at birch, which has no port"),
    (("lanes", LANE, "between"), ["ash", "oak"], "ends at oak, which has no port"),
    (("lanes", LANE, "between"), ["birch", "ash"], "maps.lane_misses_roads"),
    (("lanes", LANE, "route"), "0,-5000 9000,-5000", "the roads of birch, which are at 10000,-5000"),
    (("lanes", LANE, "route"), "0,-5000", "maps.lane_too_short"),
    (("lanes", "lane:birch--ash"), sound()["lanes"][LANE], "maps.lane_twice"),
]
WARNINGS = [
    (("towns", "oak"), {"name": "Oak", "x": 0, "y": 9000}, "oak has no link"),
    (("towns", "cedar", "name"), "ASH", "maps.towns_named_alike"),
    (("airfields", "airfield:ash", "town"), "cedar", "19.4 km from its town cedar. Give it to ash"),
    (("airfields", "airfield:ash"), None, "maps.too_few_airfields"),
    (("links", 0, "route"), "0,0 6499,0", "ends 3.5 km from birch"),
    (("links", 0, "kind"), "rail", "ash has a railway but no road"),
    (("links", 2), link("road", "birch", "ash", "10000,0 0,0"), "maps.link_twice"),
    (("links", 2), link("rail", "birch", "cedar", OVER), "maps.bridge_of_both_kinds"),
    (("towns", "oak"), {"name": "Oak", "x": 500, "y": 0}, "ash and oak are 0.5 km apart"),
    (("size",), [20_500, 9000], "airfield:cedar at 20750,2000 is off the map"),
    (("water",), ["0,0 5,5 0,0"], "maps.lake_too_small"),
    (("other_bridges",), "5000,-5300", "lane:ash--birch meets land or a bridge at 5000,-5300"),
    (("shoals",), "2100,-2000", "port:ash meets land or a bridge at 2100,-2000"),
]


def test_a_sound_map_has_no_problems():
    assert check.problems(msgspec.convert(sound(), Map)) == []
    assert check.problems(changed(("links", 0, "route"), "0,0 6500,0")) == []


@pytest.mark.parametrize(("path", "value", "words"), FAULTS)
def test_a_fault_is_named_once(path, value, words):
    (fault,) = check.faults(changed(path, value))
    assert words in said(fault)


@pytest.mark.parametrize(("path", "value", "words"), WARNINGS)
def test_a_warning_leaves_the_map_usable(path, value, words):
    map = changed(path, value)
    assert check.faults(map) == []
    assert words in said(*check.warnings(map))


def test_a_lane_over_land_is_named_with_the_place():
    crimea = shipped("crimea")
    id, lane = "lane:balaklava--sevastopol", crimea.lanes["lane:balaklava--sevastopol"]
    straight = replace(lane, route=" ".join(lane.route.split()[at] for at in (0, -1)))
    (warning,) = set(check.warnings(replace(crimea, lanes=crimea.lanes | {id: straight}))) - set(check.warnings(crimea))
    assert warning.startswith(f"{id} meets land or a bridge at ")


def test_two_entries_with_one_index_are_a_fault():
    map = changed(("bridges", "bridge:9"), {"index": 7, "x": 90_000, "y": 0})
    assert "bridge:7 and bridge:9 both have the index 7" in check.faults(map)[0]


def test_the_smaller_part_of_a_broken_road_net_is_named():
    fields = sound()
    fields["towns"] |= {"oak": {"name": "Oak", "x": 0, "y": 9000}, "pine": {"name": "Pine", "x": 9000, "y": 9000}}
    fields["links"].append(link("road", "oak", "pine", "0,9000 9000,9000"))
    (warning,) = check.problems(msgspec.convert(fields, Map))
    assert warning.startswith("No road joins oak, pine to the rest")


def test_faults_come_first_and_lead_to_their_entry():
    found = check.findings(changed(("links", 0, "between"), ["oak", "birch"]))
    assert [(finding.fatal, finding.path) for finding in found] == [
        (True, ("links", 0, "between")),
        (False, ("towns", "ash")),
    ]


town_id = st.sampled_from(["a", "b", "c"])
metres = st.sampled_from([-100_000, 0, 200, 1500, 9000, 2_000_000])
point = st.tuples(metres, metres)
plain = point.map("{0[0]},{0[1]}".format)
on_bridge = st.tuples(plain, st.sampled_from([",0", ",1", ",001"])).map("".join)
routes = st.tuples(plain, st.lists(plain | on_bridge, max_size=5), plain).map(lambda r: " ".join([r[0], *r[1], r[2]]))
any_map = st.fixed_dictionaries(
    {
        "id": st.just("x"),
        "name": st.just("X"),
        "terrain": st.just("x.ini"),
        "towns": st.dictionaries(
            town_id, st.fixed_dictionaries({"name": st.text(min_size=1, max_size=2), "x": metres, "y": metres})
        ),
        "links": st.lists(st.builds(link, st.sampled_from(["road", "rail"]), town_id, town_id, routes), max_size=4),
        "airfields": st.dictionaries(
            town_id.map("airfield:{}".format),
            st.fixed_dictionaries({"name": st.just("F"), "town": town_id, "takeoff": point, "landing": point}),
        ),
        "bridges": st.dictionaries(
            st.sampled_from(["bridge:0", "bridge:1", "bridge:001"]),
            st.fixed_dictionaries({"index": st.integers(0, 2), "x": metres, "y": metres}),
        ),
        "ports": st.dictionaries(town_id.map("port:{}".format), st.builds(port, town_id, st.sampled_from([0, 9000]))),
        "lanes": st.dictionaries(
            st.sampled_from(["lane:a--b", "lane:b--c"]),
            st.fixed_dictionaries(
                {"between": st.tuples(town_id, town_id), "route": st.lists(plain, min_size=1, max_size=3).map(" ".join)}
            ),
        ),
        "water": st.lists(plain, max_size=1),
        "size": st.none() | point,
    }
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(any_map)
def test_any_map_can_be_checked(fields):
    map = msgspec.convert(fields, Map)
    assert check.problems(map) == check.faults(map) + check.warnings(map)
    assert all(problem.endswith(".") for problem in check.problems(map))
