"""F11: the page on which a second plan is made, and the words for how it was cut."""

from __future__ import annotations

from squadwar.briefing.chart.side import ordered_picture
from squadwar.briefing.document import Document, Item, Items, Section
from squadwar.briefing.enemy import enemy
from squadwar.briefing.html import embedded
from squadwar.briefing.pages import mapped_page
from squadwar.briefing.phrases import counted, day, listed, sentence, squares
from squadwar.briefing.planner import planner_data
from squadwar.briefing.troops import troops
from squadwar.model.base import Side
from squadwar.model.map import Map
from squadwar.model.orders import RESERVE, Entering, Flight, Move, Transfer
from squadwar.model.view import SideView
from squadwar.rules.night.cutting import Change, Order
from squadwar.words import Message


def second_page_name(side: Side) -> str:
    return f"{side}-second-plan.html"


def _assumptions(expected: SideView, has_first_orders: bool) -> Section:
    first, may_keep_role = expected.frame - 1, expected.settings.initiative
    lines = [
        f"Frame {first} has not been flown. This page shows what you can expect to have after it."
        + ("" if has_first_orders else f" Send your orders for frame {first} first: this page does not have them yet."),
        "It assumes that your orders succeed, that you lose nothing, and that the enemy does nothing.",
        "The weather, the hour and the earliest time for a strike are not known yet."
        + (" Nor is your role: an attacker who takes more towns attacks again [V16]." if may_keep_role else ""),
        f"When frame {first} has been flown, this plan is cut to what you really have. You see each change, and have "
        f"{counted(expected.settings.pause_minutes, 'minutes')} to amend it.",
    ]
    return Section("What to expect", [Items([Item(line) for line in lines])])


def second_plan_page(expected: SideView, has_first_orders: bool) -> str:
    """Its draft is kept apart from that of the frame itself, which begins with the orders as they were cut."""
    grid, role = squares(expected.map), "Attack" if expected.attacking else "Defend"
    document = Document(
        expected.name,
        f"{expected.own.name}: the second plan",
        f"Secret: {expected.side.title()} only",
        [("Frame", str(expected.frame)), ("Date", day(expected.date)), ("Role", role)],
        [_assumptions(expected, has_first_orders), enemy(expected, grid), troops(expected, grid)],
    )
    planner = planner_data(expected)
    planner["draft"] = f"{planner['draft']}:second"
    pictures, more = [ordered_picture(expected, None, [])], {"links": {}, "overlays": [], "kneeboards": ""}
    return mapped_page(
        expected.map, document, pictures, "briefing.html", theme=expected.side, planner=embedded(planner), **more
    )


def _place(map: Map, place: str) -> str:
    return "the reserve" if place == RESERVE else map.label(place)


def _amount(order: Order) -> str:
    if isinstance(order, Flight | Transfer):
        return f"{order.count} × {order.plane}"
    return listed(dict(order.amounts())) if isinstance(order, Move | Entering) else ""


def _named(map: Map, kind: str, order: Order) -> str:
    if isinstance(order, Flight):
        targets = [] if order.pattern == "escort" else [map.label(place) for place in order.targets]
        to = f" to {'the way between ' * (len(targets) > 1)}{' and '.join(targets)}" if targets else ""
        return f"{sentence(order.type.name)}, {_amount(order)} from {_place(map, order.origin)}{to}"
    if isinstance(order, Move | Transfer):
        what = "Move" if isinstance(order, Move) else "Transfer"
        return f"{what} of {_amount(order)} from {_place(map, order.origin)} to {map.label(order.to)}"
    if isinstance(order, Entering):
        return f"Reserves of {_amount(order)} to {map.label(order.to)}"
    if isinstance(order, str):
        return f"{'Raid on' if kind == 'raids' else 'Demolition of'} {map.label(order)}"
    return f"Order to {map.label(order.factory)}"


def _what_became(planned: Order, now: Order) -> list[str]:
    told: list[str] = [Message("night.now", amount=_amount(now))] if _amount(now) != _amount(planned) else []
    if isinstance(planned, Flight) and isinstance(now, Flight):
        told += [Message("night.lands_at_home")] if planned.land != now.land else []
        told += [Message("night.no_second_target")] if planned.second_target != now.second_target else []
        if left := [*planned.pilots[len(now.pilots) :], *planned.gunners[len(now.gunners) :]]:
            told.append(Message("night.unseated", pilots=left))
    return told


def change_line(map: Map, change: Change) -> list[str]:
    """The sentences of one change: the order, what became of it, and why."""
    if change.planned is None:
        assert change.now is not None
        return [Message("night.added", order=_named(map, change.kind, change.now)), *change.reasons]
    order = _named(map, change.kind, change.planned)
    if change.now is None:
        return [Message("night.dropped", order=order), *change.reasons]
    return [Message("night.changed", order=order), *_what_became(change.planned, change.now), *change.reasons]
