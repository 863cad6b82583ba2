"""Typed orders, with every name turned into an id."""

from __future__ import annotations

import re

from squadwar.model.base import clone
from squadwar.model.missions import MISSIONS
from squadwar.model.names import Names, fold
from squadwar.model.orders import RESERVE, Flight, Orders, RoutePoint, Stop
from squadwar.model.problems import KeyPath, Problem
from squadwar.model.settings import MissionKind
from squadwar.model.view import SideView
from squadwar.rules.air.wings import regiments_of
from squadwar.words import Message

Target = str | tuple[str, str]
_OFF_MAP = ("reserve", "reserves", "offmap")


def _name_stop(names: Names, stop: Stop, path: KeyPath) -> Stop:
    if isinstance(stop, str):
        return names.place(stop, path)
    if isinstance(stop, RoutePoint) and isinstance(stop.at, str):
        stop.at = names.place(stop.at, (*path, "at"))
    return stop


def _name_stops(names: Names, stops: list[Stop], path: KeyPath) -> list[Stop]:
    """A bare `[x, y]` is read as a list of two names, and can only have been meant as one point."""
    figures = [stop for stop in stops if isinstance(stop, str) and re.fullmatch(r"[0-9]{4,6}(\.[0-9]+)?", stop)]
    if len(stops) == 2 and len(figures) == 2 and not any(figure in names.map for figure in figures):
        return [(float(figures[0]), float(figures[1]))]
    return [_name_stop(names, stop, (*path, index)) for index, stop in enumerate(stops)]


def _name_target(names: Names, mission: MissionKind, target: Target, path: KeyPath) -> Target:
    if isinstance(target, str):
        return names.place(target, path, *MISSIONS[mission].targets)
    if not MISSIONS[mission].paired:
        names.problems.append(Problem.of(path, "orders.not_paired", "A1"))
    return names.place(target[0], path, "town"), names.place(target[1], path, "town")


def _town_of_station(view: SideView, stop: Stop) -> str:
    """A patrol with a station and no target is known by the place that it is at, or by the nearest town."""
    at = stop.at if isinstance(stop, RoutePoint) else stop
    return at if isinstance(at, str) else view.map.nearest_town(*at)


def _name_targets(view: SideView, names: Names, flight: Flight, ids: list[str], path: KeyPath) -> None:
    at = (*path, "target")
    if not flight.target and flight.station and "station" in flight.type.keys:
        flight.target = _town_of_station(view, flight.station[0])
    elif not flight.target:
        names.problems.append(Problem.of(path, "orders.no_target"))
    elif flight.pattern == "escort" and isinstance(flight.target, str):
        flight.target = names.one_of(flight.target, at, Message("names.flight_id"), ids)
    else:
        flight.target = _name_target(names, flight.mission, flight.target, at)
    if flight.second_target is not None and flight.pattern != "escort":
        flight.second_target = _name_target(names, flight.mission, flight.second_target, (*path, "second_target"))


def _name_flight(view: SideView, names: Names, flight: Flight, ids: list[str], path: KeyPath) -> None:
    flight.plane = names.plane(flight.plane, (*path, "plane"))
    from_rear = view.settings.rear_base and fold(flight.origin) in (*_OFF_MAP, "rear", "rearbase")
    flight.origin = RESERVE if from_rear else names.place(flight.origin, (*path, "from"), "airfield")
    flight.land = flight.land and names.place(flight.land, (*path, "land"), "airfield")
    flight.via = _name_stops(names, flight.via, (*path, "via"))
    flight.back = _name_stops(names, flight.back, (*path, "back"))
    flight.station = _name_stops(names, flight.station, (*path, "station"))
    if flight.rendezvous is not None:
        flight.rendezvous = _name_stop(names, flight.rendezvous, (*path, "rendezvous"))
    _name_targets(view, names, flight, ids, path)
    if flight.regiment:
        what, own = Message("orders.regiment_of", side=view.side.title()), regiments_of(view.catalogue, view.side)
        flight.regiment = names.one_of(flight.regiment, (*path, "regiment"), what, own)
    if flight.loadout and (aircraft := view.catalogue.aircraft.get(flight.plane)):
        flight.loadout = names.one_of(
            flight.loadout, (*path, "loadout"), Message("names.loadout", plane=flight.plane), aircraft.all_loadouts
        )


def _town_for_port(view: SideView, place: str) -> str:
    """A port's ships are its town's, so a move may name either."""
    return view.map.ports[place].town if place in view.map.ports else place


def with_ids(view: SideView, typed: Orders, others: list[Orders]) -> tuple[Orders, list[Problem]]:
    """`others` are the orders of the side's other teams, whose flights may be escorted."""
    orders, names = clone(typed), Names(view.map, view.catalogue.aircraft)
    ids = [flight.id for part in others for flight in part.flights if flight.id]
    for index, flight in enumerate(orders.flights):
        if flight.id and fold(flight.id) in map(fold, ids):
            names.problems.append(Problem.of(("flights", index, "id"), "orders.same_id", id=flight.id))
        elif flight.id:
            ids.append(flight.id)
    for index, flight in enumerate(orders.flights):
        _name_flight(view, names, flight, ids, ("flights", index))
    for index, move in enumerate(orders.moves):
        move.origin = _town_for_port(view, names.place(move.origin, ("moves", index, "from")))
        move.to = _town_for_port(view, names.place(move.to, ("moves", index, "to")))
    for index, transfer in enumerate(orders.transfers):
        transfer.plane = names.plane(transfer.plane, ("transfers", index, "plane"))
        transfer.to = names.place(transfer.to, ("transfers", index, "to"), "airfield")
        off_map = fold(transfer.origin) in _OFF_MAP
        transfer.origin = RESERVE if off_map else names.place(transfer.origin, ("transfers", index, "from"), "airfield")
    for index, entering in enumerate(orders.reserves):
        entering.to = names.place(entering.to, ("reserves", index, "to"), "town")
    for index, order in enumerate(orders.production):
        order.factory = names.place(order.factory, ("production", index, "factory"), "factory")
        order.makes = names.product(order.makes, ("production", index, "makes"))
    orders.demolitions = [names.place(p, ("demolitions", i), "bridge") for i, p in enumerate(orders.demolitions)]
    orders.raids = [names.place(p, ("raids", i), "town") for i, p in enumerate(orders.raids)]
    if orders.team and view.settings.teams:
        orders.team = names.one_of(orders.team, ("team",), Message("names.team"), view.own.teams)
    return orders, names.problems
