"""A war begun by an earlier release may have aircraft, cockpits and loadouts that its version of the game lacks."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.mission.draft import Draft
from squadwar.model.catalogue import Catalogue
from squadwar.model.game_versions import FIRST_COMPLETE
from squadwar.model.manifest import Manifest
from squadwar.words import Message


def use_stand_ins(draft: Draft) -> None:
    """The flights must be in the mission already."""
    for flight in draft.mission.flights:
        plane = draft.objects[flight.plane_names[0]].type
        if plane and (lacks := draft.world.catalogue.aircraft[plane].lacks):
            flight.weapons = lacks.loadouts.get(flight.weapons, flight.weapons)
            flight.only_ai |= lacks.cockpit


def version_warnings(catalogue: Catalogue, manifest: Manifest) -> Iterator[str]:
    """What no stand-in can mend, of the types that fly or are parked in a mission."""
    for plane in sorted({unit.type for unit in manifest.objects.values() if unit.type}):
        lacks = catalogue.aircraft[plane].lacks
        if lacks and lacks.type:
            yield (Message("war.plane_stops_loading", plane=plane, version=FIRST_COMPLETE))
        elif lacks and lacks.cockpit:
            yield (Message("war.plane_without_cockpit", plane=plane, version=FIRST_COMPLETE))
