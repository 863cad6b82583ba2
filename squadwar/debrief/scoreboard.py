"""Our count of each human's kills and his fate, held against the game's scoreboard.

The game gives a kill to whoever a `shot down by` or `destroyed by` line names first. The rules differ from that on
purpose, and each such difference is given its reason.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from squadwar.model.journal import PilotRecord
from squadwar.model.results import Crewman, Fact, GameScore, Story
from squadwar.rules.air.crews import Flyer, count_for, flyers, is_aboard
from squadwar.rules.air.fates import WRECKS
from squadwar.rules.air.verdicts import Verdicts

COUNTS = ("air_kills", "ground_kills", "friendly_fire")
Why = Literal[
    "crippled_it",
    "shares_it",
    "collided",
    "not_lost",
    "anothers",
    "ruled",
    "gunner",
    "log_differs",
    "behind_lines",
    "no_airfield",
]


class Reason(NamedTuple):
    """`line` is the number of the log's line that it is about."""

    why: Why
    line: str = ""


class Difference(NamedTuple):
    """`what` is one of `COUNTS`, or `fate`. For a human who is not on the scoreboard it is `absent`."""

    record: PilotRecord
    what: str
    ours: int | str = ""
    games: int | str = ""
    reasons: tuple[Reason, ...] = ()


class Compared(NamedTuple):
    """`checked` are the humans who are on the scoreboard."""

    checked: list[PilotRecord]
    differences: list[Difference]


def _line(fact: Fact) -> str:
    return fact.line.partition(":")[0]


class _Scorer:
    """`logged` is what the log says, and `verdicts` what the rules and the GM have made of it."""

    def __init__(self, logged: dict[str, Story], judged: dict[str, Story], verdicts: Verdicts) -> None:
        self.logged, self.judged, self.verdicts = logged, judged, verdicts

    def _named_in_log(self, plane: str, man: Crewman) -> dict[str, Fact]:
        return {
            victim: fact
            for victim, story in self.logged.items()
            for fact in story.facts
            if fact.what in WRECKS and fact.by and fact.by.name == plane and is_aboard(man, fact)
        }

    def _why_ours(self, plane: str, victim: str, moment: Fact) -> Reason:
        if self.logged.get(victim) != self.judged[victim]:
            return Reason("ruled", _line(moment))
        by = self.verdicts.lost[victim].by
        return Reason("crippled_it" if by and by.name == plane else "shares_it", _line(moment))

    def _why_not_ours(self, victim: str, fact: Fact) -> Reason:
        if self.logged[victim] != self.judged.get(victim):
            return Reason("ruled", _line(fact))
        loss = self.verdicts.lost.get(victim)
        why: Why = "not_lost" if not loss else "collided" if loss.collided_with else "anothers"
        return Reason(why, _line(fact))

    def kills(self, flyer: Flyer, man: Crewman, score: GameScore) -> Iterator[Difference]:
        plane = flyer.record.name or ""
        own, stories = self.judged[plane], self.logged | self.judged

        def of_count(kills: dict[str, Fact], count: str) -> dict[str, Fact]:
            scored = (name for name in kills if stories[name].unit.kind != "bridge" and kills[name].run == man.run)
            return {name: kills[name] for name in scored if count_for(own, stories[name]) == count}

        for count in COUNTS:
            ours, named = of_count(flyer.kills, count), of_count(self._named_in_log(plane, man), count)
            if len(ours) == (games := getattr(score, count)):
                continue
            reasons = [self._why_ours(plane, name, moment) for name, moment in ours.items() if name not in named]
            reasons += [self._why_not_ours(name, fact) for name, fact in named.items() if name not in ours]
            if len(named) != games:
                manned_guns = any(other.seat for other in own.crew)
                reasons.append(Reason("gunner" if manned_guns and len(named) > games else "log_differs"))
            yield Difference(flyer.record, count, len(ours), games, tuple(dict.fromkeys(reasons)))

    def fate(self, record: PilotRecord, state: str) -> Iterator[Difference]:
        if _fates_agree(record, state):
            return
        plane = record.name or ""
        loss = self.verdicts.lost.get(plane) if record.lost else None
        reason = Reason("log_differs")
        if self.logged.get(plane) != self.judged[plane]:
            reason = Reason("ruled")
        elif loss and loss.how == "landed_behind_lines":
            reason = Reason("behind_lines", _line(loss.fact))
        elif loss and loss.how == "wrecked" and state == "Landed at Airfield":
            reason = Reason("no_airfield", _line(loss.fact))
        yield Difference(record, "fate", record.fate, state, (reason,))


def _fates_agree(record: PilotRecord, state: str) -> bool:
    """`Left the Game` replaces whatever had happened before, so it tells nothing. Nor does a state of some mod's."""
    alive_and_free = record.fate not in ("killed", "captured")
    agree = {
        "KIA": record.fate == "killed",
        "Captured": record.fate == "captured",
        "Hit the Silk": alive_and_free and (record.lost or record.gunner),
        "Emergency Landed": alive_and_free and not record.for_repair,
        "Landed at Airfield": alive_and_free and not record.lost,
        "In Flight": alive_and_free and not record.lost,
    }
    return agree.get(state, True)


def against_the_scoreboard(logged: dict[str, Story], judged: dict[str, Story], verdicts: Verdicts) -> Compared:
    """`judged` is `logged` after the rulings. A run with no scoreboard, as after a crash, is not compared."""
    scorer, compared = _Scorer(logged, judged, verdicts), Compared([], [])
    with_scores = {man.run for story in judged.values() for man in story.crew if man.score}
    for flyer in flyers(judged, verdicts):
        for man in flyer.stints:
            if man.score:
                compared.differences.extend(scorer.kills(flyer, man, man.score))
            elif man.run in with_scores:
                compared.differences.append(Difference(flyer.record, "absent"))
        if score := flyer.stints[-1].score:
            compared.checked.append(flyer.record)
            compared.differences.extend(scorer.fate(flyer.record, score.state))
    return compared
