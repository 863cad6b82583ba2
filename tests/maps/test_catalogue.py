import csv
from datetime import date
from typing import get_args

import pytest

from squadwar.model.base import SIDES
from squadwar.model.catalogue import ColumnRole, Role, StaticRole
from squadwar.model.names import fold
from tests.maps.builtin import DATA, catalogue, needs_data, whole_catalogue

ATTACKS = {"airfield_attack", "bridge_attack", "dump_attack", "interdiction"}
MISSIONS = ATTACKS | {"cap", "escort", "recon", "air_supply", "paradrop"}
BARBAROSSA, KONRAD = date(1941, 6, 22), date(1945, 1, 18)

each_side = pytest.mark.parametrize("side", SIDES)
each_period = pytest.mark.parametrize("day", [BARBAROSSA, KONRAD], ids=str)


def serving(entries, side, day):
    return [entry for entry in entries if entry.side == side and (entry.first_date or day) <= day]


def test_the_types_that_the_manual_uses_exist():
    assert {"La-5FN", "La-7", "IL-2M", "Bf-109G-6", "Ju-87D-5"} <= set(catalogue().aircraft)


@each_side
@each_period
def test_every_role_is_filled(side, day):
    planes = serving(catalogue().aircraft.values(), side, day)
    assert len(planes) >= (12 if day == KONRAD else 6)
    assert {role for plane in planes for role in plane.roles} == set(get_args(Role))
    assert {static.role for static in serving(catalogue().statics, side, day)} == set(get_args(StaticRole))
    assert {column.role for column in serving(catalogue().columns, side, day)} == set(get_args(ColumnRole))


@each_side
@each_period
def test_any_number_of_tanks_can_be_composed_of_the_type_that_is_dug_in(side, day):
    def newest(entries, role):
        found = [entry for entry in serving(entries, side, day) if entry.role == role]
        latest = max(entry.first_date or date.min for entry in found)
        return [entry for entry in found if (entry.first_date or date.min) == latest]

    (dug_in,) = newest(catalogue().statics, "tank")
    tank = dug_in.game_class.partition("$")[2]
    columns = {column.members: column.type for column in newest(catalogue().columns, "tanks")}
    assert columns == {number: f"Armor.{number}-{tank}" for number in (1, 2, 3, 4)}


@each_side
def test_each_side_has_regiments_for_every_role(side):
    regiments = [regiment for regiment in catalogue().regiments if regiment.side == side]
    assert len({regiment.name for regiment in regiments}) == len(regiments) >= 4
    assert {role for regiment in regiments for role in regiment.roles} == set(get_args(Role))


def test_bombers_are_armed_for_every_attack():
    whole = whole_catalogue()
    for name, plane in whole.aircraft.items():
        assert set(plane.loadout_for) <= MISSIONS
        assert set(plane.loadout_for.values()) <= set(plane.loadouts) - {"default", "none"}
        loads = [whole.load(name, loadout) for loadout in plane.loadouts]
        # The others attack with guns, torpedoes or guided bombs.
        if "bomber" in plane.roles and name != "He-111H-12" and any("bomb" in load.kinds for load in loads):
            assert set(plane.loadout_for) >= ATTACKS, name


def test_a_bomber_that_can_drop_a_railway_bridge_goes_out_with_that_load():
    whole = whole_catalogue()
    for name, plane in whole.aircraft.items():
        loads = [whole.load(name, loadout) for loadout in plane.loadouts]
        if "bridge_attack" in plane.loadout_for and any(load.tnt > 100 and "bomb" in load.kinds for load in loads):
            assert whole.load(name, plane.loadout_for["bridge_attack"]).tnt > 100, name


def test_a_loadout_in_plain_words():
    load = catalogue().load
    assert load("IL-2M", "4xFAB100")[:3] == ("4 × FAB-100", 45, True)
    assert load("IL-2M", "2fab1004rs82")[:3] == ("2 × FAB-100 + 4 × RS-82", 45, True)
    assert load("La-7", "2xDROPTANK")[:3] == ("2 × drop tank", 0, False)
    assert load("Li-2", "5xCargoA")[:3] == ("5 × supply container", 0, False)
    assert not load("Bf-109G-6", "U3-MK108").armed


@pytest.mark.parametrize(
    ("plane", "regiment"),
    [("Pe-2", "34BAP"), ("IL-2M", "210ShAP"), ("P-39Q", "116IAP"), ("Ju-88A-4", "I_KG1"), ("Ju-52", "I_KGrzbV1a")],
)
def test_a_type_flies_in_a_regiment_that_suits_it(plane, regiment):
    assert catalogue().regiments_for(plane)[0].name == regiment


def test_keys_and_classes_are_unique():
    planes = whole_catalogue().aircraft.values()
    keys = [plane.key for plane in planes if plane.key]
    assert len(set(keys)) == len(keys)
    assert len({plane.game_class for plane in planes}) == len(planes)
    assert len({fold(name) for name in whole_catalogue().aircraft}) == len(planes)


def test_mixed_columns_list_each_member():
    for column in catalogue().columns:
        if column.role in ("trucks", "train", "flak_train") and column.members > 1:
            assert len(column.vehicles) == column.members
        if column.role in ("train", "flak_train"):
            assert column.vehicles[0] == "engine"
            assert ("flak" in column.vehicles) == (column.role == "flak_train")


def test_every_entry_names_sources_that_are_spelt_out():
    all = whole_catalogue()
    used = set()
    for entry in [*all.aircraft.values(), *all.regiments, *all.statics, *all.columns, *all.ships]:
        used.update(entry.source.split(", "))
    assert used == set(all.sources)


@needs_data
def test_classes_and_loadouts_are_the_games_own():
    text = (DATA / "aircraft.csv").read_text(encoding="utf-8")
    known = {row["class"]: row for row in csv.DictReader(text.splitlines())}
    for plane in whole_catalogue().aircraft.values():
        row = known[plane.game_class]
        assert (plane.parked, plane.cockpit) == (row["parked"], row["cockpit"] == "yes")
        assert set(plane.loadouts) == set(row["loadouts"].split())
        if "year" in plane.source.split(", "):
            assert plane.first_date.year == int(float(row["year"]))
    statics = (DATA / "static-classes.txt").read_text(encoding="utf-8").split()
    assert {static.game_class for static in whole_catalogue().statics} <= set(statics)
