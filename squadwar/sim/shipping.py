"""N7: what bombs and torpedoes do to a ship. As in the game, hits add up, and one that is too light does nothing."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from squadwar.il2.mission import Mission
from squadwar.mission.formations import Formation
from squadwar.model.catalogue import Catalogue, Hull
from squadwar.model.combat_model import CombatModel
from squadwar.rules.air.hulls import HULLS, blast_of, can_harm_hull, torpedo_of
from squadwar.sim.ground import Thing


class Weapon(NamedTuple):
    """`chance` is that of one plane's hitting a ship at anchor in one pass. A torpedo is `spent` after its first."""

    chance: float
    spent: bool = False


class Hulls:
    """The ships of a mission, with the kg of TNT that each has taken so far."""

    def __init__(self, catalogue: Catalogue, mission: Mission, model: CombatModel) -> None:
        self._catalogue, self._model = catalogue, model
        grades = {name: ship.hull for ship in catalogue.ships for name in (ship.game_class, ship.type)}
        classes = [(one.name, one.cls) for one in mission.statics] + [(one.name, one.type) for one in mission.columns]
        self._hulls: dict[str, Hull] = {name: grades[cls] for name, cls in classes if cls in grades}
        self._taken: dict[str, float] = defaultdict(float)

    def weapon(self, raid: Formation) -> Weapon:
        """A torpedo that circles is no surer than a bomb."""
        assert raid.unit.type
        if raid.armed and (torpedo := torpedo_of(self._catalogue, raid.unit.type, raid.wing.weapons)):
            return Weapon(self._model.ship_hit if torpedo.circles else self._model.torpedo_hit, spent=True)
        return Weapon(self._model.ship_hit)

    def chance(self, raid: Formation, ship: Thing) -> float:
        return self.weapon(raid).chance * (self._model.under_way if ship.unit.moving else 1)

    def sinks(self, raid: Formation, ship: Thing) -> bool:
        """Take a hit. One of unknown weight sinks any ship, and a burst sinks one that guns can harm."""
        assert raid.unit.type
        hull, load = self._hulls.get(ship.name, "medium"), (self._catalogue, raid.unit.type, raid.wing.weapons)
        if not can_harm_hull(*load, hull):
            return False
        if hull == "tiny" or not raid.armed:
            return hull == "tiny"
        blast = blast_of(*load)
        self._taken[ship.name] += HULLS[hull].sinking_tnt if blast is None else blast
        return self._taken[ship.name] >= HULLS[hull].sinking_tnt
