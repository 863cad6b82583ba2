"""The optional rules V2 to V19. Each is a module named for its setting, and acts through `hooks.OptionalRule`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from squadwar.model.base import Side
from squadwar.model.journal import Entry
from squadwar.model.orders import Orders
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.settings import OPTIONAL_RULES, Settings
from squadwar.model.state import Fort, State
from squadwar.model.view import SideView
from squadwar.rules.orders.limits import Extras
from squadwar.rules.sea.sea_checks import is_convoy

if TYPE_CHECKING:
    from squadwar.rules.frames.frame import Frame
    from squadwar.rules.ground.routes import Journey
    from squadwar.rules.optional.hooks import OptionalRule

DEFAULT_SKILL = 1


@cache
def _load(name: str) -> OptionalRule:
    rule: OptionalRule = import_module(f"{__name__}.{name}").Rule()
    return rule


def active(settings: Settings) -> list[OptionalRule]:
    """The rules that are switched on, in the rulebook's order."""
    return [_load(name) for name in OPTIONAL_RULES.values() if getattr(settings, name)]


def after_air_war(frame: Frame) -> None:
    for rule in active(frame.settings):
        rule.after_air_war(frame)


def after_captures(frame: Frame) -> None:
    for rule in active(frame.settings):
        rule.after_captures(frame)


def frame_closes(frame: Frame) -> None:
    for rule in active(frame.settings):
        rule.frame_closes(frame)


def scoring_rule(settings: Settings) -> str:
    return next((rule.scoring for rule in active(settings) if rule.scoring), "V1")


def banks_points(settings: Settings) -> bool:
    return scoring_rule(settings) != "V1"


def attack_factor(settings: Settings, journey: Journey) -> Fraction:
    return math.prod((rule.attack_factor(settings, journey) for rule in active(settings)), start=Fraction(1))


def defence_factor(settings: Settings, fort: Fort | None) -> Fraction:
    return math.prod((rule.defence_factor(settings, fort) for rule in active(settings)), start=Fraction(1))


def skill(state: State, side: Side, plane: str) -> int:
    skills = (rule.skill(state, side, plane) for rule in active(state.settings))
    return next((skill for skill in (*skills, state.sides[side].skill) if skill is not None), DEFAULT_SKILL)


def briefing(view: SideView) -> list[Entry]:
    return [entry for rule in active(view.settings) for entry in rule.briefing(view)]


def extras(view: SideView) -> Extras:
    found = Extras()
    for rule in active(view.settings):
        rule.add_choices(view, found)
    return found


def order_problems(view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
    """What the active rules object to, and each order that belongs to a rule which is off."""
    used: list[tuple[KeyPath, str]] = [
        (("moves", i, "by"), "V15") for i, m in enumerate(orders.moves) if m.way == "sea" and not is_convoy(view, m)
    ]
    used += [
        ((key,), id) for key, id in (("demolitions", "V6"), ("team", "V10"), ("raids", "V14")) if getattr(orders, key)
    ]
    for path, id in used:
        if not getattr(view.settings, OPTIONAL_RULES[id]):
            yield Problem.of(path, "orders.rule_off", id, setting=OPTIONAL_RULES[id])
    for rule in active(view.settings):
        yield from rule.order_problems(view, orders, others)
