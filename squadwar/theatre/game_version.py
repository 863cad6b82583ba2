"""The catalogue of a new war, cut down to what its version of the game has."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from squadwar.il2.versions import parse_version
from squadwar.model.catalogue import Aircraft, Catalogue, Entry
from squadwar.model.game_versions import BEFORE_4_10, FIRST_COMPLETE
from squadwar.model.names import fold
from squadwar.model.problems import Problem
from squadwar.model.scenario import Scenario
from squadwar.rules.frames.scenario_checks import planes_listed


def _is_before(game_version: str | None, since: str | None) -> bool:
    return bool(game_version and since and parse_version(game_version) < parse_version(since))


def _before_4_10(aircraft: Aircraft) -> Aircraft:
    """A fighter that is left with no bombs is no longer a bomber."""
    if not (lacks := BEFORE_4_10.get(aircraft.game_class)):
        return aircraft
    usual = {mission: lacks.loadouts.get(name, name) for mission, name in aircraft.loadout_for.items()}
    usual = {mission: name for mission, name in usual.items() if name != "default"}
    disarmed = "fighter" in aircraft.roles and aircraft.loadout_for and not usual
    return replace(
        aircraft,
        since=FIRST_COMPLETE if lacks.type else aircraft.since,
        cockpit=aircraft.cockpit and not lacks.cockpit,
        roles=[role for role in aircraft.roles if not (disarmed and role == "bomber")],
        loadouts=[name for name in aircraft.loadouts if name not in lacks.loadouts],
        loadout_for=usual,
        loads=aircraft.loads and {name: load for name, load in aircraft.loads.items() if name not in lacks.loadouts},
    )


def as_in_version(whole: Catalogue, game_version: str | None) -> Catalogue:
    """The built-in aircraft with that version's cockpits and loadouts. A type that came later gets its `since`."""
    if not _is_before(game_version, FIRST_COMPLETE):
        return whole
    return replace(whole, aircraft={name: _before_4_10(aircraft) for name, aircraft in whole.aircraft.items()})


def without_later(catalogue: Catalogue, game_version: str | None) -> Catalogue:
    """Without the entries of a later game version."""

    def exists(entry: Entry) -> bool:
        return not _is_before(game_version, entry.since)

    return replace(
        catalogue,
        aircraft={name: entry for name, entry in catalogue.aircraft.items() if exists(entry)},
        regiments=list(filter(exists, catalogue.regiments)),
        statics=list(filter(exists, catalogue.statics)),
        columns=list(filter(exists, catalogue.columns)),
        ships=list(filter(exists, catalogue.ships)),
    )


def later_planes(catalogue: Catalogue, typed: Scenario) -> Iterator[Problem]:
    """Where a scenario lists a type that its version lacks."""
    since = {fold(name): aircraft.since for name, aircraft in catalogue.aircraft.items()}
    for path, name, _ in planes_listed(typed):
        if _is_before(typed.game_version, first := since.get(fold(name))):
            yield Problem.of(
                path, "scenario.plane_not_in_version", game_version=typed.game_version, name=name, first=first
            )


def lost_cockpits(whole: Catalogue, catalogue: Catalogue, typed: Scenario) -> Iterator[Problem]:
    """Where a scenario first lists a type that only the AI can fly in its version. The GM may mean it."""
    lost = {
        fold(name)
        for name, aircraft in catalogue.aircraft.items()
        if not aircraft.cockpit and name in whole.aircraft and whole.aircraft[name].cockpit
        if aircraft.source == whole.aircraft[name].source
    }
    for path, name, count in planes_listed(typed):
        if count and fold(name) in lost:
            lost.remove(fold(name))
            yield Problem.of(path, "scenario.no_cockpit", "P3", name=name, game_version=typed.game_version)
