"""The copy of each of the room's files, in `backups/room`. It is written whenever the file is.

So the copy is never the older of the two, and where they differ it is the copy that counts. A new copy is first
written under another name, and counts from the moment that the file has been written too.
"""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from squadwar.model.problems import Refusal
from squadwar.store import own_files
from squadwar.store.backups import BACKUPS, packed, unpacked
from squadwar.store.digests import text_digest
from squadwar.store.own_files import ROOM
from squadwar.store.transaction import write_file

_NAME = re.compile(r"(?:links|arrangements|posted|week-[0-9]{3,})\.yaml")


def contents(path: Path) -> bytes | None:
    """None if it is missing. A file that another program holds open is not damaged, so that is refused."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Refusal.of("files.cannot_read", path=path, reason=error.strerror) from None


def are_alike(one: bytes | None, other: bytes | None) -> bool:
    return one is not None and other is not None and text_digest(one) == text_digest(other)


class RoomCopies:
    """Use it with the room locked."""

    def __init__(self, root: Path) -> None:
        self.folder = root / BACKUPS / ROOM
        self._room = root / ROOM

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.gz"

    def _next(self, name: str) -> Path:
        return self.folder / f"{name}.next"

    def names(self) -> list[str]:
        """Of the files that the room has or had."""
        names = {name.removesuffix(".gz") for at in (self.folder, self._room) for name in own_files.file_names(at)}
        return sorted(filter(_NAME.fullmatch, names))

    def read(self, name: str, data: bytes | None) -> bytes | None:
        """None if there is no sound copy. `data` is what the file itself holds."""
        return data if are_alike(unpacked(self._next(name)), data) else unpacked(self.path(name))

    def is_sound(self, name: str) -> bool:
        return unpacked(self.path(name)) is not None

    def is_as_copied(self, name: str) -> bool:
        data = contents(self._room / name)
        return are_alike(self.read(name, data), data)

    def keep(self, name: str, data: bytes) -> None:
        """Write the copy alone."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(self.path(name), packed(data))
        self._next(name).unlink(missing_ok=True)

    def finish(self, name: str, data: bytes | None) -> None:
        """A write that was cut short."""
        if data is not None and are_alike(unpacked(self._next(name)), data):
            self.keep(name, data)
        else:
            self._next(name).unlink(missing_ok=True)

    def write(self, name: str, data: bytes) -> None:
        """The file and its copy."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(self._next(name), packed(data))
        write_file(self._room / name, data)
        with suppress(OSError):  # the copy counts already
            self._next(name).replace(self.path(name))
