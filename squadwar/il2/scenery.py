"""Adds the objects of a scenery mission, made in the game's editor, to another mission."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec import Struct, structs

from squadwar.il2.errors import Il2Error
from squadwar.il2.mission import Mission
from squadwar.words import Message

_CARRIED = ("staticcamera", "house")


class Merged(Struct):
    statics: dict[str, str] = {}
    """The name that each added static has now, and the name it had in the scenery."""
    buildings: dict[str, str] = {}
    left_out: list[str] = []
    """What the scenery holds that was not added, in words: `2 flights`, `[Target]`."""

    @property
    def names(self) -> list[str]:
        """Every new name. The log can show any of them."""
        return [*self.statics, *self.buildings]


def _free_names(suffix: str, taken: Iterable[str]) -> Iterator[str]:
    used = set(taken)
    return (name for number in count() if (name := f"{number}_{suffix}") not in used)


def _left_out(scenery: Mission) -> list[str]:
    counts = {
        "flights": len(scenery.flights),
        "columns": len(scenery.columns),
        "fallen_bridges": len(scenery.fallen_bridges),
        "front_markers": len(scenery.front_markers),
        "home_bases": len(scenery.home_bases),
    }
    things = [Message(f"game.count_of_{thing}", count=number) for thing, number in counts.items() if number]
    sections = scenery.extra_sections.items()
    return [*things, *(f"[{name}]" for name, lines in sections if lines and name.lower() not in _CARRIED)]


def merge_scenery(mission: Mission, scenery: Mission) -> Merged:
    """Add the scenery's statics, buildings, cameras and ruined houses to `mission`, after its own.

    Flights, columns, targets and the like would fight or rebuild bridges, so they stay out; so do time and weather.
    """
    if scenery.map.partition("/")[0].lower() != mission.map.partition("/")[0].lower():
        raise Il2Error.of("game.scenery_of_other_map", its=scenery.map, wanted=mission.map)
    merged = Merged(left_out=_left_out(scenery))
    taken = [thing.name for things in (mission.statics, mission.buildings, mission.columns) for thing in things]
    for static, name in zip(scenery.statics, _free_names("Static", taken), strict=False):
        mission.statics.append(structs.replace(static, name=name))
        merged.statics[name] = static.name
    for building, name in zip(scenery.buildings, _free_names("bld", taken), strict=False):
        mission.buildings.append(structs.replace(building, name=name))
        merged.buildings[name] = building.name
    for section, lines in scenery.extra_sections.items():
        if lines and section.lower() in _CARRIED:
            own = next((name for name in mission.extra_sections if name.lower() == section.lower()), section)
            mission.extra_sections[own] = [*mission.extra_sections.get(own, []), *lines]
    return merged
