import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from squadwar.briefing.pages import briefing_files
from squadwar.documents.document import read
from squadwar.model.orders import Orders
from squadwar.model.state import Report
from squadwar.rules.orders.sequence import in_sequence
from tests.briefing.positions import NASTY, OPTIONS, checked, varied_views, war
from tests.browser.planning import click, fill, give, reopen, save, says


def squadwar(*args):
    subprocess.run([sys.executable, "-c", "from squadwar.cli import main; main()", *map(str, args)], check=True)


def test_a_frame_planned_by_clicking_is_accepted_and_the_draft_is_kept(visit, tmp_path):
    folder = tmp_path / "war"
    squadwar("new", folder, "--scenario", "balaton-1945", "--seed", "browser")
    squadwar("-C", folder, "brief")
    page = visit(folder / "frames/001/briefings/blue.html")
    page.click("#show-planner")

    click(page, "airfield:veszprem")
    page.select_option("[name=plane]", "Ju-87D-5")
    page.select_option("[name=mission]", "airfield_attack")
    assert page.is_disabled("#accept")
    click(page, "airfield:szekesfehervar")
    page.click("#editor summary")
    page.click("#add-via")
    click(page, "polgardi")
    assert ", on target " in page.inner_text("#outlook") and page.locator("#sketch .route.current").count() == 1
    give(page, count=6, ai="true", altitude=2500)
    click(page, "airfield:veszprem")
    give(page, plane="Bf-109G-6", mission="escort", count=2)
    click(page, "varpalota")
    click(page, "szekesfehervar")
    assert "Odds" in page.inner_text("#outlook .odds")
    give(page, tanks=3, supply=2, if_blocked="wait")
    page.click("#new-transfers")
    give(page, plane="Bf-109G-6", to="airfield:papa", count=2)
    page.click("#new-reserves")
    give(page, to="gyor", tanks=4)
    assert "8 of 24" in page.inner_text("#meters")

    page.reload()
    assert page.is_visible("#orders") and page.locator("#orders li").count() == 5
    squadwar("-C", folder, "orders", "add", save(page, tmp_path))
    orders = read(folder / "frames/001/orders/blue.yaml", Orders)
    (strike, escort), (move,) = orders.flights, orders.moves
    assert (strike.target, strike.count, strike.ai) == ("airfield:szekesfehervar", 6, True)
    assert (strike.via, strike.altitude, escort.target) == (["polgardi"], 2500, strike.id)
    assert (move.origin, move.to, move.tanks, move.supply, move.if_blocked) == (
        "varpalota",
        "szekesfehervar",
        3,
        2,
        "wait",
    )
    assert (orders.transfers[0].origin, orders.reserves[0].tanks) == ("reserve", 4)


def test_on_a_phone_the_defender_cannot_save_until_it_has_a_patrol(planner, tmp_path):
    page = planner(view := war().view(0, "red"), width=390, height=844, has_touch=True, is_mobile=True)
    assert page.is_disabled("#save") and says(page.inner_text("#problems"), "no_patrol")
    click(page, "airfield:siofok", touch=True)
    click(page, "enying", touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    fill(page, count=99)
    assert page.is_disabled("#accept") and says(page.inner_text("#outlook"), "overdrawn", used=99, size=24)
    give(page, count=2)
    orders, problems = checked(view, save(page, tmp_path).read_text(encoding="utf-8"))
    assert problems == [] and orders.flights[0].target == "enying"


def test_a_draft_belongs_to_one_war_side_and_frame(planner, tmp_path):
    page = planner(view := war().view(0, "blue"))
    page.click("#new-reserves")
    give(page, tanks=1)
    for other in (replace(view, frame=2), replace(view, seed_hash="other"), war().view(0, "red"), view):
        (tmp_path / "page.html").write_text(briefing_files(other, None, [])[f"{other.side}.html"], encoding="utf-8")
        page.reload()
        page.click("#show-planner")
        assert ("Reserves" in page.inner_text("#orders")) == (other is view)


def test_orders_are_edited_and_removed_and_an_orphaned_escort_stops_the_save(planner):
    page = planner(war().view(0, "blue"))
    for fields in ({"mission": "cap", "target": "mor"}, {"mission": "escort"}):
        click(page, "airfield:veszprem")
        give(page, plane="Bf-109G-6", count=2, **fields)
    page.locator("#orders button", has_text="Edit").first.click()
    give(page, target="aba")
    assert "Escort: with 2 Bf-109G-6 to Aba" in page.inner_text("#orders") and page.is_enabled("#save")
    page.locator("#orders button", has_text="Remove").first.click()
    assert says(page.inner_text("#orders"), "no_lead") and page.is_disabled("#save")


FILL_AT_RANDOM = """(dice) => {
  const pick = (items) => items[dice.pop() % items.length];
  for (let order = 0; order < 25 && $("#kinds button:enabled"); order++) {
    (order === 0 && $("#new-flights") || pick($$("#kinds button:enabled"))).click();
    for (let n = 0; n < $$("#editor [name]").length; n++) {
      const field = $$("#editor [name]")[n];
      if (field.options) field.selectedIndex = dice.pop() % field.length;
      else if (field.type === "number") field.value = pick([+field.min, 1, 2, 3, 60, 20000]);
      if (field.type === "number" && field.valueAsNumber > field.max) field.value = field.max;
      if (order === 0 && field.name === "mission" && Choices.must_patrol) field.selectedIndex = 0;
      field.dispatchEvent(new Event(field.options ? "change" : "input"));
    }
    if ($("#accept").disabled) $("#cancel").click();
    else $("#accept").click();
  }
  return [$("#text").value, $("#problems").textContent];
}"""


@pytest.mark.parametrize("number", [2, 4, 7, 8, 9, 13, 14])
def test_whatever_the_forms_let_through_is_legal(planner, number):
    view, random = varied_views()[number], Random(number)
    text, warnings = planner(view).evaluate(FILL_AT_RANDOM, [random.randrange(10**6) for _ in range(2000)])
    problems = checked(view, text)[1]
    assert text.count("\n  - ") >= 3
    assert [problem.rule for problem in problems] == (["A2"] if says(warnings, "no_patrol") else [])


TYPED = """\ufeff# as people type it
side: Blue
frame: 01
flights:
- mission: Airfield Attack   # a block
  id: Stukas
  plane: Ju 87 D-5
  count: 6
  from: Veszprém
  target: “Székesfehérvár”
  via:
    - [160000, 110000.5]
    - bridge:554
  ai: yes
- {mission: escort, plane: Bf-109G-6, count: 2,
   from: veszprem, target: stukas, pilots: ['=JG11=O''Neil, #1', "No"]}
- {mission: interdiction, plane: Bf-109G-6, count: 1, from: airfield:veszprem, target: [mor, Csákvár]}
moves:
\t- {from: veszprem, to: varpalota, supply: 12, by: rail, repair: 0}
transfers: [{plane: Bf-109G-6, count: 4, from: Reserves, to: veszprem}]
reserves:
"""


def test_a_typed_file_means_here_what_it_means_to_the_gm(planner):
    page = planner(view := war().view(0, "blue"))
    expected, problems = checked(view, TYPED.lstrip("\ufeff"))
    for data in (TYPED.encode(), TYPED.replace("\n", "\r\n").encode("utf-16-le")):
        assert (reopen(page, data), problems) == ("Opened mine.yaml.", [])
        assert in_sequence(checked(view, page.input_value("#text"))[0]) == in_sequence(expected)


def test_a_file_that_cannot_be_read_is_named_with_the_cause(planner):
    page, head = planner(war().view(0, "blue")), "side: blue\nframe: 1\n"
    reopen(page, TYPED)
    causes = {
        "side: red\nframe: 1": "These are red's orders",
        "side: blue\nframe: 2": "for frame 2",
        "": "It needs the keys side, frame",
        b"PK\x03\x04\x99": "not plain text",
        head + "frame: 1": "Line 3: The key frame is given twice",
        head + "flight: []": 'no key "flight"',
        head + "moves:\n  - {from: zirc, to: atlantis}": "Order 1 under moves: There is no town",
        head + "moves:\n  - {from: zirc, to: mor, tanks: many}": "tanks needs a whole number",
        head + "moves:\n  - {from: zirc": "Line 4: A comma or the bracket",
        head + "moves: *a": "Line 3: *a refers to nothing",
        head + "moves: " + "[" * 5000: "nested too deeply",
        head + "  moves: []": "Line 3: This line does not fit",
    }
    for text, cause in causes.items():
        message = reopen(page, text)
        assert "mine.yaml cannot be opened" in message and cause in message
    assert page.locator("#orders li").count() == 5


def test_illegal_orders_in_a_file_are_shown_and_not_saved(planner):
    page, head = planner(war().view(0, "blue")), "side: blue\nframe: 1\n"
    reopen(page, head + "moves: [{from: gyor, to: aba, tanks: 1}, {from: varpalota, to: veszprem, tanks: 500}]")
    assert says(page.inner_text("#orders"), "no_road")
    assert says(page.inner_text("#problems"), "overdrawn", used=500, what="tanks at Várpalota")
    assert page.is_disabled("#save") and page.is_hidden("#as-text")


def test_odds_count_the_bridge_the_fortress_and_the_paratroops(planner):
    view = war(presets=OPTIONS).view(0, "blue")
    reports = [Report("szekesfehervar", 1, view.date, "recon", tanks=2)]
    towns = view.towns | {"varpalota": replace(view.towns["varpalota"], tanks=8, supplied=8)}
    page = planner(replace(view, towns=towns, own=replace(view.own, reports=reports)))
    assault = "side: blue\nframe: 1\nmoves: [{from: varpalota, to: szekesfehervar, tanks: 8}]\n"
    reopen(page, assault)
    assert "Odds 2.5 to 1: it holds (you need 7.2). Strength 6 against 2.4" in page.inner_text("#orders")
    reopen(page, assault + "flights: [{mission: paradrop, plane: Ju-52, count: 2, from: papa, target: szekesfehervar}]")
    assert "Odds 3.3 to 1: it falls. Strength 8 against 2.4" in page.inner_text("#orders")
    assert "You lose 10–40%, and the defender 40–80%" in page.inner_text("#orders")


def test_a_team_flies_from_its_own_airfields_and_typed_names_stay_text(planner, tmp_path):
    view, team = war(presets=OPTIONS).view(0, "blue"), "<b>“North”</b>"
    teams = {team: ["airfield:papa"], "South": [id for id in view.airfields if id != "airfield:papa"]}
    page = planner(view := replace(view, name=NASTY, own=replace(view.own, teams=teams)))
    page.select_option("[name=team]", index=1)
    page.click("#new-flights")
    assert page.locator("[name=from] option").all_inner_texts() == ["Pápa airfield (L13)"]
    page.click("#editor summary")
    page.fill("[name=pilots]", '<img src=x> "Ace" \\ ’1, null')
    give(page, target="mor", count=2)
    orders, problems = checked(view, save(page, tmp_path).read_text(encoding="utf-8"))
    assert (problems, orders.team, orders.flights[0].pilots) == ([], team, ['<img src=x> "Ace" \\ ’1', "null"])


def test_a_click_on_a_towns_name_picks_the_town(visit, tmp_path):
    squadwar("new", tmp_path / "war", "--scenario", "balaton-1945", "--seed", "browser")
    squadwar("-C", tmp_path / "war", "brief")
    page = visit(tmp_path / "war/frames/001/briefings/blue.html")
    page.click("#show-planner")
    for town in ("varpalota", "szekesfehervar"):
        box = page.locator(f'[data-place="{town}"] .name').last.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert [page.input_value(f"#editor [name={name}]") for name in ("from", "to")] == ["varpalota", "szekesfehervar"]
