"""Seeded wars of random legal orders, flown through synthetic logs, to show on pages."""

from functools import cache
from random import Random
from typing import NamedTuple

import lxml.html

from squadwar.documents.document import Document
from squadwar.model.base import SIDES, clone
from squadwar.model.forces import Waiting
from squadwar.model.journal import Journal, PilotRecord
from squadwar.model.orders import Orders
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.setup import first_frame
from squadwar.rules.orders.order_checks import check_orders
from squadwar.sim.wars import Wars, staff_player
from squadwar.staff.at_random import random_orders
from squadwar.store.library import combat_model, load_setup

OPTIONS = ("total-war", "domination-europa", "fields-of-fire")
NASTY = '</script><img src=x onerror=alert(1)> [b]*x*_y_|"\n# & <ARMY NONE>\x00'


class War(NamedTuple):
    world: World
    states: list[State]
    journals: list[Journal]

    def view(self, step, side):
        return side_view(self.world, self.states[step], side)


@cache
def _setup(presets):
    return load_setup("balaton-1945", presets)


@cache
def war(seed="pages", presets=()):
    """The staff plays blue and chance plays red, so towns fall. Never change what this returns: clone it."""
    setup, random = _setup(presets), Random(seed)
    players = {"red": lambda view: random_orders(view, random), "blue": staff_player}
    states, journals = [first_frame(setup.world, setup.scenario, Dice(seed))], []
    for state, journal in Wars(setup.world, setup.scenario, combat_model("gentle")).play(seed, players):
        states.append(state)
        journals.append(journal)
    return War(setup.world, states, journals)


def crewed(journal):
    """The journal with a human in every plane that hit or was hit."""
    journal, records = clone(journal), {}
    for hit in journal.hits:
        for party in (hit.victim, *hit.by):
            if party.kind == "plane":
                party.pilot = f"pilot of {party.name}"
                new = PilotRecord(party.pilot, party.side, party.type, name=party.name, flight=party.flight)
                record = records.setdefault(party.name, new)
                if party is hit.victim:
                    record.lost = True
                elif hit.victim.kind == "plane":
                    record.air_kills += 1
                else:
                    record.ground_kills += 1
    journal.pilots = list(records.values())
    return journal


def battered(state, map, random):
    """The state with fallen bridges, closed airfields, short supply, a neutral town and forces on both banks."""
    state = clone(state)
    state.bridges.update(dict.fromkeys(random.sample(sorted(map.bridges), 20), 2))
    closed = state.airfields[random.choice(sorted(state.airfields))]
    closed.closed_for, closed.ready = 2, {}
    for town in state.towns.values():
        town.supplied, town.supply = random.randint(0, town.tanks), random.choice([0, 1, town.supply])
    airfield_towns = {field.town for field in map.airfields.values()}
    state.towns[
        random.choice([id for id, t in state.towns.items() if t.empty and id not in airfield_towns])
    ].owner = None
    state.waiting = []
    for link in random.sample([link for link in map.links if link.bridges], 8):
        for behind in link.between:
            if side := state.towns[behind].owner:
                load = {"rail_flak": 1} if link.kind == "rail" else {"tanks": 3, "supplied": random.randint(0, 3)}
                where = {"bridge": link.bridges[0], "behind": behind, "ahead": link.other(behind), "way": link.kind}
                state.waiting.append(Waiting(side=side, supply=random.randint(1, 5), **where, **load))
    return state


@cache
def varied_views():
    """Both sides of open frames, under the core rules and the optional ones."""
    random, views = Random(1), []
    for played in (war(), war(presets=OPTIONS)):
        states = [played.states[0], played.states[-2]]
        states += [battered(state, played.world.map, random) for state in played.states[1:3]]
        views += [side_view(played.world, state, side) for state in states for side in SIDES]
    return views


def checked(view, text):
    """Orders and their problems, as `orders check` finds them."""
    return check_orders(view, Document("orders.yaml", text, Orders, typed=True).record)


def words_of(page):
    """What a reader sees beside the map."""
    main = lxml.html.fromstring(page).find(".//main")
    return " ".join(" ".join(main.xpath(".//text()[not(ancestor::script)]")).split())
