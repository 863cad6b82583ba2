"""Chapter P: the force pools, what enters them, and the books."""

from __future__ import annotations

from collections import Counter

from squadwar.model.base import SIDES, Side
from squadwar.model.journal import Account, Cause, Entry
from squadwar.model.map import Map
from squadwar.model.notes.frame import Entered, EntryLost, Reinforced
from squadwar.model.pools import STOCK_POOLS
from squadwar.model.problems import Refusal
from squadwar.model.state import State
from squadwar.rules.frames.working_state import WorkingState, booked

Pools = dict[Side, dict[str, int]]


def count_pools(map: Map, state: State) -> Pools:
    """Everything that each side has, counted where it stands."""
    pools = {side: Counter(state.sides[side].reserves.pools()) for side in SIDES}
    for town in state.towns.values():
        if town.owner:
            pools[town.owner].update(dict(town.amounts()))
    for id, airfield in state.airfields.items():
        if owner := state.towns[map.airfields[id].town].owner:
            pools[owner].update({**dict(airfield.amounts()), **airfield.planes})
    for force in (*state.waiting, *state.arriving):
        pools[force.side].update(dict(force.amounts()))  # type: ignore[attr-defined]
    return {side: dict(sorted(pool.items())) for side, pool in pools.items()}


def books(opening: Pools, entries: list[Entry], closing: Pools) -> list[Account]:
    """P1. The two counts come from the map and the changes from the journal, so a slip in either shows."""
    changes: dict[tuple[Side, str], Counter[Cause]] = {}
    for entry in entries:
        for change in entry.changes:
            changes.setdefault((change.side, change.pool), Counter())[change.cause] += change.amount
    accounts = []
    for side in SIDES:
        names = {*opening.get(side, {}), *closing[side], *(pool for owner, pool in changes if owner == side)}
        for pool in [*STOCK_POOLS, *sorted(names - set(STOCK_POOLS), key=lambda name: (name != "paratroops", name))]:
            start, end = opening.get(side, {}).get(pool, 0), closing[side].get(pool, 0)
            account = Account(side, pool, start, end, dict(changes.get((side, pool), {})))
            if (expected := start + sum(account.changes.values())) != end or end < 0:
                raise Refusal.of("war.books_unbalanced", side=side, expected=expected, pool=pool, end=end)
            if pool in names:
                accounts.append(account)
    return accounts


def reinforce(working: WorkingState) -> None:
    """P5: reinforcements whose date has come join the reserves."""
    for side, own in working.state.sides.items():
        for due in [batch for batch in own.reinforcements if batch.date <= working.state.date]:
            own.reinforcements.remove(due)
            for pool, amount in due.pools().items():
                own.reserves.change(pool, amount)
            changes = booked(side, "reinforcements", due.pools(), 1)
            working.note("P5", Reinforced(force=due.pools()), None, side, changes=changes)


def place_arrivals(working: WorkingState) -> None:
    """P7: what entered appears in its town, or stays off map if the town fell."""
    arriving, working.state.arriving = working.state.arriving, []
    for arrival in arriving:
        own, force = working.state.sides[arrival.side], dict(arrival.amounts())
        if arrival.delay:
            arrival.delay -= 1
            working.state.arriving.append(arrival)
        elif working.holder(arrival.to) == arrival.side:
            working.state.towns[arrival.to].add(arrival)
            own.tanks_fielded += arrival.tanks
            working.note("P7", Entered(force=force), arrival.to, arrival.side)
        else:
            own.reserves.add(arrival)
            working.note("P7", EntryLost(force=force), arrival.to, arrival.side)
