"""A backup as one file to keep elsewhere, and a war opened from one.

It holds no link and no webhook, so opening it can bring back none that was replaced.
"""

from __future__ import annotations

import re
import tempfile
import zipfile
from pathlib import Path
from typing import IO

from msgspec.structs import asdict

from squadwar.commands.audit.package import BAD_ZIP, CONTENTS, MOST_FILES, zipped
from squadwar.commands.audit.redrawing import draw_missing_pages
from squadwar.commands.audit.restoring import Restored, seal_restore
from squadwar.commands.start.starting import require_free
from squadwar.documents.document import read, to_yaml
from squadwar.il2.errors import Il2Error
from squadwar.model.problems import Refusal
from squadwar.model.room import Arrangements, Week
from squadwar.store import backups, own_files, seals
from squadwar.store.damage import Damaged, require_whole
from squadwar.store.folder import CAMPAIGN_FILE, CampaignFolder, open_campaign
from squadwar.store.own_files import ROOM
from squadwar.store.room import RoomFolder
from squadwar.store.transaction import LOCK, Transaction, locked
from squadwar.words import renamed

MOST_UNPACKED_BYTES = 1_000_000_000
_ARRANGEMENTS = f"{ROOM}/arrangements.yaml"
_WEEK = re.compile(rf"{ROOM}/week-([0-9]{{3,6}})\.yaml")
_LEADS_OUTSIDE = re.compile(r"^/|[\\:]|(?:^|/)\.\.")
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_LONGEST_NAME = 250
_ROOMS_FILES = "from-the-room"


def backup_file(campaign: CampaignFolder, room: RoomFolder) -> bytes:
    """Refuses a war that is damaged."""
    require_whole(campaign.root, read_all=True)
    root, now = campaign.root, room.arrangements()
    more = {_ARRANGEMENTS: to_yaml(Arrangements(dogfight=now.dogfight, unsealed_at=now.unsealed_at))}
    for number in own_files.frame_numbers(root):
        if (week := room.week(number)) != Week():
            more[f"{ROOM}/week-{number:03}.yaml"] = to_yaml(week)
    more |= {name: (root / name).read_bytes() for name in (backups.LAST, "host.yaml") if (root / name).is_file()}
    return zipped(root, more)


def _is_taken(name: str) -> bool:
    if name in (backups.LAST, "host.yaml", _ARRANGEMENTS) or _WEEK.fullmatch(name):
        return True
    return name.split("/")[0] in CONTENTS and not own_files.is_page(name)


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their names in the war. Only the archive's list is read for this."""
    members = archive.infolist()
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
        raise Refusal.of("backups.too_large", files=MOST_FILES, megabytes=MOST_UNPACKED_BYTES // 1_000_000)
    if any(_LEADS_OUTSIDE.search(member.filename) for member in members):
        raise Refusal.of("backups.leads_outside")
    found = [name for name in archive.namelist() if name.rpartition("/")[2] == CAMPAIGN_FILE]
    is_plain = all(one.compress_type in _METHODS and len(one.filename) <= _LONGEST_NAME for one in members)
    if not found or not is_plain:
        raise Refusal.of("backups.not_a_backup")
    top = min(found, key=len).removesuffix(CAMPAIGN_FILE)  # one who zips a war by hand gets a folder around it
    within = {one.filename.removeprefix(top): one for one in members if one.filename.startswith(top)}
    return {name: member for name, member in within.items() if _is_taken(name) and not member.is_dir()}


def _unpack(file: IO[bytes] | Path, scratch: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            for name, member in _members(archive).items():
                member.filename = name
                archive.extract(member, scratch / (_ROOMS_FILES if name.startswith(f"{ROOM}/") else "war"))
    except (*BAD_ZIP, FileExistsError, NotADirectoryError, IsADirectoryError):
        raise Refusal.of("backups.not_a_backup") from None


def _note_opening(folder: Path) -> Restored:
    with open_campaign(folder) as campaign:
        change, frame = Transaction(folder), campaign.current().number
        findings = require_whole(folder)
        if not seals.seal_numbers(folder):
            seals.upgrade(campaign, change)
            change.commit()
            change, findings = Transaction(folder), require_whole(folder)
        done = Restored(frame, seal=seal_restore(change, findings, "opened"))
        change.commit()
        draw_missing_pages(CampaignFolder(folder))
    return done


def _take_rooms_files(folder: Path, room: RoomFolder) -> None:
    for name in own_files.file_names(folder / ROOM):
        if numbered := _WEEK.fullmatch(f"{ROOM}/{name}"):
            with room.changing_week(int(numbered[1])) as week:
                for key, value in asdict(read(folder / ROOM / name, Week)).items():
                    setattr(week, key, value)
    if (folder / _ARRANGEMENTS).is_file():
        stored = read(folder / _ARRANGEMENTS, Arrangements)
        with room.changing_arrangements() as arrangements:
            arrangements.dogfight, arrangements.unsealed_at = stored.dogfight, stored.unsealed_at
            arrangements.sealed |= stored.sealed


def open_backup(root: Path, room: RoomFolder, file: IO[bytes] | Path) -> Restored:
    """Into a folder that has no war. It may be an old backup, so the opening is a restore that everyone sees."""
    require_free(root)
    with tempfile.TemporaryDirectory() as scratch:
        war = Path(scratch) / "war"
        try:
            _unpack(file, Path(scratch))
            done = _note_opening(war)
            root.mkdir(parents=True, exist_ok=True)
            with locked(root) as obstacle, room.holding_back():
                require_free(root)
                change = Transaction(root, obstacle)
                for path in sorted(path for path in war.rglob("*") if path.is_file() and path.name != LOCK):
                    change.write(root / path.relative_to(war), path)
                _take_rooms_files(Path(scratch) / _ROOMS_FILES, room)
                room.add_to(change)
                change.commit()
        except Damaged as damaged:
            names = [one.name for one in damaged.damage]
            raise Refusal.of("backups.backup_damaged", names=names[:10]) from None
        except (Refusal, Il2Error) as refusal:
            raise Refusal(*(renamed(message, scratch, "backup") for message in refusal.messages)) from None
    return done
