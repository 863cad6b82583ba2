"""One frame's mission."""

from __future__ import annotations

import datetime as dt
from typing import NamedTuple

from msgspec.structs import replace

from squadwar.il2 import versions
from squadwar.il2.mission import Flight, FrontMarker, Mission, Wind
from squadwar.il2.scenery import merge_scenery
from squadwar.mission.air import add_flights
from squadwar.mission.columns import add_columns
from squadwar.mission.dogfight import add_home_bases, ai_flights
from squadwar.mission.draft import ARMY, Draft
from squadwar.mission.flak_reach import keep_flak_out_of_reach
from squadwar.mission.host_seat import add_host_seat
from squadwar.mission.scenery.battle import battles
from squadwar.mission.scenery.choice import add_pieces, standing_scenery
from squadwar.mission.ships import add_ships
from squadwar.mission.stand_ins import use_stand_ins
from squadwar.mission.standing import add_standing
from squadwar.mission.terrain import Terrain
from squadwar.model.base import RELEASE
from squadwar.model.manifest import Due, Manifest
from squadwar.model.map import Map
from squadwar.model.orders import BothOrders
from squadwar.model.problems import Refusal
from squadwar.model.state import State, Weather
from squadwar.model.view import World
from squadwar.rules.frames.deployment import deploy
from squadwar.rules.ground.control import Owners

BUILDER = 5
"""Raise this when the same state and orders give another mission. `verify` checks by its hashes an earlier one
that comes out otherwise."""
MOST_VEHICLES = 20_000
_FIRST_WITH_BEACONS = (4, 10)
_LAST_DAY = dt.date(1960, 12, 31)
"""The game knows no later one."""


class Built(NamedTuple):
    """The manifest's name and digests are left for whoever saves it."""

    mission: Mission
    manifest: Manifest

    @property
    def wings(self) -> list[Flight]:
        """The game's flights that are in the war, which the host's own is not (A27)."""
        seat = self.manifest.host_seat
        return [flight for flight in self.mission.flights if not (seat and flight.name == seat.wing)]


def object_count(built: Built) -> int:
    """Planes, vehicles, statics and buildings. A column whose members are not known counts as one."""
    mission = built.mission
    in_columns = sum("_Chief" in name for name in built.manifest.objects)
    return sum(flight.planes for flight in mission.flights) + in_columns + len(mission.statics) + len(mission.buildings)


def empty_mission(map: Map, date: dt.date, weather: Weather, version: versions.Version | None = None) -> Mission:
    """A frame's ground and sky."""
    mission = Mission(map.terrain_in(date.month))
    mission.time, mission.cloud_type, mission.cloud_height = weather.hour, weather.cloud, float(weather.cloud_height)
    if not version or versions.has_section(version, "SEASON"):
        mission.date = min(date, _LAST_DAY)
    if not version or versions.has_section(version, "WEATHER"):
        mission.wind = Wind(float(weather.wind_from), float(weather.wind_speed), weather.gust, weather.turbulence)
    return mission


def front_markers(map: Map, owners: Owners) -> list[FrontMarker]:
    return [FrontMarker(*map.positions[town], ARMY[owner]) for town, owner in owners.items() if owner]


def _add_scenery(draft: Draft, scenery: Mission) -> list[str]:
    """Scenery belongs to no army, so that it neither fires nor draws fire."""
    neutral = replace(scenery, statics=[replace(static, army=0) for static in scenery.statics])
    return merge_scenery(draft.mission, neutral).names


def build_mission(
    world: World,
    state: State,
    orders: BothOrders,
    *,
    dogfight: bool = False,
    game_version: str | None = None,
    scenery: Mission | None = None,
    terrain: Terrain | None = None,
    unseen: bool = False,
) -> Built:
    """The orders must have passed `check_orders`. Pass a `terrain` to share its work between missions on one map.

    A mission that stays `unseen` gets no scenery of ours. All that counts is the same, and stands in the same place.
    """
    version = versions.parse_version(game_version) if game_version else None
    if dogfight and version and version < versions.DOGFIGHT_WAR:
        raise Refusal.of("war.dogfight_needs_version", game_version=game_version)
    forces = [*state.towns.values(), *state.airfields.values(), *state.waiting]
    if sum(force.tanks + force.guns for force in forces) > MOST_VEHICLES:
        raise Refusal.of("war.too_many_vehicles", most=MOST_VEHICLES)
    draft = Draft(world, deploy(world, state, orders), terrain or Terrain(world.map), dogfight=dogfight)
    for thing in (*scenery.statics, *scenery.buildings) if scenery else ():
        draft.reserve(thing.x, thing.y)  # type: ignore[attr-defined]
    draft.mission = empty_mission(world.map, state.date, state.weather, version)
    surroundings = standing_scenery(draft, has_beacons=not version or version >= _FIRST_WITH_BEACONS)
    surroundings = [piece for piece in surroundings if draft.is_free(piece.spot)]
    draft.take(piece.spot for piece in surroundings)
    add_standing(draft)
    add_columns(draft)
    add_ships(draft, scenery.statics if scenery else ())
    keep_flak_out_of_reach(draft)
    add_flights(draft)
    use_stand_ins(draft)
    mission = draft.mission
    mission.fallen_bridges = sorted(world.map.bridges[id].index for id in state.bridges)
    mission.front_markers = front_markers(world.map, state.owners)
    manifest = Manifest("", state.frame, BUILDER, "", "", state.settings.mission_minutes, draft.objects, dogfight)
    manifest.release = RELEASE
    manifest.due = [
        Due(sortie.side, sortie.index, place, sortie.plan.seconds_over(place))
        for sortie in draft.deployment.sorties
        if sortie.flight.pattern != "escort"
        for place in sortie.flight.places_passed
    ]
    if dogfight:
        manifest.bases, manifest.ai_flights = add_home_bases(draft), ai_flights(draft)
    manifest.host_seat = add_host_seat(draft) if state.settings.host_seat and not dogfight else None
    built = Built(mission, manifest)
    if not unseen:
        battle, gms_own = battles(draft), len(scenery.statics) + len(scenery.buildings) if scenery else 0
        room = state.settings.object_budget - object_count(built) - len(battle) - gms_own
        add_pieces(draft, battle + surroundings[: max(room, 0)])
    manifest.scenery = draft.scenery + (_add_scenery(draft, scenery) if scenery else [])
    return built
