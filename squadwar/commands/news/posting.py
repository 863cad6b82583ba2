"""`post`: what Discord has not been told yet. Each message is noted before it is sent, so none goes twice."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from squadwar.commands.news.messages import Draft, briefing_draft, report_draft
from squadwar.commands.news.webhooks import Answer, Sender
from squadwar.commands.orders.deadlines import orders_due
from squadwar.model.base import SIDES, Side, digest
from squadwar.model.room import Channel
from squadwar.store.builds import valid_build
from squadwar.store.filed import still_to_file
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.room import RoomFolder
from squadwar.store.seals import all_seals

REMINDER = dt.timedelta(hours=24)


class Due(NamedTuple):
    """`key` changes whenever what there is to tell does. Nothing is drafted for a webhook that is gone."""

    channel: Channel
    key: str
    title: str
    post: Draft | None


class Delivery(NamedTuple):
    channel: Channel
    title: str
    answer: Answer


class _Subject(NamedTuple):
    key: str
    title: str
    write: Callable[[], Draft]


def _words(text: str) -> Callable[[], Draft]:
    return partial(Draft, [text])


def _for_a_side(frame: FrameFolder, side: Side, due: dt.datetime | None, now: dt.datetime) -> Iterator[_Subject]:
    if frame.state.winner:
        return
    built, undos = valid_build(frame), len(frame.campaign.undos())
    write = partial(briefing_draft, frame, side)
    if built:
        yield _Subject(f"cards-{built[0].mission}", f"flight cards of frame {frame.number}", write)
    else:
        key = f"briefing-{frame.number}-{undos}-{digest(frame.view(side))[:8]}"
        yield _Subject(key, f"briefing of frame {frame.number}", write)
    if due and still_to_file(frame, side) and dt.timedelta() < due - now <= REMINDER:
        moment = int(due.timestamp())  # Discord shows it in each reader's own time
        text = f"Orders for frame {frame.number} are due <t:{moment}:R>, at <t:{moment}:f>. After that the staff files."
        yield _Subject(f"reminder-{frame.number}-{moment}", "reminder", _words(text))


def _subjects(frame: FrameFolder, channel: Channel, due: dt.datetime | None, now: dt.datetime) -> Iterator[_Subject]:
    """The last frame's report and seals, and the open one's business. A new channel is spared the rest of the war."""
    campaign, last = frame.campaign, frame.number - 1
    if last:
        key = f"report-{last}-{sum(undo.frame == last for undo in campaign.undos())}"
        yield _Subject(key, f"report of frame {last}", partial(report_draft, campaign, last, channel))
    if channel == "public":
        for seal in all_seals(campaign):
            if seal.frame >= last:
                yield _Subject(f"seal-{seal.seal}", f"seal {seal.number}", _words(seal.line()))
    for side in SIDES:
        if side == channel:
            yield from _for_a_side(frame, side, due, now)


def due_posts(campaign: CampaignFolder, room: RoomFolder, now: dt.datetime) -> list[Due]:
    frame, posted, found = campaign.current(), room.posted(), []
    due = orders_due(room, frame.number, len(campaign.undos()), now)
    for channel, address in room.arrangements().webhooks.items():
        is_gone = digest(address) in posted.gone
        for subject in _subjects(frame, channel, due, now):
            if (key := f"{channel}-{subject.key}") not in posted.finished:
                found.append(Due(channel, key, subject.title, None if is_gone else subject.write()))
    return found


def _claim(room: RoomFolder, key: str, messages: int) -> int | None:
    """The number of the post's next message, which is noted as sent. None once there is no more."""
    with room.changing_posted() as posted:
        number = posted.sent.pop(key, 0)
        if key in posted.finished:
            return None
        if number >= messages:
            posted.finished.append(key)
            return None
        posted.sent[key] = number + 1
    return number


def _deliver(room: RoomFolder, sender: Sender, due: Due, address: str) -> Answer:
    posted = room.posted()
    if digest(address) in posted.gone:  # Discord bars those who go on using such a webhook
        return Answer.GONE
    if not due.post:  # the webhook has been replaced since
        return Answer.NOT_SENT
    is_begun = posted.sent.get(due.key) or due.key in posted.finished
    picture = due.post.draw() if due.post.draw and not is_begun else None
    while (number := _claim(room, due.key, len(due.post.messages))) is not None:
        answer = sender.send(address, due.post.messages[number], picture if number == 0 else None)
        if answer in (Answer.NOT_SENT, Answer.GONE):
            with room.changing_posted() as posted:
                posted.sent[due.key] = number
                posted.gone += [digest(address)] if answer is Answer.GONE else []
        if answer is not Answer.SENT:
            return answer
    return Answer.SENT


def send_posts(room: RoomFolder, posts: list[Due], sender: Sender) -> list[Delivery]:
    """Call it with the campaign unlocked, so that Discord cannot hold up the war. A failure stops its channel."""
    deliveries: list[Delivery] = []
    with room.sole_sender() as is_sole:
        for due in posts if is_sole else ():
            address = room.arrangements().webhooks.get(due.channel)
            failed = any(one.channel == due.channel and one.answer is not Answer.SENT for one in deliveries)
            if address and not failed:
                deliveries.append(Delivery(due.channel, due.title, _deliver(room, sender, due, address)))
    return deliveries
