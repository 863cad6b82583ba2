"""N7: the AI's attack points suit its weapon, and lie where the ships are."""

import math

import pytest

from squadwar.mission.air import SHIP_METRES
from squadwar.mission.tracks import Drive
from squadwar.model.base import SIDES
from squadwar.model.forces import Stock
from squadwar.model.orders import Flight
from squadwar.rules.air.ship_aims import TORPEDO_RUN_HEIGHT
from squadwar.rules.frames.fog import side_view
from tests.briefing import coast
from tests.mission.flying import fly, opening
from tests.mission.sailing import convoy, fleet, position, sail

LANDING = "moves: [{from: taman, to: %s, landing_craft: 3, escorts: 2, tanks: 9}]"
STRIKE = "flights: [{mission: shipping_attack, from: uvarovo, %s}]"


def at_kerch(red, blue):
    world, state = opening("kerch-1943")
    bodies = dict(zip(SIDES, (red, blue), strict=True))
    return fly(world, state, {side: coast.orders_of(side_view(world, state, side), bodies[side]) for side in SIDES})


def attack_points(flown, side, number=0):
    return [point for wing in flown.wings(side, number) for point in wing.waypoints if point.action == "GATTACK"]


def card_of(flown, side):
    return next(card for view, card, _ in flown.cards() if view.side == side)


@pytest.mark.parametrize("town", ["kerch", "arshintsevo", "yakovenkovo"])
@pytest.mark.parametrize("timing", ["", ", time_on_target: 20"])
def test_each_wing_is_given_its_own_laden_landing_craft_which_is_near_its_point(town, timing):
    flown = at_kerch(LANDING % town, STRIKE % f"plane: Ju-87D-5, count: 8, ai: true, target: {town}{timing}")
    points, due = attack_points(flown, "blue"), card_of(flown, "blue").plan.on_target
    assert len({point.target for point in points}) == 2
    for point in points:
        ship = flown.built.manifest.objects[point.target]
        (column,) = (column for column in flown.built.mission.columns if column.name == point.target)
        assert (ship.kind, ship.side) == ("landing_craft", "red") and ship.cargo["tanks"]
        assert math.dist(Drive(column).track.at(due), (point.x, point.y)) < 2500


def test_torpedoes_come_in_low_and_bombs_do_not():
    flights = {load: f"plane: He-111H-6, count: 2, target: kerch, loadout: {load}" for load in ("2xTorp", "4xSC500")}
    low, high = (attack_points(at_kerch(LANDING % "kerch", STRIKE % one), "blue")[0] for one in flights.values())
    assert low.target and high.target and low.height <= TORPEDO_RUN_HEIGHT < high.height


def test_over_empty_water_the_ai_keeps_its_load_for_a_second_target_and_the_last_point_stays_an_attack():
    strike = STRIKE % "plane: He-111H-6, count: 2, target: kerch, second_target: yakovenkovo"
    (empty,), (laden,) = (attack_points(at_kerch(red, strike), "blue") for red in ("", LANDING % "yakovenkovo"))
    assert (empty.x, empty.y) == (laden.x, laden.y) and empty.target is None and laden.target


def test_the_ai_drops_no_torpedo_on_a_factory():
    flight = "{mission: target_attack, plane: A-20G, count: 2, from: taman, target: Kerch ironworks, loadout: %s}"
    flown = [at_kerch(f"flights: [{flight % load}]", "") for load in ("1xmk13", "2x500")]
    assert [len(attack_points(one, "red")) for one in flown] == [0, 1]


def test_at_an_anchorage_a_transport_is_named_before_an_escort():
    flown = at_kerch("flights: [{mission: shipping_attack, plane: A-20G, count: 2, from: taman, target: feodosia}]", "")
    (point,) = attack_points(flown, "red")
    ship = flown.built.manifest.objects[point.target]
    assert ship.at == "port:feodosia" and ship.kind != "escort"


def test_a_convoy_between_friendly_ports_is_met_at_the_middle_of_its_lane():
    strike = "{mission: shipping_attack, plane: A-20G, count: 2, from: taman, target: 'lane:feodosia--yakovenkovo'}"
    flown = at_kerch(f"flights: [{strike}]", "moves: [{from: feodosia, to: yakovenkovo, transports: 1, supply: 9}]")
    (point,), (convoy,) = attack_points(flown, "red"), flown.built.mission.columns
    assert point.target == convoy.name
    assert math.dist(Drive(convoy).track.at(card_of(flown, "red").plan.on_target), (point.x, point.y)) < 2500


@pytest.mark.parametrize(
    ("target", "named"),
    [
        ("arshintsevo", True),
        ("lane:arshintsevo--taman", True),
        ("kerch", False),
        ("lane:kerch--taman", False),
    ],
)
def test_a_flight_is_given_no_ship_of_a_convoy_that_it_was_not_sent_against(target, named):
    flown = at_kerch(LANDING % "arshintsevo", STRIKE % f"plane: Ju-87D-5, count: 4, target: '{target}'")
    (point,), due = attack_points(flown, "blue"), card_of(flown, "blue").plan.on_target
    assert math.dist(Drive(flown.built.mission.columns[0]).track.at(due), (point.x, point.y)) < SHIP_METRES
    assert bool(point.target) == named


def test_the_ship_that_is_named_does_not_depend_on_where_the_cargo_is():
    strike = STRIKE % "plane: Ju-87D-5, count: 8, target: kerch"
    landings = (f"moves: [{{from: taman, to: kerch, landing_craft: 5, tanks: {tanks}}}]" for tanks in (1, 15))
    light, full = ([point.target for point in attack_points(at_kerch(one, strike), "blue")] for one in landings)
    assert light == full and len(set(full)) == 2


def test_a_landing_at_a_neutral_port_is_met_off_its_beach():
    world, state = position("crimea", {"taman": fleet()}, {"uvarovo": Stock()}, {"airfield:uvarovo": {"Ju-87D-5": 4}})
    for target in ("port:kerch", "lane:kerch--taman"):
        strike = Flight(mission="shipping_attack", plane="Ju-87D-5", count=4, origin="airfield:uvarovo", target=target)
        flown = sail(world, state, [convoy("taman", "kerch", tanks=1, landing_craft=1)], flights={"blue": [strike]})
        (point,), (craft,) = attack_points(flown, "blue"), flown.built.mission.columns
        assert point.target == craft.name
        assert math.dist((point.x, point.y), world.map.ports["port:kerch"].beach) < 3000


@pytest.mark.parametrize("town", ["arshintsevo", "kerch", "yakovenkovo"])
def test_a_longer_way_does_not_make_torpedoes_late(town):
    """Bombs would be there at minute 25. The run-in lies beyond the ships, and the longer way must allow for that."""
    flown = at_kerch(LANDING % town, STRIKE % f"plane: He-111H-6, count: 3, target: {town}, loadout: 2xTorp")
    assert 25 <= card_of(flown, "blue").plan.on_target / 60 < 27.5
