"""The lines of a flight card for an attack on ships (N7) or on installations (T4): what to look for, and what harms it.

They hold only what follows from the map, the catalogue and the side's own reports.
"""

from __future__ import annotations

import math

from squadwar.briefing.legs import attacks, compass, game_time
from squadwar.briefing.phrases import counted, day, listed, sentence, square_of
from squadwar.model.base import Side
from squadwar.model.catalogue import Ship
from squadwar.model.geometry import reverse
from squadwar.model.orders import Flight
from squadwar.model.places import RARE_PLACES, kind_of
from squadwar.model.pools import POOLS, SHIPS
from squadwar.model.state import Report
from squadwar.model.view import SideView
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.flights import FlightPlan, minute_of
from squadwar.rules.air.hulls import HULLS, Strength, Torpedo, blast_of, torpedo_of
from squadwar.rules.air.ship_aims import Quarry, lane_heading, quarry
from squadwar.rules.ground.equipment import ship_type
from squadwar.rules.sea.courses import METRES_A_MINUTE, SPEED

RELEASE_METRES = 800
"""The game's AI releases a torpedo this far from its ship."""
LEAD_METRES = 130
"""Ours: about what a convoy sails between such a release and the hit."""


def classes(view: SideView, side: Side) -> list[Ship]:
    """Both sides know which ships the other has at this date."""
    listed_roles = {ship.role for ship in view.catalogue.ships if ship.side == side}
    return [ship_type(view.catalogue, side, pool, view.date) for pool in SHIPS if pool in listed_roles]


def _class(ship: Ship) -> str:
    return f"{ship.name} ({POOLS[ship.role].singular})"


def class_words(view: SideView, side: Side) -> str:
    return ", ".join(map(_class, classes(view, side)))


def landing_sought(view: SideView, flight: Flight, place: str) -> str | None:
    """N7: the town at which a flight awaits a landing. To name the port would seem to send it against its own side."""
    if not flight.type.sinks_ships:
        return None
    ships = quarry(Airspace.of(view), place)
    return ships.towns[-1] if ships.kind == "landing" else None


def target_label(view: SideView, flight: Flight, place: str) -> str:
    town = landing_sought(view, flight, place)
    return f"any landing at {view.map.label(town)}" if town else view.map.label(place)


def destroyed_since(view: SideView, seen: Report) -> str:
    """`your pilots destroyed 2 installations on 4 Nov`, or nothing."""
    if not (kills := view.kills_since(seen)):
        return ""
    bag = {**(kills.ships or {}), **({"installations": kills.damage} if kills.damage else {})}
    return f"your pilots destroyed {listed(bag)} on {day(kills.date, year=False)}" if bag else ""


def _seen(view: SideView, report: Report, found: str) -> str:
    since = destroyed_since(view, report)
    return f"Seen on {day(report.date, year=False)}: {found}." + (f" Then {since}." if since else "")


def _km(metres: float) -> str:
    return f"{round(metres / 500) / 2:g} km"


def _at_anchor(view: SideView, place: str) -> str:
    port, report = view.map.ports[place], view.last_report(place, "ships")
    where = f"{_km(max(math.dist(port.quay, port.anchorage), 500))} {compass(port.quay, port.anchorage)} of the quay"
    seen = "Nobody has looked there."
    if report:
        ships = {pool: number for pool, number in (report.ships or {}).items() if number}
        seen = _seen(view, report, listed(ships) if ships else "no ships")
    return f"Ships at anchor {where} at {view.map.label(port.town)} ({square_of(view.map, port.anchorage)}). {seen}"


def _on_its_lane(view: SideView, place: str, ships: Quarry, minute: int) -> str:
    heading = lane_heading(Airspace.of(view), place)
    ways = " or ".join(compass((0, 0), way) for way in (heading, reverse(heading)))
    words = (
        f"A convoy, if one sails tonight. It passes your attack point ({square_of(view.map, ships.wake[0])}) at "
        f"{game_time(view, ships.minute * 60)}, heading {ways} at {SPEED} km/h."
    )
    if (metres := abs(minute - ships.minute) * METRES_A_MINUTE) < 500:
        return words
    side = "beyond" if minute > ships.minute else "short of"
    return f"{words} When you arrive it is up to {_km(metres)} {side} that point, so look both ways."


def _off_the_beach(view: SideView, ships: Quarry, minute: int) -> str:
    *origins, town = map(view.map.label, ships.towns)
    beach, then = ships.wake[0], ships.at(minute)
    origin = f" from {origins[0]}" if len(origins) == 1 else ""
    words = (
        f"A landing, if one sails tonight{origin}. It comes from the "
        f"{compass(beach, ships.at(ships.usual_minute))} at {SPEED} km/h, and reaches the beach at {town} "
        f"({square_of(view.map, beach)}) at {game_time(view, ships.minute * 60)}."
    )
    metres = (ships.minute - minute) * METRES_A_MINUTE
    now = f"about {_km(metres)} out, to the {compass(beach, then)}" if metres >= 500 else "at the beach"
    return f"{words} When you arrive it is {now}. Its tanks are in the landing craft."


def _ships(view: SideView, place: str, minute: int) -> str:
    ships = quarry(Airspace.of(view), place)
    if ships.kind == "anchored":
        return _at_anchor(view, place)
    return _on_its_lane(view, place, ships, minute) if ships.kind == "convoy" else _off_the_beach(view, ships, minute)


def _what_sinks(hull: Strength, blast: float | None) -> str:
    guns = f"guns from {hull.calibre:g} mm"
    if not blast:
        return f"{hull.sinking_tnt} kg of TNT, or {guns}"
    if blast < hull.least_tnt:
        return f"not your load, only heavier ones or {guns}"
    return f"{counted(math.ceil(hull.sinking_tnt / blast), 'direct_hits')}, or {guns}"


def _to_sink(view: SideView, plane: str, loadout: str) -> str:
    alike: dict[str, list[str]] = {}
    for ship in classes(view, view.enemy):
        need = _what_sinks(HULLS[ship.hull], blast_of(view.catalogue, plane, loadout))
        alike.setdefault(need, []).append(_class(ship))
    hulls = (f"{sentence(', '.join(ships))}: {need}." for need, ships in alike.items())
    return " ".join([*hulls, "Use your heaviest weapon, and hit one part of the hull. Escorts fire at you."])


def release_at(torpedo: Torpedo) -> str:
    """`30 m and 205 km/h`, or nothing where the game gives no figures."""
    return f"{torpedo.height} m and {torpedo.speed} km/h" if torpedo.height else ""


def release_of(view: SideView, flight: Flight, plan: FlightPlan) -> str | None:
    """The same of a flight's load. It is None unless the flight attacks ships."""
    if not flight.type.sinks_ships:
        return None
    torpedo = torpedo_of(view.catalogue, flight.plane, plan.loadout)
    return release_at(torpedo) if torpedo else ""


def _release(torpedo: Torpedo) -> str:
    name = f"{sentence(torpedo.name)}. " if torpedo.name else ""
    if torpedo.circles:
        return f"{name}It comes down by parachute and circles, so drop it among the ships. We know no release height."
    limits = f"at {release_at(torpedo)}" if torpedo.height else "low and slow (we know no figures)"
    return (
        f"{name}Go down on the run-in. Release {limits}, wings level, about {RELEASE_METRES} m from the ship. "
        f"Aim about {LEAD_METRES} m ahead of a moving ship. "
        "A torpedo fails if it hits the water too fast, steep or flat."
    )


def _installations(view: SideView, place: str) -> str:
    total, report = view.map.place(place).installations(view.settings), view.last_report(place, "damage")
    where = "round the quay" if place in view.map.ports else f"at {view.map.label(place)}"
    words = f"The {counted(total, 'installations')} {where}: vehicles or guns in the open."
    words += " Buildings, ruins and smoke do not count."
    if report:
        words += " " + _seen(view, report, f"{report.damage or 'none'} wrecked")
    return words


def look_for(view: SideView, flight: Flight, plan: FlightPlan) -> dict[str, str]:
    """Nothing for any other flight."""
    if flight.pattern != "attack":
        return {}
    if not flight.type.sinks_ships:
        sites = [place for place in dict.fromkeys(flight.all_targets) if kind_of(place) in RARE_PLACES]
        return {"Look for": " ".join(_installations(view, place) for place in sites)}
    arrivals = zip(flight.all_targets, attacks(plan), strict=True)
    torpedo = torpedo_of(view.catalogue, flight.plane, plan.loadout)
    return {
        "Look for": " Then: ".join(_ships(view, place, minute_of(attack.start)) for place, attack in arrivals),
        "Torpedo": _release(torpedo) if torpedo else "",
        "To sink": _to_sink(view, flight.plane, plan.loadout),
    }
