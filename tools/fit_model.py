"""Fits the simulator's five numbers to flown co-ops: `python -m tools.fit_model FOLDER`.

FOLDER holds each mission as NAME.mis and its host's log as NAME.lst. Each is flown on paper for as long as it really
lasted, with humans in the seats that they really had, and both logs are judged alike. Each number is then scaled until
the simulator's total is the real one.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import click
from msgspec.structs import replace

from squadwar.commands.judging.debriefing import debrief_log, read_coop
from squadwar.debrief.coop import CoopDebrief, cause_of, debrief_coop
from squadwar.il2.log import parse_events
from squadwar.model.combat_model import CombatModel
from squadwar.sim.coop import PaperCoop
from squadwar.store.library import combat_model, whole_catalogue

SHORTEST_MINUTES = 15
"""A shorter run is a false start."""
ROUNDS = 8
DEFENSIVE_SHARE = 2 / 9


class Toll(NamedTuple):
    """What a mission cost. The first three are planes lost, and the last two ground objects destroyed."""

    to_planes: float
    to_flak: float
    to_accidents: float
    by_humans: float
    by_the_ai: float


NUMBERS = ("fighter_kill", "flak_kill", "accident", "human_tries", "ai_tries")
"""The number of the model that is scaled for each field of a `Toll`."""


def toll_of(debrief: CoopDebrief) -> Toll:
    planes = [cause_of(hit) for hit in debrief.hits if hit.victim.kind == "plane"]
    ground = [hit.by[0] for hit in debrief.hits if hit.victim.kind != "plane" and cause_of(hit) == "planes"]
    by_humans = sum(bool(killer.pilot) for killer in ground)
    lost = planes.count("planes"), planes.count("ground_fire"), planes.count("other")
    return Toll(*lost, by_humans, len(ground) - by_humans)


def added(tolls: Sequence[Toll]) -> Toll:
    return Toll(*map(sum, zip(*tolls, strict=True)))


class Flown:
    def __init__(self, mission_file: Path) -> None:
        catalogue, real = whole_catalogue(), debrief_log(mission_file.with_suffix(".lst"), mission_file).debrief
        self.name, self.real, self.minutes = mission_file.stem, toll_of(real), math.ceil(real.results.seconds / 60)
        self._humans = [record.name or "" for record in real.pilots if not record.gunner]
        self._mission, self._muster = read_coop(mission_file, catalogue)
        self._paper = PaperCoop(self._mission, self._muster.manifest, catalogue, self.minutes)

    def on_paper(self, model: CombatModel, flights: int, seed: str) -> list[Toll]:
        logs = (self._paper.log(self.name, model, f"{seed}|{self.name}|{n}", self._humans) for n in range(flights))
        return [toll_of(debrief_coop(self._mission, self._muster, parse_events(log))) for log in logs]

    def expected(self, model: CombatModel, flights: int, seed: str) -> Toll:
        return Toll(*(total / flights for total in added(self.on_paper(model, flights, seed))))


def flown_in(folder: Path) -> list[Flown]:
    missions = (Flown(path) for path in sorted(folder.glob("*.mis")))
    return [mission for mission in missions if mission.minutes >= SHORTEST_MINUTES]


def fitted(model: CombatModel, missions: Sequence[Flown], flights: int) -> CombatModel:
    real = added([mission.real for mission in missions])
    for _ in range(ROUNDS):
        paper = added([mission.expected(model, flights, "fit") for mission in missions])
        numbers = {name: getattr(model, name) * r / p for name, r, p in zip(NUMBERS, real, paper, strict=True) if p}
        model = replace(model, **{name: min(n, 50 if name.endswith("tries") else 1) for name, n in numbers.items()})
        model.defensive_kill = model.fighter_kill * DEFENSIVE_SHARE
    return model


def _row(title: str, *cells: str) -> None:
    click.echo(f"| {' | '.join([title, *cells])} |")


def _range(values: list[float]) -> str:
    """Nine paper flights in ten lie in it."""
    values, cut = sorted(values), len(values) // 20
    return f"{values[cut]:.0f}-{values[-1 - cut]:.0f}"


def _error(real: list[Toll], predicted: list[Toll]) -> list[str]:
    pairs = zip(zip(*real, strict=True), zip(*predicted, strict=True), strict=True)
    return [f"{fmean(abs(r - p) for r, p in zip(*pair, strict=True)):.1f}" for pair in pairs]


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--flights", default=100, show_default=True, help="Paper flights of each mission for each figure.")
def main(folder: Path, flights: int) -> None:
    missions = flown_in(folder)
    if len(missions) < 2:
        raise click.UsageError(f"{folder} needs at least two flown missions of {SHORTEST_MINUTES} minutes or more.")
    whole, real = fitted(combat_model(), missions, flights), [mission.real for mission in missions]
    click.echo("\n".join(f"{name}: {getattr(whole, name):.3g}" for name in (*NUMBERS, "defensive_kill")))
    click.echo("\nEach cell: flown; predicted from the other missions (the range of nine paper flights in ten)")
    _row("mission", *Toll._fields)
    predicted, averages, models = [], [], []
    for mission in missions:
        others = [other for other in missions if other is not mission]
        models.append(fitted(whole, others, flights))
        tolls = mission.on_paper(models[-1], flights, "predict")
        columns = [list(column) for column in zip(*tolls, strict=True)]
        predicted.append(Toll(*map(fmean, columns)))
        averages.append(Toll(*(total / len(others) for total in added([other.real for other in others]))))
        _row(mission.name, *(f"{r}; {fmean(c):.1f} ({_range(c)})" for r, c in zip(mission.real, columns, strict=True)))
    _row("all", *(f"{r}; {p:.0f}" for r, p in zip(added(real), added(predicted), strict=True)))
    _row("mean error", *_error(real, predicted))
    _row("mean error of the others' average", *_error(real, averages))
    gentle = [mission.expected(combat_model("gentle"), flights, "predict") for mission in missions]
    _row("all, by the gentle model", *(f"{total:.0f}" for total in added(gentle)))
    spreads = ([getattr(model, name) for model in models] for name in NUMBERS)
    _row("the number, with one mission left out", *(f"{min(spread):.3g}-{max(spread):.3g}" for spread in spreads))


if __name__ == "__main__":
    main()
