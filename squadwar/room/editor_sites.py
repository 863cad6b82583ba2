"""The scenario's factories and targets as rows of the editor's form. Each list ends in a blank row, for a new one."""

from __future__ import annotations

from typing import NamedTuple

from squadwar.model.names import fold
from squadwar.model.problems import Refusal
from squadwar.model.scenario import FactorySetup
from squadwar.room.editor_fields import Form, Tree, typed_number
from squadwar.store.library import Setup

_NEW = {"factory": "new factory", "target": "new target"}
_LISTS = {"factory": "factories", "target": "targets"}


class Row(NamedTuple):
    """`id` begins the name of each of its fields. `name` is the one that the scenario has, and empty for a new one."""

    id: str
    name: str


def rows(setup: Setup, kind: str) -> list[Row]:
    map = setup.world.map
    return [*(Row(id, map.sites[id].name) for id in map.places(kind)), Row(_NEW[kind], "")]


def _factory_values(setup: Setup, name: str) -> dict[str, object]:
    factory = setup.scenario.factories.get(name) or FactorySetup(town="")
    return {"town": factory.town, "makes": factory.makes, "output": factory.output}


def _target_values(setup: Setup, name: str) -> dict[str, object]:
    if not (target := setup.scenario.targets.get(name)):
        return {"owner": "blue", "layout": "headquarters", "east": "", "north": ""}
    east, north = (round(metres) for metres in target.at) if target.at else ("", "")
    return {"owner": target.owner, "layout": target.layout, "east": east, "north": north}


def site_values(setup: Setup) -> dict[str, str]:
    found: dict[str, str] = {}
    for kind, own_values in (("factory", _factory_values), ("target", _target_values)):
        for id, name in rows(setup, kind):
            own = {"name": name, "points": setup.scenario.objectives.get(id, 0), **own_values(setup, name)}
            found |= {f"{id}.{key}": str(value) for key, value in own.items()}
    return found


def _factory(form: Form, id: str, before: Tree) -> Tree:
    """It keeps a spot that the text gave it, unless it goes to another town."""
    if not (town := form[f"{id}.town"]):
        raise Refusal.of("room.factory_needs_town", name=form[f"{id}.name"])
    kept = before if before.get("town") == town else {}
    return kept | {"town": town, "makes": form[f"{id}.makes"], "output": typed_number(form[f"{id}.output"], 0)}


def _target(form: Form, id: str, before: Tree) -> Tree:
    at = [typed_number(form[f"{id}.{axis}"], None) for axis in ("east", "north")]
    if None in at:
        raise Refusal.of("room.target_needs_spot", name=form[f"{id}.name"])
    return before | {"owner": form[f"{id}.owner"], "layout": form[f"{id}.layout"], "at": at}


def set_sites(tree: Tree, setup: Setup, form: Form) -> None:
    """One whose name is rubbed out is gone, and so are its objective points."""
    saved, names = site_values(setup), set()
    for kind, from_form in (("factory", _factory), ("target", _target)):
        before, tree[_LISTS[kind]] = tree.get(_LISTS[kind], {}), {}
        for id, old_name in rows(setup, kind):
            tree["objectives"].pop(id, None)
            if not (name := form[f"{id}.name"].strip()):
                if not old_name and any(form[field] != saved[field] for field in saved if field.startswith(f"{id}.")):
                    raise Refusal.of(f"room.unnamed_{kind}")
                continue
            if fold(name) in names:
                raise Refusal.of("scenario.same_name", name=name)
            names.add(fold(name))
            tree[_LISTS[kind]][name] = from_form(form, id, before.get(old_name, {}))
            if points := typed_number(form[f"{id}.points"], 0):
                tree["objectives"][f"{kind}:{name}"] = points
        if not tree[_LISTS[kind]]:
            del tree[_LISTS[kind]]
