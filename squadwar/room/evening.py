"""The week's model for a night of two frames (F11): when the first resolves, and how long the pause lasts.

Nothing here reads or writes a file.
"""

from __future__ import annotations

import datetime as dt

from squadwar.model.base import Side
from squadwar.room.standing import Standing


def is_first_of_the_night(standing: Standing) -> bool:
    return standing.seen.night == "first"


def pause_length(standing: Standing) -> dt.timedelta:
    return dt.timedelta(minutes=standing.seen.pause_minutes)


def _after_a_pause(standing: Standing, since: dt.datetime) -> dt.datetime:
    """While the room is closed, nobody can use the time."""
    return max(since, standing.open_since or since) + pause_length(standing)


def first_frame_resolves_at(standing: Standing) -> dt.datetime | None:
    """As soon as the host has sent a whole log. No proposal holds it up.

    A log that may be only a part of the mission is judged as in any war. So is one that a command took in, and one
    whose frame was opened again by an undo: somebody means to look at it.
    """
    log, last = standing.seen.log, standing.all("imported", "undone")[-1:]
    if not is_first_of_the_night(standing) or not log or log.awaits_the_rest or not last:
        return None
    if last[0].what == "undone" or not last[0].at or log.may_be_a_false_start:
        return None
    return _after_a_pause(standing, last[0].at) if log.ends_early or log.crashed else last[0].at


def _ready_since(standing: Standing, side: Side) -> dt.datetime | None:
    """A ruling may change what he has, and so he must say it again."""
    told = [
        one
        for one in standing.all("ready", "ruled", "withdrawn", "put_off", "undone")
        if one.what != "ready" or side in one.sides
    ]
    return told[-1].at if told and told[-1].what == "ready" else None


def ready_sides(standing: Standing) -> list[Side]:
    return [side for side in standing.seen.players if _ready_since(standing, side)]


def pause_ends_at(standing: Standing) -> dt.datetime | None:
    """It is the second frame's deadline. If the room has been closed, there is a whole pause when it opens."""
    if standing.seen.night != "second" or not (pause := standing.week.pause):
        return None
    if built := standing.all("built"):
        return min(built[0].at or standing.now, standing.now)
    if ready_sides(standing) == standing.seen.players:
        return max(filter(None, (_ready_since(standing, side) for side in standing.seen.players)), default=standing.now)
    reopened = [standing.open_since + pause_length(standing)] if standing.open_since else []
    return max([pause.until, *reopened])


def is_paused(standing: Standing) -> bool:
    return bool((ends := pause_ends_at(standing)) and standing.now < ends)
