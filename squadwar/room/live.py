"""Who is seated, and the clock, while the mission is flown. It is kept in memory, and no form or cache depends on it.

Neither side must learn anything of the fight. So once the flying has started, nobody leaves the list, and the clock
runs on the room's own time. It does not follow the log, which moves only when something happens.
"""

from __future__ import annotations

import datetime as dt

from msgspec.structs import replace

from squadwar.model.host_link import MOST_SEATED, Report
from squadwar.room import week
from squadwar.room.hosting import to_fly
from squadwar.room.visit import Visit, now
from squadwar.room.war_room import Heard, WarRoom
from squadwar.words import Message

LONGEST_SILENCE = dt.timedelta(minutes=1)


def hear(room: WarRoom, report: Report) -> None:
    moment, before = now(), room.heard
    started = None if report.seconds is None else moment - dt.timedelta(seconds=report.seconds)
    seated = set(report.seated)
    if before and before.started and (before.report.mission, before.report.run) == (report.mission, report.run):
        started, seated = before.started, seated | set(before.report.seated)
    in_order = sorted(seated, key=lambda callsign: (callsign.casefold(), callsign))
    room.heard = Heard(replace(report, seated=in_order[:MOST_SEATED]), moment, started)


def _of_the_mission(visit: Visit, heard: Heard) -> list[str]:
    report = heard.report
    if report.mission not in visit.seen.missions or not (flying := visit.room.read(to_fly)):
        return []
    lines: list[str] = [Message("host.live_lobby")]
    if heard.started:
        rest = flying.manifest.resume_named(report.mission)
        seconds = (now() - heard.started).total_seconds() + (rest.seconds if rest else 0)
        lines = [Message("host.live_clock", minute=int(seconds // 60), minutes=flying.manifest.minutes)]
    return [*lines, Message("host.live_seated", callsigns=report.seated)] if report.seated else lines


def live_lines(visit: Visit) -> list[str]:
    if not visit.room.has_war() or visit.seen.winner:
        return []
    heard = visit.room.heard
    heard = heard if heard and now() - heard.at <= LONGEST_SILENCE else None
    lines = _of_the_mission(visit, heard) if heard else []
    if heard and week.is_theirs("log", visit.who, visit.arrangements.sealed):
        lines.append(Message("host.is_connected"))
    elif visit.role == "host":
        lines.append(Message("host.is_not_connected"))
    return list(map(visit.plain, lines))
