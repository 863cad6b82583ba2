"""The checks that go to the planner as data."""

import re

import pytest

from squadwar.briefing.formulas import check
from squadwar.briefing.html import PAGES
from squadwar.briefing.planner_checks import checks, sentences
from squadwar.model.missions import MISSIONS
from squadwar.model.pools import GROUND_POOLS

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in (PAGES / "planner").glob("*.js"))


def said_in(tree):
    if isinstance(tree, list) and tree[:1] == ["say"]:
        yield tree[1], set(tree[2])
    if isinstance(tree, list | dict):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from said_in(branch)


def test_a_formula_becomes_a_tree():
    said = ["say", "orders.armed", {"loadout": "load.name"}]
    assert check("x not in ['a']", "armed", loadout="load.name") == [
        "if",
        ["not", ["in", "x", ["list", ["'", "a"]]]],
        said,
        None,
    ]
    with pytest.raises(ValueError, match="cannot hold"):
        check("1 < x < 3", "armed")


def test_each_check_gives_its_sentence_the_facts_that_it_needs():
    said, templates = list(said_in(checks())), sentences()
    assert len(said) > 80
    assert [code for code, facts in said if not set(re.findall(r"\{(\w+)", templates[code])) <= facts] == []


def test_each_sentence_that_a_script_asks_for_is_on_the_page():
    asked = set(re.findall(r'"((?:orders|names|common)\.\w+)"', SCRIPTS))
    assert asked and asked <= set(sentences())


def test_the_scripts_name_no_mission_and_no_pool():
    patterns = {row.pattern for row in MISSIONS.values()}
    assert [name for name in {*MISSIONS, *GROUND_POOLS} - patterns if f'"{name}"' in SCRIPTS] == []
    assert not re.search(r'mission [!=]== "', SCRIPTS)
