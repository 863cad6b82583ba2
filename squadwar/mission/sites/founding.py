"""T2, T4: a scenario's factories and targets become places of the war's map."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import count
from statistics import fmean

from msgspec.structs import replace

from squadwar.il2.mission import Mission
from squadwar.mission.sites import editor_objects
from squadwar.mission.sites.layouts import ground_for_factory, lay_out
from squadwar.mission.spots import SPACING
from squadwar.mission.terrain import Terrain
from squadwar.model.base import Point
from squadwar.model.map import Map, Piece, Site
from squadwar.model.names import Names, fold, slug
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.scenario import FactorySetup, Scenario, TargetSetup


def _installations(pieces: list[Piece]) -> list[Point]:
    return [(piece.x, piece.y) for piece in pieces if piece.kind == "installation"]


def _middle(pieces: list[Piece]) -> Point:
    xs, ys = zip(*_installations(pieces), strict=True)
    return round(fmean(xs)), round(fmean(ys))


def _laid_out(terrain: Terrain, at: Point, layout: str, setup: TargetSetup | None = None) -> list[Piece] | Problem:
    pieces = lay_out(terrain, at, layout, setup.owner if setup else None)
    return pieces or Problem.of(("at",), "scenario.no_ground_there", "T4" if setup else "T2")


def _factory(terrain: Terrain, setup: FactorySetup, town: str, others: list[Point]) -> list[Piece] | Problem:
    if at := setup.at or ground_for_factory(terrain, town, others):
        return _laid_out(terrain, at, "factory")
    return Problem.of(("town",), "scenario.no_ground_for_factory", "T2", town=terrain.map.label(town))


def _is_on(map: Map, piece: Piece) -> bool:
    width, height = map.size or (math.inf, math.inf)
    return 0 <= piece.x <= width and 0 <= piece.y <= height


def _touches(site: Site, pieces: list[Piece]) -> bool:
    """One bomb would count for both."""
    return any(math.dist((a.x, a.y), (b.x, b.y)) < SPACING for a in site.pieces for b in pieces)


def _from_the_editor(map: Map, mission: Mission, at: Point | None) -> list[Piece] | Problem:
    pieces, path, reach = editor_objects.pieces_of(mission, at), ("objects",), editor_objects.REACH
    most, counted = editor_objects.MOST_INSTALLATIONS, _installations(pieces)
    if not counted:
        return Problem.of(path, "scenario.nothing_near" if at else "scenario.nothing_counts", "T4", metres=reach)
    if not all(_is_on(map, piece) for piece in pieces):
        return Problem.of(path, "scenario.objects_off_the_map", "T4")
    if not at and any(math.dist(_middle(pieces), (piece.x, piece.y)) > reach for piece in pieces):
        return Problem.of(path, "scenario.objects_far_apart", "T4", metres=reach)
    if len(counted) > most or len(pieces) > editor_objects.MOST_PIECES:
        return Problem.of(path, "scenario.too_many_objects", "T4", most=most, in_all=editor_objects.MOST_PIECES)
    return pieces


def _target(terrain: Terrain, setup: TargetSetup, objects: Mission | None) -> list[Piece] | Problem:
    if objects and not setup.layout:
        return _from_the_editor(terrain.map, objects, setup.at)
    if setup.at and setup.layout and not objects:
        return _laid_out(terrain, setup.at, setup.layout, setup)
    return Problem.of((), "scenario.layout_or_objects", "T4")


def _free_id(kind: str, name: str, taken: Mapping[str, Site]) -> str:
    """A name with no Latin letters, or with the same ones as another, gets a number."""
    plain = f"{kind}:{slug(name, kind)}"
    return next(id for number in count(1) if (id := plain if number == 1 else f"{plain}-{number}") not in taken)


def with_sites(map: Map, scenario: Scenario, objects: Mapping[str, Mission]) -> tuple[Map, list[Problem]]:
    """`objects` has the editor's file of each target that names one.

    A side's town that is misspelt is left for the scenario's own checks.
    """
    if not scenario.factories and not scenario.targets:
        return map, []
    terrain, names = Terrain(map), Names(map)
    sites: dict[str, Site] = {}
    held = {side: [Names(map).place(town, (), "town") for town in own.towns] for side, own in scenario.sides.items()}

    def found(
        kind: str, name: str, path: KeyPath, pieces: list[Piece] | Problem, towns: list[str], output: int
    ) -> None:
        if isinstance(pieces, Problem):
            names.problems.append(pieces._replace(path=(*path, *pieces.path)))
        elif any(fold(name) == fold(site.name) for site in sites.values()):
            names.problems.append(Problem.of(path, "scenario.same_name", name=name))
        elif other := next((site.name for site in sites.values() if _touches(site, pieces)), None):
            names.problems.append(Problem.of(path, "scenario.same_ground", name=name, other=other, metres=SPACING))
        else:
            at = _middle(pieces)
            town = min(towns, key=lambda id: (math.dist(at, map.positions[id]), id))
            sites[_free_id(kind, name, sites)] = Site(name, town, *at, pieces, output)

    for name, target in scenario.targets.items():
        if towns := [town for town in held[target.owner] if town in map.towns]:
            found("target", name, ("targets", name), _target(terrain, target, objects.get(name)), towns, 0)
    for name, factory in scenario.factories.items():
        if (town := names.place(factory.town, ("factories", name, "town"), "town")) in map.towns:
            pieces = _factory(terrain, factory, town, [(site.x, site.y) for site in sites.values()])
            found("factory", name, ("factories", name), pieces, [town], factory.output)
    return replace(map, sites=sites), names.problems
