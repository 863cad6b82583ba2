"""Positions with many planes, and the missions and cards that orders give there."""

from functools import cache
from random import Random
from typing import NamedTuple

from squadwar.briefing.cards import cards
from squadwar.mission.build import Built, build_mission
from squadwar.mission.resuming import Crash, rest_of_mission
from squadwar.model.base import SIDES, clone
from squadwar.model.geometry import direction, step
from squadwar.model.orders import RESERVE, Orders
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.air.rear_base import rear_planes
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.setup import first_frame
from squadwar.rules.orders.order_checks import check_orders
from squadwar.staff.at_random import random_orders
from squadwar.staff.planning import plan_frame
from squadwar.store.library import load_setup
from tests.briefing.positions import checked

SHORT_STRIP = 900


@cache
def _setup(scenario):
    return load_setup(scenario)


def opening(scenario, **rules):
    setup = _setup(scenario)
    state = clone(first_frame(setup.world, setup.scenario, Dice("flying")))
    for name, value in rules.items():
        setattr(state.settings, name, value)
    return setup.world, state


def on_a_short_strip(planes, **rules):
    """Normandy, with all of red's ready planes on one runway, which is cut short. It returns that airfield too."""
    world, state = opening("normandy-1944", **rules)
    world = World(clone(world.map), world.catalogue)
    own = list(side_view(world, state, "red").airfields)
    field = world.map.airfields[own[0]]
    field.landing = step(field.takeoff, direction(field.takeoff, field.landing), SHORT_STRIP)
    for id in own:
        state.airfields[id].planes, state.airfields[id].ready = (dict(planes if id == own[0] else {}) for _ in "ab")
    return world, state, own[0]


def from_the_rear(scenario):
    """No plane of either side is ready."""
    world, state = opening(scenario)
    for airfield in state.airfields.values():
        airfield.ready = {}
    for side in state.sides.values():
        side.pilots = 24
    return world, state


class Flown(NamedTuple):
    world: World
    state: State
    orders: dict[str, Orders]
    built: Built

    def wings(self, side, number):
        """Those of a side's flight, counted from 0."""
        units = ((wing, self.built.manifest.objects[f"{wing.name}0"]) for wing in self.built.mission.flights)
        return [wing for wing, unit in units if (unit.side, unit.flight) == (side, number)]

    def cards(self):
        """Each with its side's view and its wings."""
        for side in SIDES:
            view = side_view(self.world, self.state, side)
            for number, card in enumerate(cards(view, self.orders[side], False)):
                yield view, card, self.wings(side, number)

    def resumed(self, seconds):
        crash = Crash(seconds, set(), set(), {})
        return rest_of_mission(self.world, self.state, self.built.mission, self.built.manifest, crash)[0]


def fly(world, state, orders):
    orders = {side: orders.get(side, Orders(side, state.frame)) for side in SIDES}
    return Flown(world, state, orders, build_mission(world, state, orders))


def typed(world, state, side, *flights):
    """Orders, and their problems with flights. The defender's patrol is not asked for."""
    text = f"side: {side}\nframe: 1\nflights:\n" + "".join(f"  - {{{flight}}}\n" for flight in flights)
    orders, problems = checked(side_view(world, state, side), text)
    return orders, [problem for problem in problems if problem.rule != "A2"]


def fly_typed(world, state, side, *flights):
    orders, problems = typed(world, state, side, *flights)
    assert problems == []
    return fly(world, state, {side: orders})


def random_rear_orders(view, random):
    """Random flights of the planes at the rear base, some of more than one wing."""
    home = next(iter(view.airfields))
    ready = clone(view)
    ready.airfields[home].ready = rear_planes(view)
    flights = random_orders(ready, random).flights
    for flight in flights:
        flight.origin, flight.ai = RESERVE, False
    while problems := check_orders(view, Orders(view.side, view.frame, flights=flights))[1]:
        refused = {problem.path[1] for problem in problems}
        flights = [flight for number, flight in enumerate(flights) if number not in refused]
    return Orders(view.side, view.frame, flights=flights)


@cache
def varied():
    """Staff-planned and random missions on three maps, and some from the rear base."""
    random, found = Random("flying"), []
    for scenario in ("balaton-1945", "normandy-1944", "kursk-1943"):
        players = [(opening(scenario), lambda view: plan_frame(view).orders)]
        players += [(opening(scenario), lambda view: random_orders(view, random))] * 5
        players += [(from_the_rear(scenario), lambda view: random_rear_orders(view, random))] * 2
        for (world, state), player in players:
            found.append(fly(world, state, {side: player(side_view(world, state, side)) for side in SIDES}))
    return found
