"""Positions of a war with ships, factories and a target of the GM's."""

from functools import cache
from itertools import islice
from pathlib import Path

from squadwar.model.base import SIDES, clone
from squadwar.model.state import Condition, Report
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.setup import first_frame
from squadwar.sim.wars import Wars, staff_player
from squadwar.store.library import combat_model, load_setup
from tests.briefing.positions import War, checked

SCENARIO = Path(__file__).with_name("coast.yaml")
WORKS, DEPOT, MILL, HQ = "factory:cement-works", "factory:depot-7", "factory:b-mill-b-i-sons", "target:img-src-x-hq"
RED = """
flights:
  - {id: torpedoes, mission: shipping_attack, plane: A-20G, count: 4, from: mingrelskaya, loadout: 1xmk13,
     target: "lane:anapa--novorossiysk"}
  - {mission: escort, plane: Yak-9, count: 4, from: mingrelskaya-2, target: torpedoes}
  - {mission: shipping_attack, plane: IL-2-3, count: 6, from: mingrelskaya, target: anapa, ai: true}
  - {mission: target_attack, plane: IL-4, count: 3, from: mingrelskaya, target: Cement Works}
  - {mission: close_support, plane: IL-2-3, count: 2, from: mingrelskaya, target: abrau-durso}
  - {mission: recon, plane: Yak-9, count: 1, from: mingrelskaya-2, target: "lane:anapa--novorossiysk"}
  - {mission: cap, plane: Yak-9, count: 2, from: mingrelskaya-2, target: "lane:arhipo-osipovka--gelendzhik"}
moves:
  - {from: gelendzhik, to: abrau-durso, landing_craft: 2, escorts: 2, tanks: 5, supply: 4}
  - {from: arhipo-osipovka, to: gelendzhik, transports: 1, escorts: 1, supply: 30}
production:
  - {factory: Depot 7, makes: tanks}
"""
BLUE = """
flights:
  - {mission: cap, plane: Bf-109G-2, count: 4, from: anapa, target: "port:anapa"}
  - {mission: shipping_attack, plane: He-111H-6, count: 4, from: anapa, target: abrau-durso, loadout: 2xTorp}
  - {mission: shipping_attack, plane: Ju-87D-3, count: 8, from: verkhnebakanskiy, ai: true,
     target: "lane:gelendzhik--novorossiysk", second_target: gelendzhik}
moves:
  - {from: anapa, to: novorossiysk, transports: 2, escorts: 1, supply: 40, tanks: 2}
"""


@cache
def setup():
    return load_setup(str(SCENARIO))


def opening():
    return setup().world, clone(first_frame(setup().world, setup().scenario, Dice("coast")))


def bombed():
    """Each side has a closed port and damaged sites, and reports of the other's."""
    world, state = opening()
    state.conditions |= {port: Condition(4, closed_for=2) for port in ("port:arhipo-osipovka", "port:anapa")}
    state.conditions |= {WORKS: Condition(3, makes="tanks", work=1), DEPOT: Condition(2, makes="Yak-1B", work=2)}
    state.conditions[HQ] = Condition(1)
    seen = {
        "red": [Report("port:anapa", 1, state.date, "recon", ships={"transports": 3, "escorts": 1}, damage=2)],
        "blue": [Report(DEPOT, 1, state.date, "recon", damage=1), Report(MILL, 1, state.date, "recon", damage=0)],
    }
    for side, reports in seen.items():
        state.sides[side].reports += reports
    return world, state


def views():
    return [side_view(*position(), side) for position in (opening, bombed) for side in SIDES]


def orders_of(view, body):
    orders, problems = checked(view, f"side: {view.side}\nframe: {view.frame}\n{body}")
    assert [problem for problem in problems if problem.rule != "A2"] == []
    return orders


@cache
def war():
    """The busy orders in frame 1, and then the staffs."""
    world, state = opening()
    first = busy_orders(world, state)
    players = dict.fromkeys(SIDES, lambda view: first[view.side] if view.frame == 1 else staff_player(view))
    played = list(islice(Wars(world, setup().scenario, combat_model()).play("coast", players), 4))
    return War(world, [state, *(after for after, _ in played)], [journal for _, journal in played])


def busy_orders(world, state):
    return {side: orders_of(side_view(world, state, side), body) for side, body in zip(SIDES, (RED, BLUE), strict=True)}
