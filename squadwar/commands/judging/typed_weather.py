"""A ruling on the weather, from what the GM typed."""

from __future__ import annotations

import re

from squadwar.model.problems import Refusal
from squadwar.model.rulings import CLOUD_NAMES, HIGHEST_BASE, LOWEST_BASE, STRONGEST_WIND, SetWeather

_OTHER_NAMES = {"good": "fair", "blind": "fog", "snow": "rain", "thunderstorm": "thunder"}
"""The names of the game's editor, and of the briefings."""


def _cloud(typed: str) -> int | None:
    name = _OTHER_NAMES.get(typed.lower(), typed.lower())
    if name and name not in CLOUD_NAMES:
        raise Refusal.of("rulings.no_such_cloud", typed=typed[:60], names=list(CLOUD_NAMES))
    return CLOUD_NAMES.index(name) if name else None


def _hour(typed: str) -> float | None:
    """`6` or `06:30`. `6.30` is refused, since it could mean two times."""
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])(?::(00|15|30|45))?", typed)
    if typed and not found:
        raise Refusal.of("rulings.not_an_hour", typed=typed[:60])
    return int(found[1]) + int(found[2] or 0) / 60 if found else None


def _number(typed: str, least: int, most: int, refusal: Refusal) -> int | None:
    if typed and not (re.fullmatch(r"[0-9]{1,4}", typed) and least <= int(typed) <= most):
        raise refusal
    return int(typed) if typed else None


def typed_weather(cloud: str, base: str, wind_from: str, wind_speed: str, hour: str, reason: str) -> SetWeather:
    """What is blank stays as it is."""
    bad_base = Refusal.of("rulings.not_a_base", least=LOWEST_BASE, most=HIGHEST_BASE)
    bearing = _number(wind_from, 0, 360, Refusal.of("rulings.not_a_bearing"))
    return SetWeather(
        cloud=_cloud(cloud),
        cloud_height=_number(base, LOWEST_BASE, HIGHEST_BASE, bad_base),
        wind_from=None if bearing is None else bearing % 360,
        wind_speed=_number(wind_speed, 0, STRONGEST_WIND, Refusal.of("rulings.not_a_wind", most=STRONGEST_WIND)),
        hour=_hour(hour),
        reason=reason,
    )
