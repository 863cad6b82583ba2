"""The names of places: a map's label file (`texts.txt`) and a dynamic campaign's town list (`DGen/*.DB`)."""

from pathlib import Path

from msgspec import Struct

from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.mis import MisFile
from squadwar.il2.mission_parser import number, whole
from squadwar.il2.text import read_text


class Label(Struct):
    """A name on the map. It stands beside its town, not in it; rivers and seas have labels too."""

    name: str
    x: float
    y: float
    levels: int = 7
    """Three bits: the zoom levels that show it."""
    align: int = 1
    font: int = 1
    """0 to 2."""
    colour: int = 0
    """0 to 19, in the game's palette."""
    line: int = 0


class ListedTown(Struct):
    """A town of a dynamic campaign. The list holds no positions: look the name up among the map's labels."""

    name: str
    """As written, with underscores for blanks."""
    number: int
    """The number before the name, 5 or 10 in the lists we have read. No source says what it means."""
    line: int = 0


def read_labels(path: Path, encoding: str | None = None) -> list[Label]:
    labels = []
    for line, text in enumerate(read_text(path, encoding).split("\n"), 1):
        words = text.split(maxsplit=6)
        if not words or words[0].startswith(("//", "#", ";")):
            continue
        try:
            if len(words) < 7:
                raise Il2Error.of("game.bad_label", text=quoted(text.strip()))
            levels, align, font, colour = map(whole, words[2:6])
            labels.append(
                Label(words[6].strip(), number(words[0]), number(words[1]), levels, align, font, colour, line)
            )
        except Il2Error as error:
            raise Il2Error(error.message, path, line) from None
    return labels


def read_town_list(path: Path, encoding: str | None = None) -> list[ListedTown]:
    """The `[Towns]` of a `.DB` file, each once."""
    section = MisFile.read(path, encoding).section("Towns")
    if section is None:
        raise Il2Error.of("game.no_towns_section", path)
    towns: dict[str, ListedTown] = {}
    for row in section.rows:
        first, *rest = row.words
        if first.startswith("["):
            # These files may put words after a section's name, which a mission never does.
            break
        if not rest or not first.isdecimal() or len(first) > 9:
            raise Il2Error.of("game.bad_town", path, row.line, text=quoted(row.text))
        towns.setdefault(" ".join(rest), ListedTown(" ".join(rest), int(first), row.line))
    return list(towns.values())
