"""V3: no opening intelligence, reserves in stages, and no early win."""

from __future__ import annotations

from collections.abc import Iterable

from typing_extensions import override

from squadwar.model.forces import Reinforcement
from squadwar.model.journal import Entry
from squadwar.model.notes.reminders import RuleBlind
from squadwar.model.state import State
from squadwar.model.view import SideView
from squadwar.rules.frames.calendar import date_after
from squadwar.rules.frames.working_state import WorkingState
from squadwar.rules.optional.hooks import OptionalRule


class Rule(OptionalRule):
    @override
    def war_starts(self, working: WorkingState) -> None:
        """The reserves come in equal stages two frames apart; the first takes what does not divide."""
        working.settings.opening_intel = "none"
        stages = working.settings.blind_stages
        for own in working.state.sides.values():
            shares = {pool: amount // stages for pool, amount in own.reserves.pools().items() if amount >= stages}
            for number in range(1, stages if shares else 0):
                stage = Reinforcement(date=date_after(working.state, 2 * number))
                for pool, amount in shares.items():
                    own.reserves.change(pool, -amount)
                    stage.change(pool, amount)
                own.reinforcements.append(stage)
            own.reinforcements.sort(key=lambda batch: batch.date)

    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        yield Entry.of("V3", RuleBlind(frame=view.settings.blind_earliest_win))

    @override
    def war_may_end(self, state: State) -> bool:
        return state.frame >= state.settings.blind_earliest_win
