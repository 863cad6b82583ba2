"""A18: what a flight carries, and which bridges that can harm. `hulls.py` says the same of ships."""

from __future__ import annotations

from squadwar.model.catalogue import Catalogue
from squadwar.model.map import Bridge, Map
from squadwar.model.missions import MISSIONS, flown_as
from squadwar.model.orders import Flight
from squadwar.model.view import World
from squadwar.rules.air.habits import jettisons
from squadwar.rules.air.hulls import HULLS, blast_of, hull_to_harm, loadouts_for_ships, torpedo_of

ROAD_BRIDGE_TNT, HEAVY_BRIDGE_TNT = 10, 100
"""The game's bridges ignore a blast of up to so many kg: on a plain road, and on a highway or railway."""


def tnt_withstood(map: Map, bridge: str) -> int:
    """Where the map gives no kind, a bridge on a railway link is known to be heavy, and any other is taken as light."""
    found: Bridge = map.bridges[bridge]
    on_railway = any(link.kind == "rail" for link in map.links_over.get(bridge, ()))
    return HEAVY_BRIDGE_TNT if on_railway or found.kind in ("highway", "rail") else ROAD_BRIDGE_TNT


def can_harm(world: World, plane: str, loadout: str, bridge: str) -> bool:
    """A load of which the catalogue says nothing is given the benefit of the doubt."""
    load = world.catalogue.load(plane, loadout)
    return load is None or load.tnt > tnt_withstood(world.map, bridge)


def is_armed(catalogue: Catalogue, plane: str, loadout: str) -> bool:
    """Whether it has bombs or rockets. Where the catalogue does not say, the usual loads of the attacks have."""
    load = catalogue.load(plane, loadout)
    if load:
        return load.armed
    usual = catalogue.aircraft[plane].loadout_for
    return any(usual.get(mission) == loadout for mission in flown_as("attack"))


def loadouts_that_harm(world: World, plane: str, bridges: tuple[str, ...]) -> list[str]:
    loadouts = world.catalogue.aircraft[plane].all_loadouts
    return [name for name in loadouts if all(can_harm(world, plane, name, bridge) for bridge in bridges)]


def loadouts_kept(catalogue: Catalogue, plane: str) -> list[str]:
    """The type's loads with bombs that its AI does not throw away. The catalogue's choices come first."""
    aircraft = catalogue.aircraft[plane]
    usual = [aircraft.loadout_for[mission] for mission in flown_as("attack") if mission in aircraft.loadout_for]

    def has_bombs(name: str) -> bool:
        load = catalogue.load(plane, name)
        return "bomb" in load.kinds if load else name in usual

    names = dict.fromkeys([*usual, *aircraft.all_loadouts])
    return [name for name in names if has_bombs(name) and not jettisons(aircraft, name)]


def _heavy_enough(catalogue: Catalogue, plane: str, usual: str, tnt_withstood: int) -> str:
    """If a load is too light for a bridge, the lightest of the type's loads that is not."""
    if (load := catalogue.load(plane, usual)) is None or load.tnt > tnt_withstood:
        return usual
    loads = {name: catalogue.load(plane, name) for name in catalogue.aircraft[plane].all_loadouts}
    enough = {name: load.tnt for name, load in loads.items() if load and load.tnt > tnt_withstood}
    return min(enough, key=enough.__getitem__, default=usual)


def best_for_ships(catalogue: Catalogue, plane: str, usual: str = "") -> list[str]:
    """N7: the type's loads that can harm a ship, best first.

    The best is one that its AI keeps and can aim, and that sinks a ship with one hit. Then comes the `usual` load.
    """
    aircraft, sinking = catalogue.aircraft[plane], HULLS[hull_to_harm(catalogue, plane)].sinking_tnt

    def drawbacks(name: str) -> tuple[bool, bool, float, bool, float]:
        torpedo, blast = torpedo_of(catalogue, plane, name), blast_of(catalogue, plane, name) or 0
        circles = torpedo is not None and torpedo.circles
        return jettisons(aircraft, name), circles, -min(blast, sinking), name != usual, blast

    return sorted(loadouts_for_ships(catalogue, plane), key=drawbacks)


def torpedo_ashore(world: World, plane: str, mission: str, loadout: str) -> bool:
    """N7: in a war with ships, torpedoes are for ships only."""
    on_land = MISSIONS[mission].pattern == "attack" and not MISSIONS[mission].sinks_ships
    return bool(world.map.ports and on_land and torpedo_of(world.catalogue, plane, loadout))


def usual_loadout(catalogue: Catalogue, plane: str, mission: str, tnt_withstood: int = 0) -> str:
    """The catalogue's choice, or a heavier one where that cannot harm its target or the AI would throw it away."""
    aircraft, row = catalogue.aircraft[plane], MISSIONS[mission]
    usual = aircraft.loadout_for.get(mission, "default")
    if row.loadout_like and usual == "default":
        usual = aircraft.loadout_for.get(row.loadout_like, usual)
    if row.pattern == "attack" and jettisons(aircraft, usual):
        usual = next(iter(loadouts_kept(catalogue, plane)), usual)
    if row.sinks_ships:
        return next(iter(best_for_ships(catalogue, plane, usual)), usual)
    return _heavy_enough(catalogue, plane, usual, tnt_withstood) if row.breaks_bridges else usual


def loadout_of(world: World, flight: Flight) -> str:
    if flight.loadout:
        return flight.loadout
    bridges = flight.all_targets if flight.type.breaks_bridges else ()
    strongest = max((tnt_withstood(world.map, bridge) for bridge in bridges), default=0)
    return usual_loadout(world.catalogue, flight.plane, flight.mission, strongest)
