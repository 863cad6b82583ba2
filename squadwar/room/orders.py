"""A commander's Send, and the check that his planner asks for as he works."""

from __future__ import annotations

from typing import NamedTuple

from flask import abort, request
from werkzeug import Response

from squadwar.briefing.planner import review_data
from squadwar.commands.orders.filing import add_orders, side_parts
from squadwar.commands.progress import progress
from squadwar.documents.document import Document, document_of, to_yaml
from squadwar.model.base import Side
from squadwar.model.orders import Orders
from squadwar.model.problems import Problem, Refusal
from squadwar.model.view import SideView
from squadwar.room.access import withdraw_invitation
from squadwar.room.clock import advance
from squadwar.room.routes import COMMANDERS, GM, route
from squadwar.room.visit import Visit, now
from squadwar.rules.orders.review import review_orders
from squadwar.store.filed import side_orders
from squadwar.store.folder import FrameFolder
from squadwar.wording.week import filed
from squadwar.words import Message, say


class OnFile(NamedTuple):
    """`faults` are why they no longer stand, after a ruling."""

    text: str | None = None
    faults: tuple[str, ...] = ()


def orders_on_file(frame: FrameFolder, side: Side) -> OnFile:
    try:
        orders = side_orders(frame, side)
    except Refusal as refusal:
        return OnFile(faults=refusal.messages[:-1] or refusal.messages)
    return OnFile(to_yaml(orders).decode() if orders else None)


def why_closed(visit: Visit, side: Side) -> str | None:
    """Once a mission is built, its host can read the enemy's orders in it, so a side may not change its own."""
    seen, folder = visit.seen, visit.room.folder
    if seen.stage in ("resolve", "over"):
        return say(Message("orders.closed_flown"), "room")
    if side in folder.week(seen.frame).reopened or visit.room.read(orders_on_file, side).faults:
        return None
    if seen.stage == "fly":
        return say(Message("orders.closed_built"), "room")
    due = seen.due(folder, now())
    return say(Message("orders.closed_late"), "room") if due and due <= now() else None


def _sent() -> Document[Orders]:
    upload = request.files.get("file")
    data = upload.read() if upload else request.form.get("orders", "").encode()
    if not data.strip():
        raise Refusal.of("orders.nothing_sent")
    return document_of("The orders", data, Orders, typed=True)


def _sent_by(side: Side) -> Document[Orders]:
    document = _sent()
    if document.record.side != side:
        document.refuse([Problem.of(("side",), "orders.not_your_side", side=side)])
    return document


def _view(frame: FrameFolder, side: Side) -> SideView:
    return frame.view(side)


@route("POST", "check", COMMANDERS)
def check(visit: Visit) -> dict[str, object]:
    """It stores nothing. `unread` says why what was sent is not this side's orders at all."""
    side = visit.own_side
    try:
        typed = _sent_by(side).record
    except Refusal as refusal:
        return {"unread": [say(message, "room") for message in refusal.messages]}
    parts = visit.room.read(side_parts, side) if typed.team else []
    review = review_orders(visit.room.read(_view, side), typed, parts)
    # A page that was left open past the frame's end has only that wrong with it.
    stale = [problem for problem in review.problems if problem.code == "orders.wrong_frame"]
    return review_data(review._replace(problems=stale, warnings=[]) if stale else review)


@route("POST", "orders", COMMANDERS)
def send(visit: Visit) -> Response:
    side = visit.own_side
    document = _sent_by(side)
    if why := why_closed(visit, side):
        raise Refusal(why)
    with visit.war() as campaign, visit.room.folder.changing_week(campaign.current().number) as week:
        if side not in week.reopened and progress(campaign.current()).stage == "fly":  # built a moment ago
            raise Refusal.of("orders.closed_built")
        done = add_orders(campaign, [document])
        week.reopened = [other for other in week.reopened if other != side]
    withdraw_invitation(visit.room, visit.role)
    advance(visit.room)
    outcome = filed(done)
    outcome.lines.insert(0, "Accepted.")
    outcome.seal = f"{done.seal.line()} Keep it." if done.seal else ""
    return visit.tell(outcome)


@route("POST", "orders-by-hand", GM)
def file_by_hand(visit: Visit) -> Response:
    """For orders that came by mail. The GM says whose they are, and the file must agree."""
    if not visit.is_umpire:
        abort(403, say(Message("orders.own_orders_only"), "room"))
    document, side = _sent(), request.form.get("side")
    if document.record.side != side:
        document.refuse([Problem.of(("side",), "orders.other_sides", side=document.record.side)])
    with visit.war() as campaign:
        return visit.tell(filed(add_orders(campaign, [document])))
