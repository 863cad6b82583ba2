"""The record that each step of a war leaves, so that neither squad has to trust the GM."""

import hmac
import re
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from squadwar.model.base import Positive, Record, digest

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
]


class Seal(Record):
    """`seal` is the part that is posted. `files` has a digest of each file that counts, as the step left it.

    `filed` names the orders that the step took in. `version` is that of the builder or of the log reader, where the
    step used one; no release that seals has version 1.
    """

    number: Positive
    step: Step
    frame: Positive
    release: str
    files: dict[str, str]
    filed: list[str] = []
    version: Annotated[int, Meta(ge=2)] | None = None
    seal: str = ""

    def line(self) -> str:
        """The seal as it is posted. It tells that a step was taken, and nothing of what the step holds."""
        sides = sorted({re.split(r"[-.]", name)[0] for name in self.filed})
        what = f"{' and '.join(sides)} orders filed" if self.step == "filed" else self.step
        return f"Seal: {self.seal} (frame {self.frame}, {what}, squadwar {self.release})."


def sealed(record: Seal, previous: str, seed: str) -> str:
    """The seal of a step and of all before it. The secret seed salts it, so no guess at the orders can be tried."""
    message = f"seal|{previous}|{digest(replace(record, seal=''))}"
    return hmac.new(seed.encode(), message.encode(), "sha256").hexdigest()[:SEAL_LENGTH]
