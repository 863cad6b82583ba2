"""Convoys, landings, reserve ships, production and raids on ships and sites, as a commander gives them."""

import re

import pytest

from squadwar.briefing.pages import briefing_files
from squadwar.model.orders import Production
from squadwar.rules.air.hulls import loadouts_for_ships
from squadwar.rules.frames.fog import side_view
from tests.briefing import coast
from tests.browser.planning import click, file_of, fill, give, orders_on, reopen, says
from tests.browser.test_planner_in_room import wait_until
from tests.mission.flying import opening
from tests.room.support import served
from tests.support import War


def kerch(side):
    return side_view(*opening("kerch-1943"), side)


def click_symbol(page, place):
    """Of a port or a site, which is drawn beside its town."""
    box = page.locator(f'[data-place="{place}"] .aside').last.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def offered(page, name):
    values = page.eval_on_selector_all(f"#editor [name={name}] option", "options => options.map((one) => one.value)")
    return list(filter(None, values))


def test_two_landings_share_the_tanks_and_craft_and_outlast_a_reload(planner):
    page = planner(view := kerch("red"))
    click(page, "taman")
    click(page, "kerch")
    fill(page, landing_craft=3)
    assert page.is_disabled("#accept") and says(page.inner_text("#outlook"), "too_few_craft", tanks=20, places=9)
    fill(page, tanks=9, escorts=2)
    assert "reaches the beach" in page.inner_text("#outlook") and "Odds 2.2 to 1" in page.inner_text("#outlook")
    give(page)
    click_symbol(page, "port:taman")
    click(page, "voykovo")
    assert says(page.inner_text("#message"), "no_lane", to="Voykovo")
    click_symbol(page, "port:arshintsevo")
    give(page)
    page.reload()
    page.click("#show-planner")
    landings = [(move.to, move.tanks, move.ships) for move in orders_on(page, view).moves]
    assert landings == [("kerch", 9, {"landing_craft": 3, "escorts": 2}), ("arshintsevo", 11, {"landing_craft": 4})]
    assert page.locator("#sketch .route.sea").count() == page.locator("#timeline .row .drives").count() == 2


def test_a_convoy_shows_its_room_and_refuses_too_much(planner, screen):
    page = planner(view := coast.views()[0], **screen)
    page.click("#new-moves")
    fill(page, **{"from": "arhipo-osipovka"}, to="gelendzhik", by="sea", supply=33)
    assert page.is_disabled("#accept") and says(page.inner_text("#outlook"), "overloaded", needed=33, room=32)
    fill(page, supply=20)
    assert "12 more supply would fit, or 3 tanks or guns" in page.inner_text("#outlook")
    give(page)
    (move,) = orders_on(page, view).moves
    assert (move.way, move.transports, move.supply) == ("sea", 1, 20)


def test_a_closed_port_takes_no_transports_and_the_form_says_so(planner):
    page = planner(coast.views()[2])
    page.click("#new-moves")
    fill(page, **{"from": "gelendzhik"}, to="arhipo-osipovka", by="sea")
    assert page.locator("[name=transports]").count() == 0 and says(page.inner_text("#outlook"), "port_closed")
    assert page.input_value("[name=landing_craft]") == "1" and page.is_enabled("#accept")


def test_reserve_ships_enter_only_at_a_port(planner):
    page = planner(view := coast.views()[0])
    page.click("#new-reserves")
    fill(page, to="akhtyrskaya")
    assert page.locator("[name=transports]").count() == 0
    give(page, to="arhipo-osipovka", transports=2)
    assert orders_on(page, view).reserves[0].ships == {"transports": 2}


def test_a_factory_has_one_order_which_a_second_click_opens(planner):
    page = planner(view := coast.views()[2])
    click_symbol(page, coast.DEPOT)
    fill(page, makes="tanks")
    assert "The work in hand on Yak-1B is lost: 2 of 4" in page.inner_text("#outlook")
    give(page)
    assert "Makes tanks, 1.5 a frame, 2 when repaired" in page.inner_text("#orders")
    click_symbol(page, coast.DEPOT)
    give(page, makes="IL-4")
    page.click("#new-production")
    assert offered(page, "factory") == [coast.MILL]
    click_symbol(page, coast.WORKS)
    assert says(page.inner_text("#message"), "factory_not_yours")
    click(page, "abinskaya")
    give(page, makes="tanks")
    page.reload()
    page.click("#show-planner")
    assert orders_on(page, view).production == [Production(coast.DEPOT, "IL-4"), Production(coast.MILL, "tanks")]
    assert "<b>Mill</b>" in page.inner_text("#orders")


def test_ships_are_offered_only_loads_that_harm_them_and_torpedoes_nothing_else(planner):
    page = planner(view := coast.views()[0])
    click(page, "airfield:mingrelskaya")
    fill(page, plane="IL-2-3", mission="shipping_attack", target="port:anapa")
    assert set(offered(page, "loadout")) == set(loadouts_for_ships(view.catalogue, "IL-2-3")) - {"default"}
    assert not {"4xRS82", "4xPTAB2_5"} & set(offered(page, "loadout"))
    fill(page, plane="A-20G")
    assert "released at 30 m and 205 km/h" in page.text_content("[name=loadout] [value='1xmk13']")
    fill(page, mission="target_attack")
    assert "1xmk13" not in offered(page, "loadout")
    fill(page, **{"from": "airfield:mingrelskaya-2"}, plane="Yak-9")
    assert "shipping_attack" not in offered(page, "mission")


@pytest.mark.parametrize("mission", ["target_attack", "recon"])
def test_a_click_sends_a_flight_to_a_port_a_factory_or_the_gms_target(planner, mission):
    page = planner(view := coast.views()[0])
    for place in (places := ["port:anapa", coast.WORKS, coast.HQ]):
        click(page, "airfield:mingrelskaya")
        fill(page, plane="A-20G", mission=mission, count=1)
        (click_symbol if page.locator(f'[data-place="{place}"] .aside').count() else click)(page, place)
        give(page)
    assert [flight.target for flight in orders_on(page, view).flights] == places


def test_a_typed_file_is_read_as_the_check_reads_it(planner):
    page = planner(view := coast.views()[0])
    assert reopen(page, file_of(view, coast.RED)) == "Opened mine.yaml."
    assert orders_on(page, view) == coast.orders_of(view, coast.RED)


def test_the_war_room_checks_and_files_a_convoy_and_production(browser_of, tmp_path):
    war = War.start(tmp_path / "war", "kerch-1943")
    with served(war.root) as server:
        address = f"{server.address}{server.links()['blue']['commander']}briefings/blue.html"
        page = browser_of(address)
        page.click("#show-planner")
        reopen(
            page,
            "side: blue\nframe: 1\nflights: [{mission: cap, plane: Bf-109G-6, count: 2, from: voykovo, target: kerch}]",
        )
        for place, fields in (
            ("port:feodosia", {"to": "yakovenkovo", "supply": 30}),
            ("factory:kerch-ironworks", {"makes": "tanks"}),
        ):
            click_symbol(page, place)
            fill(page, **fields)
            wait_until(page, "answered")
            give(page)
        wait_until(page, "answered")
        with page.expect_response(lambda response: response.request.method == "POST" and "check" not in response.url):
            page.get_by_role("button", name="Send").click()
        other = browser_of(address)
        other.click("#show-planner")
        other.wait_for_selector("#orders li:has-text('Convoy: Feodosia to Yakovenkovo')")
        assert "Makes tanks" in other.inner_text("#orders") and "Not sent" not in other.inner_text("#orders")


@pytest.mark.parametrize("side", ["red", "blue"])
def test_each_kneeboard_at_sea_is_one_sheet_of_paper(visit, side):
    world, state = coast.opening()
    orders = coast.busy_orders(world, state)[side]
    page = visit(briefing_files(side_view(world, state, side), orders, [])[f"{side}-kneeboards.html"], 740, 1000)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == len(orders.flights)


def test_the_planner_and_the_seats_say_that_a_flight_to_an_own_port_awaits_a_landing(browser_of, tmp_path):
    war = War.start(tmp_path / "war", "kerch-1943")
    flights = (
        "{mission: cap, plane: Bf-109G-6, count: 2, from: voykovo, target: kerch}, "
        "{mission: shipping_attack, plane: Ju-87D-5, count: 2, from: uvarovo, target: 'port:kerch'}"
    )
    with served(war.root) as server:
        page = browser_of(f"{server.address}{server.links()['blue']['commander']}briefings/blue.html")
        page.click("#show-planner")
        reopen(page, f"side: blue\nframe: 1\nflights: [{flights}]")
        wait_until(page, "answered")
        assert "Shipping attack: any landing at Kerch" in page.inner_text("#orders")
        with page.expect_navigation():
            page.get_by_role("button", name="Send").click()
        pilot = browser_of(f"{server.address}{server.links()['blue']['pilots']}")
        assert "From Uvarovo airfield to any landing at Kerch." in pilot.inner_text("main")
