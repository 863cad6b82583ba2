"""A war's mission flown on paper. The result is a synthetic log, in the form that the game writes."""

from __future__ import annotations

import math
from itertools import count
from random import Random

from squadwar.mission.build import Built
from squadwar.mission.formations import Formation
from squadwar.model.base import SIDES, Side
from squadwar.model.combat_model import CombatModel
from squadwar.model.orders import BothOrders, Flight
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.air.rear_base import squad_size
from squadwar.rules.orders.sequence import in_sequence
from squadwar.sim.battle import Battle
from squadwar.sim.log_writer import LogWriter


def has_seats(formation: Formation) -> bool:
    """Whether the game lets a human take its planes."""
    return formation.aircraft.cockpit and not (formation.wing.only_ai or formation.wing.start_time)


def seat_strangers(writer: LogWriter, formations: list[Formation], side: Side, pilots: int) -> None:
    """Humans with made-up callsigns take the first free seats of a side, until it has so many."""
    own = [formation for formation in formations if formation.side == side and has_seats(formation)]
    callsigns = (name for number in count(1) if (name := f"{side.title()} {number}") not in writer.callsigns)
    free = [(formation, plane) for formation in own for plane in formation.planes if plane not in formation.pilots]
    for formation, plane in free[: max(pilots - sum(len(formation.pilots) for formation in own), 0)]:
        writer.seat(formation, plane, 0, next(callsigns))


def _take_seats(writer: LogWriter, formation: Formation, flight: Flight) -> None:
    """A20: the pilots take the planes in order, and the gunners are dealt to them in turn."""
    planes = formation.planes
    for plane, pilot in zip(planes, flight.pilots, strict=False):
        writer.seat(formation, plane, 0, pilot)
    for number, gunner in enumerate(flight.gunners):
        writer.seat(formation, planes[number % len(planes)], 1 + number // len(planes), gunner)


def _mark(writer: LogWriter, world: World, formation: Formation, flight: Flight) -> None:
    """A11: a human scout who comes through has turned on his smoke over each place that he was sent to."""
    for place in flight.places_passed:
        at = world.map.positions[place]
        point, seconds = min(formation.passages, key=lambda there: math.dist((there.waypoint.x, there.waypoint.y), at))
        for plane in formation.planes:
            if plane in formation.pilots:
                writer.log(seconds, f"{plane} turned wingtip smokes on", (point.x, point.y))


def synthetic_log(world: World, state: State, orders: BothOrders, built: Built, model: CombatModel, seed: str) -> str:
    """The mission file says who flies where. The orders add only the humans: their callsigns, and what they scout."""
    random = Random(f"{seed}|simulator|{state.frame}")
    battle = Battle(world.catalogue, world.map, built, model, random, state.weather.light)
    writer, flights = LogWriter(battle, built), {side: in_sequence(orders[side]).flights for side in SIDES}
    ordered = [(formation, flights[formation.side][formation.unit.flight or 0]) for formation in battle.formations]
    for formation, flight in ordered:
        if has_seats(formation):
            _take_seats(writer, formation, flight)
    for side, own in state.sides.items():
        if model.squads_fly and not own.staff:
            seat_strangers(writer, battle.formations, side, squad_size(own) or 0)
    battle.fly()
    for formation, flight in ordered:
        if formation.pilots and flight.pattern == "look":
            _mark(writer, world, formation, flight)
    header = f"[synthetic log, {state.date}] Mission: net/coop/squadwar/{built.manifest.mission}.mis is Playing"
    return writer.text(header)
