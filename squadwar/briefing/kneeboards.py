"""What a pilot takes with him: his flight's mark on the briefing's map, and a page to print."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from squadwar.briefing import along_route, assault
from squadwar.briefing.cards import Card
from squadwar.briefing.chart import layer
from squadwar.briefing.chart.flight import track, turn_pins
from squadwar.briefing.chart.picture import XY, Picture
from squadwar.briefing.chart.places import pins_of
from squadwar.briefing.chart.sheet import sheet_of
from squadwar.briefing.chart.svg import markup, path, tag
from squadwar.briefing.chart.window import Window, margin
from squadwar.briefing.document import Document, Link, Section
from squadwar.briefing.html import render
from squadwar.briefing.phrases import day, grid_width
from squadwar.briefing.sky import weather
from squadwar.model.view import SideView
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.route import WORK
from squadwar.rules.air.ship_aims import quarry

_ROUTE_PIXELS, _ROUTE_METRES = (400, 380), 25_000
_TARGET_PIXELS, _TARGET_METRES = (300, 380), 6000
"""Each map's size on paper, and the least ground that it shows from side to side."""
_SIGHT_METRES = 15_000
_CLOSE = "Target"


class Inset(Struct):
    """A map with no script. `drawing` is what lies on the ground that all of them share."""

    caption: str
    window: Window
    drawing: Markup


class Kneeboard(Struct):
    card: Section
    insets: list[Inset]


class Overlay(Struct):
    """What the briefing's map shows of one flight when that is chosen."""

    anchor: str
    targets: Sequence[str]
    drawing: Markup


def kneeboards_name(side: str) -> str:
    return f"{side}-kneeboards.html"


def flight_links(flights: list[Card]) -> list[Link]:
    """Each callsign, and then each flight."""
    seats = [Link(seat.callsign, f"#{card.anchor}", "callsign") for card in flights for seat in card.crew]
    whole = [Link(f"Flight {card.flight.id}: {card.flight.type.name}", f"#{card.anchor}") for card in flights]
    return [*sorted(seats, key=lambda link: link.text.casefold()), *whole]


def _route_window(card: Card) -> Window:
    return Window.around([point.at for point in card.route], _ROUTE_PIXELS, _ROUTE_METRES)


def overlay(view: SideView, card: Card) -> Overlay:
    window = _route_window(card)
    turns = layer.draw_pins(window, turn_pins(view, card))
    return Overlay(card.anchor, card.targets, markup(track(view, card, window, *turns)))


def _inset(view: SideView, picture: Picture, card: Card, caption: str, window: Window, places: list[str]) -> Inset:
    fields = [view.map.airfields[place] for place in places if place in view.map.airfields]
    runways = [tag("path", "runway", d=path([field.takeoff, field.landing])) for field in fields]
    turns = [pin for pin in turn_pins(view, card, close=caption == _CLOSE) if window.shows(pin.at)]
    pins = layer.draw_pins(window, [*turns, *pins_of(view.map, picture, set(places))])
    drawing = tag("g", "", *runways, track(view, card, window), *pins, margin(window, grid_width(view.map)))
    return Inset(caption, window, markup(drawing))


def _work_points(view: SideView, card: Card) -> list[XY]:
    """Where the flight does its work. A patrol with a station may be far from the place that it is named by."""
    work = [point.at for point in card.route if point.action in WORK]
    places = [view.map.positions[place] for place in card.targets]
    if (card.lead or card.flight).type.sinks_ships:
        places = [quarry(Airspace.of(view), place).wake[0] for place in card.targets]
    if fights := assault.supported(card.lead or card.flight):
        places = [view.map.positions[towns[-1]] for towns in fights]
    return work if work and (card.lead or card.flight).station else [*work, *places]


def _landmarks(view: SideView, picture: Picture, card: Card, window: Window) -> list[str]:
    """The places in view, without those far from the route, whose names would crowd out the ones that he will see."""
    map = view.map
    notable = {*map.towns, *map.ports, *map.sites, *picture.spans_down, *picture.chips}
    marked = {id: at for id, at in map.positions.items() if id in notable}
    in_sight = along_route.Corridor([point.at for point in card.route], _SIGHT_METRES).passes(marked)
    wanted = [*map.airfields, *in_sight, *card.targets, *card.passed]
    return window.places({id: map.positions[id] for id in wanted})


def _kneeboard(view: SideView, picture: Picture, card: Card, section: Section) -> Kneeboard:
    guns = set(along_route.bridges_with_guns(view, card.passed))
    whole = replace(picture, routes=[], targets=set(card.targets), guns=guns, named={card.flight.origin})
    close = Window.around(_work_points(view, card), _TARGET_PIXELS, _TARGET_METRES)
    in_view = close.places(view.map.positions)
    near = replace(whole, guns=set(along_route.bridges_with_guns(view, in_view)), named=set(in_view))
    wide = _route_window(card)
    route = _inset(view, whole, card, "Route", wide, _landmarks(view, whole, card, wide))
    return Kneeboard(section, [route, _inset(view, near, card, _CLOSE, close, in_view)])


def _for_pilots(view: SideView, picture: Picture) -> Picture:
    """Without the commander's figures: points, entry towns and the side's own forces."""
    enemy = {place: [chip for chip in chips if chip.side != view.side] for place, chips in picture.chips.items()}
    return replace(picture, chips={place: chips for place, chips in enemy.items() if chips}, objectives={}, entries=())


def kneeboards_page(
    view: SideView,
    document: Document,
    picture: Picture,
    flights: list[tuple[Card, Section]],
    intent: Sequence[str] = (),
) -> str:
    """`document` is the briefing, and each flight comes with its card there."""
    sheet, sky = sheet_of(view.map), dict(weather(view))
    air = f"{sky['Weather']}. Wind: {sky['Wind'].lower()}." + (f" {sky['Light']}." if "Light" in sky else "")
    picture = _for_pilots(view, picture)
    columns = replace(picture, routes=[route for route in picture.routes if route.kind != "air"])
    return render(
        "kneeboards.html",
        war=view.name,
        title=f"{view.own.name} kneeboards",
        stamp=document.stamp,
        glance=document.glance[:3],
        theme=view.side,
        links=flight_links([card for card, _ in flights]),
        conditions=f"{view.name}, frame {view.frame}, {day(view.date)}. {air}",
        intent=intent,
        ground=layer.territory(sheet, picture) + sheet.ground + layer.lines(sheet, columns),
        sheet=sheet,
        boards=[_kneeboard(view, picture, card, section) for card, section in flights],
    )
