"""When orders are due, and what the staff does for a side that is late."""

from __future__ import annotations

import datetime as dt

from squadwar.commands.orders.filing import Filed
from squadwar.commands.orders.staffing import file_staff_plan
from squadwar.model.base import SIDES, Side
from squadwar.model.room import Deadline
from squadwar.store.filed import still_to_file
from squadwar.store.folder import CampaignFolder
from squadwar.store.room import RoomFolder

LEAST_NOTICE = dt.timedelta(hours=12)
"""A frame that opens later than this before its deadline takes the next one."""


def carried_on(deadline: Deadline, frame: int, undos: int, now: dt.datetime) -> Deadline | None:
    """The deadline of a frame that has just opened, or opened again, given the last one."""
    if not deadline.every_days:
        return None
    step = dt.timedelta(days=deadline.every_days)
    at = deadline.at + step if frame > deadline.frame else deadline.at
    while at < now + LEAST_NOTICE:
        at += step
    return Deadline(frame, at, deadline.every_days, undos)


def orders_due(room: RoomFolder, frame: int, undos: int, now: dt.datetime) -> dt.datetime | None:
    """The open frame's deadline, which is first carried on from an earlier one. A frame that was undone has none."""
    deadline = room.arrangements().deadline
    if deadline and (frame, undos) > (deadline.frame, deadline.undos):
        with room.changing_arrangements() as arrangements:
            if arrangements.deadline == deadline:
                arrangements.deadline = carried_on(deadline, frame, undos, now)
        deadline = arrangements.deadline
    return deadline.at if deadline and deadline.frame == frame else None


def file_for_those_coming(campaign: CampaignFolder, room: RoomFolder, side: Side) -> Filed:
    """The staff's plan, with a seat for each pilot who has said that he is coming."""
    coming = room.week(campaign.open_frame().number).callsigns(side)
    return file_staff_plan(campaign, side, len(coming) or None)


def file_for_the_late(campaign: CampaignFolder, room: RoomFolder) -> list[Filed]:
    frame, done = campaign.open_frame(), []
    for side in SIDES:
        if still_to_file(frame, side) and not frame.state.sides[side].staff:
            done.append(file_for_those_coming(campaign, room, side))
    return done
