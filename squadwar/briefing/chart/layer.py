"""A picture drawn over a sheet: territory, the front line, routes, and a pin for each place."""

from __future__ import annotations

import math
from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct

from squadwar.briefing.chart.labels import Room
from squadwar.briefing.chart.picture import XY, Picture
from squadwar.briefing.chart.pins import Pin, label
from squadwar.briefing.chart.places import pins_of
from squadwar.briefing.chart.sheet import Sheet
from squadwar.briefing.chart.svg import Element, anchored, markup, path, tag
from squadwar.briefing.chart.territory import front_lines
from squadwar.briefing.chart.window import Window
from squadwar.model.base import SIDES


class Layer(Struct):
    """`under` goes beneath the sheet's water and roads, `lines` beneath its bridges, and `over` on top of all."""

    under: Markup
    over: Markup
    lines: Markup = Markup()


def _arrow(points: Sequence[XY], scale: float) -> list[XY]:
    """A column's way without the road's small bends, stopping short so that its head points at the goal."""
    kept, goal = [points[0]], points[-1]
    for point in points:
        if math.dist(point, kept[-1]) > 10 * scale and math.dist(point, goal) > 24 * scale:
            kept.append(point)
    (x, y), short = kept[-1], min(0.5, 7 * scale / max(math.dist(kept[-1], goal), 1))
    return [*kept, (goal[0] + (x - goal[0]) * short, goal[1] + (y - goal[1]) * short)]


def territory(sheet: Sheet, picture: Picture) -> Markup:
    lands = []
    for side in SIDES:
        held = (outline for id, outline in sheet.outlines.items() if picture.owners.get(id) == side)
        lands.append(tag("path", f"land {side}", d="".join(held)))
    return markup(tag("g", "", *lands))


def lines(sheet: Sheet, picture: Picture) -> Markup:
    """The front and the routes."""
    front = "".join(map(path, front_lines(sheet.cells, picture.owners)))
    ways = [("front-under", front), ("front", front)]
    for route in picture.routes:
        points = _arrow(route.points, sheet.scale) if route.kind == "ground" else route.points
        ways.append((f"route {route.kind} {route.side}", path(points)))
    return markup(tag("g", "", *(tag("path", kind, d=way) for kind, way in dict.fromkeys(ways))))


def _labelled(room: Room, pin: Pin, x: float, y: float, symbols: list[Element]) -> list[Element]:
    """A label that finds no room is hidden, for the script to show when the map is zoomed in."""
    drawing, wide, high = label(pin)
    leader, written = tag("path", "leader"), tag("g", f"label {pin.style}", *drawing, data_size=f"{wide} {high}")
    if spot := room.find(x, y, pin.radius, wide, high):
        dx, dy, far = spot
        written.set("transform", f"translate({dx:g} {dy:g})")
        leader.set("d", f"M0,0L{min(max(0, dx), dx + wide):g},{min(max(0, dy), dy + high):g}" if far else "")
    else:
        written.set("display", "none")
    return [leader, *symbols, written]


def draw_pins(window: Window, pins: list[Pin]) -> list[Element]:
    left, top, width, height = (edge / window.scale for edge in window.box)
    room = Room((left + 20, top + 18, left + width - 2, top + height - 2))
    room.take((left, top + height - 30, left + 160, top + height))
    pixels = [(pin.at[0] / window.scale, -pin.at[1] / window.scale) for pin in pins]
    for pin, (x, y) in zip(pins, pixels, strict=True):
        room.take((x - pin.radius, y - pin.radius, x + pin.radius, y + pin.radius))
    drawn = {}
    for number, pin in sorted(enumerate(pins), key=lambda one: -one[1].rank):
        inner = [tag("use", href=f"#{symbol}") for symbol in pin.symbols]
        if any(pin.aside):
            inner = [tag("g", "aside", *inner, transform=f"translate({pin.aside[0]} {pin.aside[1]})")]
        if pin.name or pin.chips:
            inner = _labelled(room, pin, *pixels[number], inner)
        kind = f"pin {pin.tone}" + " goal" * (pin.style == "flight")
        drawn[number] = anchored(kind, pin.at, *inner, place=pin.place, data_radius=pin.radius, data_rank=pin.rank)
    return [drawn[number] for number in range(len(pins))]


def draw(sheet: Sheet, picture: Picture) -> Layer:
    pins = tag("g", "", *draw_pins(sheet.window, pins_of(sheet.map, picture)))
    return Layer(territory(sheet, picture), markup(pins), lines(sheet, picture))
