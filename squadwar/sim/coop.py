"""Any co-op's mission file flown on paper, with no campaign. What its file does not say is read from its waypoints."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from squadwar.il2.mission import Column, Flight, Mission
from squadwar.mission.build import Built
from squadwar.model.base import SIDES, Side
from squadwar.model.catalogue import Aircraft, Catalogue, Role
from squadwar.model.combat_model import CombatModel
from squadwar.model.guns import anti_air
from squadwar.model.manifest import Kind, Manifest, Unit
from squadwar.model.settings import MissionKind
from squadwar.sim.battle import Battle
from squadwar.sim.flying import seat_strangers
from squadwar.sim.log_writer import LogWriter

_USUAL_MEMBERS: dict[Kind, int] = {"truck": 8, "carriage": 11}
"""For a convoy or a train that the catalogue lacks: as many as most of those that it has."""


def _attacks(flight: Flight) -> bool:
    return any(point.action.upper().startswith("GATTACK") for point in flight.waypoints)


def _stand_in(flight: Flight, side: Side) -> Aircraft:
    """A type that the catalogue lacks is a bomber with bombs if it has an attack point, and otherwise a fighter."""
    role: Role = "bomber" if _attacks(flight) else "fighter"
    usual = {"interdiction": flight.weapons} if role == "bomber" else {}
    return Aircraft(flight.cls, "", dt.date.min, [role], 300, loadout_for=usual, side=side, source="the mission")


def _task(flight: Flight, aircraft: Aircraft, units: dict[str, Unit]) -> MissionKind:
    if _attacks(flight):
        return "air_supply" if aircraft.roles[0] == "transport" else "interdiction"
    if "fighter" not in aircraft.roles:
        return "recon"
    named = (units.get(f"{point.target}0") for point in flight.waypoints)
    own = units[flight.plane_names[0]].side
    return "escort" if any(unit and (unit.kind, unit.side) == ("plane", own) for unit in named) else "cap"


def _members(column: Column, unit: Unit, catalogue: Catalogue) -> list[Unit]:
    """A column of tanks has their number in its name."""
    known = next((entry for entry in catalogue.columns if entry.type.lower() == column.type.lower()), None)
    if known and known.vehicles:
        return [replace(unit, kind="flak") if vehicle == "flak" else unit for vehicle in known.vehicles]
    counted = re.match(r"Armor\.([0-9]{1,2})-", column.type)
    number = int(counted[1]) if counted else (known and known.members) or _USUAL_MEMBERS.get(unit.kind, 1)
    return [replace(unit, kind="flak") if anti_air(column.type) else unit] * number


class PaperCoop:
    """`manifest` is the mission's muster. It can be flown any number of times."""

    def __init__(self, mission: Mission, manifest: Manifest, catalogue: Catalogue, minutes: int) -> None:
        self.catalogue, units = replace(catalogue, aircraft=dict(catalogue.aircraft)), dict(manifest.objects)
        flights = [flight for flight in mission.flights if flight.planes > 0 and len(flight.waypoints) > 1]
        for flight in flights:
            unit = units[flight.plane_names[0]]
            assert unit.type and unit.side
            aircraft = self.catalogue.aircraft.setdefault(unit.type, _stand_in(flight, unit.side))
            units |= dict.fromkeys(flight.plane_names, replace(unit, mission=_task(flight, aircraft, units)))
        columns = [column for column in mission.columns if column.name in units and column.road]
        for column in (column for column in columns if not column.is_ship):
            members = _members(column, units.pop(column.name), catalogue)
            units |= {f"{column.name}{number}": member for number, member in enumerate(members)}
        flown = replace(mission, flights=flights, columns=columns)
        self.built = Built(flown, replace(manifest, objects=units, minutes=minutes))

    def log(self, name: str, model: CombatModel, seed: str, humans: int | Sequence[str] = 0) -> str:
        """`humans` is how many each side has, or the names of their planes."""
        battle = Battle(self.catalogue, None, self.built, model, Random(f"{seed}|simulator"))
        writer = LogWriter(battle, self.built)
        if isinstance(humans, int):
            for side in SIDES:
                seat_strangers(writer, battle.formations, side, humans)
        else:
            for formation in battle.formations:
                for plane in filter(humans.__contains__, formation.planes):
                    writer.seat(formation, plane, 0, f"Pilot of {plane}")
        battle.fly()
        return writer.text(f"[synthetic log] Mission: net/coop/{name}.mis is Playing")
