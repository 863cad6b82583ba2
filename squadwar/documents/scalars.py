"""What a single value in YAML stands for."""

from __future__ import annotations

import re
from functools import lru_cache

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
