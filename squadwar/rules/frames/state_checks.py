"""Whether a stored state fits its map and catalogue. Only a hand edit can make one that does not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from squadwar.model.base import SIDES
from squadwar.model.pools import GOODS, SHIPS
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.frames.scenario_checks import settings_problems


def _unknown(path: KeyPath, names: Iterable[str], known: Iterable[str]) -> Iterator[Problem]:
    for name in sorted(set(names).difference(known)):
        yield Problem.of((*path, name), "war.unknown_in_state", name=name)


def state_problems(world: World, state: State, frame: int) -> Iterator[Problem]:
    map, planes = world.map, world.catalogue.aircraft

    if state.frame != frame:
        yield Problem.of(("frame",), "war.state_of_other_frame", frame=frame)
    for key, stored, wanted in (
        ("towns", state.towns, map.towns),
        ("airfields", state.airfields, map.airfields),
        ("sides", state.sides, SIDES),
    ):
        yield from _unknown((key,), stored, wanted)
        for name in sorted(set(wanted).difference(stored)):
            yield Problem.of((key,), "war.missing_from_state", name=name)
    yield from _unknown(("bridges",), state.bridges, map.bridges)
    yield from _unknown(("objectives",), state.objectives, set(map.positions).difference(map.lanes))
    yield from _unknown(("conditions",), state.conditions, map.positions)
    for id, condition in state.conditions.items():
        yield from _unknown(("conditions", id), [condition.makes], [*GOODS, *planes])
    for id, town in state.towns.items():
        yield from _unknown(("towns", id), town.ships, SHIPS if map.port_of(id) else ())
    yield from _unknown(("arriving",), (arrival.to for arrival in state.arriving), map.towns)
    for id, airfield in state.airfields.items():
        yield from _unknown(("airfields", id, "planes"), [*airfield.planes, *airfield.ready], planes)
    for side, own in state.sides.items():
        yield from _unknown(("sides", side, "reserves", "planes"), own.reserves.planes, planes)
        yield from _unknown(("sides", side, "entry"), own.entry, map.towns)
        yield from _unknown(("sides", side, "reports"), (report.place for report in own.reports), map.positions)
    for index, force in enumerate(state.waiting):
        link = map.neighbours(force.behind, force.way).get(force.ahead)
        yield from _unknown(("waiting", index), [force.bridge], link.bridges if link else ())
    yield from settings_problems(state.settings, state.last_frame, state.objectives)
