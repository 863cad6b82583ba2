"""The part of a map that no war changes: hills, woods, water, ways, bridges and the grid. It is drawn once."""

from __future__ import annotations

import re

from markupsafe import Markup

from squadwar.briefing.chart.relief import address, relief, woods
from squadwar.briefing.chart.svg import Element, anchored, markup, path, tag
from squadwar.briefing.chart.territory import Bounds, cells
from squadwar.briefing.chart.window import Window, margin
from squadwar.briefing.phrases import grid_width
from squadwar.il2.grid import SQUARE
from squadwar.model.map import Map
from squadwar.model.per_map import once_per_map
from squadwar.model.raster import Raster

PIXELS = 760
"""The longer side of a map that is shown without its script, as on paper."""
_MARGIN = 4000
_BRIDGE_INDEX = re.compile(r"(,-?[0-9]+),x?[0-9]+")


def _bounds(map: Map) -> Bounds:
    """Round all the places and lanes, and never more than twice as long as wide."""
    at_sea = [node for lane in map.lanes.values() for node in lane.nodes]
    xs, ys = zip(*([*map.positions.values(), *at_sea] or [(0, 0)]), strict=True)
    margin = max(_MARGIN, (max(xs) - min(xs)) / 20, (max(ys) - min(ys)) / 20)
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    across, up = 1.8 * margin + max(0, height / 2 - width) / 2, margin + max(0, width / 2 - height) / 2
    return round(min(xs) - across), round(min(ys) - up), round(max(xs) + across), round(max(ys) + up)


def beyond(map: Map, bounds: Bounds) -> list[Bounds]:
    """The strips of a sheet that lie off the game's map. Beside a sea they would look like land."""
    if not (map.size and map.ports):
        return []
    (west, south, east, north), (width, height) = bounds, map.size
    strips = (
        *((west, south, 0, north), (width, south, east, north)),
        *((west, south, east, 0), (west, height, east, north)),
    )
    return [strip for strip in strips if strip[0] < strip[2] and strip[1] < strip[3]]


def _image(name: str, raster: Raster, href: str) -> Element:
    width, height = raster.columns * raster.cell, raster.rows * raster.cell
    return tag("image", name, x=raster.west, y=-raster.north, width=width, height=height, href=href)


class Sheet:
    """`scale` is metres to the pixel. The map may have faults, so nothing here follows one of its references."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self.bounds = west, south, east, north = _bounds(map)
        self.scale = round(max(east - west, north - south) / PIXELS, 1)
        self.window = Window(self.bounds, self.scale)
        self.box = self.window.box
        self.cells = cells({id: (town.x, town.y) for id, town in map.towns.items()}, self.bounds)
        self.outlines = {id: path(corner[:2] for corner in cell) + "Z" for id, cell in self.cells.items()}
        self.ground = markup(self._ground())
        self.bridges = markup(self._bridges())
        self.search_options = Markup(self._search_options())
        self.margin = markup(margin(self.window, grid_width(map)))

    def _search_options(self) -> str:
        option = Markup('<option value="{}" data-id="{}">')
        return "".join(option.format(self.map.label(place), place) for place in self.map.positions)

    def _ways(self, kind: str) -> list[Element]:
        """The ways themselves have no stroke: each copy paints them in a style of its own."""
        ways = [
            tag("path", id=f"link-{number}", d="M" + _BRIDGE_INDEX.sub(r"\1", link.route))
            for number, link in enumerate(self.map.links)
            if link.kind == kind
        ]
        coats = (tag("use", f"{kind}-{coat}", href=f"#{kind}s") for coat in ("under", "over"))
        return [tag("g", "", *ways, id=f"{kind}s"), *coats]

    def _ground(self) -> Element:
        map, (west, south, east, north) = self.map, self.bounds
        columns, rows = self.window.columns, self.window.rows
        grid = [f"M{c * SQUARE},{south}V{north}" for c in columns] + [f"M{west},{r * SQUARE}H{east}" for r in rows]
        lines = [
            tag("path", "river", d="".join(f"M{line}" for line in map.rivers)),
            tag("path", "water", d="".join(f"M{line}Z" for line in map.water)),
            *(tag("path", "beyond", d=f"M{w},{s}H{e}V{n}H{w}Z") for w, s, e, n in beyond(map, self.bounds)),
            tag("path", "grid", d="".join(grid)),
            *(tag("path", "lane", d=f"M{lane.route}") for lane in map.lanes.values()),
            *self._ways("road"),
            *self._ways("rail"),
        ]
        hills = [_image("relief", map.heights, address(relief(map.heights)))] if map.heights else []
        trees = [_image("woods", map.cover, address(woods(map.cover)))] if map.cover else []
        return tag("g", "", *hills, *trees, tag("g", "", *lines, transform="scale(1 -1)"), clip_path="url(#sheet)")

    def _bridges(self) -> Element:
        """The script numbers them when the map is zoomed in."""
        marks = (anchored("", (b.x, b.y), tag("use", href="#bridge"), place=id) for id, b in self.map.bridges.items())
        return tag("g", "bridges", *marks)


@once_per_map
def sheet_of(map: Map) -> Sheet:
    """A command draws one map on many pages."""
    return Sheet(map)
