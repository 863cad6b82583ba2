"""Drives a dedicated server through a mission. Each step goes by what the server says, so a restart loses nothing."""

from __future__ import annotations

import math
import socket

from squadwar.host.console import Console, OnServer, User
from squadwar.host.following import Followed
from squadwar.host.game import Game
from squadwar.host.planes import Taken
from squadwar.host.voice import Voice
from squadwar.il2.conf import install_names
from squadwar.model.host_link import Sheet
from squadwar.words import Message, say

DIFFICULTY = {
    **dict.fromkeys(("Vulnerability", "LimitedAmmo", "LimitedFuel", "TakeoffLanding"), 1),
    **{"NoMapIcons": 1, "NoOutsideViews": 1, "NoMinimapPath": 0},
}
"""Those of the host sheet. The others stay as the server has them."""
WAIT_WITH_ALL, WAIT_WITH_HALF = 60, 600
"""Seconds from when so many of the expected pilots are on the server, until the mission begins."""
WARNING_MINUTES = (1, 5)
SECONDS_TO_LEAVE = 20
"""Between the warning and the kick."""


def _path_on_server(sheet: Sheet) -> str:
    return "/".join([*install_names(dogfight=True)[1:], f"{sheet.name}.mis"]).lower()


def console_address(game: Game) -> str:
    """Where the server listens. With no `localHost` that is the machine's own address, which need not be loopback."""
    named = game.value("NET", "localHost")
    return "127.0.0.1" if named == "0.0.0.0" else named or socket.gethostbyname(socket.gethostname())


class Server:
    def __init__(self, game: Game, voice: Voice, *, kick: bool) -> None:
        self._game, self._voice, self._kicks = game, voice, kick
        self._console: Console | None = None
        self._loaded: Sheet | None = None
        """The mission that we have had it load, until that has begun."""
        self._playing: str | None = None
        self._unlogged: Sheet | None = None
        """A mission that was flown to its end, and of which the log has nothing."""
        self._begins_at = self._began_at = math.inf
        self._last_warning: int | None = None
        self._warned: dict[Taken, float] = {}

    def close(self) -> None:
        if self._console:
            self._console.close()
        self._console, self._loaded = None, None

    def look(self) -> OnServer | None:
        """None if it does not answer."""
        try:
            self._console = self._console or Console(console_address(self._game), self._game.console_port())
            on_server = self._console.mission()
        except OSError:
            self._lose()
            return None
        self._voice.once("console", Message("host.console_connected"))
        return on_server

    def _lose(self) -> None:
        self.close()
        self._voice.once(
            "console", Message("host.console_silent", port=self._game.console_port(), path=self._game.conf)
        )

    def drive(
        self, on_server: OnServer, sheet: Sheet, run: Followed | None, now: float, *, is_wanted: bool, expected: int
    ) -> None:
        """`run` is the one in progress. The mission `is_wanted` while the room waits for it to be flown."""
        assert self._console
        is_ours = on_server.mission == sheet.name
        try:
            if is_ours and on_server.is_playing:
                self._watch(self._console, sheet, run if run and run.mission == sheet.name else None, now)
                return
            self._playing = None
            if is_wanted and sheet != self._unlogged:
                self._prepare(self._console, sheet, is_ours, now, expected)
        except OSError:
            self._lose()

    def call_off(self, on_server: OnServer, mission: str) -> None:
        """A void mission is unloaded, so that nobody flies it."""
        assert self._console
        if on_server.mission == mission:
            try:
                self._console.chat(say(Message("host.chat_void")))
                self._console.unload()
            except OSError:
                self._lose()
            self._loaded = self._playing = None

    def _prepare(self, console: Console, sheet: Sheet, is_loaded: bool, now: float, expected: int) -> None:
        """A mission that has been ended is loaded anew, since what was destroyed in it would stay so."""
        expected = expected or sum(sum(field.planes.values()) for field in sheet.fields)
        if self._loaded != sheet:
            errors = console.load(_path_on_server(sheet), DIFFICULTY)
            self._loaded, self._begins_at = sheet, math.inf
            if errors:
                self._voice.say(Message("host.load_errors", errors=errors))
            self._voice.drop("loaded")
        elif is_loaded:
            self._voice.once("loaded", Message("host.loaded", mission=sheet.name, expected=expected))
            self._count_down(console, now, expected)
        else:
            self._voice.once("loaded", Message("host.not_loaded", mission=sheet.name))

    def _count_down(self, console: Console, now: float, expected: int) -> None:
        """The game's clock runs whether or not anyone has joined."""
        pilots = len(console.users())
        if not pilots or 2 * pilots < expected:
            self._begins_at = math.inf
        elif now >= self._begins_at:
            console.begin()
            self._loaded = None
        elif now + (wait := WAIT_WITH_ALL if pilots >= expected else WAIT_WITH_HALF) < self._begins_at:
            self._begins_at = now + wait
            self._announce(console, Message("host.chat_begins", minutes=wait // 60))

    def _announce(self, console: Console, message: str) -> None:
        console.chat(say(message))
        self._voice.say(message)

    def _watch(self, console: Console, sheet: Sheet, run: Followed | None, now: float) -> None:
        if self._playing != sheet.name:
            self._playing, self._began_at, self._last_warning, self._loaded = sheet.name, now, None, None
            if run:  # the log would name those who came early only as each takes a plane
                for user in console.users():
                    run.seat(self._as_logged(user))
        left = (run.started_at if run and run.started_at else self._began_at) + sheet.minutes * 60 - now
        if left <= 0:
            self._announce(console, Message("host.chat_over"))
            console.end()
            if not run:
                self._unlogged = sheet
                self._voice.say(Message("host.nothing_logged", path=self._game.log_path()))
            return
        warning = next((minutes for minutes in WARNING_MINUTES if left <= minutes * 60), None)
        if warning and warning != self._last_warning:
            self._last_warning = warning
            self._announce(console, Message("host.chat_ends", minutes=math.ceil(left / 60)))
        if run:
            self._check_planes(console, run.planes.not_ordered(), now)

    def _check_planes(self, console: Console, planes: list[Taken], now: float) -> None:
        """The warning goes to him alone, and names no plane. The host's window names nobody, since hosts fly too."""
        self._warned = {taken: at for taken, at in self._warned.items() if taken in planes}
        for taken in planes:
            if taken not in self._warned:
                if user := self._user(console, taken.pilot):
                    self._warned[taken] = now
                    console.chat(say(Message("host.chat_not_ordered")), user)
                    if self._kicks:
                        console.chat(say(Message("host.chat_will_kick", seconds=SECONDS_TO_LEAVE)), user)
            elif self._kicks and now >= self._warned[taken] + SECONDS_TO_LEAVE:
                self._warned[taken] = math.inf
                if user := self._user(console, taken.pilot):
                    console.kick(user)

    def _as_logged(self, user: User) -> str:
        """A letter that the code page lacks is a question mark in the log."""
        return user.name.encode(self._game.code_page, "replace").decode(self._game.code_page, "replace")

    def _user(self, console: Console, name: str) -> User | None:
        """Asked for just before each use. None if he has left, or cannot be told from another."""
        found = [user for user in console.users() if self._as_logged(user) == name]
        return found[0] if len(found) == 1 else None
