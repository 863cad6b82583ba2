"""I2: the record of who flew and who hit what, for the reports. No rule reads it."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from squadwar.model.base import SIDES, Side
from squadwar.model.journal import FlightRecord, Hit, Journal, Party
from squadwar.model.results import Actor, Crewman, Fact, Story
from squadwar.rules.air.crews import crew_of, is_aboard, killers_of, shares_in, struck_at
from squadwar.rules.air.fates import Loss
from squadwar.rules.frames.frame import Frame
from squadwar.rules.ground.control import witnesses
from squadwar.rules.orders.sequence import escorted


def flight_records(frame: Frame) -> list[FlightRecord]:
    """In a dogfight, a flight for humans is told of only if somebody took it."""
    if not frame.results:
        return []
    taken = {(pilot.side, pilot.flight) for pilot in frame.pilots}
    records = []
    for sortie in frame.sorties:
        if not frame.results.dogfight or frame.flown_by_server(sortie) or (sortie.side, sortie.index) in taken:
            flight = sortie.flight
            lead = escorted(flight, frame.orders[sortie.side].flights) or flight
            targets = list(dict.fromkeys(lead.all_targets))
            records.append(FlightRecord(sortie.side, sortie.index, flight.mission, flight.plane, flight.count, targets))
    return records


def _party(name: str, story: Story, moment: Fact, counts: Callable[[Crewman, Fact], bool]) -> Party:
    unit, crew = story.unit, [man for man in crew_of(story) if counts(man, moment)]
    pilot, gunners = next((man.callsign for man in crew if not man.seat), None), [m.callsign for m in crew if m.seat]
    return Party(unit.kind, unit.side, unit.type, pilot, name, unit.flight, gunners)


def hit_of(objects: dict[str, Story], name: str, loss: Loss, type_of: Callable[[Actor], str | None]) -> Hit:
    """Without its place and its witnesses. A plane that is still flying at the end has no story, so `type_of` tells."""
    story = objects[name]

    def plane(other: str) -> Party:
        return _party(other, objects[other], struck_at(story, loss, other), shares_in)

    def party(actor: Actor) -> Party:
        if actor.ground:
            return Party("ground", actor.side)
        if actor.name in objects:
            return plane(actor.name)
        return Party("plane", actor.side, type_of(actor), None, actor.name, actor.flight)

    hit = Hit(_party(name, story, loss.doomed, is_aboard), loss.how, loss.fact.seconds)
    for killer in killers_of(name, story, loss):
        if loss.by and killer == loss.by.name:
            hit.by.append(party(loss.by))
        elif killer in objects:
            hit.by.append(plane(killer))
    hit.assists = [party(helper) for helper in loss.assists]
    hit.collided_with = party(loss.collided_with) if loss.collided_with else None
    return hit


def is_of_the_air_war(hit: Hit) -> bool:
    """Each plane that was lost, and all that planes destroyed."""
    return any(party.kind == "plane" for party in (hit.victim, *hit.by))


def _place(frame: Frame, story: Story, loss: Loss) -> str | None:
    """Where a plane or a column was hit, and never where it came from."""
    unit, fact = story.unit, loss.fact
    if not unit.moving and unit.kind != "plane":
        return unit.at
    return None if fact.x is None or fact.y is None else frame.map.nearest_town(fact.x, fact.y)


def record_hit(frame: Frame, objects: dict[str, Story], name: str, loss: Loss) -> None:
    """Its owner saw it, and so did whoever did it."""

    def type_of(actor: Actor) -> str | None:
        sortie = frame.sortie(actor.side, actor.flight)
        return sortie.flight.plane if sortie else None

    hit, unit = hit_of(objects, name, loss, type_of), objects[name].unit
    if is_of_the_air_war(hit):
        saw = {party.side for party in (*hit.by, hit.collided_with) if party}
        saw.update(witnesses(frame.map, frame.before.owners, unit.at) if unit.kind == "bridge" else [unit.side])
        hit.place, hit.seen_by = _place(frame, objects[name], loss), [side for side in SIDES if side in saw]
        frame.hits.append(hit)


def hits_seen(journal: Journal, readers: tuple[Side, ...]) -> list[Hit]:
    """The hits that every reader saw. A plane's name and flight are left only for its own side. The GM is no reader."""

    def known(party: Party) -> Party:
        return party if all(reader == party.side for reader in readers) else replace(party, name=None, flight=None)

    def seen(hit: Hit) -> Hit:
        by, assists = list(map(known, hit.by)), list(map(known, hit.assists))
        other = hit.collided_with and known(hit.collided_with)
        return replace(hit, victim=known(hit.victim), by=by, assists=assists, collided_with=other)

    return [seen(hit) for hit in journal.hits if all(reader in hit.seen_by for reader in readers)]
