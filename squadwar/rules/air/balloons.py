"""F9: the big towns, round which balloons fly. Both sides know them, since they follow from the map."""

from __future__ import annotations

from squadwar.model.map import Map
from squadwar.model.per_map import once_per_map
from squadwar.model.settings import Settings
from squadwar.rules.ground.control import Owners

BALLOON_METRES = 2200
"""From the middle of the town."""
CABLE_METRES = 600
_BIG_TOWNS = 4
_BUILT_UP = 0.4
"""A town is big if houses cover this share of the ground within 2 km."""


def _built_up(map: Map, town: str) -> float:
    (x, y), steps = map.positions[town], range(-2000, 2001, 500)
    return sum(map.has_houses_at(x + east, y + north) for east in steps for north in steps) / len(steps) ** 2


@once_per_map
def big_towns(map: Map) -> list[str]:
    shares = {town: _built_up(map, town) for town in sorted(map.towns)}
    return [town for town in sorted(shares, key=lambda town: -shares[town])[:_BIG_TOWNS] if shares[town] >= _BUILT_UP]


def towns_with_balloons(map: Map, settings: Settings, owners: Owners) -> list[str]:
    return [town for town in big_towns(map) if owners[town]] if settings.detail == "high" else []
