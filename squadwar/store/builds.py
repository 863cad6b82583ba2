"""Whether a frame has a build, and whether it still stands."""

from __future__ import annotations

import msgspec

from squadwar.model.base import SIDES, digest
from squadwar.model.manifest import Manifest
from squadwar.model.orders import BothOrders
from squadwar.model.problems import Refusal
from squadwar.rules.orders.sequence import in_sequence
from squadwar.store.filed import filed_orders
from squadwar.store.folder import FrameFolder
from squadwar.words import Message


def build_inputs(frame: FrameFolder, orders: BothOrders) -> str:
    """Settings are left out, so that a later version may add one. A ruling on them is in the opening's entries."""
    position = msgspec.structs.asdict(frame.position) | {"settings": None}
    return digest({key: value for key, value in position.items() if value}, [in_sequence(orders[s]) for s in SIDES])


def require_build(frame: FrameFolder, orders: BothOrders | None = None) -> tuple[Manifest, BothOrders]:
    """The build and its orders. Pass the filed orders if they have been read already."""
    if not frame.manifest:
        raise Refusal.of("war.not_built", frame=frame.number)
    void = Message("war.build_void", mission=frame.manifest.mission)
    try:
        orders = orders or filed_orders(frame)
    except Refusal as refusal:
        raise Refusal(*refusal.messages, void) from None
    if frame.manifest.inputs != build_inputs(frame, orders):
        raise Refusal(void)
    return frame.manifest, orders


def valid_build(frame: FrameFolder) -> tuple[Manifest, BothOrders] | None:
    """The frame's build and its orders, unless there is none, or it is void or unreadable."""
    try:
        return require_build(frame)
    except Refusal:
        return None


def require_no_log(frame: FrameFolder, what: str) -> None:
    if frame.results_file.exists():
        raise Refusal.of("war.flown_already", frame=frame.number, what=what)
