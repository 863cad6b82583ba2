"""The words for where our count and the game's scoreboard differ."""

from __future__ import annotations

from squadwar.briefing.phrases import counted, joined
from squadwar.debrief.scoreboard import Compared, Difference, Reason, Why
from squadwar.report.air_words import outcome

_COUNTS = {"air_kills": "air kills", "ground_kills": "ground kills", "friendly_fire": "kills of his own side"}
_WHY: dict[Why, str] = {
    "crippled_it": "he crippled a plane that no 'shot down' line gives to his side",
    "shares_it": "he shares a kill that the log gives first to another",
    "collided": "a collision is nobody's kill",
    "not_lost": "a plane that the game gave him had landed safely",
    "anothers": "the enemy had crippled that plane first, or this man was out of the fight by then",
    "ruled": "a ruling, or the frame's role, changed what the log says",
    "gunner": "the game counts each man of a crew apart, and we give the plane's kills to all of them",
    "log_differs": "the log's own lines do not match the scoreboard, so check that this is the host's log, and whole",
    "behind_lines": "a landing on enemy ground is always a capture here, and in the game only a chance of one",
    "no_airfield": "the plane was damaged in landing, and that was not at a friendly airfield that repairs it",
}


def _reason(reason: Reason) -> str:
    return _WHY[reason.why] + (f" (log line {reason.line})" if reason.line else "")


def difference(found: Difference) -> str:
    record = found.record
    if found.what == "absent":
        return (
            f"{record.pilot} flew, but is not on the game's scoreboard: the log has no whole block of scores for him, "
            "so there is nothing to compare. His count is from the log's lines, and nothing needs doing."
        )
    if found.what == "fate":
        told = f"{record.pilot}: we have '{outcome(record)}', and the game's scoreboard has '{found.games}'."
    else:
        told = f"{record.pilot}'s {_COUNTS[found.what]}: we count {found.ours}, the game's scoreboard {found.games}."
    return f"{told} Why: {'; '.join(map(_reason, found.reasons))}."


def agreement(compared: Compared) -> list[str]:
    """Nothing, if no human is on a scoreboard."""
    differing = [found.record for found in compared.differences]
    agreed = [record.pilot for record in compared.checked if record not in differing]
    if not agreed:
        return []
    return [f"The game's scoreboard agrees with us on {counted(len(agreed), 'pilots')}: {joined(agreed)}."]
