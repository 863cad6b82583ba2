"""The record that each step of a war leaves, so that neither squad has to trust the GM."""

import hmac
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from squadwar.model.base import SIDES, Positive, Record, Side, digest, enemy
from squadwar.model.journal import Settlement

SEAL_LENGTH = 24
Step = Literal[
    "begun",
    "upgraded",
    "surveyed",
    "filed",
    "built",
    "resumed",
    "imported",
    "discarded",
    "ruled",
    "withdrawn",
    "resolved",
    "undone",
    "restored",
    "planned",
]
SECOND = "second-"
"""How the name of a second plan's file begins (F11). The step `planned` files only such plans."""


class Seal(Record):
    """`seal` is the part that is posted. `files` has a digest of each file that counts, as the step left it.

    `filed` names the orders that the step took in. `version` is that of the builder or of the log reader, where the
    step used one; no release that seals has version 1. A frame that the sides closed (F10) has their `settlement`.
    """

    number: Positive
    step: Step
    frame: Positive
    release: str
    files: dict[str, str]
    filed: list[str] = []
    version: Annotated[int, Meta(ge=2)] | None = None
    seal: str = ""
    settlement: Settlement | None = None

    def sides_filed(self, *, second: bool = False) -> list[Side]:
        prefix = SECOND if second else ""
        return [side for side in SIDES if any(name.startswith(prefix + side) for name in self.filed)]

    def _what(self) -> str:
        if not (ending := self.settlement):
            filed = {"orders": self.sides_filed(), "second plan": self.sides_filed(second=True)}
            what = ", ".join(f"{' and '.join(sorted(sides))} {kind}" for kind, sides in filed.items() if sides)
            return f"{what} filed" if self.step in ("filed", "planned") else self.step
        if ending.winner == "draw":
            return "draw agreed"
        return f"{enemy(ending.winner)} conceded" if ending.how == "conceded" else f"win for {ending.winner} agreed"

    def line(self) -> str:
        """The seal as it is posted. It tells that a step was taken, and nothing secret of what the step holds."""
        return f"Seal: {self.seal} (frame {self.frame}, {self._what()}, squadwar {self.release})."


def sealed(record: Seal, previous: str, seed: str) -> str:
    """The seal of a step and of all before it. The secret seed salts it, so no guess at the orders can be tried."""
    message = f"seal|{previous}|{digest(replace(record, seal=''))}"
    return hmac.new(seed.encode(), message.encode(), "sha256").hexdigest()[:SEAL_LENGTH]
