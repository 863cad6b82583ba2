"""When orders are due, and what the staff does for a side that is late."""

from __future__ import annotations

import datetime as dt
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec.structs import replace

from squadwar.commands.orders.filing import Filed
from squadwar.commands.orders.staffing import file_staff_plan
from squadwar.model.base import Side
from squadwar.model.problems import Refusal
from squadwar.model.room import Arrangements, Deadline
from squadwar.store.folder import CampaignFolder
from squadwar.store.room import RoomFolder

LEAST_NOTICE = dt.timedelta(hours=12)
"""A frame that opens later than this before its deadline takes the next one."""
SEALED_DAYS = 7
"""What a frame of a sealed war gets where no deadline is set, so that no commander can stall for ever."""


def time_zone(name: str | None) -> dt.tzinfo:
    try:
        return ZoneInfo(name) if name else dt.UTC
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal.of("room.no_such_zone", zone=name) from None


def _next_time(deadline: Deadline, at: dt.datetime) -> dt.datetime:
    """So many days later by the clocks of the deadline's zone."""
    local = at.astimezone(time_zone(deadline.zone)) + dt.timedelta(days=deadline.every_days)
    if deadline.minute_of_day is not None:
        hour, minute = divmod(deadline.minute_of_day, 60)
        local = local.replace(hour=hour, minute=minute)
    return local.astimezone(dt.UTC)


def carried_on(deadline: Deadline, frame: int, undos: int, now: dt.datetime) -> Deadline | None:
    """The deadline of a frame that has just opened, or opened again, given the last one."""
    is_its_own = deadline.ahead and frame <= deadline.frame
    if not deadline.every_days and not is_its_own:
        return None
    # Frames that are played faster than they fall due must not push the deadline ever further off.
    is_far_off = deadline.at > now + dt.timedelta(days=deadline.every_days)
    at = _next_time(deadline, deadline.at) if frame > deadline.frame and not is_far_off else deadline.at
    while at < now + LEAST_NOTICE:
        at = _next_time(deadline, at) if deadline.every_days else now + LEAST_NOTICE
    return replace(deadline, frame=frame, at=at, undos=undos, ahead=False)


def _kept_up(arrangements: Arrangements, frame: int, undos: int, now: dt.datetime, unfiled: bool) -> Deadline | None:
    deadline = arrangements.deadline
    if deadline:
        has_opened = (frame, undos) > (deadline.frame, deadline.undos) or (deadline.ahead and frame == deadline.frame)
        if has_opened or (unfiled and frame < deadline.frame):
            deadline = carried_on(deadline, frame, undos, now)
    if arrangements.sealed and unfiled and not deadline:
        return Deadline(frame, now + dt.timedelta(days=SEALED_DAYS), SEALED_DAYS, undos)
    return deadline


def orders_due(
    room: RoomFolder, frame: int, undos: int, now: dt.datetime, *, unfiled: bool = False
) -> dt.datetime | None:
    """The open frame's deadline, which is first carried on from an earlier one. A frame that was undone has none.

    `unfiled` says that a side has yet to file for this frame.
    """
    arrangements = room.arrangements()
    if _kept_up(arrangements, frame, undos, now, unfiled) != arrangements.deadline:
        with room.changing_arrangements() as arrangements:
            arrangements.deadline = _kept_up(arrangements, frame, undos, now, unfiled)
    deadline = arrangements.deadline
    return deadline.at if deadline and deadline.frame == frame else None


def file_for_those_coming(campaign: CampaignFolder, room: RoomFolder, side: Side) -> Filed:
    """The staff's plan, with a seat for each pilot who has said that he is coming."""
    coming = room.week(campaign.open_frame().number).callsigns(side)
    return file_staff_plan(campaign, side, len(coming) or None)
