"""V11: towns cut off from their entry towns surrender."""

from __future__ import annotations

from collections.abc import Iterable

from typing_extensions import override

from squadwar.model.base import SIDES, Side, enemy
from squadwar.model.journal import Entry
from squadwar.model.notes.ground import NoWayOut
from squadwar.model.notes.optional import Encircled, Surrendered
from squadwar.model.notes.reminders import RulePockets, RulePocketsNow
from squadwar.model.view import SideView
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked
from squadwar.rules.ground.assaults import change_hands
from squadwar.rules.ground.control import links_from
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.sea.ports import supply_lanes


def _pockets(frame: Frame, side: Side) -> list[list[str]]:
    """A way out may lead through neutral towns, over fallen bridges and by sea (N8)."""
    owners, lanes = frame.state.owners, supply_lanes(frame.map, frame.state, side)
    open_towns = [town for town, owner in owners.items() if owner != enemy(side)]
    entries = [town for town in frame.state.sides[side].entry if owners[town] == side]
    seen = set(links_from(frame.map, entries, open_towns, lanes))
    pockets = []
    for town, owner in owners.items():
        if owner == side and town not in seen:
            region = links_from(frame.map, [town], open_towns, lanes)
            seen.update(region)
            pockets.append(sorted(other for other in region if owners[other] == side))
    return pockets


class Rule(OptionalRule):
    @override
    def briefing(self, view: SideView) -> Iterable[Entry]:
        yield Entry.of("V11", RulePockets(places=view.own.capitals))
        if cut_off := [id for id, town in view.towns.items() if town.pocket and id not in view.own.capitals]:
            yield Entry.of("V11", RulePocketsNow(places=cut_off))

    @override
    def after_captures(self, frame: Frame) -> None:
        towns = frame.state.towns
        pockets = [(side, pocket) for side in SIDES for pocket in _pockets(frame, side)]
        warned = {id for id, town in towns.items() if town.pocket}
        for town in towns.values():
            town.pocket = False
        for side, pocket in pockets:
            for id in pocket:
                if id in frame.state.sides[side].capitals:
                    towns[id].pocket = True
                elif len(pocket) > 1 and id not in warned:
                    towns[id].pocket = True
                    frame.note("V11", Encircled(), id, side, seen=SIDES)
                else:
                    frame.note("V11", Surrendered(), id, side, seen=SIDES)
                    if lost := dict(change_hands(frame, id, enemy(side)).amounts()):
                        frame.note("V11", NoWayOut(force=lost), id, side, changes=booked(side, "cut_off", lost))
