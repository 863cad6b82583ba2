"""A trial war: a few frames against the staff, each planned and built beforehand, for one who is new to it all."""

from __future__ import annotations

import tempfile
from pathlib import Path

from msgspec.structs import asdict, replace

from squadwar.commands.judging.resolving import resolve_frame
from squadwar.commands.mission.building import build
from squadwar.commands.orders.filing import add_orders
from squadwar.commands.orders.staffing import commented
from squadwar.commands.simulating import simulate_frame
from squadwar.commands.start.starting import new_campaign
from squadwar.documents import yaml_writer
from squadwar.documents.document import Document, open_document
from squadwar.model.base import Side, as_json, enemy
from squadwar.model.orders import Orders
from squadwar.model.problems import Refusal
from squadwar.model.room import Arrangements
from squadwar.model.scenario import Scenario
from squadwar.rules.air.runways import flyable
from squadwar.staff.planning import plan_frame
from squadwar.store import own_files
from squadwar.store.backups import BACKUPS
from squadwar.store.builds import valid_build
from squadwar.store.filed import still_to_file
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.library import built_in_scenarios, combat_model
from squadwar.store.room import RoomFolder, new_secret
from squadwar.store.transaction import COMMIT, LOCK, PENDING, Transaction

SCENARIO, NAME, FRAMES = "balaton-1945", "Trial at Lake Balaton", 4
SIDE: Side = "blue"
"""It attacks first."""
CALLSIGN = "Newcomer"
"""Until a log tells his own."""
OLD_TRIALS = "old-trials"


def begin_trial(root: Path, seed: str | None = None) -> None:
    scenario = open_document(built_in_scenarios()[SCENARIO], Scenario, typed=True).record
    tree = as_json(replace(scenario, name=NAME, last_frame=FRAMES))
    tree["sides"][SIDE]["pilots"] = 1
    tree["sides"][enemy(SIDE)]["staff"] = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "trial.yaml"
        path.write_bytes(yaml_writer.dump(tree).encode())
        new_campaign(root, str(path), seed, trial=True)


def require_trial(campaign: CampaignFolder) -> None:
    if not campaign.campaign.trial:
        raise Refusal.of("first.not_a_trial")


def _callsign(campaign: CampaignFolder) -> str:
    flown = (record for frame in reversed(campaign.resolved_frames()) for record in frame.journal.pilots)
    return next((record.pilot for record in flown if record.side == SIDE), CALLSIGN)


def _file_a_plan(frame: FrameFolder) -> None:
    """He leads a strike if there is one, since it always has something to shoot at."""
    planned = plan_frame(frame.view(SIDE))
    open_flights = [flight for flight in planned.orders.flights if flyable(frame.campaign.world, flight)]
    if own := max(open_flights, key=lambda flight: (flight.pattern == "attack", flight.count), default=None):
        own.pilots = [_callsign(frame.campaign)]
    add_orders(frame.campaign, [Document("the staff's orders", commented(planned), Orders, typed=True)])


def get_ready(campaign: CampaignFolder) -> None:
    """Whatever the open frame still lacks before it can be flown: his side's plan, and the mission."""
    require_trial(campaign)
    frame = campaign.current()
    if frame.state.winner or frame.results_file.exists():
        return
    if still_to_file(frame, SIDE):
        _file_a_plan(frame)
    if not valid_build(campaign.open_frame()):
        build(campaign)


def go_on(campaign: CampaignFolder, *, on_paper: bool) -> None:
    """Resolve the frame by the log that is in, or by one flown `on_paper`. Then get the next one ready."""
    get_ready(campaign)
    if on_paper:
        simulate_frame(campaign, combat_model("fitted"))
    else:
        resolve_frame(campaign)
    get_ready(campaign)


def leave_trial(campaign: CampaignFolder, room: RoomFolder) -> Path:
    """Frees the folder for another war, in one step. Nothing is deleted: it returns where the trial's files went.

    The GM and the host keep their links. The others led to a side, so they are made anew.
    """
    require_trial(campaign)
    root, stays = campaign.root, (LOCK, PENDING, COMMIT, own_files.ROOM, own_files.SEALED_MARK, BACKUPS)
    paths = [path for path in own_files.entries(root) if path.name not in stays]
    paths += [path for path in own_files.entries(root / BACKUPS) if path.name != own_files.ROOM]
    with room.holding_back():
        for folder in (room.path, root / BACKUPS / own_files.ROOM):
            paths += [path for path in own_files.entries(folder) if path.name.startswith(("week-", "posted."))]
        change = Transaction(root)
        aside = change.move_aside(paths, room.path / OLD_TRIALS, whole_names=True)
        with room.changing_links() as links:
            links.tokens = {role: old if role in ("gm", "host") else new_secret() for role, old in links.tokens.items()}
            links.teams, links.pilots = {}, []
        with room.changing_arrangements() as now:
            kept = Arrangements(now.sealed, address=now.address, served_at=now.served_at, webhooks=now.webhooks)
            for key, value in asdict(kept).items():
                setattr(now, key, value)
        room.add_to(change)
        change.commit()
    return aside
