"""`restore`: what it brings back, what it leaves alone, and what a GM who cheats cannot do with it."""

import os
import shutil
import zipfile
from codecs import BOM_UTF8

import pytest

import squadwar
from squadwar.store import stamps
from squadwar.store.folder import CampaignFolder
from squadwar.store.restores import restores
from tests.campaign.test_upgrades import FIXTURES, STORED, unpack
from tests.support import SMALL, War, edit, files_of, load, raises, refused, run, save


@pytest.fixture(scope="module")
def _played(tmp_path_factory):
    war = War.start(tmp_path_factory.mktemp("restoring") / "war")
    war("simulate", "--frames", 1)
    return war


@pytest.fixture
def played(_played, tmp_path):
    """Frame 2 is open, and the last seal is the fifth."""
    return _played.copy(tmp_path / "war")


def noted(war):
    return [(one.frame, one.seal, one.how) for one in restores(CampaignFolder(war.root))]


STEPS = ["brief", "report", "messages", "alias A B", "orders default --side red", "build", "import --discard"]
STEPS += ["rule count ash tanks 1 --reason x", "rule withdraw 1", "resolve --unflown", "undo", "simulate"]


@pytest.mark.parametrize("file", ["campaign.yaml", "map.yaml", "frames/001/journal.yaml", "frames/002/state.yaml"])
def test_every_step_names_the_file_and_the_way_back(played, file):
    (played.root / file).unlink()
    for step in STEPS:
        error = played.refuses(*step.split())
        assert "backups.restore_it" in error and str(played.root / file) in error, step


def test_a_program_that_keeps_the_war_open_is_stopped_too(played):
    with squadwar.open_campaign(played.root) as war:
        squadwar.file_default(war, "red")
        (played.frame() / "state.yaml").write_bytes(b"")
        with raises(squadwar.Refusal, "backups.restore_it"):
            squadwar.file_default(war, "blue")
    done = squadwar.restore(played.root)
    assert (done.frame, done.mended, done.seal.step) == (2, [played.frame() / "state.yaml"], "restored")


def test_a_whole_war_is_not_restored(played):
    for options in ((), ("--as-it-is",)):
        assert "backups.nothing_damaged" in played.refuses("restore", *options)


@pytest.mark.parametrize("gone", ["seals/00005.yaml", "frames/002", "frames/001", "seals", "frames", "*"])
def test_what_is_deleted_comes_back_with_its_pages(played, gone):
    before = files_of(played.root)
    for path in played.root.glob(gone):
        if path.name != "backups":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert "backups.restore_it" in played.refuses("orders", "default", "--side", "red")
    assert "backups.restored" in played("restore")
    lost = {name for name, _ in before.items() - files_of(played.root).items()}
    assert {name for name in lost if not name.startswith("frames/001/briefings/")} == {"backups/last.json.gz"}
    assert noted(played) == [(2, 5, "mended")] and "Frames: 1." in played("verify")


def test_a_frame_taken_off_by_hand_with_its_seal_is_no_undo(played):
    shutil.rmtree(played.frame(2))
    for name in ("seals/00005.yaml", "frames/001/journal.yaml"):
        (played.root / name).unlink()
    assert "backups.restore_it" in played.refuses("resolve")
    played("restore", "--as-it-is")
    assert played.status()["frame"] == 2


@pytest.mark.parametrize("gone", ["backups", "backups/last.json.gz"])
def test_without_the_newest_backup_nothing_goes_back_to_an_earlier_seal(played, gone):
    (played.root / "seals" / "00005.yaml").unlink()
    shutil.rmtree(played.root / gone) if gone == "backups" else (played.root / gone).unlink()
    assert "backups.no_backup" in played.refuses("restore")
    assert "backups.accepted" in played("restore", "--as-it-is")
    assert played.status()["frame"] == 2 and noted(played) == [(2, 4, "as_it_is")]
    played.refuses("verify")


def test_an_older_folder_of_backups_takes_no_step_back(played, tmp_path):
    shutil.copytree(played.root / "backups", tmp_path / "older")
    played("rule", "count", "ash", "tanks", 1, "--reason", "x")
    shutil.rmtree(played.root / "backups")
    shutil.copytree(tmp_path / "older", played.root / "backups")
    assert "backups.nothing_damaged" in played.refuses("restore")
    (played.frame() / "rulings.yaml").unlink()
    assert "backups.no_backup" in played.refuses("restore")


def test_a_restore_cannot_be_kept_quiet(played):
    for count in (1, 2):
        (played.root / ("map.yaml" if count == 1 else "restores.yaml")).unlink()
        assert "backups.restore_it" in played.refuses("brief")
        played("restore")
        assert len(noted(played)) == count and "backups.was_mended" in played("verify")
    (played.root / "restores.yaml").unlink()
    assert "verify.file_removed" in played.refuses("verify")


def test_files_that_no_step_wrote_are_moved_aside(built):
    shutil.copytree(built.frame(1), built.frame(2))
    save(built.frame(1) / "rulings.yaml", {"format": 2, "frame": 1, "rulings": []})
    built("restore")
    assert {"frames/002/state.yaml", "frames/001/rulings.yaml"} <= set(files_of(built.root / "damaged" / "001"))
    assert "Frames: 0." in built("verify")


def test_edits_that_are_allowed_stay(built):
    built.fly(" Bridge7 destroyed by NONAME at 1.0 1.0")
    save(built.frame() / "results.yaml", built.results | {"objects": {}})
    save(built.root / "aliases.yaml", "pilots: {Otto: [Ivan]}")
    for name in ("map.yaml", "campaign.yaml", "seals/00001.yaml"):
        path = built.root / name
        path.write_bytes(BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    (built.root / "seals" / "00002.yaml").unlink()
    assert squadwar.restore(built.root).mended == [built.root / "seals" / "00002.yaml"]
    built("resolve", "--reason", "the bridge stands")
    assert "Rulings: 1." in built("verify") and load(built.root / "aliases.yaml")["pilots"]


@pytest.mark.parametrize("change", [{"dogfight": True}, {"reader": 1}, {"logs": []}])
def test_an_edit_of_the_results_that_no_ruling_can_hold_is_damage(built, change):
    built.fly()
    save(built.frame() / "results.yaml", built.results | change)
    assert "backups.restore_it" in built.refuses("resolve")


def test_a_map_whose_edit_cannot_be_read_is_told_with_its_line(war):
    edit(war.root / "map.yaml", "name: Ash", "nmae: Ash")
    assert {"common.at_line", "backups.restore_it"} <= war.refuses("brief").codes


def test_an_old_frame_is_read_again_once_it_changes_and_always_by_restore(played, monkeypatch):
    monkeypatch.setattr(stamps, "FRAMES_ALWAYS_READ", 1)
    played("brief")
    path = next(played.frame(1).glob("logs/*.lst"))
    before = path.stat()
    edit(path, "Mission BEGIN", "Mission BEGAN")
    assert "backups.restore_it" in played.refuses("brief")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # as a failing disk would leave it
    assert "backups.restore_it" in played.refuses("verify")
    played("restore")
    assert "Frames: 1." in played("verify")


def test_a_step_adds_only_what_it_changed_and_makes_lost_copies_again(war):
    copies = war.root / "backups" / "files"
    before = set(copies.iterdir())
    war("orders", "add", SMALL / "red.yaml")
    after = set(copies.iterdir())
    assert len(after - before) == 2, "the orders and the seal"
    shutil.rmtree(copies)
    war("brief")
    assert set(copies.iterdir()) == after


def test_a_damaged_copy_is_never_put_in_place(played):
    for path in (played.root / "backups" / "files").iterdir():
        path.write_bytes(path.read_bytes()[:-9])
    (played.root / "map.yaml").unlink()
    assert "backups.no_backup" in played.refuses("restore")
    assert "backups.cannot_go_on" in played.refuses("restore", "--as-it-is")


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_war_has_a_backup_after_its_next_step(path, tmp_path):
    war = unpack(path, tmp_path)
    war("undo") if war.status()["winner"] else war("rule", "setting", "plane_limit", 30, "--reason", "x")
    before = (war.frame(1) / "state.yaml").read_bytes()
    (war.frame(1) / "state.yaml").unlink()
    assert "backups.pages_not_drawn" not in war("restore")
    assert (war.frame(1) / "state.yaml").read_bytes() == before


@pytest.mark.parametrize("way", ["removed", "garbage"])
@pytest.mark.parametrize(
    "file", ["frames/001/logs/*.lst", "frames/001/orders/red.yaml", "seals/*2.yaml", "seals/*5.yaml"]
)
def test_a_war_that_was_damaged_before_it_had_backups_can_go_on(played, file, way):
    shutil.rmtree(played.root / "backups")
    path = next(played.root.glob(file))
    path.unlink() if way == "removed" else path.write_bytes(b"\x00\xff")
    assert "backups.no_backup" in played.refuses("brief")
    assert "backups.accepted" in played("restore", "--as-it-is")
    played("simulate", "--frames", 1)
    assert played.status()["frame"] == 3 and noted(played)[0][2] == "as_it_is"
    assert "backups.restore_it" not in played.refuses("verify")


def test_a_good_copy_that_is_found_later_can_be_put_back(played):
    shutil.rmtree(played.root / "backups")
    path = played.frame(1) / "journal.yaml"
    good = path.read_bytes()
    for data in (b"lost", good):
        path.write_bytes(data)
        assert "backups.no_backup" in played.refuses("restore")
        played("restore", "--as-it-is")
    assert "Frames: 1." in played("verify")


def test_a_war_that_lost_all_its_seals_before_it_had_backups_can_go_on(tmp_path):
    war = unpack(FIXTURES / "format-2-steps" / "small-imported.zip", tmp_path)
    shutil.rmtree(war.root / "seals")
    war("restore", "--as-it-is")
    war("resolve")
    assert "verify.seal_missing" in war.refuses("verify")


def test_the_package_has_no_pages_and_they_can_be_drawn_again(played, tmp_path):
    played("undo")
    played("resolve")
    played("reveal", "--out", tmp_path / "war.zip")
    with zipfile.ZipFile(tmp_path / "war.zip") as package:
        assert not [name for name in package.namelist() if name.endswith((".html", ".md", ".gz", ".json"))]
        package.extractall(tmp_path / "unpacked")
    assert "Frames: 1." in run("verify", tmp_path / "war.zip")
    played("report")
    War(tmp_path / "unpacked")("report")
    pages = {item for item in files_of(played.root).items() if item[0].endswith(".html")}
    missing = {name for name, _ in pages - files_of(tmp_path / "unpacked").items()}
    assert all(name.startswith(("undone/", "frames/001/briefings/")) for name in missing)


def test_whoever_checks_a_package_is_not_told_to_restore_it(played):
    edit(played.frame(1) / "orders" / "red.yaml", "frame: 1", "frame: 2")
    assert not {"backups.restore_it", "backups.no_backup"} & refused("verify", played.root).codes
