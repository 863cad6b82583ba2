"""What a template mission marks, each with its line: flags for towns, flights for runways, columns for routes."""

from __future__ import annotations

import math
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from squadwar.il2.errors import Il2Error
from squadwar.il2.mis import MisFile
from squadwar.il2.mission import Column, Flight, Mission
from squadwar.model.map import Node, Way
from squadwar.theatre import tolerances
from squadwar.theatre.tolerances import spot
from squadwar.words import Message, located

XY = tuple[int, int]
FURTHEST = 2_000_000
HIGHEST_INDEX = 99_999


class Runway(NamedTuple):
    takeoff: XY
    landing: XY

    @property
    def middle(self) -> tuple[float, float]:
        return (self.takeoff[0] + self.landing[0]) / 2, (self.takeoff[1] + self.landing[1]) / 2


class Track(NamedTuple):
    """A column's whole route, in which each bridge is a pair of points with a plain one on either side."""

    name: str
    line: int
    kind: Way
    nodes: list[Node]


class Crossing(NamedTuple):
    x: int
    y: int
    kind: Way
    line: int


class Marks:
    """Reads a template. `notes` says what was passed over."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.file = MisFile.read(path)
        mission = Mission.from_file(self.file)
        self.terrain = mission.map
        self.notes: list[str] = []
        self.flags: list[XY] = []
        self.runways: list[Runway] = []
        self.tracks: list[Track] = []
        self.crossings: dict[int, Crossing] = {}
        for row, marker in zip(self.file.rows("FrontMarker"), mission.front_markers, strict=True):
            self._flag(self._place(marker.x, marker.y, row.line), row.line)
        for row, flight in zip(self.file.rows("Wing"), mission.flights, strict=True):
            self._runway(flight, row.line)
        for row, column in zip(self.file.rows("Chiefs"), mission.columns, strict=True):
            self._track(column, row.line)

    def note(self, message: str, line: int) -> None:
        self.notes.append(located(message, self.path.name, line))

    def _place(self, x: float, y: float, line: int) -> XY:
        if not (0 <= x <= FURTHEST and 0 <= y <= FURTHEST):
            raise Il2Error.of("maps.point_off_the_map", self.path, line, spot=spot(x, y))
        return round(x), round(y)

    def _flag(self, at: XY, line: int) -> None:
        if any(math.dist(at, flag) < tolerances.THROUGH_TOWN for flag in self.flags):
            self.note(Message("maps.flag_too_close", spot=spot(*at), km=tolerances.THROUGH_TOWN / 1000), line)
        else:
            self.flags.append(at)

    def _runway(self, flight: Flight, line: int) -> None:
        rows = [row for row in self.file.rows(f"{flight.name}_Way") if row.words[0] != "TRIGGERS"]
        found: dict[str, tuple[XY, int]] = {}
        for row, point in zip(rows, flight.waypoints, strict=True):
            if (action := point.action.partition("_")[0]) in ("TAKEOFF", "LANDING"):
                found.setdefault(action, (self._place(point.x, point.y, row.line), row.line))
        if not found:
            return self.note(Message("maps.flight_marks_nothing", flight=flight.name), line)
        if len(found) == 1:
            raise Il2Error.of("maps.runway_with_one_end", self.path, line, flight=flight.name, point=next(iter(found)))
        (takeoff, _), (landing, line) = found["TAKEOFF"], found["LANDING"]
        length = math.dist(takeoff, landing)
        if not tolerances.SHORTEST_RUNWAY <= length <= tolerances.LONGEST_RUNWAY:
            raise Il2Error.of("maps.runway_length", self.path, line, flight=flight.name, km=length / 1000)
        runway = Runway(takeoff, landing)
        if any(math.dist(runway.middle, other.middle) < tolerances.LONGEST_RUNWAY / 2 for other in self.runways):
            return self.note(Message("maps.airfield_marked_twice", flight=flight.name), line)
        self.runways.append(runway)

    def _track(self, column: Column, line: int) -> None:
        family = column.type.partition(".")[0].lower()
        if family.startswith("ship"):
            return self.note(Message("maps.ship_marks_nothing", column=column.name), line)
        kind: Way = "rail" if family == "trains" else "road"
        rows = self.file.rows(f"{column.name}_Road")
        marked = [
            (Node(*self._place(point.x, point.y, row.line), point.bridge), row.line)
            for row, point in zip(rows, column.road, strict=True)
        ]
        nodes: list[Node] = []
        for index, group in groupby(marked, key=lambda item: item[0].bridge):
            run = list(group)
            places, at = [node for node, _ in groupby(node for node, _ in run)], run[0][1]
            if index is None:
                nodes += places
                continue
            first, last = places[0], places[-1]
            if first == last or index > HIGHEST_INDEX:
                message = Message("maps.bridge_half_crossed", column=column.name, index=index)
                raise Il2Error(message, self.path, at)
            if not nodes or run[-1] is marked[-1]:
                message = Message("maps.column_ends_on_bridge", column=column.name, index=index)
                raise Il2Error(message, self.path, at)
            if nodes[-1].bridge is not None:
                nodes.append(Node((nodes[-1].x + first.x) // 2, (nodes[-1].y + first.y) // 2))
            nodes += [first, last]
            self._cross(index, Crossing((first.x + last.x) // 2, (first.y + last.y) // 2, kind, at))
        if len(nodes) < 2:
            return self.note(Message("maps.column_goes_nowhere", column=column.name), line)
        self.tracks.append(Track(column.name, line, kind, nodes))

    def _cross(self, index: int, here: Crossing) -> None:
        known = self.crossings.setdefault(index, here)
        if math.dist(known[:2], here[:2]) > tolerances.SAME_BRIDGE:
            raise Il2Error.of(
                "maps.bridge_marked_twice",
                self.path,
                here.line,
                index=index,
                here=spot(*here[:2]),
                there=spot(*known[:2]),
                line=known.line,
            )
