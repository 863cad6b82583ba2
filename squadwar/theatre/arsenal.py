"""The part of the catalogue that one war is fought with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, replace

from squadwar.model.base import Side
from squadwar.model.catalogue import Additions, Aircraft, Catalogue, Column, Nation, Ship, Static, Variant
from squadwar.model.names import fold, suggestion
from squadwar.model.problems import Problem
from squadwar.model.scenario import Scenario
from squadwar.rules.frames.scenario_checks import planes_listed

USUAL_NATIONS: Mapping[Side, Nation] = {"red": "ussr", "blue": "germany"}
ALLIES: Mapping[Side, Nation] = {"red": "uk", "blue": "germany"}
"""Whose planes a side borrows where its nation has none."""
_REQUIRED = [field for field in msgspec.structs.fields(Aircraft) if field.required]
Ground = TypeVar("Ground", Static, Column, Ship)


def nations_of(scenario: Scenario) -> dict[Side, Nation]:
    return {side: setup.nation or USUAL_NATIONS[side] for side, setup in scenario.sides.items()}


def flies(nation: Nation, aircraft: Aircraft) -> bool:
    return aircraft.nation in (nation, None) or nation in aircraft.also


def _ground(entries: list[Ground], nations: Mapping[Side, Nation]) -> list[Ground]:
    """Each side's own vehicles; for a role in which its nation has none, those of the side's usual nation."""
    filled = {(entry.side, entry.role) for entry in entries if entry.nation == nations[entry.side]}

    def supplier(entry: Ground) -> Nation:
        return nations[entry.side] if (entry.side, entry.role) in filled else USUAL_NATIONS[entry.side]

    return [entry for entry in entries if entry.nation in (supplier(entry), None)]


def for_nations(whole: Catalogue, nations: Mapping[Side, Nation], named: Iterable[str] = ()) -> Catalogue:
    """What two nations have, and the `named` aircraft of any other. A type that a nation flew becomes its own."""
    wanted = {fold(name) for name in named}
    aircraft = {}
    for name, entry in whole.aircraft.items():
        if flies(nations[entry.side], entry):
            aircraft[name] = replace(entry, nation=nations[entry.side], also=[])
        elif fold(name) in wanted:
            aircraft[name] = entry
    present = {*USUAL_NATIONS.values(), *nations.values(), *(entry.nation for entry in aircraft.values())}
    return replace(
        whole,
        aircraft=aircraft,
        regiments=[regiment for regiment in whole.regiments if regiment.nation in present],
        statics=_ground(whole.statics, nations),
        columns=_ground(whole.columns, nations),
        ships=_ground(whole.ships, nations),
    )


def _aircraft(name: str, variant: Variant | Aircraft, known: dict[str, Aircraft]) -> Aircraft | Problem:
    """A scenario's own type, with what it leaves out taken from the type that it is `like`."""
    path = ("catalogue", "aircraft", name)
    given = {key: value for key, value in asdict(variant).items() if value is not None}
    like = given.pop("like", None)
    if like is None:
        if missing := [field.encode_name for field in _REQUIRED if field.name not in given]:
            return Problem.of(path, "scenario.plane_lacks_keys", name=name, missing=missing)
        return Aircraft(**given)
    model = next((other for other in known if fold(other) == fold(like)), None)
    if model is None:
        return Problem.of((*path, "like"), "scenario.like_unknown_plane", like=like, hint=suggestion(like, known))
    inherited = replace(known[model], source=f"like {model}")
    if given.get("game_class", inherited.game_class) != inherited.game_class:
        inherited.key = None  # a dogfight would offer the other type
        inherited.since = None
    return replace(inherited, **given)


def _dated_for(scenario: Scenario, aircraft: dict[str, Aircraft]) -> dict[str, Aircraft]:
    """P2: a type that stands on an airfield at the start is in service from then."""
    bases = [planes for _, setup in scenario.sides.items() for planes in setup.airfields.values()]
    standing = {fold(name) for planes in bases for name, count in planes.items() if count}
    return aircraft | {
        name: replace(entry, first_date=scenario.start, usual_first_date=entry.first_date)
        for name, entry in aircraft.items()
        if fold(name) in standing and entry.first_date > scenario.start
    }


def war_catalogue(whole: Catalogue, scenario: Scenario) -> tuple[Catalogue, list[Problem]]:
    """The sides' nations' entries, and all that is wrong with the scenario's own. Those are preferred."""
    stock = for_nations(whole, nations_of(scenario), (name for _, name, _ in planes_listed(scenario)))
    more = scenario.catalogue or Additions()
    added: dict[str, Aircraft] = {}
    problems = []
    for name, variant in more.aircraft.items():
        made = _aircraft(name, variant, whole.aircraft | stock.aircraft | added)
        if isinstance(made, Problem):
            problems.append(made)
        else:
            added[name] = made
    replaced = {fold(name) for name in added}
    kept = {name: entry for name, entry in stock.aircraft.items() if fold(name) not in replaced}
    catalogue = Catalogue(
        stock.sources | more.sources,
        _dated_for(scenario, kept | added),
        more.regiments + stock.regiments,
        more.statics + stock.statics,
        more.columns + stock.columns,
        stock.stores | more.stores,
        more.ships + stock.ships if scenario.has_ships else [],
    )
    return catalogue, problems
