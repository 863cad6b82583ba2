"""Where the week stands: the war and the room's own files, read together at one moment."""

from __future__ import annotations

import datetime as dt
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from squadwar.commands.orders.deadlines import orders_due
from squadwar.model.base import Side
from squadwar.model.room import Arrangements, Happening, Objections, Proposal, Week, What
from squadwar.model.seals import Step
from squadwar.room.overview import Overview, overview
from squadwar.room.war_room import WarRoom

STEPS: frozenset[What] = frozenset(get_args(Step))


def frame_record(seen: Overview, number: int, week: Week) -> list[Happening]:
    """All that has happened in a frame since it last opened. Steps that a command took are known from their seals."""
    before = [step.happening for step in seen.steps if step.frame == number - 1]
    opened_at = max((one.seals for one in before if one.what == "resolved"), default=0)
    noted = {one.seals for one in week.record if one.what in STEPS}
    unnoted = [step.happening for step in seen.steps if step.frame == number and step.happening.seals not in noted]
    record = sorted([*unnoted, *week.record], key=lambda one: (one.seals, one.what not in STEPS))
    return [one for one in record if one.seals >= opened_at]


@dataclass(frozen=True)
class Standing:
    """`deadline` is this frame's. `void_mission` is one that the host took last, and that must not be flown."""

    seen: Overview
    arrangements: Arrangements
    week: Week
    now: dt.datetime
    deadline: dt.datetime | None
    void_mission: str | None

    @cached_property
    def record(self) -> list[Happening]:
        return frame_record(self.seen, self.seen.frame, self.week)

    def all(self, *kinds: What) -> list[Happening]:
        return [one for one in self.record if one.what in kinds]

    @property
    def host_has_seen_a_mission(self) -> bool:
        """A mission holds both sides' orders, and a void one no less."""
        return bool(self.all("downloaded", "imported"))

    @property
    def host_is_to_fly(self) -> bool:
        """Whether the host has the mission that is still to be flown."""
        return any(one.mission == self.seen.to_fly for one in self.all("downloaded"))

    @property
    def filed_by_staff(self) -> list[Side]:
        """The sides whose last filing was the staff's."""
        last = {side: one for one in self.all("filed") for side in one.sides}
        return [side for side, one in last.items() if one.staff]

    @property
    def unsettled(self) -> list[Proposal]:
        return [proposal for proposal in self.week.proposals if proposal.is_unsettled]

    @property
    def shown(self) -> str:
        """What a form sends back, to say how far things had come when its page was drawn."""
        return f"{len(self.seen.seals)}.{len(self.week.record)}.{self.seen.log.digest if self.seen.log else ''}"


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


def _is_behind(week: Week, seen: Overview, sealed: bool) -> bool:
    is_waiting = sealed and seen.stage in ("fly", "resolve")
    return bool(week.first_download) or (is_waiting and (not week.objections or week.objections.seal < len(seen.seals)))


def _catch_up(week: Week, seen: Overview, sealed: bool, now: dt.datetime) -> None:
    """The time to fly or to object starts when the room first sees a step, since a command may have taken it."""
    if week.first_download and seen.last_built:
        built = max((step.happening.seals for step in seen.steps if step.happening.what == "built"), default=0)
        week.record.append(Happening("downloaded", built, week.first_download, "host", mission=seen.last_built))
    week.first_download = None
    if _is_behind(week, seen, sealed):
        week.objections = Objections(len(seen.seals), now)


def standing_of(room: WarRoom, now: dt.datetime) -> Standing:
    seen, folder = room.read(overview), room.folder
    sealed = folder.arrangements().sealed
    if _is_behind(folder.week(seen.frame), seen, sealed):
        with folder.changing_week(seen.frame) as week:
            _catch_up(week, seen, sealed, now)
    unfiled = len(seen.waiting) > len(seen.broken)
    deadline = None if seen.winner else orders_due(folder, seen.frame, seen.undos, now, unfiled=unfiled)
    return Standing(seen, folder.arrangements(), folder.week(seen.frame), now, deadline, _void_mission(room, seen))
