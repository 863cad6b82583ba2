"""N3, N6: a ship of a convoy goes down with its cargo, unless it only touched another."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import permutations

from squadwar.model.forces import Force
from squadwar.model.manifest import Unit
from squadwar.model.pools import SHIP_KINDS
from squadwar.model.results import Fact, Story
from squadwar.rules.air.fates import Loss
from squadwar.rules.air.verdicts import COLLISION_SECONDS

_TOUCHING_METRES = 300
"""Between the middles of two ships. No class is that long."""


def _together(one: Fact, other: Fact) -> bool:
    spots = [(fact.x, fact.y) for fact in (one, other) if fact.x is not None and fact.y is not None]
    near = len(spots) < 2 or math.dist(*spots) <= _TOUCHING_METRES
    return near and one.run == other.run and abs(one.seconds - other.seconds) <= COLLISION_SECONDS


def ships_that_touched(objects: Mapping[str, Story], lost: Mapping[str, Loss]) -> set[str]:
    """N6: the game logs both as `crashed`. It logs one alone so if the plane whose torpedo sank it is already gone."""
    crashed = [name for name, loss in lost.items() if objects[name].unit.kind in SHIP_KINDS and loss.how == "crashed"]
    pairs = permutations(crashed, 2)
    return {one for one, other in pairs if not lost[one].by and _together(lost[one].fact, lost[other].fact)}


def cargo_goes_down(convoy: Force, ships: Iterable[Unit]) -> dict[str, int]:
    """Take from a convoy what these ships carried, and return it."""
    lost: Counter[str] = Counter()
    for ship in ships:
        for pool, amount in ship.cargo.items():
            aboard = min(amount, getattr(convoy, pool))
            convoy.change(pool, -aboard)
            lost[pool] += aboard
    return dict(+lost)
