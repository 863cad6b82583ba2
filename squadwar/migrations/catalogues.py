"""What an earlier release's catalogue lacks for today's rules and missions. Its file is left as it is."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.il2.versions import parse_version
from squadwar.model.base import SIDES, Side
from squadwar.model.catalogue import Aircraft, Catalogue, Regiment, Static
from squadwar.model.game_versions import BEFORE_4_10, FIRST_COMPLETE

FIRST_MENDED_BUILDER = 4
"""An earlier builder's mission has the catalogue's names as they are stored."""
_SOURCE_OF_MENDED = "older regiments"
"""A catalogue that lists this source needs no mending."""

_LONE_TRUCKS = {
    "Vehicles.RussiaCarsColumnA": "Vehicles.ZIS5_PC",
    "Vehicles.GermanyCarsColumnB": "Vehicles.OpelBlitz36S",
}
"""For each of that release's truck columns, one of its trucks as a column of its own (the game's Chief.ini)."""
_REGIMENTS = {
    "150BAP": "40BAP",
    "81GBAP": "80BAP",
    "95IAP": "120IAP",
    "588NBAP": "210BAP",
    "99ORAP": "15MTAP",
    "1ATP": "250TBAP",
    "9AF_366FG_389FS": "9AF_362FG_377FS",
    "9AF_409BG_640BS": "USA_BG_003_BS_008z",
    "9AF_416BG_668BS": "USA_BG_003_BS_013z",
    "8AF_7PRG_13PRS": "USA_RS_017z",
    "9AF_438TCG_87TCS": "usa01",
    "RAF_No132SQN": "RAF_No091SQN",
    "RAF_No222SQN": "RAF_No501SQN",
    "RAF_No021SQN": "27Squadron",
    "RAF_No088SQN": "45Squadron",
    "RAF_No098SQN": "211Squadron",
    "RAF_No016SQN": "681Squadron",
    "RAF_No271SQN": "194Squadrontc",
    "GC_I_5": "fr01",
    "GC_II_5": "NN",
    "2LVR_1JaVA": "120SquadronNEI",
    "I_SG2": "I_SG4",
    "NAGr2": "AufklGr10a",
    "I_TG1": "I_KGrzbV1a",
    "382Squadriglia": "i01",
    "252Squadriglia": "i01",
    "Eskadrila43": "Eskadrila42_",
    "Eskadrila44": "Eskadrila53_",
    "Eskadrila75": "Eskadrila73_",
}
"""For each built-in regiment that an older game may lack, the one that has its place in today's catalogue."""
_BOFORS = ("vehicles.artillery.Artillery$Bofors_40mm_US", "vehicles.artillery.Artillery$Bofors_40mm_UK")
_SHORT_GUN = "vehicles.artillery.Artillery$_50calMG_water_US"
_HEAVY_FLAK: dict[Side, str] = {
    "red": "vehicles.artillery.Artillery$Zenit85mm_1939",
    "blue": "vehicles.artillery.Artillery$Flak18_88mm",
}


def completed(catalogue: Catalogue) -> Catalogue:
    """A small load travels in lone trucks, and brings no flak truck along (A9). They come last, so no speed changes.

    Each side has a heavy gun (P8), in case the GM gives it one.
    """
    armed = {static.side for static in catalogue.statics if static.role == "heavy_flak"}
    for side in (side for side in SIDES if side not in armed):
        catalogue.statics.append(Static("heavy_flak", _HEAVY_FLAK[side], side=side, source="classes"))
    known = {column.type for column in catalogue.columns}
    for column in list(catalogue.columns):
        if (truck := _LONE_TRUCKS.get(column.type)) and truck not in known:
            catalogue.columns.append(replace(column, type=truck, members=1, vehicles=[]))
    return catalogue


def _regiment(regiment: Regiment) -> Regiment:
    built_in = regiment.source == "regiments.ini"
    return replace(regiment, name=_REGIMENTS.get(regiment.name, regiment.name)) if built_in else regiment


def _static(static: Static) -> Static:
    built_in = static.source == "classes"
    return replace(static, game_class=_SHORT_GUN) if built_in and static.game_class in _BOFORS else static


def _before_4_10(aircraft: Aircraft) -> Aircraft:
    """Filed orders are checked at every replay, so its cockpit and the names of its loadouts must stay.

    A loadout that the game lacks becomes another name for its stand-in, and holds the same stores.
    """
    if not (lacks := BEFORE_4_10.get(aircraft.game_class)):
        return aircraft
    if not (loads := aircraft.loads):
        return replace(aircraft, lacks=lacks)
    flown = {name: lacks.loadouts.get(name, name) for name in aircraft.all_loadouts}
    return replace(aircraft, lacks=lacks, loads={name: loads[its] for name, its in flown.items() if its in loads})


def needs_mending(catalogue: Catalogue) -> bool:
    return _SOURCE_OF_MENDED not in catalogue.sources


def mended(catalogue: Catalogue, game_version: str | None) -> Catalogue:
    """With regiments and loadouts that the game can load, and no Bofors. A scenario's own regiments and guns stay."""
    if not needs_mending(catalogue):
        return catalogue
    older = game_version and parse_version(game_version) < parse_version(FIRST_COMPLETE)
    return replace(
        catalogue,
        aircraft={name: _before_4_10(plane) if older else plane for name, plane in catalogue.aircraft.items()},
        regiments=list(map(_regiment, catalogue.regiments)),
        statics=list(map(_static, catalogue.statics)),
    )
