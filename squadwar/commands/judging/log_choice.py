"""Which of the runs in the files that the GM gave are this frame's mission."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from squadwar.debrief.choice import Candidate, choose, describe
from squadwar.il2.limits import MAX_LOG_BYTES
from squadwar.il2.runs import Log
from squadwar.il2.text import opened
from squadwar.model.problems import Refusal
from squadwar.model.results import LogSource
from squadwar.store.digests import file_digest
from squadwar.store.folder import FrameFolder
from squadwar.words import Message

_MOST_LISTED = 20


class GivenLog(NamedTuple):
    log: Log
    sha256: str


class Choice(Struct):
    """`logs` are the distinct files, and `repeats` the others. `runs` are those of `listed` that count, for `why`."""

    logs: list[GivenLog] = []
    repeats: list[Path] = []
    listed: list[Candidate] = []
    runs: list[Candidate] = []
    why: str = "you named it"
    named: bool = False
    warnings: list[str] = []

    def menu(self) -> list[str]:
        """A line for each of the last runs, with the number to choose it by."""
        lines: list[str] = [
            Message("logs.run_of_file", number=number, path=self.logs[file].log.path, run=describe(run))
            for number, (file, run) in enumerate(self.listed, 1)
        ]
        return lines[-_MOST_LISTED:]


def _why_not(frame: FrameFolder, name: str, log: Log) -> str:
    named = [run for run in log.runs if run.stem]
    if not named:
        return Message("logs.holds_no_mission", path=log.path)
    ours = [run for run in named if (run.stem or "").lower().startswith(frame.campaign.mission_prefix)]
    run = (ours or named)[-1]
    number = re.search(r"-f(\d+)-\w+$", (run.stem or "").lower()) if ours else None
    facts = {"path": log.path, "line": run.first_line, "flown": run.stem, "mission": name}
    if not number:
        return Message("logs.of_another_war", **facts)
    if int(number[1]) == frame.number:
        return Message("logs.of_void_build", **facts)
    return Message("logs.of_another_frame", frame=int(number[1]), **facts)


def _list_runs(names: list[str], paths: Sequence[Path], encoding: str | None, code_page: str | None) -> Choice:
    choice, wanted = Choice(), {name.lower() for name in names}
    for path in paths:
        with opened(path, MAX_LOG_BYTES):  # refuses a file that is missing or too large
            sha256 = file_digest(path)
        if any(given.sha256 == sha256 for given in choice.logs):
            choice.repeats.append(path)
            continue
        log = Log(path, encoding, code_page)
        for run in log.runs:
            if run.stem.lower() in wanted if run.stem else run.began or run.losses:
                choice.listed.append(Candidate(len(choice.logs), run))
        choice.logs.append(GivenLog(log, sha256))
    return choice


def _with_resumed_runs(frame: FrameFolder, ours: list[Candidate]) -> list[Candidate]:
    """If a resumed mission was flown: the runs that it was made from, and then its own. Otherwise nothing."""
    assert frame.manifest
    flown = [resume for resume in frame.manifest.resumes if any(_is_of(one, resume.mission) for one in ours)]
    if not flown:
        return []
    chosen: list[Candidate] = []
    before, start = frame.manifest.mission, 0
    for resume in flown:
        crashed = [one for one in ours if _is_of(one, before) and start + one.run.seconds == resume.seconds]
        if not crashed:
            raise Refusal.of("logs.crashed_run_missing", mission=resume.mission, before=before)
        chosen.append(crashed[-1])
        before, start = resume.mission, resume.seconds
    return [*chosen, choose([one for one in ours if _is_of(one, before)])[0]]


def _is_of(candidate: Candidate, mission: str) -> bool:
    return (candidate.run.stem or "").lower() == mission


def choose_runs(
    frame: FrameFolder,
    names: list[str],
    paths: Sequence[Path],
    numbers: Sequence[int],
    encoding: str | None,
    code_page: str | None = None,
    taken_before: Sequence[LogSource] = (),
) -> Choice:
    """`names` are those that the mission may have been flown under. `numbers` are the runs that the GM named.

    A run with no header, as in a pilot's partial log, is listed but taken only if the GM names it. If he names none,
    those that were `taken_before` are taken again.
    """
    choice = _list_runs(names, paths, encoding, code_page)
    before = {(source.file, source.run) for source in taken_before}
    places = [(choice.logs[file].log.path.name, run.number) for file, run in choice.listed]
    numbers = numbers or [number for number, place in enumerate(places, 1) if place in before]
    ours = [candidate for candidate in choice.listed if candidate.run.stem]
    if not ours and not (choice.listed and numbers):
        messages = [_why_not(frame, names[0], given.log) for given in choice.logs]
        if choice.listed:
            messages.append(Message("logs.no_header"))
        raise Refusal(*messages, *choice.menu())
    if any(number > len(choice.listed) for number in numbers):
        raise Refusal(Message("logs.no_such_run_of_mission", run=max(numbers)), *choice.menu())
    for index, given in enumerate(choice.logs):
        if not any(candidate.file == index for candidate in choice.listed):
            choice.warnings.append(Message("logs.left_out", why=_why_not(frame, names[0], given.log)))
    if numbers:
        choice.runs, choice.named = [choice.listed[number - 1] for number in sorted(set(numbers))], True
        return choice
    if resumed := _with_resumed_runs(frame, ours):
        choice.runs, choice.why = resumed, "each goes on where the one before it crashed"
        return choice
    best, choice.why = choose(ours)
    choice.runs = [best]
    if any(other.run.seconds > 2 * best.run.seconds for other in ours):
        choice.warnings.append(Message("logs.longer_run"))
    return choice
