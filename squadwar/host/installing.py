"""The mission in the game's folder. There is one at a time, so the host cannot choose a wrong one."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

from squadwar.host.game import Game
from squadwar.host.memory import Installed
from squadwar.model.host_link import Download, Sheet
from squadwar.model.problems import Refusal
from squadwar.store.transaction import write_file


def _paths(game: Game, sheet: Sheet) -> list[Path]:
    return [game.missions(dogfight=sheet.dogfight) / f"{sheet.name}{suffix}" for suffix in (".mis", ".properties")]


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def require_writable(folder: Path) -> None:
    """Only a write tells that on Windows."""
    probe = folder / ".squadwar-may-write"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.write_bytes(b"")
        probe.unlink()
    except OSError as error:
        raise Refusal.of("host.cannot_write_missions", folder=folder, reason=error.strerror) from None


def install(game: Game, download: Download) -> Installed:
    files = [download.mission, download.briefing]
    for path, data in zip(_paths(game, download.sheet), files, strict=True):
        write_file(path, data)
    return Installed(download.sheet, list(map(_digest, files)))


def is_there(game: Game, installed: Installed) -> bool:
    return all(path.is_file() for path in _paths(game, installed.sheet))


def was_changed(game: Game, installed: Installed) -> bool:
    mission = _paths(game, installed.sheet)[0]
    return mission.is_file() and _digest(mission.read_bytes()) not in installed.digests


def remove(game: Game, installed: Installed) -> None:
    """A file that somebody has changed is his."""
    for path in _paths(game, installed.sheet):
        if path.is_file() and _digest(path.read_bytes()) in installed.digests:
            path.unlink()
