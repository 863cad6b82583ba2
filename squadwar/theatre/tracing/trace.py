"""From a grid, its labels and its runways to a whole map."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from scipy.spatial import KDTree

from squadwar.il2.labels import Label
from squadwar.model.map import Bridge, Map, Node, line_of
from squadwar.model.problems import Refusal
from squadwar.model.raster import AIRFIELD, ANY_WAY, WATER
from squadwar.theatre.tracing import towns
from squadwar.theatre.tracing.grid import CELL, Cell, Grid, parts
from squadwar.theatre.tracing.links import SAME_CROSSING, Crossings, choose_tracks, stations
from squadwar.theatre.tracing.network import way_network
from squadwar.theatre.tracing.outlines import water_lines
from squadwar.theatre.tracing.towns import Runway


def mark_runways(grid: Grid, runways: Sequence[Runway]) -> None:
    """So that nothing is put on one, even if it is not the runway that its airfield uses."""
    for runway in runways:
        for x, y in np.linspace(runway.takeoff, runway.landing, 40):
            grid.cover[grid.cell_at(x, y)] |= AIRFIELD


def with_ground(map: Map, grid: Grid) -> Map:
    """A map's places on the ground of a grid."""
    rows, columns = grid.cover.shape
    water, rivers = water_lines(grid)
    size = CELL * columns, CELL * rows
    return replace(map, size=size, water=water, rivers=rivers, heights=grid.height_raster(), cover=grid.cover_raster())


def _other_crossings(grid: Grid, bridges: dict[str, Bridge]) -> str | None:
    """Where ways that are no link cross water."""
    ours = KDTree(np.reshape([(bridge.x, bridge.y) for bridge in bridges.values()], (-1, 2)))
    places = [grid.xy(Cell(*cells[len(cells) // 2])) for cells in parts(grid.has(ANY_WAY) & grid.has(WATER))]
    return line_of([Node(*place) for place in places if ours.query(place)[0] > SAME_CROSSING]) or None


def trace(blank: Map, grid: Grid, labels: Sequence[Label], runways: Sequence[Runway]) -> Map:
    """`blank` gives the map's names. There is one runway for each airfield. The bridges are yet to be surveyed."""
    roads = way_network(grid, "road")
    nets = roads.nets()
    sites = towns.choose_sites(towns.Surveyor(grid, nets), labels, runways)
    towns_on = Counter(nets[site.centre] for site in sites)
    by_id = towns.named([site for site in sites if towns_on[nets[site.centre]] > 1])
    road_tracks = choose_tracks(grid, roads, {id: site.centre for id, site in by_id.items()})
    linked = {town for track in road_tracks for town in track.between}
    if not linked:
        raise Refusal.of("maps.no_roads_traced")
    by_id = {id: site for id, site in by_id.items() if id in linked}
    stops = stations(grid, {id: site.centre for id, site in by_id.items()})
    crossings = Crossings(grid)
    links = [crossings.link(track, "road") for track in road_tracks]
    links += [crossings.link(track, "rail") for track in choose_tracks(grid, way_network(grid, "rail"), stops)]
    places = towns.towns_of(grid, by_id)
    airfields = towns.airfields_of(places, runways)
    map = replace(blank, towns=places, airfields=airfields, links=links, bridges=crossings.bridges)
    return with_ground(replace(map, other_bridges=_other_crossings(grid, map.bridges)), grid)
