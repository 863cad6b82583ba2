"""Before the war: picking a scenario, editing it, checking its balance, and starting."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from flask import abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from squadwar.commands.start.scenario_init import init_scenario
from squadwar.commands.start.starting import new_campaign
from squadwar.documents.document import open_document
from squadwar.model.problems import Refusal
from squadwar.model.scenario import Scenario
from squadwar.room import access, editor
from squadwar.room.balance_run import BalanceRun
from squadwar.room.draft import Draft, Notes, draft_of, keep_draft, scratch_file, stored_draft, stored_notes
from squadwar.room.editor_post import changes_in, require_fresh, text_is_outdated, with_changes
from squadwar.room.fields import Choice
from squadwar.room.routes import GM, route
from squadwar.room.visit import Visit
from squadwar.store.library import built_in_maps, built_in_scenarios
from squadwar.wording.outcome import Outcome
from squadwar.wording.week import begun
from squadwar.words import Message, code_of, renamed

WARS = Choice(
    "wars", "Wars", {"20": "20: a first look", "100": "100: enough for a verdict", "400": "400: a closer figure"}
)


@cache
def _built_in() -> dict[str, Scenario]:
    return {name: open_document(path, Scenario, typed=True).record for name, path in built_in_scenarios().items()}


def start_page(visit: Visit, errors: Sequence[str]) -> str:
    has_draft = visit.room.folder.draft_file.exists()
    return visit.page("start.html", scenarios=_built_in(), maps=built_in_maps(), has_draft=has_draft, errors=errors)


def _require_no_war(visit: Visit) -> None:
    if visit.room.has_war():
        raise Refusal.of("room.war_begun")


def _draft(visit: Visit) -> Draft:
    _require_no_war(visit)
    return stored_draft(visit.room)


def _chosen() -> bytes:
    if upload := request.files.get("file"):
        data: bytes = upload.read()
        return data
    if path := built_in_scenarios().get(request.form.get("scenario", "")):
        return path.read_bytes()
    if (map := request.form.get("map", "")) not in built_in_maps():
        raise Refusal.of("room.nothing_chosen")
    with scratch_file() as path:
        init_scenario(map, request.form.get("start", ""), path, around=request.form.get("around", "").strip() or None)
        return path.read_bytes()


@route("POST", "choose", GM)
def choose(visit: Visit) -> Response:
    """The seal is for the GMs and not for one scenario, so its tick stays."""
    _require_no_war(visit)
    keep_draft(visit.room, draft_of(_chosen(), Notes(stored_notes(visit.room).sealed)))
    return redirect(f"{visit.home}scenario", 303)


def _editor_page(
    visit: Visit, draft: Draft, changes: Mapping[str, str], errors: Sequence[str] = (), unused_text: str | None = None
) -> str:
    context = {"errors": errors, "wars": WARS, "chosen_town": request.values.get("town"), "unused_text": unused_text}
    return editor.page(draft, changes, **visit.context(), **context)


@route("GET", "scenario", GM)
def show(visit: Visit) -> str:
    return _editor_page(visit, _draft(visit), {})


def _check_balance(visit: Visit, draft: Draft) -> Response:
    if visit.room.balance_run:
        visit.room.balance_run.stop()
    visit.room.balance_run = BalanceRun(draft.setup, int(WARS.value(request.form)))
    return redirect(f"{visit.home}balance", 303)


def _start_war(visit: Visit, draft: Draft) -> Response:
    path = visit.room.folder.draft_file
    if draft.notes.sealed:
        access.set_sealed(visit.room, True)
    outcome = begun(new_campaign(visit.room.root, str(path)))
    warnings = [warning for warning in outcome.warnings if code_of(warning) != "war.survey_needed"]
    outcome.warnings = [renamed(warning, str(path), path.name) for warning in warnings]
    return visit.tell(outcome)


@route("POST", "scenario", GM)
def save(visit: Visit) -> ResponseReturnValue:
    """Whatever the button, the whole page is saved first, so that what is tried or begun is what the GM sees."""
    before = _draft(visit)
    changes = changes_in(request.form, before)
    if "text" in changes and text_is_outdated(request.form, before):
        unused_text = changes.pop("text")
        return _editor_page(visit, before, changes, [Message("scenario.text_changed_elsewhere")], unused_text), 400
    try:
        require_fresh(request.form, before)
        keep_draft(visit.room, draft := with_changes(before, changes))
    except Refusal as refusal:
        return _editor_page(visit, before, changes, refusal.messages), 400
    if "balance" in request.form:
        return _check_balance(visit, draft)
    if "begin" in request.form:
        return _start_war(visit, draft)
    return visit.tell(Outcome(["Saved."]), "scenario", town=request.form.get("town", ""))


@route("GET", "balance", GM)
def progress(visit: Visit) -> str:
    return visit.page("balance.html", balance_run=visit.room.balance_run or abort(404))


@route("GET", "balance.html", GM)
def findings(visit: Visit) -> str:
    return (visit.room.balance_run and visit.room.balance_run.page) or abort(404)
