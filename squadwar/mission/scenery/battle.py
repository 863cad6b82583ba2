"""G11: a town burns while it is assaulted, and field guns duel on the flank."""

from __future__ import annotations

import math
from itertools import islice, product, repeat

from squadwar.mission.draft import ARMY, Draft
from squadwar.mission.scenery import pieces
from squadwar.mission.scenery.pieces import Piece
from squadwar.mission.scenery.places import off_the_taxiways
from squadwar.mission.spots import BESIDE_RUNWAY, SPACING, yaw_of
from squadwar.model.base import Point, Side, enemy
from squadwar.model.geometry import miss_distance, reverse, step
from squadwar.rules.ground.battle import battlefield

_FIRES = ((pieces.TALL_SMOKE, -400, 300), (pieces.FIRE, -400, 350), (pieces.TALL_SMOKE, -250, -450))
_MORE_FIRES = ((pieces.FIRE, -250, -500), (pieces.THICK_SMOKE, 100, 650))
"""Each with its metres ahead of the middle of the town, and to the left. They leave the targets in clear air."""
_FLANKS = (3700, -3700, 4500, -4500, 5500, -5500, 7000, -7000)
_BATTERIES = (800, 2800)
"""Metres ahead of the town: the defenders' guns, and the attackers'."""
_MINUTES_BETWEEN_GUNS = 6
"""They join in one after another, so that the duel lasts."""


def _fires(draft: Draft, middle: Point, facing: Point) -> list[Piece]:
    found = []
    for game_class, ahead, left in _FIRES + (() if draft.state.settings.detail == "low" else _MORE_FIRES):
        ground = draft.free(draft.terrain.spots_within(step(middle, facing, ahead, left), 400))
        found += [Piece(game_class, spot) for spot in islice(ground, 1)]
        draft.take(piece.spot for piece in found)
    return found


class _InReach:
    """All that counts of one side: where it stands, every road that it drives, and its airfields."""

    def __init__(self, draft: Draft, side: Side) -> None:
        army, mission, owners = ARMY[side], draft.mission, draft.state.owners
        self._points = [(static.x, static.y) for static in mission.statics if static.army == army]
        self._points += [
            (point.x, point.y) for column in mission.columns if column.army == army for point in column.road
        ]
        self._fields = [field for field in draft.map.airfields.values() if owners[field.town] == side]

    def of_a_gun_at(self, spot: Point) -> bool:
        reach = pieces.FIELD_GUN_REACH + 3 * SPACING
        if any(miss_distance(spot, field.takeoff, field.landing) < reach + BESIDE_RUNWAY for field in self._fields):
            return True
        return min(map(math.dist, repeat(spot), self._points), default=reach) < reach


def _battery(draft: Draft, side: Side, point: Point, facing: Point, targets: _InReach) -> list[Piece]:
    if targets.of_a_gun_at(point):
        return []
    map, guns = draft.map, 2 if draft.state.settings.detail == "low" else 3
    ground = draft.free(draft.terrain.spots_within(point, 250))
    spots = (spot for spot in ground if off_the_taxiways(map, spot) and not map.has_houses_at(*spot))
    first = draft.state.settings.column_delay
    return [
        Piece(pieces.FIELD_GUNS[side], spot, yaw_of(facing), side, opens_fire=first + number * _MINUTES_BETWEEN_GUNS)
        for number, spot in enumerate(islice((spot for spot in spots if not targets.of_a_gun_at(spot)), guns))
    ]


def _duel(draft: Draft, middle: Point, facing: Point, defender: Side) -> list[Piece]:
    """On the nearest flank from which neither battery reaches anything that counts. There may be none."""
    attacker = enemy(defender)
    attackers, defenders = _InReach(draft, attacker), _InReach(draft, defender)
    for left, shift in product(_FLANKS, (0, 1000, -1000)):
        near, far = (step(middle, facing, ahead + shift, left) for ahead in _BATTERIES)
        if (own := _battery(draft, defender, near, facing, attackers)) and (
            other := _battery(draft, attacker, far, reverse(facing), defenders)
        ):
            draft.take(piece.spot for piece in (*own, *other))
            return [*own, *other]
    return []


def battles(draft: Draft) -> list[Piece]:
    """All that counts must be in the mission already. Nobody fights for a neutral town."""
    found = []
    for town, origins in draft.assaults.items():
        if defender := draft.state.towns[town].owner:
            middle, facing = draft.map.positions[town], battlefield(draft.map, origins[0], town).facing
            found += [*_fires(draft, middle, facing), *_duel(draft, middle, facing, defender)]
    return found
