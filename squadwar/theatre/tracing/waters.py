"""How much room a ship has on each cell of a grid."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np
from scipy import ndimage

from squadwar.model.base import Point
from squadwar.model.map import Map
from squadwar.model.raster import ANY_WAY, TOWN, WATER
from squadwar.theatre.tracing.grid import CELL, Cell, Grid, Mask, Numbers


def gaps_to(mask: Mask) -> Numbers:
    """Metres from each cell's middle to that of the nearest cell of a set."""
    return np.asarray(ndimage.distance_transform_edt(~mask) * CELL) if mask.any() else np.full(mask.shape, np.inf)


def marked(grid: Grid, places: Iterable[Point]) -> Mask:
    mask = np.zeros(grid.cover.shape, dtype=bool)
    for place in places:
        mask[grid.cell_at(*place)] = True
    return mask


def sea_room(map: Map, grid: Grid) -> Numbers:
    """Metres from each cell to the nearest land, shoal, bridge or edge of the grid."""
    blocked = ~grid.has(WATER) | grid.has(ANY_WAY | TOWN) | marked(grid, map.hazards)
    return gaps_to(np.pad(blocked, 1, constant_values=True))[1:-1, 1:-1]


def cells_along(start: Cell, end: Cell) -> tuple[Numbers, Numbers]:
    """The rows and columns under a straight line, every half cell."""
    line = np.rint(np.linspace(start, end, 2 * math.ceil(math.dist(start, end)) + 1)).astype(int)
    return line[:, 0], line[:, 1]


def cells_near(mask: Mask, centre: Cell, metres: float) -> tuple[Numbers, Numbers]:
    """The cells of a set within reach of a centre, and the metres to each."""
    reach = int(metres // CELL)
    top, left = max(centre.row - reach, 0), max(centre.column - reach, 0)
    cells = np.argwhere(mask[top : centre.row + reach + 1, left : centre.column + reach + 1]) + (top, left)
    gaps = np.hypot(*(cells - centre).T) * CELL
    return cells[gaps <= metres], gaps[gaps <= metres]
