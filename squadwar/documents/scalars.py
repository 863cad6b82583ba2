"""What a single value in YAML stands for, and dates as people write them."""

from __future__ import annotations

import datetime as dt
import re
from functools import lru_cache

from squadwar.model.problems import Refusal
from squadwar.words import Message

NULLS = ("", "~", "null", "Null", "NULL")
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,20})?(e[-+][0-9]{1,2})?")


class Quoted(str):
    """Text that was in quotes, and so is text even where the schema would allow a number."""


class NullWord(str):
    """A word that YAML takes for nothing, and a pilot may take for his callsign."""


@lru_cache(maxsize=8192)
def literal(text: str) -> str | float | None:
    """What unquoted text is in a file that we wrote, where any text that looks like something else has quotes."""
    if text in NULLS or text in ("true", "false"):
        return None if text in NULLS else text == "true"
    if number := _NUMBER.fullmatch(text):
        return float(text) if number.lastindex else int(text)
    return text


_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905


def parse_date(text: str) -> dt.date:
    """Raises ValueError, with the fix, for a date that is impossible or could mean two days."""
    bare = re.sub(r"[t ]\d\d?:\d\d(:\d\d)?(\.\d+)?\s*(z|am|pm|[+-]\d\d:?\d\d)?$", "", text.strip().lower()[:60])
    bare = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", bare)
    bare = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*", "", bare)
    words = re.findall(r"[0-9]+|[^\W\d_]+", bare)
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    months = [n for word in words for n, name in enumerate(_MONTHS, 1) if len(word) > 2 and name.startswith(word)]
    years = [word for word in numbers if len(word) == 4]
    if len(words) != 3 or len(numbers) + len(months) != 3 or len(months) > 1 or len(years) != 1:
        raise ValueError(Message("files.not_a_date", text=text[:60]))
    rest = [int(word) for word in numbers if word != years[0]]
    if months:
        month, day = months[0], rest[0]
    elif words[0] == years[0] or rest[0] == rest[1]:
        month, day = rest
    elif max(rest) <= 12:
        raise ValueError(Message("files.ambiguous_date", text=text))
    else:
        month, day = sorted(rest)
    try:
        return dt.date(int(years[0]), month, day)
    except (ValueError, OverflowError):
        raise ValueError(Message("files.no_such_day", text=text[:60])) from None


def date_argument(text: str) -> dt.date:
    """A date from the command line, where there is no file and line to name."""
    try:
        return parse_date(text)
    except ValueError as error:
        raise Refusal(*error.args) from None
