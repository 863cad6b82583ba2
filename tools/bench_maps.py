"""Measure the tracer and the largest map, as docs/map-data.md describes.

Usage, from the top of the checkout: python -m tools.bench_maps [--data DATA_DIR] [--rounds N]
"""

from __future__ import annotations

import argparse
import compileall
import datetime as dt
import math
import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import squadwar
from squadwar.documents.document import read, to_yaml
from squadwar.model.map import Bridge, Map, Way
from squadwar.model.raster import ANY_WAY, TOWN, WATER
from squadwar.model.view import World
from squadwar.resources import MAPS
from squadwar.store.library import stock_catalogue
from squadwar.theatre.fronts import Front
from squadwar.theatre.opening_position import opening_position
from squadwar.theatre.survey import applied
from squadwar.theatre.tracing.fitting import MATCH, Fitter, crossings_of
from squadwar.theatre.tracing.grid import Grid, cells_of
from squadwar.theatre.tracing.network import WAY_BITS
from squadwar.theatre.tracing.routes import path_of
from squadwar.theatre.tracing.surveying import fit_survey
from squadwar.theatre.tracing.trace import trace
from tools import bench, bench_wars
from tools.trace_maps import balaton_bridges, read_stock

LARGEST = "lvov"
"""By towns, links, bridges and bytes."""
STOCK_ROUTES = Path(__file__).with_name("stock_routes.txt")


class Score(NamedTuple):
    """Indexes of the game's bridges on our routes, and of our crossings."""

    on_routes: set[int]
    found: set[int]
    crossings: set[int]
    real: set[int]


def trace_balaton(data: Path) -> tuple[Map, Grid]:
    """All of it, with its bridge list withheld."""
    stock = read_stock(data / "balaton")
    return trace(Map("whole-balaton", "Balaton", "Balaton/load.ini", {}, []), *stock), stock.grid


def score(map: Map, grid: Grid, bridges: list[Bridge]) -> Score:
    """By the survey's own matching."""
    fitter, result = Fitter(map, grid, bridges), Score(set(), set(), set(), set())
    for link in map.links:
        path = path_of(grid, link)
        crossings = crossings_of(grid, link, path)
        result.crossings.update(crossing.bridge for crossing in crossings)
        for seen, span in fitter.match(path, crossings, link.kind)[0].items():
            result.on_routes.add(seen.bridge)
            if span in crossings:
                result.found.add(seen.bridge)
                result.real.add(span.bridge)
    return result


def share(part: set[int], whole: set[int]) -> str:
    return f"{len(part & whole)} of {len(whole)} ({len(part & whole) / len(whole):.1%})"


def unlisted_bridges() -> list[Bridge]:
    """Those that Balaton's list lacks and the game's own routes cross."""
    lines = STOCK_ROUTES.read_text(encoding="utf-8").splitlines()
    words = [word for line in lines if line.startswith("balaton ") for word in line.split()[3:]]
    return [Bridge(int(index), 100 * int(x), 100 * int(y)) for index, x, y in (word.split(",") for word in words)]


def report_balaton(data: Path) -> None:
    bridges = balaton_bridges(data)
    map, grid = trace_balaton(data)
    result = score(map, grid, bridges)
    in_town = {b.index for b in [*bridges, *map.bridges.values()] if grid.cover[grid.cell_at(b.x, b.y)] & TOWN}
    print(f"Balaton: {len(map.towns)} towns, {len(map.links)} links")
    print(f"listed bridges on routes that are found: {share(result.found, result.on_routes)}")
    print(f"  outside towns: {share(result.found, result.on_routes - in_town)}")
    print(f"crossings that are listed: {share(result.real, result.crossings)}")
    print(f"  outside towns: {share(result.real, result.crossings - in_town)}")
    real = score(map, grid, [*bridges, *unlisted_bridges()]).real
    print(f"crossings that are listed, or bridges on the stock routes: {share(real, result.crossings)}")
    changes = applied(map, fit_survey(map, bridges))[1]
    dropped = sum(change.dropped for change in changes)
    print(f"with the list as its survey: {len(changes) - dropped} links rerouted, {dropped} dropped")


def stock_routes() -> dict[str, Counter[str]]:
    """For each map, how many of the stock routes' nodes and bridges its cover has."""
    counts: dict[str, Counter[str]] = {}
    for line in STOCK_ROUTES.read_text(encoding="utf-8").splitlines():
        if line.startswith(("#", "balaton ")):
            continue
        id, _, what, *words = line.split()
        cover = read(MAPS / id / "map.yaml", Map).cover
        assert cover
        places = [[100 * int(value) for value in word.split(",")] for word in words]
        count = counts.setdefault(id, Counter())
        if what == "nodes":
            count.update(nodes=len(places), on_way=sum(bool(cover.at(*at) & (ANY_WAY | TOWN)) for at in places))
            continue
        grid = Grid.from_cover(cover)
        way: Way = "rail" if what == "rail-bridges" else "road"
        crossings = [grid.xy(cell) for cell in cells_of(grid.has(WAY_BITS[way] | TOWN) & grid.has(WATER))]
        found = sum(any(math.dist(at, crossing) <= MATCH for crossing in crossings) for at in places)
        count.update(bridges=len(places), found=found)
    return counts


def _scenarios_on(map: Map, scratch: Path) -> dict[str, Path]:
    """The sector that `scenario init` picks, and the whole map with every town held."""
    world = World(map, stock_catalogue())
    from_west = sorted(map.towns, key=lambda town: map.towns[town].x)
    halves = Front(from_west[len(from_west) // 2 :], from_west[: len(from_west) // 2])
    files = {}
    for name, front in (("sector", None), ("whole", halves)):
        files[name] = scratch / f"{name}.yaml"
        files[name].write_bytes(to_yaml(opening_position(world, map.id, dt.date(1944, 7, 14), front)))
    return files


def report_week(scratch: Path, rounds: int) -> None:
    """On the largest map, with a synthetic survey in which the game has a bridge at each of our crossings."""
    os.environ["SQUADWAR_HOME"] = str(scratch / "home")
    map = read(MAPS / LARGEST / "map.yaml", Map)
    bench_wars.survey(map)
    for name, scenario in _scenarios_on(map, scratch).items():
        war = bench_wars.start_war(scratch / name, str(scenario), 2)
        times = bench.week(war, bench.MEGABYTE, rounds)
        baseline = times.pop("baseline")
        ratios = ", ".join(f"{step} {seconds / baseline:.1f}" for step, seconds in times.items())
        print(f"{LARGEST}, {name}, over a baseline of {baseline * 1000:.0f} ms: {ratios}", flush=True)


def report_stock_routes() -> None:
    counts = stock_routes()
    for id, count in [*counts.items(), ("all", sum(counts.values(), Counter[str]()))]:
        print(f"{id}: nodes {count['on_way']} of {count['nodes']}, bridges {count['found']} of {count['bridges']}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the tracer, and the weekly commands on the largest map.")
    parser.add_argument("--data", type=Path, metavar="DIR", help="the folder with balaton/, to measure the tracer on")
    parser.add_argument("--rounds", type=int, default=7, help="of the weekly commands; 0 skips them")
    arguments = parser.parse_args()
    if arguments.data:
        report_balaton(arguments.data)
    report_stock_routes()
    if arguments.rounds:
        compileall.compile_dir(Path(squadwar.__file__).parent, quiet=1)
        with tempfile.TemporaryDirectory() as scratch:
            report_week(Path(scratch), arguments.rounds)


if __name__ == "__main__":
    main()
