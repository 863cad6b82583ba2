"""The words for the commands that prepare a war."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from squadwar.wording.outcome import Outcome, outcome_of

if TYPE_CHECKING:
    from squadwar.commands.start.maps import Mapped
    from squadwar.commands.start.scenario_init import Drafted
    from squadwar.commands.start.surveying import SurveyRead
    from squadwar.commands.step_result import StepResult
    from squadwar.model.map import Map


def _summary(map: Map) -> str:
    roads = sum(link.kind == "road" for link in map.links)
    sea = (
        f"{len(map.ports)} ports, {len(map.lanes)} {'lane' if len(map.lanes) == 1 else 'lanes'}, " if map.ports else ""
    )
    return (
        f"{map.name}: {len(map.towns)} towns, {len(map.airfields)} airfields, {sea}{roads} roads, "
        f"{len(map.links) - roads} railways, {len(map.bridges)} {'bridges' if map.surveyed else 'crossings to survey'}."
    )


def listed(maps: list[Map]) -> Outcome:
    return Outcome([f"{map.id:<14}{_summary(map)}" for map in maps], next_step="squadwar scenario init --map NAME")


def imported(done: Mapped, out: Path) -> Outcome:
    return outcome_of(done, [_summary(done.map)], f"squadwar map show {out}")


def traced(done: Mapped, out: Path) -> Outcome:
    outcome = imported(done, out)
    outcome.lines.append(f"Its missions will have MAP {done.map.terrain}. If the editor's differ, correct 'terrain'.")
    return outcome


def checked(done: Mapped, name: str) -> Outcome:
    return outcome_of(done, [_summary(done.map), "Nothing is wrong with it."], f"squadwar scenario init --map {name}")


def shown(done: Mapped) -> Outcome:
    return outcome_of(done, [_summary(done.map)], "open it in a browser")


def drafted(done: Drafted) -> Outcome:
    lines = []
    for side, setup in done.scenario.sides.items():
        lines.append(f"{side.title()} holds {', '.join(done.map.label(town) for town in setup.towns)}.")
    return outcome_of(done, lines, f"edit it, then squadwar new war --scenario {done.wrote[0]}")


def survey_written(done: StepResult, name: str) -> Outcome:
    in_the_game = "copy it into the game's Missions folder, load it in the Full Mission Builder and save it"
    return outcome_of(done, [], f"{in_the_game}; then squadwar map survey {name} --read THE_SAVED_FILE")


def survey_read(done: SurveyRead) -> Outcome:
    from squadwar.theatre.survey import survey_warnings

    before = done.before
    unmatched = {crossing for change in done.changes for crossing in change.unmatched}
    dropped = sum(change.dropped for change in done.changes)
    lines = [
        f"{before.name}: the game has {done.bridges} bridges, and {len(before.bridges) - len(unmatched)} of our "
        f"{len(before.bridges)} crossings match. Links rerouted: {len(done.changes) - dropped}. Dropped: {dropped}."
    ]
    outcome = outcome_of(done, lines, "start a war on this map, or build one that has not been built yet")
    outcome.warnings += survey_warnings(before, done.changes)
    return outcome


def survey_taken(done: StepResult) -> Outcome:
    outcome = outcome_of(done, ["This war has taken the survey."], "squadwar brief, for maps with the game's bridges")
    outcome.warnings = [warning for warning in outcome.warnings if warning not in done.warnings]
    return outcome
