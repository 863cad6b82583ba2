"""For the night's second mission, each pilot gets the free seat that is most like the one he had in the first."""

from __future__ import annotations

from collections.abc import Mapping

from squadwar.commands.seating.flights import Berth, berths
from squadwar.commands.seating.lineup import Lineup


def _unlikeness(had: Berth, free: Berth) -> tuple[bool, ...]:
    """A pilot stays a pilot, and in his team. His type of plane counts for more than his task."""
    before, now = had.flight, free.flight
    return (
        bool(had.seat.gun) != bool(free.seat.gun),
        before.team != now.team,
        before.flight.plane != now.flight.plane,
        had.seat.kind != free.seat.kind,
    )


def kept_seats(lineup: Lineup, had: Mapping[str, Berth]) -> dict[str, Berth]:
    """For those of `had` who have no seat. The best matches are made first, and flights stay together if they can."""
    free = [one for one in berths(lineup.flights) if one.seat.key not in lineup.holders]
    waiting = {name: berth for name, berth in had.items() if not lineup.berth_of(name)}
    went_to = {berth.flight.number: now.flight.number for name, berth in had.items() if (now := lineup.berth_of(name))}
    seats: dict[str, Berth] = {}

    def cost(choice: tuple[str, Berth]) -> tuple[int, ...]:
        before, now = waiting[choice[0]], choice[1]
        one, other = before.flight.mark, now.flight.mark
        return (
            *_unlikeness(before, now),
            went_to.get(before.flight.number) != now.flight.number,
            one.mission != other.mission,
            one.origin != other.origin,
            before.seat.place != now.seat.place,
            now.seat.plane,
        )

    while waiting and free:
        name, berth = min(((name, berth) for name in waiting for berth in free), key=cost)
        went_to.setdefault(waiting.pop(name).flight.number, berth.flight.number)
        seats[name] = berth
        free.remove(berth)
    return seats
