"""The route that a commander's planner asks."""

import pytest

from squadwar.documents.document import Document
from squadwar.model.orders import Orders
from squadwar.rules.orders.review import review_orders
from squadwar.store.folder import open_campaign
from tests.support import SMALL, files_of

BLUE = (SMALL / "blue.yaml").read_text(encoding="utf-8")


def codes(notes):
    return [(note["code"], note["path"]) for note in notes]


def test_it_gives_pythons_routes_and_times_and_stores_nothing(war, room):
    commander = room["blue-commander"]
    commander.get()
    before = files_of(war.root)
    answer = commander.post("check", orders=BLUE.replace("target: cedar}", "target: cedar, time_on_target: 1}")).json
    assert files_of(war.root) == before
    assert answer["problems"] == []
    assert ("orders.late", ["flights", 0, "time_on_target"]) in codes(answer["warnings"])
    with open_campaign(war.root) as campaign:
        review = review_orders(campaign.open_frame().view("blue"), Document("o", BLUE, Orders, typed=True).record)
    plans = commander.post("check", orders=BLUE).json["plans"]
    assert [(plan["onTarget"], plan["home"]) for plan in plans] == [(one.on_target, one.home) for one in review.plans]
    assert [point["at"] for point in plans[1]["points"]] == [list(point.at) for point in review.plans[1].points]


def test_orders_for_another_frame_are_not_judged_by_this_one(room):
    orders = BLUE.replace("frame: 1", "frame: 2").replace("tanks: 8", "tanks: 800")
    assert codes(room["blue-commander"].post("check", orders=orders).json["problems"]) == [
        ("orders.wrong_frame", ["frame"])
    ]


@pytest.mark.parametrize(
    ("old", "new", "problem", "plans"),
    [
        ("tanks: 8", "tanks: 800", ("orders.overdrawn", ["moves", 0, "tanks"]), 3),
        ("frame: 1", "frame: 2", ("orders.wrong_frame", ["frame"]), 3),
        ("target: stukas", "target: nobody", ("names.no_such", ["flights", 2, "target"]), 0),
    ],
)
def test_only_a_flights_problem_leaves_the_flights_unplanned(room, old, new, problem, plans):
    answer = room["blue-commander"].post("check", orders=BLUE.replace(old, new)).json
    assert codes(answer["problems"]) == [problem] and len(answer["plans"]) == plans


@pytest.mark.parametrize("text", [BLUE, "", "flights: [", "side: red"])
def test_the_other_sides_orders_and_what_is_no_orders_are_not_reviewed(room, text):
    assert list(room["red-commander"].post("check", orders=text).json) == ["unread"]


def test_it_needs_the_form_token_and_the_rooms_own_page(room):
    commander = room["blue-commander"]
    assert commander.post("check", orders=BLUE, form_token="0").status_code == 403
    assert commander.post("check", orders=BLUE, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
