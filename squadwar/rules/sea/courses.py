"""N6: where a convoy is in the mission. It follows from the map and the settings, so both sides can plan by it."""

from __future__ import annotations

from squadwar.model.base import Point
from squadwar.model.geometry import length_of
from squadwar.model.map import Map
from squadwar.model.settings import Settings

SPEED = 15
"""km/h, for every convoy. The game's own missions sail at 15 to 30."""
METRES_A_MINUTE = SPEED * 1000 / 60
AFTER_COLUMNS = 10
"""A convoy between friendly ports passes the middle of its lane so many minutes after the columns set off."""


def course(map: Map, origin: str, to: str, hostile: bool) -> list[Point]:
    """From one town's port to another's. A `hostile` convoy is bound for a port not its own, and its beach."""
    lane = map.lanes[map.lanes_from(origin)[to]]
    nodes = lane.nodes if lane.between[0] == origin else lane.nodes[::-1]
    return [*nodes, map.ports[f"port:{to}"].beach] if hostile else list(nodes)


def minute_at_middle(settings: Settings) -> int:
    """When a convoy between friendly ports passes the middle of its lane."""
    return settings.column_delay + AFTER_COLUMNS


def mark(settings: Settings, line: list[Point], hostile: bool) -> tuple[float, int]:
    """How far along its course a convoy is to be, and at which minute: at the beach, or at the lane's middle."""
    if hostile:
        return length_of(line), settings.closing_minute
    return length_of(line) / 2, minute_at_middle(settings)


def metres_sailed(settings: Settings, line: list[Point], hostile: bool, minute: float) -> float:
    """How far along its course the head of a convoy is. A hostile one is at the end at `closing_minute`."""
    metres, when = mark(settings, line, hostile)
    return min(max(metres + (minute - when) * METRES_A_MINUTE, 0), length_of(line))
