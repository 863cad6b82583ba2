"""A game folder: its `conf.ini`, its event log, and the folders where it looks for missions.

The game runs on Windows, where letter case does not count, but its folder may be read from any system.
"""

from pathlib import Path, PureWindowsPath

from msgspec import Struct

from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.text import read_text

CONF_NAME = "conf.ini"
SERVER_CONF_NAME = "confs.ini"


class GameConf(Struct):
    path: Path
    eventlog: str | None = None
    """The log's name as written. None means that the game writes no log."""
    keep: bool = True
    """`eventlogkeep`. When it is off, the game deletes the log each time it loads a mission."""
    houses: bool = False
    """`eventlogHouse`: whether buildings and trees are logged."""

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def is_server(self) -> bool:
        """Whether these are a dedicated server's settings. It runs dogfights only."""
        return self.path.name.lower() == SERVER_CONF_NAME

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


def _game_section(path: Path, encoding: str | None) -> dict[str, tuple[int, str]]:
    values = {}
    section = ""
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        line = line.strip()
        if line.startswith("[") and "]" in line:
            section = line[1 : line.index("]")].strip().lower()
        elif section == "game" and "=" in line and not line.startswith(";"):
            key, _, value = line.partition("=")
            if value.strip():
                values[key.strip().lower()] = number, value.strip()
    return values


def conf_file(game: Path, *, server: bool = False) -> Path:
    """Given the game's folder, or the file itself. A `server` may lie in the game's own folder."""
    if game.is_file():
        return game
    names = (SERVER_CONF_NAME,) if server else (CONF_NAME, SERVER_CONF_NAME)
    found = [file for name in names if (file := any_case(game, name)).is_file()]
    if not found:
        raise Il2Error.of("game.no_conf", game, file=names[0])
    return found[0]


def log_named(conf: Path, encoding: str | None = None) -> str | None:
    """The value of `eventlog`, in whatever letter case the key is written."""
    return _game_section(conf, encoding).get("eventlog", (0, None))[1]


def read_conf(game: Path, encoding: str | None = None) -> GameConf:
    """The settings of a game or dedicated server, given its folder or the settings file itself."""
    path = conf_file(game)
    values = _game_section(path, encoding)

    def switch(key: str, default: bool) -> bool:
        line, value = values.get(key.lower(), (None, str(int(default))))
        if (word := value.partition(";")[0].strip()) not in ("0", "1"):
            raise Il2Error.of("game.bad_conf_switch", path, line, key=key, value=quoted(value))
        return word == "1"

    eventlog = values["eventlog"][1] if "eventlog" in values else None
    return GameConf(path, eventlog, switch("eventlogkeep", True), switch("eventlogHouse", False))


def install_names(*, dogfight: bool) -> tuple[str, ...]:
    """The folders that lead from the game's own to the one that our missions go into."""
    return "Missions", "Net", "dogfight" if dogfight else "coop", "squadwar"


def mission_folder(game: Path, *, dogfight: bool = False) -> Path:
    """The folder whose subfolders the game lists. A mission must lie in such a subfolder, not in this folder itself."""
    return any_case(game, *install_names(dogfight=dogfight)[:-1])
