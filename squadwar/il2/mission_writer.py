"""Writes a `Mission` as a `.mis` file, in the order of the game's editor."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from squadwar.il2.bridges import ALL_DOWN, encode_index
from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.mission_parts import (
    NO_RESPAWN,
    BasePlane,
    Column,
    Flight,
    HomeBase,
    MissionContents,
    RoadPoint,
    Waypoint,
    options_of,
)

Sections = Iterator[tuple[str, list[str]]]

_UNFIT = re.compile(r"[^!-~]|[#;]|//|^\[|^$").search
_PLANE_LINE_LENGTH = 200


@lru_cache(maxsize=4096)
def _word(word: str) -> str:
    if _UNFIT(word):
        raise Il2Error.of("game.unwritable_word", word=quoted(word))
    return word


def _tail(words: Iterable[str]) -> str:
    return "".join([" " + _word(word) for word in words])


def _line(line: str) -> str:
    """A line that is carried along. A letter beyond ASCII, as in a skin's file name, becomes '?'."""
    if re.search(r"[\x00-\x1f#;]|//|^\s*\[.*\]\s*$", line):
        raise Il2Error.of("game.unwritable_line", line=quoted(line))
    return line.encode("ascii", "replace").decode("ascii")


def _number(value: float) -> str:
    if not math.isfinite(value):
        raise Il2Error.of("game.unwritable_number", value=value)
    return repr(float(value))


def _place(x: float, y: float, third: float) -> str:
    if not math.isfinite(x + y + third):
        raise Il2Error.of("game.unwritable_point", x=x, y=y, third=third)
    return f"{x:.2f} {y:.2f} {third:.2f}"


def _header(mission: MissionContents) -> Sections:
    def extra(name: str) -> list[str]:
        return [_line(line) for line in mission.extra_lines.get(name, ())]

    main = [
        f"MAP {_word(mission.map)}",
        f"TIME {_number(mission.time)}",
        f"CloudType {mission.cloud_type:d}",
        f"CloudHeight {_number(mission.cloud_height)}",
        f"army {mission.army:d}",
        *extra("MAIN"),
    ]
    if not any(line.lower().startswith("playernum ") for line in main):
        main.append("playerNum 0")
    yield "MAIN", main
    if date := mission.date:
        yield "SEASON", [f"Year {date.year}", f"Month {date.month}", f"Day {date.day}", *extra("SEASON")]
    if wind := mission.wind:
        lines = [f"WindDirection {_number(wind.direction)}", f"WindSpeed {_number(wind.speed)}"]
        yield "WEATHER", [*lines, f"Gust {wind.gust:d}", f"Turbulence {wind.turbulence:d}", *extra("WEATHER")]
    respawn = NO_RESPAWN if mission.respawn is None and mission.home_bases else mission.respawn or {}
    yield "RespawnTime", [f"{_word(kind)} {seconds:d}" for kind, seconds in respawn.items()]


def _waypoint(point: Waypoint) -> Iterator[str]:
    target = "" if point.target is None else f" {_word(point.target)} {point.target_point:d}"
    place = f"{_place(point.x, point.y, point.height)} {_number(round(point.speed, 2))}"
    yield f"{_word(point.action)} {place}{target} &{point.radio_silence:d}{_tail(point.extra)}"
    if point.triggers:
        yield "TRIGGERS" + _tail(point.triggers)


def _flight(flight: Flight) -> Sections:
    lines = [f"Planes {flight.planes:d}"]
    if flight.only_ai:
        lines.append("OnlyAI 1")
    if flight.skill is not None:
        lines.append(f"Skill {flight.skill:d}")
    lines += [f"Class {_word(flight.cls)}", f"Fuel {flight.fuel:d}", f"weapons {_word(flight.weapons)}"]
    if flight.start_time:
        lines.append(f"StartTime {flight.start_time:d}")
    yield flight.name, lines + [_line(line) for line in flight.extra]
    yield f"{flight.name}_Way", [line for point in flight.waypoints for line in _waypoint(point)]


def _road_point(point: RoadPoint) -> str:
    line = _place(point.x, point.y, point.width)
    if point.wait is not None:
        line += " " + _number(round(point.wait, 2)).removesuffix(".0")
        if point.points_in_leg is not None and point.speed is not None:
            line += f" {point.points_in_leg:d} {_number(point.speed)}"
    return line


def _roads(columns: list[Column]) -> Sections:
    """Columns that follow one another often share their points, which are then written once."""
    points = {id(point): point for column in columns for point in column.road}
    lines = {key: _road_point(point) for key, point in points.items()}
    for column in columns:
        yield f"{column.name}_Road", [lines[id(point)] for point in column.road]


def _base_plane(plane: BasePlane, counted: bool) -> Iterator[str]:
    line = _word(plane.key)
    if counted or plane.loadouts:
        line += f" {-1 if plane.count is None else plane.count:d}"
    for loadout in plane.loadouts:
        if len(line) + len(loadout) > _PLANE_LINE_LENGTH:
            yield line
            line = "+"
        line += " " + _word(loadout)
    yield line


def _home_bases(bases: list[HomeBase]) -> Sections:
    lines = []
    for base in bases:
        _place(base.x, base.y, base.radius)
        options = options_of(base) if base.options is None else base.options
        lines.append(f"{base.army:d} {base.radius:.0f} {base.x:.0f} {base.y:.0f} {base.parachutes:d}{_tail(options)}")
    yield "BornPlace", lines
    for number, base in enumerate(bases):
        counted = base.options != () or any(plane.count is not None for plane in base.planes)
        yield f"BornPlace{number}", [line for plane in base.planes for line in _base_plane(plane, counted)]


def _sections(mission: MissionContents) -> Sections:
    yield from _header(mission)
    yield "Wing", [_word(flight.name) for flight in mission.flights]
    for flight in mission.flights:
        yield from _flight(flight)
    yield "Chiefs", [f"{_word(c.name)} {_word(c.type)} {c.army:d}{_tail(c.extra)}" for c in mission.columns]
    yield from _roads(mission.columns)
    yield (
        "NStationary",
        [
            f"{_word(s.name)} {_word(s.cls)} {s.army:d} {_place(s.x, s.y, s.yaw)}{_tail(s.extra)}"
            for s in mission.statics
        ],
    )
    yield (
        "Buildings",
        [f"{_word(b.name)} {_word(b.cls)} {b.standing:d} {_place(b.x, b.y, b.yaw)}" for b in mission.buildings],
    )
    yield from _home_bases(mission.home_bases)
    damage = mission.bridge_damage
    yield "Bridge", [f"{encode_index(i)} {_word(damage.get(i, ALL_DOWN))}" for i in mission.fallen_bridges]
    yield (
        "FrontMarker",
        [
            f"FrontMarker{number} {_place(marker.x, marker.y, 0).rpartition(' ')[0]} {marker.army:d}"
            for number, marker in enumerate(mission.front_markers)
        ],
    )


def write_mission(mission: MissionContents) -> bytes:
    sections = [(name, lines) for name, lines in _sections(mission) if lines]
    sections += [(_line(name), [_line(line) for line in lines]) for name, lines in mission.extra_sections.items()]
    parts = []
    written = set()
    for name, lines in sections:
        if name.lower() in written:
            raise Il2Error.of("game.section_twice", name=name)
        written.add(name.lower())
        parts.append("\r\n  ".join([f"[{name}]", *lines]) + "\r\n")
    return "".join(parts).encode("ascii")
