"""A stored log goes on reading as it did for the release that stored it."""

from __future__ import annotations

import re

from msgspec.structs import asdict, replace

from squadwar.model.results import Fact, MissionChange, Results, Story

_STORED_SENTENCES = {
    "renamed": "{thing} {name} is now {now}",
    "retyped": "{thing} {name} was {was} and is now {now}",
    "army": "{thing} {name} was in army {was} and is now in army {now}",
    "planes": "{thing} {name} had {was} planes and now has {now}",
    "missing": "{thing} {name} ({was}) is missing",
    "added": "{thing} {name} ({now}) was added",
    "map": "the map was {was} and is now {now}",
}
"""These are in the files of wars that exist. Never reword them: what people read is in the catalogue."""


def _facts(story: Story) -> list[Fact]:
    kept = (fact for fact in story.facts if fact.what != "removed")
    return [replace(fact, what="wrecked") if fact.what == "crippled" else fact for fact in kept]


def as_stored_by(reader: int, results: Results) -> Results:
    """Readers up to 3 passed over the lobby.

    Readers 1 and 2 knew no gunners and no scoreboard, and took every `damaged on the ground` for a wreck.
    """
    if reader <= 3:
        results = replace(results, seats_tried=[], reader=3)
    if reader > 2:
        return results
    told = {name: story for name, story in results.objects.items() if story.facts or story.pilot}
    objects = {name: Story(story.unit, _facts(story), story.pilot) for name, story in told.items()}
    return replace(results, objects=objects, reader=2)


def _stored_sentence(change: MissionChange) -> str:
    if change.kind == "bridge":
        return f"bridge {change.name.removeprefix('Bridge')} {'stands again' if change.now == 'up' else 'is now down'}"
    if change.kind == "moved":
        return f"{change.thing} {change.name} was moved {int(change.now):,} m"
    return _STORED_SENTENCES[change.kind].format(**asdict(change))


def with_changes_as_sentences(results: Results) -> Results:
    """Releases up to 1.2.0 stored what was changed in a mission in English."""
    return replace(results, changes=[], mission_changes=[_stored_sentence(change) for change in results.changes])


_CENTRAL_EUROPEAN = re.compile(rb"[\x8c\x8d\x8f\x9d\x9f\xa3\xa5\xaf\xbc][a-z\xe0-\xff]|[A-Za-z][\xb3\xb9\xbe\xbf]")
"""Polish and Slovak letters within a word, which Windows-1252 would make signs such as £ and ³."""


def code_page_then(data: bytes) -> str:
    """Windows-1250, -1251 or -1252. Russian words are all high bytes; others have one or two among ASCII letters.

    A word of just two high bytes could be either, and counts half.
    """
    cyrillic = western = 0
    for word in set(re.findall(rb"[A-Za-z\xa8\xb8\xc0-\xff]+", data)):
        high = sum(byte > 127 for byte in word)
        if high == len(word):
            cyrillic += min(high - 1, 2)
        elif high > 2 and re.search(rb"[\x80-\xff]{3}", word):
            cyrillic += 2
        else:
            western += 2 * (high > 0)
    if cyrillic and cyrillic >= western:
        return "cp1251"
    return "cp1250" if _CENTRAL_EUROPEAN.search(data) else "cp1252"
