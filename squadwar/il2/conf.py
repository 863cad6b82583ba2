"""A game folder: its `conf.ini`, its event log, and the folders where it looks for missions.

The game runs on Windows, where letter case does not count, but its folder may be read from any system.
"""

import re
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from squadwar.il2.conf_edits import number_of, value_of
from squadwar.il2.errors import Il2Error
from squadwar.il2.text import decode, detect_encoding, read_bytes

CONF_NAME = "conf.ini"
SERVER_CONF_NAME = "confs.ini"


class GameConf(Struct):
    path: Path
    eventlog: str | None = None
    """The log's name. None means that the file names none."""
    keep: bool = True
    """`eventlogkeep`. When it is off, the game deletes the log each time it loads a mission."""
    houses: bool = False
    """`eventlogHouse`: whether buildings and trees are logged."""
    is_misspelt: bool = False
    """The game cannot read `eventlog` as it is written, and so writes no log. One from before may still be there."""

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def is_server(self) -> bool:
        """Whether these are a dedicated server's settings. It runs dogfights only."""
        return self.path.name.lower() == SERVER_CONF_NAME

    def log_being_written(self) -> Path:
        """As `log_path`, but refuses unless the game will write there."""
        if self.is_misspelt:
            raise Il2Error.of("game.event_log_misspelt", self.path, eventlog=self.eventlog)
        return self.log_path()

    def log_path(self) -> Path:
        """Where the game writes its log. The file may not exist yet."""
        if self.eventlog is None:
            raise Il2Error.of("game.no_event_log", self.path)
        name = PureWindowsPath(self.eventlog)
        if not name.anchor:
            return any_case(self.folder, *name.parts)
        if not Path(self.eventlog).is_absolute():
            raise Il2Error.of("game.log_out_of_reach", self.path, eventlog=self.eventlog)
        return Path(self.eventlog)


def any_case(folder: Path, *names: str) -> Path:
    """The path below `folder`, spelled as it exists. Parts that do not exist are spelled as given."""
    for name in names:
        try:
            matches = sorted(entry.name for entry in folder.iterdir() if entry.name.lower() == name.lower())
        except OSError:
            matches = []
        folder /= name if name in matches or not matches else matches[0]
    return folder


def conf_file(game: Path, *, server: bool = False) -> Path:
    """Given the game's folder, or the file itself. A `server` may lie in the game's own folder."""
    if game.is_file():
        return game
    names = (SERVER_CONF_NAME,) if server else (CONF_NAME, SERVER_CONF_NAME)
    found = [file for name in names if (file := any_case(game, name)).is_file()]
    if not found:
        raise Il2Error.of("game.no_conf", game, file=names[0])
    return found[0]


def _log_meant(text: str) -> str | None:
    """What `eventlog` would be with the file's headings and keys spelt as the game needs them."""
    text = re.sub(r"(?m)^([ \t]*\[[^]\n]*\]).*", r"\1", text)
    text = re.sub(r"(?m)^[^=\n]+", lambda found: found[0].lower(), text)
    return value_of(text.encode(), "game", "eventlog", "utf-8")


def read_conf(game: Path, encoding: str | None = None) -> GameConf:
    """The settings of a game or dedicated server, given its folder or the settings file itself.

    The game takes quotes for part of the log's name, which Windows then refuses.
    """
    path = conf_file(game)
    conf = read_bytes(path)
    as_read = value_of(conf, "game", "eventlog", detect_encoding(conf, encoding)[0])
    eventlog = (as_read or _log_meant(decode(conf, encoding)) or "").replace('"', "") or None
    keep, houses = number_of(conf, "game", "eventlogkeep", 1), number_of(conf, "game", "eventlogHouse", 0)
    return GameConf(path, eventlog, keep > 0, houses > 0, is_misspelt=eventlog not in (None, as_read))


def install_names(*, dogfight: bool) -> tuple[str, ...]:
    """The folders that lead from the game's own to the one that our missions go into."""
    return "Missions", "Net", "dogfight" if dogfight else "coop", "squadwar"


def mission_folder(game: Path, *, dogfight: bool = False) -> Path:
    """The folder whose subfolders the game lists. A mission must lie in such a subfolder, not in this folder itself."""
    return any_case(game, *install_names(dogfight=dogfight)[:-1])
