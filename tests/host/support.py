"""A squad night for tests: a real room on loopback, a stand-in for the game, and the host's program between them.

    with evening(war.root, tmp_path) as night:
        night.step()                 # the program installs the mission
        night.game.load()            # the lobby
        night.game.fly(20)           # to minute 20
        night.game.crash()           # or: night.game.end(); night.game.leave_scores()
        night.step()

Nothing sleeps. The game's logs are synthetic.
"""

import datetime as dt
import gzip
import io
import os
import re
import socket
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner
from werkzeug import Request
from werkzeug.serving import WSGIRequestHandler, make_server

from squadwar.cli import cli
from squadwar.commands.judging.debriefing import rehearse
from squadwar.host.client import RoomClient
from squadwar.host.game import Game
from squadwar.host.program import STEP_SECONDS, Program
from squadwar.il2.clock import Clock as LogClock
from tests.room.support import Room
from tests.support import Said, listening, said

CONF = "[window]\r\nwidth=1024\r\n[game]\r\nArcade=0\r\neventlog=eventlog.lst\r\neventlogkeep=1\r\n"
CALLSIGNS = {"Red 1": "Ёжик", "Red 2": "Fox", "Blue 1": "Hans at 12", "Blue 2": "=JG=Wolf"}


class Clock:
    """The time on the host's machine."""

    def __init__(self):
        self.now = dt.datetime(2026, 7, 5, 20, tzinfo=dt.UTC).timestamp()

    def __call__(self):
        return self.now

    def moment(self):
        return dt.datetime.fromtimestamp(self.now, dt.UTC)


class StandInGame:
    """A game's folder, and what the game does to its log. `started` is None while it is not running."""

    def __init__(self, folder, clock, code_page="cp1251", conf=CONF, conf_name="conf.ini"):
        self.folder, self.clock, self.code_page = folder, clock, code_page
        self.conf, self.log = folder / conf_name, folder / "eventlog.lst"
        self.started = None
        self.callsigns = dict(CALLSIGNS)
        """Those of the simulator's humans, two a side."""
        self._lines, self._scores, self._hour, self._seconds = [], [], 0, 0
        folder.mkdir(parents=True)
        self.conf.write_bytes(conf.encode(code_page))

    def installed(self):
        return sorted(self.folder.glob("Missions/Net/*/squadwar/*.mis"))

    def write(self, text):
        with self.log.open("ab") as log:
            log.write(text.encode(self.code_page, "replace"))
        os.utime(self.log, (self.clock.now, self.clock.now))

    def write_lines(self, *lines):
        self.write("".join(f"{line}\r\n" for line in lines))

    def begin(self, path):
        """Starts the game if need be, and writes the header of a run."""
        self.started = self.started or self.clock.now
        self.clock.now += 30
        if "eventlogkeep=0" in self.conf.read_text(encoding=self.code_page):
            self.log.unlink(missing_ok=True)
        self.write_lines(f"[{self.clock.moment():%d.%m.%Y %H:%M:%S}] Mission: {path} is Playing")

    def _on_paper(self, mission, seed):
        with tempfile.TemporaryDirectory() as folder:
            rehearse(mission, "fitted", seed, 2, 120, Path(folder) / "paper.lst")
            text = (Path(folder) / "paper.lst").read_text(encoding="utf-8")
        lines = re.sub(r"(Red|Blue) [12]\b", lambda found: self.callsigns[found[0]], text).splitlines()[1:]
        end = next(number for number, line in enumerate(lines) if line.endswith("Mission END"))
        clock = LogClock()
        self._lines = [(clock.read(line[:8], wall=False), line) for line in lines[:end]]
        self._scores, self._seconds = lines[end + 1 :], 0
        self._hour = dt.datetime.strptime(lines[0][:8], "%H:%M:%S")

    def load(self, seed="a night of flying"):
        """Opens the lobby of the one co-op that is installed. Return its name."""
        (mission,) = self.installed()
        self._on_paper(mission, seed)
        self.begin(f"net/coop/squadwar/{mission.name}")
        while self._lines and re.search("Mission BEGIN|is trying to occupy", self._lines[0][1]):
            self.write_lines(self._lines.pop(0)[1])
        return mission.stem

    def event(self, words):
        """A line at the present time of the mission."""
        self.write_lines(f"{self._hour + dt.timedelta(seconds=self._seconds):%H:%M:%S} {words}")

    def _pass_time_until(self, seconds):
        self.clock.now += max(seconds - self._seconds, 0)
        self._seconds = max(seconds, self._seconds)

    def fly(self, minute):
        """Until that minute of this run, line by line. The last line is at that very minute."""
        while self._lines and self._lines[0][0] <= minute * 60:
            seconds, line = self._lines.pop(0)
            self._pass_time_until(seconds)
            self.write_lines(line)
        self._pass_time_until(minute * 60)
        self.event("Onlooker has connected")

    def end(self):
        self.event("Mission END")

    def leave_scores(self):
        self.write_lines(*self._scores)

    def crash(self):
        """In the middle of a line."""
        self.write("12:")
        self.started = None

    def false_start(self):
        self.load()
        self.fly(1)
        self.end()
        self.leave_scores()

    def fly_it_all(self, minutes=60):
        name = self.load()
        self.fly(minutes)
        self.end()
        self.leave_scores()
        return name

    def other_mission(self):
        """One that has nothing to do with the war."""
        self.begin("net/coop/practice/secret-practice.mis")
        self.write_lines("09:00:00 Mission BEGIN", "09:20:00 0_Static crashed at 1.0 2.0", "09:30:00 Mission END")

    def as_seen(self, server=False):
        """As the program sees it. Only the look at the machine's programs is stood in for."""
        game = Game(self.folder, self.code_page, server=server)
        game.running_since = lambda: self.started
        return game


class _Quiet(WSGIRequestHandler):
    def log(self, *arguments):
        pass


class Wire:
    """Serves an application on loopback. It can be `down`, and can `lose` the next answer to a path after the act.

    `logs` are the texts of all logs that reached the room, and `requests` the last parts of all paths.
    """

    def __init__(self, app):
        self.app, self.down, self.lose = app, False, set()
        self.logs, self.requests = [], []
        self._server = make_server("127.0.0.1", 0, self._pass_on, request_handler=_Quiet)
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def _pass_on(self, environ, start_response):
        path = environ["PATH_INFO"].split("/", 3)[-1]
        body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
        answer = None
        if not self.down:
            self.requests.append(path)
            if path == "program/log":
                with Request(environ | {"wsgi.input": io.BytesIO(body)}) as request:
                    self.logs.append(gzip.decompress(request.files["log"].read()))
            answer = self.app(environ | {"wsgi.input": io.BytesIO(body)}, start_response)
        if self.down or path in self.lose:
            self.lose.discard(path)
            environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            raise ConnectionResetError
        return answer

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Evening:
    """`room["gm"]` and the others are people with browsers, in the same room that the `wire` serves."""

    def __init__(self, root, game, **options):
        self.room, self.game, self.clock = Room(root), game, game.clock
        self.wire = Wire(self.room.app)
        self.heard, self.program, self._options = [], None, options
        self.restart()

    @property
    def link(self):
        return self.wire.address + self.room["host"].home

    def restart(self):
        """Of the host's program, with the host's present link."""
        if self.program:
            self.program.close()
        game = self.game.as_seen(server=self._options.get("server", False))
        kick = self._options.get("kick", False)
        self.program = Program(RoomClient(self.link), game, self.heard.append, kick=kick, clock=self.clock)

    def step(self, times=2):
        """Return what the program said. It takes two steps to see that a file has stopped growing."""
        before = len(self.heard)
        for _ in range(times):
            self.clock.now += STEP_SECONDS
            self.program.step()
        return said(*self.heard[before:])

    def happened(self, *kinds, frame=1):
        """These lines of a frame's record."""
        return [one for one in self.room.room.folder.week(frame).record if one.what in kinds]


@contextmanager
def evening(root, folder, game=None, **options):
    """`root` is the war's folder. The game is put in `folder`."""
    night = Evening(root, game or StandInGame(folder / "IL-2 1946", Clock()), **options)
    try:
        yield night
    finally:
        night.program.close()
        night.wire.close()


def host(*arguments, typed="", code=0):
    """The command itself. It runs until `Program.run` ends."""
    with listening("squadwar.cli.root.worded") as heard:
        result = CliRunner().invoke(cli, ["host", *map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return Said(result.output, heard)
