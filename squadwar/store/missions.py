"""A frame's mission, and the rest of it after a crash, made from the campaign's files and given its name."""

from __future__ import annotations

from hashlib import sha256

from squadwar.il2.mission import Mission
from squadwar.mission.build import Built, build_mission
from squadwar.mission.resuming import Crash, rest_of_mission
from squadwar.mission.terrain import Terrain
from squadwar.model.base import digest
from squadwar.model.manifest import Manifest, Resume
from squadwar.model.orders import BothOrders
from squadwar.model.results import Results
from squadwar.rules.air.verdicts import judged
from squadwar.store.builds import build_inputs
from squadwar.store.folder import SCENERY_FILE, CampaignFolder, FrameFolder
from squadwar.store.results import built_mission_file


def frame_mission(
    frame: FrameFolder, orders: BothOrders, dogfight: bool, terrain: Terrain | None = None
) -> tuple[Built, bytes]:
    """The mission and the bytes of its file. Its name is unique to the war, the frame and what it was built from."""
    campaign: CampaignFolder = frame.campaign
    scenario, scenery_file = campaign.campaign.scenario, campaign.root / SCENERY_FILE
    built = build_mission(
        campaign.world,
        frame.position,
        orders,
        dogfight=dogfight,
        game_version=scenario.game_version,
        scenery=Mission.read(scenery_file) if scenario.scenery else None,
        terrain=terrain,
    )
    data, manifest = built.mission.to_bytes(), built.manifest
    manifest.inputs, manifest.sha256 = build_inputs(frame, orders), sha256(data).hexdigest()
    manifest.mission = mission_name(frame, manifest)
    return built, data


def mission_name(frame: FrameFolder, manifest: Manifest) -> str:
    """The log repeats the name, so the builder goes into it. Builder 1 left its own number out."""
    builder = [manifest.builder] if manifest.builder > 1 else []
    build = digest(frame.campaign.campaign.seed, manifest.inputs, manifest.sha256, *builder)[:6]
    mark = "" if frame.campaign.world.map.surveyed else "-not-for-flying"
    return f"{frame.campaign.mission_prefix}{mark}-f{frame.number:03}-{build}"


def _crash(frame: FrameFolder, results: Results) -> Crash:
    """A plane that is to be repaired, or whose accident is forgiven, flies no more in this mission."""
    verdicts = judged(frame.campaign.world.map, frame.position, results.objects)
    on_the_ground = [story for story in results.objects.values() if story.unit.kind != "plane"]
    killers = (fact.by for story in on_the_ground for fact in story.facts)
    attacked = {by.name for by in killers if by and by.side and not by.ground}
    fell = {name: loss.fact.seconds for name, loss in verdicts.lost.items() if name.startswith("Bridge")}
    return Crash(results.seconds, {*verdicts.lost, *verdicts.repaired, *verdicts.forgiven}, attacked, fell)


def resumed_mission(frame: FrameFolder, manifest: Manifest, results: Results) -> tuple[Resume, bytes]:
    """`results` are those of the runs so far, as the log has them."""
    flown = Mission.read(built_mission_file(frame, manifest, results))
    rest, names = rest_of_mission(frame.campaign.world, frame.position, flown, manifest, _crash(frame, results))
    data = rest.to_bytes()
    fingerprint = sha256(data).hexdigest()
    name = f"{manifest.mission.rpartition('-')[0]}-{digest(manifest.mission, fingerprint)[:6]}"
    return Resume(name, fingerprint, results.seconds, len(results.logs), names), data
