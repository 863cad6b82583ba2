"""What anyone with a link may know of the war."""

from __future__ import annotations

import datetime as dt
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from squadwar.commands.mission.building import is_flown_out
from squadwar.commands.news.links import teams_of
from squadwar.commands.progress import Stage, awaited, progress
from squadwar.documents.document import read
from squadwar.il2.errors import Il2Error
from squadwar.model.base import SIDES, Side
from squadwar.model.manifest import Manifest, Resume
from squadwar.model.problems import Refusal
from squadwar.model.results import Results
from squadwar.model.room import Happening, What
from squadwar.model.seals import Seal
from squadwar.rules.night.pairing import is_first_of_two
from squadwar.rules.result import Result
from squadwar.rules.victory import result
from squadwar.store.builds import valid_build
from squadwar.store.digests import text_digest
from squadwar.store.filed import is_broken
from squadwar.store.folder import FrameFolder
from squadwar.store.room import file_stamp
from squadwar.store.seals import seal_file, seal_numbers
from squadwar.store.second_plans import follows_tonight


class LogFacts(NamedTuple):
    """Of the log that is in. `digest` changes with any edit of the results.

    A mission that crashed `is_flown_out` if nothing of it is left to fly.
    """

    minutes: int
    planned_minutes: int
    crashed: bool
    ends_early: bool
    digest: str
    is_flown_out: bool = False

    @property
    def awaits_the_rest(self) -> bool:
        return self.crashed and not self.is_flown_out

    @property
    def may_be_a_false_start(self) -> bool:
        return self.minutes * 2 < self.planned_minutes


class SealedStep(NamedTuple):
    frame: int
    happening: Happening


class Overview(NamedTuple):
    """`players` are the sides that the staff does not play, and `waiting` the sides that have no orders which stand.

    `seals` are their lines, the latest first, and `steps` what each stands for, the earliest first. `missions` are the
    names that this frame can be flown under, and `to_fly` is the one that is still to be flown. Only a side's own
    pages may name its `teams`. The score is left out, since each side has its own idea of it, until it is in
    the `result`. On a `night` of two frames (F11), `second_plans` are the sides that have filed one.
    """

    name: str
    frame: int
    last_frame: int | None
    date: dt.date
    attacker: Side
    winner: str | None
    names: dict[Side, str]
    stage: Stage
    players: list[Side]
    waiting: list[Side]
    broken: list[Side]
    teams: dict[Side, list[str]]
    seals: list[str]
    steps: list[SealedStep]
    seed_hash: str
    map_name: str
    surveyed: bool
    undos: int
    last_built: str | None
    missions: list[str]
    to_fly: str | None
    log: LogFacts | None
    result: Result | None = None
    night: Literal["first", "second"] | None = None
    second_plans: Sequence[Side] = ()
    pause_minutes: int = 0
    frames_per_night: int = 1

    def last_seal(self, *, but: Collection[What] = ()) -> int:
        return max((step.happening.seals for step in self.steps if step.happening.what not in but), default=0)

    @property
    def rest_is_unwritten(self) -> bool:
        """The game crashed with something left to fly, and that mission has not been written."""
        return bool(self.log and self.log.awaits_the_rest and not self.to_fly)

    @property
    def opened_at(self) -> int:
        """The number of the seal that opened this frame, or opened it again."""
        openings = ((self.frame - 1, "resolved"), (self.frame, "undone"))
        return max((one.seals for frame, one in self.steps if (frame, one.what) in openings), default=0)


def stored_results(frame: FrameFolder) -> Results | None:
    return read(frame.results_file, Results) if frame.results_file.exists() else None


def rest_to_fly(manifest: Manifest, results: Results | None) -> Resume | None:
    """The rest of the mission, if it was written for the very log that is in."""
    flown = results and (len(results.logs), results.seconds)
    return next((resume for resume in manifest.resumes if (resume.runs, resume.seconds) == flown), None)


def _log_facts(frame: FrameFolder, results: Results | None) -> LogFacts | None:
    if not (results and frame.manifest):
        return None
    planned, digest = frame.manifest.minutes, text_digest(frame.results_file)[:8]
    facts = LogFacts(results.seconds // 60, planned, not results.ended, results.ends_early(planned), digest)
    if facts.crashed and not rest_to_fly(frame.manifest, results):
        with suppress(Refusal, Il2Error):  # the page must still show, and `resume` tells what is wrong
            return facts._replace(is_flown_out=is_flown_out(frame, frame.manifest, results))
    return facts


def _step(seal: Seal) -> SealedStep:
    sides = seal.sides_filed(second=seal.step == "planned") if seal.step in ("filed", "planned") else []
    return SealedStep(seal.frame, Happening(seal.step, seal.number, sides=sides, settlement=seal.settlement))


@lru_cache(maxsize=4096)
def _seal(path: Path, stamp: object) -> Seal:
    return read(path, Seal)


def _seals(frame: FrameFolder) -> list[Seal]:
    """A long war has hundreds, and each step adds only one."""
    paths = (seal_file(frame.campaign.root, number) for number in seal_numbers(frame.campaign.root))
    return [_seal(path, file_stamp(path)) for path in paths]


def overview(frame: FrameFolder) -> Overview:
    state, stage, map = frame.position, progress(frame).stage, frame.campaign.world.map
    stage = "orders" if stage == "brief" else stage
    waiting = [side for side in SIDES if stage == "orders" and awaited(frame, side)]
    seals, built, results = _seals(frame), valid_build(frame), stored_results(frame)
    missions = (built[0].names if results else [built[0].mission]) if built else []
    rest = rest_to_fly(built[0], results) if built else None
    return Overview(
        name=state.name,
        frame=frame.number,
        last_frame=state.last_frame,
        date=state.date,
        attacker=state.attacker,
        winner=state.winner,
        names={side: state.sides[side].name for side in SIDES},
        stage=stage,
        players=[side for side in SIDES if not state.sides[side].staff],
        waiting=waiting,
        broken=[side for side in waiting if is_broken(frame, side)],
        teams=teams_of(state),
        seals=[seal.line() for seal in reversed(seals)],
        steps=[_step(seal) for seal in seals],
        seed_hash=state.seed_hash,
        map_name=map.name,
        surveyed=map.surveyed,
        undos=len(frame.campaign.undos()),
        last_built=frame.manifest.mission if frame.manifest else None,
        missions=missions,
        to_fly=missions[0] if stage == "fly" else rest.mission if rest else None,
        log=_log_facts(frame, results),
        result=result(map, state),
        night="first" if is_first_of_two(state) else "second" if follows_tonight(frame) else None,
        second_plans=[side for side in SIDES if frame.orders_files(side, second=True)],
        pause_minutes=state.settings.pause_minutes,
        frames_per_night=state.settings.frames_per_night,
    )
