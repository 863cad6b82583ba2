"""The timetable allows for turns and queues (A17), and the plan, the simulator's flights and the flown logs agree."""

import math
import re
import statistics

import pytest
from msgspec.structs import replace

from squadwar.il2.mission import Mission
from squadwar.mission.build import Built
from squadwar.mission.flying_times import airborne_times
from squadwar.mission.formations import LINK_METRES, formations
from squadwar.model.catalogue import Aircraft, Catalogue
from squadwar.model.manifest import Manifest, Unit
from squadwar.model.missions import flown_as
from squadwar.rules.air.route import turn_seconds
from tests.mission.flying import fly_typed, opening, varied
from tests.support import ROOT
from tools.bench_flights import first_attack

FLOWN = ROOT.parent / "shared" / "data" / "flown"
needs_flown = pytest.mark.skipif(not FLOWN.is_dir(), reason="the flown missions are not beside the checkout")
RAID = "mission: airfield_attack, plane: Ju-87D-5, from: veszprem, target: szekesfehervar"


def plans(*flights, **rules):
    return [card.plan for _, card, _ in fly_typed(*opening("balaton-1945", **rules), "blue", *flights).cards()]


def test_a_turn_costs_by_its_angle():
    costs = [turn_seconds((1, 0), after) for after in ((1, 0), (0, 1), (0, -1), (-1, 0), None)]
    assert costs == [0, 10, 10, 40, 0]


@pytest.mark.parametrize(("ai", "gap"), [("false", 23), ("true", 9)])
def test_a_flight_waits_for_those_ahead_to_take_off_and_to_land(ai, gap):
    first, second = plans(*[f"{RAID}, count: 4, ai: {ai}"] * 2, earliest_strike=0)
    assert (first.start.airborne, second.start.airborne) == (70, 70 + 4 * gap)
    assert second.on_target - first.on_target == pytest.approx(4 * gap)
    assert first.home - first.points[-1].seconds == pytest.approx(180) and second.home - first.home == pytest.approx(
        240
    )


def test_a_time_on_target_is_kept_however_short_or_long_the_wait():
    (soonest,) = plans(f"{RAID}, count: 2", earliest_strike=0)
    for minute in range(math.ceil(soonest.on_target / 60), 45):
        (plan,) = plans(f"{RAID}, count: 2, time_on_target: {minute}", earliest_strike=0)
        assert 0 <= plan.on_target - minute * 60 < 5
        assert plan.on_target == pytest.approx(next(p.seconds for p in plan.points if p.action == "attack"))


def test_the_mission_file_is_flown_at_the_times_on_the_cards():
    attacks, landings = [], []
    for flown in varied():
        in_file = formations(flown.world.catalogue, flown.built, flown.world.map)
        for (_, card, _), formation in zip(flown.cards(), in_file, strict=True):
            in_vain = [point.action for point, _ in formation.passages].count("GATTACK") < len(card.flight.each_target)
            if card.flight.type.sinks_ships and in_vain:  # it makes no runs over a first target that has no ship
                continue
            landings.append(abs(formation.passages[-1].seconds - card.plan.home))
            if card.flight.mission in flown_as("attack"):
                attacks.append(abs(first_attack(formation) - card.plan.on_target))
    assert len(attacks) > 50 and max(attacks) < 1
    # The file names columns that the plan cannot know of, and an escort parts from its flight at that flight's pace.
    assert sum(gap < 30 for gap in landings) > 0.9 * len(landings)


def test_a_resumed_flight_starts_where_the_simulator_has_it():
    gaps = []
    for flown in varied()[::2]:
        whole = formations(flown.world.catalogue, flown.built, flown.world.map)
        for seconds in (600, 1100, 1500):
            starts = {wing.name: wing.waypoints[0] for wing in flown.resumed(seconds).flights}
            for one in whole:
                if (start := starts.get(one.wing.name)) and start.action != "TAKEOFF" and one.unit.mission != "escort":
                    gaps.append(math.dist((start.x, start.y), one.track.at(seconds)))
    assert len(gaps) > 100 and statistics.median(gaps) < 5 and max(gaps) < 7100


def test_a_resumed_escort_that_had_joined_can_link_again():
    gaps = []
    for flown in varied():
        packages = [(wings, card) for _, card, wings in flown.cards() if card.lead]
        for seconds in range(700, 2000, 150):
            rest = {wing.name: wing for wing in flown.resumed(seconds).flights}
            for wings, card in packages:
                escort = rest.get(wings[0].name)
                if escort and card.plan.rendezvous.seconds < seconds and (lead := rest.get(escort.waypoints[1].target)):
                    gaps.append(math.dist(*((wing.waypoints[0].x, wing.waypoints[0].y) for wing in (escort, lead))))
    assert len(gaps) > 50 and max(gaps) < LINK_METRES


def foreign(number):
    """A flown mission's flights, and its log as pairs of the second and the line."""
    mission = Mission.read(FLOWN / f"{number}.mis")
    lines = re.findall(r"^(\d\d):(\d\d):(\d\d) (.*)", (FLOWN / f"{number}.lst").read_text("latin-1"), re.MULTILINE)
    log = [(int(h) * 3600 + int(m) * 60 + int(s) - round(mission.time * 3600), line) for h, m, s, line in lines]
    catalogue, objects = Catalogue(), {}
    for index, wing in enumerate(mission.flights):
        side, strikes = "blue" if wing.name.startswith("I_") else "red", wing.weapons != "default"
        known = {"side": side, "source": "", "game_class": wing.cls, "parked": "", "first_date": mission.date}
        catalogue.aircraft[wing.cls] = Aircraft(**known, roles=["fighter"], cruise=300)
        unit = Unit("plane", side, "", wing.cls, "interdiction" if strikes else "cap", index)
        objects |= dict.fromkeys(wing.plane_names, unit)
    return formations(catalogue, Built(mission, Manifest("", 1, 1, "", "", 60, objects))), mission, log


@needs_flown
def test_humans_really_left_the_ground_when_the_queue_has_them():
    errors = []
    for number in range(2, 10):
        _, mission, log = foreign(number)
        for wing, leader in zip(mission.flights, airborne_times(mission.flights), strict=True):
            for place, plane in enumerate(wing.plane_names):
                errors += [at - leader - 23 * place for at, line in log if line.startswith(f"{plane} in flight")][:1]
    assert len(errors) > 25 and abs(statistics.median(errors)) < 30 and max(map(abs, errors)) < 90


@needs_flown
def test_the_first_kills_really_came_when_the_timetable_has_them():
    errors = []
    for number in range(2, 10):
        flown, _, log = foreign(number)
        for one in flown:
            kills = [at for at, line in log if any(f" destroyed by {plane} " in line for plane in one.planes)]
            if kills and any(point.action == "GATTACK" for point in one.wing.waypoints):
                errors.append(kills[0] - first_attack(one))
    assert len(errors) > 10 and abs(statistics.median(errors)) < 30
    assert sum(abs(error) < 120 for error in errors) >= len(errors) - 1


@needs_flown
def test_a_foreign_missions_escorts_are_friends_and_everyone_lands():
    flown = [one for number in range(1, 10) for one in foreign(number)[0]]
    assert sum(len(one.escorts) for one in flown) > 5
    assert all(escort.side == one.side for one in flown for escort in one.escorts)
    for one in flown:
        assert one.passages[-1].waypoint.action == "LANDING" and one.track.times == sorted(one.track.times)


def test_odd_waypoints_are_flown():
    flown = varied()[0]
    wings = [replace(wing, waypoints=wing.waypoints[: n % 4]) for n, wing in enumerate(flown.built.mission.flights)]
    wings[-1].waypoints = [flown.built.mission.flights[-1].waypoints[0]] * 3
    found = formations(flown.world.catalogue, flown.built._replace(mission=replace(flown.built.mission, flights=wings)))
    assert found and all(one.passages for one in found)
