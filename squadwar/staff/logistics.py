"""The staff's orders for supply, bridge repair and reserves."""

from __future__ import annotations

from squadwar.model.orders import RESERVE, Entering, Move, Transfer
from squadwar.rules.air.air_checks import has_a_base, is_open
from squadwar.rules.ground import routes
from squadwar.rules.ground.ground_checks import entry_towns
from squadwar.staff.appreciation import Appreciation
from squadwar.staff.plan import Plan

FRAMES_OF_SUPPLY = 4
"""What the staff tries to keep with each tank."""
SUPPLY_FOR_HEAVY_FLAK = 6
"""It calls in heavy guns only while it has so much for each tank (P8)."""


def _surplus(plan: Plan, town: str, frames: int = FRAMES_OF_SUPPLY) -> int:
    return plan.towns[town].supply + plan.supply_coming[town] - frames * plan.tanks_next_frame(town)


def _by_rail(plan: Plan, source: str, goal: str) -> bool:
    view = plan.view
    journey = routes.from_town(view.map, view.owners, view.bridges, view.side, source, goal, "rail")
    return journey is not None and routes.passable(journey, view.bridges)


def _top_up(plan: Plan, known: Appreciation, town: str, frames: int) -> None:
    """A town with supply for fewer than `frames` draws on the nearest that have more."""
    if _surplus(plan, town, frames) >= 0:
        return
    short = -_surplus(plan, town)
    for source, links in known.steps_to(town).items():
        amount = min(short, _surplus(plan, source, frames), plan.towns[source].supply)
        if amount > 1 and links and (to := known.next_town(source, town)):
            short -= amount
            train = links > 1 and _by_rail(plan, source, town)
            move = Move(supply=amount, origin=source, to=town if train else to, by="train" if train else None)
            plan.move(move, f"Keep the tanks at {plan.view.map.label(town)} supplied.")


def supply(plan: Plan, known: Appreciation, front: list[str]) -> None:
    """Each town in need is served once, the neediest first. What is then left behind the lines moves up to `front`."""
    frames_left = {
        town: (own.supply + plan.supply_coming[town]) // tanks
        for town, own in plan.towns.items()
        if (tanks := plan.tanks_next_frame(town))
    }
    for town in sorted(frames_left, key=frames_left.__getitem__):
        _top_up(plan, known, town, 2 if frames_left[town] < 2 else FRAMES_OF_SUPPLY)
    for town in plan.towns if front else ():
        amount = min(_surplus(plan, town), plan.towns[town].supply)
        if amount >= 6 and (to := known.next_town(town, *front)):
            plan.move(Move(supply=amount, origin=town, to=to), "Bring idle supply up to the front.")


def repair(plan: Plan, known: Appreciation, target: str) -> None:
    """A bridge in no man's land does not mend itself (B2)."""
    view = plan.view
    for town in (town for town in known.jump_off(target) if target in view.map.neighbours(town)):
        fallen = [
            c.bridge
            for c in routes.crossings([routes.whole(view.map.neighbours(town)[target], town)])
            if view.bridges[c.bridge]
        ]
        if fallen and plan.towns[town].supply >= (spans := view.bridges[fallen[0]]):
            reason = f"Repair {view.map.label(fallen[0])} to open the road to {view.map.label(target)}."
            plan.move(Move(supply=spans, origin=town, to=target, repair=spans), reason)


def call_reserves(plan: Plan, known: Appreciation, front: list[str]) -> None:
    """Only as many tanks as there is supply for, at the entry town nearest the front."""
    view, reserves = plan.view, plan.view.own.reserves
    steps = known.steps_to(*front)
    town = min(
        entry_towns(view), key=lambda town: (steps.get(town, 99) + (town not in view.own.entry), town), default=None
    )
    if not town:
        return
    on_map = sum(own.tanks for own in view.towns.values())
    stock = reserves.supply + sum(own.supply for own in view.towns.values())
    tanks = max(0, min(reserves.tanks, stock // 3 - on_map))
    points = min(reserves.supply, FRAMES_OF_SUPPLY * tanks + 2 * on_map)
    heavy = reserves.heavy_flak if stock >= SUPPLY_FOR_HEAVY_FLAK * (on_map + tanks) else 0
    entering = Entering(tanks=tanks, supply=points, flak=reserves.flak, heavy_flak=heavy, to=town)
    if not entering.empty:
        plan.add("reserves", entering, f"Bring reserves in at {view.map.label(town)}, the entry nearest the front.")


def replace_planes(plan: Plan, known: Appreciation) -> None:
    """To the open airfield that is least threatened and least crowded."""
    view = plan.view
    crowd = {id: sum(airfield.planes.values()) for id, airfield in view.airfields.items() if is_open(view, id)}
    for plane, waiting in view.own.reserves.planes.items() if crowd else ():
        count = min(waiting, plan.extras.most_replacements.get(plane, waiting), plan.at_rear.get(plane, waiting))
        if count and has_a_base(view, plane) and view.catalogue.aircraft[plane].first_date <= view.date:
            to = min(crowd, key=lambda id: (crowd[id] + 3 * known.threat(view.map.airfields[id].town), id))
            crowd[to] += count
            plan.add("transfers", Transfer(plane, count, RESERVE, to), f"Bring the {plane} in from reserve.")


def move_flak(plan: Plan, known: Appreciation, front: list[str]) -> None:
    """Flak that guards no tanks goes up to the front, where the enemy's bombers will come."""
    for town, own in plan.towns.items() if front else ():
        if own.flak and not plan.tanks_next_frame(town) and (to := known.next_town(town, *front)):
            plan.move(Move(flak=own.flak, origin=town, to=to), "Bring the flak up to guard the tanks.")
    _move_heavy_flak(plan, known)


def _move_heavy_flak(plan: Plan, known: Appreciation) -> None:
    """To the airfield with the most planes, which is where level bombers will come."""
    view = plan.view
    if not view.airfields or not any(own.heavy_flak for own in plan.towns.values()):
        return
    airfield = max(view.airfields, key=lambda id: (sum(view.airfields[id].planes.values()), id))
    goal, reason = view.map.airfields[airfield].town, f"Guard {view.map.label(airfield)} with the heavy flak."
    for town, own in plan.towns.items():
        if own.heavy_flak and (to := airfield if town == goal else known.next_town(town, goal)):
            plan.move(Move(heavy_flak=own.heavy_flak, origin=town, to=to), reason)


def irregulars(plan: Plan, known: Appreciation) -> None:
    """Partisan raids (V14) and demolitions (V6), where the war has them."""
    view = plan.view

    def reported_supply(town: str) -> int:
        report = view.last_report(town, "supply")
        return (report.supply or 0) if report else 0

    richest = sorted(plan.extras.raids, key=reported_supply, reverse=True)
    for town in richest[: plan.extras.most_raids]:
        plan.add("raids", town, "Raid the largest dump known to be in the partisans' reach.")
    for danger in known.dangers[:1]:
        outnumbered = known.enemy[danger.enemy] > 2 * view.towns[danger.own].tanks
        for bridge in view.map.neighbours(danger.enemy)[danger.own].bridges[:1]:
            if outnumbered and bridge in plan.extras.demolitions:
                plan.add("demolitions", bridge, f"Close the road from {view.map.label(danger.enemy)}.")
