"""Orders set in motion: the position that the mission shows, and that resolving starts from."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from squadwar.model.base import SIDES, Side, clone
from squadwar.model.forces import Arrival, Force, Waiting, adjust
from squadwar.model.orders import RESERVE, BothOrders, Flight, Move, Orders
from squadwar.model.places import kind_of
from squadwar.model.results import Story
from squadwar.model.settings import Settings
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.flights import FlightPlan, flight_plans
from squadwar.rules.air.rear_base import gather_at_rear
from squadwar.rules.ground import routes
from squadwar.rules.ground.control import stockpile
from squadwar.rules.ground.equipment import TRAIN_SPEED, road_speed
from squadwar.rules.orders.sequence import in_sequence


class Column(Struct, eq=False):
    """A move under way. Its journey is empty if it goes by sea, or between a town and its airfield.

    `source` is the waiting force that it left. `halt` is the fallen bridge that stops it.
    """

    side: Side
    index: int
    move: Move
    force: Force
    way: Literal["road", "rail", "sea"]
    journey: routes.Journey
    source: Waiting | None
    hostile: bool
    speed: int
    halt: routes.Crossing | None = None
    engine_lost: bool = False


class Timetable:
    """The plans of one side's flights. Resolving a frame goes by the stored times, so they are made only on demand."""

    def __init__(self, airspace: Airspace, flights: list[Flight]) -> None:
        self._airspace, self._flights = airspace, flights

    @cached_property
    def plans(self) -> list[FlightPlan]:
        return flight_plans(self._airspace.world, self._airspace.settings, self._flights, self._airspace)


class Sortie(Struct, eq=False):
    """A flight under way. Each plane carries `load`; `survivors` holds what the log says of those that came through."""

    side: Side
    index: int
    flight: Flight
    timetable: Timetable
    load: int = 0
    loaded_at: str | None = None
    lost: int = 0
    survivors: list[Story] = []

    @property
    def plan(self) -> FlightPlan:
        return self.timetable.plans[self.index]


class Deployment(NamedTuple):
    """`state` lacks what the columns and transports carry. Flying planes still count at their airfields."""

    state: State
    orders: BothOrders
    columns: list[Column]
    sorties: list[Sortie]


def _gather_at_rear(world: World, state: State, orders: Orders) -> None:
    """A19: planes that fly from the rear base count as in reserve, during the mission and after it."""
    from_rear = [flight for flight in orders.flights if flight.origin == RESERVE]
    owners, fields = state.owners, world.map.airfields
    own = [airfield for id, airfield in state.airfields.items() if owners[fields[id].town] == orders.side]
    for plane in sorted({flight.plane for flight in from_rear}):
        flying = sum(flight.count for flight in from_rear if flight.plane == plane)
        called = sum(t.count for t in orders.transfers if (t.origin, t.plane) == (RESERVE, plane))
        gather_at_rear(state.sides[orders.side], own, plane, flying + called)


def _as_columns(settings: Settings, moves: list[Move]) -> list[Move]:
    """A9: moves that differ only in their amounts travel as one, so splitting a load adds no vehicles.

    N2: all the ships from one port to another are one convoy.
    """
    joined: dict[tuple[object, ...], Move] = {}
    for number, move in enumerate(moves):
        pools = tuple(pool for pool, _ in move.amounts())
        # Two moves from a bridge may draw on its two banks.
        apart = number if kind_of(move.origin) == "bridge" or not settings.all_at_risk else None
        manner = () if move.ships else (move.if_blocked, move.repair is None, pools, apart)
        key = (move.origin, move.to, move.way, *manner)
        if first := joined.get(key):
            first.add(move)
            first.repair = None if first.repair is None else first.repair + (move.repair or 0)
        else:
            joined[key] = replace(move)
    return list(joined.values())


def _bring_in(state: State, orders: Orders) -> None:
    """A13, P6: planes stand at the receiving airfield at once. P7: the rest appears when the next frame opens."""
    reserves = state.sides[orders.side].reserves
    for transfer in orders.transfers:
        if transfer.origin == RESERVE:
            reserves.change(transfer.plane, -transfer.count)
        else:
            adjust(state.airfields[transfer.origin].planes, transfer.plane, -transfer.count)
            adjust(state.airfields[transfer.origin].ready, transfer.plane, -transfer.count)
        adjust(state.airfields[transfer.to].planes, transfer.plane, transfer.count)
    for entering in orders.reserves:
        reserves.add(entering, -1)
        state.arriving.append(Arrival(**entering.as_keywords(), side=orders.side, to=entering.to))


def _draw(source: Force, move: Move, assault: bool) -> Force:
    """S2: supplied tanks are the ones sent to an assault; other moves take the unsupplied first."""
    supplied = min(move.tanks, source.supplied) if assault else max(0, move.tanks - (source.tanks - source.supplied))
    source.supplied -= supplied
    source.silent = max(0, source.silent - move.heavy_flak)  # P8: those that have no supply go first
    source.add(move, -1)
    return Force(**move.as_keywords(), supplied=supplied)


def _set_out(world: World, before: State, state: State, orders: Orders) -> list[Column]:
    map, side, owners = world.map, orders.side, before.owners
    columns = []
    for index, move in sorted(
        enumerate(_as_columns(state.settings, orders.moves)), key=lambda item: owners.get(item[1].to, side) == side
    ):
        hostile = owners.get(move.to, side) != side
        journey, way = None, move.way
        source: Force
        if waiting := routes.source_of(map, before.waiting, side, move):
            source, way = state.waiting[before.waiting.index(waiting)], waiting.way
            journey = routes.from_bridge(map, waiting, move.to)
        else:
            source = state.towns.get(move.origin) or state.airfields[move.origin]
            if way != "sea" and move.origin in map.towns and move.to not in map.airfields:
                journey = routes.from_town(map, owners, before.bridges, side, move.origin, move.to, way)
        speed = TRAIN_SPEED if way == "rail" else road_speed(world.catalogue, side, move, state.date)
        force = _draw(source, move, hostile)
        columns.append(Column(side, index, move, force, way, journey or [], waiting, hostile, speed))
    return sorted(columns, key=lambda column: column.index)


def _take_off(world: World, state: State, orders: Orders) -> list[Sortie]:
    sorties = []
    side, own = orders.side, state.sides[orders.side]
    known = state.owners, list(own.reports), state.date, state.weather, own.strike_delay
    airspace = Airspace(world, state.settings, side, *known)
    timetable = Timetable(airspace, orders.flights)
    for index, flight in enumerate(orders.flights):
        sortie = Sortie(orders.side, index, flight, timetable, state.settings.load_of(flight.mission))
        if flight.type.cargo == "supply":
            sortie.loaded_at = stockpile(world.map, state.owners, orders.side, flight.origin)
            state.towns[sortie.loaded_at].supply -= sortie.load * flight.count
        elif flight.type.cargo:
            state.sides[orders.side].reserves.change(flight.type.cargo, -sortie.load * flight.count)
        sorties.append(sortie)
    return sorties


def deploy(world: World, state: State, orders: BothOrders) -> Deployment:
    """The orders must have passed `check_orders`."""
    deployed = Deployment(clone(state), {side: in_sequence(orders[side]) for side in SIDES}, [], [])
    for own in deployed.orders.values():
        _gather_at_rear(world, deployed.state, own)
        _bring_in(deployed.state, own)
        deployed.columns.extend(_set_out(world, state, deployed.state, own))
        deployed.sorties.extend(_take_off(world, deployed.state, own))
    deployed.state.waiting = [force for force in deployed.state.waiting if not force.empty]
    return deployed


def parked(state: State, sorties: list[Sortie], airfield: str) -> dict[str, int]:
    """A5: the planes that stand at an airfield during the mission."""
    planes = dict(state.airfields[airfield].planes)
    for sortie in sorties:
        if sortie.flight.origin == airfield:
            adjust(planes, sortie.flight.plane, -sortie.flight.count)
    return planes
