"""What a GM can do to a war, each as a form and the step that it calls."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Sequence
from typing import NamedTuple

from squadwar.briefing.phrases import CLOUDS, sentence
from squadwar.commands.judging import ending, overruling, resolving
from squadwar.commands.judging.importing import discard_import
from squadwar.commands.judging.typed_weather import typed_weather
from squadwar.commands.mission.building import build
from squadwar.commands.orders.deadlines import file_for_those_coming, time_zone
from squadwar.commands.places import place_named
from squadwar.documents.scalars import date_argument
from squadwar.documents.settings import parse_setting
from squadwar.model.base import MOST_TYPED, SIDES, Side
from squadwar.model.problems import Refusal
from squadwar.model.room import Deadline
from squadwar.model.rulings import CLOUD_NAMES, Ruling, SetOwner, SetSetting, Sighting
from squadwar.room.access import invite
from squadwar.room.acting import Act
from squadwar.room.evening import is_paused
from squadwar.room.fields import ZONE, Choice, Field, Form, Number, Text, When
from squadwar.room.standing import Standing
from squadwar.store.folder import FrameFolder
from squadwar.wording import judging, week
from squadwar.wording.outcome import Outcome, outcome_of
from squadwar.words import Message

Step = Callable[[Act, Form], Outcome]
_SIDES = {"red": "Red", "blue": "Blue"}
SIDE = Choice("side", "Side", _SIDES)
REASON = Text("reason", "Reason", longest=2000)
OBJECT = Text("object", "Its name in the log", "objects")


class Action(NamedTuple):
    """It is offered in that `group` of the page, when `week.DEEDS` allows it."""

    group: str
    fields: Sequence[Field]
    step: Step
    hint: str = ""


def _side_or_none(form: Form) -> Side | None:
    return next((side for side in SIDES if side == form["side"]), None)


def _side(form: Form) -> Side:
    return "red" if form["side"] == "red" else "blue"


def _build(act: Act, form: Form) -> Outcome:
    act.ask([Message("night.ask_build")] if is_paused(act.standing) else [])
    done = build(act.campaign, dogfight=act.standing.arrangements.dogfight)
    return outcome_of(done, ["The mission is built. The host can download it, and the pilots have their cards."], "")


def doubts_about_the_log(standing: Standing) -> list[str]:
    """What to be sure of before a log is resolved or accepted."""
    log = standing.seen.log
    if log and log.awaits_the_rest and log.minutes < log.planned_minutes:
        return [Message("room.rest_is_unflown", flown=log.minutes, minutes=log.planned_minutes)]
    if log and log.ends_early:
        return [Message("logs.ends_early", flown=log.minutes, minutes=log.planned_minutes)]
    return []


def _resolve(act: Act, form: Form) -> Outcome:
    act.ask(doubts_about_the_log(act.standing))
    return week.resolved(act.campaign.world.map, resolving.resolve_frame(act.campaign))


def _close_unflown(act: Act, form: Form) -> Outcome:
    voids = [Message("room.voids_hosts_mission")] if act.standing.host_is_to_fly else []
    act.ask([Message("room.ask_unflown"), *voids])
    return week.resolved(act.campaign.world.map, resolving.resolve_frame(act.campaign, unflown=True))


_ENDINGS = {
    "red-concedes": "Red concedes, so Blue wins",
    "blue-concedes": "Blue concedes, so Red wins",
    "draw": "Both agree on a draw",
    "red": "Both agree that Red wins",
    "blue": "Both agree that Blue wins",
}


def _end_the_war(act: Act, form: Form) -> Outcome:
    voids = [Message("room.voids_hosts_mission")] if act.standing.host_is_to_fly else []
    act.ask([Message("room.ask_end", ending=_ENDINGS[form["ending"]]), *voids])
    name, _, concedes = form["ending"].partition("-")
    side = next((side for side in SIDES if side == name), None)
    if side and concedes:
        done = ending.concede(act.campaign, side, form["reason"])
    else:
        done = ending.agree_result(act.campaign, side or "draw", form["reason"])
    return week.resolved(act.campaign.world.map, done)


def _reveal(act: Act, form: Form) -> Outcome:
    act.ask([Message("room.ask_reveal")])
    with act.room.folder.changing_arrangements() as arrangements:
        arrangements.revealed_at = len(act.standing.seen.seals)
    act.note("revealed")
    return Outcome(["The war is revealed. Every link now leads to all its pages, and to the package to verify."])


def _staff_files(act: Act, form: Form) -> Outcome:
    return week.filed(file_for_those_coming(act.campaign, act.room.folder, _side(form)))


def deadline_frame(standing: Standing) -> int:
    """The frame that a deadline would be for. Once the mission is built, the next orders are the next evening's."""
    seen = standing.seen
    if seen.night != "second" and seen.stage not in ("fly", "resolve"):
        return seen.frame
    return seen.frame + (2 if seen.night == "first" else 1)


def _deadline(standing: Standing, form: Form) -> Deadline:
    at, zone, frame = dt.datetime.fromisoformat(form["at"]), form.get("zone") or None, deadline_frame(standing)
    if at <= standing.now:
        raise Refusal.of("room.deadline_passed")
    local = at.astimezone(time_zone(zone))
    minute = local.hour * 60 + local.minute
    return Deadline(frame, at, int(form["days"]), standing.seen.undos, zone, minute, ahead=frame > standing.seen.frame)


def _set_deadline(act: Act, form: Form) -> Outcome:
    deadline = _deadline(act.standing, form) if form["at"] else None
    if not deadline and act.standing.arrangements.sealed:
        raise Refusal.of("room.sealed_needs_deadline")
    if not deadline and act.standing.arrangements.deadline:
        act.ask([Message("room.ask_no_deadline")])
    with act.room.folder.changing_arrangements() as arrangements:
        arrangements.deadline = deadline
    act.note("deadline")
    return Outcome([f"The deadline is set, for frame {deadline.frame}." if deadline else "There is no deadline now."])


def _reopen(act: Act, form: Form) -> Outcome:
    sides = list(SIDES) if form["side"] == "both" else [_side(form)]
    if act.standing.host_has_seen_a_mission:
        act.ask([Message("room.ask_reopen")])
    with act.week() as this_week:
        this_week.reopened = [side for side in SIDES if side in (*this_week.reopened, *sides)]
    act.note("reopened", sides=sides)
    return Outcome(["Orders may be sent once more. New ones void a mission that is built."])


def _set_kind(act: Act, form: Form) -> Outcome:
    with act.room.folder.changing_arrangements() as arrangements:
        arrangements.dogfight = form["kind"] == "dogfight"
    act.note("kind")
    return Outcome([f"From the next build on, missions are {'dogfights' if arrangements.dogfight else 'co-ops'}."])


def _set_night(act: Act, form: Form) -> Outcome:
    ruling = SetSetting(*parse_setting("frames_per_night", form["frames"]), reason=form["reason"])
    return judging.overruled(overruling.add_ruling(act.campaign, lambda frame: ruling), act.campaign.world.map)


def _put_off(act: Act, form: Form) -> Outcome:
    longer = dt.timedelta(days=int(form["days"]), minutes=int(form["minutes"]))
    if not longer:
        raise Refusal.of("room.pause_no_longer")
    with act.week() as this_week:
        assert this_week.pause and act.standing.deadline
        this_week.pause.until = act.standing.deadline + longer
    act.note("put_off")
    return Outcome(["The pause is longer. It still ends when both commanders say that they are ready."])


def _discard(act: Act, form: Form) -> Outcome:
    return outcome_of(discard_import(act.campaign), ["The log is set aside."], "")


def _undo(act: Act, form: Form) -> Outcome:
    if act.standing.is_published:
        act.ask([Message("room.ask_undo_published")])
    if act.standing.seen.frame > 1 and act.standing.all("filed"):
        seen_by_host = [Message("room.host_knows_orders")] if act.standing.host_has_seen_a_mission else []
        voids = [Message("room.voids_hosts_mission")] if act.standing.host_is_to_fly else []
        act.ask([Message("room.ask_undo", frame=act.standing.seen.frame), *seen_by_host, *voids])
    return judging.undone(resolving.undo(act.campaign, form["reason"]))


def _withdraw(act: Act, form: Form) -> Outcome:
    return judging.withdrawn(overruling.withdraw(act.campaign, int(form["number"])), act.campaign.world.map)


def _upgrade(act: Act, form: Form) -> Outcome:
    rulings = overruling.take_up_new_rules(act.campaign.open_frame(), form["reason"])
    return judging.overruled(overruling.add_rulings(act.campaign, lambda frame: rulings))


def _invite_host(act: Act, form: Form) -> Outcome:
    invite(act.room, "host")
    act.note("invited")
    return Outcome(["The GM's page has an invitation for the new host."])


def _ruling(fields: Sequence[Field], make: Callable[[FrameFolder, Form], Ruling]) -> Action:
    def step(act: Act, form: Form) -> Outcome:
        done = overruling.add_ruling(act.campaign, lambda frame: make(frame, form))
        return judging.overruled(done, act.campaign.world.map)

    return Action("rulings", [*fields, REASON], step)


def _count(frame: FrameFolder, form: Form) -> Ruling:
    place, pool, number = form["place"], form["pool"], int(form["number"])
    return overruling.count(frame, place, pool, number, _side_or_none(form), form["reason"])


def _owner(frame: FrameFolder, form: Form) -> Ruling:
    return SetOwner(place_named(frame.campaign, form["town"], "town"), _side_or_none(form), reason=form["reason"])


def _sighting(frame: FrameFolder, form: Form) -> Ruling:
    return Sighting(_side(form), place_named(frame.campaign, form["place"]), reason=form["reason"])


def _skip(frame: FrameFolder, form: Form) -> Ruling:
    return overruling.skip(frame, date_argument(form["to"]) if form["to"] else None, form["reason"])


def _weather(frame: FrameFolder, form: Form) -> Ruling:
    cloud = "" if form["cloud"] == "same" else form["cloud"]
    typed = typed_weather(cloud, form["base"], form["wind_from"], form["wind_speed"], form["hour"], form["reason"])
    return overruling.weather(frame, typed)


_WEATHER: list[Field] = [
    Choice("cloud", "Cloud", {"same": "As it is", **dict(zip(CLOUD_NAMES, map(sentence, CLOUDS), strict=True))}),
    Text("base", "Cloud base, m", required=False),
    Text("wind_from", "Wind from, degrees", required=False),
    Text("wind_speed", "Wind speed, m/s", required=False),
    Text("hour", "Start, such as 6:30", required=False),
]
_RULINGS = {
    "strike": _ruling([OBJECT], lambda frame, form: overruling.strike(frame, form["object"], form["reason"])),
    "loss": _ruling(
        [OBJECT, Number("minute", "At minute", 10_000)],
        lambda frame, form: overruling.loss(frame, form["object"], int(form["minute"]), form["reason"]),
    ),
    "credit": _ruling(
        [OBJECT, Text("pilot", "His callsign")],
        lambda frame, form: overruling.credit(frame, form["object"], form["pilot"], form["reason"]),
    ),
    "turnout": _ruling(
        [SIDE, Number("pilots", "Pilots", 128)],
        lambda frame, form: overruling.turnout(frame, _side(form), int(form["pilots"]), form["reason"]),
    ),
    "spans": _ruling(
        [Text("bridge", "Bridge", "bridges"), Number("number", "Spans down", 4)],
        lambda frame, form: overruling.spans(frame, form["bridge"], int(form["number"]), form["reason"]),
    ),
    "count": _ruling(
        [
            Text("place", "Place, or reserve", "places"),
            Text("pool", "Of what", "pools"),
            Number("number", "Number", MOST_TYPED),
            Choice("side", "Whose", {"holder": "Whoever holds the place", **_SIDES}),
        ],
        _count,
    ),
    "owner": _ruling([Text("town", "Town", "towns"), Choice("side", "Side", {**_SIDES, "neutral": "Neutral"})], _owner),
    "sighting": _ruling([Text("place", "Place", "places"), SIDE], _sighting),
    "setting": _ruling(
        [Text("key", "Setting", "settings"), Text("value", "Value")],
        lambda frame, form: SetSetting(*parse_setting(form["key"], form["value"]), reason=form["reason"]),
    ),
    "skip": _ruling([Text("to", "To (blank: one frame's days)", required=False)], _skip),
    "weather": _ruling(_WEATHER, _weather)._replace(
        hint="What you leave blank stays. Dawn, dusk and night follow from the start. Do it before orders come."
    ),
}

ACTIONS: dict[str, Action] = {
    "build": Action("main", [], _build),
    "resolve": Action("main", [], _resolve),
    "reveal": Action("main", [], _reveal),
    "deadline": Action(
        "week",
        [When("at", "Orders are due"), ZONE, Number("days", "Then every so many days (0: once)", 60, 7)],
        _set_deadline,
        "After it, the staff files for a side that is late, with seats for those who signed up.",
    ),
    "staff": Action("week", [SIDE], _staff_files, "It replaces orders that a ruling has broken, and no others."),
    "reopen": Action(
        "week",
        [Choice("side", "For", {**_SIDES, "both": "Both sides"})],
        _reopen,
        "That side can then send orders once. Whoever has seen the mission knows the enemy's orders.",
    ),
    "kind": Action(
        "week", [Choice("kind", "Kind", {"coop": "Co-op", "dogfight": "Dogfight, for a dedicated server"})], _set_kind
    ),
    "night": Action(
        "week",
        [Choice("frames", "Frames a night", {"1": "One", "2": "Two: each side attacks once"}), REASON],
        _set_night,
        "With two, frames 1 and 2 are flown in one evening, then 3 and 4. Commanders plan both beforehand.",
    ),
    "pause": Action(
        "week",
        [Number("minutes", "More minutes", 600, 10), Number("days", "More days", 28, 0)],
        _put_off,
        "For more time to amend the orders, or to fly the second mission on another day.",
    ),
    "unflown": Action("week", [], _close_unflown, "Only the ground fights."),
    "discard": Action("week", [], _discard, "The host can then send another, or fly the whole mission again."),
    "undo": Action("week", [REASON], _undo, "Both sides are told."),
    "end": Action(
        "week",
        [Choice("ending", "How it ends", _ENDINGS), REASON],
        _end_the_war,
        "For what the commanders have told you. They can also do it on their own pages.",
    ),
    "host": Action("week", [], _invite_host),
    **_RULINGS,
    "withdraw": Action("rulings", [Number("number", "Its number", 1000, 1)], _withdraw),
    "upgrade": Action("older", [REASON], _upgrade),
}
