"""Reads and changes single settings of a `conf.ini`, and leaves every other byte of it as it is.

This goes by the game's own reading (`rts/IniFile.java`): letter case counts, and the last of two values holds.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Setting(NamedTuple):
    section: str
    key: str
    value: str

    def __str__(self) -> str:
        return f"[{self.section}] {self.key}={self.value}"


def _lines_of(lines: list[bytes], section: str) -> Iterator[int]:
    """The numbers of a section's lines from 0, with its heading."""
    is_inside = False
    for number, line in enumerate(map(bytes.strip, lines)):
        if line.startswith(b"[") and line.endswith(b"]"):
            is_inside = line[1:-1].strip() == section.encode()
        if is_inside:
            yield number


def _assignments(lines: list[bytes], section: str, key: str) -> list[int]:
    """Of the lines that name the key, whether or not they give it a value."""
    return [number for number in _lines_of(lines, section) if lines[number].partition(b"=")[0].strip() == key.encode()]


def value_of(conf: bytes, section: str, key: str, code_page: str) -> str | None:
    lines = conf.splitlines()
    values = [lines[number].partition(b"=")[2].strip() for number in _assignments(lines, section, key)]
    return next((value.decode(code_page, "replace") for value in reversed(values) if value), None)


def number_of(conf: bytes, section: str, key: str, default: int) -> int:
    """The game takes the default for anything that is no number."""
    value = value_of(conf, section, key, "ascii") or ""
    return int(value) if re.fullmatch(r"-?[0-9]{1,9}", value) else default


def with_setting(conf: bytes, setting: Setting, code_page: str) -> bytes:
    lines = conf.splitlines(keepends=True)
    line_end = b"\n" if b"\n" in conf and b"\r\n" not in conf else b"\r\n"
    new = f"{setting.key}={setting.value}".encode(code_page, "replace")
    if found := _assignments(lines, setting.section, setting.key):
        old = lines[found[-1]]
        lines[found[-1]] = new + old[len(old.rstrip(b"\r\n")) :]
        return b"".join(lines)
    heading = next(_lines_of(lines, setting.section), None)
    if heading is None:
        above, below, new = conf, b"", f"[{setting.section}]".encode() + line_end + new
    else:
        above, below = b"".join(lines[: heading + 1]), b"".join(lines[heading + 1 :])
    if above and not above.endswith((b"\n", b"\r")):
        above += line_end
    return above + new + line_end + below
