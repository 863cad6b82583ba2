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
from squadwar.il2.versions import SECTIONS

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
                    self.fault(row, f"{key} is {row.words[1]}. Make it {low:g} to {high:g}.")

    def form(self) -> None:
        file = self.file
        if file.encoding.startswith(("utf-16", "utf-32")) or (
            file.byte_order_mark and file.lines[0].strip()[:1] == "["
        ):
            saved = file.encoding.upper() if file.encoding != "utf-8" else "UTF-8 with a byte order mark"
            self.faults.append(Fault(1, f"the file is saved as {saved}, which the game misreads. Save it as ANSI."))
        known = {name.lower() for name in (*SECTIONS, *(row.words[0] for row in file.rows("Wing")))}
        for section in file.sections:
            first, name = file.section(section.name), section.name.lower()
            # Some mods repeat their own sections.
            if first is not None and first is not section and (name in known or name.endswith(("_way", "_road"))):
                self.fault(section, f"[{section.name}] is at line {first.line} too. Join the two: the game reads one.")
        for row in (row for rows in (file.preamble, *(s.rows for s in file.sections)) for row in rows):
            if row.words[0].startswith("["):
                self.fault(row, f"{quoted(row.text)} is not a section's heading. Put the name alone between [ and ].")

    def header(self) -> None:
        main = self.file.section("MAIN")
        row = main and main.find("MAP")
        if main is None:
            self.fault(None, "there is no [MAIN] with a MAP. Add them, or check that this is a mission file.")
        elif not row or not row.words[-1].lower().endswith(".ini"):
            self.fault(row or main, "[MAIN] names no MAP. Give it a line such as 'MAP Balaton/load.ini'.")
        for name, ranges in RANGES.items():
            if section := self.file.section(name):
                self.ranges(section, ranges)

    def naming(self) -> None:
        for row in (row for name in ("Wing", "Chiefs", "NStationary", "Rocket") for row in self.file.rows(name)):
            name = row.words[0]
            if name == "NONAME":
                self.fault(row, "the game keeps the name NONAME for itself. Choose another.")
            elif self.names.setdefault(name, row.line) != row.line:
                self.fault(row, f"the name {name} is used at line {self.names[name]} too. Rename one of them.")

    def flight(self, listed: Row) -> None:
        name = listed.words[0]
        if not re.fullmatch(r".+[0-3][0-3]", name):
            self.fault(listed, f"{name} is not a flight's name. Write a regiment and two digits 0-3, as in I_JG5200.")
        section = self.file.section(name)
        if section is None:
            self.fault(listed, f"flight {name} has no section [{name}]. Add it, or take the flight out of [Wing].")
            return
        for key, example in (("Planes", "4"), ("Class", "air.BF_109G6"), ("weapons", "default")):
            row = section.find(key)
            if row is None or len(row.words) < 2:
                self.fault(row or section, f"flight {name} has no {key}. Add a line such as '{key} {example}'.")
            elif key == "Class" and not row.words[1].startswith("air."):
                self.fault(row, f"{row.words[1]} is not an aircraft's class. Write one such as {example}.")
        self.ranges(section, FLIGHT_RANGES)
        self.way(name, listed)

    def way(self, name: str, listed: Row) -> None:
        rows = [row for row in self.file.rows(f"{name}_Way") if row.words[0] != "TRIGGERS"]
        if not rows:
            self.fault(listed, f"flight {name} has no waypoints. Give it a section [{name}_Way] with at least one.")
        airborne = False
        for row in rows:
            if (point := self.parsed(row, read.waypoint)) is None:
                continue
            action = point.action.partition("_")[0].upper()
            if action not in ACTIONS:
                self.fault(row, f"{quoted(point.action)} is not an action. Use one of {', '.join(ACTIONS)}.")
            elif action == "TAKEOFF" and airborne:
                self.fault(row, f"flight {name} takes off in the middle of its route. Make this point NORMFLY.")
            airborne |= action != "TAKEOFF"
            if bridge := re.fullmatch(r"Bridge([0-9]{1,9})", point.target or ""):
                if point.action == "GATTACK":
                    self.rebuilt[int(bridge[1])] = f"flight {name} attacks it", row.line
            elif point.target and point.target not in self.names:
                missing = f"{point.target} is not in the mission, so this point has no target."
                self.faults.append(Fault(row.line, f"{missing} Correct the name, or delete it and its number.", False))

    def column(self, listed: Row) -> None:
        if (column := self.parsed(listed, read.column)) is None:
            return
        if "." not in column.type[1:] or column.army < 0:
            self.fault(listed, f"{column.name} needs a type and an army, as in '{column.name} Armor.4-PzVA 2'.")
        name = f"{column.name}_Road"
        road = self.each(name, read.road_point)
        if len(self.file.rows(name)) < 2:
            self.fault(listed, f"{column.name} has no route. Give it a section [{name}] with at least two points.")
        elif len(road) == len(self.file.rows(name)) and not column.type.startswith("Ships."):
            self.road(column.name, road)

    def road(self, name: str, road: list[tuple[Row, RoadPoint]]) -> None:
        if road[0][1].speed is None:
            self.fault(road[0][0], "a route's first point is too short. Write it as: x y width wait points speed.")
        waited = 0.0
        for row, point in road:
            if point.bridge is None and point.width <= 0:
                self.fault(row, "this point has no width. Make its third value 20.0.")
            if point.wait and point.wait > 0:
                if point.wait <= waited:
                    self.fault(row, f"waits count from the mission's start. Make this one more than {waited:g}.")
                waited = max(waited, point.wait)
        for bridge, group in groupby(road, key=lambda pair: pair[1].bridge):
            rows = [row for row, _ in group]
            if bridge is not None:
                self.rebuilt[bridge] = f"the route of {name} crosses it", rows[0].line
                if len(rows) % 2:
                    self.fault(rows[-1], f"bridge {bridge} has only one end. Give it a pair of points, one at each.")

    def objects(self) -> None:
        for row, static in self.each("NStationary", read.static):
            if not re.fullmatch(r"\w+(\.\w+)+\$\S+", static.cls):
                self.fault(row, f"{quoted(static.cls)} is not a class. Write one such as vehicles.planes.Plane$LA_7.")
            elif static.army < 0:
                self.fault(row, f"{static.name} has the army {static.army}. Make it 0 (none), 1 (red) or 2 (blue).")
        self.each("Buildings", read.building)
        self.each("FrontMarker", read.front_marker)
        self.each("RespawnTime", read.respawn_time)

    def home_bases(self) -> None:
        for row, base in self.each("BornPlace", read.home_base):
            if "." in "".join(row.words[:4]):
                self.fault(row, "the game reads a home base's radius and place only as whole numbers. Round them.")
            elif not 500 <= base.radius <= 10_000:
                self.fault(row, f"the home base's radius is {base.radius}. Make it 500 to 10000.")
        for index in range(len(self.file.rows("BornPlace"))):
            self.each(f"BornPlace{index}", read.base_plane)

    def bridges(self) -> None:
        for row in self.file.rows("Target"):
            if row.words[0] in ("2", "7") and (named := re.search(r" Bridge([0-9]{1,9})\b", row.text)):
                self.rebuilt[int(named[1])] = "a [Target] names it", row.line
        for row, (index, bits) in self.each("Bridge", read.bridge):
            if index in self.rebuilt and is_down(bits):
                why, line = self.rebuilt[index]
                self.fault(
                    row,
                    f"bridge {index} is down, but the game will rebuild it because {why} at line {line}. "
                    "Change that line, or delete this one.",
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
