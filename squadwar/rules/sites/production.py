"""T2, T3: what factories make."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator

from squadwar.model.base import Side
from squadwar.model.catalogue import Catalogue
from squadwar.model.map import Map
from squadwar.model.notes.sites import Produced, Retooled
from squadwar.model.orders import Orders
from squadwar.model.pools import GOODS, is_plane
from squadwar.model.problems import Problem
from squadwar.model.seaplanes import may_use_airfields
from squadwar.model.settings import Settings
from squadwar.model.state import Condition, State
from squadwar.model.view import SideView
from squadwar.rules.air.runways import SMALL_PLACE, place_metres
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.working_state import booked


def products_on(date: dt.date, catalogue: Catalogue, settings: Settings, side: Side) -> list[str]:
    """T3: supply, tanks, and each of the side's own types whose date has come."""
    planes = (
        name
        for name, plane in catalogue.aircraft.items()
        if plane.side == side and plane.first_date <= date and may_use_airfields(settings, plane)
    )
    return [*GOODS, *sorted(planes)]


def products(view: SideView) -> list[str]:
    return products_on(view.date, view.catalogue, view.settings, view.side)


def own_factories(view: SideView) -> list[str]:
    return [id for id in view.map.places("factory") if view.holder(id) == view.side]


def work_for(catalogue: Catalogue, settings: Settings, product: str) -> int:
    """The points of work in one of a product. A plane with several engines takes twice as many as a small one."""
    if not is_plane(product):
        return settings.tank_work if product == "tanks" else 1
    return settings.plane_work * (1 if place_metres(catalogue.aircraft[product]) == SMALL_PLACE else 2)


def work_done(map: Map, settings: Settings, factory: str, condition: Condition) -> int:
    """In one frame, by the installations that still stand."""
    total = map.place(factory).installations(settings)
    return map.sites[factory].output * max(total - condition.damage, 0) // total


def production_problems(view: SideView, orders: Orders, others: list[Orders]) -> Iterator[Problem]:
    ordered = [order.factory for part in others for order in part.production]
    for index, order in enumerate(orders.production):
        path, label = ("production", index), view.map.label(order.factory)
        if order.factory not in own_factories(view):
            yield Problem.of((*path, "factory"), "orders.factory_not_yours", "T3", factory=label)
        elif order.factory in ordered:
            yield Problem.of((*path, "factory"), "orders.factory_twice", "T3", factory=label)
        elif order.makes not in products(view):
            yield Problem.of((*path, "makes"), "orders.cannot_make", "T3", product=order.makes, products=products(view))
        ordered.append(order.factory)


def factories_change_hands(map: Map, state: State, town: str) -> None:
    """Their work in hand is lost, and they make supply until they are told otherwise."""
    for id in map.places("factory"):
        if map.town_of(id) == town:
            condition = state.condition_to_change(id)
            condition.makes, condition.work = "supply", 0


def _produce(frame: Frame, id: str, side: Side) -> None:
    """Planes join the reserves, and the rest the factory's town."""
    site, condition, own = frame.map.sites[id], frame.state.condition_to_change(id), frame.state.sides[side]
    work, makes = work_done(frame.map, frame.settings, id, condition), condition.makes
    made, condition.work = divmod(condition.work + work, work_for(frame.world.catalogue, frame.settings, makes))
    force = {makes: made} if made else {}
    if made:
        (own.reserves if is_plane(makes) else frame.state.towns[site.town]).change(makes, made)
        own.tanks_fielded += force.get("tanks", 0)
    frame.note("T2", Produced(force, makes, work, site.output), id, side, changes=booked(side, "produced", force, 1))


def factories_produce(frame: Frame) -> None:
    """A factory that has just changed hands makes nothing."""
    ordered = {order.factory: order.makes for orders in frame.orders.values() for order in orders.production}
    for id in sorted(frame.map.places("factory")):
        if (side := frame.holder(id)) and frame.map.sites[id].town not in frame.taken:
            condition = frame.state.condition_to_change(id)
            if ordered.get(id, condition.makes) != condition.makes:
                condition.makes, condition.work = ordered[id], 0
                frame.note("T3", Retooled(makes=condition.makes), id, side)
            _produce(frame, id, side)
