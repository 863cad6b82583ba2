"""Bodies of tanks, supply, flak and planes, on the map and off it."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator
from operator import attrgetter
from typing import TypedDict, cast

from squadwar.model.base import Count, Record, Side
from squadwar.model.map import Map, Way
from squadwar.model.pools import GROUND_POOLS as GROUND_POOLS
from squadwar.model.pools import GUNS, POOLS, RAIL_ONLY, SHIPS, STOCK_POOLS
from squadwar.model.pools import is_plane as is_plane

_EACH_POOL = attrgetter(*STOCK_POOLS)


class Amounts(TypedDict):
    tanks: int
    supply: int
    flak: int
    rail_flak: int
    heavy_flak: int
    transports: int
    landing_craft: int
    escorts: int


class _PoolsByKeyword(Record, kw_only=True):
    """Programs give the other pools, and the fields that follow them, by position."""

    heavy_flak: Count = 0
    transports: Count = 0
    landing_craft: Count = 0
    escorts: Count = 0


class Stock(_PoolsByKeyword):
    """An amount of each ground pool, and of each kind of ship. A town's ships lie in its port."""

    tanks: Count = 0
    supply: Count = 0
    flak: Count = 0
    rail_flak: Count = 0

    def as_keywords(self) -> Amounts:
        """Every pool, for making another record that holds as much."""
        return cast(Amounts, {pool: getattr(self, pool) for pool in STOCK_POOLS})

    def amounts(self) -> Iterator[tuple[str, int]]:
        """Each pool that is not empty, with its amount."""
        return ((pool, amount) for pool in STOCK_POOLS if (amount := getattr(self, pool)))

    @property
    def empty(self) -> bool:
        return not any(_EACH_POOL(self))

    @property
    def guns(self) -> int:
        """Flak of every kind."""
        return sum(getattr(self, pool) for pool in GUNS)

    @property
    def ships(self) -> dict[str, int]:
        """Each kind of ship that it has, with their number."""
        return {pool: number for pool in SHIPS if (number := getattr(self, pool))}

    @property
    def rail_only(self) -> list[str]:
        """The pools in it that need a railway."""
        return [pool for pool in RAIL_ONLY if getattr(self, pool)]

    def cannot_go_by(self, way: str) -> list[str]:
        """The pools in it that do not travel by `road`, `rail` or `sea`."""
        return [pool for pool, _ in self.amounts() if way not in POOLS[pool].ways]

    def change(self, pool: str, amount: int) -> None:
        setattr(self, pool, getattr(self, pool) + amount)

    def add(self, other: Stock, sign: int = 1) -> None:
        for pool, amount in other.amounts():
            self.change(pool, sign * amount)


class _ForceByKeyword(Stock, kw_only=True):
    silent: Count = 0


class Force(_ForceByKeyword):
    """Ground forces on the map. `supplied` of the tanks drew supply this frame (S2).

    `silent` of the heavy guns drew none (P8).
    """

    supplied: Count = 0

    def change(self, pool: str, amount: int) -> None:
        """Losses fall on unsupplied tanks first (S2)."""
        Stock.change(self, pool, amount)
        self.supplied = min(self.supplied, self.tanks)

    def join(self, other: Force) -> None:
        self.add(other)
        self.supplied += other.supplied

    def take(self, *pools: str) -> Force:
        """Remove whole pools (all, if none is named) and return them."""
        taken = Force()
        for pool in pools or STOCK_POOLS:
            setattr(taken, pool, getattr(self, pool))
            setattr(self, pool, 0)
        if taken.tanks:
            taken.supplied, self.supplied = self.supplied, 0
        return taken


class Waiting(Force, kw_only=True):
    """A force at a bridge, on the bank that faces the town `behind` it (B4)."""

    side: Side
    bridge: str
    behind: str
    ahead: str
    way: Way = "road"


class Arrival(Stock, kw_only=True):
    """Reserves on their way in (P7). Those `marching` to a flank town appear once `delay` frames have gone by."""

    side: Side
    to: str
    marching: bool = False
    delay: Count = 0


class Reserves(Stock):
    """What waits off map (P5)."""

    paratroops: Count = 0
    planes: dict[str, Count] = {}

    def pools(self) -> dict[str, int]:
        """Every pool that is not empty; a plane type is a pool of its own."""
        return {pool: n for pool, n in [*self.amounts(), ("paratroops", self.paratroops), *self.planes.items()] if n}

    def change(self, pool: str, amount: int) -> None:
        if is_plane(pool):
            adjust(self.planes, pool, amount)
        else:
            Stock.change(self, pool, amount)


class Reinforcement(Reserves, kw_only=True):
    """Joins the reserves in the first frame that opens on or after its date."""

    date: dt.date


def adjust(counts: dict[str, int], key: str, amount: int) -> None:
    """Change a count, and keep no zeros."""
    counts[key] = counts.get(key, 0) + amount
    if not counts[key]:
        del counts[key]


def pools_on(map: Map) -> tuple[str, ...]:
    """What a town can hold in a war on this map. Only a war with ships has ports."""
    return STOCK_POOLS if map.ports else GROUND_POOLS
