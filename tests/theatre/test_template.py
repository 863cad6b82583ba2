import math
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from squadwar.il2.errors import Il2Error
from squadwar.il2.mission import Column, FrontMarker, Mission, RoadPoint, Waypoint
from squadwar.model.map import Bridge, Map
from squadwar.theatre import check
from squadwar.theatre.template import import_map
from tests.maps.builtin import BALATON, theatre
from tests.support import said
from tests.theatre.template import actors_static, column, flight, write_template

WEST, MIDDLE, EAST = (10_100, 10_100), (25_100, 10_500), (40_100, 10_100)
BANKS = [(30_100, 10_100, 7), (30_500, 10_100, 7)]
ROAD = [WEST, (29_900, 10_100), *BANKS, (30_700, 10_100), EAST]


@pytest.fixture
def mission():
    """Three towns, in squares B2, C2 and E2, on one road with bridge 7 between the last two."""
    return Mission(
        "Kursk/load.ini",
        front_markers=[FrontMarker(*town, 1) for town in (WEST, MIDDLE, EAST)],
        flights=[flight(0, (10_000, 13_000), (11_500, 13_000)), flight(1, (40_000, 7_000), (40_000, 5_500))],
        columns=[column(0, ROAD)],
    )


@pytest.fixture
def run(tmp_path, mission):
    def run(edit=lambda text: text, name=None, **files):
        (tmp_path / "t.mis").write_bytes(edit(mission.to_bytes().decode()).encode())
        for key, content in files.items():
            (tmp_path / key).write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_map(tmp_path / "t.mis", name=name, **{key: tmp_path / key for key in files})

    return run


def refusal(run, *arguments, **files):
    """The message, and the text of the line that it points to."""
    with pytest.raises(Il2Error) as caught:
        run(*arguments, **files)
    error = caught.value
    lines = Path(error.file).read_text(encoding="latin-1").split("\n")
    return said(error.message), lines[error.line - 1].strip() if error.line else None


@pytest.mark.parametrize("id", BALATON)
def test_a_built_in_theatre_survives_the_round_trip(tmp_path, id):
    original = theatre(id)
    files = write_template(tmp_path, original)
    map, notes = import_map(files.mission, name="Round trip", towns=files.towns, actors=files.actors)
    assert (map.id, map.name, map.terrain, notes) == ("round-trip", "Round trip", original.terrain, [])
    assert {id: (t.name, t.x, t.y) for id, t in map.towns.items()} == {
        id: (t.name, t.x, t.y) for id, t in original.towns.items()
    }
    assert map.airfields == original.airfields
    assert [link for link in map.links if link.kind == "road"] == [
        link for link in original.links if link.kind == "road"
    ]
    assert all(math.dist(map.positions[id], original.positions[id]) < 300 for id in map.bridges)
    assert check.problems(msgspec.convert(msgspec.to_builtins(map), Map)) == []


def test_labels_give_the_same_ids(tmp_path):
    files = write_template(tmp_path)
    map, _ = import_map(files.mission, labels=files.labels)
    assert map.towns.keys() == theatre().towns.keys()
    assert (map.id, map.towns["gyor"].name) == ("template", "Gyor")


def test_a_route_is_split_at_a_town_beside_a_long_straight(run):
    map, _ = run()
    assert [(link.between, link.route) for link in map.links] == [
        (("b2", "c2"), "10100,10100 25100,10100"),
        (("c2", "e2"), "25100,10100 29900,10100 30100,10100,7 30500,10100,7 30700,10100 40100,10100"),
    ]
    assert map.positions["bridge:7"] == (30_300, 10_100)
    assert check.problems(map) == []


def test_the_direction_in_which_a_route_is_drawn_does_not_matter(run, mission):
    forwards, _ = run()
    mission.columns = [column(0, ROAD[::-1])]
    assert run()[0] == forwards


@pytest.mark.parametrize(("north", "links"), [(1000, 2), (1001, 1)])
def test_a_route_goes_through_a_town_within_a_kilometre(run, mission, north, links):
    mission.front_markers[1].y = 10_100 + north
    assert len(run()[0].links) == links


def test_a_town_at_a_bridge_is_left_by_a_plain_point(run, mission):
    mission.front_markers[1] = FrontMarker(30_350, 10_100, 2)
    map, _ = run()
    assert [link.bridges for link in map.links] == [["bridge:7"], []]
    assert check.faults(map) == []


def test_a_train_marks_a_railway_and_may_stop_outside_the_town(run, mission):
    mission.columns.append(column(1, [(10_100, 13_100), (25_100, 13_900)], "rail"))
    assert list(run()[0].neighbours("b2", "rail")) == ["c2"]


def test_of_two_ways_between_two_towns_the_shorter_is_kept(run, mission):
    mission.columns.insert(0, column(1, [WEST, (17_100, 20_100), MIDDLE]))
    map, notes = run()
    assert map.neighbours("b2")["c2"].length == 15_000
    assert "0_Chief is a second way from b2 to c2. The shorter is kept." in "".join(notes)


def test_bridges_back_to_back_get_a_point_between_them(run, mission):
    road = mission.columns[0].road
    road[4:4] = [RoadPoint(30_540, 10_100, -9), RoadPoint(30_660, 10_100, -9)]
    map, _ = run()
    assert "30500,10100,7 30520,10100 30540,10100,8" in map.links[1].route


def test_what_marks_nothing_is_noted_with_its_line(run, mission):
    mission.front_markers.append(FrontMarker(10_400, 10_100, 2))
    mission.flights += [flight(2, (11_500, 13_000), (10_000, 13_000)), flight(3, (0, 0), (0, 0))]
    mission.flights[3].waypoints = [Waypoint("NORMFLY", 5, 5)]
    mission.columns += [
        Column("1_Chief", "Ships.G5", 1, [RoadPoint(1, 1), RoadPoint(900, 900)]),
        column(2, [(90_100, 90_100), (95_100, 90_100)]),
        column(3, [WEST, (10_100, 30_100)]),
        column(4, [(3_100, 10_100), (25_100, 10_100)]),
        Column("5_Chief", "Armor.1-T34", 1, [RoadPoint(1, 1)]),
    ]
    map, notes = run(towns="B2 A\nC2 B\nE2 C")
    assert (len(map.towns), len(map.airfields), len(map.links)) == (3, 2, 2)
    expected = [
        "maps.flag_too_close",
        "maps.airfield_marked_twice",
        "maps.flight_marks_nothing",
        "maps.ship_marks_nothing",
        "nowhere",
        "maps.track_reaches_no_town",
        "only a,",
        "runs on past a",
    ]
    assert len(notes) == len(expected)
    for note, words in zip(notes, expected, strict=True):
        assert note.startswith("t.mis:") and words in said(note)


def test_the_nearer_of_a_towns_two_airfields_has_its_name(run, mission):
    mission.flights.insert(0, flight(2, (5_000, 5_000), (5_000, 3_500)))
    map, _ = run(towns="B2 Orel")
    assert {id: (field.name, field.takeoff) for id, field in map.airfields.items() if field.town == "orel"} == {
        "airfield:orel": ("Orel", (10_000, 13_000)),
        "airfield:orel-2": ("Orel 2", (5_000, 5_000)),
    }


def names(map):
    return {id: town.name for id, town in map.towns.items()}


def test_a_guess_at_the_code_page_of_the_towns_names_is_told(tmp_path):
    files = write_template(tmp_path)
    files.towns.write_bytes(files.towns.read_text(encoding="utf-8").encode("cp1250"))
    assert "game.code_page_guessed" in said(*import_map(files.mission, towns=files.towns)[1])


def test_unnamed_towns_are_called_by_their_squares_and_can_be_named_so(run, mission):
    mission.front_markers.append(FrontMarker(18_000, 18_000, 1))
    map, notes = run()
    assert names(map) == {"b2": "B2", "b2-2": "B2-2", "c2": "C2", "e2": "E2"}
    assert "The town at 18000,18000 is called B2-2. To name it, list 'B2-2 Its Name'." in notes
    map, _ = run(towns="# mine\nb2-2: Łódź\nAC2  Stary   Oskol # wide maps have two letters\n40000, 10000 Курск\n")
    assert names(map) == {"b2": "B2", "lodz": "Łódź", "stary-oskol": "Stary Oskol", "e2": "Курск"}


def test_a_typed_name_beats_a_label_and_a_label_names_one_town(run, mission):
    mission.front_markers.append(FrontMarker(13_000, 10_100, 1))
    labels = "11000 10100 7 1 1 0 NIZHNIE_VOROTA\n25000 11000 7 1 1 0 Typo\n46000 10100 7 1 1 0 Too Far\n"
    map, _ = run(labels=labels, towns="C2 Right")
    assert names(map) == {"nizhnie-vorota": "Nizhnie Vorota", "right": "Right", "b2-2": "B2-2", "e2": "E2"}


def test_towns_with_one_name_are_told_apart(run):
    map, _ = run(towns="B2 Ivanovka\nE2 Ivanovka")
    assert names(map) == {"ivanovka": "Ivanovka B2", "c2": "C2", "ivanovka-2": "Ivanovka E2"}


def test_a_campaigns_towns_are_preferred_to_nearer_labels(run):
    labels = "10200 10100 7 1 1 0 Brook\n12000 10100 7 1 1 0 STRYI\n25000 11000 7 1 1 0 Hamlet\n"
    map, notes = run(labels=labels, towns="Lvov\n[Towns]\n10 Stryi\n5 Nizhnie_Vorota\n[Schedule]\n10622 70\n")
    assert names(map) == {"stryi": "Stryi", "hamlet": "Hamlet", "e2": "E2"}
    assert "towns lists towns that have no flag or no label: Nizhnie Vorota." in notes


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Z9 Nowhere", "'Z9' has no flag. Choose from: B2, C2, E2."),
        ("C2-2 Second", "'C2-2' has no flag"),
        ("90000 90000 Far", "maps.no_flag_near"),
        ("Just a name", "maps.bad_town_line"),
        ("10100 10100 Again", "called First on an earlier line"),
    ],
)
def test_a_bad_name_is_refused_with_its_line(run, text, words):
    message, line = refusal(run, towns=f"B2 First\n{text}\n")
    assert words in message and line == text


def test_a_campaigns_list_needs_the_labels(run):
    assert "maps.towns_need_labels" in refusal(run, towns="[Towns]\n5 Papa\n")[0]


@pytest.mark.parametrize(
    ("old", "new", "words", "start"),
    [
        ("Kursk/load.ini", "Kursk", "maps.bad_template_terrain", "MAP"),
        ("Kursk/load.ini", "Kur*sk.ini", "maps.bad_template_terrain", "MAP"),
        ("FrontMarker1 25100", "FrontMarker1 -25100", "maps.point_off_the_map", "FrontMarker1"),
        ("LANDING 11500", "LANDING 40000", "lands 30.0 km from", "LANDING 40000"),
        ("LANDING 11500", "LANDING 10010", "lands 0.0 km from", "LANDING 10010"),
        ("LANDING 11500", "NORMFLY 11500", "only a TAKEOFF", "r0100"),
        ("29900.00", "29,900", "game.comma_in_number", "29,900"),
    ],
)
def test_a_bad_template_is_refused_with_its_line(run, old, new, words, start):
    message, line = refusal(run, lambda text: text.replace(old, new))
    assert words in message and line.startswith(start)


@pytest.mark.parametrize(
    ("keep", "words"),
    [
        ((0, 1, 2, 4, 5), "maps.bridge_half_crossed"),
        ((2, 3, 4, 5), "maps.column_ends_on_bridge"),
        ((0, 2, 3), "maps.column_ends_on_bridge"),
    ],
)
def test_a_broken_crossing_is_refused(run, mission, keep, words):
    mission.columns[0].road = [mission.columns[0].road[n] for n in keep]
    message, line = refusal(run)
    assert words in message and line.startswith("30100")


def test_one_index_in_two_places_is_refused(run, mission):
    mission.columns.append(column(1, [WEST, (15_100, 12_100, 7), (15_500, 12_100, 7), MIDDLE]))
    message, line = refusal(run)
    assert "bridge 7 is at 15300,12100 here, but at 30300,10100 on line" in message and line.startswith("15100")


def test_a_template_needs_flags_and_a_road(run, mission):
    mission.columns = [column(0, ROAD, "rail")]
    assert "maps.no_roads_drawn" in refusal(run)[0]
    del mission.front_markers[1:]
    assert "maps.too_few_flags" in refusal(run)[0]


def test_actors_static_places_the_bridges_and_tells_a_wrong_kind(run):
    map, notes = run(actors=actors_static({7: ((30_100, 10_100), (30_300, 10_100), "rail")}))
    assert map.bridges["bridge:7"] == Bridge(7, 30_200, 10_100, spans=2)
    assert "a column crosses bridge 7, which is a rail bridge" in notes[-1]


@pytest.mark.parametrize(("index", "words"), [(6, "has only 7 bridges"), (7, "has it at 90200,")])
def test_the_actors_static_of_another_map_is_refused(run, index, words):
    message, line = refusal(run, actors=actors_static({index: ((90_100, 10_100), (90_300, 10_100), "road")}))
    assert words in message and "Kursk/load.ini" in message and line.startswith("30100")


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(Il2Error, match="absent.mis"):
        import_map(tmp_path / "absent.mis")


coordinate = st.integers(0, 30).map(lambda cell: 100 + 400 * cell)
road_point = st.builds(RoadPoint, coordinate, coordinate, st.sampled_from([20, 20, 20, 20, -1, -2]))


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    flags=st.lists(st.builds(FrontMarker, coordinate, coordinate, st.just(1)), min_size=2, max_size=6),
    roads=st.lists(st.lists(road_point, min_size=2, max_size=8), min_size=1, max_size=3),
    name=st.text(max_size=8),
)
def test_any_drawing_gives_a_valid_map_or_a_refusal(run, mission, flags, roads, name):
    mission.front_markers = flags
    mission.columns = [Column(f"{n}_Chief", "Armor.1-T34", 1, road) for n, road in enumerate(roads)]
    try:
        map, _ = run(name=name)
    except Il2Error as error:
        assert error.file.endswith("t.mis")
    else:
        assert msgspec.convert(msgspec.to_builtins(map), Map) == map
        assert check.faults(map) == []
