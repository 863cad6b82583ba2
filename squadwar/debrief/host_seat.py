"""What a log says of the seat of a host who does not play (A27). That plane has no story among the war's objects."""

from __future__ import annotations

import math

from squadwar.il2.events import Event
from squadwar.model.manifest import HostSeat
from squadwar.model.results import HostSeatUse

MOST_CALLSIGNS = 128


def unused(seat: HostSeat) -> HostSeatUse:
    return HostSeatUse(seat.plane_name, seat.side)


def note_callsign(use: HostSeatUse, callsigns: list[str], event: Event) -> None:
    """`callsigns` are those of the `use` who sat in the seat, or those who chose it."""
    if event.pilot and event.pilot not in callsigns and len(callsigns) < MOST_CALLSIGNS:
        callsigns.append(event.pilot)
        use.lines.append(f"{event.line}: {event.text.strip()}")


def note_place(use: HostSeatUse, seat: HostSeat, event: Event) -> None:
    """Some mods log a seat at 0, 0."""
    if event.x and event.y:
        use.km = max(use.km, round(math.dist(seat.position, (event.x, event.y)) / 1000))
