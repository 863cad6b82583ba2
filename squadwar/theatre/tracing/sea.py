"""A traced map with its ports and lanes, and the towns that only a ship can reach."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from squadwar.il2.labels import Label
from squadwar.model.map import Map, Node, Town, line_of
from squadwar.model.raster import WATER
from squadwar.theatre import tolerances
from squadwar.theatre.tracing import towns
from squadwar.theatre.tracing.grid import Cell, Grid, cells_of, shrunk
from squadwar.theatre.tracing.lanes import lanes_between
from squadwar.theatre.tracing.network import way_network
from squadwar.theatre.tracing.ports import Coast


def _overseas(map: Map, grid: Grid, labels: Sequence[Label]) -> dict[str, Town]:
    """For each airfield that is far from its town, the largest labelled place on the shore near it."""
    reach = tolerances.AIRFIELD_TO_TOWN
    lone = [map.positions[id] for id, field in map.airfields.items() if map.distance(id, field.town) > reach]
    if not lone or not labels:
        return {}
    surveyor = towns.Surveyor(grid, way_network(grid, "road").nets())
    found: dict[str, Town] = {}
    for airfield in lone:
        sites = []
        for label in labels:
            near = label.colour in towns.TOWN_COLOURS and math.dist((label.x, label.y), airfield) <= reach
            if near and (houses := surveyor.houses_near(label.x, label.y, towns.LABEL_REACH)) is not None:
                centre = Cell(*houses[np.hypot(*(houses - houses.mean(axis=0)).T).argmin()].tolist())
                sites.append(towns.Site(towns.town_name(label.name), centre, houses, (True, label.font, len(houses))))
        for site in sorted(sites, key=lambda site: site.rank, reverse=True):
            ((id, town),) = towns.towns_of(grid, towns.named([site])).items()
            others = map.towns | found
            gap = min(math.dist((town.x, town.y), (other.x, other.y)) for other in others.values())
            if town.port and id not in others and gap >= towns.CLOSEST:
                found[id] = replace(town, overseas=True)
                break
    return found


def _shoals(grid: Grid, specks: Grid) -> str | None:
    """The cells that are not wholly water, and do not touch the shore."""
    (top, left), (rows, columns) = specks.cell_at(*grid.xy(Cell(0, 0))), grid.cover.shape
    land = ~specks.has(WATER)[top : top + rows, left : left + columns]
    return line_of([Node(*grid.xy(cell)) for cell in cells_of(shrunk(grid.has(WATER)) & land)]) or None


def with_sea(map: Map, labels: Sequence[Label] = (), specks: Grid | None = None) -> Map:
    """From the map's own cover. All that it has stays as it is. A port that no lane reaches is left out.

    `specks` is a finer view of the same ground, in which a cell with any land in it is not water.
    """
    if map.cover is None or not any(town.port for town in map.towns.values()):
        return map
    grid = Grid.from_cover(map.cover)
    map = replace(map, towns=map.towns | _overseas(map, grid, labels), shoals=specks and _shoals(grid, specks))
    coast = Coast(map, grid)
    ports = coast.ports()
    lanes = lanes_between(coast, ports) if len(ports) > 1 else {}
    reached = {town for lane in lanes.values() for town in lane.between}
    return replace(
        map,
        towns={id: town for id, town in map.towns.items() if id in reached or not town.overseas},
        ports={f"port:{town}": ports[town] for town in sorted(reached)},
        lanes=lanes,
        shoals=map.shoals if lanes else None,
    )
