"""The enemy's ships, cargo, production and damage change no byte that a side receives, unless it knows them."""

from random import Random

import pytest
from msgspec.structs import replace

from squadwar.model.base import SIDES, clone, enemy
from squadwar.model.journal import Change, Entry
from squadwar.model.notes.ground import Arrived
from squadwar.model.notes.sea import Sunk
from squadwar.model.notes.sites import DamageStands, Retooled
from squadwar.model.orders import Entering, Move, Production
from squadwar.model.pools import SHIPS
from squadwar.model.state import Condition
from squadwar.rules.frames import fog
from squadwar.rules.frames.dice import Dice
from squadwar.rules.orders.order_checks import check_orders
from squadwar.rules.resolve import resolve
from squadwar.sim.wars import staff_player
from squadwar.staff.planning import default_orders
from tests.briefing import coast
from tests.briefing.test_fog import received


def other_holdings(map, state, side, random):
    """Whether an objective is out of action is known to both sides (T5), so that stays."""
    state, foe = clone(state), enemy(side)
    for id in (*map.ports, *map.sites):
        town = state.towns[map.town_of(id)]
        if map.place(id).holder(map, state.owners) != foe:
            continue
        condition = Condition(random.randint(1, 3), makes=random.choice(("tanks", "supply")), work=random.randrange(4))
        closed_for = state.condition(id).closed_for if id in state.objectives else random.randrange(3)
        state.conditions[id] = replace(condition, closed_for=closed_for if id in map.ports else 0)
        for pool in SHIPS if id in map.ports else ():
            setattr(town, pool, random.randint(1, 9))
    for pool in SHIPS:
        setattr(state.sides[foe].reserves, pool, random.randint(1, 9))
    return state


def other_journal(journal, side, random):
    """Without all that only the enemy saw, and with other news of his ships and works."""
    journal, foe, number = clone(journal), enemy(side), random.randint(1, 9)
    journal.entries = [entry for entry in journal.entries if side in entry.seen_by]
    for entry in journal.entries:
        entry.changes = [Change(foe, "transports", "air", -number)]
    news = {
        "anapa": Sunk(force={"transports": number}, cargo={"tanks": number}, to="novorossiysk"),
        "gelendzhik": Arrived(force={"escorts": number}, origin="arhipo-osipovka", way="sea"),
        coast.WORKS: Retooled(makes="tanks"),
        coast.DEPOT: DamageStands(number, 9),
    }
    journal.entries += [replace(Entry.of("N3", note, place, foe), seen_by=[foe]) for place, note in news.items()]
    for account in journal.books:
        if account.side == foe:
            account.changes["air"] = -number
    return journal


def differences(step, side, reader):
    world, states, journals = coast.war()
    random, (before, after) = Random(step), states[step : step + 2]
    changed = [other_holdings(world.map, state, side, random) for state in (before, after)]
    one = received(world, before, after, journals[step], reader, staff_player)
    other = received(world, *changed, other_journal(journals[step], side, random), reader, staff_player)
    return {name for name in one if one[name] != other[name]}


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("step", [0, 2])
def test_the_enemys_ships_works_and_damage_change_nothing(step, side):
    assert differences(step, side, reader=side) == set()


def test_control_their_owner_sees_the_change():
    assert {"blue.html", "blue.txt", "template", "briefing picture"} <= differences(0, "red", reader="blue")


def test_control_a_leak_of_the_enemys_damage_is_noticed(monkeypatch):
    honest = fog.side_view

    def leaky(world, state, side):
        closed = [id for id, condition in state.conditions.items() if condition.closed_for]
        return replace(honest(world, state, side), out_of_action=closed)

    monkeypatch.setattr(fog, "side_view", leaky)
    assert "red.html" in differences(0, "red", reader="red") | differences(2, "red", reader="red")


def test_a_convoy_reserve_ships_and_retooling_behind_the_lines_change_nothing():
    world, state = coast.opening()
    views = {side: fog.side_view(world, state, side) for side in SIDES}
    quiet = {side: default_orders(view) for side, view in views.items()}
    busy = replace(
        quiet["red"],
        moves=[Move(origin="arhipo-osipovka", to="gelendzhik", transports=2, escorts=1, tanks=2, supply=30)],
        reserves=[Entering(to="arhipo-osipovka", transports=1)],
        production=[Production(coast.DEPOT, "tanks")],
    )
    assert check_orders(views["red"], busy)[1] == []
    one, other = (resolve(world, state, quiet | given, None, [], Dice("coast")) for given in ({}, {"red": busy}))
    assert one[0] != other[0]
    assert received(world, state, *one, "blue") == received(world, state, *other, "blue")
