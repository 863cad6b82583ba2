"""A scenario as a form beside its map, and the form as a scenario again."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from squadwar.briefing.document import Document
from squadwar.briefing.html import embedded
from squadwar.briefing.pages import mapped_page
from squadwar.documents import yaml_writer
from squadwar.model.base import SIDES, Side, as_json
from squadwar.model.forces import GROUND_POOLS, Stock
from squadwar.model.problems import Refusal
from squadwar.report.pictures import whole_picture
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.setup import first_frame
from squadwar.store.library import Setup

Form = Mapping[str, str]
Tree = dict[str, Any]
_PLANES = re.compile(r"(.+?)\s*[:=\s]\s*([0-9]+)")


class TownRow(NamedTuple):
    """`airfields` has each one's name by its id."""

    id: str
    name: str
    airfields: dict[str, str]


def _planes_text(planes: Mapping[str, int]) -> str:
    return ", ".join(f"{plane}: {count}" for plane, count in planes.items())


def _planes(typed: str) -> dict[str, str]:
    planes = {}
    for part in filter(None, (part.strip() for part in typed[:2000].split(","))):
        if not (found := _PLANES.fullmatch(part)):
            raise Refusal.of("room.bad_planes", part=part[:60])
        planes[found[1].rstrip(":")] = found[2]
    return planes


def values(setup: Setup) -> dict[str, str]:
    """What each field of the form holds."""
    scenario, map = setup.scenario, setup.world.map
    found = {"name": scenario.name, "start": str(scenario.start), "first_attacker": scenario.first_attacker}
    found["last_frame"] = str(scenario.last_frame or "")
    for id in map.towns:
        owner = next((side for side, own in scenario.sides.items() if id in own.towns), None)
        own = getattr(scenario.sides, owner) if owner else None
        stock = own.towns[id] if own else Stock()
        found |= {f"{id}.{pool}": str(getattr(stock, pool)) for pool in GROUND_POOLS}
        found |= {f"{id}.owner": owner or "neutral", f"{id}.points": str(scenario.objectives.get(id, 0))}
        found[f"{id}.entry"] = "yes" if own and id in own.entry else "no"
    found |= {f"{id}.planes": "" for id in map.airfields}
    for side, own in scenario.sides.items():
        found |= {f"{id}.planes": _planes_text(planes) for id, planes in own.airfields.items()}
        found |= {f"{side}:{pool}": str(getattr(own.reserves, pool)) for pool in GROUND_POOLS}
        found |= {f"{side}:name": own.name, f"{side}:pilots": "" if own.pilots is None else str(own.pilots)}
        found |= {f"{side}:planes": _planes_text(own.reserves.planes), f"{side}:staff": "yes" if own.staff else "no"}
    return found


def _set_side(own: Tree, side: Side, setup: Setup, form: Form) -> None:
    map = setup.world.map
    towns = [id for id in map.towns if form[f"{id}.owner"] == side]
    fields = [id for id, field in map.airfields.items() if field.town in towns]
    own |= {"name": form[f"{side}:name"], "pilots": form[f"{side}:pilots"] or None, "staff": form[f"{side}:staff"]}
    own["towns"] = {id: {pool: form[f"{id}.{pool}"] or 0 for pool in GROUND_POOLS} for id in towns}
    own["entry"] = [id for id in dict.fromkeys([*own["entry"], *towns]) if id in towns and form[f"{id}.entry"] == "yes"]
    own["airfields"] = {id: planes for id in fields if (planes := _planes(form[f"{id}.planes"]))}
    own["reserves"] = own.get("reserves", {}) | {pool: form[f"{side}:{pool}"] or 0 for pool in GROUND_POOLS}
    own["reserves"]["planes"] = _planes(form[f"{side}:planes"])
    for key in ("capitals", "flanks"):
        own[key] = [id for id in own.get(key, []) if id in towns]


def edited(setup: Setup, sent: Form) -> bytes | None:
    """The scenario's file as the form has it, or None if nothing was changed. What the form lacks stays as it was."""
    before = values(setup)
    form = {name: sent.get(name, value).strip() for name, value in before.items()}
    if form == before:
        return None
    tree, towns = as_json(setup.scenario), setup.world.map.towns
    tree |= {key: form[key] for key in ("name", "start", "first_attacker")} | {"last_frame": form["last_frame"] or None}
    points = tree.get("objectives", {}) | {id: form[f"{id}.points"] for id in towns}
    tree["objectives"] = {id: number for id, number in points.items() if number not in ("", "0")}
    if "neutral" in tree:
        tree["neutral"] = [id for id in towns if form[f"{id}.owner"] not in SIDES]
    for side in SIDES:
        _set_side(tree["sides"][side], side, setup, form)
    return yaml_writer.dump(tree).encode()


def page(setup: Setup, **context: object) -> str:
    map, scenario = setup.world.map, setup.scenario
    picture = whole_picture(map, first_frame(setup.world, scenario, Dice("a look at the scenario")))
    towns = [
        TownRow(id, town.name, {key: field.name for key, field in map.airfields.items() if field.town == id})
        for id, town in sorted(map.towns.items(), key=lambda pair: pair[1].name)
    ]
    spots = {id: {"town": id, "x": town.x, "y": town.y} for id, town in map.towns.items()}
    spots |= {id: {"town": field.town, "x": field.x, "y": field.y} for id, field in map.airfields.items()}
    types = {
        side: [
            n for n, p in setup.world.catalogue.aircraft.items() if p.side == side and p.first_date <= scenario.start
        ]
        for side in SIDES
    }
    glance = [
        ("Map", map.name),
        ("Towns", str(len(towns))),
        ("Objectives", f"{sum(scenario.objectives.values())} points"),
    ]
    document = Document(scenario.name, "Scenario", "Not yet begun", glance, [])
    context |= {"towns": towns, "spots": embedded(spots), "values": values(setup), "types": types}
    return mapped_page(map, document, [picture], "room/editor.html", warnings=setup.warnings, **context)
