"""The staff's orders to its factories."""

from __future__ import annotations

from collections import Counter

from squadwar.model.orders import Production
from squadwar.model.pools import is_plane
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
    """Only a lack of supply is worth the loss of a factory's work in hand (T3). One fighter is as good as another."""
    view = plan.view
    for factory in own_factories(view):
        (product, reason), now = _most_needed(view), view.condition(factory)
        is_alike = now.makes == product or (is_plane(now.makes) and is_plane(product))
        if not is_alike and (product == "supply" or not now.work):
            plan.add("production", Production(factory, product), reason)
