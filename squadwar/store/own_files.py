"""Which files of a campaign we wrote. Dropbox and OneDrive leave copies beside them, and those are never read."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

FIXED = ("campaign.yaml", "map.yaml", "catalogue.yaml", "scenery.mis")
"""What a war is played on. It must not change once a mission has been built."""
REMOVABLE = ("aliases.yaml", "host.yaml")
UNSEALED = (*REMOVABLE, "roster.yaml")
"""The GM may edit these at any time. The pilots' links depend on the roster, so its loss is damage."""
SEALS, ROOM, RESTORES, SEALED_MARK = "seals", "room", "restores.yaml", ".sealed"
_FRAME = r"(?:[0-9]{3}|[1-9][0-9]{3,})"
_IN_A_FRAME = (
    r"(?:state|rulings|results|journal|roster|mission/manifest)\.yaml",
    r"orders/(?:second-)?(?:red|blue)(?:-team[0-9]+)?\.yaml",
    r"mission/[a-z0-9-]+-f[0-9]+-[0-9a-f]{6}\.(?:mis|properties)",
    r"logs/(?:[a-z0-9-]+-[0-9a-f]{8}\.(?:lst|mis)|as-built\.mis)",
)
_COUNTS = re.compile(rf"frames/{_FRAME}/(?:{'|'.join(_IN_A_FRAME)})")
_HOST_SHEET = "/mission/host-sheet.txt"
_BACKED_UP = re.compile(rf"{_COUNTS.pattern}|frames/{_FRAME}{re.escape(_HOST_SHEET)}|{SEALS}/[0-9]{{5}}\.yaml")
_PAGE = re.compile(r".*(?:\.html|/logbook\.json|/(?:briefings|reports|messages)/.*)")
_LOOKS_LIKE_OURS = re.compile(
    r"(?:campaign|map|catalogue|undos|restores|aliases|roster|state|rulings|results|journal|manifest)\W.*\.yaml",
    re.IGNORECASE,
)


def counts(name: str) -> bool:
    """Whether the file of this name, from the campaign's folder, has a bearing on how the war goes."""
    return name in FIXED or name in ("undos.yaml", RESTORES) or bool(_COUNTS.fullmatch(name))


def is_backed_up(name: str) -> bool:
    return bool(_BACKED_UP.fullmatch(name)) or name in UNSEALED or counts(name)


def is_host_sheet(name: str) -> bool:
    return name.endswith(_HOST_SHEET)


def is_page(name: str) -> bool:
    """Whether it is drawn from the other files, and so can be drawn again."""
    return bool(_PAGE.fullmatch(name))


def last_seal_number(names: Iterable[str]) -> int:
    return max((int(name[len(SEALS) + 1 : -5]) for name in names if name.startswith(f"{SEALS}/")), default=0)


def last_frame_number(names: Iterable[str]) -> int:
    return max((frame_of(name) or 0 for name in names if name.endswith("/state.yaml")), default=0)


def frame_of(name: str) -> int | None:
    return int(name.split("/")[1]) if name.startswith("frames/") else None


def entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []


def file_names(folder: Path | str) -> list[str]:
    """Quicker than `entries`, for a walk through the whole of a long war."""
    try:
        with os.scandir(folder) as found:
            return [entry.name for entry in found if entry.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        return []


def backed_up_names(root: Path) -> list[str]:
    parts = ("", "orders/", "mission/", "logs/")
    folders = ["", f"{SEALS}/", *(f"frames/{frame:03}/{part}" for frame in frame_numbers(root) for part in parts)]
    return [*filter(is_backed_up, (folder + name for folder in folders for name in file_names(f"{root}/{folder}")))]


def frame_numbers(root: Path) -> list[int]:
    folder = root / "frames"
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208  (a Path for each name is slow)
    return sorted(int(name) for name in names if re.fullmatch(_FRAME, name))


def counting_files(root: Path, frames: list[int]) -> dict[str, Path]:
    """The files that count, of the campaign as a whole and of these frames, by name."""
    folders = [root / "frames" / f"{frame:03}" / part for frame in frames for part in ("", "orders", "mission", "logs")]
    found = {path.relative_to(root).as_posix(): path for folder in (root, *folders) for path in entries(folder)}
    return {name: path for name, path in found.items() if counts(name) and path.is_file()}


def copies_in(*folders: Path) -> list[Path]:
    """Files whose names begin as one of ours does, such as `state (conflicted copy).yaml`."""
    return [path for folder in folders for path in entries(folder) if _LOOKS_LIKE_OURS.fullmatch(path.name)]
