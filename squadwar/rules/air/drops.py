"""A12: supply and paratroops from the air."""

from __future__ import annotations

import math
from typing import NamedTuple

from squadwar.model.base import Side, enemy
from squadwar.model.notes.air import Drop, DropLost, DropUnclaimed
from squadwar.model.results import Story
from squadwar.rules.air.clearance import drop_zone
from squadwar.rules.air.loadouts import usual_loadout
from squadwar.rules.bridges import repair_with_drop
from squadwar.rules.frames.deployment import Sortie
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked

DROP_METRES = 3000
"""A logged drop counts if it is this near the drop point."""


def ai_planes_over(frame: Frame, sortie: Sortie, place: str) -> int:
    """How many of a flight's AI planes came through, if the mission ran past their planned time over a place (F8)."""
    if not frame.results or frame.results.seconds <= frame.due(sortie, place):
        return 0
    if frame.results.dogfight and not frame.flown_by_server(sortie):
        return 0
    humans = sum(bool(story.pilot) for story in sortie.survivors)
    damaged = ((frame.results.objects[name], repair.fact) for name, repair in frame.verdicts.repaired.items())
    never_got_there = sum(
        story in sortie.survivors and not story.pilot and fact.seconds <= frame.due(sortie, place)
        for story, fact in damaged
    )
    return max(0, sortie.flight.count - sortie.lost - humans - never_got_there)


def _humans_over(frame: Frame, sortie: Sortie, place: str) -> list[Story]:
    """Those who took off and came through, within the limit (A4).

    In a dogfight, no AI flies on for one who left before his time (A26).
    """
    due = frame.due(sortie, place)
    if not frame.results or frame.results.seconds <= due:
        return []
    leavers = frame.leavers if frame.results.dogfight and frame.settings.judge_leaving else {}
    left = [name for name, leaver in leavers.items() if leaver.leaving.seconds <= due]
    gone = [frame.results.objects[name] for name in (*left, *frame.past_the_limit)]
    flew = (story for story in sortie.survivors if story.pilot and not any(story is one for one in gone))
    return [story for story in flew if any(fact.what == "took_off" for fact in story.facts)]


def planes_over(frame: Frame, sortie: Sortie, place: str) -> int:
    """The AI's and the humans' together."""
    planes = ai_planes_over(frame, sortie, place) + len(_humans_over(frame, sortie, place))
    return min(planes, sortie.flight.count - sortie.lost)


class Delivery(NamedTuple):
    """How many of a flight's planes dropped their load on the target, and how many lost it."""

    dropped: int
    lost: int


def _log_shows_drops(frame: Frame, sortie: Sortie) -> bool:
    """Only some versions of the game log drops, and a type that has nothing to drop shows none.

    A dogfight's log does not tell which of the AI's planes dropped (A28).
    """
    if not (frame.results and frame.settings.logged_drops) or frame.flown_by_server(sortie):
        return False
    if usual_loadout(frame.world.catalogue, sortie.flight.plane, sortie.flight.mission) == "default":
        return False
    return any(fact.what == "dropped" for story in frame.logged.values() for fact in story.facts)


def _dropped_on_target(frame: Frame, sortie: Sortie, story: Story) -> bool:
    zone = drop_zone(frame.map, sortie.flight.targets[0])
    drops = [fact.position for fact in story.facts if fact.what == "dropped"]
    return any(math.dist(drop, zone) <= DROP_METRES for drop in drops)


def has_dropped(frame: Frame, story: Story) -> bool:
    """Whether the load of a human's plane arrived."""
    sortie = frame.sortie(story.unit.side, story.unit.flight)
    if not sortie or not sortie.load:
        return False
    if _log_shows_drops(frame, sortie):
        return _dropped_on_target(frame, sortie, story)
    return any(story is one for one in _humans_over(frame, sortie, sortie.flight.targets[0]))


def _logged_delivery(frame: Frame, sortie: Sortie) -> Delivery:
    """A load is lost if it was dropped elsewhere, or went down with its plane."""
    assert frame.results
    dropped = astray = 0
    for story in frame.results.objects.values():
        if (story.unit.kind, story.unit.side, story.unit.flight) != ("plane", sortie.side, sortie.index):
            continue
        if _dropped_on_target(frame, sortie, story):
            dropped += 1
        elif any(fact.what == "dropped" for fact in story.facts) or not any(
            story is survivor for survivor in sortie.survivors
        ):
            astray += 1
    dropped = min(dropped, sortie.flight.count)
    return Delivery(dropped, min(astray, sortie.flight.count - dropped))


def _delivery(frame: Frame, sortie: Sortie) -> Delivery:
    if _log_shows_drops(frame, sortie):
        return _logged_delivery(frame, sortie)
    return Delivery(planes_over(frame, sortie, sortie.flight.targets[0]), sortie.lost)


def air_drops_land(frame: Frame) -> None:
    """A load that was neither lost nor dropped goes back to where it came from."""
    for sortie in frame.sorties:
        if not sortie.load:
            continue
        side, target = sortie.side, sortie.flight.targets[0]
        dropped, lost = (planes * sortie.load for planes in _delivery(frame, sortie))
        kept = sortie.flight.count * sortie.load - dropped - lost
        pool = "supply" if sortie.loaded_at else "paratroops"
        changes = booked(side, "air", {pool: lost})
        if sortie.loaded_at:
            frame.state.towns[sortie.loaded_at].supply += kept
            frame.dropped_supply[side, target] += dropped
        else:
            frame.state.sides[side].reserves.paratroops += kept
            frame.dropped_sticks[side, target] += dropped
            changes += booked(side, "consumed", {pool: dropped})
        frame.note("A12", Drop(pool=pool, dropped=dropped, lost=lost, kept=kept), target, side, changes=changes)


def _gather_at_bridge(frame: Frame, side: Side, bridge: str, supply: int) -> None:
    """It pays for repairs, and the side's force there keeps the rest. It never becomes a force of its own."""
    own = frame.waiting_at(side, bridge)
    if own or not any(force.tanks for force in frame.waiting_at(enemy(side), bridge)):
        supply -= repair_with_drop(frame, side, bridge, supply)
    if own:
        max(own, key=lambda force: force.tanks).supply += supply
    elif supply:
        lost = {"supply": supply}
        frame.note("A12", DropUnclaimed(force=lost), bridge, side, changes=booked(side, "overrun", lost))


def dropped_supply_is_gathered(frame: Frame) -> None:
    for (side, place), supply in frame.dropped_supply.items():
        if place in frame.map.bridges:
            _gather_at_bridge(frame, side, place, supply)
        elif frame.holder(place) == side:
            frame.state.towns[place].supply += supply
        elif supply:
            lost = {"supply": supply}
            frame.note("A12", DropLost(force=lost), place, side, changes=booked(side, "overrun", lost))
