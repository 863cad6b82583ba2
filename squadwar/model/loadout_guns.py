"""The guns that a loadout adds to a type's usual ones, or takes away.

The facts are from the aircraft classes of a modified version 4.10 (`MichaelStiefler/sas_il2_up3_dbw_repo`). They go by
the game's class and not by the catalogue, so that they serve a running war and a scenario's own variants too.
"""

from typing import NamedTuple


class _Refit(NamedTuple):
    """`loadouts` are the game's names, with blanks between them."""

    added: str
    removed: str
    loadouts: str


_REFITS = {
    "air.I_16TYPE5": [_Refit("2 × PV-1", "2 × ShKAS", "PV-1")],
    "air.I_16TYPE5_SKIS": [_Refit("2 × PV-1", "2 × ShKAS", "PV-1")],
    "air.MIG_3EARLY": [_Refit("2 × UB", "", "2xBK")],
    "air.MIG_3UD": [_Refit("2 × UB", "", "2xBK")],
    "air.LAGG_3SERIES29": [_Refit("1 × VYa", "1 × ShVAK", "kinderwud")],
    "air.LAGG_3SERIES35": [_Refit("1 × VYa", "1 × ShVAK", "kinderwud")],
    "air.YAK_9M": [_Refit("1 × NS-37", "1 × ShVAK", "ns37")],
    "air.YAK_9UT": [_Refit("1 × NS-37", "1 × NS-23", "NS-37")],
    "air.R_5": [_Refit("4 × PV-1", "", "Gunpods Gunpods+8x10+2x100 Gunpods+16x10+2x100 Gunpods+4x50+2x50")],
    "air.R_5_SKIS": [_Refit("4 × PV-1", "", "Gunpods Gunpods+8x10+2x100 Gunpods+16x10+2x100 Gunpods+4x50+2x50")],
    "air.P_39D2": [_Refit("1 × M4 cannon", "1 × Hispano cannon", "m4")],
    "air.P_63C": [
        _Refit(
            "2 × .50 Browning",
            "",
            "2xM2 2xM2_1x75 2xM2_2x75 2xM2_3x75 2xM2_1xFAB100 2xM2_1xFAB100_2x75 2xM2_2xFAB100 2xM2_3xFAB100 "
            "2xM2_1xFAB250 2xM2_1xFAB250_2x75 2xM2_2xFAB250 2xM2_2xFAB250_1x75",
        )
    ],
    "air.P_38L": [_Refit("4 × .50 Browning", "", "gunpods")],
    "air.P_38LLate": [_Refit("4 × .50 Browning", "", "gunpods")],
    "air.DXXI_DK": [_Refit("2 × 20 mm Madsen", "", "madsen")],
    "air.BF_109F2": [_Refit("1 × MG 151/20", "1 × MG 151", "field_mod")],
    "air.BF_109F4": [_Refit("2 × MG 151", "", "2xMG151_pods")],
    "air.BF_109G2": [_Refit("2 × MG 151/20", "", "R6-MG151-20")],
    "air.BF_109G6": [
        _Refit("2 × MG 151/20", "", "R6-MG151-20 R3R6-MG151-20"),
        _Refit("1 × MK 108", "1 × MG 151/20", "U3-MK108 U4R3-MK108"),
        _Refit("1 × MK 108 + 1 × MG 151/20", "", "U3R6-MG151-20"),
        _Refit("2 × MK 108", "", "R5-MK108"),
    ],
    "air.BF_109G6Late": [
        _Refit("2 × MG 151/20", "", "R6-MG151-20 R3R6-MG151-20"),
        _Refit("1 × MK 108", "1 × MG 151/20", "U3-MK108 U3R3-MK108"),
        _Refit("1 × MK 108 + 1 × MG 151/20", "", "U3R6-MG151-20"),
        _Refit("2 × MK 108", "", "R5-MK108"),
    ],
    "air.BF_109G6AS": [
        _Refit("1 × MK 108", "1 × MG 151/20", "U3-MK108 U4R3-MK108"),
        _Refit("2 × MK 108", "", "R5-MK108"),
        _Refit("2 × MG 151/20", "", "R6-MG151-20 R3R6-MG151-20"),
        _Refit("1 × MK 108 + 1 × MG 151/20", "", "U3R6-MG151-20"),
    ],
    "air.BF_109G10": [
        _Refit("2 × MK 108", "", "R4-MK108"),
        _Refit("1 × MK 108 + 1 × MG 151/20", "", "R6-151-20"),
        _Refit("1 × MK 108", "1 × MG 151/20", "U4-MK108 U4R3-MK108-DROPTANK"),
    ],
    "air.BF_109G14": [
        _Refit("2 × MK 108", "", "R5-MK108"),
        _Refit("2 × MG 151/20", "", "R6-151-20"),
        _Refit("1 × MK 108", "1 × MG 151/20", "U4-MK108 U4R3-MK108-DROPTANK"),
    ],
    "air.BF_109K4": [_Refit("2 × MK 108", "", "R5-MK108"), _Refit("2 × MG 151/20", "", "R6-MG151-20")],
    "air.BF_109K4C3": [_Refit("2 × MK 108", "", "R5-MK108"), _Refit("2 × MG 151/20", "", "R6-MG151-20")],
    "air.FW_190A4": [
        _Refit("", "2 × MG 17 + 2 × MG FF", "u1 u11sc250 u11ab250 u81sc2502tank u81sc5002tank"),
        _Refit("", "2 × MG FF", "u31sc250 u31ab250 u31sc500 u31ab500 u31tank u82tank"),
    ],
    "air.FW_190A5": [
        _Refit("", "2 × MG 17 + 2 × MG FF", "u22tank u21sc2502tank u82tank u81sc5002tank u81ab5002tank"),
        _Refit("", "2 × MG FF", "u3 u31sc250 u31ab250 u31sc500 u31ab500 u31sc2504sc50 u31ab2504sc50 u171sc5004sc50"),
    ],
    "air.FW_190A5165ATA": [
        _Refit("", "2 × MG 17 + 2 × MG FF", "u22tank u21sc2502tank u82tank u81sc5002tank u81ab5002tank"),
        _Refit("", "2 × MG FF", "u3 u31sc250 u31ab250 u31sc500 u31ab500 u31sc2504sc50 u31ab2504sc50 u171sc5004sc50"),
    ],
    "air.FW_190A6": [
        _Refit("", "2 × MG 17 + 2 × MG 151/20", "u22tank u21sc2502tank u82tank u81sc5002tank u81ab5002tank"),
        _Refit(
            "", "2 × MG 151/20", "u3 u31sc250 u31ab250 u31sc500 u31ab500 u31sc2504sc50 u31ab2504sc50 u171sc5004sc50"
        ),
    ],
    "air.FW_190A8": [
        _Refit("2 × MG 151/20", "", "r14mg15120"),
        _Refit("2 × MK 108", "2 × MG 151/20", "r22mk108"),
        _Refit("2 × MK 103", "2 × MG 151/20", "r32mk103"),
        _Refit("", "2 × MG 151/20", "r62wfrgr21"),
    ],
    "air.FW_190A9": [
        _Refit("2 × MG 151/20", "", "r14mg15120"),
        _Refit("2 × MK 108", "2 × MG 151/20", "r22mk108"),
        _Refit("2 × MK 103", "2 × MG 151/20", "r32mk103"),
        _Refit("", "2 × MG 151/20", "r62wfrgr21"),
    ],
    "air.BF_110G2": [
        _Refit("2 × MG 151/20", "", "m1 m1m3 m1m5 r7m1"),
        _Refit("1 × BK 3.7", "2 × MG 151/20", "r4 r1r7"),
        _Refit("2 × MK 108", "4 × MG 17", "r3 r3m2sc250 r3m2ab250 r3m2sc500 r3m2sd500 r3r7m2sc250 r3r7m2ab250 r3r7m5"),
        _Refit("2 × MG 151/20 + 2 × MK 108", "4 × MG 17", "r3m1 r3r7m1"),
        _Refit("2 × MK 108 + 1 × BK 3.7", "4 × MG 17 + 2 × MG 151/20", "r4_"),
    ],
    "air.HS_129B2": [
        _Refit("4 × MG 17", "", "R3-4xMG17 4xMG17_2xSC50 4xMG17_2xAB23"),
        _Refit("1 × MK 101", "", "R2-1xMk101 1xMk101_2xSC50 1xMk101_2xAB23"),
        _Refit("1 × MK 103", "", "1xMk103 1xMk103_2xSC50 1xMk103_2xAB23"),
        _Refit("1 × BK 3.7", "2 × MG 17", "Wa-1xBK37"),
    ],
    "air.MS406": [_Refit("1 × MAC 1934", "1 × Hispano cannon", "3xMAC1934")],
}


def gun_words(game_class: str, loadout: str) -> str:
    """Nothing for a loadout that has the usual guns."""
    for added, removed, loadouts in _REFITS.get(game_class, ()):
        if loadout in loadouts.split():
            if added and removed:
                return f"with {added} in place of {removed}"
            return f"with {added}" if added else f"without {removed}"
    return ""
