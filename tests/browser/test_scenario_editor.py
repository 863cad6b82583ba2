"""Nothing that the GM enters in the scenario's editor is lost, whichever button he presses."""

import pytest

from squadwar.model.settings import OPTIONAL_RULES
from squadwar.store.room import RoomFolder
from squadwar.words import Message
from tests.browser.room import look, press
from tests.browser.test_war_room import gm_address
from tests.room.support import served
from tests.support import load

SAVE = "Save, and redraw the map"


@pytest.fixture
def server(tmp_path):
    with served(tmp_path / "war") as server:
        yield server


@pytest.fixture
def gm(browser_of, server):
    page = browser_of(gm_address(server))
    page.set_default_timeout(20_000)
    with page.expect_navigation():
        page.click("[name=scenario][value=balaton-1945]")
    return page


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    return page


def set_town(page, town, **fields):
    page.select_option("#town", town)
    for name, value in fields.items():
        (page.fill if isinstance(value, int) else page.select_option)(f'[name="{town}.{name}"]', str(value))


def retype(page, old, new):
    text = unfold(page).input_value("[name=text]")
    assert old in text
    page.fill("[name=text]", text.replace(old, new, 1))


def ticks(page):
    return page.eval_on_selector_all(":checked[type=checkbox]", "all => all.map((one) => one.name + ' ' + one.value)")


def begun(page, server):
    press(page, "Begin the war")
    return load(server.root / "campaign.yaml")["scenario"]


def test_the_seal_and_the_optional_rules_outlast_saving_and_another_browser(gm, server, browser_of):
    unfold(gm).get_by_label("Seal the war").check()
    for preset in ("total-war", "fields-of-fire"):
        gm.check(f"[value={preset}]")
    press(gm, SAVE)
    assert ticks(gm) == ["preset total-war", "preset fields-of-fire", "sealed on"]
    unfold(gm).uncheck("[value=total-war]")
    press(gm, SAVE)
    other = browser_of(f"{gm_address(server)}scenario", 390)
    assert ticks(other) == ["preset fields-of-fire", "sealed on"]
    assert all(f"({rule})" in unfold(other).inner_text("#optional-rules") for rule in OPTIONAL_RULES)
    look(other, "optional-rules")
    press(other, "Save the text")
    rules = begun(other, server)["rules"]
    assert rules["command_points"] and not rules["teams"]
    assert RoomFolder(server.root).arrangements().sealed


@pytest.mark.parametrize("through", ["neutral", "blue"])
def test_a_town_that_changes_hands_and_comes_back_has_all_that_it_had(gm, server, through):
    before = load(RoomFolder(server.root).draft_file)["sides"]["red"]
    for owner in (through, "red"):
        for town in ("szekesfehervar", "kaloz"):
            set_town(gm, town, owner=owner)
        assert "Saved." in press(gm, SAVE)
        gm.reload()
    after = begun(gm, server)["sides"]["red"]
    assert (after["capitals"], after["flanks"]) == (["szekesfehervar"], ["kaloz", "oroszlany"])
    assert after["towns"] == before["towns"] and sorted(after["entry"]) == sorted(before["entry"])
    assert after["airfields"]["airfield:szekesfehervar"] == before["airfields"]["szekesfehervar"]


@pytest.mark.parametrize("button", [SAVE, "Save the text", "Begin the war"])
def test_the_form_and_the_text_are_saved_together(gm, server, button):
    set_town(gm, "mor", tanks=17)
    retype(gm, "first_attacker: blue", "first_attacker: red")
    press(gm, button)
    saved = load(RoomFolder(server.root).draft_file)
    assert (saved["first_attacker"], saved["sides"]["red"]["towns"]["mor"]["tanks"]) == ("red", 17)


def test_a_fault_in_the_text_or_a_clash_with_the_form_keeps_both(gm, server):
    unfold(gm).fill("[name=last_frame]", "5")
    gm.get_by_label("Seal the war").check()
    retype(gm, "last_frame: ", "last_fram: 7 # ")
    assert "last_fram" in press(gm, SAVE) and gm.input_value("[name=last_frame]") == "5"
    retype(gm, "last_fram:", "last_frame:")
    assert Message("scenario.form_and_text", field="last frame", form="5", text="7") in press(gm, SAVE)
    unfold(gm).fill("[name=last_frame]", "7")
    assert begun(gm, server)["last_frame"] == 7 and RoomFolder(server.root).arrangements().sealed


def test_an_older_page_begins_no_war_and_undoes_nothing(gm, server, browser_of):
    other = browser_of(gm.url)
    set_town(other, "mor", tanks=17)
    other.get_by_label("Seal the war").check()
    press(other, SAVE)
    set_town(gm, "aba", tanks=9)
    assert Message("scenario.changed_elsewhere") in press(gm, "Begin the war")
    assert ticks(gm) == ["sealed on"] and not (server.root / "campaign.yaml").exists()
    towns = begun(gm, server)["sides"]["red"]["towns"]
    assert (towns["mor"]["tanks"], towns["aba"]["tanks"]) == (17, 9)


def test_an_older_pages_text_undoes_nothing_and_is_not_lost(gm, server, browser_of):
    other = browser_of(gm.url)
    set_town(other, "mor", tanks=17)
    unfold(other).check("[value=fields-of-fire]")
    press(other, SAVE)
    set_town(gm, "aba", tanks=9)
    retype(gm, "last_frame: 12", "last_frame: 9")
    assert Message("scenario.text_changed_elsewhere") in press(gm, SAVE)
    assert "last_frame: 9" in gm.input_value("#unused-text")
    look(gm, "unused-text")
    retype(gm, "last_frame: 12", "last_frame: 9")
    scenario = begun(gm, server)
    towns = scenario["sides"]["red"]["towns"]
    assert (towns["mor"]["tanks"], towns["aba"]["tanks"], scenario["last_frame"]) == (17, 9, 9)
    assert scenario["rules"]["command_points"]


def test_a_refusal_names_the_changed_town_that_is_out_of_sight(gm):
    set_town(gm, "babolna", tanks=-3)
    set_town(gm, "mor")
    assert Message("scenario.changed_in_form", fields=["Bábolna tanks"]) in press(gm, SAVE)


def test_leaving_with_unsaved_changes_asks_first(gm):
    asked = []
    gm.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    gm.click("legend:visible")
    set_town(gm, "mor", tanks=17)
    gm.get_by_role("link", name="Choose another scenario").click(no_wait_after=True)
    assert gm.input_value('[name="mor.tanks"]') == "17" and asked == ["beforeunload"]


def test_a_target_is_put_on_the_map_with_a_click_and_is_there_in_another_browser(browser_of, server):
    page = browser_of(gm_address(server))
    with page.expect_navigation():
        page.click("[name=scenario][value=kerch-1943]")
    set_town(page, "feodosia", escorts=5)
    unfold(page).fill('[name="new target.name"]', "Army radar")
    page.select_option('[name="new target.layout"]', "radar")
    page.click('[data-places="new target"]')
    page.click('#map [data-place="vulkanovka"] .label', force=True)
    assert page.input_value("#town") == "feodosia" and page.input_value('[name="new target.east"]')
    press(page, SAVE)
    other = unfold(browser_of(f"{gm_address(server)}scenario"))
    assert other.locator('#map [data-place="target:army-radar"]').count()
    look(other, "factories-and-targets")
    scenario = begun(other, server)
    assert scenario["targets"]["Army radar"]["layout"] == "radar"
    assert scenario["sides"]["blue"]["towns"]["feodosia"]["escorts"] == 5
