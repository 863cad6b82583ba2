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
from squadwar.store import own_files
from squadwar.store.digests import file_digest
from squadwar.store.folder import FrameFolder
from squadwar.store.seals import all_seals
from squadwar.words import Message

_MOST_LISTED = 20


class GivenLog(NamedTuple):
    log: Log
    sha256: str


class Choice(Struct):
    """`logs` are the distinct files, and `repeats` the others. `runs` are those of `listed` that count, for `why`.

    `shorter` has the lengths in seconds of a listed run's earlier copies, by its place in the list.
    """

    logs: list[GivenLog] = []
    repeats: list[Path] = []
    listed: list[Candidate] = []
    runs: list[Candidate] = []
    why: str = "you named it"
    named: bool = False
    warnings: list[str] = []
    shorter: dict[int, list[int]] = {}

    def menu(self) -> list[str]:
        """A line for each of the last runs, with the number to choose it by."""
        lines: list[str] = [
            Message("logs.run_of_file", number=number, path=self.logs[file].log.path, run=describe(run))
            for number, (file, run) in enumerate(self.listed, 1)
        ]
        return lines[-_MOST_LISTED:]

    def numbers(self) -> list[int]:
        """Of the runs that count."""
        return [self.listed.index(run) + 1 for run in self.runs]

    def has_ended_at(self, one: Candidate, seconds: int) -> bool:
        """In any of its copies. The game may go on writing to a run after the host has sent it."""
        return seconds in (one.run.seconds, *self.shorter.get(self.listed.index(one), ()))

    def longer_run(self) -> list[str]:
        """A warning, if a run that does not count lasted more than twice as long as those that do."""
        taken = sum(one.run.seconds for one in self.runs)
        longer = any(one.run.stem and one.run.seconds > 2 * taken for one in self.listed)
        return [Message("logs.longer_run")] if longer else []


def stored_logs(frame: FrameFolder) -> list[Path]:
    """The frame's logs in the order in which they came, so that a run keeps its number when another log is added."""
    came: list[str] = []
    for seal in (seal for seal in all_seals(frame.campaign) if seal.frame == frame.number):
        listed = [Path(name).name for name in seal.files if own_files.frame_of(name) == frame.number]
        came = [name for name in dict.fromkeys([*came, *listed]) if name in listed]
    logs = own_files.counting_files(frame.campaign.root, [frame.number]).values()
    paths = [path for path in logs if path.suffix == ".lst"]
    return sorted(paths, key=lambda path: came.index(path.name) if path.name in came else len(came))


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


def _is_same_run(choice: Choice, one: Candidate, other: Candidate) -> bool:
    """As in two copies of a log that the game has gone on writing to: one's lines are the start of the other's."""
    if one.file == other.file or one.run.header != other.run.header:
        return False
    lines = [(event.text for event in choice.logs[file].log.events(run)) for file, run in (one, other)]
    return all(a.startswith(b) or b.startswith(a) for a, b in zip(*lines, strict=False))


def _add_run(choice: Choice, new: Candidate) -> int:
    """Return its place in the list. A run that is there already keeps its place, in its fuller copy."""
    for place, old in enumerate(choice.listed):
        if _is_same_run(choice, old, new):
            choice.shorter.setdefault(place, []).append(min(old.run.seconds, new.run.seconds))
            choice.listed[place] = new if new.run.events >= old.run.events else old
            return place
    choice.listed.append(new)
    return len(choice.listed) - 1


def _list_runs(
    names: list[str], paths: Sequence[Path], encoding: str | None, code_page: str | None
) -> tuple[Choice, dict[Path, dict[int, int]]]:
    """Also, for each file, the place in the list of each of its runs."""
    choice, wanted = Choice(), {name.lower() for name in names}
    places: dict[Path, dict[int, int]] = {}
    for path in paths:
        with opened(path, MAX_LOG_BYTES):  # refuses a file that is missing or too large
            sha256 = file_digest(path)
        if same := next((given for given in choice.logs if given.sha256 == sha256), None):
            choice.repeats.append(path)
            places[path] = places[same.log.path]
            continue
        choice.logs.append(GivenLog(log := Log(path, encoding, code_page), sha256))
        runs = [run for run in log.runs if (run.stem.lower() in wanted if run.stem else run.began or run.losses)]
        places[path] = {run.number: _add_run(choice, Candidate(len(choice.logs) - 1, run)) for run in runs}
    return choice, places


def _with_resumed_runs(frame: FrameFolder, given: list[Candidate], choice: Choice) -> list[Candidate]:
    """If a `given` run is of a resumed mission: the runs that it was made from, and then its own. Otherwise nothing."""
    assert frame.manifest
    ours = choice.listed
    flown = [resume for resume in frame.manifest.resumes if any(_is_of(one, resume.mission) for one in ours)]
    if not any(_is_of(one, resume.mission) for resume in flown for one in given):
        return []
    chosen: list[Candidate] = []
    before, start = frame.manifest.mission, 0
    for resume in flown:
        crashed = [one for one in ours if _is_of(one, before) and choice.has_ended_at(one, resume.seconds - start)]
        if not crashed:
            raise Refusal.of("logs.crashed_run_missing", mission=resume.mission, before=before)
        chosen.append(crashed[-1])
        before, start = resume.mission, resume.seconds
    return [*chosen, choose([one for one in ours if _is_of(one, before)])[0]]


def _require_what_came_before(frame: FrameFolder, runs: list[Candidate]) -> None:
    """The rest of a mission alone would pass for all of it, without the losses before the crash."""
    assert frame.manifest
    before, start = frame.manifest.mission, 0
    for resume in frame.manifest.resumes:
        has_its_start = any(_is_of(one, before) and start + one.run.seconds >= resume.seconds for one in runs)
        if any(_is_of(one, resume.mission) for one in runs) and not has_its_start:
            raise Refusal.of("logs.rest_without_start", mission=resume.mission, minute=resume.seconds // 60)
        before, start = resume.mission, resume.seconds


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
    stored: Sequence[Path] = (),
) -> Choice:
    """`names` are those that the mission may have been flown under. `numbers` are the runs that the GM named.

    A run with no header, as in a pilot's partial log, is listed but taken only if the GM names it. If he names none,
    those that were `taken_before` are taken again. The runs of `stored` logs are listed first. They are taken only if
    they are named, or if a run in `paths` goes on from one of them.
    """
    choice, places = _list_runs(names, [*stored, *paths], encoding, code_page)
    before = [places.get(frame.logs / source.file, {}).get(source.run) for source in taken_before]
    is_as_before = not numbers
    numbers = numbers or [place + 1 for place in before if place is not None]
    given = [choice.listed[place] for place in sorted({place for path in paths for place in places[path].values()})]
    ours = [candidate for candidate in given if candidate.run.stem]
    logs = [log for log, _ in choice.logs if log.path in paths]
    if not ours and not (numbers and (given or (choice.listed and not paths))):
        messages = [_why_not(frame, names[0], log) for log in logs or [log for log, _ in choice.logs]]
        if given:
            messages.append(Message("logs.no_header"))
        raise Refusal(*messages, *choice.menu())
    if any(number > len(choice.listed) for number in numbers):
        raise Refusal(Message("logs.no_such_run_of_mission", run=max(numbers)), *choice.menu())
    choice.warnings += [Message("logs.left_out", why=_why_not(frame, names[0], x)) for x in logs if not places[x.path]]
    if numbers:
        choice.runs, choice.named = [choice.listed[number - 1] for number in sorted(set(numbers))], True
        if not is_as_before:
            _require_what_came_before(frame, choice.runs)
    elif resumed := _with_resumed_runs(frame, ours, choice):
        choice.runs, choice.why = resumed, "each goes on where the one before it crashed"
    else:
        best, choice.why = choose(ours)
        choice.runs = [best]
        choice.warnings += choice.longer_run()
    return choice
