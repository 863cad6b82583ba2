"""`status`: the position as plain data. Its keys are part of the public contract."""

from __future__ import annotations

from typing import Any

import msgspec

from squadwar.model.base import Side
from squadwar.model.forces import GROUND_POOLS, Arrival, Force, Reserves, Stock, Waiting
from squadwar.model.map import Map
from squadwar.model.state import AirfieldState, State, TownState
from squadwar.model.view import SideView
from squadwar.rules.ground.control import Owners, bridge_owner
from squadwar.rules.victory import score

Status = dict[str, Any]


def _stock(stock: Stock) -> Status:
    return {pool: getattr(stock, pool) for pool in GROUND_POOLS}


def _force(force: Force) -> Status:
    return {**_stock(force), "supplied": force.supplied}


def _airfield(field: AirfieldState) -> Status:
    guns = {"flak": field.flak, "heavy_flak": field.heavy_flak}
    return {"closed_for": field.closed_for, "planes": field.planes, "ready": field.ready, **guns}


def _at_bridge(waiting: list[Waiting], bridge: str) -> Status:
    forces: dict[Side, Force] = {}
    for force in waiting:
        if force.bridge == bridge:
            forces.setdefault(force.side, Force()).join(force)
    return {side: _force(force) for side, force in forces.items()}


def _status(
    map: Map,
    source: State | SideView,
    owners: Owners,
    towns: dict[str, TownState],
    airfields: dict[str, AirfieldState],
    arriving: list[Arrival],
    reserves: dict[Side, Reserves],
) -> Status:
    """What the GM's status and a side's have in common. Each passes only what it may show."""
    return {
        "name": source.name,
        "frame": source.frame,
        "date": source.date.isoformat(),
        "attacker": source.attacker,
        "winner": source.winner,
        "last_frame": source.last_frame,
        "seed_hash": source.seed_hash,
        "weather": msgspec.to_builtins(source.weather),
        "objectives": source.objectives,
        "towns": {
            id: {
                "name": town.name,
                "owner": owners[id],
                **(_force(towns[id]) if id in towns else {}),
                "x": town.x,
                "y": town.y,
            }
            for id, town in map.towns.items()
        },
        "airfields": {
            id: {"owner": owners[field.town], "town": field.town, "x": field.x, "y": field.y}
            | (_airfield(airfields[id]) if id in airfields else {})
            for id, field in map.airfields.items()
        },
        "bridges": {
            id: {"index": bridge.index, "between": list(map.between(id)), "x": bridge.x, "y": bridge.y}
            | {"forces": _at_bridge(source.waiting, id)}
            for id, bridge in map.bridges.items()
        },
        "links": [{"between": list(link.between), "kind": link.kind, "bridges": link.bridges} for link in map.links],
        "arriving": [{"side": arrival.side, "to": arrival.to, **_stock(arrival)} for arrival in arriving],
        "reserves": {
            side: {**_stock(r), "paratroops": r.paratroops, "planes": r.planes} for side, r in reserves.items()
        },
    }


def gm_status(map: Map, state: State) -> Status:
    owners, reserves = state.owners, {side: own.reserves for side, own in state.sides.items()}
    status = _status(map, state, owners, state.towns, state.airfields, state.arriving, reserves)
    for id, bridge in status["bridges"].items():
        bridge.update(spans_down=state.bridges.get(id, 0), owner=bridge_owner(map, owners, state.waiting, id))
    return {**status, "score": score(map, state), "settings": msgspec.to_builtins(state.settings)}


def side_status(view: SideView) -> Status:
    """What the side does not know is absent."""
    status = _status(
        view.map, view, view.owners, view.towns, view.airfields, view.arriving, {view.side: view.own.reserves}
    )
    for id, bridge in status["bridges"].items():
        if id in view.bridges:
            bridge["spans_down"] = view.bridges[id]
        if id in view.bridges or view.bridge_owners[id]:
            bridge["owner"] = view.bridge_owners[id]
    return {**status, "score": view.score, "side": view.side, "intel": msgspec.to_builtins(view.own.reports)}
