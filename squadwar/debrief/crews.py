"""Who sits in which plane while one run of a log is read."""

from __future__ import annotations

from typing import NamedTuple

from squadwar.il2.scoreboard import SHOTS, Score
from squadwar.model.results import Crewman, GameScore, Shots, Story


class Seated(NamedTuple):
    """`plane` is its name in the results."""

    plane: str
    story: Story
    man: Crewman


def _game_score(score: Score) -> GameScore:
    air, shots = score.enemy.get("Aircraft", 0), Shots(*(score.shots[item] for item in SHOTS))
    return GameScore(score.state[:40], air, sum(score.enemy.values()) - air, sum(score.friend.values()), shots)


class Crews:
    """It writes into the stories in `objects`."""

    def __init__(self, objects: dict[str, Story], run: int) -> None:
        self._objects, self._run = objects, run
        self._seated: dict[str, Seated] = {}
        """The last seat of each callsign."""

    def board(self, plane: str, story: Story, callsign: str, seat: int) -> None:
        """A pilot who looks through his own gunner's sight is still the pilot."""
        before = self._seated.get(callsign)
        if before and before.story is story:
            before.man.seat, before.man.left = before.man.seat and seat, None
        else:
            if before and not (before.story.facts or before.man.facts):
                self._give_up(before)
            self._seated[callsign] = Seated(plane, story, Crewman(callsign, seat, self._run))
            story.crew.append(self._seated[callsign].man)
        if not seat:
            story.pilot = story.pilot or callsign
        self._objects[plane] = story

    def _give_up(self, seated: Seated) -> None:
        """A seat that he left for another before anything happened was no sortie."""
        story = seated.story
        story.crew.remove(seated.man)
        story.pilot = next((man.callsign for man in story.crew if not man.seat), None)
        if not story.crew:
            del self._objects[seated.plane]

    def leave(self, callsign: str, seconds: int, ai_takes_over: bool) -> Seated | None:
        """The seat that he leaves, if he had one. A plane that no AI flies on stays his until it is down."""
        seated = self._seated.get(callsign)
        if not seated or seated.man.left is not None:
            return None
        if ai_takes_over or seated.man.seat:
            seated.man.left = seconds
        else:
            del self._seated[callsign]
        return seated

    def gunner(self, story: Story, seat: int) -> Crewman | None:
        aboard = (man for man in story.crew if man.run == self._run and man.left is None)
        return next((man for man in aboard if man.seat == seat), None)

    def add_scores(self, scores: dict[str, Score]) -> None:
        for callsign, seated in self._seated.items():
            if callsign in scores:
                seated.man.score = _game_score(scores[callsign])
