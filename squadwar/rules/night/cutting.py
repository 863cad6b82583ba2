"""F11: a second plan, cut to what its side really has. The usual checks say what does not fit."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from squadwar.model.base import clone
from squadwar.model.orders import LISTS, Entering, Flight, Move, Orders, Production, Transfer, merged
from squadwar.model.pools import GUNS, STOCK_POOLS
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.air.air_checks import must_patrol
from squadwar.rules.ground.ground_checks import is_hostile
from squadwar.rules.orders.draws import all_draws
from squadwar.rules.orders.limits import Draw, Shared
from squadwar.rules.orders.order_checks import check_orders
from squadwar.words import Message

Order = Flight | Move | Transfer | Entering | Production | str
_KEYS_THAT_CAN_GO = ("land", "second_target")
_LEFT_ON_THE_QUAY = {"orders.overloaded": ("supply", *GUNS, "tanks"), "orders.too_many_vehicles": (*GUNS, "tanks")}
_SEEN_TO_ELSEWHERE = ("orders.overdrawn", "orders.no_patrol")


class Change(NamedTuple):
    """An order of the list `kind`, as it was `planned` and as it is `now`. One of the two may be None."""

    team: str | None
    kind: str
    planned: Order | None
    now: Order | None
    reasons: list[str]


class Cut(NamedTuple):
    """`parts` are the side's orders, or one file for each team (V10)."""

    parts: list[Orders]
    changes: list[Change]


@dataclass(eq=False)
class _Line:
    part: int
    kind: str
    planned: Order
    now: Order
    is_dropped: bool = False
    reasons: list[str] = field(default_factory=list)


def _lines(parts: list[Orders]) -> Iterator[_Line]:
    for number, part in enumerate(parts):
        for kind in LISTS:
            yield from (_Line(number, kind, order, _to_change(order)) for order in getattr(part, kind))


def _to_change(order: Order) -> Order:
    """A move that loses its ships or its rail flak must not take to the road instead."""
    if isinstance(order, str):
        return order
    if isinstance(copy := clone(order), Move):
        copy.by = copy.by or copy.way
    return copy


def _as_filed(line: _Line) -> Order:
    if isinstance(line.now, Move) and isinstance(line.planned, Move):
        as_typed = msgspec.structs.replace(line.now, by=line.planned.by)
        return as_typed if as_typed.way == line.now.way else line.now
    return line.now


def _claims(draws: list[tuple[_Line, Draw]]) -> list[tuple[bytes, str, int]]:
    """What tells two pools of one size apart, whatever the order of the plan's lines."""
    return sorted((msgspec.json.encode(line.now), draw.key, draw.amount) for line, draw in draws)


class _Cutter:
    def __init__(self, view: SideView, parts: list[Orders]) -> None:
        self._view, self._parts, self._must_patrol = view, parts, must_patrol(view)
        self._lines = list(_lines(parts))

    def _kept(self, part: int, kind: str) -> list[_Line]:
        return [line for line in self._lines if (line.part, line.kind) == (part, kind) and not line.is_dropped]

    def _part(self, number: int) -> Orders:
        lists = {kind: [_as_filed(line) for line in self._kept(number, kind)] for kind in LISTS}
        return msgspec.structs.replace(self._parts[number], **lists)

    def _orders(self) -> list[Orders]:
        return [self._part(number) for number in range(len(self._parts))]

    def _is_a_duty(self, order: Order) -> bool:
        """A2."""
        return isinstance(order, Flight) and order.pattern == "patrol" and self._must_patrol

    def _rank(self, line: _Line) -> int:
        """The lowest gives way first."""
        if isinstance(line.now, Flight):
            patrols = [one for one in self._lines if not one.is_dropped and self._is_a_duty(one.now)]
            return 3 if patrols == [line] and line.now.count == 1 else 1 if line.now.ai else 2
        if isinstance(line.now, Move):
            return 2 if is_hostile(self._view, line.now.to) else 1
        return 0

    def _drop(self, line: _Line, why: str) -> None:
        line.is_dropped, line.reasons = True, [why]

    def _change(self, line: _Line, key: str, value: int | None, why: str) -> None:
        setattr(order := line.now, key, value)
        line.reasons += [why] if why not in line.reasons else []
        if isinstance(order, Flight):
            gunners = order.count * self._view.catalogue.aircraft[order.plane].gunner_seats
            order.pilots, order.gunners = order.pilots[: order.count], order.gunners[:gunners]
        if order.empty if isinstance(order, Move | Entering) else getattr(order, "count", 1) == 0:
            self._drop(line, why)

    def drop_moves_to(self, lost: Collection[str]) -> None:
        """They would now be assaults, or carry supply to the enemy."""
        for line in self._lines:
            if isinstance(line.now, Move) and line.now.to in lost:
                self._drop(line, Message("night.not_yours", place=self._view.map.label(line.now.to)))

    def _mend_line(self, line: _Line, problem: Problem) -> None:
        key, order = "".join(map(str, problem.path[2:3])), line.now
        aboard = [pool for pool in _LEFT_ON_THE_QUAY.get(problem.code or "", ()) if getattr(order, pool)]
        if isinstance(order, Flight) and key in _KEYS_THAT_CAN_GO:
            self._change(line, key, None, problem.message)
        elif isinstance(order, Flight) and order.pattern == "escort" and key == "target":
            self._drop(line, Message("night.no_flight_to_escort"))
        elif aboard or problem.code == "orders.too_few_craft":
            pool = aboard[0] if aboard else key
            self._change(line, pool, getattr(order, pool) - 1, Message("night.too_few_ships"))
        elif key in STOCK_POOLS and getattr(order, key):
            self._change(line, key, 0, problem.message)
        else:
            self._drop(line, problem.message)

    def _mend(self, part: int, problem: Problem) -> bool:
        """A problem of no one order, such as too few command points, costs the order that gives way first."""
        if len(problem.path) > 1:
            self._mend_line(self._kept(part, str(problem.path[0]))[int(problem.path[1])], problem)
            return True
        lines = [line for kind in problem.path or LISTS for line in self._kept(part, str(kind))]
        if lines:
            self._drop(min(lines, key=lambda line: (self._rank(line), msgspec.json.encode(line.now))), problem.message)
        return bool(lines)

    def mend_a_problem(self) -> bool:
        parts = self._orders()
        for number, part in enumerate(parts):
            problems = check_orders(self._view, part, [other for other in parts if other is not part])[1]
            if any(self._mend(number, problem) for problem in problems if problem.code not in _SEEN_TO_ELSEWHERE):
                return True
        return False

    def _draws(self) -> dict[Shared, list[tuple[_Line, Draw]]]:
        draws = defaultdict(list)
        for number, part in enumerate(self._orders()):
            for (kind, index, _), draw in all_draws(self._view, part):
                draws[draw.on].append((self._kept(number, str(kind))[int(index)], draw))
        return draws

    def ease_a_shortage(self) -> bool:
        """The smallest pool comes first. So a patrol with no plane left is gone before any other order is ranked."""
        for shared, draws in sorted(self._draws().items(), key=lambda pool: (pool[0].size, _claims(pool[1]))):
            if (excess := sum(draw.amount for _, draw in draws) - shared.size) > 0:
                line, draw = min(
                    (one for one in draws if one[1].amount),
                    key=lambda one: (self._rank(one[0]), -one[1].amount, msgspec.json.encode(one[0].now)),
                )
                has = getattr(line.now, draw.key)
                share = min(has, max(1, excess * has // draw.amount // len(draws)))
                share = 1 if self._is_a_duty(line.now) else share
                self._change(line, draw.key, has - share, Message("night.only", size=shared.size, what=shared.what))
                return True
        return False

    def done(self) -> Cut:
        changes = [
            Change(self._parts[one.part].team, one.kind, one.planned, None if one.is_dropped else now, one.reasons)
            for one in self._lines
            if (now := _as_filed(one)) != one.planned or one.is_dropped
        ]
        return Cut(self._orders(), changes)


def cut_to_fit(view: SideView, parts: list[Orders], expected_towns: Collection[str] = ()) -> Cut:
    """The `parts` have ids for names, and were planned with `expected_towns`. What is left may lack a patrol (A2)."""
    cutter = _Cutter(view, parts if view.settings.teams else [merged(parts)])
    cutter.drop_moves_to([town for town in expected_towns if town not in view.towns])
    while cutter.mend_a_problem() or cutter.ease_a_shortage():
        pass
    return cutter.done()
