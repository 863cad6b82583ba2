"""The game's names for a side's flights. The game's flight has at most four planes, so an order may need several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue, Regiment
from squadwar.model.orders import Flight
from squadwar.model.problems import Refusal

_FLIGHTS_IN_A_REGIMENT = 16


class Wing(NamedTuple):
    """Its planes are `name` with 0 to 3 after it."""

    name: str
    planes: int


def regiments_of(catalogue: Catalogue, side: Side) -> list[str]:
    """Those that a side may fly as."""
    return list(dict.fromkeys(regiment.name for regiment in catalogue.regiments if regiment.side == side))


def _regiments_for(catalogue: Catalogue, side: Side, flight: Flight, chosen: Sequence[str]) -> list[Regiment]:
    """The best first. A wing's army is that of its regiment, so an enemy type too joins one of the flying side's."""
    if catalogue.aircraft[flight.plane].side != side:
        captured = replace(catalogue.aircraft[flight.plane], side=side, nation=None)
        catalogue = replace(catalogue, aircraft={flight.plane: captured})
    suited = catalogue.regiments_for(flight.plane)
    return sorted(suited, key=lambda regiment: (regiment.name != flight.regiment, regiment.name not in chosen))


def wings(catalogue: Catalogue, side: Side, flights: list[Flight], chosen: Sequence[str] = ()) -> list[list[Wing]]:
    """The wings of each of one side's flights, which must be in the order of `in_sequence`.

    `chosen` are the regiments that the squad flies as, where a flight names none.
    """
    used: Counter[str] = Counter()

    def wing(regiments: list[Regiment], planes: int) -> Wing:
        free = [regiment for regiment in regiments if used[regiment.name] < _FLIGHTS_IN_A_REGIMENT]
        if not free:
            raise Refusal.of("war.too_few_regiments", side=side)
        regiment = free[0].name
        squadron, number = divmod(used[regiment], 4)
        used[regiment] += 1
        return Wing(f"{regiment}{squadron}{number}", planes)

    def wings_of(flight: Flight) -> list[Wing]:
        regiments = _regiments_for(catalogue, side, flight, chosen)
        return [wing(regiments, min(4, left)) for left in range(flight.count, 0, -4)]

    return [wings_of(flight) for flight in flights]
