"""The folder `room` in a campaign. It has a lock of its own, since it is there before the war begins."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock, Timeout
from msgspec.structs import replace

from squadwar.documents.document import document_of, to_yaml
from squadwar.il2.errors import Il2Error
from squadwar.model.base import Record, clone
from squadwar.model.problems import Refusal
from squadwar.model.room import ROLES, Arrangements, Links, Posted, Week
from squadwar.store import own_files
from squadwar.store.backups import has_room, packed
from squadwar.store.own_files import SEALED_MARK
from squadwar.store.room_copies import RoomCopies, are_alike, contents
from squadwar.store.transaction import COMMIT, Transaction, locked, recover, write_file

ROOM = own_files.ROOM
_LINKS, _ARRANGEMENTS = "links.yaml", "arrangements.yaml"
_KINDS = {"links": Links, "arrangements": Arrangements, "posted": Posted, "week": Week}
_SEALED, _UNSEALED = b"1", b"0"
_SECRET = "Keep this file to yourself: whoever has a link or a webhook can use it."
R = TypeVar("R", bound=Record)


def new_secret() -> str:
    """192 random bits, in characters that no chat program takes for markup."""
    return secrets.token_hex(24)


def _new_links() -> Links:
    return Links(new_secret(), {role: new_secret() for role in ROLES})


def _heading(kind: type[Record]) -> str:
    return _SECRET if kind in (Links, Arrangements) else ""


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


class _Locks(threading.local):
    """The rooms that this thread has locked, through whichever `RoomFolder`."""

    held: frozenset[Path] = frozenset()


_locks = _Locks()


class _Found(NamedTuple):
    """`record` is what counts, whatever has become of the file. It is None where there never was one."""

    record: Any
    is_damaged: bool
    has_copy: bool


def _parsed(path: Path, data: bytes, kind: type[R]) -> R:
    return document_of(str(path), data, kind, typed=False).record


def _kind_of(name: str) -> Any:
    return _KINDS[name.removesuffix(".yaml").partition("-")[0]]


class RoomFolder:
    """Records that are read are shared, so change one only inside a `changing_…` block.

    Whoever needs both locks takes the campaign's first. A file that is damaged is read from its copy, and stays as it
    is until `mend`. The mark `.sealed`, beside the folder, keeps a war sealed whatever becomes of both.
    """

    def __init__(self, root: Path) -> None:
        self.path = root / ROOM
        self.draft_file = self.path / "scenario.yaml"
        self._copies = RoomCopies(root)
        self._mark = root / SEALED_MARK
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
            self._add(change, name, record, heading)
        self._held.files.clear()

    def _add(self, change: Transaction, name: str, record: Record, heading: str) -> None:
        change.write(self.path / name, data := to_yaml(record, heading))
        change.write(self._copies.path(name), packed(data))
        if mark := self._new_mark(record):
            change.write(self._mark, mark)
        self._read.pop(name, None)

    @contextmanager
    def _locked(self, *, to_read: bool = False) -> Iterator[None]:
        """Where the lock cannot be had, nobody is writing. So one who only wants `to_read` goes on."""
        before, own = _locks.held, self.path.resolve()
        if own in before:
            yield
            return
        self.finish_commit()
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._turn, locked(self.path) as obstacle:
            if obstacle and not to_read:
                raise obstacle
            _locks.held = before | {own}
            try:
                yield
            finally:
                _locks.held = before

    def _is_marked(self) -> bool:
        return contents(self._mark) not in (None, _UNSEALED)

    def _new_mark(self, record: Record) -> bytes | None:
        if not isinstance(record, Arrangements) or record.sealed == self._is_marked():
            return None
        return _SEALED if record.sealed else _UNSEALED

    def _seems_sealed(self) -> bool:
        """An earlier release made no mark and no copies. Only its sealed wars have invitations or objections."""
        if self._copies.path(_LINKS).exists():
            return False
        records = [self._find(name, _kind_of(name)).record for name in self._copies.names() if name != _ARRANGEMENTS]
        return any(getattr(one, key, None) for one in records for key in ("invitations", "objections", "proposals"))

    def _as_stored(self, name: str, kind: type[Record]) -> _Found:
        path = self.path / name
        data = contents(path)
        if (copy := self._copies.read(name, data)) is not None:
            return _Found(_parsed(path, copy, kind), not are_alike(copy, data), True)
        if data is None:
            return _Found(None, self._copies.path(name).exists(), False)
        try:
            return _Found(_parsed(path, data, kind), False, False)
        except (Refusal, Il2Error):
            return _Found(None, True, False)

    def _find(self, name: str, kind: type[Record]) -> _Found:
        """What is lost with its copy begins anew. If that leaves it unknown whether the war is sealed, it is."""
        record, is_damaged, has_copy = self._as_stored(name, kind)
        if kind is Arrangements:
            if record is None and (is_damaged or self._is_marked() or self._seems_sealed()):
                return _Found(Arrangements(sealed=contents(self._mark) != _UNSEALED), True, False)
            if record is not None and not record.sealed and self._is_marked():
                return _Found(replace(record, sealed=True), True, False)
        elif record is None and is_damaged:
            record = _new_links() if kind is Links else kind()
        return _Found(record, is_damaged, has_copy)

    def _settled(self, name: str, kind: type[Record]) -> _Found:
        """The same, once it has the copy and the mark that it should have."""
        if name == _LINKS and not self._copies.path(name).exists():
            self._settled(_ARRANGEMENTS, Arrangements)  # while `_seems_sealed` can still tell
        data = contents(self.path / name)
        self._copies.finish(name, data)
        found = self._find(name, kind)
        if found.record is not None and not found.has_copy:
            self._copies.keep(name, to_yaml(found.record, _heading(kind)) if found.is_damaged or not data else data)
        if found.record is not None and (mark := self._new_mark(found.record)):
            write_file(self._mark, mark)
        return found

    def keep_copies(self) -> None:
        """Of files that have none, such as an earlier release's. What fails is left for the next time."""
        with suppress(Refusal, OSError), self._locked():
            for name in self._copies.names():
                if not self._copies.is_sound(name):
                    self._settled(name, _kind_of(name))

    def damaged(self) -> list[str]:
        """The names of the files that are not as the room wrote them."""
        with self._locked(to_read=True):
            names = sorted({*self._copies.names(), _ARRANGEMENTS})
            doubtful = [name for name in names if name == _ARRANGEMENTS or not self._copies.is_as_copied(name)]
            return [name for name in doubtful if self._find(name, _kind_of(name)).is_damaged]

    def mend(self, change: Transaction, name: str) -> None:
        """In a `holding_back` block. Have a damaged file written as the room last wrote it."""
        kind = _kind_of(name)
        self._add(change, name, self._find(name, kind).record, _heading(kind))

    def _stamp(self, name: str) -> tuple[object, ...]:
        return file_stamp(self.path / name), file_stamp(self._copies.path(name))

    def _load(self, name: str, kind: type[R]) -> R | None:
        """With the lock held, since Windows cannot replace a file that is being read."""
        if self._held.files and name in self._held.files:
            held: R = self._held.files[name][0]
            return held
        if name not in self._read or self._read[name][0] != self._stamp(name):
            found = self._settled(name, kind)
            self._read[name] = self._stamp(name), found.record
        record: R | None = self._read[name][1]
        return record

    def _get(self, name: str, kind: type[R], if_absent: Callable[[], R] | None = None) -> R:
        record: R | None = None
        known = self._read.get(name)
        if known and known[0] == self._stamp(name) and not (self._held.files and name in self._held.files):
            record = known[1]
        elif has_room(self.path.parent):
            with self._locked():
                record = self._load(name, kind)
        return (if_absent or kind)() if record is None else record

    @contextmanager
    def _changing(self, name: str, kind: type[R], blank: Callable[[], R], heading: str = "") -> Iterator[R]:
        """The file is replaced whole when the block ends, or not at all if the block raises."""
        with self._locked():
            self._read.pop(name, None)  # another process may have written it within one tick of the file's clock
            before = self._load(name, kind)
            record = blank() if before is None else clone(before)
            yield record
            if record == before:
                return
            if self._held.files is not None:
                self._held.files[name] = record, heading
                return
            if before is None or self._copies.is_as_copied(name):
                self._copies.write(name, to_yaml(record, heading))
            else:
                self._copies.keep(name, to_yaml(record, heading))
            if mark := self._new_mark(record):
                write_file(self._mark, mark)
            self._read[name] = self._stamp(name), record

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
