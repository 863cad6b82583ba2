"""Which pins a picture has, and which of them are labelled first."""

from __future__ import annotations

import math
from collections.abc import Container, Iterator

from squadwar.briefing.chart.picture import XY, Picture
from squadwar.briefing.chart.pins import Pin
from squadwar.briefing.phrases import sentence
from squadwar.model.geometry import direction
from squadwar.model.map import Map
from squadwar.model.places import Place

TARGET_RANK = 1000
"""A flight's target is named before anything else. map/labels.js has the same number."""
_GOAL_RADIUS = 11
_ASIDE, _NEAR_TOWN = 9, 5000
"""Pixels, and metres."""


def _rank(picture: Picture, place: str) -> int:
    """Targets first, then objectives, then the larger forces."""
    figures = [figure for chip in picture.chips.get(place, ()) for figure in chip.figures]
    weight = sum(min(amount, 20) * {"tank": 3, "plane": 1}.get(symbol, 0) + 1 for symbol, amount in figures)
    weight += 100 * (place in picture.objectives) + 60 * (place in picture.battles) + 300 * (place in picture.guns)
    return 1 + weight + TARGET_RANK * (place in picture.targets)


def _pin(map: Map, picture: Picture, place: str, symbols: list[str], tone: str, name: str) -> Pin:
    marks = [("star", points)] if (points := picture.objectives.get(place)) else []
    marks += [("entry", 0)] if place in picture.entries else []
    marks += [("gap", spans)] if (spans := picture.spans_down.get(place)) else []
    marks += [("flak", 0)] if place in picture.guns else []
    radius = 10 if place in picture.forts else 7 if place in map.airfields else 6
    if place in picture.battles:
        symbols, radius = ["battle", *symbols], 12
    if place in picture.targets:
        radius = max(radius, _GOAL_RADIUS)
    style, chips = "town" if place in map.towns else "minor", picture.chips.get(place, ())
    return Pin(place, map.positions[place], symbols, tone, radius, name, style, marks, chips, _rank(picture, place))


def _place_pins(map: Map, picture: Picture, wanted: Container[str]) -> Iterator[Pin]:
    notable = {*picture.spans_down, *picture.chips, *picture.objectives, *picture.battles}
    notable |= picture.targets | picture.guns | picture.named
    for id, bridge in map.bridges.items():
        if id in notable and id in wanted:
            symbol = "fallen" if id in picture.spans_down else "key-bridge"
            yield _pin(map, picture, id, [symbol], "", f"Br. {bridge.number}")
    for id, field in map.airfields.items():
        if id in wanted:
            symbols = ["airfield", "closed"] if id in picture.closed else ["airfield"]
            name = map.label(id) if id in picture.targets or id in picture.named else ""
            pin = _pin(map, picture, id, symbols, picture.owners.get(field.town) or "neutral", name)
            if not name:  # A pin of its own and of the lowest rank, so that the name crowds out no town and no figures.
                yield Pin(id, pin.at, [], pin.tone, pin.radius, map.label(id), "field")
            yield pin
    for id, town in map.towns.items():
        if id in wanted:
            owner, fort = picture.owners.get(id) or "neutral", picture.forts.get(id)
            yield _pin(map, picture, id, [*([fort] if fort else []), f"town-{owner}"], owner, town.name)


def _aside(map: Map, place: Place) -> tuple[int, int]:
    """A port is drawn towards its roads, and a site away from its town."""
    if place.id in map.ports:
        east, north = direction(place.at, map.ports[place.id].roads)
    elif place.id in map.sites and math.dist(town := map.positions[map.sites[place.id].town], place.at) < _NEAR_TOWN:
        east, north = direction(town, place.at)
    else:
        return 0, 0
    return round(east * _ASIDE), round(-north * _ASIDE)


def _other_pins(map: Map, picture: Picture, wanted: Container[str]) -> Iterator[Pin]:
    """A port or a lane is named only where something is said of it, since its name is that of its towns."""
    notable = {*picture.chips, *picture.objectives, *picture.targets, *picture.named}
    for id, place in map.all_places.items():
        if id in wanted and place.kind not in ("town", "airfield", "bridge"):
            symbols = [place.symbol, *["closed"] * (id in picture.closed)]
            name = sentence(place.label) if id in notable or place.kind not in ("port", "lane") else ""
            holder = place.holder(map, picture.owners) if picture.owners else None
            pin = _pin(map, picture, id, symbols, holder or "neutral", name)
            if any(aside := _aside(map, place)):
                pin.aside, pin.radius = aside, _ASIDE + 5
            yield pin


def _flight_pins(picture: Picture) -> Iterator[Pin]:
    names: dict[tuple[XY, str], list[str]] = {}
    for route in picture.routes:
        if route.name:
            names.setdefault((route.goal, route.side), []).append(route.name)
    for (goal, side), flights in names.items():
        name = f"Flight{'s' * (len(flights) > 1)} {', '.join(flights)}"
        yield Pin("", goal, ["goal"], side, _GOAL_RADIUS, name, "flight", rank=TARGET_RANK // 2)


def pins_of(map: Map, picture: Picture, places: Container[str] | None = None) -> list[Pin]:
    """For these places, or for all."""
    wanted = map.positions if places is None else places
    return [*_flight_pins(picture), *_other_pins(map, picture, wanted), *_place_pins(map, picture, wanted)]
