"""A4, A17: how many planes a runway holds, and the queues to take off from it and to land on it.

`templates/pages/planner/runways.js` does the same in the browser.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from squadwar.model.catalogue import Aircraft
from squadwar.model.map import Airfield
from squadwar.model.orders import RESERVE, Flight
from squadwar.model.settings import Settings
from squadwar.model.view import World
from squadwar.rules.air.habits import class_name

MOST_ON_RUNWAY = 30
"""The game lines up all who start together on one runway, and fails at the 32nd."""
WING = 4
SMALL_PLACE, TWIN_PLACE, LARGE_PLACE = 35, 50, 65
"""Metres of the line for a plane with one, two or more engines. The game gives each 20 m and its own diameter.

Flown missions show 32 m for a Bf 109 and 33 for an IAR 80. The three figures are ours.
"""
RUN_METRES = 600
"""Ours: the runway that is kept free ahead of the first plane."""
_TWINS = (
    *("A_20", "AR_234", "B_25", "BF_110", "BLENHEIM", "C_47", "DO_335", "FW_189", "HE_111H", "HS_129", "IL_4", "JU_88"),
    *("LI_2", "ME_210", "ME_262", "MOSQUITO", "P_38", "PBN1", "PE_2", "PE_3", "SB_2", "TU_2"),
)
_LARGE = ("B_17", "B_24", "FW_200", "HE_111Z", "JU_52", "ME_323", "PE_8", "SM79", "TB_3")
"""How the names of the game's classes begin."""

TAKEOFF_SECONDS = 70
"""From its start until the first plane of a line is over the end of the runway. Ours, fitted to flown missions."""
AI_GAP, HUMAN_GAP, LANDING_GAP = 9, 23, 60
"""Seconds from one plane to the next. The first and last are the game's; the second is the mean of flown missions."""
WAVE_MINUTES = 5
SLOW_QUEUE_PERCENT = 150
"""A wave appears after `WAVE_MINUTES`, or later: the one before must be gone even if its queue is this slow."""


def flyable(world: World, flight: Flight) -> bool:
    return not flight.ai and world.catalogue.aircraft[flight.plane].cockpit


def starts_in_the_air(flight: Flight) -> bool:
    """By its own order. A flight from the rear base does so anyway, in its own way (A19)."""
    return flight.start == "air" and flight.origin != RESERVE


def place_metres(aircraft: Aircraft) -> int:
    name = class_name(aircraft)
    return LARGE_PLACE if name.startswith(_LARGE) else TWIN_PLACE if name.startswith(_TWINS) else SMALL_PLACE


def line_metres(field: Airfield) -> int:
    """The part of the runway that planes may stand on. Four of any type always fit."""
    return max(round(math.dist(field.takeoff, field.landing)) - RUN_METRES, WING * LARGE_PLACE)


def most_lined_up(field: Airfield, planes: Iterable[Aircraft]) -> int:
    """How many of these planes can start together, the smallest first."""
    return sum(metres <= line_metres(field) for metres in accumulate(sorted(map(place_metres, planes))))


def queue_seconds(planes: int, human: bool) -> int:
    """How long these planes hold up those behind them."""
    return planes * (HUMAN_GAP if human else AI_GAP)


class Start(NamedTuple):
    """Planes of one order that start together. `airborne` is the second at which the first of them is in the air.

    `ahead` counts the planes before them in the line, and `too_long` the metres by which that line overruns its part.
    """

    planes: int
    minute: int = 0
    airborne: int = 0
    ahead: int = 0
    too_long: int = 0


class _Part(NamedTuple):
    """Planes of the flight with this number."""

    flight: int
    planes: int
    metres: int
    human: bool


def _parts(world: World, number: int, flight: Flight, line: int) -> list[_Part]:
    """An AI flight that is too large for the runway is split, wing by wing."""
    place, human = place_metres(world.catalogue.aircraft[flight.plane]), flyable(world, flight)
    size = flight.count if human or flight.count * place <= line else line // place // WING * WING
    counts = (min(size, left) for left in range(flight.count, 0, -size))
    return [_Part(number, planes, planes * place, human) for planes in counts]


def _waves(parts: list[_Part], line: int, most: int) -> list[list[_Part]]:
    """Humans can only start at once. The AI takes the first wave that has room."""
    waves = [[part for part in parts if part.human]]
    wave_of: dict[int, int] = {}

    def fits(wave: list[_Part]) -> bool:
        return len(wave) == 1 or (sum(p.planes for p in wave) <= most and sum(p.metres for p in wave) <= line)

    for part in (part for part in parts if not part.human):
        number = wave_of.get(part.flight, -1) + 1
        while number < len(waves) and not fits([*waves[number], part]):
            number += 1
        waves += [[]] if number == len(waves) else []
        waves[number].append(part)
        wave_of[part.flight] = number
    return waves


def _timed(waves: list[list[_Part]], line: int) -> Iterator[tuple[int, Start]]:
    """The flight that is listed first stands furthest forward."""
    minute = 0
    for wave in waves:
        ahead, queue, too_long = 0, 0, max(sum(part.metres for part in wave) - line, 0)
        for part in sorted(wave):
            yield part.flight, Start(part.planes, minute, minute * 60 + TAKEOFF_SECONDS + queue, ahead, too_long)
            ahead, queue = ahead + part.planes, queue + queue_seconds(part.planes, part.human)
        minute += max(WAVE_MINUTES, math.ceil((TAKEOFF_SECONDS + queue * SLOW_QUEUE_PERCENT / 100) / 60))


def starts(world: World, settings: Settings, flights: list[Flight]) -> list[list[Start]]:
    """For each flight, in order of time. One that needs no runway is in the air at once."""
    rolling = {n: one for n, one in enumerate(flights) if one.origin != RESERVE and not starts_in_the_air(one)}
    found = [[] if number in rolling else [Start(flight.count)] for number, flight in enumerate(flights)]
    for origin in {flight.origin for flight in rolling.values()}:
        line = line_metres(world.map.airfields[origin])
        here = [(number, flight) for number, flight in rolling.items() if flight.origin == origin]
        parts = [part for number, flight in here for part in _parts(world, number, flight, line)]
        for number, start in _timed(_waves(parts, line, settings.runway_planes), line):
            found[number].append(start)
    return found


class Landing(NamedTuple):
    """`airfield` is None for a flight that ends in the air."""

    airfield: Hashable | None
    seconds: float
    planes: int


def landing_waits(landings: list[Landing]) -> list[float]:
    """For each flight, the seconds from its arrival until its last plane is down. The first to come lands first."""
    waits = [0.0] * len(landings)
    free: defaultdict[Hashable, float] = defaultdict(float)
    for number in sorted(range(len(landings)), key=lambda number: math.floor(landings[number].seconds + 0.5)):
        airfield, seconds, planes = landings[number]
        if airfield is not None:
            free[airfield] = max(free[airfield], seconds) + planes * LANDING_GAP
            waits[number] = max(free[airfield] - LANDING_GAP - seconds, 0)
    return waits
