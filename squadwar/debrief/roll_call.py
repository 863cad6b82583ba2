"""Which object of the campaign a name in the log stands for. Nothing is guessed: any other name is reported."""

from __future__ import annotations

import math
import re
from collections import Counter

from squadwar.il2.compare import Comparison
from squadwar.il2.events import Event, split_actor
from squadwar.model.manifest import Manifest, Unit

_MEMBER = re.compile(r"(\d+_Chief)(\d{1,3}|x|)")
_BRIDGE = re.compile(r"Bridge[0-9]{1,6}")
_BASE_REACH = 5000
"""Metres from an airfield's centre within which a pilot's first position counts as at that airfield."""

Known = tuple[str, Unit]


class RollCall:
    """`changes` tell how the flown mission differs from the one that was built."""

    def __init__(self, manifest: Manifest, changes: Comparison | None = None) -> None:
        self.manifest = manifest
        self.scenery = set(manifest.scenery)
        self._renamed = changes.renamed if changes else {}
        self._added = changes.added if changes else set()
        self.resumed: dict[str, str] = {}
        """While a resumed mission is read, the manifest's name of each object that has another in it."""
        self._spawned: dict[str, Known] = {}
        self._spawns: Counter[object] = Counter()

    def as_built(self, name: str) -> str | None:
        """The name before the editor changed it, or None for an object that the editor added."""
        if not (self._renamed or self._added):
            return name
        member = _MEMBER.fullmatch(name)
        whole, rest = member.groups() if member else (name, "") if name.endswith("_Static") else (name[:-1], name[-1:])
        return None if whole in self._added else self._renamed.get(whole, whole) + rest

    def find(self, logged: str) -> Known | None:
        if logged in self._spawned:
            return self._spawned[logged]
        name, objects = self.resumed.get(logged) or self.as_built(logged) or "", self.manifest.objects
        if member := _MEMBER.fullmatch(name):
            column, number = member.groups()
            first = objects.get(f"{column}0")
            # The game logs a train by its bare name when its locomotive dies.
            if not number.isdigit() and first:
                return f"{column}0", first
            if name not in objects and column in objects:
                return name, objects[column]
        if self.manifest.any_bridge and _BRIDGE.fullmatch(name):
            return name, Unit("bridge", None, f"bridge {name.removeprefix('Bridge')}")
        return (name, objects[name]) if name in objects else None

    def is_the_hosts(self, logged: str | None) -> bool:
        """Whether it is the plane of a host who does not play (A27)."""
        seat = self.manifest.host_seat
        return bool(seat and logged and self.as_built(logged) == seat.plane_name)

    def last_two(self, logged: str) -> list[str]:
        """The names of the last two planes that were spawned under one name in the log."""
        return [f"{logged}#{self._spawns[logged] - back}" for back in (1, 0)]

    def base_at(self, event: Event) -> str | None:
        if event.x is None or event.y is None:
            return None
        near = [(math.dist(base.position, (event.x, event.y)), id) for id, base in self.manifest.bases.items()]
        return min(near)[1] if near and min(near)[0] <= _BASE_REACH else None

    def spawn(self, event: Event) -> None:
        """A human takes a new plane in a dogfight. It is from the airfield where the log first shows it."""
        assert event.actor
        self._spawned.pop(event.actor, None)
        if not (airfield := self.base_at(event)):
            return
        base = self.manifest.bases[airfield]
        if plane := base.types.get(split_actor(event.actor)[1]):
            seats = base.flights.get(plane, [])[self._spawns[airfield, plane] :]
            self._spawns.update([(airfield, plane), event.actor])
            unit = Unit("plane", base.side, airfield, plane, flight=seats[0] if seats else None)
            self._spawned[event.actor] = f"{event.actor}#{self._spawns[event.actor]}", unit
