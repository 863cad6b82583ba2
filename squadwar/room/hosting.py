"""The host takes the mission, and brings back its log."""

from __future__ import annotations

import io
import os
import re
import tempfile
import zipfile
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from flask import request
from werkzeug import Response

from squadwar.commands.judging.importing import Imported, import_logs
from squadwar.commands.mission.building import resume
from squadwar.il2.conf import install_names
from squadwar.il2.errors import Il2Error
from squadwar.il2.text import CODE_PAGES, read_text
from squadwar.mission.host_sheet import resume_sheet
from squadwar.model.manifest import Manifest
from squadwar.model.names import slug
from squadwar.model.problems import Refusal
from squadwar.model.results import LogSource
from squadwar.room.access import withdraw_invitation
from squadwar.room.clock import advance
from squadwar.room.files import download
from squadwar.room.overview import rest_to_fly, stored_results
from squadwar.room.routes import GM, MOST_UPLOAD_BYTES, route
from squadwar.room.seating_list import FILE_NAME, seating_list
from squadwar.room.visit import Visit
from squadwar.room.week import drops_a_run
from squadwar.store.builds import valid_build
from squadwar.store.folder import FrameFolder
from squadwar.wording.outcome import Outcome, outcome_of
from squadwar.wording.reading import read_as
from squadwar.words import code_of, renamed

HOSTS = ("host", *GM)
MOST_LOGS = 10


class ToFly(NamedTuple):
    """`files` are the mission and its briefing, and `archive` unpacks them into the game's folder."""

    name: str
    sheet: list[str]
    archive: bytes
    files: list[bytes]
    manifest: Manifest
    minutes: int


def to_fly(frame: FrameFolder) -> ToFly | None:
    """The frame's mission or, after a crash, the rest of it."""
    if not (built := valid_build(frame)):
        return None
    manifest = built[0]
    if rest := rest_to_fly(manifest, stored_results(frame)):
        name, sheet = rest.mission, resume_sheet(manifest, rest)
    else:
        written = frame.manifest_file.with_name("host-sheet.txt")
        name, sheet = manifest.mission, read_text(written, "utf-8").splitlines() if written.exists() else []
    buffer, folder = io.BytesIO(), "/".join(install_names(dogfight=manifest.dogfight))
    paths = [frame.mission_file(name, suffix) for suffix in (".mis", ".properties")]
    if not all(path.is_file() for path in paths):
        return None
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in paths:
            archive.write(path, f"{folder}/{path.name}")
    minutes = manifest.minutes - (rest.seconds // 60 if rest else 0)
    return ToFly(name, sheet, buffer.getvalue(), [path.read_bytes() for path in paths], manifest, minutes)


def _with_seating(archive: bytes, lines: list[str]) -> bytes:
    if not lines:
        return archive
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a", zipfile.ZIP_DEFLATED) as added_to:
        added_to.writestr(FILE_NAME, "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig"))
    return buffer.getvalue()


def host_code_page(frame: FrameFolder) -> str | None:
    return frame.campaign.code_page()


def take_mission(visit: Visit) -> ToFly:
    """It holds both sides' orders, so the record tells everyone when it was taken."""
    visit.require_own("download")
    if not visit.seen.missions:
        raise Refusal.of("room.no_mission")
    with visit.doing("download") as act:
        if not (flying := visit.room.read(to_fly)):
            raise Refusal.of("room.no_mission")
        if visit.role == "host":
            withdraw_invitation(visit.room, "host")
        if not act.standing.host_has_seen_a_mission:
            with act.week() as week:
                week.reopened = []  # they were opened when nobody could know the enemy's orders
        last = act.standing.all("downloaded")[-1:]
        if act.standing.void_mission or [(one.by, one.mission) for one in last] != [(visit.role, flying.name)]:
            act.note("downloaded", mission=flying.name)
    return flying


@route("GET", "mission.zip", HOSTS)
def mission(visit: Visit) -> Response:
    flying = take_mission(visit)
    return download(f"{flying.name}.zip", _with_seating(flying.archive, seating_list(visit, with_seats=True)))


@contextmanager
def uploads(field: str, suffix: str) -> Iterator[list[Path]]:
    """The files of a form, under names of our making. A refusal names them without their folder."""
    sent = [upload for upload in request.files.getlist(field) if upload.filename]
    if len(sent) > MOST_LOGS:
        raise Refusal.of("room.too_many_files", most=MOST_LOGS)
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for number, upload in enumerate(sent, 1):
            stem = slug(Path((upload.filename or "").replace("\\", "/")).stem, "file")
            paths.append(Path(folder) / f"{number}-{stem}{suffix}")
            upload.save(paths[-1])
        try:
            yield paths
        except (Refusal, Il2Error) as error:
            raise Refusal(*(renamed(message, f"{folder}{os.sep}", "") for message in error.messages)) from None


def _runs_named() -> list[int]:
    typed = request.form.get("runs", "")
    if not re.fullmatch(r"[\s,]*(?:[1-9][0-9]{0,3}(?:[\s,]+|$))*", typed):
        raise Refusal.of("room.bad_runs")
    return [int(number) for number in re.findall(r"[0-9]+", typed)]


def _taken_before(frame: FrameFolder) -> list[LogSource]:
    if not (results := stored_results(frame)):
        raise Refusal.of("room.no_log_sent")
    return results.logs


def _found(done: Imported) -> Outcome:
    """The runs and the warnings are in the frame's record, on the same page."""
    choice = done.choice
    taken = " and ".join(map(str, choice.numbers()))
    outcome = outcome_of(done, [f"Taking run {taken}: {choice.why}."], "")
    outcome.warnings = [warning for warning in outcome.warnings if code_of(warning) != "logs.longer_run"]
    for log in (choice.logs[file].log for file in sorted({file for file, _ in choice.runs})):
        outcome.lines += read_as(log.path.name, log.reading)
    for folder in {f"{given.log.path.parent}{os.sep}" for given in choice.logs}:
        outcome.warnings = [renamed(line, folder, "") for line in outcome.warnings]
    return outcome


def take_logs(visit: Visit, logs: list[Path], code_pages: Container[str]) -> Outcome:
    """With no file, it takes other runs of the log that is in, or reads it in another code page."""
    with visit.doing("log") as act:
        runs, code_page = _runs_named(), request.form.get("code_page") or None
        if code_page and code_page not in code_pages:
            raise Refusal.of("room.bad_code_page")
        if drops_a_run(act.standing, runs):
            raise Refusal.of("room.drops_a_run")
        before = [] if logs else _taken_before(act.campaign.open_frame())
        done = import_logs(act.campaign, logs, runs=runs, code_page=code_page, taken_before=before, with_stored=True)
    advance(visit.room)
    return _found(done)


@route("POST", "log", HOSTS, MOST_UPLOAD_BYTES)
def take_log(visit: Visit) -> Response:
    with uploads("log", ".lst") as logs:
        return visit.tell(take_logs(visit, logs, CODE_PAGES))


def write_rest(visit: Visit) -> Outcome:
    with visit.doing("resume") as act:
        done = resume(act.campaign)
    return outcome_of(done, ["The rest of the mission is ready to download."], "")


@route("POST", "resume", HOSTS)
def write_the_rest(visit: Visit) -> Response:
    return visit.tell(write_rest(visit))
