"""N1, N6: ships at anchor and convoys under way. Only escorts fire, and they keep out of reach of the enemy's shore."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice, product

from squadwar.il2 import mission as il2
from squadwar.il2.ships import SLOWNESS, gunnery, ship_route
from squadwar.mission.draft import ARMY, Draft
from squadwar.mission.flak_reach import EnemyGround
from squadwar.mission.sea.convoys import passages, points_until
from squadwar.mission.sea.fairway import fairway
from squadwar.mission.sea.water import Water
from squadwar.mission.spots import SPACING, yaw_of
from squadwar.model.base import SIDES, Point, Side
from squadwar.model.catalogue import Ship
from squadwar.model.geometry import direction
from squadwar.model.manifest import Kind, Unit
from squadwar.model.map import Port
from squadwar.model.problems import Refusal
from squadwar.rules.frames.deployment import Column
from squadwar.rules.ground.equipment import ship_type
from squadwar.rules.sea.armament import ship_gun
from squadwar.rules.sea.courses import SPEED
from squadwar.rules.sea.stowage import stowed

_KINDS: dict[str, Kind] = {"transports": "transport", "landing_craft": "landing_craft", "escorts": "escort"}
_FROM_THE_MIDDLE = ("landing_craft", "transports", "escorts")
_METRES_A_SECOND = round(SPEED / 3.6, 2)
_BERTHS_TRIED = 40
"""An escort at anchor moves to one of so many berths, if its guns then reach nothing."""
_ANY_HULL = (-100, 0, 100)
"""Metres from its middle. A ship that the GM has placed may be of any length, and lie in any direction."""
_RUN_IN = 5
"""The shore's flak draws back out of reach of a landing, as from an assault (G11), but for so many last minutes."""


def _class(draft: Draft, side: Side, pool: str) -> Ship:
    return ship_type(draft.world.catalogue, side, pool, draft.state.date)


def _gunnery(pool: str) -> tuple[str, ...]:
    """The game cannot silence a ship, so the others fire as seldom as it allows."""
    return gunnery(1 if pool == "escorts" else SLOWNESS[1])


def _reaches(shore: EnemyGround, escort: Ship, point: Point) -> bool:
    return shore.is_within(ship_gun(escort.game_class).reach + SPACING, (round(point[0]), round(point[1])))


def _anchor(draft: Draft, water: Water, id: str, port: Port, shores: dict[Side, EnemyGround]) -> None:
    """The ships lie along the shore, with the transports in the middle."""
    town = draft.state.towns[port.town]
    if not (side := town.owner):
        return
    seaward = direction(port.quay, port.anchorage)
    for pool, number in town.ships.items():
        ship = _class(draft, side, pool)
        for _ in range(number):
            if not (berths := list(islice(water.berths(port.anchorage), _BERTHS_TRIED if pool == "escorts" else 1))):
                raise Refusal.of("mission.no_room_afloat", x=port.anchorage[0], y=port.anchorage[1])
            x, y = next((berth for berth in berths if not _reaches(shores[side], ship, berth)), berths[0])
            water.take([(x, y)])
            spot, yaw = iter([(round(x), round(y))]), yaw_of((-seaward[1], seaward[0]))
            static = draft.place(ship.game_class, Unit(_KINDS[pool], side, id), spot, yaw)
            static.extra = (*static.extra, *_gunnery(pool))


def _sail(draft: Draft, water: Water, convoy: Column, shore: EnemyGround, keeps_right: bool) -> None:
    """Of a landing, only the landing craft go in to the beach."""
    settings, side, move = draft.state.settings, convoy.side, convoy.move
    ships = sorted(stowed(settings, convoy.force, convoy.hostile), key=lambda ship: _FROM_THE_MIDDLE.index(ship.pool))
    way = fairway(draft.map, settings, move.origin, move.to, convoy.hostile)
    stands_off: list[Callable[[Point], bool] | None] = [
        partial(_reaches, shore, _class(draft, side, ship.pool))
        if convoy.hostile and ship.pool != "landing_craft"
        else None
        for ship in ships
    ]
    for ship, passage in zip(ships, passages(way, water, stands_off, keeps_right), strict=True):
        name, route = f"{len(draft.mission.columns)}_Chief", ship_route(passage.corners, _METRES_A_SECOND, passage.wait)
        game_type = _class(draft, side, ship.pool).type
        draft.mission.columns.append(il2.Column(name, game_type, ARMY[side], route, _gunnery(ship.pool)))
        cargo = dict(ship.cargo)
        draft.objects[name] = Unit(_KINDS[ship.pool], side, move.origin, moving=True, move=convoy.index, cargo=cargo)
        if convoy.hostile:
            draft.assembling[side].update((round(x), round(y)) for x, y in points_until(passage, way.minute - _RUN_IN))


def add_ships(draft: Draft, scenery: Iterable[il2.Static] = ()) -> None:
    """All else that stands must be in the mission already, but for the GM's `scenery`.

    His own ships get their water first, then those at anchor, then landings.
    """
    if not draft.map.ports:
        return
    water, shores = Water(draft.map), {side: EnemyGround(draft, side) for side in SIDES}
    for ship in (static for static in (*draft.mission.statics, *scenery) if static.is_ship):
        water.take((ship.x + east, ship.y + north) for east, north in product(_ANY_HULL, repeat=2))
    for id, port in draft.map.ports.items():
        _anchor(draft, water, id, port, shores)
    convoys = sorted((one for one in draft.deployment.columns if one.move.ships), key=lambda one: not one.hostile)
    sailed = {(convoy.move.origin, convoy.move.to) for convoy in convoys}
    shores = {side: EnemyGround(draft, side) for side in SIDES} if convoys and convoys[0].hostile else shores
    for convoy in convoys:
        _sail(draft, water, convoy, shores[convoy.side], keeps_right=(convoy.move.to, convoy.move.origin) in sailed)
