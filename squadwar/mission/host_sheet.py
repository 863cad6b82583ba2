"""What the host needs to know to run a mission."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from squadwar.mission.build import Built, object_count
from squadwar.model.base import SIDES, Side
from squadwar.model.manifest import Manifest, Resume
from squadwar.model.map import Map
from squadwar.model.state import State
from squadwar.rules.air.legs import ATTACK_SECONDS
from squadwar.rules.air.rear_base import squad_size
from squadwar.words import Message


def _clock(hour: float, minutes: int = 0) -> str:
    hours, minutes = divmod(round(hour * 60) + minutes, 60)
    return f"{hours % 24:02}:{minutes:02}"


def _when_to_end(built: Built) -> Iterator[str]:
    """The earliest end is rounded up to ten minutes, so that it tells little of either side's timetable."""
    manifest, hour = built.manifest, built.mission.time
    yield f"End the mission at minute {manifest.minutes}: {_clock(hour, manifest.minutes)} on the game's clock."
    last_due = max((due.seconds for due in manifest.due), default=0) + ATTACK_SECONDS
    earliest = math.ceil(last_due / 600) * 10
    if earliest < manifest.minutes and not manifest.dogfight:
        yield f"  Once every human is down, you may end it from minute {earliest} ({_clock(hour, earliest)})."


def _seat_warnings(state: State, built: Built, seats: Counter[Side | None]) -> Iterator[str]:
    """A20. In a dogfight the seats are the planes that the home bases offer."""
    if built.manifest.dogfight:
        seats = Counter()
        for base, offer in zip(built.manifest.bases.values(), built.mission.home_bases, strict=True):
            seats[base.side] += sum(plane.count or 0 for plane in offer.planes)
    elif not seats:
        yield Message("common.warning", warning=Message("war.no_human_seat"))
    for side, own in state.sides.items():
        pilots = squad_size(own)
        if own.staff or seats[side] >= (1 if pilots is None else pilots):
            continue
        if pilots:
            short = Message("war.too_few_seats", name=own.name, side=side, seats=seats[side], pilots=pilots)
        else:
            short = Message("war.no_seats", name=own.name, side=side)
        yield Message("common.warning", warning=short)


def _guns_left_out(map: Map, state: State, manifest: Manifest) -> Iterator[str]:
    """B5."""
    settings, owners, units = state.settings, state.owners, manifest.objects.values()
    due = sum(place.free_flak(settings) for place in map.all_places.values() if place.holder(map, owners))
    if left_out := due - sum(unit.kind == "static_flak" for unit in units):
        yield f"Free guns left out, since they would reach the enemy on the ground: {left_out} [B5]."


def _hosts_own_seat(manifest: Manifest) -> Iterator[str]:
    """A27."""
    if seat := manifest.host_seat:
        yield Message("war.hosts_seat", wing=seat.wing, plane=seat.type, side=seat.side)
        yield f"  {Message('war.hosts_seat_how')}"


def host_sheet(map: Map, state: State, built: Built) -> list[str]:
    """Hosts fly too, so it holds nothing of either side's plans: no flight, type, airfield or target."""
    mission, manifest, settings = built.mission, built.manifest, state.settings
    lines = [
        f"Host sheet for {manifest.mission}.mis",
        f"{state.date} at {_clock(mission.time)} on {mission.map}.",
        *_when_to_end(built),
    ]
    seats = Counter(manifest.objects[name].side for f in built.wings if not f.only_ai for name in f.plane_names)
    bases = Counter(base.side for base in manifest.bases.values())
    for side in SIDES:
        offer = f"{bases[side]} home bases" if manifest.dogfight else f"{seats[side]} seats"
        lines.append(f"{state.sides[side].name} ({side}): {offer}")
    lines += [
        "The rules assume these game settings:",
        "  conf.ini, under [game]: eventlog=eventlog.lst and eventlogkeep=1. Send the host's log, not a pilot's.",
        "  On: Vulnerability, Limited Ammo, Limited Fuel, Takeoff & Landing.",
        "  On, so that neither side sees the other's forces: No Map Icons, No External Views.",
        "  Off, so that a leader can find each point of his route: No Minimap Path.",
    ]
    if manifest.dogfight:
        lines.append(f"  The server cannot enforce the limit of {settings.plane_limit} planes a side: the squads must.")
        lines.append(f"  {Message('war.server_ai_flies' if settings.dogfight_ai else 'war.server_ai_stays_down')}")
    else:
        lines += ["  Leave the AI on in empty seats.", *_hosts_own_seat(manifest)]
    if map.ports:
        lines.append("Move no ship in the editor: two that touch both sink, and the game lets one sail over land.")
    lines.append(f"Objects: {(count := object_count(built))} (budget {settings.object_budget}).")
    if count > settings.object_budget:
        lines.append(Message("common.warning", warning=Message("war.crowded")))
    return [*lines, *_guns_left_out(map, state, manifest), *_seat_warnings(state, built, seats)]


def resume_sheet(manifest: Manifest, resume: Resume) -> list[str]:
    flown = resume.seconds // 60
    no_seat = "If no seat of your side is left, let a pilot of the other side host. Or have the frame resolved now."
    return [
        f"Host sheet for {resume.mission}.mis, the rest of {manifest.mission}.mis",
        f"It goes on from minute {flown}. End it after {manifest.minutes - flown} minutes.",
        "Flights that were up start in the air, and those that had attacked have no bombs.",
        "A leader goes on with the first point on his card whose time is still to come. He starts heading for it.",
        "A pilot who was shot down has no plane: the flight is that much smaller. Hand in the log as usual.",
        *(_hosts_own_seat(manifest) if manifest.host_seat else [no_seat]),
    ]
