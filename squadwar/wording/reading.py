"""The words for the encoding that a log was read in."""

from __future__ import annotations

from squadwar.il2.text import Reading
from squadwar.words import Message


def read_as(file: object, reading: Reading) -> list[str]:
    """Nothing for UTF-8, or for a guess, which is a warning."""
    if reading.encoding == "utf-8" or reading.guessed:
        return []
    return [f"{file} is read as {reading.encoding}{': ' if reading.words else ''}{', '.join(reading.words)}."]


def guessed(file: object, reading: Reading) -> list[str]:
    facts = {"file": file, "encoding": reading.encoding, "words": reading.words}
    return [Message("logs.code_page_guessed", **facts)] if reading.guessed else []


def guessed_for_host(file: object, reading: Reading) -> list[str]:
    """For a war's log, whose code page the war can remember."""
    facts = {"file": file, "encoding": reading.encoding, "words": reading.words}
    return [Message("logs.host_code_page_guessed", **facts)] if reading.guessed else []
