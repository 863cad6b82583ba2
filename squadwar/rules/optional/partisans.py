"""V14: partisans raid supply far behind the front."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction

from typing_extensions import override

from squadwar.model.base import enemy
from squadwar.model.journal import Entry
from squadwar.model.notes.optional import Raided, RaidFailed, RaidSucceeded
from squadwar.model.notes.reminders import RulePartisans
from squadwar.model.orders import Orders, merged
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked
from squadwar.rules.ground.control import links_from
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.orders.limits import Extras


def _in_reach(view: SideView) -> list[str]:
    """An enemy town next to a friendly one is on the front, so no links behind it."""
    steps = links_from(view.map, view.towns)
    return [
        town
        for town, owner in view.owners.items()
        if owner == view.enemy and steps.get(town, 0) - 1 >= view.settings.partisan_links
    ]


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        settings = view.settings
        yield Entry.of(
            "V14",
            RulePartisans(
                places=_in_reach(view),
                raids=settings.partisan_raids,
                roll=settings.partisan_roll,
                percent=settings.partisan_percent,
            ),
        )

    @override
    def add_choices(self, view: SideView, extras: Extras) -> None:
        extras.raids = _in_reach(view)
        extras.most_raids = view.settings.partisan_raids

    @override
    def order_problems(self, view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
        if orders.raids and len(merged([*others, orders]).raids) > view.settings.partisan_raids:
            yield Problem.of(("raids",), "orders.too_many_raids", "V14", most=view.settings.partisan_raids)
        for index, town in enumerate(orders.raids):
            if town not in (towns := _in_reach(view)):
                reach = list(map(view.map.label, towns))
                yield Problem.of(("raids", index), "orders.out_of_reach", "V14", town=view.map.label(town), towns=reach)

    @override
    def after_air_war(self, frame: Frame) -> None:
        """The partisans' side hears only whether they got through."""
        for side, orders in frame.orders.items():
            for id in dict.fromkeys(orders.raids):
                roll, town = frame.roll("raid", id, 6), frame.state.towns[id]
                success = roll.value >= frame.settings.partisan_roll
                frame.note("V14", RaidSucceeded() if success else RaidFailed(), id, side, rolls=[roll])
                if success and (burnt := math.ceil(Fraction(town.supply * frame.settings.partisan_percent, 100))):
                    town.supply -= burnt
                    changes = booked(enemy(side), "partisans", {"supply": burnt})
                    frame.note("V14", Raided(supply=burnt), id, enemy(side), changes=changes)
