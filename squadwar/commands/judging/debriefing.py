"""`log --mission` and `simulate --mission`: any co-op, judged or flown on paper with no campaign."""

from __future__ import annotations

import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from squadwar.commands.step_result import StepResult
from squadwar.debrief.choice import Candidate, choose, describe
from squadwar.debrief.coop import CoopDebrief, debrief_coop
from squadwar.debrief.muster import Muster, muster
from squadwar.il2.events import Event
from squadwar.il2.log import parse_events
from squadwar.il2.mission import Mission
from squadwar.il2.runs import Log, Run
from squadwar.model.catalogue import Catalogue
from squadwar.model.problems import Refusal
from squadwar.sim.coop import PaperCoop
from squadwar.store.library import combat_model, whole_catalogue
from squadwar.store.transaction import require_suffix, write_file
from squadwar.words import Message, located

_MOST_LISTED = 20
_START_METRES = 5000
"""A pilot takes his seat at most this far from his flight's first point."""


def read_coop(path: Path, catalogue: Catalogue) -> tuple[Mission, Muster]:
    mission = Mission.read(path)
    if not mission.flights or mission.home_bases:
        raise Refusal.of("logs.not_a_coop", path=path)
    try:
        return mission, muster(mission, catalogue)
    except Refusal as refusal:
        raise Refusal(*(located(message, path) for message in refusal.messages)) from None


def _run_of(log: Log, mission: Path, number: int | None) -> Run:
    """The mission's file may have been renamed since, so a log of one mission is taken whatever its name."""
    runs = [run for run in log.runs if run.began or run.mission or run.seats]
    if not runs:
        raise Refusal.of("logs.no_mission_in_log", path=log.path)
    menu = [
        Message("logs.listed_run", number=n, mission=run.mission or Message("logs.unnamed_mission"), run=describe(run))
        for n, run in enumerate(runs, 1)
    ]
    if number:
        if number > len(runs):
            raise Refusal(Message("logs.no_such_run", path=log.path, number=number), *menu[-_MOST_LISTED:])
        return runs[number - 1]
    named = [run for run in runs if (run.stem or "").lower() == mission.stem.lower()]
    if not named and len({run.mission for run in runs}) > 1:
        message = Message("logs.several_missions", path=log.path, mission=mission.name)
        raise Refusal(message, *menu[-_MOST_LISTED:])
    return choose([Candidate(0, run) for run in named or runs])[0].run


def _starts_elsewhere(mission: Mission, events: Iterable[Event]) -> bool:
    routed = (flight for flight in mission.flights if flight.waypoints)
    starts = {plane: flight.waypoints[0] for flight in routed for plane in flight.plane_names}
    return any(
        math.dist((start.x, start.y), (event.x, event.y)) > _START_METRES
        for event in events
        if event.kind == "seat_occupied" and not event.seconds and (start := starts.get(event.actor or ""))
        if event.x and event.y
    )


class Debriefed(NamedTuple):
    """`other_runs` counts the rest of the log's runs. `by_type_alone` is that of the muster."""

    debrief: CoopDebrief
    run: Run
    other_runs: int
    by_type_alone: list[str]


def debrief_log(log_file: Path, mission_file: Path, run: int | None = None, encoding: str | None = None) -> Debriefed:
    """`run` counts the log's runs from 1. By default it is the mission's last that was really flown."""
    mission, mustered = read_coop(mission_file, whole_catalogue())
    log = Log(log_file, encoding)
    chosen = _run_of(log, mission_file, run)
    where = f"{log_file}:{chosen.first_line}"
    if chosen.dogfight:
        raise Refusal.of("logs.dogfight_log", where=where, mission_file=mission_file)
    if _starts_elsewhere(mission, log.events(chosen)):
        raise Refusal.of(
            "logs.other_missions_log",
            where=where,
            path=mission_file,
            mission=chosen.mission or Message("logs.flown_mission"),
        )
    found = debrief_coop(mission, mustered, log.events(chosen))
    others = sum(run.began for run in log.runs if run is not chosen)
    return Debriefed(found, chosen, others, mustered.by_type_alone)


class Rehearsed(StepResult):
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
