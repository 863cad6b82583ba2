"""The words for the encoding that a log was read in."""

from __future__ import annotations

from squadwar.il2.text import Reading


def read_as(file: object, reading: Reading) -> list[str]:
    """Nothing for UTF-8, or for a guess, which is a warning."""
    if reading.encoding == "utf-8" or reading.guessed:
        return []
    return [f"{file} is read as {reading.encoding}{': ' if reading.words else ''}{', '.join(reading.words)}."]


def guessed(file: object, reading: Reading, fix: str = "add --encoding cp1250, cp1251 or cp1252") -> list[str]:
    if not reading.guessed:
        return []
    return [
        f"{file} is not in UTF-8, so its code page was guessed to be {reading.encoding}: {', '.join(reading.words)}. "
        f"If that is misspelt, {fix}."
    ]
