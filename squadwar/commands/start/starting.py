"""`new`: a campaign folder from a scenario."""

from __future__ import annotations

import secrets
import shutil
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from squadwar.commands.step_result import StepResult
from squadwar.documents.document import to_yaml
from squadwar.model.problems import Refusal
from squadwar.model.scenario import Campaign
from squadwar.model.settings import Preset
from squadwar.model.state import State
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.setup import first_frame
from squadwar.store.backups import BACKUPS, add_backup
from squadwar.store.folder import CAMPAIGN_FILE, SCENERY_FILE, SECRET_HEADING, CampaignFolder, FrameFolder
from squadwar.store.library import load_setup
from squadwar.store.own_files import ROOM, SEALED_MARK
from squadwar.store.seals import add_seal, unsealed
from squadwar.store.transaction import COMMIT, LOCK, PENDING, Transaction, locked
from squadwar.words import Message


def is_free(root: Path) -> bool:
    """Absent, empty, or holding only a war room, or what a `new` that was stopped left behind."""
    ours = (LOCK, PENDING, ROOM, SEALED_MARK)

    def is_ours(path: Path) -> bool:
        is_backups = path.name == BACKUPS and path.is_dir()
        return path.name in ours or (is_backups and all(inner.name == ROOM for inner in path.iterdir()))

    return not root.exists() or (root.is_dir() and all(map(is_ours, root.iterdir())))


def require_free(root: Path) -> None:
    if not is_free(root):
        raise Refusal.of("war.folder_not_empty", root=root)


class Begun(StepResult):
    state: State


def new_campaign(
    root: Path, scenario: str, seed: str | None = None, presets: tuple[Preset, ...] = (), *, trial: bool = False
) -> Begun:
    require_free(root)
    setup = load_setup(scenario, presets)
    stored = replace(setup.scenario, map="map.yaml", catalogue=None, scenery=setup.scenery_file and SCENERY_FILE)
    campaign = Campaign(seed or secrets.token_hex(16), stored, trial)
    state = first_frame(setup.world, stored, Dice(campaign.seed))
    folder = CampaignFolder(root)
    change = Transaction(root)
    change.last_of_all = partial(add_backup, before={}, last=None)
    change.write(root / CAMPAIGN_FILE, to_yaml(campaign, SECRET_HEADING))
    change.write(root / "map.yaml", to_yaml(setup.world.map))
    change.write(root / "catalogue.yaml", to_yaml(setup.world.catalogue))
    if setup.scenery_file:
        change.write(root / SCENERY_FILE, setup.scenery_file)
    change.write(FrameFolder(folder, 1).state_file, to_yaml(state))
    wrote = list(change.files)
    seal = add_seal(change, unsealed(change, "begun", 1), None, campaign.seed)
    existed = root.exists()
    root.mkdir(parents=True, exist_ok=True)
    try:
        with locked(root) as obstacle:
            if obstacle:
                raise obstacle
            require_free(root)
            change.commit()
    except Refusal:
        if not existed and is_free(root) and not (root / COMMIT).exists():
            shutil.rmtree(root, ignore_errors=True)
        raise
    warnings = setup.warnings
    if not (map := setup.world.map).surveyed:
        warnings = [*warnings, Message("war.survey_needed", map=map.id)]
    if seed and len(seed) < 16:
        warnings = [
            *warnings,
            Message("war.short_seed"),
        ]
    return Begun(state, wrote=wrote, warnings=warnings, seal=seal)
