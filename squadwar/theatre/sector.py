"""The part of a map on which one war is fought."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.model.map import Link, Map, Node, line_of, points
from squadwar.model.names import Names
from squadwar.model.problems import Problem
from squadwar.model.scenario import Scenario
from squadwar.theatre.sea import for_war, with_towns

MARGIN = 18_000
"""Ground that is kept around the outermost places: all that a briefing's map shows."""


class Box(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    def touches(self, line: str) -> bool:
        xs, ys, _ = zip(*points(line), strict=True)
        return bool(min(xs) <= self.east and max(xs) >= self.west and min(ys) <= self.north and max(ys) >= self.south)


def _box(map: Map) -> Box:
    """A narrow sector is drawn with more ground along its sides."""
    bends = [node for lane in map.lanes.values() for node in lane.nodes]
    xs, ys = zip(*map.positions.values(), *bends, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    across, up = MARGIN + max(0, height / 2 - width) / 2, MARGIN + max(0, width / 2 - height) / 2
    return Box(min(xs) - across, min(ys) - up, max(xs) + across, max(ys) + up)


def with_near_ground(map: Map) -> Map:
    """Without the water, cover and heights that lie far from every place."""
    box = _box(map)
    return replace(
        map,
        water=list(filter(box.touches, map.water)),
        rivers=list(filter(box.touches, map.rivers)),
        other_bridges=" ".join(filter(box.touches, (map.other_bridges or "").split())) or None,
        shoals=" ".join(filter(box.touches, (map.shoals or "").split())) or None,
        heights=map.heights and map.heights.cut(*box),
        cover=map.cover and map.cover.cut(*box),
    )


def with_links(map: Map, links: list[Link]) -> Map:
    """Only these links, and only their bridges. The rest join `other_bridges`."""
    crossed = {bridge for link in links for bridge in link.bridges}
    others = [Node(round(bridge.x), round(bridge.y)) for id, bridge in map.bridges.items() if id not in crossed]
    return replace(
        map,
        links=links,
        bridges={id: bridge for id, bridge in map.bridges.items() if id in crossed},
        other_bridges=line_of([*points(map.other_bridges or ""), *others]) or None,
    )


def sector(map: Map, towns: Collection[str]) -> Map:
    """These towns, with their airfields and ports, and the links and lanes between them."""
    part = replace(
        with_towns(map, towns),
        airfields={id: airfield for id, airfield in map.airfields.items() if airfield.town in towns},
    )
    return with_near_ground(with_links(part, [link for link in map.links if set(link.between) <= set(towns)]))


def scenario_sector(map: Map, scenario: Scenario) -> tuple[Map, list[Problem]]:
    """The sides' towns and the `neutral` ones; or the whole map, if the scenario does not say which are neutral.

    A side's town that is misspelt is left for the scenario's own checks.
    """
    map = for_war(map, scenario.has_ships)
    if scenario.neutral is None:
        return map, []
    names = Names(map)
    neutral = {names.place(town, ("neutral", number), "town") for number, town in enumerate(scenario.neutral)}
    problems = list(names.problems)
    held = {names.place(town, (), "town") for _, setup in scenario.sides.items() for town in setup.towns}
    if names.problems or not held:
        return map, problems
    return sector(map, held | neutral), []
