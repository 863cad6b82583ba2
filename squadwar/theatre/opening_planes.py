"""The planes that a nation opens a war with on a date."""

from __future__ import annotations

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable

from squadwar.model.base import Side
from squadwar.model.catalogue import Aircraft, Catalogue, Role
from squadwar.model.seaplanes import is_seaplane
from squadwar.rules.air.loadouts import HEAVY_BRIDGE_TNT

_LENT_HANDICAP = dt.timedelta(days=366)
"""A lent type displaces one of the nation's own only if it is newer by more than this."""
_OUTDATED = dt.timedelta(days=5 * 365)
"""At this age a strike type gives way to an ally's."""
_Wishes = Callable[[str, Aircraft], list[bool]]
"""Whether a type has each thing that is wished for, the weightiest first."""


def in_service(catalogue: Catalogue, side: Side, date: dt.date) -> dict[str, Aircraft]:
    """`catalogue` is one from `for_nations`, in which a type's `nation` is the one that flies it. No seaplanes (A4)."""
    return {
        name: plane
        for name, plane in catalogue.aircraft.items()
        if plane.side == side and plane.had_from <= date and not is_seaplane(plane)
    }


def _newness(plane: Aircraft) -> tuple[dt.date, int]:
    """Of two types of one date, the faster."""
    return plane.first_date - _LENT_HANDICAP * (plane.nation in plane.lent), plane.cruise


def _drops_any_bridge(catalogue: Catalogue, name: str) -> bool:
    load = catalogue.load(name, catalogue.aircraft[name].loadout_for.get("bridge_attack", "default"))
    return bool(load and load.tnt > HEAVY_BRIDGE_TNT)


def _on_offer(catalogue: Catalogue, ally: Catalogue, side: Side, date: dt.date) -> dict[str, Aircraft]:
    """The nation's types and its ally's. If pilots can fly no fighter of those, the nation's first one comes early."""

    def is_for_pilots(plane: Aircraft) -> bool:
        return plane.cockpit and plane.arm == "fighter"

    types = in_service(catalogue, side, date)
    types |= {name: plane for name, plane in in_service(ally, side, date).items() if name not in types}
    if not any(map(is_for_pilots, types.values())):
        to_come = [pair for pair in in_service(catalogue, side, dt.date.max).items() if is_for_pilots(pair[1])]
        types.update(sorted(to_come, key=lambda pair: pair[1].had_from)[:1])
    return types


def opening_planes(catalogue: Catalogue, side: Side, date: dt.date, ally: Catalogue | None = None) -> dict[str, int]:
    """Fighters, a strike type, bombers that can drop any bridge, scouts and transports.

    The `ally` fills a gap, except among the bombers: a nation with none has more of its strike type.
    """
    own, types = in_service(catalogue, side, date), _on_offer(catalogue, ally or Catalogue(), side, date)
    planes: Counter[str] = Counter()

    def best(role: Role, wishes: _Wishes, among: Iterable[str] = types) -> str | None:
        """The newest of the types that best meet the wishes."""
        able = [name for name in among if role in types[name].roles]
        return max(able, key=lambda name: (wishes(name, types[name]), _newness(types[name])), default=None)

    def as_fighter(name: str, plane: Aircraft) -> list[bool]:
        return [plane.cockpit, name in own, plane.arm == "fighter", plane.mainstay]

    def as_strike(name: str, plane: Aircraft) -> list[bool]:
        modern = date - plane.first_date < _OUTDATED
        lent_fighter = plane.arm == "fighter" and plane.nation in plane.lent
        return [
            plane.cockpit,
            name != fighter,
            modern,
            name in own,
            plane.mainstay,
            plane.arm == "attack",
            not lent_fighter,
        ]

    def as_bomber(_: str, plane: Aircraft) -> list[bool]:
        return [plane.arm == "bomber", plane.mainstay, plane.cockpit]

    def as_support(name: str, plane: Aircraft) -> list[bool]:
        return [name in own, plane.mainstay, plane.arm in ("recon", "transport"), plane.cockpit]

    fighter = best("fighter", as_fighter)
    strike = best("bomber", as_strike)
    bomber = best("bomber", as_bomber, [name for name in own if name != fighter and _drops_any_bridge(catalogue, name)])
    scout, transport = best("recon", as_support), best("transport", as_support)
    for name, count in ((fighter, 14), (strike, 10), (bomber or strike, 4), (scout, 3), (transport, 2)):
        if name:
            planes[name] += count
    return dict(planes)
