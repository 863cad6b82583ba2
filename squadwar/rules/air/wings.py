"""The game's names for a side's flights. The game's flight has at most four planes, so an order may need several."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue
from squadwar.model.orders import Flight
from squadwar.model.problems import Refusal

_FLIGHTS_IN_A_REGIMENT = 16


class Wing(NamedTuple):
    """Its planes are `name` with 0 to 3 after it."""

    name: str
    planes: int


def wings(catalogue: Catalogue, side: Side, flights: list[Flight]) -> list[list[Wing]]:
    """The wings of each of one side's flights, which must be in the order of `in_sequence`."""
    used: Counter[str] = Counter()

    def wing(flight: Flight, planes: int) -> Wing:
        free = [r for r in catalogue.regiments_for(flight.plane) if used[r.name] < _FLIGHTS_IN_A_REGIMENT]
        if not free:
            raise Refusal.of("war.too_few_regiments", side=side)
        regiment = free[0].name
        squadron, number = divmod(used[regiment], 4)
        used[regiment] += 1
        return Wing(f"{regiment}{squadron}{number}", planes)

    return [[wing(flight, min(4, left)) for left in range(flight.count, 0, -4)] for flight in flights]
