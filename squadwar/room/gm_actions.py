"""What a GM can do to a war, each as a form and the step that it calls."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Sequence
from typing import NamedTuple

from squadwar.commands.judging import overruling, resolving
from squadwar.commands.judging.importing import discard_import
from squadwar.commands.mission.building import build
from squadwar.commands.orders.deadlines import file_for_those_coming
from squadwar.commands.places import place_named
from squadwar.commands.progress import Stage
from squadwar.documents.scalars import date_argument
from squadwar.documents.settings import parse_setting
from squadwar.model.base import MOST_TYPED, SIDES, Side
from squadwar.model.problems import Refusal
from squadwar.model.room import Deadline
from squadwar.model.rulings import Ruling, SetOwner, SetSetting, Sighting
from squadwar.room.access import invite
from squadwar.room.fields import Choice, Field, Form, Number, Text, When
from squadwar.room.visit import now
from squadwar.room.war_room import WarRoom
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.seals import seal_numbers
from squadwar.wording import judging, week
from squadwar.wording.outcome import Outcome, outcome_of

Step = Callable[[WarRoom, CampaignFolder, Form], Outcome]
_OPEN: tuple[Stage, ...] = ("orders", "build", "fly", "resolve")
_BEFORE_THE_LOG = _OPEN[:-1]
_SIDES = {"red": "Red", "blue": "Blue"}
SIDE = Choice("side", "Side", _SIDES)
REASON = Text("reason", "Reason", longest=2000)
OBJECT = Text("object", "Its name in the log", "objects")


class Action(NamedTuple):
    """It is offered in these `stages`, in that `group` of the page. A sealed war takes `main` steps by itself."""

    group: str
    title: str
    stages: Sequence[Stage]
    fields: Sequence[Field]
    step: Step
    hint: str = ""


def _side_or_none(form: Form) -> Side | None:
    return next((side for side in SIDES if side == form["side"]), None)


def _side(form: Form) -> Side:
    return "red" if form["side"] == "red" else "blue"


def _build(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    done = build(campaign, dogfight=room.folder.arrangements().dogfight)
    return outcome_of(done, ["The mission is built. The host can download it, and the pilots have their cards."], "")


def _resolve(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    return week.resolved(campaign.world.map, resolving.resolve_frame(campaign))


def _close_unflown(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    return week.resolved(campaign.world.map, resolving.resolve_frame(campaign, unflown=True))


def _reveal(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    with room.folder.changing_arrangements() as arrangements:
        arrangements.revealed_at = len(seal_numbers(campaign.root))
    return Outcome(["The war is revealed. Every link now leads to all its pages, and to the package to verify."])


def _staff_files(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    return week.filed(file_for_those_coming(campaign, room.folder, _side(form)))


def _set_deadline(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    deadline = None
    if form["at"]:
        at = dt.datetime.fromisoformat(form["at"])
        deadline = Deadline(campaign.open_frame().number, at, int(form["days"]), len(campaign.undos()))
        if deadline.at <= now():
            raise Refusal.of("room.deadline_passed")
    with room.folder.changing_arrangements() as arrangements:
        arrangements.deadline = deadline
    return Outcome(["The deadline is set." if deadline else "There is no deadline now."])


def _reopen(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    with room.folder.changing_week(campaign.open_frame().number) as this_week:
        this_week.reopened = list(SIDES) if form["side"] == "both" else [_side(form)]
    return Outcome(["Orders may be sent once more. New ones void a mission that is built."])


def _set_kind(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    with room.folder.changing_arrangements() as arrangements:
        arrangements.dogfight = form["kind"] == "dogfight"
    return Outcome([f"From the next build on, missions are {'dogfights' if arrangements.dogfight else 'co-ops'}."])


def _discard(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    return outcome_of(discard_import(campaign), ["The log is set aside."], "")


def _undo(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    return judging.undone(resolving.undo(campaign, form["reason"]))


def _withdraw(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    return judging.withdrawn(overruling.withdraw(campaign, int(form["number"])))


def _upgrade(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    rulings = overruling.take_up_new_rules(campaign.open_frame(), form["reason"])
    return judging.overruled(overruling.add_rulings(campaign, lambda frame: rulings))


def _invite_host(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
    invite(room, "host")
    return Outcome(["The GM's page has an invitation for the new host."])


def _ruling(
    title: str, stages: Sequence[Stage], fields: Sequence[Field], make: Callable[[FrameFolder, Form], Ruling]
) -> Action:
    def step(room: WarRoom, campaign: CampaignFolder, form: Form) -> Outcome:
        return judging.overruled(overruling.add_ruling(campaign, lambda frame: make(frame, form)))

    return Action("rulings", title, stages, [*fields, REASON], step)


def _count(frame: FrameFolder, form: Form) -> Ruling:
    place, pool, number = form["place"], form["pool"], int(form["number"])
    return overruling.count(frame, place, pool, number, _side_or_none(form), form["reason"])


def _owner(frame: FrameFolder, form: Form) -> Ruling:
    return SetOwner(place_named(frame.campaign, form["town"], "town"), _side_or_none(form), reason=form["reason"])


def _sighting(frame: FrameFolder, form: Form) -> Ruling:
    return Sighting(_side(form), place_named(frame.campaign, form["place"]), reason=form["reason"])


def _skip(frame: FrameFolder, form: Form) -> Ruling:
    return overruling.skip(frame, date_argument(form["to"]) if form["to"] else None, form["reason"])


_RULINGS = {
    "strike": _ruling(
        "Strike a loss",
        ["resolve"],
        [OBJECT],
        lambda frame, form: overruling.strike(frame, form["object"], form["reason"]),
    ),
    "loss": _ruling(
        "Add a loss",
        ["fly", "resolve"],
        [OBJECT, Number("minute", "At minute", 10_000)],
        lambda frame, form: overruling.loss(frame, form["object"], int(form["minute"]), form["reason"]),
    ),
    "credit": _ruling(
        "Give a kill to another pilot",
        ["resolve"],
        [OBJECT, Text("pilot", "His callsign")],
        lambda frame, form: overruling.credit(frame, form["object"], form["pilot"], form["reason"]),
    ),
    "turnout": _ruling(
        "Say how many pilots came",
        _BEFORE_THE_LOG,
        [SIDE, Number("pilots", "Pilots", 128)],
        lambda frame, form: overruling.turnout(frame, _side(form), int(form["pilots"]), form["reason"]),
    ),
    "spans": _ruling(
        "Set a bridge's fallen spans",
        _OPEN,
        [Text("bridge", "Bridge", "bridges"), Number("number", "Spans down", 4)],
        lambda frame, form: overruling.spans(frame, form["bridge"], int(form["number"]), form["reason"]),
    ),
    "count": _ruling(
        "Set a count",
        _OPEN,
        [
            Text("place", "Place, or reserve", "places"),
            Text("pool", "Of what", "pools"),
            Number("number", "Number", MOST_TYPED),
            Choice("side", "Whose", {"holder": "Whoever holds the place", **_SIDES}),
        ],
        _count,
    ),
    "owner": _ruling(
        "Give a town to a side",
        _OPEN,
        [Text("town", "Town", "towns"), Choice("side", "Side", {**_SIDES, "neutral": "Neutral"})],
        _owner,
    ),
    "sighting": _ruling("Give a side a sighting", _OPEN, [Text("place", "Place", "places"), SIDE], _sighting),
    "setting": _ruling(
        "Change a setting",
        _OPEN,
        [Text("key", "Setting", "settings"), Text("value", "Value")],
        lambda frame, form: SetSetting(*parse_setting(form["key"], form["value"]), reason=form["reason"]),
    ),
    "skip": _ruling("Move the date on", _OPEN, [Text("to", "To (blank: half a week)", required=False)], _skip),
}

ACTIONS: dict[str, Action] = {
    "build": Action("main", "Build the mission", ["build", "fly"], [], _build),
    "resolve": Action("main", "Resolve the frame", ["resolve"], [], _resolve),
    "reveal": Action("main", "Reveal the war", ["over"], [], _reveal),
    "deadline": Action(
        "week",
        "Set the deadline",
        _OPEN,
        [When("at", "Orders are due (blank: never)"), Number("days", "Then every so many days (0: once)", 60, 7)],
        _set_deadline,
        "After it, the staff files for a side that is late, with seats for those who signed up.",
    ),
    "staff": Action("week", "Let the staff file for a side", ["orders"], [SIDE], _staff_files),
    "reopen": Action(
        "week",
        "Open the orders again",
        _BEFORE_THE_LOG,
        [Choice("side", "For", {**_SIDES, "both": "Both sides"})],
        _reopen,
        "Whoever has seen the mission knows the enemy's orders.",
    ),
    "kind": Action(
        "week",
        "Choose the kind of mission",
        _OPEN,
        [Choice("kind", "Kind", {"coop": "Co-op", "dogfight": "Dogfight, for a dedicated server"})],
        _set_kind,
    ),
    "unflown": Action(
        "week", "Close the frame unflown", ["build", "fly"], [], _close_unflown, "Only the ground fights."
    ),
    "discard": Action("week", "Set the log aside", ["resolve"], [], _discard),
    "undo": Action("week", "Undo the last frame", [*_OPEN, "over"], [REASON], _undo, "Both sides are told."),
    "host": Action("sealed", "Invite a new host", _OPEN, [], _invite_host),
    **_RULINGS,
    "withdraw": Action("rulings", "Withdraw a ruling", _OPEN, [Number("number", "Its number", 1000, 1)], _withdraw),
    "upgrade": Action("older", "Take up the newer rules", _OPEN, [REASON], _upgrade),
}
