"""The test mission as it was built, beside what its log says."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from squadwar.commands.judging.importing import import_logs
from squadwar.il2.events import Event
from squadwar.il2.mission import Mission
from squadwar.il2.runs import Log
from squadwar.model.problems import Refusal
from squadwar.model.results import Fact, Story
from squadwar.rules.air.verdicts import judged
from squadwar.rules.frames.deployment import deploy
from squadwar.store.builds import require_build
from squadwar.store.folder import CampaignFolder

Verdict = Literal["held", "failed", "not_tried"]
MOST_EVENTS = 50_000
"""Far more than half an hour of so small a mission gives."""


class Check(NamedTuple):
    """`claim` is what should be so, and `found` what the log shows. Neither holds a callsign."""

    claim: str
    verdict: Verdict
    found: str = ""


def judged_by(claim: str, holds: bool, found: str = "") -> Check:
    return Check(claim, "held" if holds else "failed", found)


class Evidence:
    """It imports the log into the small war, as a GM would. `events` are those of the run that counts."""

    def __init__(self, campaign: CampaignFolder, log: Path) -> None:
        frame = campaign.open_frame()
        self.manifest, orders = require_build(frame)
        runs = [run for run in Log(log).runs if (run.stem or "").casefold() == self.manifest.mission]
        if not runs:
            raise Refusal.of("first.no_run", mission=self.manifest.mission)
        if max(run.events for run in runs) > MOST_EVENTS:
            raise Refusal.of("first.run_too_long", mission=self.manifest.mission)
        self.map, self.state = campaign.world.map, frame.position
        self.mission = Mission.read(frame.mission_file(self.manifest.mission))
        self.sorties = deploy(campaign.world, self.state, orders).sorties
        self.imported = import_logs(campaign, [log])
        self.results = self.imported.results
        file, run = self.imported.choice.runs[0]
        self.log = self.imported.choice.logs[file].log
        self.events = list(self.log.events(run))
        self.lost = judged(self.map, self.state, self.results.objects).lost

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    @cached_property
    def named(self) -> set[str]:
        """All that the mission itself has told of. The lobby's list is read from the file, and so proves nothing."""
        lines = (event for event in self.events if event.kind != "trying_seat")
        return {name for event in lines for name in (event.actor, event.by, event.shared_by) if name}

    @cached_property
    def humans(self) -> dict[str, Story]:
        return {name: story for name, story in self.results.objects.items() if story.pilot}

    def facts_of_humans(self, what: str) -> list[Fact]:
        return [fact for story in self.humans.values() for fact in story.facts if fact.what == what]

    @cached_property
    def callsigns(self) -> set[str]:
        """Of the whole log."""
        events = (event for run in self.log.runs for event in self.log.events(run))
        return {event.pilot for event in events if event.pilot}
