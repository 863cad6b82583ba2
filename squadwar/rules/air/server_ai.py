"""A28: which flights the AI flies in a dogfight. Its log names an AI plane by its type's key alone.

So each key is the AI's for one side only. The catalogue says which, and never the enemy's orders (I4).
"""

from __future__ import annotations

from typing import Literal

from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue
from squadwar.model.orders import RESERVE, Flight
from squadwar.model.settings import Settings
from squadwar.model.state import SideState
from squadwar.model.view import World
from squadwar.rules.air.runways import flyable

Manning = Literal["humans", "ai", "no_ai", "no_key", "enemy_type"]
"""Who flies a flight. With any of the last three nobody does, and that is why."""


def _side_of_key(catalogue: Catalogue, key: str) -> Side:
    """A scenario's own types may share a key with another."""
    return next(aircraft.side for aircraft in catalogue.aircraft.values() if aircraft.key == key)


def manning(world: World, settings: Settings, side: Side, own: SideState, flight: Flight) -> Manning:
    """A side that the staff plays has no humans, so all its flights are the AI's. A dogfight has no rear base (A19)."""
    if flyable(world, flight) and not (own.staff and settings.dogfight_ai and flight.origin != RESERVE):
        return "humans"
    if not settings.dogfight_ai:
        return "no_ai"
    if not (key := world.catalogue.aircraft[flight.plane].key):
        return "no_key"
    return "ai" if _side_of_key(world.catalogue, key) == side else "enemy_type"
