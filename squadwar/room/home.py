"""Each role's own page."""

from __future__ import annotations

from collections.abc import Sequence

from flask import abort, make_response, redirect, request
from werkzeug import Response

from squadwar.briefing.endings import result_lines
from squadwar.commands.news.undelivered import undelivered
from squadwar.commands.orders.deadlines import carried_on, time_zone
from squadwar.commands.orders.seats import people_of
from squadwar.commands.pilots.logbook import sorties_before
from squadwar.commands.pilots.reading import whole_roster
from squadwar.model.base import SIDES, Side, digest
from squadwar.model.room import Deadline
from squadwar.report.aces import Ace
from squadwar.report.logbook import aces_of
from squadwar.room import access, consent, discord, ending, evening, identity, roster, scenarios, try_it, week
from squadwar.room.careers import career_context
from squadwar.room.fields import time_zones
from squadwar.room.files import kneeboard_names, report_names
from squadwar.room.gm_actions import deadline_frame
from squadwar.room.hosting import host_code_page, to_fly
from squadwar.room.live import live_lines
from squadwar.room.muster import muster
from squadwar.room.orders import orders_on_file, why_closed
from squadwar.room.record import log_record, record_of
from squadwar.room.routes import ANYONE, route
from squadwar.room.ruling_help import ruling_help
from squadwar.room.seating_list import seating_list
from squadwar.room.second_plans import second_plan_context
from squadwar.room.standing import Standing
from squadwar.room.visit import Visit
from squadwar.store.folder import FrameFolder
from squadwar.wording.pilots import LIKING_NAMES
from squadwar.wording.record import deed_title
from squadwar.wording.room import ROLE_NAMES, team_name
from squadwar.words import Message

MOST_ACES = 10


def _aces(frame: FrameFolder) -> list[Ace]:
    return aces_of(sorties_before(frame), whole_roster(frame))[:MOST_ACES]


def _trouble(visit: Visit) -> Sequence[str]:
    trouble = visit.room.trouble
    if not trouble or trouble.seal != len(visit.seen.seals):
        return []
    if visit.is_umpire:
        return trouble.refusal.messages
    if not visit.seen.surveyed:
        return [Message("room.waits_for_survey")]
    return [Message("room.step_fails")]


def _next_deadline(standing: Standing) -> Deadline | None:
    """That of the next orders to be filed."""
    deadline, frame = standing.arrangements.deadline, deadline_frame(standing)
    if deadline and deadline.frame < frame:
        return carried_on(deadline, frame, standing.seen.undos, standing.now)
    return deadline


def _alerts(standing: Standing) -> list[str]:
    """What everyone should know before anything is flown or resolved."""
    seen = standing.seen
    alerts: list[str] = []
    if standing.void_mission:
        alerts.append(Message("room.mission_is_void", mission=standing.void_mission))
    if reopened := [seen.names[side] for side in SIDES if week.is_reopened(standing, side)]:
        alerts.append(Message("room.orders_are_reopened", sides=reopened))
    if seen.broken:
        alerts.append(Message("room.orders_are_broken", sides=[seen.names[side] for side in seen.broken]))
    if seen.log and seen.to_fly:
        alerts.append(Message("room.rest_is_to_fly", flown=seen.log.minutes))
    if seen.log and seen.log.is_flown_out:
        alerts.append(Message("room.nothing_is_left", flown=seen.log.minutes))
    if seen.log and seen.log.awaits_the_rest and standing.arrangements.sealed:
        alerts.append(Message("room.rest_on_a_later_day"))
    if seen.night == "first" and seen.log and seen.log.may_be_a_false_start and not seen.log.awaits_the_rest:
        alerts.append(Message("night.short_for_commanders" if standing.arrangements.sealed else "night.short_for_gm"))
    return alerts


def _hosts_seating(visit: Visit) -> list[str]:
    if not (visit.seen.to_fly and week.is_theirs("log", visit.who, visit.arrangements.sealed)):
        return []
    return seating_list(visit, with_seats=visit.is_umpire or visit.standing.host_is_to_fly)


def _pilots_state(visit: Visit) -> list[object]:
    answers = visit.standing.week.coming, visit.standing.week.absent, visit.standing.week.given_up
    known = [[one for one in listed if one.side in visit.known_sides] for listed in answers]
    return [known, [visit.room.read_past(people_of, side).digest for side in visit.known_sides], _hosts_seating(visit)]


def page_state(visit: Visit) -> str:
    """Differs whenever the role's page would. It is made of nothing that the role may not know."""
    if not visit.room.has_war():
        return ""
    standing = visit.standing
    pilots = _pilots_state(visit)
    shut = why_closed(visit, visit.side) if visit.side else None
    posts = [(post.key, post.answer.value) for post in undelivered(visit.room.folder, access.channels_in_care(visit))]
    return digest(standing.shown, pilots, shut, posts, standing.arrangements.sealed, bool(_trouble(visit)))[:16]


def _for_all(visit: Visit) -> dict[str, object]:
    room, standing = visit.room, visit.standing
    seen, upcoming = standing.seen, _next_deadline(standing)
    dues = [due for side in seen.broken if (due := week.due_for(standing, side))]
    return {
        "seen": seen,
        "week": standing.week,
        "state": page_state(visit),
        "live": live_lines(visit),
        "due": max(dues, default=standing.deadline) if seen.stage in ("orders", "build") else None,
        "upcoming": upcoming if upcoming and upcoming.frame > seen.frame and not seen.winner else None,
        "result": result_lines(seen.result) if seen.result else [],
        "endings": ending.endings(visit),
        "by_staff": standing.filed_by_staff,
        "closes_at": week.closes_unflown_at(standing),
        "is_paused": evening.is_paused(standing),
        "first_log": log_record(visit, seen.frame - 1) if evening.is_paused(standing) else None,
        "ready_sides": evening.ready_sides(standing),
        "resolves_at": week.resolves_at(standing),
        "first_download": next((one.at for one in standing.all("downloaded")), None),
        "trouble": [*_trouble(visit), *try_it.way_back(visit), *_alerts(standing)],
        "record": record_of(visit, seen.frame),
        "reports": room.read(report_names),
        "aces": room.read_past(_aces),
        "handouts": access.handouts(visit),
        "rosters": roster.rosters_in_care(visit),
        "unknown": roster.unknown_callsigns(visit),
        "in_full": "all" in request.args,
        "is_matching": "matching" in request.args,
        "failed_posts": discord.failed_posts(visit),
        "channels": access.channels_in_care(visit),
    }


def _as_it_is(standing: Standing) -> dict[str, dict[str, object]]:
    """What the forms that change an arrangement open with, so that sending one untouched changes nothing."""
    filled: dict[str, dict[str, object]] = {"kind": {"kind": "dogfight" if standing.arrangements.dogfight else "coop"}}
    if deadline := _next_deadline(standing):
        at = f"{deadline.at.astimezone(time_zone(deadline.zone)):%Y-%m-%dT%H:%M}"
        filled["deadline"] = {"at": at, "zone": deadline.zone or "", "days": deadline.every_days}
    filled["night"] = {"frames": str(standing.seen.frames_per_night)}
    if standing.seen.waiting:
        filled["staff"] = {"side": standing.seen.waiting[0]}
    return filled


def _for_judges(visit: Visit) -> dict[str, object]:
    if not (acts := consent.offered(visit)):
        return {"acts": {}}
    own: tuple[Side, ...] = (visit.side,) if visit.side else ()
    return {
        "acts": acts,
        "titles": {name: deed_title(name) for name in acts},
        "book": visit.room.read(ruling_help, SIDES if visit.is_umpire else own),
        "filled": _as_it_is(visit.standing),
        "deadline_frame": deadline_frame(visit.standing),
        "zones": time_zones(),
    }


def _for_a_host(visit: Visit) -> dict[str, object]:
    if not week.is_theirs("log", visit.who, visit.arrangements.sealed):
        return {}
    if why := week.why_no_more_logs(visit.standing):
        return {"no_more_logs": why}
    flying, code_page = visit.room.read(to_fly), visit.room.read(host_code_page)
    return {"flying": flying, "code_page": code_page, "seating": _hosts_seating(visit)}


def _for_a_pilot(visit: Visit, name: str) -> dict[str, object]:
    return career_context(visit, visit.own_side, name) | {
        "me": visit.room.read_past(people_of, visit.own_side).pilot(name) or abort(404),
        "likings": LIKING_NAMES,
        "own_address": access.base_address(visit) + visit.home,
    }


def _for_a_side(visit: Visit) -> dict[str, object]:
    if not visit.side:
        return {}
    context: dict[str, object] = {"muster": muster(visit), "briefings": visit.room.read(kneeboard_names, visit.side)}
    if visit.plans or visit.pilot:
        context["squad_names"] = [pilot.name for pilot in roster.serving(visit, visit.side)]
    if visit.pilot:
        context |= _for_a_pilot(visit, visit.pilot)
    if visit.plans:
        context |= {"closed": why_closed(visit, visit.side), "on_file": visit.room.read(orders_on_file, visit.side)}
        context |= second_plan_context(visit) if visit.seen.night else {}
    return context


def home_page(visit: Visit, errors: Sequence[str] = ()) -> str:
    if not visit.room.has_war():
        if visit.role == "gm":
            return scenarios.start_page(visit, errors)
        return visit.page("message.html", title="War room", text="The war has not begun. Keep this link.")
    visit.look_again()
    context = _for_all(visit) | _for_judges(visit) | _for_a_host(visit) | _for_a_side(visit)
    if of_a_trial := try_it.trial_context(visit):
        return visit.page("trial.html", errors=errors, **context, **of_a_trial)
    template = "commander" if visit.plans else "pilot" if visit.pilot else visit.role.rpartition("-")[2]
    title = team_name(visit.own_side, visit.team) if visit.team else visit.pilot or ROLE_NAMES[visit.role]
    return visit.page(f"{template}.html", title=title, errors=errors, **context)


@route("GET", "", ANYONE)
def home(visit: Visit) -> Response:
    """A browser remembers the first pilot whose link it opens, and the side's link then leads to his page."""
    known = identity.remembered(visit)
    if known and visit.who == "pilot" and not visit.pilot and "notice" not in request.args:
        return redirect(known.link.path, 303)
    response = make_response(home_page(visit))
    if visit.pilot and not known:
        identity.remember(visit, response, visit.token)
    elif visit.side and not known:
        identity.mark_browser(visit, response)
    return response


@route("GET", "state", ANYONE)
def state(visit: Visit) -> dict[str, object]:
    """An open page asks for this, to learn that it is out of date. It shows the `live` lines as they come."""
    return {"state": page_state(visit), "live": live_lines(visit)}
