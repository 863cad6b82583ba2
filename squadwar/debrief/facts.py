"""Gathers what a log says of each object."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath

from squadwar.debrief import host_seat
from squadwar.debrief.ai_planes import AiPlanes
from squadwar.debrief.crews import Crews
from squadwar.debrief.roll_call import RollCall
from squadwar.il2.compare import Comparison
from squadwar.il2.events import LOSS_KINDS, Event
from squadwar.il2.scoreboard import read_scores
from squadwar.model.manifest import Manifest
from squadwar.model.results import Actor, Fact, Happening, MissionChange, Results, Story

READER = 4
"""Raise this when the same log gives other results. `verify` then checks earlier readings by their hashes."""
HAPPENINGS: dict[str, Happening] = {
    "in_flight": "took_off",
    "landed": "landed",
    "damaged": "damaged",
    "part_damaged": "damaged",
    "damaged_on_ground": "wrecked",
    "shot_down": "shot_down",
    "crashed": "crashed",
    "destroyed": "destroyed",
    "bailed_out": "bailed_out",
    "parachute_landed": "bailed_out",
    "killed": "killed",
    "killed_in_chute": "killed",
    "chute_destroyed": "killed",
    "wounded": "wounded",
    "heavily_wounded": "wounded",
    "captured": "captured",
    "smokes_on": "marked",
    "lights_on": "marked",
    "cargo_dropped": "dropped",
    "paratrooper_dropped": "dropped",
}
MOST_STRANGERS = 200
"""Of the objects that are not in the manifest, this many are listed."""
_NOBODY = (None, "landscape", "NONAME")
_PLACED = ("marked", "dropped")
"""Facts that say something new wherever they happen again."""
_BRIDGE_SEGMENT = re.compile(r"Bridge[0-9]+Seg[0-9]+")
_LONGEST_MISSION = 1_000_000


class _Reader:
    def __init__(self, manifest: Manifest, changes: Comparison | None) -> None:
        self.results = Results(
            manifest.frame, manifest.mission, 0, False, manifest.dogfight, due=manifest.due, reader=READER
        )
        self.results.host_seat = host_seat.unused(manifest.host_seat) if manifest.host_seat else None
        self.roll_call = RollCall(manifest, changes)
        self.strangers: dict[str, str] = {}
        self.told: set[tuple[object, ...]] = set()
        self.crews = Crews(self.results.objects, 0)
        self.spawned: dict[str, str] = {}
        """In a dogfight, the name in the log of the plane that each callsign has not yet left or lost."""
        self.run = 0
        self.start = 0
        """The second of the mission at which this run began."""

    def _seconds(self, event: Event) -> int:
        return min(self.start + max(event.seconds or 0, 0), _LONGEST_MISSION)

    def _stranger(self, name: str, event: Event) -> None:
        ours = name.startswith("3do/") or self.roll_call.as_built(name) in self.roll_call.scenery
        if not ours and not _BRIDGE_SEGMENT.fullmatch(name) and len(self.strangers) < MOST_STRANGERS:
            self.strangers.setdefault(name, f"{event.line}: {event.text.strip()}")

    def _actor(self, event: Event) -> Actor | None:
        """A plane that flies into a bridge is logged as shot down by a segment of it, which is nobody's kill."""
        name = event.shared_by if event.by in _NOBODY else event.by
        if name is None or name in _NOBODY or _BRIDGE_SEGMENT.fullmatch(name):
            return None
        if known := self.roll_call.find(name):
            return Actor(known[0], known[1].side, known[1].kind != "plane", known[1].flight)
        if self.results.host_seat and self.roll_call.is_the_hosts(name):
            return Actor(self.results.host_seat.plane)
        self._stranger(name, event)
        return Actor(name, ground=self.roll_call.as_built(name) in self.roll_call.scenery)

    def _story(self, event: Event) -> tuple[str, Story] | None:
        assert event.actor
        if not (known := self.roll_call.find(event.actor)):
            self._stranger(event.actor, event)
            return None
        name, unit = known
        return name, self.results.objects.get(name) or Story(unit)

    def _on_the_ground(self, story: Story) -> bool | None:
        """None until this run has logged a take-off or a landing, which it does for no AI plane."""
        moves = (fact for fact in reversed(story.facts) if fact.what in ("took_off", "landed") and fact.run == self.run)
        return next((fact.what == "landed" for fact in moves), None)

    def _fact(self, what: Happening, event: Event) -> Fact:
        line = f"{event.line}: {event.text.strip()}"
        return Fact(what, self._seconds(event), self.run, event.x, event.y, self._actor(event), line)

    def _add(self, name: str, story: Story, what: Happening, event: Event) -> None:
        """A fact that says nothing new is left out, so a long log still gives short results."""
        if what in ("took_off", "landed"):
            if self._on_the_ground(story) == (what == "landed"):
                return
        else:
            square = (round((event.x or 0) / 200), round((event.y or 0) / 200)) if what in _PLACED else None
            landings = sum(fact.what == "landed" for fact in story.facts) if what == "bailed_out" else 0
            if (key := (name, what, self.run, event.by, square, landings)) in self.told:
                return
            self.told.add(key)
        fact = self._fact("crippled" if what == "wrecked" and not self._on_the_ground(story) else what, event)
        if event.shared_by and event.by not in _NOBODY and (sharer := self.roll_call.find(event.shared_by)):
            fact.shared_by = sharer[0]
        story.facts.append(fact)
        self.results.objects[name] = story

    def _story_so_far(self, event: Event) -> tuple[str, Story] | None:
        known = self.roll_call.find(event.actor or "")
        return (known[0], self.results.objects[known[0]]) if known and known[0] in self.results.objects else None

    def _happens_to_a_gunner(self, what: Happening, event: Event) -> None:
        found = self._story_so_far(event)
        gunner = self.crews.gunner(found[1], event.seat or 0) if found else None
        if gunner and all(fact.what != what for fact in gunner.facts):
            gunner.facts.append(self._fact(what, event))

    def _is_removed(self, event: Event) -> None:
        """This tells where a crippled plane came down. Of any other it tells nothing."""
        found = self._story_so_far(event)
        if found and any(fact.what == "crippled" for fact in found[1].facts):
            self._add(*found, "removed", event)

    def _still_falling(self, event: Event) -> tuple[str, Story] | None:
        """In a dogfight, a plane that was left in the air may come down after its pilot has spawned in another."""
        stories = [(name, self.results.objects.get(name)) for name in self.roll_call.last_two(event.actor or "")]
        match stories:
            case [(name, Story() as earlier), (_, Story(facts=[]))]:
                done = {fact.what for fact in earlier.facts}
                if "took_off" in done and done.isdisjoint(("landed", "shot_down", "crashed", "destroyed")):
                    return (name, earlier) if self.roll_call.base_at(event) is None else None
        return None

    def _happens(self, what: Happening, event: Event) -> None:
        if event.seat:
            return self._happens_to_a_gunner(what, event)
        if event.pilot and event.kind in LOSS_KINDS:
            if falling := self._still_falling(event):
                return self._add(*falling, what, event)
            self.spawned.pop(event.pilot, None)
        if found := self._story(event):
            self._add(*found, what, event)

    def _takes_seat(self, event: Event) -> None:
        assert event.actor
        callsign, seat = event.pilot or "(no callsign)", event.seat or 0
        if self.results.dogfight and not seat and ":" in event.actor and self.spawned.get(callsign) != event.actor:
            self.spawned[callsign] = event.actor
            self.roll_call.spawn(event)
        if seat and not self.roll_call.find(event.actor):
            return
        if found := self._story(event):
            self.strangers.pop(event.actor, None)
            self.crews.board(*found, callsign, seat)

    def _leaves(self, event: Event) -> None:
        self.spawned.pop(event.pilot or "", None)
        seated = self.crews.leave(event.pilot or "", self._seconds(event), ai_takes_over=not self.results.dogfight)
        if seated and not seated.man.seat:
            self._add(seated.plane, seated.story, "disconnected", event)

    def _begins(self, header: Event) -> None:
        """A resumed mission's clock and names are turned into those of the mission that it continues."""
        stem = PureWindowsPath(header.mission or "").stem
        if resume := self.roll_call.manifest.resume_named(stem):
            self.start, self.roll_call.resumed = resume.seconds, resume.names

    def _is_of_the_hosts_plane(self, event: Event) -> bool:
        """It notes where that plane was, also by what it hit."""
        use, seat, is_the_hosts = self.results.host_seat, self.roll_call.manifest.host_seat, self.roll_call.is_the_hosts
        if not (use and seat and any(map(is_the_hosts, (event.actor, event.by, event.shared_by)))):
            return False
        host_seat.note_place(use, seat, event)
        if event.kind == "seat_occupied":
            host_seat.note_callsign(use, use.sat, event)
        elif event.kind == "trying_seat":
            host_seat.note_callsign(use, use.chose, event)
        return is_the_hosts(event.actor)

    def _read_event(self, event: Event) -> None:
        kind = event.kind
        if self.results.host_seat and self._is_of_the_hosts_plane(event):
            return
        if kind == "in_flight" and event.pilot and event.actor and not self.roll_call.find(event.actor):
            # Some mods log a dogfight's spawn at 0, 0.
            self.spawned.pop(event.pilot, None)
            self._takes_seat(event)
        if (what := HAPPENINGS.get(kind)) and event.actor:
            self._happens(what, event)
        elif kind == "seat_occupied" and event.actor:
            self._takes_seat(event)
        elif kind == "removed":
            self._is_removed(event)
        elif kind == "disconnected" or (self.results.dogfight and kind in ("refly", "selected_army")):
            self._leaves(event)
        elif kind == "mission_playing":
            self._begins(event)

    def read(self, events: Iterable[Event]) -> None:
        """Of what follows `Mission END`, only a co-op's scoreboard counts. A server's adds up many missions."""
        results, ended, scoreboard = self.results, False, []
        self.crews, self.spawned = Crews(results.objects, self.run), {}
        self.start, self.roll_call.resumed = 0, {}
        for event in events:
            if event.kind == "unknown":
                results.unknown_lines += 1
            elif event.kind == "score" and not results.dogfight:
                scoreboard.append(event)
            if ended:
                continue
            if event.seconds and self.start + event.seconds > results.seconds:
                results.seconds = self._seconds(event)
            self._read_event(event)
            if event.kind == "mission_end":
                ended = results.ended = True
        self.crews.add_scores(read_scores(scoreboard))
        self.run += 1


def debrief(manifest: Manifest, runs: Iterable[Iterable[Event]], changes: Comparison | None = None) -> Results:
    """The results of one run of a mission, or of several that the GM has merged."""
    reader, ai_planes = _Reader(manifest, changes), AiPlanes(manifest.ai_flights)
    for events in runs:
        reader.read(ai_planes.named(events) if manifest.ai_flights else events)
    # The form of these is part of the stored format.
    reader.results.not_in_manifest = [f"{name} (line {line})" for name, line in reader.strangers.items()]
    differences = changes.differences if changes else []
    reader.results.changes = [MissionChange(one.kind, one.name, one.thing, one.was, one.now) for one in differences]
    return reader.results
