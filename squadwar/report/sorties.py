"""What each human did in one mission: as a table, and in words."""

from __future__ import annotations

from collections.abc import Iterable

from squadwar.briefing.document import Item, Items, Line, Table
from squadwar.briefing.phrases import counted, sentence
from squadwar.model.journal import Hit, PilotRecord
from squadwar.report import air_words
from squadwar.report.aces import hits_by


def _outcome(record: PilotRecord, records: list[PilotRecord]) -> str:
    """A man has a record for each plane that he was in. If he fell in one, no other may say that he returned."""
    fell = [
        one for one in records if (one.pilot, one.side) == (record.pilot, record.side) and one.fate in air_words.GONE
    ]
    if not fell or record.fate in air_words.GONE:
        return air_words.outcome(record)
    own = air_words.outcome(record).replace("returned", "unhurt")
    return f"{own}, but {air_words.FATES[fell[0].fate]} in another plane"


def pilots_table(records: Iterable[PilotRecord]) -> Table:
    lines, records = [], list(records)
    for r in sorted(records, key=lambda r: (r.side, -r.air_kills, -r.ground_kills, r.pilot)):
        counts = [air_words.air_kills(r.air_kills, r.assists), r.ground_kills, r.friendly_fire]
        lines.append(Line([r.pilot, air_words.seat_of(r), *counts, _outcome(r, records)], r.side))
    return Table(["Pilot", "Plane", "Air kills", "Ground", "Friendly fire", "Fate"], "llrrrl", lines)


def hits_list(records: Iterable[PilotRecord]) -> Items:
    """Of those who are on the game's scoreboard, and fired."""
    scored = ((r, air_words.hits_scored(r.shots)) for r in records if r.shots)
    return Items([Item(f"{record.pilot} hit with {hits}.", record.side) for record, hits in scored if hits])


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
