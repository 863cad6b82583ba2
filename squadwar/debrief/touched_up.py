"""The log of a mission that the GM changed in the editor. The planes that he added join the manifest's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.debrief.muster import holder_of, short_name, side_of_regiment
from squadwar.il2.compare import Comparison, compare_missions
from squadwar.il2.mission import Flight, Mission
from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue
from squadwar.model.manifest import Manifest, Unit
from squadwar.model.results import AddedFlight
from squadwar.rules.air.added_flights import SparePlanes
from squadwar.rules.air.runways import WING


class TouchedUp(NamedTuple):
    """What to read the log by. `planes` are those of the `added` flights, which are in this `manifest` too."""

    manifest: Manifest
    changes: Comparison | None = None
    added: tuple[AddedFlight, ...] = ()
    planes: tuple[str, ...] = ()


def _side(catalogue: Catalogue, mission: Mission, flight: Flight) -> Side | None:
    """The game goes by the regiment. Of one that we do not know, the editor's choice goes by the type."""
    by_type = [catalogue.aircraft[plane].side for plane in catalogue.types_of(flight.cls)]
    start = flight.waypoints[0]
    return side_of_regiment(catalogue, flight) or next(iter(by_type), None) or holder_of(mission, (start.x, start.y))


def _added(
    catalogue: Catalogue, manifest: Manifest, flown: Mission, changes: Comparison, spare: SparePlanes
) -> Iterator[tuple[Flight, str, range, AddedFlight]]:
    """Each flight with new planes: its name in the results, the numbers of those planes, and their charge.

    A new flight may have the name that an ordered one had. It then gets a `+`.
    """
    for flight in (flight for flight in flown.flights if flight.waypoints):
        name = changes.renamed.get(flight.name, flight.name)
        if flight.name in changes.added:
            name += "+" * (f"{name}0" in manifest.objects)
        if manifest.host_seat and name == manifest.host_seat.wing and flight.name not in changes.added:
            continue
        ordered = [unit for number in range(WING) if (unit := manifest.objects.get(f"{name}{number}"))]
        side = ordered[0].side if ordered else _side(catalogue, flown, flight)
        if side and (numbers := range(len(ordered), min(flight.planes, WING))):
            types = [str(ordered[0].type)] if ordered else catalogue.types_of(flight.cls) or [short_name(flight.cls)]
            start = flight.waypoints[0].x, flight.waypoints[0].y
            attacks = any(point.action.upper().startswith("GATTACK") for point in flight.waypoints)
            yield flight, name, numbers, spare.charge(flight.name, side, types, len(numbers), start, attacks)


def touched_up(
    catalogue: Catalogue, manifest: Manifest, built: Mission, flown: Mission, spare: SparePlanes | None
) -> TouchedUp:
    """Without `spare` planes to charge them to, added flights stay strangers."""
    changes = compare_missions(built, flown)
    units: dict[str, Unit] = {}
    found = list(_added(catalogue, manifest, flown, changes, spare)) if spare else []
    for flight, name, numbers, added in found:
        changes.added.discard(flight.name)
        changes.renamed[flight.name] = name
        for number, home in zip(numbers, added.homes, strict=True):
            units[f"{name}{number}"] = Unit("plane", added.side, home, added.plane)
    whole = replace(manifest, objects=manifest.objects | units)
    return TouchedUp(whole, changes, tuple(added for *_, added in found), tuple(units))
