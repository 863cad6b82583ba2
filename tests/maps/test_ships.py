"""The catalogue's ships, and the figures for hulls, against the tables that were read from the game."""

import csv
from datetime import date
from typing import get_args

import pytest

from squadwar.model.catalogue import Nation
from squadwar.model.pools import SHIPS
from squadwar.rules.air.hulls import HULLS
from squadwar.rules.ground.equipment import ship_type
from squadwar.theatre.arsenal import USUAL_NATIONS, for_nations
from tests.maps.builtin import DATA, catalogue, needs_data, whole_catalogue

NATIONS = get_args(Nation)


def table(name):
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("nation", NATIONS)
def test_every_nation_has_every_kind_of_ship_from_the_start(nation):
    side = "red" if NATIONS.index(nation) < NATIONS.index("germany") else "blue"
    own = for_nations(whole_catalogue(), {**USUAL_NATIONS, side: nation})
    for pool in SHIPS:
        ship = ship_type(own, side, pool, date(1939, 9, 1))
        assert (ship.side, ship.role, ship.first_date) == (side, pool, None)


def test_a_newer_class_takes_over_at_its_date():
    types = [ship_type(catalogue(), "red", "landing_craft", date(year, 1, 1)).type for year in (1942, 1943)]
    assert types == ["Ships.BBK_1942", "Ships.BBK1124_1943"]


@needs_data
def test_every_ship_is_in_the_game_since_409_with_its_hull():
    """The table has no hull for boats, whose strength the game gives in another way."""
    rows = {row["static_class"]: row for row in table("ships.csv")}
    for ship in whole_catalogue().ships:
        row = rows[ship.game_class]
        assert (row["chief_type"], row["in_4.09"]) == (ship.type, "yes")
        assert row["hull"].lower() == ship.hull or (not row["hull"] and "boats" in ship.source)


@needs_data
def test_the_hulls_are_the_games():
    columns = ("least_calibre_mm", "least_direct_tnt_kg", "direct_tnt_to_sink_kg")
    assert list(HULLS.values()) == [tuple(float(row[key]) for key in columns) for row in table("ship-hulls.csv")]
