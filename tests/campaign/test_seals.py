"""What a GM might try, and how the seals show it."""

import re
import shutil

import pytest

from squadwar.mission.build import BUILDER
from tests.support import SMALL, War, edit, files_of, load, refused, run, save

RED, BLUE = SMALL / "red.yaml", SMALL / "blue.yaml"


def seal(output):
    (found,) = re.findall(r"(?m)^Seal: ([0-9a-f]{24}) ", output)
    return found


@pytest.fixture(scope="module")
def _week(tmp_path_factory):
    war = War(tmp_path_factory.mktemp("sealed") / "war")
    posted = [run("new", war.root, "--scenario", SMALL / "scenario.yaml")]
    posted += [war("orders", "add", RED), war("orders", "add", BLUE), war("build"), war.fly()]
    posted += [war("rule", "count", "ash", "supply", 40, "--reason", "agreed"), war("resolve")]
    return war, posted


@pytest.fixture
def played(_week, tmp_path):
    return _week[0].copy(tmp_path / "war")


@pytest.fixture
def seals(_week):
    return [seal(output) for output in _week[1]]


def test_each_step_has_its_own_seal_and_they_all_hold(played, seals, _week, tmp_path):
    assert len(set(seals)) == 7
    assert "Your seals hold: 1 of the war's 7" in played("verify", "--seal", seals[3].upper())
    played("reveal", "--out", tmp_path / "war.zip")
    thread = save(tmp_path / "forum.txt", "\n".join(_week[1]))
    assert "7 of the war's 7" in run(
        "verify", tmp_path / "war.zip", "--seal", thread, "--orders", RED, "--orders", BLUE
    )
    assert "verify.no_seal_given" in played.refuses("verify", "--seal", seals[0][:8])
    assert "verify.unknown_seal" in played.refuses("verify", "--seal", "0" * 24)


def test_no_seal_reaches_a_briefing_and_none_can_be_guessed(played, seals, tmp_path):
    pages = b"".join(data for name, data in files_of(played.root).items() if "/briefings/" in name)
    assert pages and not any(one.encode() in pages for one in seals)
    twin = War.start(tmp_path / "twin")
    assert seal(twin("orders", "add", RED)) not in seals


def test_forged_orders_show(war, tmp_path):
    honest = war.copy(tmp_path / "honest")
    kept = seal(honest("orders", "add", RED))
    forged = save(tmp_path / "red.yaml", RED.read_text(encoding="utf-8").replace("count: 2", "count: 1"))
    for copy in (war, honest):
        second = seal(copy("orders", "add", forged))
        copy("simulate", "--frames", 1)
        assert "verify.orders_not_on_file" in copy.refuses("verify", "--orders", RED)
    assert "verify.unknown_seal" in war.refuses("verify", "--seal", kept)
    assert "verify.orders_not_as_sealed" in honest.refuses("verify", "--seal", kept)
    assert "Your seals hold" in honest("verify", "--seal", kept, "--seal", second)


def test_orders_edited_in_the_folder_show(war):
    war("orders", "add", RED, BLUE)
    edit(war.frame() / "orders" / "red.yaml", "count: 2", "count: 1")
    assert "backups.file_changed" in war.refuses("build")
    war.hide_edits()
    assert "red.yaml was changed by hand" in war("build")
    assert "red.yaml: This file was changed by hand" in war.refuses("verify")


def test_a_map_edited_before_the_first_build_is_told_and_breaks_an_earlier_seal(war):
    kept = seal(war("orders", "add", RED))
    edit(war.root / "map.yaml", "name: Ash", "name: Ashby")
    war("simulate", "--frames", 1)
    assert "map.yaml was edited by hand before the first build" in war("verify")
    assert "map.yaml: This was edited after the seal" in war.refuses("verify", "--seal", kept)


def test_a_hidden_undo_shows(played, seals):
    played("undo")
    (played.root / "undos.yaml").unlink()
    assert "undos.yaml: This file was removed" in played.refuses("verify")
    for number in (7, 8):
        (played.root / "seals" / f"{number:05}.yaml").unlink()
    played.hide_edits()
    played("rule", "count", "ash", "tanks", 9, "--reason", "x")
    played("resolve")
    assert "Undos: 0" in played("verify")
    assert "verify.unknown_seal" in played.refuses("verify", "--seal", seals[-1])


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_catalogue_edited_in_the_war_shows(played, plays_on):
    path = played.root / "catalogue.yaml"
    catalogue = load(path)
    catalogue["aircraft"]["Li-2"]["roles"].append("bomber")
    save(path, catalogue)
    if plays_on:
        played.hide_edits()
        played("simulate", "--frames", 1)
    assert "catalogue.yaml: This file was changed by hand" in played.refuses("verify")


def test_a_deleted_last_frame_shows(played):
    shutil.rmtree(played.frame(2))
    assert "folder of the next is missing" in played.refuses("verify")
    assert "folder of the next is missing" in played.refuses("resolve")
    (played.frame(1) / "journal.yaml").unlink()
    assert "journal.yaml: This file was removed" in played.refuses("verify")


def test_a_replaced_game_briefing_shows(played):
    next(played.frame(1).glob("mission/*.properties")).write_bytes(b"Name Other\r\n")
    assert ".properties: This file was changed by hand" in played.refuses("verify")


def test_seals_cannot_be_edited_or_taken_away(played):
    edit(played.root / "seals" / "00004.yaml", f"version: {BUILDER}", f"version: {BUILDER - 1}")
    assert "verify.seal_broken" in played.refuses("verify")
    (played.root / "seals" / "00004.yaml").unlink()
    assert "00004.yaml: This seal is missing" in played.refuses("verify")
    shutil.rmtree(played.root / "seals")
    assert "verify.seals_missing" in played.refuses("verify")
    assert "backups.restore_it" in played.refuses("orders", "default", "--side", "red")
    shutil.rmtree(played.root / "backups")
    assert "verify.seals_missing" in played.refuses("orders", "default", "--side", "red")


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_line_ends_that_git_converted_are_no_tampering(played, seals, ending):
    played("orders", "default", "--side", "red")
    played("orders", "default", "--side", "blue")
    played("build")
    for name, data in files_of(played.root).items():
        (played.root / name).write_bytes(data.replace(b"\r\n", b"\n").replace(b"\n", ending))
    assert "changed" not in played.fly() + played("resolve")
    assert "Frames: 2." in played("verify", "--seal", seals[-1])


@pytest.mark.parametrize("inside", ["war", "."])
def test_a_zipped_folder_verifies(played, tmp_path, inside):
    top = tmp_path if inside == "war" else played.root
    assert "Frames: 1." in run("verify", shutil.make_archive(str(tmp_path / "copy"), "zip", top, inside))
    assert "verify.package_empty" in refused("verify", shutil.make_archive(str(tmp_path / "x"), "zip", SMALL))
