"""How far the game's flak reaches. These are facts about the game, so they hold in every war, old or new."""

from typing import NamedTuple


class Gun(NamedTuple):
    """Both are in metres. Flak fires at what is on the ground too, as far as its `reach`."""

    reach: int
    ceiling: int


_GUNS = {
    "Flak30_20mm": Gun(2200, 2200),
    "Flak38_20mm": Gun(2200, 2200),
    "Flak18_37mm": Gun(3276, 2386),
    "Flak18_88mm": Gun(5000, 10600),
    "Maxime": Gun(1600, 1400),
    "Maxime4": Gun(1600, 1400),
    "Zenit25mm_1940": Gun(2000, 2000),
    "Zenit61K": Gun(2800, 4000),
    "Zenit3K": Gun(5000, 9000),
    "Zenit85mm_1939": Gun(5000, 10500),
    "Bofors_40mm_UK": Gun(9830, 7160),
    "StBofors_40mm_UK": Gun(9830, 7160),
    "Bofors_40mm_US": Gun(9679, 6797),
    "StBofors_40mm_US": Gun(9679, 6797),
    "_50calMG_water_US": Gun(2200, 2200),
}
"""From the game's technics.ini."""


def anti_air(game_class: str) -> Gun | None:
    """The gun of a static class or a column type, or None if it is not known to fire at planes."""
    return _GUNS.get(game_class.rpartition("$")[2].rpartition(".")[2])
