"""A4: the aircraft that cannot use an airfield."""

from squadwar.model.catalogue import Aircraft
from squadwar.model.settings import Settings

_SEAPLANES = frozenset(("air.A6M2N", "air.AR_196A3", "air.H8K1", "air.JU_52_3MG5E", "air.MBR_2AM34", "air.PBN1"))
"""The classes of version 4.10 that are a `TypeSailPlane`, which the game lands only on water. None is amphibious.

They are in com/maddox/il2/objects/air of MichaelStiefler/sas_il2_up3_dbw_repo.
"""


def is_seaplane(aircraft: Aircraft) -> bool:
    return aircraft.game_class in _SEAPLANES


def may_use_airfields(settings: Settings, aircraft: Aircraft) -> bool:
    return not (settings.no_seaplanes and is_seaplane(aircraft))
