"""A side's own convoys as its pilots see them (N2, N6): where each is, and when."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from squadwar.briefing.document import Line, Table
from squadwar.briefing.legs import game_time
from squadwar.briefing.phrases import listed, square_of
from squadwar.model.base import Point
from squadwar.model.geometry import along, length_of
from squadwar.model.orders import Move
from squadwar.model.pools import SHIPS
from squadwar.model.view import SideView
from squadwar.rules.ground.ground_checks import is_hostile
from squadwar.rules.sea.courses import course, mark, metres_sailed

_MINUTES_APART = 5


class Convoy(NamedTuple):
    """All that sails from one port to another. A `hostile` one is a landing."""

    origin: str
    to: str
    force: Counter[str]
    hostile: bool

    @property
    def ships(self) -> str:
        return listed({pool: number for pool, number in self.force.items() if pool in SHIPS})

    @property
    def cargo(self) -> str:
        return listed({pool: number for pool, number in self.force.items() if pool not in SHIPS})


def sails(move: Move) -> bool:
    return move.way == "sea" and bool(move.ships)


def convoys(view: SideView, moves: Iterable[Move]) -> list[Convoy]:
    forces: dict[tuple[str, str], Counter[str]] = {}
    for move in filter(sails, moves):
        forces.setdefault((move.origin, move.to), Counter()).update(dict(move.amounts()))
    return [Convoy(origin, to, force, is_hostile(view, to)) for (origin, to), force in forces.items()]


def course_of(view: SideView, convoy: Convoy) -> list[Point]:
    return course(view.map, convoy.origin, convoy.to, convoy.hostile)


def _at(view: SideView, convoy: Convoy, minute: int) -> Point:
    line = course_of(view, convoy)
    return along(line, metres_sailed(view.settings, line, convoy.hostile, minute))


def in_the_mission(view: SideView, convoy: Convoy) -> list[Point]:
    """Points along the part of its course that it sails while the pilots are up."""
    return [_at(view, convoy, minute) for minute in range(0, view.settings.mission_minutes + 1, _MINUTES_APART)]


def timetable(view: SideView, convoy: Convoy) -> str:
    """`starts in K9, passes the middle of the lane (K10) at 12:25`."""
    _, minute = mark(view.settings, course_of(view, convoy), convoy.hostile)
    start, there = (square_of(view.map, _at(view, convoy, when)) for when in (0, minute))
    goal = "reaches the beach" if convoy.hostile else "passes the middle of the lane"
    return f"starts in {start}, and {goal} ({there}) at {game_time(view, minute * 60)}"


def in_words(view: SideView, convoy: Convoy) -> str:
    ends = f"from {view.map.label(convoy.origin)} {'on' if convoy.hostile else 'to'} {view.map.label(convoy.to)}"
    return f"Our {'landing' if convoy.hostile else 'convoy'} {ends} ({convoy.ships}) {timetable(view, convoy)}."


def convoys_table(view: SideView, moves: Iterable[Move]) -> Table:
    lines = []
    for convoy in convoys(view, moves):
        km = round(length_of(course_of(view, convoy)) / 1000)
        way = f"{view.map.label(convoy.origin)} to {view.map.label(convoy.to)}, {km} km"
        cells = [
            f"Landing: {way}" if convoy.hostile else way,
            convoy.ships,
            convoy.cargo,
            f"It {timetable(view, convoy)}",
        ]
        lines.append(Line(cells, "major" if convoy.hostile else "", view.map.lanes_from(convoy.origin)[convoy.to]))
    return Table(["Convoy", "Ships", "Cargo", "Timetable"], "llll", lines)
