"""Positions with ships on the built-in maps, and where the game would put those ships."""

import datetime as dt
import math
from functools import cache
from itertools import pairwise

import numpy as np

from squadwar.mission.build import build_mission
from squadwar.mission.terrain import Terrain
from squadwar.model.base import SIDES, clone
from squadwar.model.forces import Stock
from squadwar.model.orders import Move, Orders
from squadwar.model.pools import SHIP_KINDS
from squadwar.model.scenario import Scenario, Sides, SideSetup
from squadwar.model.view import World
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.setup import first_frame
from tests.maps.builtin import catalogue, theatre
from tests.mission.flying import Flown

COASTS = ["balaton", "crimea", "kuban", "normandy", "stalingrad"]
SLIDERS = {"Ships.Tramp": 250, "Ships.MFP2": 220, "Ships.S80": 220, "Ships.LCVP": 27}
"""The game's `SliderDistance`. The other boats have 190."""


def position(map_id, red, blue, airfields=None, **rules):
    """`red` and `blue` give each side's towns with their stock. The rest are neutral."""
    world = _world(map_id)
    sides = [SideSetup(side, list(towns)[:1], towns, {}) for side, towns in (("Red", red), ("Blue", blue))]
    scenario = Scenario("At sea", map_id, dt.date(1943, 11, 1), "red", Sides(*sides))
    state = clone(first_frame(world, scenario, Dice("sailing")))
    for id, planes in (airfields or {}).items():
        state.airfields[id].planes, state.airfields[id].ready = dict(planes), dict(planes)
    for name, value in rules.items():
        setattr(state.settings, name, value)
    return world, state


@cache
def _world(map_id):
    return World(theatre(map_id, has_ships=True), catalogue())


@cache
def _terrain(map_id):
    return Terrain(_world(map_id).map)


def fleet(**more):
    return Stock(**{"tanks": 12, "supply": 90, "transports": 3, "landing_craft": 4, "escorts": 3} | more)


def convoy(origin, to, **stock):
    return Move(origin=origin, to=to, **stock)


def sail(world, state, red=(), blue=(), flights=None):
    moves = {"red": list(red), "blue": list(blue)}
    orders = {side: Orders(side, 1, flights=(flights or {}).get(side, []), moves=moves[side]) for side in SIDES}
    terrain = _terrain(world.map.id) if world is _world(world.map.id) else None
    return Flown(world, state, orders, build_mission(world, state, orders, terrain=terrain, unseen=True))


def at_random(map_id, random, convoys):
    """Any owners, any ships at anchor, and about so many convoys, most of them near one port. N2's limit is kept."""
    map = _world(map_id).map
    towns = sorted((port.town for port in map.ports.values()), key=lambda _: random.random())
    owners = {town: SIDES[n] if n < 2 else random.choice([*SIDES, *SIDES, None]) for n, town in enumerate(towns)}
    stocks = {town: Stock(transports=random.choice([0, 2, 14]), escorts=random.randint(0, 3)) for town in towns}
    ways = [(town, to) for town in towns if owners[town] for to in map.lanes_from(town)]
    ways.sort(key=lambda way: map.distance(towns[0], way[1]) * random.random() + random.random())
    moves, bound = {side: [] for side in SIDES}, {}
    for origin, to in ways[:convoys]:
        side = owners[origin]
        if ships := min(random.randint(1, 8), 8 - bound.get((side, to), 0)):
            bound[side, to] = bound.get((side, to), 0) + ships
            pools = ["landing_craft", *random.choices(list(SHIP_KINDS.values()), k=ships - 1)]
            moves[side].append(convoy(origin, to, tanks=1, **{pool: pools.count(pool) for pool in pools}))
            stocks[origin].add(moves[side][-1])
    held = [{town: stocks[town] for town in towns if owners[town] == side} for side in SIDES]
    return sail(*position(map_id, *held), moves["red"], moves["blue"])


def ships(flown, **unit):
    """The statics and columns that are ships, and whose `Unit` has these values."""
    mission, objects = flown.built.mission, flown.built.manifest.objects
    things = [(thing, objects.get(thing.name)) for thing in (*mission.statics, *mission.columns)]
    afloat = [(thing, own) for thing, own in things if own and own.kind in SHIP_KINDS]
    return [thing for thing, own in afloat if all(getattr(own, key) == value for key, value in unit.items())]


def wake(ship):
    """Every place, 20 m apart, at which the game may have a ship: half-way between its two sliders."""
    if not hasattr(ship, "road"):
        return np.array([[ship.x, ship.y]])
    points = np.array([(point.x, point.y) for point in ship.road])
    metres = np.cumsum([0, *(math.dist(*leg) for leg in pairwise(points))])
    slider = SLIDERS.get(ship.type, 190)
    first, last = (points[1] - points[0]) / metres[1], (points[-1] - points[-2]) / (metres[-1] - metres[-2])
    points = np.vstack([points[0] - slider * first, points, points[-1] + slider * last])
    sailed, marks = np.append(np.arange(0, metres[-1], 20), metres[-1]), [-slider, *metres, metres[-1] + slider]
    both = [[np.interp(sailed + gap, marks, points[:, axis]) for axis in (0, 1)] for gap in (-slider, slider)]
    return np.mean(both, axis=0).T
