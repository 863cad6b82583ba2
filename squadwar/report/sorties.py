"""What each human did in one mission: as a table, and in words."""

from __future__ import annotations

from collections.abc import Iterable

from squadwar.briefing.document import Line, Table
from squadwar.briefing.phrases import counted, sentence
from squadwar.model.journal import Hit, PilotRecord
from squadwar.report import air_words
from squadwar.report.aces import hits_by


def pilots_table(records: Iterable[PilotRecord]) -> Table:
    """The hits are from the game's scoreboard, so the column is there only if the log had one."""
    in_order = sorted(records, key=lambda r: (r.side, -r.air_kills, -r.ground_kills, r.pilot))
    header, lines = ["Pilot", "Plane", "Air kills", "Assists", "Ground", "Friendly fire", "Fate"], []
    with_hits = any(record.shots for record in in_order)
    for r in in_order:
        cells = [r.pilot, air_words.seat_of(r), r.air_kills, r.assists, r.ground_kills, r.friendly_fire]
        hits = (air_words.hits_scored(r.shots) or "did not fire") if r.shots else "not known"
        lines.append(Line([*cells, air_words.outcome(r), *[hits] * with_hits], r.side))
    return Table([*header, *["Hits"] * with_hits], "llrrrrl" + "l" * with_hits, lines)


def deeds(map: air_words.Places, record: PilotRecord, hits: list[Hit]) -> list[str]:
    """The sentences of one sortie, for the pilot's own side."""
    words = air_words.bag(map, hits_by(record, hits))
    if not record.name and (record.air_kills or record.ground_kills):
        words.append(f"Kills: {record.air_kills} in the air and {record.ground_kills} on the ground.")
    if record.assists:
        words.append(f"{counted(record.assists, 'assists')}.")
    if record.shots and (scored := air_words.hits_scored(record.shots)):
        words.append(f"Hit with {scored}.")
    own_loss = [air_words.downing(map, hit) for hit in hits if hit.victim.has(record)]
    return [*words, *own_loss, f"{sentence(air_words.outcome(record))}."]


def downings(map: air_words.Places, hour: float, hits: list[Hit]) -> list[tuple[Hit, str]]:
    """Each plane that was lost, with its time. A collision is told once."""
    told: list[tuple[Hit, str]] = []
    for hit in filter(air_words.is_plane, hits):
        if not any((one.victim, one.collided_with) == (hit.collided_with, hit.victim) for one, _ in told):
            told.append((hit, f"{air_words.time_of_day(hour, hit.seconds)} {air_words.downing(map, hit)}"))
    return told
