"""The flights of staff-planned and of random missions, against the outside checkers and the rulebook (A17)."""

import math
from itertools import islice, pairwise

import pytest

from squadwar.mission.formations import formations
from squadwar.model.geometry import part_way
from squadwar.model.missions import flown_as
from tests.support import flightcheck, mischeck, needs_mischeck
from tools.bench_flights import first_attack, missions, sides_meet

SCENARIOS = ("balaton-1945", "raba-1941")


def _samples(at_random):
    return [sample for scenario in SCENARIOS for sample in islice(missions(scenario, at_random), 50)]


@pytest.fixture(scope="module")
def staffed():
    return _samples(at_random=False)


@pytest.fixture(scope="module")
def random():
    return _samples(at_random=True)


@needs_mischeck
@pytest.mark.parametrize("orders", ["staffed", "random"])
def test_the_outside_checkers_find_nothing_in_a_hundred_missions(orders, request, tmp_path):
    for number, sample in enumerate(request.getfixturevalue(orders)):
        (tmp_path / f"{number}.mis").write_bytes(sample.built.mission.to_bytes())
    flightcheck(*tmp_path.iterdir())
    mischeck("--stock", *tmp_path.iterdir())


def test_the_staffs_strikes_come_when_columns_move_and_the_sides_meet(staffed):
    frames = [formations(sample.world.catalogue, sample.built) for sample in staffed]
    strikes = [formation for flown in frames for formation in flown if formation.unit.mission in flown_as("attack")]
    sweeps = [first_attack(formation) for formation in strikes if formation.unit.mission == "interdiction"]
    assert len(sweeps) > 50 and min(sweeps) >= 16 * 60
    assert min(map(first_attack, strikes)) >= 15 * 60
    assert sum(map(sides_meet, frames)) >= 80


def test_every_escort_of_the_staffs_is_with_its_flight_at_the_target(staffed):
    gaps = [
        math.dist(escort.track.at(first_attack(lead)), lead.track.at(first_attack(lead)))
        for sample in staffed
        for lead in formations(sample.world.catalogue, sample.built)
        for escort in lead.escorts
    ]
    assert len(gaps) > 50 and max(gaps) < 100


def test_the_later_wings_of_a_strike_join_the_first(staffed):
    pairs = [
        (first, second)
        for sample in staffed
        for first, second in pairwise(sample.built.mission.flights)
        if (unit := sample.built.manifest.objects[f"{first.name}0"]).mission in flown_as("attack")
        and sample.built.manifest.objects[f"{second.name}0"] == unit
    ]
    assert len(pairs) > 50 and all(second.waypoints[1].target == first.name for first, second in pairs)


def test_no_leg_runs_into_a_hill(random):
    raised = 0
    for world, _, built, _ in random[::4]:
        for flight in built.mission.flights:
            for start, end in pairwise(flight.waypoints[1:-1]):
                lowest = min(point.height + world.map.height_at(point.x, point.y) for point in (start, end))
                line = (part_way((start.x, start.y), (end.x, end.y), step / 4) for step in range(5))
                assert lowest >= max(world.map.height_at(*point) for point in line)
                raised += end.height % 50 != 0
    assert raised


def test_only_the_ai_is_given_a_column(random):
    named = [
        (flight, point.target, built)
        for _, _, built, _ in random
        for flight in built.mission.flights
        for point in flight.waypoints
        if (point.target or "").endswith("_Chief")
    ]
    assert named and all(flight.only_ai for flight, _, _ in named)
    for flight, column, built in named:
        assert built.manifest.objects[f"{column}0"].side != built.manifest.objects[f"{flight.name}0"].side
