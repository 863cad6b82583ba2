"""The war page links to each frame's replay by its path in the war's folder. In the room, that path leads to it too."""

from __future__ import annotations

from flask import Response

from squadwar.room.files import whole_report
from squadwar.room.routes import ANYONE, route
from squadwar.room.visit import Visit


@route("GET", "frames/<int:number>/report.html", ANYONE)
def replay(visit: Visit, number: int) -> Response:
    return whole_report(visit, number)
