"""The command of the host's program."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path

import click

from squadwar.cli.root import PATH, cli, say
from squadwar.words import say as worded


class _Terminal:
    def say(self, message: str) -> None:
        say(message)

    def ask(self, question: str, *, secret: bool = False) -> str:
        is_hidden = secret and sys.stdin.isatty()
        try:
            return str(click.prompt(worded(question), default="", show_default=False, hide_input=is_hidden))
        except click.Abort:
            return self._unanswered()

    def agrees(self, question: str, *, default: bool = True) -> bool:
        try:
            return click.confirm(worded(question), default=default)
        except click.Abort:
            return bool(self._unanswered())

    def _unanswered(self) -> str:
        """On a terminal that was Ctrl+C. Elsewhere there is nobody to answer."""
        if sys.stdin.isatty():
            raise KeyboardInterrupt
        click.echo()
        return ""


@cli.command()
@click.argument("link", required=False)
@click.option("--game", type=PATH, metavar="DIR", help="The folder of the game, or of the dedicated server.")
@click.option("--server/--no-server", default=None, help="Drive a dedicated server through its console.")
@click.option("--kick/--no-kick", default=None, help="With --server: kick a pilot whose plane was not ordered.")
@click.option("--encoding", help="The game's code page, such as cp1251, if it is not this computer's.")
def host(link: str | None, game: Path | None, server: bool | None, kick: bool | None, encoding: str | None) -> None:
    """Run beside the game: install each mission, and send its log to the war room.

    LINK is the host's link. What you leave out is asked for, or is as it was last time.
    """
    from squadwar.host.starting import Options, start

    with suppress(KeyboardInterrupt):
        start(Options(link, game, server, kick, encoding), _Terminal())
