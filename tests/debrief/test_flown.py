"""Nine co-ops that were really flown, against the game's own scoreboards. The files are not ours, and may be absent."""

import json
import re

import pytest

from tests.support import FLOWN, needs_flown, refused, run

pytestmark = needs_flown


def debrief(number):
    return json.loads(run("log", FLOWN / f"{number}.lst", "--mission", FLOWN / f"{number}.mis", "--json"))


def scoreboard(number):
    """Read here without the program's help."""
    blocks = (FLOWN / f"{number}.lst").read_text(encoding="ascii").split("Name: \t")[1:]
    return {block.partition("\n")[0]: dict(re.findall(r"(?m)^([A-Za-z ]+): \t+(.*)$", block)) for block in blocks}


FATES = {
    "Landed at Airfield": ("returned", False),
    "Emergency Landed": ("returned", True),
    "Hit the Silk": ("bailed_out", True),
    "KIA": ("killed", True),
}


@pytest.mark.parametrize("number", range(1, 10))
def test_the_debrief_agrees_with_the_games_scoreboard(number):
    found, game = debrief(number), scoreboard(number)
    pilots = {record["pilot"]: record for record in found["pilots"]}
    assert game and set(found["scoreboard"]["checked"]) == set(game) and found["warnings"] == []
    for pilot, scored in game.items():
        ours, air = pilots[pilot], int(scored["Enemy Aircraft Kill"])
        kills = [sum(int(n) for item, n in scored.items() if item.startswith(whose)) for whose in ("Enemy", "Friend")]
        assert (ours["air_kills"], ours["ground_kills"], ours["friendly_fire"]) == (air, kills[0] - air, kills[1])
        assert (ours["shots"]["bullet_hits"], ours["shots"]["bombs"]) == (
            int(scored["Hit Bullets"]),
            int(scored["Fire Bombs"]),
        )
        if scored["State"] != "Left the Game":
            assert (ours["fate"], ours["lost"]) == FATES[scored["State"]]
    differences = [(one["pilot"], one["what"]) for one in found["scoreboard"]["differences"]]
    assert differences == [(pilot, "absent") for pilot in pilots if pilot not in game]


def test_the_seven_whole_missions_add_up():
    """The logs have 62 planes shot down or crashed. One more was crippled, and one belly-landed in a field."""
    found = [debrief(number) for number in range(3, 10)]
    sides = [side for one in found for side in one["losses"].values()]
    lost = {cause: sum(side["lost"].get(cause, 0) for side in sides) for cause in ("planes", "ground_fire", "other")}
    assert sum(side["planes"] for side in sides) == 188 and lost == {"planes": 46, "ground_fire": 12, "other": 6}
    pilots = [record for one in found for record in one["pilots"]]
    assert [sum(record[key] for record in pilots) for key in ("ground_kills", "lost", "for_repair")] == [36, 11, 7]
    causes = [hit["how"] for one in found for hit in one["hits"] if hit["victim"]["kind"] == "plane"]
    assert causes.count("wrecked") == 1


def test_the_debrief_says_why_a_pilot_is_not_checked():
    told = run("log", FLOWN / "5.lst", "--mission", FLOWN / "5.mis")
    assert "agrees with us on 4 pilots" in told and "is not on the game's scoreboard" in told


def test_a_log_of_another_mission_is_noticed():
    assert "is not a log of" in refused("log", FLOWN / "5.lst", "--mission", FLOWN / "8.mis")
    assert "not in the mission" in run("log", FLOWN / "7.lst", "--mission", FLOWN / "8.mis")


def test_every_flown_mission_passes_mis_check():
    told = run("mis", "check", *sorted(FLOWN.glob("*.mis")))
    assert told.count("Warning: ") == 1 and "No faults" in told
