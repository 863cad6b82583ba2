"""Random legal orders: the yardstick that the staff is measured against, and a way to reach odd positions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from squadwar.model.base import Point
from squadwar.model.forces import Force
from squadwar.model.missions import MISSIONS, missions_by_key
from squadwar.model.orders import LISTS, RESERVE, Entering, Flight, Move, Orders, Production, RoutePoint, Stop, Transfer
from squadwar.model.places import RARE_PLACES
from squadwar.model.pools import carried_by
from squadwar.model.settings import MissionKind
from squadwar.model.view import SideView
from squadwar.rules import optional
from squadwar.rules.air.air_checks import allowed_missions
from squadwar.rules.air.wings import regiments_of
from squadwar.rules.ground.ground_checks import entry_towns
from squadwar.rules.orders.order_checks import check_orders
from squadwar.rules.sites.production import own_factories, products
from squadwar.staff.planning import default_orders


def _stop(view: SideView, random: Random) -> Stop:
    place = random.choice(list(view.map.towns))
    x, y = view.map.positions[place]
    point = (float(round(x) + random.randint(-9000, 9000)), float(round(y) + random.randint(-9000, 9000)))
    at: str | Point = place if random.random() < 0.5 else point
    if random.random() < 0.7:
        return at
    return RoutePoint(at, random.choice((None, 100, 4000)), random.choice((None, 150, 330, 600)))


def _kinds(view: SideView, mission: MissionKind) -> list[str]:
    return [kind for kind in MISSIONS[mission].targets if kind not in RARE_PLACES or view.map.places(kind)]


def _take_over(view: SideView, random: Random, flight: Flight) -> None:
    """What a commander may add to the short order (A17). Each thing is added now and then."""

    def sometimes(key: str) -> bool:
        return (key in flight.type.keys or key not in missions_by_key()) and random.random() < 0.3

    for key in filter(sometimes, ("via", "back", "station")):
        setattr(flight, key, [_stop(view, random) for _ in range(random.randint(1, 3))])
    choices: dict[str, Sequence[object]] = {
        "time_on_target": range(41),
        "until": range(41, 61),
        "altitude": (100, 800, 4000),
        "fuel": (30, 70),
        "land": list(view.airfields),
        "aim": ("planes", "installations"),
        "radio_silence": (True,),
        "start": ("air" if view.settings.air_starts else "runway",),
        "regiment": regiments_of(view.catalogue, view.side),
        "markings": (False,),
        "loadout": view.catalogue.aircraft[flight.plane].all_loadouts if flight.pattern == "attack" else (None,),
    }
    for key in filter(sometimes, choices):
        setattr(flight, key, random.choice(choices[key]))
    if sometimes("second_target"):
        flight.second_target = random.choice(view.map.places(_kinds(view, flight.mission)[0]))
    if flight.type.paired and flight.targets[0] in view.map.towns and sometimes("target"):
        flight.target = (
            flight.targets[0],
            random.choice(list(view.map.neighbours(flight.targets[0]) or view.map.towns)),
        )


def _flights(view: SideView, random: Random) -> list[Flight]:
    flights: list[Flight] = []
    for id, airfield in view.airfields.items():
        for plane, ready in airfield.ready.items():
            roles = set(view.catalogue.aircraft[plane].roles)
            if not (missions := [m for m in allowed_missions(view) if roles.intersection(MISSIONS[m].roles)]):
                continue
            mission = random.choice(missions)
            targets = (
                [flight.id or "" for flight in flights]
                if MISSIONS[mission].pattern == "escort"
                else view.map.places(random.choice(_kinds(view, mission)))
            )
            if targets:
                count, name = random.randint(1, min(ready, 6)), f"f{len(flights)}"
                flights.append(Flight(mission, plane, count, id, random.choice(targets), name, random.random() < 0.3))
                if random.random() < 0.5:
                    _take_over(view, random, flights[-1])
    return flights


def _move(view: SideView, random: Random, origin: str, force: Force, goals: list[str], rail: bool) -> Move:
    move = Move(origin=origin, to=random.choice(goals), by="train" if rail else None)
    for pool in carried_by("rail" if rail else "road"):
        setattr(move, pool, random.randint(0, getattr(force, pool)))
    move.if_blocked, move.repair = random.choice(("return", "wait")), random.choice((None, 0, 2))
    if view.settings.amphibious_landings and origin in view.towns and view.map.towns[origin].port and not rail:
        move.by, move.to = "sea", random.choice([id for id, town in view.map.towns.items() if town.port])
    return move


def _moves(view: SideView, random: Random) -> list[Move]:
    map, moves = view.map, []
    for id, town in view.towns.items():
        for _ in range(random.randint(0, 2)):
            rail = random.random() < 0.25
            links = map.neighbours(id, "rail" if rail else "road")
            goals = list(links) + [far for near in links for far in map.neighbours(near, "rail") if rail]
            if random.random() < 0.2:
                goals = [bridge for link in links.values() for bridge in link.bridges]
            if goals:
                moves.append(_move(view, random, id, town, goals, rail))
    for force in view.waiting:
        if random.random() < 0.6:
            goals = [force.behind, force.ahead, *map.neighbours(force.behind, force.way)[force.ahead].bridges]
            moves.append(_move(view, random, force.bridge, force, goals, force.way == "rail"))
    for id in view.airfields:
        if random.random() < 0.2:
            origin, to = random.sample([id, map.airfields[id].town], 2)
            moves.append(Move(flak=1, origin=origin, to=to))
    return moves


def _convoys(view: SideView, random: Random) -> Iterator[Move]:
    """A small part of what a port holds, since most large loads would not fit."""
    for id, town in view.towns.items():
        if town.ships and (goals := list(view.map.lanes_from(id))):
            move = Move(origin=id, to=random.choice(goals))
            for pool in carried_by("sea"):
                move.change(pool, random.randint(0, min(getattr(town, pool), 12 if pool == "supply" else 3)))
            yield move


def random_orders(view: SideView, random: Random) -> Orders:
    """Orders are drawn freely, and those that the rules refuse are dropped."""
    reserves, extras = view.own.reserves, optional.extras(view)
    orders = Orders(view.side, view.frame, flights=default_orders(view, pilots=0).flights + _flights(view, random))
    orders.moves = [*_convoys(view, random), *_moves(view, random)]
    for town in random.sample(towns := entry_towns(view), min(len(towns), 1)):
        amounts = {pool: random.randint(0, getattr(reserves, pool)) for pool in carried_by("road")}
        amounts |= reserves.ships if view.map.port_of(town) else {}
        orders.reserves.append(Entering(**amounts, to=town))
    stocks = [(RESERVE, reserves.planes), *((id, airfield.ready) for id, airfield in view.airfields.items())]
    for origin, planes in stocks if view.airfields else ():
        for plane, count in planes.items():
            if random.random() < (0.5 if origin == RESERVE else 0.1):
                orders.transfers.append(
                    Transfer(plane, random.randint(1, count), origin, random.choice(list(view.airfields)))
                )
    orders.demolitions = [random.choice(extras.demolitions)] if extras.demolitions else []
    orders.raids = [random.choice(extras.raids)] if extras.raids else []
    orders.production = [Production(id, random.choice(products(view))) for id in own_factories(view)]
    while problems := check_orders(view, orders)[1]:
        refused = {problem.path[:2] for problem in problems if len(problem.path) > 1}
        if not refused:  # too many orders for the command points
            key = next(name for name in reversed(LISTS) if getattr(orders, name))
            refused = {(key, len(getattr(orders, key)) - 1)}
        for key in LISTS:
            setattr(orders, key, [order for i, order in enumerate(getattr(orders, key)) if (key, i) not in refused])
    return orders
