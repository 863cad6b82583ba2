"""V18: air units gain experience. A unit is all of a side's planes of one type."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from typing_extensions import override

from squadwar.model.base import Side
from squadwar.model.journal import Entry
from squadwar.model.map import Map
from squadwar.model.notes.optional import Promoted, Thinned
from squadwar.model.notes.reminders import RuleExperience
from squadwar.model.orders import RESERVE, Orders, Transfer
from squadwar.model.settings import Settings
from squadwar.model.state import LEVELS, AirUnit, SideState, State
from squadwar.model.view import SideView
from squadwar.rules.frames.frame import Frame
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.orders.limits import Draw, Extras, Shared
from squadwar.words import Message


def _on_map(map: Map, state: State, side: Side) -> Counter[str]:
    planes: Counter[str] = Counter()
    for id, airfield in state.airfields.items():
        if state.towns[map.airfields[id].town].owner == side:
            planes.update(airfield.planes)
    return planes


def _strength(view: SideView) -> Counter[str]:
    return sum((Counter(airfield.planes) for airfield in view.airfields.values()), Counter())


def _unit(settings: Settings, own: SideState, plane: str, on_map: int) -> AirUnit:
    """A unit with no record yet has the side's experience if it is on the map, and is green if it is new."""
    return own.air_units.get(plane) or AirUnit(
        max(on_map, settings.establishment), own.experience if on_map else "green"
    )


def _room(view: SideView) -> dict[str, int]:
    strength = _strength(view)
    return {
        plane: max(0, _unit(view.settings, view.own, plane, strength[plane]).establishment - strength[plane])
        for plane in view.own.reserves.planes
    }


def _replacements(orders: Orders) -> Counter[str]:
    return sum((Counter({t.plane: t.count}) for t in orders.transfers if t.origin == RESERVE), Counter())


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        for plane, count in sorted(_strength(view).items()):
            unit = _unit(view.settings, view.own, plane, count)
            yield Entry.of(
                "V18",
                RuleExperience(plane=plane, level=unit.level, points=unit.points, count=count, most=unit.establishment),
            )

    @override
    def add_choices(self, view: SideView, extras: Extras) -> None:
        extras.most_replacements = _room(view)

    @override
    def transfer_draws(self, view: SideView, transfer: Transfer) -> Iterator[Draw]:
        room = _room(view).get(transfer.plane)
        if transfer.origin == RESERVE and room is not None:
            yield Draw(Shared(Message("orders.limit_establishment", plane=transfer.plane), room), transfer.count, "V18")

    @override
    def skill(self, state: State, side: Side, plane: str) -> int | None:
        unit = _unit(state.settings, state.sides[side], plane, 1)
        return state.settings.experience_skill[LEVELS.index(unit.level)]

    @override
    def frame_closes(self, frame: Frame) -> None:
        """A unit earns a point in a frame in which it destroys anything. Green replacements thin it out."""
        for side, own in frame.state.sides.items():
            before, coming = _on_map(frame.map, frame.before, side), _replacements(frame.orders[side])
            scorers = {plane for scorer, plane, _ in frame.scored if scorer == side}
            for plane in sorted({*before, *coming}):
                unit = own.air_units[plane] = _unit(frame.settings, own, plane, before[plane])
                was = level = LEVELS.index(unit.level)
                unit.points += plane in scorers
                if level < 2 and unit.points >= frame.settings.promotion_cost[level]:
                    unit.points -= frame.settings.promotion_cost[level]
                    level += 1
                level = math.floor(Fraction(level * before[plane], before[plane] + coming[plane]) + Fraction(1, 2))
                unit.level = LEVELS[level]
                if level != was:
                    kind = Promoted if level > was else Thinned
                    frame.note("V18", kind(plane=plane, level=unit.level), None, side)
