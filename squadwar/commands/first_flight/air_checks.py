"""What the test mission's log shows of its flights: that they loaded, and that they flew as they were planned."""

from __future__ import annotations

import math
from collections.abc import Iterator

from squadwar.commands.first_flight.evidence import Check, Evidence, judged_by
from squadwar.commands.first_flight.mission import SIDE
from squadwar.model.geometry import miss_distance
from squadwar.model.manifest import Unit
from squadwar.rules.air.clearance import drop_zone
from squadwar.rules.air.drops import DROP_METRES
from squadwar.rules.air.fates import REPAIR_METRES, Loss
from squadwar.rules.air.host_seat import STRAYS_KM
from squadwar.rules.frames.deployment import Sortie
from squadwar.words import Message

RUNWAY_METRES = 150
"""From the line between the runway's ends."""
TAKE_OFF_SECONDS, ON_TIME_SECONDS, WORK_SECONDS = 300, 180, 360
"""A strike's first kill is on time so near its card's. With no kill `WORK_SECONDS` after that, it has failed."""


def _metres_off_the_runway(seen: Evidence) -> float | None:
    """Of the first human who took a plane of the war."""
    for event in seen.of_kind("seat_occupied"):
        if (unit := seen.manifest.objects.get(event.actor or "")) and event.x:
            field = seen.map.airfields[unit.at]
            return miss_distance(event.position, field.takeoff, field.landing)
    return None


def flights_load(seen: Evidence) -> Iterator[Check]:
    """The game loads them in order, and stops at a fault. It then puts no flight on its runway."""
    wings, off = seen.mission.flights, _metres_off_the_runway(seen)
    told = [number for number, wing in enumerate(wings) if not seen.named.isdisjoint(wing.plane_names)]
    never_seated = bool(seen.of_kind("trying_seat")) and not seen.of_kind("seat_occupied") and seen.results.seconds > 0
    stopped, last = never_seated or (off or 0) > RUNWAY_METRES, max(told, default=-1)
    for number, wing in enumerate(wings):
        claim = Message("first.flight_loads", wing=wing.name, plane=wing.cls, loadout=wing.weapons)
        if number <= last:
            yield Check(claim, "held", "" if number in told else Message("first.later_flight_loaded"))
        elif stopped and number == last + 1:
            yield Check(claim, "failed", Message("first.loading_stopped"))
        else:
            yield Check(claim, "not_tried", Message("first.not_in_the_log"))


def humans_start(seen: Evidence) -> Iterator[Check]:
    claim, off = Message("first.starts_on_runway"), _metres_off_the_runway(seen)
    if off is None:
        yield Check(claim, "not_tried", Message("first.not_in_the_log" if seen.humans else "first.nobody_flew"))
    else:
        yield judged_by(claim, off <= RUNWAY_METRES, Message("first.metres_off", metres=round(off)))
    wings = {name: wing for wing in seen.mission.flights for name in wing.plane_names}
    loaded = [(event, wings[event.actor]) for event in seen.of_kind("weapons_loaded") if event.actor in wings]
    other = [event for event, wing in loaded if (event.weapons, event.fuel) != (wing.weapons, wing.fuel)]
    claim = Message("first.loadout_binds")
    if other:
        yield Check(claim, "failed", Message("first.other_loadout", loadout=other[0].weapons, fuel=other[0].fuel))
    else:
        yield Check(claim, "held") if loaded else Check(claim, "not_tried", Message("first.not_in_the_log"))
    claim, took_off = Message("first.human_takes_off"), seen.facts_of_humans("took_off")
    if took_off:
        yield Check(claim, "held", Message("first.at_minute", minute=took_off[0].seconds // 60))
    elif any(name in seen.lost for name in seen.humans):
        yield Check(claim, "failed", Message("first.lost_on_the_ground"))
    else:
        yield Check(claim, "not_tried", Message("first.not_in_the_log"))


def ai_takes_off(seen: Evidence) -> Iterator[Check]:
    claim, units = Message("first.ai_takes_off"), seen.manifest.objects
    early = [
        name
        for name, loss in seen.lost.items()
        if units[name].kind == "plane" and name not in seen.humans and loss.doomed.seconds <= TAKE_OFF_SECONDS
    ]
    if early:
        yield Check(claim, "failed", Message("first.these_were_lost", objects=early))
    elif seen.results.seconds > TAKE_OFF_SECONDS and any(one.by for one in seen.lost.values()):
        yield Check(claim, "held")
    else:
        yield Check(claim, "not_tried", Message("first.not_in_the_log"))


def _is_its_target(sortie: Sortie, unit: Unit) -> bool:
    flight = sortie.flight
    if flight.type.breaks_bridges:
        return unit.kind == "bridge" and unit.at in flight.targets
    if unit.side == sortie.side or unit.kind in ("plane", "bridge"):
        return False
    if len(flight.targets) > 1:
        return unit.moving
    kinds = {"planes": ("parked_plane",), "installations": ("infrastructure",), None: ("truck", "carriage")}[flight.aim]
    return unit.at in flight.targets and unit.kind in kinds and not unit.moving


def _kills_of(seen: Evidence, sortie: Sortie) -> list[Loss]:
    own = (sortie.side, sortie.index)
    kills = ((name, loss) for name, loss in seen.lost.items() if loss.by and (loss.by.side, loss.by.flight) == own)
    return [loss for name, loss in kills if _is_its_target(sortie, seen.results.objects[name].unit)]


def _was_wiped_out(seen: Evidence, sortie: Sortie) -> bool:
    units = (seen.results.objects[name].unit for name in seen.lost)
    own = ("plane", sortie.side, sortie.index)
    return sum((unit.kind, unit.side, unit.flight) == own for unit in units) == sortie.flight.count


def strikes_work(seen: Evidence) -> Iterator[Check]:
    """A human who misses, or who is late, shows no fault of the mission's."""
    flown = {(story.unit.side, story.unit.flight) for story in seen.humans.values()}
    for sortie in (one for one in seen.sorties if one.flight.pattern == "attack"):
        flight, due, kills = sortie.flight, sortie.plan.on_target, _kills_of(seen, sortie)
        target = " – ".join(map(seen.map.label, flight.targets))
        claim = Message("first.strike_hits", plane=flight.plane, mission=flight.type.name, target=target)
        by_the_ai = (sortie.side, sortie.index) not in flown
        if kills:
            yield Check(claim, "held", Message("first.destroyed", count=len(kills)))
        elif _was_wiped_out(seen, sortie):
            yield Check(claim, "not_tried", Message("first.flight_was_lost"))
        elif seen.results.seconds < due + WORK_SECONDS:
            yield Check(claim, "not_tried", Message("first.ended_too_soon"))
        else:
            yield Check(claim, "failed" if by_the_ai else "not_tried", Message("first.destroyed", count=0))
        claim = Message("first.strike_on_time", plane=flight.plane, mission=flight.type.name)
        if kills and by_the_ai:
            first = min(loss.fact.seconds for loss in kills)
            found = Message("first.first_kill", minute=round(first / 60), due=round(due / 60))
            yield judged_by(claim, abs(first - due) <= ON_TIME_SECONDS, found)
        elif by_the_ai:
            yield Check(claim, "not_tried", Message("first.no_kill_to_time"))


def _near(claim: str, metres: list[float], most: float) -> Check:
    if not metres:
        return Check(claim, "not_tried", Message("first.not_in_the_log"))
    return judged_by(claim, min(metres) <= most, Message("first.metres_off", metres=round(min(metres))))


def marks_and_drops(seen: Evidence) -> Iterator[Check]:
    target = next(one.flight.targets[0] for one in seen.sorties if one.side == SIDE and not one.flight.ai)
    marks = [math.dist(fact.position, seen.map.positions[target]) for fact in seen.facts_of_humans("marked")]
    yield _near(Message("first.mark_counts"), marks, seen.state.settings.recon_radius_km * 1000)
    zone = drop_zone(seen.map, next(one.flight.targets[0] for one in seen.sorties if one.flight.pattern == "drop"))
    drops = [math.dist(event.position, zone) for event in seen.of_kind("paratrooper_dropped", "cargo_dropped")]
    check = _near(Message("first.drop_counts"), drops, DROP_METRES)
    yield check if drops else check._replace(found=Message("first.no_drops_logged"))


def landings(seen: Evidence) -> Iterator[Check]:
    """The game's scoreboard is the witness that a landing was at an airfield, and whole."""
    claim = Message("first.landing_counts")
    at_an_airfield = [
        (name, story)
        for name, story in seen.humans.items()
        if any(man.score and man.score.state == "Landed at Airfield" for man in story.crew)
    ]
    if not at_an_airfield:
        yield Check(claim, "not_tried", Message("first.no_landing_scored"))
    for name, story in at_an_airfield[:1]:
        stops = [fact.position for fact in story.facts if fact.what == "landed"]
        metres = [math.dist(stop, seen.map.positions[field]) for stop in stops[-1:] for field in seen.map.airfields]
        if metres and name not in seen.lost:
            yield _near(claim, metres, REPAIR_METRES)
        else:
            yield Check(claim, "failed", Message("first.landing_misread"))


def hosts_plane(seen: Evidence) -> Iterator[Check]:
    claim, use = Message("first.hosts_plane_stays"), seen.results.host_seat
    if use and use.plane in seen.named:
        yield judged_by(claim, use.km <= STRAYS_KM, Message("first.metres_off", metres=use.km * 1000))
    else:
        yield Check(claim, "not_tried", Message("first.not_in_the_log"))
