"""The game on this machine: its settings, what is wrong with them, and whether it is running."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil

from squadwar.il2.conf import SERVER_CONF_NAME, any_case, conf_file, install_names, read_conf
from squadwar.il2.conf_edits import Setting, number_of, value_of, with_setting
from squadwar.il2.text import read_bytes
from squadwar.model.problems import Refusal
from squadwar.store.transaction import write_file

CONSOLE_PORT = 20000
_PROGRAM = re.compile(r"il2(fb|server).*\.exe", re.IGNORECASE)


class Game:
    """`given` is its folder, or its settings file. `code_page` is the one that it writes in."""

    def __init__(self, given: Path, code_page: str, *, server: bool = False) -> None:
        self.conf = conf_file(given, server=server).absolute()
        self.folder, self.code_page, self.is_driven = self.conf.parent, code_page, server
        if b"\0" in read_bytes(self.conf):
            raise Refusal.of("host.conf_is_unicode", path=self.conf)

    @property
    def is_server(self) -> bool:
        return self.is_driven or self.conf.name.lower() == SERVER_CONF_NAME

    def value(self, section: str, key: str) -> str | None:
        return value_of(read_bytes(self.conf), section, key, self.code_page)

    def log_path(self) -> Path:
        return read_conf(self.conf, self.code_page).log_being_written()

    def console_port(self) -> int:
        """0 if it has no console."""
        return min(max(number_of(read_bytes(self.conf), "Console", "IP", 0), 0), 65000)

    def missions(self, *, dogfight: bool) -> Path:
        """The only folders of the game's in which the program writes."""
        return any_case(self.folder, *install_names(dogfight=dogfight))

    def mends(self) -> list[Setting]:
        """The settings that it lacks."""
        wanted, conf = [], read_conf(self.conf, self.code_page)
        if not conf.eventlog or conf.is_misspelt:
            wanted.append(Setting("game", "eventlog", conf.eventlog or "eventlog.lst"))
        if not conf.keep:
            wanted.append(Setting("game", "eventlogkeep", "1"))
        if self.is_driven and not self.console_port():
            wanted.append(Setting("Console", "IP", str(CONSOLE_PORT)))
        return wanted

    def mend(self) -> Path:
        """Return the copy of the file as it was."""
        conf = read_bytes(self.conf)
        copies = (self.conf.with_name(f"{self.conf.name}.before-squadwar-{number}") for number in count(1))
        copy = next(path for path in copies if not path.exists())
        mended, mends = conf, self.mends()
        for setting in mends:
            mended = with_setting(mended, setting, self.code_page)
        try:
            write_file(copy, conf)
            write_file(self.conf, mended)
        except Refusal:
            with suppress(OSError):
                copy.unlink()
            raise Refusal.of("host.cannot_mend", path=self.conf, settings=list(map(str, mends))) from None
        return copy

    def _is_ours(self, process: psutil.Process) -> bool:
        """The system may not tell where a program lies, and then its name must do."""
        if not _PROGRAM.fullmatch(process.name()):
            return False
        places = [Path(place).resolve() for place in process.as_dict(["exe", "cwd"]).values() if place]
        return not places or any(place.is_relative_to(self.folder.resolve()) for place in places)

    def running_since(self) -> float | None:
        """When the game in this folder was started, or None if it is not seen to run."""
        times = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):  # it has just ended, or is the system's own
                if self._is_ours(process):
                    times.append(process.create_time())
        return min(times, default=None)
