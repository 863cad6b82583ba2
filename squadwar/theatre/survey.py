"""A map with the game's bridge indexes in place of its crossings."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from squadwar.model.base import digest
from squadwar.model.map import Link, Map, bridge_id
from squadwar.model.survey import Survey
from squadwar.theatre.sector import with_links, with_near_ground
from squadwar.words import Message


class Change(NamedTuple):
    """A link that could not stay as it was traced, because of the crossings in `unmatched`."""

    link: Link
    unmatched: list[str]
    dropped: bool


Changes = list[Change]


def fingerprint(link: Link) -> str:
    return digest(link)[:16]


def covers(survey: Survey, map: Map) -> bool:
    """False if the map's links have been traced anew since the survey was read."""
    return all(fingerprint(link) in survey.links for link in map.links)


def applied(map: Map, survey: Survey) -> tuple[Map, Changes]:
    """The survey must cover the map, which may be a sector of the one that it was read for."""
    links, changes = [], []
    for link in map.links:
        surveyed = survey.links[fingerprint(link)]
        if surveyed.route:
            links.append(Link(link.between, link.kind, surveyed.route))
        if surveyed.unmatched or not surveyed.route:
            changes.append(Change(link, surveyed.unmatched, dropped=not surveyed.route))
    bridges = {bridge_id(bridge.index): bridge for bridge in survey.bridges}
    return with_near_ground(with_links(replace(map, bridges=bridges, other_bridges=None), links)), changes


def in_words(map: Map, change: Change) -> str:
    one, other = (map.label(town) for town in change.link.between)
    link = Message(f"maps.title_{change.link.kind}", one=one, other=other)
    fate = "dropped" if change.dropped else "rerouted"
    if not change.unmatched:
        return Message(f"maps.no_room_{fate}", link=link)
    return Message(f"maps.no_bridge_{fate}", link=link, crossings=change.unmatched)


def survey_warnings(map: Map, changes: Changes) -> list[str]:
    """`map` is as it was before the survey."""
    dropped = [change.link for change in changes if change.dropped]
    roads = {town: map.neighbours(town).values() for town in map.towns}
    cut_off = [map.label(town) for town, links in roads.items() if links and all(link in dropped for link in links)]
    warnings = [in_words(map, change) for change in changes]
    return warnings + ([Message("maps.towns_cut_off", cut_off=cut_off)] if cut_off else [])
