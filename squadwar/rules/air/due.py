"""A17, A24: when a flight is due over its target, and when strikes are to be expected.

`templates/pages/planner/package.js` does the same in the browser.
"""

from __future__ import annotations

import math

from squadwar.model.orders import Flight
from squadwar.model.settings import Settings
from squadwar.rules.air.aiming import sweep_points
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.clearance import SEARCH_METRES
from squadwar.rules.air.route import ATTACK_SECONDS
from squadwar.rules.air.ship_aims import SHIP_MINUTES, quarry
from squadwar.rules.ground.battle import minute_at_line, minute_of_closing
from squadwar.rules.sea.courses import AFTER_COLUMNS

SWEEP_MINUTES, LATEST_SWEEP_MINUTES = 5, 15
"""A road is swept this long after the columns set off, when they are clear of their town. A town is hit after one."""
TANK_METRES_A_MINUTE = 230
PATROL_MINUTES = 12
"""A patrol stays this long after the strikes are first due, or after it arrives if that is later."""
AFTER_THE_SPREAD = 8
"""It also stays this long after the latest minute to which the enemy's roll can put them off."""


def _columns_under_way(settings: Settings, minutes: int) -> int:
    """The minute so long after the columns set off; 0 if the mission is over by then."""
    due = settings.column_delay + minutes
    return due if due < settings.mission_minutes else 0


def _sweep_minutes(airspace: Airspace, towns: tuple[str, ...]) -> int:
    """How long after the columns set off the slowest of them is under the first point of a sweep."""
    points = sweep_points(airspace.map, towns)
    if not points:
        return 1
    if airspace.settings.battle_in_mission and airspace.may_be_assaulted(*towns):
        return SWEEP_MINUTES  # those tanks start near their goal
    metres = math.dist(airspace.map.positions[towns[0]], points[0]) - SEARCH_METRES / 2
    return min(max(math.ceil(metres / TANK_METRES_A_MINUTE), SWEEP_MINUTES), LATEST_SWEEP_MINUTES)


def _usual_minutes(airspace: Airspace, flight: Flight) -> tuple[int, int]:
    """The minute of a strike that is not put off, and the latest to which it may be."""
    settings = airspace.settings
    last = settings.mission_minutes // 2
    if flight.type.in_battle:
        first = minute_at_line(settings)
        return first if first < settings.mission_minutes else 0, minute_of_closing(settings) - ATTACK_SECONDS // 60
    if flight.type.hunts_columns:
        first = _columns_under_way(settings, _sweep_minutes(airspace, flight.targets))
        return first, min(last, settings.column_delay + LATEST_SWEEP_MINUTES)
    if flight.type.sinks_ships and (first := quarry(airspace, flight.targets[0]).usual_minute):
        return first if first < settings.mission_minutes else 0, first + SHIP_MINUTES
    return 0, last


def _minute_of_look(airspace: Airspace, flight: Flight) -> int:
    """A road is looked at when its columns are under way, and a lane when its convoys pass the middle."""
    if len(flight.targets) > 1:
        return _columns_under_way(airspace.settings, SWEEP_MINUTES)
    return _columns_under_way(airspace.settings, AFTER_COLUMNS) if flight.targets[0] in airspace.map.lanes else 0


def due_minutes(airspace: Airspace, flight: Flight) -> tuple[int, int]:
    """The minute before which a flight is not to be over its target, without its side's `strike_delay` and with it."""
    settings, ordered = airspace.settings, flight.time_on_target
    if flight.pattern != "attack":
        minute = _minute_of_look(airspace, flight) if flight.pattern == "look" and ordered is None else ordered or 0
        return minute, minute
    first, last = _usual_minutes(airspace, flight) if ordered is None else (ordered, ordered)
    first = max(first, settings.earliest_strike)
    return first, max(first, min(first + airspace.strike_delay, last))


def end_of_patrol(settings: Settings, arrival: float) -> float:
    """The second until which a patrol stays, if it has the time and the fuel. It does not know the enemy's roll."""
    strikes = max(settings.earliest_strike, _columns_under_way(settings, SWEEP_MINUTES))
    after = max(PATROL_MINUTES, settings.strike_spread + AFTER_THE_SPREAD)
    return max(arrival + PATROL_MINUTES * 60, (strikes + after) * 60)
