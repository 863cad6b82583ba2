"""The test mission, and the reading of its log."""

from __future__ import annotations

from pathlib import Path

import click

from squadwar.cli.root import PATH, cli, say, tell
from squadwar.model.problems import Refusal
from squadwar.wording.outcome import Outcome
from squadwar.words import Message

INTO = click.option("--into", "folder", type=PATH, metavar="DIR", default=".", help="Where to write. Default: here.")


@cli.group("first-flight")
def first_flight() -> None:
    """Test the missions in your own game, with one small mission."""


@first_flight.command()
@click.option("--install", "game", type=PATH, metavar="GAME_DIR", help="Put the mission into the game's folder.")
@INTO
def write(game: Path | None, folder: Path) -> None:
    """Write the test mission, and a card of what to do in it."""
    from squadwar.commands.first_flight.mission import make_kit, write_kit

    kit = make_kit()
    wrote = write_kit(kit, folder, game)
    if not game:
        say(Message("first.copy_it"))
    for number, step in enumerate(kit.steps, 1):
        say(Message("first.step", number=number, step=step))
    tell(Outcome(wrote=wrote))
    say("Next: fly it, then squadwar first-flight read --game GAME_DIR")


@first_flight.command()
@click.argument("log", type=PATH, required=False)
@click.option("--game", type=PATH, metavar="GAME_DIR", help="Take the log from the game's folder.")
@click.option("--callsign", default="", help="Yours, if it has letters beyond A to Z. It stays out of the report.")
@INTO
def read(log: Path | None, game: Path | None, callsign: str, folder: Path) -> None:
    """Say what the test mission's log shows, and write a report without callsigns."""
    from squadwar.commands.first_flight.report import REPORT_FILE, read_first_flight, report_file
    from squadwar.commands.mission.hosting import game_log
    from squadwar.store.transaction import write_file

    if game and not log:
        log = game_log(game)
    elif game or not log:
        raise Refusal.of("first.log_or_game")
    report = read_first_flight(log, callsign)
    write_file(folder / REPORT_FILE, report_file(report.lines))
    tell(Outcome([*report.lines, "", Message("first.send_it")], wrote=[folder / REPORT_FILE]))
