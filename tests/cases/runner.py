"""Plays the numbered cases. `python -m tests.cases.runner [RULE ...]` prints those that fail."""

import re
import sys

from squadwar.debrief.facts import debrief
from squadwar.il2.log import parse_events
from squadwar.mission.build import build_mission
from squadwar.mission.terrain import Terrain
from squadwar.model.base import SIDES
from squadwar.model.journal import Roll, Settlement
from squadwar.model.orders import merged
from squadwar.model.problems import Refusal
from squadwar.model.roster import Roster
from squadwar.model.rulings import PositionRuling, Ruling
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.overruling import overruled
from squadwar.rules.frames.scenario_checks import checked_scenario
from squadwar.rules.frames.settlement import concession, settle
from squadwar.rules.lives.careers import careers, frame_roster
from squadwar.rules.resolve import resolve
from squadwar.theatre.arsenal import nations_of
from tests.cases import outcome
from tests.cases.placeholders import filled, log_text
from tests.cases.position import opening_state, scenario_of
from tests.cases.reading import BadCase, all_cases, record, world_of
from tests.cases.reading import world as plain_world
from tests.cases.second_plans import SecondPlans, checked_parts

_TERRAIN = Terrain(plain_world().map)
"""Most cases share it."""


class FixedDice(Dice):
    """Every die shows 1 unless the step fixes it, by purpose or by purpose and subject."""

    def __init__(self, fixed):
        super().__init__("fixed")
        self.fixed, self.unused = fixed, set(fixed)

    def roll(self, frame, purpose, subject, faces):
        key = next((key for key in (f"{purpose} {subject}", purpose) if key in self.fixed), None)
        self.unused.discard(key)
        value = self.fixed.get(key, 1)
        assert 1 <= value <= faces, f"the die '{key}' has {faces} faces and cannot show {value}"
        return Roll(purpose, subject, faces, value)


def _compare(expected, actual, label):
    found = list(outcome.differences(expected, actual, label)) if expected else []
    assert not found, "\n".join(found)


def _compare_refusals(expect, refused, label):
    if "refused" in expect and (len(expect) > 1 or not expect["refused"]):
        raise BadCase("a step that is refused expects the refusals and nothing else")
    found = {who: sorted(problem.rule for problem in problems) for who, problems in refused.items() if problems}
    wanted = {who: sorted(rules) for who, rules in expect.get("refused", {}).items()}
    assert found == wanted, f"{label}: expected the refusals {wanted}, found {refused}"


def _orders(world, state, step):
    orders, refused = {}, {}
    for side in SIDES:
        filed, refused[side] = checked_parts(side_view(world, state, side), getattr(step, side))
        orders[side] = merged(filed)
    return orders, refused


def _ruling(world, tree, manifest):
    if "object" in tree:
        tree = {**tree, "object": filled(world, manifest, tree["object"])}
    if tree.get("ruling") == "loss":
        tree["story"] = {"unit": manifest.objects[tree["object"]], "facts": [{"what": "destroyed"}]}
    return record(tree, Ruling)


class Squads:
    """The roster and the sorties of the steps so far."""

    def __init__(self, scenario):
        self.roster, self.flown, self.nations = Roster(), [], nations_of(scenario)

    def opening(self, step):
        self.roster = self.roster if step.roster is None else Roster(step.roster)
        return frame_roster(self.roster, self.flown, self.nations)

    def after(self, journal):
        self.flown += [(journal.frame, record) for record in journal.pilots]
        return careers(self.roster, self.flown, self.nations)


def _play_step(world, state, step, dice, label, squads):
    """The state that follows; the same state if the orders were refused."""
    early = [_ruling(world, tree, None) for tree in step.rulings if "object" not in tree]
    position = overruled(world, state, [ruling for ruling in early if isinstance(ruling, PositionRuling)], dice)
    orders, refused = _orders(world, position, step)
    second = SecondPlans(world, position, orders, step.second)
    refused = {side: [*problems, *second.refused.get(side, [])] for side, problems in refused.items()}
    _compare_refusals(step.expect, refused, label)
    if any(refused.values()):
        return state
    if step.concedes or step.agreed:
        settlement = concession(step.concedes) if step.concedes else Settlement(step.agreed, "agreed")
        after, journal = settle(world, state, settlement, early, dice)
        _compare(step.expect, outcome.of_frame(world, after, journal, None), label)
        return after
    terrain = _TERRAIN if world.map is _TERRAIN.map else None
    built = build_mission(world, position, orders, dogfight=step.dogfight, terrain=terrain)
    results = None
    if step.flown:
        results = debrief(built.manifest, [parse_events(log_text(world, built.manifest, step.log))])
        if results.unknown_lines or results.not_in_manifest:
            raise BadCase(f"{label}: the log has a line or an object that the program does not know")
    elif step.log:
        raise BadCase(f"{label}: a frame that is not flown has no log")
    rulings = [_ruling(world, tree, built.manifest) for tree in step.rulings]
    after, journal = resolve(world, state, orders, results, rulings, dice, squads.opening(step))
    found = outcome.of_frame(world, after, journal, built)
    found["lives"] = outcome.of_careers(squads.after(journal))
    found.update(second.outcome(after, journal))
    _compare(step.expect, found, label)
    return after


def play(case):
    """Raises AssertionError where the program and the case disagree, and BadCase where the case is malformed."""
    world, problems = world_of(scenario := scenario_of(case))
    if not problems:
        scenario, problems = checked_scenario(world, scenario)
    _compare_refusals(case.opens, {"scenario": problems}, "opens")
    if problems:
        if case.expect or case.then:
            raise BadCase("nothing follows a scenario that is refused")
        return
    state, squads = None, Squads(scenario)
    for number, step in enumerate([case, *case.then], 1):
        dice = Dice(case.seed) if case.seed else FixedDice(step.dice)
        if state is None:
            state = opening_state(world, case, scenario, dice)
            _compare(case.opens, outcome.of_state(world, state), "opens")
        if case.expect or case.then:
            state = _play_step(world, state, step, dice, f"step {number}", squads)
        unused = step.dice if case.seed else dice.unused
        assert not unused, f"step {number}: these dice were never rolled: {', '.join(sorted(unused))}"


def main(rules):
    """A line that starts with `FAILED` is a case that disagrees; one with `BROKE` could not be played out."""
    cases = [case for case in all_cases() if not rules or {case.rule, case.case} & set(rules)]
    failures = 0
    for case in cases:
        try:
            play(case)
        except Exception as error:
            failures += 1
            verdict = "FAILED" if isinstance(error, AssertionError | Refusal) else "BROKE"
            print(verdict, case.case, re.sub(r"\s*\n\s*", "; ", f"{type(error).__name__}: {error}"))
    print(f"{len(cases) - failures} of {len(cases)} cases hold")
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
