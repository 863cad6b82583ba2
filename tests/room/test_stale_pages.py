"""The room acts only on what it showed, asks before what cannot be taken back, and keeps what was typed."""

import pytest
from lxml import html

from squadwar.room.access import set_sealed
from squadwar.room.gm_actions import ACTIONS
from squadwar.room.week import DEEDS
from squadwar.store import transaction
from squadwar.wording.record import deed_title
from tests.room.support import Room, upload, words
from tests.support import SMALL, edit, files_of

RED = (SMALL / "red.yaml").read_text(encoding="utf-8")
OTHER_RED = RED.replace("count: 2", "count: 1", 1)
TURNOUT = {"side": "blue", "pilots": "5", "reason": "five came"}


@pytest.fixture
def hosted(built):
    """The host has downloaded the mission."""
    room = Room(built.root)
    assert room["host"].get("mission.zip").status_code == 200
    return room


def test_each_act_is_in_the_weeks_model_and_has_a_name():
    assert set(ACTIONS) < set(DEEDS) and len(set(map(deed_title, DEEDS))) == len(DEEDS)


def test_resolve_is_refused_once_the_host_has_dropped_another_log(built, hosted):
    hosted["host"].does("log", log=upload(built.log_text()))
    gm = hosted["gm"].tab()
    losses = [f"{plane} crashed at 1.0 2.0" for plane in built.named(kind="plane")]
    hosted["host"].does("log", log=upload(built.log_text(*losses)))
    refusal = gm.is_refused("acts/resolve")
    assert "room.page_was_stale" in refusal and "Run 2 was taken" in refusal and "(Host)" in refusal
    assert built.status()["frame"] == 1
    assert "Frame 1 is resolved" in hosted["gm"].tab().does("acts/resolve")


def test_resolve_is_refused_after_a_command_or_a_hand_edit(built, hosted):
    built.fly()
    gm = hosted["gm"].tab()
    built("rule", "skip", "--reason", "a holiday")
    assert "record.plain_ruled" in gm.is_refused("acts/resolve")
    gm = hosted["gm"].tab()
    edit(built.frame() / "results.yaml", "seconds: 3600", "seconds: 3500")
    assert "record.results_edited" in gm.is_refused("acts/resolve")


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("acts/skip", {"to": "", "reason": "a holiday"}),
        ("acts/count", {"place": "ash", "pool": "tanks", "number": "3", "side": "holder", "reason": "a miscount"}),
        ("acts/reopen", {"side": "red"}),
        ("acts/kind", {"kind": "dogfight"}),
        ("acts/staff", {"side": "red"}),
        ("acts/deadline", {"at": "2999-01-01T20:00", "zone": "UTC", "days": "7"}),
    ],
)
@pytest.mark.parametrize("is_sealed", [False, True])
def test_a_form_that_is_posted_twice_acts_once(war, room, path, fields, is_sealed):
    set_sealed(room.room, is_sealed)
    gm, sure = room["gm"].tab(), "room.shows_a_count"
    gm.does(path, sure=sure, **fields)
    before = files_of(war.root)
    assert "room.page_was_stale" in gm.is_refused(path, sure=sure, **fields)
    assert files_of(war.root) == before


def test_a_program_that_does_not_say_what_it_was_shown_is_neither_held_back_nor_asked(built, hosted):
    gm = hosted["gm"]
    for _ in range(2):
        gm.does("acts/skip", to="", reason="a holiday")
    assert built.status()["date"] == "1943-07-11"
    gm.does("acts/unflown")
    assert built.status()["frame"] == 2


def test_a_page_is_not_overtaken_by_what_has_no_bearing_on_it(room):
    red, gm, pilot = room["red-commander"].tab(), room["gm"].tab(), room["red-pilots"].tab()
    room.send_orders("blue")
    assert "Accepted." in red.does("orders", orders=RED)
    gm.does("acts/deadline", at="2999-01-01T20:00", days="7")
    pilot.does("seat", callsign="Fox")
    assert "record.sides_filed" in red.is_refused("orders", orders=OTHER_RED), "as from a second browser"


def test_a_page_from_before_an_undo_is_stale_though_its_frame_is_the_same(built, hosted):
    gm = hosted["gm"].tab()
    hosted["gm"].does("acts/unflown")
    hosted["gm"].does("acts/undo", reason="a slip")
    assert "record.plain_undone" in gm.is_refused("acts/kind", kind="dogfight")


@pytest.mark.parametrize("shown", ["", "x", "99999.0.", "1.99999."])
def test_a_state_that_never_was_is_refused(room, shown):
    assert "room.page_changed" in room["gm"].tab().is_refused("acts/kind", kind="coop", shown=shown)


def test_a_link_is_not_replaced_twice_from_one_page(room):
    gm = room["gm"]
    (mark,) = html.fromstring(gm.get().text).xpath("//form[button[@value='host']]/input[@name='mark']/@value")
    gm.does("links", role="host", mark=mark)
    handed_out = room["host"]
    assert "room.link_replaced_already" in gm.is_refused("links", role="host", mark=mark)
    assert handed_out.get().status_code == 200


def _void_by(name, room, war):
    gm = room["gm"]
    if name == "new orders":
        gm.does("acts/reopen", side="red")
        return room["red-commander"].tab().is_asked("orders", file=upload(OTHER_RED.encode("utf-16")))
    if name == "orders by mail":
        return gm.tab().is_asked("orders-by-hand", side="red", file=upload(OTHER_RED))
    if name == "another kind":
        gm.does("acts/kind", kind="dogfight")
        return gm.tab().is_asked("acts/build")
    if name == "a ruling":
        return gm.tab().is_asked("acts/turnout", **TURNOUT)
    if name == "unflown":
        return gm.tab().is_asked("acts/unflown")
    if name == "a withdrawal":
        gm.does("acts/turnout", **TURNOUT)
    else:
        gm.does("acts/unflown")
        for side in ("red", "blue"):
            gm.does("acts/staff", side=side)
    gm.does("acts/build")
    room["host"].get("mission.zip")
    return gm.tab().is_asked("acts/withdraw" if name == "a withdrawal" else "acts/undo", number="1", reason="why")


@pytest.mark.parametrize(
    "name", ["new orders", "orders by mail", "another kind", "a ruling", "unflown", "a withdrawal", "an undo"]
)
def test_whatever_voids_the_hosts_mission_asks_first_and_then_tells_him(built, hosted, name):
    question = _void_by(name, hosted, built)
    assert "room.voids_hosts_mission" in question
    assert "room.mission_is_void" not in hosted["host"].sees()
    question.yes()
    assert "room.mission_is_void" in hosted["host"].sees()
    assert question.send().status_code == 400, "a second yes does nothing"


def test_the_host_is_told_of_a_command_that_voids_his_mission_until_he_has_the_next(built, hosted):
    built("rule", "turnout", "blue", "5", "--reason", "five came")
    built("build")
    assert "room.mission_is_void" in hosted["host"].sees()
    hosted["host"].get("mission.zip")
    assert "room.mission_is_void" not in hosted["host"].sees()
    built.fly()
    built("resolve")
    assert "room.mission_is_void" not in hosted["host"].sees()


def test_nothing_is_asked_where_the_hosts_mission_stands(built, hosted):
    gm = hosted["gm"]
    gm.tab().does("acts/build")
    gm.tab().does("acts/spans", bridge="bridge:7", number="1", reason="as the track shows")
    gm.tab().does("orders-by-hand", side="red", file=upload(RED))
    assert "room.mission_is_void" not in hosted["host"].sees()


def test_nothing_is_asked_before_the_host_has_a_mission(built):
    assert "Ruling 1" in Room(built.root)["gm"].tab().does("acts/turnout", **TURNOUT)


def test_close_unflown_and_reveal_ask_first(war, room):
    war("rule", "setting", "last_frame", "1", "--reason", "a short war")
    room.send_orders()
    question = room["gm"].tab().is_asked("acts/unflown")
    assert "room.ask_unflown" in question and war.status()["frame"] == 1
    question.yes()
    if not war.status()["winner"]:
        war("simulate")
    question = room["gm"].tab().is_asked("acts/reveal")
    assert room["public"].get("war.html").status_code == 403
    question.yes()
    assert room["public"].get("war.html").status_code == 200


def test_a_yes_to_one_question_is_no_yes_to_one_that_arose_since(built):
    room = Room(built.root)
    question = room["gm"].tab().is_asked("acts/unflown")
    room["host"].get("mission.zip")
    assert question.send().status_code == 409 and built.status()["frame"] == 1


def test_a_refused_form_opens_again_with_what_was_typed(room):
    typed = {"place": "ashh", "pool": "tanks", "number": "17", "side": "blue", "reason": 'a "long" <story>'}
    page = html.fromstring(room["gm"].tab().post("acts/count", **typed).text)
    (opened,) = page.xpath("//details[@open and @id]")
    assert opened.get("id") == "count" and typed.items() <= dict(opened.forms[0].form_values()).items()
    assert page.xpath("//details[@id='owner']//input[@name='reason']/@value") == [""]
    assert 'value="https://a/b"' in room["gm"].post("address", address="https://a/b").text


def test_a_page_learns_of_a_change_but_not_of_the_enemys_pilots(room):
    def states():
        return {role: room[role].get("state").json["state"] for role in ("gm", "red-pilots", "blue-pilots", "host")}

    before = states()
    assert html.fromstring(room["host"].get().text).xpath("//@data-state") == [before["host"]]
    room["red-pilots"].does("seat", callsign="Fox")
    assert [role for role, state in states().items() if state != before[role]] == ["gm", "red-pilots"]
    before = states()
    room.send_orders("blue")
    assert all(state != before[role] for role, state in states().items())


def test_a_step_that_cannot_be_saved_leaves_the_rooms_files_as_they_were(built, hosted, monkeypatch):
    hosted["gm"].does("acts/reopen", side="red")
    red, before = hosted["red-commander"].tab(), files_of(built.root)

    def write(path, content, write=transaction._write):
        if path.name.startswith("week-"):
            raise OSError(28, "No space left on device")
        write(path, content)

    monkeypatch.setattr(transaction, "_write", write)
    assert "No space left" in words(red.is_asked("orders", orders=OTHER_RED).send())
    assert files_of(built.root) == before


def test_a_step_that_was_cut_short_is_finished_with_the_rooms_files(built, hosted, monkeypatch):
    hosted["gm"].does("acts/reopen", side="red")
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "recover", lambda root: 1 / 0)
        assert hosted["red-commander"].post("orders", orders=OTHER_RED).status_code == 500
    assert (built.root / transaction.COMMIT).is_dir()
    restarted = Room(built.root)
    with restarted.room.folder.changing_week(1) as week:
        assert week.reopened == [] and week.record[-1].what == "filed"
    assert "room.closed_by_download" in restarted["red-commander"].is_refused("orders", orders=RED)
