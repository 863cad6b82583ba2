"""Try it: a trial war on one page, which takes the place of the GM's."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from flask import redirect
from werkzeug import Response

from squadwar.briefing.cards import cards
from squadwar.briefing.news import HEADLINES
from squadwar.briefing.phrases import counted
from squadwar.briefing.sentences import phrase
from squadwar.commands.news.links import path_of
from squadwar.commands.start import trial
from squadwar.commands.start.trial import SIDE
from squadwar.model.base import enemy
from squadwar.model.journal import Journal, PilotRecord
from squadwar.model.problems import Refusal
from squadwar.model.room import COMMANDER
from squadwar.room import access
from squadwar.room.acting import Act, acting
from squadwar.room.looking import standing_of
from squadwar.room.routes import GM, route
from squadwar.room.visit import Visit, now
from squadwar.rules.air.air_record import hits_seen
from squadwar.store.builds import valid_build
from squadwar.store.folder import FrameFolder
from squadwar.wording.outcome import Outcome
from squadwar.words import Message


class OwnSeat(NamedTuple):
    """`wing` is its flight's name in the game's list, and `anchor` that of its card in the briefing."""

    mission: str
    plane: str
    planes: int
    wing: str
    anchor: str


class Trial(NamedTuple):
    """All that is secret in it is of his own side. `result` tells of the last frame."""

    seat: OwnSeat | None
    result: list[str]


def _own_seat(frame: FrameFolder) -> OwnSeat | None:
    """That of the first pilot whom the orders name, or else the first that is open."""
    built = valid_build(frame)
    open_cards = [card for card in cards(frame.view(SIDE), built[1][SIDE], False) if card.human] if built else []
    if not (card := max(open_cards, key=lambda card: bool(card.crew), default=None)):
        return None
    flight = card.flight
    return OwnSeat(flight.type.name, flight.plane, flight.count, card.first_wing, card.anchor)


def _sortie(record: PilotRecord) -> str:
    fate = record.fate if record.fate in ("killed", "captured") else "lost" if record.lost else "home"
    facts = {"pilot": record.pilot, "plane": record.plane, "air": record.air_kills, "ground": record.ground_kills}
    return Message("first.sortie", **facts, ending=Message(f"first.sortie_{fate}"))


def _losses(journal: Journal) -> str:
    victims = [hit.victim for hit in hits_seen(journal, (SIDE,))]
    ours, theirs = ([one for one in victims if one.side == side] for side in (SIDE, enemy(SIDE)))
    lost, downed = (sum(one.kind == "plane" for one in some) for some in (ours, theirs))
    return Message(
        "first.losses", lost=counted(lost, "planes"), downed=counted(downed, "planes"), ground=len(theirs) - downed
    )


def _trial(frame: FrameFolder) -> Trial | None:
    if not frame.campaign.campaign.trial:
        return None
    result = []
    if frame.number > 1:
        journal, map = frame.previous.journal, frame.campaign.world.map
        result = [*(_sortie(record) for record in journal.pilots if record.side == SIDE), _losses(journal)]
        result += [phrase(map, one) for one in journal.entries if SIDE in one.seen_by and one.is_a(*HEADLINES)]
    return Trial(None if frame.state.winner else _own_seat(frame), result)


def trial_context(visit: Visit) -> dict[str, object]:
    """Empty unless this is the GM of a trial war."""
    if visit.role != "gm" or not (found := visit.room.read(_trial)):
        return {}
    hosts_link = access.base_address(visit) + path_of(visit.room.folder.links(), "host")
    return {"trial": found, "side": SIDE, "hosts_link": hosts_link}


def way_back(visit: Visit) -> list[str]:
    """The planner leads to the commander's page, where a trial does not go on."""
    return [Message("first.go_back")] if visit.plans and visit.room.read(_trial) else []


def _act(visit: Visit, do: Callable[[Act], object], *, for_the_page: bool = True) -> None:
    """A button that is pressed twice, or on an old page, must not play a second frame."""
    with visit.room.war() as campaign:
        trial.require_trial(campaign)
        standing = standing_of(visit.room, now())
        if for_the_page:
            visit.require_frame(standing.seen.frame)
            campaign.open_frame()
        with acting(visit.room, standing, "gm", "staff") as act:
            do(act)


@route("POST", "trial", GM)
def begin(visit: Visit) -> Response:
    if visit.room.has_war():
        raise Refusal.of("room.war_begun")
    if visit.arrangements.sealed:
        raise Refusal.of("first.no_trial_when_sealed")
    trial.begin_trial(visit.room.root)
    _act(visit, lambda act: trial.get_ready(act.campaign), for_the_page=False)
    return redirect(visit.home, 303)


@route("POST", "trial/ready", GM)
def get_ready(visit: Visit) -> Response:
    _act(visit, lambda act: trial.get_ready(act.campaign))
    return redirect(visit.home, 303)


def _on_paper(act: Act) -> None:
    if act.standing.seen.stage == "resolve":
        raise Refusal.of("first.flown_already")
    trial.go_on(act.campaign, on_paper=True)


@route("POST", "trial/paper", GM)
def fly_on_paper(visit: Visit) -> Response:
    _act(visit, _on_paper)
    return redirect(visit.home, 303)


@route("POST", "trial/result", GM)
def resolve(visit: Visit) -> Response:
    _act(visit, lambda act: trial.go_on(act.campaign, on_paper=False))
    return redirect(visit.home, 303)


def _open_the_orders(act: Act) -> None:
    if act.standing.seen.stage == "resolve":
        raise Refusal.of("first.flown_already")
    with act.week() as week:
        week.reopened = [SIDE]
    act.note("reopened", sides=[SIDE])


@route("POST", "trial/plan", GM)
def change_the_plan(visit: Visit) -> Response:
    """He plans as his side's commander would."""
    _act(visit, _open_the_orders)
    return redirect(f"{path_of(visit.room.folder.links(), COMMANDER[SIDE])}briefings/{SIDE}.html", 303)


@route("POST", "trial/leave", GM)
def leave(visit: Visit) -> Response:
    with visit.room.war() as campaign:
        folder = trial.leave_trial(campaign, visit.room.folder)
        visit.room.forget_war()
    return visit.tell(Outcome([Message("first.trial_left", folder=folder)]))
