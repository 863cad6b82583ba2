"""The room's advice can be followed in a browser."""

import datetime as dt

import msgspec

from squadwar.model import rulings
from squadwar.model.manifest import Unit
from squadwar.model.results import Actor, Story
from squadwar.wording.judging import in_words
from squadwar.words import say
from tests.room.support import Room, upload
from tests.test_words import FLAG_OR_COMMAND


def fits_the_room(page, code):
    return code in page.codes and not FLAG_OR_COMMAND.search(page)


def test_the_check_of_a_war_asks_for_no_flag(war):
    page = Room(war.root)["gm"].sees("verify")
    assert fits_the_room(page, "verify.no_seals_given") and "verify.no_orders_given" in page
    assert "add --seal" in war("verify")


def test_a_count_at_a_neutral_town_points_to_the_form(war):
    gm = Room(war.root)["gm"]
    gm.does("acts/owner", town="birch", side="neutral", reason="a truce")
    page = gm.is_refused("acts/count", place="birch", pool="tanks", number="2", side="holder", reason="why")
    assert fits_the_room(page, "rulings.whose") and "Whose" in page


def test_a_crashed_log_points_to_the_button(built):
    page = Room(built.root)["gm"].does(
        "log", log=upload(built.log_text("12:05:00 r0100 in flight at 1.0 1.0", end=None))
    )
    assert fits_the_room(page, "logs.crashed") and "write the rest of the mission" in page


def test_the_host_sheet_names_no_command(war):
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    war("rule", "turnout", "red", 100, "--reason", "a crowd")
    assert "war.too_few_seats" in war("build")
    page = Room(war.root)["host"].sees()
    assert "100 pilots" in page and not FLAG_OR_COMMAND.search(page)


def test_a_refused_upload_keeps_its_advice_and_hides_the_servers_folder(built):
    error = Room(built.root)["gm"].is_refused("log", log=upload("12:00:00 Mission BEGIN\r\n", "part.lst"))
    assert fits_the_room(error, "logs.no_header") and "run 1: 1-part.lst " in error


def test_rulings_are_shown_as_sentences(war):
    gm = Room(war.root)["gm"]
    done = gm.does("acts/count", place="birch", pool="tanks", number="2", side="holder", reason="<b>{miscount}")
    for page in (done, gm.sees()):
        assert (
            "rulings.count" in page
            and "Reason: <b>{miscount}" in page
            and "ruling:" not in page.replace("GM's ruling:", "")
        )
    assert "ruling: count" in war("rule", "list")


def test_each_kind_of_ruling_has_a_sentence():
    given = [
        rulings.Strike("x", reason="r"),
        rulings.AddLoss("x", Story(Unit("tank", "red", "birch")), reason="r"),
        rulings.Credit("x", Actor("y"), "Otto", reason="r"),
        rulings.Sighting("red", "birch", reason="r"),
        rulings.EditResults(["x"], reason="r"),
        rulings.EditResults(seconds=60, reason="r"),
        rulings.SetSpans("bridge:1", 1, reason="r"),
        rulings.SetCount("red", "birch", "tanks", 1, reason="r"),
        rulings.SetOwner("birch", "red", reason="r"),
        rulings.SetOwner("birch", None, reason="r"),
        rulings.SetSetting("plane_limit", 8, reason="r"),
        rulings.SkipTo(dt.date(1945, 1, 1), reason="r"),
        rulings.SetTurnout("red", 3, reason="r"),
        rulings.SetWeather(hour=6, reason="r"),
    ]
    assert {type(one) for one in given} == {kind.cls for kind in msgspec.inspect.type_info(rulings.Ruling).types}
    assert len({in_words(one).facts["ruling"].code for one in given}) == len(given)
    assert not [one for one in given if "{" in say(in_words(one), "room")]


def test_a_ruling_names_places_as_the_map_does(war):
    gm = Room(war.root)["gm"]
    assert "Red has at Ash airfield is 3" in gm.does(
        "acts/count", place="ash", pool="La-5FN", number="3", side="holder", reason="why"
    )
    assert "rulings.which_side" in gm.is_refused(
        "acts/count", place="reserve", pool="tanks", number="3", side="holder", reason="why"
    )
    assert "rulings.not_a_value" in gm.is_refused("acts/setting", key="plane_limit", value="[", reason="why")
