"""The table of scores that a co-op's host appends to the log, after `Mission END`."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from squadwar.il2.events import Event

TARGETS = ("Aircraft", "Static Aircraft", "Tank", "Car", "Artillery", "AAA", "Wagon", "Ship")
"""What the table counts kills of. Version 4.10 adds `Radio`. No version counts bridges."""
SHOTS = ("Fire Bullets", "Hit Bullets", "Hit Air Bullets", "Fire Roskets", "Hit Roskets", "Fire Bombs", "Hit Bombs")
"""The spelling is the game's."""
_RULE = "-" * 55


class Score(Struct):
    """One pilot's block. `enemy` and `friend` give the kills by the words of `TARGETS`, and `shots` by `SHOTS`."""

    pilot: str
    state: str = ""
    """`In Flight`, `Landed at Airfield`, `Emergency Landed`, `Hit the Silk`, `Captured`, `KIA` or `Left the Game`."""
    enemy: dict[str, int] = {}
    friend: dict[str, int] = {}
    shots: dict[str, int] = {}


def _fill(score: Score, item: str, value: str) -> None:
    whose, _, target = item.removesuffix(" Kill").partition(" ")
    if item == "State":
        score.state = value
    elif value.isascii() and value.isdigit() and len(value) < 10:
        if item in SHOTS:
            score.shots[item] = int(value)
        elif whose in ("Enemy", "Friend"):
            (score.enemy if whose == "Enemy" else score.friend)[target] = int(value)


def read_scores(events: Iterable[Event]) -> dict[str, Score]:
    """Each pilot's last whole block. One that a crash cut short is left out."""
    whole: dict[str, Score] = {}
    score = Score("")
    for event in events:
        if event.kind != "score" or not event.item:
            continue
        if event.item == "Name":
            score = Score(event.value or "")
        _fill(score, event.item, event.value or "")
        if score.pilot and len(score.shots) == len(SHOTS):
            whole[score.pilot] = score
    return whole


def score_lines(scores: list[Score]) -> Iterator[str]:
    """The table as the game writes it. The points are left at 0, as nothing reads them."""
    for score in scores:
        yield from (_RULE, f"Name: \t{score.pilot}", "Score: \t0", f"State: \t{score.state}")
        for whose, kills in (("Enemy", score.enemy), ("Friend", score.friend)):
            yield from (f"{whose} {target} Kill: \t{kills.get(target, 0)}" for target in TARGETS)
        yield from (f"{item}: \t{score.shots.get(item, 0)}" for item in SHOTS)
    if scores:
        yield _RULE
