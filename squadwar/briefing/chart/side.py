"""The map as one side knows it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import filterfalse

from squadwar.briefing import convoys
from squadwar.briefing.cards import Card
from squadwar.briefing.chart.picture import (
    Chip,
    Picture,
    Route,
    chip_of,
    figures,
    points_shown,
    put_holdings,
    ship_figures,
)
from squadwar.briefing.enemy import is_stale
from squadwar.model.orders import Orders
from squadwar.model.state import Report
from squadwar.model.view import SideView
from squadwar.rules.ground.ground_checks import journey_of


def _reported(view: SideView, picture: Picture, reports: list[Report]) -> None:
    """The newest figure of each kind at one place. The chip is as old as the oldest figure on it."""
    newest: dict[str, tuple[int, Report]] = {}
    for report in reports:
        tanks = None if report.tanks is None else report.tanks - report.tanks_lost
        planes = None if report.planes is None else sum(report.planes.values())
        seen = {"plane": planes, "tank": tanks, "supply": report.supply, "flak": report.flak}
        seen |= {**({} if report.ships is None else ship_figures(report.ships)), "ruin": report.damage}
        newest |= {symbol: (amount, report) for symbol, amount in seen.items() if amount is not None}
    last = reports[-1]
    if shown := {symbol: pair for symbol, pair in newest.items() if pair[0]}:
        oldest = min((report for _, report in shown.values()), key=lambda report: report.frame)
        age = view.frame - oldest.frame
        counts = figures(**{symbol: amount for symbol, (amount, _) in shown.items()}, age=age if age > 1 else 0)
        picture.put(last.place, Chip(view.enemy, counts, "stale" if is_stale(view, oldest) else "report"))
    if last.spans_down and last.place not in view.bridges and not is_stale(view, last):
        picture.spans_down[last.place] = last.spans_down


def side_picture(view: SideView) -> Picture:
    picture = Picture(
        view.owners,
        points_shown(view.settings, view.objectives),
        view.forts if view.settings.fortresses else {},
        [*view.own.entry, *view.enemy_entry],
        spans_down={bridge: spans for bridge, spans in view.bridges.items() if spans},
        closed={id for id, field in view.airfields.items() if field.closed_for} | set(view.out_of_action),
    )
    for id, town in view.towns.items():
        picture.put(id, chip_of(view.side, town))
    for id, field in view.airfields.items():
        picture.put(id, chip_of(view.side, field, sum(field.planes.values()), view.condition(id).damage))
    put_holdings(view.map, picture, view.towns, view.conditions)
    for force in view.waiting:
        picture.put(force.bridge, chip_of(view.side, force))
    by_place: dict[str, list[Report]] = {}
    for report in view.own.reports:
        if report.source != "kills":
            by_place.setdefault(report.place, []).append(report)
    for reports in by_place.values():
        _reported(view, picture, reports)
    return picture


def ordered_routes(view: SideView, orders: Orders, flights: list[Card]) -> Iterator[Route]:
    positions = view.map.positions
    for convoy in convoys.convoys(view, orders.moves):
        yield Route(view.side, "sea", convoys.course_of(view, convoy))
    for move in filterfalse(convoys.sails, orders.moves):
        nodes = [(node.x, node.y) for leg in journey_of(view, move) or [] for node in leg.nodes()]
        yield Route(view.side, "ground", nodes or [positions[move.origin], positions[move.to]])
    for card in flights:
        goal = card.goal(view.map, card.targets[0])
        yield Route(view.side, "air", [(point.x, point.y) for point in card.route], str(card.flight.id), goal)


def ordered_picture(view: SideView, orders: Orders | None, flights: list[Card]) -> Picture:
    """With the routes and targets of the side's orders, if it has any yet."""
    picture = side_picture(view)
    picture.routes = list(ordered_routes(view, orders, flights)) if orders else []
    picture.targets = {place for card in flights for place in card.targets}
    return picture
