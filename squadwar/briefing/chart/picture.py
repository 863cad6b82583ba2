"""What a map shows on top of the ground. Whoever fills one in decides what its reader may know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from squadwar.model.base import Side
from squadwar.model.forces import Stock
from squadwar.model.map import Map
from squadwar.model.settings import Settings
from squadwar.model.state import Condition, Fort, TownState
from squadwar.rules import optional

XY = tuple[float, float]
_SHIP_SYMBOLS = {"transports": "ship", "landing_craft": "barge", "escorts": "escort"}


class Chip(Struct):
    """A force, as pairs of a symbol and a number."""

    side: Side
    figures: list[tuple[str, int]]
    kind: Literal["known", "report", "stale"] = "known"


class Route(Struct):
    """The way of a flight, a column or a convoy. A `name` is written at `goal`."""

    side: Side
    kind: Literal["air", "ground", "sea"]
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


def chip_of(side: Side, force: Stock, planes: int = 0, damage: int = 0) -> Chip:
    return Chip(side, figures(plane=planes, tank=force.tanks, supply=force.supply, flak=force.guns, ruin=damage))


def ship_figures(ships: Mapping[str, int]) -> dict[str, int | None]:
    return {symbol: ships.get(pool, 0) for pool, symbol in _SHIP_SYMBOLS.items()}


def put_holdings(
    map: Map, picture: Picture, towns: Mapping[str, TownState], conditions: Mapping[str, Condition]
) -> None:
    """The ships in the ports of these towns, and the damage to their ports and sites."""
    for id in (*map.ports, *map.sites):
        town, condition = towns.get(map.town_of(id) or ""), conditions.get(id, Condition())
        if town and town.owner:
            ships = ship_figures(town.ships if id in map.ports else {})
            picture.put(id, Chip(town.owner, figures(**ships, ruin=condition.damage)))
            picture.closed |= {id} if condition.closed_for else set()
