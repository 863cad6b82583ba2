"""Before the loop: the link, the game's folder, and the game's settings. What is missing is asked for."""

from __future__ import annotations

import locale
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from squadwar.host.client import RoomClient, UnreachableError
from squadwar.host.game import Game
from squadwar.host.memory import Answers, answers_file, keep, recall, sole_copy
from squadwar.host.program import Program
from squadwar.il2.errors import Il2Error
from squadwar.il2.text import codec
from squadwar.model.problems import Refusal
from squadwar.words import Message


class Options(NamedTuple):
    """What is None is as it was last time."""

    link: str | None = None
    game: Path | None = None
    server: bool | None = None
    kick: bool | None = None
    encoding: str | None = None


class Host(Protocol):
    """The person at the keyboard. If there is none, each answer is empty, or no."""

    def say(self, message: str) -> None: ...

    def ask(self, question: str, *, secret: bool = False) -> str: ...

    def agrees(self, question: str, *, default: bool = True) -> bool: ...


def _asking(host: Host, question: str, take: Callable[[str], object], *, secret: bool = False) -> str:
    """Until the answer is one that it can `take`, or is empty."""
    while typed := host.ask(question, secret=secret).strip().strip('"'):
        try:
            take(typed)
        except (Refusal, Il2Error) as refusal:
            for message in refusal.messages:
                host.say(message)
        else:
            break
    return typed


def _room(link: str) -> RoomClient:
    """A room that cannot be reached may come back. One that refuses the link will not."""
    room = RoomClient(link)
    with suppress(UnreachableError):
        room.status()
    return room


def _link(host: Host, last: Answers) -> str:
    """It is asked for each time, since a tunnel's address may be new each evening."""
    question = Message("host.ask_link_again" if last.link else "host.ask_link")
    if not (link := _asking(host, question, _room, secret=True) or last.link):
        raise Refusal.of("host.no_link")
    return link


def _folder_of(typed: str | Path) -> Path:
    """A host may drag the game's program into the window."""
    path = Path(typed).expanduser().absolute()
    return path.parent if path.is_file() and path.suffix.lower() != ".ini" else path


def _game_folder(host: Host, last: Answers, code_page: str) -> Path:
    known = last.game if last.game and Path(last.game).exists() else ""
    question = Message("host.ask_game_again", folder=known) if known else Message("host.ask_game")
    if not (folder := _asking(host, question, lambda typed: Game(_folder_of(typed), code_page)) or known):
        raise Refusal.of("host.no_game")
    return _folder_of(folder)


def check_settings(game: Game, host: Host) -> None:
    """The game reads its settings as it starts, and writes them back as it ends. So it must be closed for a change."""
    if mends := [str(setting) for setting in game.mends()]:
        host.say(Message("host.settings_lack", path=game.conf, settings=mends))
        if host.agrees(Message("host.ask_mend")):
            while game.running_since() is not None:
                if not host.agrees(Message("host.close_the_game")):
                    raise Refusal.of("host.game_is_open")
            host.say(Message("host.mended", copy=game.mend()))
    host.say(Message("host.logging_is_on", path=game.log_path()))
    if game.is_driven and not game.console_port():
        raise Refusal.of("host.no_console", path=game.conf)
    if game.mends():
        host.say(Message("common.warning", warning=Message("war.log_is_wiped", path=game.conf)))


def _answers(options: Options, host: Host) -> tuple[Answers, RoomClient, Game]:
    last = recall(answers_file(), Answers)
    room = _room(options.link or _link(host, last))
    encoding = options.encoding or last.encoding
    code_page = codec(encoding or locale.getencoding())
    folder = _folder_of(options.game) if options.game else _game_folder(host, last, code_page)
    server, kick = options.server, last.kick if options.kick is None else options.kick
    if server is None and str(folder) == last.game:
        server = last.server
    elif server is None:
        server = Game(folder, code_page).is_server and host.agrees(Message("host.ask_server"))
        if server and options.kick is None:
            kick = host.agrees(Message("host.ask_kick"), default=False)
    if options.kick and not server:
        raise Refusal.of("host.kick_needs_server")
    return Answers(room.link, str(folder), server, kick, encoding), room, Game(folder, code_page, server=server)


def start(options: Options, host: Host) -> None:
    """Until Ctrl+C. Nothing is remembered of a start that is refused."""
    answers, room, game = _answers(options, host)
    with sole_copy(game.folder):
        check_settings(game, host)
        keep(answers_file(), answers)
        if game.is_driven:
            host.say(Message("host.kicks" if answers.kick else "host.warns"))
        host.say(Message("host.keep_open"))
        Program(room, game, host.say, kick=answers.kick).run()
