"""Chapter A and P2: which flights and transfers a side may order."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.base import Side
from squadwar.model.map import Map
from squadwar.model.missions import MISSIONS, missions_by_key
from squadwar.model.names import either
from squadwar.model.orders import RESERVE, Flight, RoutePoint, Stop, Transfer
from squadwar.model.places import RARE_PLACES
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.seaplanes import may_use_airfields
from squadwar.model.settings import MissionKind, Settings
from squadwar.model.view import SideView
from squadwar.rules.air.loadouts import is_armed
from squadwar.rules.ground.battle import approaches
from squadwar.rules.orders.sequence import escorted
from squadwar.rules.sea.sea_checks import may_have_enemy_ships


def role_allows(settings: Settings, attacking: bool, mission: MissionKind) -> bool:
    """A3. An escort follows the flight that it escorts."""
    if MISSIONS[mission].pattern == "escort":
        return True
    if setting := MISSIONS[mission].setting:
        return bool(getattr(settings, setting))
    return MISSIONS[mission].attacker if attacking else mission in settings.defender_missions


def takes_pair(settings: Settings, mission: MissionKind) -> bool:
    row = MISSIONS[mission]
    return row.paired and (not row.pair_setting or getattr(settings, row.pair_setting))


def only_sweeps(settings: Settings, mission: MissionKind) -> bool:
    """A25."""
    setting = MISSIONS[mission].sweep_setting
    return bool(setting and getattr(settings, setting))


def _linked(map: Map, town: str) -> list[str]:
    return list(map.neighbours(town) | map.neighbours(town, "rail"))


def usual_target(view: SideView, mission: MissionKind, place: str) -> str | tuple[str, str]:
    """The place itself. For a mission that only sweeps, a link of that town: the shortest to an enemy town, if any."""
    if not only_sweeps(view.settings, mission) or not (towns := _linked(view.map, place)):
        return place
    return place, min(towns, key=lambda town: (view.owners[town] != view.enemy, view.map.distance(place, town), town))


def has_a_target_at(view: SideView, mission: MissionKind, place: str) -> bool:
    """False for a sweep of a town that has no road or railway."""
    return not only_sweeps(view.settings, mission) or bool(_linked(view.map, place))


def may_fly(view: SideView, mission: MissionKind) -> bool:
    return role_allows(view.settings, view.attacking, mission)


def has_targets(map: Map, mission: MissionKind) -> bool:
    """False for a mission against ships or factories in a war that has none."""
    kinds = MISSIONS[mission].targets
    return not kinds or not set(kinds) <= set(RARE_PLACES) or any(map.places(kind) for kind in kinds)


def allowed_missions(view: SideView) -> list[MissionKind]:
    return [mission for mission in MISSIONS if may_fly(view, mission) and has_targets(view.map, mission)]


def is_open(view: SideView, airfield: str) -> bool:
    return airfield in view.airfields and not view.airfields[airfield].closed_for


def has_a_base(view: SideView, plane: str) -> bool:
    """A4: a seaplane has none."""
    return may_use_airfields(view.settings, view.catalogue.aircraft[plane])


def too_dark_for(view: SideView, plane: str) -> bool:
    """A17: it is night, and this is no night type. It may fly all the same."""
    is_night = view.settings.plans_fit_weather and view.weather.light == "night"
    return is_night and view.catalogue.aircraft[plane].arm != "night_bomber"


def _seaplane_problems(view: SideView, plane: str) -> Iterator[Problem]:
    if not has_a_base(view, plane):
        yield Problem.of(("plane",), "orders.seaplane", "A4", plane=plane)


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


def lacks_patrol(view: SideView, flights: list[Flight]) -> bool:
    return must_patrol(view) and not any(flight.pattern == "patrol" for flight in flights)


def _airfield_problems(view: SideView, airfield: str, key: str) -> Iterator[Problem]:
    if airfield not in view.airfields:
        yours = [id.removeprefix("airfield:") for id in view.airfields]
        yield Problem.of((key,), "orders.airfield_not_yours", "A5", airfield=view.map.label(airfield), yours=yours)
    elif not is_open(view, airfield):
        yield Problem.of((key,), "orders.airfield_closed", "A6", airfield=view.map.label(airfield))


def _may_be_fought_for(view: SideView, town: str) -> bool:
    """A24: by road, or by the side's own landing (N4, V15)."""
    if town in view.towns:
        return bool(approaches(view.map, view.owners, town))
    by_boat = view.settings.amphibious_landings and not view.map.ports
    if by_boat and town in view.map.towns and view.map.towns[town].port:
        return True
    return any(other in view.towns for other in (*view.map.neighbours(town), *view.map.lanes_from(town)))


def _bridge_drop_problem(view: SideView, mission: MissionKind, bridge: str) -> Problem | None:
    """A12: the side's own forces must be able to get there. Paratroops help tanks, which need a road."""
    if not view.settings.bridge_drops:
        return Problem.of(("target",), "orders.rule_off", "A12", setting="bridge_drops")
    is_supply = MISSIONS[mission].cargo == "supply"
    links = (link for link in view.map.links_over.get(bridge, []) if is_supply or link.kind == "road")
    if any(town in view.towns for link in links for town in link.between):
        return None
    code = "orders.supply_out_of_reach" if is_supply else "orders.paratroops_out_of_reach"
    return Problem.of(("target",), code, "A12", place=view.map.label(bridge))


def target_problem(view: SideView, mission: MissionKind, place: str) -> Problem | None:
    label, at = view.map.label(place), ("target",)
    ours = not view.map.place(place).shared and view.holder(place) == view.side
    if ours and MISSIONS[mission].over == "enemy":
        return Problem.of(at, "orders.own_target", "A1", place=label)
    if MISSIONS[mission].needs_dump and place not in view.own.dumps:
        return Problem.of(at, "orders.no_dump", "A8", place=label)
    if MISSIONS[mission].in_battle and not _may_be_fought_for(view, place):
        return Problem.of(at, "orders.no_approach", "A24", place=label)
    if MISSIONS[mission].sinks_ships and not may_have_enemy_ships(view, place):
        return Problem.of(at, "orders.no_enemy_ships", "N7", place=label)
    if MISSIONS[mission].cargo and place in view.map.bridges:
        return _bridge_drop_problem(view, mission, place)
    return None


def _fights(view: SideView) -> list[list[Side | None]]:
    """Who may hold the attackers' town and the assaulted one."""
    return [[view.side, view.enemy], [view.side, None], [view.enemy, view.side]]


def _pair_problem(view: SideView, mission: MissionKind, first: str, second: str) -> Problem | None:
    row, label, at = MISSIONS[mission], view.map.label, ("target",)
    if row.pair_setting and not takes_pair(view.settings, mission):
        return Problem.of(at, "orders.rule_off", "A1", setting=row.pair_setting)
    if row.along_road and second not in (roads := view.map.neighbours(first)):
        near = [label(town) for town in roads]
        return Problem.of(at, "orders.no_road", "A1", origin=label(first), to=label(second), near=near)
    if only_sweeps(view.settings, mission) and second not in _linked(view.map, first):
        return Problem.of(at, "orders.no_link_to_sweep", "A25", origin=label(first), to=label(second))
    if row.in_battle and [view.owners[first], view.owners[second]] not in _fights(view):
        return Problem.of(at, "orders.no_fight", "A24", origin=label(first), town=label(second))
    return None


def aim_problem(view: SideView, mission: MissionKind, places: tuple[str, ...]) -> Problem | None:
    """Of one target, which is a place or a pair of towns."""
    if len(places) == 2 and MISSIONS[mission].paired:
        return _pair_problem(view, mission, *places)
    if only_sweeps(view.settings, mission):
        return Problem.of(("target",), "orders.only_sweeps", "A25", place=view.map.label(places[0]))
    return target_problem(view, mission, places[0])


def _key_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    """A17: the keys that only some missions take."""
    for key, missions in missions_by_key().items():
        if getattr(flight, key) not in (None, []) and flight.mission not in missions:
            yield Problem.of((key,), "orders.stray_key", "A17", key=key, mission=flight.mission, missions=missions)
    for places in flight.each_target[1:] if "second_target" in flight.type.keys else ():
        if problem := aim_problem(view, flight.mission, places):
            yield problem._replace(path=("second_target",))
    if flight.until is not None and flight.until <= (flight.time_on_target or 0):
        yield Problem.of(("until",), "orders.leaves_too_soon", "A17")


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
            yield Problem.of(path, "orders.off_the_map", width=round(width), height=round(height))


def _origin_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if flight.origin != RESERVE:
        yield from _airfield_problems(view, flight.origin, "from")
    elif flight.ai or flight.type.cargo:
        yield Problem.of(("from",), "orders.not_from_rear", "A19")
    if flight.start == "air" and not view.settings.air_starts:
        yield Problem.of(("start",), "orders.rule_off", "A17", setting="air_starts")


def _crew_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if len(flight.pilots) > flight.count:
        yield Problem.of(("pilots",), "orders.too_many_pilots", pilots=len(flight.pilots), count=flight.count)
    seats = flight.count * view.catalogue.aircraft[flight.plane].gunner_seats if not flight.ai else 0
    if len(flight.gunners) > seats:
        yield Problem.of(("gunners",), "orders.too_many_gunners", "A20", seats=seats)


def may_carry(view: SideView, plane: str, mission: MissionKind, loadout: str) -> bool:
    """A21: only an attack carries bombs or rockets."""
    if not view.settings.unarmed_patrols or MISSIONS[mission].pattern in ("attack", "drop") or loadout == "default":
        return True
    return not is_armed(view.catalogue, plane, loadout)


def _load_problems(view: SideView, flight: Flight) -> Iterator[Problem]:
    if flight.loadout and not may_carry(view, flight.plane, flight.mission, flight.loadout):
        yield Problem.of(("loadout",), "orders.armed", "A21", loadout=flight.loadout)


def flight_problems(view: SideView, flight: Flight, flights: list[Flight]) -> Iterator[Problem]:
    aircraft = view.catalogue.aircraft[flight.plane]
    if flight.type.setting and not may_fly(view, flight.mission):
        yield Problem.of(("mission",), "orders.rule_off", "A3", setting=flight.type.setting)
    elif not may_fly(view, flight.mission):
        code = "orders.attacker_may_not" if view.attacking else "orders.defender_may_not"
        yield Problem.of(("mission",), code, "A3", mission=flight.mission, allowed=allowed_missions(view))
    yield from _origin_problems(view, flight)
    if flight.origin != RESERVE or flight.land:
        yield from _seaplane_problems(view, flight.plane)
    if flight.land:
        yield from _airfield_problems(view, flight.land, "land")
    if not set(flight.type.roles) & set(aircraft.roles):
        roles = either(flight.type.roles)
        rule = "A12" if flight.type.cargo else "A1"
        yield Problem.of(("plane",), "orders.wrong_role", rule, plane=flight.plane, mission=flight.mission, roles=roles)
    elif flight.pattern == "look" and "recon" not in aircraft.roles and (flight.ai or not aircraft.cockpit):
        yield Problem.of(("plane",), "orders.ai_cannot_scout", "A10", plane=flight.plane)
    if flight.pattern == "escort":
        if not escorted(flight, flights):
            yield Problem.of(("target",), "orders.escorts_escort", "A1")
    elif problem := aim_problem(view, flight.mission, flight.targets):
        yield problem
    yield from _crew_problems(view, flight)
    yield from _load_problems(view, flight)
    yield from _key_problems(view, flight)
    yield from _point_problems(view, flight)


def transfer_problems(view: SideView, transfer: Transfer) -> Iterator[Problem]:
    yield from _airfield_problems(view, transfer.to, "to")
    yield from _seaplane_problems(view, transfer.plane)
    if transfer.origin == transfer.to:
        yield Problem.of(("to",), "orders.there_already", "A13")
    elif transfer.origin != RESERVE:
        yield from _airfield_problems(view, transfer.origin, "from")
    elif (first := view.catalogue.aircraft[transfer.plane].first_date) > view.date:
        yield Problem.of(("plane",), "orders.not_in_service", "P2", plane=transfer.plane, date=first)
