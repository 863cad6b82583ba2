"""The words for looking back over a war."""

from __future__ import annotations

from typing import TYPE_CHECKING

from squadwar.wording.outcome import Outcome, outcome_of

if TYPE_CHECKING:
    from squadwar.commands.audit.explaining import Explanation
    from squadwar.commands.judging.aliases import Aliased
    from squadwar.commands.news.messages import Written
    from squadwar.commands.news.war_page import WarPage
    from squadwar.model.map import Map
    from squadwar.model.results import Story


def _story(map: Map, name: str, story: Story) -> list[str]:
    unit = story.unit
    what = f"{(unit.side or 'neutral').title()} {unit.type or unit.kind.replace('_', ' ')}"
    pilot = f", flown by {story.pilot}" if story.pilot else ""
    pilot += "".join(f", with {other} on board" for other in story.callsigns if other != story.pilot)
    facts = sorted(
        [*story.facts, *(fact for man in story.crew for fact in man.facts)], key=lambda f: (f.run, f.seconds)
    )
    said = [f"        log line {fact.line}" for fact in facts if fact.line]
    return [f"  {name}: {what} of {map.label(unit.at)}{pilot}.", *(said or ["        The log says nothing of it."])]


def explained(map: Map, story: Explanation, frame: int | None) -> Outcome:
    from squadwar.briefing.phrases import roll_text
    from squadwar.briefing.sentences import phrase

    lines = []
    for told in story.frames:
        lines.append(f"{story.subject}, frame {told.frame}{' so far' if told.is_open else ''}:")
        for name, own in told.stories.items():
            lines += _story(map, name, own)
        for name, victim in told.victims.items():
            lines += _story(map, f"Hit {name}", victim)
        for entry in told.entries:
            lines.append(f"  [{entry.rule}] {phrase(map, entry)}")
            lines += [f"        roll {roll_text(roll)}" for roll in entry.rolls]
            lines += [f"        log line {line}" for line in entry.lines if line]
    when = f" in frame {frame}" if frame else ""
    return Outcome(lines or [f"Nothing happened at {story.subject}{when}."])


def aliased(done: Aliased) -> Outcome:
    return outcome_of(done, [f"{done.pilot} also flies as {', '.join(done.callsigns)}."], "squadwar roster")


def war_page(done: WarPage) -> Outcome:
    secret = [] if done.war_over else ["This page shows everything, so keep it until the war ends."]
    return outcome_of(done, secret, "open it in a browser")


def messages(done: Written) -> Outcome:
    lines = [f"{name}: {count} message{'s' * (count != 1)} and a picture." for name, count in done.counts.items()]
    return outcome_of(done, lines, "paste each file into the channel of the side that its name begins with")
