"""A scenario as a form beside its map, and the form as a scenario again."""

from __future__ import annotations

import datetime as dt
import json
import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, get_args

from msgspec.structs import replace

from squadwar.briefing.document import Document
from squadwar.briefing.html import embedded
from squadwar.briefing.pages import mapped_page
from squadwar.documents import yaml_writer
from squadwar.model.base import SIDES, Side, as_json
from squadwar.model.forces import GROUND_POOLS, Stock
from squadwar.model.map import Map
from squadwar.model.pools import GOODS, STOCK_POOLS
from squadwar.model.problems import Refusal
from squadwar.model.scenario import Layout
from squadwar.model.settings import PRESETS
from squadwar.report.pictures import whole_picture
from squadwar.room.draft import Draft, Notes, draft_of
from squadwar.room.editor_fields import Form, Tree, typed_number
from squadwar.room.editor_sites import rows, set_sites, site_values
from squadwar.room.optional_rules import rule_groups
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.setup import first_frame
from squadwar.store.library import Setup, find_map, playable_map

_PLANES = re.compile(r"(.+?)\s*[:=\s]\s*([0-9]+)")
_IN_TURN = ("times_of_day", "days_per_frame")
"""The settings that the form has. Each is a list, which the frames use in turn."""


class TownRow(NamedTuple):
    """`airfields` has each one's name by its id. Only a war that has ships has a `port`."""

    id: str
    name: str
    airfields: dict[str, str]
    pools: tuple[str, ...]
    port: str | None


@cache
def _port_towns(built_in_map: str) -> set[str]:
    """A war's own map has no ports until it has ships, and the form must offer the first."""
    return {port.town for port in playable_map(find_map(built_in_map)).ports.values()}


def _pools(map: Map, *towns: str) -> tuple[str, ...]:
    """What the form offers for one town, or for the reserves that may enter at any of several."""
    return GROUND_POOLS if _port_towns(map.id).isdisjoint(towns) else STOCK_POOLS


def _scoring_places(map: Map) -> list[str]:
    """Those with a field for their points, other than factories and targets."""
    return [*map.towns, *map.airfields, *map.ports]


def _planes_text(planes: Mapping[str, int]) -> str:
    return ", ".join(f"{plane}: {count}" for plane, count in planes.items())


def _planes(typed: str) -> dict[str, str]:
    planes = {}
    for part in filter(None, (part.strip() for part in typed[:2000].split(","))):
        if not (found := _PLANES.fullmatch(part)):
            raise Refusal.of("room.bad_planes", part=part[:60])
        planes[found[1].rstrip(":")] = found[2]
    return planes


def yes_or_no(is_so: bool) -> str:
    return "yes" if is_so else "no"


def _fields_of_neutrals(map: Map, form: Form) -> list[str]:
    """Those that a scenario has no place for while their town is neutral."""
    towns = [id for id in map.towns if form[f"{id}.owner"] not in SIDES]
    planes = [f"{id}.planes" for id, field in map.airfields.items() if field.town in towns]
    return [*(f"{id}.{key}" for id in towns for key in (*_pools(map, id), "entry")), *planes]


def values(draft: Draft) -> dict[str, str]:
    """What each field of the form holds."""
    scenario, map, set_aside = draft.setup.scenario, draft.setup.world.map, draft.notes.set_aside
    found = {"name": scenario.name, "start": str(scenario.start), "first_attacker": scenario.first_attacker}
    found["last_frame"] = str(scenario.last_frame or "")
    found |= {key: ", ".join(str(one) for one in getattr(scenario.rules, key)) for key in _IN_TURN}
    for id in map.towns:
        owner = next((side for side, own in scenario.sides.items() if id in own.towns), None)
        own = getattr(scenario.sides, owner) if owner else None
        stock = own.towns[id] if own else Stock()
        found |= {f"{id}.{pool}": str(getattr(stock, pool)) for pool in _pools(map, id)}
        found[f"{id}.owner"] = owner or "neutral"
        found[f"{id}.entry"] = yes_or_no(own is not None and id in own.entry)
    found |= {f"{id}.points": str(scenario.objectives.get(id, 0)) for id in _scoring_places(map)}
    found |= {f"{id}.planes": "" for id in map.airfields} | site_values(draft.setup)
    for side, own in scenario.sides.items():
        found |= {f"{id}.planes": _planes_text(planes) for id, planes in own.airfields.items()}
        found |= {f"{side}:{pool}": str(getattr(own.reserves, pool)) for pool in _pools(map, *map.towns)}
        found |= {f"{side}:name": own.name, f"{side}:pilots": "" if own.pilots is None else str(own.pilots)}
        found |= {f"{side}:planes": _planes_text(own.reserves.planes), f"{side}:staff": yes_or_no(own.staff)}
    found |= {name: set_aside[name] for name in _fields_of_neutrals(map, found) if name in set_aside}
    found |= {f"preset:{preset}": yes_or_no(preset in scenario.presets) for preset in PRESETS}
    found["host_seat"] = yes_or_no(scenario.rules.host_seat)
    found["two_frames"] = yes_or_no(scenario.rules.frames_per_night == 2)
    return found | {"sealed": yes_or_no(draft.notes.sealed), "text": draft.text}


def _set_side(own: Tree, side: Side, setup: Setup, form: Form) -> None:
    """Its capitals, flanks and teams stay as they are, since each counts only while the side holds the place."""
    map = setup.world.map
    towns = [id for id in map.towns if form[f"{id}.owner"] == side]
    fields = [id for id, field in map.airfields.items() if field.town in towns]
    own |= {"name": form[f"{side}:name"], "pilots": typed_number(form[f"{side}:pilots"], None)}
    own["staff"] = form[f"{side}:staff"]
    own["towns"] = {id: {pool: typed_number(form[f"{id}.{pool}"], 0) for pool in _pools(map, id)} for id in towns}
    own["entry"] = [id for id in dict.fromkeys([*own["entry"], *towns]) if id in towns and form[f"{id}.entry"] == "yes"]
    own["airfields"] = {id: planes for id in fields if (planes := _planes(form[f"{id}.planes"]))}
    reserves = {pool: typed_number(form[f"{side}:{pool}"], 0) for pool in _pools(map, *map.towns)}
    own["reserves"] = own.get("reserves", {}) | reserves
    own["reserves"]["planes"] = _planes(form[f"{side}:planes"])


def _file(draft: Draft, form: Form, days_moved: int = 0) -> bytes:
    """The rules are those that were written, so a preset that is taken off leaves none of its own switched on.

    No default is written out, since it would then win over a preset. The reinforcements move with the start.
    """
    setup = draft.setup
    presets = [preset for preset in PRESETS if form[f"preset:{preset}"] == "yes"]
    tree, towns = as_json(replace(setup.scenario, rules=draft.written.rules, presets=presets)), setup.world.map.towns
    tree |= {key: form[key] for key in ("name", "start", "first_attacker")}
    tree["last_frame"] = typed_number(form["last_frame"], None)
    tree["rules"] = {key: value for key, value in tree["rules"].items() if key in draft.stated}
    for key in _IN_TURN:
        in_turn = [typed_number(word, None) for word in form[key].lower().replace(",", " ").split()]
        if in_turn != getattr(draft.written.rules, key):
            tree["rules"][key] = in_turn
    if (host_seat := form["host_seat"] == "yes") != draft.written.rules.host_seat:
        tree["rules"]["host_seat"] = host_seat
    if (frames := 2 if form["two_frames"] == "yes" else 1) != draft.written.rules.frames_per_night:
        tree["rules"]["frames_per_night"] = frames
    points = {id: typed_number(form[f"{id}.points"], 0) for id in _scoring_places(setup.world.map)}
    tree["objectives"] = {id: number for id, number in (tree.get("objectives", {}) | points).items() if number}
    set_sites(tree, setup, form)
    if "neutral" in tree:
        tree["neutral"] = [id for id in towns if form[f"{id}.owner"] not in SIDES]
    for side in SIDES:
        _set_side(tree["sides"][side], side, setup, form)
        for batch in tree["sides"][side].get("reinforcements", ()):
            batch["date"] = (dt.date.fromisoformat(batch["date"]) + dt.timedelta(days_moved)).isoformat()
    return yaml_writer.dump(tree).encode()


def edited(draft: Draft, changes: Form) -> Draft:
    """The scenario's file is written afresh, and so loses its comments, only if the changes concern it."""
    before = values(draft)
    form = before | dict(changes)
    of_neutrals = _fields_of_neutrals(draft.setup.world.map, form)
    notes = Notes(form["sealed"] == "yes", {name: form[name] for name in of_neutrals})
    if all(form[name] == before[name] for name in changes.keys() - {"sealed"}):
        return draft._replace(notes=notes)
    changed = draft_of(_file(draft, form), notes)
    if moved := changed.setup.scenario.start - draft.setup.scenario.start:
        return draft_of(_file(draft, form, moved.days), notes)
    return changed


def page(draft: Draft, changes: Form, **context: object) -> str:
    """`changes` are those that were typed and could not be saved."""
    setup, saved = draft.setup, values(draft)
    map, scenario = setup.world.map, setup.scenario
    picture = whole_picture(map, first_frame(setup.world, scenario, Dice("a look at the scenario")))
    towns = [
        TownRow(
            id,
            town.name,
            {key: field.name for key, field in map.airfields.items() if field.town == id},
            _pools(map, id),
            map.port_of(id),
        )
        for id, town in sorted(map.towns.items(), key=lambda pair: pair[1].name)
    ]
    spots = {id: {"town": id, "x": town.x, "y": town.y} for id, town in map.towns.items()}
    spots |= {id: {"town": field.town, "x": field.x, "y": field.y} for id, field in map.airfields.items()}
    spots |= {id: {"town": port.town, "x": port.quay[0], "y": port.quay[1]} for id, port in map.ports.items()}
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
    context |= {
        "towns": towns,
        "spots": embedded(spots),
        "types": types,
        "reserve_pools": _pools(map, *map.towns),
        "factories": rows(setup, "factory"),
        "targets": rows(setup, "target"),
        "goods": GOODS,
        "layouts": get_args(Layout),
        "rule_groups": rule_groups(draft.written.rules),
    }
    context |= {"values": saved | dict(changes), "changes": changes, "drawn_from": json.dumps(saved)}
    return mapped_page(map, document, [picture], "room/editor.html", warnings=setup.warnings, **context)
