"""A4: no war starts with a seaplane that it could not use."""

from datetime import date
from typing import get_args

import pytest

from squadwar.model.catalogue import Nation
from squadwar.model.seaplanes import is_seaplane
from squadwar.theatre.arsenal import ALLIES, for_nations
from squadwar.theatre.opening_planes import opening_planes
from tests.maps.builtin import whole_catalogue
from tests.maps.test_catalogue_years import arsenal, side_of
from tests.support import War, edit, refused, save, small_scenario

SEAPLANES = {"MBR-2", "PBN-1", "Ar-196A-3", "Ju-52-floats"}


def test_the_catalogues_seaplanes():
    assert {name for name, plane in whole_catalogue().aircraft.items() if is_seaplane(plane)} == SEAPLANES


@pytest.mark.parametrize(
    ("was", "now", "line"),
    [
        ("Fw-189A-2: 1", "Fw-189A-2: 1, Ar-196A-3: 2", 24),
        ("reserves: {tanks: 4,", "reserves: {planes: {mbr-2: 2}, tanks: 4,", 16),
        ("1943-07-12,", "1943-07-12, planes: {Mine: 2},", 27),
    ],
)
def test_a_scenario_with_one_is_refused_unless_the_rule_is_off(was, now, line, tmp_path):
    scenario = small_scenario(tmp_path, catalogue={"aircraft": {"Mine": {"like": "Ar-196A-3"}}})
    edit(scenario, was, now)
    error = refused("new", tmp_path / "war", "--scenario", scenario)
    assert f"scenario.yaml:{line}: " in error and "scenario.seaplane" in error
    edit(scenario, "last_frame: 6", "rules: {no_seaplanes: false}")
    assert "Verified" in War.start(tmp_path / "war", scenario)("verify")


@pytest.mark.parametrize("nation", get_args(Nation))
def test_no_nation_opens_a_war_with_one(nation):
    ally = for_nations(whole_catalogue(), ALLIES)
    for year in range(1936, 1947):
        assert not SEAPLANES & set(opening_planes(arsenal(nation), side_of(nation), date(year, 8, 1), ally)), year


def test_once_the_rule_is_taken_up_neither_orders_nor_the_staff_use_one(tmp_path):
    scenario = small_scenario(tmp_path, rules={"no_seaplanes": False})
    edit(scenario, "Fw-189A-2: 1", "Ar-196A-3: 2")
    war = War.start(tmp_path / "war", scenario)
    war("rule", "count", "reserve", "Ar-196A-3", 2, "--side", "blue", "--reason", "more")
    assert "Ar-196A-3" in war("orders", "suggest", "--side", "blue")
    war("rule", "setting", "no_seaplanes", "true", "--reason", "they sank")
    assert "Ar-196A-3" not in war("orders", "suggest", "--side", "blue")
    flight = {"mission": "recon", "plane": "Ar-196A-3", "count": 1, "from": "no", "target": "birch"}
    transfer = {"plane": "Ar-196A-3", "count": 1, "from": "reserve", "to": "no"}
    orders = save(tmp_path / "blue.yaml", {"side": "blue", "frame": 1, "flights": [flight], "transfers": [transfer]})
    assert war.refuses("orders", "add", orders).count("is a seaplane") == 2
    war("simulate", "--frames", 2)
