"""The words for what a log means."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.briefing.formats import Plain
from squadwar.briefing.news import fold_flags
from squadwar.briefing.phrases import phrase
from squadwar.commands.importing import MOST_SHOWN, Discarded, Imported
from squadwar.model.base import SIDES
from squadwar.model.map import Map
from squadwar.report.sorties import hits_list, pilots_table
from squadwar.wording import scoreboard
from squadwar.wording.outcome import Outcome
from squadwar.wording.reading import guessed, read_as
from squadwar.wording.seals import outcome_of


def some(lines: list[str], total: int | None = None) -> str:
    """The first few of `total` lines, to go under a message."""
    more = (total or len(lines)) - min(len(lines), MOST_SHOWN)
    return "".join(f"\n  {line[:200]}" for line in lines[:MOST_SHOWN]) + (f"\n  and {more} more" if more else "")


def _runs(done: Imported) -> Iterator[str]:
    choice = done.choice
    for path in choice.repeats:
        yield f"{path} is the same as an earlier file, and counts once."
    for log, _ in choice.logs:
        yield from read_as(log.path, log.reading)
    yield f"Runs of {done.manifest.mission}:"
    yield from choice.menu()
    taken = " and ".join(str(choice.listed.index(candidate) + 1) for candidate in choice.runs)
    yield f"Taking run {taken}: {choice.why}."
    if len(choice.listed) > 1 and not choice.named:
        yield "To take another, add --run N; give --run twice to merge two."


def _losses(map: Map, done: Imported) -> Iterator[str]:
    yield f"The mission ran for {done.results.seconds // 60} minutes."
    for side in SIDES:
        yield f"{done.position.sides[side].name} ({side}):"
        told = [f"  {phrase(map, entry)} [{entry.rule}]" for entry in done.losses if side in entry.seen_by]
        yield from told or ["  Nothing lost or destroyed."]
    if done.fallen_bridges:
        yield f"Bridges down: {', '.join(map.label(bridge) for bridge in done.fallen_bridges)}. [A7]"
    yield from (f"{phrase(map, entry)} [{entry.rule}]" for entry in fold_flags(done.losses) if not entry.seen_by)


def _pilots(done: Imported) -> list[str]:
    table = [Plain().table(pilots_table(done.pilots))] if done.pilots else []
    return [*table, *(item.text for item in hits_list(done.pilots).items), *scoreboard.agreement(done.scoreboard)]


def import_warnings(done: Imported) -> Iterator[str]:
    results, minutes = done.results, done.manifest.minutes
    if not done.losses and not done.fallen_bridges:
        yield "This log has no losses at all. Check that it is the host's, and whole."
    still_due = any(results.seconds <= due.seconds and due.seconds < minutes * 60 for due in results.due)
    if still_due and results.seconds < (minutes - 1) * 60:
        flown = f"{results.seconds // 60} of {minutes} minutes"
        yield f"The log ends early, after {flown}. Flights were still due, whose drops and recon do not count."
    if not results.ended:
        yield "The log has no Mission END, as after a crash. What it holds counts; 'build --resume' writes the rest."
    if results.flown_mission:
        changes = some(results.mission_changes)
        yield f"The mission was changed after the build, and both sides will be told so.{changes}"
    if results.not_in_manifest:
        yield "These objects are not in the manifest, and are not counted:" + some(results.not_in_manifest)
    if results.unknown_lines:
        shown = some([f"{event.line}: {event.text}" for event in done.unknown], results.unknown_lines)
        yield f"Unknown lines, which are not counted: {results.unknown_lines}.{shown}"
    if done.keeps_edits:
        yield "Your edits to results.yaml are kept, as a ruling. 'squadwar rule list' shows it."


def imported(map: Map, done: Imported) -> Outcome:
    then = "squadwar resolve (correct anything first with squadwar rule)"
    outcome = outcome_of(done, [*_runs(done), *_losses(map, done), *_pilots(done)], then)
    fix = "import it again with --encoding cp1250, cp1251 or cp1252, which the war remembers"
    outcome.warnings += [warning for log, _ in done.choice.logs for warning in guessed(log.path, log.reading, fix)]
    outcome.warnings += [*import_warnings(done), *(scoreboard.difference(one) for one in done.scoreboard.differences)]
    return outcome


def discarded(done: Discarded) -> Outcome:
    return outcome_of(
        done, [f"The results and logs are now in {done.folder}."], "squadwar import LOG, or squadwar build"
    )
