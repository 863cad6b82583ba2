"""The top command, and what all commands share: finding the campaign, speaking, and refusing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from squadwar.il2.errors import Il2Error
from squadwar.model.problems import Refusal
from squadwar.words import Message
from squadwar.words import say as worded

if TYPE_CHECKING:
    from squadwar.store.folder import CampaignFolder
    from squadwar.wording.outcome import Outcome

PATH = click.Path(path_type=Path, readable=False)
SIDE = click.Choice(["red", "blue"], case_sensitive=False)
ENCODING = click.option("--encoding", help="The code page, such as cp1250 or cp1251, if names come out wrong.")
PRESET = click.Choice(
    ["i95-domination", "total-war", "domination-europa", "fields-of-fire", "squad-war-2003"], case_sensitive=False
)
MODEL = click.option(
    "--model",
    default="fitted",
    show_default=True,
    metavar="NAME",
    help="The simulator's numbers: fitted (to flown missions), gentle, or a file of your own.",
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str, *, err: bool = False) -> None:
    """In the reader's words. Names from files stay text on a terminal too."""
    click.echo(_CONTROL.sub("?", worded(text)), err=err)


def add_other_commands() -> None:
    """Each module adds its own as it loads. The weekly commands start without them."""
    for name in (
        "balance",
        "ending",
        "first_flight",
        "history",
        "host",
        "judging",
        "pilots",
        "room",
        "theatres",
        "tools",
    ):
        import_module(f"squadwar.cli.{name}")


class _Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            add_other_commands()
        return super().get_command(ctx, cmd_name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        add_other_commands()
        week = ["serve", "demo", "scenarios", "new", "status", "brief", "orders", "build", "import", "resolve"]
        return week + sorted(set(self.commands) - set(week))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (Refusal, Il2Error) as refusal:
            messages = refusal.messages
        except OSError as error:
            file = error.filename or Message("files.unnamed")
            messages = (Message("files.system_error", file=file, reason=error.strerror or str(error)),)
        except UnicodeEncodeError:
            messages = (Message("files.argument_not_text"),)
        for message in messages:
            say(message, err=True)
        ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.option(
    "-C", "folder", type=PATH, metavar="DIR", help="The campaign folder. Default: here, or the nearest above."
)
@click.version_option(package_name="squadwar")
def cli(folder: Path | None) -> None:
    """The game master's tool for two-squad online wars in IL-2 Sturmovik 1946.

    To run a war from your browser: squadwar serve

    Or by commands, each week: brief, orders add, build, fly, import, resolve. To see it all first: squadwar demo
    """


def given_folder() -> Path | None:
    folder: Path | None = click.get_current_context().find_root().params["folder"]
    return folder


@contextmanager
def campaign(folder: Path | None = None) -> Iterator[CampaignFolder]:
    """The locked campaign. Stray files are named on stderr, so that output for programs stays clean."""
    from squadwar.store.folder import open_campaign

    with open_campaign(folder or given_folder()) as war:
        for path in war.strays():
            say(Message("common.warning", warning=Message("war.stray_file", path=path)), err=True)
        yield war


def in_a_campaign() -> bool:
    from squadwar.store.folder import find_campaign

    try:
        find_campaign(given_folder())
    except Refusal:
        return False
    return True


def tell(outcome: Outcome, folder: Path | None = None) -> None:
    """What happened, what was written, and what to do next, in a form that can be typed as it stands."""
    for line in outcome.lines:
        say(line)
    for warning in outcome.warnings:
        say(Message("common.warning", warning=warning))
    by_folder: dict[Path, list[str]] = {}
    for path in outcome.wrote:
        by_folder.setdefault(path.parent, []).append(path.name)
    for parent, names in by_folder.items():
        say(f"Wrote {parent / names[0]}" + "".join(f", {name}" for name in names[1:]))
    if outcome.seal:
        say(outcome.seal)
    if outcome.next_step:
        where = str(folder or given_folder() or "")
        command = "squadwar " + (f'-C "{where}" ' if " " in where else f"-C {where} " if where else "")
        say("Next: " + re.sub(r"squadwar (?!new|verify \S)", lambda _: command, outcome.next_step))
