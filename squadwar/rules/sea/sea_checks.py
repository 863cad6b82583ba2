"""N1 to N4, N7 and N8: which convoys a side may order, and which ships it may attack."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.model.forces import Stock
from squadwar.model.orders import Entering, Move
from squadwar.model.problems import Problem
from squadwar.model.view import SideView
from squadwar.rules.orders.limits import Draw, Shared
from squadwar.rules.sea import stowage
from squadwar.words import Message


def is_convoy(view: SideView, move: Move) -> bool:
    """In a war without ships, a move by sea is one of V15's."""
    return bool(move.ships) or (move.way == "sea" and bool(view.map.ports))


def bars_transports(view: SideView, town: str) -> bool:
    """N8. A side knows this of its own ports, and a landing needs no port."""
    port = view.map.port_of(town)
    return port is not None and view.condition(port).closed_for > 0


def _closed_port_problems(view: SideView, stock: Stock, *towns: str) -> Iterator[Problem]:
    for town in towns if stock.transports else ():
        if bars_transports(view, town):
            yield Problem.of(("transports",), "orders.port_closed", "N8", town=view.map.label(town))


def _room_problems(view: SideView, move: Move) -> Iterator[Problem]:
    settings = view.settings
    needed, room = stowage.room_needed(settings, move), stowage.room_aboard(settings, move)
    vehicles, places = stowage.vehicles_needed(move), stowage.vehicles_aboard(settings, move)
    if needed > room:
        yield Problem.of((), "orders.overloaded", "N3", needed=needed, room=room, each=settings.vehicle_room)
    elif vehicles > places:
        yield Problem.of((), "orders.too_many_vehicles", "N3", vehicles=vehicles, places=places)


def _landing_problems(view: SideView, move: Move) -> Iterator[Problem]:
    places = stowage.vehicles_aboard(view.settings, move, ("landing_craft",))
    if not move.tanks:
        yield Problem.of(("to",), "orders.landing_needs_tanks", "N4", town=view.map.label(move.to))
    elif move.tanks > places:
        yield Problem.of(("tanks",), "orders.too_few_craft", "N4", tanks=move.tanks, places=places)


def convoy_problems(view: SideView, move: Move) -> Iterator[Problem]:
    label, lanes = view.map.label, view.map.lanes_from(move.origin)
    if not view.map.ports:
        yield Problem.of((), "orders.war_without_ships", "N1")
    elif move.way != "sea":
        yield Problem.of(("by",), "orders.only_by_sea", "N2")
    elif not lanes:
        ports = [label(town) for town in view.towns if view.map.lanes_from(town)]
        yield Problem.of(("from",), "orders.no_lanes", "N2", origin=label(move.origin), ports=ports)
    elif move.to not in lanes:
        near = [label(town) for town in lanes]
        yield Problem.of(("to",), "orders.no_lane", "N2", origin=label(move.origin), to=label(move.to), near=near)
    elif not move.ships:
        yield Problem.of(("by",), "orders.needs_ships", "N2")
    elif stuck := move.cannot_go_by("sea"):
        yield Problem.of((stuck[0],), "orders.not_by_sea", "S6")
    else:
        landing = list(_landing_problems(view, move)) if move.to not in view.towns else []
        yield from landing or _room_problems(view, move)
        yield from _closed_port_problems(view, move, move.origin, move.to)


def convoy_draws(view: SideView, move: Move) -> Iterator[Draw]:
    """N2: the approach to a port has room for only so many ships."""
    for pool, number in move.ships.items() if move.to in view.map.lanes_from(move.origin) else ():
        what = Message("orders.limit_convoy", town=view.map.label(move.to))
        yield Draw(Shared(what, view.settings.convoy_ships), number, "N2", pool)


def entering_ship_problems(view: SideView, entering: Entering) -> Iterator[Problem]:
    if entering.ships and not view.map.port_of(entering.to):
        yield Problem.of((next(iter(entering.ships)),), "orders.no_port", "N1", town=view.map.label(entering.to))
    else:
        yield from _closed_port_problems(view, entering, entering.to)


def may_have_enemy_ships(view: SideView, place: str) -> bool:
    """N7, of a port or a lane. The enemy's ships come to a port that is not his only from one that is."""
    if lane := view.map.lanes.get(place):
        return any(view.owners[town] == view.enemy for town in lane.between)
    town = view.map.ports[place].town
    return any(view.owners[other] == view.enemy for other in (town, *view.map.lanes_from(town)))
