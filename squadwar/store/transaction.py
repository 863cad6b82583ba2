"""All of a command's files change, or none do.

Everything is first written to `.pending`, with a plan of the renames to make. Renaming that folder to `.commit`
is the moment the change happens: from then on, whoever opens the campaign finishes the plan.

Only one command at a time is in a campaign. The system frees the lock when a process ends, however it ends.
"""

from __future__ import annotations

import errno
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from squadwar.model.problems import Refusal
from squadwar.store.digests import file_digest
from squadwar.words import Message

PENDING, COMMIT = ".pending", ".commit"
_PLAN = "plan.json"


def _write(path: Path, content: bytes | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        if isinstance(content, Path):
            with content.open("rb") as source:
                shutil.copyfileobj(source, file)
        else:
            file.write(content)
        file.flush()
        os.fsync(file.fileno())


def advice(error: OSError) -> str:
    """What to do about a write that failed."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("files.free_space")
    return Message("files.check_permission")


def write_file(path: Path, content: bytes | Path) -> None:
    """One file outside a campaign, whole or not at all."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        _write(partial, content)
        partial.replace(path)
    except OSError as error:
        if partial.is_file():
            partial.unlink()
        raise Refusal.of("files.cannot_write", path=path, reason=error.strerror, advice=advice(error)) from None


def require_suffix(path: Path, suffix: str) -> None:
    """A slip of the hand must not overwrite a file of another kind."""
    if path.suffix.lower() != suffix:
        raise Refusal.of("files.wrong_suffix", path=path, suffix=suffix)


def recover(root: Path) -> None:
    """Finish the change that a command committed, if it was stopped before it could."""
    commit = root / COMMIT
    if not commit.is_dir():
        return
    try:
        plan = json.loads((commit / _PLAN).read_bytes()) if (commit / _PLAN).exists() else []
        for source, target, replaces in plan:
            if not all((root / name).resolve().is_relative_to(root.resolve()) for name in (source, target)):
                raise ValueError(target)
            if (root / source).exists() and (replaces or not (root / target).exists()):
                (root / target).parent.mkdir(parents=True, exist_ok=True)
                (root / source).replace(root / target)
        shutil.rmtree(commit)
    except OSError as error:
        raise Refusal.of("files.cannot_finish_change", path=error.filename or root, reason=error.strerror) from None
    except (ValueError, TypeError):
        raise Refusal.of("files.foreign_plan", path=commit / _PLAN, commit=commit) from None


class Transaction:
    """The campaign must be locked. Files are moved aside first, and then the new ones put in place."""

    def __init__(self, root: Path, obstacle: Refusal | None = None) -> None:
        """`obstacle` is why the campaign is not locked after all. `last_of_all` adds the backup to the change."""
        self.root = root
        self.last_of_all: Callable[[Transaction], object] = lambda change: None
        self._obstacle = obstacle
        self.files: dict[Path, bytes | Path] = {}
        self._aside: dict[Path, Path] = {}
        self._digests: dict[Path, str] = {}

    def write(self, path: Path, content: bytes | str | Path) -> None:
        """A `Path` is a file to copy."""
        self.files[path] = content.encode() if isinstance(content, str) else content

    def copy(self, path: Path, source: Path, sha256: str) -> None:
        """A copy that must still be what was read, such as a log that the game may be writing to."""
        self.files[path], self._digests[path] = source, sha256

    def move_aside(self, paths: list[Path], under: Path, *, whole_names: bool = False) -> Path:
        """Move what exists of these into the next free numbered folder below `under`, and return that.

        With `whole_names`, each keeps the folders that it has in the campaign.
        """
        number = 1
        while (folder := under / f"{number:03}").exists():
            number += 1
        self._aside.update(
            {path: folder / (self._name(path) if whole_names else path.name) for path in paths if path.exists()}
        )
        return folder

    @property
    def moved_aside(self) -> list[Path]:
        return list(self._aside)

    def moves_aside(self, path: Path) -> bool:
        return any(one in self._aside for one in (path, *path.parents))

    def _name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def _plan(self) -> list[tuple[str, str, bool]]:
        """A new folder, such as a frame, is put in place whole, by one rename."""
        plan = [(self._name(source), self._name(target), False) for source, target in self._aside.items()]
        tops: dict[str, None] = {}
        for path in self.files:
            while path.parent in self._aside or not path.parent.exists():
                path = path.parent
            tops[self._name(path)] = None
        return plan + [(f"{COMMIT}/files/{name}", name, True) for name in tops]

    def commit(self) -> list[Path]:
        """Return the files written, without those of the backup."""
        if self._obstacle:
            raise self._obstacle
        pending, written = self.root / PENDING, list(self.files)
        try:
            self.last_of_all(self)
            if pending.exists():
                shutil.rmtree(pending)
            for path, content in self.files.items():
                _write(staged := pending / "files" / self._name(path), content)
                if path in self._digests and file_digest(staged) != self._digests[path]:
                    shutil.rmtree(pending)
                    raise Refusal.of("files.changed_while_read", content=content)
            _write(pending / _PLAN, json.dumps(self._plan()).encode())
            pending.replace(self.root / COMMIT)
        except OSError as error:
            shutil.rmtree(pending, ignore_errors=True)
            raise Refusal.of("files.cannot_save", path=self.root, reason=error.strerror, advice=advice(error)) from None
        recover(self.root)
        return written


LOCK = ".lock"
PATIENCE_SECONDS = 30.0


@contextmanager
def locked(root: Path) -> Iterator[Refusal | None]:
    """Yields None with the lock held. Where it cannot be had, yields why nothing may be written: reading goes on."""
    lock = FileLock(root / LOCK)
    obstacle = None
    try:
        lock.acquire(timeout=PATIENCE_SECONDS, poll_interval=0.02)
    except Timeout:
        raise Refusal.of("war.busy", root=root) from None
    except OSError as error:
        obstacle = Refusal.of("war.cannot_lock", path=root / LOCK, reason=error.strerror)
    try:
        yield obstacle
    finally:
        lock.release()
