"""V8: a destroyed tank may return to the reserves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from typing_extensions import override

from squadwar.model.base import Side
from squadwar.model.journal import Entry
from squadwar.model.notes.optional import Recovered
from squadwar.model.notes.reminders import RuleRecovery
from squadwar.model.notes.sea import Sunk
from squadwar.model.view import SideView
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked
from squadwar.rules.optional.hooks import OptionalRule


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        yield Entry.of("V8", RuleRecovery(roll=view.settings.recovery_roll))

    @override
    def frame_closes(self, frame: Frame) -> None:
        """Tanks that were cut off or sunk are not destroyed but gone."""
        destroyed: Counter[tuple[Side, str]] = Counter()
        for entry in frame.entries:
            for change in () if entry.is_a(Sunk) else entry.changes:
                if change.pool == "tanks" and change.cause in ("air", "battle") and entry.place:
                    destroyed[change.side, entry.place] -= change.amount
        for (side, place), tanks in sorted(destroyed.items()):
            rolls = [frame.roll("recovery", f"{place}|{side}|{tank + 1}", 6) for tank in range(tanks)]
            saved = sum(roll.value >= frame.settings.recovery_roll for roll in rolls)
            frame.state.sides[side].reserves.tanks += saved
            changes = booked(side, "recovered", {"tanks": saved}, 1)
            frame.note("V8", Recovered(tanks=saved, destroyed=tanks), place, side, rolls=rolls, changes=changes)
