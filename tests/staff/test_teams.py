"""V10: each team's share of the staff's plan."""

import pytest
from msgspec.structs import replace

from squadwar.model.orders import LISTS, Orders
from squadwar.rules.orders.order_checks import check_orders
from squadwar.rules.orders.sequence import escorted
from squadwar.staff.planning import plan_frame
from squadwar.staff.teams import teams_of_orders
from tests.briefing.positions import varied_views, war


def share(orders, teams, team):
    lists = {
        name: [order for order, whose in zip(getattr(orders, name), teams[name], strict=True) if whose == team]
        for name in LISTS
    }
    flights = lists.pop("flights")
    flights = [flight for flight in flights if flight.pattern != "escort" or escorted(flight, flights)]
    return Orders(orders.side, orders.frame, team, flights, **lists)


@pytest.mark.parametrize("turns", [("North", "South"), ("South", "North")])
@pytest.mark.parametrize("rear_base", [False, True])
def test_both_teams_can_file_their_shares_and_one_team_has_each_assault(turns, rear_base):
    moves = 0
    for view in varied_views():
        view = replace(view, settings=replace(view.settings, teams=True, rear_base=rear_base))
        orders, filed = plan_frame(view).orders, []
        teams = teams_of_orders(view, orders)
        for team in turns:
            part, problems = check_orders(view, share(orders, teams, team), filed)
            assert problems == []
            filed.append(part)
        assert not {move.to for move in filed[0].moves} & {move.to for move in filed[1].moves}
        assert len(filed[0].moves) + len(filed[1].moves) == len(orders.moves)
        moves += len(orders.moves)
    assert moves > 30


def test_a_side_without_teams_has_no_shares():
    view = war().view(0, "blue")
    assert teams_of_orders(view, plan_frame(view).orders) == {}
