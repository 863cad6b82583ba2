"""Sectors, nations, mod planes and the scenarios from history."""

import re

import pytest

from squadwar.commands.start.scenario_init import init_scenario
from squadwar.commands.start.starting import new_campaign
from squadwar.model.problems import Refusal
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.setup import first_frame
from squadwar.store.library import built_in_scenarios, load_setup
from tests.maps.builtin import THEATRES, theatre
from tests.support import MISCHECK, ROOT, War, load, mischeck, refused, run, said, save, small_scenario

KURSK = ROOT / "templates" / "scenarios" / "kursk-1943.yaml"
HISTORY = ["smolensk-1941", "stalingrad-1942", "kuban-1943", "kursk-1943", "normandy-1944", "berlin-1945"]


def init(tmp_path, map, *options):
    run("scenario", "init", "--map", map, "--out", tmp_path / "s.yaml", *options)
    return load_setup(str(tmp_path / "s.yaml"))


@pytest.mark.parametrize("map", THEATRES)
def test_init_finds_a_playable_sector_on_every_map(tmp_path, map):
    setup = init(tmp_path, map)
    red, blue = setup.scenario.sides.red, setup.scenario.sides.blue
    assert {*red.towns, *blue.towns} == set(setup.world.map.towns)
    assert red.airfields and blue.airfields and sum(setup.scenario.objectives.values()) == 12
    assert sum(other in blue.towns for town in red.towns for other in setup.world.map.neighbours(town)) >= 2


@pytest.mark.parametrize(("front", "axis", "sign"), [("N", 1, 1), ("west", 0, -1), ("north-south", 0, 1)])
def test_around_and_front_choose_another(tmp_path, front, axis, sign):
    setup = init(tmp_path, "smolensk", "--around", "Orsha", "--front", front)
    map = setup.world.map
    red, blue = (
        sum(map.positions[town][axis] for town in side.towns) / len(side.towns)
        for _, side in setup.scenario.sides.items()
    )
    assert "orsha" in map.towns and len(map.towns) == 20 and sign * (red - blue) > 10_000


def test_a_wrong_town_or_front_is_refused(tmp_path):
    command = ["scenario", "init", "--map", "kursk", "--out", tmp_path / "s.yaml"]
    assert "Did you mean ponyri?" in refused(*command, "--around", "Poniry")
    assert "north-east" in refused(*command, "--front", "left")


@pytest.mark.parametrize(
    ("map", "start", "planes", "tank"),
    [
        ("smolensk", "1941-07-10", {"Bf-109F-4", "Ju-87B-2", "IL-2"}, "BT-7"),
        ("stalingrad", "1942-09-20", {"Bf-109G-2", "Ju-87D-3", "La-5"}, "T-34"),
        ("normandy", "1944-06-12", {"P-47D-27", "P-51D-5", "C-47"}, "Sherman"),
    ],
)
def test_init_fills_in_the_planes_and_tanks_of_the_date(tmp_path, map, start, planes, tank):
    sides = init(tmp_path, map, "--start", start).scenario.sides
    assert planes <= {plane for _, side in sides.items() for base in side.airfields.values() for plane in base}
    assert f"its tanks on this date: {tank}\n" in (tmp_path / "s.yaml").read_text(encoding="utf-8")


def test_init_names_the_stand_ins_and_a_war_starts_with_them(tmp_path):
    path = tmp_path / "s.yaml"
    done = init_scenario("balaton-west", "1941-07-05", path, red="poland", blue="finland")
    assert [(warning.code, warning.facts["nation"], warning.facts["names"]) for warning in done.warnings] == [
        ("scenario.types_stand_in", "poland", "Hurricane-IIb, Spitfire-Vb"),
        ("scenario.types_stand_in", "finland", "Ju-87B-2"),
    ]
    text = path.read_text(encoding="utf-8")
    assert "its tanks on this date: 7TP\n" in text and "Ju-88A-4" not in text
    war = War.start(tmp_path / "war", path)
    war("simulate", "--frames", 1)
    assert load(war.root / "catalogue.yaml")["aircraft"]["Ju-87B-2"]["nation"] == "germany"


def test_a_sector_is_the_sides_towns_and_the_neutral_ones(tmp_path):
    scenario, whole = load(KURSK), theatre("kursk")
    map = load_setup(str(save(tmp_path / "s.yaml", scenario | {"neutral": ["Zheleznogorsk"]}))).world.map
    assert len(map.towns) == 19 and "zheleznogorsk" in map.neighbours("rzhava")
    assert all(map.cover.at(*at) == whole.cover.at(*at) for at in map.positions.values())
    assert all(map.height_at(*at) == whole.height_at(*at) for at in map.positions.values())
    del scenario["neutral"]
    assert load_setup(str(save(tmp_path / "s.yaml", scenario))).world.map.towns == whole.towns


def with_plane(tmp_path, entry):
    scenario = load(KURSK) | {"catalogue": {"aircraft": {"Bf-109G-4": entry}}}
    scenario["sides"]["blue"]["airfields"]["kromy"]["Bf 109 G-4"] = 4
    return save(tmp_path / "s.yaml", scenario)


def test_a_control_character_in_a_towns_name_does_not_spoil_the_staffs_orders(war):
    map = load(war.root / "map.yaml")
    for town in map["towns"].values():
        town["name"] += "\x01x"
    save(war.root / "map.yaml", map)
    war("simulate", "--frames", 1)
    assert war.status()["frame"] == 2


def test_a_mod_plane_needs_only_like_and_its_class(tmp_path):
    war = War.start(tmp_path / "war", with_plane(tmp_path, {"like": "bf 109 g-6", "class": "air.BF_109G4"}))
    aircraft = load(war.root / "catalogue.yaml")["aircraft"]
    mod, model = aircraft["Bf-109G-4"], aircraft["Bf-109G-6"]
    assert {key for key in model if mod.get(key) != model[key]} == {"class", "key", "source"}
    assert mod["class"] == "air.BF_109G4" and "key" not in mod


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"like": "Bf-190G-6"}, "Did you mean Bf-109G-6?"),
        ({"class": "air.BF_109G4", "side": "blue"}, "lacks parked, first_date, roles, cruise, source"),
    ],
)
def test_a_mod_plane_that_lacks_something_is_refused_with_its_line(tmp_path, entry, words):
    error = refused("new", tmp_path / "war", "--scenario", with_plane(tmp_path, entry))
    assert words in error and re.search(r"s\.yaml:\d+: ", error)


def with_early_planes(tmp_path):
    """On 5 July 1943, when the La-7, the Yak-3 and the Yak-9U are all to come."""
    path = small_scenario(tmp_path)
    text = path.read_text(encoding="utf-8").replace("La-5FN: 6", "la 7: 6, Yak-9U: 0")
    return save(path, text.replace("supply: 20}", "supply: 20, planes: {La-7: 2, Yak-3: 2, Yak-9U: 2}}", 1))


@pytest.mark.parametrize("by_folder", [False, True])
def test_a_type_on_an_airfield_early_draws_a_warning_with_its_line_and_date(tmp_path, by_folder):
    path = with_early_planes(tmp_path)
    (warning,) = new_campaign(tmp_path / "war", str(tmp_path if by_folder else path)).warnings
    assert warning.startswith(f"{path}:15: ") and warning.endswith("[P2]")
    assert all(part in said(warning) for part in ("scenario.early_plane", "La-7", "1 June 1944"))


def test_an_enemys_type_draws_a_warning_unless_the_scenario_makes_it_the_sides_own(tmp_path):
    path = small_scenario(tmp_path)
    text = path.read_text(encoding="utf-8")
    (warning,) = load_setup(str(save(path, text.replace("La-5FN: 6", "Bf-109G-6: 6")))).warnings
    assert warning.startswith(f"{path}:15: ") and "scenario.enemy_plane" in said(warning)
    captured = "catalogue: {aircraft: {Captured-109: {like: Bf-109G-6, side: red}}}\n"
    setup = load_setup(str(save(path, text.replace("La-5FN: 6", "Captured-109: 6") + captured)))
    assert not setup.warnings and {one.side for one in setup.world.catalogue.regiments_for("Captured-109")} == {"red"}


def test_an_early_type_plays_like_any_other_and_one_that_is_only_in_reserve_waits(tmp_path):
    war = War.start(tmp_path / "war", with_early_planes(tmp_path))

    def bringing(plane):
        transfer = {"plane": plane, "count": 2, "from": "reserve", "to": "ash"}
        patrol = {"mission": "cap", "plane": "La-7", "count": 2, "from": "ash", "target": "birch"}
        return save(tmp_path / "red.yaml", {"side": "red", "frame": 1, "flights": [patrol], "transfers": [transfer]})

    assert "1 May 1944" in war.refuses("orders", "add", bringing("Yak-3"))
    assert "1 October 1944" in war.refuses("orders", "add", bringing("Yak-9U"))
    war("orders", "add", bringing("La-7"))
    war("simulate", "--frames", 2)
    assert any("air.LA_7" in path.read_text(encoding="utf-8") for path in war.root.glob("frames/*/mission/*.mis"))
    war("verify")


@pytest.mark.parametrize("name", built_in_scenarios())
def test_no_built_in_scenario_has_a_type_before_its_date(name):
    setup = load_setup(name)
    aircraft, start = setup.world.catalogue.aircraft, setup.scenario.start
    assert not any(plane.usual_first_date for plane in aircraft.values())
    for _, side in setup.scenario.sides.items():
        for day, planes in [(start, side.reserves.planes), *((one.date, one.planes) for one in side.reinforcements)]:
            assert all(aircraft[plane].first_date <= day for plane in planes), day


def test_the_western_allies_have_their_own_vehicles_and_squadrons():
    catalogue = load_setup("normandy-1944").world.catalogue
    assert {entry.nation for entry in catalogue.statics if entry.side == "red" and entry.role == "tank"} == {"uk"}
    assert catalogue.regiments_for("Spitfire-IXe")[0].name.startswith("RAF_")
    assert "Yak-3" not in catalogue.aircraft


@pytest.mark.parametrize("name", HISTORY)
def test_each_side_can_fly_every_kind_of_mission(name):
    setup = load_setup(name)
    catalogue = setup.world.catalogue
    assert "are ours, chosen for a fair game" in built_in_scenarios()[name].read_text(encoding="utf-8")
    for _, side in setup.scenario.sides.items():
        planes = [(plane, count) for base in side.airfields.values() for plane, count in base.items()]
        types = [catalogue.aircraft[plane] for plane, _ in planes]
        assert {role for type in types for role in type.roles} == {"fighter", "bomber", "recon", "transport"}
        assert sum(count for plane, count in planes if catalogue.aircraft[plane].cockpit) >= 24
        loads = [
            catalogue.load(plane, catalogue.aircraft[plane].loadout_for.get("bridge_attack", "none"))
            for plane, _ in planes
        ]
        assert any(load.tnt > 100 for load in loads)


@pytest.mark.parametrize("name", HISTORY)
def test_a_scenario_plays_within_the_object_budget_and_verifies(tmp_path, name):
    war = War.start(tmp_path / "war", name)
    war("simulate", "--frames", 2)
    war("verify")
    for sheet in war.root.glob("frames/*/mission/host-sheet.txt"):
        count, budget = re.search(r"Objects: (\d+) \(budget (\d+)\)", sheet.read_text(encoding="utf-8")).groups()
        assert int(count) <= int(budget)
    if MISCHECK.exists():
        mischeck("--stock", *war.root.glob("frames/*/mission/*.mis"))


def test_a_side_chooses_among_its_own_regiments(tmp_path):
    path = small_scenario(tmp_path)
    text = path.read_text(encoding="utf-8")
    setup = load_setup(str(save(path, text.replace("  red:\n", "  red:\n    regiments: [116iap]\n"))))
    assert first_frame(setup.world, setup.scenario, Dice("x")).sides["red"].regiments == ["116IAP"]
    with pytest.raises(Refusal, match="no regiment of Blue's called '116IAP'"):
        load_setup(str(save(path, text.replace("  blue:\n", "  blue:\n    regiments: [116IAP]\n"))))
