"""The debrief of a co-op that is no part of a war, as plain text and as data for programs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from squadwar.briefing.document import Item, Items, Section, Text, part
from squadwar.briefing.formats import Plain
from squadwar.briefing.phrases import counted, joined
from squadwar.commands.judging.debriefing import Debriefed, Rehearsed
from squadwar.debrief.coop import Cause, CoopDebrief, cause_of
from squadwar.model.base import SIDES, Side, as_json
from squadwar.model.journal import PilotRecord
from squadwar.report import air_words
from squadwar.report.sorties import deeds, downings, pilots_table
from squadwar.rules.air.crews import is_aboard
from squadwar.wording import scoreboard
from squadwar.wording.importing import some
from squadwar.wording.outcome import Outcome
from squadwar.words import Message

_CAUSES: dict[Cause, str] = {
    "planes": "to planes",
    "ground_fire": "to ground fire",
    "other": "to accidents or its own side",
}
_MOVES = {"took_off": "Took off", "landed": "Landed"}


class _NoMap:
    """With no map, a place is its own name."""

    def label(self, place: str) -> str:
        return place


def _sortie(debrief: CoopDebrief, record: PilotRecord) -> Item:
    story = debrief.results.objects[record.name or ""]
    man = next(man for man in story.crew if man.callsign == record.pilot)
    moves = [fact for fact in story.facts if fact.what in ("took_off", "landed") and is_aboard(man, fact)]
    times = [f"{_MOVES[fact.what]} at {air_words.time_of_day(debrief.hour, fact.seconds)}." for fact in moves]
    who = f"{record.pilot} ({record.side.title()} {air_words.seat_of(record)}, {record.name})"
    return Item(" ".join([f"{who}:", *(times or ["No take-off is logged."]), *deeds(_NoMap(), record, debrief.hits)]))


def _losses(debrief: CoopDebrief, side: Side) -> Iterator[Item]:
    own, hits = debrief.losses[side], [hit for hit in debrief.hits if hit.victim.side == side]
    causes = joined([f"{own.lost[cause]} {words}" for cause, words in _CAUSES.items() if cause in own.lost])
    lost = f"{side.title()} lost {sum(own.lost.values()) or 'none'} of its {counted(own.planes, 'planes')}"
    repairs = f" {counted(own.for_repair, 'planes')} came home damaged, for repair." if own.for_repair else ""
    yield Item(f"{lost}: {causes}.{repairs}" if causes else f"{lost}.{repairs}")
    for cause, words in _CAUSES.items():
        if ground := [hit for hit in hits if not air_words.is_plane(hit) and cause_of(hit) == cause]:
            yield Item(f"{side.title()} lost {air_words.things(ground)} {words}.")


def _against_the_scoreboard(debrief: CoopDebrief) -> list[str]:
    compared = debrief.scoreboard
    if not compared.checked:
        return ["The log has none. The game writes it when the host leaves the screen of scores."]
    gone = [
        man.callsign
        for story in debrief.results.objects.values()
        for man in story.crew
        if man.score and man.score.state == "Left the Game"
    ]
    untold = [f"For {joined(gone)} it says only 'Left the Game', so the fate is from the log's lines."] if gone else []
    return [*scoreboard.agreement(compared), *untold, *map(scoreboard.difference, compared.differences)]


def debrief_lines(debrief: CoopDebrief) -> list[str]:
    bridges = [hit.place or "" for hit in debrief.hits if hit.victim.kind == "bridge"]
    losses = [item for side in SIDES for item in _losses(debrief, side)]
    told = [Item(words) for _, words in downings(_NoMap(), debrief.hour, debrief.hits)]
    sections = [
        *part("Pilots", pilots_table(debrief.pilots), "No human flew."),
        *part("Sorties", Items([_sortie(debrief, record) for record in debrief.pilots])),
        *part("Who shot down whom", Items(told)),
        *part("Losses", Items([*losses, *([Item(f"Down: {joined(bridges)}.")] if bridges else [])])),
    ]
    if debrief.pilots:
        sections.append(Section("The game's scoreboard", list(map(Text, _against_the_scoreboard(debrief)))))
    return list(Plain().blocks(sections))


def side_warnings(by_type_alone: list[str]) -> list[str]:
    if not by_type_alone:
        return []
    return [Message("logs.side_by_type", flights=by_type_alone)]


def debrief_warnings(done: Debriefed) -> list[str]:
    results, warnings = done.debrief.results, side_warnings(done.by_type_alone)
    if not results.ended:
        warnings.append(Message("logs.no_end"))
    if results.not_in_manifest:
        warnings.append(Message("logs.not_in_mission", objects=some(results.not_in_manifest)))
    if results.unknown_lines:
        warnings.append(Message("logs.unknown_line_count", count=results.unknown_lines))
    return warnings


def debriefed(done: Debriefed) -> Outcome:
    run = done.run
    heading = f"{run.mission or 'No mission named'}, {run.date or 'no date'}: {counted(run.seconds // 60, 'minutes')}."
    if done.other_runs:
        heading += f" These are lines {run.first_line}-{run.last_line}. For another run of the log, add --run N."
    return Outcome(["\n\n".join([heading, *debrief_lines(done.debrief)])], debrief_warnings(done))


def rehearsed(done: Rehearsed) -> Outcome:
    heading = f"Flown on paper for {counted(done.debrief.results.seconds // 60, 'minutes')}. All of this is synthetic."
    return Outcome(
        ["\n\n".join([heading, *debrief_lines(done.debrief)])], side_warnings(done.by_type_alone), done.wrote
    )


def debrief_data(debrief: CoopDebrief) -> dict[str, Any]:
    """For `--json`. Every key of a pilot is there, also where it is 0."""
    differences = [
        {"pilot": one.record.pilot, "what": one.what, "ours": one.ours, "game": one.games}
        | {"why": [reason.why for reason in one.reasons]}
        for one in debrief.scoreboard.differences
    ]
    return {
        "seconds": debrief.results.seconds,
        "pilots": [as_json(asdict(r) | {"shots": r.shots and asdict(r.shots)}) for r in debrief.pilots],
        "losses": as_json(debrief.losses),
        "hits": as_json(debrief.hits),
        "scoreboard": {"checked": [record.pilot for record in debrief.scoreboard.checked], "differences": differences},
    }
