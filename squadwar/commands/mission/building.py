"""`build`: the mission, its briefing and its manifest. `--resume` writes the rest of one whose host crashed."""

from __future__ import annotations

from pathlib import Path

from msgspec.structs import replace

from squadwar.briefing.pages import SideBriefing
from squadwar.commands.mission.hosting import install, install_folder
from squadwar.commands.mission.turnout import with_sign_ups
from squadwar.commands.orders.briefings import add_briefings
from squadwar.commands.step_result import StepResult, commit_step
from squadwar.documents.document import to_yaml
from squadwar.il2.mission import Mission
from squadwar.il2.properties import Briefing
from squadwar.mission.build import BUILDER
from squadwar.mission.host_sheet import host_sheet, resume_sheet
from squadwar.mission.stand_ins import version_warnings
from squadwar.model.base import SIDES, Side
from squadwar.model.manifest import Manifest, Resume
from squadwar.model.problems import Refusal
from squadwar.model.results import Results
from squadwar.model.rulings import AddLoss, Credit, EditResults, Strike
from squadwar.store.builds import require_build, require_no_log
from squadwar.store.digests import is_intact
from squadwar.store.filed import filed_orders
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.missions import frame_mission, resumed_mission
from squadwar.store.results import derive, read_results, require_sources
from squadwar.words import Message, say


class Build(StepResult):
    """`files` are the two that the game needs. If they could not be copied to `game_folder`, `not_installed` is why."""

    manifest: Manifest
    host_sheet: list[str]
    files: list[Path]
    game_folder: Path | None = None
    not_installed: str | None = None


def _briefing(frame: FrameFolder, briefings: dict[Side, SideBriefing], dogfight: bool) -> Briefing:
    state = frame.position
    red, blue = (briefings[side].in_game() for side in SIDES)
    title = f"{state.name}, frame {state.frame}"
    if not frame.campaign.world.map.surveyed:
        title = f"NOT FOR FLYING: {title}"
    neutral = "Choose a seat to see your side's briefing."
    neutral += "" if dogfight else " If you choose an enemy seat, both sides are told."
    return Briefing(title, f"{state.date}", red=red, blue=blue, neutral=neutral)


def install_build(done: Build, folder: Path) -> Build:
    """The build is saved by now, so a folder that will not take it is no reason to refuse."""
    done.game_folder = folder
    try:
        done.wrote += install(done.files, folder)
    except Refusal as refusal:
        done.not_installed = refusal.messages[0]
    return done


def build(campaign: CampaignFolder, *, dogfight: bool = False, game: Path | None = None) -> Build:
    """A war whose map has been surveyed since it began takes the survey first."""
    if campaign.world.map.surveyed:
        return _build(campaign, dogfight, game)
    from squadwar.commands.start.surveying import no_survey, take_survey

    if not (taken := take_survey(campaign)):
        raise no_survey(campaign)
    try:
        done = _build(campaign, dogfight, game)
    except Refusal as refusal:
        raise Refusal(Message("war.surveyed_but_not_built"), *taken.warnings, *refusal.messages) from None
    done.warnings += [Message("war.survey_taken"), *taken.warnings]
    return done


def build_on_paper(campaign: CampaignFolder) -> Build:
    """For the simulator, which needs no survey. Without one, the mission is marked as not for flying."""
    return _build(campaign, dogfight=False, game=None)


def _replaced_build(frame: FrameFolder, manifest: Manifest) -> list[str]:
    """Otherwise the same orders give the same mission, so a GM may not expect a new one."""
    earlier = frame.manifest
    if not earlier or earlier.builder == manifest.builder or earlier.inputs != manifest.inputs:
        return []
    return [Message("war.replaces_earlier_build", mission=earlier.mission, release=earlier.release)]


def _build(campaign: CampaignFolder, dogfight: bool, game: Path | None) -> Build:
    """An earlier build, or a copy that the GM touched up, is moved aside."""
    frame, change = campaign.open_frame(), campaign.transaction()
    require_no_log(frame, Message("war.mission_stands"))
    target = install_folder(game, dogfight) if game else None
    orders = filed_orders(frame, change)
    frame = frame if dogfight else with_sign_ups(frame, orders, change)
    state = frame.position
    built, data = frame_mission(frame, orders, dogfight)
    manifest = built.manifest
    mission_file, briefing_file = (frame.mission_file(manifest.mission, suffix) for suffix in (".mis", ".properties"))
    names_objects = any(isinstance(ruling, Strike | AddLoss | EditResults | Credit) for ruling in frame.rulings)
    if names_objects and not (frame.manifest and frame.manifest.mission == manifest.mission):
        raise Refusal.of("war.rulings_name_last_build")
    if not is_intact(mission_file, manifest.sha256):
        change.move_aside([mission_file.parent], frame.aside)
    if frame.manifest and frame.manifest.mission == manifest.mission:
        manifest.resumes = frame.manifest.resumes
    sheet = host_sheet(campaign.world.map, state, built)
    if not campaign.world.map.surveyed:
        sheet.insert(0, "NOT FOR FLYING: the map has not been surveyed, so the game lacks these bridge indexes.")
    change.write(mission_file, data)
    change.write(frame.manifest_file, to_yaml(manifest))
    # The file is for the host, who reads it in the room or is sent it, and types no commands.
    change.write(frame.manifest_file.with_name("host-sheet.txt"), "".join(f"{say(line, 'room')}\n" for line in sheet))
    briefings = add_briefings(change, frame, state, campaign.undos(), (manifest, orders))
    change.write(briefing_file, _briefing(frame, briefings, dogfight).to_bytes())
    warnings = [*_replaced_build(frame, manifest), *version_warnings(campaign.world.catalogue, manifest)]
    done = Build(manifest, sheet, [mission_file, briefing_file], warnings=warnings)
    commit_step(done, campaign, change, "built", frame.number, manifest.builder)
    return install_build(done, target) if target else done


def _why_nothing_is_left(manifest: Manifest, rest: Resume, mission: bytes) -> str | None:
    if rest.seconds >= manifest.minutes * 60:
        return Message("war.nothing_left_to_fly", minutes=manifest.minutes)
    wings, hosts_wing = Mission.from_bytes(mission).flights, manifest.host_seat and manifest.host_seat.wing
    if all(wing.name == hosts_wing for wing in wings):
        return Message("war.no_flight_left")
    # The game starts a co-op only when its host has a seat (A27).
    return Message("war.no_seat_left") if all(wing.only_ai or wing.start_time for wing in wings) else None


def is_flown_out(frame: FrameFolder, manifest: Manifest, stored: Results) -> bool:
    """Whether a co-op crashed so late that the rest of it would have nothing to fly."""
    if manifest.dogfight or stored.flown_mission:
        return False
    return bool(_why_nothing_is_left(manifest, *resumed_mission(frame, manifest, derive(frame, manifest, stored))))


def resume(campaign: CampaignFolder, game: Path | None = None) -> Build:
    """It goes by the imported log alone. Rulings and edits take effect when the frame is resolved."""
    frame, change = campaign.open_frame(), campaign.transaction()
    manifest = require_build(frame)[0]
    if not frame.results_file.exists():
        raise Refusal.of("war.no_log_to_resume")
    if manifest.dogfight:
        raise Refusal.of("war.dogfight_not_resumed")
    stored = read_results(frame, manifest)[0]
    require_sources(frame, manifest, stored)
    if stored.flown_mission:
        raise Refusal.of("war.touched_up_not_resumed")
    target = install_folder(game, False) if game else None
    record, data = resumed_mission(frame, manifest, derive(frame, manifest, stored))
    if why := _why_nothing_is_left(manifest, record, data):
        raise Refusal(why)
    record.builder = BUILDER
    earlier = [other for other in manifest.resumes if other.runs < record.runs]
    manifest = replace(manifest, resumes=[*earlier, record])
    files = [frame.mission_file(record.mission, suffix) for suffix in (".mis", ".properties")]
    change.write(files[0], data)
    change.write(files[1], frame.mission_file(manifest.mission, ".properties"))
    change.write(frame.manifest_file, to_yaml(manifest))
    done = Build(manifest, resume_sheet(manifest, record), files)
    commit_step(done, campaign, change, "resumed", frame.number, BUILDER)
    return install_build(done, target) if target else done
