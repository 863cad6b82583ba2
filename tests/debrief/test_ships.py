"""A ship under way has no members: the game logs it by its bare name."""

from squadwar.debrief.facts import debrief
from squadwar.il2.log import parse_events
from squadwar.model.manifest import Manifest, Unit
from squadwar.model.results import Actor

OBJECTS = {
    "g01000": Unit("plane", "blue", "airfield:a", "Ju-87D-5", "shipping_attack", 0),
    "1_Chief": Unit("landing_craft", "red", "b", moving=True, move=0, cargo={"tanks": 3}),
    "10_Chief": Unit("escort", "red", "b", moving=True, move=0),
    "0_Static": Unit("escort", "red", "port:b"),
}


def read(*lines):
    text = "12:00:00 Mission BEGIN\n" + "".join(f"12:20:00 {line} at 1000.0 1000.0\n" for line in lines)
    results = debrief(Manifest("m", 1, 1, "", "", 60, OBJECTS), [parse_events(text)])
    assert not results.unknown_lines and not results.not_in_manifest
    return {name: [(fact.what, fact.by) for fact in story.facts] for name, story in results.objects.items()}


def test_a_ship_is_sunk_under_its_bare_name():
    assert read("1_Chief destroyed by g01000") == {"1_Chief": [("destroyed", Actor("g01000", "blue", False, 0))]}


def test_a_collision_has_no_killer():
    assert read("1_Chief crashed", "0_Static crashed") == {
        name: [("crashed", None)] for name in ("1_Chief", "0_Static")
    }


def test_a_ships_guns_are_ground_fire():
    for ship in ("10_Chief", "0_Static"):
        assert read(f"g01000 shot down by {ship}") == {"g01000": [("shot_down", Actor(ship, "red", ground=True))]}
