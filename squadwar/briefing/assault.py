"""An assault as a pilot sees it (G11): who drives where and when, and how to tell friend from enemy."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from squadwar.briefing.convoys import convoys, in_words
from squadwar.briefing.legs import compass, game_time
from squadwar.briefing.phrases import counted, square_of
from squadwar.model.base import Side
from squadwar.model.orders import Flight, Move
from squadwar.model.view import SideView
from squadwar.rules.air.aiming import MOST_APPROACHES
from squadwar.rules.ground.battle import approaches, battlefield, minute_at_line, minute_of_closing
from squadwar.rules.ground.equipment import static_types
from squadwar.rules.ground.ground_checks import is_hostile, journey_of
from squadwar.rules.ground.routes import crossings

SHOW = "The field guns that duel on the flanks do not count. Nor do smoke and buildings. Keep your load for the tanks."


class Approach(NamedTuple):
    """The road from `origin` to an assaulted `town`. It is `barred` by a bridge that the side knows to be down."""

    origin: str
    town: str
    barred: bool

    def has_a_line(self, view: SideView) -> bool:
        """Whether the mission shows the assault at its town, as far as the side knows."""
        return view.settings.battle_in_mission and not self.barred


def approach_of(view: SideView, move: Move) -> Approach | None:
    """None unless the move is an assault by road."""
    if not (move.tanks and is_hostile(view, move.to) and (journey := journey_of(view, move))):
        return None
    return Approach(journey[-1].behind, move.to, any(view.bridges.get(one.bridge) for one in crossings(journey)))


def closing_time(view: SideView) -> str:
    return game_time(view, minute_of_closing(view.settings) * 60)


def line_words(view: SideView, road: Approach) -> str:
    """`wait on the road 4 km W of Mór (Q14) from 13:20, and close in at 13:35`."""
    line, middle = battlefield(view.map, road.origin, road.town).line, view.map.positions[road.town]
    where = f"{math.dist(line, middle) / 1000:.0f} km {compass(middle, line)} of {view.map.label(road.town)}"
    grid, there = square_of(view.map, line), game_time(view, minute_at_line(view.settings) * 60)
    return f"wait on the road {where} ({grid}) from {there}, and close in at {closing_time(view)}"


def _drive(view: SideView, road: Approach) -> str:
    """The direction is that of the road's last kilometres, which is all that a pilot sees of it."""
    map = view.map
    bearing = compass(map.positions[road.town], battlefield(map, road.origin, road.town).line)
    way = f"come from the {bearing}, on the road from {map.label(road.origin)}"
    if road.barred:
        return f"{way}, but a bridge on it is down"
    return f"{way}. They {line_words(view, road)}" if road.has_a_line(view) else way


def _types(view: SideView, side: Side) -> str:
    names = dict.fromkeys(tank.name for tank in static_types(view.catalogue, side, "tank", view.date) if tank.name)
    return f" ({', '.join(names)})" if names else ""


def is_dug_in(view: SideView, town: str) -> bool:
    """G11. A town that only a landing can reach has no battlefield at its edge."""
    return view.settings.battle_in_mission and bool(approaches(view.map, view.owners, town))


def _garrison(view: SideView, town: str) -> str:
    return f"{'dug in at the edge of' if is_dug_in(view, town) else 'standing in'} {view.map.label(town)}"


def _attacking(view: SideView, moves: list[Move], town: str) -> tuple[str, str]:
    label, roads = view.map.label(town), Counter[Approach]()
    for move in moves:
        if move.to == town and (road := approach_of(view, move)):
            roads[road] += move.tanks
    ours = [f"Our tanks{_types(view, view.side)}, {n} in all, {_drive(view, road)}." for road, n in roads.items()]
    ours += [in_words(view, convoy) for convoy in convoys(view, moves) if convoy.to == town]
    theirs = f"The enemy's tanks{_types(view, view.enemy)} are {_garrison(view, town)}. They do not move."
    if not view.owners[town]:
        theirs = f"Nobody holds {label}. Enemy tanks{_types(view, view.enemy)} may come by another road."
    return " ".join(ours) or f"None of our tanks drive on {label}.", theirs


def _defending(view: SideView, moves: list[Move], origins: Sequence[str], town: str) -> tuple[str, str]:
    """The side does not know the enemy's orders, only the roads by which he can come."""
    label, links = view.map.label(town), view.map.neighbours(town)
    staying = view.towns[town].tanks - sum(move.tanks for move in moves if move.origin == town)
    ours = f"No tank of ours{_types(view, view.side)} stays in {label}."
    if staying > 0:
        ours = f"We have {counted(staying, 'tanks')}{_types(view, view.side)} {_garrison(view, town)}."
    if any(move.to == town for move in moves):
        ours += " Columns of ours drive there too, from our own towns."
    roads = [Approach(origin, town, any(map(view.bridges.get, links[origin].bridges))) for origin in origins]
    ways = ". Or they ".join(_drive(view, road) for road in roads)
    return ours, f"If the enemy assaults {label}, his tanks{_types(view, view.enemy)} {ways}."


def supported(flight: Flight) -> list[tuple[str, ...]]:
    """The fights that a flight supports: each a town, or the attackers' town and that one."""
    return flight.each_target if flight.type.in_battle else []


def _sides(view: SideView, moves: list[Move], flight: Flight) -> Iterator[tuple[str, str]]:
    for *origins, town in supported(flight):
        if town in view.towns:
            yield _defending(view, moves, origins or approaches(view.map, view.owners, town)[:MOST_APPROACHES], town)
        else:
            yield _attacking(view, moves, town)


def friend_and_enemy(view: SideView, moves: list[Move], flight: Flight) -> dict[str, str]:
    """The lines of a close-support card. They are blank for any other flight."""
    told = list(_sides(view, moves, flight))
    return {"Friend": " ".join(ours for ours, _ in told), "Foe": " ".join(theirs for _, theirs in told)}
