"""Any co-op flown on paper: the shape of its log, and its numbers against the missions that were really flown."""

import json
import re

import pytest
from msgspec.structs import replace

from squadwar.commands.judging.debriefing import read_coop
from squadwar.documents.document import to_yaml
from squadwar.il2.log import parse_events
from squadwar.sim.coop import PaperCoop
from squadwar.store.library import combat_model, whole_catalogue
from tests.debrief.test_any_coop import coop
from tests.support import FLOWN, invoke, load, needs_flown, refused, run, save
from tools.fit_model import added, flown_in


@pytest.fixture
def mission(tmp_path):
    (tmp_path / "coop.mis").write_bytes(coop().to_bytes())
    return tmp_path / "coop.mis"


def kinds_by_plane(mission, humans, **numbers):
    catalogue = whole_catalogue()
    read, mustered = read_coop(mission, catalogue)
    model = replace(combat_model(), interception=1, accident=0, unclaimed=0, **numbers)
    told = {}
    for event in parse_events(PaperCoop(read, mustered.manifest, catalogue, 60).log("coop", model, "seed", humans)):
        told.setdefault(event.actor, []).append(event.kind)
    assert "unknown" not in told[None]
    return told


def test_the_ai_and_a_human_are_shot_down_in_the_lines_of_a_flown_log(mission):
    told = kinds_by_plane(mission, ["stranger000"], fighter_kill=1, defensive_kill=0)
    ending = "damaged (bailed_out shot_down parachute_landed( captured)?|killed shot_down)"
    assert re.fullmatch(f"damaged_on_ground {ending}", " ".join(told["stranger001"]))
    assert re.fullmatch(f"trying_seat seat_occupied weapons_loaded in_flight {ending}", " ".join(told["stranger000"]))


def test_only_a_human_logs_a_landing(mission):
    told = kinds_by_plane(mission, ["unknown000"], fighter_kill=0, defensive_kill=0, rough_landing=1)
    assert told["unknown000"][-2:] == ["landed", "damaged_on_ground"] and told["unknown001"] == ["removed"]


def test_a_synthetic_log_reads_back_to_the_same_debrief_and_agrees_with_its_own_scoreboard(mission, tmp_path):
    log = tmp_path / "paper.lst"
    told = run("simulate", "--mission", mission, "--pilots", 2, "--out", log)
    again = run("log", log, "--mission", mission)
    assert "synthetic" in told and "Blue 2" in told and again.partition("\n")[2] in told
    assert len(json.loads(run("log", log, "--mission", mission, "--json"))["scoreboard"]["checked"]) == 4
    assert "agrees with us on 4 pilots" in told
    assert "exists already" in refused("simulate", "--mission", mission, "--out", log)


def test_a_gm_can_bring_a_model_of_his_own(mission, tmp_path):
    harmless = replace(combat_model("gentle"), interception=0, accident=0, hit={})
    own = save(tmp_path / "mine.yaml", to_yaml(harmless).decode())
    assert run("simulate", "--mission", mission, "--model", own).count("lost none") == 2
    save(own, to_yaml(harmless).decode().replace("passes: 2", "passes: many"))
    assert "mine.yaml:" in refused("simulate", "--mission", mission, "--model", own)
    save(own, to_yaml(harmless).decode().replace("hit: {}", "hit: {lorry: 0.5}"))
    assert "lorry" in refused("simulate", "--mission", mission, "--model", own)
    assert "Did you mean gentle" in refused("simulate", "--mission", mission, "--model", "gentel").replace("'", "")


def test_options_that_do_not_go_together_are_named(mission):
    assert "--pilots goes with --mission" in invoke("simulate", "--pilots", 2).output
    assert "--frames is for a campaign" in invoke("simulate", "--mission", mission, "--frames", 2).output


def test_a_wars_own_mission_can_be_flown_with_no_campaign(built):
    assert "of its 12 planes" in run("simulate", "--mission", built.mission)


def test_a_squads_pilots_take_their_seats_in_the_fitted_model_only(war):
    war("rule", "turnout", "blue", 3, "--reason", "three came")
    gentle = war.copy(war.root.parent / "gentle")
    war("simulate", "--frames", 1)
    gentle("simulate", "--frames", 1, "--model", "gentle")
    assert sorted(one["pilot"] for one in load(war.frame(1) / "journal.yaml")["pilots"]) == [
        "Blue 1",
        "Blue 2",
        "Blue 3",
    ]
    assert "pilots" not in load(gentle.frame(1) / "journal.yaml")


@needs_flown
def test_the_fitted_model_gives_the_totals_of_the_flown_missions():
    """A change to the simulator that breaks this needs a new fit: `python -m tools.fit_model`."""
    missions = flown_in(FLOWN)
    real = added([mission.real for mission in missions])
    fitted, gentle = (
        added([mission.expected(combat_model(name), 40, "test") for mission in missions])
        for name in ("fitted", "gentle")
    )
    assert len(missions) == 7 and real == (46, 12, 6, 36, 36)
    assert list(fitted) == pytest.approx(list(real), rel=0.15)
    assert all(paper < flown / 2 for paper, flown in zip(gentle, real, strict=True))
