"""The reach of the game's flak."""

import csv

import pytest

from squadwar.model.guns import Gun, anti_air
from squadwar.store.library import whole_catalogue
from tests.support import ROOT

RANGES = ROOT.parent / "shared" / "data" / "gun-ranges.csv"


def test_all_the_flak_of_the_catalogue_has_a_reach_and_nothing_else_does():
    whole = whole_catalogue()
    for static in whole.statics:
        assert bool(anti_air(static.game_class)) == (static.role in ("flak", "static_flak", "heavy_flak")), static
    for column in whole.columns:
        assert bool(anti_air(column.type)) == (column.role == "flak"), column


@pytest.mark.parametrize(
    ("name", "gun"),
    [
        ("vehicles.artillery.Artillery$Bofors_40mm_UK", Gun(9830, 7160)),
        ("vehicles.artillery.Artillery$ZIS5_AA", Gun(2200, 2200)),
        ("vehicles.stationary.Stationary$ZIS5_AA", None),
        ("Vehicles.MaximeGAZ", Gun(1600, 1400)),
        ("Armor.1-Wirbelwind", Gun(2200, 2200)),
        ("vehicles.artillery.Artillery$ML20", None),
    ],
)
def test_a_gun_is_found_by_its_static_class_or_its_column_type(name, gun):
    assert anti_air(name) == gun


@pytest.mark.skipif(not RANGES.exists(), reason="needs the table of gun ranges beside the checkout")
def test_the_reaches_agree_with_another_reading_of_the_games_table():
    for row in csv.DictReader(RANGES.read_text(encoding="utf-8").splitlines()):
        gun = Gun(int(row["reach_m"]), int(row["ceiling_m"])) if row["fires_at_planes"] == "yes" else None
        assert anti_air(f"vehicles.artillery.Artillery${row['class']}") == gun
