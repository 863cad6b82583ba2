"""How far ships' guns reach. These are facts about the game, like those of `model/guns.py`."""

from squadwar.model.guns import Gun

LIGHT_MOUNTS = 2
"""Each built-in escort has so many machine guns or 20 mm guns."""
_GUNS = {
    **dict.fromkeys(("MO4", "G5", "MAS501", "BBK_1942", "BBK1124_1943", "MFP", "MFP2"), Gun(3500, 2500)),
    "S80": Gun(2300, 2300),
    "LCVP": Gun(2200, 2200),
    "PAM": Gun(4389, 3048),
    **dict.fromkeys(("MBoat", "Murgesku"), Gun(5000, 10600)),
    "Tral": Gun(21_000, 9800),
}
"""The gun of each that reaches furthest, from technics.ini and ships.ini of a modified version 4.09."""
_USUAL = Gun(3500, 2500)


def ship_gun(game_class: str) -> Gun:
    """Of a ship at anchor or under way. One that we do not know is taken to be armed as most boats are."""
    return _GUNS.get(game_class.rpartition("$")[2].rpartition(".")[2], _USUAL)
