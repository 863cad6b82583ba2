"""Reads where the week stands, and first brings the room's files up to date with steps that it has not seen."""

from __future__ import annotations

import datetime as dt
from dataclasses import replace

from squadwar.commands.orders.deadlines import orders_due
from squadwar.model.room import Happening, Objections, Pause, Week
from squadwar.room.evening import pause_ends_at
from squadwar.room.overview import Overview, overview
from squadwar.room.standing import Standing
from squadwar.room.war_room import WarRoom
from squadwar.room.week import with_outdated_consent


def _void_mission(room: WarRoom, seen: Overview) -> str | None:
    """The host may have taken it for the last frame, which was closed unflown, or for one that was undone."""
    taken = [
        (one.seals, number, one.mission)
        for number in range(max(seen.frame - 1, 1), seen.frame + 2)
        for one in room.folder.week(number).record
        if one.what == "downloaded"
    ]
    if not taken or seen.winner:
        return None
    seals, number, mission = max(reversed(taken), key=lambda download: download[0])
    steps = [step.happening for step in seen.steps if step.frame == number and step.happening.seals > seals]
    was_flown = any(one.what == "imported" for one in steps) and (number < seen.frame or bool(seen.log))
    return None if was_flown or mission in seen.missions else mission


def _lacks_objections(week: Week, seen: Overview, sealed: bool) -> bool:
    """A second plan starts no clock again, or a commander could hold up the war by sending one after another."""
    is_waiting = sealed and seen.stage in ("fly", "resolve")
    return is_waiting and (not week.objections or week.objections.seal < seen.last_seal(but=["planned"]))


def _pause_is_outdated(week: Week, seen: Overview) -> bool:
    """An evening that was ended, and goes on after all, has a whole pause again."""
    return (week.pause.seal if week.pause else None) != (seen.opened_at if seen.night == "second" else None)


def _is_behind(week: Week, seen: Overview, sealed: bool) -> bool:
    return bool(week.first_download) or _lacks_objections(week, seen, sealed) or _pause_is_outdated(week, seen)


def _catch_up(week: Week, seen: Overview, sealed: bool, now: dt.datetime) -> None:
    """The time to fly, to object or to amend starts when the room first sees a step: a command may have taken it."""
    if week.first_download and seen.last_built:
        built = max((step.happening.seals for step in seen.steps if step.happening.what == "built"), default=0)
        week.record.append(Happening("downloaded", built, week.first_download, "host", mission=seen.last_built))
        for proposal in with_outdated_consent(week.proposals, "downloaded"):
            proposal.agreed = []
    week.first_download = None
    if _lacks_objections(week, seen, sealed):
        week.objections = Objections(len(seen.seals), now)
    if _pause_is_outdated(week, seen):
        until = now + dt.timedelta(minutes=seen.pause_minutes)
        week.pause = Pause(seen.opened_at, until) if seen.night == "second" else None


def standing_of(room: WarRoom, now: dt.datetime) -> Standing:
    seen, folder = room.read(overview), room.folder
    sealed = folder.arrangements().sealed
    if _is_behind(folder.week(seen.frame), seen, sealed):
        with folder.changing_week(seen.frame) as week:
            _catch_up(week, seen, sealed, now)
    unfiled = len(seen.waiting) > len(seen.broken)
    is_weekly = not seen.winner and seen.night != "second"
    deadline = orders_due(folder, seen.frame, seen.undos, now, unfiled=unfiled) if is_weekly else None
    week, void_mission = folder.week(seen.frame), _void_mission(room, seen)
    standing = Standing(seen, folder.arrangements(), week, now, deadline, void_mission, room.open_since)
    return standing if is_weekly else replace(standing, deadline=pause_ends_at(standing))
