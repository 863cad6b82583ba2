"""The words for a war that was restored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from squadwar.wording.outcome import Outcome, outcome_of
from squadwar.words import Message

if TYPE_CHECKING:
    from squadwar.commands.audit.restoring import Restored
    from squadwar.model.restores import Restore


def restored(done: Restored) -> Outcome:
    lines: list[str] = [Message("backups.restored", frame=done.frame, paths=done.mended)] if done.mended else []
    if done.folder:
        lines.append(Message("backups.moved_aside", folder=done.folder))
    outcome = outcome_of(done, lines, "squadwar status")
    if done.accepted:
        outcome.warnings.append(Message("backups.accepted", paths=done.accepted))
    return outcome


def opened(done: Restored) -> Outcome:
    return outcome_of(done, [Message("backups.opened", frame=done.frame)], "")


def restore_line(one: Restore) -> str:
    """For everyone."""
    return Message(f"backups.was_{one.how}", frame=one.frame, seal=one.seal)
