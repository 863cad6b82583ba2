"""What every step's words end with: its seal, and any hand edit that it found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from squadwar.wording.outcome import Outcome
from squadwar.words import Message

if TYPE_CHECKING:
    from squadwar.commands.done import Done


def outcome_of(done: Done, lines: list[str], next_step: str) -> Outcome:
    outcome = Outcome(lines, list(done.warnings), done.wrote, next_step)
    if done.upgraded:
        outcome.lines.append(Message("verify.upgraded"))
    for path in done.edited:
        outcome.warnings.append(Message("war.edited_by_hand", path=path))
    if done.seal:
        outcome.seal = f"{done.seal.line()} Post it to both squads."
    return outcome
