"""One act is one transaction: the war's step, its line in the frame's record, and the room's other files."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from squadwar.commands.judging.importing import Imported
from squadwar.commands.judging.overruling import Overruled, Withdrawn
from squadwar.commands.judging.resolving import Resolved
from squadwar.commands.mission.building import Build
from squadwar.commands.orders.filing import Filed
from squadwar.commands.progress import Stage
from squadwar.commands.start.surveying import SurveyTaken
from squadwar.commands.step_result import StepResult
from squadwar.model.base import Side
from squadwar.model.names import fold
from squadwar.model.room import Actor, Happening, Week, What
from squadwar.model.rulings import PositionRuling
from squadwar.model.seals import SECOND
from squadwar.room.standing import Standing
from squadwar.room.war_room import WarRoom
from squadwar.room.week import DEEDS, teams_that_used_the_opening, with_outdated_consent
from squadwar.store.folder import CampaignFolder
from squadwar.store.transaction import Transaction
from squadwar.words import Message, code_of

Ask = Callable[[list[str]], None]
"""Is given the warnings that a person should see first. It raises to stop the act."""


def _unasked(warnings: list[str]) -> None:
    """Whoever had to be asked has been."""


def _voids_the_build(done: StepResult, change: Transaction, standing: Standing) -> bool:
    if isinstance(done, Overruled):
        return done.voided_build and not done.flown
    if isinstance(done, Withdrawn):
        return isinstance(done.ruling, PositionRuling) and not done.ruling.at_close
    if isinstance(done, Filed):
        paths = [path for path in change.files if path.parent.name == "orders" and not path.name.startswith(SECOND)]
        return any(not path.exists() or path.read_bytes() != change.files[path] for path in paths)
    if isinstance(done, Build):
        return standing.seen.stage == "fly" and done.manifest.mission != standing.seen.to_fly
    step = done.seal and done.seal.step
    return step in ("undone", "discarded") or (step == "resolved" and standing.seen.stage == "fly")


def _details(done: StepResult) -> dict[str, Any]:
    if isinstance(done, Filed):
        parts = done.orders or done.second_plans
        sides, gave_way = [part.side for part in parts], "war.gave_way_to_patrol" in map(code_of, done.warnings)
        return {"sides": sides, "team": parts[0].team, "split": bool(done.split), "gave_way": gave_way}
    if isinstance(done, Resolved):
        return {"unflown": not done.journal.flown, "settlement": done.journal.settlement}
    if isinstance(done, SurveyTaken):
        return {"links_dropped": done.dropped}
    if isinstance(done, Imported):
        return {"runs": done.choice.numbers(), "minutes": done.results.seconds // 60}
    return {}


class Act:
    """`name` is that of the GM's act, if it is one. `standing` is how things were before it."""

    def __init__(
        self, room: WarRoom, campaign: CampaignFolder, standing: Standing, by: Actor, name: str | None, ask: Ask
    ) -> None:
        self.room, self.campaign, self.standing, self.ask = room, campaign, standing, ask
        self._by, self._name = by, name
        self._seals = len(standing.seen.seals)

    @contextmanager
    def week(self) -> Iterator[Week]:
        with self.room.folder.changing_week(self.standing.seen.frame) as week:
            yield week

    def _happening(self, what: What, **details: Any) -> Happening:
        return replace(Happening(what, self._seals, self.standing.now, self._by, self._name), **details)

    def note(self, what: What, **details: Any) -> None:
        """Add a line to the frame's record. A step of the war adds its own."""
        with self.week() as week:
            week.record.append(one := self._happening(what, **details))
        if what == "downloaded":
            self._follow_up(one)

    def let_proposals_lapse(self, unless_possible_in: Stage | None = None) -> None:
        with self.week() as week:
            for proposal in (one for one in week.proposals if one.is_unsettled):
                if unless_possible_in not in DEEDS[proposal.act].stages:
                    proposal.state = "lapsed"
                    week.record.append(self._happening("lapsed", by="clock", act=proposal.act))

    def _still_open(self, side: Side, step: Happening) -> bool:
        if step.what in ("imported", "resolved", "undone"):
            return False
        if side not in step.sides or step.what == "planned":
            return True
        used = {*teams_that_used_the_opening(self.standing, side), fold(step.team or "")}
        return bool(step.team) and not set(map(fold, self.standing.seen.teams.get(side, ()))) <= used

    def _follow_up(self, one: Happening) -> None:
        """What a step or a download does to the room's own business."""
        with self.week() as week:
            week.reopened = [side for side in week.reopened if self._still_open(side, one)]
            for proposal in with_outdated_consent(week.proposals, one.what):
                proposal.agreed = []

    def before_step(self, done: StepResult, change: Transaction) -> None:
        assert done.seal
        if self.standing.host_is_to_fly and _voids_the_build(done, change, self.standing):
            self.ask([Message("room.voids_hosts_mission")])
        if done.seal.step in ("resolved", "undone"):
            self.let_proposals_lapse()
        elif done.seal.step == "imported":
            self.let_proposals_lapse(unless_possible_in="resolve")
        self._seals = done.seal.number
        by_staff = isinstance(done, Filed) and (self._by == "clock" or self._name == "staff")
        step = self._happening(done.seal.step, staff=by_staff, **_details(done))
        self._follow_up(step)
        with self.room.folder.changing_week(done.seal.frame) as week:
            week.record.append(step)
        self.room.folder.add_to(change)


@contextmanager
def acting(room: WarRoom, standing: Standing, by: Actor, name: str | None = None, ask: Ask = _unasked) -> Iterator[Act]:
    """`standing` was read with the war locked, and it still is. If the block raises, the room's files stay as they are.

    What the block changes in the room's files before a step of the war is written with that step.
    """
    with room.war() as campaign, room.folder.holding_back():
        act, as_before = Act(room, campaign, standing, by, name, ask), campaign.before_step
        campaign.before_step = act.before_step
        try:
            yield act
        finally:
            campaign.before_step = as_before
        room.folder.add_to(rest := campaign.transaction())
        if rest.files:
            rest.commit()


class _TriedOutError(Exception):
    """Stops an act just before it would change anything."""


def try_out(room: WarRoom, standing: Standing, do: Callable[[Act], object]) -> list[str]:
    """Refuses what the act would refuse, and changes nothing. Return the warnings that it would ask about."""
    warnings: list[str] = []
    try:
        with acting(room, standing, "both", ask=warnings.extend) as act:

            def stop(done: StepResult, change: Transaction) -> None:
                act.before_step(done, change)
                raise _TriedOutError

            act.campaign.before_step = stop
            do(act)
            raise _TriedOutError
    except _TriedOutError:
        return warnings
