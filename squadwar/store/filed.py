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


def side_orders(frame: FrameFolder, side: Side) -> Orders | None:
    """A side's filed orders, its teams' together. They are checked again, since a ruling may have undercut them."""
    if not (documents := filed(frame, side)):
        return None
    orders, problems = check_orders(frame.view(side), merged([document.record for document in documents]))
    if orders.side != side:
        problems = [Problem.of(("side",), "war.wrong_side_filed", side=side)]
    if problems:
        where = documents[0].messages(problems) if len(documents) == 1 else [problem.with_rule for problem in problems]
        raise Refusal(*where, Message("war.filed_orders_fail", side=side))
    return orders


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
    """The side, or those of its teams (V10), from whom no orders have come."""
    files = frame.orders_files(side)
    if not files:
        return [side]
    teams = [] if frame.orders_file(side) in files else frame.state.sides[side].teams
    return [f"{side} ({team})" for team in teams if frame.orders_file(side, team) not in files]
