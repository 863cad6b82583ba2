"""The second plans of a case (F11): checked before the frame is flown, and cut after it."""

from squadwar.model.orders import Flight, Orders, merged
from squadwar.rules.frames.fog import side_view
from squadwar.rules.night.expectation import expected_view
from squadwar.rules.orders.order_checks import check_orders
from squadwar.staff.second_plans import fit_second_plan
from tests.cases.reading import record


def checked_parts(view, typed):
    """A list stands for the files of a side's teams, in the order in which they are handed in."""
    filed, refused = [], []
    for tree in typed if isinstance(typed, list) else [typed]:
        part, problems = check_orders(view, record({"side": view.side, "frame": view.frame, **tree}, Orders), filed)
        filed.append(part)
        refused += problems
    return filed, refused


def _words(order):
    if isinstance(order, Flight):
        return " ".join([order.mission, str(order.count), order.plane, *order.pilots])
    amounts = [(order.plane, order.count)] if hasattr(order, "plane") else order.amounts()
    return " ".join([order.to, *(f"{amount} {pool}" for pool, amount in amounts)])


class SecondPlans:
    def __init__(self, world, position, orders, typed):
        self.world, self.plans, self.expected, self.refused = world, {}, {}, {}
        for side, trees in typed.items():
            self.expected[side] = expected_view(side_view(world, position, side), orders[side])
            self.plans[side], self.refused[side] = checked_parts(self.expected[side], trees)

    def outcome(self, after, journal):
        found = {"cut": {}, "seats_after_cut": {}}
        for side, plan in self.plans.items():
            view, pilots = side_view(self.world, after, side), sum(one.side == side for one in journal.pilots)
            filed = merged(fit_second_plan(view, plan, self.expected[side].towns, pilots).parts)
            assert not check_orders(view, filed)[1]
            found["cut"][side] = [_words(order) for order in (*filed.flights, *filed.moves, *filed.transfers)]
            found["seats_after_cut"][side] = sum(flight.count for flight in filed.flights if not flight.ai)
        return found
