"""N5: enemy convoys that sail one lane."""

from __future__ import annotations

from itertools import combinations

from squadwar.model.base import SIDES
from squadwar.model.notes.sea import ConvoysMet
from squadwar.rules.frames.frame import Frame
from squadwar.rules.ground.retreats import send_home


def convoys_meet(frame: Frame) -> None:
    """A side has at most one convoy from one port to another (N2), and two enemies sail a lane from opposite ends."""
    afloat = [column for column in frame.columns if column.force.ships]
    for one, other in combinations(afloat, 2):
        if one.side != other.side and (one.move.origin, one.move.to) == (other.move.to, other.move.origin):
            weaker, stronger = sorted((one, other), key=lambda convoy: convoy.force.escorts)
            gives_way = weaker.force.escorts < stronger.force.escorts
            note = ConvoysMet(escorts={one.side: one.force.escorts, other.side: other.force.escorts})
            lane = frame.map.lanes_from(one.move.origin)[one.move.to]
            frame.note("N5", note, lane, weaker.side if gives_way else None, seen=SIDES)
            if gives_way:
                send_home(frame, "N5", "met_enemy", weaker, [])
