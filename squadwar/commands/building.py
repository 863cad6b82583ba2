"""`build`: the mission, its briefing and its manifest."""

from __future__ import annotations

from pathlib import Path

from squadwar.briefing.pages import SideBriefing
from squadwar.commands.briefings import add_briefings
from squadwar.commands.done import Done, commit_step
from squadwar.commands.hosting import install, install_folder
from squadwar.documents.document import to_yaml
from squadwar.il2.properties import Briefing
from squadwar.mission.host_sheet import host_sheet
from squadwar.mission.stand_ins import version_warnings
from squadwar.model.base import SIDES, Side
from squadwar.model.manifest import Manifest
from squadwar.model.problems import Refusal
from squadwar.model.rulings import AddLoss, Credit, EditResults, Strike
from squadwar.store.builds import require_no_log
from squadwar.store.digests import is_intact
from squadwar.store.filed import filed_orders
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.missions import frame_mission
from squadwar.words import Message, say


class Build(Done):
    """`files` are the two that the game needs. If they could not be copied to `game_folder`, `not_installed` is why."""

    manifest: Manifest
    host_sheet: list[str]
    files: list[Path]
    game_folder: Path | None = None
    not_installed: str | None = None


def _briefing(frame: FrameFolder, briefings: dict[Side, SideBriefing]) -> Briefing:
    state = frame.position
    red, blue = (briefings[side].in_game() for side in SIDES)
    title = f"{state.name}, frame {state.frame}"
    if not frame.campaign.world.map.surveyed:
        title = f"NOT FOR FLYING: {title}"
    return Briefing(title, f"{state.date}", red=red, blue=blue, neutral="Choose a seat to see your side's briefing.")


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
    from squadwar.commands.surveying import no_survey, take_survey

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
    orders, state = filed_orders(frame, change), frame.position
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
    change.write(briefing_file, _briefing(frame, briefings).to_bytes())
    warnings = [*_replaced_build(frame, manifest), *version_warnings(campaign.world.catalogue, manifest)]
    done = Build(manifest, sheet, [mission_file, briefing_file], warnings=warnings)
    commit_step(done, campaign, change, "built", frame.number, manifest.builder)
    return install_build(done, target) if target else done
