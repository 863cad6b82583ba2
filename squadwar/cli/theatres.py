"""The commands that prepare a war: maps, scenarios and their balance."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from squadwar.cli.root import PATH, campaign, cli, in_a_campaign, say, tell
from squadwar.wording import maps as words
from squadwar.words import Message
from squadwar.words import say as worded

if TYPE_CHECKING:
    from squadwar.model.catalogue import Nation

RED_NATIONS = ["ussr", "usa", "uk", "france", "poland", "netherlands"]
BLUE_NATIONS = ["germany", "finland", "hungary", "italy", "romania", "slovakia"]


@cli.command()
def scenarios() -> None:
    """List the built-in scenarios."""
    from squadwar.documents.document import read
    from squadwar.model.scenario import Scenario
    from squadwar.store.library import built_in_scenarios

    for name, path in built_in_scenarios().items():
        say(f"{name:<17}{read(path, Scenario).description}")
    say("Next: squadwar new war --scenario NAME")


@cli.group()
def scenario() -> None:
    """Write a scenario of your own."""


@scenario.command()
@click.option("--map", "map_name", required=True, metavar="MAP", help="A built-in map, or a map's file or folder.")
@click.option("--start", default="1943-07-05", metavar="DATE", show_default=True, help="It decides the plane types.")
@click.option("--out", type=PATH, default=Path("scenario.yaml"), metavar="FILE", show_default=True)
@click.option("--around", metavar="TOWN", help="The middle of the sector. Default: the best that the map has.")
@click.option("--front", metavar="SIDE", help="The side of the front that Red holds: north, north-east, east ...")
@click.option("--red", type=click.Choice(RED_NATIONS, case_sensitive=False), help="Default: ussr; in Normandy, usa.")
@click.option("--blue", type=click.Choice(BLUE_NATIONS, case_sensitive=False), help="Default: germany.")
def init(
    map_name: str, start: str, out: Path, around: str | None, front: str | None, red: Nation | None, blue: Nation | None
) -> None:
    """Write a commented, playable scenario for a sector of a map."""
    from squadwar.commands.start.scenario_init import init_scenario

    tell(words.drafted(init_scenario(map_name, start, out, around=around, front=front, red=red, blue=blue)))


@cli.group("map")
def map_() -> None:
    """Make, check and draw theatres."""


@map_.command("list")
def list_() -> None:
    """List the built-in maps."""
    from squadwar.commands.start.maps import list_maps

    tell(words.listed(list_maps()))


@map_.command()
@click.argument("name", metavar="MAP")
@click.option("--out", type=PATH, metavar="FILE", help="Write the mission to save in the editor. Default: survey.mis.")
@click.option("--read", "saved", type=PATH, metavar="FILE", help="Read that mission, as the editor saved it.")
def survey(name: str, out: Path | None, saved: Path | None) -> None:
    """Learn a map's bridge indexes from the game's editor. Once is enough for all your wars."""
    from squadwar.commands.start import surveying

    if out and saved:
        raise click.UsageError(worded(Message("usage.survey")))
    if not saved:
        tell(words.survey_written(surveying.write_survey_mission(name, out or Path("survey.mis")), name))
        return
    read = words.survey_read(surveying.read_saved_survey(name, saved))
    if not in_a_campaign():
        tell(read)
        return
    read.next_step = ""
    tell(read)
    with campaign() as war:
        if taken := surveying.take_survey(war):
            tell(words.survey_taken(taken))


@map_.command("import")
@click.argument("template", type=PATH, required=False)
@click.option("--game-map", type=PATH, metavar="FILE", help="A loose map's load.ini, in place of a template.")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for map.yaml.")
@click.option("--name", help="Default: the name of the template, or of the map's folder.")
@click.option("--labels", type=PATH, metavar="FILE", help="The map's label file, for the towns' names.")
@click.option("--actors", type=PATH, metavar="FILE", help="The map's actors.static, to check the bridges.")
@click.option("--towns", type=PATH, metavar="FILE", help="Your list of names, or a dynamic campaign's .DB file.")
def import_(
    template: Path | None,
    game_map: Path | None,
    out: Path,
    name: str | None,
    labels: Path | None,
    actors: Path | None,
    towns: Path | None,
) -> None:
    """Make a theatre from a template mission, or from a mod map's own files."""
    from squadwar.commands.start.maps import import_theatre, trace_theatre

    if game_map and not (template or labels or actors or towns):
        tell(words.traced(trace_theatre(game_map, out, name=name), out))
    elif template and not game_map:
        tell(words.imported(import_theatre(template, out, name=name, labels=labels, actors=actors, towns=towns), out))
    else:
        raise click.UsageError(worded(Message("usage.map_import")))


@map_.command()
@click.argument("name", metavar="MAP")
def check(name: str) -> None:
    """Name what would spoil a war on a map."""
    from squadwar.commands.start.maps import check_map

    tell(words.checked(check_map(name), name))


@map_.command()
@click.argument("name", metavar="MAP")
@click.option("--out", type=PATH, metavar="FILE", help="Default: the map's id and .html.")
def show(name: str, out: Path | None) -> None:
    """Draw a map as a page."""
    from squadwar.commands.start.maps import show_map

    tell(words.shown(show_map(name, out)))
