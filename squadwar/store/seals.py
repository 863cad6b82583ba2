"""Sealing a step as it is committed, and reading the seals back."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from squadwar.documents.document import read, to_yaml
from squadwar.model.base import RELEASE
from squadwar.model.problems import Refusal
from squadwar.model.seals import Seal, Step, sealed
from squadwar.store import own_files
from squadwar.store.digests import sealed_digest
from squadwar.store.folder import CAMPAIGN_FILE, SECRET_HEADING, CampaignFolder
from squadwar.store.transaction import Transaction

SEALS = own_files.SEALS


def seal_file(root: Path, number: int) -> Path:
    return root / SEALS / f"{number:05}.yaml"


def seal_numbers(root: Path) -> list[int]:
    return [int(path.stem) for path in own_files.entries(root / SEALS) if re.fullmatch(r"[0-9]{5}\.yaml", path.name)]


def all_seals(campaign: CampaignFolder) -> list[Seal]:
    return [read(seal_file(campaign.root, number), Seal) for number in seal_numbers(campaign.root)]


def unreadable_seals(root: Path) -> list[Path]:
    found = []
    for number in seal_numbers(root):
        with suppress(Refusal):
            if read(seal_file(root, number), Seal).number == number:
                continue
        found.append(seal_file(root, number))
    return found


def last_seal(campaign: CampaignFolder) -> Seal | None:
    """None for a war that only a release without seals has touched."""
    if numbers := seal_numbers(campaign.root):
        return read(seal_file(campaign.root, numbers[-1]), Seal)
    if campaign.format > 1:
        raise Refusal.of("verify.seals_missing", path=campaign.root / SEALS)
    return None


def frames_sealed(step: Step, frame: int) -> list[int]:
    """The frames whose files a step's seal lists. Those of earlier frames are held by earlier seals."""
    if step == "upgraded":
        return list(range(1, frame + 1))
    return [frame, frame + 1] if step in ("resolved", "undone") else [frame]


def digests_of(files: Mapping[str, bytes | Path]) -> dict[str, str]:
    return {name: sealed_digest(content) for name, content in sorted(files.items())}


def _after(change: Transaction, frames: list[int]) -> dict[str, bytes | Path]:
    """The files that count, as they will be once the change is made."""
    on_disk = own_files.counting_files(change.root, frames)
    files: dict[str, bytes | Path] = {name: path for name, path in on_disk.items() if not change.moves_aside(path)}
    for path, content in change.files.items():
        if own_files.counts(name := path.relative_to(change.root).as_posix()):
            files[name] = content
    return files


def add_seal(change: Transaction, record: Seal, previous: Seal | None, seed: str) -> Seal:
    """Give a record its number and its seal, and write it with the change."""
    record.number = previous.number + 1 if previous else 1
    record.seal = sealed(record, previous.seal if previous else "", seed)
    change.write(seal_file(change.root, record.number), to_yaml(record))
    return record


def unsealed(change: Transaction, step: Step, frame: int) -> Seal:
    return Seal(1, step, frame, RELEASE, digests_of(_after(change, frames_sealed(step, frame))))


def upgrade(campaign: CampaignFolder, change: Transaction) -> Seal:
    """Seal a war of format 1 as it stands. Its campaign file becomes today's, which the earlier release refuses."""
    as_it_stands = Transaction(campaign.root)
    for one in (as_it_stands, change):
        one.write(campaign.root / CAMPAIGN_FILE, to_yaml(campaign.campaign, SECRET_HEADING))
    return add_seal(change, unsealed(as_it_stands, "upgraded", campaign.current().number), None, campaign.campaign.seed)
