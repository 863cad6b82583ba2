"""The one model of the week: its stages, who may do what in each, and what falls due by itself.

| stage | the frame waits for |
|---|---|
| `orders` | a side that has not filed, or whose orders a ruling has broken |
| `build` | the mission to be built |
| `fly` | the host's log |
| `resolve` | rulings on the log, and then its end |
| `over` | nothing: the war has ended |

Nothing here reads or writes a file.
"""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from squadwar.commands.judging.offers import MOST_OFFERS, offers_made
from squadwar.commands.orders.deadlines import LEAST_NOTICE
from squadwar.commands.progress import Stage
from squadwar.model.base import SIDES, Side
from squadwar.model.names import fold
from squadwar.model.room import Happening, Proposal, What
from squadwar.room.evening import first_frame_resolves_at, is_first_of_the_night, is_paused, pause_length
from squadwar.room.standing import STEPS, Standing
from squadwar.words import Message

TIME_TO_OBJECT = dt.timedelta(minutes=10)
LONGEST_DISPUTE = dt.timedelta(hours=24)
"""So that a side which is losing cannot hold up the war by proposing one ruling after another."""
LONGEST_WAIT = dt.timedelta(days=3)
"""For further logs. So a host who plays cannot hold it up by sending one log after another."""
TIME_TO_FLY = dt.timedelta(days=28)
"""Nor by sending none."""
TIME_AFTER_A_BREAK = dt.timedelta(hours=2)
"""While the room is closed, nobody can send a log or answer a proposal. None of the three limits above ends sooner
than this after it opens."""

Who = Literal["gm", "host", "commander", "team", "pilot"]


class Deed(NamedTuple):
    """Something that a person can do in these `stages`. `by` may do it, and in a sealed war `sealed_by`.

    A form for it is out of date once the deed has been done, or one of `stale_after` has happened. Some need more
    than the stage, and can be done `only_while` something holds.
    """

    stages: Collection[Stage]
    by: Collection[Who]
    sealed_by: Collection[Who]
    stale_after: Collection[What] = ()
    only_while: Callable[[Standing], bool] | None = None


_BEFORE_THE_LOG: tuple[Stage, ...] = ("orders", "build", "fly")
_OPEN: tuple[Stage, ...] = (*_BEFORE_THE_LOG, "resolve")
_PLAYED = STEPS - {"planned"}
"""A second plan has no bearing on the open frame."""
_RULED: set[What] = {"ruled", "withdrawn"}
_LOGGED: set[What] = {"imported", "discarded", "resumed"}
_JUDGED: set[What] = {*_RULED, *_LOGGED, "built", "surveyed"}
_BARGAINED: set[What] = {*_RULED, "offered", "declined", "taken_back"}


def _of_the_gm(stages: Collection[Stage], stale_after: Collection[What] = ()) -> Deed:
    """In a sealed war these are proposed, and done when both commanders agree."""
    return Deed(stages, ["gm"], ["gm", "commander"], stale_after)


DEEDS: dict[str, Deed] = {
    "orders": Deed(_BEFORE_THE_LOG, ["commander", "team"], ["commander", "team"], {*_RULED, "filed"}),
    "second-plan": Deed(
        _BEFORE_THE_LOG, ["commander", "team"], ["commander", "team"], {*_RULED, "planned"}, is_first_of_the_night
    ),
    "ready": Deed(["orders", "build"], ["commander"], ["commander"], _RULED, is_paused),
    "orders-by-hand": Deed(_BEFORE_THE_LOG, ["gm"], [], {"filed", "built"}),
    "seat": Deed(_OPEN, ["commander", "team", "pilot"], ["commander", "team", "pilot"]),
    "survey": Deed((*_OPEN, "over"), ["gm", "host"], ["gm", "host"]),
    "download": Deed(["fly", "resolve"], ["host", "gm"], ["host"]),
    "log": Deed(["fly", "resolve"], ["host", "gm"], ["host"], {*_LOGGED, "built"}),
    "resume": Deed(["resolve"], ["host", "gm"], ["host"], _LOGGED),
    "accept": Deed(["resolve"], [], ["commander"], _PLAYED),
    "answer": Deed((*_OPEN, "over"), [], ["commander"], {*_JUDGED, "downloaded"}),
    **dict.fromkeys(("concede", "offer", "reply"), Deed(_OPEN, ["commander"], ["commander"], _BARGAINED)),
    "end": Deed(_BEFORE_THE_LOG, ["gm"], [], _PLAYED),
    # A sealed war builds, resolves and is revealed by itself.
    "build": Deed(["build", "fly"], ["gm"], [], {*_PLAYED, "kind"}),
    "resolve": Deed(["resolve"], ["gm"], [], _PLAYED),
    "reveal": Deed(["over"], ["gm"], [], _PLAYED),
    "deadline": _of_the_gm(_OPEN, {"built"}),
    "staff": _of_the_gm(["orders"], {*_RULED, "filed"}),
    "reopen": _of_the_gm(_BEFORE_THE_LOG, {"downloaded"}),
    "kind": _of_the_gm(_OPEN),
    "night": _of_the_gm(_OPEN, _JUDGED),
    "pause": _of_the_gm(["orders", "build"], {"built"})._replace(only_while=is_paused),
    "unflown": _of_the_gm(["build", "fly"], _PLAYED),
    "discard": _of_the_gm(["resolve"], _LOGGED),
    "undo": _of_the_gm((*_OPEN, "over"), _PLAYED),
    "host": Deed(_OPEN, [], ["gm", "commander"]),
    **dict.fromkeys(("strike", "credit"), _of_the_gm(["resolve"], _JUDGED)),
    "loss": _of_the_gm(["fly", "resolve"], _JUDGED),
    "turnout": _of_the_gm(_BEFORE_THE_LOG, _JUDGED),
    "weather": _of_the_gm(_BEFORE_THE_LOG, _JUDGED),
    **dict.fromkeys(
        ("spans", "count", "owner", "sighting", "setting", "skip", "withdraw", "upgrade"), _of_the_gm(_OPEN, _JUDGED)
    ),
}


def is_theirs(deed: str, who: Who | None, sealed: bool) -> bool:
    return who in (DEEDS[deed].sealed_by if sealed else DEEDS[deed].by)


def is_in_time(deed: str, standing: Standing) -> bool:
    only_while = DEEDS[deed].only_while
    return standing.seen.stage in DEEDS[deed].stages and (only_while is None or only_while(standing))


def _needs_new_consent(proposed: str, what: What) -> bool:
    """Whether consent to a proposal was given for something else than it would now do."""
    if proposed in ("kind", "host"):
        return False
    if proposed in ("deadline", "pause"):
        return what == "built"  # it would be the next frame's
    if what == "withdrawn":
        return proposed == "withdraw"  # the rulings have other numbers
    return what in ("downloaded", "imported", "discarded")


def with_outdated_consent(proposals: Iterable[Proposal], what: What) -> list[Proposal]:
    """Those that the commanders must agree to again, now that this has happened."""
    return [one for one in proposals if one.is_unsettled and _needs_new_consent(one.act, what)]


class Shown(NamedTuple):
    """`Standing.shown`, as a form sent it back."""

    seals: int
    lines: int
    results: str

    @classmethod
    def parse(cls, text: str) -> Shown | None:
        found = re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})\.([0-9a-f]*)", text)
        return cls(int(found[1]), int(found[2]), found[3]) if found else None


def _outdates(one: Happening, deed: str, side: Side | None, team: str | None) -> bool:
    if one.what in ("resolved", "undone"):
        return True
    if (deed, one.what) in (("orders", "filed"), ("second-plan", "planned")):
        return side in one.sides and (not team or one.team in (None, team))
    return one.what in DEEDS[deed].stale_after or (one.act == deed and one.what != "failed")


def missed(standing: Standing, shown: Shown, deed: str, side: Side | None, team: str | None) -> list[Happening]:
    """What has happened since the page was drawn, as far as it bears on this deed."""
    steps = [step.happening for step in standing.seen.steps[shown.seals :]]
    noted = {one.seals: one for one in standing.week.record if one.what in STEPS}
    since = [noted.get(step.seals, step) for step in steps]
    since += [one for one in standing.week.record[shown.lines :] if one.what not in STEPS]
    return [one for one in sorted(since, key=lambda one: one.seals) if _outdates(one, deed, side, team)]


def results_were_edited(standing: Standing, shown: Shown, deed: str) -> bool:
    """A hand edit leaves no seal."""
    log = standing.seen.log
    return "imported" in DEEDS[deed].stale_after and shown.results != (log.digest if log else "")


def _last_time(standing: Standing, side: Side, *kinds: What) -> dt.datetime | None:
    return max((one.at for one in standing.all(*kinds) if side in one.sides and one.at), default=None)


def due_for(standing: Standing, side: Side) -> dt.datetime | None:
    """When the staff files for a side. One whose orders a ruling has broken is given time to mend them."""
    if side not in standing.seen.players:
        return standing.now
    is_tonight = standing.seen.night == "second"
    has_deadlines = standing.arrangements.deadline or standing.arrangements.sealed or is_tonight
    if side not in standing.seen.broken or not has_deadlines:
        return standing.deadline
    notice = pause_length(standing) if is_tonight else LEAST_NOTICE
    to_mend = (_last_time(standing, side, "broken", "reopened") or standing.now) + notice
    return max(standing.deadline or to_mend, to_mend)


def is_late(standing: Standing, side: Side) -> bool:
    due = due_for(standing, side)
    return bool(due and due <= standing.now)


def teams_that_used_the_opening(standing: Standing, side: Side) -> set[str]:
    used: set[str] = set()
    for one in (one for one in standing.all("reopened", "filed") if side in one.sides):
        used = used | {fold(one.team)} if one.team else set()
    return used


def is_reopened(standing: Standing, side: Side, team: str | None = None) -> bool:
    """Once for the side, or once for each of its teams.

    In a sealed war it lapses, or a commander could keep it for voiding a mission that goes badly.
    """
    since = _last_time(standing, side, "reopened")
    has_lapsed = standing.arrangements.sealed and since and since + LONGEST_DISPUTE <= standing.now
    is_used = team and fold(team) in teams_that_used_the_opening(standing, side)
    return side in standing.week.reopened and not has_lapsed and not is_used


def why_not_for_the_whole_side(standing: Standing, side: Side) -> str | None:
    """Such orders would give a team that has used the opening a second use of it."""
    is_partly_used = is_reopened(standing, side) and teams_that_used_the_opening(standing, side)
    return Message("room.opening_partly_used") if is_partly_used and standing.host_has_seen_a_mission else None


def why_orders_are_shut(standing: Standing, side: Side, team: str | None = None) -> str | None:
    """A mission holds both sides' orders. Once the host has had one, a side could have learnt the enemy's."""
    if not is_in_time("orders", standing):
        return Message("orders.closed_flown")
    if is_reopened(standing, side, team):
        return None
    if standing.seen.stage == "fly":
        return Message("orders.closed_built")
    if standing.host_has_seen_a_mission:
        return Message("room.closed_by_download")
    return Message("orders.closed_late") if side in standing.seen.players and is_late(standing, side) else None


def why_the_war_must_go_on(standing: Standing, side: Side) -> str | None:
    """Why a commander cannot concede or offer a result now (F10).

    The room cannot tell when a mission is flown. A side could end the war to wipe out an evening that went badly.
    """
    if side not in standing.seen.players:
        return Message("room.staff_fights_on")
    if standing.seen.stage == "resolve":
        return Message("war.resolve_before_ending", frame=standing.seen.frame)
    return Message("room.fly_before_ending") if standing.host_is_to_fly else None


def why_no_offer(standing: Standing, side: Side) -> str | None:
    if why := why_the_war_must_go_on(standing, side):
        return why
    if len(standing.seen.players) < len(SIDES):
        return Message("room.staff_fights_on")
    if standing.offer:
        return Message("room.offer_is_open")
    return Message("room.no_more_offers", most=MOST_OFFERS) if offers_made(standing.week, side) >= MOST_OFFERS else None


def newly_broken(standing: Standing) -> list[Side]:
    """The sides whose broken orders the record has not told of since the last ruling."""

    def is_noted(side: Side) -> bool:
        own = [one for one in standing.all("broken", *_RULED) if one.what != "broken" or side in one.sides]
        return bool(own) and own[-1].what == "broken"

    return [side for side in standing.seen.broken if not is_noted(side)]


def _first_log(standing: Standing) -> Happening | None:
    """Of the logs since the commanders last agreed to set one aside, or to undo the frame."""
    first = None
    for one in standing.all("imported", "discarded", "undone"):
        first = (first if first and first.at else one) if one.what == "imported" else None
    return first


def _after_a_break(standing: Standing, at: dt.datetime, least: dt.timedelta = TIME_AFTER_A_BREAK) -> dt.datetime:
    return max(at, standing.open_since + least) if standing.open_since else at


def _with_agreed_time(standing: Standing, at: dt.datetime) -> dt.datetime:
    """To fly the rest of a mission on a later day, the commanders agree on the next deadline once the log is in."""
    first, deadline = _first_log(standing), standing.arrangements.deadline
    is_agreed = first and any(one.seals >= first.seals for one in standing.all("deadline"))
    return max(at, deadline.at) if is_agreed and deadline and deadline.ahead else at


def why_no_more_logs(standing: Standing) -> str | None:
    first = _first_log(standing)
    if not (standing.arrangements.sealed and first and first.at):
        return None
    until = _after_a_break(standing, _with_agreed_time(standing, first.at + LONGEST_WAIT))
    return Message("room.no_more_logs", days=LONGEST_WAIT.days) if until <= standing.now else None


def drops_a_run(standing: Standing, runs: Collection[int]) -> bool:
    """Whether a host who plays would take back a part of the mission alone, by naming only these."""
    taken = {run for one in standing.all("imported")[-1:] for run in one.runs}
    return bool(standing.arrangements.sealed and standing.seen.log and runs) and set(runs) < taken


def closes_unflown_at(standing: Standing) -> dt.datetime | None:
    """In a sealed war that waits for its log. The commanders get more time by agreeing on a later next deadline."""
    objections, deadline = standing.week.objections, standing.arrangements.deadline
    if not (standing.arrangements.sealed and standing.seen.stage == "fly" and objections):
        return None
    at = max(objections.since, standing.deadline or objections.since) + TIME_TO_FLY
    return _after_a_break(standing, max(at, deadline.at) if deadline and deadline.ahead else at)


def resolves_at(standing: Standing) -> dt.datetime | None:
    """When the room resolves the frame by itself, if it does."""
    return min(filter(None, [first_frame_resolves_at(standing), _objections_end_at(standing)]), default=None)


def builds_by_itself(standing: Standing) -> bool:
    """In a sealed war, and for the second mission of a night."""
    seen = standing.seen
    return (
        seen.stage == "build" and (standing.arrangements.sealed or seen.night == "second") and not is_paused(standing)
    )


def _objections_end_at(standing: Standing) -> dt.datetime | None:
    """In a sealed war whose log is in. Proposals that are still unsettled at that time lapse first."""
    objections, log = standing.week.objections, standing.seen.log
    if not (standing.arrangements.sealed and log and objections):
        return None
    soonest = _after_a_break(standing, objections.since + TIME_TO_OBJECT, TIME_TO_OBJECT)
    latest = _after_a_break(standing, objections.since + LONGEST_DISPUTE)
    if log.crashed:
        latest = _with_agreed_time(standing, latest)
    if standing.unsettled:
        return latest
    if set(objections.accepted) >= set(standing.seen.players):
        return objections.since
    if log.crashed or log.ends_early:
        return latest
    answers = [one.at + TIME_TO_OBJECT for one in standing.all("refused", "dropped") if one.at]
    return min(max([soonest, *answers]), latest)
