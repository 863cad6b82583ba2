"""I2: the enemy's columns that recon sees, as they leave a town or on a road or a lane between two."""

from __future__ import annotations

import math
from collections import Counter
from itertools import pairwise

from squadwar.model.base import Point, Side
from squadwar.model.geometry import miss_distance
from squadwar.model.map import Link, Map, Way
from squadwar.model.notes.air import ColumnSeen
from squadwar.model.state import Report, SeenColumn
from squadwar.rules.frames.frame import Frame
from squadwar.rules.intelligence import file_report

Road = tuple[str, str]
"""Two neighbouring towns, in the order of the alphabet. It stands for the road and the railway between them."""


def road_between(one: str, other: str) -> Road:
    return min(one, other), max(one, other)


def _passes_near(link: Link, spot: Point, metres: float) -> bool:
    if math.dist(link.nodes[0][:2], spot) > link.length + metres:
        return False
    return any(miss_distance(spot, start[:2], end[:2]) <= metres for start, end in pairwise(link.nodes))


def roads_near(map: Map, spot: Point, metres: float) -> set[Road]:
    return {road_between(*link.between) for link in map.links if _passes_near(link, spot, metres)}


def columns_in_sight(frame: Frame, side: Side, towns: set[str], roads: set[Road]) -> dict[str, list[SeenColumn]]:
    """By the town that they come from. A scout sees which way a column takes, and not where it is to stop."""
    loads: dict[tuple[str, str, Way], Counter[str]] = {}
    for column in frame.columns if frame.settings.recon_sees_columns else ():
        for leg in column.journey if column.side != side else ():
            leaves = column.move.origin == leg.behind and leg.behind in towns
            if leaves or road_between(leg.behind, leg.ahead) in roads:
                loads.setdefault((leg.behind, leg.ahead, leg.link.kind), Counter()).update(dict(column.move.amounts()))
                break
    seen: dict[str, list[SeenColumn]] = {}
    for (behind, ahead, way), load in sorted(loads.items()):
        seen.setdefault(behind, []).append(SeenColumn(ahead, way, dict(load)))
    return seen


def convoys_in_sight(frame: Frame, side: Side, places: set[str]) -> dict[str, list[SeenColumn]]:
    """From its lane, or from the port or town that it leaves. A scout sees the ships, and not what is in them."""
    seen: dict[str, list[SeenColumn]] = {}
    for convoy in frame.columns:
        origin, to, ships = convoy.move.origin, convoy.move.to, convoy.move.ships
        if (
            ships
            and convoy.side != side
            and places & {origin, frame.map.port_of(origin), frame.map.lanes_from(origin)[to]}
        ):
            seen.setdefault(origin, []).append(SeenColumn(to, "sea", ships))
    return seen


def report_columns(frame: Frame, side: Side, seen: dict[str, list[SeenColumn]]) -> None:
    """Older reports of columns are dropped, since those have long arrived."""
    state = frame.state
    state.sides[side].reports = [report for report in state.sides[side].reports if report.source != "columns"]
    for town, columns in seen.items():
        file_report(state, side, Report(town, state.frame, state.date, "columns", columns=columns))
        for column in columns:
            frame.note("I2", ColumnSeen(column.force, column.towards, column.way), town, side)
