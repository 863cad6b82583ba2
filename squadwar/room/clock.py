"""The steps that the room takes by itself: filing for a late side and, in a sealed war, building and resolving."""

from __future__ import annotations

import datetime as dt
import time
from collections.abc import Callable
from functools import partial

from squadwar.commands.judging.resolving import resolve_frame
from squadwar.commands.mission.building import build
from squadwar.commands.orders.deadlines import file_for_the_late
from squadwar.documents.document import read
from squadwar.model.problems import Refusal
from squadwar.model.results import Results
from squadwar.model.room import Objections
from squadwar.room.overview import Overview, overview
from squadwar.room.visit import now
from squadwar.room.war_room import Trouble, WarRoom
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.seals import seal_numbers

TIME_TO_OBJECT = dt.timedelta(minutes=10)
LONGEST_DISPUTE = dt.timedelta(hours=24)
"""So that a side which is losing cannot hold up the war by proposing one ruling after another."""
RETRY_SECONDS = 60


def objections(room: WarRoom, seen: Overview) -> Objections:
    """For a frame whose log is in."""
    current = room.folder.week(seen.frame).objections
    if current and current.seal >= len(seen.seals):
        return current
    with room.folder.changing_week(seen.frame) as week:
        if not week.objections or week.objections.seal < len(seen.seals):
            week.objections = Objections(len(seen.seals), now())
    return week.objections


def crashed(frame: FrameFolder) -> bool:
    return frame.results_file.exists() and not read(frame.results_file, Results).ended


def resolves_at(room: WarRoom, seen: Overview) -> dt.datetime:
    """In a sealed war. A proposal that awaits its answer, or a crash, leaves more time."""
    current = objections(room, seen)
    if set(current.accepted) >= set(seen.players):
        return current.since
    disputed = bool(room.folder.week(seen.frame).proposals) or room.read(crashed)
    return current.since + (LONGEST_DISPUTE if disputed else TIME_TO_OBJECT)


def _step_due(room: WarRoom, seen: Overview) -> Callable[[CampaignFolder], object] | None:
    arrangements, due = room.folder.arrangements(), seen.due(room.folder, now())
    if seen.waiting and due and due <= now():
        return partial(file_for_the_late, room=room.folder)
    if arrangements.sealed and seen.stage == "build":
        return partial(build, dogfight=arrangements.dogfight)
    if arrangements.sealed and seen.stage == "resolve" and resolves_at(room, seen) <= now():
        return resolve_frame
    return None


def advance(room: WarRoom) -> None:
    """Take every step that is due. A refusal is kept for the pages to show."""
    while room.has_war():
        seen = room.read(overview)
        seal, trouble = len(seen.seals), room.trouble
        if trouble and trouble.seal == seal and time.monotonic() < trouble.retry_at:
            return
        if not (step := _step_due(room, seen)):
            return
        try:
            with room.war() as campaign:
                if len(seal_numbers(campaign.root)) == seal:  # or else somebody has just taken a step
                    step(campaign)
        except Refusal as refusal:
            room.trouble = Trouble(seal, refusal, time.monotonic() + RETRY_SECONDS)
            return
