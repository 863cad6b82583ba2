"""What the ground looks like in the staff's missions: python -m tools.bench_battles [--missions N] [--keep FOLDER]

N missions are taken from each built-in scenario. The figures are read from the mission files, which `--keep` saves.
"""

import argparse
import math
import statistics
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from squadwar.il2.mission import Column, Mission
from squadwar.mission.build import object_count
from squadwar.mission.draft import opens_fire
from squadwar.mission.scenery.pieces import FIELD_GUN_REACH, FIELD_GUNS
from squadwar.mission.tracks import Drive
from squadwar.model.base import Point
from squadwar.model.guns import anti_air
from squadwar.rules.frames.deployment import deploy
from squadwar.rules.ground.battle import battlefield, minute_of_closing
from squadwar.store.library import load_setup
from tools.bench_flights import Sample, missions

NEAR_METRES = 4000
FAR_METRES = 1100
SCENARIOS = sorted(path.stem for path in (Path(__file__).parents[1] / "templates" / "scenarios").glob("*.yaml"))


class Assault(NamedTuple):
    town: Point
    tanks: list[Column]


def assaults(sample: Sample) -> Iterator[Assault]:
    """Each town that tanks are ordered against by land."""
    found: dict[str, list[Column]] = {}
    objects = sample.built.manifest.objects
    for move in deploy(sample.world, sample.state, sample.orders).columns:
        if move.hostile and move.force.tanks and not move.move.ships:
            units = ((one, objects[f"{one.name}0"]) for one in sample.built.mission.columns if not one.is_ship)
            own = [one for one, unit in units if (unit.side, unit.move, unit.kind) == (move.side, move.index, "tank")]
            found.setdefault(move.move.to, []).extend(own)
    return (Assault(sample.world.map.positions[town], tanks) for town, tanks in found.items())


def comes_near(assault: Assault, minute: int) -> bool:
    return any(math.dist(Drive(tanks).track.at(minute * 60), assault.town) <= NEAR_METRES for tanks in assault.tanks)


def _reach(game_class: str) -> int:
    gun = anti_air(game_class)
    return FIELD_GUN_REACH if game_class in FIELD_GUNS.values() else gun.reach if gun else 0


def is_under_fire(mission: Mission, assault: Assault, minute: int) -> bool:
    """Whether a standing gun of the enemy's reaches any of its tanks before that minute."""
    return any(
        math.dist(Drive(tanks).track.at(minutes * 60), (gun.x, gun.y)) < _reach(gun.cls)
        for tanks in assault.tanks
        for gun in mission.statics
        if gun.army not in (0, tanks.army)
        and opens_fire(gun) < minute
        and math.dist((gun.x, gun.y), assault.town) < 20_000
        for minutes in (0, minute)
    )


def has_duel(mission: Mission, assault: Assault) -> bool:
    guns = (static for static in mission.statics if static.cls in FIELD_GUNS.values())
    return any(math.dist((gun.x, gun.y), assault.town) < 9000 for gun in guns)


def far_attack_points() -> str:
    """Of every road into every town, on the map of each scenario."""
    maps = [load_setup(scenario).world.map for scenario in SCENARIOS]
    fields = [battlefield(map, origin, town) for map in maps for town in map.towns for origin in map.neighbours(town)]
    return f"{sum(math.dist(one.line, one.over_attackers) > FAR_METRES for one in fields)} of {len(fields)}"


def figures(samples: list[Sample]) -> dict[str, str]:
    settings = samples[0].state.settings
    closing, end = minute_of_closing(settings), settings.mission_minutes
    fights = [(sample.built.mission, assault) for sample in samples for assault in assaults(sample)]
    columns = [len(sample.built.mission.columns) for sample in samples]
    objects = [object_count(sample.built) for sample in samples]

    def share(number: int) -> str:
        return f"{number} of {len(fights)}"

    return {
        "missions": str(len(samples)),
        "assaults within 4 km of their town by the end": share(sum(comes_near(one, end) for _, one in fights)),
        "already as they wait at their line": share(sum(comes_near(one, closing) for _, one in fights)),
        "in reach of a gun before they close in": share(sum(is_under_fire(*fight, closing) for fight in fights)),
        "with a duel of field guns": share(sum(has_duel(*fight) for fight in fights)),
        "ways into a town whose attack point is far from the attackers' line": far_attack_points(),
        "moving columns, median and most": f"{statistics.median(columns):g}, {max(columns)}",
        "objects, median and most": f"{statistics.median(objects):g}, {max(objects)}",
        "missions that fill the object budget": str(sum(count >= settings.object_budget for count in objects)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missions", type=int, default=16)
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    samples = [sample for scenario in SCENARIOS for sample in islice(missions(scenario), arguments.missions)]
    print(*(f"{what}: {figure}" for what, figure in figures(samples).items()), sep="\n")
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(samples):
            (arguments.keep / f"{number}.mis").write_bytes(sample.built.mission.to_bytes())


if __name__ == "__main__":
    main()
