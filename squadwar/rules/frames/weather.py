"""F4: cloud, wind and hour."""

from __future__ import annotations

from itertools import accumulate

from msgspec.structs import replace

from squadwar.model.base import SIDES
from squadwar.model.notes.frame import WeatherRolled
from squadwar.model.rulings import SetWeather
from squadwar.model.settings import Light, Settings
from squadwar.model.state import Weather
from squadwar.rules.frames.sun import Sun
from squadwar.rules.frames.sun import daylight as daylight
from squadwar.rules.frames.working_state import WorkingState

_HAZY, _POOR, _FOG, _THUNDER = 2, 3, 4, 6
LOWEST_FLYABLE_BASE = 800
_STORM_GUST, _STORM_TURBULENCE = 10, 4
"""In the game, gusts act from 8 and turbulence from 3."""
_RECON_PERCENT: dict[Light, int] = {"dawn": 75, "day": 100, "dusk": 75, "night": 33}


def recon_chance(settings: Settings, weather: Weather) -> int:
    """A10: the chance, in percent, that one AI plane makes out one place."""
    return settings.recon_chance[weather.cloud] * _RECON_PERCENT[weather.light] // 100


def _sun(working: WorkingState) -> Sun:
    return Sun(working.state.date, working.map.latitude, working.settings.mission_minutes)


def _flyable_cloud(cloud: int, light: Light) -> int:
    if light == "night":
        return min(cloud, _HAZY)
    return _POOR if cloud == _FOG else cloud


def _lowest_base(settings: Settings, cloud: int) -> int:
    if cloud < _POOR:
        return 1000
    return LOWEST_FLYABLE_BASE if settings.flyable_weather else 500


def _with_its_air(settings: Settings, weather: Weather) -> Weather:
    is_rough = settings.rough_air and weather.cloud == _THUNDER
    return replace(weather, gust=_STORM_GUST * is_rough, turbulence=_STORM_TURBULENCE * is_rough)


def roll_weather(working: WorkingState) -> None:
    state, settings, sun = working.state, working.settings, _sun(working)
    weights = settings.weather_table[state.date.month - 1]
    wanted = settings.times_of_day[(state.frame - 1) % len(settings.times_of_day)]
    starts = sun.starts(wanted)
    faces = {"cloud": sum(weights), "cloud_height": 16, "wind_from": 36, "wind_speed": 7, "hour": len(starts)}
    rolls = {purpose: working.roll(purpose, "sky", count) for purpose, count in faces.items()}
    hour = starts[rolls["hour"].value - 1]
    light = wanted if wanted == "day" else sun.light(hour)
    cloud = next(kind for kind, top in enumerate(accumulate(weights)) if rolls["cloud"].value <= top)
    if settings.flyable_weather:
        cloud = _flyable_cloud(cloud, wanted)
    weather = Weather(
        cloud=cloud,
        cloud_height=_lowest_base(settings, cloud) + 100 * (rolls["cloud_height"].value - 1),
        wind_from=10 * (rolls["wind_from"].value - 1),
        wind_speed=rolls["wind_speed"].value - 1 + cloud // 2,
        hour=hour,
        light=light,
    )
    state.weather = _with_its_air(settings, weather)
    working.note("F4", WeatherRolled(cloud=cloud, hour=hour), seen=SIDES, rolls=rolls.values())


def ruled_weather(working: WorkingState, ruling: SetWeather) -> Weather:
    """What the ruling leaves out stays, but a new cloud is given no lower base than it could be rolled with."""
    weather, settings = working.state.weather, working.settings
    if ruling.cloud is not None:
        weather = replace(weather, cloud_height=max(weather.cloud_height, _lowest_base(settings, ruling.cloud)))
    if ruling.hour is not None:
        weather = replace(weather, light=_sun(working).light(ruling.hour))
    return _with_its_air(settings, replace(weather, **ruling.changes))
