"""Every route behind a link, with the roles that may use it. There is no way to add one without naming them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from flask.typing import ResponseReturnValue

from squadwar.model.room import COMMANDER, PILOTS, ROLES, Role

MOST_FORM_BYTES = 1_000_000
MOST_UPLOAD_BYTES = 64_000_000
GM: tuple[Role, ...] = ("gm",)
COMMANDERS = tuple(COMMANDER.values())
SQUADS = (*COMMANDERS, *PILOTS.values())
ANYONE = ROLES
View = TypeVar("View", bound=Callable[..., ResponseReturnValue])


class Route(NamedTuple):
    """`view` takes the `Visit`, and then the parts of the path."""

    method: str
    path: str
    roles: Sequence[Role]
    view: Callable[..., ResponseReturnValue]
    most_bytes: int


ROUTES: list[Route] = []


def route(method: str, path: str, roles: Sequence[Role], most_bytes: int = MOST_FORM_BYTES) -> Callable[[View], View]:
    def add(view: View) -> View:
        ROUTES.append(Route(method, path, roles, view, most_bytes))
        return view

    return add
