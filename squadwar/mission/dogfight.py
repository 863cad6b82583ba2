"""What a dogfight has in place of a co-op's seats and names: home bases, and the timetables of the AI's flights."""

from __future__ import annotations

from collections import Counter

from squadwar.il2 import mission as il2
from squadwar.mission.draft import ARMY, Draft
from squadwar.model.manifest import AiFlight, HomeBase
from squadwar.model.problems import Refusal
from squadwar.rules.air.server_ai import Manning, manning
from squadwar.rules.frames.deployment import Sortie


def manning_of(draft: Draft, sortie: Sortie) -> Manning:
    return manning(draft.world, draft.state.settings, sortie.side, draft.state.sides[sortie.side], sortie.flight)


def ai_flights(draft: Draft) -> list[AiFlight]:
    """The flights must be in the mission already."""
    found = []
    for sortie in (sortie for sortie in draft.deployment.sorties if manning_of(draft, sortie) == "ai"):
        own = ("plane", sortie.side, sortie.index)
        planes = [name for name, unit in draft.objects.items() if (unit.kind, unit.side, unit.flight) == own]
        route = [(round(point.seconds), round(point.x), round(point.y)) for point in sortie.plan.points]
        key = draft.world.catalogue.aircraft[sortie.flight.plane].key
        assert key
        found.append(AiFlight(key, planes, route, sortie.plan.start_minutes))
    return found


def add_home_bases(draft: Draft) -> dict[str, HomeBase]:
    """Each open airfield offers its ready planes that have a cockpit, but for those that the AI flies."""
    bases = {}
    for id, airfield in draft.state.airfields.items():
        field = draft.map.airfields[id]
        if not (side := draft.state.towns[field.town].owner) or airfield.closed_for:
            continue
        base, planes, ready = HomeBase(side, (field.x, field.y)), [], Counter(airfield.ready)
        for sortie in (sortie for sortie in draft.deployment.sorties if sortie.flight.origin == id):
            flight, flown_by = sortie.flight, manning_of(draft, sortie)
            if flown_by == "humans":
                base.flights.setdefault(flight.plane, []).extend([sortie.index] * flight.count)
            elif flown_by == "ai":
                ready -= Counter({flight.plane: flight.count})
        for plane, number in sorted(ready.items()):
            aircraft = draft.world.catalogue.aircraft[plane]
            if aircraft.cockpit:
                if not aircraft.key:
                    raise Refusal.of("war.dogfight_needs_key", plane=plane)
                base.types[aircraft.key] = plane
                planes.append(il2.BasePlane(aircraft.key, number))
        # A base with no list of planes would offer every plane in the game.
        if planes:
            bases[id] = base
            draft.mission.home_bases.append(il2.HomeBase(ARMY[side], field.x, field.y, planes=planes))
    draft.mission.respawn = dict(il2.NO_RESPAWN)
    return bases
