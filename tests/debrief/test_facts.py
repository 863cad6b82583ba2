from squadwar.debrief.facts import debrief
from squadwar.il2.log import parse_events
from squadwar.model.manifest import HomeBase, Manifest, Unit

AT = " at 1000.0 1000.0"
OBJECTS = {
    "r01000": Unit("plane", "red", "airfield:a", "La-7", "cap", 0),
    "r01001": Unit("plane", "red", "airfield:a", "La-7", "cap", 0),
    "0_Static": Unit("static_flak", "blue", "b"),
}


def read(*lines, **more):
    text = "".join(f"12:{minute:02}:00 {line}\n" for minute, line in enumerate(["Mission BEGIN", *lines]))
    return debrief(Manifest("m", 1, 1, "", "", 60, OBJECTS, **more), [parse_events(text)])


def told(results, name):
    return [(fact.what, fact.by and fact.by.name) for fact in results.objects[name].facts]


def test_a_disconnect_belongs_to_the_plane_that_the_pilot_last_sat_in():
    results = read(f"r01000(0) seat occupied by A{AT}", f"r01001(0) seat occupied by A{AT}", "A has disconnected")
    assert list(results.objects) == ["r01001"] and told(results, "r01001") == [("disconnected", None)]


def test_a_gunner_is_not_the_pilot():
    results = read(f"r01000(1) seat occupied by A{AT}", f"r01000(1) was killed{AT}", "A has disconnected")
    story = results.objects["r01000"]
    [gunner] = story.crew
    assert (story.pilot, story.facts) == (None, [])
    assert (gunner.callsign, gunner.seat, gunner.left, [fact.what for fact in gunner.facts]) == (
        "A",
        1,
        180,
        ["killed"],
    )


def test_damaged_on_the_ground_is_a_wreck_only_after_a_landing():
    wreck = f"damaged on the ground{AT}"
    results = read(
        f"r01000 landed{AT}", f"r01000 {wreck}", f"r01001 {wreck}", f"r01000 removed{AT}", f"r01001 removed{AT}"
    )
    assert [what for what, _ in told(results, "r01000")] == ["landed", "wrecked"]
    assert [what for what, _ in told(results, "r01001")] == ["crippled", "removed"]


def test_killers():
    results = read(
        f"r01000 shot down by NONAME and 0_Static{AT}",
        f"r01001 shot down by landscape{AT}",
        f"0_Static destroyed by 9_Chief0{AT}",
    )
    assert told(results, "r01000") == [("shot_down", "0_Static")] and results.objects["r01000"].facts[0].by.ground
    assert told(results, "r01001") == [("shot_down", None)]
    assert results.objects["0_Static"].facts[0].by.side is None and results.not_in_manifest[0].startswith("9_Chief0 ")


def test_nothing_after_the_end_counts():
    results = read("Mission END", f"r01000 crashed{AT}")
    assert (results.objects, results.seconds, results.ended) == ({}, 60, True)


def test_a_dogfight_spawn_logged_at_the_origin_is_placed_by_its_take_off():
    bases = {"airfield:a": HomeBase("red", (50_000, 50_000), {"La-7": "La-7"}, {"La-7": [2]})}
    lines = ["A:La-7(0) seat occupied by A at 0.0 0.0", "A:La-7 in flight at 50500.0 50000.0", f"A:La-7 crashed{AT}"]
    results = read(*lines, dogfight=True, bases=bases)
    story = results.objects["A:La-7#1"]
    assert (story.pilot, story.unit.at, story.unit.flight, results.not_in_manifest) == ("A", "airfield:a", 2, [])
    assert told(results, "A:La-7#1") == [("took_off", None), ("crashed", None)]


def test_an_abandoned_plane_that_falls_after_a_respawn_is_the_old_one():
    bases, home = {"airfield:a": HomeBase("red", (50_000, 50_000), {"La-7": "La-7"})}, " at 50000.0 50000.0"
    spawn, up = f"A:La-7(0) seat occupied by A{home}", f"A:La-7 in flight{home}"
    left = [spawn, up, f"A:La-7(0) bailed out{AT}", "A entered refly menu", spawn]
    results = read(*left, f"A:La-7 crashed{AT}", up, dogfight=True, bases=bases)
    assert told(results, "A:La-7#1")[-1] == ("crashed", None) and told(results, "A:La-7#2") == [("took_off", None)]
    results = read(*left, f"A:La-7 crashed{home}", dogfight=True, bases=bases)
    assert told(results, "A:La-7#2") == [("crashed", None)]
