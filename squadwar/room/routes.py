"""Every route behind a link, with the roles that may use it. There is no way to add one without naming them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from flask import request
from flask.typing import ResponseReturnValue

from squadwar.model.room import COMMANDER, PILOTS, ROLES, Role
from squadwar.room.visit import QuestionError, Visit
from squadwar.words import code_of

MOST_FORM_BYTES = 1_000_000
MOST_UPLOAD_BYTES = 64_000_000
GM: tuple[Role, ...] = ("gm",)
COMMANDERS = tuple(COMMANDER.values())
SQUADS = (*COMMANDERS, *PILOTS.values())
ANYONE = ROLES
View = TypeVar("View", bound=Callable[..., ResponseReturnValue])


class Route(NamedTuple):
    """`view` takes the `Visit`, and then the parts of the path. A team's link is one of its side's pilots' links,
    which also reaches the routes that are `for_teams`.
    """

    method: str
    path: str
    roles: Sequence[Role]
    view: Callable[..., ResponseReturnValue]
    most_bytes: int
    for_teams: bool

    def admits(self, visit: Visit) -> bool:
        return visit.role in self.roles or (self.for_teams and bool(visit.team))


ROUTES: list[Route] = []


def _asking(view: Callable[..., ResponseReturnValue], visit: Visit, **parts: object) -> ResponseReturnValue:
    """A question's page sends the same form again, with a yes to each of its warnings."""
    try:
        return view(visit, **parts)
    except QuestionError as question:
        fields = [*request.form.items(multi=True), *question.fields.items()]
        fields += [("sure", code_of(warning) or "") for warning in question.warnings]
        return visit.page("question.html", warnings=question.warnings, fields=fields, action=request.path), 409


def route(
    method: str, path: str, roles: Sequence[Role], most_bytes: int = MOST_FORM_BYTES, *, for_teams: bool = False
) -> Callable[[View], View]:
    def add(view: View) -> View:
        ROUTES.append(Route(method, path, roles, partial(_asking, view), most_bytes, for_teams))
        return view

    return add
