"""A proposal is checked when it is made, with no more than its proposer knows: a refusal must not serve as a scout."""

from __future__ import annotations

from squadwar.commands.places import place_named
from squadwar.il2.errors import Il2Error
from squadwar.model.base import Side
from squadwar.model.names import fold
from squadwar.model.problems import Refusal
from squadwar.room.acting import try_out
from squadwar.room.fields import Form
from squadwar.room.gm_actions import ACTIONS
from squadwar.room.overview import stored_results
from squadwar.room.standing import Standing
from squadwar.room.war_room import WarRoom
from squadwar.store.folder import FrameFolder
from squadwar.words import Message, code_of

_HINTS_AT_SECRETS = ("rulings.not_in_results", "rulings.no_such_object", "rulings.no_such_loss")
_SAFE_FOR_ANY_ACT = ("room.", "war.nothing_to_undo", "war.has_orders", "war.flown_already", "rulings.no_such_ruling")
_SHOWS_FIGURES = {"count": "room.shows_a_count", "sighting": "room.shows_a_place"}


def _knows_the_object(frame: FrameFolder, typed: str, side: Side | None) -> bool:
    """A commander may name only what his side lost or hit. The GM knows none of it, only that the mission has it."""
    results = stored_results(frame)
    stories = {name.lower(): story for name, story in results.objects.items()} if results else {}
    story, in_mission = stories.get(typed.lower()), map(str.lower, frame.manifest.objects if frame.manifest else ())
    if side and not (story and side in story.sides):
        raise Refusal.of("room.not_your_object", typed=typed)
    if not (story or typed.lower() in in_mission):
        raise Refusal.of("room.no_such_object", typed=typed)
    return bool(side)


def _knows_the_place(frame: FrameFolder, form: Form, side: Side | None) -> bool:
    """Who holds a town or an airfield is known to all. Who waits at a bridge is not."""
    if fold(form["place"]) in ("reserve", "reserves"):
        return True
    return form["side"] == side or place_named(frame.campaign, form["place"]) not in frame.campaign.world.map.bridges


def _knows_the_mission_has(frame: FrameFolder, typed: str, side: Side | None) -> bool:
    """Until it is flown, what a mission holds tells of the orders. After that, every pilot has had its file.

    Both sides' ground objects are numbered in one series, so the gaps in a side's own would count the enemy's.
    """
    if frame.results_file.exists():
        return True
    units = frame.manifest.objects.items() if frame.manifest else ()
    own_planes = [name.lower() for name, unit in units if unit.side == side and unit.kind == "plane"]
    if side and typed.lower() not in own_planes:
        raise Refusal.of("room.not_your_unit", typed=typed)
    return bool(side)


def _may_learn_the_answer(frame: FrameFolder, name: str, form: Form, side: Side | None) -> bool:
    if name in ("strike", "credit"):
        return _knows_the_object(frame, form["object"], side)
    if name == "loss":
        return _knows_the_mission_has(frame, form["object"], side)
    return name != "count" or _knows_the_place(frame, form, side)


def _without_secrets(name: str, message: str, form: Form) -> str:
    code = code_of(message) or ""
    if code in _HINTS_AT_SECRETS:
        return Message("room.no_such_object", typed=form["object"])
    if code == "rulings.no_such_killer":
        return Message("rulings.no_such_killer", to=form["pilot"], hint="")
    is_a_new_ruling = ACTIONS[name].group in ("rulings", "older") and name != "withdraw"
    return message if is_a_new_ruling or code.startswith(_SAFE_FOR_ANY_ACT) else Message("room.cannot_be_done")


def standing_warnings(name: str) -> list[str]:
    """Both commanders read a proposal, whatever becomes of it."""
    return [Message(_SHOWS_FIGURES[name])] if name in _SHOWS_FIGURES else []


def check(room: WarRoom, standing: Standing, name: str, form: Form, side: Side | None) -> list[str]:
    """Refuses a proposal that cannot be done. Return what to be sure of before agreeing to it.

    Where only a secret could say whether it can be done, it passes, and is tried once both have agreed.
    """
    with room.war() as campaign:
        if not _may_learn_the_answer(campaign.current(), name, form, side):
            voids = name == "count" and standing.seen.stage == "fly" and standing.host_is_to_fly
            return [Message("room.voids_hosts_mission")] if voids else []
        try:
            return try_out(room, standing, lambda act: ACTIONS[name].step(act, form))
        except (Refusal, Il2Error) as refusal:
            raise Refusal(*dict.fromkeys(_without_secrets(name, one, form) for one in refusal.messages)) from None
