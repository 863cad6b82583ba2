"""A frame's lasting record, as one role may read it: what happened, the log's runs, proposals and rulings."""

from __future__ import annotations

import datetime as dt
from typing import NamedTuple

import msgspec
from flask import abort

from squadwar.commands.judging.importing import Imported, read_again
from squadwar.commands.orders.deadlines import time_zone
from squadwar.debrief.choice import describe
from squadwar.documents.document import read
from squadwar.il2.errors import Il2Error
from squadwar.model.base import SIDES, Side
from squadwar.model.manifest import Unit
from squadwar.model.map import Map
from squadwar.model.problems import Refusal
from squadwar.model.restores import Restore
from squadwar.model.room import Proposal, Week
from squadwar.model.rulings import PositionRuling, Ruling, Rulings
from squadwar.room.fields import Choice, Field, When
from squadwar.room.gm_actions import ACTIONS, deadline_frame
from squadwar.room.overview import stored_results
from squadwar.room.proposal_checks import standing_warnings
from squadwar.room.routes import ANYONE, route
from squadwar.room.standing import frame_record
from squadwar.room.visit import Visit
from squadwar.rules.frames.overruling import told_of
from squadwar.store.folder import FrameFolder
from squadwar.store.restores import restores
from squadwar.wording.importing import import_warnings
from squadwar.wording.judging import in_words
from squadwar.wording.reading import guessed_for_host
from squadwar.wording.record import deed_title, what_happened, who_did
from squadwar.wording.restoring import restore_line
from squadwar.wording.room import ROLE_NAMES
from squadwar.words import Message, code_of

_NO_SECRET = (
    "logs.ends_early",
    "logs.crashed",
    "logs.longer_run",
    "logs.edits_kept",
    "logs.enemy_seat",
    "logs.fair_play",
)


class Line(NamedTuple):
    at: dt.datetime | None
    what: str
    who: str


class ListedRun(NamedTuple):
    words: str
    taken: bool


class LogRecord(NamedTuple):
    runs: list[ListedRun]
    length: tuple[int, int] | None
    warnings: list[str]


class Ruled(NamedTuple):
    """A ruling that was withdrawn has no `number`."""

    number: int | None
    words: str
    outcome: str


class Proposed(NamedTuple):
    """`details` are for those who may answer it."""

    proposal: Proposal
    title: str
    by: str
    details: list[tuple[str, str]]
    warnings: list[str]
    outcome: str


class Record(NamedTuple):
    frame: int
    lines: list[Line]
    log: LogRecord | None
    rulings: list[Ruled]
    proposals: list[Proposed]


def _runs(done: Imported, in_full: bool) -> list[ListedRun]:
    """A run's count of losses, less a side's own, would be the enemy's."""
    runs = []
    for number, candidate in enumerate(done.choice.listed, 1):
        run = candidate.run
        facts = {"number": number, "date": run.date or Message("logs.undated"), "minutes": run.seconds // 60}
        words = Message("record.run", **facts) if run.ended else Message("record.unended_run", **facts)
        if in_full:
            words = Message("record.run_in_full", number=number, run=describe(run))
        runs.append(ListedRun(words, candidate in done.choice.runs))
    return runs


def _warnings(map: Map, done: Imported, in_full: bool) -> list[str]:
    """Those that name objects or quote the log are told to others as counts."""
    warnings, results = [*import_warnings(map, done), *done.warnings], done.results
    if in_full:
        taken = [done.choice.logs[file].log for file in sorted({file for file, _ in done.choice.runs})]
        return [*warnings, *(warning for log in taken for warning in guessed_for_host(log.path.name, log.reading))]
    warnings = [warning for warning in warnings if code_of(warning) in _NO_SECRET]
    if results.flown_mission:
        warnings.append(Message("record.mission_changed", count=len(results.mission_changes)))
    if results.not_in_manifest:
        warnings.append(Message("record.not_in_manifest", count=len(results.not_in_manifest)))
    if results.unknown_lines:
        warnings.append(Message("record.unknown_lines", count=results.unknown_lines))
    return warnings


def _log(current: FrameFolder, number: int) -> dict[bool, LogRecord]:
    """For those who may read the log itself, and for the others. Nothing if no log is in."""
    frame = FrameFolder(current.campaign, number)
    if not frame.results_file.exists():
        return {}
    try:
        done = read_again(frame)
    except (Refusal, Il2Error):
        return dict.fromkeys((True, False), LogRecord([], None, [Message("record.log_unreadable")]))
    length = done.results.seconds // 60, done.manifest.minutes
    return {
        in_full: LogRecord(_runs(done, in_full), length, _warnings(current.campaign.world.map, done, in_full))
        for in_full in (True, False)
    }


def _withdrawn(frame: FrameFolder) -> list[Ruling]:
    """Each withdrawal keeps the file as it was before."""
    gone: list[Ruling] = []
    for path in sorted(frame.aside.glob(f"*/{frame.rulings_file.name}")):
        try:
            gone += [one for one in read(path, Rulings).rulings if one not in (*frame.rulings, *gone)]
        except Refusal:  # no seal covers it, and nothing else depends on it
            continue
    return gone


def _rulings(current: FrameFolder, number: int, known: tuple[Side, ...]) -> list[Ruled]:
    frame, map = FrameFolder(current.campaign, number), current.campaign.world.map
    withdrawn = _withdrawn(frame)
    results = stored_results(frame) if frame.rulings or withdrawn else None

    def is_at_once(ruling: Ruling) -> bool:
        return isinstance(ruling, PositionRuling) and not ruling.at_close

    def words(ruling: Ruling) -> str:
        at_close = FrameFolder(current.campaign, number + 1).state.owners if number < current.number else None
        owners = frame.position.owners if is_at_once(ruling) else at_close
        told = set(told_of(map, owners, results.objects if results else {}, ruling))
        if known == SIDES or told & set(known) or told == set(SIDES):
            return in_words(ruling, map)
        return Message("rulings.secret_until_resolved", kind=msgspec.to_builtins(ruling)["ruling"])

    def outcome(ruling: Ruling) -> str:
        if is_at_once(ruling):
            return Message("record.ruling_stands")
        if number == current.number:
            return Message("record.ruling_waits")
        return Message("record.ruling_too_late" if frame.journal.settlement else "record.ruling_stands")

    standing = [Ruled(place, words(ruling), outcome(ruling)) for place, ruling in enumerate(frame.rulings, 1)]
    return standing + [Ruled(None, words(ruling), Message("record.ruling_withdrawn")) for ruling in withdrawn]


def _detail(field: Field, values: dict[str, str]) -> str:
    value = values.get(field.name, "")
    if isinstance(field, When) and value:
        return f"{dt.datetime.fromisoformat(value).astimezone(time_zone(values.get('zone'))):%a %d %b %Y, %H:%M %Z}"
    return field.options.get(value, value) if isinstance(field, Choice) else value


def _unit(current: FrameFolder, number: int, typed: str) -> Unit | None:
    frame = FrameFolder(current.campaign, number)
    units = dict(frame.manifest.objects) if frame.manifest else {}
    if results := stored_results(frame):
        units |= {name: story.unit for name, story in results.objects.items()}
    return next((unit for name, unit in units.items() if name.lower() == typed.lower()), None)


def _what_it_is(visit: Visit, number: int, proposal: Proposal) -> list[tuple[str, str]]:
    """A name in the log means nothing to whoever is to agree. Its owner tells the rest by proposing or agreeing."""
    unit = visit.room.read(_unit, number, proposal.values["object"]) if "object" in proposal.values else None
    if not (unit and unit.side and unit.side in (*visit.known_sides, *proposal.agreed)):
        return []
    return [("What it is", f"{visit.seen.names[unit.side]}: {unit.type or unit.kind.replace('_', ' ')}")]


def _proposals(visit: Visit, number: int, week: Week) -> list[Proposed]:
    may_read, shown = visit.who in ("gm", "commander") or visit.sees_all, []
    for proposal in week.proposals:
        fields = ACTIONS[proposal.act].fields if may_read else ()
        details = [(field.label.partition(" (")[0], _detail(field, proposal.values)) for field in fields]
        if proposal.act == "deadline" and proposal.is_unsettled and may_read:
            details.append(("For frame", str(deadline_frame(visit.standing))))
        details[1:1] = _what_it_is(visit, number, proposal) if may_read else []
        shown.append(
            Proposed(
                proposal,
                deed_title(proposal.act),
                ROLE_NAMES[proposal.by] if proposal.by else "",
                [(label, value) for label, value in details if value],
                standing_warnings(proposal.act),
                Message(f"record.state_{proposal.state}"),
            )
        )
    return shown


def _restores(frame: FrameFolder) -> dict[int, Restore]:
    """By the number of each one's own seal."""
    return {one.seal + 1: one for one in restores(frame.campaign)}


def log_record(visit: Visit, number: int) -> LogRecord | None:
    read_once = visit.room.read if number == visit.standing.seen.frame else visit.room.read_past
    log = read_once(_log, number).get(visit.role == "host" or visit.sees_all)
    if log and visit.role == "public" and not visit.sees_all:  # a line may have dropped, so it stays between the squads
        return log._replace(warnings=[one for one in log.warnings if code_of(one) != "logs.fair_play"])
    return log


def record_of(visit: Visit, number: int) -> Record:
    room, seen, known = visit.room, visit.standing.seen, visit.known_sides
    week = room.folder.week(number)
    lines, restored = [], room.read(_restores)
    for one in frame_record(seen, number, week):
        restore = restored.get(one.seals) if one.what == "restored" else None
        at, what = (restore.at, restore_line(restore)) if restore else (one.at, what_happened(one, seen.names, known))
        lines.append(Line(at, what, who_did(one)))
    log = log_record(visit, number)
    return Record(number, lines, log, room.read(_rulings, number, known), _proposals(visit, number, week))


@route("GET", "record/<int:number>", ANYONE)
def record_page(visit: Visit, number: int) -> str:
    if not 1 <= number <= visit.seen.frame:
        abort(404)
    return visit.page("record.html", record=record_of(visit, number))
