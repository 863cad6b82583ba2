"""Chapter L, and fair play: what is told of the humans who flew."""

from typing import Literal

from squadwar.model.catalogue import Nation
from squadwar.model.lives import Death, Deed
from squadwar.model.notes.base import Note

Trouble = Literal["wounded", "crippled", "fight"]
Help = Literal["skill", "number"]


class PilotPromoted(Note, tag="pilot_promoted"):
    """It is `too_late` if the same sortie ended his life."""

    pilot: str
    nation: Nation
    rank: int
    too_late: bool = False


class Decorated(Note, tag="decorated"):
    """The fields of an `Award`. It is `too_late` if the same sortie ended his life."""

    pilot: str
    nation: Nation
    grade: int
    deed: Deed
    count: int
    frame: int
    near: str | None
    too_late: bool
    as_gunner: bool = False


class LifeEnded(Note, tag="life_ended"):
    pilot: str
    nation: Nation
    rank: int
    how: Death
    near: str | None
    sorties: int


class LivesPaidFor(Note, tag="lives_paid_for"):
    lives: int
    supply: int


class LeftInTrouble(Note, tag="left_in_trouble"):
    """A26. `forfeit` says that the war's setting took his plane for it."""

    pilot: str
    why: Trouble
    minute: int
    forfeit: bool


class TurnoutTaken(Note, tag="turnout_taken"):
    """A20: from the sign-ups."""

    pilots: int


class TurnoutChecked(Note, tag="turnout_checked"):
    """More `flew` than were `counted`. The side gained `unearned` steps of skill, or planes, by its `kind`."""

    counted: int
    flew: int
    unearned: int
    kind: Help


class PastTheLimit(Note, tag="past_the_limit"):
    """A4: a side flew more `sorties` in a dogfight than its `limit`. These `pilots` flew the last, and lose `kills`."""

    sorties: int
    limit: int
    pilots: list[str]
    kills: int


class HostSeatTaken(Note, tag="host_seat_taken"):
    """A27. Those who only `looked` were shown the side's briefing. `km` is 0 unless the plane strayed that far."""

    sat: list[str]
    looked: list[str]
    kills: int
    km: int
