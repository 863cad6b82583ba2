"""A GM who does not play acts at once. In a sealed war an act is proposed, and done when both commanders agree."""

from __future__ import annotations

import secrets

from flask import abort, request
from werkzeug import Response

from squadwar.il2.errors import Il2Error
from squadwar.model.problems import Refusal
from squadwar.model.room import Proposal, Week
from squadwar.room import proposal_checks, week
from squadwar.room.acting import Act, acting, try_out
from squadwar.room.clock import advance
from squadwar.room.gm_actions import ACTIONS, Action, doubts_about_the_log
from squadwar.room.routes import COMMANDERS, GM, route
from squadwar.room.standing import Standing
from squadwar.room.visit import Visit
from squadwar.wording.outcome import Outcome
from squadwar.wording.record import deed_title
from squadwar.words import say

MOST_PROPOSALS = 20
"""Waiting at one time."""
MOST_IN_A_FRAME = 100
"""By one role."""


def offered(visit: Visit) -> dict[str, Action]:
    """What this role may do, or propose, just now."""
    return {name: action for name, action in ACTIONS.items() if visit.may(name)}


def _keep(this_week: Week, proposal: Proposal) -> None:
    others = {one.id: one for one in this_week.proposals}
    this_week.proposals = list((others | {proposal.id: proposal}).values())
    if this_week.objections:  # whoever has something to settle has not accepted the log
        this_week.objections.accepted = [side for side in this_week.objections.accepted if side not in proposal.agreed]


def _can_be_done(visit: Visit, standing: Standing, proposal: Proposal) -> bool:
    try:
        try_out(visit.room, standing, lambda act: ACTIONS[proposal.act].step(act, proposal.values))
    except (Refusal, Il2Error):
        return False
    return week.is_in_time(proposal.act, standing)


def _record(visit: Visit, act: Act, proposal: Proposal, is_new: bool) -> None:
    with act.week() as this_week:
        _keep(this_week, proposal)
    act.note("proposed" if is_new else "agreed", by=visit.role)


def _put_forward(visit: Visit, standing: Standing, proposal: Proposal, *, is_new: bool) -> Outcome | None:
    """With this link's consent added. None if it has then failed.

    What the step has to say is the GM's to hear, and in a sealed war nobody is that.
    """
    agreed = sorted({*proposal.agreed, *([visit.side] if visit.side else [])})
    proposal = Proposal(proposal.id, proposal.act, proposal.values, agreed, by=proposal.by)
    if agreed and set(agreed) >= set(standing.seen.players):
        proposal.state = "done" if _can_be_done(visit, standing, proposal) else "failed"
    with acting(visit.room, standing, "both", proposal.act) as act:
        _record(visit, act, proposal, is_new)
        if proposal.state == "open":
            return Outcome([f"It now waits for {'the other commander' if agreed else 'both commanders'}."])
        if proposal.state == "failed":
            act.note("failed")
            return None
        outcome = ACTIONS[proposal.act].step(act, proposal.values)
    return Outcome([f"Agreed and done: {say(deed_title(proposal.act), 'room')}."], seal=outcome.seal)


def _told(visit: Visit, outcome: Outcome | None) -> Response:
    advance(visit.room)
    if not outcome:
        raise Refusal.of("room.agreed_but_fails")
    return visit.tell(outcome)


def _propose(visit: Visit, standing: Standing, name: str, values: dict[str, str]) -> Outcome | None:
    if len(standing.unsettled) >= MOST_PROPOSALS:
        raise Refusal.of("room.too_many_proposals", most=MOST_PROPOSALS)
    if sum(one.by == visit.role for one in standing.week.proposals) >= MOST_IN_A_FRAME:
        raise Refusal.of("room.no_more_proposals", most=MOST_IN_A_FRAME)
    warnings = proposal_checks.check(visit.room, standing, name, values, visit.side)
    visit.ask([*warnings, *proposal_checks.standing_warnings(name)])
    return _put_forward(visit, standing, Proposal(secrets.token_hex(6), name, values, by=visit.role), is_new=True)


@route("POST", "acts/<name>", (*GM, *COMMANDERS))
def act(visit: Visit, name: str) -> Response:
    action = ACTIONS.get(name) or abort(404)
    with visit.attempt(name) as standing:
        values = {field.name: field.value(request.form) for field in action.fields}
        if standing.arrangements.sealed:
            return _told(visit, _propose(visit, standing, name, values))
        with acting(visit.room, standing, visit.role, name, visit.ask) as doing:
            outcome = action.step(doing, values)
    return _told(visit, outcome)


def _unsettled(standing: Standing, id: str | None) -> Proposal:
    if proposal := next((one for one in standing.unsettled if one.id == id), None):
        return proposal
    raise Refusal.of("room.proposal_answered")


def _agree(visit: Visit, standing: Standing, proposal: Proposal) -> Outcome | None:
    if proposal.state == "failed":
        return None
    if visit.side in proposal.agreed:
        return Outcome(["You have agreed to it already."])
    try:
        warnings = proposal_checks.check(visit.room, standing, proposal.act, proposal.values, visit.side)
    except Refusal:  # it is tried once both have agreed, and then both are told
        warnings = []
    visit.ask(warnings)
    return _put_forward(visit, standing, proposal, is_new=False)


def _refuse(visit: Visit, standing: Standing, proposal: Proposal) -> Outcome:
    with acting(visit.room, standing, visit.role, proposal.act) as doing:
        with doing.week() as this_week:
            ended = next(one for one in this_week.proposals if one.id == proposal.id)
            ended.state = "dropped" if proposal.state == "failed" or visit.side in proposal.agreed else "refused"
        doing.note(ended.state)
    return Outcome([f"The proposal is {ended.state}."])


@route("POST", "answer", COMMANDERS)
def answer(visit: Visit) -> Response:
    with visit.attempt("answer") as standing:
        if "agree" in request.form:
            return _told(visit, _agree(visit, standing, _unsettled(standing, request.form["agree"])))
        return _told(visit, _refuse(visit, standing, _unsettled(standing, request.form.get("refuse"))))


@route("POST", "accept", COMMANDERS)
def accept(visit: Visit) -> Response:
    """What is accepted is the log and the rulings that the commander's page showed."""
    with visit.doing("accept") as doing:
        standing, side = doing.standing, visit.own_side
        if request.form.get("seal") != str(len(standing.seen.seals)):
            raise Refusal.of("room.page_changed")
        visit.ask(doubts_about_the_log(standing))
        with doing.week() as this_week:
            assert this_week.objections
            is_new = side not in this_week.objections.accepted
            this_week.objections.accepted = sorted({*this_week.objections.accepted, side})
        if is_new:
            doing.note("accepted")
    return _told(visit, Outcome(["You have accepted the log."]))
