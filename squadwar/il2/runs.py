"""Splits a log into runs. One file collects many missions, restarts and false starts."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice
from pathlib import Path

from msgspec import Struct

from squadwar.il2.errors import Il2Error
from squadwar.il2.events import LOSS_KINDS, Event
from squadwar.il2.limits import MAX_RUNS
from squadwar.il2.log import parse_blocks, read_events
from squadwar.il2.text import read_blocks, reading_of

KEPT_EVENTS = 40_000
"""A log with at most this many events (about 2.5 MB) is parsed once and kept; a larger one is read again for a run."""


class Run(Struct):
    """From one header to the next. Lines with no header above them make a run whose `mission` is None."""

    number: int
    """From 1, in the order of the file."""
    first_line: int
    last_line: int
    mission: str | None = None
    """The path in the header, such as `net/coop/war/NAME.mis`."""
    header: str | None = None
    """The whole header line."""
    date: str | None = None
    """The header's date and time, in the host's locale."""
    began: bool = False
    ended: bool = False
    dogfight: bool = False
    seconds: int = 0
    """From `Mission BEGIN` to the last line with a time, up to `Mission END`."""
    events: int = 0
    takeoffs: int = 0
    seats: int = 0
    """How often a human took a seat."""
    losses: int = 0
    """Lines that end an object, not counting buildings and trees."""
    unknown: int = 0

    @property
    def stem(self) -> str | None:
        """The mission's file name without its folder and `.mis`."""
        if self.mission is None:
            return None
        return stem_of(self.mission)

    @property
    def key(self) -> str:
        """The same in every copy of a log, in any code page, until the run ends."""
        return f"{(self.stem or '').lower()}/{date_digits(self.date or '')}/{'ended' if self.ended else 'open'}"


def stem_of(mission: str) -> str:
    name = mission.replace("\\", "/").rpartition("/")[2]
    return name[:-4] if name.lower().endswith(".mis") else name


def date_digits(date: str) -> str:
    """A header has the time to the second, so these tell one run of a mission from another."""
    return "-".join(re.findall("[0-9]+", date))[:40]


def split_runs(events: Iterable[Event], file: Path | None = None) -> list[Run]:
    """Sum up each run. A second `Mission BEGIN` under one header starts another run of the same mission."""
    runs: list[Run] = []
    run = Run(0, 0, 0)
    for event in events:
        kind = event.kind
        if kind == "mission_playing" or not runs or (kind == "mission_begin" and run.began):
            if len(runs) == MAX_RUNS:
                raise Il2Error.of("game.too_many_runs", file, event.line, most=MAX_RUNS)
            run = Run(len(runs) + 1, event.line, event.line, run.mission, run.header, run.date)
            if kind == "mission_playing":
                run.mission, run.header, run.date = event.mission, event.text.strip(), event.date
            runs.append(run)
        count_event(run, event)
    return runs


def count_event(run: Run, event: Event) -> None:
    kind = event.kind
    run.events += 1
    run.last_line = event.line
    if (event.seconds or 0) > run.seconds and not run.ended:
        run.seconds = event.seconds or 0
    if kind in LOSS_KINDS:
        if event.actor and event.actor[:4] != "3do/":
            run.losses += 1
    elif kind == "in_flight":
        run.takeoffs += 1
    elif kind == "seat_occupied":
        run.seats += 1
        run.dogfight = event.text[0] == "["
    elif kind == "unknown":
        run.unknown += 1
    elif kind == "mission_begin":
        run.began, run.dogfight, run.seconds = True, event.text.lstrip()[0] == "[", 0
    elif kind == "mission_end":
        run.ended = True


class Log:
    """A log file's `runs`, and the events of any of them. Memory stays flat however large the file is."""

    def __init__(self, path: Path, encoding: str | None = None, code_page: str | None = None) -> None:
        self.path = path
        self.encoding = encoding
        self.reading = reading_of(path, encoding, code_page)
        stream = read_events(path, encoding, self.reading.code_page)
        head = list(islice(stream, KEPT_EVENTS + 1))
        self._kept = head if len(head) <= KEPT_EVENTS else None
        self.runs = split_runs(chain(head, stream), path)

    def events(self, run: Run) -> Iterator[Event]:
        before = sum(earlier.events for earlier in self.runs[: run.number - 1])
        if self._kept is not None:
            return iter(self._kept[before : before + run.events])
        events = parse_blocks(self._blocks_from(run.first_line), run.first_line)
        if run.number > 1 and self.runs[run.number - 2].last_line == run.first_line:
            events = dropwhile(lambda event: event.kind != "mission_playing", events)
        return islice(events, run.events)

    def _blocks_from(self, line: int) -> Iterator[str]:
        skip = line - 1
        for block in read_blocks(self.path, self.encoding, self.reading.code_page):
            count = block.count("\n") if skip else 0
            if skip > count:
                skip -= count
            else:
                yield block.split("\n", skip)[-1]
                skip = 0


def read_runs(path: Path, encoding: str | None = None) -> list[Run]:
    return split_runs(read_events(path, encoding), path)
