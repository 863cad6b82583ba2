"""The orders that are on file for a frame."""

from __future__ import annotations

from squadwar.documents.document import Document, open_document, to_yaml
from squadwar.model.base import SIDES, Side
from squadwar.model.orders import BothOrders, Orders, merged
from squadwar.model.problems import Problem, Refusal
from squadwar.rules.orders.order_checks import check_orders
from squadwar.store.folder import FrameFolder
from squadwar.store.transaction import Transaction
from squadwar.words import Message


def filed(frame: FrameFolder, side: Side) -> list[Document[Orders]]:
    return [open_document(path, Orders) for path in frame.orders_files(side)]


def teams_to_come(frame: FrameFolder, side: Side) -> list[str]:
    files = frame.orders_files(side)
    teams = [] if frame.orders_file(side) in files else frame.state.sides[side].teams
    return [team for team in teams if frame.orders_file(side, team) not in files]


def side_orders(frame: FrameFolder, side: Side, *, so_far: bool = False) -> Orders | None:
    """A side's filed orders, its teams' together. They are checked again, since a ruling may have undercut them.

    Orders `so_far` need no patrol while a team that could fly it has yet to file (V10).
    """
    if not (documents := filed(frame, side)):
        return None
    orders, problems = check_orders(frame.view(side), merged([document.record for document in documents]))
    if so_far and teams_to_come(frame, side):
        problems = [problem for problem in problems if problem.code != "orders.no_patrol"]
    if orders.side != side:
        problems = [Problem.of(("side",), "war.wrong_side_filed", side=side)]
    if problems:
        where = documents[0].messages(problems) if len(documents) == 1 else [problem.with_rule for problem in problems]
        raise Refusal(*where, Message("war.filed_orders_fail", side=side))
    return orders


def is_broken(frame: FrameFolder, side: Side) -> bool:
    """Whether the side has orders on file that no longer stand."""
    try:
        side_orders(frame, side, so_far=True)
    except Refusal:
        return True
    return False


def sound_parts(frame: FrameFolder, side: Side) -> list[Orders]:
    """Those of the side's files that still stand, each beside the ones before it. Together they may lack a patrol."""
    sound: list[Orders] = []
    for part in (document.record for document in filed(frame, side)):
        problems = check_orders(frame.view(side), part, sound)[1]
        if part.side == side and all(problem.code == "orders.no_patrol" for problem in problems):
            sound.append(part)
    return sound


def filed_orders(frame: FrameFolder, change: Transaction | None = None) -> BothOrders:
    """Both sides' orders. Given a transaction, the staff files for a side that the scenario hands to it."""
    both, missing = {}, []
    for side in SIDES:
        if orders := side_orders(frame, side):
            both[side] = orders
        elif change and frame.position.sides[side].staff:
            from squadwar.staff.planning import plan_frame

            both[side] = plan_frame(frame.view(side)).orders
            change.write(frame.orders_file(side), to_yaml(both[side], "Planned by the staff."))
        else:
            missing.append(Message("war.no_orders", side=side, frame=frame.number))
    if missing:
        raise Refusal(*missing)
    return both


def still_to_file(frame: FrameFolder, side: Side) -> list[str]:
    """The side, or those of its teams (V10), from whom no orders have come. Orders that no longer stand are none."""
    if not frame.orders_files(side) or is_broken(frame, side):
        return [side]
    return [f"{side} ({team})" for team in teams_to_come(frame, side)]
