"""What the war room adds to a commander's briefing: Send, and the orders on file."""

from __future__ import annotations

from squadwar.briefing.html import embedded
from squadwar.commands.orders.filing import side_parts
from squadwar.documents.document import to_yaml
from squadwar.model.base import Side
from squadwar.model.problems import Refusal
from squadwar.room.orders import why_closed
from squadwar.room.visit import Visit
from squadwar.store.folder import FrameFolder
from squadwar.store.second_plans import second_plan


def _files(frame: FrameFolder, side: Side, second: bool) -> list[dict[str, str | None]]:
    """The side's file or its teams', unchecked, since the planner shows their faults. A damaged one has no text."""
    try:
        parts = second_plan(frame, side) if second else side_parts(frame, side)
        return [{"team": part.team, "text": to_yaml(part).decode()} for part in parts]
    except Refusal:
        return [{"team": None, "text": None}]


def with_send_button(visit: Visit, page: str, *, second: bool = False) -> str:
    """A team's link gets only the orders that its Send would replace. A `second` plan is for the next frame (F11)."""
    side, team = visit.own_side, visit.team
    files = [file for file in visit.room.read(_files, side, second) if not team or file["team"] in (None, team)]
    closed = why_closed(visit, side, second=second)
    sending = {"frame": visit.seen.frame, "closed": closed, "team": team, "files": files}
    before, end, after = page.rpartition("</body>")
    return before + visit.page("send.html", sending=embedded(sending)) + end + after
