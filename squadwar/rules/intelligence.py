"""Chapter I: the dated reports that a side gathers."""

from __future__ import annotations

from collections.abc import Mapping

from squadwar.model.base import Side, enemy
from squadwar.model.journal import Entry
from squadwar.model.map import Map
from squadwar.model.notes.air import Sighted
from squadwar.model.places import PLACES
from squadwar.model.pools import GUNS, SHIPS, is_plane
from squadwar.model.state import Report, Source, State
from squadwar.rules.frames.working_state import WorkingState

_FULL = ("opening", "recon", "sighting")


def file_report(state: State, side: Side, report: Report) -> None:
    """A full look at a place replaces the reports of earlier frames; a partial one replaces only its own kind."""
    own = state.sides[side]

    def outdated(old: Report) -> bool:
        if report.source in _FULL:
            return old.source in _FULL or old.frame < report.frame
        return old.source == report.source

    own.reports = [old for old in own.reports if old.place != report.place or not outdated(old)]
    # Within a frame, what an engagement left counts for more than what stood there before it.
    own.reports = sorted([*own.reports, report], key=lambda one: (one.frame, one.source not in _FULL))
    if report.supply and report.source != "kills":
        _know_dump(state, side, report.place)


def _know_dump(state: State, side: Side, place: str) -> None:
    state.sides[side].dumps = sorted({*state.sides[side].dumps, place})


def look_at(map: Map, stood: State, side: Side, place: str, source: Source) -> Report:
    """What of the enemy stood at a place."""
    report = Report(place, stood.frame, stood.date, source)
    map.place(place).look(report, stood, side)
    return report


def as_note(report: Report) -> Sighted:
    counts = {"tanks": report.tanks, "supply": report.supply, "flak": report.light_flak}
    counts |= {"heavy_flak": report.heavy_flak, **(report.planes or {})}
    force = {pool: count for pool, count in counts.items() if count}
    return Sighted(force=force, closed=bool(report.closed), spans=report.spans_down)


def report_engagement(working: WorkingState, side: Side, place: str, tanks: int, lost: int) -> None:
    state = working.state
    file_report(state, side, Report(place, state.frame, state.date, "engagement", tanks=tanks, tanks_lost=lost))


def report_kills(
    working: WorkingState, side: Side, place: str, pools: Mapping[str, int], at_dump: bool, wrecked: int = 0
) -> None:
    state = working.state
    planes = {pool: count for pool, count in pools.items() if is_plane(pool)}
    flak = sum(pools.get(pool, 0) for pool in GUNS)
    report = Report(place, state.frame, state.date, "kills", pools.get("tanks"), 0, pools.get("supply"), flak or None)
    report.planes, report.heavy_flak = planes or None, pools.get("heavy_flak", 0)
    report.ships = {pool: count for pool, count in pools.items() if pool in SHIPS} or None
    report.damage = wrecked or None
    if pools or wrecked:
        file_report(state, side, report)
    if at_dump:
        _know_dump(state, side, place)


def report_contacts(working: WorkingState) -> None:
    """Forces that end a frame at the same bridge see each other."""
    for post in working.state.waiting:
        if working.waiting_at(enemy(post.side), post.bridge):
            file_report(
                working.state, post.side, look_at(working.map, working.state, post.side, post.bridge, "contact")
            )


def forget_own_places(working: WorkingState) -> None:
    for side, own in working.state.sides.items():
        own.reports = [
            report for report in own.reports if working.holder(report.place) != side or report.source == "kills"
        ]


def opening_intelligence(working: WorkingState) -> None:
    """I3: the starting map shows all forces."""
    state = working.state
    for place in (place for kind in PLACES for place in sorted(working.map.places(kind))):
        if holder := working.holder(place):
            file_report(state, enemy(holder), look_at(working.map, state, enemy(holder), place, "opening"))


def news_for(side: Side, entries: list[Entry]) -> list[Entry]:
    """The entries that a side saw, without the rolls, log lines and books, which may tell of more."""
    return [Entry(e.rule, e.what, e.place, e.side, e.data) for e in entries if side in e.seen_by]
