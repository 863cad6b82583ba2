"""What would spoil a war on a map. A fault makes it unusable; a warning leaves it playable."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from squadwar.model.base import Point
from squadwar.model.geometry import miss_distance, part_way
from squadwar.model.map import Lane, Link, Map, bridge_id, bridge_number, points
from squadwar.model.names import fold, suggestion
from squadwar.model.problems import KeyPath
from squadwar.model.raster import WATER
from squadwar.theatre import tolerances
from squadwar.theatre.tolerances import spot
from squadwar.words import Message

_MOST_SOUNDINGS = 2000
"""On one leg of a lane, however far off its ends are."""


class Finding(NamedTuple):
    """`path` leads to the entry in the map's file. `message` ends with the fix."""

    fatal: bool
    path: KeyPath
    message: str


def findings(map: Map) -> list[Finding]:
    """Everything that is wrong, faults first."""
    checks = (_whole, _towns, _airfields, _links, _bridges, _road_net, _lakes, _ports, _lanes)
    return sorted((finding for check in checks for finding in check(map)), key=lambda finding: not finding.fatal)


def problems(map: Map) -> list[str]:
    """The faults and then the warnings."""
    return [finding.message for finding in findings(map)]


def faults(map: Map) -> list[str]:
    """What would stop a war on this map, or put something wrong into its missions."""
    return [finding.message for finding in findings(map) if finding.fatal]


def warnings(map: Map) -> list[str]:
    return [finding.message for finding in findings(map) if not finding.fatal]


def _fault(message: str, *path: str | int) -> Finding:
    return Finding(True, path, message)


def _warning(message: str, *path: str | int) -> Finding:
    return Finding(False, path, message)


def _title(link: Link) -> str:
    return Message(f"maps.title_{link.kind}", one=link.between[0], other=link.between[1])


def _whole(map: Map) -> Iterator[Finding]:
    for key, terrain in (("terrain", map.terrain), ("winter_terrain", map.winter_terrain)):
        if terrain is not None and not terrain.lower().endswith(".ini"):
            yield _fault(Message("maps.bad_terrain", terrain=terrain), key)
    if len(map.towns) < 2:
        yield _fault(Message("maps.too_few_towns"), "towns")
    if len({airfield.town for airfield in map.airfields.values()}) < 2:
        yield _warning(Message("maps.too_few_airfields"), "airfields")
    if map.size:
        for place, (x, y) in map.positions.items():
            if not (0 <= x <= map.size[0] and 0 <= y <= map.size[1]):
                yield _warning(Message("maps.off_the_map", place=place, spot=spot(x, y)), "size")


def _towns(map: Map) -> Iterator[Finding]:
    named: dict[str, str] = {}
    for id, town in map.towns.items():
        if not map.neighbours(id) and not (town.overseas and map.lanes_from(id)):
            yield _warning(
                Message("maps.town_without_road", town=id)
                if map.neighbours(id, "rail")
                else Message("maps.town_without_link", town=id),
                "towns",
                id,
            )
        if (twin := named.setdefault(fold(town.name), id)) != id:
            yield _warning(Message("maps.towns_named_alike", twin=twin, id=id, name=town.name), "towns", id, "name")
    from_west = sorted((town.x, id) for id, town in map.towns.items())
    for number, (x, id) in enumerate(from_west):
        for later in range(number + 1, len(from_west)):
            other_x, other = from_west[later]
            if other_x - x >= tolerances.THROUGH_TOWN:
                break
            if (apart := map.distance(id, other)) < tolerances.THROUGH_TOWN:
                message = Message("maps.towns_too_close", id=id, other=other, km=apart / 1000)
                yield _warning(message, "towns", other)
                break


def _airfields(map: Map) -> Iterator[Finding]:
    middles: dict[str, tuple[float, float]] = {}
    for id, airfield in map.airfields.items():
        nearest = map.nearest_town(airfield.x, airfield.y) if map.towns else None
        if airfield.town not in map.towns:
            fix = Message("maps.write_nearest_town", nearest=nearest) if nearest else Message("maps.add_the_town")
            yield _fault(
                Message("maps.airfield_without_town", id=id, town=airfield.town, fix=fix), "airfields", id, "town"
            )
        elif (apart := map.distance(id, airfield.town)) > tolerances.AIRFIELD_TO_TOWN and not (
            nearest and nearest != airfield.town and map.towns[nearest].overseas
        ):
            fix = (
                Message("maps.add_a_town_beside")
                if nearest == airfield.town
                else Message("maps.give_to_nearest", nearest=nearest)
            )
            yield _warning(
                Message("maps.airfield_far_from_town", id=id, km=apart / 1000, town=airfield.town, fix=fix),
                "airfields",
                id,
                "town",
            )
        runway = math.dist(airfield.takeoff, airfield.landing)
        if not tolerances.SHORTEST_RUNWAY <= runway <= tolerances.LONGEST_RUNWAY:
            message = Message("maps.bad_runway", id=id, runway=runway)
            yield _fault(message, "airfields", id)
        here = map.positions[id]
        if twin := next(
            (other for other, at in middles.items() if math.dist(at, here) < tolerances.SHORTEST_RUNWAY), None
        ):
            yield _fault(Message("maps.airfield_twice", twin=twin, id=id), "airfields", id)
        middles[id] = here


def _links(map: Map) -> Iterator[Finding]:
    seen = set()
    for number, link in enumerate(map.links):
        unknown = [town for town in dict.fromkeys(link.between) if town not in map.towns]
        for town in unknown:
            yield _fault(
                Message("maps.link_to_unknown_town", link=_title(link), town=town, hint=suggestion(town, map.towns)),
                "links",
                number,
                "between",
            )
        if link.between[0] == link.between[1]:
            yield _fault(Message("maps.link_to_itself", link=_title(link)), "links", number, "between")
        elif link.length == 0:
            yield _fault(Message("maps.link_without_length", link=_title(link)), "links", number, "route")
        elif not unknown:
            yield from _ends(map, link, number)
        if (pair := (link.kind, frozenset(link.between))) in seen:
            yield _warning(Message("maps.link_twice", link=_title(link)), "links", number)
        seen.add(pair)
        yield from _crossings(map, link, number)


def _ends(map: Map, link: Link, number: int) -> Iterator[Finding]:
    ends = (link.nodes[0][:2], link.nodes[-1][:2])
    towns = [map.positions[town] for town in link.between]
    gaps = [math.dist(end, town) for end, town in zip(ends, towns, strict=True)]
    if math.dist(ends[0], towns[1]) < gaps[0] and math.dist(ends[1], towns[0]) < gaps[1]:
        message = Message("maps.link_reversed", link=_title(link))
        yield _fault(message, "links", number, "between")
        return
    for town, gap in zip(link.between, gaps, strict=True):
        if gap > tolerances.END_AT_TOWN:
            message = Message("maps.link_ends_short", link=_title(link), km=gap / 1000, town=town)
            yield _warning(message, "links", number, "route")


def _crossings(map: Map, link: Link, number: int) -> Iterator[Finding]:
    path = ("links", number, "route")
    runs = [(index, list(nodes)) for index, nodes in groupby(link.nodes, key=lambda node: node.bridge)]
    crossed = set()
    for index, nodes in runs:
        if index is None:
            continue
        id = bridge_id(index)
        crossing = {"link": _title(link), "bridge": bridge_number(index)}
        where = spot(*nodes[0][:2])
        if len(nodes) != 2 or nodes[0] == nodes[1]:
            yield _fault(Message("maps.bridge_without_pair", where=where, **crossing), *path)
        if id not in map.bridges:
            entry = f"'{id}': {{index: {index}, x: {nodes[0].x}, y: {nodes[0].y}}}"
            yield _fault(Message("maps.bridge_not_listed", entry=entry, **crossing), *path)
        elif not tolerances.reaches_banks(map.positions[id], [node[:2] for node in nodes]):
            listed = spot(*map.positions[id])
            yield _fault(Message("maps.bridge_in_two_places", where=where, listed=listed, **crossing), *path)
        elif index in crossed:
            yield _fault(Message("maps.bridge_crossed_twice", **crossing), *path)
        crossed.add(index)
    for (one, _), (other, _) in pairwise(runs):
        if one is not None and other is not None:
            message = Message("maps.bridges_adjoin", link=_title(link), one=one, other=other)
            yield _warning(message, *path)


def _bridges(map: Map) -> Iterator[Finding]:
    first_with: dict[int, str] = {}
    for id, bridge in map.bridges.items():
        if (twin := first_with.setdefault(bridge.index, id)) != id:
            message = Message("maps.index_twice", twin=twin, id=id, index=bridge.index)
            yield _fault(message, "bridges", id, "index")
        elif id != bridge_id(bridge.index):
            yield _fault(Message("maps.index_not_as_id", id=id, index=bridge.index), "bridges", id, "index")
        kinds = {link.kind for link in map.links_over.get(id, [])}
        if not kinds:
            yield _fault(Message("maps.bridge_on_no_link", id=id), "bridges", id)
        elif len(kinds) > 1:
            message = Message("maps.bridge_of_both_kinds", id=id)
            yield _warning(message, "bridges", id)


def _road_net(map: Map) -> Iterator[Finding]:
    reached: set[str] = set()
    parts = []
    for start in map.towns:
        if start not in reached and map.neighbours(start):
            reached.add(start)
            part = [start]
            for town in part:
                onward = [near for near in map.neighbours(town) if near in map.towns and near not in reached]
                reached.update(onward)
                part += onward
            parts.append(part)
    for part in sorted(parts, key=len, reverse=True)[1:]:
        towns = [*sorted(part)[:8], *([Message("logs.and_more", count=len(part) - 8)] if len(part) > 8 else [])]
        yield _warning(Message("maps.roads_not_joined", towns=towns), "links")


def _lakes(map: Map) -> Iterator[Finding]:
    for number, outline in enumerate(map.water):
        if len(set(points(outline))) < 3:
            yield _warning(Message("maps.lake_too_small"), "water", number)


def _aground(map: Map, line: list[Point]) -> Point | None:
    """A point of a line that is on land, or else a bridge or shoal that it comes too near."""
    for start, end in pairwise(line) if map.cover else ():
        steps = min(math.ceil(math.dist(start, end) / tolerances.CLEAR_WATER * 2), _MOST_SOUNDINGS) or 1
        for point in (part_way(start, end, number / steps) for number in range(steps + 1)):
            if map.cover and not map.cover.at(*point) & WATER:
                return point
    reach = max(math.dist(line[0], point) for point in line) + tolerances.CLEAR_WATER
    hazards = (at for at in map.hazards if math.dist(at, line[0]) < reach)
    near = (at for at in hazards for leg in pairwise(line) if miss_distance(at, *leg) < tolerances.CLEAR_WATER)
    return next(near, None)


def _ports(map: Map) -> Iterator[Finding]:
    for id, port in map.ports.items():
        if port.town not in map.towns:
            message = Message("maps.port_without_town", id=id, town=port.town, hint=suggestion(port.town, map.towns))
            yield _fault(message, "ports", id, "town")
        elif id != f"port:{port.town}":
            yield _fault(Message("maps.port_not_as_id", id=id, town=port.town), "ports", id, "town")
        if at := _aground(map, [port.anchorage] * 2) or _aground(map, [port.roads, port.beach]):
            yield _warning(Message("maps.not_afloat", id=id, spot=spot(*at)), "ports", id)


def _lane_fault(map: Map, id: str, lane: Lane) -> str | None:
    if portless := [town for town in lane.between if f"port:{town}" not in map.ports]:
        return Message("maps.lane_without_port", id=id, town=portless[0])
    if lane.between[0] == lane.between[1] or lane.length < tolerances.SHORTEST_LANE:
        return Message("maps.lane_too_short", id=id, km=tolerances.SHORTEST_LANE / 1000)
    for town, end in zip(lane.between, (lane.nodes[0], lane.nodes[-1]), strict=True):
        if math.dist(end, roads := map.ports[f"port:{town}"].roads) > tolerances.CLEAR_WATER:
            return Message("maps.lane_misses_roads", id=id, town=town, spot=spot(*roads))
    return None


def _lanes(map: Map) -> Iterator[Finding]:
    first_with: dict[frozenset[str], str] = {}
    for id, lane in map.lanes.items():
        if message := _lane_fault(map, id, lane):
            yield _fault(message, "lanes", id)
        elif (twin := first_with.setdefault(frozenset(lane.between), id)) != id:
            yield _fault(Message("maps.lane_twice", twin=twin, id=id), "lanes", id)
        elif at := _aground(map, lane.nodes):
            yield _warning(Message("maps.not_afloat", id=id, spot=spot(*at)), "lanes", id, "route")
