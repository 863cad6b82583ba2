"""The commands that work on the game's files, or fly on paper."""

from __future__ import annotations

import json
from pathlib import Path

import click
from click.core import ParameterSource

from squadwar.cli.root import ENCODING, MODEL, PATH, campaign, cli, say, tell
from squadwar.model.problems import Refusal
from squadwar.wording import week as words
from squadwar.words import Message, located
from squadwar.words import say as worded


def _refuse_options(*names: str, why: str) -> None:
    for name in names:
        if click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name} {why}.")


@cli.command()
@click.argument("folder", metavar="[DIR]", type=PATH, required=False)
def demo(folder: Path | None) -> None:
    """Play a short war with no game, and say which pages to open."""
    from squadwar.commands import simulating
    from squadwar.wording.demo import demo_words

    folder = folder or simulating.free_folder("demo-war")
    say("\n".join(words.begun(simulating.begin_demo(folder)).lines))
    with campaign(folder) as war:
        map = war.world.map
        played = simulating.demo(war, lambda done: say("\n".join(words.resolved(map, done).lines)))
    tell(demo_words(map, played))


@cli.command()
@click.option("--frames", type=click.IntRange(1), metavar="N", help="Default: until the war ends.")
@MODEL
@click.option("--mission", type=PATH, metavar="FILE", help="Fly this co-op, with no campaign, and print its debrief.")
@click.option("--pilots", type=click.IntRange(0, 128), default=0, metavar="N", help="With --mission: humans a side.")
@click.option("--minutes", type=click.IntRange(1, 600), default=60, metavar="N", help="With --mission. Default: 60.")
@click.option("--seed", default="paper", help="With --mission: another seed gives other luck.")
@click.option("--out", type=PATH, metavar="FILE", help="With --mission: keep the synthetic log, as a .lst file.")
def simulate(
    frames: int | None, model: str, mission: Path | None, pilots: int, minutes: int, seed: str, out: Path | None
) -> None:
    """Fly frames on paper. The staff gives any orders that are missing."""
    if mission:
        from squadwar.commands.judging.debriefing import rehearse
        from squadwar.wording.debriefing import rehearsed

        _refuse_options("frames", why="is for a campaign, and does not go with --mission")
        return tell(rehearsed(rehearse(mission, model, seed, pilots, minutes, out)))
    from squadwar.commands import simulating
    from squadwar.wording.outcome import Outcome

    _refuse_options("pilots", "minutes", "seed", "out", why="goes with --mission")
    with campaign() as war:
        first = war.open_frame()
        for done in simulating.simulate(war, frames, model=model):
            say("\n".join(words.resolved(war.world.map, done).lines))
        say(f"Wrote the frames from {first.path} on, with synthetic logs.")
        tell(Outcome(next_step="squadwar report, for a page of the whole war"))


def _debrief(file: Path, mission: Path, run: int | None, as_json: bool, encoding: str | None) -> None:
    from squadwar.commands.judging.debriefing import debrief_log
    from squadwar.wording import debriefing

    done = debrief_log(file, mission, run, encoding)
    if as_json:
        click.echo(json.dumps(debriefing.debrief_data(done.debrief) | {"warnings": debriefing.debrief_warnings(done)}))
    else:
        tell(debriefing.debriefed(done))


@cli.command()
@click.argument("file", type=PATH)
@click.option("--mission", type=PATH, metavar="FILE", help="The co-op that was flown: print its debrief.")
@click.option("--run", "number", type=click.IntRange(1), metavar="N", help="With --mission: which of the log's runs.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each line, or for the whole debrief.")
@ENCODING
def log(file: Path, mission: Path | None, number: int | None, as_json: bool, encoding: str | None) -> None:
    """Read any event log: its missions, or with --mission the debrief of one."""
    from squadwar.il2.text import reading_of
    from squadwar.wording.reading import guessed, read_as

    reading = reading_of(file, encoding)
    for line in [
        *read_as(file, reading),
        *(Message("common.warning", warning=warning) for warning in guessed(file, reading)),
    ]:
        say(line, err=True)
    if mission:
        return _debrief(file, mission, number, as_json, encoding)
    if number:
        raise click.UsageError(worded(Message("usage.run")))
    from itertools import islice

    from squadwar.debrief.choice import describe
    from squadwar.il2.events import json_lines
    from squadwar.il2.log import read_events
    from squadwar.il2.runs import read_runs

    if as_json:
        events = read_events(file, encoding)
        while batch := list(islice(events, 2000)):
            click.echo(json_lines(batch), nl=False)
        return
    runs = read_runs(file, encoding)
    for run in runs:
        say(f"{run.mission or 'No mission named'}: {describe(run)}")
    say(f"Lines read: {sum(run.events for run in runs)}. Unknown: {(unknown := sum(run.unknown for run in runs))}.")
    for event in islice((event for event in read_events(file, encoding) if event.kind == "unknown"), min(unknown, 50)):
        say(f"  {event.line}: {event.text[:200]}")


@cli.group()
def mis() -> None:
    """Work with any mission file."""


@mis.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@ENCODING
def check(files: tuple[Path, ...], encoding: str | None) -> None:
    """Say why the game would refuse a mission."""
    from squadwar.il2.check import check_file

    found = [
        (located(one.message, file, one.line or 1), one.fatal) for file in files for one in check_file(file, encoding)
    ]
    for warning in (message for message, fatal in found if not fatal):
        say(Message("common.warning", warning=warning))
    if faults := [message for message, fatal in found if fatal]:
        raise Refusal(*faults)
    say(f"No faults in {', '.join(map(str, files))}.")


@cli.command()
@click.argument("game", metavar="GAME_DIR", type=PATH)
def doctor(game: Path) -> None:
    """Say whether the game keeps the event log that 'import' needs."""
    from squadwar.commands.mission import hosting

    tell(words.game_setup(hosting.doctor(game)))
