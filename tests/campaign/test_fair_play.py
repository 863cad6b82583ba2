"""What the GM and the two sides are told of fair play, and how the sign-ups reach a mission."""

import pytest

from squadwar.il2.mission import Mission
from squadwar.model.room import Attendance
from squadwar.store.room import RoomFolder
from tests.campaign.test_pilots import AT, frame, pilots
from tests.room.support import Room
from tests.support import SMALL, War, edit, load, small_scenario


@pytest.fixture
def squads(tmp_path):
    """The small war, with eight pilots a side."""
    scenario = small_scenario(tmp_path, rules={"pilots_per_skill": 3})
    for name in ("Reds", "Blues"):
        edit(scenario, f"name: {name}\n", f"name: {name}\n    pilots: 8\n")
    return War.start(tmp_path / "war", scenario)


def answer(war, coming=(), absent=()):
    with RoomFolder(war.root).changing_week(war.status()["frame"]) as week:
        week.coming = [Attendance("blue", callsign) for callsign in coming]
        week.absent = [Attendance("blue", callsign) for callsign in absent]


def build(war):
    if war.status()["frame"] == 1:
        war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    else:
        for side in ("red", "blue"):
            war("orders", "default", "--side", side, "--pilots", 4)
    war("build")


def skills(war, side):
    planes = war.named(kind="plane", side=side)
    return {flight.skill for flight in Mission.read(war.mission).flights if f"{flight.name}0" in planes}


def counted(war):
    path = war.frame() / "rulings.yaml"
    return {one["side"]: one["pilots"] for one in load(path)["rulings"]} if path.exists() else {}


def test_a_side_that_signs_up_two_and_flies_with_six_is_found_out(squads):
    answer(squads, ["A", "B"])
    build(squads)
    assert counted(squads) == {"blue": 2} and skills(squads, "blue") == {3} and skills(squads, "red") == {1}
    frame(squads, *"ABCDEF")
    for side in ("red", "blue"):
        report = (squads.frame(1) / "reports" / f"{side}.html").read_text(encoding="utf-8")
        assert "Blue was counted as 2 pilots, and the log shows 6" in report
    build(squads)
    assert skills(squads, "red") == {3} and "Rulings: 0" in squads("verify")


def test_the_sign_ups_are_counted_once(squads):
    answer(squads, ["A", "B"])
    build(squads)
    mission = squads.manifest["mission"]
    answer(squads, "ABCDEFGH")
    squads("build")
    assert squads.manifest["mission"] == mission
    squads("rule", "turnout", "blue", 8, "--reason", "all came after all")
    squads("build")
    assert skills(squads, "blue") == {1}


def test_a_co_op_that_replaces_a_dogfight_still_counts_them(squads):
    answer(squads, ["A", "B"])
    squads("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    squads("build", "--dogfight")
    squads("build")
    assert counted(squads) == {"blue": 2}
    answer(squads, "ABCDEFGH")
    squads("build", "--dogfight")
    squads("build")
    assert counted(squads) == {"blue": 2} and "Verified" in squads("verify")


def test_regulars_count_until_they_say_no_and_each_person_once(squads):
    build(squads)
    assert counted(squads) == {}
    frame(squads, *"ABCDE")
    squads("pilots", "rename", "A", "Anton")
    squads("pilots", "remove", "E")
    answer(squads, ["anton", "New"], absent=["b"])
    build(squads)
    assert counted(squads) == {"blue": 4}


def test_leaving_is_told_at_the_import_and_to_both_sides_but_not_to_the_public(built):
    plane = built.named(kind="plane", side="blue")[0]
    seated = [f"{plane}(0) seat occupied by otto {AT}", f"{plane} in flight {AT}", f"{plane}(0) was wounded {AT}"]
    told = "otto (Blue) left the game in the air at minute 20, after he was wounded"
    assert told in built.fly(*seated, "12:20:00 otto has disconnected")
    room = Room(built.root)
    assert [told in room[role].sees() for role in ("red-pilots", "blue-commander", "public")] == [True, True, False]
    built("resolve")
    reports = {name: (built.frame(1) / "reports" / f"{name}.html") for name in ("red", "blue", "public")}
    assert [told in path.read_text(encoding="utf-8") for path in reports.values()] == [True, True, False]


def test_24_sorties_of_a_dogfight_do_not_pass_a_limit_of_20(war):
    war("rule", "setting", "plane_limit", 20, "--reason", "agreed")
    war("rule", "setting", "dogfight_ai", "false", "--reason", "humans only")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build", "--dogfight")
    home, lines = "at 54250.0 24000.0", []
    for minute in range(24):
        plane, time = f"P{minute % 12}:Bf-109G-6", f"12:{minute + 10}"
        lines += [
            f"{time}:00 P{minute % 12} entered refly menu",
            f"{time}:01 {plane}(0) seat occupied by P{minute % 12} {home}",
        ]
        lines += [f"{time}:30 {plane} in flight {home}", f"{time}:50 {plane} landed {home}"]
    told = war.fly(*lines)
    assert "Blue flew 24 sorties, and its limit was 20. The last 4 were flown by P8, P9, P10 and P11" in told


def fly_two_runs(war, crashed, rest):
    """The host crashes after the first lines. Return what the import says."""
    log = war.write_log(war.log_text(*crashed, end=None) + war.log_text(*rest))
    return war("import", log, "--run", 1, "--run", 2)


def sorties(war):
    war("resolve")
    return {record["pilot"]: record for record in load(war.frame(1) / "journal.yaml")["pilots"]}


def test_a_line_that_goes_down_with_the_host_is_no_leaving(built):
    first, second, third = built.named(kind="plane", side="blue")[:3]
    crashed = [f"{first}(0) seat occupied by Otto {AT}", f"{second}(0) seat occupied by Hans {AT}"]
    crashed += [f"{plane}{what} {AT}" for plane in (first, second) for what in (" in flight", "(0) was wounded")]
    crashed += ["12:18:59 Hans has disconnected", "12:20:00 Otto has disconnected"]
    told = fly_two_runs(built, crashed, [f"{third}(0) seat occupied by Otto {AT}"])
    assert "Hans (Blue) left the game" in told and "Otto (Blue) left the game" not in told


def test_leaving_after_a_crash_voids_the_marks_from_before_it(built):
    plane = built.named(kind="plane", side="blue")[0]
    seated = f"{plane}(0) seat occupied by Otto {AT}"
    crashed = [seated, f"{plane} in flight {AT}", f"{plane} turned wingtip smokes on at 25000.0 20000.0"]
    fly_two_runs(built, crashed, [seated, "12:30:00 Otto has disconnected"])
    deeds = sorties(built)["Otto"]["deeds"]
    assert (deeds["outcome"], deeds.get("scouted", 0)) == ("left", 0)


def test_a_death_before_a_restart_comes_before_the_next_sortie_whatever_the_clock_says(built):
    first, second = built.named(kind="plane", side="blue")[:2]
    crashed = [f"{first}(0) seat occupied by Otto {AT}", f"12:40:00 {first}(0) was killed {AT}"]
    rest = [f"{second}(0) seat occupied by Otto {AT}", f"{second} in flight {AT}", f"12:30:00 {second} landed {AT}"]
    fly_two_runs(built, crashed, rest)
    built("resolve")
    assert [pilots(built)["Otto"][count] for count in ("life", "sorties", "merit")] == ["2", "1", "3"]


def test_a_sortie_that_a_crash_cut_short_may_be_flown_again_in_a_dogfight(war):
    war("rule", "setting", "plane_limit", 20, "--reason", "agreed")
    war("rule", "setting", "dogfight_ai", "false", "--reason", "humans only")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build", "--dogfight")
    home, planes = "at 54250.0 24000.0", {f"P{number:02}": f"P{number:02}:Bf-109G-6" for number in range(20)}
    start = [f"{plane}(0) seat occupied by {pilot} {home}" for pilot, plane in planes.items()]
    start += [f"{plane} in flight {home}" for plane in planes.values()]
    told = fly_two_runs(war, [*start, f"12:20:00 {planes['P00']} landed {home}"], start)
    assert "Blue flew 21 sorties, and its limit was 20. The last was flown by P19" in told
