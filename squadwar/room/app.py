"""The Flask application: each route behind its guards, and a page for each way that a request can fail."""

from __future__ import annotations

import traceback
from contextlib import nullcontext
from functools import partial
from typing import NoReturn

import click
from flask import Flask, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge, TooManyRequests

from squadwar.briefing.html import render
from squadwar.il2.errors import Il2Error
from squadwar.model.problems import Refusal
from squadwar.room import (  # noqa: F401
    access,
    carrying,
    consent,
    discord,
    ending,
    files,
    first_flight,
    guards,
    home,
    host_program,
    hosting,
    orders,
    pilots,
    replays,
    roster,
    scenarios,
    seating,
    second_plans,
    sorties,
    squads,
    survey,
)
from squadwar.room.backups import Watch
from squadwar.room.routes import MOST_FORM_BYTES, ROUTES, Route
from squadwar.room.visit import Visit, form_token
from squadwar.room.war_room import WarRoom
from squadwar.store.damage import Damaged
from squadwar.words import Message, say


def _message(title: str, text: str | None, status: int) -> tuple[str, int]:
    return render("room/message.html", title=title, text=text and say(text, "room")), status


def _refused(visit: Visit, messages: tuple[str, ...]) -> tuple[str, int]:
    try:
        return home.home_page(visit, messages), 400
    except (Refusal, Il2Error) as damage:
        # What is wrong with a file may quote it.
        why = "\n".join(map(visit.plain, damage.messages)) if visit.is_umpire else Message("room.unreadable")
        return _message("The war cannot be read", why, 503)


class _Gate:
    def __init__(self, room: WarRoom, listening_on: str) -> None:
        self._room = room
        self._listening_on = listening_on
        self._wrong_links = guards.WrongLinks()
        self._watch = Watch(room)

    def check_request(self) -> None:
        self._room.folder.finish_commit()
        address = self._room.folder.arrangements().address
        guards.require_own_host(self._listening_on, address)
        if request.method == "POST":
            guards.require_same_site(address)

    def _turn_away(self) -> NoReturn:
        if self._wrong_links.too_many(request.remote_addr):
            raise TooManyRequests(Message("room.too_many_wrong_links"), retry_after=60)
        raise NotFound()

    def enter(self, route: Route, token: str, **parts: object) -> ResponseReturnValue:
        with self._room.one_look() if route.method == "GET" else nullcontext():
            return self._answer(route, access.visit_by(self._room, token) or self._turn_away(), parts)

    def _answer(self, route: Route, visit: Visit, parts: dict[str, object]) -> ResponseReturnValue:
        if not route.admits(visit):
            abort(403, Message("room.not_your_page"))
        if route.method == "POST":
            request.max_content_length = route.most_bytes
            guards.require_form_token(visit.form_token)
        try:
            return self._watch.page_before(visit, route) or route.view(visit, **parts)
        except (Refusal, Il2Error) as refusal:
            errors = refusal.messages if route.path == "restore" else ()
            return self._watch.page(visit, errors) or _refused(visit, refusal.messages)
        except HTTPException:
            raise
        except Exception:
            if page := self._watch.page(visit):  # a damaged file may fail in any way
                return page
            raise

    def invitation(self, token: str) -> ResponseReturnValue:
        """Only a press of its button uses it up, so a chat program's preview does not."""
        role = guards.role_of(token, access.open_invitations(self._room)) or self._turn_away()
        if request.method != "POST":
            return access.invitation_page(role, form_token(self._room, token))
        guards.require_form_token(form_token(self._room, token))
        return access.accept_invitation(self._room, role, token)

    def elsewhere(self, path: str = "") -> ResponseReturnValue:
        if path:
            self._turn_away()
        return _message("War room", Message("room.open_your_link"), 200)


def _failed(error: Exception) -> ResponseReturnValue:
    """Flask's own report would write the link into the log."""
    if isinstance(error, RequestEntityTooLarge):
        megabytes = (request.max_content_length or MOST_FORM_BYTES) // 1_000_000
        return _message("Too large", Message("room.too_large", megabytes=megabytes), 413)
    if isinstance(error, HTTPException):
        text = Message("room.no_such_link") if isinstance(error, NotFound) else error.description
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        return *_message(error.name, text, error.code or 500), headers
    if isinstance(error, Damaged):
        return _message("The war is damaged", Message("backups.gm_must_restore"), 503)
    if isinstance(error, Refusal | OSError):
        click.echo(str(error), err=True)
    else:
        traceback.print_exception(error)
    return _message("That did not work", Message("room.failed"), 500)


def create_app(room: WarRoom, listening_on: str = "127.0.0.1") -> Flask:
    app, gate = Flask(__name__, static_folder=None), _Gate(room, listening_on)
    app.config.update(MAX_CONTENT_LENGTH=MOST_FORM_BYTES, MAX_FORM_MEMORY_SIZE=MOST_FORM_BYTES, MAX_FORM_PARTS=5000)
    app.before_request(gate.check_request)
    app.after_request(guards.add_headers)
    app.register_error_handler(Exception, _failed)
    for route in ROUTES:
        name, view = f"{route.method} {route.path}", partial(gate.enter, route)
        app.add_url_rule(f"/w/<token>/{route.path}", name, view, methods=[route.method])
    # Flask would redirect this one, and behind a proxy to the wrong address.
    front_page = next(route for route in ROUTES if not route.path)
    app.add_url_rule("/w/<token>", "home", partial(gate.enter, front_page))
    app.add_url_rule("/invitation/<token>", "invitation", gate.invitation, methods=["GET", "POST"])
    app.add_url_rule("/", "outside", gate.elsewhere)
    app.add_url_rule("/<path:path>", "elsewhere", gate.elsewhere)
    app.url_map.merge_slashes = False
    return app
