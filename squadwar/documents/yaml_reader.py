"""YAML as a tree of plain text, for the schema to give types to, so that `No` and `08` mean what was meant."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

import yaml

from squadwar.documents.scalars import NULLS, NullWord, Quoted, literal
from squadwar.model.names import fold
from squadwar.model.problems import KeyPath
from squadwar.words import Message

MOST_DEPTH = 30
MOST_ALIASED = 20_000
"""How many values all of a file's aliases may stand for."""

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OPENING_FENCE = re.compile(r"(?im)^ {0,60}(?:(?:`{3,9}|~{3,9})\w{0,20} *$|`{3,9}|\[code(?:=\w{1,20})?\])")
_CLOSING_FENCE = re.compile(r"(?im)(?:`{3,9}|\[/code\]) {0,60}$")
_SIGNED_NAME = re.compile(r"(?m)([\[,] {0,60}|^ {0,60}- )([!@%|>][^,\[\]{}\n:#]{1,200})(?=[,\]]|$)")


class YamlError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line, self.message = line, message


def tidy(text: str, tab: int) -> str:
    """Undo what forums and word processors do to YAML. Lines keep their numbers."""
    text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", re.sub("[\u200b\u200e\u200f\u2060\ufeff\x1a]", "", text))
    text = unicodedata.normalize("NFC", text).expandtabs(tab)
    text = _OPENING_FENCE.sub("", _CLOSING_FENCE.sub("", text))
    text = re.sub("(?m)^( *)[\u2013\u2014\u2022\u2212] ", r"\1- ", text)

    def straighten(found: re.Match[str]) -> str:
        return found[1] + "'" + (found[2] or found[3] or "").replace("'", "''") + "'"

    double, single = "[\u201c\u201d\u201e\u00ab\u00bb]", "[\u2018\u2019\u201a]"
    quoted = rf"(?:{double}([^\n]{{0,300}}?){double}|{single}([^\n]{{0,300}}?){single})"
    return re.sub(rf"(?m)((?:^|[:-] |[\[{{,]) {{0,60}}){quoted}(?= {{0,60}}(?:$|[:,\]}}#]))", straighten, text)


def _size(value: Any, depth: int = 0) -> int:
    """The values in a tree. One that is too deep counts as too many."""
    if depth > MOST_DEPTH:
        return MOST_ALIASED + 1
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(_size(child, depth + 1) for child in children)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Open:
    """A mapping or list that has begun and not yet ended. `key` is the one whose value comes next."""

    __slots__ = ("anchor", "items", "key")

    def __init__(self, items: Any, anchor: str | None = None) -> None:
        self.items = items
        self.anchor = anchor
        self.key: str | None = None


class _TreeBuilder:
    """Makes the tree from the parser's events, which is much quicker than YAML's own composer and constructor."""

    def __init__(self, text: str, literals: bool) -> None:
        self.text = text
        self.literals = literals
        self.documents: list[Any] = []
        self.inner = _Open(self.documents)
        self.outer: list[_Open] = []
        self.anchors: dict[str, Any] = {}
        self.referred_to = set(re.findall(r"\*([-\w]+)", text, re.ASCII))
        self.aliased = 0
        self.document_line = 0

    def _is_a_name(self, event: Any) -> bool:
        """To YAML, `!Ivan` is a tag and `&JG11 Otto` an anchor. With no use as such, they are what they look like."""
        if event.tag:
            return not event.tag.startswith("tag:yaml.org")
        return not event.style and event.anchor not in self.referred_to

    def _scalar(self, event: Any) -> Any:
        text = event.value
        if (event.tag or event.anchor) and self._is_a_name(event):
            return self.text[event.start_mark.index : event.end_mark.index].strip()
        if self.inner.key is None and type(self.inner.items) is dict:
            return text
        if event.style:
            return text if self.literals else Quoted(text)
        if self.literals:
            return literal(text)
        if text in NULLS:
            return NullWord(text) if text.isalpha() else None
        return text

    def _begin(self, event: Any) -> None:
        self.outer.append(self.inner)
        if len(self.outer) > MOST_DEPTH:
            raise YamlError(_line(event), Message("files.too_deep", most=MOST_DEPTH))
        self.inner = _Open({} if type(event) is yaml.MappingStartEvent else [], event.anchor)

    def _end(self, event: Any) -> None:
        ended, self.inner = self.inner, self.outer.pop()
        value = ended.items
        if type(value) is dict and type(value.get("<<")) is dict:
            value = {**value.pop("<<"), **value}
        self._add(event, value, ended.anchor)

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise YamlError(_line(event), Message("files.unknown_alias", anchor=event.anchor))
        value = self.anchors[event.anchor]
        self.aliased += _size(value)
        if self.aliased > MOST_ALIASED:
            message = Message("files.too_many_aliases", most=MOST_ALIASED)
            raise YamlError(_line(event), message)
        return value

    def _add(self, event: Any, value: Any, anchor: str | None) -> None:
        inner = self.inner
        if anchor:
            self.anchors[anchor] = value
        if inner.key is not None:
            inner.items[inner.key] = value
            inner.key = None
        elif type(inner.items) is list:
            if not self.outer and value is not None and any(self.documents):
                raise YamlError(self.document_line, Message("files.second_document"))
            inner.items.append(value)
        elif type(value) is not str:
            raise YamlError(_line(event), Message("files.key_not_plain"))
        elif value in inner.items:
            raise YamlError(_line(event), Message("files.name_twice", value=value[:60]))
        else:
            inner.key = value

    def build(self) -> Any:
        for event in iter(_Loader(self.text).get_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._add(event, self._scalar(event), event.anchor)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._begin(event)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._end(event)
            elif kind is yaml.AliasEvent:
                self._add(event, self._alias(event), None)
            else:
                self.document_line = _line(event)
        return next((document for document in self.documents if document is not None), None)


def parse(text: str, *, literals: bool = False) -> Any:
    """Mappings, lists, strings and None; with `literals`, numbers and booleans too."""
    try:
        return _TreeBuilder(text, literals).build()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "flow" in (error.context or "") or "scanning" in (error.context or "") else None
        mark = mark or error.problem_mark
        if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and has a limit of its own
            raise YamlError(mark.line + 1 if mark else 1, Message("files.too_deep", most=MOST_DEPTH)) from None
        raise YamlError(mark.line + 1 if mark else 1, Message("files.not_yaml", problem=error.problem)) from None
    except yaml.YAMLError:
        found = re.search("[^\t\n\r -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        raise YamlError(line, Message("files.not_text")) from None


def _in_quotes(found: re.Match[str]) -> str:
    return found[1] + "'" + found[2].rstrip().replace("'", "''") + "'"


def parse_typed(text: str) -> tuple[str, Any]:
    """The tidied text and its tree. A tab is as wide as it must be for the text to be YAML.

    Where it is no YAML as it stands, names in lists that begin with a sign are tried in quotes.
    """
    first = None
    for tab in (2, 4, 8) if "\t" in text else (2,):
        tidied = tidy(text, tab)
        for reading in dict.fromkeys([tidied, _SIGNED_NAME.sub(_in_quotes, tidied)]):
            try:
                return reading, parse(reading)
            except YamlError as error:
                first = first or error
    assert first
    raise YamlError(first.line, Message("files.tabs", problem=first.message)) if "\n\t" in text else first


def lines_of(text: str, paths: list[KeyPath]) -> list[int]:
    """The line of each value, or of the nearest value around it that is in the text. The text must have parsed."""
    try:
        root = next((node for node in yaml.compose_all(text, _Loader) if node and node.value), None)
    except yaml.YAMLError:
        root = None

    def find(path: KeyPath) -> int:
        node, line = root, _line(root) if root else 1
        for step in path:
            if isinstance(node, yaml.MappingNode):
                exact = (pair for pair in node.value if pair[0].value == step)
                alike = (pair for pair in node.value if fold(str(pair[0].value)) == fold(str(step)))
                if not (found := next(exact, None) or next(alike, None)):
                    break
                key, node = found
                line = _line(key)
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = _line(node)
        return line

    return [find(path) for path in paths]
