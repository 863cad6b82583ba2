"""Commands killed at every write, on a full disk, and two at once."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from squadwar.model.problems import Refusal
from squadwar.store import transaction
from squadwar.store.folder import open_campaign
from tests.support import ROOT, SMALL, War, edit, files_of, invoke, load, save


class Killed(BaseException):
    pass


class Disk:
    """Sees every change to the file system, through Python's audit events. From change `left` on, each one fails."""

    left = failure = None
    struck = False

    @classmethod
    def audit(cls, event, arguments):
        if cls.left is None:
            return
        grows = event == "os.mkdir" or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if grows or (cls.failure is Killed and event in ("os.rename", "os.remove", "os.rmdir")):
            if cls.left == 0:
                cls.struck = True
                raise Killed if cls.failure is Killed else OSError(errno.ENOSPC, "No space left on device")
            cls.left -= 1


sys.addaudithook(Disk.audit)


def _as_opened(root):
    """The files, once the campaign has been opened. None if there is no campaign."""
    try:
        with open_campaign(root) as campaign:
            assert campaign.current().number
    except Refusal:
        return None
    return {name: content for name, content in files_of(root).items() if not name.startswith(".")}


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """The campaign before each writing command, and the command."""
    base = tmp_path_factory.mktemp("stages")
    war, stages = War.start(base / "war"), {"new": (None, None)}
    # A short catalogue makes the hundreds of runs below quick.
    catalogue = load(war.root / "catalogue.yaml")
    planes = ("La-5FN", "IL-2M", "Bf-109G-6", "Ju-87D-5", "Fw-189A-2")
    save(war.root / "catalogue.yaml", {**catalogue, "aircraft": {name: catalogue["aircraft"][name] for name in planes}})

    def stage(name, *command):
        stages[name] = war.copy(base / name), command
        war(*command)

    stage("brief", "brief")
    stage("default", "orders", "default", "--side", "red")
    stage("orders", "orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    stage("build", "build")
    stage("rule", "rule", "count", "ash", "tanks", 5, "--reason", "x")
    stage("rebuild", "build")
    log = war.write_log(war.log_text(" Bridge7 destroyed by NONAME at 1.0 1.0"))
    stage("import", "import", log)
    stage("discard", "import", "--discard")
    war("import", log)
    war("rule", "strike", "Bridge7", "--reason", "x")
    stage("withdraw", "rule", "withdraw", 2)
    stage("resolve", "resolve")
    stage("alias", "alias", "A", "B")
    stage("report", "report")
    stage("reveal", "reveal")
    stage("undo", "undo")
    return stages


COMMANDS = "new brief default orders build rule rebuild import discard withdraw resolve alias report reveal undo"


@pytest.mark.parametrize("failure", [Killed, OSError], ids=["killed", "disk full"])
@pytest.mark.parametrize("name", COMMANDS.split())
def test_a_command_stopped_at_any_write_leaves_the_old_state_or_the_new(stages, tmp_path, monkeypatch, name, failure):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    start, command = stages[name]
    root = tmp_path / "war"
    arguments = ["-C", root, *command] if start else ["new", root, "--scenario", SMALL / "scenario.yaml", "--seed", "x"]

    def reset():
        shutil.rmtree(root, ignore_errors=True)
        if start:
            start.copy(root)

    reset()
    old = _as_opened(root)
    assert invoke(*arguments).exit_code == 0
    new = _as_opened(root)
    assert new != old
    for writes in range(1000):
        reset()
        Disk.failure, Disk.struck, Disk.left = failure, False, writes
        try:
            with suppress(Killed):
                result = invoke(*arguments)
                assert result.exit_code == 0 or "space" in result.stderr
        finally:
            Disk.left = None
        if not Disk.struck:
            break
        if (found := _as_opened(root)) == old:
            assert invoke(*arguments).exit_code == 0
            found = _as_opened(root)
        assert found == new
    assert 2 <= writes < 999


@pytest.mark.parametrize("failure", [Killed, OSError], ids=["killed", "disk full"])
def test_a_restore_stopped_at_any_write_can_be_run_again_and_is_noted_once(stages, tmp_path, monkeypatch, failure):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for writes in range(1000):
        war = stages["build"][0].copy(tmp_path / str(writes))
        save(war.frame() / "state.yaml", "damaged")
        Disk.failure, Disk.struck, Disk.left = failure, False, writes
        try:
            with suppress(Killed):
                invoke("-C", war.root, "restore")
        finally:
            Disk.left = None
        invoke("-C", war.root, "restore")
        assert "Verified" in war("verify") and len(load(war.root / "restores.yaml")["restores"]) == 1
        if not Disk.struck:
            break
    assert 2 <= writes < 999


def test_two_commands_at_once_take_turns(built):
    built.fly()
    command = [sys.executable, "-m", "squadwar", "-C", str(built.root)]
    rulings = [
        subprocess.Popen(
            [*command, "rule", "count", "ash", "supply", str(n), "--reason", "x"], stdout=subprocess.DEVNULL
        )
        for n in range(3)
    ]
    assert [process.wait() for process in rulings] == [0, 0, 0]
    assert sorted(ruling["count"] for ruling in load(built.frame() / "rulings.yaml")["rulings"]) == [0, 1, 2]
    resolves = [
        subprocess.Popen([*command, "resolve"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for _ in range(2)
    ]
    assert sorted(process.wait() for process in resolves) == [0, 1]
    assert "Frames: 1." in built("verify")


def test_a_command_that_cannot_get_its_turn_says_so(war, monkeypatch):
    monkeypatch.setattr(transaction, "PATIENCE_SECONDS", 0)
    with open_campaign(war.root):
        assert "Another squadwar command" in invoke("-C", war.root, "brief").stderr


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("campaign.yaml", "format: 2", "format: 3\nnovelty: 1"),
        ("frames/001/state.yaml", "format: 2", "format: 3"),
        ("frames/001/state.yaml", "rules_version: 1", "rules_version: 2"),
    ],
)
def test_a_newer_format_is_refused(war, file, old, new):
    edit(war.root / file, old, new)
    assert "newer squadwar" in war.refuses("brief")


def test_a_format_1_campaign_opens_whole_and_plays_on(tmp_path):
    war = War(ROOT / "tests" / "fixtures" / "format-1").copy(tmp_path / "war")
    assert "Frames: 2. Rulings: 2. Undos: 1." in war("verify")
    assert "=JG11=Otto" in war("roster")
    assert "The war is over" in war("simulate")
    assert "Verified" in war("verify")
