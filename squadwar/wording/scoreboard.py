"""The words for where our count and the game's scoreboard differ."""

from __future__ import annotations

from squadwar.briefing.phrases import counted, joined
from squadwar.debrief.scoreboard import Compared, Difference, Reason
from squadwar.report.air_words import outcome
from squadwar.words import Message


def _reason(reason: Reason) -> str:
    why = Message(f"logs.because_{reason.why}")
    return Message("logs.reason_at_line", reason=why, line=reason.line) if reason.line else why


def difference(found: Difference) -> str:
    pilot = found.record.pilot
    if found.what == "absent":
        return Message("logs.not_on_scoreboard", pilot=pilot)
    ours = outcome(found.record) if found.what == "fate" else found.ours
    reasons = [_reason(reason) for reason in found.reasons]
    return Message(f"logs.differs_in_{found.what}", pilot=pilot, ours=ours, games=found.games, reasons=reasons)


def agreement(compared: Compared) -> list[str]:
    """Nothing, if no human is on a scoreboard."""
    differing = [found.record for found in compared.differences]
    agreed = [record.pilot for record in compared.checked if record not in differing]
    if not agreed:
        return []
    return [f"The game's scoreboard agrees with us on {counted(len(agreed), 'pilots')}: {joined(agreed)}."]
