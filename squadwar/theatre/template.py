"""Makes a theatre from a template mission, which a GM draws in the game's editor.

A front-line flag marks each town, a flight's take-off and landing points each runway, a column each road and a
train each railway.
"""

from __future__ import annotations

import math
from pathlib import Path

import msgspec

from squadwar.il2.errors import Il2Error, quoted
from squadwar.model.base import Word
from squadwar.model.map import Airfield, Map, Town
from squadwar.theatre import tolerances
from squadwar.theatre.bridges import bridges_of
from squadwar.theatre.marks import Marks, Runway
from squadwar.theatre.naming import LONGEST_NAME, identifier, name_towns, unused
from squadwar.theatre.routes import links_of
from squadwar.words import Message


def import_map(
    template: Path,
    *,
    name: str | None = None,
    labels: Path | None = None,
    actors: Path | None = None,
    towns: Path | None = None,
) -> tuple[Map, list[str]]:
    """The theatre, and notes on what was left out or could not be named. Run `check` on it for the rest.

    `labels` is the map's label file and `actors` its `actors.static`. `towns` is a list of names that the GM typed,
    or a stock dynamic campaign's `.DB` file, whose towns' labels are then preferred. Bad input raises `Il2Error`.
    """
    marks = Marks(template)
    _check_terrain(marks)
    if len(marks.flags) < 2:
        raise Il2Error.of("maps.too_few_flags", template)
    named = name_towns(marks.flags, labels, towns, marks.notes)
    links = links_of(marks, {id: (round(town.x), round(town.y)) for id, town in named.items()})
    if not any(link.kind == "road" for link in links):
        raise Il2Error.of("maps.no_roads_drawn", template, km=tolerances.END_AT_TOWN / 1000)
    title = " ".join((name or "").split())[:LONGEST_NAME] or template.stem[:LONGEST_NAME]
    theatre = Map(
        id=identifier(title) or "theatre",
        name=title,
        terrain=marks.terrain,
        towns=named,
        links=links,
        airfields=_airfields(marks.runways, named),
        bridges=bridges_of(marks, links, actors),
        sources=[f"Imported from {', '.join(path.name for path in (template, labels, towns, actors) if path)}"],
    )
    return theatre, marks.notes


def _check_terrain(marks: Marks) -> None:
    try:
        usable = msgspec.convert(marks.terrain, Word).lower().endswith(".ini")
    except msgspec.ValidationError:
        usable = False
    if not usable:
        section = marks.file.section("MAIN")
        row = section.find("MAP") if section else None
        message = Message("maps.bad_template_terrain", terrain=quoted(marks.terrain))
        raise Il2Error(message, marks.path, row.line if row else None)


def _airfields(runways: list[Runway], towns: dict[str, Town]) -> dict[str, Airfield]:
    """Each airfield goes to the nearest town. Of two with one town, the nearer takes its plain name."""
    nearest = [
        (*min((math.dist(runway.middle, (town.x, town.y)), id) for id, town in towns.items()), runway)
        for runway in runways
    ]
    found: dict[str, Airfield] = {}
    for _, town, runway in sorted(nearest):
        id = unused(f"airfield:{town}", found)
        number = id.removeprefix(f"airfield:{town}").replace("-", " ")
        found[id] = Airfield(towns[town].name + number, town, runway.takeoff, runway.landing)
    return dict(sorted(found.items()))
