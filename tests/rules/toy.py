"""A toy mission and a toy kind of place, added from this one module. Run as a program, it plays a frame with them.

Each town has a pump house, and loses a point of supply for each pump that is wrecked.
"""

import json

from squadwar.model.missions import MISSIONS, MissionType
from squadwar.model.places import PLACES, Place


class PumpHouse(Place):
    @classmethod
    def on(cls, map):
        for id, town in map.towns.items():
            yield cls(f"pump:{id}", f"{town.name} pump house", (town.x + 4000, town.y + 4000), id)

    def installations(self, settings):
        return 3

    def free_flak(self, settings):
        return 1

    def look(self, report, stood, side):
        report.supply = stood.towns[self.town].supply


PLACES["pump"] = PumpHouse
MISSIONS["pump_attack"] = MissionType(
    "pump attack",
    "attack",
    ("bomber",),
    ("pump",),
    keys=("time_on_target",),
    altitude=900,
    over="enemy",
    destroys=("infrastructure",),
    loadout_like="dump_attack",
)
MISSIONS["recon"] = MISSIONS["recon"]._replace(targets=tuple(PLACES))

# The rest of the program reads the two tables as it is imported, as it would if the rows were written in them.
# ruff: noqa: E402
import msgspec

from squadwar.briefing.pages import briefing_files
from squadwar.debrief.facts import debrief
from squadwar.il2.log import parse_events
from squadwar.mission.build import build_mission
from squadwar.model.notes.air import LostStanding
from squadwar.model.orders import Orders
from squadwar.rules import resolve
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.fog import side_view
from squadwar.rules.frames.setup import first_frame
from squadwar.rules.frames.working_state import booked
from squadwar.rules.orders.choices import choices
from squadwar.rules.orders.order_checks import check_orders
from squadwar.sim.flying import synthetic_log
from squadwar.staff.planning import default_orders
from squadwar.store.library import combat_model, load_setup
from tools.schemas import schema_text


def pumps_stop(frame):
    for place in map(frame.map.place, frame.map.places("pump")):
        town = frame.state.towns[place.town]
        if lost := min(frame.wrecked[place.id], town.supply):
            town.supply -= lost
            changes = booked(town.owner, "air", {"supply": lost})
            frame.note("A8", LostStanding(force={"supply": lost}), place.id, town.owner, changes=changes)


resolve.STEPS = (*resolve.STEPS[:-1], pumps_stop, resolve.STEPS[-1])


def play():
    setup, dice = load_setup("balaton-1945"), Dice("toy")
    world, state = setup.world, first_frame(setup.world, setup.scenario, dice)
    view, defender = side_view(world, state, "blue"), side_view(world, state, "red")
    state.weather.cloud, state.settings.recon_chance = 0, [100] * 7

    def typed(*flights, side="blue"):
        return msgspec.convert({"side": side, "frame": 1, "flights": flights}, Orders)

    raid = {"mission": "pump_attack", "plane": "Ju-87D-5", "count": 4, "from": "Veszprem", "target": "Szekesfehervar"}
    scout = next(squadron for squadron in choices(view).squadrons if "ai" in squadron.missions["recon"].crews)
    look = {"mission": "recon", "plane": scout.plane, "count": 1, "from": scout.origin, "target": "pump:szekesfehervar"}
    blue, problems = check_orders(view, typed(raid, look))
    refused = check_orders(view, typed(raid | {"target": "Veszprem"}, raid | {"aim": "planes"}))[1]
    refused += check_orders(defender, typed(raid, side="red"))[1]

    orders = {"blue": blue, "red": default_orders(defender)}
    built = build_mission(world, state, orders)
    sure = {"hit": {"infrastructure": 1.0}, "interception": 0, "flak_kill": 0, "accident": 0}
    log = synthetic_log(world, state, orders, built, msgspec.structs.replace(combat_model(), **sure), "toy")
    after, journal = resolve.resolve(world, state, orders, debrief(built.manifest, [parse_events(log)]), [], dice)

    pump = "pump:szekesfehervar"
    units = built.manifest.objects
    (wing,) = (wing for wing in built.mission.flights if units[f"{wing.name}0"].mission == "pump_attack")
    return {
        "problems": problems,
        "refused": [[*problem.path, problem.rule] for problem in refused],
        "targets": choices(view).targets["pump_attack"],
        "in_schema": "pump_attack" in schema_text(Orders),
        "stood": sorted(unit.kind for unit in units.values() if unit.at == pump),
        "attack": [[point.x, point.y, point.height] for point in wing.waypoints if point.action == "GATTACK"],
        "pump_at": world.map.positions[pump],
        "armed": world.catalogue.load("Ju-87D-5", wing.weapons).armed,
        "pages": " ".join(briefing_files(view, blue, []).values()),
        "entries": [[entry.rule, entry.side, entry.data] for entry in journal.entries if entry.place == pump],
        "reported": [report.supply for report in after.sides["blue"].reports if report.place == pump][:1],
        "supply": state.towns["szekesfehervar"].supply,
    }


if __name__ == "__main__":
    print(json.dumps(play()))
