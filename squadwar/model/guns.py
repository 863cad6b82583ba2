"""How far the game's flak reaches. These are facts about the game, so they hold in every war, old or new."""

from functools import lru_cache
from typing import NamedTuple


class Gun(NamedTuple):
    """Both are in metres. Flak fires at what is on the ground too, as far as its `reach`."""

    reach: int
    ceiling: int


_GUNS = {
    **dict.fromkeys(("Maxime", "Maxime4", "MaximeGAZ"), Gun(1600, 1400)),
    "Zenit25mm_1940": Gun(2000, 2000),
    **dict.fromkeys(
        (
            *("Flak30_20mm", "Flak38_20mm", "DemagFlak", "OpelBlitzMaultierAA", "Wirbelwind", "Nimrod"),
            *("ZIS5_AA", "_50calMG_water_US", "M3A1_APC", "M16", "M16_US"),
            *("Type98_20mm_JA", "Twin25mm_JA", "Trip25mm_JA"),
        ),
        Gun(2200, 2200),
    ),
    "Zenit61K": Gun(2800, 4000),
    **dict.fromkeys(("Flak18_37mm", "SdKfz6Flak37", "Coelian"), Gun(3276, 2386)),
    "DShKAA": Gun(3500, 2500),
    "ZSU37": Gun(4000, 4000),
    **dict.fromkeys(("Zenit3K", "Type88_75mm_JA"), Gun(5000, 9000)),
    "Zenit85mm_1939": Gun(5000, 10500),
    "Flak18_88mm": Gun(5000, 10600),
    **dict.fromkeys(("Bofors_40mm_US", "StBofors_40mm_US"), Gun(9679, 6797)),
    **dict.fromkeys(("Bofors_40mm_UK", "StBofors_40mm_UK"), Gun(9830, 7160)),
}
"""`AttackMaxRadius` and `AttackMaxHeight` in the game's technics.ini, which a standing gun and a moving one share.

That is Files/com/maddox/il2/objects/technics.ini in Alfly-Alyx/IL2-1946-Open-Sturmovik, a modified version 4.09.
"""


@lru_cache(maxsize=1000)
def anti_air(game_class: str) -> Gun | None:
    """The gun of a static class or a column type, or None if it is not known to fire at planes.

    A column of tanks has their number before the name, as `Armor.1-Wirbelwind`. No `Stationary$` class fires.
    """
    if "Stationary$" in game_class:
        return None
    return _GUNS.get(game_class.rpartition("$")[2].rpartition(".")[2].rpartition("-")[2])
