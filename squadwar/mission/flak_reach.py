"""B5: flak fires at what is on the ground too, so it stands out of reach of the enemy's airfields and objects."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import repeat, takewhile

from squadwar.il2.mission import Static
from squadwar.mission.draft import Draft, holds_fire_until
from squadwar.mission.spots import BESIDE_RUNWAY, SPACING, Spot, Strip
from squadwar.model.base import SIDES, Point, Side, enemy
from squadwar.model.geometry import direction, ring, step
from squadwar.model.guns import anti_air
from squadwar.rules.ground.battle import minute_of_closing

FARTHEST_MOVE = 1000
"""A gun that is moved this far east or west and north or south still covers its place."""
_SQUARE = 2000
_STEP_BACK = 200
_DRAWS_BACK = 0.6
"""The share of its reach that a gun may move away from an assault."""


def _reach(static: Static) -> int:
    """With a spot to spare. A mod's gun has no reach that we know of."""
    gun = anti_air(static.cls)
    return gun.reach + SPACING if gun else 0


def _spot(x: float, y: float) -> Spot:
    return round(x), round(y)


def _is_near(spot: Point, others: Iterable[Point], metres: float) -> bool:
    return min(map(math.dist, repeat(spot), others), default=metres) < metres


class EnemyGround:
    """What one side's guns must not reach."""

    def __init__(self, draft: Draft, side: Side) -> None:
        owners, other = draft.state.owners, enemy(side)
        units = ((static, draft.objects.get(static.name)) for static in draft.mission.statics)
        self._statics = [static for static, unit in units if unit and unit.side == other]
        self._spots = [(static.x, static.y) for static in self._statics]
        self._squares = {(x - x % _SQUARE + _SQUARE / 2, y - y % _SQUARE + _SQUARE / 2) for x, y in self._spots}
        fields = [field for field in draft.map.airfields.values() if owners[field.town] == other]
        self._runways = [(_spot(*field.takeoff), _spot(*field.landing)) for field in fields]
        self._ends = [start for start, _ in self._runways]
        self._longest = max((math.dist(*runway) for runway in self._runways), default=0)

    def is_within(self, reach: int, spot: Spot) -> bool:
        """Most guns are far from the enemy, which the middles of his squares and one end of each runway show."""
        if _is_near(spot, self._squares, reach + _SQUARE) and _is_near(spot, self._spots, reach):
            return True
        return _is_near(spot, self._ends, reach + BESIDE_RUNWAY + self._longest) and any(
            Strip.along(*runway, reach + BESIDE_RUNWAY).holds(*spot) for runway in self._runways
        )

    def reaches(self, spot: Spot) -> bool:
        return any(math.dist(spot, (static.x, static.y)) < _reach(static) for static in self._statics)


def _safe_spot(draft: Draft, gun: Static, enemies: EnemyGround) -> Spot | None:
    """The nearest from which it reaches nothing, and which the enemy's guns do not reach either."""

    def is_near(spot: Spot) -> bool:
        return max(abs(spot[0] - gun.x), abs(spot[1] - gun.y)) <= FARTHEST_MOVE

    spots = takewhile(is_near, draft.ground((gun.x, gun.y)))
    return next(
        (spot for spot in spots if not enemies.is_within(_reach(gun), spot) and not enemies.reaches(spot)), None
    )


def _draw_back(draft: Draft, gun: Static, attackers: set[Spot], enemies: EnemyGround) -> bool:
    """G11: a gun moves out of reach of the attackers' line, if it still covers its place. False if it cannot."""
    here, reach = (gun.x, gun.y), _reach(gun)
    if not _is_near(here, attackers, reach):
        return True
    nearest = min(attackers, key=lambda spot: (math.dist(here, spot), spot))
    away = step(here, direction(nearest, here), reach)
    distances = range(_STEP_BACK, round(reach * _DRAWS_BACK) + 1, _STEP_BACK)
    for point in (point for metres in distances for point in ring(here, away, metres)):
        spots = () if _is_near(point, attackers, reach) else draft.terrain.spots_within(point, _STEP_BACK)
        for spot in draft.free(spots):
            if not _is_near(spot, attackers, reach) and not enemies.is_within(reach, spot):
                draft.move(gun, spot)
                return True
    return False


def keep_flak_out_of_reach(draft: Draft) -> None:
    """All that stands must be in the mission already. Those that were placed last give way first.

    A free gun with no safe spot is left out. A side's own flak stays then, and at a bridge it stays with its force.
    """
    enemies = {side: EnemyGround(draft, side) for side in SIDES}
    for gun in draft.mission.statics[::-1]:
        unit, reach = draft.objects.get(gun.name), _reach(gun)
        if not (unit and unit.side and reach) or (unit.kind != "static_flak" and draft.map.place(unit.at).shared):
            continue
        attackers = draft.assembling[enemy(unit.side)]
        # Only a bridge's gun is silenced. Otherwise a feint with one tank would silence an airfield for a raid.
        if attackers and not _draw_back(draft, gun, attackers, enemies[unit.side]) and unit.at in draft.map.bridges:
            gun.extra = holds_fire_until(minute_of_closing(draft.state.settings))
        if not enemies[unit.side].is_within(reach, _spot(gun.x, gun.y)):
            continue
        if spot := _safe_spot(draft, gun, enemies[unit.side]):
            draft.move(gun, spot)
        elif unit.kind == "static_flak":
            draft.remove(gun)
        enemies[enemy(unit.side)] = EnemyGround(draft, enemy(unit.side))
