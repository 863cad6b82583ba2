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


class _Reading(NamedTuple):
    """All that has been worked out from the campaign while its files had this `stamp`."""

    stamp: object
    frame: FrameFolder
    answers: dict[Hashable, Any]


class Trouble(NamedTuple):
    """Why the room could not take a step by itself after this `seal`, and when it will try again."""

    seal: int
    refusal: Refusal
    retry_at: float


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

    def _stamp(self) -> object:
        """Differs after any step, whoever took it, and after a hand edit."""
        try:
            latest = own_files.frame_numbers(self.root)[-1:]
            frame = self.root / "frames" / f"{latest[0] if latest else 0:03}"
            return [_listing(folder) for folder in (self.root, frame, frame / "orders", frame / "mission")], latest
        except OSError:  # a step is moving folders just now
            return object()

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

    def read(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """`question(open frame, *arguments)`. It is worked out once, under the lock, and kept until the war changes."""
        key, reading = (question, arguments), self._reading
        if reading and key in reading.answers and self._is_fresh(reading):
            answer: T = reading.answers[key]
            return answer
        with self.war() as campaign:
            stamp, reading = self._stamp(), self._reading
            if not reading or reading.stamp != stamp or len(reading.answers) >= MOST_REMEMBERED:
                reading = self._reading = _Reading(stamp, campaign.current(), {})
            if key not in reading.answers:
                reading.answers[key] = question(reading.frame, *arguments)
            answer = reading.answers[key]
            return answer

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
