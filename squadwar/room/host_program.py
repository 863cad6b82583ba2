"""The routes of the host's program. They do what the host's page does, by the same acts, and answer in JSON."""

from __future__ import annotations

import gzip
import zlib
from collections.abc import Callable
from functools import lru_cache, wraps
from pathlib import Path

import msgspec
from flask import Response, request

from squadwar.commands.judging.log_choice import stored_logs
from squadwar.commands.start.surveying import is_unbuilt
from squadwar.il2.errors import Il2Error
from squadwar.il2.limits import MAX_LOG_BYTES
from squadwar.il2.log import read_events
from squadwar.il2.runs import split_runs
from squadwar.il2.text import CODE_PAGES, WINDOWS_CODE_PAGES
from squadwar.model.base import SIDES, digest
from squadwar.model.host_link import Answer, Download, Field, Report, Sheet, Status, SurveyFile
from squadwar.model.manifest import HomeBase
from squadwar.model.names import slug
from squadwar.model.problems import Refusal
from squadwar.room import evening, live, week
from squadwar.room.hosting import HOSTS, ToFly, take_logs, take_mission, to_fly, uploads, write_rest
from squadwar.room.muster import lineup_now
from squadwar.room.routes import MOST_FORM_BYTES, MOST_UPLOAD_BYTES, route
from squadwar.room.survey import read_sent_survey, survey_of
from squadwar.room.visit import Visit
from squadwar.store.folder import FrameFolder
from squadwar.store.room import file_stamp
from squadwar.wording.outcome import Outcome
from squadwar.words import code_of

Work = Callable[[Visit], msgspec.Struct]
_STALE = {"room.page_out_of_date", "room.page_changed", "room.page_was_stale"}


def _json(answer: msgspec.Struct, status: int = 200) -> Response:
    return Response(msgspec.json.encode(answer), status, mimetype="application/json")


def _program(method: str, path: str, most_bytes: int = MOST_FORM_BYTES) -> Callable[[Work], Work]:
    """A route for whoever may send the log."""

    def add(work: Work) -> Work:
        @route(method, path, HOSTS, most_bytes)
        @wraps(work)
        def view(visit: Visit) -> Response:
            visit.require_own("log")
            try:
                return _json(work(visit))
            except (Refusal, Il2Error) as refusal:
                is_stale = code_of(refusal.messages[0]) in _STALE
                return _json(Answer(refused=list(map(visit.plain, refusal.messages)), stale=is_stale), 400)

        return work

    return add


def _answer(visit: Visit, outcome: Outcome) -> Answer:
    return Answer(list(map(visit.plain, outcome.lines)), list(map(visit.plain, outcome.warnings)))


def _survey_name(frame: FrameFolder) -> str | None:
    """None unless the war waits for a survey."""
    map = frame.campaign.world.map
    return f"survey-{slug(map.id, 'map')}" if not map.surveyed and is_unbuilt(frame.campaign) else None


def _revision(flying: ToFly) -> str:
    """The GM may touch a mission up in the war's folder, and it keeps its name."""
    return digest(flying.files)[:16]


def _logs(frame: FrameFolder) -> tuple[list[Path], list[Path]]:
    """Those that are in, and those that the GM or an undo has set aside."""
    folders = frame.aside, frame.campaign.root / "undone"
    return stored_logs(frame), [path for folder in folders for path in folder.rglob("*.lst")]


@lru_cache(maxsize=256)
def _keys_in(path: Path, stamp: object) -> list[str]:
    try:
        return [run.key for run in split_runs(read_events(path, code_page=CODE_PAGES[0]))]
    except Il2Error:  # a step has just moved it, and so the status is out of date anyway
        return []


def _run_keys(paths: list[Path], missions: list[str]) -> list[str]:
    keys = {key for path in paths for key in _keys_in(path, file_stamp(path))}
    return sorted(key for key in keys if key.partition("/")[0] in missions)


def _expected(visit: Visit) -> int:
    """The host's page lists them by name."""
    lineups = [lineup_now(visit, side) for side in SIDES]
    return sum(len(lineup.holders) + len(lineup.unseated) for lineup in lineups)


@_program("GET", "program")
def status(visit: Visit) -> Status:
    if not visit.room.has_war():
        return Status(form_token=visit.form_token)
    standing, seen, room = visit.standing, visit.seen, visit.room
    flying, (logs, set_aside) = room.read(to_fly), room.read(_logs)
    is_dogfight = bool(flying and flying.manifest.dogfight)
    runs_in = _run_keys(logs, seen.missions)
    return Status(
        form_token=visit.form_token,
        war=seen.name,
        frame=seen.frame,
        shown=standing.shown,
        stage=seen.stage,
        survey=room.read(_survey_name),
        missions=seen.missions,
        to_fly=seen.to_fly,
        dogfight=is_dogfight,
        taken=standing.host_is_to_fly and not standing.void_mission,
        revision=_revision(flying) if flying else "",
        void=standing.void_mission,
        can_resume=seen.rest_is_unwritten and not is_dogfight and not week.why_no_more_logs(standing),
        flown_out=bool(seen.log and seen.log.is_flown_out),
        runs_in=runs_in,
        runs_set_aside=[key for key in _run_keys(set_aside, seen.missions) if key not in runs_in],
        expected=_expected(visit) if is_dogfight and seen.to_fly else 0,
        paused=evening.is_paused(standing),
    )


def _field(base: HomeBase) -> Field:
    return Field(base.position, {key: len(base.flights.get(plane, ())) for key, plane in base.types.items()})


@_program("POST", "program/mission")
def mission(visit: Visit) -> Download:
    flying = take_mission(visit)
    manifest, lines = flying.manifest, list(map(visit.plain, flying.sheet))
    fields = list(map(_field, manifest.bases.values()))
    sheet = Sheet(flying.name, manifest.dogfight, flying.minutes, lines, _revision(flying), fields)
    return Download(sheet, *flying.files)


def _unpacked(packed: Path) -> Path:
    """Packed, a log as large as `import` takes can pass the limit on uploads."""
    path = packed.with_suffix(".lst")
    try:
        with gzip.open(packed) as source, path.open("wb") as log:
            while piece := source.read(1 << 20):
                if log.tell() + len(piece) > MAX_LOG_BYTES:
                    raise Refusal.of("host.log_too_large")
                log.write(piece)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refusal.of("host.log_not_packed") from None
    return path


@_program("POST", "program/log", MOST_UPLOAD_BYTES)
def log(visit: Visit) -> Answer:
    with uploads("log", ".gz") as packed:
        if len(packed) != 1:
            raise Refusal.of("host.log_not_packed")
        outcome = take_logs(visit, [_unpacked(packed[0])], WINDOWS_CODE_PAGES)
    outcome.lines = outcome.lines[:1]  # the others name files that the host never saw
    return _answer(visit, outcome)


@_program("POST", "program/resume")
def resume(visit: Visit) -> Answer:
    return _answer(visit, write_rest(visit))


def _wanted_survey(visit: Visit) -> str:
    if not (name := visit.room.read(_survey_name)):
        raise Refusal.of("host.no_survey_wanted")
    return name


@_program("GET", "program/survey")
def survey(visit: Visit) -> SurveyFile:
    return SurveyFile(_wanted_survey(visit), visit.seen.map_name, visit.room.read(survey_of))


@_program("POST", "program/survey", MOST_UPLOAD_BYTES)
def saved_survey(visit: Visit) -> Answer:
    """A host can give only one that is missing."""
    _wanted_survey(visit)
    return _answer(visit, read_sent_survey(visit))


@_program("POST", "program/report")
def report(visit: Visit) -> Answer:
    try:
        live.hear(visit.room, msgspec.json.decode(request.form.get("report", ""), type=Report))
    except msgspec.DecodeError as error:
        raise Refusal.of("host.bad_report", why=str(error)) from None
    return Answer()
