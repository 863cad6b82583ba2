"""What sync programs, permissions and slips of the hand do to a campaign."""

import errno
import shutil

import filelock
import pytest

from squadwar.store import transaction
from tests.support import SMALL, invoke, load, refused, save, small_scenario


@pytest.mark.parametrize("name", ["red (conflicted copy).yaml", "red-DESKTOP-4F2K.yaml", "red-team1.yaml"])
def test_a_stray_copy_of_orders_is_named_and_not_read(built, name):
    mission = built.mission.read_bytes()
    shutil.copy(built.frame() / "orders" / "red.yaml", built.frame() / "orders" / name)
    result = invoke("-C", built.root, "build")
    assert f"{name}: squadwar did not write this file" in result.stderr
    assert built.mission.read_bytes() == mission


def test_other_stray_copies_are_named_and_not_read(built):
    shutil.copy(built.frame() / "state.yaml", built.frame() / "state (conflicted copy).yaml")
    shutil.copytree(built.frame(), built.root / "frames" / "0002")
    result = invoke("-C", built.root, "verify")
    assert "Frames: 0." in result.stdout and "state (conflicted copy).yaml" in result.stderr


def test_without_the_lock_a_campaign_is_read_and_never_written(war, monkeypatch):
    def denied(*arguments, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(filelock.FileLock, "acquire", denied)
    assert war.status()["frame"] == 1
    assert ".lock: The campaign cannot be locked" in war.refuses("rule", "count", "ash", "tanks", 1, "--reason", "x")


def test_a_build_that_cannot_be_installed_says_so(built, tmp_path, monkeypatch):
    game, write = tmp_path / "game", transaction._write
    game.mkdir()
    save(game / "conf.ini", "[game]\neventlog=eventlog.lst\n")

    def read_only(path, content):
        if game in path.parents:
            raise PermissionError(errno.EACCES, "Permission denied")
        write(path, content)

    monkeypatch.setattr(transaction, "_write", read_only)
    told = built("build", "--install", game)
    assert "war.not_installed" in told and f"Copy {built.mission}" in told and "Free some space" not in told


def test_the_largest_counts_can_be_added_to(war, tmp_path):
    for place in ("cedar", "No", "reserve"):
        war("rule", "count", place, "supply", 1_000_000, "--side", "blue", "--reason", "x")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("resolve", "--unflown")
    assert war.status()["towns"]["cedar"]["supply"] > 1_000_000
    assert "Verified" in war("verify")
    scenario = small_scenario(tmp_path, rules={"headquarters_supply": 1_000_001})
    assert "must be 1000000 or less" in refused("new", tmp_path / "other", "--scenario", scenario)


@pytest.mark.parametrize("gone", ["logs/*.lst", "mission/*.mis"])
def test_resolve_misses_a_stored_log_or_mission(built, gone):
    built.fly()
    path = next(built.frame().glob(gone))
    path.unlink()
    error = built.refuses("resolve")
    assert path.name in error and "missing" in error


def _pilots(war, text, *options, encoding="utf-8"):
    path = war.root.parent / "orders.yaml"
    flight = "side: red\nframe: 1\nflights:\n  - mission: cap\n    plane: La-5FN\n    count: 4\n    from: ash\n"
    path.write_bytes((flight + text).encode(encoding))
    told = war("orders", "add", path, *options)
    return load(war.frame() / "orders" / "red.yaml")["flights"][0].get("pilots"), told


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("[!Ivan, Null, &JG11 Otto]", ["!Ivan", "Null", "&JG11 Otto"]),
        ("\n      - !Ivan the Red\n      - NULL\n      - &Otto", ["!Ivan the Red", "NULL", "&Otto"]),
        ("[Łukasz, !Zuk, Otto]", ["Łukasz", "!Zuk", "Otto"]),
        ("[|JG11|Otto, @Max, !Żuk]", ["|JG11|Otto", "@Max", "!Żuk"]),
        ("[&a Otto, *a]", ["Otto", "Otto"]),
        ("Null", ["Null"]),
        ("null", None),
        ("Otto```", ["Otto"]),
        ("Otto\n      ```", ["Otto"]),
        ("Otto [/code]\n", ["Otto"]),
    ],
)
def test_no_name_is_lost_to_yaml_or_a_code_fence(war, typed, names):
    assert _pilots(war, f"    target: birch\n    pilots: {typed}")[0] == names


def test_a_code_page_is_guessed_aloud_and_can_be_named(war):
    names, told = _pilots(war, "    target: birch\n    pilots: [Łukasz]\n", encoding="cp1250")
    assert names == ["Łukasz"] and "guessed to be cp1250: Łukasz" in told
    czech = "    target: birch\n    pilots: [Jiří]\n"
    assert "guessed to be cp1250: Jiří" in _pilots(war, czech, encoding="cp1250")[1]
    assert _pilots(war, czech, "--encoding", "cp1250", encoding="cp1250")[0] == ["Jiří"]
    names, told = _pilots(war, czech + "# encoding: cp1250\n", encoding="cp1250")
    assert names == ["Jiří"] and "Warning" not in told
