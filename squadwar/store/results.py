"""results.yaml: deriving it from the stored logs, and noticing that the GM has edited it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from squadwar.debrief.facts import debrief
from squadwar.debrief.lobby import seats_tried
from squadwar.debrief.roll_call import RollCall
from squadwar.debrief.touched_up import TouchedUp, touched_up
from squadwar.documents.document import Document, open_document, to_yaml
from squadwar.il2.mission import Mission
from squadwar.il2.runs import Log, Run
from squadwar.il2.text import CODE_PAGES, lines_in_code_page
from squadwar.migrations.readings import as_stored_by, code_page_then, with_changes_as_sentences
from squadwar.model.base import SIDES, digest
from squadwar.model.manifest import Manifest
from squadwar.model.problems import Problem, Refusal
from squadwar.model.results import LogSource, Results, Story
from squadwar.model.rulings import EditResults, Ruling, Rulings
from squadwar.rules.air.added_flights import SparePlanes
from squadwar.rules.frames.overruling import edited
from squadwar.store.digests import is_intact
from squadwar.store.filed import filed_orders
from squadwar.store.folder import FrameFolder
from squadwar.store.transaction import Transaction
from squadwar.words import Message

BUILT_COPY = "as-built.mis"
"""Kept beside a mission that was touched up, for telling what changed."""
_NO_REASON = "none given"
_HEADING = """What the log says of each object. The GM may correct this before 'squadwar resolve':
take an object out to strike its loss, or change a fact. An edit is recorded as a ruling."""


def _checksum(results: Results) -> str:
    return digest(replace(results, checksum=""))[:16]


def write_results(change: Transaction, frame: FrameFolder, results: Results, rulings: list[Ruling]) -> Results:
    """Write the results with the edits that the GM has made, and the rulings if they have changed."""
    results = edited(results, rulings)
    results.checksum = _checksum(results)
    change.write(frame.results_file, to_yaml(results, _HEADING))
    if rulings != frame.rulings:
        change.write(frame.rulings_file, to_yaml(Rulings(frame.number, rulings)))
    return results


def _stored(frame: FrameFolder, name: str) -> Path:
    path = frame.logs / Path(name).name
    if not path.is_file():
        raise Refusal.of("logs.stored_file_missing", path=path)
    return path


def _stored_log(frame: FrameFolder, source: LogSource) -> Path:
    path = _stored(frame, source.file)
    if not is_intact(path, source.sha256, source.text_sha256):
        raise Refusal.of("logs.stored_log_changed", path=path)
    return path


def built_mission_file(frame: FrameFolder, manifest: Manifest, stored: Results) -> Path:
    return frame.logs / BUILT_COPY if stored.flown_mission else frame.mission_file(manifest.mission)


def require_sources(frame: FrameFolder, manifest: Manifest, stored: Results) -> None:
    """Refuses unless the mission and the logs that the results came from are there, for `verify` to find."""
    for source in stored.logs:
        _stored_log(frame, source)
    if stored.flown_mission:
        _stored(frame, stored.flown_mission)
    built = built_mission_file(frame, manifest, stored)
    if not is_intact(built, manifest.sha256):
        raise Refusal(
            Message("logs.built_mission_changed", path=built)
            if built.exists()
            else Message("logs.built_mission_missing", path=built)
        )


def results_of(
    frame: FrameFolder, manifest: Manifest, runs: Sequence[tuple[Log, Run]], missions: tuple[Mission, Mission] | None
) -> Results:
    """`missions` are the one that was built and the one that was flown, if the GM touched it up.

    A dogfight's log may not name the AI's planes, so no flight that is added to one can be charged.
    """
    flown = TouchedUp(manifest)
    if missions:
        world, state = frame.campaign.world, frame.position
        charges = state.settings.charge_added_flights and not manifest.dogfight
        spare = SparePlanes(world, state, filed_orders(frame)) if charges else None
        flown = touched_up(world.catalogue, manifest, *missions, spare)
    results = debrief(flown.manifest, (log.events(run) for log, run in runs), flown.changes)
    # No order and no stored manifest tells of an added plane, so it has a story even if the log has none.
    for name in flown.planes:
        results.objects.setdefault(name, Story(flown.manifest.objects[name]))
    tried = seats_tried(flown.manifest, runs, flown.changes, results.host_seat)
    return replace(results, seats_tried=tried, added=list(flown.added))


def derive(frame: FrameFolder, manifest: Manifest, stored: Results) -> Results:
    """The results, unedited, of the logs and runs that the stored results name."""
    runs = []
    for source in stored.logs:
        path = _stored_log(frame, source)
        log = Log(path, source.encoding, source.code_page or code_page_then(lines_in_code_page(path, source.encoding)))
        if source.run > len(log.runs):
            raise Refusal.of("logs.stored_run_missing", path=frame.results_file, file=source.file, run=source.run)
        runs.append((log, log.runs[source.run - 1]))
    missions = None
    if stored.flown_mission:
        missions = Mission.read(_stored(frame, BUILT_COPY)), Mission.read(_stored(frame, stored.flown_mission))
    results = as_stored_by(stored.reader, results_of(frame, manifest, runs, missions))
    if stored.mission_changes:
        results = with_changes_as_sentences(results)
    return replace(results, logs=stored.logs, flown_mission=stored.flown_mission)


def _edit_problems(manifest: Manifest, base: Results, edit: EditResults) -> Iterator[Problem]:
    roll_call = RollCall(manifest)
    for name, story in edit.changed.items():
        known = (name, base.objects[name].unit) if name in base.objects else roll_call.find(name)
        if known != (name, story.unit):
            message = Message("logs.edit_not_in_manifest", name=name)
            yield Problem(("objects", name), message)


def results_if_readable(frame: FrameFolder) -> Results | None:
    """For a page that can do without them."""
    try:
        return open_results(frame).record if frame.results_file.exists() else None
    except Refusal:
        return None


def open_results(frame: FrameFolder) -> Document[Results]:
    """An editor may have saved it in a code page. A wrong guess at that would pass for an edit of the pilots' names."""
    document = open_document(frame.results_file, Results)
    if not document.warnings:
        return document
    readings = {page: open_document(frame.results_file, Results, encoding=page) for page in CODE_PAGES}
    unedited = [one for one in readings.values() if one.record.checksum == _checksum(one.record)]
    if found := next(iter(unedited), readings.get(frame.campaign.code_page() or "")):
        return found
    raise Refusal.of("files.code_page_unknown", path=frame.results_file)


def read_results(frame: FrameFolder, manifest: Manifest, reason: str | None = None) -> tuple[Results, list[Ruling]]:
    """The frame's results, and its rulings with one more for any hand edit that is not yet recorded."""
    document = open_results(frame)
    stored = document.record
    if stored.mission != manifest.mission:
        message = Message("logs.results_of_other_build", mission=manifest.mission)
        document.refuse([Problem(("mission",), message)])
    rulings: list[Ruling] = [
        replace(r, reason=reason) if reason and isinstance(r, EditResults) and r.reason == _NO_REASON else r
        for r in frame.rulings
    ]
    if stored.checksum == _checksum(stored):
        return stored, rulings
    base = edited(derive(frame, manifest, stored), frame.rulings)
    edit = EditResults(
        reason=reason or _NO_REASON,
        removed=[name for name in base.objects if name not in stored.objects],
        changed={name: story for name, story in stored.objects.items() if base.objects.get(name) != story},
        seconds=stored.seconds if stored.seconds != base.seconds else None,
    )
    document.refuse(_edit_problems(manifest, base, edit))
    stories = [*edit.changed.values(), *filter(None, map(base.objects.get, [*edit.removed, *edit.changed]))]
    edit.concerns = [side for side in SIDES if edit.seconds is not None or any(side in s.sides for s in stories)]
    made = [edit] if edit.removed or edit.changed or edit.seconds is not None else []
    return edited(base, [*made]), [*rulings, *made]
