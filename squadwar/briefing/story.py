"""The war and the evening in a few lines. The score and the news hold only what both sides know."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.briefing.assault import approach_of, closing_time
from squadwar.briefing.convoys import convoys, in_words, sails
from squadwar.briefing.phrases import counted, joined, one_line
from squadwar.briefing.quarry import target_label
from squadwar.model.base import SIDES, Side
from squadwar.model.notes import ground, optional
from squadwar.model.orders import Orders
from squadwar.model.view import SideView
from squadwar.rules.ground.ground_checks import is_hostile
from squadwar.rules.orders.sequence import in_sequence
from squadwar.rules.score import objectives_held

_MOST_NEWS = 4


def _name(view: SideView, side: Side | None) -> str:
    return view.own.name if side == view.side else view.enemy_name


def open_score(view: SideView) -> str:
    """A side's own score may count tanks that stand at a bridge unseen, so a war with such points tells less."""
    if not view.objectives:
        return ""
    label, points = "Score", view.score
    if any(place in view.map.bridges for place in view.objectives):
        held = objectives_held(view.map, view.objectives, view.owners, [], view.out_of_action)
        label, points = "Score, without bridges between the lines", {side: sum(each) for side, each in held.items()}
    return f"{label}: {', '.join(f'{_name(view, side)} {points[side]}' for side in SIDES)}."


def _headlines(view: SideView) -> Iterator[str]:
    """Towns that changed hands come first."""
    label, news = view.map.label, view.own.news
    taken = {entry.place: entry.side for entry in news if entry.is_a(ground.Captured)}
    for side in SIDES:
        if towns := [label(town) for town, captor in taken.items() if town and captor == side]:
            yield f"{_name(view, side)} took {joined(towns)}."
    for entry in news:
        if entry.is_a(optional.Surrendered):
            yield f"{label(entry.place or '')} surrendered."
        elif entry.is_a(ground.Assault) and entry.place not in taken:
            yield f"{label(entry.place or '')} held against an assault by {_name(view, entry.side)}."
        elif entry.is_a(ground.Meeting):
            yield f"Tanks fought on a road from {label(entry.place or '')}."


def open_news(view: SideView) -> str:
    if view.frame == 1:
        return "The war opens today."
    headlines = list(dict.fromkeys(_headlines(view)))[:_MOST_NEWS]
    return f"Last frame: {' '.join(headlines) or 'No town changed hands.'}"


def _on_the_ground(view: SideView, orders: Orders) -> str:
    moves = [move for move in in_sequence(orders).moves if move.tanks and is_hostile(view, move.to)]
    if not moves:
        return "Tonight our tanks attack no enemy town." if view.attacking else "Tonight we hold the line."
    goals = []
    for town in dict.fromkeys(move.to for move in moves):
        own = [move for move in moves if move.to == town]
        origins = joined(list(dict.fromkeys(view.map.label(move.origin) for move in own)))
        tanks = counted(sum(move.tanks for move in own), "tanks")
        verb = "land at" if all(map(sails, own)) else "assault" if view.owners[town] else "advance on"
        goals.append(f"{verb} {view.map.label(town)} from {origins} with {tanks}")
    is_shown = any(road and road.has_a_line(view) for road in (approach_of(view, move) for move in moves))
    return f"Tonight we {', and '.join(goals)}." + (f" The tanks close in at {closing_time(view)}." if is_shown else "")


def _in_the_air(view: SideView, orders: Orders) -> str:
    places: dict[str, dict[str, None]] = {}
    for flight in in_sequence(orders).flights:
        if flight.pattern != "escort":
            targets = flight.targets[-1:] if flight.type.in_battle else flight.targets
            names = (target_label(view, flight, place) for place in targets)
            places.setdefault(flight.type.name, {})[" to ".join(names)] = None
    return "; ".join(f"{mission} ({', '.join(targets)})" for mission, targets in places.items())


def tonight(view: SideView, orders: Orders) -> list[str]:
    """What the side's orders are for."""
    air = _in_the_air(view, orders)
    sea = " ".join(in_words(view, convoy) for convoy in convoys(view, in_sequence(orders).moves))
    return list(filter(None, [_on_the_ground(view, orders), sea, air and f"In the air: {air}."]))


def intent(orders: Orders | None) -> list[str]:
    """The commander's own words, line by line."""
    lines = (one_line(line).strip() for line in (orders.intent if orders else "").splitlines())
    return [line for line in lines if line]
