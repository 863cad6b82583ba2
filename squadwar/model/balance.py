"""What many simulated wars of one scenario came to."""

import math
from collections import Counter
from typing import Literal

from msgspec import Struct

from squadwar.model.base import Side, enemy

_Z95 = 1.96
FAIR = (0.4, 0.6)
DOMINANT = 0.65
"""A doctrine that wins more than this share against every other is a trick."""


def _wilson(share: float, wars: int) -> tuple[float, float, float]:
    spread = _Z95**2 / wars
    centre = (share + spread / 2) / (1 + spread)
    half = _Z95 * math.sqrt((share * (1 - share) + spread / 4) / wars) / (1 + spread)
    return share, max(0, centre - half), min(1, centre + half)


class WarSummary(Struct):
    """`winner` is a side, `draw`, or `undecided`. `starved` counts the frames short of supply at each place."""

    winner: str
    frames: int
    changed_hands: dict[str, int]
    starved: dict[tuple[Side, str], int]


class Series(Struct):
    """Wars in the order of their seeds."""

    title: str
    wars: list[WarSummary]

    def wins(self, winner: str) -> int:
        return sum(war.winner == winner for war in self.wars)

    def share(self, side: Side) -> float:
        """Of the wars, with half of each that nobody won."""
        return (len(self.wars) + self.wins(side) - self.wins(enemy(side))) / 2 / len(self.wars)

    @property
    def verdict(self) -> Literal["fair", "unfair", "too few"]:
        """Fair if the 95% interval lies within `FAIR`. Unfair if the share does not, and chance cannot explain it."""
        share, low, high = _wilson(self.share("red"), len(self.wars))
        if low >= FAIR[0] and high <= FAIR[1]:
            return "fair"
        if (share > FAIR[1] and low > 0.5) or (share < FAIR[0] and high < 0.5):
            return "unfair"
        return "too few"

    def win_rate(self, winner: str) -> tuple[float, float, float]:
        """The share of wars, and its 95% Wilson score interval."""
        return _wilson(self.wins(winner) / len(self.wars), len(self.wars))

    @property
    def mean_frames(self) -> float:
        return sum(war.frames for war in self.wars) / len(self.wars)

    @property
    def changed_hands(self) -> Counter[str]:
        return sum((Counter(war.changed_hands) for war in self.wars), Counter())

    @property
    def starved(self) -> Counter[tuple[Side, str]]:
        return sum((Counter(war.starved) for war in self.wars), Counter())


class DoctrineTable(Struct):
    """`shares` has what the first of each pair won against the second, over so many `wars`."""

    summaries: dict[str, str]
    shares: dict[tuple[str, str], float] = {}
    wars: int = 0

    def worst(self, doctrine: str) -> float:
        """Its share against the doctrine that does best against it."""
        return min(share for (one, _), share in self.shares.items() if one == doctrine)

    @property
    def dominant(self) -> list[str]:
        return [doctrine for doctrine in self.summaries if self.worst(doctrine) > DOMINANT]


class AirStudy(Struct):
    """The wars in which each side has no aircraft, and those in which its pilots are a step more skilled."""

    grounded: dict[Side, Series]
    skilled: dict[Side, Series]


class Tuning(Struct):
    """With `added` more tanks, a side's reserves hold so many `tanks` and so much `supply`, and `series` is played."""

    side: Side
    added: int
    tanks: int
    supply: int
    series: Series


class Study(Struct):
    """All that one run of `balance` found. The first series is the scenario as written."""

    name: str
    seed: str
    series: list[Series]
    doctrines: DoctrineTable | None = None
    air: AirStudy | None = None
    tuning: Tuning | None = None
    model: str = "fitted"
