"""A8, A9, A15, A16: the losses that a mission's facts add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from squadwar.model.base import Side, enemy
from squadwar.model.forces import Force, adjust
from squadwar.model.manifest import Unit
from squadwar.model.map import Map
from squadwar.model.notes.air import (
    AccidentForgiven,
    Damaged,
    Destroyed,
    Doubt,
    EngineLost,
    Flagged,
    GroundFire,
    LostMoving,
    LostStanding,
    PlaneLost,
    SentForRepair,
    Shaken,
)
from squadwar.model.notes.sea import ShipsCollided, Sunk
from squadwar.model.orders import RESERVE
from squadwar.model.places import RARE_PLACES, kind_of
from squadwar.model.pools import SHIP_KINDS, SHIPS, pool_of_kind
from squadwar.model.results import Story
from squadwar.model.state import State
from squadwar.rules.air.air_record import record_hit
from squadwar.rules.air.crews import flyers, pilot_at
from squadwar.rules.air.fates import Loss
from squadwar.rules.air.leaving import leavers
from squadwar.rules.air.verdicts import judged
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked
from squadwar.rules.ground.combat import strength
from squadwar.rules.intelligence import report_kills
from squadwar.rules.orders.sequence import escorted
from squadwar.rules.score import TALLY, keeps_tally
from squadwar.rules.sea.sinking import cargo_goes_down, ships_that_touched
from squadwar.rules.supply import CARRIAGE_LOAD


class Kill(NamedTuple):
    name: str
    unit: Unit
    loss: Loss
    ships_touched: bool = False

    @property
    def by_plane(self) -> Side | None:
        """The side whose plane did it."""
        return self.loss.by.side if self.loss.by and not self.loss.by.ground else None

    @property
    def free(self) -> bool:
        """A16: G5 fights the battle between ground units, so the game's version of it costs nothing."""
        by_ground = bool(self.loss.by and self.loss.by.ground)
        return self.ships_touched or (by_ground and self.unit.kind not in ("plane", "bridge"))


def pool_of(unit: Unit) -> str | None:
    if unit.kind in ("plane", "parked_plane"):
        return unit.type
    return pool_of_kind(unit.kind, unit.rail, unit.heavy)


def cost_of(unit: Unit) -> int:
    return unit.cost if unit.cost is not None else CARRIAGE_LOAD if unit.kind == "carriage" else 1


def lost_objects(map: Map, before: State, objects: dict[str, Story]) -> dict[str, Loss]:
    """A15: each object that a log loses, in the order of their names. `before` is the frame as it opened."""
    return judged(map, before, objects).lost


def _forfeit(frame: Frame) -> None:
    """A26. If the AI loses the plane afterwards, that loss stands, and so does its killer's claim."""
    for name, leaver in frame.leavers.items():
        if leaver.trouble:
            frame.verdicts.lost.setdefault(name, leaver.loss)
            frame.verdicts.repaired.pop(name, None)


def _judge(frame: Frame, objects: dict[str, Story]) -> list[Kill]:
    """A plane whose accident is forgiven has still done nothing for its flight."""
    verdicts = frame.verdicts = judged(frame.map, frame.before, objects)
    if frame.settings.judge_leaving and frame.settings.leaving_loses_plane:
        _forfeit(frame)
    for name, story in sorted(objects.items()):
        if story.unit.kind == "plane" and (sortie := frame.sortie(story.unit.side, story.unit.flight)):
            if name in verdicts.lost or name in verdicts.forgiven:
                sortie.lost = min(sortie.lost + 1, sortie.flight.count)
            else:
                sortie.survivors.append(story)
    touched = ships_that_touched(objects, verdicts.lost)
    kills = [Kill(name, objects[name].unit, loss, name in touched) for name, loss in verdicts.lost.items()]
    return sorted(kills, key=lambda kill: kill.loss.fact.seconds)


def _within_orders(frame: Frame, kill: Kill) -> bool:
    assert kill.loss.by
    unit, sortie = kill.unit, frame.sortie(kill.loss.by.side, kill.loss.by.flight)
    if unit.kind == "plane":
        return True
    if not sortie:
        return False
    flight = sortie.flight
    if unit.kind == "bridge":
        return flight.type.breaks_bridges and unit.at in flight.all_targets
    flight = escorted(flight, frame.orders[sortie.side].flights) or flight
    if unit.moving and (flight.type.hunts_columns or (flight.type.sinks_ships and unit.kind in SHIP_KINDS)):
        return True
    return flight.pattern == "attack" and unit.at in flight.all_targets


def _flag(frame: Frame, kill: Kill) -> None:
    """A7, A16: the loss stands, and the GM is told why it may deserve a look."""
    by, unit = kill.loss.by, kill.unit
    why: Doubt | None
    if by is None:
        why = None if unit.kind == "plane" else "no_killer"
    elif by.side and by.side == unit.side and unit.kind != "bridge":
        why = "friendly_fire"
    else:
        why = None if _within_orders(frame, kill) else "outside_orders"
    if why:
        rule, lines = "A7" if unit.kind == "bridge" else "A16", [kill.loss.fact.line]
        frame.note(
            rule,
            Flagged(object=kill.name, why=why, by=by.name if by else None),
            unit.at,
            unit.side,
            seen=(),
            lines=lines,
        )


def _charge(frame: Frame, unit: Unit, pool: str, cost: int) -> int:
    """Take a kill's cost from where the object came from, and return what was there to take."""
    if unit.kind in ("plane", "parked_plane"):
        assert unit.side
        home = frame.state.sides[unit.side].reserves if unit.at == RESERVE else frame.state.airfields[unit.at]
        planes = home.planes
        cost = min(cost, planes.get(pool, 0))
        adjust(planes, pool, -cost)
        return cost
    taken = 0
    for force in _forces_of(frame, unit):
        share = min(cost - taken, getattr(force, pool))
        force.change(pool, -share)
        taken += share
    return taken


def _forces_of(frame: Frame, unit: Unit) -> Sequence[Force]:
    if unit.moving:
        return [column.force] if (column := frame.column(unit.side, unit.move)) else []
    return frame.map.place(unit.at).forces(frame.state, unit.side) if unit.side else []


def _shake(frame: Frame, unit: Unit, tanks_lost: int) -> None:
    """G10: shaken tanks count as unsupplied until the next frame opens."""
    shaken = 0
    for force in _forces_of(frame, unit):
        more = min(force.supplied, tanks_lost * frame.settings.shaken_tanks - shaken)
        force.supplied -= more
        shaken += more
    if shaken:
        frame.note("G10", Shaken(tanks=shaken), unit.at, unit.side)


def _take_from_pool(frame: Frame, group: list[Kill], pool: str, charged: Counter[str]) -> None:
    """`charged` is what each of the game's columns has lost so far, which is never more than its load."""
    first, lost = group[0], 0
    assert first.unit.side
    for kill in group:
        column, cost = kill.name.rstrip("0123456789"), cost_of(kill.unit)
        if kill.unit.load is not None:
            cost = min(cost, kill.unit.load - charged[column])
            charged[column] += cost
        taken = _charge(frame, kill.unit, pool, cost)
        lost += taken
        if taken and keeps_tally(frame.settings) and kill.by_plane == enemy(first.unit.side):
            frame.state.sides[enemy(first.unit.side)].tally += TALLY[kill.unit.kind]
    lines, side = [kill.loss.fact.line for kill in group], first.unit.side
    if pool in SHIPS and (convoy := frame.column(side, first.unit.move)):
        cargo, to = cargo_goes_down(convoy.force, (kill.unit for kill in group)), convoy.move.to
        note, changes = Sunk({pool: lost}, cargo, to), booked(side, "air", {pool: lost, **cargo})
        frame.note("N3", note, first.unit.at, side, also_at=[to], lines=lines, changes=changes)
    else:
        _note_loss(frame, first, side, {pool: lost}, lines)
    if pool == "tanks":
        _shake(frame, first.unit, lost)


def _strength(frame: Frame, unit: Unit) -> Fraction:
    has_tanks = unit.kind == "tank" or (unit.moving and unit.kind in SHIP_KINDS)
    return sum(map(strength, _forces_of(frame, unit) if has_tanks else ()), Fraction())


def _note_blow(frame: Frame, unit: Unit, lost: Fraction) -> None:
    """A24: the strength that a column, or the tanks that stand at a place, lost to the air war."""
    if lost:
        column = frame.column(unit.side, unit.move)
        frame.blows[column or unit.at] += lost
        if column and not column.force.tanks:
            frame.wiped_out.append(column)


def _take_losses(frame: Frame, kills: list[Kill]) -> None:
    """Like kills at one place make one entry, which keeps all their log lines."""
    groups: dict[tuple[object, ...], list[Kill]] = {}
    for kill in kills:
        unit = kill.unit
        alike = (kill.name,) if unit.kind == "plane" else (unit.side, unit.at, unit.kind, pool_of(unit), unit.move)
        groups.setdefault((*alike, kill.free, kill.ships_touched), []).append(kill)
    charged: Counter[str] = Counter()
    for group in groups.values():
        unit, lines = group[0].unit, [kill.loss.fact.line for kill in group]
        if group[0].ships_touched:
            frame.note("N6", ShipsCollided(count=len(group)), unit.at, unit.side, lines=lines)
        elif group[0].free:
            frame.note("A16", GroundFire(kind=unit.kind, count=len(group)), unit.at, unit.side, seen=(), lines=lines)
        elif pool := pool_of(unit):
            before = _strength(frame, unit)
            _take_from_pool(frame, group, pool, charged)
            _note_blow(frame, unit, before - _strength(frame, unit))
        elif unit.kind == "engine":
            if train := frame.column(unit.side, unit.move):
                train.engine_lost = True
            frame.note("A9", EngineLost(), unit.at, unit.side, lines=lines)
        else:
            frame.wrecked[unit.at] += len(group) if unit.kind == "infrastructure" else 0
            rule = "B5" if unit.kind != "infrastructure" else "T1" if kind_of(unit.at) in RARE_PLACES else "A6"
            frame.note(rule, Damaged(kind=unit.kind, count=len(group)), unit.at, unit.side, lines=lines)


def _note_loss(frame: Frame, kill: Kill, side: Side, lost: dict[str, int], lines: list[str]) -> None:
    unit, changes = kill.unit, booked(side, "air", lost)
    if unit.kind == "plane":
        assert frame.results
        pilot, how = pilot_at(frame.results.objects[kill.name], kill.loss.doomed), kill.loss.how
        frame.note("A15", PlaneLost(force=lost, how=how, pilot=pilot), unit.at, side, lines=lines, changes=changes)
    elif column := frame.column(side, unit.move):
        to = column.move.to
        frame.note("A9", LostMoving(force=lost, to=to), unit.at, side, also_at=[to], lines=lines, changes=changes)
    else:
        rule = "A5" if unit.kind == "parked_plane" else "A8" if "supply" in lost else "A16"
        frame.note(rule, LostStanding(force=lost), unit.at, side, lines=lines, changes=changes)


def _credit(frame: Frame, objects: dict[str, Story], kills: list[Kill]) -> None:
    """I2: a side knows what its own pilots destroyed. It does not learn where a column or a plane came from."""
    claims: dict[tuple[Side, str], list[Unit]] = {}
    for kill in kills:
        side, unit, fact = kill.by_plane, kill.unit, kill.loss.fact
        if not side or not kill.loss.by or (side == unit.side and unit.kind != "bridge"):
            continue
        roving = unit.moving or unit.kind == "plane"
        if roving and (fact.x is None or fact.y is None):
            continue
        place = frame.map.nearest_town(*fact.position) if roving else unit.at
        claims.setdefault((side, place), []).append(unit)
        # A plane that is still flying at the end has no story, and in a dogfight one may have no flight.
        if sortie := frame.sortie(side, kill.loss.by.flight):
            frame.scored.append((side, sortie.flight.plane, place))
        elif (killer := objects.get(kill.loss.by.name)) and killer.unit.type:
            frame.scored.append((side, killer.unit.type, place))
    _report_claims(frame, claims)


def _report_claims(frame: Frame, claims: dict[tuple[Side, str], list[Unit]]) -> None:
    for (side, place), units in claims.items():
        destroyed = dict(Counter(unit.type or unit.kind for unit in units))
        frame.note("I2", Destroyed(objects=destroyed), place, side)
        seen: Counter[str] = Counter()
        for unit in units:
            if pool := pool_of(unit):
                seen[pool] += CARRIAGE_LOAD if unit.kind == "carriage" else 1
        at_dump = any(pool_of(unit) == "supply" and not unit.moving for unit in units)
        wrecked = sum(unit.kind == "infrastructure" for unit in units) if kind_of(place) in RARE_PLACES else 0
        report_kills(frame, side, place, seen, at_dump, wrecked)


def _note_the_spared(frame: Frame, objects: dict[str, Story]) -> None:
    """Like repairs make one entry. In a dogfight a pilot may damage more planes than his airfield has."""
    alike: dict[tuple[Side | None, str, str, str | None], list[str]] = {}
    for name, repair in frame.verdicts.repaired.items():
        unit, pilot = objects[name].unit, pilot_at(objects[name], repair.fact)
        alike.setdefault((unit.side, unit.at, unit.type or "plane", pilot), []).append(repair.fact.line)
    for (side, home, plane, pilot), lines in alike.items():
        there = frame.before.airfields[home].planes.get(plane, 0) if home in frame.before.airfields else len(lines)
        frame.note("A15", SentForRepair({plane: min(len(lines), there)}, pilot), home, side, lines=lines)
    for name, loss in frame.verdicts.forgiven.items():
        unit = objects[name].unit
        frame.note("A15", AccidentForgiven({unit.type or "plane": 1}), unit.at, unit.side, lines=[loss.fact.line])


def losses_from_the_log(frame: Frame) -> None:
    if not frame.results:
        return
    objects = frame.results.objects
    air_starts = [(one.side, one.index) for one in frame.sorties if one.flight.starts_in_the_air]
    frame.leavers = leavers(frame.results, [] if frame.results.dogfight else air_starts)
    kills = _judge(frame, objects)
    for kill in kills:
        if not kill.free:
            _flag(frame, kill)
            record_hit(frame, objects, kill.name, kill.loss)
    _take_losses(frame, [kill for kill in kills if kill.unit.kind != "bridge"])
    _note_the_spared(frame, objects)
    _credit(frame, objects, kills)
    frame.flyers = list(flyers(objects, frame.verdicts))
