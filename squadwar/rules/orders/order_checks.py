"""Whether a side's orders are legal. Only the side's view is consulted, so a refusal tells it nothing new (I4)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from squadwar.model.orders import LISTS, Flight, Orders, merged
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.view import SideView
from squadwar.rules import optional
from squadwar.rules.air.air_checks import flight_problems, lacks_patrol, ready_fighters, transfer_problems
from squadwar.rules.ground.ground_checks import entering_problems, move_problems
from squadwar.rules.orders.draws import all_draws
from squadwar.rules.orders.limits import Shared
from squadwar.rules.orders.order_names import with_ids
from squadwar.rules.result import rule_that_ended
from squadwar.rules.sites.production import production_problems
from squadwar.words import Message


def _overdrawn(view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
    """Each shortage is told once, at the line that first asks for too much."""
    used: Counter[Shared] = Counter()
    first: dict[Shared, tuple[KeyPath, str]] = {}
    for part in [*others, orders]:
        for path, draw in all_draws(view, part):
            used[draw.on] += draw.amount
            if part is orders and used[draw.on] > draw.on.size:
                first.setdefault(draw.on, (path, draw.rule))
    for shared, (path, rule) in first.items():
        fix = shared.fix or Message("orders.use_fewer", excess=used[shared] - shared.size)
        yield Problem.of(path, "orders.overdrawn", rule, used=used[shared], what=shared.what, size=shared.size, fix=fix)


def missing_patrol(view: SideView) -> Problem:
    """A2, for a side that must patrol."""
    airfield, plane = min(ready_fighters(view))
    origin, label = airfield.removeprefix("airfield:"), view.map.label(airfield)
    return Problem.of(("flights",), "orders.no_patrol", "A2", plane=plane, origin=origin, airfield=label)


def _under(path: KeyPath, problems: Iterable[Problem]) -> Iterator[Problem]:
    return (problem._replace(path=(*path, *problem.path)) for problem in problems)


def _problems(view: SideView, orders: Orders, others: list[Orders], flights: list[Flight]) -> Iterator[Problem]:
    for index, flight in enumerate(orders.flights):
        yield from _under(("flights", index), flight_problems(view, flight, flights))
    for index, move in enumerate(orders.moves):
        yield from _under(("moves", index), move_problems(view, move))
    for index, transfer in enumerate(orders.transfers):
        yield from _under(("transfers", index), transfer_problems(view, transfer))
    for index, entering in enumerate(orders.reserves):
        yield from _under(("reserves", index), entering_problems(view, entering))
    yield from production_problems(view, orders, others)
    yield from _overdrawn(view, orders, others)
    yield from optional.order_problems(view, orders, others)


def _without(orders: Orders, unnamed: list[Problem]) -> tuple[Orders, dict[KeyPath, KeyPath]]:
    """The orders whose names are all known, and where each stood in the file, so the rest can still be checked."""
    sound, places = Orders(orders.side, orders.frame, orders.team), {}
    broken = {problem.path[:2] for problem in unnamed}
    for key in LISTS:
        for index, order in enumerate(getattr(orders, key)):
            if (key, index) not in broken:
                places[key, len(getattr(sound, key))] = (key, index)
                getattr(sound, key).append(order)
    return sound, places  # type: ignore[return-value]


def check_orders(view: SideView, typed: Orders, others: list[Orders] | None = None) -> tuple[Orders, list[Problem]]:
    """The orders with ids for names, and every problem with them.

    `others` are the orders that the side's other teams have filed (V10).
    """
    others = others or []
    orders, problems = with_ids(view, typed, others)
    if view.winner:
        return orders, [Problem.of((), "orders.war_ended", rule_that_ended(view.own.news))]
    sound, places = _without(orders, problems)
    flights = merged([*others, orders]).flights
    for problem in _problems(view, sound, others, flights):
        problems.append(problem._replace(path=(*places.get(problem.path[:2], problem.path[:2]), *problem.path[2:])))
    if typed.frame != view.frame:
        problems.append(Problem.of(("frame",), "orders.wrong_frame", typed=typed.frame, open=view.frame))
    last_to_file = not orders.team or len(others) + 1 >= len(view.own.teams)
    if last_to_file and lacks_patrol(view, flights):
        problems.append(missing_patrol(view))
    return orders, problems
