"""Turns the code of a problem, warning or alert, with its facts, into whole sentences.

The code `orders.airfield_closed` is the key `airfield_closed` in the catalogue's file `orders.toml`. A catalogue is a
folder that is named after its locale. In a sentence:

| written | gives |
|---|---|
| `{place}` | the fact. A date is spelt out, and a list has commas, or is the word for none |
| `{roles:or}`, `{towns:and}` | a list with that word before its last item |
| `{reasons:clauses}`, `{objects:lines}` | a list with semicolons, or with each item on a line of its own |
| `{count:plane/planes}` | the word that fits the number: one for each of the language's plural forms |

Where the advice depends on who reads it, the key is a table with a sentence for `command` and one for `room`.
"""

from __future__ import annotations

import datetime as dt
import os
import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from babel import Locale

Where = Literal["command", "room"]
"""Where a sentence is read. An offline page and a Python program count as `command`."""
ENGLISH = "en_GB"
CATALOGUES = Path(__file__).parent
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


class Message(str):
    """A problem, warning or alert: its `code` and its `facts`. A fact may be another message.

    It is also the text that a command prints in English, since the Python API has always given text.
    """

    code: str
    facts: dict[str, Any]

    def __new__(cls, code: str, /, **facts: Any) -> Message:
        message = super().__new__(cls, _worded(code, facts, "command", ENGLISH))
        message.code, message.facts = code, facts
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.code,), self.facts


@cache
def chapter(name: str, language: str = ENGLISH) -> dict[str, str | dict[str, str]]:
    """One file of a catalogue. What a translation lacks stays in English."""
    path = CATALOGUES / language / f"{name}.toml"
    own = tomllib.loads(path.read_text(encoding="utf-8-sig")) if language == ENGLISH or path.exists() else {}
    return own if language == ENGLISH else chapter(name) | own


def template(code: str, where: Where = "command", language: str = ENGLISH) -> str:
    name, key = code.split(".")
    found = chapter(name, language)[key]
    return found if isinstance(found, str) else found[where]


@cache
def _locale(language: str) -> Locale:
    from babel import Locale

    return Locale.parse(language)


class _Fact:
    def __init__(self, value: Any, where: Where, language: str) -> None:
        self.value, self.where, self.language = value, where, language

    def __format__(self, form: str) -> str:
        value = self.value
        if isinstance(value, str):
            return say(value, self.where, self.language)
        if isinstance(value, list | tuple):
            return self._listed([format(_Fact(item, self.where, self.language)) for item in value], form)
        if isinstance(value, dt.date):
            from babel.dates import format_date

            return format_date(value, "long", _locale(self.language))
        return self._plural(form.split("/")) if "/" in form else format(value, form)

    def _listed(self, items: list[str], joiner: str) -> str:
        if joiner == "lines":
            return "".join(f"\n  {item}" for item in items)
        if joiner == "clauses":
            return "; ".join(items)
        if not items or not joiner:
            return ", ".join(items) or template("common.none", self.where, self.language)
        from babel.lists import format_list

        return format_list(items, "or" if joiner == "or" else "standard", _locale(self.language))

    def _plural(self, words: list[str]) -> str:
        """The last word stands for any forms that are not given."""
        rule = _locale(self.language).plural_form
        forms = [form for form in _PLURAL_FORMS if form in {*rule.tags, "other"}]
        return words[min(forms.index(rule(self.value)), len(words) - 1)]


def _worded(code: str, facts: dict[str, Any], where: Where, language: str) -> str:
    return template(code, where, language).format_map(
        {key: _Fact(fact, where, language) for key, fact in facts.items()}
    )


def chosen_language() -> str:
    """The catalogue that `SQUADWAR_LANGUAGE` names, if there is one."""
    wanted = os.environ.get("SQUADWAR_LANGUAGE", ENGLISH)
    is_translation = wanted != ENGLISH and wanted.isidentifier() and any((CATALOGUES / wanted).glob("*.toml"))
    return wanted if is_translation else ENGLISH


def say(message: str, where: Where = "command", language: str | None = None) -> str:
    """A message as its reader is to see it. Other text, such as a name, stays as it is.

    A translation that cannot be read, or names a fact that the message lacks, gives way to the English.
    """
    if not isinstance(message, Message):
        return message
    try:
        return _worded(message.code, message.facts, where, language or chosen_language())
    except (LookupError, ValueError, AttributeError):
        return _worded(message.code, message.facts, where, ENGLISH)


def code_of(message: str) -> str | None:
    """None for plain text."""
    return message.code if isinstance(message, Message) else None


def located(problem: str, file: object, line: int | None = None) -> Message:
    if line is None:
        return Message("common.in_file", file=file, problem=problem)
    return Message("common.at_line", file=file, line=line, problem=problem)


def unlocated(message: str) -> str:
    """The problem alone, for a reader who never saw the file."""
    return message.facts["problem"] if isinstance(message, Message) and message.code == "common.at_line" else message


def renamed(message: str, old: str, new: str) -> str:
    """The same message with another name for a file or folder, wherever its facts have that one."""

    def changed(fact: Any) -> Any:
        if isinstance(fact, list | tuple):
            return [changed(item) for item in fact]
        return renamed(fact if isinstance(fact, str) else str(fact), old, new) if isinstance(fact, str | Path) else fact

    if not isinstance(message, Message):
        return message.replace(old, new)
    return Message(message.code, **{key: changed(fact) for key, fact in message.facts.items()})
