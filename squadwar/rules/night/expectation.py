"""F11: what a side can expect to have in the night's second frame. It follows from the side's view alone."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.model.base import SIDES, clone
from squadwar.model.orders import Orders
from squadwar.model.results import Results
from squadwar.model.state import AirfieldState, SideState, State, TownState
from squadwar.model.view import SideView, World
from squadwar.rules.air.recon import recon
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.opening import next_frame
from squadwar.rules.intelligence import report_contacts
from squadwar.rules.memory import staffs_remember
from squadwar.rules.resolve import JUDGING_THE_LOG, STEPS
from squadwar.rules.victory import victory

_LEFT_OUT = (*JUDGING_THE_LOG, recon, report_contacts, staffs_remember, victory)
"""Nothing is lost, nothing is learnt, and the war goes on."""
_OTHER_DICE = Dice("not the war's seed")
_LONG_ENOUGH = 24 * 3600
"""Seconds, in which every transport has reached its target."""


def _with_no_enemy(view: SideView) -> State:
    """The side's own forces, on a map where the enemy holds his towns with nothing."""
    enemy = SideState(view.enemy_name, view.enemy_entry)
    return State(
        name=view.name,
        rules_version=1,
        seed_hash=view.seed_hash,
        frame=view.frame,
        date=view.date,
        attacker=view.attacker,
        weather=view.weather,
        settings=view.settings,
        sides={side: view.own if side == view.side else enemy for side in SIDES},
        towns={id: view.towns.get(id) or TownState(owner=owner) for id, owner in view.owners.items()},
        airfields={id: view.airfields.get(id) or AirfieldState() for id in view.map.airfields},
        bridges={id: spans for id, spans in view.bridges.items() if spans},
        waiting=view.waiting,
        arriving=view.arriving,
        objectives=view.objectives,
        forts=view.forts,
        last_frame=view.last_frame,
        attacks_running=view.attacks_running,
        conditions=view.conditions,
    )


def expected_view(view: SideView, orders: Orders) -> SideView:
    """The next frame, if these orders all succeed and the enemy does nothing. They must have ids for names.

    The real rules play it out. What they would tell of the enemy, and what only the war's dice can say, stays as it is.
    """
    world, both = World(view.map, view.catalogue), {view.side: orders, view.enemy: Orders(view.enemy, view.frame)}
    frame = Frame(world, _with_no_enemy(view), both, Results(view.frame, "", _LONG_ENOUGH), [], _OTHER_DICE)
    for step in STEPS:
        if step not in _LEFT_OUT:
            step(frame)
    expected, now = side_view(world, next_frame(frame), view.side), clone(view.own)
    reports = [report for report in now.reports if report.place not in (*expected.towns, *expected.airfields)]
    own = replace(expected.own, reports=reports, dumps=now.dumps, news=[], strike_delay=0, priority=now.priority)
    weather = replace(view.weather, hour=expected.weather.hour, light=expected.weather.light)
    unchanged = {name: getattr(view, name) for name in ("score", "tally", "extra_planes", "out_of_action")}
    return replace(expected, own=own, weather=weather, **unchanged)
