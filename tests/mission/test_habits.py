"""Plans, loads and warnings suit what the game's AI does with its bombs (A17, A18)."""

import pytest

from squadwar.mission.formations import formations
from squadwar.model.base import clone
from squadwar.model.missions import flown_as
from squadwar.model.view import World
from squadwar.rules.air.flight_warnings import order_warnings
from squadwar.rules.air.habits import jettisons
from squadwar.rules.air.loadouts import loadouts_kept, usual_loadout
from tests.mission.flying import fly_typed, opening

BUILT_IN = opening("balaton-1945")[0].catalogue


def strike(plane, order):
    """The flight as the simulator has it, its plan and its warnings."""
    world, state = opening("balaton-1945", defender_missions=flown_as("attack"))
    world = World(world.map, clone(world.catalogue))
    field = state.airfields["airfield:szekesfehervar"]
    field.planes = field.ready = {plane: 2}
    flown = fly_typed(world, state, "red", f"plane: {plane}, count: 2, from: szekesfehervar, {order}")
    ((view, card, _),) = flown.cards()
    warnings = " ".join(warning.message for warning in order_warnings(view, flown.orders["red"]))
    return formations(world.catalogue, flown.built, world.map)[0], card.plan, warnings


@pytest.mark.parametrize(
    ("plane", "altitude", "level"),
    [("A-20C", 1500, False), ("A-20C", 2400, True), ("Tu-2S", 1500, True), ("IL-2M", 4000, False)],
)
def test_a_bomber_that_is_also_an_attacker_bombs_level_only_high_above_the_sea(plane, altitude, level):
    """Veszprém lies more than 100 m above the sea."""
    order = f"mission: airfield_attack, target: veszprem, second_target: papa, altitude: {altitude}"
    formation, plan, warnings = strike(plane, order)
    attack, after = next(plan.points[n : n + 2] for n, point in enumerate(plan.points) if point.action == "attack")
    centre = opening("balaton-1945")[0].map.positions["airfield:veszprem"]
    assert formation.bombs_level == level == ("release everything" in warnings)
    assert (attack.at == pytest.approx(centre, abs=1)) != level, "a level bomber aims at the parked planes"
    assert formation.passages[-1].seconds == pytest.approx(plan.home, abs=1)
    assert any(seconds == pytest.approx(attack.seconds + 180) for _, seconds in formation.passages) != level
    assert after.action != "attack"


def test_a_level_bomber_makes_runs_on_a_named_bridge():
    formation, plan, _ = strike("Pe-2", "mission: bridge_attack, target: 'bridge:137'")
    assert not formation.bombs_level and formation.passages[-1].seconds == pytest.approx(plan.home, abs=1)


def test_a_light_load_draws_a_warning_and_is_not_the_usual_one():
    assert BUILT_IN.aircraft["La-5FN"].loadout_for["interdiction"] == "2xFAB50"
    formation, plan, warnings = strike("La-5FN", "mission: interdiction, target: zirc")
    assert (plan.loadout, formation.jettisons, warnings) == ("2xFAB100", False, "")
    formation, _, warnings = strike("La-5FN", "mission: interdiction, target: zirc, loadout: 2xFAB50")
    assert formation.jettisons and "within 7 km. It keeps 2xFAB100." in warnings
    assert "The LaGG-3-66 has no heavier bombs." in strike("LaGG-3-66", "mission: interdiction, target: zirc")[2]


def test_no_usual_load_is_thrown_away_where_the_type_has_heavier_bombs():
    light = 0
    for plane, aircraft in BUILT_IN.aircraft.items():
        for mission, tnt in [
            *((mission, 0) for mission in flown_as("attack")),
            ("bridge_attack", 10),
            ("bridge_attack", 100),
        ]:
            light += jettisons(aircraft, aircraft.loadout_for.get(mission, "default"))
            assert not (
                jettisons(aircraft, usual_loadout(BUILT_IN, plane, mission, tnt)) and loadouts_kept(BUILT_IN, plane)
            )
    assert light > 20


def test_it_holds_for_a_catalogue_that_does_not_say_what_its_loads_are():
    old = clone(BUILT_IN)
    old.aircraft["La-5FN"].loads = None
    assert usual_loadout(old, "La-5FN", "interdiction") == "2xFAB100"
