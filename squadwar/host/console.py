"""A dedicated server's console, as the game's source has it (`game/Main.java`, `rts/CmdEnv.java`, `game/cmd`).

No callsign is ever sent to it: a pilot is named by his number in the table of users.
"""

from __future__ import annotations

import re
import select
import socket
from typing import NamedTuple

from squadwar.il2.runs import stem_of

LONGEST_CHAT = 80
ANSWER_SECONDS, LOAD_SECONDS = 20, 300
"""It answers nothing while it loads a mission, or while another program has its console."""
_LONGEST_PIECE = 65_536
_PROMPT = re.compile(rb"<consoleN><[0-9]+>")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_ESCAPED = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_KEY_WORDS = ("ALL", "MY_ARMY", "ARMY", "TO", "TO#", "BUFSIZE")
_MISSION = re.compile(r"Mission: (.*) is (Loaded|Playing)")
_USER = re.compile(r" ([0-9]{1,3}) +(.*\S) +-?[0-9]+ +-?[0-9]+ *\([0-9]+\).*")


class OnServer(NamedTuple):
    """The `mission` that is loaded, by its name in small letters."""

    mission: str | None
    is_playing: bool = False


class User(NamedTuple):
    """His `number` changes when an earlier user leaves."""

    number: int
    name: str


def _unescaped(piece: bytes) -> str:
    def letter(found: re.Match[str]) -> str:
        return chr(int(found[1][1:], 16)) if len(found[1]) == 5 else _ESCAPED.get(found[1], found[1])

    return _ESCAPE.sub(letter, piece.decode("ascii", "replace"))


def chat_text(text: str) -> str:
    """Words that the console can take for nothing else.

    It looks for key words even within quotes, and puts a variable in the place of a word that begins with `$`.
    """
    plain = "".join(letter if letter.isprintable() and ord(letter) < 0x10000 else " " for letter in text)
    words = " ".join(re.sub(r'["\\$]', "", plain).split())[:LONGEST_CHAT].split()
    return " ".join(word.lower() if word in _KEY_WORDS else word for word in words) or "-"


class Console:
    """Every method raises `OSError` if the server is gone, or will not talk to us."""

    def __init__(self, address: str, port: int) -> None:
        self._socket = socket.create_connection((address, port), timeout=5)
        self._received = b""

    def close(self) -> None:
        self._socket.close()

    def _receive(self) -> None:
        if not (more := self._socket.recv(_LONGEST_PIECE)):
            raise ConnectionResetError
        self._received = self._received[-_LONGEST_PIECE:] + more

    def _piece(self) -> bytes:
        while b"\n" not in self._received:
            self._receive()
        piece, _, self._received = self._received.partition(b"\n")
        return piece.removesuffix(b"\r")

    def _run(self, command: str, seconds: int = ANSWER_SECONDS) -> list[str]:
        """The lines of its answer. Chat, and the answers to the server's own keyboard, are first put aside."""
        self._socket.settimeout(seconds)
        while select.select([self._socket], [], [], 0)[0]:
            self._receive()
        self._received = self._received.rpartition(b"\n")[2]
        escaped = "".join(letter if " " <= letter <= "~" else f"\\u{ord(letter):04X}" for letter in command)
        self._socket.sendall(f"{escaped}\n".encode("ascii"))
        lines, line = [], ""
        while not _PROMPT.fullmatch(piece := self._piece()) or line.startswith("Chat: "):
            line += _unescaped(piece)
            if line.endswith("\n"):
                lines.append(line.rstrip("\r\n"))
                line = ""
        return lines

    def mission(self) -> OnServer | None:
        """None if the answer was mixed up with another."""
        for line in reversed(self._run("mission")):
            if found := _MISSION.fullmatch(line):
                return OnServer(stem_of(found[1]).lower(), found[2] == "Playing")
            if line == "Mission NOT loaded":
                return OnServer(None)
        return None

    def users(self) -> list[User]:
        rows = (_USER.fullmatch(line) for line in self._run("user"))
        return [User(int(row[1]), row[2]) for row in rows if row and int(row[1])]

    def unload(self) -> None:
        self._run("mission END")
        self._run("mission DESTROY")

    def load(self, path: str, difficulty: dict[str, int]) -> list[str]:
        """Return the errors that it tells of. The difficulty is heeded only while no mission is playing."""
        self.unload()
        self._run("difficulty " + " ".join(f"{name} {value}" for name, value in difficulty.items()))
        answer = self._run(f"mission LOAD {path}", LOAD_SECONDS)
        return [line for line in answer if line.startswith(("ERROR", "Mission error"))]

    def begin(self) -> None:
        self._run("mission BEGIN")

    def end(self) -> None:
        """The scoreboard goes into the log first."""
        self._run("user STAT EVENTLOG")
        self._run("mission END")

    def chat(self, text: str, to: User | None = None) -> None:
        self._run(f"chat {chat_text(text)} {f'TO# {to.number}' if to else 'ALL'}")

    def kick(self, user: User) -> None:
        self._run(f"kick# {user.number}")
