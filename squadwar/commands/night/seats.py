"""The pilots who came for the night's first mission stay for its second."""

from __future__ import annotations

from squadwar.commands.orders.seats import flights_with_seats, lineup_of, people_of
from squadwar.commands.seating.changes import Seating
from squadwar.commands.seating.keeping import kept_seats
from squadwar.model.base import Side
from squadwar.store.filed import teams_to_come
from squadwar.store.folder import FrameFolder
from squadwar.store.room import RoomFolder
from squadwar.store.second_plans import follows_tonight


def keep_seats(frame: FrameFolder, side: Side) -> None:
    """Whenever the second frame gets orders. What a pilot or his commander has chosen since is left as it is.

    The pilots of a team that has yet to file wait for its flights.
    """
    if not follows_tonight(frame):
        return
    room = RoomFolder(frame.campaign.root)
    answers = room.week(frame.number - 1)
    if not (answers.callsigns(side) or answers.absent_callsigns(side)):
        return
    before, people = lineup_of(frame.previous, side), people_of(frame, side)
    flights, to_come = flights_with_seats(frame, side), teams_to_come(frame, side)
    with room.changing_week(frame.number) as week:
        seating = Seating(week, people, flights)
        if not (week.callsigns(side) or week.absent_callsigns(side)):
            for name in before.absent:
                seating.sign_off(name)
            for name in (*before.coming, *before.holders.values()):
                seating.sign_up(name)
        lineup = seating.lineup
        freed = {lost.name for lost in lineup.lost if lost.why == "freed"}
        had = {name: berth for name in lineup.coming if name not in freed and (berth := before.berth_of(name))}
        had = {name: berth for name, berth in had.items() if berth.flight.team not in to_come}
        for name, berth in kept_seats(lineup, had).items():
            seating.take(name, berth.seat.key)
