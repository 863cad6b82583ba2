"""The working copy of a state that the rules change, and the journal that they write while doing so."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from squadwar.model.base import Side, clone
from squadwar.model.forces import Force, Waiting
from squadwar.model.journal import LOSS_CAUSES, Cause, Change, Entry, Roll
from squadwar.model.notes.base import Note
from squadwar.model.settings import Settings
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.frames.dice import Dice


def booked(side: Side, cause: Cause, amounts: Mapping[str, int], sign: int = -1) -> list[Change]:
    """The lines of the books for amounts that left a side's pools, or with `sign` 1 joined them."""
    return [Change(side, pool, cause, sign * amount) for pool, amount in amounts.items() if amount]


class WorkingState:
    """The state given is copied, never changed."""

    def __init__(self, world: World, state: State, dice: Dice) -> None:
        self.world = world
        self.map = world.map
        self.state = clone(state)
        self.dice = dice
        self.entries: list[Entry] = []

    @property
    def settings(self) -> Settings:
        return self.state.settings

    def roll(self, purpose: str, subject: str, faces: int) -> Roll:
        return self.dice.roll(self.state.frame, purpose, subject, faces)

    def holder(self, place: str) -> Side | None:
        """Who holds a town now, or a place that goes with one."""
        town = self.map.town_of(place)
        return self.state.towns[town].owner if town else None

    def garrison(self, place: str) -> Force:
        return self.state.towns[place] if place in self.state.towns else self.state.airfields[place]

    def waiting_at(self, side: Side, bridge: str) -> list[Waiting]:
        return [force for force in self.state.waiting if force.side == side and force.bridge == bridge]

    def note(
        self,
        rule: str,
        note: Note,
        place: str | None = None,
        side: Side | None = None,
        /,
        *,
        seen: Iterable[Side] | None = None,
        also_at: Iterable[str] = (),
        rolls: Iterable[Roll] = (),
        lines: Iterable[str] = (),
        changes: Iterable[Change] = (),
    ) -> None:
        """Write a journal entry. Unless `seen` says otherwise, only the side that it concerns sees it."""
        entry = Entry.of(rule, note, place, side)
        entry.seen_by = list(seen) if seen is not None else [side] if side else []
        entry.also_at = list(also_at)
        entry.rolls = list(rolls)
        entry.lines = list(lines)
        entry.changes = list(changes)
        self.entries.append(entry)
        for change in entry.changes:
            if change.cause in LOSS_CAUSES and change.pool not in ("supply", "paratroops"):
                loser = self.state.sides[change.side]
                loser.units_lost -= change.amount
                loser.tanks_lost -= change.amount if change.pool == "tanks" else 0
