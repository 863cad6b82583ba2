"""What every step has to tell, and the commit that seals it."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from squadwar.model.journal import Settlement
from squadwar.model.seals import Seal, Step
from squadwar.store import seals
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.own_files import ROOM
from squadwar.store.seal_checks import edits_before
from squadwar.store.transaction import Transaction


class StepResult(Struct, kw_only=True):
    """`edited` are files that changed by hand since the last step. `upgraded` is true of a war's first step here."""

    wrote: list[Path] = []
    warnings: list[str] = []
    seal: Seal | None = None
    edited: list[Path] = []
    upgraded: bool = False


D = TypeVar("D", bound=StepResult)


def commit_step(
    done: D,
    campaign: CampaignFolder,
    change: Transaction,
    step: Step,
    frame: int,
    version: int | None = None,
    settlement: Settlement | None = None,
) -> D:
    """Make the change together with its seal, and note both in `done`."""
    wrote = list(change.files)
    previous = seals.last_seal(campaign)
    if previous is None:
        previous, done.upgraded = seals.upgrade(campaign, change), True
    record = seals.unsealed(change, step, frame)
    record.version, record.settlement = version, settlement
    orders_folder = FrameFolder(campaign, frame).path / "orders"
    record.filed = [path.name for path in wrote if path.parent == orders_folder]
    done.seal = seals.add_seal(change, record, previous, campaign.campaign.seed)
    if frame in seals.frames_sealed(previous.step, previous.frame):
        done.edited = [campaign.root / edit.name for edit in edits_before(record, previous.files)]
    campaign.before_step(done, change)
    change.commit()
    if (campaign.root / ROOM).is_dir():
        from squadwar.store.room import RoomFolder

        RoomFolder(campaign.root).keep_copies()
    done.wrote = wrote
    return done
