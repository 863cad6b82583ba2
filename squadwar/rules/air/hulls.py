"""N7: what harms a ship's hull, and how a torpedo is released.

The figures are from the source of version 4.10: `StrengthProperties.java`, `ships.ini` and the classes in
`objects/weapons`. None has been tried in the game.
"""

from __future__ import annotations

from typing import NamedTuple

from squadwar.model.base import enemy
from squadwar.model.catalogue import Catalogue, Hull


class Strength(NamedTuple):
    """A hull ignores guns under `calibre` mm, and direct hits under `least_tnt` kg.

    It sinks once one vital part has taken `sinking_tnt` kg of direct hits.
    """

    calibre: float
    least_tnt: int
    sinking_tnt: int


HULLS: dict[Hull, Strength] = {
    "tiny": Strength(7.62, 4, 16),
    "small": Strength(12.7, 6, 60),
    "medium": Strength(37, 10, 112),
    "large": Strength(50, 10, 180),
    "huge": Strength(100, 10, 360),
    "enormous": Strength(203, 64, 1024),
}
"""Weakest first."""


class Torpedo(NamedTuple):
    """It is to be released at `height` metres and `speed` km/h. Those are None where the game gives none.

    One that `circles` comes down by parachute, and does not run straight.
    """

    name: str
    tnt: float
    height: int | None = None
    speed: int | None = None
    run_metres: int | None = None
    circles: bool = False


_TORPEDOES = {
    "1x45-12 torp1": Torpedo("45-12", 99.8, 30, 205, 5998),
    "1x53mmCirc": Torpedo("45-36AV", 220, run_metres=4000, circles=True),
    "1xmk13 1xtorp": Torpedo("Mk 13", 181.9, 30, 205, 5761),
    "1xmk13_late 1xtorp_late": Torpedo("late Mk 13", 181.9, 200, 400, 5761),
    "1x91 1xtyp91": Torpedo("Type 91", 181.9, 30, 240, 5761),
    "1x91_late 1xtyp91_late": Torpedo("late Type 91", 181.9, 60, 330, 5761),
    "2xTorp 2xTorp_spread 1xLTF5Bh_Torp 2xLTF5Bh_Torp_salvo 2xLTF5Bh_Torp_spread": Torpedo("F5b", 267.5, 40, 250, 2000),
    "2xTorp_LTW 2xTorp_LTW_spread 1xLTW_Torp 2xLTW_Torp_salvo 2xLTW_Torp_spread": Torpedo("LT W", 214, 100, 300, 3000),
    "2xTorp_Practice_spread 2xPractice_Torp_spread": Torpedo("practice F5", 1, 40, 250, 2020),
    "2xLT350": Torpedo("LT 350", 120, run_metres=12_810, circles=True),
    "1xTorpedo": Torpedo("650 kg", 140.5),
}
_BY_LOADOUT = {loadout: torpedo for loadouts, torpedo in _TORPEDOES.items() for loadout in loadouts.split()}
_UNLISTED_TNT = 100
"""Ours, for a mod's torpedo whose charge is not given: about the least of the game's own."""


def torpedo_of(catalogue: Catalogue, plane: str, loadout: str) -> Torpedo | None:
    """The torpedo that a load holds, if any."""
    load = catalogue.load(plane, loadout)
    if load is None or "torpedo" not in load.kinds:
        return None
    return _BY_LOADOUT.get(loadout, Torpedo("", _UNLISTED_TNT))


def blast_of(catalogue: Catalogue, plane: str, loadout: str) -> float | None:
    """The kg of TNT in a load's largest bomb, rocket or torpedo, or None if the catalogue does not say."""
    load, torpedo = catalogue.load(plane, loadout), torpedo_of(catalogue, plane, loadout)
    return max(load.tnt, torpedo.tnt if torpedo else 0) if load else None


def can_harm_hull(catalogue: Catalogue, plane: str, loadout: str, hull: Hull) -> bool:
    """A load of which the catalogue says nothing is given the benefit of the doubt.

    The catalogue has no calibres, so guns count only against the hull that any gun pierces.
    """
    blast = blast_of(catalogue, plane, loadout)
    return blast is None or blast >= HULLS[hull].least_tnt or (hull == "tiny" and loadout != "none")


def hull_to_harm(catalogue: Catalogue, plane: str) -> Hull:
    """What a type's loads are held to: the strongest hull among its enemy's ships that carry cargo."""
    side = enemy(catalogue.aircraft[plane].side)
    hulls = [ship.hull for ship in catalogue.ships if ship.side == side and ship.role != "escorts"]
    return max(hulls, key=list(HULLS).index, default="medium")


def loadouts_for_ships(catalogue: Catalogue, plane: str) -> list[str]:
    """The type's loads that can harm the enemy's ships."""
    hull = hull_to_harm(catalogue, plane)
    return [name for name in catalogue.aircraft[plane].all_loadouts if can_harm_hull(catalogue, plane, name, hull)]
