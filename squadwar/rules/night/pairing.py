"""F11: which frames are flown in one evening."""

from __future__ import annotations

from squadwar.model.state import State
from squadwar.model.view import SideView


def is_first_of_two(position: State | SideView) -> bool:
    """Whether another frame is to follow this one on the same night."""
    goes_on = not position.winner and position.frame < (position.last_frame or position.frame + 1)
    return position.settings.frames_per_night == 2 and position.frame % 2 == 1 and goes_on
