"""Which scenery a mission gets, by the setting `detail`. But for the battles, it goes by what both sides know."""

from __future__ import annotations

from itertools import chain, zip_longest

from squadwar.il2.mission import Building, Static
from squadwar.mission.draft import ARMY, Draft, holds_fire_until
from squadwar.mission.scenery.pieces import Piece
from squadwar.mission.scenery.places import airfield_layout, town_layout
from squadwar.mission.scenery.scars import scarred_places, scars
from squadwar.mission.sites.placing import is_on_a_site
from squadwar.model.base import Side
from squadwar.rules.air.balloons import big_towns, towns_with_balloons

_SHARE_OF_BUDGET = {"low": 0, "medium": 1 / 12, "high": 1 / 6}
"""For all the airfields together."""
_MOST_BEACONS = 32
"""The game allows no more for a side."""
_ESSENTIAL_BUILDINGS = 3


def _of(side: Side | None, pieces: list[Piece]) -> list[Piece]:
    return [piece._replace(side=side) for piece in pieces] if side else []


def _airfields(draft: Draft, has_beacons: bool) -> list[Piece]:
    """Each gets as many pieces as the others. A raid leaves its first hangar in ruins."""
    state, fields = draft.state, draft.map.airfields
    each = int(state.settings.object_budget * _SHARE_OF_BUDGET[state.settings.detail]) // (len(fields) or 1)
    raided, found = scarred_places(state), []
    for number, (id, field) in enumerate(fields.items() if each else ()):
        layout, side = airfield_layout(draft.terrain, id), state.towns[field.town].owner
        camp = [piece._replace(ruined=id in raided and not index) for index, piece in enumerate(layout.camp)]
        beacon = _of(side, layout.beacon) if has_beacons and number < _MOST_BEACONS else []
        first, rest = camp[:_ESSENTIAL_BUILDINGS], camp[_ESSENTIAL_BUILDINGS:]
        lights = _of(side, layout.lights) if len(first) + len(beacon) + len(layout.lights) <= each else []
        found.append([*first, *beacon, *lights, *rest][:each])
    return [piece for piece in chain.from_iterable(zip_longest(*found)) if piece]


def _for_the_dark(draft: Draft) -> list[Piece]:
    """At every level of detail, since pilots need them. Searchlights work only at night."""
    state, found = draft.state, []
    night = state.weather.light == "night"
    for id, field in draft.map.airfields.items() if state.weather.light != "day" else ():
        layout = airfield_layout(draft.terrain, id)
        found += _of(state.towns[field.town].owner, layout.lights + (layout.searchlights if night else []))
    for town in big_towns(draft.map) if night else ():
        found += _of(state.towns[town].owner, town_layout(draft.terrain, town)[1])
    return found


def _balloons(draft: Draft) -> list[Piece]:
    towns = towns_with_balloons(draft.map, draft.state.settings, draft.state.owners)
    return [piece for town in towns for piece in town_layout(draft.terrain, town)[0]]


def standing_scenery(draft: Draft, has_beacons: bool) -> list[Piece]:
    """What matters most comes first. Two places may want one spot, and the first has it."""
    history = [] if draft.state.settings.detail == "low" else scars(draft)
    found: list[Piece] = []
    taken: set[tuple[int, int]] = set()
    for group in (_for_the_dark(draft), history, _airfields(draft, has_beacons), _balloons(draft)):
        found += [piece for piece in group if piece.spot not in taken and not is_on_a_site(draft.map, piece.spot)]
        taken.update(piece.spot for piece in group)
    return found


def add_pieces(draft: Draft, pieces: list[Piece]) -> None:
    mission = draft.mission
    first = 1 + max((int(static.name.partition("_")[0]) for static in mission.statics), default=-1)
    for number, piece in enumerate((piece for piece in pieces if not piece.is_building), first):
        army, (x, y) = ARMY[piece.side] if piece.side else 0, map(float, piece.spot)
        extra = holds_fire_until(piece.opens_fire)
        mission.statics.append(Static(f"{number}_Static", piece.game_class, army, x, y, piece.yaw, extra))
        draft.scenery.append(f"{number}_Static")
    for number, piece in enumerate((piece for piece in pieces if piece.is_building), len(mission.buildings)):
        x, y = map(float, piece.spot)
        mission.buildings.append(Building(f"{number}_bld", piece.game_class, x, y, piece.yaw, not piece.ruined))
