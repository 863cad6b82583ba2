"""What the test mission's log shows of the ground. It names an object only when that kills or is destroyed."""

from __future__ import annotations

import math
from collections.abc import Iterator

from squadwar.commands.first_flight.evidence import Check, Evidence, judged_by
from squadwar.mission.tracks import Drive
from squadwar.words import Message

STATIC_METRES, BRIDGE_METRES, COLUMN_METRES = 50, 500, 1500
"""How far each may be logged from where we have it."""
_TESTED = ("parked_plane", "infrastructure", "truck", "carriage", "tank", "static_flak")


def statics_exist(seen: Evidence) -> Iterator[Check]:
    """One that is logged elsewhere is not the thing that we take it for."""
    units = seen.manifest.objects
    for kind in _TESTED:
        own = [one for one in seen.mission.statics if one.name in units and units[one.name].kind == kind]
        told = [one for one in own if one.name in seen.named]
        claim = Message("first.static_exists", things=Message(f"first.kind_{kind}"))
        lost = [(one, seen.lost[one.name].fact) for one in told if one.name in seen.lost]
        off = max((math.dist((one.x, one.y), fact.position) for one, fact in lost), default=0)
        if off > STATIC_METRES:
            yield Check(claim, "failed", Message("first.metres_off", metres=round(off)))
        elif told:
            yield Check(claim, "held", ", ".join(sorted({one.cls.rpartition("$")[2] for one in told})))
        else:
            yield Check(claim, "not_tried", Message("first.not_in_the_log"))


def columns_drive(seen: Evidence) -> Iterator[Check]:
    """A column that has been attacked may stop, so only its first loss tells of its timetable."""
    for column in seen.mission.columns:
        claim = Message("first.column_exists", type=column.type)
        if any(name.rstrip("0123456789x") == column.name for name in seen.named):
            yield Check(claim, "held")
        else:
            yield Check(claim, "not_tried", Message("first.not_in_the_log"))
        claim = Message("first.column_on_time", type=column.type)
        losses = [loss.fact for name, loss in seen.lost.items() if name.rstrip("0123456789") == column.name]
        if first := min(losses, key=lambda fact: fact.seconds, default=None):
            off = math.dist(Drive(column).track.at(first.seconds), first.position)
            found = Message("first.off_at_minute", metres=round(off), minute=first.seconds // 60)
            yield judged_by(claim, off <= COLUMN_METRES, found)
        else:
            yield Check(claim, "not_tried", Message("first.no_kill_to_time"))


def bridge_falls(seen: Evidence) -> Iterator[Check]:
    """The game knows a bridge only by its number, so its place in the log tests our list of them."""
    place = next(one.flight.targets[0] for one in seen.sorties if one.flight.type.breaks_bridges)
    claim = Message("first.bridge_is_there", bridge=seen.map.label(place))
    if loss := seen.lost.get(f"Bridge{seen.map.bridges[place].index}"):
        off = math.dist(seen.map.positions[place], loss.fact.position)
        yield judged_by(claim, off <= BRIDGE_METRES, Message("first.metres_off", metres=round(off)))
    else:
        yield Check(claim, "not_tried", Message("first.bridge_stands"))


def _none_of(claim: str, names: list[str], was_tried: bool) -> Check:
    if names:
        return Check(claim, "failed", Message("first.these_were_lost", objects=names))
    return Check(claim, "held") if was_tried else Check(claim, "not_tried", Message("first.ended_too_soon"))


def no_stray_fire(seen: Evidence) -> Iterator[Check]:
    closing, units = seen.state.settings.closing_minute * 60, {n: seen.results.objects[n].unit for n in seen.lost}
    killed = [(name, loss, loss.by) for name, loss in seen.lost.items() if loss.by and units[name].kind != "plane"]
    by_guns = [name for name, loss, by in killed if by.ground and loss.fact.seconds < closing]
    yield _none_of(Message("first.guns_hold_fire"), by_guns, seen.results.seconds >= closing)
    targets = {place for sortie in seen.sorties if sortie.flight.type.breaks_bridges for place in sortie.flight.targets}
    astray = [
        name
        for name, _, by in killed
        if not by.ground and by.name not in seen.humans
        if (units[name].at not in targets if units[name].kind == "bridge" else by.side == units[name].side)
    ]
    yield _none_of(Message("first.ai_spares_its_own"), astray, seen.results.seconds >= closing)
