"""V19: each frame, headquarters sends each side one event."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable

from typing_extensions import override

from squadwar.model.base import SIDES, Side, enemy
from squadwar.model.journal import Entry
from squadwar.model.notes.optional import ExtraSupply, Headquarters, PriorityMet, PriorityTarget, ReinforcementsDelayed
from squadwar.model.notes.reminders import RuleHeadquarters
from squadwar.model.view import SideView
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import WorkingState, booked
from squadwar.rules.ground.control import links_from
from squadwar.rules.optional.hooks import OptionalRule


def _name_priority(working: WorkingState, side: Side) -> None:
    steps = links_from(working.map, [town for town, owner in working.state.owners.items() if owner == side])
    if front := sorted(town for town, links in steps.items() if links == 1 and working.holder(town) == enemy(side)):
        roll = working.roll("priority", side, len(front))
        town = working.state.sides[side].priority = front[roll.value - 1]
        working.note("V19", PriorityTarget(supply=working.settings.headquarters_supply), town, side, rolls=[roll])


def _delay(working: WorkingState, side: Side) -> None:
    if reinforcements := working.state.sides[side].reinforcements:
        batch = reinforcements[0]
        batch.date += dt.timedelta(days=max(1, *working.settings.days_per_frame))
        reinforcements.sort(key=lambda other: other.date)
        working.note("V19", ReinforcementsDelayed(force=batch.pools(), date=batch.date.isoformat()), None, side)


def _grant(working: WorkingState, side: Side, kind: type[ExtraSupply | PriorityMet], place: str | None = None) -> None:
    supply = working.settings.headquarters_supply
    working.state.sides[side].reserves.supply += supply
    working.note("V19", kind(supply=supply), place, side, changes=booked(side, "reinforcements", {"supply": supply}, 1))


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        places = [view.own.priority] if view.own.priority else []
        yield Entry.of("V19", RuleHeadquarters(places=places, supply=view.settings.headquarters_supply))

    @override
    def frame_opens(self, working: WorkingState) -> None:
        for side in SIDES:
            roll = working.roll("headquarters", side, 6)
            working.note("V19", Headquarters(), None, side, seen=(), rolls=[roll])
            if roll.value <= 2:
                _name_priority(working, side)
            elif roll.value <= 4:
                _delay(working, side)
            else:
                _grant(working, side, ExtraSupply)

    @override
    def frame_closes(self, frame: Frame) -> None:
        """A priority is met by taking the town, or by destroying anything there from the air."""
        for side, own in frame.state.sides.items():
            town, own.priority = own.priority, None
            hit = any((scorer, place) == (side, town) for scorer, _, place in frame.scored)
            if town and (hit or frame.holder(town) == side):
                _grant(frame, side, PriorityMet, town)
