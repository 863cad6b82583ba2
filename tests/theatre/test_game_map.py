import math
import shutil

import pytest
from PIL import Image

from squadwar.documents.document import read
from squadwar.model.map import Map, points
from squadwar.theatre.check import faults, warnings
from tests.maps.builtin import shipped, theatre
from tests.support import War, edit, refused, run
from tests.theatre.loose_map import parking_of, write_balaton


@pytest.fixture(scope="module")
def load_ini(tmp_path_factory):
    return write_balaton(tmp_path_factory.mktemp("game") / "MAPMODS" / "Maps" / "Loose")


@pytest.fixture(scope="module")
def imported(load_ini, tmp_path_factory):
    out = tmp_path_factory.mktemp("imported")
    assert "MAP Loose/load.ini" in run("map", "import", "--game-map", load_ini, "--out", out)
    return out / "map.yaml"


def test_balaton_comes_back_from_the_games_formats(imported):
    map, balaton = read(imported, Map), theatre("balaton")
    assert (map.terrain, map.size, map.surveyed, faults(map)) == ("Loose/load.ini", balaton.size, True, [])
    assert len(map.towns) >= 20
    assert all(math.dist(map.positions[id], balaton.positions[id]) < 1500 for id in map.towns)
    assert len(map.bridges) >= 100
    for id, bridge in map.bridges.items():
        assert math.dist(map.positions[id], balaton.positions[id]) < 300
        assert bridge.kind == (balaton.bridges[id].kind or "road")
    assert (map.height_at(100_000, 160_000), map.height_at(100_000, 100_000)) == (260, 0)


def test_runways_and_parking_places_are_exact(imported):
    def facts(field, parking):
        return frozenset((field.takeoff, field.landing)), parking

    found = {facts(field, points(field.parking)[0][:2]) for field in read(imported, Map).airfields.values()}
    assert found == {facts(field, parking_of(field)) for field in theatre("balaton").airfields.values()}


def test_its_ports_and_lanes_are_traced_too(imported):
    map, balaton = read(imported, Map), shipped("balaton")
    assert list(map.lanes) == ["lane:balatonfured--siofok"] and len(map.ports) == 2
    assert all(math.dist(port.anchorage, balaton.ports[id].anchorage) < 1500 for id, port in map.ports.items())
    assert not any("meets land" in warning for warning in warnings(map))


def test_its_drawing_has_the_ports_and_lanes(imported, tmp_path):
    assert "2 ports, 1 lane," in run("map", "show", imported, "--out", tmp_path / "map.html")
    assert "lane:balatonfured--siofok" in (tmp_path / "map.html").read_text(encoding="utf-8")


def test_a_war_on_it_needs_no_survey(imported, tmp_path):
    run("scenario", "init", "--map", imported, "--out", tmp_path / "s.yaml")
    war = War.start(tmp_path / "war", tmp_path / "s.yaml")
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    assert "NOT FOR FLYING" not in war("build")


def _cut(path, size):
    path.write_bytes(path.read_bytes()[:size])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda folder: (folder / "map_t.tga").unlink(), "load.ini:4: 'map_T.tga' is not in the map's folder. Stock"),
        (lambda folder: (folder / "map_t.tga").write_bytes(b"IMF\x1a10" + bytes(900)), "game.not_tga"),
        (lambda folder: _cut(folder / "map_t.tga", 5000), "cut short"),
        (lambda folder: Image.new("RGB", (960, 832)).save(folder / "map_t.tga"), "game.not_tga"),
        (lambda folder: Image.new("L", (96, 83)).save(folder / "map_h.tga"), "other cells than map_t.tga"),
        (lambda folder: Image.new("L", (9000, 2)).save(folder / "map_t.tga"), "limit of 8,192 cells"),
        (lambda folder: Image.new("L", (960, 832)).save(folder / "map_t.tga"), "maps.no_roads_traced"),
        (lambda folder: _cut(folder / "actors.static", -9), "cut short"),
        (lambda folder: (folder / "actors.static").write_bytes(b"packed"), "game.not_actors"),
        (lambda folder: edit(folder / "load.ini", "[text]", "[other]"), "names no file under [text]"),
        (lambda folder: edit(folder / "load.ini", "[MAP]", "[MAIN]"), "game.not_load_ini"),
    ],
)
def test_a_packed_or_unknown_file_is_refused(load_ini, tmp_path, spoil, words):
    folder = shutil.copytree(load_ini.parent, tmp_path / "Loose")
    spoil(folder)
    assert words in refused("map", "import", "--game-map", folder / "load.ini", "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_an_archive_is_refused(tmp_path):
    assert "game.archive" in refused("map", "import", "--game-map", "fb_maps.SFS", "--out", tmp_path)
