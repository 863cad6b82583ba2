"""The words for who hit what in the air war."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from squadwar.briefing.phrases import clock, counted, joined, sentence
from squadwar.model.journal import Fate, FlightRecord, Hit, Party, PilotRecord
from squadwar.model.missions import MISSIONS
from squadwar.model.notes.air import HowLost
from squadwar.model.places import RARE_PLACES, kind_of
from squadwar.model.pools import SHIP_KINDS
from squadwar.model.results import Shots

FATES: dict[Fate, str] = {
    "returned": "returned",
    "wounded": "wounded",
    "bailed_out": "bailed out",
    "captured": "captured",
    "killed": "killed",
}
GONE: tuple[Fate, ...] = ("killed", "captured")
_UNAIDED: dict[HowLost, str] = {
    "crashed": "crashed",
    "wrecked": "was wrecked on the ground",
    "landed_behind_lines": "landed in enemy territory",
    "bailed_out": "was abandoned",
    "crippled": "was crippled, and came down",
}


class Places(Protocol):
    """A map, or whatever else can name the place of a hit."""

    def label(self, place: str) -> str: ...


def is_plane(hit: Hit) -> bool:
    return hit.victim.kind == "plane"


def is_friendly_fire(hit: Hit) -> bool:
    return hit.victim.kind != "bridge" and bool(hit.by) and hit.by[0].side == hit.victim.side


def named(party: Party) -> str:
    """`Otto (Blue Bf-109G-6)`, `a Red Yak-3`, `Blue ground fire`."""
    side = f"{party.side.title()} " if party.side else ""
    if party.kind != "plane":
        return f"{side}ground fire"
    plane = f"{side}{party.type or 'plane'}"
    gunners = f"gunner{'s' * (len(party.gunners) > 1)} {joined(party.gunners)}" if party.gunners else ""
    if party.pilot:
        return f"{party.pilot} ({plane}, with {gunners})" if gunners else f"{party.pilot} ({plane})"
    return f"a {plane} with {gunners}" if gunners else f"a {plane}"


def _opening(party: Party) -> str:
    """A callsign keeps its letter case at the start of a sentence."""
    return named(party) if party.pilot else sentence(named(party))


def _near(map: Places, hit: Hit) -> str:
    return f" near {map.label(hit.place)}" if hit.place else ""


def downing(map: Places, hit: Hit) -> str:
    """How one plane was lost."""
    if hit.collided_with:
        return f"{_opening(hit.victim)} collided with {named(hit.collided_with)}{_near(map, hit)}."
    if not hit.by:
        return f"{_opening(hit.victim)} {_UNAIDED.get(hit.how, 'was lost')}{_near(map, hit)}."
    killers = joined([_opening(hit.by[0]), *(named(killer) for killer in hit.by[1:])])
    verb = "shot down" if hit.how in ("shot_down", "bailed_out", "killed") else "brought down"
    mistake = " It was friendly fire." if is_friendly_fire(hit) else ""
    helped = f" Assisted by {joined([named(helper) for helper in hit.assists])}." if hit.assists else ""
    return f"{killers} {verb} {named(hit.victim)}{_near(map, hit)}.{mistake}{helped}"


def time_of_day(hour: float, seconds: int) -> str:
    """The cockpit's clock, so many seconds into a mission that began at `hour`."""
    return clock((round(hour * 60) + seconds // 60) % 1440 / 60)


def outcome(record: PilotRecord) -> str:
    """`bailed out, plane lost`."""
    fate = FATES[record.fate]
    if record.fate == "returned":
        fate = "left the game" if record.left else "unhurt" if record.lost else fate
    return fate + (", plane lost" if record.lost else ", plane to be repaired" if record.for_repair else "")


def air_kills(kills: int, assists: int) -> str:
    """For a table: `2`, or `2 (1 assist)`."""
    return f"{kills} ({counted(assists, 'assists')})" if assists else str(kills)


def seat_of(record: PilotRecord) -> str:
    """`Ju-87D-5`, or `Ju-87D-5 gunner`."""
    return f"{record.plane} gunner" if record.gunner else record.plane


def hits_scored(shots: Shots) -> str:
    """`84 of 834 bullets, 0 of 1 bomb`, or nothing if he fired nothing."""
    fired = [
        (shots.bullet_hits, shots.bullets, "bullets"),
        (shots.rocket_hits, shots.rockets, "rockets"),
        (shots.bomb_hits, shots.bombs, "bombs"),
    ]
    return ", ".join(f"{hit} of {counted(number, what)}" for hit, number, what in fired if number)


def _thing(victim: Party, number: int) -> str:
    if victim.kind == "parked_plane" and victim.type:
        return f"{number} parked {victim.type}"
    if victim.kind == "flak":
        return counted(number, "mobile_gun")
    return counted(number, victim.type if victim.kind == "plane" and victim.type else victim.kind)


def is_ship(hit: Hit) -> bool:
    return hit.victim.kind in SHIP_KINDS


def _kind(hit: Hit) -> str:
    """Only an airfield's installations are its vehicles."""
    elsewhere = hit.victim.kind == "infrastructure" and kind_of(hit.place or "") in RARE_PLACES
    return "installations" if elsewhere else hit.victim.kind


def things(hits: Iterable[Hit]) -> str:
    """`2 tanks and 1 Yak-3`."""
    alike = Counter((_kind(hit), hit.victim.type if "plane" in hit.victim.kind else None) for hit in hits)
    return joined([_thing(Party(kind, type=type), number) for (kind, type), number in alike.items()])


def ground_bag(map: Places, hits: Iterable[Hit]) -> str:
    """`2 tanks and 1 truck at or near Mór; bridge 12`."""
    by_place: dict[str | None, list[Hit]] = {}
    parts = []
    for hit in hits:
        if hit.victim.kind == "bridge" and hit.place:
            parts.append(map.label(hit.place))
        else:
            by_place.setdefault(hit.place, []).append(hit)
    for place, there in by_place.items():
        parts.append(things(there) + (f" at or near {map.label(place)}" if place else ""))
    return "; ".join(parts)


def bag(map: Places, hits: list[Hit]) -> list[str]:
    """A sentence each for the planes, ships, ground targets and friends that a flight or a pilot destroyed."""
    friends = [hit for hit in hits if is_friendly_fire(hit)]
    foes = [hit for hit in hits if not is_friendly_fire(hit)]
    told = {
        "Shot down": things(filter(is_plane, foes)),
        "Sank": ground_bag(map, filter(is_ship, foes)),
        "Destroyed": ground_bag(map, [hit for hit in foes if not is_plane(hit) and not is_ship(hit)]),
        "Friendly fire cost": things(friends),
    }
    return [f"{verb} {what}." for verb, what in told.items() if what]


def task(map: Places, flight: FlightRecord) -> str:
    """`bridge attack, bridge 12`."""
    return ", ".join([MISSIONS[flight.mission].name, *filter(None, [joined([map.label(id) for id in flight.targets])])])
