"""`resolve` and `undo`: closing a frame, and opening it again."""

from __future__ import annotations

from pathlib import Path

import msgspec

from squadwar.commands.news.war_page import WAR_PAGE, war_page_text
from squadwar.commands.night.seats import keep_seats
from squadwar.commands.night.second_orders import SecondOrders, file_second_plans
from squadwar.commands.orders.briefings import add_briefings
from squadwar.commands.pilots.logbook import logbook_file, sorties_before
from squadwar.commands.pilots.reading import flyers_of, roster_to_seal, roster_with
from squadwar.commands.step_result import StepResult, commit_step
from squadwar.documents.document import to_yaml
from squadwar.il2.mis import MisFile
from squadwar.model.base import SIDES
from squadwar.model.journal import Journal
from squadwar.model.problems import Refusal
from squadwar.model.results import Results
from squadwar.model.rulings import AddLoss, PositionRuling
from squadwar.model.scenario import Undo, Undos
from squadwar.model.state import State
from squadwar.report.frame import frame_reports
from squadwar.report.logbook import pilot_pages, sorties_of
from squadwar.report.replay import Flown, for_replay
from squadwar.rules.victory import result
from squadwar.store.builds import require_build, require_no_log, valid_build
from squadwar.store.filed import filed_orders
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.replay import replay
from squadwar.store.second_plans import follows_tonight
from squadwar.store.transaction import Transaction
from squadwar.theatre.arsenal import nations_of
from squadwar.words import Message


def add_pilot_pages(change: Transaction, frame: FrameFolder, journal: Journal) -> None:
    sorties = [*sorties_before(frame), *sorties_of(frame.campaign.world.map, journal)]
    change.write(logbook_file(frame), msgspec.json.encode(sorties))
    pilots, nations = roster_with(frame.campaign, flyers_of(sorties)), nations_of(frame.campaign.campaign.scenario)
    for name, text in pilot_pages(frame.position, sorties, pilots, nations).items():
        change.write(frame.path / name, text)


class Resolved(StepResult):
    """`after` is the next frame as it opens, or the final position. If it `follows_tonight` (F11), there is a pause."""

    journal: Journal
    after: State
    second_orders: list[SecondOrders] = []
    follows_tonight: bool = False


class Undone(StepResult):
    """`frame` is open again, and what came after it is in `folder`. If it `was_settled` (F10), the war goes on."""

    frame: int
    folder: Path
    was_settled: bool = False


def flown_for_replay(frame: FrameFolder, results: Results | None) -> Flown | None:
    """The mission as it was built, since the manifest knows nothing of what the GM then changed."""
    if not (results and frame.manifest):
        return None
    from squadwar.store.results import built_mission_file

    return Flown(for_replay(MisFile.read(built_mission_file(frame, frame.manifest, results)), frame.manifest), results)


def resolve_frame(campaign: CampaignFolder, *, unflown: bool = False, reason: str | None = None) -> Resolved:
    """`reason` goes with a hand edit of results.yaml."""
    frame, change = campaign.open_frame(), campaign.transaction()
    results, rulings = None, frame.rulings
    if unflown:
        require_no_log(frame, Message("war.cannot_be_unflown"))
        names_objects = any(isinstance(ruling, AddLoss) for ruling in rulings)
        orders = require_build(frame)[1] if names_objects else filed_orders(frame, change)
    elif frame.results_file.exists():
        from squadwar.store.results import read_results, require_sources, write_results

        manifest, orders = require_build(frame)
        results, rulings = read_results(frame, manifest, reason)
        require_sources(frame, manifest, results)
        if rulings != frame.rulings:
            results = write_results(change, frame, results, rulings)
    else:
        raise Refusal.of("war.no_log", frame=frame.number)
    if roster := roster_to_seal(frame, results):
        change.write(frame.roster_file, to_yaml(roster))
    after, journal = replay(frame, orders, results, rulings, roster)
    return close_frame(frame, change, after, journal, flown_for_replay(frame, results))


def close_frame(
    frame: FrameFolder, change: Transaction, after: State, journal: Journal, flown: Flown | None = None
) -> Resolved:
    """Write the journal, the reports and what follows the frame, and seal them."""
    campaign = frame.campaign
    following = FrameFolder(campaign, after.frame)
    change.write(frame.journal_file, to_yaml(journal))
    for name, text in frame_reports(campaign.world, frame.position, after, journal, flown).items():
        change.write(frame.path / name, text)
    add_pilot_pages(change, frame, journal)
    change.write(following.state_file, to_yaml(after))
    add_briefings(change, following, after, campaign.undos(), None)
    if after.winner:
        change.write(campaign.root / WAR_PAGE, war_page_text(campaign, (after, journal)))
    following.state = after
    done = Resolved(journal, after, file_second_plans(change, following, journal), follows_tonight(following))
    commit_step(done, campaign, change, "resolved", frame.number, settlement=journal.settlement)
    for side in SIDES:
        keep_seats(following, side)
    return done


def ruling_that_cannot_stand(frame: FrameFolder) -> int | None:
    """The number of the first that fails once the fighting is over, such as a count for a town that was not taken."""
    from squadwar.store.results import read_results

    manifest, orders = require_build(frame)
    results, rulings = read_results(frame, manifest) if frame.results_file.exists() else (None, frame.rulings)
    at_close = [n for n, ruling in enumerate(rulings, 1) if isinstance(ruling, PositionRuling) and ruling.at_close]
    for last in (0, *at_close):
        try:
            replay(frame, orders, results, [one for n, one in enumerate(rulings, 1) if n <= last or n not in at_close])
        except Refusal:
            return last or None
    return None


def undo(campaign: CampaignFolder, reason: str = "") -> Undone:
    """The earlier frame keeps its orders, log and rulings, so resolving again gives the same frame."""
    latest, change = campaign.current(), campaign.transaction()
    if latest.number == 1:
        raise Refusal.of("war.nothing_to_undo")
    frame = FrameFolder(campaign, latest.number - 1)
    written = [
        latest.path,
        frame.journal_file,
        frame.roster_file,
        frame.path / "report.html",
        frame.path / "reports",
        logbook_file(frame),
        frame.path / "messages",
        frame.path / "briefings",
    ]
    folder = change.move_aside([*written, campaign.root / WAR_PAGE], campaign.root / "undone")
    undos = [*campaign.undos(), Undo(frame.number, folder.relative_to(campaign.root).as_posix(), reason)]
    change.write(campaign.undos_file, to_yaml(Undos(undos)))
    add_briefings(change, frame, frame.position, undos, valid_build(frame))
    ending = result(campaign.world.map, latest.state)
    done = Undone(frame.number, folder, was_settled=bool(ending and ending.is_settled))
    return commit_step(done, campaign, change, "undone", frame.number)
