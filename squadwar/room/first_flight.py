"""The test mission, for a GM who types no commands. It has nothing to do with the room's war, and needs none."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Sequence
from functools import cache

from flask import abort, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from squadwar.commands.first_flight.mission import CARD_FILE, make_kit
from squadwar.commands.first_flight.report import REPORT_FILE, read_first_flight, report_file
from squadwar.il2.conf import install_names
from squadwar.il2.errors import Il2Error
from squadwar.model.problems import Refusal
from squadwar.room.files import download
from squadwar.room.hosting import uploads
from squadwar.room.routes import GM, MOST_UPLOAD_BYTES, route
from squadwar.room.visit import Visit
from squadwar.wording.outcome import Outcome

_kit = cache(make_kit)


def _page(visit: Visit, errors: Sequence[str] = ()) -> str:
    return visit.page("first-flight.html", steps=_kit().steps, errors=errors, report_id=request.args.get("notice"))


@route("GET", "first-flight", GM)
def page(visit: Visit) -> str:
    return _page(visit)


@route("GET", "first-flight.zip", GM)
def mission(visit: Visit) -> Response:
    """It unpacks into the game's folder. Its files have no date, so each download is the same."""
    buffer, folder = io.BytesIO(), "/".join(install_names(dogfight=False))
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in _kit().files.items():
            archive.writestr(zipfile.ZipInfo(f"{folder}/{name}"), data, zipfile.ZIP_DEFLATED)
    return download("first-flight.zip", buffer.getvalue())


@route("GET", CARD_FILE, GM)
def card(visit: Visit) -> str:
    return _kit().card


@route("POST", "first-flight", GM, MOST_UPLOAD_BYTES)
def read_log(visit: Visit) -> ResponseReturnValue:
    """The report is kept as a notice is, and the log not at all."""
    try:
        with uploads("log", ".lst") as logs:
            if len(logs) != 1:
                raise Refusal.of("first.one_log")
            report = read_first_flight(logs[0], request.form.get("callsign", ""))
    except (Refusal, Il2Error) as refusal:
        return _page(visit, refusal.messages), 400
    return visit.tell(Outcome(report.lines), "first-flight")


@route("GET", REPORT_FILE, GM)
def report(visit: Visit) -> Response:
    kept = visit.room.notice(visit.role, request.args.get("notice", "")) or abort(404)
    return download(REPORT_FILE, report_file(kept.lines))
