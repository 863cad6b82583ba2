"""G6, B4, S4, S5: where a force goes when it cannot stay."""

from __future__ import annotations

from squadwar.model.base import Side
from squadwar.model.forces import Force, Waiting
from squadwar.model.map import Way
from squadwar.model.notes.ground import Arrived, CutOff, NoWayOut, Retreated, TurnBack, TurnedBack
from squadwar.model.pools import RAIL_ONLY, SHIPS
from squadwar.rules.frames.deployment import Column
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked
from squadwar.rules.ground import routes
from squadwar.rules.ground.control import nearest
from squadwar.rules.sea.ports import escape_by_sea


def wait_at(frame: Frame, side: Side, force: Force, bridge: str, behind: str, ahead: str, way: Way) -> None:
    """Join the side's force on that bank, or become it."""
    for other in frame.waiting_at(side, bridge):
        if (other.behind, other.ahead, other.way) == (behind, ahead, way):
            return other.join(force)
    waiting = Waiting(side=side, bridge=bridge, behind=behind, ahead=ahead, way=way)
    waiting.join(force)
    frame.state.waiting.append(waiting)


def way_of(column: Column) -> Way:
    return "rail" if column.way == "rail" else "road"


def _settle(frame: Frame, rule: str, side: Side, force: Force, place: str, to: str | None) -> None:
    amounts = dict(force.amounts())
    if to and amounts:
        frame.state.towns[to].join(force)
        frame.note(rule, Retreated(force=amounts, to=to), place, side, also_at=[to])
    elif amounts:
        frame.note(rule, NoWayOut(force=amounts), place, side, changes=booked(side, "cut_off", amounts))


def _refuge(frame: Frame, side: Side, town: str, way: Way) -> str | None:
    """G6: the nearest adjacent friendly town over a passable link."""
    open_towns = (
        other
        for other, link in frame.map.neighbours(town, way).items()
        if frame.holder(other) == side and not any(bridge in frame.state.bridges for bridge in link.bridges)
    )
    return nearest(frame.map, town, open_towns)


def retreat_from_town(frame: Frame, side: Side, force: Force, town: str, way: Way = "road") -> None:
    """Rail flak can only leave by rail, and ships by sea."""
    escape_by_sea(frame, side, force.take(*SHIPS), town)
    by_rail = force.take() if way == "rail" else force.take(*RAIL_ONLY)
    _settle(frame, "G6", side, force.take(), town, _refuge(frame, side, town, "road"))
    _settle(frame, "G6", side, by_rail, town, _refuge(frame, side, town, "rail"))


def retreat_from_bridge(frame: Frame, rule: str, post: Waiting, force: Force) -> None:
    """To a friendly town of its own link if it can reach one, else as the defenders of a town that it can reach."""
    reachable = [
        town
        for town in (post.behind, post.ahead)
        if routes.passable(routes.from_bridge(frame.map, post, town) or [], frame.state.bridges)
    ]
    refuges = [town for town in reachable if frame.holder(town) == post.side]
    if not refuges and post.behind in reachable and post.behind in frame.taken:
        refuges = [town for town in [_refuge(frame, post.side, post.behind, post.way)] if town]
    _settle(frame, rule, post.side, force, post.bridge, refuges[0] if refuges else None)


def send_home(frame: Frame, rule: str, why: TurnBack, column: Column, travelled: routes.Journey) -> None:
    """Back to where the column started. A bridge that fell behind it stops it on the far bank (A7)."""
    force, side, origin = column.force.take(), column.side, column.move.origin
    if force.empty:
        return
    amounts, to = dict(force.amounts()), column.move.to
    frame.note(rule, TurnedBack(force=amounts, to=to, why=why), origin, side, also_at=[to])
    if fallen := [crossing for crossing in routes.crossings(travelled) if crossing.bridge in frame.state.bridges]:
        last = fallen[-1]
        wait_at(frame, side, force, last.bridge, last.ahead, last.behind, way_of(column))
        frame.note("A7", CutOff(force=amounts), last.bridge, side, also_at=[origin])
    elif post := column.source:
        wait_at(frame, side, force, post.bridge, post.behind, post.ahead, post.way)
    elif frame.holder(origin) == side:
        frame.garrison(origin).join(force)
    elif force.ships:
        escape_by_sea(frame, side, force, origin)
    else:
        retreat_from_town(frame, side, force, frame.map.town_of(origin) or origin, way_of(column))


def _rule_of_arrival(column: Column) -> str:
    if column.force.ships:
        return "N4" if column.hostile else "N2"
    return "G2" if column.force.tanks else "S5" if column.way == "rail" else "S4" if column.force.supply else "S6"


def columns_finish(frame: Frame) -> None:
    """What is still on the road arrives if its goal is now friendly, and turns back if not."""
    for column in frame.columns:
        to, side = column.move.to, column.side
        if column.force.empty:
            continue
        if frame.holder(to) == side:
            arrive(frame, _rule_of_arrival(column), column, column.force.take(), to)
        elif column.force.ships:
            send_home(frame, _rule_of_arrival(column), "not_taken" if column.hostile else "goal_fell", column, [])
        elif len(column.journey) > 1 and frame.holder(middle := column.journey[0].ahead) == side:
            arrive(frame, "S5", column, column.force.take(), middle)
        elif column.hostile:
            send_home(frame, "G6" if column.force.tanks else "S4", "not_taken", column, column.journey)
        else:
            send_home(frame, "S5", "goal_fell", column, [] if column.way == "rail" else column.journey)


def arrive(frame: Frame, rule: str, column: Column, force: Force, place: str) -> None:
    frame.garrison(place).join(force)
    origin = column.move.origin
    through = column.journey[0].ahead if len(column.journey) > 1 else None
    note = Arrived(force=dict(force.amounts()), origin=origin, way=column.way, through=through)
    frame.note(rule, note, place, column.side, also_at=[origin])


def waiting_forces_retreat(frame: Frame) -> None:
    """B4: a force leaves its bridge if the town behind it fell, or if neither end of its link is friendly."""
    for post in list(frame.state.waiting):
        lost_behind = frame.taken.get(post.behind) == post.side
        if lost_behind or post.side not in (frame.holder(post.behind), frame.holder(post.ahead)):
            retreat_from_bridge(frame, "B4", post, post.take())
    posts = (post for post in frame.state.waiting if not post.empty)
    frame.state.waiting = sorted(posts, key=lambda post: (post.bridge, post.side, post.behind, post.ahead))
