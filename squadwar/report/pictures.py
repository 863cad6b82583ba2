"""The maps of the reports: all that the GM knows, what both sides know, and the marks of a frame's fighting."""

from __future__ import annotations

from collections.abc import Iterable

from squadwar.briefing.chart.picture import XY, Picture, Route, chip_of, points_shown, put_holdings
from squadwar.model.base import SIDES
from squadwar.model.journal import Entry, Hit
from squadwar.model.map import Map, Way
from squadwar.model.notes.frame import RuledSpans
from squadwar.model.notes.ground import Arrived, BridgeFell, BridgeOpen, Captured, Fight
from squadwar.model.notes.sea import Sunk
from squadwar.model.state import State
from squadwar.rules.ground.control import witnesses
from squadwar.rules.ground.routes import Leg, banks, end_at, whole
from squadwar.rules.sea.courses import course
from squadwar.rules.sites.damage import out_of_action


def shared_picture(map: Map, state: State) -> Picture:
    """With the fallen bridges that both sides can see."""
    picture = public_picture(state)
    picture.closed = set(out_of_action(map, state))
    seen = [bridge for bridge in state.bridges if len(witnesses(map, state.owners, bridge)) == len(SIDES)]
    picture.spans_down = {bridge: state.bridges[bridge] for bridge in seen}
    return picture


def public_picture(state: State) -> Picture:
    entries = [town for own in state.sides.values() for town in own.entry]
    objectives = points_shown(state.settings, state.objectives)
    return Picture(state.owners, objectives, state.forts if state.settings.fortresses else {}, entries)


def whole_picture(map: Map, state: State) -> Picture:
    picture = public_picture(state)
    picture.spans_down = dict(state.bridges)
    picture.closed = {id for id, field in state.airfields.items() if field.closed_for} | set(out_of_action(map, state))
    for id, town in state.towns.items():
        if town.owner:
            picture.put(id, chip_of(town.owner, town))
    for id, field in state.airfields.items():
        if owner := state.towns[map.airfields[id].town].owner:
            picture.put(id, chip_of(owner, field, sum(field.planes.values()), state.condition(id).damage))
    put_holdings(map, picture, state.towns, state.conditions)
    for force in state.waiting:
        picture.put(force.bridge, chip_of(force.side, force))
    return picture


def _legs(map: Map, origin: str, to: str, way: Way, through: str | None) -> list[Leg]:
    if origin in map.bridges:
        links = [link for link in map.links_over[origin] if link.kind == way and to in link.between]
        return [
            Leg(link, link.other(to), banks(link, link.other(to), origin)[0], end_at(link, to)) for link in links[:1]
        ]
    if not through and to in map.neighbours(origin, way):
        return [whole(map.neighbours(origin, way)[to], origin)]
    middles = [town for town in map.neighbours(origin, way) if to in map.neighbours(town, way)]
    if way == "road" or not middles:
        return []
    middle = through or middles[0]
    return [whole(map.neighbours(origin, way)[middle], origin), whole(map.neighbours(middle, way)[to], middle)]


def way_taken(map: Map, note: Arrived, to: str) -> list[XY]:
    """The first release did not note the way: there it is the road, or else the railway. Boats go straight."""
    ways: tuple[Way, Way] = ("road", "rail")
    for way in ways:
        if note.way in (way, None) and (legs := _legs(map, note.origin, to, way, note.through)):
            return [(node.x, node.y) for leg in legs for node in leg.nodes()]
    return [map.positions[note.origin], map.positions[to]]


def with_events(map: Map, picture: Picture, entries: Iterable[Entry], hits: Iterable[Hit] = ()) -> Picture:
    """Marks each battle, each bridge that fell, each lane where ships sank, and the way of all that arrived.

    The reader must be allowed all the entries and hits.
    """
    fallen = {hit.place: 0 for hit in hits if hit.victim.kind == "bridge" and hit.place}
    for entry in entries:
        if not entry.place:
            continue
        match entry.note:
            case Fight() | Captured():
                picture.battles.add(entry.place)
            case Arrived(way="sea") as note if entry.side and entry.place in map.lanes_from(note.origin):
                picture.routes.append(Route(entry.side, "sea", course(map, note.origin, entry.place, False)))
            case Sunk(to=to) if to in map.lanes_from(entry.place):
                picture.battles.add(map.lanes_from(entry.place)[to])
            case Arrived() as note if entry.side:
                picture.routes.append(Route(entry.side, "ground", way_taken(map, note, entry.place)))
            case BridgeFell(spans=spans):
                fallen[entry.place] = spans
            case BridgeOpen() | RuledSpans(spans=0):
                fallen.pop(entry.place, None)
    picture.spans_down = fallen | picture.spans_down
    return picture
