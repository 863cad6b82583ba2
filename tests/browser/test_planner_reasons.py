"""Whatever the planner will not do, it says why, in the words of `orders check`."""

from random import Random

import pytest
from msgspec.structs import replace

from squadwar.model.names import fold
from squadwar.model.state import Report
from squadwar.rules.frames.fog import side_view
from squadwar.rules.orders.choices import choices
from tests.briefing.positions import checked, varied_views, war
from tests.browser.planning import click, file_of, fill, press, reopen
from tests.mission.flying import on_a_short_strip

FIRST_FAULTS = "(texts) => texts.map((text) => Faults.all(readOrders(text))[0] ?? '')"
PATROL = "{mission: cap, plane: Bf-109G-6, count: 2, from: veszprem, target: mor, %s}"
FAULTY = [
    "flights: [{mission: cap, plane: Bf-109G-6, count: 20, from: veszprem, target: mor}]",
    "flights: [{mission: cap, plane: Bf-109G-6, count: 2, from: siofok, target: mor}]",
    "flights: [{mission: cap, plane: Ju-52, count: 2, from: papa, target: mor}]",
    "flights: [{mission: cap, plane: Ju-52, count: 2, from: veszprem, target: mor}]",
    "flights: [{mission: bridge_attack, plane: Ju-87D-5, count: 2, from: veszprem, target: 554}]",
    "flights: [{mission: airfield_attack, plane: Ju-87D-5, count: 2, from: veszprem, target: papa}]",
    "flights: [{mission: recon, plane: Ju-87D-5, count: 2, from: veszprem, target: mor, ai: true}]",
    "flights: [{mission: recon, plane: Ju-87D-5, count: 1, from: veszprem, target: mor, gunners: [A, B]}]",
    "flights: [{id: a, mission: escort, plane: Bf-109G-6, count: 2, from: veszprem, target: a}]",
    *(f"flights: [{PATROL % keys}]" for keys in ("gunners: [A]", "pilots: [A, B, C]", "aim: planes", "until: 0")),
    "moves: [{from: gyor, to: aba, supply: 1}]",
    "moves: [{from: aba, to: mor, tanks: 1}]",
    "moves: [{from: varpalota, to: veszprem, tanks: 1, by: train}]",
    "moves: [{from: varpalota, to: szekesfehervar, supply: 1, by: train}]",
    "moves: [{from: varpalota, to: airfield:papa, tanks: 1}]",
    "transfers: [{plane: Bf-109G-6, count: 1, from: veszprem, to: veszprem}]",
    "reserves: [{to: aba, tanks: 1}]",
    "reserves: [{to: gyor, tanks: 900}]",
]


def said_by_check(view, text, words):
    """The page gives places their names where the check gives their ids, and may leave out a list of choices."""
    for id in view.map.towns:
        words = words.replace(view.map.label(id), id)
    messages = [problem.message for problem in checked(view, text)[1]]
    for id in view.map.towns:
        messages = [message.replace(view.map.label(id), id) for message in messages]
    return bool(words) and any(fold(message).startswith(fold(words)) for message in messages)


def test_a_faulty_order_has_the_reason_that_the_check_gives(planner):
    page = planner(view := war().view(0, "blue"))
    (squadron,) = (
        one for one in choices(view).squadrons if (one.origin, one.plane) == ("airfield:veszprem", "Bf-109G-6")
    )
    barred = PATROL % f"loadout: '{squadron.missions['cap'].barred[0]}'"
    texts = [file_of(view, body) for body in [*FAULTY, f"flights: [{barred}]"]]
    for text, words in zip(texts, page.evaluate(FIRST_FAULTS, texts), strict=True):
        assert said_by_check(view, text, words), (text, words, checked(view, text)[1])


@pytest.mark.parametrize("number", [4, 5, 14])
def test_any_move_between_towns_is_refused_as_the_check_refuses_it(planner, number):
    view, random = varied_views()[number], Random(number)
    view = replace(view, settings=replace(view.settings, defender_missions=[]))
    texts = []
    for origin in view.towns:
        for to in [*view.map.neighbours(origin), *random.sample(sorted(view.map.towns), 2)]:
            load, by = random.choice(["tanks", "tanks", "supply", "flak"]), random.choice(["road", "road", "train"])
            texts.append(file_of(view, f"moves: [{{from: {origin}, to: {to}, {load}: 1, by: {by}}}]"))
    faults = planner(view).evaluate(FIRST_FAULTS, texts)
    for text, words in zip(texts, faults, strict=True):
        problems = checked(view, text)[1]
        assert said_by_check(view, text, words) if problems else not words, (text, words, problems)
    assert "" in faults and len({words[:12] for words in faults}) > 4


def test_at_the_plane_limit_a_typed_count_stands_and_a_click_gets_the_reason(planner, screen):
    view = war().view(0, "blue")
    fields = {id: replace(field, ready={"Bf-109G-6": 30}) for id, field in view.airfields.items()}
    page = planner(view := replace(view, airfields=fields), **screen)
    reopen(page, file_of(view, "flights: [{mission: cap, plane: Bf-109G-6, count: 22, from: papa, target: mor}]"))
    click(page, "airfield:veszprem")
    fill(page, target="mor", count=6)
    assert page.input_value("[name=count]") == "6" and page.is_disabled("#accept")
    assert "These orders use 28 planes in the air, and you have 24. Use 4 fewer." in page.inner_text("#outlook")
    page.fill("[name=count]", "1.5")
    assert page.is_disabled("#accept") and "whole number" in page.inner_text("#outlook")
    fill(page, count=2)
    page.click("#accept")
    click(page, "airfield:veszprem")
    assert page.is_hidden("#editor") and "25 planes in the air, and you have 24" in page.inner_text("#message")


def test_a_short_runway_limits_open_seats_and_not_the_ai(planner):
    world, state, field = on_a_short_strip({"Spitfire-IXc": 20})
    page = planner(side_view(world, state, "red"))
    page.click("#new-flights")
    fill(page, **{"from": field}, mission="cap", target=field, count=9)
    assert page.is_disabled("#accept") and "That is room for 8 planes with one engine" in page.inner_text("#outlook")
    page.select_option("[name=ai]", label="AI only")
    assert page.is_enabled("#accept")


def test_a_click_on_an_empty_unsupplied_or_distant_town_gets_the_reason(planner, screen):
    view = war().view(0, "blue")
    empty = {"supply": 0, "supplied": 0, "flak": 0, "rail_flak": 0}
    towns = {
        "zirc": replace(view.towns["zirc"], tanks=0, **empty),
        "varpalota": replace(view.towns["varpalota"], **empty),
    }
    page = planner(replace(view, towns=view.towns | towns), **screen)
    clicks = {
        "zirc": "No move can start at Zirc. It has no tanks, supply or flak.",
        "aba": "You have nothing at Aba.",
        "varpalota": "",
        "szekesfehervar": "These orders use 1 supplied tanks at Várpalota, and you have 0.",
        "gyor": "No road leads straight from Várpalota to Győr. The next towns: ",
    }
    for place, reason in clicks.items():
        click(page, place)
        assert reason in page.text_content("#message")
    assert [page.input_value(f"[name={name}]") for name in ("from", "to")] == ["varpalota", ""]


def test_a_column_behind_a_fallen_bridge_has_no_odds(planner):
    view = war().view(0, "blue")
    (way,) = (move for move in choices(view).moves if (move.origin, move.to) == ("varpalota", "szekesfehervar"))
    own = replace(view.own, reports=[Report("szekesfehervar", 1, view.date, "recon", tanks=1)])
    page = planner(replace(view, own=own, bridges=view.bridges | {way.bridges[0]: 2}))
    reopen(page, file_of(view, "moves: [{from: varpalota, to: szekesfehervar, tanks: 8}]"))
    press(page, "Edit", 0)
    for words in (page.inner_text("#orders"), page.inner_text("#outlook")):
        assert "No assault" in words and "is down, so this column turns back" in words and "falls" not in words


def test_a_towns_name_means_the_town_even_with_a_bridge_right_beneath(planner):
    page = planner(war().view(0, "red"))
    page.click("#new-flights")
    fill(page, mission="cap")
    page.evaluate("""$("#map").dispatchEvent(
      new CustomEvent("pick", { detail: { ...Data.places["bridge:554"], named: "mor" } }))""")
    assert page.input_value("[name=target]") == "mor"
