"""The program's loop. Each `step` reads the log, asks the room how things stand, and does what is then due.

The room is the judge of what it has had. So a lost answer, a restart or a second copy can send nothing twice.
"""

from __future__ import annotations

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from squadwar.host import installing
from squadwar.host.client import RefusedError, RoomClient, StaleError, UnreachableError, WrongLinkError
from squadwar.host.console import OnServer
from squadwar.host.following import Followed, Follower, pack
from squadwar.host.game import Game
from squadwar.host.memory import Progress, keep, own_folder, recall
from squadwar.host.server import Server
from squadwar.host.surveying import Surveyor
from squadwar.host.voice import Voice
from squadwar.il2.errors import Il2Error
from squadwar.il2.text import WINDOWS_CODE_PAGES
from squadwar.model.host_link import Report, Sheet, Status
from squadwar.model.problems import Refusal
from squadwar.words import Message

STEP_SECONDS = 3
WAIT_FOR_SCORES = 300
"""Seconds after a co-op's end. The game writes its scoreboard only when the host leaves that screen."""
LONG_SILENCE = 900
"""Seconds. It earns a hint and no more: in a real mission, minutes can pass with no line."""
WRONG_LINK_PAUSE, FAILURE_PAUSE, REFUSAL_PAUSE = 60, 60, 600
QUICK_TRIES = 3
"""Of an act that fails though the room answers. Each may send a whole log, and puts lines into the host's window."""


class Program:
    def __init__(
        self,
        room: RoomClient,
        game: Game,
        say: Callable[[str], None],
        *,
        kick: bool = False,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._room, self._game, self._voice, self._clock = room, game, Voice(say), clock
        self._folder, self._log = own_folder(game.folder), game.log_path()
        self._progress = recall(self._folder / "progress.json", Progress)
        self._follower = self._follow()
        self._surveyor = Surveyor(game, room, self._voice)
        self._server = Server(game, self._voice, kick=kick) if game.is_driven else None
        self._on_server: OnServer | None = None
        self._status: Status | None = None
        self._refused: dict[str, tuple[str, float]] = {}
        """What the room showed when it refused an act, and when that was."""
        self._ask_again_at, self._failures = 0.0, 0
        self._grew_unseen: Followed | None = None

    def run(self) -> None:
        """Until Ctrl+C."""
        try:
            while True:
                self.step()
                time.sleep(STEP_SECONDS)
        finally:
            self.close()

    def close(self) -> None:
        if self._server:
            self._server.close()

    def step(self) -> None:
        """A failure of one part holds up no other: a server's mission must end on time with the room away."""
        with self._surviving("log"):
            self._read_log()
        if self._clock() >= self._ask_again_at:
            with self._surviving("room"):
                self._deal_with_room()
        self._tell_of_the_run()
        with self._surviving("server"):
            self._drive_server()
        with self._surviving("memory"):
            keep(self._folder / "progress.json", self._progress)

    @contextmanager
    def _surviving(self, topic: str) -> Iterator[None]:
        try:
            yield
        except StaleError:
            return
        except WrongLinkError as error:
            self._ask_again_at = self._clock() + WRONG_LINK_PAUSE
            self._voice.once("connection", *error.messages, Message("host.start_again"))
        except UnreachableError as error:
            self._voice.once("connection", *error.messages, Message("host.will_try_again"))
        except (Refusal, Il2Error) as error:
            self._voice.once(topic, *error.messages)
        except OSError as error:
            file = error.filename or Message("files.unnamed")
            self._voice.once(topic, Message("files.system_error", file=file, reason=error.strerror or str(error)))
        else:
            self._voice.drop(topic)

    @property
    def _sheet(self) -> Sheet | None:
        return self._progress.installed.sheet if self._progress.installed else None

    def _follow(self) -> Follower:
        return Follower(self._log, self._folder / "runs", self._game.code_page, self._progress.missions, self._sheet)

    def _read_log(self) -> None:
        """The game and the server are looked at first, so that the log is whole by the time they are found gone."""
        self._on_server = self._server.look() if self._server else None
        since = self._game.running_since() if self._progress.missions else None
        self._follower.read_on()
        if run := self._follower.open:
            run.is_over = self._has_left(run, since)

    def _tell_of_the_run(self) -> None:
        run, status = self._follower.open, self._status
        if run and not run.is_known_to(status) and (not status or run.mission in status.missions):
            self._voice.once("run", *self._news_of(run))
        else:
            self._voice.drop("run")

    def _has_left(self, run: Followed, running_since: float | None) -> bool:
        """Whether the game that wrote the log is known to be gone. A quiet log is no proof of that."""
        is_running = running_since is not None and running_since <= self._follower.copier.written_at
        if is_running:
            self._progress.sees_game = True
        elif run.has_grown:
            # Once may be the last lines before a crash. Twice, and the game runs under a name that we do not know.
            self._progress.sees_game &= self._grew_unseen is not run
            self._grew_unseen = run
        if run.has_grown:
            return False
        if self._on_server:
            return self._on_server != OnServer(run.mission, is_playing=True)
        return not is_running if self._progress.sees_game else run.is_known_to(self._status)

    def _awaits_scores(self, run: Followed) -> bool:
        if not run.run.ended or run.run.dogfight or run.is_over or (run.has_scores and not run.has_grown):
            return False
        return self._clock() < self._follower.copier.written_at + WAIT_FOR_SCORES

    def _news_of(self, run: Followed) -> list[str]:
        """No line tells of the fight, since hosts fly too."""
        if not (run.run.ended or run.is_over):
            if not run.is_flying:
                return [Message("host.lobby_open")]
            is_silent = self._clock() > self._follower.copier.written_at + LONG_SILENCE
            can_tell = self._progress.sees_game or self._on_server
            return [Message("host.log_is_silent" if is_silent and not can_tell else "host.flying")]
        if not run.was_flown:
            return [Message("host.false_start")]
        if not run.run.ended:
            return [Message("host.crashed", minute=run.run.seconds // 60)]
        return [Message("host.leave_the_scores")] if self._awaits_scores(run) and not run.has_scores else []

    def _ask_status(self) -> Status:
        status = self._status = self._room.status()
        self._voice.once("connection", Message("host.connected", war=status.war or Message("host.no_war_yet")))
        if status.missions:
            self._progress.missions = status.missions
        if (self._follower.copier.missions, self._follower.sheet) != (self._progress.missions, self._sheet):
            self._follower = self._follow()
            self._read_log()
        return status

    def _deal_with_room(self) -> None:
        status = self._ask_status()
        self._tell_of_the_run()
        try:
            self._room.report(status, self._report())
            for act in (self._surveyor.step, self._send_log, self._ask_for_the_rest, self._install):
                if act(status):
                    status = self._ask_status()
        except UnreachableError:
            self._failures += 1
            if self._failures >= QUICK_TRIES:
                self._ask_again_at = self._clock() + FAILURE_PAUSE
            raise
        self._failures = 0
        self._tell_what_is_next(status)

    def _report(self) -> Report:
        if not (run := self._follower.in_progress):
            return Report()
        seconds = None if run.started_at is None else max(int(self._clock() - run.started_at), 0)
        return Report(run.mission, run.run.key, sorted(run.seated), seconds)

    @contextmanager
    def _noting_refusal(self, act: str, status: Status) -> Iterator[None]:
        try:
            yield
        except RefusedError as refusal:
            self._refused[act] = status.shown, self._clock()
            self._voice.once(act, Message("host.refused", why=list(refusal.messages)))

    def _was_refused(self, act: str, status: Status) -> bool:
        """It is tried again once the war has changed, or after a while: the room's disk may have been full."""
        shown, at = self._refused.get(act, (None, 0.0))
        return shown == status.shown and self._clock() < at + REFUSAL_PAUSE

    def _send_log(self, status: Status) -> bool:
        follower = self._follower
        flown = follower.unsent(status)
        if not flown or follower.in_progress or self._awaits_scores(flown):
            return False
        if self._was_refused(flown.run.key, status):
            return False
        code_page = self._game.code_page if self._game.code_page in WINDOWS_CODE_PAGES else ""
        with self._noting_refusal(flown.run.key, status), tempfile.TemporaryFile(dir=self._folder) as packed:
            pack(follower.to_send_with(flown, status), packed)
            answer = self._room.send_log(status, packed, code_page)
            self._voice.say(Message("host.log_sent", frame=status.frame))
            self._voice.pass_on(answer)
            if flown.run.dogfight and not flown.run.ended:
                self._voice.say(Message("host.dogfight_crashed"))
        return True

    def _ask_for_the_rest(self, status: Status) -> bool:
        """Not while the host is flying the whole mission again."""
        if not status.can_resume or self._follower.in_progress or self._follower.unsent(status):
            return False
        if self._was_refused(act := f"rest of frame {status.frame}", status):
            return False
        with self._noting_refusal(act, status):
            self._room.resume(status)
            self._voice.say(Message("host.rest_written"))
        return True

    def _remove_mission(self) -> None:
        if self._progress.installed:
            installing.remove(self._game, self._progress.installed)
        self._progress.installed = None
        self._voice.drop("mission")

    def _install(self, status: Status) -> bool:
        if status.void:
            self._voice.once("void", Message("host.void", mission=status.void))
            if self._sheet and self._sheet.name == status.void:
                self._remove_mission()
        if not status.to_fly or (self._game.is_server and not status.dogfight):
            return False
        installed = self._progress.installed
        is_current = installed and (installed.sheet.name, installed.sheet.revision) == (status.to_fly, status.revision)
        if installed and is_current and status.taken and installing.is_there(self._game, installed):
            return False
        # Taking the mission shuts both sides' orders, so it is not taken in vain.
        installing.require_writable(self._game.missions(dogfight=status.dogfight))
        download = self._room.mission(status)
        self._remove_mission()
        self._progress.installed = installing.install(self._game, download)
        self._voice.drop("void")
        return True

    def _tell_what_is_next(self, status: Status) -> None:
        installed = self._progress.installed
        if status.to_fly and self._game.is_server and not status.dogfight:
            self._voice.once("mission", Message("host.co_op_on_a_server"))
        elif installed and installed.sheet.name == status.to_fly:
            sheet, kind = installed.sheet, "server" if self._server else "dogfight" if status.dogfight else "co_op"
            choose = Message(f"host.choose_{kind}", frame=status.frame, mission=sheet.name)
            self._voice.once("mission", "", *sheet.lines, "", choose)
            if installing.was_changed(self._game, installed):
                self._voice.once("changed", Message("host.mission_changed", mission=sheet.name))
        elif status.stage == "over":
            self._voice.once("mission", Message("host.war_over"))
        elif status.stage == "resolve":
            no_rest = [Message("host.nothing_is_left")] if status.flown_out else []
            self._voice.once("mission", *no_rest, Message("host.log_is_in", frame=status.frame))
        elif status.paused:
            self._voice.once("mission", Message("host.pause", first=status.frame - 1))
        elif not status.survey:
            self._voice.once("mission", Message("host.no_mission_yet"))

    def _drive_server(self) -> None:
        status, sheet = self._status, self._sheet
        if not (self._server and self._on_server):
            return
        if status and status.void and not sheet:
            self._server.call_off(self._on_server, status.void)
        elif sheet and sheet.dogfight:
            is_wanted = bool(status and status.to_fly == sheet.name and not self._follower.unsent(status))
            run, expected = self._follower.in_progress, status.expected if status else 0
            self._server.drive(self._on_server, sheet, run, self._clock(), is_wanted=is_wanted, expected=expected)
