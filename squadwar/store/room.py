"""The folder `room` in a campaign. It has a lock of its own, since it is there before the war begins."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from squadwar.documents.document import read, to_yaml
from squadwar.model.base import Record, clone
from squadwar.model.room import ROLES, Arrangements, Links, Posted, Week
from squadwar.store.transaction import COMMIT, Transaction, locked, recover, write_file

ROOM = "room"
_SECRET = "Keep this file to yourself: whoever has a link or a webhook can use it."
R = TypeVar("R", bound=Record)


def new_secret() -> str:
    """192 random bits, in characters that no chat program takes for markup."""
    return secrets.token_hex(24)


def _new_links() -> Links:
    return Links(new_secret(), {role: new_secret() for role in ROLES})


def file_stamp(path: Path) -> tuple[int, ...] | None:
    """Differs once the file has been written again."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


class _HeldBack(threading.local):
    """What this thread has changed in a `holding_back` block: each file's record and heading. None outside one."""

    files: dict[str, tuple[Any, str]] | None = None


class RoomFolder:
    """Records that are read are shared, so change one only inside a `changing_…` block.

    Whoever needs both locks takes the campaign's first.
    """

    def __init__(self, root: Path) -> None:
        self.path = root / ROOM
        self.draft_file = self.path / "scenario.yaml"
        self._turn = threading.Lock()
        self._read: dict[str, tuple[object, Any]] = {}
        self._held = _HeldBack()

    def finish_commit(self) -> None:
        """A step that was cut short may have the room's files still to put in place."""
        if (self.path.parent / COMMIT).is_dir():
            with locked(self.path.parent):
                recover(self.path.parent)

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """With the campaign locked. What the block changes is seen by it alone, and is lost without `add_to`."""
        with self._locked():
            self._held.files = {}
            try:
                yield
            finally:
                self._held.files = None

    def add_to(self, change: Transaction) -> None:
        """Have what was held back so far written with this change."""
        assert self._held.files is not None
        for name, (record, heading) in self._held.files.items():
            change.write(self.path / name, to_yaml(record, heading))
            self._read.pop(name, None)
        self._held.files.clear()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        if self._held.files is not None:
            yield
            return
        self.finish_commit()
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._turn, locked(self.path) as obstacle:
            if obstacle:
                raise obstacle
            yield

    def _load(self, name: str, kind: type[R], blank: Callable[[], R]) -> R:
        """With the lock held, since Windows cannot replace a file that is being read."""
        if self._held.files and name in self._held.files:
            held: R = self._held.files[name][0]
            return held
        path = self.path / name
        stamp = file_stamp(path)
        if name not in self._read or self._read[name][0] != stamp:
            self._read[name] = stamp, read(path, kind) if stamp else blank()
        record: R = self._read[name][1]
        return record

    def _get(self, name: str, kind: type[R], if_absent: Callable[[], R] | None = None) -> R:
        if self._held.files and name in self._held.files:
            return self._load(name, kind, kind)
        stamp, known = file_stamp(self.path / name), self._read.get(name)
        if stamp is None:
            return (if_absent or kind)()
        if known and known[0] == stamp:
            record: R = known[1]
            return record
        with self._locked():
            return self._load(name, kind, kind)

    @contextmanager
    def _changing(self, name: str, kind: type[R], blank: Callable[[], R], heading: str = "") -> Iterator[R]:
        """The file is replaced whole when the block ends, or not at all if the block raises."""
        with self._locked():
            self._read.pop(name, None)  # another process may have written it within one tick of the file's clock
            before = self._load(name, kind, blank)
            record = clone(before)
            yield record
            if record == before and (self.path / name).exists():
                return
            if self._held.files is not None:
                self._held.files[name] = record, heading
            else:
                write_file(self.path / name, to_yaml(record, heading))
                self._read[name] = file_stamp(self.path / name), record

    @contextmanager
    def _sole(self, name: str) -> Iterator[bool]:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(self.path / name)
        with suppress(Timeout):
            lock.acquire(blocking=False)
        try:
            yield lock.is_locked
        finally:
            lock.release()

    def sole_server(self) -> AbstractContextManager[bool]:
        """Yields False if another process is serving this room."""
        return self._sole(".serving")

    def sole_sender(self) -> AbstractContextManager[bool]:
        """Yields False if another process is posting for this room."""
        return self._sole(".posting")

    def links(self) -> Links:
        """They are made when they are first asked for."""
        return self._get("links.yaml", Links, self._first_links)

    def _first_links(self) -> Links:
        with self.changing_links() as links:
            return links

    def changing_links(self) -> AbstractContextManager[Links]:
        return self._changing("links.yaml", Links, _new_links, _SECRET)

    def arrangements(self) -> Arrangements:
        return self._get("arrangements.yaml", Arrangements)

    def changing_arrangements(self) -> AbstractContextManager[Arrangements]:
        return self._changing("arrangements.yaml", Arrangements, Arrangements, _SECRET)

    def week(self, frame: int) -> Week:
        return self._get(f"week-{frame:03}.yaml", Week)

    def changing_week(self, frame: int) -> AbstractContextManager[Week]:
        return self._changing(f"week-{frame:03}.yaml", Week, Week)

    def posted(self) -> Posted:
        return self._get("posted.yaml", Posted)

    def changing_posted(self) -> AbstractContextManager[Posted]:
        return self._changing("posted.yaml", Posted, Posted)
