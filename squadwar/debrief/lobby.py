"""The seats that humans chose in a co-op's lobby."""

from __future__ import annotations

from collections.abc import Sequence

from squadwar.debrief.roll_call import RollCall
from squadwar.il2.compare import Comparison
from squadwar.il2.runs import Log, Run
from squadwar.model.base import Side
from squadwar.model.manifest import Manifest
from squadwar.model.results import SeatTried

MOST_SEATS = 600
"""A co-op has at most 255 seats."""


def seats_tried(
    manifest: Manifest, taken: Sequence[tuple[Log, Run]], changes: Comparison | None = None
) -> list[SeatTried]:
    """Each callsign's first seat on each side. A false start shows the briefing too, so this reads every run of the
    mission in the logs of the runs that were `taken`."""
    roll_call, names = RollCall(manifest, changes), {name.casefold() for name in manifest.names}
    names |= {(run.stem or "").casefold() for _, run in taken}
    logs = {log.path: log for log, _ in taken}.values()
    found: dict[tuple[str, Side], SeatTried] = {}
    runs = ((log, run) for log in logs for run in log.runs if (run.stem or "").casefold() in names)
    for event in (event for log, run in runs for event in log.events(run) if event.kind == "trying_seat"):
        known = roll_call.find(event.actor or "")
        if event.pilot and known and (side := known[1].side) and len(found) < MOST_SEATS:
            found.setdefault((event.pilot, side), SeatTried(event.pilot, side, f"{event.line}: {event.text.strip()}"))
    return list(found.values())
