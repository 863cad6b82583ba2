"""V6: a side may try to demolish a bridge that it holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from typing_extensions import override

from squadwar.model.journal import Entry
from squadwar.model.notes.optional import Demolished, DemolitionFailed
from squadwar.model.notes.reminders import RuleRiverRush
from squadwar.model.orders import Orders
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.bridges import fall
from squadwar.rules.frames.frame import Frame
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.orders.limits import Extras


def _held(view: SideView) -> list[str]:
    """Whole bridges with a friendly town at one end or more, unless the enemy is seen to hold them."""
    return [
        bridge
        for bridge, spans in view.bridges.items()
        if not spans
        and view.bridge_owners[bridge] != view.enemy
        and any(town in view.towns for town in view.map.between(bridge))
    ]


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        yield Entry.of("V6", RuleRiverRush(roll=view.settings.demolition_roll))

    @override
    def add_choices(self, view: SideView, extras: Extras) -> None:
        extras.demolitions = _held(view)

    @override
    def order_problems(self, view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
        for index, bridge in enumerate(orders.demolitions):
            if bridge not in _held(view):
                yield Problem.of(("demolitions", index), "orders.cannot_demolish", "V6", bridge=view.map.label(bridge))

    @override
    def after_air_war(self, frame: Frame) -> None:
        """The charge goes off before any column starts."""
        for side, orders in frame.orders.items():
            for bridge in dict.fromkeys(orders.demolitions):
                roll = frame.roll("demolition", f"{bridge}|{side}", 6)
                falls = roll.value >= frame.settings.demolition_roll
                frame.note("V6", Demolished() if falls else DemolitionFailed(), bridge, side, rolls=[roll])
                if falls and bridge in frame.fell:
                    frame.fell[bridge] = 0
                elif falls:
                    fall(frame, "A7", bridge, 0)
