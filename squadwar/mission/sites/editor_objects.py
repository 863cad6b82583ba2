"""T4: a target that is made of objects which the GM placed in the game's editor."""

from __future__ import annotations

import math

from squadwar.il2.mission import Mission, Static
from squadwar.model.base import Point
from squadwar.model.map import Piece

REACH = 1000
"""Metres from a target's middle to the furthest of its objects."""
MOST_INSTALLATIONS, MOST_PIECES = 60, 200
_NOT_LOGGED = (".Smoke$", ".Campfire$", ".Siren$", ".Aeronautics$")
"""These cannot be destroyed, or the log does not tell of it."""


def _counts(static: Static) -> bool:
    return static.army != 0 and not any(family in static.cls for family in _NOT_LOGGED)


def pieces_of(mission: Mission, near: Point | None) -> list[Piece]:
    """A static object that has an army is an installation. The log does not name buildings, so they cannot count."""
    found = [
        *(Piece("installation" if _counts(s) else "scenery", s.x, s.y, s.yaw, s.cls) for s in mission.statics),
        *(Piece("building", house.x, house.y, house.yaw, house.cls) for house in mission.buildings),
    ]
    return [piece for piece in found if near is None or math.dist(near, (piece.x, piece.y)) <= REACH]
