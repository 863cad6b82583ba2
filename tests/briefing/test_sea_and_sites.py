"""Ships, ports, factories and the GM's targets in a briefing, on its map and on its cards."""

import re

import lxml.html
import pytest
from msgspec.structs import replace

from squadwar.briefing import story
from squadwar.briefing.cards import card_section, cards
from squadwar.briefing.chart.sheet import beyond, sheet_of
from squadwar.briefing.chart.side import side_picture
from squadwar.briefing.enemy import findings
from squadwar.briefing.pages import briefing_files
from squadwar.briefing.phrases import counted, squares
from squadwar.briefing.template import orders_template
from squadwar.model.state import Report, SeenColumn
from squadwar.rules.air.flight_warnings import flight_warnings
from squadwar.rules.frames.fog import side_view
from tests.briefing import coast
from tests.briefing.positions import checked, war, words_of
from tests.mission.flying import opening

TORPEDOES = "mission: shipping_attack, plane: A-20G, count: 2, from: mingrelskaya, target: anapa"


def red(position=coast.opening):
    return side_view(*position(), "red")


def with_reports(view, *reports):
    return replace(view, own=replace(view.own, reports=list(reports)))


def text_of(view, orders=None):
    return words_of(briefing_files(view, orders, [])[f"{view.side}.html"])


def card_of(view, flight, more=""):
    """Its lines, the names of its legs, and its warnings' codes."""
    (card,) = cards(view, coast.orders_of(view, f"flights: [{{{flight}}}]\n{more}"), False)
    facts, legs, *notes = card_section(view, squares(view.map), card).blocks
    lines = dict(facts.facts) | {"Notes": " ".join(note.text for note in notes)}
    codes = [warning.message.code for warning in flight_warnings(view, card.flight, card.plan)]
    return lines, [line.cells[0] for line in legs.lines], codes


@pytest.mark.parametrize(
    ("noun", "one"),
    [("transport", "transport ship"), ("escort", "escort ship"), ("ships", "ship"), ("installations", "installation")],
)
def test_one_and_many(noun, one):
    assert (counted(1, noun), counted(2, noun)) == (f"1 {one}", f"2 {one}s")


@pytest.mark.parametrize(
    ("loadout", "release"), [("1xmk13", "30 m and 205 km/h"), ("1xmk13_late", "200 m and 400 km/h")]
)
def test_a_torpedos_height_and_speed_are_on_the_card_and_at_its_attack_point(loadout, release):
    lines, legs, _ = card_of(red(), f"{TORPEDOES}, loadout: {loadout}")
    assert f"Release at {release}" in lines["Torpedo"]
    assert [leg for leg in legs if "Attack the ships" in leg and leg.endswith(f"down to {release}")]


def test_a_circling_torpedo_and_bombs_have_no_release_figures():
    lines, legs, _ = card_of(red(), f"{TORPEDOES}, loadout: 1x53mmCirc")
    assert "parachute" in lines["Torpedo"] and "down to" not in " ".join(legs)
    assert "Torpedo" not in card_of(red(), TORPEDOES)[0]


def test_the_card_says_how_many_hits_sink_a_ship_and_warns_of_a_load_that_cannot():
    flight = "mission: shipping_attack, plane: IL-2-3, count: 2, from: mingrelskaya, target: anapa, loadout: %s"
    assert ": 3 direct hits" in card_of(red(), flight % "4xFAB100")[0]["To sink"]
    assert "shipping.too_light" in card_of(red(), flight % "default")[2]


def test_torpedoes_against_a_factory_are_warned_of():
    flight = "mission: target_attack, plane: A-20G, count: 2, from: mingrelskaya, target: Cement Works, loadout: 1xmk13"
    assert "shipping.torpedo_ashore" in card_of(red(), flight)[2]


def test_a_card_has_the_last_look_at_a_port_and_what_was_sunk_there_since():
    view = red()
    seen = Report("port:anapa", 1, view.date, "recon", ships={"transports": 3}, damage=0)
    sunk = Report("port:anapa", 1, view.date, "kills", ships={"transports": 1})
    lines = card_of(with_reports(view, seen, sunk), TORPEDOES)[0]
    assert "3 transport ships. Then your pilots destroyed 1 transport ship on 29 Apr." in lines["Look for"]
    assert "3 transport ships at Anapa port" in lines["Enemy"]
    assert "Then" not in card_of(with_reports(view, sunk, replace(seen, frame=2)), TORPEDOES)[0]["Look for"]
    assert "Nobody has looked" in card_of(with_reports(view), TORPEDOES)[0]["Look for"]


def test_close_support_of_a_landing_names_it_once_and_no_battlefield():
    view = side_view(*opening("kerch-1943"), "red")
    flight = "mission: close_support, plane: IL-2-3M, count: 2, from: taman, target: kerch"
    lines = card_of(view, flight, "moves: [{from: taman, to: kerch, landing_craft: 1, tanks: 3}]")[0]
    assert "Our landing from Taman on Kerch" in lines["Friend"] and "Our ships" not in lines
    assert "standing in Kerch" in lines["Foe"] and "field guns" not in lines["Notes"]


def test_own_ports_and_factories_show_their_ships_damage_and_output():
    text = text_of(red(coast.bombed))
    assert re.search(r"Osipovka, closed for 2 frames \w+ 2 – 1 4 of 6", text)
    assert re.search(r"Depot 7 \w+ Gelendzhik Yak-1B 1.5 a frame, of 2 2 of 8", text)
    assert re.search(r"Anapa port \w+ Wehrmacht, but out of action", text)


def test_an_old_look_at_a_factory_is_given_with_what_the_pilots_wrecked_since():
    played = coast.war()
    view = played.view(1, "red")
    wrecked = played.states[1].condition(coast.WORKS).damage
    since = f"your pilots destroyed {counted(wrecked, 'installations')}"
    assert wrecked and f"nothing wrecked (29 Apr); {since}" in text_of(view)
    (kills,) = (report for report in view.own.reports if (report.place, report.source) == (coast.WORKS, "kills"))
    assert findings(kills) == counted(wrecked, "installations")


def test_a_convoy_that_was_seen_is_reported_and_an_empty_lane_is_not():
    view = red()
    convoy = Report("anapa", 1, view.date, "columns", columns=[SeenColumn("novorossiysk", "sea", {"transports": 2})])
    text = text_of(with_reports(view, Report("lane:anapa--novorossiysk", 1, view.date, "recon"), convoy))
    assert "2 transport ships leaving by sea for Novorossiysk" in text and "Seen empty" not in text


def test_the_map_has_own_ships_and_only_the_reported_ones_of_the_enemy():
    view = red(coast.bombed)
    picture = side_picture(with_reports(view, view.own.reports[-1]))
    figures = {id: chips[0].figures for id, chips in picture.chips.items() if id in view.map.ports}
    assert figures == {
        "port:gelendzhik": [("ship", 2), ("barge", 4), ("escort", 3)],
        "port:arhipo-osipovka": [("ship", 2), ("escort", 1), ("ruin", 4)],
        "port:anapa": [("ship", 3), ("escort", 1), ("ruin", 2)],
    }


def test_the_open_score_leaves_out_an_objective_that_is_out_of_action():
    view = red(coast.bombed)
    view = replace(view, objectives={"port:anapa": 1, "krymskaya": 2, next(iter(view.map.bridges)): 0})
    assert story.open_score(view).endswith("Wehrmacht 2.")
    assert story.open_score(replace(view, out_of_action=[])).endswith("Wehrmacht 3.")


def test_the_names_of_sites_stay_text():
    world, state = coast.bombed()
    for side, orders in coast.busy_orders(*coast.opening()).items():
        files = briefing_files(side_view(world, state, side), orders, [])
        for name in (f"{side}.html", f"{side}-kneeboards.html"):
            assert lxml.html.fromstring(files[name]).xpath("//img[@src='x'] | //b[text()='Mill']") == []
        assert "<img src=x> HQ" in words_of(files[f"{side}.html"]) and "[i]Sons" not in files[f"{side}.bbcode.txt"]


@pytest.mark.parametrize("number", range(4))
def test_each_of_the_templates_examples_is_legal(number):
    view = coast.views()[number]
    key, examples = "", []
    for line in orders_template(view).splitlines():
        key = line if re.fullmatch(r"\w+:", line) else key
        examples += [f"{key}\n{line.replace('# ', '', 1)}"] if line.startswith("  # - {") else []
    assert any("factory:" in one for one in examples) and any("landing_craft" in one for one in examples)
    for example in examples:
        problems = checked(view, f"side: {view.side}\nframe: 1\n{example}")[1]
        assert [problem for problem in problems if problem.rule != "A2"] == [], example


def test_ground_off_the_games_map_is_not_drawn_as_a_coast():
    map = opening("kerch-1943")[0].map
    _, south, east, north = bounds = sheet_of(map).bounds
    assert beyond(map, bounds) == [(map.size[0], south, east, north)]


def test_a_war_with_no_ships_or_sites_has_no_word_of_them():
    view = war().view(0, "red")
    assert not re.search(r"(?i)\b(ships?|ports?|lanes?|factor(y|ies))\b", text_of(view) + orders_template(view))


def test_both_sides_are_told_which_town_a_target_goes_with():
    texts = {side: text_of(side_view(*opening("kerch-1943"), side)) for side in ("red", "blue")}
    assert "Coast battery BB10 target, goes with Arshintsevo nothing wrecked" in texts["red"]
    assert "Coast battery BB10 Arshintsevo –" in texts["blue"]


def test_a_flight_that_awaits_a_landing_is_not_said_to_attack_its_own_port():
    view = side_view(*opening("kerch-1943"), "blue")
    flight = "{mission: shipping_attack, plane: Ju-87D-5, count: 2, from: uvarovo, target: '%s'}"
    flights = ", ".join(flight % place for place in ("port:kerch", "lane:taman--yakovenkovo", "port:taman"))
    air = story.tonight(view, coast.orders_of(view, f"flights: [{flights}]"))[-1]
    assert all(name in air for name in ("any landing at Kerch", "any landing at Yakovenkovo", "Taman port"))
    assert "Kerch port" not in air
