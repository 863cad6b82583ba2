"""A28 on co-ops that were really flown, with each AI plane's name cut down to its type as a server would log it."""

import re
from collections import Counter

import pytest

from squadwar.debrief.facts import debrief
from squadwar.debrief.muster import muster
from squadwar.il2.log import parse_events
from squadwar.il2.mission import Mission
from squadwar.mission.flying_times import airborne_times, passages
from squadwar.model.manifest import AiFlight
from squadwar.model.settings import Settings
from squadwar.rules.air.verdicts import judge
from squadwar.store.library import load_setup
from tests.support import FLOWN, needs_flown

pytestmark = needs_flown


def _losses(mustered, text):
    results = debrief(mustered.manifest, [parse_events(text)])
    lost = judge(results.objects, mustered.land, Settings()).lost
    units = ((results.objects[name].unit, loss.by and loss.by.side) for name, loss in lost.items())
    return Counter((unit.side, unit.kind, unit.type, unit.flight, by) for unit, by in units), results.not_in_manifest


def _without_flights(losses):
    return Counter((*loss[:3], loss[4]) for loss in losses.elements())


@pytest.fixture(scope="module")
def readings():
    """For each mission, its losses by the names and by the types alone."""
    catalogue, found = load_setup("stalingrad-1942").world.catalogue, []
    for number in range(3, 10):
        mission, text = Mission.read(FLOWN / f"{number}.mis"), (FLOWN / f"{number}.lst").read_text(encoding="ascii")
        mustered, humans = muster(mission, catalogue), set(re.findall(r"(\S+)\(\d\) seat occupied", text))
        by_name = _losses(mustered, text)
        for flight, airborne in zip(mission.flights, airborne_times(mission.flights), strict=True):
            planes, key = [name for name in flight.plane_names if name not in humans], flight.cls[4:]
            route = [(round(at), round(point.x), round(point.y)) for point, at in passages(flight.waypoints, airborne)]
            if planes:
                mustered.manifest.ai_flights.append(AiFlight(key, planes, route, flight.start_time))
                text = re.sub(rf"(?<= )({'|'.join(map(re.escape, planes))})\b", key, text)
        found.append((by_name, _losses(mustered, text)))
    return found


def test_each_side_loses_the_same_things_to_the_same_side(readings):
    for (named, strangers), (typed, more_strangers) in readings:
        assert _without_flights(typed) == _without_flights(named) and len(more_strangers) == len(strangers)


def test_nearly_every_lost_plane_is_of_the_right_flight(readings):
    planes = [[Counter(one for one in side.elements() if one[1] == "plane") for side, _ in pair] for pair in readings]
    lost, right = sum(named.total() for named, _ in planes), sum((named & typed).total() for named, typed in planes)
    print(right, lost)
    assert lost > 50 and right >= 0.9 * lost
