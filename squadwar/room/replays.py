"""The war page links to each frame's replay by its path in the war's folder. In the room, that path leads to it too."""

from __future__ import annotations

from flask import redirect
from werkzeug import Response

from squadwar.room.routes import ANYONE, route
from squadwar.room.visit import Visit


@route("GET", "frames/<int:number>/report.html", ANYONE)
def replay(visit: Visit, number: int) -> Response:
    """The page that it leads to decides who may see it."""
    return redirect(f"{visit.home}whole/{number}")
