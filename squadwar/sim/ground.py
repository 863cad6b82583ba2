"""What stands and drives on the ground in a mission, as the aircraft above would find it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from squadwar.il2.mission import Static
from squadwar.mission.build import Built
from squadwar.mission.draft import ARMY, opens_fire
from squadwar.mission.tracks import Drive
from squadwar.model.base import SIDES, Point, Side, enemy
from squadwar.model.combat_model import CombatModel
from squadwar.model.geometry import part_way
from squadwar.model.guns import Gun, anti_air
from squadwar.model.manifest import Unit
from squadwar.model.map import Map
from squadwar.model.pools import SHIP_KINDS
from squadwar.rules.sea.armament import LIGHT_MOUNTS, ship_gun

_CELL = 4000
_BATTERY_METRES = 500
"""Where a mission names no places, the guns in a square of this size are taken to stand together."""
_GUNS = ("flak", "static_flak")
_SIDE = {army: side for side, army in ARMY.items()}
Cell = tuple[int, int]


class Thing(NamedTuple):
    """One object on the ground, where it is at the moment."""

    name: str
    unit: Unit
    at: Point

    @property
    def is_ship(self) -> bool:
        """One of a war. A ship of a mission from elsewhere is just another target."""
        return self.unit.kind in SHIP_KINDS


class Battery(NamedTuple):
    """The like guns of one place, or of one ship or column. What moves has a `drive`."""

    guns: list[str]
    at: Point
    gun: Gun
    drive: Drive | None = None
    opens_fire: float = 0
    """In seconds."""

    def covers(self, point: Point, height: float, seconds: float) -> bool:
        if height > self.gun.ceiling or seconds < self.opens_fire:
            return False
        if self.drive:
            return self.drive.metres_from(point, seconds, self.gun.reach) is not None
        return math.dist(self.at, point) <= self.gun.reach


def _cells_around(point: Point, metres: float) -> Iterator[Cell]:
    rows = range(int((point[1] - metres) // _CELL), int((point[1] + metres) // _CELL) + 1)
    for column in range(int((point[0] - metres) // _CELL), int((point[0] + metres) // _CELL) + 1):
        for row in rows:
            yield column, row


def _along(points: list[Point]) -> Iterator[Point]:
    """A road's points, with more between those that are far apart, as they may be in a mission from elsewhere."""
    yield points[0]
    for start, end in pairwise(points):
        if (steps := int(math.dist(start, end) // (_CELL / 4))) > 0:
            yield from (part_way(start, end, number / (steps + 1)) for number in range(1, steps + 1))
        yield end


def _mounts(static: Static, unit: Unit) -> int:
    """How many guns a standing object turns on planes. The installations of a GM's target may be flak."""
    if unit.kind == "escort":
        return LIGHT_MOUNTS
    is_flak = unit.kind in _GUNS or (unit.kind == "infrastructure" and anti_air(static.cls))
    return 1 if is_flak and ".artillery." in static.cls else 0


class Ground:
    """`dead` names what has been destroyed so far. With no `map`, the only bridges are those that waypoints name."""

    def __init__(self, map: Map | None, built: Built, model: CombatModel) -> None:
        self._map, self._objects, self._model = map, built.manifest.objects, model
        self.dead = {f"Bridge{index}" for index in built.mission.fallen_bridges}
        self.drives = {column.name: Drive(column) for column in built.mission.columns}
        self._members: dict[str, list[str]] = {}
        self._anchored: dict[str, Thing] = {}
        self._statics: dict[Cell, list[Static]] = {}
        self._flak: dict[Side, dict[Cell, list[Battery]]] = {side: {} for side in SIDES}
        self._index_statics(built.mission.statics)
        self._index_columns()

    def _gun(self, game_class: str) -> Gun:
        model = self._model
        real = ship_gun if game_class.lower().startswith("ships.") else anti_air
        return (real(game_class) if model.real_reach else None) or Gun(model.flak_reach_m, model.flak_ceiling_m)

    def _index_statics(self, statics: list[Static]) -> None:
        """Of standing objects, the game lets only the artillery classes and ships fire."""
        batteries: dict[tuple[object, ...], Battery] = {}
        for static in statics:
            unit = self._objects.get(static.name)
            if unit is None or unit.side is None:
                continue
            cell = int(static.x // _CELL), int(static.y // _CELL)
            self._statics.setdefault(cell, []).append(static)
            at = static.x, static.y
            if unit.kind in SHIP_KINDS:
                self._anchored[static.name] = Thing(static.name, unit, at)
            if not (mounts := _mounts(static, unit)):
                continue
            gun, place = self._gun(static.cls), unit.at or (static.x // _BATTERY_METRES, static.y // _BATTERY_METRES)
            if (key := (cell, unit.side, place, gun, static.extra)) not in batteries:
                batteries[key] = Battery([], at, gun, opens_fire=opens_fire(static) * 60)
                for covered in _cells_around(at, gun.reach):
                    self._flak[unit.side].setdefault(covered, []).append(batteries[key])
            batteries[key].guns.extend([static.name] * mounts)

    def _index_columns(self) -> None:
        for name, unit in self._objects.items():
            if unit.moving and (column := name.rstrip("0123456789")) in self.drives:
                self._members.setdefault(column, []).append(name)
        for column, members in self._members.items():
            units = [(name, self._objects[name]) for name in members]
            guns = [name for name, unit in units if unit.kind == "flak" and not unit.heavy]
            if guns := guns + [name for name, unit in units if unit.kind == "escort"] * LIGHT_MOUNTS:
                drive = self.drives[column]
                battery = Battery(guns, drive.track.points[0], self._gun(drive.column.type), drive)
                passed = {(x // _CELL, y // _CELL) for x, y in _along(drive.track.points)}
                middles = (((x + 0.5) * _CELL, (y + 0.5) * _CELL) for x, y in passed)
                for cell in {cell for middle in middles for cell in _cells_around(middle, battery.gun.reach + _CELL)}:
                    self._flak[_SIDE[drive.column.army]].setdefault(cell, []).append(battery)

    def column(self, name: str, seconds: float) -> list[Thing]:
        """The living members of a column."""
        at = self.drives[name].track.at(seconds)
        living = (member for member in self._members.get(name, ()) if member not in self.dead)
        return [Thing(member, self._objects[member], at) for member in living]

    def ship(self, name: str | None, seconds: float) -> Thing | None:
        """The war's ship of that name, afloat or sunk."""
        if name in self.drives and name in self._objects:
            thing = Thing(name, self._objects[name], self.drives[name].track.at(seconds))
            return thing if thing.is_ship else None
        return self._anchored.get(name or "")

    def enemies_near(self, side: Side, point: Point, metres: float, seconds: float) -> list[Thing]:
        army, found = ARMY[enemy(side)], []
        for cell in _cells_around(point, metres):
            for static in self._statics.get(cell, ()):
                at = static.x, static.y
                if static.army == army and math.dist(at, point) <= metres and static.name not in self.dead:
                    found.append(Thing(static.name, self._objects[static.name], at))
        for name, drive in self.drives.items():
            if drive.column.army == army and drive.metres_from(point, seconds, metres) is not None:
                found += self.column(name, seconds)
        return found

    def bridge(self, name: str, at: Point) -> list[Thing]:
        """The bridge, if it is standing."""
        return [] if name in self.dead else [Thing(name, self._objects.get(name) or Unit("bridge", None, ""), at)]

    def bridges_near(self, point: Point, metres: float) -> list[Thing]:
        spots = ((bridge.index, (bridge.x, bridge.y)) for bridge in (self._map.bridges.values() if self._map else ()))
        near = (self.bridge(f"Bridge{index}", at) for index, at in spots if math.dist(at, point) <= metres)
        return [thing for standing in near for thing in standing]

    def batteries_covering(self, side: Side, point: Point, height: float, seconds: float) -> list[Battery]:
        """Those of a side that have a point within their reach and ceiling."""
        near = self._flak[side].get((int(point[0] // _CELL), int(point[1] // _CELL)))
        return [one for one in near if one.covers(point, height, seconds)] if near else []
