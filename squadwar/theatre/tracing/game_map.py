"""A map traced from the files of a loose map in the game's folder, whose ways and bridges are exact."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from squadwar.il2 import map_files
from squadwar.il2.actors import MapActors, MapBridge, read_actors
from squadwar.il2.errors import Il2Error
from squadwar.il2.labels import read_labels
from squadwar.model import raster
from squadwar.model.map import Bridge, BridgeKind, Map
from squadwar.model.names import slug
from squadwar.theatre import tolerances
from squadwar.theatre.bridges import spans_of
from squadwar.theatre.survey import Changes, applied
from squadwar.theatre.tracing.grid import CELL, Grid, Numbers, metres
from squadwar.theatre.tracing.sea import with_sea
from squadwar.theatre.tracing.surveying import fit_survey
from squadwar.theatre.tracing.towns import Runway
from squadwar.theatre.tracing.trace import mark_runways, trace
from squadwar.words import Message

_GROUND = {3: raster.TOWN, 4: raster.TOWN, 6: raster.WOOD, 7: raster.WATER}
"""By a cell's type over four. Type 5 is the grass of an airfield, on which things may stand."""
_WAYS = {32: raster.ROAD, 64: raster.RAIL, 128: raster.HIGHWAY}
_KINDS: dict[str, BridgeKind] = {"road": "road", "rail": "rail", "highway": "highway"}
_PARKING_REACH = 2_500


def _cover(types: Numbers) -> Numbers:
    """Each of the 256 types as the bits of `cover`."""
    table = [
        _GROUND.get((type & 31) // 4, 0) | sum(bit for theirs, bit in _WAYS.items() if type & theirs)
        for type in range(256)
    ]
    return np.asarray(np.array(table, dtype=np.uint8)[types])


def _grid(files: map_files.MapFiles) -> Grid:
    types, codes = (map_files.read_cells(path) for path in (files.types, files.heights))
    if (types.columns, types.rows) != (codes.columns, codes.rows):
        message = Message("maps.cells_differ", file=files.types.name)
        raise Il2Error(message, files.heights)
    type_rows, code_rows = (np.frombuffer(one.cells, np.uint8).reshape(one.rows, -1) for one in (types, codes))
    return Grid(_cover(type_rows), metres(code_rows), north=CELL * (types.rows - 1), exact=True)


def _airfields(actors: MapActors, grid: Grid) -> list[Runway]:
    """The longest runway of each airfield on land, with the parking places that are nearest to it."""
    strips = sorted((Runway(*ends) for ends in actors.runways), key=lambda way: -math.dist(way.takeoff, way.landing))
    mark_runways(grid, strips)
    fields: list[Runway] = []
    for strip in strips:
        on_land = not grid.cover[grid.cell_at(*strip.middle)] & raster.WATER
        if on_land and all(math.dist(strip.middle, field.middle) > tolerances.LONGEST_RUNWAY / 2 for field in fields):
            fields.append(strip)
    parking: dict[Runway, list[str]] = {field: [] for field in fields}
    for x, y in actors.parking if fields else ():
        gap, field = min((math.dist((x, y), field.middle), field) for field in fields)
        if gap <= _PARKING_REACH:
            parking[field].append(f"{x:.0f},{y:.0f}")
    return [field._replace(parking=" ".join(places) or None) for field, places in parking.items()]


def _bridge(bridge: MapBridge) -> Bridge:
    return Bridge(bridge.index, round(bridge.x), round(bridge.y), spans_of(bridge), _KINDS.get(bridge.kind))


def import_game_map(load_ini: Path, name: str | None = None) -> tuple[Map, Changes]:
    """The map, and the links that had to change because the game has no bridge where they meet water."""
    files = map_files.read_load_ini(load_ini)
    grid = _grid(files)
    actors = read_actors(files.actors, CELL * grid.cover.shape[0])
    labels = [replace(label, colour=0) for label in read_labels(files.labels)]
    name = name or load_ini.resolve().parent.name
    blank = Map(slug(name, "map"), name, files.terrain, {}, [], sources=[f"The files that {files.terrain} names"])
    traced = trace(blank, grid, labels, _airfields(actors, grid))
    survey = fit_survey(traced, [_bridge(bridge) for bridge in actors.bridges], grid)
    map, changes = applied(traced, survey)
    bridges = {id: replace(bridge, crossing=None) for id, bridge in map.bridges.items()}
    return with_sea(replace(map, bridges=bridges), labels), changes
