"""Today's reading of a log tells more than reader 2's. It is cut down to that, where that is what was stored."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.model.results import Fact, Results, Story


def _facts(story: Story) -> list[Fact]:
    kept = (fact for fact in story.facts if fact.what != "removed")
    return [replace(fact, what="wrecked") if fact.what == "crippled" else fact for fact in kept]


def as_stored_by(reader: int, results: Results) -> Results:
    """Readers 1 and 2 knew no gunners and no scoreboard, and took every `damaged on the ground` for a wreck."""
    if reader > 2:
        return results
    told = {name: story for name, story in results.objects.items() if story.facts or story.pilot}
    objects = {name: Story(story.unit, _facts(story), story.pilot) for name, story in told.items()}
    return replace(results, objects=objects, reader=2)
