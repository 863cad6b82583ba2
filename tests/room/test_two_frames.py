"""Two frames a night in the war room: the first resolves by itself, and the second is built after a pause."""

import json

import pytest
from lxml import html

from squadwar.room.access import set_sealed
from squadwar.room.clock import advance, tick
from tests.campaign.test_two_frames import BLUE_DEFENDS, RED_ATTACKS, two_frame_war
from tests.room.support import Person, Room, crash, upload
from tests.room.test_discord import discord, waits  # noqa: F401
from tests.support import War, load, save, small_scenario

NO_NAMES = RED_ATTACKS.replace(", pilots: [A, B, C, D, E, Fyodor]", "")


class Night(Room):
    def __init__(self, war, clock):
        super().__init__(war.root)
        self.war, self.clock = war, clock

    def at(self, moment):
        self.clock(moment)
        advance(self.room)
        return self.war.status()["frame"], self.stage

    @property
    def stage(self):
        return html.fromstring(self["public"].get().text).xpath("//*[@aria-current='step']/text()")[0]

    def plan(self, **plans):
        self.send_orders()
        for side, text in ({"red": NO_NAMES, "blue": BLUE_DEFENDS} | plans).items():
            if text:
                self[f"{side}-commander"].does("orders", orders=text)
        if self.stage == "build":
            self["gm"].does("acts/build")
        self["host"].get("mission.zip")

    def fly(self, **options):
        lost = f"{self.war.named(kind='plane', type='La-5FN')[0]} crashed at 25000.0 20000.0"
        self["host"].does("log", log=upload(self.war.log_text(lost, **options)))


@pytest.fixture(params=["ordinary", "sealed"])
def night(request, tmp_path, clock):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path), clock)
    night.is_sealed = request.param == "sealed"
    if night.is_sealed:
        set_sealed(night.room, True)
    return night


def act(night, name, **fields):
    """By the GM, or in a sealed war by both commanders."""
    if not night.is_sealed:
        return night["gm"].does(f"acts/{name}", **fields)
    night["red-commander"].does(f"acts/{name}", **fields)
    return night["blue-commander"].does("answer", agree=night["blue-commander"].values("agree")[-1])


def test_the_log_resolves_the_first_frame_and_the_pause_ends_in_the_second_mission(night):
    night.plan()
    night.clock("2026-03-06T20:00")
    night.fly()
    assert (night.war.status()["frame"], night.stage) == (2, "build")
    assert "The commanders are amending" in night["red-pilots"].sees()
    assert night.at("2026-03-06T20:09:59") == (2, "build")
    assert night.at("2026-03-06T20:10") == (2, "fly")
    assert "orders.closed_built" in night["red-commander"].is_refused("orders", orders=NO_NAMES)
    night["host"].does("log", log=upload(night.war.log_text()))
    assert night.at("2026-03-06T20:11") == (2, "resolve"), "the second frame is judged as any other"


def test_only_the_commander_is_shown_the_changes(night):
    night.plan()
    night.fly()
    assert "It now has 5 × La-5FN" in night["red-commander"].sees()
    assert "Nothing had to be changed" in night["blue-commander"].sees()
    for role in ("gm", "host", "public", "red-pilots", "blue-commander"):
        assert "night.changed" not in night[role].sees()
    assert night["red-pilots"].get("briefings/red-changes.txt").status_code == 404


def test_it_is_built_as_soon_as_both_are_ready_and_an_amendment_counts(night):
    night.plan()
    night.fly()
    night["red-commander"].does("orders", orders=NO_NAMES.replace("count: 6", "count: 3").partition("moves")[0])
    for _ in range(2):
        night["red-commander"].does("ready")
    assert night.stage == "build" and night["public"].sees().count("said that it was ready") == 1
    night["blue-commander"].tab().does("ready")
    assert night.stage == "fly" and len(night.war.named(kind="plane", type="La-5FN")) == 3
    assert "room.not_now" in night["blue-commander"].is_refused("ready")


def test_the_staff_plans_for_a_side_that_has_no_second_plan(night):
    night.plan(blue=None)
    night.fly()
    assert "Plan now, or the staff does it" in night["blue-commander"].sees()
    assert night.at("2026-03-05T18:10") == (2, "fly")
    assert "record.filed_late" in night["public"].sees()


def test_the_weekly_deadline_moves_on_once_a_night(night):
    act(night, "deadline", at="2026-03-05T20:00", zone="UTC", days=7)
    night.plan()
    night.clock("2026-03-06T20:00")
    assert "The orders for frame 3 will be due on 2026-03-12 20:00" in night["public"].sees()
    night.fly()
    night.at("2026-03-06T20:10")
    night["host"].does("log", log=upload(night.war.log_text()))
    night.at("2026-03-06T21:30") if night.is_sealed else night["gm"].does("acts/resolve")
    assert night.at("2026-03-06T22:00") == (3, "orders")
    assert "The deadline is 2026-03-12 20:00" in night["public"].sees()


def test_a_second_plan_can_be_sent_after_the_deadline_and_the_download_but_not_after_the_log(night):
    night.plan(red=None)
    mission, stale = night.war.manifest["mission"], night["red-commander"].tab()
    night["red-commander"].tab().does("orders", orders=NO_NAMES)
    assert night.stage == "fly" and night.war.manifest["mission"] == mission
    assert "room.page_was_stale" in stale.is_refused("orders", orders=NO_NAMES)
    crash(night.war, night)
    assert "room.not_now" in night["red-commander"].is_refused("orders", orders=NO_NAMES)


def test_a_file_that_still_names_the_first_frame_is_not_taken_for_a_second_plan(night):
    copied = upload(NO_NAMES.replace("frame: 2", "frame: 1"))
    assert "night.not_a_second_plan" in night["red-commander"].is_refused("orders", file=copied, second="yes")


def test_a_crash_holds_the_first_frame_until_the_rest_is_flown(night):
    night.plan()
    _, rest = crash(night.war, night)
    assert night.at("2026-03-05T19:00") == (1, "resolve")
    night["host"].does("log", log=upload(rest.replace("12:50:00", "13:00:00")))
    assert night.war.status()["frame"] == 2


def test_an_undo_does_not_resolve_again_by_itself_and_gives_a_new_pause(night):
    night.plan()
    night.fly()
    act(night, "undo", reason="the wrong run")
    assert night.at("2026-03-05T18:09") == (1, "resolve")
    night.at("2026-03-05T18:30")
    if not night.is_sealed:
        night["gm"].does("acts/resolve")
    assert night.at("2026-03-05T18:39") == (2, "build")
    assert night.at("2026-03-05T18:40") == (2, "fly")


def test_the_pause_can_be_made_longer_and_a_closed_room_does_not_use_it_up(night):
    night.plan()
    night.fly()
    act(night, "pause", minutes=20, days=0)
    assert night.at("2026-03-05T18:29") == (2, "build")
    night.clock("2026-03-05T19:00")
    tick(night.room)
    assert night.at("2026-03-05T19:09") == (2, "build")
    assert night.at("2026-03-05T19:10") == (2, "fly")


def test_a_pause_is_not_made_longer_by_nothing(night):
    night.plan()
    night.fly()
    asker = night["red-commander" if night.is_sealed else "gm"]
    assert "room.pause_no_longer" in asker.is_refused("acts/pause", minutes=0, days=0)


def test_the_first_log_and_its_warnings_are_shown_in_the_pause(night):
    night.plan()
    told = night["host"].does("log", log=upload(night.war.log_text("Nobody_Static crashed at 1.0 2.0")))
    assert "The log of the first mission" in told and "Nobody_Static" in told
    enemy = night["red-commander"].sees()
    assert "record.not_in_manifest" in enemy and "Nobody_Static" not in enemy
    night.at("2026-03-05T18:10")
    assert "The log of the first mission" not in night["host"].sees()


def test_two_frames_that_are_brought_back_do_not_hurry_a_frame_that_was_put_on_its_own(night):
    night.plan(blue=None)
    night.fly()
    act(night, "night", frames=1, reason="we are tired")
    night.clock("2026-03-07T18:00")
    act(night, "night", frames=2, reason="for next week")
    assert night.at("2026-03-07T19:00") == (2, "orders")
    page = html.fromstring(night["gm"].get().text)
    assert page.xpath("//select[@name='frames']/option[@selected]/@value") == ["2"]


def test_an_evening_that_goes_on_after_all_has_a_whole_pause(night):
    night.plan(blue=None)
    night.fly()
    act(night, "night", frames=1, reason="we are tired")
    night.clock("2026-03-05T19:00")
    act(night, "withdraw", number=1)
    assert night.at("2026-03-05T19:09") == (2, "orders")
    assert night.at("2026-03-05T19:10") == (2, "fly")


def test_a_concession_in_the_pause_that_is_undone_gives_a_new_pause(tmp_path, clock):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path), clock)
    night.plan()
    night.fly()
    night["gm"].does("acts/end", ending="red-concedes", reason="a slip")
    clock("2026-03-05T19:00")
    night["gm"].does("acts/undo", reason="he fights on")
    assert night.at("2026-03-05T19:09") == (2, "build")
    assert night.at("2026-03-05T19:10") == (2, "fly")


def test_a_ruling_in_the_pause_that_breaks_orders_gives_a_pause_to_mend_them(night):
    night.plan()
    night.fly()
    night["red-commander"].does("ready")
    night.clock("2026-03-05T18:08")
    act(night, "count", place="airfield:ash", pool="La-5FN", number=1, side="holder", reason="a test")
    assert night.at("2026-03-05T18:17") == (2, "orders")
    assert night.at("2026-03-05T18:18") == (2, "fly")


def test_no_proposal_and_no_stream_of_second_plans_holds_up_a_sealed_war(tmp_path, clock):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path), clock)
    set_sealed(night.room, True)
    night.plan()
    closes = night["public"].sees().partition("If no log comes by")[2][:20]
    clock("2026-03-30T18:00")
    night["red-commander"].does("orders", orders=NO_NAMES.replace("supply: 7", "supply: 6"))
    assert closes and closes in night["public"].sees()
    night["red-commander"].does("acts/spans", bridge="bridge:7", number=1, reason="I saw it fall")
    night.fly()
    night["blue-commander"].does("acts/undo", reason="we object")
    assert night.at("2026-03-30T18:10") == (2, "fly")


def test_the_gm_is_asked_before_he_cuts_the_pause_short(tmp_path, clock):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path), clock)
    night.plan()
    night.fly()
    question = night["gm"].tab().is_asked("acts/build")
    assert "night.ask_build" in question
    question.yes()
    assert night.stage == "fly" and "are amending" not in night["public"].sees()


@pytest.mark.parametrize(("end", "frames"), [("12:05:00", (1, 1)), ("12:31:00", (1, 2))])
def test_a_log_that_ends_early_waits_and_a_false_start_never_resolves(tmp_path, clock, end, frames):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path, earliest_strike=40), clock)
    night.plan()
    night["host"].does("log", log=upload(night.war.log_text(end=end)))
    assert (night.at("2026-03-05T18:09")[0], night.at("2026-03-05T18:10")[0]) == frames


def test_a_closed_room_does_not_use_up_the_hosts_time_for_another_log(tmp_path, clock):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path, earliest_strike=40), clock)
    night.plan()
    night["host"].does("log", log=upload(night.war.log_text(end="12:31:00")))
    clock("2026-03-05T19:00")
    tick(night.room)
    assert (night.at("2026-03-05T19:09")[0], night.at("2026-03-05T19:10")[0]) == (1, 2)


def test_pilots_stay_in_their_planes_and_can_still_move(night):
    night.plan()
    seats = night["red-pilots"].values("seat")
    fighters, bombers = (
        [seat for seat in seats if plane in seat and seat.endswith(".0")] for plane in ("La-5", "IL-2")
    )
    pavel, ivan = night.join("red", "Pavel", seat=fighters[1]), night.join("red", "Ivan", seat=bombers[0])
    night.join("red", "Away", sign_off="1")
    night.fly()

    def seated():
        week = night.room.folder.week(2)
        return {one.callsign: one.seat for one in week.coming}, week.absent_callsigns("red")

    assert seated() == ({"Pavel": "cap/La-5FN/birch/0/1.0", "Ivan": "interdiction/IL-2M/cedar/0/0.0"}, ["Away"])
    pavel.does("seat", seat="interdiction/IL-2M/cedar/0/1.0")
    night["red-commander"].does("orders", orders=NO_NAMES.replace("count: 6", "count: 4").partition("moves")[0])
    assert seated()[0]["Pavel"] == "interdiction/IL-2M/cedar/0/1.0"
    night.at("2026-03-05T18:10")
    assert "Ivan" in ivan.sees("briefings/red-kneeboards.html")


def test_the_second_planner_is_the_commanders_alone_and_checks_against_the_expectation(night):
    blue = night["blue-commander"]
    from_birch = BLUE_DEFENDS + "moves: [{from: birch, to: cedar, tanks: 8}]\n"

    def problems():
        return [one["code"] for one in json.loads(blue.post("check", orders=from_birch).text)["problems"]]

    assert problems() == ["orders.nothing_there"]
    night.send_orders("blue")
    assert problems() == []
    blue.does("orders", orders=from_birch)
    assert "birch" in html.fromstring(blue.get("second-plan/blue.html").text).get_element_by_id("sending").text
    for role in ("red-commander", "blue-pilots", "host", "public", *["gm"] * night.is_sealed):
        assert night[role].get("second-plan/blue.html").status_code == 403
    blue.does("orders", orders="{side: blue, frame: 1}")
    assert "It no longer fits your orders" in blue.sees() and "night.dropped" in blue.sees()


def night_of_teams(tmp_path, clock, teams):
    clock("2026-03-05T18:00")
    scenario = small_scenario(tmp_path, rules={"teams": True, "frames_per_night": 2})
    text = scenario.read_text(encoding="utf-8")
    scenario.write_text(text.replace("name: Reds", f"name: Reds\n    teams: {teams}"), "utf-8")
    night = Night(War.start(tmp_path / "war", scenario), clock)
    night["red-commander"].sees()
    return night, *(Person(night.app, f"/w/{token}/") for token in night.room.folder.links().teams.values())


def test_a_pilot_waits_for_his_own_team_if_it_plans_in_the_pause(tmp_path, clock):
    def patrol(frame, team, target):
        flight = f"{{mission: cap, plane: La-5FN, count: 2, from: ash, target: {target}}}"
        return f"{{side: red, frame: {frame}, team: {team}, flights: [{flight}]}}"

    night, north, south = night_of_teams(tmp_path, clock, "{North: [], South: []}")
    north.does("orders", orders=patrol(1, "North", "ash"))
    south.does("orders", orders=patrol(1, "South", "birch"))
    north.does("orders", orders=patrol(2, "North", "ash"))
    night.send_orders("blue")
    night["gm"].does("acts/build")
    night.join("red", "Pavel", seat="cap/La-5FN/birch/0/0.0")
    night.fly()
    south.does("orders", orders=patrol(2, "South", "birch"))
    assert [one.seat for one in night.room.folder.week(2).coming] == ["cap/La-5FN/birch/0/0.0"]


def test_each_team_plans_and_is_told_for_itself(tmp_path, clock):
    night, north, south = night_of_teams(tmp_path, clock, "{North: [ash], South: []}")
    night.plan(red=None)
    north.does("orders", orders=NO_NAMES.partition("moves")[0] + "team: North\n")
    assert "You have no plan for it yet" in south.sees()
    too_much = NO_NAMES.partition("moves")[0] + "team: South\n"
    assert "orders.overdrawn" in south.is_refused("orders", orders=too_much)
    night.fly()
    assert "night.changed" in north.sees() and "night.changed" not in south.sees()
    south.does("orders", orders="{side: red, frame: 2, team: South, moves: [{from: ash, to: birch, tanks: 1}]}")
    assert night.at("2026-03-05T18:10") == (2, "fly")
    assert load(night.war.frame(2) / "orders" / "red-team1.yaml")["flights"][0]["count"] == 5


def test_a_short_run_does_not_resolve_the_frame_even_if_no_flight_is_due(tmp_path, clock):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path), clock)
    night.plan()
    night["host"].does("log", log=upload(night.war.log_text(end="12:29:00")))
    assert "logs.ends_early" not in night["host"].sees() and "night.short_for_gm" in night["host"].sees()
    assert night.at("2026-03-05T19:00") == (1, "resolve")


def test_discord_tells_each_side_of_the_pause_and_nothing_of_the_changes(night, discord):  # noqa: F811
    night.plan()
    for channel in ("red", "public"):
        night.war("webhook", channel, discord.address(channel))
    night.fly()
    assert "the notice of the pause before frame 2 was sent" in night.war("post")
    assert "nothing new" in night.war("post")
    red, public = ("".join(discord.texts(channel)) for channel in ("red", "public"))
    assert "10 minutes to amend" in red and "It now has" not in red and "amend" not in public


def test_a_team_that_takes_every_fighter_cannot_hold_up_the_frame(teams, tmp_path):
    strike = "{mission: interdiction, plane: La-5FN, count: 6, from: ash, target: cedar}"
    teams("orders", "add", save(tmp_path / "north.yaml", f"{{side: red, frame: 1, team: North, flights: [{strike}]}}"))
    room = Room(teams.root)
    assert "war.gave_way_to_patrol" in room["gm"].does("acts/staff", side="red")
    assert "record.filed_and_gave_way" in room["red-commander"].sees()
    assert "record.filed_and_gave_way" not in room["blue-commander"].sees()
    flights = load(teams.frame() / "orders" / "red.yaml")["flights"]
    assert [(flight["mission"], flight["count"]) for flight in flights] == [("interdiction", 5), ("cap", 1)]


@pytest.mark.parametrize(("minute", "frame"), [(10, 1), (31, 1), (58, 2)])
def test_a_crash_that_leaves_nothing_to_fly_does_not_stop_the_evening(tmp_path, clock, minute, frame):
    clock("2026-03-05T18:00")
    night = Night(two_frame_war(tmp_path, earliest_strike=40), clock)
    night.plan()
    night["host"].does("log", log=upload(night.war.log_text(f"12:{minute}:00 Otto has connected", end=None)))
    assert ("write the rest" in night["host"].sees()) == night["host"].get("program").json["can_resume"] == (frame == 1)
    assert ("room.nothing_is_left" in night["public"].sees()) == (frame == 2)
    assert night["host"].get("program").json["flown_out"] == (frame == 2)
    assert (night.at("2026-03-05T18:09")[0], night.at("2026-03-05T18:10")[0]) == (1, frame)
