"""In a war with ships and sites, the offline planner's routes, faults and warnings are those of the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from squadwar.model.missions import MISSIONS
from squadwar.model.orders import Entering, Flight, Move, Orders, Production
from squadwar.model.places import RARE_PLACES, kind_of
from squadwar.model.pools import GROUND_POOLS, SHIPS
from squadwar.rules.frames.fog import side_view
from squadwar.rules.orders.choices import choices
from squadwar.rules.orders.order_checks import check_orders
from tests.briefing import coast
from tests.browser.test_planner_reasons import any_flight, compare_faults
from tests.browser.test_routes import agreeing
from tests.mission.flying import opening


def position(name):
    if isinstance(name, int):
        return coast.views()[name]
    scenario, side = name.split()
    return side_view(*opening(scenario), side)


def is_rare(mission, target):
    return mission == "shipping_attack" or kind_of(target) in RARE_PLACES


def flights_to_the_coast(view, random):
    """Legal flights to ports, lanes and sites, with any load, some of them timed, escorted or with a second target."""
    offer = choices(view)
    tasks = [(one, mission) for one in offer.squadrons for mission in one.missions if mission in offer.targets]
    for squadron, mission in random.choices(tasks, [1 + 5 * MISSIONS[name].sinks_ships for _, name in tasks], k=150):
        if not (targets := [target for target in offer.targets[mission] if is_rare(mission, target)]):
            continue
        extras = {
            "loadout": random.choice(squadron.loadouts),
            "time_on_target": random.randrange(45),
            "second_target": random.choice(targets),
            "via": [random.choice(list(view.towns))],
            "altitude": random.choice((100, 3000)),
        }
        given = {key: value for key, value in extras.items() if random.random() < 0.3}
        flights = [Flight(mission, squadron.plane, 1, squadron.origin, random.choice(targets), id="a", **given)]
        if random.random() < 0.3:
            escort = random.choice([one for one in offer.squadrons if "escort" in one.missions])
            flights.append(Flight("escort", escort.plane, 1, escort.origin, "a"))
        orders, problems = check_orders(view, Orders(view.side, view.frame, flights=flights))
        if all(problem.rule == "A2" for problem in problems):
            yield orders


@pytest.mark.parametrize("name", [0, 3, "kerch-1943 red", "kerch-1943 blue", "stalingrad-1942 blue"])
def test_the_page_and_the_card_agree_on_flights_to_ships_and_sites(planner, name):
    view = position(name)
    view = replace(view, settings=replace(view.settings, defender_missions=list(MISSIONS)))
    many = list(flights_to_the_coast(view, Random(1)))
    many = [Orders(view.side, view.frame, flights=[*orders.flights, *patrol(view)]) for orders in many]
    assert agreeing(planner(view), view, many) > 60


def patrol(view):
    squadron = next(one for one in choices(view).squadrons if "cap" in one.missions)
    return [Flight("cap", squadron.plane, 1, squadron.origin, squadron.origin)]


def any_load(random):
    pools = [*random.sample(SHIPS, random.choice((0, 1, 1, 2))), *random.sample(GROUND_POOLS, random.randrange(3))]
    return {pool: random.choice((1, 1, 2, 5, 5 if pool in SHIPS else 40)) for pool in pools}


def any_order(view, random, key):
    map, towns = view.map, list(view.map.towns)
    if key == "flights":
        return any_flight(view, random)
    if key == "reserves":
        return Entering(to=random.choice([*view.own.entry * 9, *towns]), **any_load(random))
    if key == "production":
        product = random.choice(["supply", "tanks", *random.sample(sorted(view.catalogue.aircraft), 3)])
        return Production(random.choice(list(map.places("factory"))), product)
    origin = random.choice([*filter(map.lanes_from, view.towns)] * 9 + towns)
    to = random.choice([*map.lanes_from(origin)] * 19 + towns)
    return Move(origin=origin, to=to, by=random.choice([None, None, None, "sea", "road"]), **any_load(random))


@pytest.mark.parametrize("name", [0, 1, 2, 3, "kerch-1943 red", "stalingrad-1942 red"])
def test_the_page_finds_fault_where_python_does_and_in_its_words(planner, name):
    view, random = position(name), Random(2)
    keys = random.choices(("flights", "moves", "reserves", "production"), (3, 10, 2, 1), k=600)
    many = [Orders(view.side, view.frame, **{key: [any_order(view, random, key)]}) for key in keys]
    wrong, codes = compare_faults(planner(view), view, many)
    assert wrong == [] and len(codes) > 15
