"""A stand-in for the dedicated server, on loopback. It follows the game's source: no real server has been asked."""

import re
import socketserver
import threading
from dataclasses import dataclass, field

from squadwar.il2.scoreboard import Score, score_lines
from tests.host.support import CONF, StandInGame

CHAT_KEYS = ("ALL", "MY_ARMY", "ARMY", "TO", "TO#", "BUFSIZE")


def _saved(text):
    special = {"\\": "\\\\", "\t": "\\t", "\n": "\\n"}
    escaped = "".join(special.get(c, c if " " <= c <= "~" else f"\\u{ord(c):04X}") for c in text)
    return re.sub("^ ", r"\\u0020", escaped)


def _tokens(text):
    """Quotes join words, and do not hide a key word. A word that begins with `$` is a variable."""
    words = [quoted or plain for quoted, plain in re.findall(r'"([^"]*)"?|(\S+)', text)]
    return [word for word in words if not word.startswith("$")]


@dataclass
class Pilot:
    name: str
    plane: str = ""
    chat: list = field(default_factory=list)


class StandInServer(StandInGame):
    """`commands` are all that it was sent. `noise` is printed before each answer, as chat can be."""

    def __init__(self, folder, clock):
        server = self

        class Client(socketserver.StreamRequestHandler):
            disable_nagle_algorithm = True

            def handle(self):
                for number, raw in enumerate(self.rfile, 2):
                    if server.started is None:
                        return
                    command = raw.rstrip(b"\r\n").decode("unicode_escape")
                    server.commands.append(command)
                    lines = [*server.noise, *server.run(command)]
                    pieces = [*(piece for line in lines for piece in (line, "\n")), f"<consoleN><{number}>"]
                    self.wfile.write("".join(f"{_saved(piece)}\r\n" for piece in pieces).encode("ascii"))

        self._listener = socketserver.TCPServer(("127.0.0.1", 0), Client)  # one client at a time
        console = f"[NET]\r\nlocalHost=127.0.0.1\r\n[Console]\r\nIP={self._listener.server_address[1]}\r\n"
        super().__init__(folder, clock, conf=CONF + console, conf_name="confs.ini")
        self.commands, self.noise, self.difficulty, self.kicked = [], [], {}, []
        self.start()
        threading.Thread(target=self._listener.serve_forever, args=(0.01,), daemon=True).start()

    def start(self):
        self.started, self.mission, self.is_playing, self.pilots = self.clock.now, None, False, []

    def close(self):
        self._listener.shutdown()
        self._listener.server_close()

    def event(self, words):
        if self.is_playing:
            self.write_lines(f"[{self.clock.moment():%I:%M:%S %p}] {words}")

    def join(self, name):
        self.pilots.append(pilot := Pilot(name))
        self.event(f"{name} has connected")
        return pilot

    def spawn(self, pilot, key, at):
        pilot.plane = key
        self.event(f"{pilot.name}:{key}(0) seat occupied by {pilot.name} at {at[0]:.1f} {at[1]:.1f}")
        self.event(f"{pilot.name}:{key} loaded weapons 'default' fuel 100%")

    def does(self, pilot, words):
        self.event(f"{pilot.name}:{pilot.plane} {words} at 1000.0 2000.0")

    def refly(self, pilot):
        pilot.plane = ""
        self.event(f"{pilot.name} entered refly menu")

    def run(self, command):
        """The lines of the answer."""
        name, _, rest = command.partition(" ")
        commands = {"mission": self._mission, "chat": self._chat, "user": self._user, "kick#": self._kick}
        commands["difficulty"] = self._difficulty
        return commands[name](rest) or [] if name in commands else [f"Command not found: {command}"]

    def _mission(self, rest):
        """Its key words are looked for anywhere in the line."""
        if "LOAD" in rest:
            path = re.split("BEGIN|END|DESTROY", rest.partition("LOAD")[2])[0].strip()
            files = [file.relative_to(self.folder).as_posix().lower() for file in self.installed()]
            self.mission, self.is_playing = path if f"missions/{path}".lower() in files else None, False
            if not self.mission:
                return [f"ERROR mission: {path}  NOT loaded [java.io.FileNotFoundException]"]
        if not self.mission:
            return ["ERROR mission: Mission NOT loaded" if rest else "Mission NOT loaded"]
        if "BEGIN" in rest and not self.is_playing:
            self.begin(self.mission)
            self.is_playing = True
            self.event("Mission BEGIN")
        if "END" in rest or "DESTROY" in rest:
            self.event("Mission END" if "END" in rest else "")
            self.mission, self.is_playing = self.mission if "END" in rest else None, False
            return []
        return [f"Mission: {self.mission} is {'Playing' if self.is_playing else 'Loaded'}"]

    def _difficulty(self, rest):
        if not self.is_playing:
            self.difficulty |= dict(zip(rest.split()[::2], map(int, rest.split()[1::2]), strict=True))

    def _numbered(self, numbers):
        return [self.pilots[int(number) - 1] for number in numbers if 0 < int(number) <= len(self.pilots)]

    def _chat(self, rest):
        given = {"": (words := [])}
        for token in _tokens(rest):
            if token in CHAT_KEYS:
                words = given.setdefault(token, [])
            else:
                words.append(token)
        for pilot in self._numbered(given["TO#"]) if "TO#" in given and "ALL" not in given else self.pilots:
            pilot.chat.append(" ".join(given[""])[:80])

    def _kick(self, rest):
        for pilot in self._numbered(_tokens(rest)):
            self.pilots.remove(pilot)
            self.kicked.append(pilot.name)
            self.event(f"{pilot.name} has disconnected")

    def _user(self, rest):
        if "STAT" in rest:
            lines = list(score_lines([Score(pilot.name, "In Flight") for pilot in self.pilots])) or ["-" * 55]
            lines = [
                line.replace("Ship Kill: \t0", f"Ship Kill: \t0\r\n{line[:6].strip()} Radio Kill: \t0")
                for line in lines
            ]
            return self.write_lines(*lines) if "EVENTLOG" in rest else lines
        rows = [" N       Name           Ping    Score   Army        Aircraft"]
        for number, pilot in enumerate(self.pilots, 1):
            row = f"{f' {number:<7}{pilot.name}':<24} 45"
            row = f"{f'{row:<32} -10':<40}(1)Red"
            rows.append(f"{row:<52}" + (f"{'Red 1 ':<12}{pilot.plane}" if pilot.plane else ""))
        return rows
