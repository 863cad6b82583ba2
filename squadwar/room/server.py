"""`serve`: the room on waitress, with its clock and its posts to Discord."""

from __future__ import annotations

import logging
import re
import socket
import sys
import threading
import traceback
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from squadwar.commands.news.links import path_of
from squadwar.model.host_link import is_loopback
from squadwar.model.problems import Refusal
from squadwar.room import access
from squadwar.room.app import create_app
from squadwar.room.clock import tick
from squadwar.room.discord_poster import DiscordPoster
from squadwar.room.routes import MOST_UPLOAD_BYTES
from squadwar.room.war_room import WarRoom
from squadwar.words import Message

TICK_SECONDS = 2
THREADS = 3
"""They share one interpreter. With more, a request that writes to the disk waits seconds for its turns in a crowd."""
MOST_CONNECTIONS = 400
"""A browser keeps several open. Windows can wait on 512."""


class Options(NamedTuple):
    """`address` and `sealed` are None to leave them as they were."""

    host: str
    port: int
    address: str | None
    sealed: bool | None
    open_browser: bool


class WithoutLinks(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"(/w|/invitation)/[^/\s]+", r"\1/…", super().format(record))


class PatientChannel(HTTPChannel):
    """It waits for a worker that is sending. Waitress would poll instead, and in a crowd that starves the workers."""

    def handle_write(self) -> None:
        with self.outbuf_lock:
            super().handle_write()


def _keep_links_out_of_logs() -> None:
    handler, logger = logging.StreamHandler(), logging.getLogger("waitress")
    handler.setFormatter(WithoutLinks())
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(logging.ERROR)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError):
        raise Refusal.of("room.cannot_listen", host=host, port=port) from None


def _local_address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _keep_doing(work: Callable[[], None], stop: threading.Event) -> None:
    """A failure is told once, and the work goes on."""

    def repeat() -> None:
        told = None
        while not stop.wait(TICK_SECONDS):
            try:
                work()
            except Exception as error:
                if str(error) != told:
                    told = str(error)
                    sys.stderr.write(f"{told}\n" if isinstance(error, Refusal) else traceback.format_exc())

    threading.Thread(target=repeat, daemon=True).start()


def _open_gm_page(room: WarRoom) -> None:
    address = f"{room.folder.arrangements().served_at}{path_of(room.folder.links(), 'gm')}"
    webbrowser.open(address)


def _arrange(room: WarRoom, options: Options) -> None:
    if options.address is not None:
        access.set_address(room, options.address)
    if options.sealed is not None:
        access.set_sealed(room, options.sealed)


def _greeting(room: WarRoom, options: Options) -> list[str]:
    """It holds no link, since this window's words may end up in a log."""
    arrangements = room.folder.arrangements()
    lines = [f"The war room of {room.root} is open at {arrangements.served_at}"]
    lines.append("'squadwar links' prints each role's link. Starting it again opens the GM's page again.")
    if arrangements.sealed:
        lines.append("The war is sealed: no page shows a side's secrets to the other. This disk can still be read.")
    if not is_loopback(options.host):
        lines.append(Message("room.no_tls"))
    return [*lines, "Keep this window open. Ctrl+C closes the room, and loses nothing."]


def _run(room: WarRoom, options: Options, listening: socket.socket) -> None:
    stop = threading.Event()
    _keep_links_out_of_logs()
    _keep_doing(lambda: tick(room), stop)
    _keep_doing(DiscordPoster(room).go, stop)
    if options.open_browser:  # on some systems this waits for the browser to close
        threading.Thread(target=_open_gm_page, args=(room,), daemon=True).start()
    try:
        server = create_server(
            create_app(room, options.host),
            sockets=[listening],
            threads=THREADS,
            connection_limit=MOST_CONNECTIONS,
            max_request_body_size=MOST_UPLOAD_BYTES,
            ident="squadwar",
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = PatientChannel
        server.run()
    finally:
        stop.set()
        if room.balance_run:
            room.balance_run.stop()


def serve(root: Path, options: Options, say: Callable[[str], None]) -> None:
    """Until Ctrl+C. If the room is open already, it only shows the GM's page."""
    room = WarRoom(root)
    if options.address:
        access.clean_address(options.address)
    with room.folder.sole_server() as is_sole:
        if not is_sole:
            _arrange(room, options)
            say(f"This war room is open already, at {room.folder.arrangements().served_at}")
            if options.open_browser:
                _open_gm_page(room)
            return
        with _listen(options.host, options.port) as listening:
            _arrange(room, options)
            room.folder.links()
            with room.folder.changing_arrangements() as arrangements:
                arrangements.served_at = _local_address(options.host, listening.getsockname()[1])
            say("\n".join(_greeting(room, options)))
            _run(room, options, listening)
