"""A17, A18: what the game's AI does with its bombs. It goes by the game's class, so it holds for any war's catalogue.

The facts are from the source of version 4.10: `ai/air/AirGroup.java`, and the classes in `objects/air`.
"""

from __future__ import annotations

from squadwar.model.catalogue import Aircraft

LEVEL_ALTITUDE = 2500
"""Metres above the sea, below which a type that is both bomber and attacker makes attack runs."""
FIGHT_KM = 7
"""A lightly loaded fighter attacks any enemy flight that is this near."""

_BOMBER_AND_ATTACKER = {
    *("A_20C", "B_25G1", "B_25H1", "B_25J1", "JU_88A17", "JU_88A4torp", "LetovS_328", "R_10", "R_5", "R_5_SKIS"),
    *("SU_2", "TBF1", "TBF1C", "TBM3", "TBM3AVENGER3"),
}
_LIGHT_BOMBS = {
    "AVIA_B534": "6*10kg 4*20kg",
    "CR_42": "2sc50 2sc70 2x50",
    "F4F3 F4F4 F4F_FM2": "2x100 2x1002x58dt",
    "F6F3 F6F5": "2x100 2x1001x150dt",
    "IAR_81A IAR_81C": "2xSC50",
    "I_153P I_153_M62 I_15BIS I_15BIS_SKIS": "4xAO10 2xAO10_2xFAB50 2xFAB50",
    "I_16TYPE18 I_16TYPE24 PE_3BIS PE_3SERIES1": "2fab50",
    "I_16TYPE5 I_16TYPE5_SKIS I_16TYPE6 I_16TYPE6_SKIS": "2x50kg 2x100kg",
    "LAGG_3SERIES4 LAGG_3SERIES29 LAGG_3SERIES35 LAGG_3SERIES66 LA_5 LA_5F LA_5FN LA_7 LA_7B20": "2xFAB50",
    "MC_200_7FB": "2x50",
    "MIG_3EARLY MIG_3UD": "4xAO-10",
    "P_11C": "2puw125",
    "P_40SUKAISVOLOCH2B P_40SUKAISVOLOCHC": "1x100 1x250",
    "P_63C": "2xM2_1xFAB100 2xM2_1xFAB100_2x75 1xFAB100 1x250",
    "RE_2000": "4xCassette",
}
"""The fighters' loadouts with bombs in which all bombs, rockets and rounds weigh 220 kg or less.

The weights are those of `objects/weapons`. Four SC 50 weigh 222 kg, and two FAB-100 pass with most types' ammunition.
"""
_THROWN_AWAY = {name: loads.split() for names, loads in _LIGHT_BOMBS.items() for name in names.split()}


def class_name(aircraft: Aircraft) -> str:
    return aircraft.game_class.rpartition(".")[2]


def level_from(aircraft: Aircraft) -> int | None:
    """The least height above the sea at which it bombs level, or None if it never does."""
    if class_name(aircraft) in _BOMBER_AND_ATTACKER:
        return LEVEL_ALTITUDE
    return 0 if aircraft.level_bomber else None


def bombs_level(aircraft: Aircraft, above_sea: float, named_target: bool = False) -> bool:
    """Whether it releases everything on its first attack point. Any type makes runs on a named target."""
    lowest = level_from(aircraft)
    return lowest is not None and above_sea >= lowest and not named_target


def jettisons(aircraft: Aircraft, loadout: str) -> bool:
    """Whether it throws its bombs away to fight, when it meets an enemy flight on its way. It keeps its rockets."""
    return loadout in _THROWN_AWAY.get(class_name(aircraft), ())
