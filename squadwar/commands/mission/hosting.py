"""The game's own folder: where missions go, and whether it keeps a log."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from squadwar.il2.conf import GameConf, any_case, install_names, read_conf
from squadwar.model.problems import Refusal
from squadwar.store.transaction import write_file


def install_folder(game: Path, dogfight: bool) -> Path:
    """The game lists only missions in a subfolder."""
    return any_case(read_conf(game).folder, *install_names(dogfight=dogfight))


def install(files: list[Path], folder: Path) -> list[Path]:
    for file in files:
        write_file(folder / file.name, file)
    return [folder / file.name for file in files]


def game_log(game: Path, code_page: str | None = None) -> Path:
    path = read_conf(game, code_page).log_path()
    if not path.is_file():
        raise Refusal.of("logs.not_written_yet", path=path)
    return path


class GameSetup(NamedTuple):
    """`log_bytes` is None until the game has written the log."""

    conf: GameConf
    log: Path
    log_bytes: int | None
    missions: Path


def doctor(game: Path) -> GameSetup:
    """Refuses if the game writes no event log."""
    conf = read_conf(game)
    log = conf.log_being_written()
    return GameSetup(conf, log, log.stat().st_size if log.is_file() else None, install_folder(game, conf.is_server))
