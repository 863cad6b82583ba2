"""Who sits in which plane of a dogfight, and whether the orders gave it. The server offers all that stand ready."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from squadwar.il2.events import LOSS_KINDS, Event, split_actor
from squadwar.model.host_link import Field


@dataclass(eq=False)
class Taken:
    """`pilot` is the name that the server lists him under. `stock` is the number of his field, and his plane's key."""

    pilot: str
    stock: tuple[int, str]
    is_ordered: bool
    has_flown: bool = False


class Planes:
    """A plane that is left before take-off is free for another pilot. One that has flown or is lost is used up."""

    def __init__(self, fields: Sequence[Field]) -> None:
        self._fields = fields
        self._used: Counter[tuple[int, str]] = Counter()
        self._taken: dict[str, Taken] = {}

    def not_ordered(self) -> list[Taken]:
        """Those that a pilot is still in."""
        return [taken for taken in self._taken.values() if not taken.is_ordered]

    def note(self, event: Event) -> None:
        if not self._fields:
            return
        owner, key = split_actor(event.actor or "")
        taken = self._taken.get(owner or "")
        is_his_plane = taken is not None and taken.stock[1] == key
        if event.kind in ("refly", "disconnected"):
            self._leave(event.pilot or "")
        elif event.kind == "seat_occupied" and owner and not event.seat and not is_his_plane:
            self._leave(owner)
            self._take(owner, key, event)
        elif taken and is_his_plane and (event.kind == "in_flight" or event.kind in LOSS_KINDS):
            taken.has_flown = True
            if event.kind in LOSS_KINDS:
                self._leave(owner or "")

    def _is_free(self, field: int, key: str) -> bool:
        return self._used[field, key] < self._fields[field].planes.get(key, 0)

    def _field_of(self, key: str, event: Event) -> int:
        """Some mods log every seat at 0, 0. Then any field that has such a plane free may be his."""
        numbers, at = range(len(self._fields)), event.position
        if not any(at):
            return max(numbers, key=lambda number: self._is_free(number, key))
        return min(numbers, key=lambda number: math.dist(self._fields[number].position, at))

    def _take(self, owner: str, key: str, event: Event) -> None:
        field = self._field_of(key, event)
        is_ordered = self._is_free(field, key)
        if is_ordered:
            self._used[field, key] += 1
        self._taken[owner] = Taken(event.pilot or owner, (field, key), is_ordered)

    def _leave(self, owner: str) -> None:
        taken = self._taken.pop(owner, None)
        if taken and taken.is_ordered and not taken.has_flown:
            self._used[taken.stock] -= 1
