"""The digests of a war's files, without reading the whole of a long war at each step.

A file of an old frame, or an old seal, is read again only if its size or its time has changed since it was last read.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

import msgspec

from squadwar.store import own_files
from squadwar.store.backups import BACKUPS, Digests, packed, unpacked
from squadwar.store.digests import sealed_digest
from squadwar.store.transaction import Transaction

FRAMES_ALWAYS_READ, SEALS_ALWAYS_READ = 3, 30
_STAMPS = f"{BACKUPS}/stamps.json.gz"

Stamps = dict[str, tuple[int, int, str]]
"""Each file's size, time and digest."""


class OnDisk(NamedTuple):
    """`new_stamps` is None if those that are stored will do."""

    digests: Digests
    new_stamps: Stamps | None


def _stored(root: Path) -> Stamps:
    try:
        return msgspec.json.decode(unpacked(root / _STAMPS) or b"{}", type=Stamps)
    except (msgspec.DecodeError, UnicodeError):
        return {}


def _old(names: list[str]) -> list[str]:
    frame = own_files.last_frame_number(names) - FRAMES_ALWAYS_READ
    seals = sorted(name for name in names if name.startswith(f"{own_files.SEALS}/"))
    return [*(name for name in names if 0 < (own_files.frame_of(name) or 0) <= frame), *seals[:-SEALS_ALWAYS_READ]]


def on_disk(root: Path, *, read_all: bool) -> OnDisk:
    names, stored = own_files.backed_up_names(root), {} if read_all else _stored(root)
    stamps: Stamps = {}
    for name in _old(names):
        found = os.stat(f"{root}/{name}")  # noqa: PTH116  (a Path for each name is slow)
        stamp, known = (found.st_size, found.st_mtime_ns), stored.get(name)
        stamps[name] = known if known and known[:2] == stamp else (*stamp, sealed_digest(root / name))
    digests = {name: stamps[name][2] if name in stamps else sealed_digest(root / name) for name in names}
    return OnDisk(digests, None if stamps == stored else stamps)


def add_stamps(change: Transaction, stamps: Stamps | None) -> None:
    if stamps is not None:
        change.write(change.root / _STAMPS, packed(msgspec.json.encode(stamps)))
