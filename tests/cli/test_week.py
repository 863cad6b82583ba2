import json

import pytest
from freezegun import freeze_time

from tests.support import (
    SMALL,
    War,
    edit,
    files_of,
    invoke,
    load,
    mischeck,
    needs_mischeck,
    refused,
    run,
    save,
    small_scenario,
)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    root = tmp_path_factory.mktemp("demo") / "war"
    return War(root), run("demo", root)


def test_the_demo_shows_every_part_of_a_war(demo):
    war, output = demo
    entries = [entry for path in sorted(war.root.glob("frames/*/journal.yaml")) for entry in load(path)["entries"]]
    places = {what: {e.get("place") for e in entries if e["what"] == what} for what in {e["what"] for e in entries}}
    assert len(list(war.root.glob("frames/*/logs/synthetic-*.lst"))) >= 6
    assert places["plane_lost"] and places["captured"]
    assert places["bridge_fell"] & places["bridge_open"]
    assert any(entry["what"] == "sighted" and entry["data"]["force"].get("supply") for entry in entries)
    assert str(war.root / "war.html") in output and (war.root / "war.html").is_file()


@needs_mischeck
def test_the_demos_missions_pass_the_outside_checker(demo):
    mischeck("--stock", *demo[0].root.glob("frames/*/mission/*.mis"))


def test_the_demo_never_overwrites_a_folder(demo):
    assert "war.folder_not_empty" in refused("demo", demo[0].root)


def test_a_week_on_the_real_map(tmp_path):
    war = War.start(tmp_path / "war", "Balaton-1945")
    assert "Next: squadwar -C" in war("brief")
    blue = """
        side: blue
        frame: 1
        flights:
          - {mission: cap, plane: Bf-109G-6, count: 4, from: veszprem, target: varpalota}
          - {id: stukas, mission: airfield_attack, plane: Ju-87D-5, count: 6, from: veszprem, target: szekesfehervar}
          - {mission: escort, plane: Bf-109G-6, count: 2, from: veszprem, target: stukas}
        moves:
          - {from: varpalota, to: szekesfehervar, tanks: 9, flak: 1, supply: 6, if_blocked: wait}
          - {from: veszprem, to: varpalota, supply: 12, by: train}
        transfers:
          - {plane: Bf-109G-6, count: 4, from: reserve, to: veszprem}
        reserves:
          - {to: veszprem, tanks: 4, supply: 20}
    """
    before = war.status()
    war("orders", "add", save(tmp_path / "blue.yaml", blue))
    war("orders", "default", "--side", "red")
    sheet = war("build")
    assert (
        "(blue): 12 seats" in sheet and "(red): 12 seats" in sheet and "at minute 60" in sheet and "eventlog" in sheet
    )
    assert "No faults" in run("mis", "check", war.mission)
    stuka, fighter = war.named(type="Ju-87D-5", kind="plane")[0], war.named(side="red", kind="plane")[0]
    assert "Blue lost 1 Ju-87D-5" in war.fly(f"{stuka} shot down by {fighter} at 170000.0 114000.0")
    assert war.status() == before
    war("resolve")
    after = war.status()
    assert (after["frame"], after["date"], after["attacker"]) == (2, "1945-01-21", "red")
    assert after["airfields"]["airfield:veszprem"]["planes"]["Ju-87D-5"] == 7
    assert after["towns"]["veszprem"]["tanks"] == before["towns"]["veszprem"]["tanks"] + 4
    assert (war.frame(2) / "briefings" / "red.html").is_file() and (war.frame(1) / "report.html").is_file()


def test_status_keeps_its_contract(war):
    status = war.status()
    assert {"frame", "date", "attacker", "score", "winner", "links", "arriving", "reserves"} <= set(status)
    assert status["score"] == {"red": 6, "blue": 6} and status["winner"] is None
    assert {"owner": "blue", "tanks": 9, "supplied": 9, "supply": 31, "flak": 1, "x": 40100}.items() <= status["towns"][
        "cedar"
    ].items()
    assert {"owner": "red", "town": "ash", "closed_for": 0, "ready": {"La-5FN": 6, "IL-2M": 4}}.items() <= status[
        "airfields"
    ]["airfield:ash"].items()
    assert {"index": 7, "between": ["birch", "cedar"], "spans_down": 0, "owner": None, "forces": {}}.items() <= status[
        "bridges"
    ]["bridge:7"].items()
    assert {"between": ["birch", "cedar"], "kind": "road", "bridges": ["bridge:7"]} in status["links"]
    assert status["reserves"]["red"].items() >= {"tanks": 4, "supply": 20, "flak": 0, "planes": {}}.items()


def test_a_sides_status_lacks_what_it_does_not_know(war):
    status = war.status("--side", "RED")
    assert set(status["towns"]["cedar"]) == {"name", "owner", "x", "y"}
    assert "planes" not in status["airfields"]["airfield:no"] and list(status["reserves"]) == ["red"]
    assert {"place": "cedar", "frame": 1, "tanks": 9}.items() <= next(
        r for r in status["intel"] if r["place"] == "cedar"
    ).items()
    assert "Reports of the enemy" in war("status", "--side", "red")


def test_the_campaign_is_found_from_a_folder_inside_it(war, monkeypatch):
    monkeypatch.chdir(war.frame(1))
    assert json.loads(run("status", "--json"))["frame"] == 1
    monkeypatch.chdir(war.root.parent)
    assert "war.not_in_a_campaign" in refused("status")


@pytest.mark.parametrize(
    "arguments", [["fly"], ["status", "--side", "green"], ["import"], ["rule", "skip"], ["new", "x"]]
)
def test_wrong_usage_exits_2(arguments):
    assert invoke(*arguments).exit_code == 2


def test_steps_out_of_turn_say_what_to_do(war):
    assert "orders default --side red" in war.refuses("build")
    assert "war.not_built" in war.refuses("import", SMALL / "red.yaml")
    assert "--unflown" in war.refuses("resolve")
    assert "war.nothing_to_undo" in war.refuses("undo")


def test_every_problem_of_every_file_is_listed_with_its_line(war, tmp_path):
    blue = save(
        tmp_path / "blue.yaml",
        "side: blue\nframe: 1\nflights:\n  - {mission: cap, plane: Bf-109G-6, count: 9, from: No, target: cedar}\n"
        "moves:\n  - {from: ceder, to: birch, tanks: 1}\n  - {from: cedar, to: ash, tanks: 1}\n",
    )
    red = save(tmp_path / "red.yaml", "side: red\nframe: 2\n")
    lines = war.refuses("orders", "add", blue, red).splitlines()
    assert [line.split(": ")[0] for line in lines] == [f"{blue}:4", f"{blue}:6", f"{blue}:7", f"{red}:1", f"{red}:2"]
    assert "you have 8" in lines[0] and "Did you mean cedar?" in lines[1] and "[G2]" in lines[2] and "[A2]" in lines[3]


def test_orders_check_files_nothing(war):
    before = files_of(war.root)
    assert "Legal orders for red" in war("orders", "check", SMALL / "red.yaml")
    assert files_of(war.root) == before


def test_two_files_for_one_side_are_refused(war, tmp_path):
    assert "also holds blue's" in war.refuses(
        "orders", "add", SMALL / "blue.yaml", save(tmp_path / "b.yaml", "side: blue\nframe: 1")
    )


def test_default_orders_keep_the_war_going(war):
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    assert [flight["mission"] for flight in load(war.frame() / "orders" / "red.yaml")["flights"]] == ["cap"]
    assert "war.has_orders" in war.refuses("orders", "default", "--side", "red")
    war("resolve", "--unflown")
    assert war.status()["frame"] == 2


def test_suggested_orders_have_reasons_and_are_accepted(war, tmp_path):
    text = war("orders", "suggest", "--side", "blue")
    lines = text.splitlines()
    orders = [index for index, line in enumerate(lines) if line.startswith("  - ")]
    assert orders and all(lines[index - 1].startswith("  # ") for index in orders)
    assert "Filed for blue" in war("orders", "add", save(tmp_path / "blue.yaml", text))


def test_a_scenario_can_hand_a_side_to_the_staff(tmp_path):
    scenario = small_scenario(tmp_path)
    edit(scenario, "name: Blues", "name: Blues\n    staff: yes")
    war = War.start(tmp_path / "war", scenario)
    assert "build" in war("orders", "add", SMALL / "red.yaml").splitlines()[-1]
    war("build")
    assert war.named(side="blue", kind="plane")
    war.fly()
    war("resolve")
    assert "Verified" in war("verify")


def test_teams_file_their_own_orders_and_share_the_limits(tmp_path):
    war = War.start(tmp_path / "war", "balaton-1945", "--preset", "total-war")

    def orders(team, plane, airfield, count, tanks):
        flight = {"mission": "cap", "plane": plane, "count": count, "from": airfield, "target": "veszprem"}
        moves = [{"from": "varpalota", "to": "veszprem", "tanks": tanks}]
        return save(
            tmp_path / f"{team}.yaml", {"side": "blue", "frame": 1, "team": team, "flights": [flight], "moves": moves}
        )

    assert "[V10]" in war.refuses("orders", "add", orders("north", "Bf-109G-6", "veszprem", 2, 1))
    war("orders", "add", orders("north", "Bf-109G-14", "papa", 2, 5))
    assert "use 10 tanks" in war.refuses("orders", "add", orders("south", "Bf-109G-6", "veszprem", 3, 5))
    war("orders", "add", orders("south", "Bf-109G-6", "veszprem", 3, 4))
    north = save(tmp_path / "red.yaml", "side: red\nframe: 1\nteam: North\nreserves: [{to: aba, tanks: 1}]")
    assert war("orders", "add", north).endswith("with the orders of red (South)\n")
    assert "Filed for red: 2 flights, 1 call on the reserves" in war("orders", "default", "--side", "red")
    assert "(blue): 5 seats" in war("build")


def test_after_the_war_only_looking_back_is_allowed(war, tmp_path):
    assert "The war is over" in war("simulate")
    for command in (
        *(["orders", verb, SMALL / "red.yaml"] for verb in ("add", "check")),
        *(["orders", verb, "--side", "red"] for verb in ("suggest", "template", "default")),
        *(["build"], ["import", SMALL / "red.yaml"], ["resolve"], ["resolve", "--unflown"], ["simulate"]),
        ["rule", "skip", "--reason", "x"],
    ):
        assert "war.won" in war.refuses(*command)
    assert war.status()["winner"] in ("red", "blue", "draw") and (war.root / "war.html").is_file()
    for command in (
        ["status"],
        ["brief"],
        ["ledger"],
        ["roster"],
        ["explain", "birch"],
        ["report"],
        ["reveal"],
        ["verify"],
    ):
        assert war(*command)
    war("undo")
    assert war.status()["winner"] is None


def test_the_clock_and_the_folder_change_no_byte(tmp_path):
    wars = []
    for day in ("2026-01-01", "2031-07-19"):
        with freeze_time(day):
            wars.append(War.start(tmp_path / day))
            wars[-1]("simulate", "--frames", 2)
            wars[-1]("reveal")
    assert files_of(wars[0].root) == files_of(wars[1].root)


def test_the_seed_is_128_random_bits_unless_given(tmp_path):
    for name in "ab":
        run("new", tmp_path / name, "--scenario", SMALL / "scenario.yaml")
    one, other = (load(tmp_path / name / "campaign.yaml")["seed"] for name in "ab")
    assert one != other and len(bytes.fromhex(one)) == 16


def test_a_wars_name_stays_text(tmp_path):
    scenario = small_scenario(tmp_path)
    edit(scenario, "name: Small war", 'name: "../<b>Война</ARMY>;#\\n[MAIN]"')
    war = War.start(tmp_path / "war", scenario)
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    assert war.mission.name.startswith("b-army-main-") and war.mission.read_bytes().count(b"[MAIN]") == 1
    briefing = war.mission.with_suffix(".properties").read_bytes().decode("ascii")
    assert briefing.count("</ARMY>") == briefing.count("<ARMY ") == 3 and len(briefing.splitlines()) == 3


def test_log_reads_any_log(tmp_path):
    log = tmp_path / "any.lst"
    log.write_bytes(
        "12:00:00 Mission BEGIN\r\n12:00:01 r01000(0) seat occupied by Вася at 1.0 2.0\r\n12:00:02 what\r\n".encode(
            "cp1251"
        )
    )
    _, seat, unknown = map(json.loads, run("log", log, "--json").splitlines())
    assert {
        "time": "12:00:01",
        "actor": "r01000",
        "seat": 0,
        "pilot": "Вася",
        "x": 1.0,
        "y": 2.0,
    }.items() <= seat.items()
    assert unknown["kind"] == "unknown"
    assert "Unknown: 1.\n  3: 12:00:02 what" in run("log", log)


def test_mis_check_names_the_line(tmp_path):
    mission = save(tmp_path / "bad.mis", "[MAIN]\n  MAP Kursk/load.ini\n  TIME 25\n")
    assert refused("mis", "check", mission).startswith(f"{mission}:3: ")


def test_scenarios_lists_the_built_in_ones():
    listed = [line.split()[0] for line in run("scenarios").splitlines()[:-1]]
    assert len(listed) == 9 and {"balaton-1945", "raba-1941", "kursk-1943"} <= set(listed)
