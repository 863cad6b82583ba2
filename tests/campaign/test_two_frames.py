"""Two frames a night, by commands."""

import pytest

from tests.room.support import Room
from tests.support import SMALL, War, edit, load, save, small_scenario

RED_ATTACKS = """\
side: red
frame: 2
flights:
  - {mission: cap, plane: La-5FN, count: 6, from: ash, target: birch, pilots: [A, B, C, D, E, Fyodor]}
  - {mission: interdiction, plane: IL-2M, count: 2, from: ash, target: cedar}
moves:
  - {from: ash, to: birch, supply: 7}
"""
BLUE_DEFENDS = """\
side: blue
frame: 2
flights:
  - {mission: cap, plane: Bf-109G-6, count: 5, from: No, target: birch}
"""


def two_frame_war(folder, **rules):
    return War.start(folder / "war", small_scenario(folder, rules={"frames_per_night": 2, **rules}))


@pytest.fixture
def plans(tmp_path):
    return save(tmp_path / "red-2.yaml", RED_ATTACKS), save(tmp_path / "blue-2.yaml", BLUE_DEFENDS)


@pytest.fixture
def night(tmp_path, plans):
    """All four plans are filed, and the first mission is built."""
    war = two_frame_war(tmp_path)
    war("orders", "add", *plans, SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    return war


def lose_a_fighter(war):
    war.fly(f"{war.named(kind='plane', type='La-5FN')[0]} crashed at 25000.0 20000.0")


def test_the_second_plan_is_cut_and_filed_as_the_first_frame_resolves(night):
    lose_a_fighter(night)
    told = night("resolve")
    assert "night.cut" in told and "night.pause" in told and "squadwar build" in told.replace(f"-C {night.root} ", "")
    red = load(night.frame(2) / "orders" / "red.yaml")
    assert (red["flights"][0]["count"], red["flights"][0]["pilots"]) == (5, list("ABCDE"))
    letter = (night.frame(2) / "briefings" / "red-changes.txt").read_text(encoding="utf-8")
    assert "It now has 5 × La-5FN. It has no seat for Fyodor. You have 5 ready La-5FN at Ash airfield in all." in letter
    assert "Nothing had to be changed" in (night.frame(2) / "briefings" / "blue-changes.txt").read_text("utf-8")
    others = [path for path in night.frame(2).rglob("*.*") if path.name != "red-changes.txt"]
    assert not any(b"Fyodor" in path.read_bytes() for path in others), "his pilots and the enemy are not told"
    night("build")
    night.fly()
    assert "night.pause" not in night("resolve")
    assert not list((night.frame(3) / "orders").glob("*"))
    assert "Frames: 2." in night("verify")


def test_a_second_plan_has_its_own_seal_and_voids_no_build(night, plans):
    mission = night.manifest["mission"]
    edit(plans[0], "supply: 7", "supply: 6")
    told = night("orders", "add", plans[0])
    assert "(frame 1, red second plan filed," in told and "war.orders_void_build" not in told
    assert night.manifest["mission"] == mission and "fly the mission" in night("status")


def test_it_is_checked_against_the_first_orders_that_come_with_it(tmp_path):
    war = two_frame_war(tmp_path)
    from_birch = save(tmp_path / "blue-2.yaml", BLUE_DEFENDS + "moves: [{from: birch, to: cedar, tanks: 8}]\n")
    error = war.refuses("orders", "add", from_birch)
    assert "orders.nothing_there" in error and "night.checked_ahead" in error and "blue-2.yaml:5" in error
    assert "A legal second plan" in war("orders", "check", from_birch, SMALL / "blue.yaml")
    assert "blue orders, blue second plan filed" in war("orders", "add", from_birch, SMALL / "blue.yaml")


def test_a_war_of_single_frames_takes_none_and_nor_does_a_second_or_last_frame(war, plans, tmp_path):
    assert "orders.wrong_frame" in war.refuses("orders", "add", plans[0])
    assert "night.no_second_frame" in war.refuses("orders", "suggest", "--side", "red", "--second")
    war("rule", "setting", "frames_per_night", 2, "--reason", "we meet once a week")
    assert "frame: 2" in war("orders", "template", "--side", "red", "--second")
    war("rule", "setting", "last_frame", 3, "--reason", "a short war")
    for _ in range(2):
        war("simulate", "--frames", 1)
        assert "night.no_second_frame" in war.refuses("orders", "suggest", "--side", "red", "--second")


def test_the_staffs_second_plan_can_be_filed_and_the_page_follows_the_first_orders(tmp_path):
    war = two_frame_war(tmp_path)
    war("brief")
    page = war.frame(1) / "briefings" / "blue-second-plan.html"
    assert "Send your orders for frame 1 first" in page.read_text(encoding="utf-8")
    assert "night.second_page" in war("orders", "add", SMALL / "blue.yaml")
    assert "Send your orders for frame 1 first" not in page.read_text(encoding="utf-8")
    war("orders", "add", save(tmp_path / "2.yaml", str(war("orders", "suggest", "--side", "blue", "--second"))))
    assert load(war.frame(1) / "orders" / "second-blue.yaml")["frame"] == 2


def test_a_second_plan_can_be_drawn_in_the_games_editor(tmp_path):
    war = two_frame_war(tmp_path)
    war("orders", "add", SMALL / "red.yaml")
    assert "Second plans on file: none." in war("status")
    assert "red second plan filed" in war("orders", "add", war.frame(1) / "briefings" / "red-second-plan.mis")
    assert "Second plans on file: Red." in war("status")


def test_after_a_frame_that_was_not_flown_the_next_is_planned_as_any_other(night):
    assert "night.pause" not in night("resolve", "--unflown")
    assert not (night.frame(2) / "orders").exists()


def test_an_undo_cuts_the_plan_again(night):
    lose_a_fighter(night)
    night("resolve")
    night("undo")
    night("rule", "strike", night.named(kind="plane", type="La-5FN")[0], "--reason", "a dropped line")
    night("resolve")
    assert load(night.frame(2) / "orders" / "red.yaml")["flights"][0]["count"] == 6
    assert "Frames: 1." in night("verify")


def test_a_dispute_is_settled_after_the_second_mission_without_voiding_it(night):
    lose_a_fighter(night)
    night("resolve")
    night("build")
    night.fly()
    night("rule", "count", "reserve", "La-5FN", 1, "--side", "red", "--reason", "a dropped line in frame 1")
    night("resolve")
    assert load(night.frame(3) / "state.yaml")["sides"]["red"]["reserves"]["planes"] == {"La-5FN": 1}


def seal_of(told):
    return next(line for line in told.splitlines() if line.startswith("Seal:"))


def test_a_squad_can_check_that_its_own_plan_was_the_one_cut(night, plans, tmp_path):
    kept = seal_of(night("orders", "add", plans[0]))
    assert "for frame 2 are on file" in night("verify", "--orders", plans[0])
    lose_a_fighter(night)
    night("resolve")
    assert "for frame 2 are on file" in night("verify", "--orders", plans[0], "--seal", kept)
    other = save(tmp_path / "other.yaml", RED_ATTACKS.replace("supply: 7", "supply: 1"))
    assert "verify.orders_not_on_file" in night.refuses("verify", "--orders", other)
    amended = seal_of(night("orders", "add", save(tmp_path / "swapped.yaml", "{side: red, frame: 2}")))
    assert "verify.orders_not_on_file" in night.refuses("verify", "--orders", plans[0])
    assert "verify.orders_not_as_sealed" in night.refuses("verify", "--seal", kept)
    night("verify", "--seal", kept, "--seal", amended)
    night("undo")
    night("verify", "--seal", kept)


def test_the_enemys_amendment_is_no_cheating_to_a_squad_that_kept_its_seals(night, plans, tmp_path):
    planned = seal_of(night("orders", "add", plans[0]))
    night.fly()
    resolved = seal_of(night("resolve"))
    night("orders", "add", save(tmp_path / "amended.yaml", BLUE_DEFENDS.replace("count: 5", "count: 4")))
    assert "Frames: 1." in night("verify", "--seal", planned, "--seal", resolved)


def test_with_the_initiative_a_commander_is_told_that_his_plan_was_for_the_other_role(tmp_path, plans):
    war = two_frame_war(tmp_path, initiative=True)
    war("orders", "add", *plans, SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    war.fly(*(f"{tank} crashed at 1.0 2.0" for tank in war.named(kind="tank", side="blue")))
    war("resolve")
    red, blue = ((war.frame(2) / "briefings" / f"{side}-changes.txt").read_text("utf-8") for side in ("red", "blue"))
    assert "You defend in this frame, but" in blue and "in this frame, but" not in red
    assert "night.defends_after_all" in Room(war.root)["blue-commander"].sees()


def test_a_plan_that_is_edited_on_disk_is_damage_and_is_restored(night):
    edit(night.frame(1) / "orders" / "second-red.yaml", "supply: 7", "supply: 1")
    assert "second-red.yaml" in night.refuses("resolve", "--unflown")
    night("restore")
    assert load(night.frame(1) / "orders" / "second-red.yaml")["moves"][0]["supply"] == 7
