"""A mission flown on paper: fights where flights meet, flak at what passes, and attacks on what is found."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from squadwar.il2.mission import Flight, Waypoint
from squadwar.mission.build import Built
from squadwar.mission.formations import TICK, Formation, formations
from squadwar.model.base import Point, enemy
from squadwar.model.catalogue import Catalogue
from squadwar.model.combat_model import CombatModel
from squadwar.model.map import Map
from squadwar.model.settings import Light
from squadwar.model.view import World
from squadwar.rules.air.clearance import SEARCH_METRES
from squadwar.rules.air.legs import ATTACK_SECONDS
from squadwar.rules.air.loadouts import can_harm
from squadwar.sim.ground import Battery, Ground, Thing
from squadwar.sim.shipping import Hulls

FIGHT_SECONDS = 180
"""A patrol that has fought is out of action for this long, and a gun fires at one flight once in twice as long."""
_KILL_SECONDS = 4
"""The kills of one round are logged this far apart, or two would be read as a collision."""
_FIGHTERS = ("patrol", "escort")
_VISIBILITY: dict[Light, float] = {"dawn": 0.85, "day": 1.0, "dusk": 0.85, "night": 0.4}
"""These are guesses, not fitted to flown missions."""


class Downed(NamedTuple):
    """A plane is crippled `by` another or by a gun, or crashes by itself."""

    seconds: float
    plane: str
    by: str | None
    at: Point


class Destroyed(NamedTuple):
    seconds: float
    thing: Thing
    by: str


class Moment(NamedTuple):
    """Something that may happen, if those concerned are still there by then."""

    seconds: float
    happen: Callable[[], None]


def meeting_ticks(one: Formation, other: Formation, metres: float) -> Iterator[int]:
    """The ticks at which two flights in the air are within a distance of each other."""
    first = max(one.first_tick, other.first_tick)
    gaps = map(math.dist, one.spots[first - one.first_tick :], other.spots[first - other.first_tick :])
    return (tick for tick, gap in enumerate(gaps, first) if gap <= metres)


def _skill_of(wing: Flight) -> int:
    """A wing whose planes each have their own is taken as average."""
    return 1 if wing.skill is None else wing.skill


class Battle:
    """It fills `downed` and `destroyed`. A mission from elsewhere has a catalogue, but no `map`."""

    def __init__(
        self,
        catalogue: Catalogue,
        map: Map | None,
        built: Built,
        model: CombatModel,
        random: Random,
        light: Light = "day",
    ) -> None:
        self.world = World(map, catalogue) if map else None
        self.model, self.random = model, random
        self.visibility = model.visibility[min(max(built.mission.cloud_type, 0), len(model.visibility) - 1)]
        self.visibility *= _VISIBILITY[light]
        self.length = built.manifest.minutes * 60
        self.ground = Ground(map, built, model)
        self.hulls = Hulls(catalogue, built.mission, model)
        self._wings = {plane: wing for wing in built.mission.flights for plane in wing.plane_names}
        self.formations = formations(catalogue, built, map)
        self.downed: list[Downed] = []
        self.destroyed: list[Destroyed] = []
        self._met: set[frozenset[str]] = set()
        for formation in self.formations:
            formation.skill = 1 + (_skill_of(formation.wing) - 1) * model.skill_step
            formation.passes_left = model.passes

    def happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def fly(self) -> None:
        moments: list[Moment] = []
        for formation in self.formations:
            moments += self._flak_moments(formation)
            moments += self._attack_moments(formation)
            moments += self._accident_moments(formation)
            if formation.unit.pattern == "patrol":
                moments += self._meetings(formation)
        for moment in sorted(moments, key=lambda moment: moment.seconds):
            if moment.seconds < self.length:
                moment.happen()

    def _shoot_down(self, victims: Formation, by: str, where: Point, seconds: float) -> None:
        self.downed.append(Downed(seconds, victims.planes.pop(self.random.randrange(len(victims.planes))), by, where))

    def _accident_moments(self, formation: Formation) -> Iterator[Moment]:
        """An accident is as likely at one moment of a flight as at another."""
        for plane in formation.planes:
            if self.happens(self.model.accident):
                seconds = self.random.uniform(formation.passages[0].seconds, formation.passages[-1].seconds)
                yield Moment(seconds, partial(self._crash, formation, plane, seconds))

    def _crash(self, formation: Formation, plane: str, seconds: float) -> None:
        if plane in formation.planes:
            formation.planes.remove(plane)
            self.downed.append(Downed(seconds, plane, None, formation.track.at(seconds)))

    def _meetings(self, patrol: Formation) -> Iterator[Moment]:
        for other in self.formations:
            if other.side != patrol.side:
                for tick in meeting_ticks(patrol, other, self.model.patrol_reach_km * 1000):
                    yield Moment(tick * TICK, partial(self._intercept, patrol, other, tick))

    def _package_at(self, met: Formation, tick: int) -> list[Formation]:
        """The flight that was met, with those of its package that are near enough to take part. Escorts come last."""
        lead = next((other for other in self.formations if met in other.escorts), met)
        here, metres = met.spot(tick), self.model.patrol_reach_km * 1000
        assert here
        present = (one for one in (lead, *lead.escorts) if one.planes)
        return [one for one in present if (spot := one.spot(tick)) and math.dist(spot, here) <= metres]

    def _intercept(self, patrol: Formation, met: Formation, tick: int) -> None:
        """A patrol has one chance to find each flight that it meets, and ammunition for a few fights."""
        seconds = tick * TICK
        if frozenset((patrol.wing.name, met.wing.name)) in self._met or not (patrol.planes and met.planes):
            return
        if seconds < patrol.busy_until or patrol.fights >= self.model.fights:
            return
        package = self._package_at(met, tick)
        self._met.update(frozenset((patrol.wing.name, one.wing.name)) for one in package)
        if self.happens(self.model.interception * self.visibility):
            for formation in (patrol, *package):
                formation.fights += 1
                if formation.jettisons and not formation.pilots:
                    formation.armed = False
                formation.busy_until = seconds + FIGHT_SECONDS
            for round in range(self.model.rounds):
                begins = seconds + round * FIGHT_SECONDS / self.model.rounds
                self._dogfight(patrol, package, met.spots[tick - met.first_tick], begins)

    def _dogfight(self, patrol: Formation, package: list[Formation], where: Point, seconds: float) -> None:
        """One round, in which all shoot at once. Half of a patrol's shots go to the escorts, while there are any."""
        raid, *escorts = package
        for formation, plane in [(one, plane) for one in (patrol, *package) for plane in one.planes]:
            fights = (formation.unit.pattern in _FIGHTERS or formation.jettisons) and not formation.armed
            if not self.happens((self.model.fighter_kill if fights else self.model.defensive_kill) * formation.skill):
                continue
            victims = patrol
            if formation is patrol:
                guard = next((escort for escort in escorts if escort.planes), None)
                victims = guard if guard and self.happens(0.5) else raid
            if victims.planes:
                self._shoot_down(victims, plane, where, seconds)
                seconds += _KILL_SECONDS

    def _flak_moments(self, formation: Formation) -> Iterator[Moment]:
        ready: dict[str, float] = {}
        foe = enemy(formation.side)
        named = {(point.x, point.y): point.target for point, _ in formation.passages if point.action == "GATTACK"}
        for index, spot in enumerate(formation.spots):
            seconds = (formation.first_tick + index) * TICK
            height = formation.heights[index]
            if self._is_diving(formation, index):  # on its ship, which may be far from its point
                ship = self.ground.ship(named.get(spot), seconds)
                height, spot = 0, ship.at if ship else spot
            for battery in self.ground.batteries_covering(foe, spot, height, seconds):
                if seconds >= ready.get(battery.guns[0], 0):
                    ready[battery.guns[0]] = seconds + 2 * FIGHT_SECONDS
                    yield Moment(seconds, partial(self._flak, battery, formation, spot, seconds))

    @staticmethod
    def _is_diving(formation: Formation, index: int) -> bool:
        """A flight that lingers over its target is coming down to attack it, whatever its waypoint's height."""
        return (
            formation.unit.pattern not in _FIGHTERS
            and index > 0
            and formation.spots[index - 1] == formation.spots[index]
        )

    def _flak(self, battery: Battery, formation: Formation, where: Point, seconds: float) -> None:
        for gun in battery.guns:
            if gun not in self.ground.dead and formation.planes and self.happens(self.model.flak_kill):
                self._shoot_down(formation, gun, where, seconds)

    def _attack_moments(self, formation: Formation) -> Iterator[Moment]:
        if formation.unit.pattern != "drop":
            attacks = (passage for passage in formation.passages if passage.waypoint.action == "GATTACK")
            for number, (waypoint, seconds) in enumerate(attacks):
                if self.ground.ship(waypoint.target, seconds):
                    yield Moment(seconds, partial(self._attack_ships, formation, number, seconds))
                else:
                    yield Moment(seconds, partial(self._attack, formation, waypoint, seconds))

    def _ship_for(self, raid: Formation, plane: str, number: int, seconds: float) -> Thing | None:
        """The ship that its wing's attack point names. Once that has sunk, the nearest within sight of the wreck."""
        named = [point.target for point in self._wings[plane].waypoints if point.action == "GATTACK"]
        ship = self.ground.ship(named[number], seconds) if number < len(named) else None
        if not ship or ship.name not in self.ground.dead:
            return ship
        near = self.ground.enemies_near(raid.side, ship.at, SEARCH_METRES, seconds)
        return min((one for one in near if one.is_ship), key=lambda one: math.dist(one.at, ship.at), default=None)

    def _attack_ships(self, raid: Formation, number: int, seconds: float) -> None:
        """At its attack point of that `number`. Passes that find no ship afloat are kept for the next."""
        while raid.passes_left and any(self._ship_for(raid, plane, number, seconds) for plane in raid.planes):
            raid.passes_left = 0 if self.hulls.weapon(raid).spent else raid.passes_left - 1
            for plane in raid.planes:
                seconds += ATTACK_SECONDS / len(raid.planes) / self.model.passes
                if (ship := self._ship_for(raid, plane, number, seconds)) and self._destroys(raid, ship):
                    self._is_destroyed(ship, plane, seconds)

    def _prey(self, raid: Formation, waypoint: Waypoint, seconds: float) -> list[Thing]:
        """What the game's AI would go for at an attack point."""
        point, named = (waypoint.x, waypoint.y), waypoint.target or ""
        if named.startswith("Bridge"):
            return self.ground.bridge(named, point)
        if named in self.ground.drives and (members := self.ground.column(named, seconds)):
            return members
        if raid.bombs_level:
            pattern = self.model.bomb_pattern_m
            return self.ground.enemies_near(raid.side, point, pattern, seconds) + self.ground.bridges_near(
                point, pattern
            )
        found = self.ground.enemies_near(raid.side, point, SEARCH_METRES, seconds)
        return found or self.ground.bridges_near(point, SEARCH_METRES)

    def _can_harm(self, raid: Formation, thing: Thing) -> bool:
        """A level bomber has only its bombs. A fighter's guns do nothing to a tank, and an attack plane's do."""
        assert raid.unit.type
        if thing.unit.kind == "bridge":
            return raid.armed and (
                not self.world or can_harm(self.world, raid.unit.type, raid.wing.weapons, thing.unit.at)
            )
        if raid.armed or raid.bombs_level:
            return raid.armed
        return thing.unit.kind != "tank" or raid.aircraft.roles[0] == "bomber"

    def _attack(self, raid: Formation, waypoint: Waypoint, seconds: float) -> None:
        """Passes that find nothing left to attack are kept for the next point. A level bomber keeps none."""
        if not (raid.passes_left and raid.planes):
            return
        prey = self._prey(raid, waypoint, seconds)
        while prey and raid.passes_left:
            raid.passes_left -= 1
            for plane in raid.planes:
                if prey:
                    seconds += ATTACK_SECONDS / len(raid.planes) / self.model.passes
                    self._make_pass(raid, plane, prey, seconds)
        if raid.bombs_level:
            raid.passes_left = 0

    def _tries(self, raid: Formation, plane: str, prey: list[Thing]) -> int:
        """One bomb or one burst may take several things that stand close. It does no more to a bridge or a ship."""
        if all(thing.unit.kind == "bridge" or thing.is_ship for thing in prey):
            return 1
        whole, part = divmod(self.model.human_tries if plane in raid.pilots else self.model.ai_tries, 1)
        return int(whole) + bool(part and self.happens(part))

    def _make_pass(self, raid: Formation, plane: str, prey: list[Thing], seconds: float) -> None:
        for _ in range(self._tries(raid, plane, prey)):
            if not prey:
                return
            thing = self.random.choice(prey)
            if self._destroys(raid, thing):
                prey.remove(thing)
                self._is_destroyed(thing, plane, seconds)

    def _destroys(self, raid: Formation, thing: Thing) -> bool:
        """One try."""
        chance = self.hulls.chance(raid, thing) if thing.is_ship else self.model.hit.get(thing.unit.kind, 0)
        if not self.happens(chance * self.visibility * raid.skill):
            return False
        return self.hulls.sinks(raid, thing) if thing.is_ship else self._can_harm(raid, thing)

    def _is_destroyed(self, thing: Thing, plane: str, seconds: float) -> None:
        self.ground.dead.add(thing.name)
        self.destroyed.append(Destroyed(seconds, thing, plane))
