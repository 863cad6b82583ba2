"""`links`: the secret address of each role in the war room."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from squadwar.commands.start.starting import is_free
from squadwar.model.base import SIDES
from squadwar.model.problems import Refusal
from squadwar.model.room import COMMANDER, PILOTS, Links, Role
from squadwar.store.folder import find_campaign
from squadwar.store.room import RoomFolder, new_secret

FOLDER_OF_A_NEW_WAR = Path("war")


def room_root(folder: Path | None) -> Path:
    """The campaign, or the folder where the room will start one: the one given, an empty current one, or `war`."""
    try:
        return find_campaign(folder)
    except Refusal:
        if folder is None:
            return Path() if is_free(Path()) else room_root(FOLDER_OF_A_NEW_WAR)
    if not is_free(folder):
        raise Refusal.of("war.not_a_room_folder", folder=folder)
    return folder


def path_of(links: Links, role: Role) -> str:
    if role not in links.tokens:
        raise Refusal.of("war.no_link", role=role)
    return f"/w/{links.tokens[role]}/"


def link_table(links: Links) -> dict[str, Any]:
    """What `links --json` prints. Its keys are part of the public contract."""
    table: dict[str, Any] = {role: path_of(links, role) for role in ("gm", "host", "public")}
    for side in SIDES:
        table[side] = {"commander": path_of(links, COMMANDER[side]), "pilots": path_of(links, PILOTS[side])}
    return table


def replace_link(room: RoomFolder, role: Role) -> str:
    """The old link stops working at once. Return the new one's path."""
    with room.changing_links() as links:
        links.tokens[role] = new_secret()
    return path_of(links, role)
