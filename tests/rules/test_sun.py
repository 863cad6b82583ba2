"""F4: the hours of each time of day, on every map and in every season."""

import datetime as dt
from itertools import product

import pytest

from squadwar.model.settings import Settings
from squadwar.model.state import Weather
from squadwar.rules.frames.sun import DARK_DEGREES, Sun
from squadwar.rules.frames.weather import recon_chance

DATES = [dt.date(1943, month, day) for month in range(1, 13) for day in (6, 21)]


@pytest.mark.parametrize("light", ["dawn", "day", "dusk"])
def test_a_rolled_hour_has_the_light_that_a_ruling_would_give_it(light):
    for date, latitude, minutes in product(DATES, (44, 50, 56, -30), (30, 60, 90)):
        sun = Sun(date, latitude, minutes)
        assert {sun.light(start) for start in sun.starts(light)} == {light}


def test_a_night_is_dark_from_start_to_end():
    for date in DATES:
        sun = Sun(date, 47, 60)
        assert max(sun.height(start + later) for start in sun.starts("night") for later in (0, 1)) <= DARK_DEGREES


def test_a_summer_night_at_moscow_is_dusk_at_its_darkest_hour():
    sun = Sun(dt.date(1943, 6, 21), 55.7, 60)
    assert sun.height(0) == pytest.approx(55.7 + 23.44 - 90, abs=0.1)
    assert sun.starts("night") == [23.5] and sun.light(23.5) == "dusk"


def test_there_is_an_hour_that_the_game_takes_even_at_the_pole():
    for date, latitude, minutes in product(DATES, (0, 69, 90, -90), (10, 600)):
        for light in ("dawn", "day", "dusk", "night"):
            starts = Sun(date, latitude, minutes).starts(light)
            assert starts and all(0 <= start < 24 for start in starts)


def test_ai_recon_sees_less_in_the_dark():
    chances = [recon_chance(Settings(), Weather(0, 1000, 0, 0, 0, light)) for light in ("day", "dusk", "night")]
    assert chances == [80, 60, 26]
