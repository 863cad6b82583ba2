"""The folder `backups`: one compressed copy of each file that cannot be made again, and a list of the last state.

A copy is named by its digest, so a step adds only what it changed. Only the last state is listed, so there is no
earlier one to go back to.
"""

from __future__ import annotations

import gzip
import io
import re
import shutil
import zlib
from pathlib import Path
from typing import Annotated

import msgspec

from squadwar.store import own_files
from squadwar.store.digests import sealed_digest
from squadwar.store.own_files import ROOM, SEALED_MARK
from squadwar.store.transaction import Transaction

BACKUPS = "backups"
LAST = f"{BACKUPS}/last.json.gz"
_COPIES = f"{BACKUPS}/files"
_LEVEL = 3
_MOST_LIST_BYTES = 50_000_000

Digests = dict[str, str]
"""Of files, by their names from the campaign's folder."""


def packed(content: bytes | Path) -> bytes:
    """The same content always gives the same bytes."""
    buffer = io.BytesIO()
    with (
        content.open("rb") if isinstance(content, Path) else io.BytesIO(content) as source,
        gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=_LEVEL, mtime=0) as file,
    ):
        shutil.copyfileobj(source, file)
    return buffer.getvalue()


def unpacked(path: Path, most: int = -1) -> bytes | None:
    """None if it is missing or damaged, which its checksum shows."""
    try:
        with gzip.open(path) as file:
            return file.read(most) or None
    except (FileNotFoundError, NotADirectoryError, gzip.BadGzipFile, EOFError, zlib.error):
        return None


def has_backup(root: Path) -> bool:
    return (root / LAST).is_file()


def has_room(root: Path) -> bool:
    """Whether the war has a room, or any trace of one."""
    return any((root / name).exists() for name in (ROOM, f"{BACKUPS}/{ROOM}", SEALED_MARK))


def last_state(root: Path) -> Digests | None:
    """The files as the last step left them. None if the list is missing or damaged."""
    kind = dict[str, Annotated[str, msgspec.Meta(min_length=32, max_length=32)]]
    try:
        files: Digests = msgspec.json.decode(unpacked(root / LAST, _MOST_LIST_BYTES) or b"", type=kind)
    except (msgspec.DecodeError, UnicodeError):
        return None
    is_ours = all(map(own_files.is_backed_up, files)) and re.fullmatch("[0-9a-f]+", "".join(files.values()))
    return files if is_ours else None


def copy_of(root: Path, digest: str) -> bytes | None:
    data = unpacked(root / _COPIES / f"{digest}.gz")
    return data if data is not None and sealed_digest(data) == digest else None


def add_backup(change: Transaction, before: Digests, last: Digests | None) -> bool:
    """Have the state that this change leaves backed up with it. False for a war from before seals, which gets none.

    `before` are the files that are on disk, and `last` those of the last backup. Copies that are lost are made again.
    """
    root = change.root
    written = {path.relative_to(root).as_posix(): content for path, content in change.files.items()}
    written = {name: content for name, content in written.items() if own_files.is_backed_up(name)}
    gone = [path.relative_to(root).as_posix() for path in change.moved_aside]
    folders = tuple(f"{name}/" for name in gone)
    after = {name: digest for name, digest in before.items() if name not in gone and not name.startswith(folders)}
    after |= {name: sealed_digest(content) for name, content in written.items()}
    if not own_files.last_seal_number(after):
        return False
    there = {name.removesuffix(".gz") for name in own_files.file_names(root / _COPIES)}
    kept = there & set((last or {}).values())
    for name, digest in after.items():
        if digest not in kept:
            change.write(root / _COPIES / f"{digest}.gz", packed(written.get(name, root / name)))
    if after != last:
        change.write(root / LAST, packed(msgspec.json.encode(after, order="sorted")))
    return True
