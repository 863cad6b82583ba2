"""Which run of which log is the frame's mission."""

from __future__ import annotations

from typing import NamedTuple

from squadwar.il2.runs import Run
from squadwar.words import Message

FALSE_START_SECONDS = 300


class Candidate(NamedTuple):
    """A run, and the number from 0 of the file that holds it."""

    file: int
    run: Run


def _standing(run: Run) -> int:
    """How surely a run was really flown. The game logs no take-offs of the AI, so length alone counts for something."""
    lasted, eventful = run.seconds >= FALSE_START_SECONDS, bool(run.takeoffs or run.losses)
    return 3 if lasted and eventful else 2 if lasted else int(eventful)


def describe(run: Run) -> str:
    facts = {
        "first": run.first_line,
        "last": run.last_line,
        "date": run.date or Message("logs.undated"),
        "minutes": run.seconds // 60,
        "takeoffs": run.takeoffs,
        "losses": run.losses,
    }
    return Message("logs.run", **facts) if run.ended else Message("logs.unended_run", **facts)


def choose(candidates: list[Candidate]) -> tuple[Candidate, str]:
    """The last run that was really flown, and why. Among several files the fullest wins, as a host's log is."""
    best = max(_standing(candidate.run) for candidate in candidates)
    last_of_file = {candidate.file: candidate for candidate in candidates if _standing(candidate.run) == best}
    chosen = max(last_of_file.values(), key=lambda candidate: candidate.run.events)
    if len(candidates) == 1:
        return chosen, "it is the only run of this mission"
    why = (
        "it is the last run, though none seems to have been flown",
        "it is the last run in which anything happened, though it is short",
        f"it is the last run of {FALSE_START_SECONDS // 60} minutes or more",
        f"it is the last run of {FALSE_START_SECONDS // 60} minutes or more with take-offs or losses",
    )[best]
    return chosen, why + (", in the fullest of the logs" if len(last_of_file) > 1 else "")
