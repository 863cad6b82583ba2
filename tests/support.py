"""A GM at the keyboard, for tests."""

import json
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

import pytest
import yaml
from click.testing import CliRunner

from squadwar.cli import cli
from squadwar.store.backups import add_backup
from squadwar.store.damage import examine
from squadwar.store.transaction import Transaction
from squadwar.words import Message, say

ROOT = Path(__file__).resolve().parent.parent
SMALL = ROOT / "tests" / "fixtures" / "small"
MISCHECK = ROOT.parent / "shared" / "tools" / "mischeck.py"
FLIGHTCHECK = MISCHECK.with_name("flightcheck.py")
needs_mischeck = pytest.mark.skipif(not MISCHECK.exists(), reason="the outside mission checker is absent")
FLOWN = ROOT.parent / "shared" / "data" / "flown"
needs_flown = pytest.mark.skipif(not FLOWN.exists(), reason="the missions that were really flown are absent")


def codes(*messages):
    """Of these messages, and of those that they nest."""
    found = set()
    for message in messages:
        if isinstance(message, Message):
            found |= {message.code} | codes(*message.facts.values())
        elif isinstance(message, list | tuple):
            found |= codes(*message)
    return found


class Said(str):
    """What a reader was shown. `in` finds the code of a message, as `war.no_log`, or else text, as a file's name."""

    def __new__(cls, text, messages):
        said = super().__new__(cls, text)
        said.messages, said.codes = messages, codes(messages)
        return said

    def __contains__(self, part):
        return part in self.codes or super().__contains__(part)


def said(*messages):
    return Said("\n".join(messages), messages)


@contextmanager
def raises(kind, code):
    """As `pytest.raises`, for a refusal with this code or this fact."""
    with pytest.raises(kind) as caught:
        yield caught
    assert code in said(*caught.value.messages)


@contextmanager
def listening(*edges):
    """Collects the messages that are worded by these names for `say`."""
    heard = []

    def say_and_note(message, *where):
        heard.append(message)
        return say(message, *where)

    with ExitStack() as stack:
        for edge in edges:
            stack.enter_context(mock.patch(edge, say_and_note))
        yield heard


def invoke(*arguments):
    with listening("squadwar.cli.root.worded") as heard:
        result = CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)
    result.messages = heard
    return result


def _said_on(stream, result):
    return Said(stream, [message for message in result.messages if message in stream])


def run(*arguments):
    result = invoke(*arguments)
    assert result.exit_code == 0, result.output
    return _said_on(result.stdout, result)


def refused(*arguments):
    result = invoke(*arguments)
    assert result.exit_code == 1, result.output
    return _said_on(result.stderr, result)


def mischeck(*arguments):
    done = subprocess.run([sys.executable, MISCHECK, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def flightcheck(*files):
    done = subprocess.run([sys.executable, FLIGHTCHECK, *files], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def files_of(root):
    """Without the empty lock file, which is deleted after use on Windows and stays elsewhere."""
    paths = (path for path in root.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def load(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def save(path, tree):
    """Line ends are written as they are given, on Windows too."""
    path.write_bytes((tree if isinstance(tree, str) else yaml.safe_dump(tree, sort_keys=False)).encode())
    return path


def edit(path, old, new):
    text = path.read_bytes().decode()
    assert old in text
    path.write_bytes(text.replace(old, new, 1).encode())


def small_scenario(folder, **changes):
    shutil.copy(SMALL / "map.yaml", folder)
    text = (SMALL / "scenario.yaml").read_text(encoding="utf-8")
    return save(folder / "scenario.yaml", text + (yaml.safe_dump(changes) if changes else ""))


class War:
    def __init__(self, root):
        self.root = root

    @classmethod
    def start(cls, root, scenario=SMALL / "scenario.yaml", *options, seed="a seed for the tests"):
        run("new", root, "--scenario", scenario, "--seed", seed, *options)
        return cls(root)

    def copy(self, root):
        return War(shutil.copytree(self.root, root))

    def __call__(self, *arguments):
        return run("-C", self.root, *arguments)

    def refuses(self, *arguments):
        """The error, having checked that nothing on disk changed."""
        before = files_of(self.root)
        error = refused("-C", self.root, *arguments)
        assert files_of(self.root) == before
        return error

    def hide_edits(self):
        """As a GM who cheats might: the backup's list is made to agree with the files, so the next step goes on."""
        change = Transaction(self.root)
        add_backup(change, examine(self.root).found, None)
        change.commit()

    def status(self, *options):
        return json.loads(self("status", "--json", *options))

    def frame(self, number=None):
        frames = self.root / "frames"
        return frames / f"{number:03}" if number else max(frames.iterdir())

    @property
    def manifest(self):
        return load(self.frame() / "mission" / "manifest.yaml")

    @property
    def mission(self):
        return self.frame() / "mission" / f"{self.manifest['mission']}.mis"

    @property
    def results(self):
        return load(self.frame() / "results.yaml")

    def named(self, **wanted):
        """The names of the mission's objects that have these values."""
        objects = self.manifest["objects"].items()
        return [name for name, unit in objects if all(unit.get(key) == value for key, value in wanted.items())]

    def log_text(self, *lines, mission=None, end="13:00:00"):
        """One run of a synthetic log. A line with no time of its own is put at 12:10."""
        header = f"[Jul 5, 2026 8:00:00 PM] Mission: net/coop/x/{mission or self.manifest['mission']}.mis is Playing"
        body = [line if line[2:3] == ":" else f"12:10:00 {line}" for line in lines]
        return "".join(
            f"{line}\r\n"
            for line in [header, "12:00:00 Mission BEGIN", *body, *([f"{end} Mission END"] if end else [])]
        )

    def write_log(self, text, name="eventlog.lst", encoding="utf-8"):
        path = self.root.parent / name
        path.write_bytes(text.encode(encoding))
        return path

    def fly(self, *lines, **options):
        return self("import", self.write_log(self.log_text(*lines, **options)))
