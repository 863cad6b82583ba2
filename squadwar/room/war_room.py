"""What all requests share: the campaign, what has been read from it, and the notices that wait to be shown."""

from __future__ import annotations

import datetime as dt
import os
import secrets
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from squadwar.model.host_link import Report
from squadwar.model.problems import Refusal
from squadwar.model.room import Role
from squadwar.room.balance_run import BalanceRun
from squadwar.store import own_files
from squadwar.store.folder import CampaignFolder, FrameFolder, is_campaign, open_campaign
from squadwar.store.room import RoomFolder, file_stamp
from squadwar.store.seals import SEALS
from squadwar.store.transaction import COMMIT
from squadwar.wording.outcome import Outcome

MOST_NOTICES = 500
MOST_REMEMBERED = 200
T = TypeVar("T")


class _Stamp(NamedTuple):
    """Of the files that a war is played on, of those that its past and its rules are read from, and of all."""

    world: object
    past: object
    whole: object


class _Reading(NamedTuple):
    """All that has been worked out from the campaign while its files had this `stamp`."""

    stamp: _Stamp
    frame: FrameFolder
    answers: dict[Hashable, Any]
    past: dict[Hashable, Any]


class Trouble(NamedTuple):
    """Why the room could not take a step by itself after this `seal`, and when it will try again."""

    seal: int
    refusal: Refusal
    retry_at: float


class Heard(NamedTuple):
    """The last report of the host's program, when it came, and when the flying started."""

    report: Report
    at: dt.datetime
    started: dt.datetime | None


def _listing(folder: Path) -> dict[str, object]:
    """The stamp of each record and mission, and how many seals there are."""
    found: dict[str, object] = {}
    for name in os.listdir(folder) if folder.is_dir() else ():  # noqa: PTH208  (a Path for each name is slow)
        if name == SEALS:
            found[name] = len(os.listdir(folder / name))  # noqa: PTH208
        elif name.endswith((".yaml", ".mis")) or name == COMMIT:
            found[name] = file_stamp(folder / name)
    return found


class WarRoom:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.folder = RoomFolder(self.root)
        self.balance_run: BalanceRun | None = None
        self.trouble: Trouble | None = None
        self.heard: Heard | None = None
        self.open_since: dt.datetime | None = None
        self.last_tick: dt.datetime | None = None
        self._turn = threading.Lock()
        self._reading: _Reading | None = None
        self._looking = threading.local()
        self._holding = threading.local()
        self._notices: dict[tuple[Role, str], Outcome] = {}
        self._notices_turn = threading.Lock()

    def has_war(self) -> bool:
        return bool(self._reading) or is_campaign(self.root)

    def forget_war(self) -> None:
        """With the campaign locked, once its files are gone."""
        self._reading = self.trouble = self.heard = None

    @contextmanager
    def war(self) -> Iterator[CampaignFolder]:
        """The campaign, locked against other requests and against the command line."""
        if not self.has_war():
            raise Refusal.of("room.war_not_begun")
        if held := getattr(self._holding, "campaign", None):
            yield held
            return
        with self._turn, open_campaign(self.root) as campaign:
            self._holding.campaign = campaign
            try:
                yield campaign
            finally:
                self._holding.campaign = None

    def _stamp(self) -> _Stamp:
        """Differs after any step, whoever took it, and after a hand edit."""
        try:
            latest = max(own_files.frame_numbers(self.root), default=0)
            frame = self.root / "frames" / f"{latest:03}"
            top, own, *parts = map(_listing, (self.root, frame, frame / "orders", frame / "mission"))
        except OSError:  # a step is moving folders just now
            return _Stamp(object(), object(), object())
        past = latest, top | {SEALS: None}, own.get("state.yaml"), own.get("rulings.yaml")
        return _Stamp([top.get(name) for name in own_files.FIXED], past, [top, own, parts])

    @contextmanager
    def one_look(self) -> Iterator[None]:
        """For a request that changes nothing: the files are looked at once, and not again for each question."""
        reading = self._reading
        self._looking.at = reading if reading and reading.stamp == self._stamp() else None
        try:
            yield
        finally:
            self._looking.at = None

    def _is_fresh(self, reading: _Reading) -> bool:
        return reading is getattr(self._looking, "at", None) or reading.stamp == self._stamp()

    def _read_anew(self, campaign: CampaignFolder, stamp: _Stamp) -> _Reading:
        """In a long war, reading its map and its past again after each step would hold up every page for a second."""
        before, past = self._reading, {}
        if before and before.stamp.world == stamp.world:
            campaign.share_world(before.frame.campaign)
        if before and before.stamp.past == stamp.past and len(before.past) < MOST_REMEMBERED:
            past = before.past
        return _Reading(stamp, campaign.current(), {}, past)

    def _answer(self, question: Callable[..., T], arguments: tuple[Hashable, ...], *, of_the_past: bool) -> T:
        def answers(reading: _Reading) -> dict[Hashable, T]:
            return reading.past if of_the_past else reading.answers

        key, reading = (question, arguments), self._reading
        if reading and key in answers(reading) and self._is_fresh(reading):
            return answers(reading)[key]
        with self.war() as campaign:
            stamp, reading = self._stamp(), self._reading
            if not reading or reading.stamp != stamp or len(answers(reading)) >= MOST_REMEMBERED:
                reading = self._reading = self._read_anew(campaign, stamp)
            if key not in answers(reading):
                answers(reading)[key] = question(reading.frame, *arguments)
            return answers(reading)[key]

    def read(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """`question(open frame, *arguments)`. It is worked out once, under the lock, and kept until the war changes."""
        return self._answer(question, arguments, of_the_past=False)

    def read_past(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """The same, for a question that the open frame's orders, mission and log have no bearing on."""
        return self._answer(question, arguments, of_the_past=True)

    def leave_notice(self, role: Role, outcome: Outcome) -> str:
        """Return the id by which that role, and no other, can see it."""
        id = secrets.token_hex(8)
        with self._notices_turn:
            self._notices[role, id] = outcome
            if len(self._notices) > MOST_NOTICES:
                del self._notices[next(iter(self._notices))]
        return id

    def notice(self, role: Role, id: str) -> Outcome | None:
        return self._notices.get((role, id))
