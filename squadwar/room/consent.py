"""A GM who does not play acts at once. In a sealed war an act is proposed, and done when both commanders agree."""

from __future__ import annotations

import secrets
from typing import NamedTuple

from flask import abort, request
from werkzeug import Response

from squadwar.il2.errors import Il2Error
from squadwar.model.base import Side
from squadwar.model.problems import Refusal
from squadwar.model.room import Proposal
from squadwar.room.clock import advance, objections
from squadwar.room.fields import Choice
from squadwar.room.gm_actions import ACTIONS, Action
from squadwar.room.routes import COMMANDERS, GM, route
from squadwar.room.visit import Visit
from squadwar.wording.outcome import Outcome
from squadwar.words import Message

MOST_PROPOSALS = 20


class Proposed(NamedTuple):
    id: str
    title: str
    details: list[tuple[str, str]]
    agreed: list[Side]


def offered(visit: Visit) -> dict[str, Action]:
    """What this role may do, or propose, just now."""
    sealed = visit.arrangements.sealed
    if not (visit.role == "gm" or (sealed and visit.is_commander)):
        return {}
    left_out = "main" if sealed else "sealed"
    return {name: act for name, act in ACTIONS.items() if visit.seen.stage in act.stages and act.group != left_out}


def proposals(visit: Visit) -> list[Proposed]:
    shown = []
    for proposal in visit.room.folder.week(visit.seen.frame).proposals:
        act, details = ACTIONS[proposal.act], []
        for field in act.fields:
            value = proposal.values[field.name]
            details.append((field.label, field.options[value] if isinstance(field, Choice) else value))
        shown.append(Proposed(proposal.id, act.title, details, proposal.agreed))
    return shown


def _carry_out(visit: Visit, proposal: Proposal) -> Outcome:
    """What the step has to say is the GM's to hear, and in a sealed war nobody is that."""
    act = ACTIONS[proposal.act]
    try:
        with visit.war() as campaign:
            outcome = act.step(visit.room, campaign, proposal.values)
    except (Refusal, Il2Error):
        raise Refusal.of("room.agreed_but_fails") from None
    advance(visit.room)
    return Outcome([f"Agreed and done: {act.title}."], seal=outcome.seal)


def _agree(visit: Visit, id: str) -> Outcome:
    with visit.room.folder.changing_week(visit.seen.frame) as week:
        proposal = next((one for one in week.proposals if one.id == id), None)
        if not proposal:
            raise Refusal.of("room.proposal_answered")
        proposal.agreed = sorted({*proposal.agreed, visit.own_side})
        settled = set(proposal.agreed) >= set(visit.seen.players)
        if settled:
            week.proposals.remove(proposal)
    return _carry_out(visit, proposal) if settled else Outcome(["It now waits for the other commander."])


def _propose(visit: Visit, name: str, values: dict[str, str]) -> Outcome:
    proposal = Proposal(secrets.token_hex(6), name, values)
    with visit.room.folder.changing_week(visit.seen.frame) as week:
        if len(week.proposals) >= MOST_PROPOSALS:
            raise Refusal.of("room.too_many_proposals", most=MOST_PROPOSALS)
        week.proposals.append(proposal)
    return _agree(visit, proposal.id) if visit.is_commander else Outcome(["It now waits for both commanders."])


@route("POST", "acts/<name>", (*GM, *COMMANDERS))
def act(visit: Visit, name: str) -> Response:
    sealed = visit.arrangements.sealed
    if name not in ACTIONS:
        abort(404)
    if (sealed and ACTIONS[name].group == "main") or not (sealed or visit.is_umpire):
        abort(403, Message("room.not_your_act"))
    visit.require_frame(visit.seen.frame)
    if name not in offered(visit):
        raise Refusal.of("room.not_now", act=ACTIONS[name].title)
    values = {field.name: field.value(request.form) for field in ACTIONS[name].fields}
    if sealed:
        return visit.tell(_propose(visit, name, values))
    with visit.war() as campaign:
        return visit.tell(ACTIONS[name].step(visit.room, campaign, values))


def _require_sealed(visit: Visit) -> None:
    if not visit.arrangements.sealed:
        abort(403, Message("room.not_sealed"))
    visit.require_frame(visit.seen.frame)


@route("POST", "answer", COMMANDERS)
def answer(visit: Visit) -> Response:
    _require_sealed(visit)
    if "agree" in request.form:
        return visit.tell(_agree(visit, request.form["agree"]))
    with visit.room.folder.changing_week(visit.seen.frame) as week:
        week.proposals = [one for one in week.proposals if one.id != request.form.get("refuse")]
    return visit.tell(Outcome(["The proposal is dropped."]))


@route("POST", "accept", COMMANDERS)
def accept(visit: Visit) -> Response:
    """What is accepted is the log and the rulings that the commander's page showed."""
    _require_sealed(visit)
    if visit.seen.stage != "resolve" or request.form.get("seal") != str(len(visit.seen.seals)):
        raise Refusal.of("room.page_changed")
    objections(visit.room, visit.seen)
    with visit.room.folder.changing_week(visit.seen.frame) as week:
        if week.objections and week.objections.seal == len(visit.seen.seals):
            week.objections.accepted = sorted({*week.objections.accepted, visit.own_side})
    advance(visit.room)
    return visit.tell(Outcome(["You have accepted the log."]))
