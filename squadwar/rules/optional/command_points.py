"""V17: each order costs a command point."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from typing_extensions import override

from squadwar.model.journal import Entry
from squadwar.model.notes.reminders import RuleCommandPoints
from squadwar.model.orders import LISTS, Orders
from squadwar.model.problems import Problem
from squadwar.model.settings import Settings
from squadwar.model.state import LEVELS, SideState
from squadwar.model.view import SideView
from squadwar.rules.frames.frame import Frame
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.orders.limits import Extras


def _cost(orders: Orders) -> int:
    return sum(len(getattr(orders, name)) for name in LISTS)


def _points(settings: Settings, own: SideState) -> int:
    return settings.points_per_frame + own.saved_points


def _most_saved(settings: Settings, own: SideState) -> int:
    return settings.points_saved[LEVELS.index(own.experience)]


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        points, most = _points(view.settings, view.own), _most_saved(view.settings, view.own)
        yield Entry.of("V17", RuleCommandPoints(points=points, most=most))

    @override
    def add_choices(self, view: SideView, extras: Extras) -> None:
        extras.most_orders = _points(view.settings, view.own)

    @override
    def order_problems(self, view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
        cost, points = sum(map(_cost, [*others, orders])), _points(view.settings, view.own)
        if cost > points:
            yield Problem.of((), "orders.command_points", "V17", cost=cost, points=points)

    @override
    def frame_closes(self, frame: Frame) -> None:
        for side, own in frame.state.sides.items():
            unused = max(0, _points(frame.settings, own) - _cost(frame.orders[side]))
            own.saved_points = min(unused, _most_saved(frame.settings, own))
