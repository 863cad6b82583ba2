"""F11: the plans that are on file for the second frame of a night. They are kept with the first frame's orders."""

from __future__ import annotations

from squadwar.documents.document import read
from squadwar.model.base import Side
from squadwar.model.orders import Orders, merged
from squadwar.model.rulings import Ruling, SetSetting
from squadwar.model.view import SideView
from squadwar.rules.night.pairing import is_first_of_two
from squadwar.store.filed import sound_parts
from squadwar.store.folder import FrameFolder


def second_plan(first: FrameFolder, side: Side) -> list[Orders]:
    """One file, or one for each team (V10)."""
    return [read(path, Orders) for path in first.orders_files(side, second=True)]


def expected(first: FrameFolder, side: Side, parts: list[Orders] | None = None) -> SideView:
    """What the side can expect after its orders that stand, or after these `parts`."""
    from squadwar.rules.night.cutting import cut_to_fit
    from squadwar.rules.night.expectation import expected_view

    view, parts = first.view(side), sound_parts(first, side) if parts is None else parts
    if len(parts) > 1:  # one team's new orders may have taken away the flight that another's escort
        parts = cut_to_fit(view, parts).parts
    return expected_view(view, merged([Orders(side, first.number), *parts]))


def is_planned_ahead(frame: FrameFolder, number: int) -> bool:
    """Whether orders for the frame of this number are a second plan, while `frame` is open."""
    return number == frame.number + 1 and is_first_of_two(frame.position)


def view_for(frame: FrameFolder, side: Side, number: int) -> SideView:
    """What orders for the frame of this number are held against."""
    return expected(frame, side) if is_planned_ahead(frame, number) else frame.view(side)


def first_of_the_night(frame: FrameFolder) -> FrameFolder | None:
    """The frame before this one, if it has been flown and this one is to follow on the same evening."""
    if frame.number % 2 or frame.state.winner or frame.state.settings.frames_per_night < 2:
        return None
    first = frame.previous
    return first if first.results_file.exists() and is_first_of_two(first.position) else None


def _ends_the_evening(ruling: Ruling) -> bool:
    return (
        isinstance(ruling, SetSetting) and not ruling.at_close and (ruling.key, ruling.value) == ("frames_per_night", 1)
    )


def follows_tonight(frame: FrameFolder) -> bool:
    """Whether the squads are waiting for this frame's mission.

    A ruling for single frames ends the evening. If another then brings two frames back, that is for the next pair.
    """
    return bool(first_of_the_night(frame)) and not any(map(_ends_the_evening, frame.rulings))
