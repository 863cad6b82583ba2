"""The flights of a mission file, and where each is at any moment, as the game's AI would fly it."""

from __future__ import annotations

import math

from msgspec import Struct

from squadwar.il2.mission import Flight, Waypoint
from squadwar.mission.build import Built
from squadwar.mission.flying_times import STAY, Passage, action_of, airborne_times, airfields_of, attack_ends, passages
from squadwar.mission.tracks import Track
from squadwar.model.base import Point, Side
from squadwar.model.catalogue import Aircraft, Catalogue
from squadwar.model.manifest import Unit
from squadwar.model.map import Map
from squadwar.rules.air.habits import bombs_level, jettisons
from squadwar.rules.air.loadouts import is_armed
from squadwar.rules.air.runways import Landing, landing_waits

__all__ = ["LINK_METRES", "TICK", "Formation", "Passage", "formations", "makes_runs"]

TICK = 20
"""Seconds between the moments at which flights look for each other, and guns for flights."""
LINK_METRES = 12_000
"""The game's escort links with its flight only within this distance."""


class Formation(Struct, eq=False):
    """The wings of one order, which fly together. `planes` are those still flying, and `pilots` the humans' callsigns.

    `spots` and `heights` give its position at each tick from `first_tick` on, until it lands or the mission ends.
    Its first passage is its leader's take-off, and its last the landing of its last plane.
    `bombs_level` is whether its AI releases level on its first attack point, and `jettisons` whether it throws its
    bombs away when it meets an enemy flight.
    """

    unit: Unit
    side: Side
    aircraft: Aircraft
    wing: Flight
    planes: list[str]
    armed: bool
    passages: list[Passage]
    pilots: dict[str, str] = {}
    skill: float = 1
    escorts: list[Formation] = []
    first_tick: int = 0
    spots: list[Point] = []
    heights: list[float] = []
    passes_left: int = 0
    fights: int = 0
    busy_until: float = 0
    bombs_level: bool = False
    jettisons: bool = False

    @property
    def track(self) -> Track:
        return Track([(at.x, at.y) for at, _ in self.passages], [seconds for _, seconds in self.passages])

    def spot(self, tick: int) -> Point | None:
        """None while it is on the ground."""
        index = tick - self.first_tick
        return self.spots[index] if index in range(len(self.spots)) else None


def _bombs_level(aircraft: Aircraft, wing: Flight, map: Map | None) -> bool:
    first = next((point for point in wing.waypoints if action_of(point) == "GATTACK"), None)
    if first is None:
        return False
    return bombs_level(aircraft, first.height + (map.height_at(first.x, first.y) if map else 0), bool(first.target))


def makes_runs(catalogue: Catalogue, unit: Unit, wing: Flight, map: Map | None) -> bool:
    """Whether a wing stays over its attack points."""
    assert unit.type
    return unit.pattern != "drop" and not _bombs_level(catalogue.aircraft[unit.type], wing, map)


def _link_time(escort: Formation, lead: Formation, names: set[str]) -> float | None:
    """The first moment at which it is near its flight, on a leg that names it and has two more points after."""
    if escort.armed or len(lead.passages) < 2:
        return None
    own, other = escort.track, lead.track
    for start, end in zip(escort.passages, escort.passages[1:-2], strict=False):
        if end.waypoint.target not in names:
            continue
        for seconds in range(math.ceil(start.seconds), math.ceil(end.seconds), TICK):
            airborne = seconds >= other.times[0] and seconds < other.times[-2]
            if airborne and math.dist(own.at(seconds), other.at(seconds)) < LINK_METRES:
                return seconds
    return None


def _link(escort: Formation, lead: Formation, names: set[str]) -> None:
    """From the link until its flight begins to land, an escort flies above that flight. Then it takes its own way."""
    linked = _link_time(escort, lead, names)
    if linked is None:
        return
    waypoints = escort.wing.waypoints
    last = max(number for number, point in enumerate(waypoints[:-1]) if point.target in names)
    above, (x, y) = waypoints[last].height, escort.track.at(linked)
    flown = [passage for passage in escort.passages if passage.seconds < linked]
    flown.append(Passage(Waypoint("NORMFLY", x, y, flown[-1].waypoint.height if flown else 0), linked))
    for point, seconds in lead.passages[:-1]:
        if seconds > linked:
            flown.append(Passage(Waypoint("NORMFLY", point.x, point.y, max(above, point.height), point.speed), seconds))
    parting, seconds = flown[-1]
    onward = waypoints[last + 1 :]
    # The last point that it shares with its flight may be too near its landing to name that flight.
    if len(onward) > 1 and (onward[0].x, onward[0].y) == (parting.x, parting.y):
        onward = onward[1:]
    escort.passages = flown + passages([parting, *onward], seconds)[1:]


def _queue_to_land(flown: list[Formation]) -> None:
    ends = [formation.passages[-1] for formation in flown]
    fields = airfields_of([end.waypoint for end in ends], "LANDING")
    landings = [Landing(at, end.seconds, len(one.planes)) for at, end, one in zip(fields, ends, flown, strict=True)]
    for formation, end, wait in zip(flown, ends, landing_waits(landings), strict=True):
        formation.passages[-1] = end._replace(seconds=end.seconds + wait)


def _sample(formation: Formation, length: int) -> None:
    before, left = formation.passages[0]
    formation.first_tick = math.ceil(left / TICK)
    now = formation.first_tick * TICK
    for point, seconds in formation.passages[1:]:
        east, north, climb = point.x - before.x, point.y - before.y, point.height - before.height
        last = min(seconds, length)
        while now < last:
            share = (now - left) / (seconds - left)
            formation.spots.append((before.x + east * share, before.y + north * share))
            formation.heights.append(before.height + climb * share)
            now += TICK
        before, left = point, seconds


def _formation(catalogue: Catalogue, unit: Unit, wing: Flight, airborne: float, map: Map | None) -> Formation:
    assert unit.side and unit.type
    aircraft, armed = catalogue.aircraft[unit.type], is_armed(catalogue, unit.type, wing.weapons)
    stays = attack_ends(wing.waypoints) if makes_runs(catalogue, unit, wing, map) else []
    flown = [
        Passage(Waypoint("NORMFLY", point.x, point.y, point.height) if point.action == STAY else point, seconds)
        for point, seconds in passages(wing.waypoints, airborne, stays)
    ]
    formation = Formation(unit, unit.side, aircraft, wing, wing.plane_names, armed, flown)
    formation.bombs_level, formation.jettisons = _bombs_level(aircraft, wing, map), jettisons(aircraft, wing.weapons)
    return formation


def _escorted(formation: Formation, by_wing: dict[str, Formation]) -> Formation | None:
    """A wing that names an enemy flight hunts it, and a bomber that names a friendly one joins its formation."""
    if formation.unit.pattern != "escort" and (formation.armed or "fighter" not in formation.aircraft.roles):
        return None
    named = (by_wing.get(point.target or "") for point in formation.wing.waypoints)
    return next((lead for lead in named if lead and lead.side == formation.side and lead is not formation), None)


def formations(catalogue: Catalogue, built: Built, map: Map | None = None) -> list[Formation]:
    """In the order of the mission file. Without a `map`, the ground under an attack is taken to be at sea level."""
    found: dict[tuple[Side | None, int | None], Formation] = {}
    by_wing: dict[str, Formation] = {}
    wings = [wing for wing in built.wings if wing.waypoints]
    for wing, airborne in zip(wings, airborne_times(wings), strict=True):
        unit = built.manifest.objects[wing.plane_names[0]]
        if first := found.get((unit.side, unit.flight)):
            first.planes += wing.plane_names
        else:
            found[unit.side, unit.flight] = _formation(catalogue, unit, wing, airborne, map)
        by_wing[wing.name] = found[unit.side, unit.flight]
    flown = list(found.values())
    for formation in flown:
        if lead := _escorted(formation, by_wing):
            lead.escorts.append(formation)
            _link(formation, lead, {name for name, owner in by_wing.items() if owner is lead})
    _queue_to_land(flown)
    for formation in flown:
        _sample(formation, built.manifest.minutes * 60)
    return flown
