"""T1, N8, T5: damage that adds up, the ports that it closes, and the objectives that it puts out of action."""

from __future__ import annotations

from squadwar.model.base import SIDES
from squadwar.model.map import Map
from squadwar.model.notes.sites import DamageRepaired, DamageStands, OutOfAction, PortClosed, PortReopens
from squadwar.model.settings import Settings
from squadwar.model.state import Condition, State
from squadwar.rules.frames.frame import Frame


def closing_frames(settings: Settings, wrecked: int, installations: int) -> int:
    """A6: each step of `closing_percent` that is reached closes a place for one of the frames to come."""
    return sum(wrecked * 100 >= step * installations for step in settings.closing_percent) if installations else 0


def closed_for(state: State, place: str) -> int:
    return (state.airfields.get(place) or state.condition(place)).closed_for


def damage_adds_up(frame: Frame) -> None:
    """A closed place is not repaired bit by bit. It is whole when it reopens."""
    settings = frame.settings
    for id, place in sorted(frame.map.all_places.items()):
        if place.damage_lasts(settings):
            condition, total = frame.state.condition_to_change(id), place.installations(settings)
            if frame.wrecked[id]:
                condition.damage = min(condition.damage + frame.wrecked[id], total)
                frame.note("T1", DamageStands(condition.damage, total), id, frame.holder(id))
            elif condition.damage and settings.repair_objects and not closed_for(frame.state, id):
                condition.damage = max(condition.damage - settings.repair_objects, 0)
                frame.note("T1", DamageRepaired(condition.damage, total), id, frame.holder(id))


def closes_for(frame: Frame, place: str) -> int:
    """The frames for which this frame's raid closes an airfield or a port. Earlier damage that lasted counts too."""
    if not frame.wrecked[place]:
        return 0
    found = frame.map.place(place)
    wrecked = frame.state.condition(place).damage if found.damage_lasts(frame.settings) else frame.wrecked[place]
    return closing_frames(frame.settings, wrecked, found.installations(frame.settings))


def ports_close(frame: Frame) -> None:
    for id in sorted(frame.map.ports):
        port, frames = frame.state.condition_to_change(id), closes_for(frame, id)
        was_closed, port.closed_for = port.closed_for, max(port.closed_for - 1, frames)
        if frames:
            frame.note("N8", PortClosed(frames=port.closed_for), id, frame.holder(id))
        elif was_closed and not port.closed_for:
            port.damage = 0
            frame.note("N8", PortReopens(), id, frame.holder(id))


def out_of_action(map: Map, state: State) -> list[str]:
    """T5: the objectives that score for nobody. A factory or a target is wrecked by what would close an airfield."""

    def is_wrecked(id: str) -> bool:
        total = map.place(id).installations(state.settings)
        return id in map.sites and closing_frames(state.settings, state.condition(id).damage, total) > 0

    return [id for id in state.objectives if closed_for(state, id) or is_wrecked(id)]


def objectives_are_inspected(frame: Frame) -> None:
    before, now = set(out_of_action(frame.map, frame.before)), set(out_of_action(frame.map, frame.state))
    for id in sorted(before ^ now):
        frame.note("T5", OutOfAction(out=id in now), id, frame.holder(id), seen=SIDES)


def forget_whole_places(frame: Frame) -> None:
    """So a war that has no such damage stores none."""
    frame.state.conditions = {id: kept for id, kept in sorted(frame.state.conditions.items()) if kept != Condition()}
