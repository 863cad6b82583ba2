"""One request by one role, and what that role may see."""

from __future__ import annotations

import datetime as dt
import hmac
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from time import time
from urllib.parse import urlencode

from flask import abort, redirect, request
from werkzeug import Response

from squadwar.briefing.html import render
from squadwar.model.base import Side
from squadwar.model.problems import Refusal
from squadwar.model.room import COMMANDER, Role, side_of
from squadwar.room.overview import Overview, overview
from squadwar.room.war_room import WarRoom
from squadwar.store.folder import CampaignFolder
from squadwar.wording.outcome import Outcome
from squadwar.words import say


def now() -> dt.datetime:
    return dt.datetime.fromtimestamp(int(time()), dt.UTC)


def form_token(room: WarRoom, token: str) -> str:
    """What a form must send back. Only one who can read this link's pages can know it."""
    return hmac.new(room.folder.links().form_key.encode(), token.encode(), "sha256").hexdigest()


class Visit:
    def __init__(self, room: WarRoom, role: Role, token: str, team: str | None = None) -> None:
        """`team` is given for a link that plans for one of a side's teams alone (V10)."""
        self.team = team
        self.room = room
        self.role = role
        self.home = f"/w/{token}/"
        self.form_token = form_token(room, token)
        self.side = side_of(role)
        self.is_commander = role in COMMANDER.values()
        self.arrangements = room.folder.arrangements()

    @property
    def own_side(self) -> Side:
        """For routes that only a side's roles reach."""
        return self.side or abort(403)

    @cached_property
    def seen(self) -> Overview:
        return self.room.read(overview)

    @property
    def is_published(self) -> bool:
        """Whether the war is over, and its secrets are everyone's."""
        if not self.seen.winner:
            return False
        return self.arrangements.sealed or self.arrangements.revealed_at == len(self.seen.seals)

    @property
    def is_umpire(self) -> bool:
        """A GM who does not play."""
        return self.role == "gm" and not self.arrangements.sealed

    @property
    def sees_all(self) -> bool:
        return self.is_umpire or self.is_published

    def may_read(self, audience: str) -> bool:
        """`audience` is a side, or `public`."""
        return audience in ("public", self.side) or self.sees_all

    @contextmanager
    def war(self) -> Iterator[CampaignFolder]:
        """The locked campaign, unless it has moved on since the form's page was drawn."""
        with self.room.war() as campaign:
            self.require_frame(campaign.current().number)
            yield campaign

    def require_frame(self, number: int) -> None:
        if request.form.get("frame") != str(number):
            raise Refusal.of("room.page_out_of_date", number=number)

    def plain(self, message: str) -> str:
        """As the room words it, and without the server's own folders."""
        return (
            say(message, "room")
            .replace(f"{self.room.root}{os.sep}", "")
            .replace(str(self.room.root), "the war's folder")
        )

    def page(self, template: str, **context: object) -> str:
        return render(f"room/{template}", **self.context(), **context)

    def context(self) -> dict[str, object]:
        """What every page of the room needs."""
        return {"visit": self, "notice": self.room.notice(self.role, request.args.get("notice", ""))}

    def tell(self, outcome: Outcome, page: str = "", **query: str) -> Response:
        """Show it on a page that can be reloaded without doing the thing again."""
        query["notice"] = self.room.leave_notice(self.role, outcome)
        return redirect(f"{self.home}{page}?{urlencode(query)}", 303)
