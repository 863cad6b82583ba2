"""One fixed order for a side's orders, so that the order of lines and the ids typed change nothing (F7)."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from squadwar.model.orders import Flight, Orders


def _text(order: object) -> bytes:
    return msgspec.json.encode(order)


def escorted(flight: Flight, flights: list[Flight]) -> Flight | None:
    if flight.pattern != "escort":
        return None
    return next((other for other in flights if other.id == flight.target and other.pattern != "escort"), None)


def sequenced_flights(flights: list[Flight]) -> dict[int, Flight]:
    """Flights come before escorts, and are given the ids `1`, `2`, … in their new order. The key is the old index."""

    def content(flight: Flight) -> bytes:
        return _text(replace(flight, id=None, target="escort" if flight.pattern == "escort" else flight.target))

    def with_its_escorts(index: int) -> tuple[bytes, list[bytes]]:
        lead = flights[index]
        return content(lead), sorted(content(escort) for escort in escorts.values() if escort.target == lead.id)

    escorts = {index: flight for index, flight in enumerate(flights) if flight.pattern == "escort"}
    leads = sorted((index for index in range(len(flights)) if index not in escorts), key=with_its_escorts)
    renamed = {flights[index].id: str(number) for number, index in enumerate(leads, 1)}
    escorts = {index: replace(one, id=None, target=renamed[one.targets[0]]) for index, one in escorts.items()}
    order = leads + sorted(escorts, key=lambda index: _text(escorts[index]))
    return {index: replace(escorts.get(index, flights[index]), id=str(number)) for number, index in enumerate(order, 1)}


def in_sequence(orders: Orders) -> Orders:
    return Orders(
        orders.side,
        orders.frame,
        flights=list(sequenced_flights(orders.flights).values()),
        moves=sorted(orders.moves, key=_text),
        transfers=sorted(orders.transfers, key=_text),
        reserves=sorted(orders.reserves, key=_text),
        demolitions=sorted(orders.demolitions),
        raids=sorted(orders.raids),
        intent=orders.intent,
        production=sorted(orders.production, key=_text),
    )
