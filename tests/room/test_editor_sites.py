"""Ships, factories and targets in the scenario's form."""

import re

import pytest
from lxml import html

from squadwar.store.library import built_in_scenarios, load_setup
from tests.room.support import Room

BUNKER = {"new target.name": "Штаб <b>", "new target.east": "270500", "new target.north": "95000"}


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setenv("SQUADWAR_HOME", str(tmp_path / "home"))
    return Room(tmp_path / "war")


def draft(room):
    return load_setup(str(room.room.folder.draft_file))


def fields(room):
    return set(html.fromstring(room["gm"].get("scenario").text).xpath("//form[@id='scenario']//@name"))


@pytest.mark.parametrize("name", ["kerch-1943", "normandy-1944", "stalingrad-1942"])
def test_another_change_keeps_the_ships_the_sites_and_their_points(room, name):
    room["gm"].does("choose", scenario=name)
    room["gm"].does("scenario", last_frame="9")
    ours, theirs = draft(room), load_setup(str(built_in_scenarios()[name]))
    theirs.scenario.last_frame = 9
    assert (ours.scenario, ours.world.map) == (theirs.scenario, theirs.world.map)


def test_the_first_ship_brings_the_sea_and_only_ports_offer_ships(room):
    room["gm"].does("choose", scenario="balaton-1945")
    assert "veszprem.tanks" in fields(room) and "veszprem.transports" not in fields(room)
    room["gm"].does("choose", scenario="normandy-1944")
    text = room.room.folder.draft_file.read_text(encoding="utf-8")
    room["gm"].does("scenario", text=re.sub(r" +le-havre:.*\n|, (transports|landing_craft|escorts): \d+", "", text))
    assert not draft(room).world.map.ports and "luc-sur-mer.escorts" in fields(room)
    room["gm"].does("scenario", **{"luc-sur-mer.escorts": "2"})
    assert draft(room).scenario.sides.red.towns["luc-sur-mer"].escorts == 2 and draft(room).world.map.lanes


def test_a_factory_and_a_target_are_added_renamed_and_removed(room):
    room["gm"].does("choose", scenario="kerch-1943")
    mill = {"new factory.name": "Kerch", "new factory.town": "feodosia", "new factory.points": "2"}
    room["gm"].does("scenario", **mill, **{"target:coast-battery.name": ""})
    room["gm"].does("scenario", **BUNKER, **{"new target.points": "3", "port:kerch.points": "1"})
    setup = draft(room)
    assert {id: site.town for id, site in setup.world.map.sites.items()}["factory:kerch"] == "feodosia"
    points = setup.scenario.objectives
    assert (points["kerch"], points["factory:kerch"], points["target:b"], points["port:kerch"]) == (3, 2, 3, 1)
    assert "target:coast-battery" not in points and "Штаб &lt;b&gt;" in room["gm"].get("scenario").text
    room["gm"].does("scenario", **{"factory:kerch.name": "Mill", "factory:kerch.makes": "tanks"})
    assert (
        draft(room).scenario.objectives["factory:mill"] == 2 and draft(room).scenario.factories["Mill"].makes == "tanks"
    )


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ({"new factory.town": "kerch"}, "room.unnamed_factory"),
        ({"new factory.name": "Mill"}, "room.factory_needs_town"),
        ({"new target.east": "5"}, "room.unnamed_target"),
        ({"new target.name": "Radar"}, "room.target_needs_spot"),
        (BUNKER | {"new target.name": "kerch IRONWORKS"}, "scenario.same_name"),
        (BUNKER | {"new target.north": "20000"}, "scenario.no_ground_there"),
        ({"factory:kerch-ironworks.makes": "Yak-9"}, "scenario.cannot_make"),
    ],
)
def test_a_row_that_is_not_whole_is_refused_and_nothing_is_saved(room, typed, code):
    room["gm"].does("choose", scenario="kerch-1943")
    before = room.room.folder.draft_file.read_bytes()
    assert code in room["gm"].is_refused("scenario", **typed)
    assert room.room.folder.draft_file.read_bytes() == before
