"""From the game's list of a map's bridges to a survey of all its links."""

from __future__ import annotations

import math
from collections.abc import Sequence

from scipy.cluster.hierarchy import DisjointSet

from squadwar.model.map import Bridge, Map
from squadwar.model.problems import Refusal
from squadwar.model.survey import Survey, SurveyedLink
from squadwar.theatre.survey import fingerprint
from squadwar.theatre.tracing.fitting import Fitter
from squadwar.theatre.tracing.grid import Grid


def _rejoin(map: Map, fitter: Fitter, links: dict[str, SurveyedLink]) -> None:
    """A dropped road comes back at any length, if no other joins its towns. The shortest is tried first."""
    nets = DisjointSet(map.towns)
    roads = [link for link in map.links if link.kind == "road"]
    for link in sorted(roads, key=lambda link: (not links[fingerprint(link)].route, link.length)):
        key = fingerprint(link)
        if not links[key].route and not nets.connected(*link.between):
            links[key] = SurveyedLink(*fitter.fit(link, math.inf))
        if links[key].route:
            nets.merge(*link.between)


def fit_survey(map: Map, bridges: Sequence[Bridge], grid: Grid | None = None) -> Survey:
    """`grid` is by default the map's own cover."""
    if grid is None:
        if map.cover is None:
            raise Refusal.of("maps.no_cover", map=map.id)
        grid = Grid.from_cover(map.cover)
    fitter = Fitter(map, grid, bridges)
    links = {fingerprint(link): SurveyedLink(*fitter.fit(link)) for link in map.links}
    _rejoin(map, fitter, links)
    return Survey(map.terrain, list((fitter.known | fitter.used).values()), links)
