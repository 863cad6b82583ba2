"""Wars with ships, factories and targets, as a GM runs them."""

import csv
import re
import shutil

import pytest

from squadwar.il2.mission import Mission
from tests.support import MISCHECK, ROOT, War, flightcheck, load, mischeck, refused, save, small_scenario

WHY = ("--reason", "x")
GAINS = ("opening", "reinforcements", "recovered", "produced", "captured", "ruling")
CHATEAU = """[MAIN]
  MAP Kursk/load.ini
[NStationary]
  0_Static vehicles.stationary.Stationary$OpelBlitz36S 2 47000.00 30000.00 90.00 0.0
  1_Static vehicles.artillery.Artillery$Flak30_20mm 2 47200.00 30000.00 360.00 0.0
  2_Static vehicles.stationary.Stationary$OpelBlitz36S 0 47100.00 30100.00 360.00 0.0
[Buildings]
  0_bld House$AirdromeBarrack 1 47050.00 30050.00 360.00
"""
FAR_TRUCK = "  3_Static vehicles.stationary.Stationary$OpelBlitz36S 2 60000.00 30000.00 90.00 0.0\n[Buildings]"


@pytest.mark.parametrize("name", ["kerch-1943", "kuban-1943", "normandy-1944", "stalingrad-1942"])
def test_a_war_plays_to_its_end_and_its_books_and_missions_can_be_checked(tmp_path, name):
    war = War.start(tmp_path / "war", name)
    war("simulate", "--frames", 20)
    assert war.status()["winner"]
    war("verify")
    rows = list(csv.DictReader(war("ledger", "--csv").splitlines()))
    for row in rows:
        gains = sum(int(row[key]) for key in GAINS)
        assert gains - sum(int(row[key]) for key in row if key.startswith(("lost_", "consumed"))) == int(row["closing"])
    assert any(row["pool"] == "transports" or int(row["produced"]) for row in rows)
    if MISCHECK.exists():
        mischeck("--stock", *war.root.glob("frames/*/mission/*.mis"))
        flightcheck(*war.root.glob("frames/*/mission/*.mis"))


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    return War.start(tmp_path_factory.mktemp("kerch") / "war", "kerch-1943")


@pytest.fixture
def kerch(opened, tmp_path):
    return opened.copy(tmp_path / "war")


def test_red_cannot_win_at_kerch_without_the_sea(opened):
    """Not even with all the points of the tally, and every objective that bombs can wreck out of action."""
    status = opened.status()
    own = {id for id, town in status["towns"].items() if town["owner"] == "red"}
    assert all(own.isdisjoint(link["between"]) for link in status["links"])
    points = {id: status["objectives"].get(id, 0) for id in status["towns"]}
    reds = sum(points[id] for id in own)
    assert reds + status["settings"]["air_points"] < sum(points.values()) - reds
    assert any(own & set(lane["between"]) for lane in status["lanes"].values())


def test_the_commanders_manual_has_orders_that_kerch_takes(kerch, tmp_path):
    manual = (ROOT / "docs" / "commanders.md").read_text(encoding="utf-8").partition("### Ships and factories")[2]
    landing, production = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[:2]
    assert "red: 2 flights, 1 move." in kerch("orders", "check", save(tmp_path / "red.yaml", landing))
    patrol = (
        "side: blue\nframe: 1\nflights: [{mission: cap, plane: Bf-109G-6, count: 1, from: voykovo, target: kerch}]\n"
    )
    assert "1 order to a factory" in kerch("orders", "check", save(tmp_path / "blue.yaml", patrol + production))


def test_tanks_that_are_sent_over_the_strait_without_ships_are_told_of_the_lane(kerch, tmp_path):
    orders = save(tmp_path / "red.yaml", "side: red\nframe: 1\nmoves: [{from: taman, to: kerch, tanks: 3}]\n")
    assert "orders.only_a_lane" in kerch.refuses("orders", "check", orders)


def test_a_capture_tells_of_the_factory_that_goes_with_the_town(kerch, tmp_path):
    landing = "side: red\nframe: 1\nmoves: [{from: taman, to: kerch, tanks: 18, landing_craft: 6}]\n"
    patrol = "side: blue\nframe: 1\nflights: [{mission: cap, plane: Bf-109G-6, count: 1, from: voykovo, target: kerch}]"
    kerch("orders", "add", save(tmp_path / "red.yaml", landing), save(tmp_path / "blue.yaml", patrol))
    assert "Red captured Kerch, with Kerch ironworks." in kerch("simulate", "--frames", 1)


def test_the_gm_rules_on_ships_damage_and_closed_ports(kerch):
    kerch("rule", "count", "port:kerch", "escorts", 3, *WHY)
    kerch("rule", "count", "port:kerch", "closed_for", 2, *WHY)
    kerch("rule", "count", "Coast battery", "damage", 9, *WHY)
    kerch("rule", "count", "airfield:voykovo", "damage", 2, *WHY)
    kerch.refuses("rule", "count", "voykovo", "escorts", 3, *WHY)
    status = kerch.status()
    assert (status["towns"]["kerch"]["escorts"], status["sites"]["port:kerch"]["closed_for"]) == (3, 2)
    assert (status["sites"]["target:coast-battery"]["damage"], status["score"]["blue"]) == (4, 10)
    assert status["airfields"]["airfield:voykovo"]["damage"] == 2
    kerch("simulate", "--frames", 1)
    kerch("verify")


def test_a_sides_status_has_the_enemys_sites_without_their_condition(kerch):
    kerch("rule", "count", "Kerch ironworks", "damage", 2, *WHY)
    theirs, ours = (kerch.status("--side", side)["sites"]["factory:kerch-ironworks"] for side in ("red", "blue"))
    assert (ours["damage"], ours["makes"], theirs["owner"]) == (2, "supply", "blue")
    assert not {"damage", "makes"} & set(theirs)


def chateau(folder, text=CHATEAU, **more):
    save(folder / "chateau.mis", text)
    return small_scenario(folder, targets={"Château <b>": {"owner": "blue", "objects": "chateau.mis", **more}})


@pytest.mark.parametrize("text", [CHATEAU, "\ufeff" + CHATEAU.replace("\n", "\r\n")])
def test_objects_from_the_editor_are_a_target_that_needs_their_file_no_longer(tmp_path, text):
    (folder := tmp_path / "scenario").mkdir()
    war = War.start(tmp_path / "war", chateau(folder, text))
    shutil.rmtree(folder)
    site = war.status()["sites"]["target:chateau-b"]
    assert (site["name"], site["town"], site["installations"], site["x"]) == ("Château <b>", "cedar", 2, 47100)
    war("simulate", "--frames", 1)
    built = war.frame(1) / "mission"
    mission, objects = Mission.read(next(built.glob("*.mis"))), load(built / "manifest.yaml")["objects"]
    there = {(s.x, s.yaw, s.army, s.name in objects) for s in mission.statics if s.y in (30000, 30100) and s.x > 46999}
    assert {(47000, 90, 2, True), (47200, 360, 2, True), (47100, 360, 0, False)} <= there
    assert (47050, 30050) in {(house.x, house.y) for house in mission.buildings}


def test_one_file_can_hold_several_targets(tmp_path):
    scenario = chateau(tmp_path, CHATEAU.replace("[Buildings]", FAR_TRUCK), at=[60200, 30000])
    site = War.start(tmp_path / "war", scenario).status()["sites"]["target:chateau-b"]
    assert (site["town"], site["installations"]) == ("no", 1)


@pytest.mark.parametrize(
    ("text", "more", "code"),
    [
        (CHATEAU.replace(" 2 47", " 0 47"), {}, "scenario.nothing_counts"),
        (CHATEAU, {"at": [20000, 30000]}, "scenario.nothing_near"),
        (CHATEAU.replace("[Buildings]", FAR_TRUCK), {}, "scenario.objects_far_apart"),
        (CHATEAU.replace(" 47", " 947"), {}, "scenario.objects_off_the_map"),
        (CHATEAU, {"layout": "radar"}, "scenario.layout_or_objects"),
        (CHATEAU, {"objects": "castle.mis"}, "scenario.scenery_missing"),
    ],
)
def test_a_target_that_cannot_be_built_is_refused_with_its_line(tmp_path, text, more, code):
    error = refused("new", tmp_path / "war", "--scenario", chateau(tmp_path, text, **more))
    assert code in error and "scenario.yaml:" in error and not (tmp_path / "war").exists()


@pytest.mark.parametrize("kind", [{"objects": "chateau.mis"}, {"layout": "radar"}])
def test_two_targets_cannot_share_their_ground(tmp_path, kind):
    save(tmp_path / "chateau.mis", CHATEAU)
    both = {name: {"owner": "blue", "at": [47000, 30000], **kind} for name in ("One", "Other")}
    assert "scenario.same_ground" in refused(
        "new", tmp_path / "war", "--scenario", small_scenario(tmp_path, targets=both)
    )


def test_a_ship_far_out_at_sea_is_a_target_with_no_free_guns(tmp_path):
    tanker = "[MAIN]\nMAP Crimea/load.ini\n[NStationary]\n0_Static ships.Ship$Tanker 2 240000.00 30000.00 90.00 0.0\n"
    save(tmp_path / "tanker.mis", tanker)
    scenario = load(ROOT / "templates" / "scenarios" / "kerch-1943.yaml")
    scenario["targets"]["Tanker"] = {"owner": "blue", "objects": "tanker.mis"}
    war = War.start(tmp_path / "war", save(tmp_path / "scenario.yaml", scenario))
    war("simulate", "--frames", 1)
    units = load(war.frame(1) / "mission" / "manifest.yaml")["objects"].values()
    assert [unit["kind"] for unit in units if unit["at"] == "target:tanker"] == ["infrastructure"]
    assert sum((unit["kind"], unit["at"]) == ("static_flak", "target:coast-battery") for unit in units) == 2
