"""What a map shows on top of the ground. Whoever fills one in decides what its reader may know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from squadwar.model.base import Side
from squadwar.model.forces import Stock
from squadwar.model.settings import Settings
from squadwar.model.state import Fort
from squadwar.rules import optional

XY = tuple[float, float]


class Chip(Struct):
    """A force, as pairs of a symbol and a number."""

    side: Side
    figures: list[tuple[str, int]]
    kind: Literal["known", "report", "stale"] = "known"


class Route(Struct):
    """A flight's or a column's way. A `name` is written at `goal`."""

    side: Side
    kind: Literal["air", "ground"]
    points: Sequence[XY]
    name: str = ""
    goal: XY = (0, 0)


class Picture(Struct):
    """`targets` are those of flights, `guns` bridges with light flak, and `named` other places that need a label.

    A bridge that is known to be down, but not by how much, has 0 in `spans_down`.
    """

    owners: Mapping[str, Side | None] = {}
    objectives: Mapping[str, int] = {}
    forts: Mapping[str, Fort] = {}
    entries: Sequence[str] = ()
    chips: dict[str, list[Chip]] = {}
    spans_down: dict[str, int] = {}
    closed: set[str] = set()
    battles: set[str] = set()
    routes: list[Route] = []
    targets: set[str] = set()
    guns: set[str] = set()
    named: set[str] = set()

    def put(self, place: str, chip: Chip) -> None:
        if chip.figures:
            self.chips.setdefault(place, []).append(chip)


def points_shown(settings: Settings, objectives: Mapping[str, int]) -> dict[str, int]:
    """What each objective is worth in this war. Where points are banked (V2, V5), that is 1 a frame."""
    return dict.fromkeys(objectives, 1) if optional.banks_points(settings) else dict(objectives)


def figures(**amounts: int | None) -> list[tuple[str, int]]:
    return [(symbol, amount) for symbol, amount in amounts.items() if amount]


def chip_of(side: Side, force: Stock, planes: int = 0) -> Chip:
    return Chip(side, figures(plane=planes, tank=force.tanks, supply=force.supply, flak=force.guns))
