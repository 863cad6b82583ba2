"""The planner shows the route that will be built, and its points can be dragged."""

from random import Random

import pytest
from msgspec.structs import replace

from squadwar.briefing.cards import card_section, cards
from squadwar.briefing.phrases import squares
from squadwar.documents.document import to_yaml
from squadwar.model.base import clone
from squadwar.model.missions import MISSIONS
from squadwar.model.orders import Orders, RoutePoint
from squadwar.rules.air.flight_warnings import flight_warnings
from squadwar.rules.air.wings import regiments_of
from squadwar.rules.frames.fog import side_view
from squadwar.rules.orders.order_checks import check_orders
from squadwar.rules.orders.sequence import in_sequence, sequenced_flights
from squadwar.staff.at_random import random_orders
from squadwar.staff.planning import plan_frame
from tests.briefing.positions import checked, varied_views, war
from tests.browser.planning import click, fill, give, orders_on, reopen, says
from tests.mission.flying import from_the_rear, on_a_short_strip, opening, random_rear_orders

PLANNED = """(text) => {
  const orders = readOrders(text), plans = Plans.of(orders);
  const flights = orders.flights.map((flight) => {
    const plan = plans.get(flight);
    const points = plan.points.map((point) => [point.action, ...point.at, point.seconds]);
    const warnings = Faults.warnings(orders, "flights", flight, plan);
    return { points, times: Words.times(orders, flight, plan), warnings };
  });
  return [flights, writeOrders(orders)];
}"""


def cards_as_typed(view, orders):
    by_index = dict(zip(sequenced_flights(orders.flights), cards(view, orders, False), strict=True))
    return [by_index[index] for index in range(len(orders.flights))]


def times_on(view, card):
    return dict(card_section(view, squares(view.map), card).blocks[0].facts)["Times"]


@pytest.mark.parametrize("number", range(0, 16, 2))
def test_the_page_and_the_card_agree_on_random_orders(planner, number):
    view, random = varied_views()[number + number // 2 % 2], Random(number)
    view = replace(view, settings=replace(view.settings, runway_planes=random.choice((4, 16))))
    assert (
        agreeing(planner(view), view, [plan_frame(view).orders, *(random_orders(view, random) for _ in range(40))]) > 60
    )


def with_larger_flights(view, orders, random):
    for flight in orders.flights:
        before, flight.count = flight.count, flight.count + random.choice((0, 8))
        if check_orders(view, orders)[1]:
            flight.count = before
    return orders


@pytest.mark.parametrize("by_length", [True, False])
def test_they_agree_on_a_short_runway(planner, by_length):
    planes = dict.fromkeys(("Spitfire-IXc", "A-20C", "F6F-3", "Mosquito-FB-VI", "C-47"), 16)
    world, state, _ = on_a_short_strip(
        planes, runway_by_length=by_length, plane_limit=40, defender_missions=list(MISSIONS)
    )
    view, random = side_view(world, state, "red"), Random(1)
    many = [with_larger_flights(view, random_orders(view, random), random) for _ in range(40)]
    assert agreeing(planner(view), view, many) > 60
    plans = [card.plan for orders in many for card in cards(view, orders, False)]
    assert any(plan.later_waves for plan in plans) and any(plan.start.too_long for plan in plans) != by_length


@pytest.mark.parametrize("side", ["red", "blue"])
def test_they_agree_from_the_rear_base_and_among_far_reaching_guns(planner, side):
    view, random = side_view(*from_the_rear("normandy-1944"), side), Random(2)
    view = replace(view, catalogue=clone(view.catalogue))
    for static in view.catalogue.statics:
        if static.role == "static_flak":
            static.game_class = "vehicles.artillery.Artillery$Bofors_40mm_UK"
    assert agreeing(planner(view), view, [random_rear_orders(view, random) for _ in range(30)]) > 60


@pytest.mark.parametrize(("scenario", "side"), [("kursk-1943", "red"), ("stalingrad-1942", "blue")])
@pytest.mark.parametrize("longest_wait", [0, 5])
def test_they_agree_on_air_starts_under_a_low_cloud_at_night(planner, scenario, side, longest_wait):
    world, state = opening(scenario, air_starts=True, longest_wait=longest_wait)
    state.weather = replace(state.weather, cloud=5, cloud_height=900, light="night")
    state.sides[side].strike_delay = 8
    view, random = side_view(world, state, side), Random(4)
    many = [random_orders(view, random) for _ in range(30)]
    for flight in (flight for orders in many for flight in orders.flights):
        flight.start = random.choice(("air", "air", "runway"))
    assert agreeing(planner(view), view, many) > 60


def agreeing(page, view, many):
    """It returns the number of flights compared."""
    compared = 0
    for orders in many:
        orders = Orders(view.side, view.frame, flights=orders.flights)
        shown, written = page.evaluate(PLANNED, to_yaml(orders).decode())
        assert in_sequence(checked(view, written)[0]) == in_sequence(orders)
        for on_page, card in zip(shown, cards_as_typed(view, orders), strict=True):
            built = [[point.action, point.x, point.y, pytest.approx(point.seconds)] for point in card.plan.points]
            assert on_page["points"] == built
            assert on_page["warnings"] == [warning.message for warning in flight_warnings(view, card.flight, card.plan)]
            assert on_page["times"] == times_on(view, card)
            compared += 1
    return compared


def drag(page, handle, east, south):
    box = page.locator(handle).last.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + east, y + south, steps=4)
    page.mouse.up()


def test_points_are_dragged_and_added_and_the_card_has_the_times_on_the_page(planner):
    page = planner(view := war().view(0, "blue"))
    click(page, "airfield:papa")
    page.select_option("[name=plane]", "Fw-190F-8")
    page.select_option("[name=mission]", "airfield_attack")
    click(page, "airfield:szekesfehervar")
    before, view_box = page.inner_text("#outlook"), page.get_attribute("#map", "viewBox")
    drag(page, ".handle.planned:not(.rendezvous)", 30, -60)
    drag(page, ".handle.add", 0, 90)
    assert page.inner_text("#outlook") != before and page.get_attribute("#map", "viewBox") == view_box
    page.get_by_label("Out 1: altitude").fill("300")
    give(page, time_on_target=25)
    click(page, "airfield:veszprem")
    give(page, plane="Bf-109G-6", mission="escort")
    click(page, "varpalota")
    click(page, "szekesfehervar")
    give(page)

    orders, problems = checked(view, page.input_value("#text"))
    strike = orders.flights[0]
    assert problems == [] and strike.time_on_target == 25 and len(strike.via) + len(strike.back) >= 2
    assert isinstance(strike.via[0], RoutePoint) and strike.via[0].altitude == 300
    assert page.locator("#orders .times").all_inner_texts() == [times_on(view, c) for c in cards_as_typed(view, orders)]
    assert page.locator("#timeline .works").count() == 3 and page.locator("#timeline .row .drives").count() == 1
    assert page.locator(".handle").count() == 0


def test_only_loads_that_can_harm_the_bridge_are_offered_and_a_typed_one_is_warned_of(planner):
    page = planner(view := war().view(0, "red"))
    click(page, "airfield:szekesfehervar")
    for key, value in {"plane": "IL-2M", "mission": "bridge_attack", "target": "bridge:554"}.items():
        page.select_option(f"[name={key}]", value)
    offered = page.eval_on_selector_all("[name=loadout] option", "options => options.map((one) => one.value)")[1:]
    assert offered and all(view.catalogue.load("IL-2M", name).tnt > 100 for name in offered)
    page.select_option("[name=plane]", "La-5FN")
    assert page.locator('[name=target] option[value="bridge:554"]').count() == 0
    page.click("#cancel")
    flight = "{mission: bridge_attack, plane: IL-2M, count: 2, from: szekesfehervar, target: 554, loadout: 4xFAB100}"
    reopen(page, f"side: red\nframe: 1\nflights: [{flight}]")
    assert says(page.inner_text("#orders .warning"), "too_light", loadout="4xFAB100", bridge="bridge 554")


def test_a_flight_from_the_rear_base_is_planned_and_kept_with_its_gunners(planner):
    view = war().view(0, "blue")
    view = replace(view, airfields={id: replace(field, ready={}) for id, field in view.airfields.items()})
    page = planner(view)
    page.click("#new-flights")
    give(page, plane="Ju-87D-5", mission="interdiction", target="mor", count=2)
    text = page.input_value("#text").replace("count: 2", "count: 2, gunners: [Karl]")
    assert reopen(page, text) == "Opened mine.yaml."
    click(page, "zirc")
    orders, problems = checked(view, page.input_value("#text"))
    assert problems == [] and (orders.flights[0].origin, orders.flights[0].gunners) == ("reserve", ["Karl"])
    assert page.inner_text("#orders .times") == times_on(view, cards_as_typed(view, orders)[0])


def test_close_support_is_offered_only_where_there_can_be_a_fight(planner):
    page = planner(view := war().view(0, "blue"))
    click(page, "airfield:papa")
    fill(page, plane="Fw-190F-8", mission="close_support", target="varpalota")
    offered = page.eval_on_selector_all("[name=onward] option", "options => options.map((one) => one.value)")[1:]
    assert set(offered) == {town for town in view.map.neighbours("varpalota") if town not in view.towns}
    fill(page, onward="szekesfehervar")
    page.locator("#editor details").evaluate("box => new Promise((done) => { box.ontoggle = done; box.open = true; })")
    give(page, regiment=(regiment := regiments_of(view.catalogue, "blue")[-1]), markings="false")
    (flight,) = orders_on(page, view).flights
    assert (flight.target, flight.regiment, flight.markings) == (("varpalota", "szekesfehervar"), regiment, False)


def test_the_intent_is_kept_through_the_staffs_plan_a_file_and_undo(planner):
    page, words = planner(view := war().view(0, "blue")), 'Take Mór: “no” quarter.\n# Then home, "low".'
    page.locator("#intent").press_sequentially(words)
    page.click("#staff summary")
    page.click("#take-plan")
    assert orders_on(page, view).intent == words
    text = page.input_value("#text")
    page.click("#clear")
    assert page.input_value("#intent") == ""
    reopen(page, text)
    assert page.input_value("#intent") == words
    for _ in range(4):
        page.click("#undo")
    assert page.input_value("#intent") == "" and page.is_disabled("#undo")
