"""V10: the staff plans for a whole side. This shares its plan out, so that no two teams get the same order."""

from __future__ import annotations

import math

from squadwar.model.orders import Flight, Orders
from squadwar.model.view import SideView
from squadwar.rules import optional
from squadwar.rules.orders.sequence import escorted


def teams_of_orders(view: SideView, orders: Orders) -> dict[str, list[str]]:
    """For each list of the orders, the team of each order. It is empty if the side has no teams.

    Planes go with their airfield. What the teams share goes to the team that is based nearest to its goal, so all
    the columns of one assault are one team's.
    """
    teams = optional.extras(view).teams
    if not teams:
        return {}
    holders = {airfield: team for team, airfields in teams.items() for airfield in airfields}
    held = [airfield for airfield in holders if airfield in view.airfields] or list(holders)
    positions = view.map.positions

    def nearest(place: str) -> str:
        if not held:
            return next(iter(teams))
        return holders[min(held, key=lambda airfield: math.dist(positions[airfield], positions[place]))]

    def of_flight(flight: Flight) -> str:
        if flight.origin in holders:
            return holders[flight.origin]
        lead = escorted(flight, orders.flights)
        return of_flight(lead) if lead else nearest(flight.targets[0])

    return {
        "flights": [of_flight(flight) for flight in orders.flights],
        "moves": [nearest(move.to) for move in orders.moves],
        "transfers": [holders.get(transfer.origin) or nearest(transfer.to) for transfer in orders.transfers],
        "reserves": [nearest(entering.to) for entering in orders.reserves],
        "demolitions": [nearest(bridge) for bridge in orders.demolitions],
        "raids": [nearest(town) for town in orders.raids],
        "production": [nearest(order.factory) for order in orders.production],
    }
