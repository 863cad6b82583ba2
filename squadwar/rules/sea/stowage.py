"""N3: the room in a ship, and which ship of a convoy carries what."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from squadwar.model.forces import Stock
from squadwar.model.pools import SHIPS
from squadwar.model.settings import Settings


class Laden(NamedTuple):
    pool: str
    cargo: Counter[str]


def room_in(settings: Settings, pool: str) -> int:
    """Of one ship."""
    return {"transports": settings.transport_room, "landing_craft": settings.landing_craft_room}.get(pool, 0)


def room_for(settings: Settings, pool: str) -> int:
    """Of one tank, gun or point of supply."""
    return 1 if pool == "supply" else settings.vehicle_room


def _cargo(convoy: Stock) -> list[tuple[str, int]]:
    """Tanks first and supply last."""
    cargo = [(pool, amount) for pool, amount in convoy.amounts() if pool not in SHIPS]
    return sorted(cargo, key=lambda item: item[0] == "supply")


def room_needed(settings: Settings, convoy: Stock) -> int:
    return sum(room_for(settings, pool) * amount for pool, amount in _cargo(convoy))


def room_aboard(settings: Settings, convoy: Stock) -> int:
    return sum(room_in(settings, pool) * number for pool, number in convoy.ships.items())


def vehicles_needed(convoy: Stock) -> int:
    return convoy.tanks + convoy.guns


def vehicles_aboard(settings: Settings, convoy: Stock, pools: tuple[str, ...] = SHIPS) -> int:
    """How many tanks and guns the ships of these pools hold. No vehicle is shared between two ships."""
    return sum(room_in(settings, pool) // settings.vehicle_room * getattr(convoy, pool) for pool in pools)


def stowed(settings: Settings, convoy: Stock, hostile: bool) -> list[Laden]:
    """Each ship with its cargo, which must fit. Each piece goes into the ship with the most free room.

    The tanks of a `hostile` convoy go into its landing craft (N4).
    """
    ships = [Laden(pool, Counter()) for pool, number in convoy.ships.items() for _ in range(number)]
    free = [room_in(settings, ship.pool) for ship in ships]
    for pool, amount in _cargo(convoy):
        lands = hostile and pool == "tanks"
        able = [number for number, ship in enumerate(ships) if ship.pool == "landing_craft" or not lands]
        for _ in range(amount):
            emptiest = max(able, key=free.__getitem__)
            ships[emptiest].cargo[pool] += 1
            free[emptiest] -= room_for(settings, pool)
    return ships
