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
from squadwar.model.orders import BothOrders, Orders
from squadwar.model.state import State
from squadwar.model.view import SideView, World
from squadwar.rules.frames.deployment import deploy
from squadwar.rules.frames.fog import side_view
from squadwar.sim.battle import meeting_ticks
from squadwar.sim.wars import Wars, staff_player
from squadwar.staff.at_random import random_orders
from squadwar.store.library import built_in_scenarios, combat_model, load_setup

MEETING_METRES = 8000


class Sample(NamedTuple):
    world: World
    state: State
    built: Built
    orders: BothOrders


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
                yield Sample(world, state, build_mission(world, state, orders, terrain=terrain), orders)


def has_attack(formation: Formation) -> bool:
    """A shipping attack that will find no ship has no attack point."""
    return any(point.action == "GATTACK" for point, _ in formation.passages)


def first_attack(formation: Formation) -> float:
    return next(seconds for point, seconds in formation.passages if point.action == "GATTACK")


def sides_meet(flown: list[Formation]) -> bool:
    red, blue = ([formation for formation in flown if formation.side == side] for side in SIDES)
    return any(any(meeting_ticks(one, other, MEETING_METRES)) for one in red for other in blue)


def _last_landing(flown: list[Formation], patrols: bool) -> float:
    return max((one.passages[-1].seconds for one in flown if (one.unit.mission == "cap") == patrols), default=math.nan)


def _share(values: list[float], least: int) -> str:
    return f"{sum(value >= least for value in values) / len(values):.1%} of {len(values)}"


def seat_figures(samples: list[Sample], flights: list[Formation]) -> dict[str, str]:
    """A seat's minutes run from its leader's take-off to the start of its landing. Waits are read from the plans."""
    open_flights = [one for one in flights if not one.wing.only_ai]
    seats = [(one.passages[-2].seconds - one.passages[0].seconds) / 60 for one in open_flights for _ in one.planes]
    sorties = [(one, sortie) for one in samples for sortie in deploy(one.world, one.state, one.orders).sorties]
    waits = [sortie.plan.circling / 60 for _, sortie in sorties]
    dry = sum(
        sortie.plan.home / 60 - sortie.plan.start_minutes > endurance * sortie.flight.fuel / 100
        for one, sortie in sorties
        if (endurance := one.world.catalogue.aircraft[sortie.flight.plane].endurance)
    )
    return {
        "human seats with 20 minutes or more": _share(seats, 20),
        "human seats with 25 minutes or more": _share(seats, 25),
        "human seats in a scout": str(sum(len(one.planes) for one in open_flights if one.unit.pattern == "look")),
        "longest wait, in minutes": f"{max(waits):.1f}",
        "flights that circle for more than 5 minutes": f"{sum(wait > 5 for wait in waits)} of {len(waits)}",
        "flights short of fuel": str(dry),
    }


def figures(samples: list[Sample]) -> dict[str, str]:
    frames = [formations(sample.world.catalogue, sample.built, sample.world.map) for sample in samples]
    sets_off = samples[0].state.settings.column_delay * 60
    flights = [formation for flown in frames for formation in flown]
    strikes = [first_attack(one) for one in flights if one.unit.pattern == "attack" and has_attack(one)]
    sweeps = [first_attack(one) for one in flights if one.unit.mission == "interdiction" and has_attack(one)]
    idle = [(_last_landing(flown, True) - _last_landing(flown, False)) / 60 for flown in frames]
    ends = [sample.built.manifest.minutes * 60 for sample in samples]
    late = sum(one.passages[-1].seconds > end for flown, end in zip(frames, ends, strict=True) for one in flown)
    return {
        "missions in which the sides pass within 8 km": f"{sum(map(sides_meet, frames))} of {len(frames)}",
        "interdictions after the columns set off": f"{sum(at > sets_off for at in sweeps)} of {len(sweeps)}",
        "strikes before the columns set off": f"{sum(at < sets_off for at in strikes)} of {len(strikes)}",
        "median minute of a strike": f"{statistics.median(strikes) / 60:.0f}",
        "minutes between which 8 strikes in 10 begin": "{:.0f} and {:.0f}".format(
            *(at / 60 for at in statistics.quantiles(strikes, n=10)[::8])
        ),
        "median minutes from the others' last landing to the patrols'": (
            f"{statistics.median(gap for gap in idle if not math.isnan(gap)):.0f}"
        ),
        "flights not home by the end": f"{late} of {len(flights)}",
    } | seat_figures(samples, flights)


def _show(title: str, samples: list[Sample]) -> None:
    print(title, *(f"  {what}: {figure}" for what, figure in figures(samples).items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=list(built_in_scenarios()))
    parser.add_argument("--missions", type=int, default=100, help="for each scenario")
    parser.add_argument("--random", action="store_true")
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    everything: list[Sample] = []
    for scenario in arguments.scenarios:
        samples = list(islice(missions(scenario, arguments.random), arguments.missions))
        everything += samples
        _show(scenario, samples)
        if arguments.keep:
            arguments.keep.mkdir(parents=True, exist_ok=True)
            for number, sample in enumerate(samples):
                (arguments.keep / f"{Path(scenario).stem}-{number}.mis").write_bytes(sample.built.mission.to_bytes())
    if len(arguments.scenarios) > 1:
        _show("all of them", everything)


if __name__ == "__main__":
    main()
