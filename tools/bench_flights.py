"""How planned flights turn out: python -m tools.bench_flights [--missions N] [--random] [--keep FOLDER] [SCENARIO]

The figures are read from the mission files, flown as the simulator flies them. `--keep` saves those files.
"""

import argparse
import math
import statistics
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from squadwar.mission.build import Built, build_mission
from squadwar.mission.formations import Formation, formations
from squadwar.mission.terrain import Terrain
from squadwar.model.base import SIDES
from squadwar.model.orders import Orders
from squadwar.model.state import State
from squadwar.model.view import SideView, World
from squadwar.rules.frames.fog import side_view
from squadwar.sim.battle import meeting_ticks
from squadwar.sim.wars import Wars, staff_player
from squadwar.staff.at_random import random_orders
from squadwar.store.library import combat_model, load_setup

SCENARIOS = ("balaton-1945", "raba-1941")
MEETING_METRES = 8000


class Sample(NamedTuple):
    world: World
    state: State
    built: Built


def missions(scenario: str, at_random: bool = False) -> Iterator[Sample]:
    """The missions of one war after another, without end."""
    setup, random = load_setup(scenario), Random(scenario)
    world, terrain = setup.world, Terrain(setup.world.map)
    wars = Wars(world, setup.scenario, combat_model())

    def player(view: SideView) -> Orders:
        return random_orders(view, random) if at_random else staff_player(view)

    for war in count():
        for state, _ in wars.play(f"flights-{war}", dict.fromkeys(SIDES, player)):
            if not state.winner:
                orders = {side: player(side_view(world, state, side)) for side in SIDES}
                yield Sample(world, state, build_mission(world, state, orders, terrain=terrain))


def first_attack(formation: Formation) -> float:
    return next(seconds for point, seconds in formation.passages if point.action == "GATTACK")


def sides_meet(flown: list[Formation]) -> bool:
    red, blue = ([formation for formation in flown if formation.side == side] for side in SIDES)
    return any(any(meeting_ticks(one, other, MEETING_METRES)) for one in red for other in blue)


def _last_landing(flown: list[Formation], patrols: bool) -> float:
    return max((one.passages[-1].seconds for one in flown if (one.unit.mission == "cap") == patrols), default=math.nan)


def figures(samples: list[Sample]) -> dict[str, str]:
    frames = [formations(sample.world.catalogue, sample.built, sample.world.map) for sample in samples]
    sets_off = samples[0].state.settings.column_delay * 60
    flights = [formation for flown in frames for formation in flown]
    strikes = [first_attack(one) for one in flights if one.unit.pattern == "attack"]
    sweeps = [first_attack(one) for one in flights if one.unit.mission == "interdiction"]
    idle = [(_last_landing(flown, True) - _last_landing(flown, False)) / 60 for flown in frames]
    late = sum(one.passages[-1].seconds > samples[0].built.manifest.minutes * 60 for one in flights)
    return {
        "missions in which the sides pass within 8 km": f"{sum(map(sides_meet, frames))} of {len(frames)}",
        "interdictions after the columns set off": f"{sum(at > sets_off for at in sweeps)} of {len(sweeps)}",
        "strikes before the columns set off": f"{sum(at < sets_off for at in strikes)} of {len(strikes)}",
        "median minute of a strike": f"{statistics.median(strikes) / 60:.0f}",
        "median minutes from the others' last landing to the patrols'": (
            f"{statistics.median(gap for gap in idle if not math.isnan(gap)):.0f}"
        ),
        "flights not home by the end": f"{late} of {len(flights)}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--missions", type=int, default=100)
    parser.add_argument("--random", action="store_true")
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    for scenario in arguments.scenarios:
        samples = list(islice(missions(scenario, arguments.random), arguments.missions))
        print(scenario, *(f"  {what}: {figure}" for what, figure in figures(samples).items()), sep="\n")
        if arguments.keep:
            arguments.keep.mkdir(parents=True, exist_ok=True)
            for number, sample in enumerate(samples):
                (arguments.keep / f"{Path(scenario).stem}-{number}.mis").write_bytes(sample.built.mission.to_bytes())


if __name__ == "__main__":
    main()
