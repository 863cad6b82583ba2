"""A war whose GMs also play."""

import re

import pytest
from lxml import html

from squadwar.model.room import ROLES
from squadwar.room.access import set_sealed
from squadwar.room.clock import advance
from tests.room.support import Person, upload
from tests.support import SMALL, files_of

COUNT = {"place": "ash", "pool": "tanks", "number": "3", "side": "holder", "reason": "agreed"}


def _fly(war, room, *lines, **options):
    room.send_orders()
    room["host"].does("log", log=upload(war.log_text(*lines, **options)))


def _accept(commander):
    return commander.does("accept", seal=commander.values("seal")[0])


def _invitations(room):
    return re.findall(r"/invitation/\w+", room["gm"].get().text)


def test_the_gms_page_holds_no_link_but_his_own_and_the_public_one(sealed):
    page = sealed["gm"].get().text
    assert [role for role in ROLES if sealed[role].home in page] == ["gm", "public"]
    assert "disk can still read" in page


def test_an_invitation_gives_a_new_link_once_and_a_look_does_not_use_it_up(sealed):
    known_to_the_gm, path = sealed["red-commander"], _invitations(sealed)[1]
    guest = Person(sealed.app, path)
    assert "Red commander" in guest.sees()
    form = guest.hidden()
    answer = guest.client.post(path, data=form)
    assert answer.location.startswith(sealed["red-commander"].home)
    assert known_to_the_gm.get().status_code == guest.client.post(path, data=form).status_code == 404


def test_an_invitation_lapses_once_its_role_has_a_secret(war, sealed):
    host, red, blue = _invitations(sealed)
    war("orders", "default", "--side", "red")
    assert _invitations(sealed) == [host, blue]
    assert Person(sealed.app, red).get().status_code == 404
    sealed.send_orders("blue")
    sealed["host"].get("mission.zip")
    assert _invitations(sealed) == []


def test_the_week_goes_on_by_itself(war, sealed, clock):
    clock("2027-03-01 20:00")
    _fly(war, sealed)
    advance(sealed.room)
    clock("2027-03-01 20:09")
    advance(sealed.room)
    assert war.status()["frame"] == 1
    clock("2027-03-01 20:10")
    advance(sealed.room)
    assert war.status()["frame"] == 2


def test_both_commanders_can_cut_the_wait_short_and_a_new_log_needs_their_word_again(war, sealed):
    _fly(war, sealed)
    _accept(sealed["red-commander"])
    sealed["host"].does("log", log=upload(war.log_text(end="12:59:00")))
    _accept(sealed["blue-commander"])
    assert war.status()["frame"] == 1
    _accept(sealed["red-commander"])
    assert war.status()["frame"] == 2


def test_a_proposal_holds_the_frame_for_a_day_at_most(war, sealed, clock):
    clock("2027-03-01 20:00")
    _fly(war, sealed)
    sealed["red-commander"].does("acts/count", **COUNT)
    clock("2027-03-02 19:59")
    advance(sealed.room)
    assert war.status()["frame"] == 1
    clock("2027-03-02 20:00")
    advance(sealed.room)
    assert war.status()["frame"] == 2 and "record.state_lapsed" in sealed["red-commander"].sees("record/1")


def test_a_ruling_needs_both_commanders(war, sealed):
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    sealed["gm"].does("acts/count", **COUNT)
    (id,) = red.values("agree")
    red.does("answer", agree=id)
    red.does("answer", agree=id)
    assert "no rulings" in war("rule", "list")
    assert "Agreed and done" in blue.does("answer", agree=id)
    assert war.status()["towns"]["ash"]["tanks"] == 3
    assert "room.proposal_answered" in blue.is_refused("answer", agree=id)


def test_either_commander_can_refuse_and_the_gm_cannot_force_the_staff_on_a_side(war, sealed):
    sealed["gm"].does("acts/deadline", at="2999-01-01T00:00", days="0")
    sealed["red-commander"].does("acts/staff", side="blue")
    for id in sealed["blue-commander"].values("refuse"):
        sealed["blue-commander"].does("answer", refuse=id)
    page = sealed["gm"].sees()
    assert "Waiting for consent" not in page and "2999" not in page.partition("proposals")[0]
    assert not (war.frame() / "orders").exists()


@pytest.mark.parametrize(
    ("path", "fields", "code"),
    [
        ("acts/count", COUNT | {"place": "ashh"}, "Did you mean"),
        ("acts/count", COUNT | {"pool": "tonks"}, "Did you mean"),
        ("acts/setting", {"key": "plane_limt", "value": "3", "reason": "r"}, "rulings.no_such_setting"),
        ("acts/strike", {"object": "0_Statik", "reason": "r"}, "room.not_your_object"),
        ("acts/loss", {"object": "0_Statik", "minute": "3", "reason": "r"}, "room.no_such_object"),
        ("acts/withdraw", {"number": "3"}, "rulings.no_such_ruling"),
        ("acts/deadline", {"at": "2001-01-01T00:00", "days": "7"}, "room.deadline_passed"),
    ],
)
def test_a_proposal_is_checked_when_it_is_made(war, sealed, path, fields, code):
    _fly(war, sealed)
    before = files_of(war.root)
    refusal = sealed["red-commander"].is_refused(path, **fields)
    assert code in refusal and "_Static" not in refusal and files_of(war.root) == before


def test_a_refused_proposal_is_no_scout(war, sealed):
    sealed.send_orders()
    lost, whole = war.named(kind="tank", side="blue")[:2]
    war.fly(f"{lost} destroyed by landscape at 1.0 2.0")
    for tank in (lost, whole):
        assert "room.not_your_object" in sealed["red-commander"].is_refused("acts/strike", object=tank, reason="r")
        assert "waits for both" in sealed["gm"].does("acts/strike", object=tank, reason="r")
    assert "What it is" not in sealed["red-commander"].sees() and "What it is Blues" in sealed["blue-commander"].sees()
    assert "waits for the other" in sealed["blue-commander"].does("acts/strike", object=lost, reason="r")
    assert "What it is Blues" in sealed["red-commander"].sees()
    assert "no rulings" in war("rule", "list")


def test_the_frame_is_not_resolved_over_a_proposal_that_is_open_or_has_failed(war, sealed, clock):
    clock("2027-03-01 20:00")
    _fly(war, sealed)
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    red.does("acts/count", **COUNT | {"place": "bridge:7"})  # only a secret can say whether anybody waits there
    _accept(red)
    _accept(blue)
    clock("2027-03-01 21:00")
    refusal = blue.is_refused("answer", agree=blue.values("agree")[0])
    assert "room.agreed_but_fails" in refusal and "bridge" not in refusal
    advance(sealed.room)
    assert war.status()["frame"] == 1 and "record.state_failed" in red.sees()
    red.does("answer", refuse=red.values("refuse")[0])
    clock("2027-03-01 21:09")
    advance(sealed.room)
    assert war.status()["frame"] == 1, "there is time to propose it again"
    clock("2027-03-01 21:10")
    advance(sealed.room)
    assert war.status()["frame"] == 2 and "record.state_dropped" in sealed["public"].sees("record/1")


def test_a_host_can_neither_hold_the_frame_with_one_log_after_another_nor_cut_a_dispute_short(war, sealed, clock):
    clock("2027-03-01 19:00")
    sealed.send_orders()
    short = war.log_text(end="12:14:00")
    for moment in ("01 20:00", "02 19:00", "03 18:00", "04 17:00"):
        clock(f"2027-03-{moment}")
        advance(sealed.room)
        sealed["host"].does("log", log=upload(short))
    clock("2027-03-05 16:59")
    assert "room.no_more_logs" in sealed["host"].sees() and 'name="log"' not in sealed["host"].get().text
    assert "room.no_more_logs" in sealed["host"].is_refused("log", log=upload(short))
    advance(sealed.room)
    assert war.status()["frame"] == 1
    clock("2027-03-05 17:00")
    advance(sealed.room)
    assert war.status()["frame"] == 2


def test_an_agreed_ruling_that_cannot_stand_is_withdrawn_and_the_others_stay(war, sealed, clock):
    clock("2027-03-01 20:00")
    _fly(war, sealed)
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    for side in ("red", "blue", "red"):
        blue.does("acts/count", **COUNT | {"side": side})
        red.does("answer", agree=red.values("agree")[0])
    clock("2027-03-01 20:10")
    advance(sealed.room)
    page = blue.sees()
    assert "record.could_not_stand" in page and "resolves on 2027-03-01 20:20" in page
    clock("2027-03-01 20:20")
    advance(sealed.room)
    assert war.status()["frame"] == 2 and war.status()["towns"]["ash"]["tanks"] == 3
    assert "Rulings: 2." in war("verify")


def test_a_host_cannot_hold_the_frame_by_sending_no_log(war, sealed, clock):
    clock("2027-03-01 20:00")
    sealed.send_orders()
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    assert "If no log comes by 2027-04-05 20:00" in red.sees()
    red.does("acts/deadline", at="2027-04-10T20:00", days="7")
    blue.does("answer", agree=blue.values("agree")[0])
    for moment, frame in (("2027-04-10 19:59", 1), ("2027-04-10 20:00", 2)):
        clock(moment)
        advance(sealed.room)
        assert war.status()["frame"] == frame
    assert "record.closed_unflown" in red.sees("record/1")


@pytest.mark.parametrize(
    ("path", "fields"), [("reopen", {"side": "both"}), ("turnout", {"side": "red", "pilots": "3", "reason": "r"})]
)
def test_consent_from_before_the_host_had_the_mission_does_not_count_after(sealed, path, fields):
    sealed.send_orders()
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    red.does(f"acts/{path}", **fields)
    sealed["host"].get("mission.zip")
    assert "waits for the other" in blue.does("answer", agree=blue.values("agree")[0])
    red.tab().is_asked("answer", agree=red.values("agree")[0])


def test_consent_to_this_frames_deadline_is_none_to_the_next_frames(sealed):
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    assert "For frame 1" in red.does("acts/deadline", at="2999-01-01T00:00", days="7")
    sealed.send_orders()
    page = blue.does("answer", agree=blue.values("agree")[0])
    assert "For frame 2" in page and "waits for the other" in page


def test_a_proposal_that_the_log_has_made_impossible_does_not_hold_the_frame(war, sealed):
    sealed.send_orders()
    sealed["host"].get("mission.zip")
    question = sealed["red-commander"].tab().is_asked("acts/unflown")
    assert question.page.count("makes it void") == 1
    question.yes()
    assert "record.state_lapsed" in sealed["host"].does("log", log=upload(war.log_text()))


def test_adding_a_loss_tells_nothing_of_a_mission_that_is_not_flown(war, sealed):
    sealed.send_orders()
    red, fields = sealed["red-commander"], {"minute": "3", "reason": "r"}
    for name in (war.named(side="blue")[0], "999_Chief0", war.named(side="red", kind="tank")[0]):
        assert "room.not_your_unit" in red.is_refused("acts/loss", object=name, **fields)
        assert "waits for both" in sealed["gm"].does("acts/loss", object=name, **fields)
    assert "waits for the other" in red.does("acts/loss", object=war.named(side="red", kind="plane")[0], **fields)


def test_consent_to_set_one_log_aside_is_no_consent_for_the_next(war, sealed):
    _fly(war, sealed)
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    red.does("acts/discard")
    sealed["host"].does("log", log=upload(war.log_text(end="12:59:00")))
    assert "waits for the other" in blue.does("answer", agree=blue.values("agree")[0])
    assert "Agreed and done" in red.does("answer", agree=red.values("agree")[0])


def test_the_weather_changes_only_when_both_commanders_agree(war, sealed):
    red, blue, rolled = sealed["red-commander"], sealed["blue-commander"], war.status()["weather"]
    assert "rulings.not_an_hour" in red.is_refused("acts/weather", cloud="same", hour="noon", reason="r")
    red.does("acts/weather", cloud="fog", hour="23", reason="r")
    assert war.status()["weather"] == rolled
    blue.does("answer", agree=blue.values("agree")[0])
    assert war.status()["weather"].items() >= {"cloud": 4, "hour": 23, "light": "night"}.items()


def test_an_agreed_turnout_asks_both_before_it_voids_the_hosts_mission_and_tells_him(war, sealed):
    sealed.send_orders()
    red, blue, host = sealed["red-commander"], sealed["blue-commander"], sealed["host"]
    host.get("mission.zip")
    flown = war.log_text()
    assert "room.voids_hosts_mission" in (
        asked := red.tab().is_asked("acts/turnout", side="red", pilots="3", reason="r")
    )
    asked.yes()
    assert "room.voids_hosts_mission" in (asked := blue.tab().is_asked("answer", agree=blue.values("agree")[0]))
    asked.yes()
    assert "room.mission_is_void" in host.sees() and "logs.of_void_build" in host.is_refused("log", log=upload(flown))
    red.does("acts/withdraw", number="1")
    blue.does("answer", agree=blue.values("agree")[0])
    assert "room.mission_is_void" not in host.does("log", log=upload(flown)), "withdrawing it brings the mission back"


def test_a_proposal_that_shows_a_sides_figures_warns_and_only_commanders_read_it(sealed):
    question = sealed["red-commander"].tab().is_asked("acts/count", **COUNT | {"number": "37"})
    assert "room.shows_a_count" in question and "room.shows_a_count" not in sealed["blue-commander"].sees()
    question.yes()
    assert [role for role in ROLES if "Number: 37" in sealed[role].sees()] == ["gm", "red-commander", "blue-commander"]
    blue = sealed["blue-commander"]
    blue.does("answer", refuse=blue.values("refuse")[0])
    assert all("record.state_refused" in sealed[role].sees() for role in ROLES)


def test_broken_orders_do_not_bring_back_an_invitation(war, sealed):
    war("orders", "add", SMALL / "red.yaml")
    war("rule", "count", "ash", "IL-2M", "0", "--reason", "a fire")
    assert len(_invitations(sealed)) == 2


def test_a_commander_is_offered_only_his_own_losses(war, sealed):
    sealed.send_orders()
    tanks = {side: war.named(kind="tank", side=side)[0] for side in ("red", "blue")}
    war.fly(*(f"{tank} destroyed by landscape at 1.0 2.0" for tank in tanks.values()))
    for role, expected in {"red-commander": [tanks["red"]], "blue-commander": [tanks["blue"]], "gm": []}.items():
        assert html.fromstring(sealed[role].get().text).xpath("//datalist[@id='objects']/*/@value") == expected


def test_after_an_undo_the_frame_waits_again(war, sealed):
    _fly(war, sealed)
    red, blue = sealed["red-commander"], sealed["blue-commander"]
    _accept(red)
    _accept(blue)
    red.does("acts/undo", reason="the wrong log")
    blue.does("answer", agree=blue.values("agree")[0])
    advance(sealed.room)
    assert war.status()["frame"] == 1


def test_the_end_of_the_war_opens_everything(war, sealed):
    war("rule", "setting", "last_frame", "1", "--reason", "a short war")
    war("simulate")
    assert [sealed[role].get("war.html").status_code for role in ROLES] == [200] * len(ROLES)


def test_everyone_is_told_of_an_unsealing_even_if_it_is_sealed_again(sealed):
    set_sealed(sealed.room, False)
    set_sealed(sealed.room, True)
    assert "was unsealed" in sealed["blue-pilots"].sees()
