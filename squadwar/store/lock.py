"""One command at a time in a campaign. The system frees the lock when a process ends, however it ends."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from squadwar.model.problems import Refusal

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
