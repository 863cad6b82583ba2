"""What a pilot reads of the war, of the evening and of the fight that he is to join."""

import datetime as dt
from random import Random

import pytest
from msgspec.structs import replace

from squadwar.briefing.pages import SideBriefing, briefing_files
from squadwar.briefing.story import open_news, open_score
from squadwar.documents.document import document_of
from squadwar.il2.properties import Briefing
from squadwar.mission.build import build_mission
from squadwar.model.base import SIDES, clone
from squadwar.model.journal import Entry
from squadwar.model.loadout_guns import gun_words
from squadwar.model.orders import Orders, merged
from squadwar.model.problems import Refusal
from squadwar.model.state import Report, Weather
from squadwar.rules.air.wings import regiments_of
from squadwar.rules.frames.fog import side_view
from tests.briefing.positions import NASTY, battered, checked, war

ASSAULT = """
side: blue
frame: 1
moves: [{from: kisber, to: mor, tanks: 2}]
flights:
  - {id: a, mission: close_support, plane: Ju-87D-5, count: 2, from: veszprem, target: [kisber, mor]}
  - {mission: recon, plane: Bf-109G-6, count: 1, from: veszprem, target: [mor, szekesfehervar]}
"""
DEFENCE = """
side: red
frame: 1
flights:
  - {mission: close_support, plane: IL-2M, count: 2, from: szekesfehervar, target: [kisber, mor]}
  - {mission: cap, plane: La-5FN, count: 2, from: szekesfehervar, target: mor}
"""


def opening(side="blue", **settings):
    state = clone(war().states[0])
    state.settings, state.weather = replace(state.settings, **settings), Weather(0, 2000, 0, 0, 12.0)
    state.bridges, state.towns["kisber"].tanks = {}, 2
    view = side_view(war().world, state, side)
    orders, problems = checked(view, ASSAULT if side == "blue" else DEFENCE)
    assert problems == []
    return view, orders


def in_game(view, orders):
    return SideBriefing(view, orders, []).in_game()


def line(text, label):
    return next(line for line in text.splitlines() if line.startswith(f"{label}: "))


def test_it_opens_with_the_story_and_then_has_the_cards():
    view, orders = opening()
    orders.intent = "Take Mór.\n\nStay low."
    story, said, weather, *cards = in_game(view, orders).split("\n\n")
    assert "Tonight we assault Mór from Kisbér with 2 tanks. The tanks close in at 12:35." in story
    assert "Score" in story and len(story.splitlines()) == 5
    assert said == "From your commander:\nTake Mór.\nStay low."
    assert weather.startswith("Weather: ") and len(cards) == 2


def test_the_intent_is_in_every_format_and_stays_text():
    view, orders = opening()
    orders.intent = f"Hold fast</ARMY><ARMY RED>{NASTY}"
    files = briefing_files(view, orders, [])
    assert len(files) == 5 and all("Hold fast" in text for text in files.values())
    assert not any("<img" in text for name, text in files.items() if name.endswith(".html"))
    again = Briefing.from_bytes(Briefing(blue=in_game(view, orders)).to_bytes())
    assert "Hold fast" in again.blue and again.red == again.description == again.neutral == ""


def test_without_cards_the_text_in_the_game_does_not_depend_on_the_orders():
    view, orders = opening(cards_in_game=False)
    orders.intent = "Take Mór."
    assert in_game(view, orders) == in_game(view, replace(orders, flights=[], moves=[], intent=""))
    assert "Take Mór." in briefing_files(view, orders, [])["blue.txt"]


def test_both_sides_read_the_same_news_and_score():
    played, told = war(), set()
    for state in played.states[1:]:
        state = battered(state, played.world.map, Random(state.frame))
        views = [side_view(played.world, state, side) for side in SIDES]
        assert open_news(views[0]) == open_news(views[1]) and open_score(views[0]) == open_score(views[1])
        told.add(open_news(views[0]))
    assert any(" took " in news for news in told)


def test_a_sides_own_news_stays_out():
    view = replace(opening()[0], frame=2)
    view.own.news = [Entry("A6", "airfield_closed", "airfield:papa", "blue", {"frames": 2})]
    assert open_news(view) == "Last frame: No town changed hands."


def test_close_support_tells_friend_from_foe():
    attack, defence = in_game(*opening()), in_game(*opening("red"))
    waits = "on the road from Kisbér. They wait on the road 4 km "
    assert "(Panther), 2 in all" in line(attack, "Friend") and waits in line(attack, "Friend")
    assert "from 12:20, and close in at 12:35" in line(attack, "Friend")
    assert "(T-34" in line(attack, "Foe") and "dug in at the edge of Mór" in line(attack, "Foe")
    assert "We have 4 tanks (T-34" in line(defence, "Friend") and waits in line(defence, "Foe")
    assert "do not count" in attack and "Attack Mór" not in defence and "Attack the enemy 4 km" in defence


def test_other_cards_have_the_attackers_at_their_line_unless_the_battle_is_not_shown():
    assert "Our columns: Our attackers from Kisbér (2 tanks) wait on the road" in in_game(*opening())
    text = in_game(*opening(battle_in_mission=False))
    assert "Our columns: From 12:15: Kisbér to Mór by road" in text and "close in" not in text


def test_a_fallen_bridge_keeps_the_attackers_from_their_line():
    view, orders = opening()
    roads = ((id, town, link) for id in view.towns for town, link in view.map.neighbours(id).items())
    origin, town, link = next(road for road in roads if view.owners[road[1]] == "red" and road[2].bridges)
    orders.moves[0].origin, orders.moves[0].to = orders.flights[0].target = origin, town
    view.bridges[link.bridges[0]] = 1
    text = in_game(view, orders)
    assert "a bridge on it is down" in line(text, "Friend") and "close in" not in text


def test_the_card_has_the_time_over_the_target():
    text = in_game(*opening())
    minutes, until = line(text, "Over the target").split(", from ")[0], line(text, "Over the target")[-5:]
    assert minutes == "Over the target: 3 minutes" and f"- Over the target, until {until}" in text
    assert text.count("Over the target") == 2, "a scout has none"


def test_the_card_has_the_missions_air_start_regiment_and_markings():
    view, orders = opening(air_starts=True)
    state = replace(clone(war().states[0]), settings=view.settings, weather=view.weather)
    state.sides["blue"].regiments = view.own.regiments = [regiments_of(view.catalogue, "blue")[-1]]
    orders.moves, orders.flights = [], [replace(orders.flights[0], start="air", markings=False)]
    wing = build_mission(war().world, state, {"blue": orders, "red": Orders("red", 1)}).mission.flights[0]
    text = in_game(view, orders)
    assert wing.name.startswith(view.own.regiments[0]) and line(text, "Seats").startswith(f"Seats: {wing.name} ")
    assert line(text, "From").startswith("From: You start in the air, ") and "runway" not in text
    assert f"at {wing.waypoints[0].height:.0f} m. Your base is Veszprém airfield" in line(text, "From")
    assert line(text, "Skin") == "Skin: no numbers on the planes"
    assert "On a server you take off there" in SideBriefing(view, orders, [], True).in_game()


def test_recon_along_a_road():
    text = in_game(*opening())
    assert "Target: The road from Mór (Q14) to Székesfehérvár" in text and "Mark over the road too" in text


@pytest.mark.parametrize("has_a_type", [True, False])
def test_heavy_flak_is_warned_of_from_further_away(has_a_type):
    view, orders = opening()
    if not has_a_type:
        view.catalogue = replace(view.catalogue, statics=[s for s in view.catalogue.statics if s.role != "heavy_flak"])
    view.own.reports = [Report("mor", 1, view.date, "recon", flak=3, heavy_flak=2)]
    flak = line(in_game(view, orders), "Flak")
    assert "HEAVY FLAK: 2 guns at Mór (18 Jan), reach 5.0 km" in flak and "1 mobile gun at Mór" in flak


@pytest.mark.parametrize(
    ("date", "weather", "words"),
    [
        ((1945, 1, 18), Weather(0, 1000, 0, 0, 23.5, "night"), "Light: Night."),
        ((1945, 1, 18), Weather(0, 1000, 0, 0, 7.5, "dawn"), "sunrise is at about 07:40"),
        ((1945, 1, 18), Weather(0, 1000, 0, 0, 15.5, "dusk"), "sunset is at about 16:20"),
        ((1945, 6, 21), Weather(0, 1000, 0, 0, 20.0, "dusk"), "not dark enough for searchlights"),
        ((1945, 6, 21), Weather(6, 1000, 90, 5, 12.0, "day", 10, 4), "5 m/s, with gusts and turbulence"),
    ],
)
def test_the_light_and_rough_air_are_told(date, weather, words):
    view, orders = opening()
    view.date, view.weather = dt.date(*date), weather
    files = briefing_files(view, orders, [])
    assert words in in_game(view, orders) and words in files["blue.txt"]
    assert words.removeprefix("Light: ") in files["blue-kneeboards.html"]


def test_a_cards_clock_runs_past_midnight():
    view, orders = opening()
    view.weather = Weather(0, 2000, 0, 0, 23.5, "night")
    assert "from 23:50, and close in at 00:05" in in_game(view, orders)


def test_loads_name_their_guns():
    view, orders = opening()
    orders.flights[1].loadout = "U3-MK108"
    assert "Loadout: Guns only, with 1 x MK 108 in place of 1 x MG 151/20, fuel" in in_game(view, orders)
    view.catalogue = clone(view.catalogue)
    hs129 = replace(view.catalogue.aircraft["Ju-87D-5"], game_class="air.HS_129B2")
    view.catalogue.aircraft["x"] = replace(hs129, loads={"1xMk103_2xSC50": "2 × SC 50"})
    assert view.catalogue.load_words("x", "1xMk103_2xSC50") == "2 × SC 50, with 1 × MK 103"
    assert gun_words("air.FW_190A5", "u3") == "without 2 × MG FF" and gun_words("air.FW_190A5", "u") == ""


def test_the_intents_of_teams_may_together_pass_the_limit_of_one_file():
    whole = clone(merged([Orders("red", 1, team, intent=team * 600) for team in "ab"]))
    assert whole.intent == f"{'a' * 600}\n{'b' * 600}"


def test_a_blank_intent_is_none_and_a_long_one_is_refused():
    def read(intent):
        return document_of("orders", f"side: red\nframe: 1\nintent: {intent}\n".encode(), Orders, typed=True).record

    assert read("").intent == "" and len(read("é" * 1000).intent) == 1000
    with pytest.raises(Refusal, match="orders:3"):
        read("é" * 1001)
