"""One co-op with no campaign round it: what each human did, and what each side lost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from squadwar.debrief.facts import debrief
from squadwar.debrief.muster import Muster
from squadwar.debrief.scoreboard import Compared, against_the_scoreboard
from squadwar.il2.events import Event
from squadwar.il2.mission import Mission
from squadwar.model.base import SIDES, Side
from squadwar.model.journal import Hit, PilotRecord
from squadwar.model.results import Results
from squadwar.model.settings import Settings
from squadwar.rules.air.air_record import hit_of
from squadwar.rules.air.crews import flyers
from squadwar.rules.air.verdicts import judge

Cause = Literal["planes", "ground_fire", "other"]


class SideLosses(Struct):
    """Of the `planes` that it had in the mission's flights, `lost` has the losses by their cause."""

    planes: int
    lost: dict[Cause, int]
    for_repair: int


class CoopDebrief(Struct):
    """`hour` is when the mission began. `hits` has all that was lost, and each `place` is in km east and north."""

    hour: float
    results: Results
    pilots: list[PilotRecord]
    hits: list[Hit]
    losses: dict[Side, SideLosses]
    scoreboard: Compared


def cause_of(hit: Hit) -> Cause:
    """`other` is an accident, a collision or friendly fire."""
    if not hit.by or hit.by[0].side == hit.victim.side:
        return "other"
    return "planes" if hit.by[0].kind == "plane" else "ground_fire"


def debrief_coop(mission: Mission, mustered: Muster, events: Iterable[Event]) -> CoopDebrief:
    """By the default settings of the rules."""
    units, results = mustered.manifest.objects, debrief(mustered.manifest, [events])
    objects = results.objects
    verdicts, hits = judge(objects, mustered.land, Settings()), []
    for name, loss in sorted(verdicts.lost.items(), key=lambda lost: lost[1].fact.seconds):
        hit = hit_of(objects, name, loss, lambda plane: units[plane.name].type if plane.name in units else None)
        if hit.victim.kind == "bridge":
            hit.place = objects[name].unit.at
        elif hit.victim.kind == "plane" and loss.fact.x is not None and loss.fact.y is not None:
            hit.place = f"{loss.fact.x / 1000:.0f} km east, {loss.fact.y / 1000:.0f} km north"
        hits.append(hit)
    losses = {
        side: SideLosses(
            sum((unit.kind, unit.side) == ("plane", side) for unit in units.values()),
            dict(Counter(cause_of(hit) for hit in hits if (hit.victim.kind, hit.victim.side) == ("plane", side))),
            sum(objects[name].unit.side == side for name in verdicts.repaired),
        )
        for side in SIDES
    }
    pilots = [flyer.record for flyer in flyers(objects, verdicts)]
    return CoopDebrief(mission.time, results, pilots, hits, losses, against_the_scoreboard(objects, objects, verdicts))
