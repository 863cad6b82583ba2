"""What a frame is waiting for."""

from __future__ import annotations

from typing import Literal, NamedTuple

from squadwar.model.base import SIDES, Side
from squadwar.store.builds import valid_build
from squadwar.store.filed import is_broken, still_to_file
from squadwar.store.folder import FrameFolder

Stage = Literal["brief", "orders", "build", "fly", "resolve", "over"]


class Progress(NamedTuple):
    """`waiting` are the sides and teams whose orders have not come, or no longer stand."""

    stage: Stage
    waiting: tuple[str, ...] = ()


def awaited(frame: FrameFolder, side: Side) -> list[str]:
    """The staff files at the build for a side that it plays, so only its broken orders are waited for."""
    if frame.state.sides[side].staff:
        return [side] if is_broken(frame, side) else []
    return still_to_file(frame, side)


def progress(frame: FrameFolder) -> Progress:
    if frame.state.winner:
        return Progress("over")
    if frame.results_file.exists():
        return Progress("resolve")
    if valid_build(frame):
        return Progress("fly")
    waiting = tuple(who for side in SIDES for who in awaited(frame, side))
    if not waiting:
        return Progress("build")
    briefed = (frame.path / "briefings").exists() or any(map(frame.orders_files, SIDES))
    return Progress("orders" if briefed else "brief", waiting)
