"""Where a coastal town has its quay, its anchorage, its roads and its beach."""

from __future__ import annotations

import math

import numpy as np
from scipy import ndimage

from squadwar.model.map import Map, Port
from squadwar.model.raster import AIRFIELD, WATER
from squadwar.theatre.tracing.grid import CELL, Cell, Grid, Mask, Numbers, grown, larger_than, patches
from squadwar.theatre.tracing.waters import cells_along, cells_near, gaps_to, marked, sea_room

LANE_ROOM = 1_400
"""On either hand of a lane: eight tracks, and 400 m beyond the outermost."""
OFFING = 3_000
"""Where the sea allows, lanes and roads lie this far from land, beyond the light guns of ship and shore."""
ANCHORAGE_ROOM = 1_000
"""A dozen ships lie within 600 m of the anchorage."""
CLEAR_OF_ANCHORAGE = 1_800
"""For a lane, and for the run to a beach."""
BEACH_ROOM = 600
REACH = 7_000
"""From a town to its anchorage and its beach."""
LONGEST_RUN = 8_000
_SMALLEST_FAIRWAY = 250
"""Cells: 10 square kilometres."""
_CHANNEL = 600


class Coast:
    """The anchorages of a map's coastal towns, and the `fairway` that is left for lanes."""

    def __init__(self, map: Map, grid: Grid) -> None:
        self.grid, self.room = grid, sea_room(map, grid)
        wide = larger_than(self.room >= LANE_ROOM, _SMALLEST_FAIRWAY)
        waters = patches(self.room >= _CHANNEL)
        self._sea: Mask = np.isin(waters, np.unique(waters[wide]))
        self._towns = {id: grid.cell_at(town.x, town.y) for id, town in map.towns.items() if town.port}
        self._anchorages: dict[str, Cell] = {}
        for id, town in self._towns.items():
            if anchorage := self._anchorage(town):
                self._anchorages[id] = anchorage
        self._clear = gaps_to(marked(grid, (grid.xy(cell) for cell in self._anchorages.values()))) >= CLEAR_OF_ANCHORAGE
        self.fairway = larger_than(wide & self._clear, _SMALLEST_FAIRWAY)

    def _anchorage(self, town: Cell) -> Cell | None:
        cells, gaps = cells_near(self._sea & (self.room >= ANCHORAGE_ROOM), town, REACH)
        for cell in cells[np.argsort(gaps, kind="stable")].tolist():
            if all(math.dist(cell, other) * CELL >= 2 * CLEAR_OF_ANCHORAGE for other in self._anchorages.values()):
                return Cell(*cell)
        return None

    def _quay(self, town: Cell, anchorage: Cell, firm: Mask) -> Cell | None:
        """On the shore between the two."""
        cells, gaps = cells_near(firm, anchorage, REACH)
        doubt = gaps + np.hypot(*(cells - town).T) * CELL / 2
        return Cell(*cells[doubt.argmin()].tolist()) if len(cells) else None

    def _approach(self, town: Cell, offings: list[Numbers]) -> tuple[Cell, Cell] | None:
        """The roads and the beach: near the town, well out to sea, and with a short, straight run between them."""
        afloat = self._sea & self._clear
        beaches, gaps = cells_near(afloat & (self.room < BEACH_ROOM + CELL), town, REACH)
        choices = []
        for (row, column), gap in zip(beaches.tolist(), gaps, strict=True):
            for nearest in offings:
                beach, roads = Cell(row, column), Cell(*nearest[:, row, column].tolist())
                run = math.dist(beach, roads) * CELL
                if run <= LONGEST_RUN and afloat[cells_along(roads, beach)].all():
                    choices.append((gap + run / 2 + 2 * max(OFFING - self.room[roads], 0), roads, beach))
        return min(choices)[1:] if choices else None

    def ports(self) -> dict[str, Port]:
        """By town."""
        outer = [self.fairway & (self.room >= room) for room in (OFFING, (OFFING + LANE_ROOM) / 2, LANE_ROOM)]
        offings = [
            ndimage.distance_transform_edt(~mask, return_distances=False, return_indices=True)
            for mask in outer
            if mask.any()
        ]
        firm = ~grown(self.grid.has(WATER | AIRFIELD))
        found = {}
        for id, anchorage in self._anchorages.items():
            quay, approach = self._quay(self._towns[id], anchorage, firm), self._approach(self._towns[id], offings)
            if quay and approach:
                found[id] = Port(id, *map(self.grid.xy, (quay, anchorage, *approach)))
        return found
