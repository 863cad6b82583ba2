"""Damage and backups: the page of a damaged war, Restore, and a backup to download or to open."""

from __future__ import annotations

from pathlib import Path

from flask import abort, request
from werkzeug import Response

from squadwar.commands.audit.downloads import backup_file, open_backup
from squadwar.commands.audit.restoring import restore
from squadwar.model.names import slug
from squadwar.model.problems import Refusal
from squadwar.room.files import download
from squadwar.room.routes import GM, MOST_UPLOAD_BYTES, Route, route
from squadwar.room.visit import Visit
from squadwar.room.war_room import WarRoom
from squadwar.store.damage import Damage, damage_messages, examine
from squadwar.store.folder import FrameFolder, locked_campaign
from squadwar.store.transaction import COMMIT
from squadwar.wording.restoring import opened, restored
from squadwar.words import Message

_OPEN_IN_A_DAMAGED_WAR = ("restore", "verify", "reveal.zip")


def _seems_damaged(frame: FrameFolder) -> bool:
    return bool(examine(frame.campaign.root, read_all=False).damage)


def _damage(root: Path) -> list[Damage]:
    """A war that is busy, or whose files the system will not open, is not known to be damaged."""
    if (root / COMMIT).is_dir():  # a step is being put in place
        return []
    try:
        with locked_campaign(root) as campaign:
            return examine(campaign.root).damage
    except (Refusal, OSError):
        return []


class Watch:
    """Looks for damage. Reading a whole war takes too long for every request of a crowd.

    So it is done for each of the GM's visits to his page, after a refusal, and once after each change to the war.
    """

    def __init__(self, room: WarRoom) -> None:
        self._room = room
        self._was_damaged = False

    def page(self, visit: Visit, errors: tuple[str, ...] = ()) -> tuple[str, int] | None:
        """None if the war is whole. `errors` are why a restore was refused."""
        damage = _damage(self._room.root) if self._room.has_war() else []
        self._was_damaged = bool(damage)
        if not damage:
            return None
        lines: list[str] = [Message("backups.gm_must_restore")]
        if visit.role == "gm":
            # What is wrong with a file may quote it.
            reasons = [*errors, *(reason for one in damage for reason in one.reasons)]
            safe = [reason for reason in reasons if getattr(reason, "code", "") == "backups.cannot_go_on"]
            lines = [*(reasons if visit.is_umpire else safe), *damage_messages(self._room.root, damage)]
        has_backup = all(one.can_be_mended for one in damage)
        return visit.page("damaged.html", lines=list(dict.fromkeys(lines)), has_backup=has_backup), 503

    def page_before(self, visit: Visit, wanted: Route) -> tuple[str, int] | None:
        """What to answer in place of the route."""
        if wanted.path in _OPEN_IN_A_DAMAGED_WAR or not self._room.has_war():
            return None
        is_gms_page = visit.role == "gm" and not wanted.path
        return self.page(visit) if is_gms_page or self._was_damaged or self._room.read(_seems_damaged) else None


@route("POST", "restore", GM)
def mend(visit: Visit) -> Response:
    """In a sealed war too, with no proposal: it only ever leads to the state that the last seal stands for."""
    if not visit.room.has_war():
        raise Refusal.of("room.war_not_begun")
    return visit.tell(restored(restore(visit.room.root, as_it_is="as_it_is" in request.form)))


@route("GET", "backup.zip", GM)
def backup(visit: Visit) -> Response:
    if not visit.is_umpire:
        abort(403, Message("backups.not_in_a_sealed_war"))
    with visit.room.war() as campaign:
        name = f"{slug(campaign.campaign.scenario.name, 'war')}-frame-{campaign.current().number}.zip"
        return download(name, backup_file(campaign, visit.room.folder))


@route("POST", "backup", GM, MOST_UPLOAD_BYTES)
def open_one(visit: Visit) -> Response:
    if visit.room.has_war():
        raise Refusal.of("room.war_begun")
    if not (upload := request.files.get("backup")):
        raise Refusal.of("backups.no_file")
    return visit.tell(opened(open_backup(visit.room.root, visit.room.folder, upload.stream)))
