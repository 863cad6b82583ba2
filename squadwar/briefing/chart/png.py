"""A picture of the map as a PNG, for chat."""

from __future__ import annotations

import io
import math
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFont

from squadwar.briefing.chart import relief
from squadwar.briefing.chart.labels import Room
from squadwar.briefing.chart.picture import XY, Chip, Picture, Route
from squadwar.briefing.chart.pins import Pin
from squadwar.briefing.chart.places import pins_of
from squadwar.briefing.chart.sheet import beyond, sheet_of
from squadwar.briefing.chart.territory import front_lines
from squadwar.briefing.phrases import grid_width, one_line
from squadwar.il2.grid import SQUARE, column_name
from squadwar.model.geometry import along
from squadwar.model.map import Map, points
from squadwar.model.raster import Raster

_LONGER_SIDE = 1000
"""In the map's pixels, which are those of a page."""
_DRAWN, _SAVED = 3, 1.5
"""The picture's pixels to each of those. Pillow does not smooth lines, so it is drawn large and then reduced."""
_LINE, _BAR = 15, 24
_INK, _PAPER, _SOFT, _GOLD = "#26241f", "#fbf8ef", "#6a665c", "#ffd45e"
_LANE = "#3d7599"
_COLOURS = {"red": "#a8231b", "blue": "#1b4b8c"}
_LANDS = {"red": "#f4dccb", "blue": "#e2e9ec"}
_LETTERS = {
    "tank": "T",
    "supply": "S",
    "flak": "F",
    "plane": "P",
    "ship": "Tr",
    "barge": "L",
    "escort": "E",
    "ruin": "W",
}
_KEY = "T tanks, S supply, F flak, P planes. Hollow: reported (frames ago). Gold: battle. Cross: down or closed."
_SEA_KEY = "Tr transports, L landing craft, E escorts. Anchor: port. Dots: sea lane."
_SITE_KEY = "Chimney: factory. Flag: other target."
_OUTLINES = {
    "factory": ((-6, 5), (-6, -7), (-3, -7), (-3, 0), (1.5, -3), (1.5, 0), (6, -3), (6, 5)),
    "target": ((-4, 6), (-4, -7), (6, -3), (-2, 1), (-2, 6)),
}
_FONTS = ("arialbd.ttf", "Arial Bold.ttf", "LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf")


@cache
def _system_font() -> ImageFont.FreeTypeFont | None:
    for name in _FONTS:
        try:
            return ImageFont.truetype(name, 12 * _DRAWN)
        except OSError:
            continue
    return None


def _writable(text: str) -> str:
    """Pillow's own font has no accents, so with that one the letters go without them."""
    line = one_line(text)
    if _system_font():
        return line
    letters = (char for char in unicodedata.normalize("NFKD", line) if not unicodedata.combining(char))
    return "".join(letters).encode("ascii", "replace").decode()


def _chip_text(chip: Chip) -> str:
    return " ".join(f"({amount})" if sign == "age" else f"{amount}{_LETTERS[sign]}" for sign, amount in chip.figures)


def _name(pin: Pin) -> str:
    return pin.name + "".join(f" *{amount}" for mark, amount in pin.marks if mark == "star")


def _keys(map: Map, picture: Picture) -> list[str]:
    """The lines under the picture."""
    wrecked = any(sign == "ruin" for chips in picture.chips.values() for chip in chips for sign, _ in chip.figures)
    more = {_SEA_KEY: map.ports, _SITE_KEY: map.sites, "W installations wrecked.": wrecked}
    return list(filter(None, [f"* objective. {_KEY}", " ".join(words for words, shown in more.items() if shown)]))


class _Canvas:
    """Its methods take the map's pixels, with y downwards."""

    def __init__(self, map: Map, keys: Sequence[str] = ()) -> None:
        self.map, self.sheet = map, sheet_of(map)
        _, _, across, down = self.sheet.box
        self.scale = max(across, down) / _LONGER_SIDE
        self.width, self.height = across / self.scale, down / self.scale
        self.keys = keys
        size = round(self.width * _DRAWN), round((self.height + (1 + len(self.keys)) * _BAR) * _DRAWN)
        self.image = Image.new("RGB", size, "#f7f2e2")
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.font = _system_font() or ImageFont.load_default(12 * _DRAWN)

    def at(self, point: Sequence[float]) -> XY:
        west, _, _, north = self.sheet.bounds
        return (point[0] - west) / self.scale, (north - point[1]) / self.scale + _BAR

    def line(self, spots: Iterable[XY], colour: str, width: float) -> None:
        self.pen.line([(x * _DRAWN, y * _DRAWN) for x, y in spots], colour, round(width * _DRAWN), "curve")

    def area(self, spots: Iterable[XY], colour: str) -> None:
        if len(corners := [(x * _DRAWN, y * _DRAWN) for x, y in spots]) > 2:
            self.pen.polygon(corners, colour)

    def box(self, corner: XY, size: XY, fill: str | None, edge: str | None, rounding: float = 0) -> None:
        left, top = corner
        edges = [round(edge * _DRAWN) for edge in (left, top, left + size[0], top + size[1])]
        self.pen.rounded_rectangle(edges, rounding * _DRAWN, fill, edge, _DRAWN + 1)

    def disc(self, at: XY, radius: float, fill: str | None, edge: str | None) -> None:
        self.pen.circle((at[0] * _DRAWN, at[1] * _DRAWN), radius * _DRAWN, fill, edge, _DRAWN + 1)

    def text_width(self, text: str) -> float:
        return self.pen.textlength(_writable(text), self.font) / _DRAWN

    def text(self, corner: XY, text: str, colour: str, halo: bool = True) -> None:
        at = corner[0] * _DRAWN, corner[1] * _DRAWN
        self.pen.text(at, _writable(text), colour, self.font, stroke_width=2 * _DRAWN * halo, stroke_fill=_PAPER)

    def overlay(self, raster: Raster, picture: Image.Image) -> None:
        west, _, _, north = self.sheet.bounds
        left, top = (west - raster.west) / raster.cell, (raster.north - north) / raster.cell
        step = self.scale / _DRAWN / raster.cell
        shift = (step, 0, left, 0, step, top - _BAR * _DRAWN * step)
        picture = picture.convert("RGBA")
        picture = picture.transform(self.image.size, Image.Transform.AFFINE, shift, Image.Resampling.BILINEAR)
        self.image.paste(picture, mask=picture)


def _ground(canvas: _Canvas, picture: Picture) -> None:
    map = canvas.map
    for town, cell in canvas.sheet.cells.items():
        if owner := picture.owners.get(town):
            canvas.area((canvas.at((x, y)) for x, y, _ in cell), _LANDS[owner])
    if map.cover:
        canvas.overlay(map.cover, relief.woods(map.cover))
    for river in map.rivers:
        canvas.line((canvas.at((node.x, node.y)) for node in points(river)), "#7fb0cc", 1)
    _water(canvas)
    for west, south, east, north in beyond(map, canvas.sheet.bounds):
        canvas.area((canvas.at(at) for at in ((west, south), (east, south), (east, north), (west, north))), "#e3dcc8")
    for lane in map.lanes.values():
        for metres in range(0, round(lane.length), math.ceil(5 * canvas.scale)):
            canvas.disc(canvas.at(along(lane.nodes, metres)), 0.9, _LANE, None)
    for link in map.links:
        colour, width = ("#b08d58", 1.5) if link.kind == "road" else ("#7d786c", 0.7)
        canvas.line((canvas.at((node.x, node.y)) for node in link.nodes), colour, width)
    for edge in front_lines(canvas.sheet.cells, picture.owners):
        canvas.line([canvas.at(end) for end in edge], _INK, 3)


def _water(canvas: _Canvas) -> None:
    """An outline within another is an island."""

    wet = Image.new("1", canvas.image.size)
    for outline in canvas.map.water:
        spots = [canvas.at((node.x, node.y)) for node in points(outline)]
        xs, ys = [round(x * _DRAWN) for x, _ in spots], [round(y * _DRAWN) for _, y in spots]
        left, top = max(min(xs), 0), max(min(ys), 0)
        box = left, top, min(max(xs) + 1, wet.width), min(max(ys) + 1, wet.height)
        if len(spots) > 2 and left < box[2] and top < box[3]:
            one = Image.new("1", (box[2] - left, box[3] - top))
            ImageDraw.Draw(one).polygon([(x - left, y - top) for x, y in zip(xs, ys, strict=True)], 1)
            wet.paste(ImageChops.logical_xor(wet.crop(box), one), box)
    canvas.image.paste("#b4d3e2", mask=wet)


def _grid(canvas: _Canvas) -> None:
    west, south, east, north = canvas.sheet.bounds
    every, width = math.ceil(24 * canvas.scale / SQUARE), grid_width(canvas.map)
    for column in range(max(int(west // SQUARE), 0), int(min(east, width - 1) // SQUARE) + 1):
        canvas.line([canvas.at((column * SQUARE, y)) for y in (south, north)], "#26241f28", 0.7)
        if column % every == 0:
            x, y = canvas.at(((column + 0.5) * SQUARE, north))
            canvas.text((x - 5, y + 2), column_name(column, width), _SOFT)
    for row in range(max(int(south // SQUARE), 0), int(north // SQUARE) + 1):
        canvas.line([canvas.at((x, row * SQUARE)) for x in (west, east)], "#26241f28", 0.7)
        if row % every == 0:
            canvas.text((3, canvas.at((west, (row + 0.5) * SQUARE))[1] - 7), str(row + 1), _SOFT)


def _route(canvas: _Canvas, route: Route) -> None:
    spots, colour = [canvas.at(point) for point in route.points], _COLOURS[route.side]
    if route.kind != "air":
        canvas.line(spots, colour + "70", 5)
        return
    canvas.line(spots, colour, 1.3)
    for (x, y), (to_x, to_y) in pairwise(spots):
        if (length := math.hypot(to_x - x, to_y - y)) > 40:
            dx, dy, mid_x, mid_y = (to_x - x) / length, (to_y - y) / length, (x + to_x) / 2, (y + to_y) / 2
            tip = mid_x + 9 * dx, mid_y + 9 * dy
            canvas.area([tip, (mid_x - 4 * dy, mid_y + 4 * dx), (mid_x + 4 * dy, mid_y - 4 * dx)], colour)


def _symbol(canvas: _Canvas, symbol: str, at: XY, colour: str) -> None:
    x, y = at
    match symbol:
        case "battle":
            canvas.disc(at, 11, _GOLD, "#7a4a06")
        case "goal" | "fortress" | "zone":
            canvas.disc(at, 11 if symbol == "goal" else 8.5, None, colour if symbol == "goal" else _INK)
        case "town-red":
            canvas.box((x - 5, y - 5), (10, 10), colour, _PAPER)
        case "town-blue":
            canvas.disc(at, 5.5, colour, _PAPER)
        case "airfield":
            canvas.disc(at, 6.5, _PAPER, colour)
            canvas.line([(x - 4, y - 1), (x + 4, y - 1)], colour, 1.6)
            canvas.line([(x, y - 4), (x, y + 4)], colour, 1.6)
        case "port":
            canvas.disc(at, 6.5, _PAPER, colour)
            canvas.line([(x, y - 4), (x, y + 4)], colour, 1.3)
            canvas.line([(x - 2, y - 2), (x + 2, y - 2)], colour, 1.1)
            canvas.line(
                [(x - 3.5, y + 1), (x - 2, y + 3.2), (x, y + 4), (x + 2, y + 3.2), (x + 3.5, y + 1)], colour, 1.2
            )
        case "lane":
            canvas.disc(at, 3, _PAPER, _LANE)
        case "factory" | "target":
            outline = [(x + across, y + down) for across, down in _OUTLINES[symbol]]
            canvas.line([*outline, *outline[:2]], _PAPER, 2.5)
            canvas.area(outline, colour)
        case "fallen" | "closed":
            canvas.disc(at, 6, _INK, None)
            canvas.line([(x - 3, y - 3), (x + 3, y + 3)], _GOLD, 1.8)
            canvas.line([(x - 3, y + 3), (x + 3, y - 3)], _GOLD, 1.8)
        case _:
            canvas.disc(at, 4, _PAPER, _INK)


def _label(canvas: _Canvas, room: Room, pin: Pin) -> None:
    x, y = canvas.at(pin.at)
    names, chips = [_name(pin)] if pin.name else [], [_chip_text(chip) for chip in pin.chips]
    width = max(canvas.text_width(text) for text in (*names, *chips)) + 6
    height = _LINE * (len(names) + len(chips))
    if not (spot := room.find(x, y, pin.radius, width, height)):
        return
    left, top, far = x + spot[0], y + spot[1], spot[2]
    if far:
        canvas.line([(x, y), (min(max(x, left), left + width), min(max(y, top), top + height))], _INK, 0.8)
    for name in names:
        canvas.text((left + 2, top), name, _COLOURS[pin.tone] if pin.style == "flight" else _INK)
    for row, (chip, text) in enumerate(zip(pin.chips, chips, strict=True), len(names)):
        colour, solid = _SOFT if chip.kind == "stale" else _COLOURS[chip.side], chip.kind == "known"
        size = canvas.text_width(text) + 6, _LINE - 1
        canvas.box((left, top + row * _LINE), size, colour if solid else _PAPER, colour, 5 * (chip.side == "blue"))
        canvas.text((left + 3, top + row * _LINE), text, "#ffffff" if solid else colour, halo=False)


def _places(canvas: _Canvas, picture: Picture) -> None:
    pins, room = pins_of(canvas.map, picture), Room((20, _BAR + 18, canvas.width - 2, _BAR + canvas.height - 2))
    for pin in pins:
        x, y = canvas.at(pin.at)
        room.take((x - pin.radius, y - pin.radius, x + pin.radius, y + pin.radius))
        for symbol in pin.symbols:
            _symbol(canvas, symbol, (x + pin.aside[0], y + pin.aside[1]), _COLOURS.get(pin.tone, _SOFT))
    for pin in sorted(pins, key=lambda pin: -pin.rank):
        if pin.name or pin.chips:
            _label(canvas, room, pin)


def png(map: Map, picture: Picture, caption: str) -> bytes:
    canvas = _Canvas(map, _keys(map, picture))
    _ground(canvas, picture)
    _grid(canvas)
    for route in picture.routes:
        _route(canvas, route)
    _places(canvas, picture)
    keys = [(canvas.height + row * _BAR, words) for row, words in enumerate(canvas.keys, 1)]
    for top, words in ((0, caption), *keys):
        canvas.box((0, top), (canvas.width, _BAR), _INK, None)
        canvas.text((8, top + 5), words, _PAPER, halo=False)
    file = io.BytesIO()
    canvas.image.reduce(round(_DRAWN / _SAVED)).save(file, "PNG", compress_level=3)
    return file.getvalue()
