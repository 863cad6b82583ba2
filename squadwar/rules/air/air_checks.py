"""Chapter A and P2: which flights and transfers a side may order."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.missions import MISSIONS, missions_by_key
from squadwar.model.orders import RESERVE, Flight, RoutePoint, Stop, Transfer
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.seaplanes import may_use_airfields
from squadwar.model.settings import MissionKind, Settings
from squadwar.model.view import SideView
from squadwar.rules.air.loadouts import is_armed
from squadwar.rules.orders.sequence import escorted


def role_allows(settings: Settings, attacking: bool, mission: MissionKind) -> bool:
    """A3. An escort follows the flight that it escorts."""
    if MISSIONS[mission].pattern == "escort":
        return True
    return MISSIONS[mission].attacker if attacking else mission in settings.defender_missions


def may_fly(view: SideView, mission: MissionKind) -> bool:
    return role_allows(view.settings, view.attacking, mission)


def allowed_missions(view: SideView) -> list[MissionKind]:
    return [mission for mission in MISSIONS if may_fly(view, mission)]


def is_open(view: SideView, airfield: str) -> bool:
    return airfield in view.airfields and not view.airfields[airfield].closed_for


def has_a_base(view: SideView, plane: str) -> bool:
    """A4: a seaplane has none."""
    return may_use_airfields(view.settings, view.catalogue.aircraft[plane])


def _seaplane_problems(view: SideView, plane: str) -> Iterator[Problem]:
    if not has_a_base(view, plane):
        yield Problem(("plane",), f"{plane} is a seaplane, and cannot use an airfield. Use another type.", "A4")


def ready_fighters(view: SideView) -> dict[tuple[str, str], int]:
    """By airfield and type."""
    return {
        (id, plane): count
        for id, airfield in view.airfields.items()
        for plane, count in airfield.ready.items()
        if is_open(view, id) and has_a_base(view, plane) and "fighter" in view.catalogue.aircraft[plane].roles
    }


def must_patrol(view: SideView) -> bool:
    """A2."""
    return not view.attacking and may_fly(view, "cap") and bool(ready_fighters(view))


def _airfield_problems(view: SideView, airfield: str, key: str) -> Iterator[Problem]:
    if airfield not in view.airfields:
        yours = ", ".join(id.removeprefix("airfield:") for id in view.airfields) or "none"
        yield Problem((key,), f"{view.map.label(airfield)} is not yours. Your airfields: {yours}.", "A5")
    elif not is_open(view, airfield):
        yield Problem((key,), f"{view.map.label(airfield)} is closed. Use an open one.", "A6")


def target_problem(view: SideView, mission: MissionKind, place: str) -> Problem | None:
    label, at = view.map.label(place), ("target",)
    ours = not view.map.place(place).shared and view.holder(place) == view.side
    if ours and MISSIONS[mission].over == "enemy":
        return Problem(at, f"{label} is your own. Name an enemy target.", "A1")
    if MISSIONS[mission].needs_dump and place not in view.own.dumps:
        return Problem(at, f"You have no report of supply at {label}. Fly recon there first.", "A8")
    return None


def _key_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    """A17: the keys that only some missions take."""
    for key, missions in missions_by_key().items():
        if getattr(flight, key) not in (None, []) and flight.mission not in missions:
            yield Problem(
                (key,), f"{key} is not for {flight.mission}. Take it out, or fly: {', '.join(missions)}.", "A17"
            )
    for place in flight.second_targets[:1] if "second_target" in flight.type.keys else ():
        if problem := target_problem(view, flight.mission, place):
            yield problem._replace(path=("second_target",))
    if flight.until is not None and flight.until <= (flight.time_on_target or 0):
        yield Problem(("until",), "The patrol would leave before it is on station. Give a later minute.", "A17")


def _point_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if not view.map.size:
        return
    width, height = view.map.size
    stops: dict[KeyPath, Stop] = {("rendezvous",): flight.rendezvous} if flight.rendezvous else {}
    for key in ("via", "back", "station"):
        stops |= {(key, index): stop for index, stop in enumerate(getattr(flight, key))}
    for path, stop in stops.items():
        at = stop.at if isinstance(stop, RoutePoint) else stop
        if not isinstance(at, str) and (min(at) < 0 or at[0] > width or at[1] > height):
            yield Problem(path, f"This point is off the map, which is {width:.0f} by {height:.0f} metres. Move it.")


def _origin_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if flight.origin != RESERVE:
        yield from _airfield_problems(view, flight.origin, "from")
    elif flight.ai or flight.type.cargo:
        message = "The rear base gives seats to humans, and loads no transports. Fly this from an airfield."
        yield Problem(("from",), message, "A19")


def _crew_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if len(flight.pilots) > flight.count:
        fix = "Raise count, or name some under gunners."
        yield Problem(("pilots",), f"{len(flight.pilots)} pilots are named for {flight.count} planes. {fix}")
    seats = flight.count * view.catalogue.aircraft[flight.plane].gunner_seats if not flight.ai else 0
    if len(flight.gunners) > seats:
        yield Problem(("gunners",), f"This flight has {seats} gunners' seats for humans. Name fewer.", "A20")


def may_carry(view: SideView, plane: str, mission: MissionKind, loadout: str) -> bool:
    """A21: only an attack carries bombs or rockets."""
    if not view.settings.unarmed_patrols or MISSIONS[mission].pattern in ("attack", "drop") or loadout == "default":
        return True
    return not is_armed(view.catalogue, plane, loadout)


def _load_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if flight.loadout and not may_carry(view, flight.plane, flight.mission, flight.loadout):
        message = f"{flight.loadout} has bombs or rockets, which only an attack may carry. Take the loadout out."
        yield Problem(("loadout",), message, "A21")


def flight_problems(view: SideView, flight: Flight, flights: list[Flight]) -> Iterator[Problem]:
    aircraft = view.catalogue.aircraft[flight.plane]
    if not may_fly(view, flight.mission):
        allowed = ", ".join(allowed_missions(view))
        role = "attacker" if view.attacking else "defender"
        yield Problem(("mission",), f"The {role} may not fly {flight.mission}. Choose from: {allowed}.", "A3")
    yield from _origin_problems(view, flight)
    if flight.origin != RESERVE or flight.land:
        yield from _seaplane_problems(view, flight.plane)
    if flight.land:
        yield from _airfield_problems(view, flight.land, "land")
    if not set(flight.type.roles) & set(aircraft.roles):
        needed = " or ".join(flight.type.roles)
        rule = "A12" if flight.type.cargo else "A1"
        yield Problem(("plane",), f"{flight.plane} cannot fly {flight.mission}. Use a {needed}.", rule)
    elif flight.pattern == "look" and "recon" not in aircraft.roles and (flight.ai or not aircraft.cockpit):
        yield Problem(("plane",), f"The AI cannot scout in a {flight.plane}. Use a recon type, or a human.", "A10")
    if flight.pattern == "escort":
        if not escorted(flight, flights):
            yield Problem(("target",), "An escort cannot escort an escort. Name the flight itself.", "A1")
    elif problem := target_problem(view, flight.mission, flight.targets[0]):
        yield problem
    yield from _crew_problems(view, flight)
    yield from _load_problems(view, flight)
    yield from _key_problems(view, flight)
    yield from _point_problems(view, flight)


def transfer_problems(view: SideView, transfer: Transfer) -> Iterator[Problem]:
    yield from _airfield_problems(view, transfer.to, "to")
    yield from _seaplane_problems(view, transfer.plane)
    if transfer.origin == transfer.to:
        yield Problem(("to",), "These planes are there already. Name another airfield.", "A13")
    elif transfer.origin != RESERVE:
        yield from _airfield_problems(view, transfer.origin, "from")
    elif (first := view.catalogue.aircraft[transfer.plane].first_date) > view.date:
        yield Problem(("plane",), f"{transfer.plane} cannot enter the map before {first}. Keep it in reserve.", "P2")
