"""A war for version 4.09 gets missions with only what that version has."""

import csv
from random import Random

import pytest

from squadwar.commands.mission.building import build_on_paper
from squadwar.il2.mission import Mission
from squadwar.migrations.catalogues import mended
from squadwar.mission.build import build_mission
from squadwar.mission.stand_ins import version_warnings
from squadwar.model.base import SIDES
from squadwar.model.catalogue import Catalogue, Lacks
from squadwar.model.game_versions import BEFORE_4_10
from squadwar.model.manifest import Manifest, Unit
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.setup import first_frame
from squadwar.staff.at_random import random_orders
from squadwar.staff.planning import plan_frame
from squadwar.store.folder import open_campaign
from squadwar.store.library import built_in_scenarios, load_setup
from squadwar.theatre.game_version import as_in_version
from tests.campaign.test_upgrades import FIXTURES, unpack
from tests.maps.builtin import DATA, needs_data, whole_catalogue
from tests.support import War, edit, refused, run, save, small_scenario


def lacking(mission):
    """The flights that version 4.09 could not load, or whose seats it could not offer."""
    return [
        flight.name
        for flight in mission.flights
        if (lacks := BEFORE_4_10.get(flight.cls))
        and (lacks.type or flight.weapons in lacks.loadouts or (lacks.cockpit and not flight.only_ai))
    ]


@needs_data
def test_the_table_agrees_with_the_comparison_of_the_two_versions():
    rows = csv.reader((DATA / "since-4.10.csv").read_text(encoding="utf-8").splitlines()[1:])
    listed = {(whole_catalogue().aircraft[plane].game_class, loadout or what) for plane, what, loadout in rows}
    assert listed == {
        (game_class, what)
        for game_class, lacks in BEFORE_4_10.items()
        for what in [*lacks.loadouts, *["class"] * lacks.type, *["cockpit"] * lacks.cockpit]
    }


def test_a_stand_in_exists_in_4_09_and_arms_no_plane_that_was_unarmed():
    """Else an order that was filed for a patrol would no longer stand (A21)."""
    whole = whole_catalogue()
    for name, plane in whole.aircraft.items():
        stand_ins = BEFORE_4_10.get(plane.game_class, Lacks()).loadouts
        for missing, stand_in in stand_ins.items():
            assert missing in plane.loadouts and stand_in in set(plane.loadouts) - set(stand_ins), name
            assert whole.load(name, stand_in).armed <= whole.load(name, missing).armed, name


def test_the_usual_loads_of_4_09():
    older = as_in_version(whole_catalogue(), "4.09m")
    assert older.aircraft["Hs-129B-2"].loadout_for == {
        **dict.fromkeys(["airfield_attack", "dump_attack", "interdiction"], "R4-4xSC50"),
        "bridge_attack": "R4-1xSC250",
    }
    assert (older.aircraft["Bf-109F-4"].roles, older.aircraft["Bf-109F-4"].loadout_for) == (["fighter", "recon"], {})
    assert all(set(plane.loadout_for.values()) <= set(plane.loadouts) for plane in older.aircraft.values())
    assert as_in_version(whole_catalogue(), "4.10") == whole_catalogue()


@pytest.mark.parametrize("name", built_in_scenarios())
def test_every_built_in_scenario_starts_and_builds_for_4_09(name, tmp_path):
    text = built_in_scenarios()[name].read_text(encoding="utf-8") + 'game_version: "4.09"\n'
    setup, random = load_setup(str(save(tmp_path / "older.yaml", text))), Random(3)
    state = first_frame(setup.world, setup.scenario, Dice("x"))
    for player in [lambda view: plan_frame(view).orders, *[lambda view: random_orders(view, random)] * 4]:
        for state.attacker in SIDES:
            orders = {side: player(side_view(setup.world, state, side)) for side in SIDES}
            assert lacking(build_mission(setup.world, state, orders, game_version="4.09").mission) == []


def scenario_with(plane, folder, **changes):
    scenario = small_scenario(folder, game_version="4.09", **changes)
    edit(scenario, "Fw-189A-2: 1", f"Fw-189A-2: 1, {plane}: 4")
    return scenario


def strike(war, plane, loadout):
    flight = {"mission": "airfield_attack", "plane": plane, "count": 2, "from": "no", "target": "ash"}
    return save(war.root.parent / "blue.yaml", {"side": "blue", "frame": 1, "flights": [flight | {"loadout": loadout}]})


def test_a_later_type_is_refused_with_its_line_and_the_fix(tmp_path):
    error = refused("new", tmp_path / "war", "--scenario", scenario_with("ju 88 a-17", tmp_path))
    assert "scenario.yaml:24: Version 4.09 of the game has no ju 88 a-17. Use another type, or set" in error


def test_a_lost_cockpit_is_warned_of_and_a_later_loadout_cannot_be_ordered(tmp_path):
    told = run("new", tmp_path / "war", "--scenario", scenario_with("Hs-129B-2", tmp_path))
    assert "scenario.yaml:24: Hs-129B-2 has no cockpit in version 4.09" in told
    war = War(tmp_path / "war")
    assert "no Hs-129B-2 loadout '6xSC50'" in war.refuses("orders", "add", strike(war, "Hs-129B-2", "6xSC50"))


@pytest.mark.parametrize(
    ("plane", "keys", "loadout"),
    [
        ("Hs-129B-2", {"cockpit": True, "loadouts": ["6xSC50"]}, "6xSC50"),
        ("Ju-88A-17", {"since": "4.09"}, "default"),
        ("Ju-88A-17", {"class": "air.MOD"}, "default"),
    ],
)
def test_a_scenario_may_say_that_its_modded_game_has_more(plane, keys, loadout, tmp_path):
    own = {"aircraft": {plane: {"like": plane, **keys}}}
    war = War.start(tmp_path / "war", scenario_with(plane, tmp_path, catalogue=own))
    war("orders", "add", strike(war, plane, loadout))
    war("orders", "default", "--side", "red")
    assert "version" not in war("build")
    flight = Mission.read(war.mission).flights[-1]
    assert (flight.weapons, flight.only_ai) == (loadout, False)


@pytest.mark.parametrize(
    ("ordered", "flown", "words"),
    [({}, "R4-4xSC50", "4 × SC 50"), ({"loadout": "1xSC250_2xSC50"}, "R4-1xSC250", "1 × SC 250,")],
)
def test_a_running_war_flies_stand_ins_and_its_orders_stand(ordered, flown, words, tmp_path):
    war = unpack(FIXTURES / "format-2-steps" / "kursk-409-open.zip", tmp_path)
    assert lacking(Mission.read(next(war.frame(1).glob("mission/*.mis"))))
    flight = {"mission": "interdiction", "plane": "Hs-129B-2", "count": 4, "from": "tagino", "target": "ponyri"}
    patrol = {"mission": "cap", "plane": "Fw-190A-4", "count": 2, "from": "tagino", "target": "tagino"}
    war(
        "orders",
        "add",
        save(tmp_path / "blue.yaml", {"side": "blue", "frame": 2, "flights": [flight | ordered, patrol]}),
    )
    war("orders", "default", "--side", "red")
    with open_campaign(war.root) as campaign:
        (warning,) = build_on_paper(campaign).warnings
    assert "Hs-129B-2 has no cockpit before version 4.10" in warning
    mission = Mission.read(war.mission)
    assert lacking(mission) == [] and flown in [flight.weapons for flight in mission.flights]
    assert words in (war.frame() / "briefings" / "blue.txt").read_text(encoding="utf-8")
    war("simulate", "--frames", 1)
    assert "Verified" in war("verify")


def test_a_running_war_with_a_later_type_is_warned_at_build():
    stored = Catalogue(aircraft=whole_catalogue().aircraft)
    manifest = Manifest("m", 1, 4, "", "", 60, {"34BAP000": Unit("plane", "red", "airfield:ash", "R-5")})
    (warning,) = version_warnings(mended(stored, "4.09"), manifest)
    assert "The game has no R-5 before version 4.10" in warning
    assert not list(version_warnings(mended(stored, "4.10"), manifest))
