"""The part of a map that is in view, and what is written at its edges."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from squadwar.briefing.chart.picture import XY
from squadwar.briefing.chart.svg import Element, anchored, tag
from squadwar.briefing.chart.territory import Bounds
from squadwar.il2.grid import SQUARE, column_name

_BAR_KM = (500, 200, 100, 50, 20, 10, 5, 2, 1)
_LONGEST_BAR = 130


class Window(NamedTuple):
    """`bounds` are west, south, east and north, and `scale` is metres to the pixel."""

    bounds: Bounds
    scale: float

    @classmethod
    def around(cls, points: Sequence[XY], pixels: XY, least_metres: float) -> Window:
        """So many pixels across and down, with room for labels round the points."""
        xs, ys = zip(*points, strict=True)
        across, down = pixels
        scale = max((max(xs) - min(xs)) / (across - 110), (max(ys) - min(ys)) / (down - 80), least_metres / across)
        x, y, wide, high = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2, across * scale / 2, down * scale / 2
        return cls((round(x - wide), round(y - high), round(x + wide), round(y + high)), round(scale, 1))

    @property
    def box(self) -> tuple[float, float, float, float]:
        """As an SVG's viewBox."""
        west, south, east, north = self.bounds
        return west, -north, east - west, north - south

    @property
    def columns(self) -> range:
        return range(int(self.bounds[0] // SQUARE), int(self.bounds[2] // SQUARE) + 1)

    @property
    def rows(self) -> range:
        return range(int(self.bounds[1] // SQUARE), int(self.bounds[3] // SQUARE) + 1)

    def places(self, positions: Mapping[str, XY]) -> list[str]:
        """Those in view."""
        west, south, east, north = self.bounds
        return [id for id, (x, y) in positions.items() if west < x < east and south < y < north]

    def shows(self, point: XY) -> bool:
        west, south, east, north = self.bounds
        return west < point[0] < east and south < point[1] < north


def _middle_in_view(square: int, low: float, high: float, least: float) -> float | None:
    """The middle of what is in view of a column or a row, if that is at least so wide."""
    start, end = max(square * SQUARE, low), min((square + 1) * SQUARE, high)
    return (start + end) / 2 if end - start >= min(least, SQUARE) else None


def margin(window: Window, grid_width: float) -> Element:
    """The names of the squares, and the scale. The script keeps them at the edge of what is in view."""
    west, south, east, north = window.bounds
    edge = 12 * window.scale
    every = math.ceil(2 * edge / SQUARE)
    top = [
        anchored("", (x, north), tag("text", "", column_name(column, grid_width), y=13))
        for column in window.columns[::every]
        if (x := _middle_in_view(column, max(west + edge, 0), min(east, grid_width), 2 * edge))
    ]
    left = [
        anchored("", (west, y), tag("text", "", str(row + 1), x=10, y=4))
        for row in window.rows[::every]
        if (y := _middle_in_view(row, max(south + 2 * edge, 0), north - edge, 2 * edge))
    ]
    km = next((km for km in _BAR_KM if km * 1000 / window.scale <= _LONGEST_BAR), 1)
    bar = tag("path", d=f"M24,-16v5h{km * 1000 / window.scale:.1f}v-5")
    scale = anchored("scale", (west, south), bar, tag("text", "", f"{km} km", x=29, y=-16))
    return tag("g", "margin", tag("g", "columns", *top), tag("g", "rows", *left), scale)
