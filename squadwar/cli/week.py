"""The commands of the GM's week."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from squadwar.cli.root import ENCODING, PATH, PRESET, SIDE, campaign, cli, say, tell
from squadwar.wording import week as words
from squadwar.words import Message
from squadwar.words import say as worded

if TYPE_CHECKING:
    from squadwar.model.base import Side
    from squadwar.model.settings import Preset

PILOTS = click.option(
    "--pilots", type=click.IntRange(0, 128), metavar="N", help="Give at least so many seats. Default: the scenario's."
)
SECOND = click.option("--second", is_flag=True, help="For the second of two frames that are flown in one evening.")
TEAM = click.option("--team", metavar="NAME", help="The team whose plan from the game's editor this is.")


@cli.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--scenario", required=True, metavar="NAME_OR_FILE", help="See 'squadwar scenarios'.")
@click.option("--seed", metavar="TEXT", help="The dice's secret seed. Default: 128 random bits.")
@click.option("--preset", "presets", type=PRESET, multiple=True, help="Add optional rules, or play by those of 2003.")
def new(folder: Path, scenario: str, seed: str | None, presets: tuple[Preset, ...]) -> None:
    """Start a war in a new folder."""
    from squadwar.commands.start.starting import new_campaign

    tell(words.begun(new_campaign(folder, scenario, seed, presets)), folder)


@cli.command()
@click.option("--side", type=SIDE, help="Only what this side knows.")
@click.option("--json", "as_json", is_flag=True, help="For programs.")
def status(side: Side | None, as_json: bool) -> None:
    """Show the position."""
    from squadwar.cli.status_text import status_lines
    from squadwar.commands.news.status import gm_status, side_status
    from squadwar.commands.progress import progress
    from squadwar.wording.outcome import Outcome

    with campaign() as war:
        frame = war.current()
        data = side_status(frame.view(side)) if side else gm_status(war.world.map, frame.position)
        if as_json:
            say(json.dumps(data, indent=1))
        else:
            presets = war.campaign.scenario.presets
            upgrade = [] if side or frame.state.winner else words.new_rules_hint(frame.position.settings, presets)
            reached = None if side else progress(frame)
            upgrade += words.old_build_hint(frame.manifest) if reached and reached.stage == "fly" else []
            upgrade += [] if side else words.night_hint(frame)
            next_step = words.next_step(reached) if reached else ""
            tell(Outcome([*status_lines(data), "", *upgrade], next_step=next_step))


@cli.command()
def brief() -> None:
    """Write each side's briefing for the open frame, and its plan for the game's editor."""
    from squadwar.commands.orders import briefings

    with campaign() as war:
        tell(words.briefed(briefings.brief(war)))


@cli.group()
def orders() -> None:
    """Check, file or draft a side's orders."""


@orders.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@ENCODING
@TEAM
def add(files: tuple[Path, ...], encoding: str | None, team: str | None) -> None:
    """Check orders, or a plan from the game's editor, and file them in place of any filed before."""
    from squadwar.commands.orders.filing import add_orders

    with campaign() as war:
        tell(words.filed(add_orders(war, files, encoding, team)))


@orders.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@ENCODING
@TEAM
def check(files: tuple[Path, ...], encoding: str | None, team: str | None) -> None:
    """List every problem with orders, and file nothing."""
    from squadwar.commands.orders.filing import check_files

    with campaign() as war:
        tell(words.checked(check_files(war, files, encoding, team)))


@orders.command()
@click.argument("plan", metavar="PLAN.mis", type=PATH)
@ENCODING
@TEAM
def convert(plan: Path, encoding: str | None, team: str | None) -> None:
    """Print a plan from the game's editor as an orders file, which the planner can open."""
    from squadwar.commands.orders.sent import convert_plan

    with campaign() as war:
        say(convert_plan(war, plan, encoding, team).rstrip())


@orders.command()
@click.option("--side", type=SIDE, required=True)
@PILOTS
@click.option("--dogfight", is_flag=True, help="Leave to the AI the flights that the pilots do not need.")
@SECOND
def suggest(side: Side, pilots: int | None, dogfight: bool, second: bool) -> None:
    """Print the staff's orders for a side, each with its reason."""
    from squadwar.commands.orders.staffing import commented, view_to_plan
    from squadwar.staff.planning import plan_frame
    from squadwar.staff.seats import for_a_server

    with campaign() as war:
        planned = plan_frame(view := view_to_plan(war, side, second), pilots=pilots)
        if dogfight:
            for_a_server(view, planned.orders, pilots)
        say(commented(planned).rstrip())


@orders.command()
@click.option("--side", type=SIDE, required=True)
@SECOND
def template(side: Side, second: bool) -> None:
    """Print a commented orders file with this frame's choices."""
    from squadwar.briefing.template import orders_template
    from squadwar.commands.orders.staffing import view_to_plan

    with campaign() as war:
        say(orders_template(view_to_plan(war, side, second)).rstrip())


@orders.command()
@click.option("--side", type=SIDE, required=True)
@PILOTS
def default(side: Side, pilots: int | None) -> None:
    """File the least that the rules ask, with a seat for each pilot, for a side that sent nothing."""
    from squadwar.commands.orders.staffing import file_default

    with campaign() as war:
        tell(words.filed(file_default(war, side, pilots)))


@cli.command()
@click.option("--install", "game", type=PATH, metavar="GAME_DIR", help="Also copy the mission into the game.")
@click.option("--dogfight", is_flag=True, help="For a dedicated server (4.10 or later) in place of a co-op.")
@click.option("--resume", is_flag=True, help="Write the rest of the mission, after importing the log of a crash.")
def build(game: Path | None, dogfight: bool, resume: bool) -> None:
    """Write the frame's mission, and print the host sheet."""
    from squadwar.commands.mission import building

    with campaign() as war:
        if resume:
            tell(words.built(building.resume(war, game), "fly it, then squadwar import LOG"))
        else:
            tell(words.built(building.build(war, dogfight=dogfight, game=game)))


@cli.command("import")
@click.argument("logs", metavar="LOG...", type=PATH, nargs=-1)
@click.option("--game", type=PATH, metavar="GAME_DIR", help="Find the log through the game's conf.ini.")
@click.option("--run", "runs", type=click.IntRange(1), multiple=True, help="Take this run. Give it twice to merge two.")
@click.option("--mission", type=PATH, metavar="FILE", help="The mission as flown, if you touched it up elsewhere.")
@ENCODING
@click.option("--discard", is_flag=True, help="Set the imported log aside, so that orders can change.")
def import_(
    logs: tuple[Path, ...],
    game: Path | None,
    runs: tuple[int, ...],
    mission: Path | None,
    encoding: str | None,
    discard: bool,
) -> None:
    """Read the flown mission's log, and show what it means."""
    from squadwar.commands.judging.importing import discard_import, import_logs
    from squadwar.wording.importing import discarded, imported

    if discard == bool(logs or game):
        raise click.UsageError(worded(Message("usage.import")))
    with campaign() as war:
        if discard:
            tell(discarded(discard_import(war)))
        else:
            done = import_logs(war, logs, runs=runs, game=game, mission=mission, encoding=encoding)
            tell(imported(war.world.map, done))


@cli.command()
@click.option("--unflown", is_flag=True, help="Close a frame that has no log.")
@click.option("--reason", help="Why results.yaml was edited, if it was.")
def resolve(unflown: bool, reason: str | None) -> None:
    """Close the frame, open the next, and write reports and briefings."""
    from squadwar.commands.judging.resolving import resolve_frame

    with campaign() as war:
        tell(words.resolved(war.world.map, resolve_frame(war, unflown=unflown, reason=reason)))
