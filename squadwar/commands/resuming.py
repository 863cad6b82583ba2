"""`build --resume`: the rest of a mission whose host crashed."""

from __future__ import annotations

from pathlib import Path

from msgspec.structs import replace

from squadwar.commands.building import Build, install_build
from squadwar.commands.done import commit_step
from squadwar.commands.hosting import install_folder
from squadwar.documents.document import to_yaml
from squadwar.mission.build import BUILDER
from squadwar.mission.host_sheet import resume_sheet
from squadwar.model.problems import Refusal
from squadwar.store.builds import require_build
from squadwar.store.folder import CampaignFolder
from squadwar.store.results import derive, read_results, require_sources
from squadwar.store.resumes import resumed_mission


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
    if record.seconds >= manifest.minutes * 60:
        raise Refusal.of("war.nothing_left_to_fly", minutes=manifest.minutes)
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
