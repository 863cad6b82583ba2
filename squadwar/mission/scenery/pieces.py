"""The game's objects that scenery is made of, and ground for them to stand on.

The names are from version 4.10. Which smoke is which, and the reach of the field guns, is from technics.ini
(Files/com/maddox/il2/objects in Alfly-Alyx/IL2-1946-Open-Sturmovik, a modified version 4.09).
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from squadwar.mission.spots import EAST, Spot
from squadwar.mission.terrain import Terrain
from squadwar.model.base import Point, Side

HANGARS = ("House$AirdromeHangar1", "House$AirdromeHangar2", "House$AirdromeHangarT1S1")
TENTS = ("House$Tent_Pyramid_US", "House$Tent_HQ_US")
TOWER = "House$AirdromeControlTowerSmall"
DISPERSAL = "House$AirdromeMaskingnet"
BARRELS = "House$AirdromeBarrelBlock1"
SHEDS = ("House$IndustrialFactoryWarenHouse1", "House$IndustrialFactoryHouse1", "House$AirdromeBarrack")
BEACON = "vehicles.radios.Beacon$RadioBeacon"
SEARCHLIGHT = "vehicles.lights.Searchlight$SL_ManualBlue"
BALLOON = "vehicles.aeronautics.Aeronautics$BarrageBalloon_600m"
TALL_SMOKE, SMOKE, THICK_SMOKE, FIRE, RED_LIGHT, GREEN_LIGHT = (
    f"vehicles.stationary.Smoke$Smoke{number}" for number in (2, 3, 4, 9, 13, 14)
)
FIELD_GUNS: dict[Side, str] = {
    "red": "vehicles.artillery.Artillery$ATG38_45mm",
    "blue": "vehicles.artillery.Artillery$PaK38",
}
FIELD_GUN_REACH = 3000
"""Of both. Neither fires at planes."""
_SEARCH_METRES = 400


class Piece(NamedTuple):
    """With no `side`, it neither fires nor draws fire. A gun holds its fire until the minute `opens_fire`."""

    game_class: str
    spot: Spot
    yaw: float = EAST
    side: Side | None = None
    ruined: bool = False
    opens_fire: int = 0

    @property
    def is_building(self) -> bool:
        return self.game_class.startswith("House$")


class Site:
    """Hands out clear ground round one place, and never the same spot twice."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._used: set[Spot] = set()

    def spot(self, wanted: Point, suits: Callable[[Spot], bool] = bool) -> Spot | None:
        """The nearest to the wanted point, if there is one near it."""
        for spot in self._terrain.spots_within(wanted, _SEARCH_METRES):
            if spot not in self._used and suits(spot):
                self._used.add(spot)
                return spot
        return None
