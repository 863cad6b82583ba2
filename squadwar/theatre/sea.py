"""What of a map's sea a war gets: all of it if the war has ships, and otherwise none."""

from __future__ import annotations

import math
from collections.abc import Collection

from msgspec.structs import replace

from squadwar.model.map import Airfield, Map


def with_towns(map: Map, towns: Collection[str]) -> Map:
    """Only these towns, with their ports and the lanes between them."""
    return replace(
        map,
        towns={id: town for id, town in map.towns.items() if id in towns},
        ports={id: port for id, port in map.ports.items() if port.town in towns},
        lanes={id: lane for id, lane in map.lanes.items() if all(town in towns for town in lane.between)},
    )


def _rehomed(map: Map, airfield: Airfield) -> Airfield:
    """An overseas town takes the airfields that are nearest to it. They keep their ids."""
    id = map.nearest_town(airfield.x, airfield.y)
    if not map.towns[id].overseas or airfield.town == id:
        return airfield
    near = [field for field in map.airfields.values() if map.nearest_town(field.x, field.y) == id]
    number = sorted(near, key=lambda field: math.dist((field.x, field.y), map.positions[id])).index(airfield) + 1
    return replace(airfield, town=id, name=map.towns[id].name + (f" {number}" if number > 1 else ""))


def for_war(map: Map, has_ships: bool) -> Map:
    """Without ships, a war has no port, no lane, and no town that only a ship can reach."""
    overseas = {id for id, town in map.towns.items() if town.overseas}
    if has_ships:
        airfields = {id: _rehomed(map, field) for id, field in map.airfields.items()} if overseas else map.airfields
        return replace(map, airfields=airfields)
    return replace(
        map,
        towns={id: town for id, town in map.towns.items() if id not in overseas},
        airfields={id: field for id, field in map.airfields.items() if field.town not in overseas},
        ports={},
        lanes={},
        shoals=None,
    )
