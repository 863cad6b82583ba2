"""A28 through the GM's commands, on synthetic logs."""

import re

import pytest

from squadwar.il2.mission import Mission
from tests.room.support import Room
from tests.support import War, flightcheck, load, mischeck, needs_mischeck, save

BLUE = """
side: blue
frame: 1
flights:
  - {id: a, mission: airfield_attack, plane: Ju-87D-5, count: 6, from: veszprem, target: szekesfehervar, ai: true}
  - {id: b, mission: escort, plane: Bf-109G-6, count: 2, from: veszprem, target: a, ai: true}
  - {id: c, mission: interdiction, plane: Fw-190F-8, count: 2, from: papa, target: mor}
  - {id: d, mission: escort, plane: Bf-109G-14, count: 2, from: papa, target: c, ai: true}
"""


@pytest.fixture(scope="module")
def _built(tmp_path_factory):
    root = tmp_path_factory.mktemp("server")
    war = War.start(root / "war", "balaton-1945")
    red = save(root / "red.yaml", str(war("orders", "suggest", "--side", "red", "--pilots", "4", "--dogfight")))
    war("orders", "add", red, save(root / "blue.yaml", BLUE))
    war("build", "--dogfight")
    return war


@pytest.fixture
def server(_built, tmp_path):
    return _built.copy(tmp_path / "war")


def test_the_ai_flies_its_flights_and_the_bases_offer_the_rest(server):
    mission = Mission.read(server.mission)
    offers = [{plane.key: plane.count for plane in base.planes} for base in mission.home_bases]
    assert any(offer.get("Ju-87D-5") == 2 and offer.get("Bf-109G-6") == 8 for offer in offers)
    assert any(offer.get("Fw-190F-8") == 6 and offer.get("Bf-109G-14") == 4 for offer in offers)
    by_class = {flight.cls: flight for flight in reversed(mission.flights)}
    assert "air.FW_190F8" not in by_class and all(flight.only_ai for flight in mission.flights)
    assert by_class["air.JU_87D5"].name in {point.target for point in by_class["air.BF_109G6"].waypoints}
    assert {(point.action, point.target) for point in by_class["air.BF_109G14"].waypoints[1:-1]} == {("NORMFLY", None)}


def test_the_cards_tell_of_the_ai(server):
    text = " ".join((server.frame() / "briefings" / "blue.txt").read_text(encoding="utf-8").split())
    assert text.count("The AI cannot join humans") == text.count("Your AI escort cannot join you") == 1
    assert text.count("runway at minute 0.") == 1


def test_the_staff_leaves_to_the_ai_what_its_pilots_do_not_need(server, tmp_path):
    def seats(path):
        return sum(flight["count"] for flight in load(path)["flights"] if not flight.get("ai"))

    def filed_in_the_room(kind):
        war = War.start(tmp_path / kind, "balaton-1945")
        war("rule", "turnout", "red", "4", "--reason", "few come")
        gm = Room(war.root)["gm"]
        gm.does("acts/kind", kind=kind)
        gm.does("acts/staff", side="red")
        return seats(war.frame() / "orders" / "red.yaml")

    by_command = seats(server.frame() / "orders" / "red.yaml")
    assert 4 <= by_command == filed_in_the_room("dogfight") < filed_in_the_room("coop")


def test_a_server_that_was_started_again_is_charged_reported_and_verified(server):
    def run(*lines):
        head = f"[Jul 5, 2026 8:00:00 PM] Mission: net/dogfight/x/{server.mission.name} is Playing\n"
        return head + "".join(f"[8:{minute:02}:00 PM] {line}\n" for minute, line in ((0, "Mission BEGIN"), *lines))

    gun, at = server.named(kind="static_flak", at="airfield:szekesfehervar")[0], "at 150000.0 90000.0"
    parked = server.named(kind="parked_plane", at="airfield:szekesfehervar")[0]
    first = run((15, f"Ju-87D-5 shot down by {gun} {at}"), (16, f"{parked} destroyed by Ju-87D-5 {at}"))
    second = run(*((10 + number, f"Ju-87D-5 crashed {at}") for number in range(6)), (59, "Mission END"))
    server("import", server.write_log(first + second), "--run", "1", "--run", "2")
    assert sum(story["unit"].get("type") == "Ju-87D-5" for story in server.results["objects"].values()) == 6
    assert re.fullmatch(r"Ju-87D-5 \(line .*", *server.results["not_in_manifest"])
    server("resolve")
    assert load(server.frame() / "state.yaml")["airfields"]["airfield:veszprem"]["planes"]["Ju-87D-5"] == 2
    assert server("verify")


@needs_mischeck
def test_the_game_would_load_and_fly_it(server):
    mischeck("--stock", server.mission)
    flightcheck(server.mission)
