"""N3: a ship of a convoy goes down with its cargo."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from squadwar.model.forces import Force
from squadwar.model.manifest import Unit


def cargo_goes_down(convoy: Force, ships: Iterable[Unit]) -> dict[str, int]:
    """Take from a convoy what these ships carried, and return it."""
    lost: Counter[str] = Counter()
    for ship in ships:
        for pool, amount in ship.cargo.items():
            aboard = min(amount, getattr(convoy, pool))
            convoy.change(pool, -aboard)
            lost[pool] += aboard
    return dict(+lost)
