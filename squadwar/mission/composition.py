"""S3, A9: how many of the game's objects stand for a load, and which. A load is dealt among a column's members."""

from __future__ import annotations

import math
from typing import NamedTuple

from squadwar.model.base import Side
from squadwar.model.catalogue import Column as ColumnType
from squadwar.rules.frames.deployment import Deployment
from squadwar.rules.supply import dealt

MOST_TRUCK_COLUMNS = 3
"""Without `all_at_risk`, more supply than they have trucks travels unseen, as the rest of a large dump does (S3)."""
_ASSUMED_TRUCKS = 6


class Part(NamedTuple):
    """`costs` has what each member that carries anything stands for, where that is not the usual (A9)."""

    type: ColumnType
    load: int
    costs: tuple[int, ...] = ()


def _exact(number: int, types: list[ColumnType]) -> list[Part] | None:
    """The fewest columns whose members add up to the number."""
    sizes = {entry.members: entry for entry in reversed(types) if entry.members}
    fewest: dict[int, list[int]] = {0: []}
    for total in range(1, number + 1):
        options = [[size, *fewest[total - size]] for size in sorted(sizes, reverse=True) if total - size in fewest]
        if options:
            fewest[total] = min(options, key=len)
        fewest.pop(total - max(sizes, default=0) - 1, None)
    return [Part(sizes[size], size) for size in fewest[number]] if number in fewest else None


def vehicle_for_vehicle(number: int, types: list[ColumnType]) -> list[Part]:
    """Exactly, with the newest types if they can do it. Otherwise the last column has spare members."""
    newest = [entry for entry in types if entry.first_date == types[0].first_date]
    if parts := _exact(number, newest) or _exact(number, types):
        return parts
    entry = min(newest, key=lambda candidate: candidate.members or math.inf)
    size = entry.members or number
    return [Part(entry, min(size, left)) for left in range(number, 0, -size)]


def some_trucks(supply: int, types: list[ColumnType]) -> list[Part]:
    columns = min(math.ceil(supply / (types[0].members or _ASSUMED_TRUCKS)), MOST_TRUCK_COLUMNS)
    return [Part(types[0], (supply + index) // columns) for index in range(columns)]


def _trucks_for(supply: int, types: list[ColumnType], most: int, truck_load: int) -> int:
    """With a `truck_load` above 1, a load that can fill one of the game's columns travels in whole columns alone."""
    needed, size = min(math.ceil(supply / truck_load), most), types[0].members or 1
    if truck_load == 1 or min(supply, most) < size:
        return needed
    return min(math.ceil(needed / size), min(supply, most) // size) * size


def all_trucks(supply: int, types: list[ColumnType], most: int, truck_load: int = 1) -> list[Part]:
    """Each truck stands for its share of the load."""
    costs = dealt(supply, _trucks_for(supply, types, most, truck_load))
    parts = []
    for part in vehicle_for_vehicle(len(costs), types):
        own, costs = costs[: part.load], costs[part.load :]
        parts.append(Part(part.type, sum(own), tuple(own)))
    return parts


def carriages(train: ColumnType) -> int:
    """Those that carry the load. Of a train whose make-up is not listed, all but the first."""
    if train.vehicles:
        return sum(vehicle not in ("engine", "tender") for vehicle in train.vehicles)
    return (train.members or 1) - 1


def whole_train(load: int, train: ColumnType, usual_cost: int) -> Part:
    """A train with more than its carriages hold has each stand for its share."""
    room = carriages(train)
    return Part(train, load, tuple(dealt(load, room)) if room and load > room * usual_cost else ())


SHARE_OF_BUDGET = 5
"""A side's dumps and convoys together take at most one part in so many of the object budget."""


class SupplyObjects(NamedTuple):
    """The most objects for one dump, and for one convoy."""

    dump: int
    convoy: int


def supply_objects(deployment: Deployment, side: Side) -> SupplyObjects:
    """The largest are thinned first. It goes by the side's own supply alone, so its losses tell it nothing else."""
    state, settings = deployment.state, deployment.state.settings
    dumps = [town.supply for town in state.towns.values() if town.owner == side]
    dumps += [force.supply for force in state.waiting if force.side == side]
    own = [column for column in deployment.columns if column.side == side and not column.move.ships]
    convoys = [column.force.supply for column in own if column.way != "rail"]
    shown = [min(supply, settings.dump_objects) for supply in dumps if supply]
    shown += [min(supply, settings.convoy_trucks) for supply in convoys if supply]
    most = max(settings.dump_objects, settings.convoy_trucks)
    while settings.all_at_risk and most > 1:
        if sum(min(objects, most) for objects in shown) <= settings.object_budget // SHARE_OF_BUDGET:
            break
        most -= 1
    return SupplyObjects(min(most, settings.dump_objects), min(most, settings.convoy_trucks))
