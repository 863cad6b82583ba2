"""Journal entries as news: sorted into chapters, with the routine folded into a line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from squadwar.briefing.document import Item, Items, Section
from squadwar.briefing.phrases import joined
from squadwar.briefing.sentences import phrase
from squadwar.model.journal import Entry
from squadwar.model.map import Map
from squadwar.model.notes import Note, air, frame, ground, optional, pilots, sea, sites, summaries

Kinds = tuple[type[Note], ...]
RULINGS: Kinds = (frame.Ruled, frame.RuledMission, air.FlightAdded, air.FlightCharged)
ENDING: Kinds = (frame.WarOver, frame.Honours, frame.ReasonForEnding)
FAIR_PLAY: Kinds = (pilots.LeftInTrouble, pilots.TurnoutChecked, pilots.PastTheLimit, pilots.HostSeatTaken)
LIVES: Kinds = (pilots.PilotPromoted, pilots.Decorated, pilots.LifeEnded, pilots.LivesPaidFor)
HEADLINES: Kinds = (
    *(ground.Fight, ground.Captured, optional.Surrendered, ground.BridgeFell, ground.BridgeOpen),
    *(air.AirfieldClosed, sites.PortClosed, sites.OutOfAction, sea.Sunk),
    *ENDING,
    *RULINGS,
)
LIVES_CHAPTER = "Pilots' lives"
_IN_BRIEF: dict[type[Note], str] = {
    pilots.Decorated: "Decorated",
    pilots.PilotPromoted: "Promoted",
    pilots.LifeEnded: "Lives lost",
}
_ROUTINE = "Supply and reserves"
_CHAPTERS: dict[str, Kinds] = {
    "The end of the war": ENDING,
    "Flagged for the GM": (air.Flagged,),
    "In the lobby": (frame.EnemySeat,),
    "Fair play": FAIR_PLAY,
    "The GM's rulings": RULINGS,
    "Turnout": (pilots.TurnoutTaken,),
    "On the ground": (
        *(ground.Fight, ground.Captured, ground.Retreated, ground.NoWayOut, ground.Booty, ground.DumpLost),
        *(ground.OddsChanged, ground.WipedOut, air.ParatroopsFought),
        *(optional.Surrendered, optional.Encircled, optional.ZoneDestroyed),
        *(optional.RaidSucceeded, optional.RaidFailed, optional.Raided, air.GroundFire),
    ),
    "In the air": (
        *(air.PlaneLost, summaries.PlanesLost, air.Destroyed, air.LostMoving, air.LostStanding, air.EngineLost),
        *(air.Damaged, air.AirfieldClosed, air.AirfieldReopens, air.Rebased, air.RebasedOffMap),
        *(air.Drop, air.DropLost, air.DropUnclaimed, optional.Promoted, optional.Thinned),
        *(air.Voided, air.StandingTanksSpared, air.FlewFromRear, air.Shaken, air.SentForRepair, air.AccidentForgiven),
    ),
    LIVES_CHAPTER: LIVES,
    "At sea": (sea.Sunk, sea.ShipsCollided, sea.ConvoysMet, sea.ShipsEscaped, sea.ShipsScuttled),
    "Damage and repairs": (
        *(sites.DamageStands, sites.DamageRepaired, sites.PortClosed, sites.PortReopens),
        sites.OutOfAction,
    ),
    "Factories": (sites.Produced, sites.Retooled),
    "Bridges": (
        *(ground.BridgeFell, ground.RepairPaid, ground.BridgeMended, ground.BridgeOpen),
        *(optional.Demolished, optional.DemolitionFailed),
    ),
    "Columns": (ground.Blocked, ground.Waits, ground.TurnedBack, ground.CutOff, ground.Arrived, summaries.Received),
    "Reconnaissance": (
        *(air.Sighted, air.ColumnSeen, air.RoadScouted, sea.LaneScouted, sites.SiteSeen),
        *(summaries.FoundEmpty, air.SawNothing, air.MarkFoundNothing),
    ),
    _ROUTINE: (),
    "Headquarters": (
        *(frame.WeatherRolled, optional.Banked),
        *(optional.Headquarters, optional.PriorityTarget, optional.PriorityMet),
    ),
}
_MAJOR: Kinds = (frame.WarOver, ground.Captured, optional.Surrendered, ground.BridgeFell, optional.PriorityTarget)
_ALERTS: Kinds = (
    air.Flagged,
    frame.EnemySeat,
    *FAIR_PLAY,
    frame.ShortOfSupply,
    air.AirfieldClosed,
    sites.PortClosed,
    optional.Encircled,
    ground.NoWayOut,
)
_NO_NEWS = (frame.Consumed, frame.WeatherRolled, air.StrikesTimed)


def item(map: Map, entry: Entry) -> Item:
    return Item(phrase(map, entry), "major" if entry.is_a(*_MAJOR) else "alert" if entry.is_a(*_ALERTS) else "")


def _chapter(entry: Entry) -> str:
    return next((title for title, kinds in _CHAPTERS.items() if entry.is_a(*kinds)), _ROUTINE)


def fold_flags(entries: Iterable[Entry]) -> list[Entry]:
    """The entries, with one alert for all that one attack brought about at one place."""
    folded: list[Entry] = []
    alerts: dict[tuple[object, ...], int] = {}
    for entry in entries:
        if not isinstance(note := entry.note, air.Flagged):
            folded.append(entry)
            continue
        # A plane's name is that of its flight and one digit.
        key = (entry.place, entry.side, note.why, note.by and note.by[:-1])
        if key in alerts:
            first = folded[alerts[key]]
            data = {**first.data, "count": len(first.lines) + 1}
            folded[alerts[key]] = replace(first, data=data, lines=[*first.lines, *entry.lines])
        else:
            alerts[key] = len(folded)
            folded.append(entry)
    return folded


def chapters(entries: Iterable[Entry], tell: Callable[[Entry], Item]) -> list[Section]:
    told: dict[str, list[Item]] = {title: [] for title in _CHAPTERS}
    for entry in fold_flags(entries):
        told[_chapter(entry)].append(tell(entry))
    return [Section(title, [Items(items)]) for title, items in told.items() if items]


def briefing_chapters(map: Map, entries: list[Entry]) -> list[Section]:
    """The debrief has told of each pilot. So a briefing only names them, in a line for each kind of news."""
    alike = {kind: [entry for entry in entries if entry.is_a(kind)] for kind in _IN_BRIEF}

    def tell(entry: Entry) -> Item:
        if (kind := type(entry.note)) not in alike:
            return item(map, entry)
        names = dict.fromkeys(str(one.data["pilot"]) for one in alike[kind])
        return Item(f"{_IN_BRIEF[kind]}: {joined(list(names))}.")

    firsts = [some[0] for some in alike.values() if some]
    return chapters([*firsts, *(entry for entry in entries if not entry.is_a(*_IN_BRIEF))], tell)


def _supply_used(entry: Entry) -> int:
    match entry.note:
        case frame.Consumed(supply=used) | frame.ShortOfSupply(supplied=used):
            return used
    return 0


def _found_empty(entry: Entry) -> bool:
    note = entry.note
    return isinstance(note, air.Sighted) and not (note.force or note.closed or note.spans)


def fold_routine(entries: list[Entry]) -> list[Entry]:
    """One side's entries without the weather, with one line for the supply used and one for places found empty."""
    empty = [entry for entry in entries if _found_empty(entry)]
    kept = [entry for entry in entries if not entry.is_a(*_NO_NEWS) and entry not in empty]
    left = {entry.place for entry in entries if entry.is_a(air.ColumnSeen)}
    if places := [entry.place for entry in empty if entry.place and entry.place not in left]:
        kept.append(Entry.of(empty[0].rule, summaries.FoundEmpty(places), side=empty[0].side))
    if users := [entry for entry in entries if _supply_used(entry)]:
        kept.append(Entry.of("S1", summaries.ConsumedInAll(sum(map(_supply_used, users))), side=users[0].side))
    return kept


def fold_planes(entries: list[Entry]) -> list[Entry]:
    """One side's entries, with one line for all the planes that it lost."""
    lost: Counter[str] = Counter()
    side = None
    for entry in entries:
        if isinstance(note := entry.note, air.PlaneLost):
            lost.update(note.force)
            side = entry.side
    if lost.total() < 2:
        return entries
    others = [entry for entry in entries if not entry.is_a(air.PlaneLost)]
    return [Entry.of("A15", summaries.PlanesLost(dict(+lost)), side=side), *others]


def fold_arrivals(entries: list[Entry]) -> list[Entry]:
    """One side's entries, with one line for all the columns that reached each place."""
    arrivals: dict[str | None, Counter[str]] = {}
    for entry in entries:
        if isinstance(note := entry.note, ground.Arrived):
            arrivals.setdefault(entry.place, Counter()).update(note.force)
    received = [Entry.of("G2", summaries.Received(dict(force)), place) for place, force in arrivals.items()]
    return [*(entry for entry in entries if not entry.is_a(ground.Arrived)), *received]
