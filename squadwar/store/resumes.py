"""The rest of a frame's mission, made from the mission that was built and the log so far."""

from __future__ import annotations

from hashlib import sha256

from squadwar.il2.mission import Mission
from squadwar.mission.resuming import Crash, rest_of_mission
from squadwar.model.base import digest
from squadwar.model.manifest import Manifest, Resume
from squadwar.model.results import Results
from squadwar.rules.air.verdicts import judged
from squadwar.store.folder import FrameFolder
from squadwar.store.results import built_mission_file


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
