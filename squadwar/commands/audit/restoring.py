"""`restore`: a damaged war's files as its last step left them. It is a step with a seal of its own."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Literal, TypeVar

from squadwar.commands.audit.redrawing import draw_missing_pages
from squadwar.commands.step_result import StepResult
from squadwar.documents.document import document_of, read, to_yaml
from squadwar.il2.errors import Il2Error
from squadwar.model.base import Record
from squadwar.model.problems import Refusal
from squadwar.model.restores import Restore, Restores
from squadwar.model.scenario import Campaign
from squadwar.model.seals import Seal
from squadwar.store import backups, own_files, seals
from squadwar.store.damage import Damaged, Findings, examine
from squadwar.store.folder import CAMPAIGN_FILE, CampaignFolder, locked_campaign
from squadwar.store.own_files import RESTORES, ROOM
from squadwar.store.room import RoomFolder
from squadwar.store.transaction import Transaction
from squadwar.words import Message

DAMAGED = "damaged"
R = TypeVar("R", bound=Record)


class Restored(StepResult):
    """`mended` files were damaged, and `accepted` ones stay so. `folder` has what was moved aside."""

    frame: int
    mended: list[Path] = []
    accepted: list[Path] = []
    folder: Path | None = None


def _will_exist(change: Transaction, path: Path) -> bool:
    return path in change.files or (path.exists() and not change.moves_aside(path))


def _as_it_will_be(change: Transaction, path: Path, kind: type[R]) -> R:
    content = change.files.get(path)
    return document_of(str(path), content, kind, typed=False).record if isinstance(content, bytes) else read(path, kind)


def _last_frame(change: Transaction, findings: Findings) -> int:
    names = [name for name in {*findings.found, *findings.sealed} if _will_exist(change, change.root / name)]
    if not (frame := own_files.last_frame_number(names)):
        raise Refusal.of("war.no_frames", path=change.root / "frames")
    return frame


def seal_restore(change: Transaction, findings: Findings, how: Literal["mended", "opened", "as_it_is"]) -> Seal:
    """Note the restore, seal it, and back up the war as the change leaves it."""
    root, frame = change.root, _last_frame(change, findings)
    names = [name for name in {*findings.found, *findings.sealed} if _will_exist(change, root / name)]
    number, path = own_files.last_seal_number(names), root / RESTORES
    previous = _as_it_will_be(change, seals.seal_file(root, number), Seal) if number else None
    earlier = _as_it_will_be(change, path, Restores).restores if _will_exist(change, path) else []
    now = dt.datetime.now(dt.UTC).replace(microsecond=0)
    lost = [one.name for one in findings.damage if not one.can_be_mended and own_files.counts(one.name)]
    accepted = {name: findings.found.get(name) for name in lost}
    change.write(path, to_yaml(Restores([*earlier, Restore(frame, number, now, how, accepted)])))
    change.last_of_all = findings.back_up
    seed = _as_it_will_be(change, root / CAMPAIGN_FILE, Campaign).seed
    return seals.add_seal(change, seals.unsealed(change, "restored", frame), previous, seed)


def _is_readable(path: Path, kind: type[Record]) -> bool:
    try:
        read(path, kind)
    except (Refusal, Il2Error):
        return False
    return True


def _require_playable(campaign: CampaignFolder, lost: list[str]) -> None:
    """A file that no backup has can be taken as it is only if the next step can read it."""
    frame = campaign.current()
    readers: dict[str, Callable[[], object]] = {
        CAMPAIGN_FILE: lambda: campaign.campaign,
        "map.yaml": lambda: campaign.world,
        "catalogue.yaml": lambda: campaign.world,
        "undos.yaml": campaign.undos,
        f"frames/{frame.number:03}/state.yaml": lambda: frame.state,
        f"frames/{frame.number:03}/rulings.yaml": lambda: frame.position,
    }
    try:
        for name in lost:
            if name in readers:
                readers[name]()
    except Refusal as refusal:
        raise Refusal(*refusal.messages, Message("backups.cannot_go_on")) from None


def _mend(change: Transaction, findings: Findings, room: RoomFolder) -> Path:
    """Return the folder that the damaged files go to."""
    root = change.root
    names = [one.name for one in findings.damage if one.can_be_mended]
    aside = [root / name for name in names]
    for one in findings.damage:
        # With no backup of them, the war goes on without these.
        if not one.can_be_mended and one.name.startswith(own_files.SEALS):
            aside += seals.unreadable_seals(root)
        elif not one.can_be_mended and one.name == RESTORES and not _is_readable(root / RESTORES, Restores):
            aside.append(root / RESTORES)
    folder = change.move_aside(aside, root / DAMAGED, whole_names=True)
    for name in names:
        if name.startswith(f"{ROOM}/"):
            room.mend(change, name.removeprefix(f"{ROOM}/"))
        elif name in findings.sealed and (data := backups.copy_of(root, findings.sealed[name])):
            change.write(root / name, data)
    return folder


def restore(folder: Path | None = None, *, as_it_is: bool = False) -> Restored:
    """It takes the war's folder, since a damaged war may not open. Edits that the GM was allowed to make stay.

    With `as_it_is`, the war goes on with the damaged files that no backup has. `verify` goes on naming them.
    """
    with locked_campaign(folder) as campaign:
        root, room = campaign.root, RoomFolder(campaign.root)
        with room.holding_back() if backups.has_room(root) else nullcontext():
            findings, change = examine(root), Transaction(root, campaign.obstacle)
            if not findings.damage:
                raise Refusal.of("backups.nothing_damaged")
            lost = [one.name for one in findings.damage if not one.can_be_mended]
            if lost and not as_it_is:
                raise Damaged(root, findings.damage)
            if lost:
                _require_playable(campaign, lost)
            aside = _mend(change, findings, room)
            done = Restored(_last_frame(change, findings), accepted=[root / name for name in lost])
            done.mended = [root / one.name for one in findings.damage if one.can_be_mended]
            done.folder = aside if change.moved_aside else None
            if lost or own_files.last_seal_number(findings.sealed):  # or else the war is from before seals
                done.seal = seal_restore(change, findings, "as_it_is" if lost else "mended")
            change.commit()
        try:
            draw_missing_pages(CampaignFolder(root))
        except (Refusal, Il2Error):
            done.warnings.append(Message("backups.pages_not_drawn"))
        return done
