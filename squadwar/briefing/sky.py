"""The words for the weather and the light."""

from __future__ import annotations

from squadwar.briefing.phrases import CLOUDS, clock, counted, joined, sentence
from squadwar.model.view import SideView
from squadwar.rules.frames.sun import Sun, daylight


def sky_in_short(
    cloud: int | None = None,
    cloud_height: int | None = None,
    wind_from: int | None = None,
    wind_speed: int | None = None,
    hour: float | None = None,
) -> str:
    """What is given of it: `clear, cloud base 1500 m, wind from 270° at 3 m/s, start at 06:00`."""
    wind = ("" if wind_from is None else f" from {wind_from:03}°") + (f" at {wind_speed} m/s" if wind_speed else "")
    parts = [
        "" if cloud is None else CLOUDS[cloud],
        "" if cloud_height is None else f"cloud base {cloud_height} m",
        "no wind" if wind_speed == 0 else wind and f"wind{wind}",
        "" if hour is None else f"start at {clock(hour)}",
    ]
    return ", ".join(filter(None, parts))


def _about(hour: float) -> str:
    return f"about {clock(round(hour * 6) % 144 / 6)}"


def _light(view: SideView) -> str:
    sky, minutes = view.weather, view.settings.mission_minutes
    if sky.light == "day":
        return ""
    if sky.light == "night":
        return "Night. It is dark, targets are hard to find, and searchlights are at work"
    sunrise, sunset = daylight(view.date, view.map.latitude)
    sun = Sun(view.date, view.map.latitude, minutes)
    if max(sun.height(sky.hour), sun.height(sky.hour + minutes / 60)) < 0:
        return "Twilight. The sun is down, but it is not dark enough for searchlights"
    if sky.light == "dawn":
        return f"Dawn. The light is poor at first, and sunrise is at {_about(sunrise)}"
    return f"Dusk. The light is fading, and sunset is at {_about(sunset)}"


def weather(view: SideView) -> list[tuple[str, str]]:
    """`Light` is left out by day."""
    sky, settings = view.weather, view.settings
    wind = f"From {sky.wind_from:03}° at {sky.wind_speed} m/s" if sky.wind_speed else "Calm"
    # The game's gusts only strengthen a wind.
    rough = ["gusts"] * bool(sky.gust and sky.wind_speed) + ["turbulence"] * bool(sky.turbulence)
    facts = {
        "Weather": f"{sentence(CLOUDS[sky.cloud])}, cloud base {sky.cloud_height} m",
        "Wind": f"{wind}, with {joined(rough)}" if rough else wind,
        "Start": f"{clock(sky.hour)}, for {counted(settings.mission_minutes, 'minutes')}",
        "Light": _light(view),
    }
    return [(label, words) for label, words in facts.items() if words]
