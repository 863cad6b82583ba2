import json
import re
from itertools import pairwise

import lxml.html
import pytest
from msgspec.structs import replace

from squadwar.briefing import html
from squadwar.briefing.cards import cards
from squadwar.briefing.pages import SideBriefing, briefing_files, map_page
from squadwar.briefing.planner import BOUNDS
from squadwar.documents.schemas import schema_problems
from squadwar.model.base import clone
from squadwar.model.geometry import miss_distance
from squadwar.model.journal import Entry
from squadwar.model.map import Airfield, Bridge, Link, Map, Town
from squadwar.model.orders import Flight, Move, Orders
from squadwar.model.scenario import Undo
from squadwar.model.state import AirfieldState, Report, TownState
from squadwar.rules import optional
from squadwar.staff.planning import plan_frame
from tests.briefing.positions import NASTY, OPTIONS, checked, varied_views, war, words_of

ORDERS = """
side: blue
frame: 1
flights:
  - {id: a, mission: airfield_attack, plane: Ju-87D-5, count: 6, from: veszprem, target: szekesfehervar, ai: true}
  - {mission: escort, plane: Bf-109G-6, count: 2, from: veszprem, target: a, pilots: [Otto]}
  - {mission: recon, plane: Bf-109G-6, count: 1, from: veszprem, target: mor, via: [kisber]}
"""


@pytest.fixture
def view():
    view = war().view(0, "blue")
    return replace(view, own=clone(view.own))


@pytest.fixture
def orders(view):
    orders, problems = checked(view, ORDERS)
    assert problems == []
    return orders


def text_of(view, orders=None, dogfight=False):
    return briefing_files(view, orders, [], dogfight)[f"{view.side}.txt"]


def test_every_format_has_the_order_of_v20_the_seed_hash_and_each_undo(view, orders):
    files = briefing_files(view, orders, [Undo(3, "undone/x", "wrong log"), Undo(5, "undone/y")])
    assert list(files) == ["blue.html", "blue.txt", "blue.md", "blue.bbcode.txt", "blue-kneeboards.html"]
    del files["blue-kneeboards.html"]
    files["blue.html"] = words_of(files["blue.html"])
    for text in files.values():
        heads = [text.index(head) for head in ("Mission", "Enemy", "Terrain and weather", "Own troops", "Flight cards")]
        assert heads == sorted(heads)
        assert view.seed_hash in text and "undone/" not in text
        assert "undid frame 3. Reason: wrong log" in text and "undid frame 5" in text


@pytest.mark.parametrize("number", range(16))
def test_a_page_is_one_file_whose_symbols_are_all_in_it(number):
    view = varied_views()[number]
    page = lxml.html.fromstring(briefing_files(view, None, [])[f"{view.side}.html"])
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    addresses = {address for address in page.xpath("//@href | //@src") if not address.startswith("data:")}
    assert addresses <= {f"#{id}" for id in ids}
    assert set(page.xpath("//@data-place")) == set(view.map.positions)


def test_reports_are_dated_and_old_ones_stale(view):
    view.frame = 6
    view.own.reports = [Report("mor", 3, view.date, "recon", 7, 0, 9), Report("aba", 5, view.date, "engagement", 5, 2)]
    text, page = text_of(view), lxml.html.fromstring(briefing_files(view, None, [])["blue.html"])
    assert re.search(r"18 Jan: stale, 3 frames old:\n\n.*\n.*\nMór +Q14 +7 tanks, 9 supply +recon", text)
    assert re.search(r"18 Jan: last frame:\n\n.*\n.*\nAba +S10 +5 tanks, of which 2 destroyed +battle", text)
    assert page.xpath('//*[@data-place="mor"]//*[@class="chip stale red"]/text/text()') == ["7", "9", "3"]
    assert page.xpath('//*[@data-place="aba"]//*[@class="chip report red"]/text/text()') == ["3"]


def test_own_forces_show_what_is_ready_and_how_long_supply_lasts(view):
    view.towns = view.towns | {
        "zirc": TownState(4, 9, supplied=4, owner="blue"),
        "osi": TownState(5, supplied=2, owner="blue"),
    }
    view.airfields = {
        "airfield:papa": AirfieldState(planes={"Ju-52": 5}, ready={"Ju-52": 2}),
        "airfield:gyor": AirfieldState(closed_for=2),
    }
    text = text_of(view)
    assert re.search(r"Zirc +O13 +4 +9 +2 frames", text) and re.search(r"Ősi +Q11 +5 +– +3 unsupplied", text)
    assert "2 Ju-52; not ready: 3 Ju-52" in text and "closed for 2 frames" in text


def test_routine_news_is_folded(view):
    loss = Entry("A15", "plane_lost", "airfield:papa", "blue", {"force": {"Ju-52": 1}, "how": "crashed", "pilot": None})
    nothing = {"force": {}, "closed": False, "spans": None}
    view.own.news = [loss, loss, Entry("S2", "short_of_supply", "osi", "blue", {"tanks": 5, "supplied": 2})]
    view.own.news += [Entry("S1", "consumed", town, "blue", {"supply": 4}) for town in ("zirc", "gyor")]
    view.own.news += [Entry("A10", "sighted", town, "blue", nothing) for town in ("aba", "tata")]
    column = {"force": {"tanks": 2, "supply": 3}, "origin": "osi"}
    view.own.news += [Entry("G2", "arrived", "zirc", "blue", column)] * 2
    text = text_of(view)
    assert "- Zirc received 4 tanks, 6 supply.\n" in text
    assert "- Blue lost 2 Ju-52.\n" in text and "- Blue tanks used 10 supply in all.\n" in text
    assert "found no enemy at Aba, Tata." in text and "3 of the 5 Blue tanks at Ősi began the frame without" in text
    assert "used 4 supply" not in text


def test_optional_rules_are_told():
    view = war(presets=OPTIONS).view(0, "red")
    rules, text = {entry.rule for entry in optional.briefing(view)}, text_of(view)
    assert len(rules) > 10 and all(f"({rule})" in text for rule in rules)


def test_flight_cards(view, orders):
    text = text_of(view, orders)
    assert re.search(r"Seats: None: the AI flies \w+ \(4 planes\), \w+ \(2 planes\)", text) and "Pilots: Otto" in text
    assert "With flight 1 to Székesfehérvár airfield (S12)" in text
    # Mór is 11 km east and 12 km south of Kisbér, and the Bf 109 cruises at 400 km/h.
    assert re.search(r"Mór +Q14 +137° +16 +2000 +2:27", text)
    assert "mobile gun at Mór (18 Jan)" in text and "landing lights within 3 km" in text
    assert "Flight cards" not in text_of(view)


def test_a_dogfight_names_only_the_ais_flights(view, orders):
    text = text_of(view, orders, True)
    assert "None: the AI flies" in text and "Seats: 2 at the home base" in text and "in the game's list" not in text


def test_a_dogfight_without_the_ai_has_no_cards_for_it(view, orders):
    view.settings = replace(view.settings, dogfight_ai=False)
    for text in (text_of(view, orders, True), SideBriefing(view, orders, [], True).in_game()):
        assert "the AI flies" not in text and "airfield attack, 6" not in text
        assert "Seats: 2 at the home base" in text


def test_the_text_in_the_game_has_cards_with_what_lies_along_the_route(view, orders):
    orders.moves = [Move(tanks=2, origin="veszprem", to="varpalota")]
    text = SideBriefing(view, orders, []).in_game()
    assert re.search(r"- \d\. Look at Mór \(Q14\): heading 137, 16 km, 2000 m, at ", text) and "Weather: " in text
    assert re.search(r"Rendezvous: .+ with flight \d .+ Leave together at \d\d:\d\d", text)
    assert "mobile gun at Mór (18 Jan)" in text and "4 tanks at Mór (18 Jan)" in text and "Our columns: From " in text
    assert "reserve" not in text


def test_the_last_briefing_has_no_planner():
    view = war().view(-1, "red")
    page = briefing_files(view, None, [])["red.html"]
    assert view.winner and "The war is over" in words_of(page) and "planner" not in page


def test_typed_text_stays_text(view, orders):
    view.map = clone(view.map)
    view.name = view.own.name = view.enemy_name = view.map.name = view.map.towns["mor"].name = NASTY
    view.own.news = [Entry("F5", "ruled_date", data={"date": "1945-02-01", "reason": NASTY})]
    orders.flights.append(Flight("cap", "Bf-109G-6", 1, "airfield:veszprem", "mor", pilots=[NASTY]))
    files = briefing_files(view, orders, [Undo(1, "x", NASTY)])
    assert "<img" not in files["blue.html"] and files["blue.html"].count("</script>") == 2
    data = lxml.html.fromstring(files["blue.html"].replace("\0", "")).get_element_by_id("planner-data")
    assert json.loads(data.text)["places"]["mor"]["label"] == NASTY
    assert r"\</script\>\<img src=x onerror=alert(1)\> \[b\]\*x\*\_y\_\|" in files["blue.md"]
    assert not re.search(r"(?<!\\)<|^# &", files["blue.md"], re.MULTILINE)
    assert "[b]*x*" not in files["blue.bbcode.txt"] and "[\u200bb]*x*" in files["blue.bbcode.txt"]
    assert "<" not in SideBriefing(view, orders, []).in_game() and "\0" not in files["blue.txt"]


@pytest.mark.parametrize("key", ["altitude", "fuel", "via", "name", "list"])
def test_the_planners_bounds_are_the_schemas(key):
    def accepted(number):
        flight = {"mission": "cap", "plane": "x", "count": 1, "from": "x", "target": "x"}
        flight |= {"via": {"via": ["x"] * number}, "name": {"id": "x" * number}, "list": {}}.get(key, {key: number})
        return not schema_problems(
            Orders, {"side": "red", "frame": 1, "flights": [flight] * (number if key == "list" else 1)}
        )

    least, most = BOUNDS[key]
    assert accepted(least) and accepted(most) and not accepted(most + 1)
    assert not least or not accepted(least - 1)


@pytest.mark.parametrize(
    "towns", [{}, {"a": Town("A", 0, 0)}, {"a": Town("A", 5, 5), "b": Town("B", 5, 5), "c": Town("C", 2e6, -1e5)}]
)
def test_a_map_with_faults_is_drawn(towns):
    links = [Link(("a", "nowhere"), "road", "0,0 10,10,7 20,20,7 900,900")]
    map = Map("m", "Bad", "x/load.ini", towns, links)
    assert "None found." in words_of(map_page(map, []))
    fields = {"airfield:z": Airfield("Z", "z", (0, 0), (0, 0))}
    map = Map("m", "Bad", "x/load.ini", towns, links, fields, {"bridge:9": Bridge(9, 1, 1)})
    assert "No <link> to z" in words_of(map_page(map, ["No <link> to z"]))


def test_a_damaged_or_missing_template_cache_changes_nothing(view, tmp_path, monkeypatch):
    expected = briefing_files(view, None, [])
    for damage in ("none", "files", "folder"):
        monkeypatch.setattr(
            html._environment(), "bytecode_cache", html._Cache(str(tmp_path / ("gone" * (damage == "folder"))))
        )
        html._environment().cache.clear()
        for path in tmp_path.iterdir():
            path.write_bytes(path.read_bytes()[:20])
        assert briefing_files(view, None, []) == expected
    assert list(tmp_path.iterdir())


def test_an_attack_on_an_airfields_installations_names_no_road(view, orders):
    orders.flights[0].aim = "installations"
    text = text_of(view, orders).partition("Flight cards")[2]
    assert "Attack the next aiming point" in text and "the road" not in text


def test_a_kneeboards_route_shows_the_towns_in_sight_of_it_and_no_others():
    view = war().view(2, "blue")
    orders = plan_frame(view).orders
    page = lxml.html.fromstring(briefing_files(view, orders, [])["blue-kneeboards.html"])
    for card in cards(view, orders, False):
        shown = set(page.xpath(f"//*[@id='{card.anchor}']//svg[@aria-label='Route']//@data-place"))
        legs = list(pairwise(point.at for point in card.route))
        metres = {town: min(miss_distance(view.map.positions[town], *leg) for leg in legs) for town in view.map.towns}
        assert {town for town in metres if metres[town] < 2000} | {card.flight.origin, *card.targets} <= shown
        assert all(metres[town] <= 15_000 for town in shown & set(metres))
