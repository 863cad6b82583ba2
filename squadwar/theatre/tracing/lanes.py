"""The ways by sea between a map's ports, and which of them become lanes."""

from __future__ import annotations

import math

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from squadwar.model.geometry import length_of
from squadwar.model.map import Lane, Node, Port, line_of
from squadwar.theatre.tolerances import SHORTEST_LANE
from squadwar.theatre.tracing.grid import CELL, STEPS, Cell, Numbers, shifted
from squadwar.theatre.tracing.ports import LANE_ROOM, OFFING, Coast
from squadwar.theatre.tracing.waters import cells_along

LONGEST = 75_000
MOST_PASSED = 2
"""A lane may pass so many other ports, so that a landing can outflank."""
SHORT_CUT = 0.85
"""One that passes more must be this much shorter than the way by the other lanes: it crosses a bay."""
_INSHORE = 2.0
"""What a metre costs at the edge of the fairway, beyond the 1 that it costs in the offing."""
_SLACK = 1.01
"""A straight leg may cost this much more than the bends that it replaces."""


class Pilot:
    """Finds cheapest ways over the fairway, and makes a few straight legs of each."""

    def __init__(self, coast: Coast) -> None:
        fairway = coast.fairway
        inshore = np.clip((OFFING - coast.room) / (OFFING - LANE_ROOM), 0, 1)
        self._cost: Numbers = np.where(fairway, CELL * (1 + _INSHORE * inshore), np.inf)
        self._cells = np.argwhere(fairway)
        self._numbers = np.cumsum(fairway).reshape(fairway.shape) - 1
        starts, ends, costs = [], [], []
        for down, across in STEPS:
            rows, columns = np.nonzero(fairway & shifted(fairway, down, across))
            starts.append(self._numbers[rows, columns])
            ends.append(self._numbers[rows + down, columns + across])
            costs.append(self._cost[rows, columns] * math.hypot(down, across))
        edges = np.concatenate(starts).astype(np.int32), np.concatenate(ends).astype(np.int32)
        self._graph = csr_array((np.concatenate(costs), edges), shape=(len(self._cells),) * 2)

    def ways(self, start: Cell, ends: dict[str, Cell]) -> dict[str, list[Cell]]:
        first = self._numbers[start]
        costs, before = dijkstra(self._graph, indices=first, return_predecessors=True, limit=2 * LONGEST)
        found = {}
        for id, end in ends.items():
            path = [self._numbers[end]]
            if np.isfinite(costs[path[0]]):
                while path[-1] != first:
                    path.append(before[path[-1]])
                found[id] = self._legs([Cell(*cell) for cell in self._cells[path[::-1]].tolist()])
        return found

    def _leg(self, start: Cell, end: Cell) -> float:
        return float(self._cost[cells_along(start, end)].mean()) * math.dist(start, end) if start != end else 0.0

    def _legs(self, path: list[Cell]) -> list[Cell]:
        way = [
            cell
            for before, cell, after in zip([path[0], *path], path, [*path[1:], path[-1]], strict=False)
            if (before.row + after.row, before.column + after.column) != (2 * cell.row, 2 * cell.column)
        ]
        for _ in range(2):
            way = self._tightened(self._straightened(way))
        return self._straightened(way)

    def _tightened(self, way: list[Cell]) -> list[Cell]:
        """Moves each bend to where its two legs cost least, in ever smaller steps."""
        rows, columns = self._cost.shape
        for step in (32, 16, 16, 8, 8, 4, 4, 2, 1):
            for number in range(1, len(way) - 1):
                before, bend, after = way[number - 1 : number + 2]
                near = [Cell(bend.row + step * down, bend.column + step * across) for down, across in STEPS]
                near = [cell for cell in (bend, *near) if 0 <= cell.row < rows and 0 <= cell.column < columns]
                way[number] = min((self._leg(before, cell) + self._leg(cell, after), cell) for cell in near)[1]
        return way

    def _straightened(self, way: list[Cell]) -> list[Cell]:
        """Drops the bend that is missed least, for as long as one can go."""

        def loss(number: int) -> float:
            before, bend, after = way[number - 1 : number + 2]
            return self._leg(before, after) / (self._leg(before, bend) + self._leg(bend, after))

        losses = [math.inf, *map(loss, range(1, len(way) - 1)), math.inf]
        while (least := min(losses)) <= _SLACK:
            number = losses.index(least)
            del way[number], losses[number]
            for near in (number - 1, number):
                if 0 < near < len(way) - 1:
                    losses[near] = loss(near)
        return way


def _chosen(lengths: dict[tuple[str, str], float]) -> list[tuple[str, str]]:
    towns = sorted({town for pair in lengths for town in pair})
    apart = lengths | {(other, one): length for (one, other), length in lengths.items()}
    kept = np.zeros((len(towns), len(towns)))
    chosen = []
    for (one, other), length in sorted(lengths.items(), key=lambda item: item[1]):
        first, second = towns.index(one), towns.index(other)
        passed = sum(max(apart.get((end, town), math.inf) for end in (one, other)) < length for town in towns)
        if passed <= MOST_PASSED or length < SHORT_CUT * dijkstra(kept, directed=False, indices=first)[second]:
            kept[first, second] = length
            chosen.append((one, other))
    return sorted(chosen)


def lanes_between(coast: Coast, ports: dict[str, Port]) -> dict[str, Lane]:
    """`ports` are by town."""
    grid, pilot = coast.grid, Pilot(coast)
    roads = {town: grid.cell_at(*port.roads) for town, port in ports.items()}
    ways, lengths = {}, {}
    for town, start in roads.items():
        ends = {id: end for id, end in roads.items() if id > town and 0 < math.dist(start, end) * CELL <= LONGEST}
        for other, way in (pilot.ways(start, ends) if ends else {}).items():
            if SHORTEST_LANE <= (length := CELL * length_of(way)) <= LONGEST:
                ways[town, other], lengths[town, other] = way, length
    return {
        f"lane:{'--'.join(pair)}": Lane(pair, line_of([Node(*grid.xy(cell)) for cell in ways[pair]]))
        for pair in _chosen(lengths)
    }
