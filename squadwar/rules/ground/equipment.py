"""Which of the catalogue's vehicles a side uses on a date, and so how fast its columns are."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable
from typing import TypeVar

from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue, Column, ColumnRole, Ship, Static, StaticRole
from squadwar.model.forces import Stock

TRAIN_SPEED = 40
UNLISTED_SPEED = 20
"""km/h for a load that the catalogue has no column type for."""
E = TypeVar("E", Static, Column, Ship)


def _newest_first(entries: Iterable[E], date: dt.date) -> list[E]:
    come = [entry for entry in entries if (entry.first_date or date) <= date]
    return sorted(come, key=lambda entry: entry.first_date or dt.date.min, reverse=True)


def static_types(catalogue: Catalogue, side: Side, role: StaticRole, date: dt.date) -> list[Static]:
    come = _newest_first((entry for entry in catalogue.statics if (entry.side, entry.role) == (side, role)), date)
    return [entry for entry in come if entry.first_date == come[0].first_date]


def column_types(catalogue: Catalogue, side: Side, role: ColumnRole, date: dt.date) -> list[Column]:
    """Newest first. Older types make up the numbers that the newest cannot."""
    return _newest_first((entry for entry in catalogue.columns if (entry.side, entry.role) == (side, role)), date)


def ship_type(catalogue: Catalogue, side: Side, pool: str, date: dt.date) -> Ship:
    """N1: the newest class whose date has come, or else the oldest. A scenario's checks see that there is one."""
    own = [entry for entry in catalogue.ships if (entry.side, entry.role) == (side, pool)]
    return (_newest_first(own, date) or _newest_first(own, dt.date.max)[::-1])[0]


def road_speed(catalogue: Catalogue, side: Side, load: Stock, date: dt.date) -> int:
    """A road column's timetable goes by its slowest part (B3)."""
    parts: list[tuple[ColumnRole, int]] = [("tanks", load.tanks), ("flak", load.flak)]
    parts.append(("trucks", load.supply + load.heavy_flak))
    newest = [column_types(catalogue, side, role, date)[:1] for role, amount in parts if amount]
    return min((types[0].speed if types else UNLISTED_SPEED for types in newest), default=UNLISTED_SPEED)
