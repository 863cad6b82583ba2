"""The pilots' records across a war."""

from __future__ import annotations

from typing import NamedTuple, get_args

from squadwar.model.base import Side
from squadwar.model.journal import Fate, Journal, PilotRecord
from squadwar.model.scenario import Aliases


class Row(NamedTuple):
    """One pilot on one side. `losses` are planes lost, and `fate` is the worst of the last frame that he flew in."""

    pilot: str
    side: Side
    sorties: int
    air_kills: int
    ground_kills: int
    losses: int
    fate: Fate
    friendly_fire: int
    assists: int = 0


def pilots_by_callsign(aliases: Aliases) -> dict[str, str]:
    """The keys are casefolded."""
    return {call.casefold(): name for name, calls in aliases.pilots.items() for call in (name, *calls)}


def roster(journals: list[Journal], aliases: Aliases, side: Side | None = None) -> list[Row]:
    """The most kills first. A callsign matches an alias in any letter case."""
    names = pilots_by_callsign(aliases)
    sorties: dict[tuple[str, Side], list[PilotRecord]] = {}
    fates: dict[tuple[str, Side], Fate] = {}
    for journal in journals:
        for record in sorted(journal.pilots, key=lambda record: get_args(Fate).index(record.fate)):
            if side in (None, record.side):
                key = names.get(record.pilot.casefold(), record.pilot), record.side
                sorties.setdefault(key, []).append(record)
                fates[key] = record.fate
    rows = [
        Row(
            pilot,
            flew_for,
            len(records),
            sum(record.air_kills for record in records),
            sum(record.ground_kills for record in records),
            sum(record.lost for record in records),
            fates[pilot, flew_for],
            sum(record.friendly_fire for record in records),
            sum(record.assists for record in records),
        )
        for (pilot, flew_for), records in sorties.items()
    ]
    return sorted(rows, key=lambda row: (-row.air_kills, -row.ground_kills, row.losses, row.pilot, row.side))
