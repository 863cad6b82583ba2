"""Where each file of a campaign is, and what it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from squadwar.documents.document import Document, open_document, read
from squadwar.il2.errors import Il2Error
from squadwar.il2.text import codec
from squadwar.migrations.catalogues import FIRST_MENDED_BUILDER, completed, mended, needs_mending
from squadwar.model.base import SIDES, Record, Side, digest
from squadwar.model.catalogue import Catalogue
from squadwar.model.journal import Journal
from squadwar.model.manifest import Manifest
from squadwar.model.map import Map
from squadwar.model.names import slug
from squadwar.model.problems import Problem, Refusal
from squadwar.model.results import Host
from squadwar.model.roster import FrameRoster, Roster
from squadwar.model.rulings import Ruling, Rulings
from squadwar.model.scenario import Aliases, Campaign, Undo, Undos
from squadwar.model.seals import SECOND
from squadwar.model.state import RULES_VERSION, State
from squadwar.model.view import SideView, World
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.overruling import overruled
from squadwar.rules.frames.state_checks import state_problems
from squadwar.rules.lives.names import roster_problems
from squadwar.rules.result import rule_that_ended
from squadwar.store import backups, own_files
from squadwar.store.transaction import COMMIT, Transaction, locked, recover
from squadwar.words import Message

CAMPAIGN_FILE = "campaign.yaml"
SCENERY_FILE = "scenery.mis"
SECRET_HEADING = "For the GM only: whoever has the seed can foresee every die."
R = TypeVar("R", bound=Record)


def _read_if_there(path: Path, kind: type[R]) -> R | None:
    return read(path, kind) if path.exists() else None


class FrameFolder:
    """Each file is read once, so take a new one of these after writing."""

    def __init__(self, campaign: CampaignFolder, number: int, *, merge_strays: bool = False) -> None:
        self._merge_strays = merge_strays
        self.campaign = campaign
        self.number = number
        self.path = campaign.root / "frames" / f"{number:03}"
        self.state_file = self.path / "state.yaml"
        self.rulings_file = self.path / "rulings.yaml"
        self.results_file = self.path / "results.yaml"
        self.journal_file = self.path / "journal.yaml"
        self.roster_file = self.path / "roster.yaml"
        self.manifest_file = self.path / "mission" / "manifest.yaml"
        self.logs = self.path / "logs"
        self.aside = self.path / "replaced"

    @cached_property
    def state(self) -> State:
        """The frame as it opened, before any ruling."""
        document = open_document(self.state_file, State)
        if document.record.rules_version > RULES_VERSION:
            document.refuse([Problem.of(("rules_version",), "war.newer_rules")])
        document.refuse(state_problems(self.campaign.world, document.record, self.number))
        return document.record

    @cached_property
    def rulings(self) -> list[Ruling]:
        return stored.rulings if (stored := _read_if_there(self.rulings_file, Rulings)) else []

    @cached_property
    def position(self) -> State:
        """The frame with the rulings that took effect at once."""
        return overruled(self.campaign.world, self.state, self.rulings, self.campaign.dice)

    @property
    def world(self) -> World:
        """The war's world, with the names that this frame's mission has, if it is built."""
        campaign = self.campaign
        return campaign.world_of(self.manifest) if needs_mending(campaign.world.catalogue) else campaign.world

    def view(self, side: Side) -> SideView:
        return side_view(self.world, self.position, side)

    @cached_property
    def manifest(self) -> Manifest | None:
        return _read_if_there(self.manifest_file, Manifest)

    @cached_property
    def journal(self) -> Journal:
        return read(self.journal_file, Journal)

    @cached_property
    def roster(self) -> FrameRoster | None:
        """What the frame was resolved with."""
        return _read_if_there(self.roster_file, FrameRoster)

    @cached_property
    def previous(self) -> FrameFolder:
        return FrameFolder(self.campaign, self.number - 1)

    def mission_file(self, name: str, suffix: str = ".mis") -> Path:
        return self.manifest_file.with_name(name + suffix)

    def orders_files(self, side: Side, *, second: bool = False) -> list[Path]:
        """One file, or one for each team (V10). The `second` ones are the plan for the night's next frame (F11)."""
        if self._merge_strays:
            return sorted((self.path / "orders").glob(f"{side}*.yaml"))
        if (whole := self.orders_file(side, second=second)).is_file():
            return [whole]
        teams = [self.orders_file(side, team, second=second) for team in self.state.sides[side].teams]
        return sorted(path for path in teams if path.is_file())

    def orders_file(self, side: Side, team: str | None = None, *, second: bool = False) -> Path:
        teams = list(self.state.sides[side].teams) if team else []
        suffix = f"-team{teams.index(team) + 1}" if team in teams else ""
        return self.path / "orders" / f"{SECOND if second else ''}{side}{suffix}.yaml"

    def stray_orders(self) -> list[Path]:
        """Files in the folder of orders that we did not write, and so do not read."""
        found = [path for path in own_files.entries(self.path / "orders") if path.suffix.lower() in (".yaml", ".yml")]
        ours = [path for side in SIDES for second in (False, True) for path in self.orders_files(side, second=second)]
        return [path for path in found if path not in ours]


class CampaignFolder:
    def __init__(self, root: Path, obstacle: Refusal | None = None) -> None:
        """`obstacle` is why it may only be read.

        `before_step` is given each step's result and its change, just before that is made. The war room adds its own
        files there, or stops the step by raising.
        """
        self.before_step: Callable[[Any, Transaction], None] = lambda done, change: None
        self.root = root
        self.obstacle = obstacle
        self.undos_file = root / "undos.yaml"
        self.aliases_file = root / "aliases.yaml"
        self.roster_file = root / "roster.yaml"
        self.host_file = root / "host.yaml"

    @cached_property
    def _document(self) -> Document[Campaign]:
        return open_document(self.root / CAMPAIGN_FILE, Campaign)

    @property
    def campaign(self) -> Campaign:
        return self._document.record

    @property
    def format(self) -> int:
        """The format that the war was in when it was opened."""
        return self._document.format

    @cached_property
    def _stored_world(self) -> World:
        return World(read(self.root / "map.yaml", Map), completed(read(self.root / "catalogue.yaml", Catalogue)))

    @cached_property
    def world(self) -> World:
        stored = self._stored_world
        return World(stored.map, mended(stored.catalogue, self.campaign.scenario.game_version))

    def world_of(self, build: Manifest | None) -> World:
        """The world that a mission was built in. Its cards and seats must have the names that it has."""
        return self._stored_world if build and build.builder < FIRST_MENDED_BUILDER else self.world

    def share_world(self, earlier: CampaignFolder) -> None:
        """Take what an earlier opening of this campaign has read of it. Its map and catalogue must be unchanged."""
        vars(self).update({name: read for name, read in vars(earlier).items() if name in ("world", "_stored_world")})

    def forget(self) -> None:
        """Read the campaign's own files again, after a step that changed them."""
        for name in ("campaign", "world", "_stored_world"):
            vars(self).pop(name, None)

    @property
    def dice(self) -> Dice:
        return Dice(self.campaign.seed)

    @property
    def mission_prefix(self) -> str:
        """How the name of each of this war's missions starts."""
        scenario = self.campaign.scenario
        war = digest(self.campaign.seed, scenario.name, scenario.start, scenario.sides)[:6]
        return f"{slug(scenario.name, 'war')}-{war}"

    def undos(self) -> list[Undo]:
        return stored.undos if (stored := _read_if_there(self.undos_file, Undos)) else []

    def aliases(self) -> Aliases:
        return open_document(self.aliases_file, Aliases, typed=True).record if self.aliases_file.exists() else Aliases()

    def stored_roster(self) -> Roster:
        """Without the aliases, and without those who have only flown: `commands/pilots/reading.py` adds them."""
        if not self.roster_file.exists():
            return Roster()
        document = open_document(self.roster_file, Roster, typed=True)
        document.refuse(roster_problems(document.record))
        return document.record

    def code_page(self) -> str | None:
        """The host's, once somebody has named it. Each log's own is in its results, so no seal covers this."""
        if not self.host_file.exists():
            return None
        document = open_document(self.host_file, Host, typed=True)
        try:
            return codec(document.record.code_page)
        except Il2Error as error:
            raise Refusal(*document.messages([Problem(("code_page",), error.message)])) from None

    def current(self) -> FrameFolder:
        """The open frame, or the final position of a war that has ended."""
        if not (numbers := own_files.frame_numbers(self.root)):
            raise Refusal.of("war.no_frames", path=self.root / "frames")
        return FrameFolder(self, max(numbers))

    @contextmanager
    def naming_damage(self) -> Iterator[None]:
        """What a damaged war refuses may be for that reason alone. So the refusal goes on to name the damage."""
        try:
            yield
        except (Refusal, Il2Error) as refusal:
            from squadwar.store.damage import Damaged, examine

            if isinstance(refusal, Damaged) or not (damage := examine(self.root).damage):
                raise
            raise Damaged(self.root, damage, refusal.messages) from None

    def open_frame(self) -> FrameFolder:
        """The frame that is being played. A war that has ended has none."""
        with self.naming_damage():
            return self._open_frame()

    def _open_frame(self) -> FrameFolder:
        frame = self.current()
        if frame.journal_file.exists():
            raise Refusal.of("war.next_frame_missing", path=frame.path)
        if winner := frame.state.winner:
            rule = rule_that_ended(frame.state.sides["red"].news)
            raise Refusal(
                Message("war.drawn", frame=frame.number - 1, ended_by=rule)
                if winner == "draw"
                else Message("war.won", frame=frame.number - 1, winner=winner, ended_by=rule)
            )
        return frame

    def resolved_frames(self) -> list[FrameFolder]:
        return [FrameFolder(self, number) for number in range(1, self.current().number)]

    def require_whole(self) -> None:
        from squadwar.store.damage import require_whole

        require_whole(self.root)

    def transaction(self) -> Transaction:
        """Refuses a war that is damaged. The change will take a backup with it."""
        from squadwar.store.damage import require_whole

        findings, change = require_whole(self.root), Transaction(self.root, self.obstacle)
        change.last_of_all = findings.back_up
        return change

    def strays(self) -> list[Path]:
        """Files that look like the war's own and are not, such as a sync program's conflicted copies."""
        frame = self.current()
        return own_files.copies_in(self.root, frame.path, frame.manifest_file.parent) + frame.stray_orders()


def is_campaign(folder: Path) -> bool:
    return (folder / CAMPAIGN_FILE).is_file() or (folder / COMMIT).is_dir() or backups.has_backup(folder)


def find_campaign(folder: Path | None) -> Path:
    """The folder given, or else the current one or the nearest above it."""
    if folder is not None:
        if not is_campaign(folder):
            raise Refusal.of("war.no_campaign_there", folder=folder)
        return folder
    if is_campaign(Path()):
        return Path()
    if found := next((parent for parent in Path.cwd().parents if is_campaign(parent)), None):
        return found
    raise Refusal.of("war.not_in_a_campaign")


@contextmanager
def locked_campaign(folder: Path | None = None) -> Iterator[CampaignFolder]:
    """Lock a campaign, and finish whatever change an earlier command left half made. None of it is read."""
    root = find_campaign(folder)
    with locked(root) as obstacle:
        if obstacle and (root / COMMIT).is_dir():
            raise obstacle
        recover(root)
        yield CampaignFolder(root, obstacle)


@contextmanager
def open_campaign(folder: Path | None = None) -> Iterator[CampaignFolder]:
    """Lock a campaign, and finish whatever change an earlier command left half made."""
    with locked_campaign(folder) as campaign, campaign.naming_damage():
        _ = campaign.campaign  # a newer format is refused before anything else is read
        yield campaign
