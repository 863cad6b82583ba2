"""The posts that failed, or may not have arrived. They stay listed until they are sent again or taken off the list.

Only a post's key is stored. Its words are written anew when it is sent again.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from squadwar.commands.news.webhooks import Answer
from squadwar.model.room import Channel, Posted
from squadwar.store.room import RoomFolder
from squadwar.words import Message


class Undelivered(NamedTuple):
    channel: Channel
    title: str
    answer: Answer
    key: str

    @property
    def is_lost(self) -> bool:
        """Whether it is sent again only if somebody asks for that. The others are tried again by themselves."""
        return self.answer in (Answer.UNSURE, Answer.REFUSED)


def title_of(key: str) -> str:
    """A key is the channel, the kind of post, and what tells it from others of that kind."""
    _, kind, *rest = key.split("-")
    if kind == "seal":
        return Message("discord.seal", seal=rest[0])
    if kind == "cards":
        return Message("discord.cards", frame=int(rest[-2].removeprefix("f")))
    if kind == "report":
        return Message("discord.report", frame=int(rest[0]))
    if kind == "pause":
        return Message("discord.pause", frame=int(rest[0]))
    if kind == "offer":
        return Message("discord.offer", frame=int(rest[0]))
    return Message("discord.briefing" if kind == "briefing" else "discord.reminder", frame=int(rest[0]))


def undelivered(room: RoomFolder, channels: Collection[Channel]) -> list[Undelivered]:
    """Of those of these channels that have a webhook."""
    posted, webhooks = room.posted(), room.arrangements().webhooks
    return [
        Undelivered(channel, title_of(key), Answer(answer), key)
        for key, answer in (posted.delayed | posted.failed).items()
        for channel in channels
        if channel in webhooks and key.startswith(f"{channel}-")
    ]


def open_keys(posted: Posted) -> set[str]:
    """Of the posts that are not done with."""
    return {*posted.failed, *posted.lost, *posted.again, *posted.delayed}


def drop(posted: Posted, key: str) -> None:
    for listed in (posted.failed, posted.lost, posted.again, posted.delayed):
        listed.pop(key, None)


def send_again(room: RoomFolder, keys: Collection[str]) -> None:
    """Have the next round send the messages of these posts that are missing, and no others."""
    with room.changing_posted() as posted:
        for key in keys:
            if posted.failed.pop(key, None):
                posted.again[key] = sorted({*posted.again.get(key, []), *posted.lost.pop(key, [])})
                posted.delayed.setdefault(key, "not_sent")
        posted.asked += 1


def forget(room: RoomFolder, keys: Collection[str]) -> None:
    """For messages that did arrive, or that nobody needs."""
    with room.changing_posted() as posted:
        for key in keys:
            if posted.failed.pop(key, None):
                posted.lost.pop(key, None)
