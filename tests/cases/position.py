"""Turns a case's `rules`, `scenario` and `position` into the first frame."""

from squadwar.model.base import SIDES
from squadwar.model.forces import Waiting
from squadwar.model.scenario import Scenario
from squadwar.model.state import Condition
from squadwar.rules.frames.setup import first_frame
from tests.cases.reading import BadCase, record, synthetic, world

_BASE = synthetic("scenario")


def _set_town(sides, town, values):
    """A position shows what is left once the tanks have drawn supply, so the scenario gets that supply back."""
    holder = next((side for side in SIDES if town in sides[side]["towns"]), None)
    if holder:
        del sides[holder]["towns"][town]
    supplied = values.pop("supplied", values.get("tanks", 0))
    if supplied < values.get("tanks", 0) and values.get("supply"):
        raise BadCase(f"{town} has both supply and unsupplied tanks, which S2 rules out")
    if owner := values.pop("owner", holder):
        sides[owner]["towns"][town] = {**values, "supply": values.get("supply", 0) + supplied}
    elif values:
        raise BadCase(f"{town} is neutral and can hold nothing")


def scenario_of(case):
    map = world().map
    sides = {
        side: {**setup, "towns": dict(setup["towns"]), "airfields": dict(setup["airfields"])}
        | case.position.get(side, {})
        for side, setup in _BASE["sides"].items()
    }
    for key, values in case.position.items():
        if key in map.towns:
            _set_town(sides, key, dict(values))
    for id, airfield in map.airfields.items():
        planes = {name: n for name, n in case.position.get(id, {}).items() if name not in ("closed_for", "damage")}
        if planes or case.position.get(id) == {}:
            sides[next(side for side in SIDES if airfield.town in sides[side]["towns"])]["airfields"][id] = planes
    return record({**_BASE, "rules": case.rules, "sides": sides, **case.scenario}, Scenario)


def _set_bridge(state, bridge, values):
    if spans := values.pop("spans_down", 0):
        state.bridges[bridge] = spans
    link = world().map.links_over[bridge][0]
    for side, force in values.items():
        if side not in SIDES:
            raise BadCase(f"{bridge} has the unknown key {side}")
        known = {"side": side, "bridge": bridge, "way": link.kind, "ahead": link.other(force["behind"])}
        post = record({**known, "supplied": force.get("tanks", 0), **force}, Waiting)
        state.waiting.append(post)
        for pool, amount in post.amounts():
            state.opening.pools[side][pool] = state.opening.pools[side].get(pool, 0) + amount


def opening_state(world, case, scenario, dice):
    """What no scenario can say is put into the first frame directly."""
    state, map = first_frame(world, scenario, dice), world.map
    state.frame = case.position.get("frame", 1)
    for key, values in case.position.items():
        if key in map.bridges:
            _set_bridge(state, key, dict(values))
        elif key in map.airfields:
            state.airfields[key].closed_for = values.get("closed_for", 0)
            if "damage" in values:
                state.condition_to_change(key).damage = values["damage"]
        elif key in (*map.ports, *map.sites):
            state.conditions[key] = record({"makes": state.condition(key).makes, **values}, Condition)
        elif key not in (*map.towns, *SIDES, "frame"):
            raise BadCase(f"the position has the unknown key {key}")
    return state
