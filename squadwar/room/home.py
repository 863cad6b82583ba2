"""Each role's own page."""

from __future__ import annotations

from collections.abc import Sequence

from squadwar.model.base import SIDES, Side
from squadwar.report.aces import Ace, public_aces
from squadwar.room import access, clock, consent, scenarios
from squadwar.room.files import kneeboard_names, report_names
from squadwar.room.hosting import host_code_page, to_fly
from squadwar.room.orders import orders_on_file, why_closed
from squadwar.room.pilots import muster
from squadwar.room.routes import ANYONE, route
from squadwar.room.ruling_help import ruling_help
from squadwar.room.visit import Visit, now
from squadwar.store.folder import FrameFolder
from squadwar.wording.room import ROLE_NAMES
from squadwar.words import Message

MOST_ACES = 10


def _aces(frame: FrameFolder) -> list[Ace]:
    campaign = frame.campaign
    return public_aces([one.journal for one in campaign.resolved_frames()], campaign.aliases())[:MOST_ACES]


def _trouble(visit: Visit) -> Sequence[str]:
    trouble = visit.room.trouble
    if not trouble or trouble.seal != len(visit.seen.seals):
        return []
    if visit.is_umpire:
        return trouble.refusal.messages
    if not visit.seen.surveyed:
        return [Message("room.waits_for_survey")]
    return [Message("room.step_fails")]


def _for_all(visit: Visit) -> dict[str, object]:
    room, seen = visit.room, visit.seen
    by_itself = visit.arrangements.sealed and seen.stage == "resolve"
    return {
        "seen": seen,
        "due": seen.due(room.folder, now()) if seen.stage in ("orders", "build") else None,
        "resolves_at": clock.resolves_at(room, seen) if by_itself else None,
        "first_download": room.folder.week(seen.frame).first_download,
        "trouble": _trouble(visit),
        "reports": room.read(report_names),
        "aces": room.read(_aces),
        "handouts": access.handouts(visit),
        "channels": access.channels_in_care(visit),
    }


def _for_judges(visit: Visit) -> dict[str, object]:
    if not (acts := consent.offered(visit)):
        return {"acts": {}}
    own: tuple[Side, ...] = (visit.side,) if visit.side else ()
    book = visit.room.read(ruling_help, SIDES if visit.is_umpire else own)
    return {"acts": acts, "book": book, "proposals": consent.proposals(visit)}


def _for_a_host(visit: Visit) -> dict[str, object]:
    if visit.role != "host" and not visit.is_umpire:
        return {}
    return {
        "flying": visit.room.read(to_fly),
        "crashed": visit.room.read(clock.crashed),
        "code_page": visit.room.read(host_code_page),
    }


def _for_a_side(visit: Visit) -> dict[str, object]:
    if not visit.side:
        return {}
    context: dict[str, object] = {"muster": muster(visit), "briefings": visit.room.read(kneeboard_names, visit.side)}
    if visit.is_commander:
        context |= {"closed": why_closed(visit, visit.side), "on_file": visit.room.read(orders_on_file, visit.side)}
    return context


def home_page(visit: Visit, errors: Sequence[str] = ()) -> str:
    if not visit.room.has_war():
        if visit.role == "gm":
            return scenarios.start_page(visit, errors)
        return visit.page("message.html", title="War room", text="The war has not begun. Keep this link.")
    context = _for_all(visit) | _for_judges(visit) | _for_a_host(visit) | _for_a_side(visit)
    week = visit.room.folder.week(visit.seen.frame)
    template = visit.role.rpartition("-")[2]
    return visit.page(f"{template}.html", title=ROLE_NAMES[visit.role], errors=errors, week=week, **context)


@route("GET", "", ANYONE)
def home(visit: Visit) -> str:
    return home_page(visit)
