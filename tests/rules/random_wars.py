"""Random legal wars, played once and shared by the property tests."""

import os
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.debrief.facts import debrief
from squadwar.il2.log import parse_events
from squadwar.mission.build import Built, build_mission
from squadwar.mission.terrain import Terrain
from squadwar.model.base import SIDES
from squadwar.model.journal import Journal
from squadwar.model.orders import BothOrders
from squadwar.model.results import Results
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.scenario_checks import checked_scenario
from squadwar.rules.frames.setup import first_frame
from squadwar.rules.resolve import resolve
from squadwar.sim.flying import synthetic_log
from squadwar.staff.at_random import random_orders
from squadwar.store.library import combat_model, load_setup
from tests.cases.position import scenario_of
from tests.cases.reading import Case, world, world_of

SCALE = int(os.environ.get("SQUADWAR_WARS", "1"))
"""Set SQUADWAR_WARS=50 to play fifty times as many wars."""


class Played(NamedTuple):
    world: World
    seed: str
    before: State
    orders: BothOrders
    built: Built
    results: Results
    after: State
    journal: Journal

    def __repr__(self):
        return f"frame {self.before.frame} of the war with the seed {self.seed}"


def _with_the_sea(case, random):
    for town in ("ash", "birch", "elm", "gorse"):
        case.position[town] |= {pool: random.randint(0, 4) for pool in ("transports", "landing_craft", "escorts")}
    for side in SIDES:
        case.position[side]["reserves"] |= {"transports": 2, "landing_craft": 2}
    case.rules["port_objects"] = 2
    case.scenario["factories"] = {"Mill": {"town": "dale"}, "Works": {"town": "birch", "makes": "tanks"}}
    case.scenario["targets"] = {"Radar": {"owner": "red", "layout": "radar", "at": [52000, 30000]}}
    case.scenario["objectives"] = {"cedar": 3, "dale": 3, "Mill": 2, "Radar": 2, "port:birch": 2}


def _small_setup(random, presets, at_sea):
    """Uneven forces, so that assaults both fail and succeed."""
    position = {}
    for town in sorted(set(world().map.towns) - {"moor"}):
        tanks, rail = random.choice((0, 1, 3, 8, 14)), bool(world().map.neighbours(town, "rail"))
        position[town] = {"tanks": tanks, "supply": random.randint(0, 70), "flak": 2, "rail_flak": int(rail)}
        position[town]["heavy_flak"] = int(tanks > 6)
    reserves = {"tanks": 12, "supply": 120, "flak": 2, "paratroops": 6}
    position["blue"] = {"reserves": {**reserves, "planes": {"Bf-109": 4, "Fw-190": 4}}, "flanks": ["holly"]}
    position["red"] = {"reserves": {**reserves, "planes": {"La-5": 6}}, "flanks": ["ivy"], "capitals": ["fir"]}
    position |= {"airfield:holly": {"Ju-87": 4, "Ju-52": 2}, "airfield:dale": {"La-5": 4, "IL-2": 4, "Li-2": 2}}
    objectives = {"cedar": 3, "dale": 3, "holly": 2, "ivy": 2, "bridge:2": 2}
    case = Case(
        case="",
        title="",
        rules={"defender_may_assault": random.random() < 0.5, "earliest_win": 10, "infrastructure_objects": 3},
        scenario={"objectives": objectives, "last_frame": 10, "presets": list(presets), "fortified_zones": ["dale"]},
        position=position,
    )
    if at_sea:
        _with_the_sea(case, random)
    own_world, problems = world_of(scenario_of(case))
    scenario, more = checked_scenario(own_world, scenario_of(case))
    assert not problems + more
    return own_world, scenario


def _with_falling_bridges(log, map, state, random):
    """About one bridge in four falls in each frame, at any minute."""
    *lines, end = log.splitlines()
    for bridge in map.bridges.values():
        if random.random() < 0.25:
            hours, minutes = divmod(round(state.weather.hour * 60) + random.randint(1, 59), 60)
            lines.append(f"{hours:02}:{minutes:02}:00  Bridge{bridge.index} destroyed by landscape at 1.0 1.0")
    return "\n".join([*lines[:2], *sorted(lines[2:], key=lambda line: line[:8]), end, ""])


_terrains = {}
_model = cache(combat_model)


def _war(world, scenario, seed, random):
    key = world.map.id, bool(world.map.ports)
    terrain = _terrains[key] = _terrains.get(key) or Terrain(world.map)
    dice = Dice(seed)
    state = first_frame(world, scenario, dice)
    while not state.winner:
        orders = {side: random_orders(side_view(world, state, side), random) for side in SIDES}
        built = build_mission(world, state, orders, terrain=terrain)
        log = _with_falling_bridges(
            synthetic_log(world, state, orders, built, _model(), seed), world.map, state, random
        )
        results = debrief(built.manifest, [parse_events(log)])
        after, journal = resolve(world, state, orders, results, [], dice)
        yield Played(world, seed, state, orders, built, results, after, journal)
        state = after


def small_wars(wars, presets=(), at_sea=False):
    for number in range(wars * SCALE):
        random = Random(seed := f"small {number}")
        yield from _war(*_small_setup(random, presets, at_sea), seed, random)


def built_in_wars(wars, presets=()):
    setup = load_setup("balaton-1945", presets)
    for number in range(wars * SCALE):
        seed = f"balaton {number}"
        yield from _war(setup.world, replace(setup.scenario, last_frame=8), seed, Random(seed))


@cache
def core_frames():
    return [*small_wars(40), *built_in_wars(2)]


@cache
def sea_frames():
    """With ships, factories and a target, under the optional rules that touch them."""
    return [*small_wars(14, at_sea=True), *small_wars(6, ("domination-europa", "total-war"), at_sea=True)]
