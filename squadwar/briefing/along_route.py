"""What a pilot will find along his route, as far as his side knows: flak, the enemy, and friendly columns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from squadwar.briefing import convoys
from squadwar.briefing.assault import approach_of, line_words
from squadwar.briefing.legs import game_time
from squadwar.briefing.phrases import counted, day, joined, listed
from squadwar.model.base import Point
from squadwar.model.catalogue import StaticRole
from squadwar.model.geometry import miss_distance
from squadwar.model.orders import Move
from squadwar.model.state import Report
from squadwar.model.view import SideView
from squadwar.rules.air.airspace import SPREAD_METRES, Airspace
from squadwar.rules.air.balloons import BALLOON_METRES, CABLE_METRES, towns_with_balloons
from squadwar.rules.ground.battle import battlefield
from squadwar.rules.ground.ground_checks import journey_of

FLAK_MARGIN = 100
"""Flak is worth a warning this much nearer than a planned leg keeps, so that a leg bent round it draws none."""
HEAVY_REACH = 5000
FORCES_REACH = 5000
SHIPS_REACH = 10_000
FIGHTERS_REACH = 30_000
"""Metres from the route within which forces on the ground, ships, and an airfield's planes, are worth a warning."""
Key = TypeVar("Key")


class Corridor:
    """The ground within so many metres of a route."""

    def __init__(self, route: list[Point], metres: int) -> None:
        self._metres = metres
        self._box = self._box_round(route)
        self._legs = [(self._box_round(leg), leg) for leg in dict.fromkeys(pairwise(route))]

    def _box_round(self, points: Sequence[Point]) -> tuple[float, float, float, float]:
        xs, ys = zip(*points, strict=True)
        return min(xs) - self._metres, max(xs) + self._metres, min(ys) - self._metres, max(ys) + self._metres

    def passes(self, places: Mapping[Key, Point]) -> list[Key]:
        """In the order of the legs. A place is measured only against those whose box holds it."""
        west, east, south, north = self._box
        boxed = [(id, x, y) for id, (x, y) in places.items() if west <= x <= east and south <= y <= north]
        passed: dict[Key, None] = {}
        for (west, east, south, north), leg in self._legs if boxed else ():
            near = [id for id, x, y in boxed if west <= x <= east and south <= y <= north and id not in passed]
            passed |= dict.fromkeys(id for id in near if miss_distance(places[id], *leg) <= self._metres)
        return list(passed)


def _within_reach(known: Airspace, route: list[Point], role: StaticRole, places: Iterable[str]) -> list[str]:
    """In the order in which the legs pass them."""
    corridor = Corridor(route, known.keep_from(role) - FLAK_MARGIN)
    return corridor.passes({place: known.map.positions[place] for place in places})


def places_passed(view: SideView, route: list[Point]) -> list[str]:
    """Those whose free guns would reach the route, and those whose reported flak does."""
    known = Airspace.of(view)
    free = _within_reach(known, route, "static_flak", view.map.positions)
    heavy = [report.place for report in _heavy_flak(known, route)]
    return list(dict.fromkeys([*free, *heavy, *_within_reach(known, route, "flak", known.mobile_flak)]))


def bridges_with_guns(view: SideView, places: list[str]) -> list[str]:
    """B5: those with the enemy's towns at both ends."""
    bridges = [id for id in places if id in view.map.bridges and view.settings.bridge_flak]
    return [id for id in bridges if view.map.place(id).holder(view.map, view.owners) == view.enemy]


def _reach(known: Airspace, role: StaticRole) -> str:
    reach = known.reach(role)
    return f", reach {reach / 1000:.1f} km" if reach else ""


def _heavy_flak(known: Airspace, route: list[Point]) -> list[Report]:
    """A catalogue with no heavy gun of its own gives no reach."""
    places = {id: known.map.positions[id] for id, report in known.mobile_flak.items() if report.heavy_flak}
    corridor = Corridor(route, max(known.keep_from("heavy_flak"), HEAVY_REACH + SPREAD_METRES) - FLAK_MARGIN)
    return [known.mobile_flak[id] for id in corridor.passes(places)]


def _balloons(view: SideView, route: list[Point]) -> list[str]:
    towns = {town: view.map.positions[town] for town in towns_with_balloons(view.map, view.settings, view.owners)}
    near = [view.map.label(town) for town in Corridor(route, BALLOON_METRES + 1000).passes(towns)]
    return [f"Balloons may fly round {joined(near)}, on cables of {CABLE_METRES} m."] if near else []


def flak(view: SideView, route: list[Point]) -> str:
    """Mobile flak by the last report, and the light flak of the enemy's towns, airfields and bridges (B5)."""
    map, known = view.map, Airspace.of(view)
    reports = [known.mobile_flak[id] for id in _within_reach(known, route, "flak", known.mobile_flak)]
    warnings = [
        f"HEAVY FLAK: {report.heavy_flak} {'gun' if report.heavy_flak == 1 else 'guns'} at {map.label(report.place)} "
        f"({day(report.date, year=False)}), reach {(known.reach('heavy_flak') or HEAVY_REACH) / 1000:.1f} km. "
        "You cannot climb above it."
        for report in _heavy_flak(known, route)
    ]
    warnings += [
        f"{counted(report.light_flak, 'mobile_gun')} at {map.label(report.place)} "
        f"({day(report.date, year=False)}){_reach(known, 'flak')}."
        for report in reports
        if report.light_flak
    ]
    passed = _within_reach(known, route, "static_flak", [*known.free_flak, *map.bridges])
    small = [map.label(id) for id in passed if id not in map.bridges]
    if numbers := [map.bridges[id].number for id in bridges_with_guns(view, passed)]:
        small.append(f"bridge{'s' * (len(numbers) > 1)} {joined(numbers)}")
    warnings += [f"Light guns at {', '.join(small)}{_reach(known, 'static_flak')}."] if small else []
    return " ".join([*warnings, *_balloons(view, route)]) or "None known."


def enemy_forces(view: SideView, route: list[Point]) -> str:
    """Tanks and ships near the route and planes within reach of it, by the last reports."""
    map, found = view.map, []
    reported = {report.place: map.positions[report.place] for report in view.own.reports}
    airfields = {place: at for place, at in reported.items() if place in map.airfields}
    near = {*Corridor(route, FORCES_REACH).passes(reported), *Corridor(route, FIGHTERS_REACH).passes(airfields)}
    for place in filter(near.__contains__, reported):
        figure = "planes" if place in airfields else "ships" if place in map.ports else "tanks"
        report = view.last_report(place, figure)
        if report is None or view.holder(place) == view.side:
            continue
        forces = {name: count for name, count in (report.planes or report.ships or {}).items() if count}
        if tanks := view.reported_tanks(place):
            forces["tanks"] = tanks
        if forces:
            found.append(f"{listed(forces)} at {map.label(place)} ({day(report.date, year=False)}).")
    return " ".join(found) or "None reported."


def _driven(view: SideView, move: Move) -> list[Point]:
    nodes = [node[:2] for leg in journey_of(view, move) or [] for node in leg.nodes()]
    return [*nodes[::8], *nodes[-1:]]


def friendly_ships(view: SideView, moves: list[Move], route: list[Point]) -> str:
    """The convoys that come near the route. Both sides' ships may be of one class."""
    corridor = Corridor(route, SHIPS_REACH)
    sailing = convoys.convoys(view, moves)
    near = [one for one in sailing if corridor.passes({at: at for at in convoys.in_the_mission(view, one)})]
    return " ".join(convoys.in_words(view, convoy) for convoy in near)


def friendly_columns(view: SideView, moves: list[Move], route: list[Point]) -> str:
    """Those whose way comes near the route. An assault that is shown at its town drives only the last stretch (G11)."""
    columns, assaults, corridor, label = [], [], Corridor(route, FORCES_REACH), view.map.label
    for move in moves:
        force, road = listed(dict(move.amounts())), approach_of(view, move)
        if road and road.has_a_line(view):
            field = battlefield(view.map, road.origin, road.town)
            if corridor.passes({"line": field.line, "end": field.defence}):
                assaults.append(f"Our attackers from {label(road.origin)} ({force}) {line_words(view, road)}.")
        elif corridor.passes({point: point for point in _driven(view, move)}):
            columns.append(f"{label(move.origin)} to {label(move.to)} by {move.way} ({force})")
    driving = [f"From {game_time(view, view.settings.column_delay * 60)}: {'; '.join(columns)}."] if columns else []
    return " ".join([*assaults, *driving])
