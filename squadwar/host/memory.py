"""What the program keeps between its starts. None of it lies in the game's folder, whose files players can fetch."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from squadwar.model.base import digest
from squadwar.model.host_link import FileStem, Sheet
from squadwar.model.problems import Refusal
from squadwar.store.home import data_folder
from squadwar.store.transaction import write_file

Kept = TypeVar("Kept", bound=Struct)


class Answers(Struct):
    """What the host gave last time."""

    link: str = ""
    game: str = ""
    server: bool = False
    kick: bool = False
    encoding: str | None = None


class Installed(Struct):
    """`digests` are those of the mission and its briefing, as they were written."""

    sheet: Sheet
    digests: list[str]


class Progress(Struct):
    """Of one game folder. `missions` are those whose runs are followed. The room decides what is still to be sent.

    `sees_game` is whether the game was ever found among the machine's programs while it wrote its log.
    """

    installed: Installed | None = None
    missions: list[FileStem] = []
    sees_game: bool = False


def answers_file() -> Path:
    return data_folder() / "host" / "answers.json"


def own_folder(game: Path) -> Path:
    return data_folder() / "host" / digest(str(game.resolve()).casefold())[:12]


def recall(path: Path, kind: type[Kept]) -> Kept:
    """A file that is missing or damaged is no loss: the host is asked again, and so is the room."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError):
        return kind()


def keep(path: Path, record: Struct) -> None:
    if recall(path, type(record)) != record:
        (data_folder() / "host").mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(path, msgspec.json.encode(record))


@contextmanager
def sole_copy(game: Path) -> Iterator[None]:
    """The system frees the lock when the program ends, however it ends."""
    folder = own_folder(game)
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal.of("host.already_running") from None
    try:
        yield
    finally:
        lock.release()
