"""Moving columns and trains, on their roads."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.il2 import mission as il2
from squadwar.il2.roads import build_road
from squadwar.mission import composition
from squadwar.mission.assaults import CLOSEST_METRES, Queues, is_shown, road_shown
from squadwar.mission.composition import Part
from squadwar.mission.draft import ARMY, Draft
from squadwar.mission.roads import RAIL_GAP, ROAD_GAP, Starts, nodes_of, stretch
from squadwar.mission.standing import own_bank, place_force
from squadwar.model.catalogue import Column as ColumnType
from squadwar.model.catalogue import ColumnRole
from squadwar.model.forces import Stock
from squadwar.model.manifest import Kind, Unit
from squadwar.rules.frames.deployment import Column
from squadwar.rules.ground.equipment import column_types
from squadwar.rules.supply import CARRIAGE_LOAD

HALT_METRES = 3000
"""A16: a hostile column stops this far short of its goal, unless it is an assault that is shown (G11)."""

_MAKE_UP: dict[tuple[str, str], tuple[ColumnRole, Kind]] = {
    ("road", "tanks"): ("tanks", "tank"),
    ("road", "flak"): ("flak", "flak"),
    ("road", "supply"): ("trucks", "truck"),
    ("road", "heavy_flak"): ("trucks", "flak"),
    ("rail", "supply"): ("train", "carriage"),
    ("rail", "rail_flak"): ("flak_train", "flak"),
}


def _usual_cost(kind: Kind) -> int:
    return CARRIAGE_LOAD if kind == "carriage" else 1


def _compose(draft: Draft, column: Column, kind: Kind, amount: int, types: list[ColumnType]) -> list[Part]:
    at_risk = draft.state.settings.all_at_risk
    if column.way == "rail":
        return [composition.whole_train(amount, types[0], _usual_cost(kind)) if at_risk else Part(types[0], amount)]
    if kind != "truck":
        return composition.vehicle_for_vehicle(amount, types)
    if at_risk:
        return composition.all_trucks(
            amount, types, draft.supply_objects[column.side].convoy, draft.state.settings.truck_load
        )
    return composition.some_trucks(amount, types)


def _list_members(draft: Draft, name: str, part: Part, unit: Unit) -> None:
    engine = replace(unit, kind="engine", cost=None, load=None)
    costs = iter(part.costs)
    if not part.type.members:
        draft.objects[name] = unit
    for member in range(part.type.members or unit.rail):
        vehicle = part.type.vehicles[member] if member < len(part.type.vehicles) else None
        pulls = unit.rail and (vehicle in ("engine", "tender") or (not part.type.vehicles and member == 0))
        cost = None if pulls else next(costs, None)
        draft.objects[f"{name}{member}"] = engine if pulls else replace(unit, cost=cost) if cost else unit


def _parts(draft: Draft, column: Column, standing: Stock) -> list[tuple[str, Kind, Part]]:
    """The game's columns for each pool. What has no column type is added to `standing`."""
    parts = []
    for pool, amount in column.force.amounts():
        role, kind = _MAKE_UP["rail" if column.way == "rail" else "road", pool]
        types = column_types(draft.world.catalogue, column.side, role, draft.state.date)
        if pool == "heavy_flak":  # The game tows no gun, so a single truck stands for each.
            types = [entry for entry in types if entry.members == 1]
        if types:
            parts += [(pool, kind, part) for part in _compose(draft, column, kind, amount, types)]
        else:
            standing.change(pool, amount)
    return parts


def _add_column(draft: Draft, column: Column, starts: Starts, queues: Queues) -> None:
    """What has no road to drive, or no column type, stands where it sets out from, and counts as moving."""
    rail, assault = column.way == "rail", is_shown(draft.deployment, column)
    halt = CLOSEST_METRES if assault else HALT_METRES if column.hostile else 0
    journey = road_shown(draft.deployment, column) if assault else column.journey
    nodes = nodes_of(journey, draft.state.bridges, draft.map.positions[column.move.to], halt)
    whole = build_road(nodes, delay=draft.state.settings.column_delay, rail=rail) if len(nodes) > 1 else []
    like = Unit("tank", column.side, column.move.origin, moving=True, move=column.index, rail=rail)
    standing, behind = Stock(), 0
    parts = _parts(draft, column, standing)
    # The faster start further ahead, so that they do not run into the slower. But tanks lead an assault.
    for pool, kind, part in parts if assault else sorted(parts, key=lambda item: item[2].type.speed):
        road = None
        if assault and whole:
            road = queues.join(column, whole, part.type.speed, closes_in=kind == "tank")
        elif (start := starts.take(whole, behind, RAIL_GAP if rail else ROAD_GAP)) is not None:
            road, behind = stretch(whole, start, len(whole) - 1, part.type.speed), start + 1
        if not road:
            standing.change(pool, part.load)
            continue
        name = f"{len(draft.mission.columns)}_Chief"
        draft.mission.columns.append(il2.Column(name, part.type.type, ARMY[column.side], road))
        unit = replace(like, kind=kind, cost=_usual_cost(kind), load=part.load, heavy=pool == "heavy_flak")
        _list_members(draft, name, part, unit)
    spots = own_bank(draft, column.source) if column.source else draft.ground(draft.map.positions[like.at])
    place_force(draft, standing, like, rail, spots)


def add_columns(draft: Draft) -> None:
    starts = Starts()
    queues = Queues(draft.map, draft.state.settings, starts)
    for column in sorted(draft.deployment.columns, key=lambda column: column.speed):
        if not column.move.ships:
            _add_column(draft, column, starts, queues)
    for column, points in queues.before_closing:
        draft.assembling[column.side].update((round(point.x), round(point.y)) for point in points)
