"""A mission being put together. Each object enters the mission and the manifest in one step."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import cycle, filterfalse

from squadwar.il2.mission import BLUE, RED, Mission, Static
from squadwar.mission.assaults import assaults_shown
from squadwar.mission.composition import supply_objects
from squadwar.mission.spots import EAST, SPACING, Spot
from squadwar.mission.terrain import Terrain
from squadwar.mission.tracks import Drive
from squadwar.model.base import SIDES, Point, Side
from squadwar.model.catalogue import StaticRole
from squadwar.model.manifest import Unit
from squadwar.model.problems import Refusal
from squadwar.model.view import World
from squadwar.rules.frames.deployment import Deployment
from squadwar.rules.ground.equipment import static_types

ARMY: dict[Side, int] = {"red": RED, "blue": BLUE}
PARKED_PLANE = ("0.0", "null", "2", "1.0", "null", "1")
"""The end of a parked plane's line as later editors write it. Version 4.10 accepts it, and other tools require it."""


def holds_fire_until(minute: float) -> tuple[str]:
    """The word after a gun's yaw."""
    return (f"{minute:.1f}",)


def opens_fire(static: Static) -> float:
    """The minute that `holds_fire_until` gave a gun. It is 0 for any other object."""
    try:
        return float(static.extra[0]) if ".artillery." in static.cls else 0
    except (IndexError, ValueError):
        return 0


class Draft:
    def __init__(self, world: World, deployment: Deployment, terrain: Terrain, *, dogfight: bool = False) -> None:
        self.dogfight = dogfight
        self.world = world
        self.map = world.map
        self.deployment = deployment
        self.state = deployment.state
        self.mission = Mission(world.map.terrain_in(self.state.date.month))
        self.objects: dict[str, Unit] = {}
        self.drives: list[Drive] = []
        self.scenery: list[str] = []
        self.supply_objects = {side: supply_objects(deployment, side) for side in SIDES}
        self.assaults = assaults_shown(deployment)
        self.assembling: dict[Side, set[Spot]] = {side: set() for side in SIDES}
        """G11: the points of road that a side's attackers are on before they close in."""
        self.terrain = terrain
        self._taken: set[Spot] = set()
        self._classes: dict[tuple[Side, StaticRole], list[str]] = {}

    def reserve(self, x: float, y: float) -> None:
        """Keep our objects off one that is placed by other means."""
        columns, rows = (int(value // SPACING) for value in (x, y))
        self._taken.update(((columns + dx) * SPACING, (rows + dy) * SPACING) for dx in (0, 1) for dy in (0, 1))

    def ground(self, centre: Point) -> Iterator[Spot]:
        """Free spots around a point, from the nearest outwards."""
        return self.free(self.terrain.spots_near(centre))

    def free(self, spots: Iterable[Spot]) -> Iterator[Spot]:
        return filterfalse(self._taken.__contains__, spots)

    def is_free(self, spot: Spot) -> bool:
        return spot not in self._taken

    def take(self, spots: Iterable[Spot]) -> None:
        self._taken.update(spots)

    def place(self, game_class: str, unit: Unit, spots: Iterator[Spot], yaw: float = EAST) -> Static:
        assert unit.side
        name, spot = f"{len(self.mission.statics)}_Static", next(spots)
        self._taken.add(spot)
        static = Static(name, game_class, ARMY[unit.side], float(spot[0]), float(spot[1]), yaw)
        if unit.kind == "parked_plane":
            static.extra = PARKED_PLANE
        self.mission.statics.append(static)
        self.objects[name] = unit
        return static

    def move(self, static: Static, spot: Spot) -> None:
        self._taken.add(spot)
        static.x, static.y = float(spot[0]), float(spot[1])

    def remove(self, static: Static) -> None:
        """It leaves a gap in the numbers of the statics, so place none afterwards."""
        self.mission.statics.remove(static)
        del self.objects[static.name]

    def classes(self, side: Side, role: StaticRole) -> list[str]:
        if (side, role) not in self._classes:
            types = static_types(self.world.catalogue, side, role, self.state.date)
            self._classes[side, role] = [entry.game_class for entry in types]
        if not self._classes[side, role]:
            raise Refusal.of("war.no_static_type", role=role, side=side, date=self.state.date)
        return self._classes[side, role]

    def place_each(self, role: StaticRole, units: list[Unit], spots: Iterator[Spot], yaw: float = EAST) -> None:
        """The units are all one side's."""
        if units and units[0].side:
            for game_class, unit in zip(cycle(self.classes(units[0].side, role)), units):
                self.place(game_class, unit, spots, yaw)

    def place_many(self, role: StaticRole, number: int, unit: Unit, spots: Iterator[Spot]) -> None:
        self.place_each(role, [unit] * number, spots)

    def place_scenery(self, game_class: str, spots: Iterator[Spot]) -> None:
        """An object of no army, which neither fires nor counts."""
        name, spot = f"{len(self.mission.statics)}_Static", next(spots)
        self._taken.add(spot)
        self.mission.statics.append(Static(name, game_class, 0, float(spot[0]), float(spot[1]), EAST))
        self.scenery.append(name)
