"""The survey's copying: the file goes where the game's editor finds it, and back to the room once it is saved."""

from __future__ import annotations

from squadwar.host.client import RefusedError, RoomClient
from squadwar.host.game import Game
from squadwar.host.installing import require_writable
from squadwar.host.voice import Voice
from squadwar.il2.text import read_bytes
from squadwar.model.host_link import Status, SurveyFile
from squadwar.store.transaction import write_file
from squadwar.words import Message


class Surveyor:
    def __init__(self, game: Game, room: RoomClient, voice: Voice) -> None:
        self._game, self._room, self._voice = game, room, voice
        self._survey: SurveyFile | None = None
        self._last_seen = b""

    def step(self, status: Status) -> bool:
        """Return whether the room has just taken the survey."""
        folder = self._game.missions(dogfight=False)
        if self._survey and self._survey.name != status.survey:
            for suffix in (".mis", ".properties"):  # the editor writes the second
                (folder / f"{self._survey.name}{suffix}").unlink(missing_ok=True)
            self._survey = None
        if not status.survey:
            return False
        if self._game.is_server:
            self._voice.once("survey", Message("host.survey_needs_the_game"))
            return False
        survey = self._survey = self._survey or self._room.survey()
        path = folder / f"{survey.name}.mis"
        if not path.is_file():
            require_writable(folder)
            write_file(path, survey.mission)
        before, saved = self._last_seen, read_bytes(path)
        self._last_seen = saved
        if saved == survey.mission:
            self._voice.once("survey", Message("host.do_the_survey", map=survey.map_name, name=path.name))
        if saved == survey.mission or saved != before:  # the editor may still be writing
            return False
        try:
            answer = self._room.send_survey(status, saved)
        except RefusedError as refusal:
            self._voice.say(Message("host.survey_refused", why=list(refusal.messages)))
            self._voice.drop("survey")
            write_file(path, survey.mission)
            return False
        self._voice.say(Message("host.survey_sent"))
        self._voice.pass_on(answer)
        return True
