"""Reads the case files. A key that the format does not have is an error, and so is a key given twice."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from squadwar.mission.sites.founding import with_sites
from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue
from squadwar.model.map import Map
from squadwar.model.roster import Pilot
from squadwar.model.state import Winner
from squadwar.model.view import World
from squadwar.theatre.sea import for_war

FOLDER = Path(__file__).parent
_CHAPTERS = {"F": 11, "P": 8, "A": 28, "G": 11, "S": 6, "B": 6, "I": 5, "N": 8, "T": 5, "L": 6, "V": 19}
RULE_IDS = [f"{chapter}{number + 1}" for chapter, rules in _CHAPTERS.items() for number in range(rules)]
"""V20, the layout of a briefing, decides no outcome and so has no cases."""


class BadCase(Exception):
    """The case itself is at fault, whatever the program does."""


class Step(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """One frame, or one attempt at its orders."""

    blue: dict[str, Any] | list[dict[str, Any]] = {}
    red: dict[str, Any] | list[dict[str, Any]] = {}
    second: dict[Side, dict[str, Any] | list[dict[str, Any]]] = {}
    log: str = ""
    flown: bool = True
    dogfight: bool = False
    roster: list[Pilot] | None = None
    dice: dict[str, int] = {}
    rulings: list[dict[str, Any]] = []
    concedes: Side | None = None
    agreed: Winner | None = None
    expect: dict[str, Any] = {}


class Case(Step, kw_only=True):
    case: str
    title: str
    rules: dict[str, Any] = {}
    scenario: dict[str, Any] = {}
    position: dict[str, Any] = {}
    seed: str | None = None
    opens: dict[str, Any] = {}
    then: list[Step] = []

    @property
    def rule(self):
        return self.case.partition(".")[0]


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    def construct_mapping(self, node, deep=False):
        keys = [key.value for key, _ in node.value]
        if len(set(keys)) < len(keys):
            raise BadCase(f"line {node.start_mark.line + 1}: a key is given twice")
        return super().construct_mapping(node, deep)


def parse(text):
    return yaml.load(text, _Loader)


def record(tree, kind):
    try:
        return msgspec.convert(tree, kind)
    except msgspec.ValidationError as error:
        raise BadCase(str(error)) from None


def synthetic(name):
    return parse((FOLDER / "synthetic" / f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def world(has_ships=False):
    return World(for_war(record(synthetic("map"), Map), has_ships), record(synthetic("catalogue"), Catalogue))


def world_of(scenario):
    """With the scenario's factories and targets, and the problems of these."""
    plain = world(scenario.has_ships)
    map, problems = with_sites(plain.map, scenario, {})
    return World(map, plain.catalogue), problems


def as_case(tree):
    case = record(tree, Case)
    last = case.then[-1] if case.then else case
    only_opens = case.opens and not (case.then or case.blue or case.red or case.log or case.rulings)
    if not (last.expect or only_opens):
        raise BadCase("its last step expects nothing")
    return case


@cache
def all_cases():
    cases = []
    for path in sorted(FOLDER.glob("*.yaml")):
        for tree in parse(path.read_text(encoding="utf-8")):
            try:
                cases.append(as_case(tree))
            except BadCase as error:
                raise BadCase(f"{path.name}, {tree.get('case')}: {error}") from None
    return cases
