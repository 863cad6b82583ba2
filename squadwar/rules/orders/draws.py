"""What each order draws on. The checks add these up, and the planner's choices are made from them."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.forces import Force
from squadwar.model.orders import RESERVE, Entering, Flight, Move, Orders, Transfer
from squadwar.model.pools import plural
from squadwar.model.problems import KeyPath
from squadwar.model.view import SideView, World
from squadwar.rules import optional
from squadwar.rules.air import runways
from squadwar.rules.air.air_checks import is_open
from squadwar.rules.air.rear_base import rear_planes, rear_seats
from squadwar.rules.air.runways import MOST_ON_RUNWAY, flyable
from squadwar.rules.ground.control import stockpile
from squadwar.rules.ground.ground_checks import is_hostile, source_force
from squadwar.rules.orders.limits import Draw, Shared
from squadwar.rules.sea.sea_checks import convoy_draws
from squadwar.words import Message


def planes_aloft(view: SideView) -> Shared:
    return Shared(Message("orders.limit_aloft"), view.plane_limit)


def _stock(view: SideView, place: str, force: Force, pool: str) -> Shared:
    what = Message("orders.limit_stock", pool=plural(pool), place=view.map.label(place))
    return Shared(what, getattr(force, pool), holder=id(force))


def _ready_planes(view: SideView, order: Flight | Transfer) -> Iterator[Draw]:
    """An airfield that is closed, or not the side's, is refused for that reason alone."""
    if is_open(view, order.origin):
        airfield = view.airfields[order.origin]
        ready = airfield.ready.get(order.plane, 0)
        rule = "A13" if airfield.planes.get(order.plane, 0) > ready else "A5"
        what = Message("orders.limit_ready", plane=order.plane, airfield=view.map.label(order.origin))
        yield Draw(Shared(what, ready), order.count, rule)


def _at_rear(view: SideView, plane: str) -> Shared:
    return Shared(Message("orders.limit_rear_planes", plane=plane), rear_planes(view).get(plane, 0))


def _line_up(view: SideView, flight: Flight) -> Draw:
    """A4: humans cannot wait for a later wave, so all their planes stand on the runway together."""
    metres = runways.line_metres(view.map.airfields[flight.origin])
    small, twins = metres // runways.SMALL_PLACE, metres // runways.TWIN_PLACE
    fix = Message("orders.runway_room", small=small, twins=twins)
    line = Shared(Message("orders.limit_line_up", airfield=view.map.label(flight.origin)), metres, fix=fix)
    return Draw(line, flight.count * runways.place_metres(view.catalogue.aircraft[flight.plane]), "A4")


def flight_draws(view: SideView, flight: Flight) -> Iterator[Draw]:
    settings = view.settings
    if flight.origin == RESERVE:
        yield Draw(_at_rear(view, flight.plane), flight.count, "A19")
        yield Draw(Shared(Message("orders.limit_rear_seats"), rear_seats(view)), flight.count, "A19")
    yield from _ready_planes(view, flight)
    yield Draw(planes_aloft(view), flight.count, "A4")
    human = flyable(World(view.map, view.catalogue), flight)
    if human and settings.runway_by_length and is_open(view, flight.origin):
        yield _line_up(view, flight)
    if human or flight.count > MOST_ON_RUNWAY:
        runway = Shared(Message("orders.limit_runway", airfield=view.map.label(flight.origin)), MOST_ON_RUNWAY)
        yield Draw(runway, flight.count, "A4")
    cargo, load = flight.type.cargo, flight.count * settings.load_of(flight.mission)
    if cargo == "supply":
        if flight.origin in view.airfields:
            town = stockpile(view.map, view.owners, view.side, flight.origin)
            yield Draw(_stock(view, town, view.towns[town], cargo), load, "A12")
    elif cargo:
        what = Message("orders.limit_cargo", pool=plural(cargo))
        yield Draw(Shared(what, getattr(view.own.reserves, cargo)), load, "A12")


def transfer_draws(view: SideView, transfer: Transfer) -> Iterator[Draw]:
    if transfer.origin == RESERVE:
        waiting = view.own.reserves.planes.get(transfer.plane, 0)
        yield Draw(Shared(Message("orders.limit_reserve", pool=transfer.plane), waiting), transfer.count, "P1")
        if rear_seats(view) and transfer.plane in rear_planes(view) and transfer.count <= waiting:
            yield Draw(_at_rear(view, transfer.plane), transfer.count, "A19")
    else:
        yield from _ready_planes(view, transfer)
    for rule in optional.active(view.settings):
        yield from rule.transfer_draws(view, transfer)


def move_draws(view: SideView, move: Move) -> Iterator[Draw]:
    source = source_force(view, move)
    if source is None:
        return
    for pool, amount in move.amounts():
        yield Draw(_stock(view, move.origin, source, pool), amount, "P1", pool)
    # Where every tank is supplied, or too many are sent anyway, the limit on tanks has said it all.
    some_unsupplied = source.supplied < source.tanks
    if move.tanks and is_hostile(view, move.to) and some_unsupplied and move.tanks <= source.tanks:
        what = Message("orders.limit_supplied", place=view.map.label(move.origin))
        supplied = Shared(what, source.supplied, id(source))
        yield Draw(supplied, move.tanks, "G3", "tanks")
    yield from convoy_draws(view, move)
    for rule in optional.active(view.settings):
        yield from rule.move_draws(view, move)


def entering_draws(view: SideView, entering: Entering) -> Iterator[Draw]:
    for pool, amount in entering.amounts():
        what = Message("orders.limit_reserve", pool=plural(pool))
        yield Draw(Shared(what, getattr(view.own.reserves, pool)), amount, "P1", pool)


def all_draws(view: SideView, orders: Orders) -> Iterator[tuple[KeyPath, Draw]]:
    """Each draw of a file of orders, with the path of the value that makes it."""
    by_list = {
        "flights": [flight_draws(view, flight) for flight in orders.flights],
        "transfers": [transfer_draws(view, transfer) for transfer in orders.transfers],
        "moves": [move_draws(view, move) for move in orders.moves],
        "reserves": [entering_draws(view, entering) for entering in orders.reserves],
    }
    for name, draws_of_each in by_list.items():
        for index, draws in enumerate(draws_of_each):
            for draw in draws:
                yield (name, index, draw.key), draw
