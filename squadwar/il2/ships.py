"""The lines of a ship, as the game's `BigshipGeneric` and `ShipGeneric` read them."""

from collections.abc import Sequence

from squadwar.il2.mission_parts import RoadPoint

SKILLS, SLOWNESS = (0, 3), (0.5, 100)
"""The game leaves out a ship whose skill or slowness is beyond these."""
_HEIGHT = 120.0
"""What the editor writes. The game ignores it."""


def gunnery(slowness: float) -> tuple[str, str, str]:
    """A ship's last three words: it is awake, of the usual skill, and so many times slower between shots."""
    return "0", "2", f"{slowness:.1f}"


def ship_route(points: Sequence[tuple[float, float]], speed: float, wait: float = 0.0) -> list[RoadPoint]:
    """`speed` is in m/s, and `wait` the minute at which it sets off.

    The game slows a ship over all of its last leg, and after a wait speeds it up over all of its first. Those take
    twice as long, so they should be short. A last point with no speed would get the class's own.
    """
    route = [RoadPoint(float(x), float(y), _HEIGHT) for x, y in points]
    for point, minute in ((route[0], wait), (route[-1], 0.0)):
        point.wait, point.points_in_leg, point.speed = minute, len(route), speed
    return route
