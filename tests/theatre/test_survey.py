"""The survey, with a stand-in for the game's editor."""

import re
import subprocess
import sys

import pytest

from squadwar.model.map import Bridge
from squadwar.store import surveys
from squadwar.theatre.sector import with_links
from squadwar.theatre.tracing.surveying import fit_survey
from tests.maps.builtin import theatre
from tests.support import ROOT, War, edit, load, mischeck, needs_mischeck, refused, run, save

KURSK = theatre("kursk")
(FIRST,) = KURSK.neighbours("trosna")["rzhava"].bridges


def index_of(crossing):
    return 3 * int(crossing.removeprefix("bridge:x"))


def save_in_the_editor(mission, without=()):
    """As the editor does: it drops the targets on bridges that do not exist, and writes the others' places."""
    places = {index_of(id): (b.x + 40, b.y) for id, b in KURSK.bridges.items() if id not in without}
    lines = []
    for line in mission.read_text(encoding="ascii").splitlines():
        words = line.split()
        if len(words) < 12:
            lines.append(line)
        elif place := places.get(int(words[9].removeprefix("Bridge"))):
            lines.append(f"  {' '.join(words[:9])}  {words[9]} {place[0]:.0f} {place[1]:.0f}")
    return save(mission.with_name("saved.mis"), "\n".join(lines) + "\n")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SQUADWAR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def mission(tmp_path):
    run("map", "survey", "kursk", "--out", tmp_path / "survey.mis")
    return tmp_path / "survey.mis"


def start(tmp_path):
    """A war with a crossing for an objective, and orders to attack it."""
    scenario = load(ROOT / "templates" / "scenarios" / "kursk-1943.yaml")
    scenario["objectives"][FIRST] = scenario["objectives"].pop("fatezh")
    war = War.start(tmp_path / "war", save(tmp_path / "s.yaml", scenario))
    patrol = {"from": "somovo", "plane": "Yak-9", "count": 2, "mission": "cap", "target": "ponyri"}
    flight = {"from": "telegino", "plane": "Pe-2-110", "count": 2, "mission": "bridge_attack", "target": FIRST[7:]}
    war("orders", "add", save(tmp_path / "red.yaml", {"side": "red", "frame": 1, "flights": [flight, patrol]}))
    war("orders", "default", "--side", "blue")
    return war


@needs_mischeck
def test_the_survey_mission_loads(mission):
    mischeck(mission)


def test_build_refuses_without_a_survey_and_then_takes_it(tmp_path, mission):
    war = start(tmp_path)
    refusal = war.refuses("build")
    assert all(step in refusal for step in ("1. squadwar map survey kursk --out", "2. Copy", "3. squadwar map survey"))
    said = run("map", "survey", "kursk", "--read", save_in_the_editor(mission))
    assert f"{len(KURSK.bridges)} of our {len(KURSK.bridges)} crossings match" in said
    assert "war.survey_taken" in war("build")
    text = war.mission.read_text(encoding="ascii")
    assert f" Bridge{index_of(FIRST)} " in text and "-900" not in text and "not-for-flying" not in war.mission.name
    assert f"bridge:{index_of(FIRST)}" in load(war.root / "campaign.yaml")["scenario"]["objectives"]
    war("simulate", "--frames", 1)
    assert "by hand" not in war("verify")


def test_a_war_takes_the_survey_that_is_read_in_it_and_a_new_war_has_it(tmp_path, mission):
    war = start(tmp_path)
    assert "This war has taken the survey" in war("map", "survey", "kursk", "--read", save_in_the_editor(mission))
    later = War.start(tmp_path / "later", tmp_path / "s.yaml")
    assert load(later.root / "map.yaml") == load(war.root / "map.yaml")
    assert load(later.frame() / "state.yaml") == load(war.frame() / "state.yaml")


def test_a_paper_war_is_marked_and_can_never_be_flown(tmp_path, mission):
    war = start(tmp_path)
    war("simulate", "--frames", 1)
    folder = war.frame(1) / "mission"
    assert "-not-for-flying-" in next(folder.glob("*.mis")).name
    for path in (folder / "host-sheet.txt", *folder.glob("*.properties")):
        assert "NOT FOR FLYING" in path.read_text(encoding="utf-8")
    run("map", "survey", "kursk", "--read", save_in_the_editor(mission))
    assert "maps.played_unsurveyed" in war.refuses("build")
    war("verify")


def test_what_did_not_match_is_named(tmp_path, mission):
    war = start(tmp_path)
    said = run("map", "survey", "kursk", "--read", save_in_the_editor(mission, without=[FIRST]))
    assert f"The road Rzhava - Trosna is dropped: the game has no bridge at crossing {FIRST[7:]}." in said
    assert "maps.survey_refused" in war.refuses("build")


def test_a_town_that_the_survey_cuts_off_is_named_when_a_war_begins(tmp_path):
    map = theatre("lvov")
    (road,) = map.neighbours("holmets").values()
    far = [bridge for id, bridge in map.bridges.items() if map.distance(id, "holmets") > 15_000]
    assert road.bridges
    surveys.remember(map, fit_survey(map, [Bridge(index, one.x, one.y) for index, one in enumerate(far)]))
    scenario = load(ROOT / "templates" / "scenarios" / "kursk-1943.yaml")
    del scenario["neutral"]
    scenario |= {"map": "lvov", "objectives": {}}
    scenario["sides"] = {
        side: {"name": side, "towns": {town: {}}, "entry": [town]}
        for side, town in (("red", "holmets"), ("blue", "lvov"))
    }
    said = run("new", tmp_path / "war", "--scenario", save(tmp_path / "s.yaml", scenario))
    assert re.search("No road leads to .*Holmets", said)


def test_a_survey_outlives_a_new_tracing_of_its_map(mission, home):
    run("map", "survey", "kursk", "--read", save_in_the_editor(mission))
    expected = surveys.surveyed(KURSK)[0].links
    path = home / "surveys" / "kursk.yaml"
    save(path, load(path) | {"links": {}})
    assert surveys.surveyed(KURSK)[0].links == expected


def test_a_survey_that_was_read_before_a_link_was_added_serves_that_link():
    lvov = theatre("lvov")
    before = with_links(lvov, [link for link in lvov.links if link.between != ("dolina", "suhodol")])
    surveys.remember(before, fit_survey(before, [Bridge(index_of(id), b.x, b.y) for id, b in lvov.bridges.items()]))
    map = surveys.surveyed(lvov)[0]
    assert map.surveyed
    assert [map.bridges[id].crossing for id in map.neighbours("dolina")["suhodol"].bridges] == [419, 420]


def test_a_file_that_is_not_this_maps_saved_survey_is_refused(mission, home):
    assert "game.survey_not_saved" in refused("map", "survey", "kursk", "--read", mission)
    saved = save_in_the_editor(mission)
    assert "saved.mis:2: this mission is on 'Kursk/load.ini'" in refused("map", "survey", "kuban", "--read", saved)
    assert "maps.survey_file_exists" in refused("map", "survey", "kursk", "--out", saved)
    edit(saved, "Kursk/", "Kuban/")
    assert "maps.survey_incomplete" in refused("map", "survey", "kuban", "--read", saved)
    assert "maps.needs_no_survey" in refused("map", "survey", "balaton")
    assert "game.survey_not_a_mission" in refused("map", "survey", "kursk", "--read", save(saved, "hello"))
    assert not home.exists()


def test_no_weekly_command_imports_the_tracers_libraries(tmp_path, mission):
    war = start(tmp_path)
    run("map", "survey", "kursk", "--read", save_in_the_editor(mission))
    script = f"""
import sys
from squadwar.cli import cli
for step in (["status"], ["brief"], ["build"], ["simulate", "--frames", "1"]):
    cli(["-C", {str(war.root)!r}, *step], standalone_mode=False)
print(sorted({{"numpy", "scipy"}} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=ROOT)
    assert "Frame 1 is resolved" in done.stdout and done.stdout.endswith("[]\n")
