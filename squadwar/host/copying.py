"""Copies the runs of this frame's missions out of the game's log as it grows, each into a file of its own.

So nothing of another mission can be sent, and a run is safe even if the game wipes its log while the room is away.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from typing import BinaryIO

from squadwar.il2.limits import MAX_LINE_LENGTH
from squadwar.il2.runs import date_digits, stem_of

_HEADER = re.compile(rb"\] Mission: ([^\r\n]{1,500}) is Playing[ \t\r]*\n")
_PIECE_BYTES = 4 * MAX_LINE_LENGTH
_MARK_BYTES = 256
MOST_RUNS = 500
"""Of one frame. The earliest are dropped, so that no log can fill the memory."""


def mission_of(copy: Path) -> str:
    return copy.name.split(".")[1]


def _whole_lines(copy: Path) -> int:
    """How many a copy has. Half a line, left by a power cut, is taken off."""
    with copy.open("a+b") as file:
        file.seek(0)
        lines = size = 0
        while piece := file.read(_PIECE_BYTES):
            if b"\n" in piece:
                lines, size = lines + piece.count(b"\n"), file.tell() - len(piece.rpartition(b"\n")[2])
        file.truncate(size)
    return lines


class Copier:
    """`open` is the copy of the log's last run, if that is of one of the `missions`. Only it can still grow.

    `written_at` is when the game last wrote to its log.
    """

    def __init__(self, log: Path, folder: Path, missions: Collection[str]) -> None:
        self._log, self._folder, self.missions = log, folder, missions
        self.open: Path | None = None
        self.written_at = 0.0
        self._position = 0
        self._mark = b""
        self._copied = 0
        """Lines of the open run that its copy has already, from an earlier reading."""
        folder.mkdir(parents=True, exist_ok=True)
        self._copies: dict[str, Path] = {}
        """By their names without the number that puts them in order."""
        for copy in sorted(folder.glob("*.*.*.lst")):
            if mission_of(copy) in missions:
                self._copies[copy.name.partition(".")[2]] = copy
            else:
                copy.unlink()

    def copies(self) -> list[Path]:
        """In the order in which they were flown."""
        return list(self._copies.values())

    def _marked(self, log: BinaryIO) -> bytes:
        """The start and the end of what has been read. If they differ later, the file was cut or replaced."""
        size = min(self._position, _MARK_BYTES)
        log.seek(0)
        start = log.read(size)
        log.seek(self._position - size)
        return start + log.read(size)

    def catch_up(self) -> None:
        """A line counts once it is whole. After a cut, lines with no header above them go on with the open run."""
        try:
            log = self._log.open("rb")
        except FileNotFoundError:
            return
        with log:
            if self._marked(log) != self._mark:
                self._position = 0
            try:
                self._read_on(log)
            finally:
                self._mark = self._marked(log)
            self._copied, self.written_at = 0, self._log.stat().st_mtime

    def _read_on(self, log: BinaryIO) -> None:
        while True:
            log.seek(self._position)
            piece = log.read(_PIECE_BYTES)
            if end := piece.rfind(b"\n") + 1:
                self._deal_out(piece[:end])
            elif len(piece) == _PIECE_BYTES:  # the zeros of a power cut
                self._position += _PIECE_BYTES - MAX_LINE_LENGTH
            else:
                return

    def _deal_out(self, lines: bytes) -> None:
        """After a crash, the next header may follow straight on half a line. That half is left out."""
        start, at = self._position, 0
        for header in _HEADER.finditer(lines):
            line = lines.rfind(b"\n", 0, header.start()) + 1
            if (bracket := lines.rfind(b"[", line, header.start())) >= 0:
                self._add(lines[at:line])
                self._position, at = start + bracket, bracket
                self._begin(header[1].decode("latin-1"), lines[bracket : header.start()].decode("latin-1"))
        self._add(lines[at:])
        self._position = start + len(lines)

    def _begin(self, mission: str, date: str) -> None:
        self.open = None
        if (stem := stem_of(mission).lower()) not in self.missions:
            return
        copies, name = self.copies(), f"{stem}.{date_digits(date)}.lst"
        number = int(copies[-1].name.partition(".")[0]) + 1 if copies else 1
        self.open = self._copies.setdefault(name, self._folder / f"{number:09}.{name}")
        self._copied = _whole_lines(self.open)
        if len(self._copies) > MOST_RUNS:
            self._copies.pop(next(iter(self._copies))).unlink()

    def _add(self, lines: bytes) -> None:
        if not self.open:
            return
        known = min(self._copied, lines.count(b"\n"))
        self._copied -= known
        if new := lines.split(b"\n", known)[-1]:
            with self.open.open("ab") as copy:
                copy.write(new.replace(b"\0", b""))
