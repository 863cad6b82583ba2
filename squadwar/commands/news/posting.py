"""`post`: what Discord has not been told yet. Each message is noted before it is sent, so none goes twice unasked."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from squadwar.commands.judging.offers import Offer, open_offer
from squadwar.commands.news.messages import Draft, briefing_draft, report_draft
from squadwar.commands.news.undelivered import drop, open_keys, title_of
from squadwar.commands.news.webhooks import Answer, Sender
from squadwar.commands.orders.deadlines import orders_due
from squadwar.model.base import SIDES, Side, digest, enemy
from squadwar.model.room import Channel, Posted
from squadwar.store.builds import valid_build
from squadwar.store.filed import still_to_file
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.room import RoomFolder
from squadwar.store.seals import all_seals
from squadwar.store.second_plans import follows_tonight
from squadwar.words import Message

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
    write: Callable[[], Draft]
    is_old: bool = False


def _words(text: str) -> Callable[[], Draft]:
    return partial(Draft, [text])


def _for_a_side(frame: FrameFolder, side: Side, due: dt.datetime | None, now: dt.datetime) -> Iterator[_Subject]:
    if frame.state.winner:
        return
    built, undos = valid_build(frame), len(frame.campaign.undos())
    write = partial(briefing_draft, frame, side)
    if built:
        yield _Subject(f"cards-{built[0].mission}", write)
    else:
        key = f"briefing-{frame.number}-{undos}-{digest(frame.view(side))[:8]}"
        yield _Subject(key, write)
        if follows_tonight(frame):
            pause = Message("discord.pause_began", frame=frame.number, minutes=frame.position.settings.pause_minutes)
            yield _Subject(f"pause-{frame.number}-{undos}", _words(pause))
    if due and still_to_file(frame, side) and dt.timedelta() < due - now <= REMINDER:
        moment = int(due.timestamp())  # Discord shows it in each reader's own time
        text = f"Orders for frame {frame.number} are due <t:{moment}:R>, at <t:{moment}:f>. After that the staff files."
        yield _Subject(f"reminder-{frame.number}-{moment}", _words(text))


def _subjects(
    frame: FrameFolder, channel: Channel, due: dt.datetime | None, now: dt.datetime, offer: Offer | None
) -> Iterator[_Subject]:
    """Every report and seal, and the open frame's business."""
    campaign, last, undos = frame.campaign, frame.number - 1, frame.campaign.undos()
    for number in range(1, frame.number):
        key = f"report-{number}-{sum(undo.frame == number for undo in undos)}"
        yield _Subject(key, partial(report_draft, campaign, number, channel), is_old=number < last)
    if channel == "public":
        for seal in all_seals(campaign):
            yield _Subject(f"seal-{seal.seal}", _words(seal.line()), is_old=seal.frame < last)
    for side in SIDES:
        if side == channel:
            yield from _for_a_side(frame, side, due, now)
    if offer and channel == enemy(offer.side):
        yield _Subject(f"offer-{frame.number}-{offer.number}", _words(Message("discord.offer_came")))


def due_posts(campaign: CampaignFolder, room: RoomFolder, now: dt.datetime) -> list[Due]:
    """A new channel is spared the old part of the war. A failed post is dropped once a newer one replaces it."""
    campaign.require_whole()
    frame, posted, found = campaign.current(), room.posted(), []
    due = None if follows_tonight(frame) else orders_due(room, frame.number, len(campaign.undos()), now)
    outdated = set()
    offer = open_offer(room.week(frame.number), [seal.step for seal in all_seals(campaign)])
    for channel, address in room.arrangements().webhooks.items():
        is_gone = digest(address) in posted.gone
        subjects = {f"{channel}-{subject.key}": subject for subject in _subjects(frame, channel, due, now, offer)}
        outdated |= {key for key in open_keys(posted) if key.startswith(f"{channel}-") and key not in subjects}
        for key, subject in subjects.items():
            is_wanted = not subject.is_old or key in posted.sent
            if key in posted.delayed or key in posted.again or (is_wanted and key not in posted.finished):
                found.append(Due(channel, key, title_of(key), None if is_gone else subject.write()))
    if outdated:
        with room.changing_posted() as posted:
            for key in outdated:
                drop(posted, key)
    return found


def _next_message(posted: Posted, key: str, messages: int) -> int | None:
    wanted = [number for number in posted.again.pop(key, []) if number < messages]
    if wanted:
        posted.again |= {key: wanted[1:]} if wanted[1:] else {}
        return wanted[0]
    number = posted.sent.pop(key, 0)
    if key in posted.finished:
        return None
    if number >= messages:
        posted.finished.append(key)
        return None
    posted.sent[key] = number + 1
    return number


def _claim(room: RoomFolder, key: str, messages: int) -> int | None:
    """The number of the post's next message, which counts as lost until Discord answers. None once there is no more."""
    with room.changing_posted() as posted:
        if (number := _next_message(posted, key, messages)) is None:
            posted.delayed.pop(key, None)
        else:
            posted.lost.setdefault(key, []).append(number)
    return number


def _note_answer(room: RoomFolder, key: str, number: int, messages: int, address: str, answer: Answer) -> None:
    with room.changing_posted() as posted:
        if posted.sent.get(key, 0) >= messages:
            del posted.sent[key]
            posted.finished.append(key)
        if answer in (Answer.UNSURE, Answer.REFUSED):
            posted.failed[key] = "unsure" if answer is Answer.UNSURE else "refused"
            posted.lost[key] = sorted({*posted.lost.get(key, []), number})
            posted.delayed.pop(key, None)
            return
        if others := [other for other in posted.lost.pop(key, []) if other != number]:
            posted.lost[key] = others
        if answer is not Answer.SENT:
            posted.again[key] = sorted({number, *posted.again.get(key, [])})
        if answer in (Answer.GONE, Answer.FORUM):
            posted.gone.append(digest(address))
            posted.forums += [digest(address)] if answer is Answer.FORUM else []


def _deliver(room: RoomFolder, sender: Sender, due: Due, address: str) -> Answer:
    posted = room.posted()
    if digest(address) in posted.gone:  # Discord bars those who go on using such a webhook
        return Answer.FORUM if digest(address) in posted.forums else Answer.GONE
    if not due.post:  # the webhook has been replaced since
        return Answer.NOT_SENT
    is_begun = (posted.sent.get(due.key) or due.key in posted.finished) and 0 not in posted.again.get(due.key, [])
    picture = due.post.draw() if due.post.draw and not is_begun else None
    while (number := _claim(room, due.key, len(due.post.messages))) is not None:
        answer = sender.send(address, due.post.messages[number], picture if number == 0 else None)
        _note_answer(room, due.key, number, len(due.post.messages), address, answer)
        if answer is not Answer.SENT:
            return answer
    return Answer.SENT


def _note_cut_short(room: RoomFolder) -> None:
    """Messages that were on their way when the program was stopped."""
    if set(room.posted().lost) - set(room.posted().failed):
        with room.changing_posted() as posted:
            for key in posted.lost:
                posted.failed.setdefault(key, "unsure")


def _note_delay(room: RoomFolder, keys: list[str], answer: Answer) -> None:
    with room.changing_posted() as posted:
        for key in keys:
            posted.delayed[key] = "gone" if answer is Answer.GONE else "forum" if answer is Answer.FORUM else "not_sent"


def send_posts(room: RoomFolder, posts: list[Due], sender: Sender) -> list[Delivery]:
    """Call it with the campaign unlocked, so that Discord cannot hold up the war. A failure stops its channel."""
    deliveries: list[Delivery] = []
    with room.sole_sender() as is_sole:
        if not is_sole:
            return []
        _note_cut_short(room)
        for index, due in enumerate(posts):
            address = room.arrangements().webhooks.get(due.channel)
            if not address or any(one.channel == due.channel and one.answer is not Answer.SENT for one in deliveries):
                continue
            answer = _deliver(room, sender, due, address)
            deliveries.append(Delivery(due.channel, due.title, answer))
            if answer is not Answer.SENT:
                is_lost = answer in (Answer.UNSURE, Answer.REFUSED)
                _note_delay(room, [one.key for one in posts[index + is_lost :] if one.channel == due.channel], answer)
    return deliveries
