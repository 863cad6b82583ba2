"""What a war keeps of each time that it was restored."""

import datetime as dt
from typing import Annotated, Literal

from msgspec import Meta

from squadwar.model.base import Count, Positive, Record


class Restore(Record):
    """`frame` was open, and `seal` is the number of the last seal before the restore's own.

    `how` is `mended` from the war's own backup, `opened` from one that was downloaded, or `as_it_is` where the war went
    on with files that no backup had. Those are `accepted`, each with its digest, or with none if it was missing.
    """

    frame: Positive
    seal: Count
    at: Annotated[dt.datetime, Meta(tz=True)]
    how: Literal["mended", "opened", "as_it_is"]
    accepted: dict[str, str | None] = {}


class Restores(Record):
    restores: list[Restore] = []
