"""Gives typed text the types that a JSON Schema asks for, forgiving what has only one meaning."""

from __future__ import annotations

import re
from itertools import islice
from typing import Any

from squadwar.documents.scalars import NullWord, literal, parse_date
from squadwar.model.names import fold, suggestion
from squadwar.model.problems import MOST_PROBLEMS, KeyPath, Problem
from squadwar.words import Message

Schema = dict[str, Any]
_TRUTH = {**dict.fromkeys(("true", "yes", "on", "y"), True), **dict.fromkeys(("false", "no", "off", "n"), False)}
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:[eE][-+]?[0-9]{1,2})?")


def key_of(path: KeyPath) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), Message("files.whole_file"))


def _shown(value: Any) -> str:
    if value is None:
        return Message("files.given_nothing")
    if isinstance(value, str):
        return f"'{value[:60]}'"
    return Message("files.given_keys") if isinstance(value, dict) else Message("files.given_list")


class Coercer:
    def __init__(self, schema: Schema, largest: int | None = None) -> None:
        """`largest` bounds every whole number."""
        self.largest = largest
        self.definitions: dict[str, Schema] = schema.get("$defs", {})
        self.problems: list[Problem] = []

    def _resolved(self, schema: Schema) -> Schema:
        return self.definitions[schema["$ref"][len("#/$defs/") :]] if "$ref" in schema else schema

    def _fail(self, path: KeyPath, message: str) -> None:
        self.problems.append(Problem(path, message))

    def _mistyped(self, value: Any, kind: str, path: KeyPath) -> None:
        self._fail(path, Message(f"files.needs_{kind}", key=key_of(path), value=_shown(value)))

    def _option(self, value: Any, schema: Schema, path: KeyPath) -> Any:
        """The branch of a union that has the value's shape."""
        options = [self._resolved(option) for option in schema["anyOf"]]
        kinds = [option.get("type") for option in options]
        if value is None and "null" in kinds:
            return None
        if type(value) is dict and (tag := schema.get("discriminator")):
            name = self._choice(value.get(tag["propertyName"]), list(tag["mapping"]), (*path, tag["propertyName"]))
            return name and self.coerce(value, {"$ref": tag["mapping"][name]}, path)
        shape = ("object",) if type(value) is dict else ("array",) if type(value) is list else None
        fitting = [
            o
            for o, kind in zip(options, kinds, strict=True)
            if (kind in shape if shape else kind not in ("object", "array", "null"))
        ]
        if "integer" in kinds and "string" in kinds:
            return self._guess(value)
        return self.coerce(value, fitting[0] if fitting else next(o for o in options if o.get("type") != "null"), path)

    def _guess(self, value: Any) -> Any:
        """For a value whose schema allows any type. `Quoted` text, being no plain `str`, stays text."""
        if type(value) is dict:
            return {key: self._guess(item) for key, item in value.items()}
        if type(value) is list:
            return [self._guess(item) for item in value]
        if value is None or type(value) is NullWord:
            return None
        return literal(value) if type(value) is str else str(value)

    def _choice(self, value: Any, choices: list[str], path: KeyPath) -> str | None:
        if value in choices:
            return str(value)
        for choice in choices:
            if isinstance(value, str) and fold(choice) == fold(value):
                return choice
        self._fail(
            path,
            Message("files.not_a_choice", key=key_of(path), value=_shown(value), hint=suggestion(str(value), choices)),
        )
        return None

    def _record(self, value: dict[str, Any], schema: Schema, path: KeyPath) -> dict[str, Any]:
        properties, record = schema["properties"], {}
        for typed, item in islice(value.items(), len(properties) + MOST_PROBLEMS):
            key = typed if typed in properties else next((k for k in properties if fold(k) == fold(typed)), None)
            if key is None:
                blank = Message("files.blank_after_colon") if ":" in typed else suggestion(typed, properties)
                self._fail((*path, typed), Message("files.unknown_key", key=typed[:60], hint=blank))
            elif key in record:
                self._fail((*path, typed), Message("files.key_twice", key=key))
            else:
                record[key] = self.coerce(item, properties[key], (*path, key))
        for key in schema.get("required", ()):
            if key not in record:
                self._fail(path, Message("files.key_missing", key=key))
        return record

    def _list(self, value: Any, schema: Schema, path: KeyPath) -> Any:
        if "prefixItems" not in schema:
            items = value if type(value) is list else [value]
            if len(items) > schema.get("maxItems", len(items)):
                return self._fail(path, Message("files.too_many_items", key=key_of(path), most=schema["maxItems"]))
            given = {index: self._or_null(item, schema["items"]) for index, item in enumerate(items)}
            return [self.coerce(item, schema["items"], (*path, i)) for i, item in given.items() if item is not None]
        if type(value) is not list or len(value) != len(slots := schema["prefixItems"]):
            return self._fail(path, Message("files.wrong_length", count=len(schema["prefixItems"])))
        return [self.coerce(item, slot, (*path, i)) for i, (item, slot) in enumerate(zip(value, slots, strict=True))]

    def _number(self, value: str, kind: str, path: KeyPath) -> Any:
        text = value.strip().removesuffix("%")
        if not _NUMBER.fullmatch(text):
            return self._mistyped(value, kind, path)
        if kind == "number":
            return float(text)
        # 1.000 may be one or a thousand.
        if not float(text).is_integer() or re.search(r"\.[0-9]{3}$", text):
            return self._mistyped(value, kind, path)
        if self.largest is not None and float(text) > self.largest:
            return self._fail(path, Message("files.number_too_large", key=key_of(path), most=self.largest, text=text))
        return int(float(text))

    def _or_null(self, value: Any, schema: Schema) -> Any:
        """`Null` is a name where only a name will do, and nothing anywhere else."""
        if type(value) is not NullWord:
            return value
        return str(value) if self._resolved(schema).get("type") == "string" else None

    def _mapping(self, value: dict[str, Any], schema: Schema, path: KeyPath) -> dict[str, Any]:
        if "properties" in schema:
            return self._record(value, schema, path)
        return {key: self.coerce(item, schema["additionalProperties"], (*path, key)) for key, item in value.items()}

    def _scalar(self, value: str, schema: Schema, path: KeyPath) -> Any:
        kind = schema["type"]
        if kind == "boolean":
            truth = _TRUTH.get(value.strip().lower())
            return self._mistyped(value, kind, path) if truth is None else truth
        if kind != "string":
            return self._number(value, kind, path)
        try:
            return parse_date(value).isoformat() if schema.get("format") == "date" else str(value)
        except ValueError as error:
            return self._fail(path, error.args[0])

    def coerce(self, value: Any, schema: Schema, path: KeyPath = ()) -> Any:
        """The typed value. Where it cannot be had, a problem is noted and the result is of no use."""
        if len(self.problems) > MOST_PROBLEMS:
            return None
        schema = self._resolved(schema)
        kind = schema.get("type")
        if kind != "array" or value != "Null":
            value = self._or_null(value, schema)
        if kind is None:
            if "enum" in schema:
                return self._choice(value, schema["enum"], path)
            return self._option(value, schema, path) if "anyOf" in schema else self._guess(value)
        if kind == "array":
            return self._list(value, schema, path)
        if kind == "object" and (type(value) is dict or value is None):
            return self._mapping(value or {}, schema, path)
        if value is None and schema.get("default") == "":
            return ""
        if kind == "object" or not isinstance(value, str):
            return self._mistyped(value, kind, path)
        return self._scalar(value, schema, path)
