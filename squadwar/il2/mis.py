"""A `.mis` file as it lies on disk: sections of lines, split as the game splits them, with nothing lost."""

import re
from pathlib import Path

import msgspec

from squadwar.il2.errors import Il2Error
from squadwar.il2.limits import MAX_LINE_LENGTH, MAX_MISSION_LINES
from squadwar.il2.text import detect_encoding, read_bytes, too_long

_BLANKS = "".join(map(chr, range(33)))
_COMMENT = re.compile(r"[#;\x00-\x08\x0a-\x1f]|//")


class Row(msgspec.Struct, gc=False):
    """A line with its comment taken off. It has at least one word."""

    line: int
    words: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.words)


class Section(msgspec.Struct):
    name: str
    line: int
    rows: list[Row]

    def find(self, key: str) -> Row | None:
        """The first row that starts with `key`. As in the game, letter case does not count."""
        return next((row for row in self.rows if row.words[0].lower() == key.lower()), None)


class MisFile:
    """Any mission file. `to_bytes` gives back the bytes that were read, comments and unknown sections included."""

    def __init__(self, data: bytes, file: str | Path | None = None, encoding: str | None = None) -> None:
        self.file = None if file is None else str(file)
        if max(data.count(b"\n"), data.count(b"\r")) > MAX_MISSION_LINES:
            raise Il2Error.of("game.too_many_lines", file, most=MAX_MISSION_LINES)
        self.encoding, self.byte_order_mark = detect_encoding(data, encoding)
        self._data = data
        text = data[len(self.byte_order_mark) :].decode(self.encoding, "replace")
        self.lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        """Every line as it was written, without its line end. Line n is `lines[n - 1]`."""
        if max(map(len, self.lines)) > MAX_LINE_LENGTH:
            for number, line in enumerate(self.lines, 1):
                if len(line.strip("\0")) > MAX_LINE_LENGTH:
                    raise too_long(file, number)
        self.preamble: list[Row] = []
        """Rows above the first section, which the game passes over."""
        self.sections: list[Section] = []
        self._split()
        self._by_name = {section.name.lower(): section for section in reversed(self.sections)}

    def _split(self) -> None:
        rows, lines = self.preamble, self.lines
        whole = " ".join(lines)
        if not whole.isprintable() or any(mark in whole for mark in ("#", ";", "//")):
            lines = [_COMMENT.split(line.lstrip(_BLANKS), maxsplit=1)[0] for line in lines]
        for number, line in enumerate(lines, 1):
            words = line.split()
            if not words:
                continue
            if words[0][0] == "[" and words[-1][-1] == "]":
                rows = []
                self.sections.append(Section(line.strip()[1:-1], number, rows))
            else:
                rows.append(Row(number, words))

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "MisFile":
        return cls(read_bytes(path), path, encoding)

    def to_bytes(self) -> bytes:
        return self._data

    def section(self, name: str) -> Section | None:
        """The first section of that name, in any letter case."""
        return self._by_name.get(name.lower())

    def rows(self, name: str) -> list[Row]:
        """The rows of a section, or none if the file lacks it."""
        section = self._by_name.get(name.lower())
        return section.rows if section else []
