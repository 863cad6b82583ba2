"""A28: gives the AI's planes of a dogfight their names. Its log calls each by its type's key alone.

The key tells the side and the type. A plane's lines are tied together by their times and places, and by what the game
writes only once of one plane. A new plane is of the flight whose timetable has it nearest.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from squadwar.il2.events import Event
from squadwar.model.base import Point
from squadwar.model.geometry import miss_distance
from squadwar.model.manifest import AiFlight

METRES_A_SECOND, SLACK_METRES = 200, 300
"""A plane is never further than this from where the log last had it."""
LATE_SECONDS, EARLY_SECONDS = 600, 180
"""How far a flight may be off its timetable."""
SAME_MOMENT = 2
MOST_REMOVALS = 2000
_ENDS = ("shot_down", "crashed")
_OF_THE_PLANE = ("damaged", "damaged_on_ground", *_ENDS)
_OF_THE_CREW = ("bailed_out", "killed", "captured")
_OF_A_PARACHUTE = ("parachute_landed", "killed_in_chute", "chute_destroyed")


class _Plane(Struct, eq=False):
    """One that this run of the log has told of. `told` are the kinds of its lines, and the last was `at` `seconds`."""

    name: str
    seconds: int
    at: Point
    told: set[str] = set()

    @property
    def is_down(self) -> bool:
        return not self.told.isdisjoint((*_ENDS, "removed"))

    def metres_from(self, event: Event) -> float:
        return math.dist(self.at, event.position)

    def can_reach(self, event: Event) -> bool:
        seconds = (event.seconds or 0) - self.seconds
        return seconds >= 0 and self.metres_from(event) <= seconds * METRES_A_SECOND + SLACK_METRES

    def is_there(self, event: Event) -> bool:
        return (event.seconds or 0) - self.seconds <= SAME_MOMENT and self.can_reach(event)


def _metres_off(flight: AiFlight, event: Event) -> float:
    """From the part of its route that it may be on by now. Before its start it is nowhere."""
    now, fixes = event.seconds or 0, flight.route
    if now < flight.start_minutes * 60:
        return math.inf
    legs = [(a, b) for a, b in pairwise(fixes) if b[0] >= now - LATE_SECONDS and a[0] <= now + EARLY_SECONDS]
    legs = legs or [(fixes[0], fixes[1]) if now < fixes[0][0] else (fixes[-2], fixes[-1])]
    return min(miss_distance(event.position, a[1:], b[1:]) for a, b in legs)


class _Type:
    """The flights that share one key."""

    def __init__(self, flights: list[AiFlight]) -> None:
        self.flights = flights
        self.untold = [list(flight.planes) for flight in flights]
        """Of each flight, the planes that no run has told of."""
        self.planes: list[_Plane] = []

    def _by_nearness(self, event: Event) -> list[int]:
        return sorted(range(len(self.flights)), key=lambda number: _metres_off(self.flights[number], event))

    def _new(self, event: Event) -> _Plane | None:
        names = next((self.untold[number] for number in self._by_nearness(event) if self.untold[number]), None)
        if not names:
            return None
        self.planes.append(_Plane(names.pop(0), event.seconds or 0, event.position))
        return self.planes[-1]

    def _known(self, event: Event) -> _Plane | None:
        """The plane that this is one more line of. The game may tell of a crew just after its plane's end."""

        def fits(plane: _Plane) -> bool:
            if event.kind in plane.told:
                return False
            if event.kind in (*_OF_A_PARACHUTE, "captured") and "bailed_out" in plane.told:
                return True
            if plane.is_down:
                return event.kind not in (*_ENDS, "removed") and plane.is_there(event)
            return event.kind not in _OF_A_PARACHUTE and plane.can_reach(event)

        planes = filter(fits, self.planes)
        return min(planes, key=lambda plane: (not plane.is_there(event), plane.metres_from(event)), default=None)

    def victim(self, event: Event) -> str | None:
        plane = self._known(event) or (self._new(event) if event.kind in (*_OF_THE_PLANE, *_OF_THE_CREW) else None)
        if plane:
            plane.told.add(event.kind)
            if not (event.kind in _OF_A_PARACHUTE or (event.kind == "captured" and "bailed_out" in plane.told)):
                plane.seconds, plane.at = event.seconds or 0, event.position
        return plane.name if plane else None

    def killer(self, event: Event, victim: str | None) -> str:
        """One that is hit there and then, as in a collision, or else the next that the log may tell of."""
        there = (plane.name for plane in reversed(self.planes) if plane.is_there(event) and plane.name != victim)
        nearest = self._by_nearness(event)[0]
        return next(there, None) or next(iter(self.untold[nearest]), self.flights[nearest].planes[-1])


class AiPlanes:
    """It keeps count through several runs, so that a server which was started again loses no flight twice over."""

    def __init__(self, flights: list[AiFlight]) -> None:
        keys = dict.fromkeys(flight.key for flight in flights)
        self._types = {key: _Type([flight for flight in flights if flight.key == key]) for key in keys}

    def _named(self, event: Event) -> Event | None:
        """None for a line that changes nothing. One that is more than the flights have planes for keeps its key."""
        actor = event.actor
        if type := self._types.get(actor or ""):
            if event.seat or event.kind not in (*_OF_THE_PLANE, *_OF_THE_CREW, *_OF_A_PARACHUTE):
                return None
            actor = type.victim(event)
            if not actor and event.kind not in _ENDS:
                return None
        by, shared_by = (
            self._types[name].killer(event, actor) if name in self._types else name
            for name in (event.by, event.shared_by)
        )
        return replace(event, actor=actor or event.actor, by=by, shared_by=shared_by)

    def _removals(self, events: list[Event]) -> Iterator[Event]:
        """Every plane that lands is removed. So a line is a crippled plane's only if nothing else has ended it."""
        for key, type in self._types.items():
            lines = [event for event in events if event.actor == key]
            for plane in (plane for plane in type.planes if not plane.is_down):
                if line := min(filter(plane.can_reach, lines), key=plane.metres_from, default=None):
                    lines.remove(line)
                    yield replace(line, actor=plane.name)
            type.planes = []

    def named(self, events: Iterable[Event]) -> Iterator[Event]:
        """One run's events. A later version's log names the planes itself, and passes unchanged."""
        removals: list[Event] = []
        events = iter(events)
        end: list[Event] = []
        for event in events:
            if event.kind == "mission_end":
                end = [event]
                break
            if event.kind == "removed" and event.actor in self._types:
                removals += [event][: MOST_REMOVALS - len(removals)]
            elif self._types.keys().isdisjoint((event.actor, event.by, event.shared_by)):
                yield event
            elif known := self._named(event):
                yield known
        yield from (*self._removals(removals), *end)
        yield from events
