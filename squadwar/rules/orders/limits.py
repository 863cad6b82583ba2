"""The things of which all a side's orders together can use only so much."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct

from squadwar.words import Message


class Shared(Struct, frozen=True):
    """`holder` tells apart two forces that go by one name, such as those on the two banks of a bridge.

    `fix` is what to do about a shortage, where using fewer does not say enough.
    """

    what: Message
    size: int
    holder: int = 0
    fix: Message | None = None


class Draw(NamedTuple):
    """One order's claim. `rule` is cited if there is too little, and `key` is the order's key that sets the amount."""

    on: Shared
    amount: int
    rule: str
    key: str = "count"


class Extras(Struct):
    """What the optional rules add to a side's choices, or hold them to."""

    ports: list[str] = []
    demolitions: list[str] = []
    raids: list[str] = []
    most_raids: int = 0
    most_orders: int | None = None
    most_replacements: dict[str, int] = {}
    teams: dict[str, list[str]] = {}
