"""A night of two frames on the commander's page: his second plan, how it was cut, and that he is ready."""

from __future__ import annotations

from typing import NamedTuple

from flask import abort
from werkzeug import Response

from squadwar.briefing.second_plan import change_line, second_plan_page
from squadwar.commands.night.second_orders import as_cut, as_it_would_be_cut, other_role
from squadwar.editor.plan import plan_mission
from squadwar.model.base import SIDES, Side
from squadwar.model.problems import Refusal
from squadwar.room import evening
from squadwar.room.clock import advance
from squadwar.room.files import download
from squadwar.room.planner_page import with_send_button
from squadwar.room.routes import COMMANDERS, GM, route
from squadwar.room.visit import Visit
from squadwar.rules.night.pairing import is_first_of_two
from squadwar.store.filed import sound_parts
from squadwar.store.folder import FrameFolder
from squadwar.store.second_plans import expected
from squadwar.wording.outcome import Outcome
from squadwar.words import Message


class Planned(NamedTuple):
    """Who has a second plan: each team by its name, or None for the whole side. Each change has its team too."""

    teams: list[str | None]
    changes: list[tuple[str | None, list[str]]]


def _planned(frame: FrameFolder, side: Side) -> Planned:
    if not (cut := as_it_would_be_cut(frame, side) if is_first_of_two(frame.position) else as_cut(frame, side)):
        return Planned([], [])
    map = frame.campaign.world.map
    return Planned([part.team for part in cut.parts], [(one.team, change_line(map, one)) for one in cut.changes])


def second_plan_context(visit: Visit) -> dict[str, object]:
    """Only for a link that plans. A team's is told of its own plan alone."""
    planned, own = visit.room.read(_planned, visit.own_side), (None, visit.team)
    return {
        "has_second_plan": any(not visit.team or team in own for team in planned.teams),
        "teams_with_plans": [team for team in planned.teams if team],
        "other_role": visit.room.read(other_role, visit.own_side),
        "plan_changes": [lines for team, lines in planned.changes if not visit.team or team in own],
    }


def _page(frame: FrameFolder, side: Side) -> str:
    parts = sound_parts(frame, side)
    return second_plan_page(expected(frame, side, parts), bool(parts))


def _for_the_editor(frame: FrameFolder, side: Side) -> bytes:
    return plan_mission(expected(frame, side)).to_bytes()


@route("GET", "second-plan/<name>", (*COMMANDERS, *GM), for_teams=True)
def planner(visit: Visit, name: str) -> Response | str:
    side = next((side for side in SIDES if name in (f"{side}.html", f"{side}.mis")), None) or abort(404)
    if not visit.may_read(side):
        abort(403, Message("room.other_sides"))
    if visit.seen.night != "first":
        raise Refusal.of("night.no_second_frame", frame=visit.seen.frame)
    if name.endswith(".mis"):
        return download(f"{side}-second-plan.mis", visit.room.read(_for_the_editor, side))
    page = visit.room.read(_page, side)
    return with_send_button(visit, page, second=True) if visit.plans and side == visit.side else page


@route("POST", "ready", COMMANDERS)
def ready(visit: Visit) -> Response:
    with visit.doing("ready") as act:
        if visit.own_side not in evening.ready_sides(act.standing):
            act.note("ready", sides=[visit.own_side])
    advance(visit.room)
    return visit.tell(Outcome([Message("night.you_are_ready")]))
