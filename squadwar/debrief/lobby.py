"""The seats that humans chose in a co-op's lobby."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from squadwar.debrief.host_seat import note_callsign
from squadwar.debrief.roll_call import RollCall
from squadwar.il2.compare import Comparison
from squadwar.il2.events import Event
from squadwar.il2.runs import Log, Run
from squadwar.model.base import Side
from squadwar.model.manifest import Manifest
from squadwar.model.results import HostSeatUse, SeatTried

MOST_SEATS = 600
"""A co-op has at most 255 seats."""


def _choices(manifest: Manifest, taken: Sequence[tuple[Log, Run]]) -> Iterator[Event]:
    """A false start shows the briefing too, so this reads every run of the mission in the logs of those `taken`."""
    names = {name.casefold() for name in manifest.names} | {(run.stem or "").casefold() for _, run in taken}
    logs = {log.path: log for log, _ in taken}.values()
    runs = ((log, run) for log in logs for run in log.runs if (run.stem or "").casefold() in names)
    return (event for log, run in runs for event in log.events(run) if event.kind == "trying_seat")


def seats_tried(
    manifest: Manifest,
    taken: Sequence[tuple[Log, Run]],
    changes: Comparison | None = None,
    hosts: HostSeatUse | None = None,
) -> list[SeatTried]:
    """Each callsign's first seat on each side. Those who chose the host's seat are added to `hosts` instead."""
    roll_call = RollCall(manifest, changes)
    found: dict[tuple[str, Side], SeatTried] = {}
    for event in _choices(manifest, taken):
        known = roll_call.find(event.actor or "")
        if hosts and roll_call.is_the_hosts(event.actor):
            note_callsign(hosts, hosts.chose, event)
        elif event.pilot and known and (side := known[1].side) and len(found) < MOST_SEATS:
            found.setdefault((event.pilot, side), SeatTried(event.pilot, side, f"{event.line}: {event.text.strip()}"))
    return list(found.values())
