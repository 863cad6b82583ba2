"""Missions, places and pools are rows of their tables."""

import json
import subprocess
import sys

import pytest

from squadwar.model.forces import Amounts, Stock
from squadwar.model.missions import MISSIONS, missions_by_key
from squadwar.model.orders import Flight
from squadwar.model.places import PLACES
from squadwar.model.pools import POOLS, STOCK_POOLS
from squadwar.model.settings import Settings
from tests.support import ROOT


@pytest.fixture(scope="module")
def toy():
    """It changes the tables, so it has a process of its own."""
    done = subprocess.run([sys.executable, "-m", "tests.rules.toy"], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def test_a_toy_mission_is_offered_and_checked_by_its_row(toy):
    assert toy["problems"] == [] and toy["in_schema"]
    assert "pump:szekesfehervar" in toy["targets"] and "pump:veszprem" not in toy["targets"]
    assert toy["refused"][:3] == [
        ["flights", 0, "target", "A1"],
        ["flights", 1, "aim", "A17"],
        ["flights", 0, "mission", "A3"],
    ]


def test_a_toy_place_stands_in_the_mission_and_is_attacked_there(toy):
    assert toy["stood"] == ["infrastructure"] * 3 + ["static_flak"]
    assert toy["attack"] == [[*toy["pump_at"], 900]] and toy["armed"]
    assert "pump attack, 4 × Ju-87D-5" in toy["pages"] and "Székesfehérvár pump house" in toy["pages"]


def test_a_toy_place_is_wrecked_and_seen_by_its_own_rules(toy):
    assert ["A8", "red", {"force": {"supply": 3}}] in toy["entries"]
    assert toy["reported"] == [toy["supply"]]


def test_each_missions_row_names_things_that_exist():
    assert set(missions_by_key()) <= set(Flight.__struct_fields__)
    for row in MISSIONS.values():
        assert set(row.targets) <= set(PLACES)
        assert row.cargo in (None, *POOLS) and bool(row.cargo) == (row.load_setting in Settings.__struct_fields__)
        assert row.loadout_like in (None, *MISSIONS)


def test_a_stock_has_the_pools_of_the_table():
    assert Stock.__struct_fields__ == tuple(Amounts.__annotations__) == STOCK_POOLS
    stock = Stock(tanks=1, flak=2, rail_flak=4)
    assert (stock.guns, stock.cannot_go_by("rail"), stock.cannot_go_by("sea")) == (6, ["tanks", "flak"], ["rail_flak"])
