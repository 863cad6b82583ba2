"""What follows from a map alone is worked out once.

It is kept on the map, as the map's own cached properties are, since a map cannot be a dict's key.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from squadwar import moved
from squadwar.model.map import Map

T = TypeVar("T")
__getattr__ = moved.old_names(__name__)


def once_per_map(work_out: Callable[[Map], T]) -> Callable[[Map], T]:
    """For any object. It lasts as long as the map's record."""

    @wraps(work_out)
    def remembered(map: Map) -> T:
        kept: dict[str, T] = vars(map)
        if work_out.__name__ not in kept:
            kept[work_out.__name__] = work_out(map)
        return kept[work_out.__name__]

    return remembered
