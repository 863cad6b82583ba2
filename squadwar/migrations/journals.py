"""Today's journals tell more than those of earlier releases. A replay is cut down to what its release wrote."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.model.base import FIRST_RELEASE, clone
from squadwar.model.journal import Entry, Journal
from squadwar.model.state import State

_FORMAT_1 = {
    "weather": "cloud hour",
    "reinforced": "force",
    "entered": "force",
    "entry_lost": "force",
    "consumed": "supply",
    "short_of_supply": "tanks supplied",
    "war_over": "winner why",
    "ruled_count": "pool count reason",
    "ruled_owner": "owner reason",
    "ruled_setting": "key value reason",
    "ruled_spans": "spans reason",
    "ruled_date": "date reason",
    "ruled_strike": "object reason",
    "ruled_loss": "object reason",
    "ruled_sighting": "reason",
    "ruled_edit": "seconds reason",
    "ruled_kill": "object reason",
    "ruled_mission": "count",
    "flagged": "object why",
    "ground_fire": "kind count",
    "plane_lost": "force how pilot",
    "lost_moving": "force to",
    "lost_standing": "force",
    "engine_lost": "",
    "damaged": "kind count",
    "destroyed": "objects",
    "airfield_closed": "frames",
    "airfield_reopens": "",
    "rebased": "force to",
    "rebased_off_map": "force to",
    "drop": "pool dropped lost kept",
    "drop_lost": "force",
    "sighted": "force closed spans",
    "saw_nothing": "chance",
    "bridge_fell": "spans",
    "repair_paid": "supply",
    "bridge_mended": "spans",
    "bridge_open": "spans",
    "blocked": "origin due",
    "waits": "force",
    "turned_back": "force to why",
    "cut_off": "force",
    "arrived": "force origin",
    "retreated": "force to",
    "no_way_out": "force",
    "meeting": "attackers defenders attack defence odds falls attackers_lost defenders_lost",
    "assault": "attackers defenders attack defence odds falls attackers_lost defenders_lost",
    "captured": "",
    "booty": "supply",
    "dump_lost": "supply",
    "banked": "points total",
    "reserves_held": "force",
    "reserves_got_through": "force",
    "demolished": "",
    "demolition_failed": "",
    "recovered": "tanks destroyed",
    "flank_march": "force frames",
    "encircled": "",
    "surrendered": "",
    "zone_destroyed": "",
    "raid_succeeded": "",
    "raid_failed": "",
    "raided": "supply",
    "promoted": "plane level",
    "thinned": "plane level",
    "headquarters": "",
    "priority_target": "supply",
    "priority_met": "supply",
    "reinforcements_delayed": "force date",
    "extra_supply": "supply",
}
"""Each kind of entry that format 1 has, with its fields."""


def _entries(entries: list[Entry]) -> list[Entry]:
    kept = []
    for entry in entries:
        if entry.what in _FORMAT_1:
            fields = _FORMAT_1[entry.what].split()
            kept.append(replace(entry, data={key: entry.data[key] for key in fields}))
    return kept


def journal_of_format_1(journal: Journal) -> Journal:
    pilots = [replace(record, name=None, flight=None) for record in journal.pilots]
    return Journal(journal.frame, journal.flown, _entries(journal.entries), journal.books, pilots, journal.inputs)


def as_written_by(release: str, journal: Journal) -> Journal:
    """Assists came with 1.3.0. What else it tells of crews is not in the results that earlier releases stored."""
    if release in (FIRST_RELEASE, "1.1.0", "1.2.0"):
        pilots = [replace(record, assists=0) for record in journal.pilots]
        journal = replace(journal, pilots=pilots, hits=[replace(hit, assists=[]) for hit in journal.hits])
    return journal_of_format_1(journal) if release == FIRST_RELEASE else journal


def state_of_format_1(state: State) -> State:
    state = clone(state)
    state.opening.entries = _entries(state.opening.entries)
    for own in state.sides.values():
        own.news = _entries(own.news)
    return state
