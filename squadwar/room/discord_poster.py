"""Posts to Discord as each step ends. It has a thread of its own, so a slow answer holds up nothing."""

from __future__ import annotations

import time

from squadwar.commands.news.posting import due_posts, send_posts
from squadwar.commands.news.webhooks import Sender
from squadwar.room.overview import overview
from squadwar.room.visit import now
from squadwar.room.war_room import WarRoom

ROUND_SECONDS = 300
"""How often it looks for reminders, and tries again what failed, while nothing changes."""


class DiscordPoster:
    def __init__(self, room: WarRoom) -> None:
        self._room = room
        self._sender = Sender()
        self._last_news: object = None
        self._next_round = 0.0

    def go(self) -> None:
        room, arrangements = self._room, self._room.folder.arrangements()
        if not (arrangements.webhooks and room.has_war()):
            return
        news = room.read(overview), arrangements, room.folder.posted().asked
        if news == self._last_news and time.monotonic() < self._next_round:
            return
        self._last_news, self._next_round = news, time.monotonic() + ROUND_SECONDS
        with room.war() as campaign:
            posts = due_posts(campaign, room.folder, now())
        send_posts(room.folder, posts, self._sender)
