"""All that stands still: garrisons, dumps, flak, parked planes and installations."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain, cycle, filterfalse, islice, product

from msgspec.structs import replace

from squadwar.mission.assaults import defence_spots, roads_to_hold
from squadwar.mission.draft import Draft, holds_fire_until
from squadwar.mission.sites.placing import place_pieces, port_pieces, smoulder
from squadwar.mission.spots import SPACING, Spot, yaw_of
from squadwar.model.base import Point, Side
from squadwar.model.forces import Force, Stock, Waiting
from squadwar.model.manifest import Unit
from squadwar.model.places import RARE_PLACES, Place
from squadwar.rules.air.aiming import airfield_sites
from squadwar.rules.frames.deployment import parked
from squadwar.rules.ground import routes
from squadwar.rules.ground.battle import battlefield
from squadwar.rules.supply import dealt, dump_costs

_NEVER = 720
"""A minute that no mission reaches."""
_GUARD_METRES = 400
DISPERSAL_METRES = 140
"""Between any two installations, so that one bomb or one pass does not take several."""
_WITHIN_DISPERSAL = [
    step
    for step in product(range(-3 * SPACING, 4 * SPACING, SPACING), repeat=2)
    if math.hypot(*step) < DISPERSAL_METRES
]


def _place_rail_flak(draft: Draft, guns: int, unit: Unit, spots: Iterator[Spot]) -> None:
    """The game's standing flak wagon does not fire, so a gun stands for it, with the wagon beside it for show."""
    assert unit.side
    for _ in range(guns):
        wagon = draft.classes(unit.side, "rail_flak")[0]
        if ".artillery." in wagon:
            draft.place(wagon, unit, spots)
        else:
            draft.place_many("static_flak", 1, unit, spots)
            draft.place_scenery(wagon, spots)


def _place_heavy_flak(draft: Draft, force: Stock, unit: Unit, spots: Iterator[Spot]) -> None:
    """P8: a gun that has no supply, or is packed up for a move, does not fire."""
    assert unit.side
    silent = force.silent if isinstance(force, Force) else force.heavy_flak
    for number in range(force.heavy_flak):
        gun = draft.place(draft.classes(unit.side, "heavy_flak")[0], unit, spots)
        if number < silent:
            gun.extra = holds_fire_until(_NEVER)


def _dig_in(draft: Draft, tanks: int, unit: Unit, roads: list[str], others: Iterator[Spot]) -> None:
    """G11: they are shared between the roads. Those that find no room there stand with the `others`."""
    for origin, number in zip(roads, dealt(tanks, len(roads)), strict=True):
        facing = battlefield(draft.map, origin, unit.at).facing
        line = draft.free(defence_spots(draft.terrain, draft.map.positions[unit.at], facing))
        draft.place_each("tank", [unit] * number, chain(line, others), yaw_of(facing))


def place_force(
    draft: Draft, force: Stock, like: Unit, on_railway: bool, spots: Iterator[Spot], roads: list[str] | None = None
) -> None:
    """The dump stands in the middle, where a flight sent to attack it will look. Tanks face the `roads`, if any."""
    if force.empty:
        return
    assert like.side
    most = draft.supply_objects[like.side].dump
    carriages, trucks = dump_costs(force.supply, on_railway, most, draft.state.settings.all_at_risk)
    draft.place_each("carriage", [replace(like, kind="carriage", cost=cost) for cost in carriages], spots)
    draft.place_each("truck", [replace(like, kind="truck", cost=cost) for cost in trucks], spots)
    if roads and force.tanks:
        _dig_in(draft, force.tanks, replace(like, kind="tank"), roads, spots)
    else:
        draft.place_many("tank", force.tanks, replace(like, kind="tank"), spots)
    draft.place_many("flak", force.flak, replace(like, kind="flak"), spots)
    _place_rail_flak(draft, force.rail_flak, replace(like, kind="flak", rail=True), spots)
    _place_heavy_flak(draft, force, replace(like, kind="flak", heavy=True), spots)


def own_bank(draft: Draft, force: Waiting) -> Iterator[Spot]:
    """B4: spots on the side of the river that a waiting force came from."""
    link = draft.map.neighbours(force.behind, force.way)[force.ahead]
    near, far = (link.nodes[index][:2] for index in routes.banks(link, force.behind, force.bridge))
    return (spot for spot in draft.ground(near) if math.dist(spot, near) < math.dist(spot, far))


def _dispersed(draft: Draft, sites: list[Point]) -> Iterator[Spot]:
    """Spots at each site in turn, none near an earlier one."""
    too_near: set[Spot] = set()
    for spots in cycle([draft.ground(site) for site in sites]):
        spot = next(filterfalse(too_near.__contains__, spots))
        too_near.update([(spot[0] + east, spot[1] + north) for east, north in _WITHIN_DISPERSAL])
        yield spot


def _airfield(draft: Draft, place: Place, side: Side) -> None:
    """Parked planes face the runway."""
    id, field = place.id, draft.map.airfields[place.id]
    sites = airfield_sites(field)
    heading = math.atan2(field.landing[1] - field.takeoff[1], field.landing[0] - field.takeoff[0])
    apron, yaw = draft.ground(sites.apron), 360.0 + round(90 - math.degrees(heading)) % 360
    for plane, number in sorted(parked(draft.state, draft.deployment.sorties, id).items()):
        for _ in range(number):
            draft.place(draft.world.catalogue.aircraft[plane].parked, Unit("parked_plane", side, id, plane), apron, yaw)
    _place_own_objects(draft, place, side, _dispersed(draft, sites.stores))
    place_force(draft, draft.state.airfields[id], Unit("flak", side, id), False, apron)


def _place_own_objects(draft: Draft, place: Place, side: Side, spots: Iterator[Spot]) -> None:
    """What a place has in every mission, but for the damage that lasts (T1)."""
    settings, total = draft.state.settings, place.installations(draft.state.settings)
    damage = min(draft.state.condition(place.id).damage, total) if place.damage_lasts(settings) else 0
    smoulder(draft, list(islice(spots, damage)))
    draft.place_many("infrastructure", total - damage, Unit("infrastructure", side, place.id), spots)
    _place_free_flak(draft, place, side, spots)


def _place_free_flak(draft: Draft, place: Place, side: Side, spots: Iterator[Spot]) -> None:
    draft.place_many("static_flak", place.free_flak(draft.state.settings), Unit("static_flak", side, place.id), spots)


def _port(draft: Draft, place: Place, side: Side) -> None:
    """Only what stands on land."""
    spots = _dispersed(draft, [place.at])
    place_pieces(draft, place.id, side, port_pieces(draft, spots, place.installations(draft.state.settings)))
    _place_free_flak(draft, place, side, spots)


def _guard(draft: Draft, place: Place, side: Side) -> None:
    """The guns of a factory or a target stand outside it, so that a bomb on one is not a bomb on the other."""
    outside = (spot for spot in draft.ground(place.at) if math.dist(spot, place.at) >= _GUARD_METRES)
    _place_free_flak(draft, place, side, outside)


def _round_its_middle(draft: Draft, place: Place, side: Side) -> None:
    spots, on_railway = draft.ground(place.at), bool(draft.map.neighbours(place.id, "rail"))
    for force in place.forces(draft.state, side):
        roads = roads_to_hold(draft.map, draft.deployment, place.id, draft.assaults) if force.tanks else []
        place_force(draft, force, Unit("tank", side, place.id), on_railway, spots, roads)
    _place_own_objects(draft, place, side, spots)


def add_standing(draft: Draft) -> None:
    """Some kinds of place have layouts of their own. What is placed first gets the best ground."""
    map, owners = draft.map, draft.state.owners
    for id, site in sorted(map.sites.items()):
        place_pieces(draft, id, map.place(id).holder(map, owners), site.pieces)
    others = sorted(
        id for id, place in map.all_places.items() if place.kind not in ("airfield", "bridge", *RARE_PLACES)
    )
    layouts = (
        (_port, sorted(map.ports)),  # first, so that no hidden force moves a warehouse
        (_airfield, map.places("airfield")),
        (_round_its_middle, others),
        (_guard, sorted(map.sites)),
    )
    for lay_out, ids in layouts:
        for place in (map.place(id) for id in ids):
            if side := place.holder(map, owners):
                lay_out(draft, place, side)
    for force in draft.state.waiting:
        place_force(draft, force, Unit("tank", force.side, force.bridge), force.way == "rail", own_bank(draft, force))
    for id, bridge in map.bridges.items():
        side = map.place(id).holder(map, owners)
        draft.objects[f"Bridge{bridge.index}"] = Unit("bridge", side, id)
        if side:
            _place_own_objects(draft, map.place(id), side, draft.ground(map.positions[id]))
