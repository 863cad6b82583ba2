"""One flight's route alone: which way each leg runs, and the turn points by their numbers on the card."""

from __future__ import annotations

import math
from itertools import pairwise

from squadwar.briefing.cards import Card
from squadwar.briefing.chart.pins import Pin
from squadwar.briefing.chart.places import TARGET_RANK
from squadwar.briefing.chart.svg import Element, anchored, path, tag
from squadwar.briefing.chart.window import Window
from squadwar.model.geometry import part_way
from squadwar.model.view import SideView

_SHORTEST_WITH_ARROW = 30
"""Pixels."""
_ARROW_AT = 0.4
"""Short of the middle, so that the arrows of a way out and home along one line keep apart."""


def track(view: SideView, card: Card, window: Window, *over: Element) -> Element:
    """`over` is drawn on top, in the track's group."""
    points = [point.at for point in card.route]
    parts = [tag("path", kind, d=path(points)) for kind in ("track-under", "track-line")]
    for start, end in pairwise(points):
        if math.dist(start, end) >= _SHORTEST_WITH_ARROW * window.scale:
            heading = math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))
            arrow = tag("use", href="#heading", transform=f"rotate({heading:.0f})")
            parts.append(anchored("heading", part_way(start, end, _ARROW_AT), arrow))
    return tag("g", f"track {view.side}", *parts, *over)


def turn_pins(view: SideView, card: Card, close: bool = True) -> list[Pin]:
    """With a ring round each target. Unless the map is `close`, a row of attack points shows only its ends."""
    points = card.plan.points
    threes = () if close else zip(points, points[1:], points[2:], strict=False)
    inner = {three[1].at for three in threes if all(point.action == "attack" for point in three)}
    rings = [Pin("", card.goal(view.map, place), ["goal"], view.side, 11) for place in card.targets]
    return rings + [
        Pin("", at, ["turn"], view.side, 3, str(number), "turn", rank=TARGET_RANK - number)
        for number, at in enumerate(card.turns, 1)
        if at not in inner
    ]
