"""What each run of the frame's missions has come to, and which of them are to be sent."""

from __future__ import annotations

import gzip
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import IO

from squadwar.debrief.choice import FALSE_START_SECONDS
from squadwar.host.copying import Copier, mission_of
from squadwar.host.planes import Planes
from squadwar.il2.events import Event
from squadwar.il2.limits import MAX_LINE_LENGTH
from squadwar.il2.log import LogParser
from squadwar.il2.runs import Run, count_event
from squadwar.model.host_link import LONGEST_CALLSIGN, MOST_SEATED, Sheet, Status


class Followed:
    """One run, read from its `copy` as that grows. `sheet` is its mission's, if that is the one that is installed.

    `started_at` is when the flying started, by this machine's clock. `is_over` says that the game has left the run.
    """

    def __init__(self, copy: Path, code_page: str, sheet: Sheet | None) -> None:
        self.copy, self.mission = copy, mission_of(copy)
        self.run = Run(1, 1, 1)
        self.seated: set[str] = set()
        self.started_at: float | None = None
        self.has_scores = self.has_grown = self.is_over = False
        self._sheet = sheet if sheet and sheet.name == self.mission else None
        self.planes = Planes(self._sheet.fields if self._sheet else [])
        self._code_page, self._parser, self._position = code_page, LogParser(), 0

    @property
    def is_flying(self) -> bool:
        """A co-op's log begins in the lobby, where the game's clock stands still."""
        return bool(self.run.seats or self.run.seconds or self.run.dogfight)

    @property
    def was_flown(self) -> bool:
        """Or else it is a false start. The rest of a mission may be shorter than one."""
        planned = self._sheet.minutes * 60 if self._sheet else 2 * FALSE_START_SECONDS
        return self.run.seconds >= min(FALSE_START_SECONDS, planned / 2)

    def is_known_to(self, status: Status | None) -> bool:
        return status is not None and self.run.key in (*status.runs_in, *status.runs_set_aside)

    def read_on(self) -> None:
        self.has_grown = False
        with self.copy.open("rb") as file:
            file.seek(self._position)
            while block := file.read(MAX_LINE_LENGTH) + file.readline():
                text = block.decode(self._code_page, "replace").replace("\r\n", "\n")
                for event in self._parser.feed(text):
                    self._note(event)
                self._position, self.has_grown = file.tell(), True

    def _note(self, event: Event) -> None:
        if event.kind == "mission_playing":
            self.run.mission, self.run.date = event.mission, event.date
        count_event(self.run, event)
        if event.kind == "score":
            self.has_scores = self.run.ended and not event.item  # the table ends in a line of hyphens
        elif event.pilot and not self.run.ended:
            self._note_seat(event.kind, event.pilot)
            self.planes.note(event)

    def _note_seat(self, kind: str, callsign: str) -> None:
        """Once the flying has started nobody leaves the list, since that could tell of a loss."""
        if kind in ("trying_seat", "seat_occupied") or (kind == "connected" and self.run.dogfight):
            self.seat(callsign)
        elif kind == "disconnected" and not self.is_flying:
            self.seated.discard(callsign[:LONGEST_CALLSIGN])

    def seat(self, callsign: str) -> None:
        if len(self.seated) < MOST_SEATED:
            self.seated.add(callsign[:LONGEST_CALLSIGN])


class Follower:
    """`runs` are in the order in which they were flown. The game may still write to the `open` one."""

    def __init__(self, log: Path, folder: Path, code_page: str, missions: Collection[str], sheet: Sheet | None) -> None:
        self.copier = Copier(log, folder, missions)
        self.sheet, self._code_page = sheet, code_page
        self._runs: dict[Path, Followed] = {}
        self._has_read = False

    @property
    def runs(self) -> list[Followed]:
        return list(self._runs.values())

    @property
    def open(self) -> Followed | None:
        return self._runs.get(self.copier.open) if self.copier.open else None

    @property
    def in_progress(self) -> Followed | None:
        return self.open if self.open and not (self.open.run.ended or self.open.is_over) else None

    def read_on(self) -> None:
        """What was there before the first reading does not count as growth."""
        if not self._has_read:
            self._read()
            self._has_read = True
        self._read()

    def _read(self) -> None:
        self.copier.catch_up()
        copies = self.copier.copies()
        self._runs = {copy: self._runs.get(copy) or Followed(copy, self._code_page, self.sheet) for copy in copies}
        for one in self.runs:
            one.read_on()
            one.is_over = one is not self.open
        if self.open and self.open.is_flying and self.open.started_at is None:
            self.open.started_at = self.copier.written_at - self.open.run.seconds

    def unsent(self, status: Status) -> Followed | None:
        """The last run that was really flown, unless the room has had it."""
        flown = [one for one in self.runs if one.was_flown and one.mission in status.missions]
        return flown[-1] if flown and not flown[-1].is_known_to(status) else None

    def to_send_with(self, flown: Followed, status: Status) -> list[Followed]:
        """The runs that are new to the room, and those that `flown` replaces: it looks for enemy seats in them all."""
        runs = [one for one in self.runs if one.mission in status.missions and one.run.key not in status.runs_set_aside]
        return [one for one in runs if one.mission == flown.mission or one.run.key not in status.runs_in]


def pack(runs: Sequence[Followed], file: IO[bytes]) -> None:
    with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
        for one in runs:
            with one.copy.open("rb") as copy:
                shutil.copyfileobj(copy, packed)
