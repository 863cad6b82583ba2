"""Names for the flags of a template. The editor cannot name anything, so they come from other files."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Container
from itertools import count
from pathlib import Path

from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.grid import SQUARE, square_name
from squadwar.il2.labels import Label, read_labels, read_town_list
from squadwar.il2.text import guess_told, read_text
from squadwar.model.map import Town
from squadwar.model.names import fold
from squadwar.theatre.marks import XY
from squadwar.theatre.tolerances import spot
from squadwar.words import Message

LABEL_REACH = 5_000
"""Metres. A label stands beside its town, not in it."""
LONGEST_NAME = 60
_BY_SQUARE = re.compile(r"([A-Za-z]{1,2})-?([0-9]{1,3})(?:-([0-9]{1,3}))?[\s:=]+(\S.*)")
_BY_PLACE = re.compile(r"([0-9]{1,7})(?:\.[0-9]*)?[\s,]+([0-9]{1,7})(?:\.[0-9]*)?[\s:=]+(\S.*)")
_WITHOUT_ACCENT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "'": ""})


def identifier(name: str) -> str:
    """A name as an id; empty if it has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_WITHOUT_ACCENT))
    return re.sub(r"[^a-z0-9]+", "-", letters.encode("ascii", "ignore").decode())[:50].strip("-")


def unused(id: str, taken: Container[str]) -> str:
    return id if id not in taken else next(new for number in count(2) if (new := f"{id}-{number}") not in taken)


def name_towns(flags: list[XY], labels: Path | None, names: Path | None, notes: list[str]) -> dict[str, Town]:
    """A town for each flag. A typed name comes first, then a label, then the flag's grid square."""
    known = read_labels(labels) if labels else []
    notes += [warning for path in (labels, names) if path for warning in guess_told(path)]
    found: dict[int, str] = {}
    if names and _is_campaign(names):
        if not labels:
            raise Il2Error.of("maps.towns_need_labels", names)
        listed = {fold(town.name): town.name for town in read_town_list(names)}
        _from_labels(flags, [label for label in known if fold(label.name) in listed], found)
        used = {fold(name) for name in found.values()}
        if missed := [_tidy(name) for key, name in listed.items() if key not in used]:
            notes.append(Message("maps.towns_without_flag", file=names.name, missed=missed))
    elif names:
        found = _typed(flags, names)
    _from_labels(flags, known, found)

    squares = _squares(flags)
    repeats = Counter(map(fold, found.values()))
    towns: dict[str, Town] = {}
    for number, (flag, square) in enumerate(zip(flags, squares, strict=True)):
        name = found.get(number, square)
        if number not in found:
            notes.append(Message("maps.town_unnamed", spot=spot(*flag), square=square))
        id = unused(identifier(name) or identifier(square), towns)
        towns[id] = Town(f"{name} {square}" if repeats[fold(name)] > 1 else name, *flag)
    return dict(sorted(towns.items()))


def _is_campaign(path: Path) -> bool:
    return path.suffix.lower() == ".db" or "[towns]" in read_text(path).lower()


def _tidy(name: str) -> str:
    name = " ".join(name.replace("_", " ").split())[:LONGEST_NAME]
    return name.title() if name.isupper() else name


def _square(flag: XY) -> tuple[int, int]:
    return flag[0] // SQUARE, flag[1] // SQUARE + 1


def _squares(flags: list[XY]) -> list[str]:
    """Each flag's grid square; `O12-2` for the second flag in one."""
    width = max(x for x, _ in flags) + 1
    names: list[str] = []
    for flag in flags:
        names.append(unused(square_name(*flag, width), names))
    return names


def _from_labels(flags: list[XY], labels: list[Label], found: dict[int, str]) -> None:
    """Name the flags that have no name yet, closest pair first. A label serves one flag, or none if that is named."""
    pairs = sorted(
        (gap, number, place)
        for number, flag in enumerate(flags)
        for place, label in enumerate(labels)
        if (gap := math.dist(flag, (label.x, label.y))) <= LABEL_REACH and _tidy(label.name)
    )
    served: set[int] = set()
    spent: set[int] = set()
    for _, number, place in pairs:
        name = _tidy(labels[place].name)
        if place not in spent and (number not in served or found[number] == name):
            found.setdefault(number, name)
            served.add(number)
            spent.add(place)


def _typed(flags: list[XY], path: Path) -> dict[int, str]:
    found: dict[int, str] = {}
    for line, raw in enumerate(read_text(path).split("\n"), 1):
        if text := raw.partition("#")[0].strip():
            try:
                number, name = _typed_line(text, flags)
                if number in found:
                    raise Il2Error.of("maps.town_named_twice", name=found[number])
            except Il2Error as error:
                raise Il2Error(error.message, path, line) from None
            found[number] = " ".join(name.split())[:LONGEST_NAME]
    return found


def _typed_line(text: str, flags: list[XY]) -> tuple[int, str]:
    if match := _BY_PLACE.fullmatch(text):
        at = int(match[1]), int(match[2])
        gap, number = min((math.dist(at, flag), number) for number, flag in enumerate(flags))
        if gap > LABEL_REACH:
            raise Il2Error.of("maps.no_flag_near", km=gap / 1000, spot=spot(*flags[number]))
        return number, match[3]
    if match := _BY_SQUARE.fullmatch(text):
        *high, low = (ord(letter) - ord("A") for letter in match[1].upper())
        square = (26 * sum(high) + low, int(match[2]))
        inside = [number for number, flag in enumerate(flags) if _square(flag) == square]
        if not 1 <= (nth := int(match[3] or 1)) <= len(inside):
            squares = ", ".join(sorted(_squares(flags))[:40])
            raise Il2Error.of("maps.no_flag_in_square", square=quoted(text.split()[0]), squares=squares)
        return inside[nth - 1], match[4]
    raise Il2Error.of("maps.bad_town_line", text=quoted(text))
