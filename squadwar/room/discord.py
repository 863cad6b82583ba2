"""The posts to Discord that failed, and Send again."""

from __future__ import annotations

from typing import NamedTuple

from flask import abort, request
from werkzeug import Response

from squadwar.commands.news.undelivered import Undelivered, forget, send_again, undelivered
from squadwar.model.problems import Refusal
from squadwar.room.access import channels_in_care
from squadwar.room.routes import COMMANDERS, GM, route
from squadwar.room.visit import Visit
from squadwar.wording.outcome import Outcome
from squadwar.wording.room import delivery
from squadwar.words import Message


class Listed(NamedTuple):
    post: Undelivered
    text: str


def failed_posts(visit: Visit) -> list[Listed]:
    return [Listed(one, delivery(one)) for one in undelivered(visit.room.folder, channels_in_care(visit))]


@route("POST", "send-again", (*GM, *COMMANDERS))
def again(visit: Visit) -> Response:
    """The sending is left to the room's own thread, so that Discord holds up no page."""
    channel = next((one for one in channels_in_care(visit) if one == request.form.get("channel")), None) or abort(403)
    keys = [one.key for one in undelivered(visit.room.folder, [channel]) if one.key == request.form.get("post")]
    if not keys:
        raise Refusal.of("discord.not_listed")
    if "forget" in request.form:
        forget(visit.room.folder, keys)
        return visit.tell(Outcome([Message("discord.forgotten")]))
    send_again(visit.room.folder, keys)
    return visit.tell(Outcome([Message("discord.will_be_sent")]))
