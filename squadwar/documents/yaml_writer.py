"""Plain values as YAML that people can read: what holds only scalars goes on one line."""

from __future__ import annotations

import io
import re
from functools import lru_cache
from typing import Any

import yaml

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_RESOLVER = yaml.resolver.Resolver()
_STRING = "tag:yaml.org,2002:str"
_LIKE_A_NUMBER = re.compile(r"[-+.\deE]+")
_NESTED = frozenset({dict, list, tuple})


def _is_one_line(items: dict[str, object] | list[object] | tuple[object, ...]) -> bool:
    """A mapping of single values goes on one line, and so does a list of short ones."""
    if isinstance(items, dict):
        return _NESTED.isdisjoint(map(type, items.values()))
    return _NESTED.isdisjoint(map(type, items)) and all(len(str(item)) < 40 for item in items)


@lru_cache(maxsize=8192, typed=True)
def _scalar(value: str | float | None) -> yaml.ScalarEvent:
    """Text is quoted wherever any YAML reader would take it for something else."""
    if isinstance(value, str):
        tag = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))
        return yaml.ScalarEvent(None, None, (tag == _STRING and not _LIKE_A_NUMBER.fullmatch(value), True), value)
    text = "null" if value is None else str(value).lower()
    return yaml.ScalarEvent(None, None, (True, False), text if "." in text else text.replace("e+", ".0e+"))


def dump(tree: Any, *, flow: bool = False) -> str:
    """This drives the emitter directly, which is several times as fast as `yaml.dump`."""
    stream = io.StringIO()
    emit = _Dumper(stream, allow_unicode=True, width=1_000_000).emit
    starts = {
        kind: [start(None, None, True, flow_style=style) for style in (flow, True)]
        for kind, start in ((dict, yaml.MappingStartEvent), (list, yaml.SequenceStartEvent))
    }
    mapping_end, sequence_end = yaml.MappingEndEvent(), yaml.SequenceEndEvent()

    def write(value: Any, top: bool = False) -> None:
        if type(value) is dict:
            emit(starts[dict][not top and _is_one_line(value)])
            for key, item in value.items():
                emit(_scalar(key))
                write(item)
            emit(mapping_end)
        elif type(value) in (list, tuple):
            emit(starts[list][_is_one_line(value)])
            for item in value:
                write(item)
            emit(sequence_end)
        else:
            emit(_scalar(value))

    emit(yaml.StreamStartEvent())
    emit(yaml.DocumentStartEvent())
    write(tree, top=True)
    emit(yaml.DocumentEndEvent())
    emit(yaml.StreamEndEvent())
    return stream.getvalue()


def one_line(tree: Any) -> str:
    return dump([tree], flow=True).strip()[1:-1]
