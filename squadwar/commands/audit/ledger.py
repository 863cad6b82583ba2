"""`ledger`: the books of every resolved frame, as rows."""

from __future__ import annotations

from squadwar.model.base import Side
from squadwar.model.journal import LOSS_CAUSES, Cause
from squadwar.store.folder import CampaignFolder

_BEFORE_LOSSES: tuple[Cause, ...] = ("reinforcements", "recovered")
_AFTER_LOSSES: tuple[Cause, ...] = ("captured", "ruling")
LEDGER_HEADER = (
    *("frame", "side", "pool", "opening"),
    *_BEFORE_LOSSES,
    *(f"lost_{cause}" for cause in LOSS_CAUSES),
    "consumed",
    *_AFTER_LOSSES,
    "closing",
    "produced",
)
"""A new column goes last, so that a program which counts the columns goes on working."""


def ledger(campaign: CampaignFolder, side: Side | None = None) -> list[tuple[object, ...]]:
    """P1. Losses and consumption are positive amounts to take away; `captured` and `ruling` have signs.

    The loser of a town does not know how much of its dump the captor saved, so its own ledger has it all as overrun.
    """
    rows: list[tuple[object, ...]] = []
    for frame in campaign.resolved_frames():
        for account in frame.journal.books:
            if side not in (None, account.side):
                continue
            changes = dict(account.changes)
            if side:
                lines = (change for entry in frame.journal.entries for change in entry.changes)
                taken = sum(
                    min(c.amount, 0) for c in lines if (c.side, c.pool, c.cause) == (side, account.pool, "captured")
                )
                changes["captured"], changes["overrun"] = (
                    changes.get("captured", 0) - taken,
                    changes.get("overrun", 0) + taken,
                )
            amounts = [changes.get(cause, 0) for cause in _BEFORE_LOSSES]
            amounts += [-changes.get(cause, 0) for cause in (*LOSS_CAUSES, "consumed")]
            amounts += [changes.get(cause, 0) for cause in _AFTER_LOSSES]
            amounts += [account.closing, changes.get("produced", 0)]
            rows.append((frame.number, account.side, account.pool, account.opening, *amounts))
    return rows
