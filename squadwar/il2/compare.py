"""Finds what was changed in a mission, as far as it bears on the names in its log.

The editor keeps names on saving, but gives an object that is cut and pasted, or placed anew, the lowest free number.
Other tools renumber everything. So a name alone does not prove that two objects are the same.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from squadwar.il2.mission import Mission
from squadwar.words import Message

Kind = Literal["renamed", "added", "missing", "retyped", "army", "planes", "moved", "map", "bridge"]
NEAR = 1.0
"""Metres within which two objects stand in the same place. The editor rounds positions to a few centimetres."""


class Difference(Struct):
    kind: Kind
    name: str
    """The object's name in the old mission; in the new one if it was added."""
    message: str
    thing: str = ""
    """`static`, `column` or `flight`; empty for the map and for a bridge."""
    was: str = ""
    now: str = ""
    """A name, type, army or number. For a move it is the metres, and for a bridge `up` or `down`."""


class Comparison(Struct):
    differences: list[Difference]
    renamed: dict[str, str]
    """New name -> old name, where type, army and place match and no other object does."""
    added: set[str]
    """Names in the new mission that stand for nothing in the old, even where the old one used the same name."""


class _Thing(Struct, frozen=True):
    noun: str
    name: str
    type: str
    army: int
    x: float
    y: float
    planes: int = 0

    def distance(self, other: "_Thing") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def is_like(self, other: "_Thing") -> bool:
        return (self.noun, self.type, self.army) == (other.noun, other.type, other.army) and self.distance(
            other
        ) <= NEAR


def _things(mission: Mission) -> dict[str, _Thing]:
    things = [_Thing("static", s.name, s.cls, s.army, s.x, s.y) for s in mission.statics]
    for column in mission.columns:
        x, y = (column.road[0].x, column.road[0].y) if column.road else (0, 0)
        things.append(_Thing("column", column.name, column.type, column.army, x, y))
    for flight in mission.flights:
        x, y = (flight.waypoints[0].x, flight.waypoints[0].y) if flight.waypoints else (0, 0)
        things.append(_Thing("flight", flight.name, flight.cls, 0, x, y, flight.planes))
    return {thing.name: thing for thing in things}


def _renamed(old: list[_Thing], new: list[_Thing]) -> dict[str, str]:
    cells: dict[tuple[float, float], list[_Thing]] = defaultdict(list)
    for thing in old:
        cells[thing.x // NEAR, thing.y // NEAR].append(thing)
    matches: dict[str, list[str]] = {}
    claims: dict[str, int] = defaultdict(int)
    for thing in new:
        around = [(thing.x // NEAR + dx, thing.y // NEAR + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        matches[thing.name] = [other.name for cell in around for other in cells.get(cell, ()) if other.is_like(thing)]
        for name in matches[thing.name]:
            claims[name] += 1
    return {name: found[0] for name, found in matches.items() if len(found) == 1 and claims[found[0]] == 1}


def describe_change(kind: str, name: str, thing: str, was: str, now: str) -> str:
    if kind == "bridge":
        return Message(f"changes.bridge_{now}", index=name.removeprefix("Bridge"))
    what = Message(f"changes.thing_{thing}", name=name) if thing else name
    return Message(f"changes.kind_{kind}", what=what, was=was, now=int(now) if kind == "moved" else now)


def _difference(kind: Kind, name: str, thing: str = "", was: object = "", now: object = "") -> Difference:
    facts = (thing, str(was), str(now))
    return Difference(kind, name, describe_change(kind, name, *facts), *facts)


def _changes(old: _Thing, new: _Thing) -> Iterator[Difference]:
    if old.name != new.name:
        yield _difference("renamed", old.name, old.noun, now=new.name)
    if old.type != new.type:
        yield _difference("retyped", old.name, old.noun, old.type, new.type)
    if old.army != new.army:
        yield _difference("army", old.name, old.noun, old.army, new.army)
    if old.planes != new.planes:
        yield _difference("planes", old.name, old.noun, old.planes, new.planes)
    if old.distance(new) > NEAR:
        yield _difference("moved", old.name, old.noun, now=f"{old.distance(new):.0f}")


def compare_missions(old: Mission, new: Mission) -> Comparison:
    """Statics, columns, flights and fallen bridges. Buildings are left out: nothing in a log counts them."""
    before, after = _things(old), _things(new)
    same = {name for name, thing in after.items() if name in before and before[name].is_like(thing)}
    renamed = _renamed(*([t for t in things.values() if t.name not in same] for things in (before, after)))
    now = {old_name: new_name for new_name, old_name in renamed.items()}
    now |= {name: name for name in after if name in before and name not in renamed and name not in now}
    differences = []
    if old.map.lower() != new.map.lower():
        differences.append(_difference("map", old.map, was=old.map, now=new.map))
    for name, thing in before.items():
        if name in now:
            differences += _changes(thing, after[now[name]])
        else:
            differences.append(_difference("missing", name, thing.noun, was=thing.type))
    added = after.keys() - now.values()
    for name, thing in after.items():
        if name in added:
            differences.append(_difference("added", name, thing.noun, now=thing.type))
    for index in sorted(set(old.fallen_bridges) ^ set(new.fallen_bridges)):
        differences.append(_difference("bridge", f"Bridge{index}", now="up" if index in old.fallen_bridges else "down"))
    return Comparison(differences, renamed, added)
