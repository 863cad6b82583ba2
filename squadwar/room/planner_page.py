"""What the war room adds to a commander's briefing: Send, and the orders on file."""

from __future__ import annotations

from squadwar.briefing.html import embedded
from squadwar.room.orders import orders_on_file, why_closed
from squadwar.room.visit import Visit


def with_send_button(visit: Visit, page: str) -> str:
    side = visit.own_side
    sending = {"closed": why_closed(visit, side), "filed": visit.room.read(orders_on_file, side).text}
    before, end, after = page.rpartition("</body>")
    return before + visit.page("send.html", sending=embedded(sending)) + end + after
