"""Woods and hills, as see-through pictures to lay over the land."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from operator import sub

from PIL import Image

from squadwar.model.raster import WOOD, Raster

Colour = tuple[int, int, int, int]
"""Red, green, blue and opacity."""

_CLEAR: Colour = (0, 0, 0, 0)
_WOOD: Colour = (92, 146, 74, 96)
_SHADES = 16
_SHADOWS: list[Colour] = [(96, 70, 36, 7 * shade) for shade in range(_SHADES)]
_DARKEST_FROM = 0.98
"""The share of the ground that is lighter than the darkest shade, so that a plain shows its valleys too."""
_LEAST_RELIEF = 250
"""Metres. Lower hills than this never reach the darkest shade."""


def _picture(cells: bytes, raster: Raster, palette: Sequence[Colour]) -> Image.Image:
    picture = Image.frombytes("P", (raster.columns, raster.rows), cells)
    picture.putpalette([part for colour in palette for part in colour], "RGBA")
    return picture


def address(picture: Image.Image) -> str:
    """For a page that holds its own pictures."""
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=4)
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def woods(cover: Raster) -> Image.Image:
    is_wood = bytes(bool(value & WOOD) for value in range(256))
    return _picture(cover.cells.translate(is_wood), cover, [_CLEAR, _WOOD])


def relief(heights: Raster) -> Image.Image:
    """Higher ground is darker, and so is a slope that faces away from a light in the north-west."""
    ordered = sorted(heights.cells)
    top = max(ordered[int(_DARKEST_FROM * (len(ordered) - 1))], _LEAST_RELIEF // heights.scale)
    shade_of = [min(max(round((_SHADES - 1) * value / (1.4 * top)), 0), _SHADES - 1) for value in range(-512, 768)]
    rows = []
    for number in range(heights.rows):
        row, above = heights.row(number), heights.row(max(number - 1, 0))
        falls = map(sub, above[:1] + above[:-1], row)
        rows.append(bytes([shade_of[512 + height + 2 * fall] for height, fall in zip(row, falls, strict=True)]))
    return _picture(b"".join(rows), heights, _SHADOWS)
