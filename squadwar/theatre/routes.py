"""Cuts the routes drawn in a template into links between neighbouring towns."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from squadwar.model.map import Link, Node, Way, line_of
from squadwar.theatre import tolerances
from squadwar.theatre.marks import XY, Marks, Track
from squadwar.theatre.tolerances import spot
from squadwar.words import Message


class Stop(NamedTuple):
    """Where a route comes nearest a town: at `node`, which lies on the way from point `after` to the next."""

    town: str
    gap: float
    after: int
    node: Node


def links_of(marks: Marks, towns: dict[str, XY]) -> list[Link]:
    """One link of each kind for each two neighbouring towns: the shortest that was drawn."""
    found: dict[tuple[Way, tuple[str, str]], Link] = {}
    for track in marks.tracks:
        for link in _pieces(track, towns, marks):
            known = found.setdefault((link.kind, link.between), link)
            if known.bridges != link.bridges or abs(known.length - link.length) > tolerances.THROUGH_TOWN:
                one, other = link.between
                marks.note(Message("maps.second_way", track=track.name, one=one, other=other), track.line)
            if link.length < known.length:
                found[link.kind, link.between] = link
    return [found[key] for key in sorted(found, key=lambda key: (key[0] != "road", key[1]))]


def _pieces(track: Track, towns: dict[str, XY], marks: Marks) -> Iterator[Link]:
    stops = _stops(track.nodes, towns)
    if len(stops) < 2:
        marks.note(
            Message(
                "maps.track_reaches_one_town", track=track.name, town=stops[0].town, km=tolerances.END_AT_TOWN / 1000
            )
            if stops
            else Message("maps.track_reaches_no_town", track=track.name, km=tolerances.END_AT_TOWN / 1000),
            track.line,
        )
        return
    for end, stop in ((track.nodes[0], stops[0]), (track.nodes[-1], stops[-1])):
        if math.dist(end[:2], towns[stop.town]) > tolerances.END_AT_TOWN:
            message = Message(
                "maps.track_runs_on",
                track=track.name,
                town=stop.town,
                spot=spot(*end[:2]),
                km=tolerances.END_AT_TOWN / 1000,
            )
            marks.note(message, track.line)
    for start, end_stop in pairwise(stops):
        between = [start.node, *track.nodes[start.after + 1 : end_stop.after + 1], end_stop.node]
        nodes = [node for node, _ in groupby(between)]
        if len(nodes) < 2:
            continue
        if start.town < end_stop.town:
            yield Link((start.town, end_stop.town), track.kind, line_of(nodes))
        else:
            yield Link((end_stop.town, start.town), track.kind, line_of(nodes[::-1]))


def _stops(nodes: list[Node], towns: dict[str, XY]) -> list[Stop]:
    """The towns on a route, in order. A stop is never on a bridge, nor between one and its plain point."""
    xs, ys = [node.x for node in nodes], [node.y for node in nodes]
    west, east = min(xs) - tolerances.END_AT_TOWN, max(xs) + tolerances.END_AT_TOWN
    south, north = min(ys) - tolerances.END_AT_TOWN, max(ys) + tolerances.END_AT_TOWN
    near = {id: (x, y) for id, (x, y) in towns.items() if west <= x <= east and south <= y <= north}
    passes: list[Stop] = []
    for number, node in enumerate(nodes):
        if node.bridge is not None or not near:
            continue
        gap, town = min((math.dist(node[:2], at), id) for id, at in near.items())
        if gap <= (tolerances.END_AT_TOWN if number in (0, len(nodes) - 1) else tolerances.THROUGH_TOWN):
            passes.append(Stop(town, gap, number, node))
        if number + 1 < len(nodes) and nodes[number + 1].bridge is None:
            passes += _beside(node, nodes[number + 1], number, near)
    return [min(visit, key=lambda stop: stop.gap) for _, visit in groupby(passes, key=lambda stop: stop.town)]


def _beside(start: Node, end: Node, number: int, towns: dict[str, XY]) -> list[Stop]:
    """The towns that lie beside a straight stretch. The editor saves only the bends, so these can be long."""
    east, north = end.x - start.x, end.y - start.y
    found = []
    for town, (x, y) in towns.items():
        share = ((x - start.x) * east + (y - start.y) * north) / (east**2 + north**2)
        foot = Node(round(start.x + share * east), round(start.y + share * north))
        if 0 < share < 1 and (gap := math.dist(foot[:2], (x, y))) <= tolerances.THROUGH_TOWN:
            found.append((share, Stop(town, gap, number, foot)))
    return [stop for _, stop in sorted(found)]
