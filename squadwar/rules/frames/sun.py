"""F4: the sun, and the hours at which a mission can start. Hours are local solar time, as the game's are."""

from __future__ import annotations

import datetime as dt
import math
from typing import NamedTuple

from squadwar.model.settings import Light

DARK_DEGREES = -12.7
"""The game's searchlights work only with the sun this low."""


def _declination(date: dt.date) -> float:
    return math.radians(-23.44 * math.cos(2 * math.pi * (date.timetuple().tm_yday + 10) / 365))


def daylight(date: dt.date, latitude: float) -> tuple[float, float]:
    """Sunrise and sunset."""
    cosine = -math.tan(math.radians(latitude)) * math.tan(_declination(date))
    half_day = math.degrees(math.acos(max(-1, min(1, cosine)))) / 15
    return 12 - half_day, 12 + half_day


class Sun(NamedTuple):
    """On one day and one map, for a mission of so many `minutes`."""

    date: dt.date
    latitude: float
    minutes: int

    def height(self, hour: float) -> float:
        """Degrees above the horizon."""
        tilt, latitude, turn = _declination(self.date), math.radians(self.latitude), math.radians(15 * (hour - 12))
        sine = math.sin(latitude) * math.sin(tilt) + math.cos(latitude) * math.cos(tilt) * math.cos(turn)
        return math.degrees(math.asin(max(-1, min(1, sine))))

    def _half_way(self, start: float) -> float:
        return self.height(start + self.minutes / 120)

    def light(self, start: float) -> Light:
        """It is night if it is dark half-way through the mission. A night that is not so dark is dusk or dawn."""
        sunrise, sunset = daylight(self.date, self.latitude)
        if self._half_way(start) <= DARK_DEGREES:
            return "night"
        if start < min(sunrise + 1, 12):
            return "dawn"
        return "dusk" if start + self.minutes / 60 > sunset else "day"

    def _night_starts(self) -> list[float]:
        """From noon to noon, those that are dark throughout. Where there are none, the darkest."""
        starts = [half / 2 % 24 for half in range(24, 72)]
        moments = (0, self.minutes / 120, self.minutes / 60)
        dark = [start for start in starts if all(self.height(start + later) <= DARK_DEGREES for later in moments)]
        return dark or [min(starts, key=lambda start: round(self._half_way(start), 6))]

    def starts(self, light: Light) -> list[float]:
        """The full and half hours at which a mission of that time of day may start. There is always one."""
        if light == "night":
            return self._night_starts()
        sunrise, sunset = daylight(self.date, self.latitude)
        last_by_day = math.floor((sunset - self.minutes / 60) * 2)
        if light == "dawn":
            first, last = max(math.ceil(sunrise * 2) - 1, 0), math.ceil(sunrise * 2)
        elif light == "dusk":
            first = last = max(last_by_day + 1, 0)
        else:
            first = min(math.ceil((sunrise + 1) * 2), 24)
            last = max(first, last_by_day)
        return [half / 2 % 24 for half in range(first, last + 1)]
