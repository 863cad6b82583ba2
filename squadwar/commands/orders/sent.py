"""What a side sends: typed orders, or a plan that it has drawn in the game's editor."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from squadwar.documents.document import Document, document_of, read_bytes, text_of, to_yaml
from squadwar.il2.errors import Il2Error
from squadwar.il2.limits import MAX_FILE_BYTES
from squadwar.model.base import SIDES, Side
from squadwar.model.orders import Orders
from squadwar.model.problems import MOST_PROBLEMS, Problem, Refusal
from squadwar.model.view import SideView
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.second_plans import view_for
from squadwar.words import Message, located, say

_MAIN = re.compile(rb"(?im)^[^\x21-\x7e\n]*\[main\][^\n]*\n(?:[^\[\n]*\n)*?[ \t]*map[ \t]")

Views = Callable[[Side, int], SideView]
"""A side's view, for orders that are meant for the frame of this number."""


def _side_in_name(name: str) -> Side | None:
    """A file that is called `red-plan.mis`, or the like, must be Red's."""
    return next(
        (side for side in SIDES if re.match(rf"{side}[\W_]*(second[\W_]*)?plan", Path(name).name, re.IGNORECASE)), None
    )


class DrawnOrders:
    """A plan, which answers as a `Document` of orders does.

    It is read with its side's secrets. So whoever may know only one `side`'s must name that side.
    """

    def __init__(
        self, views: Views, name: str, data: bytes, encoding: str | None, team: str | None, side: Side | None
    ) -> None:
        from squadwar.editor.reading import ReadPlan, stamp_in
        from squadwar.il2.mis import MisFile
        from squadwar.il2.mission import Mission

        if len(data) > MAX_FILE_BYTES:
            raise Refusal.of("files.too_large", name=name, limit=MAX_FILE_BYTES)
        self.name, self.text = name, text_of(name, data, encoding)[0]
        try:
            file = MisFile(self.text.encode(), name, "utf-8")
            mission = Mission.from_file(file)
        except Il2Error as error:
            raise Refusal(*error.messages) from None
        side, stamp = side or _side_in_name(name), stamp_in(mission)
        # The GM cannot see whose plan a file is, and must not send one side's faults to the other.
        whose = [Message("editor.whose_faults", side=stamp.side.title())] if stamp and not side else []
        self._whose: list[str] = [located(words, name) for words in whose]
        try:
            view = views(side or (stamp.side if stamp else "red"), stamp.frame if stamp else 0)
            self._plan = ReadPlan(view, file, mission)
        except Refusal as refusal:
            raise Refusal(*refusal.messages, *self._whose) from None
        self.record, self.warnings = self._plan.orders, self._plan.left_out
        self.record.team = team

    @property
    def understood(self) -> list[str]:
        lines, side = self._plan.understood, self.record.side.title()
        return [Message("editor.understood", side=side, orders=lines)] if lines else []

    def messages(self, problems: Iterable[Problem]) -> list[str]:
        told = list(dict.fromkeys(self._plan.told(problem, is_fault=True) for problem in problems))
        return [*told[:MOST_PROBLEMS], *self._whose] if told else []

    def cautions(self, problems: Iterable[Problem]) -> list[str]:
        empty = [] if self._plan.understood else [located(Message("editor.nothing_drawn"), self.name)]
        return [*empty, *(self._plan.told(problem, is_fault=False) for problem in problems)]

    def refuse(self, problems: Iterable[Problem]) -> None:
        if messages := self.messages(problems):
            raise Refusal(*messages)

    def as_orders_file(self) -> str:
        """Unchecked, so that a fault can be mended in the planner. Its comments say how the plan was read."""
        return to_yaml(self.record, "\n".join(map(say, [*self.understood, *self.warnings]))).decode()


Sent = Document[Orders] | DrawnOrders


def _is_mission(data: bytes) -> bool:
    """By its first section, whatever its name, line ends or form of Unicode."""
    return bool(_MAIN.search(data[:10_000].replace(b"\0", b"").replace(b"\r", b"\n")))


def refuse_editors_text(name: str) -> None:
    """The editor saves a second file beside a mission, and Windows hides the endings that tell them apart."""
    if name.lower().endswith(".properties"):
        raise Refusal.of("editor.only_its_text", name=name)


def sent_as(
    views: Views,
    name: str,
    data: bytes,
    encoding: str | None = None,
    team: str | None = None,
    side: Side | None = None,
) -> Sent:
    """`team` and `side` are for a plan. Typed orders name their own."""
    refuse_editors_text(name)
    if _is_mission(data) or name.lower().endswith(".mis"):
        return DrawnOrders(views, name, data, encoding, team, side)
    return document_of(name, data, Orders, typed=True, encoding=encoding)


def open_sent(frame: FrameFolder, path: Path, encoding: str | None, team: str | None) -> Sent:
    sent = sent_as(partial(view_for, frame), str(path), read_bytes(path, MAX_FILE_BYTES), encoding, team)
    if team and isinstance(sent, Document):
        raise Refusal(located(Message("editor.team_is_typed"), path))
    return sent


def convert_plan(campaign: CampaignFolder, path: Path, encoding: str | None = None, team: str | None = None) -> str:
    """`orders convert`. It files nothing."""
    data = read_bytes(path, MAX_FILE_BYTES)
    views = partial(view_for, campaign.open_frame())
    return DrawnOrders(views, str(path), data, encoding, team, None).as_orders_file()
