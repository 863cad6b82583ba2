"""F1: the days that pass from frame to frame."""

from __future__ import annotations

import datetime as dt

from squadwar.model.state import State


def date_after(state: State, frames: int) -> dt.date:
    """The date so many frames on. The numbers of `days_per_frame` are used in turn."""
    days = state.settings.days_per_frame
    return state.date + dt.timedelta(days=sum(days[(state.frame - 1 + n) % len(days)] for n in range(frames)))
