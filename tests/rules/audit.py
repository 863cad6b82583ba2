"""Counts and checks that share no code with the rules."""

from collections import Counter

POOLS = ("tanks", "supply", "flak", "rail_flak", "heavy_flak")
SHIPS = ("transports", "landing_craft", "escorts")


def holdings(map, state):
    """Each side's amount of each pool, wherever it is: (side, place, pool, amount)."""
    owners = {id: town.owner for id, town in state.towns.items()}
    forces = [(owners[id], id, town) for id, town in state.towns.items()]
    forces += [(owners[map.airfields[id].town], id, field) for id, field in state.airfields.items()]
    forces += [(post.side, post.bridge, post) for post in state.waiting]
    forces += [(arrival.side, "arriving", arrival) for arrival in state.arriving]
    forces += [(side, "reserve", own.reserves) for side, own in state.sides.items()]
    for side, place, force in forces:
        for pool in (*POOLS, *SHIPS, "paratroops"):
            yield side, place, pool, getattr(force, pool, 0)
        for plane, count in getattr(force, "planes", {}).items():
            yield side, place, plane, count


def totals(map, state):
    counted = Counter()
    for side, _, pool, amount in holdings(map, state):
        counted[side, pool] += amount
    return counted


def _changes(entries):
    changes = Counter()
    for entry in entries:
        for change in entry.changes:
            changes[change.side, change.pool] += change.amount
    return changes


def check_books(played):
    """What is on the map after a frame is what was there before, with what the journal says came and went."""
    map, before, after = played.world.map, played.before, played.after
    expected = totals(map, before)
    expected.update(_changes(played.journal.entries[len(before.opening.entries) :] + after.opening.entries))
    assert totals(map, after) == expected, played
    closing = totals(map, after)
    closing.subtract(_changes(after.opening.entries))
    assert Counter({(account.side, account.pool): account.closing for account in played.journal.books}) == closing, (
        played
    )
    for account in played.journal.books:
        assert account.opening + sum(account.changes.values()) == account.closing, played
    captured = [account.changes.get("captured", 0) for account in played.journal.books]
    assert sum(captured) == 0, played


def check_position(played):
    """Nothing is negative, and nothing stands where it cannot."""
    map, state = played.world.map, played.after
    for side, place, pool, amount in holdings(map, state):
        assert amount >= 0 and (side or not amount), (played, place, pool)
        assert not (amount and pool in SHIPS) or place in ("reserve", "arriving") or f"port:{place}" in map.ports, (
            played
        )
    for force in (*state.towns.values(), *state.waiting):
        assert 0 <= force.supplied <= force.tanks, played
        assert state.winner or force.supplied == force.tanks or not force.supply, played
    for field in state.airfields.values():
        assert all(0 < count <= field.planes[plane] for plane, count in field.ready.items()), played
        assert 0 <= field.closed_for <= 3 and not (field.closed_for and field.planes), played
    for post in state.waiting:
        assert post.side in (state.towns[post.behind].owner, state.towns[post.ahead].owner), played
    assert all(1 <= spans <= map.bridges[id].spans for id, spans in state.bridges.items()), played


def regions(map, fallen, way):
    """Which towns and river banks can reach one another by road or by rail, with these bridges down.

    A bank is (bridge, the town on that side of it).
    """
    region = {}

    def find(spot):
        while region.setdefault(spot, spot) != spot:
            spot = region[spot]
        return spot

    for link in map.links:
        if link.kind == way:
            one, other = link.between
            last = one
            for bridge in link.bridges:
                region[find(last)] = find((bridge, one))
                last = (bridge, other)
                if bridge not in fallen:
                    region[find((bridge, one))] = find(last)
            region[find(last)] = find(other)
    return find
