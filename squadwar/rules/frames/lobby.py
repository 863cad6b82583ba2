"""F3: a pilot who chose an enemy seat in the lobby was shown the enemy's briefing. Both sides are told."""

from __future__ import annotations

from squadwar.model.base import SIDES, Side
from squadwar.model.notes.frame import EnemySeat
from squadwar.model.orders import BothOrders
from squadwar.model.results import Results, SeatTried
from squadwar.rules.frames.frame import Frame


def _own_side(callsign: str, results: Results, orders: BothOrders) -> Side | None:
    """The one side that he flew for, or else whose orders name him, or else on which he chose his first seat.

    Orders do not come first, because a commander can write any callsign into them.
    """
    name = callsign.casefold()
    crews = {side: [one for f in orders[side].flights for one in (*f.pilots, *f.gunners)] for side in SIDES}
    named = {side for side in SIDES if name in map(str.casefold, crews[side])}
    flew = {story.unit.side for story in results.objects.values() if name in map(str.casefold, story.callsigns)}
    first = next(seat.side for seat in results.seats_tried if seat.callsign == callsign)
    return next((side for sides in (flew, named) if len(sides) == 1 for side in sides), first)


def enemy_seats(results: Results | None, orders: BothOrders) -> list[SeatTried]:
    if not results:
        return []
    return [seat for seat in results.seats_tried if seat.side != _own_side(seat.callsign, results, orders)]


def only_looked(results: Results, orders: BothOrders) -> list[SeatTried]:
    """The seats of those who flew nothing, and are in nobody's orders. Only the GM can tell whose they are."""
    known = [one for side in SIDES for flight in orders[side].flights for one in (*flight.pilots, *flight.gunners)]
    known += [callsign for story in results.objects.values() for callsign in story.callsigns]
    folded, told = set(map(str.casefold, known)), enemy_seats(results, orders)
    return [seat for seat in results.seats_tried if seat.callsign.casefold() not in folded and seat not in told]


def enemy_seats_are_reported(frame: Frame) -> None:
    for seat in enemy_seats(frame.results, frame.orders):
        frame.note("F3", EnemySeat(pilot=seat.callsign), None, seat.side, seen=SIDES, lines=[seat.line])
