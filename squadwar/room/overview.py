"""What anyone with a link may know of the war."""

from __future__ import annotations

import datetime as dt
from typing import NamedTuple

from squadwar.commands.orders.deadlines import orders_due
from squadwar.commands.progress import Stage, progress
from squadwar.model.base import SIDES, Side
from squadwar.store.filed import still_to_file
from squadwar.store.folder import FrameFolder
from squadwar.store.room import RoomFolder
from squadwar.store.seals import all_seals


class Overview(NamedTuple):
    """`players` are the sides that the staff does not play, and `waiting` those of them that have not filed.

    `seals` are their lines, the latest first. The score is left out, since each side has its own idea of it.
    """

    name: str
    frame: int
    last_frame: int | None
    date: dt.date
    attacker: Side
    winner: str | None
    names: dict[Side, str]
    stage: Stage
    players: list[Side]
    waiting: list[Side]
    seals: list[str]
    seed_hash: str
    map_name: str
    surveyed: bool
    undos: int

    def due(self, room: RoomFolder, now: dt.datetime) -> dt.datetime | None:
        return orders_due(room, self.frame, self.undos, now)


def overview(frame: FrameFolder) -> Overview:
    state, stage, map = frame.position, progress(frame).stage, frame.campaign.world.map
    players = [side for side in SIDES if not state.sides[side].staff]
    return Overview(
        name=state.name,
        frame=frame.number,
        last_frame=state.last_frame,
        date=state.date,
        attacker=state.attacker,
        winner=state.winner,
        names={side: state.sides[side].name for side in SIDES},
        stage="orders" if stage == "brief" else stage,
        players=players,
        waiting=[side for side in players if stage in ("brief", "orders") and still_to_file(frame, side)],
        seals=[seal.line() for seal in reversed(all_seals(frame.campaign))],
        seed_hash=state.seed_hash,
        map_name=map.name,
        surveyed=map.surveyed,
        undos=len(frame.campaign.undos()),
    )
