"""Reads an event log as a stream of events. Every line but a blank one gives an event, `unknown` at worst.

Most lines have a time, names without blanks, and a place. One pattern splits a whole block of those into columns, and
no Python runs for each line. The other lines go one by one to `phrases`, which would read the common ones alike.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, count, islice, repeat
from operator import add
from pathlib import Path
from typing import Any

import msgspec

from squadwar.il2.clock import Clock
from squadwar.il2.events import Event, Kind
from squadwar.il2.phrases import CAUSED, OF_A_PILOT, PLAIN, read_phrase
from squadwar.il2.text import read_blocks

_OF_AN_ACTOR: dict[str | None, Kind] = {f"{phrase} by": kind for phrase, kind in CAUSED.items()}
_OF_AN_ACTOR.update({"seat occupied by": "seat_occupied", "loaded weapons": "weapons_loaded", **PLAIN}.items())
_SECONDS: dict[str | None, int] = {None: 0} | {f"{n:02}": n for n in range(60)}
_NUMBERS: Any = tuple[list[float | None], list[float | None], list[float | None], list[int | None], list[int | None]]
_DIGITS = re.compile(r"\d+")
_SCORE_ITEMS = ("Name", "Score", "State", "Enemy ", "Friend ", "Fire ", "Hit ")


@cache
def _common_line(wall: bool) -> re.Pattern[str]:
    """Matches every line, and fills its groups only for a common one. `(x|)` is much faster than `(x)?`."""
    name, part = r"[^\0- ]++", r"[^\0- :()]++"
    # The first of two who share a kill must be a whole name, as `phrases` explains.
    sharer = r"(?:[^\0- :]*+:[^\0- ]++|[^\0- :]++(?<=[^ ][0-3]{3}))"
    number = r"[1-9][0-9]{0,8}+\.[0-9]++"
    time = r"((?:[01][0-9]|2[0-4]|[0-9]):[0-5][0-9]):([0-5][0-9])"
    stamp = rf"\[({time}(?:\ [AP]M|))\]" if wall else f"({time})"
    # The commonest first. Then the longest, since "was killed" begins "was killed by".
    in_order = sorted(map(str, _OF_AN_ACTOR), key=lambda phrase: (not phrase.endswith(" by"), -len(phrase)))
    phrases = "|".join(map(re.escape, in_order))
    return re.compile(
        rf"""
        {stamp}\ \ ?+ (?:
            ( (?:({part}):|) {part} ) (?:\ |\(([0-9])\)\ ) ({phrases})\  (?:
                (?:
                    (?<=by\ ) (?: (?<=\)\ seat\ occupied\ by\ )({name}) | (?<!pied\ by\ )({name}) )\  |
                    (?<=down\ by\ ) ({sharer})\ and\ ({name})\  |
                    (?<=destroyed\ by\ ) \ ?+ |
                    (?<!by\ )(?<!weapons\ )
                )
                at\ ({number})\ ({number}) (?: \n | \ ({number})\n )
                | (?<=weapons\ )'([^\0- ']*+)'\ fuel\ ([1-9][0-9]{{0,2}}+)%\n
            )
            | ({name})\ ({"|".join(map(re.escape, OF_A_PILOT))})\n
        )
        | .*+\n
        """,
        re.VERBOSE,
    )


def _plain(text: str) -> str:
    """Joining two files leaves a byte order mark in the middle; a forum leaves non-breaking spaces."""
    return text if text.isascii() else text.replace("\ufeff", "").replace("\xa0", " ")


def _has_date(stamp: str) -> bool:
    return len(stamp) > 15 and len(_DIGITS.findall(stamp)) > 4


class LogParser:
    """Reads a log block by block, keeping the clock and the score table's pilot between blocks."""

    def __init__(self, first_line: int = 1) -> None:
        self._line = first_line
        self._clock = Clock()
        self._scored: str | None = None

    def feed(self, block: str) -> list[Event]:
        """The events of whole lines that end in LF. A last line without one is taken as perhaps cut short."""
        end = block.rfind("\n") + 1
        texts = block.split("\n")
        last = texts.pop()
        wall = bool(texts) and texts[len(texts) // 2].startswith("[")
        pattern = _common_line(wall)
        parts: list[Any] = pattern.split(_plain(block[:end]))
        columns = [parts[n :: pattern.groups + 1] for n in range(1, pattern.groups + 1)]
        times, minutes, seconds, actors, callsigns, seats, phrases, seated, bys, firsts, sharers, *rest = columns
        xs, ys, zs, weapons, fuel, pilots, doings = rest
        xs, ys, zs, seats, fuel = msgspec.convert((xs, ys, zs, seats, fuel), _NUMBERS, strict=False)
        common = map(
            Event,
            map(_OF_AN_ACTOR.get, phrases, map(OF_A_PILOT.get, doings, repeat("unknown"))),
            count(self._line),
            texts,
            times,
            map(add, map(self._clock.__getitem__, minutes), map(_SECONDS.__getitem__, seconds)),
            actors,
            xs,
            ys,
            [alone or first for alone, first in zip(bys, firsts, strict=True)] if any(firsts) else bys,
            zs,
            seats,
            [a or b or c for a, b, c in zip(seated, callsigns, pilots, strict=True)],
            weapons,
            fuel,
            sharers,
        )
        # `common` is lazy, so the clock sees common and uncommon lines in their order.
        events: list[Event] = []
        times.append(None)
        at = 0
        while at < len(texts):
            stop = times.index(None, at) if self._clock.running else at
            self._clock.wall = wall
            events += islice(common, stop - at)
            if stop < len(texts):
                events += self._uncommon(texts[stop], self._line + stop, cut=False)
                next(common)
            at = stop + 1
        self._line += len(texts)
        if last:
            events += self._uncommon(last, self._line, cut=True)
        if self._clock.was_early():
            for event in events:
                if event.seconds and event.seconds < 0:
                    event.seconds = 0
        return events

    def _uncommon(self, text: str, number: int, cut: bool) -> list[Event]:
        line = _plain(text).replace("\t", " ").rstrip("\x1a").strip()
        if not line:
            return []
        if line.endswith(" is Playing") and (events := self._header(line, text, number)):
            return events
        event = Event("unknown", number, text)
        wall = line[0] == "["
        time, _, said = line[1:].partition("] ") if wall else line.partition(" ")
        said = said.strip()
        if wall and said and _has_date(time):
            # These carry the host's clock even in a co-op, so they must not move ours.
            event.date = time
        elif wall or (line[0].isdigit() and len(time) <= 8):
            event.seconds = self._clock.read(time, wall=wall, restart=said == "Mission BEGIN")
            event.time = None if event.seconds is None else time
        if event.time or event.date:
            read_phrase(event, said, cut)
        else:
            self._score(event, line, cut)
        return [event]

    def _header(self, line: str, text: str, number: int) -> list[Event]:
        before, found, path = line.removesuffix(" is Playing").partition("] Mission: ")
        fragment, bracket, date = before.rpartition("[")
        if not found or not bracket:
            return []
        # After a crash the game writes its next header straight onto the unfinished line.
        events = self._uncommon(fragment, number, cut=True)
        self._clock.reset()
        self._scored = None
        header = line[len(fragment) :] if fragment else text
        return [*events, Event("mission_playing", number, header, mission=path, date=date)]

    def _score(self, event: Event, line: str, cut: bool) -> None:
        if len(line) > 9 and not line.strip("-"):
            event.kind, self._scored = "score", None
            return
        item, colon, value = line.partition(":")
        if colon and not cut and item.startswith(_SCORE_ITEMS) and (self._scored is not None or item == "Name"):
            event.kind, event.item, event.value = "score", item, value.strip()
            if item == "Name":
                self._scored = event.value
            event.pilot = self._scored


def parse_events(text: str) -> list[Event]:
    """The events of a log that is already text."""
    return LogParser().feed(text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n"))


def parse_blocks(blocks: Iterable[str], first_line: int = 1) -> Iterator[Event]:
    return chain.from_iterable(map(LogParser(first_line).feed, blocks))


def read_events(path: Path, encoding: str | None = None, code_page: str | None = None) -> Iterator[Event]:
    """Every event of a log file, in flat memory. The other arguments are those of `text.reading_of`."""
    return parse_blocks(read_blocks(path, encoding, code_page))
