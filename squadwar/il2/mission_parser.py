"""Reads a `MisFile` into a `Mission`. Each kind of line has one reader, which `check` uses too."""

import calendar
import datetime
import math
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from squadwar.il2.bridges import ALL_DOWN, decode_index, is_down, is_encoded
from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.mis import MisFile, Row, Section
from squadwar.il2.mission_parts import (
    NO_RESPAWN,
    BasePlane,
    Building,
    Column,
    Flight,
    FrontMarker,
    HomeBase,
    MissionContents,
    RoadPoint,
    Static,
    Waypoint,
    Wind,
    options_of,
)
from squadwar.words import Message

T = TypeVar("T")

HEADER_KEYS = {
    "MAIN": ("MAP", "TIME", "CloudType", "CloudHeight", "army"),
    "SEASON": ("Year", "Month", "Day"),
    "WEATHER": ("WindDirection", "WindSpeed", "Gust", "Turbulence"),
}
FLIGHT_KEYS = ("Planes", "Skill", "Class", "Fuel", "weapons", "OnlyAI", "StartTime")


@lru_cache(maxsize=4096)
def number(word: str) -> float:
    try:
        value = float(word) if word.isascii() and "_" not in word else math.nan
    except ValueError:
        value = math.nan
    if not abs(value) < 1e12:
        raise Il2Error(
            Message("game.comma_in_number", word=quoted(word))
            if "," in word
            else Message("game.not_a_number", word=quoted(word))
        )
    return value


def whole(word: str) -> int:
    value = number(word)
    if not value.is_integer():
        raise Il2Error.of("game.not_whole", word=quoted(word))
    return int(value)


def _need(words: list[str], form: str) -> None:
    if len(words) <= form.count(" "):
        raise Il2Error.of("game.line_too_short", words=quoted(" ".join(words)), form=form)


def waypoint(words: list[str]) -> Waypoint:
    _need(words, "ACTION x y height speed")
    point = Waypoint(words[0], number(words[1]), number(words[2]), number(words[3]), number(words[4]))
    rest = words[5:]
    if rest and not rest[0].startswith("&"):
        point.target = rest.pop(0)
        if rest and not rest[0].startswith("&"):
            point.target_point = whole(rest.pop(0))
    if rest and rest[0].startswith("&"):
        point.radio_silence = rest.pop(0) == "&1"
    point.extra = tuple(rest)
    return point


def road_point(words: list[str]) -> RoadPoint:
    _need(words, "x y width")
    point = RoadPoint(number(words[0]), number(words[1]), number(words[2]))
    if len(words) > 3:
        point.wait = number(words[3])
    if len(words) > 5:
        point.points_in_leg, point.speed = whole(words[4]), number(words[5])
    return point


def column(words: list[str]) -> Column:
    _need(words, "name type army")
    return Column(words[0], words[1], whole(words[2]), [], tuple(words[3:]))


def static(words: list[str]) -> Static:
    _need(words, "name class army x y yaw")
    x, y, yaw = map(number, words[3:6])
    return Static(words[0], words[1], whole(words[2]), x, y, yaw, tuple(words[6:]))


def building(words: list[str]) -> Building:
    _need(words, "name class standing x y yaw")
    x, y, yaw = map(number, words[3:6])
    return Building(words[0], words[1], x, y, yaw, whole(words[2]) != 0)


def front_marker(words: list[str]) -> FrontMarker:
    _need(words, "name x y army")
    return FrontMarker(number(words[1]), number(words[2]), whole(words[3]))


def bridge(words: list[str]) -> tuple[int, str]:
    _need(words, "index segments")
    if not is_encoded(words[1]):
        raise Il2Error.of("game.bad_segments", words=quoted(words[1]))
    return decode_index(words[0]), words[1]


def home_base(words: list[str]) -> HomeBase:
    _need(words, "army radius x y")
    parachutes = len(words) < 5 or whole(words[4]) == 1
    radius = round(number(words[1]))
    return HomeBase(whole(words[0]), number(words[2]), number(words[3]), radius, [], parachutes, tuple(words[5:]))


def base_plane(words: list[str]) -> BasePlane:
    if words[0] == "+":
        return BasePlane("+", None, tuple(words[1:]))
    count = whole(words[1]) if len(words) > 1 else -1
    return BasePlane(words[0], None if count < 0 else count, tuple(words[2:]))


def respawn_time(words: list[str]) -> tuple[str, int]:
    _need(words, "kind seconds")
    return words[0], round(number(words[1]))


def _other_lines(rows: list[Row], keys: tuple[str, ...]) -> list[str]:
    known = {key.lower() for key in keys}
    return [row.text for row in rows if row.words[0].lower() not in known]


class _Reader:
    def __init__(self, file: MisFile) -> None:
        self.file = file
        self.used: set[str] = set()

    def section(self, name: str) -> Section:
        self.used.add(name.lower())
        return self.file.section(name) or Section(name, 0, [])

    def one(self, row: Row, read: Callable[[list[str]], T]) -> T:
        try:
            return read(row.words)
        except Il2Error as error:
            raise Il2Error(error.message, self.file.file, row.line) from None

    def each(self, name: str, read: Callable[[list[str]], T]) -> list[T]:
        return [self.one(row, read) for row in self.section(name).rows]

    def value(self, section: Section, key: str, read: Callable[[str], T], default: T) -> T:
        row = section.find(key)
        return self.one(row, lambda words: read(words[1])) if row and len(row.words) > 1 else default

    def once(self, name: str, listing: str, row: Row) -> None:
        if name.lower() in self.used:
            raise Il2Error.of("game.listed_twice", self.file.file, row.line, listing=listing, name=row.words[0])

    def date(self) -> datetime.date | None:
        season = self.section("SEASON")
        if not season.rows:
            return None
        year = min(max(self.value(season, "Year", whole, 1940), 1), 9999)
        month = min(max(self.value(season, "Month", whole, 6), 1), 12)
        # The editor offers 31 days in every month.
        day = min(max(self.value(season, "Day", whole, 15), 1), calendar.monthrange(year, month)[1])
        return datetime.date(year, month, day)

    def wind(self) -> Wind | None:
        weather = self.section("WEATHER")
        if not weather.rows:
            return None
        direction, speed, gust, turbulence = (self.value(weather, key, number, 0.0) for key in HEADER_KEYS["WEATHER"])
        return Wind(direction, speed, round(gust), round(turbulence))

    def flight(self, row: Row) -> Flight:
        name = row.words[0]
        self.once(f"{name}_Way", "Wing", row)
        section = self.section(name)
        cls = self.value(section, "Class", str, "")
        if not cls:
            raise Il2Error.of("game.flight_without_class", self.file.file, section.line or row.line, name=name)
        waypoints: list[Waypoint] = []
        for point in self.section(f"{name}_Way").rows:
            if point.words[0] != "TRIGGERS":
                waypoints.append(self.one(point, waypoint))
            elif waypoints:
                waypoints[-1].triggers = tuple(point.words[1:])
        return Flight(
            name,
            cls,
            self.value(section, "Planes", whole, 1),
            waypoints,
            self.value(section, "Skill", whole, None),
            round(self.value(section, "Fuel", number, 100.0)),
            self.value(section, "weapons", str, "default"),
            self.value(section, "OnlyAI", whole, 0) == 1,
            self.value(section, "StartTime", whole, 0),
            _other_lines(section.rows, FLIGHT_KEYS),
        )

    def column(self, row: Row) -> Column:
        chief = self.one(row, column)
        self.once(f"{chief.name}_Road", "Chiefs", row)
        chief.road = self.each(f"{chief.name}_Road", road_point)
        return chief

    def home_bases(self) -> list[HomeBase]:
        bases = self.each("BornPlace", home_base)
        for index, base in enumerate(bases):
            for plane in self.each(f"BornPlace{index}", base_plane):
                if plane.key != "+":
                    base.planes.append(plane)
                elif base.planes:
                    base.planes[-1].loadouts += plane.loadouts
            if base.options == options_of(base):
                base.options = None
        return bases

    def mission(self) -> MissionContents:
        main = self.section("MAIN")
        name = self.value(main, "MAP", str, "")
        if not name:
            raise Il2Error.of("game.no_map", self.file.file, main.line or None)
        bridges = {index: bits for index, bits in self.each("Bridge", bridge) if is_down(bits)}
        mission = MissionContents(
            map=name,
            time=self.value(main, "TIME", number, 12.0),
            date=self.date(),
            cloud_type=self.value(main, "CloudType", whole, 0),
            cloud_height=self.value(main, "CloudHeight", number, 1000.0),
            wind=self.wind(),
            army=self.value(main, "army", whole, 1),
            flights=[self.flight(row) for row in self.section("Wing").rows],
            columns=[self.column(row) for row in self.section("Chiefs").rows],
            statics=self.each("NStationary", static),
            buildings=self.each("Buildings", building),
            fallen_bridges=list(bridges),
            bridge_damage={index: bits for index, bits in bridges.items() if bits != ALL_DOWN},
            front_markers=self.each("FrontMarker", front_marker),
            home_bases=self.home_bases(),
        )
        respawn = dict(self.each("RespawnTime", respawn_time))
        if respawn != (NO_RESPAWN if mission.home_bases else {}):
            mission.respawn = respawn
        for header, keys in HEADER_KEYS.items():
            if lines := [line for line in _other_lines(self.file.rows(header), keys) if line != "playerNum 0"]:
                mission.extra_lines[header] = lines
        for section in self.file.sections:
            if section.name.lower() not in self.used:
                mission.extra_sections[section.name] = [row.text for row in self.section(section.name).rows]
        return mission


def read_contents(file: MisFile) -> MissionContents:
    return _Reader(file).mission()
