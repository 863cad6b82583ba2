"""Trace the built-in maps from the stock maps' pictures.

Usage, from the top of the checkout: python -m tools.trace_maps DATA_DIR [MAP ...] [--draw DIR]
"""

from __future__ import annotations

import argparse
import csv
import json
import math
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageDraw

from squadwar.documents.document import read, to_yaml
from squadwar.il2.labels import Label
from squadwar.model.catalogue import Nation
from squadwar.model.map import STAND_IN, Bridge, Compass, Map, Node, bridge_id, line_of, points
from squadwar.resources import MAPS
from squadwar.theatre.check import problems
from squadwar.theatre.sea import for_war
from squadwar.theatre.sector import with_links, with_near_ground
from squadwar.theatre.tracing.grid import Grid
from squadwar.theatre.tracing.links import SAME_CROSSING
from squadwar.theatre.tracing.picture import read_picture, read_specks
from squadwar.theatre.tracing.sea import with_sea
from squadwar.theatre.tracing.towns import Runway
from squadwar.theatre.tracing.trace import mark_runways, trace, with_ground


class Setting(NamedTuple):
    """What no picture tells: where on earth a map is, and where Red stood."""

    latitude: float
    red_side: Compass = "east"
    red_nation: Nation | None = None


SETTINGS = {
    "berlin": Setting(52.5),
    "crimea": Setting(45.0),
    "kuban": Setting(45.0),
    "kursk": Setting(52.2, "south"),
    "lvov": Setting(49.4),
    "moscow": Setting(55.6),
    "normandy": Setting(49.2, "north", "usa"),
    "prokhorovka": Setting(51.0, "north"),
    "smolensk": Setting(54.7),
    "stalingrad": Setting(48.7),
}
KEEP_THEIR_PLACES = ("balaton", "balaton-west")
"""Scenarios name their towns, airfields and bridges, so only the ground under those is traced."""
SOURCE = "Towns, ways, water, woods, heights and runways: the map's picture and labels in IL2HorusTeam/web-map-tools"


class Stock(NamedTuple):
    """All that is known of a stock map. `runways` has the longest of each airfield."""

    grid: Grid
    labels: list[Label]
    runways: list[Runway]


def folder_of(data: Path, id: str) -> Path:
    return data / "balaton" if id in KEEP_THEIR_PLACES else data / "maps" / id


def read_stock(folder: Path) -> Stock:
    places = json.loads((folder / "places.json").read_text(encoding="utf-8"))
    labels = [Label(t["name_en"], t["x"], t["y"], font=t["type"], colour=t["color"]) for t in places["texts"]]
    bases = [[Runway(tuple(one), tuple(other)) for one, other in base["runways"]] for base in places["airbases"]]
    grid = read_picture(folder / "map.png", folder / "heights.png")
    mark_runways(grid, [runway for base in bases for runway in base])
    return Stock(grid, labels, [max(base, key=lambda way: math.dist(way.takeoff, way.landing)) for base in bases])


def balaton_bridges(data: Path) -> list[Bridge]:
    rows = csv.DictReader((data / "balaton" / "bridges.csv").read_text(encoding="utf-8").splitlines())
    return [Bridge(int(row["index"]), int(row["x"]), int(row["y"])) for row in rows]


def _crossing_numbers(shipped: Map, map: Map) -> dict[int, int]:
    """For each new index, the one to ship: that of the crossing which was there before, or else an unused one."""
    pairs = sorted(
        (math.dist((old.x, old.y), (new.x, new.y)), old.index, new.index)
        for old in shipped.bridges.values()
        for new in map.bridges.values()
        if (old.kind == "rail") == (new.kind == "rail")
    )
    numbers: dict[int, int] = {}
    for gap, old, new in pairs:
        if gap <= SAME_CROSSING and new not in numbers and old not in numbers.values():
            numbers[new] = old
    unused = count(max((bridge.index for bridge in shipped.bridges.values()), default=STAND_IN) + 1)
    return numbers | {bridge.index: next(unused) for bridge in map.bridges.values() if bridge.index not in numbers}


def _names(map: Map) -> set[str]:
    """All that a scenario or an order may count on."""
    airfields = {f"{id} of {airfield.town}" for id, airfield in map.airfields.items()}
    links = {f"{link.kind} {' - '.join(link.between)}" for link in map.links}
    return {*map.towns, *map.bridges, *airfields, *links, *map.ports, *map.lanes}


def in_place_of(shipped: Map, map: Map) -> Map:
    """A new tracing with the crossing numbers of the shipped one. Users' files name its places, so none may be lost."""
    numbers = _crossing_numbers(shipped, map)
    bridges = [replace(bridge, index=numbers[bridge.index]) for bridge in map.bridges.values()]
    links = [
        replace(
            link, route=line_of([node._replace(bridge=node.bridge and numbers[node.bridge]) for node in link.nodes])
        )
        for link in map.links
    ]
    by_id = {bridge_id(bridge.index): bridge for bridge in sorted(bridges, key=lambda bridge: bridge.index)}
    map = replace(map, bridges=by_id, links=links)
    if lost := _names(shipped) - _names(map):
        raise SystemExit(f"{map.id} is not written, as it would lose {', '.join(sorted(lost))}.")
    return map


def traced(data: Path, id: str) -> Map:
    stock, specks = read_stock(folder_of(data, id)), read_specks(folder_of(data, id) / "map.png")
    if id in KEEP_THEIR_PLACES:
        kept = for_war(read(MAPS / id / "map.yaml", Map), has_ships=False)
        bridges = {bridge_id(bridge.index): bridge for bridge in balaton_bridges(data)} | kept.bridges
        kept = with_links(replace(kept, bridges=bridges, other_bridges=None), kept.links)
        return with_sea(with_near_ground(with_ground(kept, stock.grid)), specks=specks)
    rows = csv.DictReader((data / "terrains.csv").read_text(encoding="utf-8").splitlines())
    lines = {row["season"]: row["map_line"] for row in rows if row["folder"] == f"maps/{id}"}
    blank = Map(id, id.title(), lines["summer"], {}, [], sources=[SOURCE], **SETTINGS[id]._asdict())
    map, file = trace(replace(blank, winter_terrain=lines.get("winter")), *stock), MAPS / id / "map.yaml"
    map = with_sea(map, stock.labels, specks)
    return in_place_of(read(file, Map), map) if file.exists() else map


def draw(map: Map, picture: Path, target: Path) -> None:
    """The map over its picture, to check it by eye."""
    with Image.open(picture) as source:
        image = Image.blend(source.convert("RGB"), Image.new("RGB", source.size, "white"), 0.5)
    pen = ImageDraw.Draw(image)

    def at(x: float, y: float) -> tuple[float, float]:
        return x / 100, image.height - 2 - y / 100

    def line(nodes: list[Node], colour: str, width: int) -> None:
        pen.line([at(node.x, node.y) for node in nodes], colour, width)

    for water in map.water + map.rivers:
        line(points(water), "blue", 1)
    for link in map.links:
        line(link.nodes, "darkred" if link.kind == "road" else "darkgreen", 3)
    for bridge in map.bridges.values():
        pen.circle(at(bridge.x, bridge.y), 4, "magenta")
    for field in map.airfields.values():
        pen.line([at(*field.takeoff), at(*field.landing)], "purple", 8)
    for lane in map.lanes.values():
        pen.line([at(*node) for node in lane.nodes], "navy", 1)
    for port in map.ports.values():
        pen.line([at(*port.roads), at(*port.beach)], "red", 2)
        pen.circle(at(*port.anchorage), 6, outline="darkgreen", width=2)
        pen.circle(at(*port.quay), 3, "darkorange")
    for id, town in map.towns.items():
        pen.circle(at(town.x, town.y), 6, "black")
        pen.text(at(town.x + 800, town.y + 2200), id, "black", font_size=22)
    image.save(target)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trace the built-in maps from the stock maps' pictures.")
    parser.add_argument("data", type=Path, help="the folder with terrains.csv, balaton/ and maps/")
    parser.add_argument("maps", nargs="*", default=[*KEEP_THEIR_PLACES, *SETTINGS])
    parser.add_argument("--draw", type=Path, metavar="DIR", help="also draw each map over its picture, into DIR")
    arguments = parser.parse_args()
    for id in arguments.maps:
        map = traced(arguments.data, id)
        target = MAPS / id / "map.yaml"
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(to_yaml(map, "Written by tools/trace_maps.py; see docs/maps.md."))
        counts = (f"{len(getattr(map, kind))} {kind}" for kind in ("towns", "links", "bridges", "ports", "lanes"))
        print(f"{id}: {', '.join(counts)}", flush=True)
        for problem in problems(map):
            print(f"  {problem}")
        if arguments.draw:
            draw(map, folder_of(arguments.data, id) / "map.png", arguments.draw / f"{id}.png")


if __name__ == "__main__":
    main()
