"""T1, T2, T4, N1: the objects of a factory, a target or a port, whole or wrecked."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from squadwar.il2.mission import Building
from squadwar.mission.draft import PARKED_PLANE, Draft
from squadwar.mission.scenery import pieces
from squadwar.mission.spots import SPACING, Spot
from squadwar.model.base import Side
from squadwar.model.manifest import Unit
from squadwar.model.map import Map, Piece

_MOST_SMOKES = 3
"""At one place. Smoke slows the game down."""


def _spot(piece: Piece) -> Spot:
    return round(piece.x), round(piece.y)


def is_on_a_site(map: Map, spot: Spot) -> bool:
    """Whether something that stood there would touch an object of a factory or a target."""
    return any(math.dist(spot, _spot(piece)) < SPACING for site in map.sites.values() for piece in site.pieces)


def smoulder(draft: Draft, wrecked: Iterable[Spot]) -> None:
    """T1: a wrecked installation is not in the mission, so that no pilot attacks it again. Smoke marks its place."""
    for spot in islice(wrecked, _MOST_SMOKES):
        draft.place_scenery(pieces.SMOKE, iter([spot]))


def port_pieces(draft: Draft, spots: Iterator[Spot], installations: int) -> list[Piece]:
    """Each installation stands beside a warehouse, if the ground there is free of houses."""
    found = []
    for spot in islice(spots, installations):
        draft.take([spot])
        found.append(Piece("installation", *spot))
        beside = draft.free(draft.terrain.spots_within(spot, SPACING))
        if shed := next((other for other in beside if not draft.map.has_houses_at(*other)), None):
            draft.take([shed])
            found.append(Piece("building", *shed, game_class=pieces.SHEDS[0]))
    return found


def _add_static(draft: Draft, piece: Piece, game_class: str, unit: Unit | None) -> None:
    if unit:
        draft.place(game_class, unit, iter([_spot(piece)]))
    else:
        draft.place_scenery(game_class, iter([_spot(piece)]))
    static = draft.mission.statics[-1]
    static.yaw, static.extra = piece.yaw, PARKED_PLANE if ".planes." in game_class else static.extra


def place_pieces(draft: Draft, place: str, side: Side | None, layout: list[Piece]) -> None:
    """The first installations are the wrecked ones, and the building nearest to each lies in ruins.

    A place that nobody holds has only its buildings and scenery.
    """
    installations = [piece for piece in layout if piece.kind == "installation"]
    buildings, damage = [piece for piece in layout if piece.kind == "building"], draft.state.condition(place).damage
    wrecked = [_spot(piece) for piece in installations[:damage]]
    ruins = [min(buildings, key=lambda piece: math.dist(spot, _spot(piece))) for spot in wrecked if buildings]
    for piece in layout:
        draft.reserve(piece.x, piece.y)
        if piece.kind == "building" and piece.game_class:
            name = f"{len(draft.mission.buildings)}_bld"
            x, y = float(piece.x), float(piece.y)
            draft.mission.buildings.append(Building(name, piece.game_class, x, y, piece.yaw, piece not in ruins))
        elif piece.kind == "scenery" and piece.game_class:
            _add_static(draft, piece, piece.game_class, None)
    smoulder(draft, wrecked)
    if side:
        for piece, vehicle in zip(installations[damage:], cycle(draft.classes(side, "infrastructure"))):
            _add_static(draft, piece, piece.game_class or vehicle, Unit("infrastructure", side, place))
