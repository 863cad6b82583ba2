"""Wrecks, ruins and smoke from the last frame. They tell only of what both sides know: its fights and its raids."""

from __future__ import annotations

from functools import lru_cache

from squadwar.mission.draft import Draft
from squadwar.mission.scenery import pieces
from squadwar.mission.scenery.pieces import Piece, Site
from squadwar.mission.scenery.places import dice_for, off_the_taxiways, one_of
from squadwar.mission.spots import EAST, Spot
from squadwar.mission.terrain import Terrain
from squadwar.model.base import Point, Side, enemy
from squadwar.model.catalogue import StaticRole
from squadwar.model.geometry import ring
from squadwar.model.notes.air import Destroyed
from squadwar.model.notes.ground import Assault
from squadwar.model.state import State
from squadwar.rules.ground.equipment import static_types

MOST_SCARS = 6
_WRECK_METRES = 1100
"""From the middle of a place. That is beyond all that counts there, so no pilot takes a wreck for a target."""
_ON_THE_GROUND = {"tank", "truck", "carriage", "engine", "flak", "static_flak"}

Wreck = tuple[Side, StaticRole]


def scarred_places(state: State) -> dict[str, list[Wreck]]:
    """Fights first. A side knows of the losses that the enemy's pilots claim of it."""
    news = [entry for own in state.sides.values() for entry in own.news if entry.is_a(Assault, Destroyed)]
    found: dict[str, list[Wreck]] = {}
    for entry in sorted(news, key=lambda entry: (not entry.is_a(Assault), entry.place or "")):
        if not entry.place or not entry.side or entry.place in found:
            continue
        if isinstance(note := entry.note, Assault):
            losses = ((entry.side, note.attackers_lost), (enemy(entry.side), note.defenders_lost))
            found[entry.place] = [(side, "tank") for side, lost in losses if lost]
        elif isinstance(note, Destroyed) and (entry.place in state.airfields or _ON_THE_GROUND & set(note.objects)):
            found[entry.place] = [(enemy(entry.side), "tank" if "tank" in note.objects else "truck")]
    return dict([scar for scar in found.items() if scar[0] in state.towns or scar[0] in state.airfields][:MOST_SCARS])


@lru_cache(maxsize=500)
def _ground(terrain: Terrain, place: str) -> tuple[list[Spot], list[Piece]]:
    """Spots for two wrecks, and a place's ruins."""
    map, site, dice = terrain.map, Site(terrain), dice_for(terrain.map, place, "scars")
    middle = map.positions[place]
    towards: Point = middle[0] + dice.random() - 0.5, middle[1] + dice.random() - 0.5
    wrecks: list[Spot] = []
    ruins: list[Piece] = []
    for point in ring(middle, towards, _WRECK_METRES):
        if len(wrecks) < 2 and (spot := site.spot(point, lambda spot: off_the_taxiways(map, spot))):
            wrecks.append(spot)
        if len(ruins) < 2 and not map.has_houses_at(*point):
            spot = site.spot(point, lambda spot: off_the_taxiways(map, spot) and not map.has_houses_at(*spot))
            yaw = EAST + int(dice.random() * 360)
            ruins += [Piece(one_of(dice, pieces.SHEDS), spot, yaw, ruined=True)] if spot else []
    return wrecks, ruins


def scars(draft: Draft) -> list[Piece]:
    """The game has no wreck to place, so a vehicle of no army stands in smoke."""
    found: list[Piece] = []
    for place, wrecks in scarred_places(draft.state).items():
        spots, ruins = _ground(draft.terrain, place)
        for (side, role), spot in zip(wrecks, spots, strict=False):
            vehicles = static_types(draft.world.catalogue, side, role, draft.state.date)[:1]
            found += [Piece(vehicle.game_class, spot, EAST + sum(spot) // 50 * 47 % 360) for vehicle in vehicles]
            found.append(Piece(pieces.SMOKE, spot))
        found += ruins
    return found
