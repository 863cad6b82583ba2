"""`simulate --mission`: any co-op flown on paper, with no campaign."""

from __future__ import annotations

from pathlib import Path

from squadwar.commands.debriefing import read_coop
from squadwar.commands.done import Done
from squadwar.debrief.coop import CoopDebrief, debrief_coop
from squadwar.il2.log import parse_events
from squadwar.model.problems import Refusal
from squadwar.sim.coop import PaperCoop
from squadwar.store.library import combat_model, whole_catalogue
from squadwar.store.transaction import require_suffix, write_file


class Rehearsed(Done):
    debrief: CoopDebrief
    by_type_alone: list[str]


def rehearse(mission_file: Path, model: str, seed: str, pilots: int, minutes: int, out: Path | None) -> Rehearsed:
    """Each side has so many human `pilots`, if it has the seats. `out` is where to keep the synthetic log."""
    if out:
        require_suffix(out, ".lst")
        if out.exists():
            raise Refusal.of("war.log_exists", out=out)
    catalogue = whole_catalogue()
    mission, mustered = read_coop(mission_file, catalogue)
    paper = PaperCoop(mission, mustered.manifest, catalogue, minutes)
    log = paper.log(mission_file.stem, combat_model(model), seed, pilots)
    done = Rehearsed(debrief_coop(mission, mustered, parse_events(log)), mustered.by_type_alone)
    if out:
        write_file(out, log.encode())
        done.wrote = [out]
    return done
