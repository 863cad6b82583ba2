"""Distances, in metres, on which the importer and the checker must agree."""

import math
from collections.abc import Sequence

THROUGH_TOWN = 1_000
"""A route that comes this near a town goes through it."""
END_AT_TOWN = 3_500
"""A route that ends this near a town ends at it. A railway often passes well outside."""
AIRFIELD_TO_TOWN = 15_000
SAME_BRIDGE = 800
"""Points with one bridge index lie this near its middle."""
SHORTEST_RUNWAY = 300
LONGEST_RUNWAY = 2_500
"""The game wants a take-off point within 1,250 m of the airfield's centre."""
SHORTEST_LANE = 2_000
CLEAR_WATER = 400
"""A lane keeps this far from a bridge, and ends this near a port's roads."""


def reaches_banks(bridge: Sequence[float], banks: Sequence[Sequence[float]]) -> bool:
    """Whether a bridge at this place can have these banks, which may be further from it over a wide river."""
    reach = SAME_BRIDGE + min(math.dist(banks[0], banks[-1]) / 2, SAME_BRIDGE)
    return all(math.dist(bank, bridge) <= reach for bank in banks)


def km(metres: float) -> str:
    return f"{metres / 1000:.1f} km"


def spot(x: float, y: float) -> str:
    return f"{x:.0f},{y:.0f}"
