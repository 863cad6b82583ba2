"""The chapter that opens a report: who shot down whom, what each flight hit, and who did not return."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.briefing.document import Block, Item, Items, Section, Text, part
from squadwar.briefing.phrases import counted, joined
from squadwar.model.base import SIDES, Side, enemy
from squadwar.model.journal import FlightRecord, Hit, Journal, Party, PilotRecord
from squadwar.model.map import Map
from squadwar.model.state import State
from squadwar.report import air_words
from squadwar.report.air_words import FATES, GONE, is_friendly_fire, is_plane
from squadwar.report.sorties import downings
from squadwar.rules.air.air_record import hits_seen


def has_record(journal: Journal) -> bool:
    """The first release kept none, so its air war is told by the journal's entries."""
    return bool(journal.flights or journal.hits)


def _some(number: int, thing: str) -> str:
    return counted(number, thing) if number else f"no {thing}"


def _scored_by(side: Side, hits: list[Hit]) -> list[Hit]:
    return [hit for hit in hits if any(killer.side == side for killer in hit.by) and not is_friendly_fire(hit)]


def _score(side: Side, hits: list[Hit]) -> str:
    scored = _scored_by(side, hits)
    planes = sum(map(is_plane, scored))
    ships = sum(map(air_words.is_ship, scored))
    targets, sank = len(scored) - planes - ships, f", sank {counted(ships, 'ships')}" if ships else ""
    ground = f"{targets or 'no'} ground target{'s' * (targets != 1)}"
    return f"{side.title()} brought down {_some(planes, 'planes')}{sank} and destroyed {ground}."


def _downings(map: Map, before: State, hits: list[Hit]) -> list[Section]:
    told = downings(map, before.weather.hour, hits)
    items = [Item(words, (hit.by[0].side or "") if hit.by else "") for hit, words in told]
    return part("Who shot down whom", Items(items))


def _is_of(flight: FlightRecord, party: Party) -> bool:
    return (party.kind, party.side, party.flight) == ("plane", flight.side, flight.index)


def _flight(map: Map, flight: FlightRecord, pilots: list[PilotRecord], hits: list[Hit]) -> Item:
    crew = joined(list(dict.fromkeys(record.pilot for record in pilots if record.flight == flight.index)))
    planes = f"{flight.count} × {flight.plane}" + (f" with {crew}" if crew else "")
    scored = air_words.bag(map, [hit for hit in hits if any(_is_of(flight, killer) for killer in hit.by)])
    lost = sum(_is_of(flight, hit.victim) for hit in hits)
    words = [f"Flight {flight.index + 1} ({air_words.task(map, flight)}), {planes}.", *(scored or ["No kills."])]
    words.append(f"Lost {counted(lost, 'planes')}." if lost else "No losses.")
    return Item(" ".join(words), flight.side if scored else "")


def _flights(map: Map, journal: Journal, side: Side, hits: list[Hit]) -> Items:
    pilots = [record for record in journal.pilots if record.side == side]
    flights = [flight for flight in journal.flights if flight.side == side]
    items = [_flight(map, flight, pilots, hits) for flight in flights]
    unordered = [hit for hit in hits if any((by.kind, by.side, by.flight) == ("plane", side, None) for by in hit.by)]
    if unordered:
        items.append(Item(" ".join(["Planes of no ordered flight:", *air_words.bag(map, unordered)]), side))
    return Items(items)


def _fate(record: PilotRecord) -> Item:
    fate = "unhurt" if record.fate == "returned" else FATES[record.fate]
    return Item(f"{record.pilot} ({air_words.seat_of(record)}): {fate}.", "alert")


def _planes_lost_by_survivors(journal: Journal, side: Side) -> Iterator[Item]:
    """A man has a record for each plane that he was in, and he survived only if he fell in none."""
    records = [one for one in journal.pilots if one.side == side]
    fallen = {one.pilot for one in records if one.fate in GONE}
    return (_fate(one) for one in records if one.lost and one.pilot not in fallen)


def _missing(journal: Journal, side: Side, hits: list[Hit]) -> Iterator[Item]:
    yield from (_fate(record) for record in journal.pilots if record.side == side and record.fate in GONE)
    unmanned = [hit for hit in hits if is_plane(hit) and hit.victim.side == side and not hit.victim.pilot]
    if unmanned:
        yield Item(f"{air_words.things(unmanned)}, flown by the AI.")


def _strikes(map: Map, side: Side, hits: list[Hit]) -> Items:
    """By who did it, as the other side saw it: the type of plane and the callsign, and no flight."""
    by_killer: dict[str, list[Hit]] = {}
    for hit in _scored_by(side, hits):
        if not is_plane(hit):
            killer = hit.by[0]
            who = air_words.named(killer) if killer.pilot else f"{side.title()} {killer.type or 'plane'} crews"
            by_killer.setdefault(who, []).append(hit)
    return Items([Item(f"{who} {_struck(map, own)}.", side) for who, own in by_killer.items()])


def _struck(map: Map, hits: list[Hit]) -> str:
    return f"{'sank' if all(air_words.is_ship(hit) for hit in hits) else 'destroyed'} {air_words.ground_bag(map, hits)}"


def side_air_battle(map: Map, before: State, journal: Journal, side: Side) -> list[Block]:
    hits = hits_seen(journal, (side,))
    lost = sum(is_plane(hit) and hit.victim.side == side for hit in hits)
    return [
        Text(f"{_score(side, hits)} It lost {_some(lost, 'planes')} in flight.", "lead"),
        *_downings(map, before, hits),
        *part("What each flight hit", _flights(map, journal, side, hits)),
        *part("Did not return", Items(list(_missing(journal, side, hits))), "Everyone came home."),
        *part("Lost a plane, and got back", Items(list(_planes_lost_by_survivors(journal, side)))),
        *part("What the enemy hit", _strikes(map, enemy(side), hits)),
    ]


def _both_sides(map: Map, before: State, hits: list[Hit]) -> list[Block]:
    return [Text(" ".join(_score(side, hits) for side in SIDES), "lead"), *_downings(map, before, hits)]


def public_air_battle(map: Map, before: State, journal: Journal) -> list[Block]:
    hits = hits_seen(journal, SIDES)
    strikes = [item for side in SIDES for item in _strikes(map, side, hits).items]
    return [*_both_sides(map, before, hits), *part("Strikes", Items(strikes))]


def whole_air_battle(map: Map, before: State, journal: Journal) -> list[Block]:
    blocks = _both_sides(map, before, journal.hits)
    for side in SIDES:
        blocks += part(f"{side.title()}'s flights", _flights(map, journal, side, journal.hits))
    return blocks
