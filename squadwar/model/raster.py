"""The ground under a map, as grids of bytes that are stored packed and unpacked only when asked for."""

from __future__ import annotations

import base64
import zlib
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from squadwar.model.base import Record
from squadwar.model.problems import Refusal

ROAD, HIGHWAY, RAIL, WATER, WOOD, TOWN, AIRFIELD = 1, 2, 4, 8, 16, 32, 64
"""The bits of a cell of a map's `cover`."""
ANY_WAY = ROAD | HIGHWAY | RAIL

_LINE_LENGTH = 4000
Cells = Annotated[int, Meta(ge=1, le=8192)]
Packed = Annotated[str, Meta(pattern=r"^[A-Za-z0-9+/=]+$", description="base64")]


class Raster(Record, dict=True):
    """Square cells of `cell` metres, a byte each, in rows from the north-west corner at `west`, `north`.

    `data` is those bytes, compressed by zlib, in base64. A byte times `scale` is the cell's value.
    """

    cell: Annotated[int, Meta(ge=10, le=100_000)]
    west: int
    north: int
    columns: Cells
    rows: Cells
    data: list[Packed]
    scale: Annotated[int, Meta(ge=1, le=1000)] = 1

    @classmethod
    def of(cls, cells: bytes, *, columns: int, cell: int, west: int, north: int, scale: int = 1) -> Raster:
        text = base64.b64encode(zlib.compress(cells, 9)).decode()
        lines = [text[start : start + _LINE_LENGTH] for start in range(0, len(text), _LINE_LENGTH)]
        return cls(cell, west, north, columns, len(cells) // columns, lines, scale)

    @cached_property
    def cells(self) -> bytes:
        size = self.columns * self.rows
        try:
            cells = zlib.decompressobj().decompress(base64.b64decode("".join(self.data)), size + 1)
        except (ValueError, zlib.error):
            cells = b""
        if len(cells) != size:
            raise Refusal.of("maps.raster_damaged")
        return cells

    def row(self, number: int) -> bytes:
        return self.cells[number * self.columns : (number + 1) * self.columns]

    def at(self, x: float, y: float) -> int:
        """The value of the cell that holds a point; 0 off the grid."""
        column, row = int((x - self.west) // self.cell), int((self.north - y) // self.cell)
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return self.cells[row * self.columns + column] * self.scale
        return 0

    def cut(self, west: float, south: float, east: float, north: float) -> Raster:
        """The cells that touch a box, which must overlap the grid."""
        left = max(int((west - self.west) // self.cell), 0)
        right = min(int((east - self.west) // self.cell) + 1, self.columns)
        top = max(int((self.north - north) // self.cell), 0)
        bottom = min(int((self.north - south) // self.cell) + 1, self.rows)
        return Raster.of(
            b"".join(self.row(number)[left:right] for number in range(top, bottom)),
            columns=right - left,
            cell=self.cell,
            west=self.west + left * self.cell,
            north=self.north - top * self.cell,
            scale=self.scale,
        )
