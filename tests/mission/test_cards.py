"""A point counts only within 1 km, so a card must lead its pilot past every point of the mission file, in turn."""

import math
import re
from collections import Counter

import lxml.html

from squadwar.briefing.cards import card_section
from squadwar.briefing.pages import SideBriefing
from squadwar.briefing.phrases import squares
from squadwar.model.geometry import miss_distance
from squadwar.rules.frames.fog import side_view
from tests.mission.flying import fly_typed, opening, varied

NUMBERED = re.compile(r"(\d+)(?:-(\d+))?\. ")
LAP = re.compile(r"(\d+)(?: to (\d+))?(?: \((\d+) more times\))?")


def numbers(first, last):
    return list(range(int(first), int(last or first) + 1))


def as_read(view, card):
    """The legs that a pilot flies by the words of the table: the numbers that each passes, its heading and its km."""
    legs, ending_at = [], {}
    for name, _, heading, km, *_ in (
        line.cells for line in card_section(view, squares(view.map), card).blocks[1].lines
    ):
        if found := NUMBERED.match(name):
            legs.append((numbers(*found.groups()), int(heading[:3]), int(km)))
            ending_at[legs[-1][0][-1]] = legs[-1]
        elif name.startswith("Repeat"):
            for first, last, times in LAP.findall(name):
                legs += [ending_at[number] for number in numbers(first, last)] * int(times or 1)
    return legs


def spots(waypoints):
    return [(round(point.x), round(point.y)) for point in waypoints]


def test_a_package_is_given_one_time_to_leave():
    times = {}
    for number, flown in enumerate(varied()):
        for view, card, _ in flown.cards():
            if card.package:
                facts = dict(card_section(view, squares(view.map), card).blocks[0].facts)
                package = number, view.side, (card.lead or card.flight).id
                times.setdefault(package, set()).add(facts["Rendezvous"].partition("Leave together")[2])
    assert len(times) > 10 and all(len(said) == 1 for said in times.values())


def sweeps():
    """Random orders hold few."""
    world, state = opening("balaton-1945")
    for town in world.map.neighbours("varpalota"):
        sweep = f"mission: interdiction, plane: IL-2M, count: 2, from: szekesfehervar, target: [varpalota, {town}]"
        yield fly_typed(world, state, "red", sweep)


def test_the_card_leads_past_every_waypoint_of_every_wing():
    met = Counter()
    for view, card, wings in (one for flown in (*varied(), *sweeps()) for one in flown.cards() if one[1].human):
        legs, turns = as_read(view, card), [(round(x), round(y)) for x, y in card.turns]
        for wing in wings:
            assert [turns[number - 1] for passed, _, _ in legs for number in passed] == spots(wing.waypoints[1:])
        here = spots(wings[0].waypoints)[0]
        for passed, heading, km in legs:
            *on_the_way, end = (turns[number - 1] for number in passed)
            by_the_card = (
                here[0] + km * 1000 * math.sin(angle := math.radians(heading)),
                here[1] + km * 1000 * math.cos(angle),
            )
            assert math.dist(by_the_card, end) < 510 + 9 * km, "the heading is rounded to a degree, the way to a km"
            assert all(miss_distance(point, here, end) <= 400 for point in on_the_way)
            here = end
        met.update({point.action for point in card.plan.points} | {card.flight.mission, card.flight.origin})
        met.update(["laps"] * (len(legs) > len({leg[0][0] for leg in legs})) + ["wings"] * (len(wings) > 1))
        met.update(["sweep"] * any(len(passed) > 1 for passed, _, _ in legs))
    assert min(met[kind] for kind in ("hold", "bend", "patrol", "escort", "reserve", "laps", "wings", "sweep")) >= 5


def test_a_resumed_flight_has_only_the_last_points_of_its_card():
    compared = 0
    for flown in varied():
        whole = {wing.name: spots(wing.waypoints) for wing in flown.built.mission.flights}
        for wing in (wing for seconds in (400, 1000, 1600) for wing in flown.resumed(seconds).flights):
            left = spots(wing.waypoints[1:])
            assert left == whole[wing.name][-len(left) :]
            compared += 1
    assert compared > 500


def test_the_staffs_cards_are_short():
    lengths = [
        len(card_section(view, squares(view.map), card).blocks[1].lines)
        for flown in varied()[::8]
        for view, card, _ in flown.cards()
    ]
    assert len(lengths) > 20 and max(lengths) <= 22 and sum(lengths) / len(lengths) <= 13


def test_every_form_of_the_card_has_the_hold_and_the_rule():
    world, state = opening("balaton-1945")
    raid = "mission: airfield_attack, plane: Ju-87D-5, count: 6, from: veszprem, target: szekesfehervar"
    orders = fly_typed(world, state, "blue", f"{raid}, time_on_target: 30").orders["blue"]
    briefing = SideBriefing(side_view(world, state, "blue"), orders, [])
    files = briefing.files()
    texts = [
        lxml.html.fromstring(text).text_content() if name.endswith("html") else text for name, text in files.items()
    ]
    for text in (briefing.in_game(), *texts):
        for words in ("Wait: out to", "Wait: back to point 1", "Repeat 2 to 3 (", "only within 1 km", "next waypoint"):
            assert words in text
        assert "150 m higher" in text and "circle there" not in text.lower()
    assert "next waypoint" not in SideBriefing(side_view(world, state, "blue"), orders, [], True).in_game()
