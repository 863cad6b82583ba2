"""What a step of the week has to tell the GM. It ends with its seal, and any hand edit that it found."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from squadwar.words import Message


class Outcome(Struct):
    lines: list[str] = []
    warnings: list[str] = []
    wrote: list[Path] = []
    next_step: str = ""
    seal: str = ""


if TYPE_CHECKING:
    from squadwar.commands.step_result import StepResult


def outcome_of(done: StepResult, lines: list[str], next_step: str) -> Outcome:
    outcome = Outcome(lines, list(done.warnings), done.wrote, next_step)
    if done.upgraded:
        outcome.lines.append(Message("verify.upgraded"))
    for path in done.edited:
        outcome.warnings.append(Message("war.edited_by_hand", path=path))
    if done.seal:
        outcome.seal = f"{done.seal.line()} Post it to both squads."
    return outcome
