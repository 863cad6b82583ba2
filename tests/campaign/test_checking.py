"""How both squads check the referee: verify, reveal, ledger and explain."""

import csv
import hashlib
import zipfile

import pytest

from squadwar.mission.build import BUILDER
from tests.support import SMALL, War, edit, load, refused, run, save

AT = "at 25000.0 20000.0"


@pytest.fixture(scope="module")
def _played(tmp_path_factory):
    war = War.start(tmp_path_factory.mktemp("played") / "war")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    war.fly(f"{war.named(kind='tank', moving=True)[0]} destroyed by {war.named(type='IL-2M', kind='plane')[0]} {AT}")
    war("rule", "count", "ash", "supply", 40, "--reason", "agreed")
    war("resolve")
    war("simulate", "--frames", 1)
    return war


@pytest.fixture
def played(_played, tmp_path):
    return _played.copy(tmp_path / "war")


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("frames/001/state.yaml", "tanks: 9", "tanks: 10", "frames/001/state.yaml:"),
        ("frames/003/state.yaml", "cloud_height: ", "cloud_height: 1", "weather/cloud_height"),
        ("frames/001/orders/blue.yaml", "tanks: 8", "tanks: 7", "orders/blue.yaml"),
        ("frames/001/orders/red.yaml", "count: 2,", "count: 2, fuel: 90,", "orders/red.yaml"),
        ("frames/001/logs/*.lst", "12:10:00", "12:11:00", "has changed since it was imported"),
        ("frames/001/results.yaml", "seconds: 600", "seconds: 601", "facts/0/seconds is 601"),
        ("frames/001/journal.yaml", "faces: 36, value: ", "faces: 36, value: 1", "rolls/2/value"),
        ("frames/001/rulings.yaml", "agreed", "decreed", "rulings.yaml"),
        ("frames/001/mission/manifest.yaml", "kind: static_flak", "kind: tank", "manifest.yaml:"),
        (
            "frames/001/mission/manifest.yaml",
            f"builder: {BUILDER}",
            f"builder: {BUILDER + 1}",
            f"builder is {BUILDER + 1}",
        ),
        ("frames/001/mission/*.mis", "Planes 2", "Planes 3", "not the mission that was built"),
        ("campaign.yaml", "a seed for", "a better seed for", "seed_hash"),
    ],
)
def test_verify_names_an_edit(played, file, old, new, named):
    edit(next(played.root.glob(file)), old, new)
    error = played.refuses("verify").replace("\\", "/")
    assert named in error and f"frame {3 if '003' in file else 1}." in error.splitlines()[0]


def test_anyone_can_verify_the_package(played, tmp_path):
    promised = hashlib.sha256(b"a seed for the tests").hexdigest()
    assert promised in (played.frame() / "briefings" / "red.txt").read_text(encoding="utf-8")
    package = tmp_path / "war.zip"
    assert "war.revealed_early" in played("reveal", "--out", package)
    assert "Frames: 2." in run("verify", package, "--seed-hash", promised.upper())
    assert "verify.hash_cut_short" in refused("verify", package, "--seed-hash", promised[:8])
    assert "ends in .zip" in played.refuses("reveal", "--out", played.root / "campaign.yaml")
    assert "verify.wrong_seed" in refused("verify", package, "--seed-hash", "0" * 64)

    edit(played.frame(2) / "state.yaml", "cloud_height: ", "cloud_height: 1")
    played("reveal", "--out", package)
    assert f"{package}/frames/002/state.yaml:" in refused("verify", package).replace("\\", "/").replace(
        package.as_posix(), str(package)
    )
    package.write_bytes(package.read_bytes()[:500])
    assert "verify.package_damaged" in refused("verify", package)


def test_a_package_cannot_write_outside_its_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "odd.zip", "w") as package:
        package.writestr("frames/../../escaped", "x")
        package.writestr(".commit/plan.json", "[]")
    assert "verify.package_empty" in refused("verify", tmp_path / "odd.zip")


def test_resolve_refuses_books_that_do_not_balance(war):
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    edit(war.frame() / "state.yaml", "cedar: {tanks: 9", "cedar: {tanks: 12")
    war.hide_edits()
    assert "blue should have 13 tanks and has 16 [P1]" in war.refuses("resolve", "--unflown")


def test_a_state_that_does_not_fit_its_map_is_refused(war):
    edit(war.frame() / "state.yaml", "  birch: {tanks", "  beech: {tanks")
    assert "'beech' is not in this war's map" in war.refuses("status")


@pytest.mark.parametrize("side", [(), ("--side", "red"), ("--side", "blue")])
def test_each_row_of_the_ledger_adds_up_and_carries_over(played, side):
    rows, closing = list(csv.DictReader(played("ledger", "--csv", *side).splitlines())), {}
    assert {row["side"] for row in rows} == set(side[1:] or ("red", "blue"))
    for row in rows:
        gains = sum(int(row[key]) for key in ("opening", "reinforcements", "recovered", "captured", "ruling"))
        gains += int(row["produced"])
        assert gains - sum(int(row[key]) for key in row if key.startswith(("lost_", "consumed"))) == int(row["closing"])
        assert closing.get((row["side"], row["pool"]), row["opening"]) == row["opening"]
        closing[row["side"], row["pool"]] = row["closing"]


def test_the_ledger_shows_causes_but_not_what_the_captor_saved(played):
    def row(pool, side, *options):
        rows = csv.DictReader(played("ledger", "--csv", *options).splitlines())
        return next(row for row in rows if (row["frame"], row["side"], row["pool"]) == ("1", side, pool))

    assert (row("tanks", "blue")["opening"], row("tanks", "blue")["lost_air"], row("supply", "blue")["consumed"]) == (
        "13",
        "1",
        "9",
    )
    assert int(row("supply", "blue")["captured"]) == -int(row("supply", "red")["captured"]) > 0
    own = row("supply", "red", "--side", "red")
    assert (own["captured"], own["lost_overrun"]) == ("0", "10")
    assert "closing" in played("ledger")


def test_explain_gives_rules_odds_rolls_and_log_lines(played):
    story = played("explain", "Birch", "--frame", 1)
    for words in (
        "[A9]",
        "log line 3: 12:10:00",
        "[G5]",
        "7 Blue tanks",
        "3 to 1 was needed",
        "roll attacker_share (birch)",
        "[G7]",
    ):
        assert words in story
    assert "frame 2" not in story and "frame 2" in played("explain", "birch")
    assert "Did you mean birch?" in played.refuses("explain", "brich")
    assert "no frame 9" in played.refuses("explain", "birch", "--frame", 9)


def test_the_order_of_lines_changes_no_byte_of_the_mission(built, war, tmp_path):
    orders = load(SMALL / "blue.yaml")
    for order in orders["flights"] + orders["moves"]:
        order.update(
            {
                key: {False: "No", "stukas": "x"}.get(value, value)
                for key, value in order.items()
                if key in ("from", "id", "target")
            }
        )
    orders["flights"].reverse()
    orders["moves"].reverse()
    war("orders", "add", save(tmp_path / "blue.yaml", orders), SMALL / "red.yaml")
    war("build")
    assert (war.mission.name, war.mission.read_bytes()) == (built.mission.name, built.mission.read_bytes())
