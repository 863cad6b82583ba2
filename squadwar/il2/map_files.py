"""A loose map's `load.ini`, and the grids that it names. Stock maps are packed, and cannot be read."""

import re
import warnings
from pathlib import Path

from msgspec import Struct

from squadwar.il2.conf import any_case
from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.mis import MisFile
from squadwar.words import Message

MOST_CELLS_ALONG = 8192
"""1,638 km."""
_FOLDER_NAME = re.compile(r"[A-Za-z0-9_.$+()&',-]+")


class MapFiles(Struct):
    terrain: str
    """The `MAP` line of a mission on this map."""
    types: Path
    heights: Path
    actors: Path
    labels: Path


class Cells(Struct):
    """A byte for each 200 m, in rows from the north."""

    columns: int
    rows: int
    cells: bytes


def _terrain(path: Path) -> str:
    """The path below the game's `maps` folder; for a copy elsewhere, the file and its own folder."""
    names = path.resolve().parts
    below = [number + 1 for number, name in enumerate(names[:-2]) if name.lower() == "maps"]
    names = names[below[-1] :] if below and len(names) - below[-1] <= 3 else names[-2:]
    if unusable := [name for name in names if not _FOLDER_NAME.fullmatch(name)]:
        raise Il2Error.of("game.unusable_map_path", path, unusable=quoted(unusable[0]))
    return "/".join(names)


def _named(ini: MisFile, path: Path, section: str, key: str = "") -> Path:
    """The file that a key names, or else the first line of a section."""
    for row in ini.rows(section):
        name, _, value = row.text.partition("=") if "=" in row.text else row.text.partition(" ")
        if not key or name.strip().lower() == key.lower():
            typed = value.strip() if key else row.text
            file = any_case(path.parent, *typed.replace("\\", "/").split("/"))
            if not file.is_file():
                raise Il2Error.of("game.map_file_missing", path, row.line, typed=quoted(typed))
            return file
    raise Il2Error.of("game.map_file_not_named", path, key=key or Message("game.any_file"), section=section)


def read_load_ini(path: Path) -> MapFiles:
    if path.suffix.lower() == ".sfs":
        raise Il2Error.of("game.archive", path)
    ini = MisFile.read(path)
    if path.suffix.lower() != ".ini" or ini.section("MAP") is None:
        raise Il2Error.of("game.not_load_ini", path)
    types, heights = (_named(ini, path, "MAP", key) for key in ("TypeMap", "HeightMap"))
    return MapFiles(_terrain(path), types, heights, _named(ini, path, "static"), _named(ini, path, "text"))


def read_cells(path: Path) -> Cells:
    """An 8-bit TGA, grey or with a palette, plain or compressed. The game's own packed pictures are refused."""
    from PIL import Image

    unknown = Il2Error.of("game.not_tga", path)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["TGA"]) as image:
            if max(image.size) > MOST_CELLS_ALONG:
                raise Il2Error.of("game.too_many_cells", path, most=MOST_CELLS_ALONG)
            if image.mode not in ("L", "P"):
                raise unknown
            return Cells(image.width, image.height, image.tobytes())
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise unknown from None
