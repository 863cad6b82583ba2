"""A stock map's picture, 100 m a pixel, read as a grid. Each 2 x 2 pixels are one cell."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from squadwar.model.raster import HIGHWAY, RAIL, ROAD, TOWN, WATER, WOOD
from squadwar.theatre.tracing import hidden
from squadwar.theatre.tracing.grid import CELL, Grid, Mask, Numbers, grown, larger_than, metres, shrunk

_YELLOW = 0xFFFF00
_SAME_INK = 24
"""How far a colour may be from an ink, in each of red, green and blue."""


class Style(NamedTuple):
    """The inks of one family of pictures. The first ink of `rail` tells the family."""

    rail: list[int]
    road: list[int]
    highway: list[int]
    verge: list[int]
    """The edge of a highway."""
    town_edge: list[int]
    hides_water: bool
    """Ways and towns are drawn over the water. In the other families they stop at its edge."""


STYLES = [
    Style([0x000000], [0xF33300], [0xF3DE00], [0xF38400], [0x6F6F6F], hides_water=True),
    Style([0x6E6E6E, 0x6F7285], [0xF06500], [_YELLOW], [0xF08100, 0xEFAF57], [0xD88F00, 0x919191], hides_water=False),
    Style(
        [0x3A3A33, 0x505046],
        [0xFF4A10, 0xFF6939],
        [0xFFDE10],
        [0xFF9A04, 0xFFB60C],
        [0x94945A, 0xE0E01B],
        hides_water=False,
    ),
]


class Inks(NamedTuple):
    """The pixels of each thing that a picture shows."""

    road: Mask
    highway: Mask
    verge: Mask
    rail: Mask
    town: Mask
    water: Mask
    wood: Mask


def _channels(ink: int) -> Numbers:
    return np.array([ink >> 16, ink >> 8 & 255, ink & 255])


def _style(colours: Numbers, counts: Numbers) -> Style:
    def pixels_of(ink: int) -> int:
        return int(counts[(colours == _channels(ink)).all(axis=1)].sum())

    return max(STYLES, key=lambda style: sum(map(pixels_of, style.rail)))


def _nearest_inks(colours: Numbers, style: Style) -> Numbers:
    """The name of each colour's ink, or an empty one."""
    palette = {ink: name for name in Style._fields[:-1] for ink in getattr(style, name)} | {_YELLOW: "yellow"}
    gaps = np.array([np.abs(colours - _channels(ink)).max(axis=1) for ink in palette])
    return np.where(gaps.min(axis=0) <= _SAME_INK, np.array(list(palette.values()))[gaps.argmin(axis=0)], "")


def _read_inks(path: Path) -> tuple[Inks, Style]:
    with Image.open(path) as image:
        rgb = np.asarray(image.convert("RGB"), dtype=np.int32)
    packed, which, counts = np.unique(rgb @ [65536, 256, 1], return_inverse=True, return_counts=True)
    which = which.reshape(rgb.shape[:2])
    colours = np.array([_channels(int(colour)) for colour in packed])
    style = _style(colours, counts)
    names = _nearest_inks(colours, style)
    road, highway, verge, rail, edge, yellow = (
        (names == name)[which] for name in ("road", "highway", "verge", "rail", "town_edge", "yellow")
    )
    if _YELLOW in style.highway:
        highway = yellow & grown(verge) & ~grown(shrunk(yellow), 1)
    inside = yellow & ~highway
    red, green, blue = colours.T
    water = (blue > red + 40) & (blue > 200)
    wood = (green > red + 12) & (green > blue + 25) & (green < 235)
    return Inks(road, highway, verge, rail, inside | edge & grown(inside), water[which], wood[which]), style


def pixels_in_cells(pixels: Mask) -> Numbers:
    """How many of each cell's four pixels are in a set."""
    rows, columns = pixels.shape
    return np.asarray(pixels.reshape(rows // 2, 2, columns // 2, 2).sum(axis=(1, 3)))


def _way(pixels: Mask) -> Mask:
    """A bend is drawn a pixel short, and a kink two."""
    count = pixels_in_cells(pixels)
    plain = count >= 3
    return larger_than(plain | (count == 2) & hidden.joins(plain), 1)


def read_water(picture: Path) -> Mask:
    """The pixels of water."""
    return _read_inks(picture)[0].water


def read_specks(picture: Path) -> Grid:
    """A grid whose water is only the cells with no pixel of land."""
    cover = (pixels_in_cells(read_water(picture)) == 4).astype(np.uint8) * np.uint8(WATER)
    return Grid(cover, np.zeros(cover.shape), north=CELL * (cover.shape[0] - 1))


def read_picture(picture: Path, heights: Path) -> Grid:
    """`heights` has the game's height code for each cell."""
    inks, style = _read_inks(picture)
    with Image.open(heights) as image:
        codes = np.asarray(image.convert("L"))
    drawn = {ROAD: inks.road, HIGHWAY: inks.highway, RAIL: inks.rail}
    ways = {bit: _way(pixels) for bit, pixels in drawn.items()}
    any_way = ways[ROAD] | ways[HIGHWAY] | ways[RAIL]
    town = pixels_in_cells(inks.town) >= 3
    water = (pixels_in_cells(inks.water) >= 1) & ~any_way & ~town
    if style.hides_water:
        under_ways = hidden.water_under_ways(inks.water, inks.road | inks.highway | inks.verge | inks.rail)
        under_towns = hidden.water_under_towns(inks.water | under_ways, inks.town, codes)
        water |= pixels_in_cells(under_ways | under_towns) >= 1
        for bit, pixels in drawn.items():
            ways[bit] = ways[bit] | hidden.bridges_at_towns(pixels_in_cells(pixels), town, water)
    else:
        water |= any_way & (pixels_in_cells(inks.water) >= 2)
        for bit, way in ways.items():
            met = ways[RAIL] if bit == RAIL else ways[ROAD] | ways[HIGHWAY]
            bridges = hidden.ways_over_water(way, met, town, water)
            ways[bit] = way | bridges
            water = water | bridges
        town |= hidden.between_banks(town, water)
    water |= hidden.slipping_through(ways[ROAD] | ways[HIGHWAY] | ways[RAIL], water)
    layers = {**ways, TOWN: town, WATER: water, WOOD: pixels_in_cells(inks.wood) >= 2}
    cover = np.sum([mask * bit for bit, mask in layers.items()], axis=0).astype(np.uint8)
    return Grid(cover, metres(codes), north=CELL * (cover.shape[0] - 1))
