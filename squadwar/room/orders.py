"""A commander's Send, and the check that his planner asks for as he works."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from flask import abort, request
from werkzeug import Response

from squadwar.briefing.planner import review_data
from squadwar.commands.orders.filing import Filed, add_orders, side_parts, teams_plans
from squadwar.commands.orders.sent import DrawnOrders, Sent, refuse_editors_text, sent_as
from squadwar.commands.pilots.reading import whole_roster
from squadwar.documents.document import to_yaml
from squadwar.model.base import SIDES, Side
from squadwar.model.names import fold
from squadwar.model.orders import Orders
from squadwar.model.problems import Problem, Refusal
from squadwar.model.room import COMMANDER
from squadwar.room.access import withdraw_invitation
from squadwar.room.acting import Act
from squadwar.room.clock import advance
from squadwar.room.routes import COMMANDERS, GM, route
from squadwar.room.visit import QuestionError, Visit
from squadwar.room.week import why_not_for_the_whole_side, why_orders_are_shut
from squadwar.rules.orders.review import review_orders
from squadwar.store.filed import side_orders
from squadwar.store.folder import FrameFolder
from squadwar.store.second_plans import expected, is_planned_ahead, second_plan, view_for
from squadwar.wording.week import filed
from squadwar.words import Message, say


class OnFile(NamedTuple):
    """`faults` are why they no longer stand, after a ruling."""

    text: str | None = None
    faults: tuple[str, ...] = ()


def orders_on_file(frame: FrameFolder, side: Side) -> OnFile:
    try:
        orders = side_orders(frame, side, so_far=True)
    except Refusal as refusal:
        return OnFile(faults=refusal.messages[:-1] or refusal.messages)
    return OnFile(to_yaml(orders).decode() if orders else None)


def why_closed(visit: Visit, side: Side, *, second: bool = False) -> str | None:
    if second:
        return None if visit.may("second-plan") else say(Message("night.plan_closed"), "room")
    why = why_orders_are_shut(visit.standing, side, visit.team)
    return why and say(why, "room")


def _other_teams_plans(frame: FrameFolder, side: Side) -> list[Orders]:
    return teams_plans(frame, expected(frame, side))


def _is_second_plan(visit: Visit, orders: Orders) -> bool:
    return visit.room.read(is_planned_ahead, orders.frame)


def _sent(visit: Visit, side: Side) -> Sent:
    """A plan from the game's editor is read only as that of `side`, and of the link's team."""
    upload = request.files.get("file")
    refuse_editors_text(upload and upload.filename or "")
    data = upload.read() if upload else request.form.get("orders", "").encode()
    if not data.strip():
        raise Refusal.of("orders.nothing_sent")
    return sent_as(partial(visit.room.read, view_for), "The orders", data, team=visit.team, side=side)


def _sent_by(visit: Visit) -> Sent:
    document = _sent(visit, visit.own_side)
    if document.record.side != visit.side:
        document.refuse([Problem.of(("side",), "orders.not_your_side", side=visit.side)])
    if visit.team and fold(document.record.team or "") != fold(visit.team):
        document.refuse([Problem.of(("team",), "room.not_your_team", team=visit.team)])
    return document


def _file(visit: Visit, act: Act, document: Sent) -> Filed:
    """A question's page cannot hold a file, so it holds the text. The planner asks for itself what a Send drops."""
    try:
        parts_of = second_plan if _is_second_plan(visit, document.record) else side_parts
        on_file = parts_of(act.campaign.open_frame(), document.record.side) if request.files else []
        if any(bool(part.team) != bool(document.record.team) for part in on_file):
            visit.ask([Message("room.ask_split" if document.record.team else "room.ask_drop_teams")])
        return add_orders(act.campaign, [document])
    except QuestionError as question:
        question.fields = {"orders": document.text} if request.files else {}
        raise


@route("POST", "plan", COMMANDERS, for_teams=True)
def open_plan(visit: Visit) -> dict[str, object]:
    """For the planner: a plan from the game's editor as an orders file, and how it was read. It stores nothing."""
    try:
        sent = _sent_by(visit)
    except Refusal as refusal:
        return {"unread": [say(message, "room") for message in refusal.messages]}
    told = [*sent.understood, *sent.warnings] if isinstance(sent, DrawnOrders) else []
    return {"text": to_yaml(sent.record).decode(), "told": [say(line, "room") for line in told]}


@route("POST", "check", COMMANDERS, for_teams=True)
def check(visit: Visit) -> dict[str, object]:
    """It stores nothing. `unread` says why what was sent is not this side's orders at all."""
    side = visit.own_side
    try:
        typed = _sent_by(visit).record
    except Refusal as refusal:
        return {"unread": [say(message, "room") for message in refusal.messages]}
    parts_of = _other_teams_plans if _is_second_plan(visit, typed) else side_parts
    parts = visit.room.read(parts_of, side) if typed.team else []
    review = review_orders(
        visit.room.read(view_for, side, typed.frame), typed, parts, visit.room.read_past(whole_roster)
    )
    # A page that was left open past the frame's end has only that wrong with it.
    stale = [problem for problem in review.problems if problem.code == "orders.wrong_frame"]
    return review_data(review._replace(problems=stale, warnings=[]) if stale else review)


def _require_open(act: Act, orders: Orders) -> None:
    if why := why_orders_are_shut(act.standing, orders.side, orders.team):
        raise Refusal(why)
    if not orders.team and (why := why_not_for_the_whole_side(act.standing, orders.side)):
        raise Refusal(why)


@route("POST", "orders", COMMANDERS, for_teams=True)
def send(visit: Visit) -> Response:
    document = _sent_by(visit)
    is_second = _is_second_plan(visit, document.record)
    if "second" in request.form and document.record.frame == visit.seen.frame:  # it would replace the first orders
        facts = {"typed": document.record.frame, "second": visit.seen.frame + 1}
        document.refuse([Problem.of(("frame",), "night.not_a_second_plan", **facts)])
    with visit.doing("second-plan" if is_second else "orders") as act:
        if not is_second:
            _require_open(act, document.record)
        withdraw_invitation(visit.room, COMMANDER[visit.own_side])
        done = _file(visit, act, document)
    advance(visit.room)
    outcome = filed(done)
    outcome.lines.insert(0, "Accepted.")
    outcome.seal = f"{done.seal.line()} Keep it." if done.seal else ""
    return visit.tell(outcome)


@route("POST", "orders-by-hand", GM)
def file_by_hand(visit: Visit) -> Response:
    """For orders that came by mail. The GM says whose they are, and the file must agree."""
    if not visit.is_umpire:
        abort(403, Message("orders.own_orders_only"))
    side = next((side for side in SIDES if side == request.form.get("side")), None) or abort(400)
    document = _sent(visit, side)
    if document.record.side != side:
        document.refuse([Problem.of(("side",), "orders.other_sides", side=document.record.side)])
    with visit.doing("orders-by-hand") as act:
        return visit.tell(filed(_file(visit, act, document)))
