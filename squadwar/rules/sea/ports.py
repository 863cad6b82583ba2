"""N8: the ships of a captured port, and the towns that live by sea."""

from __future__ import annotations

from squadwar.model.base import Side
from squadwar.model.forces import Force
from squadwar.model.map import Map
from squadwar.model.notes.sea import ShipsEscaped, ShipsScuttled
from squadwar.model.state import State
from squadwar.rules.frames.working_state import WorkingState, booked
from squadwar.rules.ground.control import nearest


def escape_by_sea(working: WorkingState, side: Side, force: Force, town: str) -> None:
    """Ships, with anything that they have aboard, leave a port that is no longer their side's."""
    if force.empty:
        return
    amounts, own = dict(force.amounts()), [to for to in working.map.lanes_from(town) if working.holder(to) == side]
    if to := nearest(working.map, town, own):
        working.state.towns[to].join(force)
        working.note("N8", ShipsEscaped(force=amounts, to=to), town, side, also_at=[to])
    else:
        working.note("N8", ShipsScuttled(force=amounts), town, side, changes=booked(side, "cut_off", amounts))


def supply_lanes(map: Map, state: State, side: Side) -> list[tuple[str, str]]:
    """The lanes between a side's own ports that have a ship at one end which could carry cargo to the other."""
    closed = {port.town for id, port in map.ports.items() if state.condition(id).closed_for}

    def is_served(between: tuple[str, str]) -> bool:
        ends = [state.towns[town] for town in between]
        has_ship = any(end.landing_craft or (end.transports and closed.isdisjoint(between)) for end in ends)
        return has_ship and all(end.owner == side for end in ends)

    return [lane.between for lane in map.lanes.values() if is_served(lane.between)]
