"""A17: each side's strikes are put off by a secret number of minutes, so that a defender cannot learn their time."""

from __future__ import annotations

from squadwar.model.notes.air import StrikesTimed
from squadwar.rules.frames.working_state import WorkingState


def roll_strike_times(working: WorkingState) -> None:
    settings = working.settings
    for side, own in working.state.sides.items():
        own.strike_delay = 0
        if settings.strike_spread:
            roll = working.roll("strike_delay", side, settings.strike_spread + 1)
            own.strike_delay = roll.value - 1
            working.note("A17", StrikesTimed(settings.earliest_strike + own.strike_delay), None, side, rolls=[roll])
