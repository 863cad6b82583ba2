"""V4: an interdiction flight over an entry town may hold its reserves off map."""

from __future__ import annotations

from collections.abc import Iterable

from typing_extensions import override

from squadwar.model.base import enemy
from squadwar.model.journal import Entry
from squadwar.model.notes.optional import ReservesGotThrough, ReservesHeld
from squadwar.model.notes.reminders import RuleInterdictedReserves
from squadwar.model.view import SideView
from squadwar.rules.air.drops import planes_over
from squadwar.rules.frames.frame import Frame
from squadwar.rules.optional.hooks import OptionalRule


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        yield Entry.of("V4", RuleInterdictedReserves(roll=view.settings.interdiction_roll))

    @override
    def after_air_war(self, frame: Frame) -> None:
        worked_over = {
            (enemy(sortie.side), town)
            for sortie in frame.sorties
            if sortie.flight.type.hunts_columns and not sortie.flight.type.in_battle
            for town in sortie.flight.all_targets
            if planes_over(frame, sortie, town)
        }
        for arrival in list(frame.state.arriving):
            if (arrival.side, arrival.to) in worked_over and not arrival.delay:
                roll = frame.roll("interdiction", arrival.to, 6)
                if held := roll.value >= frame.settings.interdiction_roll:
                    frame.state.arriving.remove(arrival)
                    frame.state.sides[arrival.side].reserves.add(arrival)
                kind = ReservesHeld if held else ReservesGotThrough
                frame.note("V4", kind(force=dict(arrival.amounts())), arrival.to, arrival.side, rolls=[roll])
