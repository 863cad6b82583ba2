"""A map's `actors.static`: its runways, its parking places, and every bridge with its index."""

import math
import struct
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from squadwar.il2.errors import Il2Error
from squadwar.il2.limits import MAX_BRIDGES, MAX_LOG_BYTES
from squadwar.il2.text import opened

CELL = 200
KINDS = {32: "road", 64: "rail", 128: "highway"}

_VERSION = -65535
_HEAD = struct.Struct(">ii")
_BRIDGE = struct.Struct(">iiiiif")
_OBJECT = struct.Struct(">ifff")
_RUNWAY_CLASS = b"com.maddox.il2.objects.air.Runaway"
_MOST_RUNWAY_ENDS = 4000
_FARTHEST = 2_000_000

XY = tuple[float, float]


class MapBridge(Struct):
    index: int
    kind: str
    """`road`, `rail` or `highway`; `other` for a type that we do not know."""
    x1: float
    y1: float
    x2: float
    y2: float

    @property
    def x(self) -> float:
        return (self.x1 + self.x2) / 2

    @property
    def y(self) -> float:
        return (self.y1 + self.y2) / 2


class MapActors(Struct):
    bridges: list[MapBridge]
    runways: list[tuple[XY, XY]]
    """The two ends of each."""
    parking: list[XY]


class _RunwayEnd(NamedTuple):
    x: float
    y: float
    yaw: float


def read_bridges(path: Path, map_height: float) -> list[MapBridge]:
    """Every bridge, in index order.

    The file counts rows from the north edge, so it takes the map's height in metres to place them.
    """
    with opened(path, MAX_LOG_BYTES) as stream:
        head = stream.read(_HEAD.size)
        version, count = _HEAD.unpack(head) if len(head) == _HEAD.size else (0, 0)
        if version != _VERSION or not 0 <= count <= MAX_BRIDGES:
            raise Il2Error.of("game.not_actors", path)
        data = stream.read(count * _BRIDGE.size)
    if len(data) < count * _BRIDGE.size:
        raise Il2Error.of("game.actors_cut_short", path, found=len(data) // _BRIDGE.size, count=count)
    top = round(map_height / CELL) - 1

    def place(column: int, row: int) -> tuple[float, float]:
        return (column + 0.5) * CELL, (top - row - 0.5) * CELL

    return [
        MapBridge(index, KINDS.get(kind, "other"), *place(x1, y1), *place(x2, y2))
        for index, (x1, y1, x2, y2, kind, _) in enumerate(_BRIDGE.iter_unpack(data))
    ]


class _Reader:
    """The rest of the file, which is written as Java writes: big-endian, with a length before each text."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.data, self.path, self.at = data, path, 0

    def take(self, size: int) -> bytes:
        if size < 0 or self.at + size > len(self.data):
            raise Il2Error.of("game.actors_unknown", self.path)
        self.at += size
        return self.data[self.at - size : self.at]

    def count(self) -> int:
        """A count of things, none of which takes less than two bytes."""
        number = int.from_bytes(self.take(4), signed=True)
        self.take(2 * number)
        self.at -= 2 * number
        return number

    def classes(self) -> list[bytes]:
        return [self.take(int.from_bytes(self.take(2))) for _ in range(self.count())]

    def lines(self) -> list[list[XY]]:
        return [list(struct.iter_unpack(">ff", self.take(8 * self.count()))) for _ in range(self.count())]


def _are_opposite(one: _RunwayEnd, other: _RunwayEnd) -> bool:
    """As the game pairs them: in line, 800 to 2,500 m apart, and facing opposite ways."""
    east, north = other.x - one.x, other.y - one.y
    yaw = math.radians(one.yaw)
    # Either sense of turning is accepted, as no real file has shown which the game's yaw has.
    aside = min(abs(east * math.sin(yaw) + sense * north * math.cos(yaw)) for sense in (1, -1))
    opposed = math.cos(yaw - math.radians(other.yaw)) < -0.9
    return opposed and aside < 15 and 800 < math.hypot(east, north) < 2500


def _runways(ends: list[_RunwayEnd]) -> list[tuple[XY, XY]]:
    found = []
    while ends:
        one, *ends = ends
        if other := next((end for end in ends if _are_opposite(one, end)), None):
            ends.remove(other)
            found.append(((one.x, one.y), (other.x, other.y)))
    return found


def _on_a_map(*values: float) -> bool:
    return all(abs(value) < _FARTHEST for value in values)


def read_actors(path: Path, map_height: float) -> MapActors:
    """The bridges, the runways and the parking places. `map_height` is as for `read_bridges`."""
    bridges = read_bridges(path, map_height)
    with opened(path, MAX_LOG_BYTES) as stream:
        rest = _Reader(stream.read(), path)
    rest.take(_HEAD.size + len(bridges) * _BRIDGE.size)
    ends = []
    if classes := rest.classes():
        runway = classes.index(_RUNWAY_CLASS) if _RUNWAY_CLASS in classes else None
        objects = _OBJECT.iter_unpack(rest.take(rest.count() * _OBJECT.size))
        ends = [_RunwayEnd(*place) for kind, *place in objects if kind == runway and _on_a_map(*place)]
    if len(ends) > _MOST_RUNWAY_ENDS:
        raise Il2Error.of("game.too_many_runways", path, most=_MOST_RUNWAY_ENDS)
    for _ in range(rest.count() if rest.classes() else 0):
        rest.take(4)  # which block of houses
        rest.take(8 * rest.count())
    parking: list[XY] = []
    if rest.at < len(rest.data):
        _, _, stands = rest.lines(), rest.lines(), rest.lines()
        parking = [stand[1] for stand in stands if len(stand) > 1 and _on_a_map(*stand[1])]
    return MapActors(bridges, _runways(ends), parking)
