"""The words for the war room's links and posts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from squadwar.wording.outcome import Outcome

if TYPE_CHECKING:
    from squadwar.commands.news.posting import Delivery
    from squadwar.model.room import Role

ROLE_NAMES: dict[Role, str] = {
    "gm": "GM",
    "host": "Host",
    "public": "Public",
    "red-commander": "Red commander",
    "red-pilots": "Red pilots",
    "blue-commander": "Blue commander",
    "blue-pilots": "Blue pilots",
}


def delivery(one: Delivery) -> str:
    return f"To the {one.channel} channel: the {one.title} {one.answer.value}."


def posted(deliveries: list[Delivery]) -> Outcome:
    return Outcome([delivery(one) for one in deliveries] or ["There is nothing new to post."])
