"""What each nation is given in each year of the war."""

from datetime import date
from functools import cache
from typing import get_args

import pytest

from squadwar.mission.composition import vehicle_for_vehicle
from squadwar.model.catalogue import ColumnRole, Nation, StaticRole
from squadwar.model.view import World
from squadwar.rules.ground.equipment import column_types, static_types
from squadwar.theatre.arsenal import ALLIES, USUAL_NATIONS, for_nations
from squadwar.theatre.opening_planes import opening_planes as chosen_planes
from squadwar.theatre.opening_position import opening_position
from tests.maps.builtin import theatre, whole_catalogue

YEARS = range(1941, 1946)
TANKS = {
    "ussr": "BT7 T34 T34 T34_85 T34_85",
    "usa": "M3A1Stuart M3A1Stuart M4A2_US M4A2_US M4A2_76W_US",
    "uk": "MatildaMkII_UK ValentineII M4A2_US M4A2_US M4A2_US",
    "france": "M3A1Stuart M3A1Stuart M4A2_US M4A2_US M4A2_US",
    "poland": "_7TP ValentineII M4A2_US M4A2_US M4A2_US",
    "netherlands": "MatildaMkII_UK ValentineII M4A2_US M4A2_US M4A2_US",
    "germany": "PzIIIG PzIIIJ PzIVF2 PzVA PzVA",
    "finland": "PzIIIG PzIIIG PzIIIG StuGIIIG StuGIIIG",
    "hungary": "LT_38 LT_38 TuranI TuranII TuranII",
    "italy": "PzIIIG PzIIIG PzIIIN PzIIIN PzIIIN",
    "romania": "LT_35Ro LT_35Ro PzIVF2 PzIVF2 PzIVF2",
    "slovakia": "LT_38Sl LT_38Sl LT_38Sl LT_38Sl LT_38Sl",
}
"""On 5 July of each year, as is `FLAK`."""
FLAK = {
    "ussr": "MaximeGAZ ZIS5_AA ZIS5_AA M16 M16",
    **dict.fromkeys(["usa", "uk", "france", "poland", "netherlands"], "_50calMG_water_US " * 2 + "M16_US " * 3),
    "germany": "DemagFlak OpelBlitzMaultierAA OpelBlitzMaultierAA OpelBlitzMaultierAA Wirbelwind",
    "hungary": "DemagFlak Nimrod Nimrod Nimrod Nimrod",
    **dict.fromkeys(["finland", "italy", "romania", "slovakia"], "DemagFlak " * 5),
}
WEST = ["usa", "uk", "france", "poland", "netherlands"]

each_nation = pytest.mark.parametrize("nation", get_args(Nation))


def side_of(nation):
    return "red" if nation in ("ussr", *WEST) else "blue"


@cache
def arsenal(nation):
    return for_nations(whole_catalogue(), {**USUAL_NATIONS, side_of(nation): nation})


def standing(nation, role, day):
    types = static_types(arsenal(nation), side_of(nation), role, day)
    return [entry.game_class.partition("$")[2] for entry in types]


def opening_planes(nation, day):
    scenario = opening_position(
        World(theatre("balaton-west"), arsenal(nation)), "balaton-west", day, allies=arsenal(ALLIES[side_of(nation)])
    )
    setup = getattr(scenario.sides, side_of(nation))
    return list(dict.fromkeys(plane for planes in setup.airfields.values() for plane in planes))


@each_nation
def test_tanks_and_flak_suit_the_year(nation):
    for role, expected in (("tank", TANKS), ("flak", FLAK)):
        found = [standing(nation, role, date(year, 7, 5)) for year in YEARS]
        assert found == [[name] for name in expected[nation].split()]


@each_nation
def test_every_role_is_filled_in_every_month_and_the_tanks_that_drive_are_those_that_dig_in(nation):
    for day in (date(year, month, 1) for year in YEARS for month in range(1, 13)):
        assert all(standing(nation, role, day) for role in get_args(StaticRole)), day
        columns = {role: column_types(arsenal(nation), side_of(nation), role, day) for role in get_args(ColumnRole)}
        assert all(columns.values()), day
        (tank,) = standing(nation, "tank", day)
        for number in range(1, 10):
            parts = vehicle_for_vehicle(number, columns["tanks"])
            assert sum(part.type.members for part in parts) == number
            assert all(part.type.type == f"Armor.{part.load}-{tank.lstrip('_')}" for part in parts), day


@pytest.mark.parametrize("nation", WEST)
def test_a_western_nation_borrows_only_soviet_trains_and_heavy_flak(nation):
    ground = [*arsenal(nation).statics, *arsenal(nation).columns]
    borrowed = {entry.role for entry in ground if entry.nation == "ussr"}
    assert borrowed == {"carriage", "rail_flak", "train", "flak_train", "heavy_flak"}


@each_nation
def test_a_new_war_has_a_fighter_and_another_strike_type_that_pilots_can_fly_in_a_dogfight(nation):
    side, aircraft = side_of(nation), whole_catalogue().aircraft
    for day in (date(year, month, 5) for year in YEARS for month in range(1, 13)):
        counts = chosen_planes(arsenal(nation), side, day, arsenal(ALLIES[side]))
        fighter, strike, *others = (aircraft[name] for name in counts)
        assert fighter.cockpit and fighter.arm == "fighter" and strike.cockpit and "bomber" in strike.roles, day
        assert all(plane.key for plane in (fighter, strike, *others) if plane.cockpit), day
        assert max(counts.values()) <= 17 and sum(counts.values()) >= 31, day


@pytest.mark.parametrize(
    ("nation", "day", "planes"),
    [
        ("ussr", "1943-07-05", "La-5FN IL-2-3 Pe-2-84 Li-2"),
        ("usa", "1944-06-12", "P-51D-5 P-47D-27 B-25J C-47"),
        ("uk", "1944-06-12", "Spitfire-IXe Mosquito-FB-VI A-20G C-47"),
        ("poland", "1942-08-19", "Spitfire-Vb A-20C C-47"),
        ("netherlands", "1945-01-01", "Spitfire-IXe B-25J C-47"),
        ("germany", "1940-05-10", "Bf-109E-4 Ju-87B-2 He-111H-2 Fi-156 Ju-52"),
        ("germany", "1943-07-05", "Bf-109G-6 Ju-87D-5 Ju-88A-4 Fw-189A-2 Ju-52"),
        ("germany", "1944-07-05", "Bf-109G-14 Fw-190F-8 Ju-88A-4 Fw-189A-2 Ju-52"),
        ("finland", "1942-05-15", "B-239 Ju-87D-3 Fi-156 Ju-52"),
        ("finland", "1943-07-05", "Bf-109G-2 Ju-88A-4 Fi-156 Ju-52"),
        ("hungary", "1941-07-05", "Re.2000 CR.42 Fi-156 Ju-52"),
        ("romania", "1942-09-20", "IAR-80 He-111H-2 Fi-156 Ju-52"),
        ("italy", "1942-09-20", "MC.202-7 Ju-87B-2 SM.79 Fi-156 Ju-52"),
    ],
)
def test_a_nation_opens_with_what_it_had(nation, day, planes):
    assert opening_planes(nation, date.fromisoformat(day)) == planes.split()


def test_a_loan_is_to_a_nation_that_flew_the_type_and_its_date_is_labelled_ours():
    for name, plane in whole_catalogue().aircraft.items():
        assert set(plane.lent) <= {plane.nation, *plane.also}, name
        assert len({plane.nation, *plane.also} - set(plane.lent)) <= 1 or name.startswith("Me-210"), name
        assert bool(plane.lent) == ("our loan date" in plane.source), name


def test_every_tank_has_a_name():
    assert all(entry.name for entry in whole_catalogue().statics if entry.role == "tank")


@pytest.mark.parametrize(
    ("day", "fighter"),
    [
        (date(1941, 6, 22), "MiG-3ud"),
        (date(1942, 6, 1), "LaGG-3-29"),
        (date(1943, 3, 1), "La-5"),
        (date(1944, 3, 1), "La-5FN"),
        (date(1945, 3, 1), "La-7"),
    ],
    ids=str,
)
def test_a_new_soviet_side_flies_soviet_fighters_and_no_r_10(day, fighter):
    planes = opening_planes("ussr", day)
    assert planes[0] == fighter and "R-10" not in planes
