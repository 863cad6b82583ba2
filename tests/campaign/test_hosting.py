"""Other maps, other versions of the game, scenery, the game's folder and dogfights."""

import math
from pathlib import Path

import pytest

from squadwar.il2.mission import Mission, Static
from tests.support import SMALL, War, edit, mischeck, needs_mischeck, refused, run, save, small_scenario
from tests.theatre.template import write_template

AT = "at 25000.0 20000.0"


@pytest.fixture
def game(tmp_path):
    (tmp_path / "IL-2" / "MISSIONS" / "net").mkdir(parents=True)
    save(tmp_path / "IL-2" / "Conf.ini", "[game]\neventlog=Logs\\events.lst\neventlogkeep=1\n")
    return tmp_path / "IL-2"


def _built(tmp_path, *options, **changes):
    war = War.start(tmp_path / "war", small_scenario(tmp_path, **changes))
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    return war, war("build", *options)


def test_install_and_import_through_the_games_folder(built, game):
    built("build", "--install", game)
    installed = game / "MISSIONS" / "net" / "coop" / "squadwar" / built.mission.name
    assert installed.read_bytes() == built.mission.read_bytes() and installed.with_suffix(".properties").is_file()
    assert "logs.not_written_yet" in built.refuses("import", "--game", game)
    (game / "logs").mkdir()
    (game / "logs" / "EVENTS.LST").write_bytes(built.log_text().encode())
    edit(installed, " 3_Static ", " 700_Static ")
    assert "700_Static" in built("import", "--game", game)


def test_a_wrong_game_folder_changes_nothing(war, tmp_path):
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    assert "no conf.ini" in war.refuses("build", "--install", tmp_path)


def test_doctor(game):
    assert "Event logging is on" in (output := run("doctor", game)) and "Warning" not in output
    edit(game / "Conf.ini", "keep=1", "keep=0")
    assert "war.log_is_wiped" in run("doctor", game)
    edit(game / "Conf.ini", "eventlog=", ";eventlog=")
    assert "game.no_event_log" in refused("doctor", game)


@pytest.mark.parametrize(
    "conf",
    [
        b"[Game]\neventlog=a.lst\n",
        b"[game]\r\nEventLog=a.lst\r\n",
        b"[game] ; mine\r\neventlog=a.lst\r\n",
        b'[game]\neventlog="a.lst"\n',
        "[game]\neventlog=a.lst\n".encode("utf-8-sig"),
        "[game]\neventlog=a.lst\n".encode("utf-16"),
    ],
)
def test_doctor_refuses_a_setting_that_the_game_cannot_read_and_the_week_goes_on(built, game, conf):
    (game / "Conf.ini").write_bytes(conf)
    assert "game.event_log_misspelt" in refused("doctor", game)
    built("build", "--install", game)
    (game / "a.lst").write_bytes(built.log_text().encode())
    built("import", "--game", game)


def test_a_crowded_mission_is_warned_of(built, tmp_path):
    assert "stutters" not in built("build")
    assert "stutters" in _built(tmp_path, rules={"object_budget": 50})[1]


def test_an_older_game_gets_only_its_own_sections(built, tmp_path):
    war, _ = _built(tmp_path, game_version="4.09")
    for section in (b"[SEASON]", b"[WEATHER]"):
        assert section in built.mission.read_bytes() and section not in war.mission.read_bytes()
    assert "war.dogfight_needs_version" in war.refuses("build", "--dogfight")


def test_a_scenario_extends_the_catalogue_for_its_version(tmp_path):
    entry = {"side": "blue", "source": "a synthetic mod"}
    plane = {
        **entry,
        "class": "air.MOD",
        "parked": "vehicles.planes.Plane$MOD",
        "first_date": "1943-01-01",
        "cruise": 300,
    }
    catalogue = {
        "aircraft": {
            "Ju 87 D-5": {**plane, "roles": ["bomber"], "loadouts": ["big"], "loadout_for": {"airfield_attack": "big"}}
        },
        "regiments": [{**entry, "name": "ModRegiment", "roles": ["bomber"]}],
        "statics": [
            {
                **entry,
                "role": "tank",
                "class": "vehicles.artillery.Artillery$Later",
                "first_date": "1943-06-01",
                "since": "4.12",
            }
        ],
        "columns": [
            {**entry, "role": "tanks", "type": "Armor.8-Mod", "members": 8, "speed": 20, "first_date": "1943-06-01"}
        ],
    }
    war, _ = _built(tmp_path, catalogue=catalogue, game_version="4.10")
    text = war.mission.read_bytes().decode()
    assert all(word in text for word in ("[ModRegiment00]", "Class air.MOD", "weapons big", "Armor.8-Mod"))
    assert "Later" not in text


def test_scenery_is_merged_and_never_counted(built, tmp_path):
    spot = Mission.read(built.mission).statics[0]
    gun = Static("0_Static", "vehicles.artillery.Artillery$ZIS3", 1, spot.x, spot.y)
    (tmp_path / "props.mis").write_bytes(Mission("Kursk/load.ini", statics=[gun]).to_bytes())
    war, _ = _built(tmp_path, scenery="props.mis")
    (tmp_path / "props.mis").unlink()
    *ours, prop = Mission.read(war.mission).statics
    assert (prop.cls, prop.army) == (gun.cls, 0) and war.manifest["objects"] == built.manifest["objects"]
    assert min(math.dist((prop.x, prop.y), (other.x, other.y)) for other in ours) >= 50
    assert "No faults" in run("mis", "check", war.mission)
    output = war.fly(f"{prop.name} destroyed by {war.named(kind='plane')[0]} {AT}")
    assert "logs.no_losses" in output and "not in the manifest" not in output


def test_a_dogfight_charges_each_loss_to_its_airfield(tmp_path):
    war = War.start(tmp_path / "war", "balaton-1945")
    war("rule", "count", "papa", "Bf-109G-6", 3, "--reason", "two airfields with one type")
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    assert "(blue): 3 home bases" in war("build", "--dogfight")
    offered = [{plane.key: plane.count for plane in base.planes} for base in Mission.read(war.mission).home_bases]
    assert any(base.get("Bf-109G-14") == 6 and base.get("Bf-109G-6") == 3 for base in offered)
    mission, before = Mission.read(war.mission), war.status()["airfields"]
    assert not mission.flights and b"Artillery 1000000" in war.mission.read_bytes() and war.named(kind="tank")

    def sortie(pilot, airfield, *lines):
        at = f"at {before[airfield]['x'] + 300:.1f} {before[airfield]['y']:.1f}"
        plane = f"{pilot}:Bf-109G-6"
        start = [f"{plane}(0) seat occupied by {pilot}", f"{plane} in flight", f"{plane}(0) seat occupied by {pilot}"]
        return [
            *(f"{line} {at}" for line in [*start, *(plane + line for line in lines)]),
            f"{pilot} entered refly menu",
        ]

    lines = [
        *sortie("Otto at 5", "airfield:papa", "(0) was killed", " crashed"),
        *sortie("Otto at 5", "airfield:veszprem", " landed"),
        *sortie("Otto at 5", "airfield:papa", " shot down by landscape"),
        *sortie("Hans", "airfield:veszprem", "(0) bailed out"),
        "Ivan:Spitfire crashed at 1.0 1.0",
    ]
    text = (
        f"[Jul 5, 2026 8:00:00 PM] Mission: net/dogfight/x/{war.mission.name} is Playing\n[8:00:00 PM] Mission BEGIN\n"
    )
    text += (
        "".join(f"[8:{minute:02}:00 PM] {line}\n" for minute, line in enumerate(lines, 1))
        + "[9:00:00 PM] Mission END\n"
    )
    assert "Ivan:Spitfire" in war("import", war.write_log(text))
    war("resolve")
    after = war.status()["airfields"]
    assert [after[id]["planes"]["Bf-109G-6"] for id in ("airfield:papa", "airfield:veszprem")] == [3 - 2, 10 - 1]
    assert war("roster", "--csv").count('"Otto at 5","blue",3,') == 1
    assert "Verified" in war("verify")


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imported")
    files = write_template(folder)
    run("map", "import", files.mission, "--out", folder / "my map", "--labels", files.labels, "--actors", files.actors)
    assert "Nothing is wrong" in run("map", "check", folder / "my map")
    run("map", "show", folder / "my map", "--out", folder / "map.html")
    run("scenario", "init", "--map", folder / "my map", "--out", folder / "scenarios" / "mine.yaml")
    war = War.start(folder / "war", folder / "scenarios" / "mine.yaml")
    for side in ("red", "blue"):
        war("orders", "add", save(folder / "orders.yaml", war("orders", "suggest", "--side", side)))
    war("build", "--dogfight")
    war("simulate")
    return war


def test_an_imported_map_plays_to_a_winner(imported):
    assert imported.status()["winner"] in ("red", "blue")
    assert "Verified" in imported("verify")


@needs_mischeck
def test_both_kinds_of_mission_pass_the_outside_checker(imported):
    missions = list(imported.root.rglob("*.mis"))
    assert {b"[BornPlace]" in path.read_bytes() for path in missions} == {True, False}
    mischeck("--stock", *missions)


def test_map_check_names_the_line_and_no_war_starts_on_a_broken_map(tmp_path):
    scenario = small_scenario(tmp_path)
    edit(tmp_path / "map.yaml", "town: ash", "town: elm")
    for command in (["map", "check", tmp_path], ["new", tmp_path / "war", "--scenario", scenario]):
        assert refused(*command).startswith(f"{tmp_path / 'map.yaml'}:12: ")


@pytest.mark.parametrize(("map", "start"), [(SMALL / "map.yaml", "1943-07-05"), ("balaton-west", "22 June 1941")])
def test_scenario_init_is_playable_and_overwrites_nothing(tmp_path, map, start):
    arguments = ["scenario", "init", "--map", map, "--start", start, "--out", tmp_path / "s.yaml"]
    run(*arguments)
    assert "already" in refused(*arguments)
    war = War.start(tmp_path / "war", tmp_path / "s.yaml")
    assert war.status()["score"] == {"red": 6, "blue": 6}
    assert "Frame 2 is resolved" in war("simulate", "--frames", 2)


def test_an_overdrawn_dogfight_never_says_that_nothing_was_lost(war):
    war("rule", "count", "airfield:ash", "La-5FN", 1, "--reason", "one plane")
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    war("build", "--dogfight")
    base, plane = war.status()["airfields"]["airfield:ash"], "Ivan:La-5FN"
    lines = [f"{plane}(0) seat occupied by Ivan", f"{plane} in flight", f"{plane} crashed"] * 2
    header = f"[Jul 5, 2026 8:00:00 PM] Mission: net/dogfight/x/{war.mission.name} is Playing\n"
    body = [
        f"[8:{minute:02}:00 PM] {line} at {base['x']:.1f} {base['y']:.1f}\n" for minute, line in enumerate(lines, 1)
    ]
    told = war("import", war.write_log(header + "[8:00:00 PM] Mission BEGIN\n" + "".join(body)))
    assert told.count("lost 1 La-5FN") == 2 and told.count("nothing is taken off") == 1 and "lost 0" not in told


def test_doctor_gives_a_dedicated_server_no_advice_for_a_coop(tmp_path):
    save(tmp_path / "Confs.ini", "[game]\r\neventlog=eventlog.lst\r\n")
    told = run("doctor", tmp_path)
    assert (
        "build --dogfight --install" in told and str(Path("Net", "dogfight")) in told and "cannot host a co-op" in told
    )
    save(tmp_path / "conf.ini", "[game]\r\neventlog=eventlog.lst\r\n")
    assert "dogfight" not in run("doctor", tmp_path).replace(str(tmp_path), "")
