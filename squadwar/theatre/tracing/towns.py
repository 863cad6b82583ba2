"""Which of a map's labelled places become its towns, and whose each airfield is."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from squadwar.il2.grid import square_name
from squadwar.il2.labels import Label
from squadwar.model.base import Point
from squadwar.model.map import Airfield, Town
from squadwar.model.names import fold, slug
from squadwar.model.raster import HIGHWAY, ROAD, TOWN, WATER
from squadwar.theatre import tolerances
from squadwar.theatre.tracing.grid import CELL, Cell, Grid, Numbers, grown, larger_than, parts, patches, shrunk

LABEL_REACH = 3_000
"""A label stands this near the edge of its town."""
ROAD_REACH = 1_500
"""A town whose houses are further from a road cannot be fought over."""
HEART = 4_000
"""Of a city, only what lies this near its label counts."""
PORT_REACH = 3_000
SEA = 2_500
"""Cells of open water on which a town is a port: 100 square kilometres."""
CLOSEST = 6_000
ROOM_FOR = 260
"""Towns stand as far apart as this many would, if they were spread evenly over the land."""
SMALLEST_NET = 60
"""Cells of road. Any fewer are a village's own streets."""
TOWN_COLOURS = (0, 1)
"""Labels in other colours name rivers, landmarks and airfields."""


class Runway(NamedTuple):
    takeoff: Point
    landing: Point
    parking: str | None = None

    @property
    def middle(self) -> Point:
        return (self.takeoff[0] + self.landing[0]) / 2, (self.takeoff[1] + self.landing[1]) / 2


class Site(NamedTuple):
    """A place that could be a town. `houses` are the rows and columns of its built-up cells."""

    name: str
    centre: Cell
    houses: Numbers
    rank: tuple[bool, int, int]


class Surveyor:
    """Finds where a town's roads meet: a dry cell of the road net, in the middle of its houses."""

    def __init__(self, grid: Grid, nets: Numbers) -> None:
        self.grid = grid
        water, roads = grid.has(WATER), grid.has(ROAD | HIGHWAY)
        long_enough = np.bincount(nets[roads], minlength=nets.max() + 1) >= SMALLEST_NET
        self._stops = np.argwhere(long_enough[nets] & (nets > 0) & (roads | grid.has(TOWN)) & ~grown(water, 2))
        self._stop_tree = KDTree(self._stops.reshape(-1, 2))
        self._bank_numbers = patches(grid.has(TOWN) & ~water)
        self._banks = parts(grid.has(TOWN) & ~water)
        self._houses = np.argwhere(self._bank_numbers)
        self._house_tree = KDTree(self._houses.reshape(-1, 2))
        self._gates = grown(roads & ~grid.has(TOWN), 2)

    def stop_near(self, cell: Sequence[float], metres: float) -> Cell | None:
        gap, number = self._stop_tree.query(cell, distance_upper_bound=metres / CELL)
        return Cell(*self._stops[number].tolist()) if np.isfinite(gap) else None

    def houses_near(self, x: float, y: float, metres: float) -> Numbers | None:
        """The built-up area that a point most likely means: near it, large and with roads. A river parts two."""
        at = self.grid.cell_at(x, y)
        near = self._houses[self._house_tree.query_ball_point(at, metres / CELL)]
        choices = [self._banks[number - 1] for number in np.unique(self._bank_numbers[tuple(near.T)])]

        def doubt(houses: Numbers) -> float:
            on_a_road = self._gates[tuple(houses.T)].any()
            gap = np.hypot(*(houses - at).T).min()
            return float(gap - min(math.sqrt(len(houses)), 10) + (0 if on_a_road else 5))

        if not choices:
            return None
        houses = min(choices, key=doubt)
        gaps = np.hypot(*(houses - at).T)
        return np.asarray(houses[gaps <= gaps.min() + HEART / CELL])

    def site(self, label: Label) -> Site | None:
        houses = self.houses_near(label.x, label.y, LABEL_REACH)
        if houses is None:
            return None
        centre = self.stop_near(houses.mean(axis=0), ROAD_REACH + CELL * math.sqrt(len(houses)))
        rank = label.colour in TOWN_COLOURS, label.font, len(houses)
        return Site(town_name(label.name), centre, houses, rank) if centre else None

    def nameless_site(self, at: Point) -> Site | None:
        """A village near a point, or else the nearest road, called by its grid square."""
        houses = self.houses_near(*at, tolerances.AIRFIELD_TO_TOWN / 2)
        centre = None if houses is None else self.stop_near(houses.mean(axis=0), ROAD_REACH)
        centre = centre or self.stop_near(self.grid.cell_at(*at), tolerances.AIRFIELD_TO_TOWN - CELL)
        if centre is None:
            return None
        name = square_name(*self.grid.xy(centre), CELL * self.grid.cover.shape[1])
        return Site(name, centre, np.array([centre]), (False, 0, 0))


def town_name(label: str) -> str:
    """Of two names, the one in brackets is that of the war years."""
    name = bracket[1] if (bracket := re.search(r"\((.+)\)", label)) else label
    name = name.replace("_", " ").strip()[:60] or "Town"
    return name.title() if name.isupper() else name


def choose_sites(surveyor: Surveyor, labels: Sequence[Label], runways: Sequence[Runway]) -> list[Site]:
    """The largest places first, each well apart from those before it; then one for each airfield that has none near."""
    grid = surveyor.grid
    sites = sorted(filter(None, map(surveyor.site, labels)), key=lambda site: site.rank, reverse=True)
    apart = max(CLOSEST / CELL, math.sqrt((~grid.has(WATER)).sum() / ROOM_FOR))
    chosen: list[Site] = []

    def is_clear(site: Site, cells: float) -> bool:
        return all(math.dist(site.centre, other.centre) >= cells for other in chosen)

    for site in sites:
        if site.rank[0] and is_clear(site, apart):
            chosen.append(site)
    for runway in runways:
        serving = [
            site for site in sites if math.dist(grid.xy(site.centre), runway.middle) < tolerances.AIRFIELD_TO_TOWN
        ]
        if all(math.dist(grid.xy(site.centre), runway.middle) >= tolerances.AIRFIELD_TO_TOWN for site in chosen):
            extra = serving[0] if serving else surveyor.nameless_site(runway.middle)
            if extra and is_clear(extra, 2 * tolerances.THROUGH_TOWN / CELL):
                chosen.append(extra)
    return chosen


def named(sites: Sequence[Site]) -> dict[str, Site]:
    """The sites by id. The second of one name gets a number."""
    found: dict[str, Site] = {}
    for site in sites:
        name, number = site.name, 1
        while slug(name.replace("'", ""), "town") in found or any(fold(name) == fold(s.name) for s in found.values()):
            number += 1
            name = f"{site.name[:20]} {number}"
        found[slug(name.replace("'", ""), "town")] = site._replace(name=name)
    return dict(sorted(found.items()))


def towns_of(grid: Grid, sites: dict[str, Site]) -> dict[str, Town]:
    shore = grown(larger_than(shrunk(grid.has(WATER), 3), SEA), 3 + PORT_REACH // CELL)
    return {id: Town(site.name, *grid.xy(site.centre), bool(shore[site.centre])) for id, site in sites.items()}


def airfields_of(towns: dict[str, Town], runways: Sequence[Runway]) -> dict[str, Airfield]:
    """Each is the nearest town's, and has its name. A town's further airfields are numbered."""

    def nearest(runway: Runway) -> tuple[float, str]:
        return min((math.dist((town.x, town.y), runway.middle), id) for id, town in towns.items())

    found: dict[str, Airfield] = {}
    for runway in sorted(runways, key=nearest):
        town = nearest(runway)[1]
        id, name, number = f"airfield:{town}", towns[town].name, 1
        while id in found or (number > 1 and f"{town}-{number}" in towns):
            number += 1
            id, name = f"airfield:{town}-{number}", f"{towns[town].name} {number}"
        takeoff, landing = ((round(x), round(y)) for x, y in (runway.takeoff, runway.landing))
        found[id] = Airfield(name, town, takeoff, landing, runway.parking)
    return dict(sorted(found.items()))
