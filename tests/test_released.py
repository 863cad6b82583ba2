"""A program written against a release keeps working. Each fixture lists what that release had."""

import inspect
import json
import subprocess
import sys
import tomllib
from functools import reduce
from importlib import import_module

import pytest

import squadwar
from squadwar import moved
from squadwar.briefing.sentences import SENTENCES
from squadwar.cli import cli
from squadwar.model.base import RELEASE
from squadwar.model.notes import KINDS
from squadwar.rules.optional.hooks import OptionalRule
from tests.support import ROOT

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in (ROOT / "tests" / "fixtures").glob("released-*.json")}
each_release = pytest.mark.parametrize("release", sorted(RELEASES))
pytestmark = pytest.mark.filterwarnings("ignore:'squadwar:DeprecationWarning")


@each_release
def test_every_command_and_flag_is_still_there(release):
    for words, flags in RELEASES[release]["commands"].items():
        command = reduce(lambda group, word: group.commands[word], words.split(), cli)
        assert set(flags) <= {flag for parameter in command.params for flag in parameter.opts}, words


@each_release
def test_every_module_still_imports(release):
    assert all(import_module(name).__name__ == name for name in RELEASES[release]["modules"])
    assert import_module("squadwar.rules.dice").Dice is import_module("squadwar.rules.frames.dice").Dice
    assert import_module("squadwar.rules.turn").Turn.__name__ == "WorkingState"
    with pytest.raises(ImportError):
        import_module("squadwar.rules.never_was")


@each_release
def test_every_promised_name_takes_the_arguments_that_it_took(release):
    for name, arguments in RELEASES[release]["names"].items():
        home, _, path = name.partition(":")
        found = reduce(getattr, path.split("."), import_module(home))
        if arguments:
            today = inspect.signature(found).parameters
            positional = [p.name for p in today.values() if p.kind is not p.KEYWORD_ONLY]
            as_before = [argument for argument in arguments if argument in positional]
            assert set(arguments) <= set(today) and positional[: len(as_before)] == as_before, name
            added = [p for p in today.values() if p.name not in arguments]
            assert all(p.default is not p.empty or p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in added), name


@pytest.mark.parametrize("old", [*moved.MOVED, *moved.GONE])
def test_an_old_path_warns_at_the_line_that_imports_it(old, monkeypatch):
    monkeypatch.delitem(sys.modules, f"squadwar.{old}", raising=False)
    with pytest.warns(DeprecationWarning, match=f"'squadwar.{old}' is deprecated") as caught:
        __import__(f"squadwar.{old}")
    assert caught[-1].filename == __file__


def test_what_was_deleted_has_stand_ins():
    stored_yaml = import_module("squadwar.documents.stored_yaml")
    assert stored_yaml.parse(stored_yaml.dump({"a": [1, "2"]})) == {"a": [1, "2"]}
    with pytest.warns(DeprecationWarning, match="per_map.lasting"):
        assert import_module("squadwar.model.per_map").lasting(None, max, 1, 2) == 2


def test_the_release_is_the_packages_version():
    assert tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"] == RELEASE


def test_the_python_api_is_whole_and_in_the_manual():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in squadwar.__all__:
        assert getattr(squadwar, name).__name__ == name and f"`{name}" in page


def test_the_manuals_python_example_runs(tmp_path):
    example = (ROOT / "docs" / "python.md").read_text(encoding="utf-8").split("```python")[1].split("```")[0]
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "Frames verified: 1" in done.stdout


def test_every_kind_of_entry_has_a_sentence():
    assert set(SENTENCES) == set(KINDS.values())


def test_a_misspelt_hook_stops_the_import():
    with pytest.raises(TypeError, match="after_air_wa"):
        type("Rule", (OptionalRule,), {"after_air_wa": lambda self, frame: None})
