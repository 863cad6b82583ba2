"""Says why the game would refuse a mission, or would not play it as it is written."""

import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from squadwar.il2 import mission_parser as read
from squadwar.il2.bridges import is_down
from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.mis import MisFile, Row, Section
from squadwar.il2.mission import RoadPoint
from squadwar.il2.ships import SKILLS, SLOWNESS
from squadwar.il2.versions import SECTIONS
from squadwar.words import Message

T = TypeVar("T")

ACTIONS = ("TAKEOFF", "NORMFLY", "GATTACK", "LANDING")
RANGES: dict[str, dict[str, tuple[float, float]]] = {
    "MAIN": {"TIME": (0, 23.99), "CloudType": (0, 6), "CloudHeight": (300, 5000)},
    "SEASON": {"Year": (1930, 1960), "Month": (1, 12), "Day": (1, 31)},
    "WEATHER": {"WindDirection": (0, 360), "WindSpeed": (0, 15), "Gust": (0, 12), "Turbulence": (0, 6)},
}
FLIGHT_RANGES: dict[str, tuple[float, float]] = {"Planes": (1, 4), "Skill": (0, 3), "Fuel": (0, 100)}


class Fault(Struct):
    line: int | None
    message: str
    """What is wrong, and then the fix."""
    fatal: bool = True
    """False where the game is known to load and fly the mission all the same."""


class _Checker:
    def __init__(self, file: MisFile) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.names: dict[str, int] = {}
        self.rebuilt: dict[int, tuple[str, int]] = {}
        """The bridges that the game restores on loading, with what makes it do so and on which line."""

    def fault(self, where: Row | Section | None, message: str) -> None:
        self.faults.append(Fault(where.line if where else None, message))

    def parsed(self, row: Row, reader: Callable[[list[str]], T]) -> T | None:
        try:
            return reader(row.words)
        except Il2Error as error:
            self.fault(row, error.message)
            return None

    def each(self, name: str, reader: Callable[[list[str]], T]) -> list[tuple[Row, T]]:
        return [(row, value) for row in self.file.rows(name) if (value := self.parsed(row, reader)) is not None]

    def ranges(self, section: Section, ranges: dict[str, tuple[float, float]]) -> None:
        for key, (low, high) in ranges.items():
            if row := section.find(key):
                value = self.parsed(row, lambda words: read.number(words[1] if len(words) > 1 else ""))
                if value is not None and not low <= value <= high:
                    self.fault(row, Message("mission.out_of_range", key=key, value=row.words[1], low=low, high=high))

    def form(self) -> None:
        file = self.file
        if file.encoding.startswith(("utf-16", "utf-32")) or (
            file.byte_order_mark and file.lines[0].strip()[:1] == "["
        ):
            saved = file.encoding.upper() if file.encoding != "utf-8" else Message("mission.marked_utf8")
            self.faults.append(Fault(1, Message("mission.wrong_encoding", saved=saved)))
        known = {name.lower() for name in (*SECTIONS, *(row.words[0] for row in file.rows("Wing")))}
        for section in file.sections:
            first, name = file.section(section.name), section.name.lower()
            # Some mods repeat their own sections.
            if first is not None and first is not section and (name in known or name.endswith(("_way", "_road"))):
                self.fault(section, Message("mission.section_twice", section=section.name, line=first.line))
        for row in (row for rows in (file.preamble, *(s.rows for s in file.sections)) for row in rows):
            if row.words[0].startswith("["):
                self.fault(row, Message("mission.bad_heading", text=quoted(row.text)))

    def header(self) -> None:
        main = self.file.section("MAIN")
        row = main and main.find("MAP")
        if main is None:
            self.fault(None, Message("mission.no_main"))
        elif not row or not row.words[-1].lower().endswith(".ini"):
            self.fault(row or main, Message("mission.no_map"))
        for name, ranges in RANGES.items():
            if section := self.file.section(name):
                self.ranges(section, ranges)

    def naming(self) -> None:
        for row in (row for name in ("Wing", "Chiefs", "NStationary", "Rocket") for row in self.file.rows(name)):
            name = row.words[0]
            if name == "NONAME":
                self.fault(row, Message("mission.reserved_name"))
            elif self.names.setdefault(name, row.line) != row.line:
                self.fault(row, Message("mission.name_twice", name=name, line=self.names[name]))

    def flight(self, listed: Row) -> None:
        name = listed.words[0]
        if not re.fullmatch(r".+[0-3][0-3]", name):
            self.fault(listed, Message("mission.bad_flight_name", name=name))
        section = self.file.section(name)
        if section is None:
            self.fault(listed, Message("mission.no_flight_section", name=name))
            return
        for key, example in (("Planes", "4"), ("Class", "air.BF_109G6"), ("weapons", "default")):
            row = section.find(key)
            if row is None or len(row.words) < 2:
                self.fault(row or section, Message("mission.flight_lacks_key", name=name, key=key, example=example))
            elif key == "Class" and not row.words[1].startswith("air."):
                self.fault(row, Message("mission.bad_aircraft_class", value=row.words[1], example=example))
        self.ranges(section, FLIGHT_RANGES)
        self.way(name, listed)

    def way(self, name: str, listed: Row) -> None:
        rows = [row for row in self.file.rows(f"{name}_Way") if row.words[0] != "TRIGGERS"]
        if not rows:
            self.fault(listed, Message("mission.no_waypoints", name=name))
        airborne = False
        for row in rows:
            if (point := self.parsed(row, read.waypoint)) is None:
                continue
            action = point.action.partition("_")[0].upper()
            if action not in ACTIONS:
                self.fault(row, Message("mission.bad_action", action=quoted(point.action), actions=ACTIONS))
            elif action == "TAKEOFF" and airborne:
                self.fault(row, Message("mission.takeoff_on_the_way", name=name))
            airborne |= action != "TAKEOFF"
            if bridge := re.fullmatch(r"Bridge([0-9]{1,9})", point.target or ""):
                if point.action == "GATTACK":
                    self.rebuilt[int(bridge[1])] = Message("mission.attacked_by", name=name), row.line
            elif point.target and point.target not in self.names:
                self.faults.append(Fault(row.line, Message("mission.no_target", target=point.target), False))

    def column(self, listed: Row) -> None:
        if (column := self.parsed(listed, read.column)) is None:
            return
        if "." not in column.type[1:] or column.army < 0:
            self.fault(listed, Message("mission.column_lacks_type", column=column.name))
        name = f"{column.name}_Road"
        road = self.each(name, read.road_point)
        if len(self.file.rows(name)) < 2:
            self.fault(listed, Message("mission.no_route", column=column.name, name=name))
        elif len(road) == len(self.file.rows(name)) and not column.is_ship:
            self.road(column.name, road)
        if column.is_ship:
            self.gunnery(listed, column.extra)

    def gunnery(self, row: Row, words: tuple[str, ...]) -> None:
        """A ship's words from its sleep on."""
        limits = ((Message("mission.ship_skill"), SKILLS), (Message("mission.ship_slowness"), SLOWNESS))
        for word, (what, (low, high)) in zip(words[1:], limits, strict=False):
            if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]*)?", word) and not low <= float(word) <= high:
                name = row.words[0]
                message = Message("mission.ship_left_out", name=name, what=what, value=word, low=low, high=high)
                self.fault(row, message)

    def road(self, name: str, road: list[tuple[Row, RoadPoint]]) -> None:
        if road[0][1].speed is None:
            self.fault(road[0][0], Message("mission.first_point_too_short"))
        waited = 0.0
        for row, point in road:
            if point.bridge is None and point.width <= 0:
                self.fault(row, Message("mission.no_width"))
            if point.wait and point.wait > 0:
                if point.wait <= waited:
                    self.fault(row, Message("mission.wait_too_short", waited=waited))
                waited = max(waited, point.wait)
        for bridge, group in groupby(road, key=lambda pair: pair[1].bridge):
            rows = [row for row, _ in group]
            if bridge is not None:
                self.rebuilt[bridge] = Message("mission.crossed_by", name=name), rows[0].line
                if len(rows) % 2:
                    self.fault(rows[-1], Message("mission.bridge_with_one_end", bridge=bridge))

    def objects(self) -> None:
        for row, static in self.each("NStationary", read.static):
            if not re.fullmatch(r"\w+(\.\w+)+\$\S+", static.cls):
                self.fault(row, Message("mission.bad_class", cls=quoted(static.cls)))
            elif static.army < 0:
                self.fault(row, Message("mission.bad_army", static=static.name, army=static.army))
            elif static.is_ship:
                self.gunnery(row, static.extra[1:])
        self.each("Buildings", read.building)
        self.each("FrontMarker", read.front_marker)
        self.each("RespawnTime", read.respawn_time)

    def home_bases(self) -> None:
        for row, base in self.each("BornPlace", read.home_base):
            if "." in "".join(row.words[:4]):
                self.fault(row, Message("mission.home_base_not_whole"))
            elif not 500 <= base.radius <= 10_000:
                self.fault(row, Message("mission.bad_radius", radius=base.radius))
        for index in range(len(self.file.rows("BornPlace"))):
            self.each(f"BornPlace{index}", read.base_plane)

    def bridges(self) -> None:
        for row in self.file.rows("Target"):
            if row.words[0] in ("2", "7") and (named := re.search(r" Bridge([0-9]{1,9})\b", row.text)):
                self.rebuilt[int(named[1])] = Message("mission.named_as_target"), row.line
        for row, (index, bits) in self.each("Bridge", read.bridge):
            if index in self.rebuilt and is_down(bits):
                why, line = self.rebuilt[index]
                self.fault(
                    row,
                    Message("mission.bridge_rebuilt", index=index, why=why, line=line),
                )


def check_mission(file: MisFile) -> list[Fault]:
    """Every fault, in the order of the file. Classes and loadouts are not looked up: mods add their own."""
    checker = _Checker(file)
    checker.form()
    checker.header()
    checker.naming()
    for row in {row.words[0].lower(): row for row in reversed(file.rows("Wing"))}.values():
        checker.flight(row)
    for row in {row.words[0].lower(): row for row in reversed(file.rows("Chiefs"))}.values():
        checker.column(row)
    checker.objects()
    checker.home_bases()
    checker.bridges()
    if not any(fault.fatal for fault in checker.faults):
        try:
            read.read_contents(file)
        except Il2Error as error:
            return [Fault(error.line, error.message)]
    return sorted(checker.faults, key=lambda fault: fault.line or 0)


def check_file(path: Path, encoding: str | None = None) -> list[Fault]:
    return check_mission(MisFile.read(path, encoding))
