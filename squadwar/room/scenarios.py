"""Before the war: picking a scenario, editing it, checking its balance, and starting."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from flask import abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from squadwar.commands.start.scenario_init import init_scenario
from squadwar.commands.start.starting import new_campaign
from squadwar.documents.document import document_of, open_document
from squadwar.il2.text import decode
from squadwar.model.problems import Problem, Refusal
from squadwar.model.scenario import Scenario
from squadwar.model.settings import PRESETS
from squadwar.room import access, editor
from squadwar.room.balance_run import BalanceRun
from squadwar.room.fields import Choice
from squadwar.room.routes import GM, route
from squadwar.room.visit import Visit
from squadwar.store.library import Setup, built_in_maps, built_in_scenarios, load_setup
from squadwar.store.transaction import write_file
from squadwar.wording.outcome import Outcome
from squadwar.wording.week import begun
from squadwar.words import code_of, renamed, unlocated

WARS = Choice("wars", "Wars", {"20": "20: a first look", "100": "100", "400": "400: enough to call it fair"})


@cache
def _built_in() -> dict[str, Scenario]:
    return {name: open_document(path, Scenario, typed=True).record for name, path in built_in_scenarios().items()}


def start_page(visit: Visit, errors: Sequence[str]) -> str:
    has_draft = visit.room.folder.draft_file.exists()
    return visit.page("start.html", scenarios=_built_in(), maps=built_in_maps(), has_draft=has_draft, errors=errors)


def _require_no_war(visit: Visit) -> None:
    if visit.room.has_war():
        raise Refusal.of("room.war_begun")


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """Refusals name it without its folder."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scenario.yaml"
        try:
            yield path
        except Refusal as refusal:
            raise Refusal(*(renamed(message, str(path), path.name) for message in refusal.messages)) from None


def _keep_draft(visit: Visit, data: bytes) -> None:
    """Only a scenario that a war can start from. It may name no file: a link must not reach the rest of the disk."""
    document = document_of("scenario.yaml", data, Scenario, typed=True)
    if document.record.map.lower() not in built_in_maps():
        document.refuse([Problem.of(("map",), "room.own_map", maps=list(built_in_maps()))])
    if document.record.scenery:
        document.refuse([Problem.of(("scenery",), "room.scenery")])
    with _scratch_file() as path:
        path.write_bytes(data)
        load_setup(str(path))
    write_file(visit.room.folder.draft_file, data)
    if visit.room.balance_run:
        visit.room.balance_run.stop()
        visit.room.balance_run = None


def _without_folder(visit: Visit, warnings: list[str]) -> list[str]:
    return [renamed(warning, str(visit.room.folder.draft_file), "scenario.yaml") for warning in warnings]


def _draft(visit: Visit) -> Setup:
    _require_no_war(visit)
    if not visit.room.folder.draft_file.exists():
        raise Refusal.of("room.no_scenario")
    setup = load_setup(str(visit.room.folder.draft_file))
    return setup._replace(warnings=_without_folder(visit, setup.warnings))


def _chosen() -> bytes:
    if upload := request.files.get("file"):
        data: bytes = upload.read()
        return data
    if path := built_in_scenarios().get(request.form.get("scenario", "")):
        return path.read_bytes()
    if (map := request.form.get("map", "")) not in built_in_maps():
        raise Refusal.of("room.nothing_chosen")
    with _scratch_file() as path:
        init_scenario(map, request.form.get("start", ""), path, around=request.form.get("around", "").strip() or None)
        return path.read_bytes()


@route("POST", "choose", GM)
def choose(visit: Visit) -> Response:
    _require_no_war(visit)
    _keep_draft(visit, _chosen())
    return redirect(f"{visit.home}scenario", 303)


def _editor_page(visit: Visit, errors: Sequence[str] = ()) -> str:
    setup, text = _draft(visit), decode(visit.room.folder.draft_file.read_bytes())
    context = {"errors": errors, "typed": request.form, "text": text, "wars": WARS, "presets": list(PRESETS)}
    context["shown"] = request.args.get("town")
    return editor.page(setup, **visit.context(), **context)


@route("GET", "scenario", GM)
def show(visit: Visit) -> str:
    return _editor_page(visit)


def _start_trial(visit: Visit) -> Response:
    if visit.room.balance_run:
        visit.room.balance_run.stop()
    visit.room.balance_run = BalanceRun(_draft(visit), int(WARS.value(request.form)))
    return redirect(f"{visit.home}balance", 303)


def _start_war(visit: Visit) -> Response:
    presets = tuple(preset for preset in PRESETS if preset in request.form.getlist("preset"))
    if "sealed" in request.form:
        access.set_sealed(visit.room, True)
    outcome = begun(new_campaign(visit.room.root, str(visit.room.folder.draft_file), presets=presets))
    warnings = [warning for warning in outcome.warnings if code_of(warning) != "war.survey_needed"]
    outcome.warnings = _without_folder(visit, warnings)
    return visit.tell(outcome)


@route("POST", "scenario", GM)
def save(visit: Visit) -> ResponseReturnValue:
    """Whatever the button, the form is saved first, so that what is tried or begun is what the GM sees."""
    before = _draft(visit)
    try:
        if "text" in request.form:
            _keep_draft(visit, request.form["text"].encode())
        elif changed := editor.edited(before, request.form):
            _keep_draft(visit, changed)
    except Refusal as refusal:
        messages = refusal.messages if "text" in request.form else [*map(unlocated, refusal.messages)]
        return _editor_page(visit, messages), 400
    if "balance" in request.form:
        return _start_trial(visit)
    if "begin" in request.form:
        return _start_war(visit)
    return visit.tell(Outcome(["Saved."]), "scenario", town=request.form.get("town", ""))


@route("GET", "balance", GM)
def progress(visit: Visit) -> str:
    return visit.page("balance.html", balance_run=visit.room.balance_run or abort(404))


@route("GET", "balance.html", GM)
def findings(visit: Visit) -> str:
    return (visit.room.balance_run and visit.room.balance_run.page) or abort(404)
