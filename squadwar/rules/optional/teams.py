"""V10: a side of several squads, each with its own airfields and its own orders file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from typing_extensions import override

from squadwar.model.journal import Entry
from squadwar.model.notes.reminders import RuleTeams
from squadwar.model.orders import Orders
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.orders.limits import Extras


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        for team, airfields in view.own.teams.items():
            yield Entry.of("V10", RuleTeams(team=team, places=airfields))

    @override
    def add_choices(self, view: SideView, extras: Extras) -> None:
        extras.teams = view.own.teams

    @override
    def order_problems(self, view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
        """Orders that name no team are the whole side's. An airfield of no team is open to all."""
        if not orders.team:
            return
        holders = {field: team for team, airfields in view.own.teams.items() for field in airfields}
        for key in ("flights", "transfers"):
            for index, order in enumerate(getattr(orders, key)):
                if holders.get(order.origin, orders.team) != orders.team:
                    facts = {"airfield": view.map.label(order.origin), "team": holders[order.origin]}
                    yield Problem.of((key, index, "from"), "orders.other_teams_airfield", "V10", **facts)
