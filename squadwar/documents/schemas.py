"""The JSON Schema of each kind of YAML file, and checks against it."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

import jsonschema_rs

from squadwar.documents.coercion import Schema, key_of
from squadwar.model.problems import Problem
from squadwar.resources import SCHEMAS

_LIMITS = {
    "minimum": "minimum",
    "exclusiveMinimum": "above",
    "maximum": "maximum",
    "multipleOf": "multiple",
    "minItems": "fewest_items",
    "maxItems": "most_items",
    "minLength": "not_empty",
    "maxLength": "longest",
}


@cache
def schema_of(record: type) -> Schema:
    """A record's schema is the file in `schemas/` with its name in lower case."""
    schema: Schema = json.loads((SCHEMAS / f"{record.__name__.lower()}.schema.json").read_bytes())
    return schema


@cache
def _quick(record: type) -> Any:
    return jsonschema_rs.validator_for(schema_of(record))


def is_valid(record: type, tree: Any) -> bool:
    return bool(_quick(record).is_valid(tree))


def schema_problems(record: type, tree: Any) -> list[Problem]:
    """`jsonschema` explains a bad file. On good files it would slow `build` and `resolve` by about a third."""
    if is_valid(record, tree):
        return []
    import jsonschema

    problems = []
    for error in jsonschema.Draft202012Validator(schema_of(record)).iter_errors(json.loads(json.dumps(tree))):
        while error.context:
            error = min(error.context, key=lambda branch: (branch.validator == "type", -len(branch.absolute_path)))
        path, shown = tuple(error.absolute_path), str(error.instance)[:60]
        key = key_of(path)
        if limit := _LIMITS.get(str(error.validator)):
            problems.append(Problem.of(path, f"files.limit_{limit}", key=key, limit=error.validator_value, value=shown))
        elif error.validator == "pattern" and isinstance(error.schema, dict):
            form = error.schema.get("description", error.validator_value)
            problems.append(Problem.of(path, "files.wrong_form", shown=shown, key=key, form=form))
        else:
            problems.append(Problem.of(path, "files.not_valid", key=key, reason=error.message[:200]))
    return problems or [Problem.of((), "files.bad_character")]
