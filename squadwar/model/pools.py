"""P1: the pools that have fixed names. Every other pool is a plane type."""

from typing import NamedTuple


class Pool(NamedTuple):
    """`ways` are how it can travel on the map, and `kinds` the objects that stand for it in a mission."""

    singular: str
    plural: str
    ways: tuple[str, ...]
    kinds: tuple[str, ...]


POOLS = {
    "tanks": Pool("tank", "tanks", ways=("road", "sea"), kinds=("tank",)),
    "supply": Pool("supply", "supply", ways=("road", "rail", "sea"), kinds=("truck", "carriage")),
    "flak": Pool("flak", "flak", ways=("road", "sea"), kinds=("flak",)),
    "rail_flak": Pool("rail flak", "rail flak", ways=("rail",), kinds=("flak",)),
    "heavy_flak": Pool("heavy gun", "heavy guns", ways=("road", "sea"), kinds=("flak",)),
    "paratroops": Pool("stick of paratroops", "sticks of paratroops", ways=(), kinds=()),
    "transports": Pool("transport ship", "transport ships", ways=("sea",), kinds=("transport",)),
    "landing_craft": Pool("landing craft", "landing craft", ways=("sea",), kinds=("landing_craft",)),
    "escorts": Pool("escort ship", "escort ships", ways=("sea",), kinds=("escort",)),
}
STOCK_POOLS = tuple(name for name, pool in POOLS.items() if pool.ways)
"""All that a town can hold."""
SHIPS = tuple(name for name, pool in POOLS.items() if pool.ways == ("sea",))
SHIP_KINDS = {POOLS[name].kinds[0]: name for name in SHIPS}
"""Each kind of object that is a ship, with its pool."""
GROUND_POOLS = tuple(name for name in STOCK_POOLS if name not in SHIPS)
GUNS = tuple(name for name, pool in POOLS.items() if "flak" in pool.kinds)
GOODS = ("supply", "tanks")
"""What a factory can make, besides planes."""
RAIL_ONLY = tuple(name for name, pool in POOLS.items() if pool.ways == ("rail",))


def is_plane(pool: str) -> bool:
    return pool not in POOLS


def carried_by(way: str) -> list[str]:
    """The pools that can go by `road`, `rail` or `sea`."""
    return [name for name, pool in POOLS.items() if way in pool.ways]


def plural(pool: str) -> str:
    """What people call a pool."""
    return POOLS[pool].plural if pool in POOLS else pool


def pool_of_kind(kind: str, on_rails: bool, heavy: bool = False) -> str | None:
    """The pool that pays for a ground object. Flak on rails is a pool of its own, and so is heavy flak."""
    if heavy:
        return "heavy_flak"
    fitting = [name for name, pool in POOLS.items() if kind in pool.kinds]
    way = "rail" if on_rails else "road"
    return min(fitting, key=lambda name: way not in POOLS[name].ways, default=None)
