"""The steps that the room takes by itself: filing for a late side, building and resolving. `week` says when."""

from __future__ import annotations

import datetime as dt
import time
from collections.abc import Callable

from squadwar.commands.judging.overruling import withdraw
from squadwar.commands.judging.resolving import resolve_frame, ruling_that_cannot_stand
from squadwar.commands.mission.building import build
from squadwar.commands.orders.deadlines import file_for_those_coming
from squadwar.model.problems import Refusal
from squadwar.room.acting import Act, acting
from squadwar.room.looking import standing_of
from squadwar.room.standing import Standing
from squadwar.room.visit import now
from squadwar.room.war_room import Trouble, WarRoom
from squadwar.room.week import builds_by_itself, closes_unflown_at, is_late, newly_broken, resolves_at

RETRY_SECONDS = 60
LONGEST_PAUSE = dt.timedelta(minutes=10)
"""Between two ticks. After a longer one, the computer has been asleep."""


def _resolve(act: Act, *, unflown: bool = False) -> None:
    """A ruling that cannot stand is withdrawn instead. If that took consent, a losing side could stall for ever."""
    try:
        resolve_frame(act.campaign, unflown=unflown)
    except Refusal:
        if not (number := ruling_that_cannot_stand(act.campaign.open_frame())):
            raise
        withdraw(act.campaign, number)


def _step_due(standing: Standing) -> Callable[[Act], object] | None:
    arrangements = standing.arrangements
    if broken := newly_broken(standing):
        return lambda act: act.note("broken", sides=broken)
    if late := [side for side in standing.seen.waiting if is_late(standing, side)]:
        return lambda act: file_for_those_coming(act.campaign, act.room.folder, late[0])
    if builds_by_itself(standing):
        return lambda act: build(act.campaign, dogfight=arrangements.dogfight)
    if (at := resolves_at(standing)) and at <= standing.now:
        return _resolve
    if (at := closes_unflown_at(standing)) and at <= standing.now:
        return lambda act: _resolve(act, unflown=True)
    return None


def advance(room: WarRoom) -> None:
    """Take every step that is due. A refusal is kept for the pages to show."""
    while room.has_war():
        standing = standing_of(room, now())
        seal, trouble = len(standing.seen.seals), room.trouble
        if not _step_due(standing) or (trouble and trouble.seal == seal and time.monotonic() < trouble.retry_at):
            return
        try:
            with room.war():
                standing = standing_of(room, now())  # somebody may have acted just now
                if step := _step_due(standing):
                    with acting(room, standing, "clock") as act:
                        step(act)
        except Refusal as refusal:
            room.trouble = Trouble(seal, refusal, time.monotonic() + RETRY_SECONDS)
            return


def tick(room: WarRoom) -> None:
    """The server calls this every few seconds, so a long pause is a time in which nobody could reach the room."""
    moment = now()
    if not room.last_tick or moment - room.last_tick > LONGEST_PAUSE:
        room.open_since = moment
    room.last_tick = moment
    advance(room)
