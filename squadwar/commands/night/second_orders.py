"""A second plan becomes the next frame's orders, as its first frame is resolved. No change is stored: each follows
from the sealed files.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from squadwar.briefing.second_plan import change_line
from squadwar.documents.document import to_yaml
from squadwar.model.base import SIDES, Side
from squadwar.model.journal import Journal
from squadwar.model.state import State
from squadwar.rules.frames.fog import side_view
from squadwar.rules.night.cutting import Cut, cut_to_fit
from squadwar.staff.second_plans import fit_second_plan
from squadwar.store.folder import FrameFolder
from squadwar.store.second_plans import expected, first_of_the_night, second_plan
from squadwar.store.transaction import Transaction
from squadwar.words import Message, say


class SecondOrders(NamedTuple):
    """`letter` tells the side's commander of the `changes`."""

    side: Side
    changes: int
    letter: Path


def _cut(first: FrameFolder, side: Side, after: State, journal: Journal) -> Cut | None:
    if not (plan := second_plan(first, side)):
        return None
    pilots = len({record.pilot for record in journal.pilots if record.side == side})
    return fit_second_plan(side_view(first.campaign.world, after, side), plan, expected(first, side).towns, pilots)


def as_cut(frame: FrameFolder, side: Side) -> Cut | None:
    """The orders that this frame opened with, if the side had a second plan for it."""
    first = first_of_the_night(frame)
    return _cut(first, side, frame.state, first.journal) if first else None


def other_role(frame: FrameFolder, side: Side) -> list[str]:
    """V16: a warning, if the side's plan for this frame was made for the role that it does not have."""
    first, attacks = first_of_the_night(frame), frame.state.attacker == side
    if not first or not second_plan(first, side) or expected(first, side).attacking == attacks:
        return []
    return [Message("night.attacks_after_all") if attacks else Message("night.defends_after_all")]


def as_it_would_be_cut(first: FrameFolder, side: Side) -> Cut | None:
    """Even if all goes as expected. It has changes only if the first orders or the position have changed since."""
    plan = second_plan(first, side)
    return cut_to_fit(expected(first, side), plan) if plan else None


def file_second_plans(change: Transaction, second: FrameFolder, journal: Journal) -> list[SecondOrders]:
    """`second` is the frame that this change opens, and `journal` that of the one before."""
    if not (first := first_of_the_night(second)):
        return []
    after, filed = second.state, []
    for side in SIDES:
        if not (cut := _cut(first, side, after, journal)):
            continue
        for part in cut.parts:
            change.write(second.orders_file(side, part.team), to_yaml(part))
        told = [change_line(first.campaign.world.map, one) for one in cut.changes] or [[Message("night.whole")]]
        lines: list[list[str]] = [[Message("night.heading", frame=after.frame), *other_role(second, side)], *told]
        letter = second.path / "briefings" / f"{side}-changes.txt"
        change.write(letter, "".join(" ".join(say(words, "room") for words in line) + "\n" for line in lines))
        filed.append(SecondOrders(side, len(cut.changes), letter))
    return filed
