"""The staff's orders to its factories."""

from __future__ import annotations

from collections import Counter

from squadwar.model.orders import Production
from squadwar.model.view import SideView
from squadwar.rules.sites.production import own_factories, products
from squadwar.staff.logistics import FRAMES_OF_SUPPLY
from squadwar.staff.plan import Plan


def _most_needed(view: SideView) -> tuple[str, str]:
    """With the reason."""
    stocks = [view.own.reserves, *view.towns.values()]
    planes = sum((Counter(field.planes) for field in view.airfields.values()), Counter(view.own.reserves.planes))
    if sum(stock.supply for stock in stocks) < FRAMES_OF_SUPPLY * sum(stock.tanks for stock in stocks):
        return "supply", "The tanks will run short of supply."
    fighters = [name for name in products(view)[2:] if "fighter" in view.catalogue.aircraft[name].roles]
    if planes.total() < view.plane_limit and fighters:
        return max(fighters, key=planes.__getitem__), "There are too few planes to fill the flights."
    return "tanks", "There is supply enough for more tanks."


def set_production(plan: Plan) -> None:
    view = plan.view
    for factory in own_factories(view):
        product, reason = _most_needed(view)
        if view.condition(factory).makes != product:
            plan.add("production", Production(factory, product), reason)
