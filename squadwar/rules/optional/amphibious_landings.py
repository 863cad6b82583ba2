"""V15: moves by sea between ports. The crossing itself is not in the mission.

A war that has ships goes by chapter N instead.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from typing_extensions import override

from squadwar.model.journal import Entry
from squadwar.model.map import Map
from squadwar.model.notes.reminders import RuleLandings
from squadwar.model.orders import Move, Orders
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.orders.limits import Draw, Extras, Shared
from squadwar.rules.sea.sea_checks import is_convoy
from squadwar.words import Message


def _ports(map: Map) -> list[str]:
    return [id for id, town in map.towns.items() if town.port and not map.ports]


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        if not view.map.ports:
            yield Entry.of("V15", RuleLandings(places=_ports(view.map), tanks=view.settings.landing_tanks))

    @override
    def add_choices(self, view: SideView, extras: Extras) -> None:
        extras.ports = _ports(view.map)

    @override
    def move_draws(self, view: SideView, move: Move) -> Iterator[Draw]:
        if move.way == "sea" and move.tanks and not is_convoy(view, move):
            yield Draw(Shared(Message("orders.limit_boats"), view.settings.landing_tanks), move.tanks, "V15", "tanks")

    @override
    def order_problems(self, view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
        ports = _ports(view.map)
        for index, move in enumerate(orders.moves):
            if move.way != "sea" or is_convoy(view, move):
                continue
            if move.origin not in ports or move.to not in ports or move.origin == move.to:
                code = "orders.not_between_ports" if ports else "orders.no_ports"
                yield Problem.of(("moves", index, "to"), code, "V15", ports=list(map(view.map.label, ports)))
            for pool in move.cannot_go_by("sea"):
                yield Problem.of(("moves", index, pool), "orders.not_by_sea", "S6")
