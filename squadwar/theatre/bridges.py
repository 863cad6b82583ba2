"""The bridges on a template's links, placed by the routes or, better, by the map's own `actors.static`."""

from __future__ import annotations

import math
from pathlib import Path
from statistics import median

from squadwar.il2.actors import CELL, MapBridge, read_bridges
from squadwar.il2.errors import Il2Error
from squadwar.model.map import Bridge, Link
from squadwar.theatre import tolerances
from squadwar.theatre.marks import Marks
from squadwar.theatre.tolerances import spot
from squadwar.words import Message


def bridges_of(marks: Marks, links: list[Link], actors: Path | None) -> dict[str, Bridge]:
    indexes = sorted({node.bridge for link in links for node in link.nodes if node.bridge is not None})
    known = _from_actors(marks, actors) if actors else {n: Bridge(n, at.x, at.y) for n, at in marks.crossings.items()}
    return {f"bridge:{index}": known[index] for index in indexes}


def spans_of(bridge: MapBridge) -> int:
    """The game builds a bridge of two segments for each cell between its ends; the rules count four at most."""
    cells = round(max(abs(bridge.x2 - bridge.x1), abs(bridge.y2 - bridge.y1)) / CELL)
    return min(max(2 * cells, 1), 4)


def _from_actors(marks: Marks, actors: Path) -> dict[int, Bridge]:
    """The file counts from the north edge and does not say where that is, so the template's own bridges tell."""
    listed = read_bridges(actors, map_height=0)
    for index, crossing in marks.crossings.items():
        if index >= len(listed):
            message = Message(
                "maps.bridge_not_in_actors", index=index, actors=actors.name, count=len(listed), terrain=marks.terrain
            )
            raise Il2Error(message, marks.path, crossing.line)
    if not marks.crossings:
        return {}
    height = CELL * round(median(at.y - listed[index].y for index, at in marks.crossings.items()) / CELL)
    found = {}
    for index, crossing in marks.crossings.items():
        bridge = listed[index]
        place = round(bridge.x), round(bridge.y + height)
        found[index] = Bridge(index, *place, spans_of(bridge))
        if math.dist(place, crossing[:2]) > tolerances.SAME_BRIDGE:
            here, there = spot(*crossing[:2]), spot(*place)
            raise Il2Error.of(
                "maps.bridge_elsewhere_in_actors",
                marks.path,
                crossing.line,
                index=index,
                here=here,
                actors=actors.name,
                there=there,
                terrain=marks.terrain,
            )
        if bridge.kind != "other" and (bridge.kind == "rail") != (crossing.kind == "rail"):
            user = "train" if crossing.kind == "rail" else "column"
            marks.note(Message("maps.wrong_kind_of_bridge", user=user, index=index, kind=bridge.kind), crossing.line)
    return found
