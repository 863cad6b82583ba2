"""What version 4.09 of the game lacks of the built-in aircraft. A flight with any of it stops the mission's loading."""

from squadwar.model.catalogue import Lacks

FIRST_COMPLETE = "4.10"
"""The version from which the game has all that the built-in catalogue names."""

_LATE_TORPEDO = {"1xmk13_late": "1xmk13"}
_ROCKETS = {"2xWfrGr21": "R2-SC50", "2xWfrGr21-R3": "R2-SC50"}
_STUKA_D = {"1xSC500_4xAB23": "1xSC500_4xSC50", "1xAB500_4xAB23": "1xAB500_4xSC50"}

BEFORE_4_10: dict[str, Lacks] = {
    **dict.fromkeys(
        (
            *("air.R_5", "air.R_5_SKIS", "air.JU_88A4torp", "air.JU_88A17", "air.HE_111H12", "air.RE_2002"),
            *("air.G_55_ss0", "air.SPITFIRE5B12LBS", "air.SPITFIRE5B16LBS", "air.SPITFIRE5BM4616LBS"),
            *("air.SPITFIRE5C216LBS", "air.SPITFIRE9CHF", "air.SPITFIRE9M61", "air.SPITFIRE9M63"),
            "air.SPITFIRE925LBSCW",
        ),
        Lacks(type=True),
    ),
    **dict.fromkeys(("air.I_15BIS", "air.I_15BIS_SKIS", "air.HS_129B3Wa", "air.RE_2000"), Lacks(cockpit=True)),
    **dict.fromkeys(("air.IL_4_DB3T", "air.IL_4_IL4"), Lacks(loadouts={"1x53mmCirc": "torp1"})),
    **dict.fromkeys(("air.A_20C", "air.A_20G"), Lacks(loadouts={**_LATE_TORPEDO, "1x53mmCirc": "1xmk13"})),
    **dict.fromkeys(("air.TBF1", "air.TBF1C", "air.TBM3AVENGER3"), Lacks(loadouts=_LATE_TORPEDO)),
    "air.YAK_9UT": Lacks(loadouts={"NS-37": "default"}),
    "air.MS406": Lacks(loadouts={"3xMAC1934": "default"}),
    "air.B_24J100": Lacks(cockpit=True, loadouts=dict.fromkeys(("16xRazon", "8xRazon", "2xBat"), "16x500")),
    "air.BF_109F2": Lacks(loadouts=dict.fromkeys(("1sc250", "4sc50", "droptank", "field_mod"), "default")),
    "air.BF_109F4": Lacks(loadouts=dict.fromkeys(("1sc250", "4sc50", "droptank", "2xMG151_pods"), "default")),
    "air.BF_109G6": Lacks(loadouts={"U4R3-MK108": "R3-DROPTANK", **_ROCKETS}),
    "air.BF_109G6Late": Lacks(loadouts={"U3R3-MK108": "R3-DROPTANK", **_ROCKETS}),
    "air.BF_109G6AS": Lacks(loadouts={"U4R3-MK108": "R3-DROPTANK"}),
    "air.BF_109G10": Lacks(loadouts=dict.fromkeys(("R3-DROPTANK", "U4-MK108", "U4R3-MK108-DROPTANK"), "default")),
    "air.BF_109G14": Lacks(loadouts={"U4-MK108": "default", "U4R3-MK108-DROPTANK": "R3-DROPTANK"}),
    "air.JU_87B2": Lacks(
        loadouts={"4xAB23": "4xSC50", "1xSC250_4xAB23": "1xSC250_4xSC50", "1xAB250_4xAB23": "1xAB250"}
    ),
    **dict.fromkeys(("air.JU_87D3", "air.JU_87D5"), Lacks(loadouts=_STUKA_D)),
    "air.HS_129B2": Lacks(
        cockpit=True,
        loadouts={
            "1xSC250_2xSC50": "R4-1xSC250",
            "1xMk103": "R2-1xMk101",
            **dict.fromkeys(("6xSC50", "4xAB23", "4xSC50_2xAB23", "1xMk103_2xSC50", "1xMk103_2xAB23"), "R4-4xSC50"),
            **dict.fromkeys(("4xMG17_2xSC50", "4xMG17_2xAB23", "1xMk101_2xSC50", "1xMk101_2xAB23"), "R4-2xCS50"),
        },
    ),
    "air.JU_88A4": Lacks(
        loadouts={
            "28xSC50_4xSC250": "28xSC50_2xSC250",
            "18xSC50_4xSC500": "18xSC50_2xSC500",
            "10xSC50_4xSC250": "10xSC50_2xSC250",
            "6xSC250": "4xSC250",
            "2xLT350": "2xSC500",
            **dict.fromkeys(("1xSC1000", "1xSC1000_1xSC250", "1xSC1000_1xSC500", "2xSC1000_2xSC500"), "2xSC1000"),
        }
    ),
    "air.HE_111H2": Lacks(loadouts={"4SC250A": "2SC250A", "4SC250B": "2SC250B", "8xSC250": "4xSC250"}),
    "air.HE_111H6": Lacks(
        loadouts={
            **dict.fromkeys(("1SC1000", "1SC1800"), "2SC1000"),
            **dict.fromkeys(("2xTorp_spread", "2xTorp_LTW", "2xTorp_LTW_spread", "2xTorp_Practice_spread"), "2xTorp"),
        }
    ),
    "air.FW_200C3U4": Lacks(loadouts={"2HS293": "2sc500"}),
}
"""By game class. The loadout that stands in for each is our choice."""
