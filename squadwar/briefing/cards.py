"""Flight cards: what a pilot needs on the knee. They follow from a side's own orders and view alone (I4)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from squadwar.briefing import along_route, assault, convoys, quarry
from squadwar.briefing.document import Block, Facts, Item, Items, Section, Text, part
from squadwar.briefing.legs import COUNTS_KM, attacks, game_time, legs_table, square, turn_points, whereabouts
from squadwar.briefing.phrases import counted, listed, sentence
from squadwar.model.base import Point
from squadwar.model.map import Map
from squadwar.model.orders import RESERVE, Flight, Move, Orders
from squadwar.model.view import SideView, World
from squadwar.rules.air.air_checks import only_sweeps
from squadwar.rules.air.airspace import Airspace
from squadwar.rules.air.flight_warnings import flight_warnings
from squadwar.rules.air.flights import FlightPlan, Turnpoint, flight_plans, flyable, minute_of
from squadwar.rules.air.legs import STACK_METRES
from squadwar.rules.air.runways import WING, starts_in_the_air
from squadwar.rules.air.server_ai import manning
from squadwar.rules.air.wings import Wing, wings
from squadwar.rules.orders.sequence import escorted, in_sequence
from squadwar.words import Message, say


class Seat(NamedTuple):
    """`plane` is its name in the log, where it has one."""

    callsign: str
    plane: str | None
    where: str


Crews = dict[str, list[Seat]]
"""Who sits in each flight, by its id, where that may not be as the orders have it."""


def seats_of(flight: Flight, named: list[Wing]) -> list[Seat]:
    """A20: pilots take the planes in order, the first named leading. Gunners are dealt to the same planes in turn."""
    planes = [(f"{wing.name}{n}", f"{wing.name}, plane {n + 1}") for wing in named for n in range(wing.planes)]
    if not planes:
        return [Seat(callsign, None, "a plane at the home base") for callsign in flight.pilots]
    seats = [Seat(callsign, *plane) for callsign, plane in zip(flight.pilots, planes, strict=False)]
    for number, callsign in enumerate(flight.gunners):
        position, index = divmod(number, len(planes))
        name, where = planes[index]
        seats.append(Seat(callsign, name, f"{where}, gunner" + (f" {position + 1}" if position else "")))
    return seats


class Card(Struct):
    """`lead` is the flight that an escort follows. `seats` are its flights in the game, if it has any.

    `package` holds the other flights that meet it at its rendezvous, and `moves` all of its side's.
    """

    flight: Flight
    plan: FlightPlan
    lead: Flight | None
    human: bool
    seats: str
    package: list[Flight] = []
    moves: list[Move] = []
    crew: list[Seat] = []
    turns: list[Point] = []
    """Where each numbered point of its table of legs lies."""
    passed: list[str] = []
    """The places whose flak would reach its route."""
    leaves: float = 0
    """The second at which the last of its package is ready to leave the rendezvous."""
    on_a_server: list[str] = []
    """What is different for it in a dogfight."""
    first_wing: str = ""
    """The name of the first of its `seats`."""

    @property
    def anchor(self) -> str:
        return f"flight-{self.flight.id}"

    @property
    def targets(self) -> list[str]:
        """An escort has those of its charge."""
        return list(dict.fromkeys((self.lead or self.flight).all_targets))

    def goal(self, map: Map, place: str) -> Point:
        """Where a map rings a target. Ships are not at the quay, nor always at the middle of their lane."""
        aims = (point.at for point in self.plan.points if point.action == "attack" and point.place == place)
        return next(aims, map.positions[place]) if (self.lead or self.flight).type.sinks_ships else map.positions[place]

    @property
    def route(self) -> list[Turnpoint]:
        """The plan's points, with a lap of a hold or a patrol only once."""
        points = self.plan.points
        route, flown = [points[0]], set()
        for start, end in zip(points, points[1:], strict=False):
            if (start.at, end.at) not in flown or end.action not in ("hold", "patrol"):
                route.append(end)
            flown.add((start.at, end.at))
        return route


def _package(flight: Flight, flights: list[Flight]) -> list[Flight]:
    lead = escorted(flight, flights) or flight
    return [other for other in flights if other is not flight and (escorted(other, flights) or other) is lead]


def _on_a_server(card: Card, others: list[Card]) -> Iterator[str]:
    """A28. Only the AI's cards have `seats` in a dogfight."""
    of_the_ai = [other for other in others if other.seats]
    if card.seats and card.lead and all(other.flight is not card.lead for other in of_the_ai):
        yield Message("mission.escort_has_no_wing")
    if not card.human:
        return
    if any(other.lead is card.flight for other in of_the_ai):
        yield Message("mission.keep_to_escorts_times")
    here = [
        one.plan for one in of_the_ai if one.flight.origin == card.flight.origin and not one.flight.starts_in_the_air
    ]
    if minutes := sorted({wave.start_minutes for plan in here for wave in (plan, *plan.later_waves)}):
        yield Message("mission.ai_on_the_runway", minutes=[Message("mission.ai_start", minute=one) for one in minutes])


def cards(view: SideView, orders: Orders, dogfight: bool) -> list[Card]:
    """In a dogfight, only the AI's flights have names. With `dogfight_ai` off, those have no cards."""
    world, orders = World(view.map, view.catalogue), in_sequence(orders)
    flights, found = orders.flights, []
    plans = flight_plans(world, view.settings, flights, Airspace.of(view))
    names = wings(view.catalogue, view.side, flights, view.own.regiments)
    for flight, plan, own_wings in zip(flights, plans, names, strict=True):
        flown_by = manning(world, view.settings, view.side, view.own, flight) if dogfight else None
        human = flown_by == "humans" if dogfight else flyable(world, flight)
        named = own_wings if flown_by in (None, "ai") else []
        seats = ", ".join(f"{wing.name} ({counted(wing.planes, 'planes')})" for wing in named)
        if flown_by != "no_ai":
            lead, package = escorted(flight, flights), _package(flight, flights)
            card = Card(flight, plan, lead, human, seats, package, orders.moves, seats_of(flight, named))
            card.first_wing = named[0].name if named else ""
            card.passed = along_route.places_passed(view, [point.at for point in card.route])
            card.turns = turn_points(view, plan)
            together = (plans[flights.index(one)].rendezvous for one in (flight, *package))
            card.leaves = max((point.seconds for point in together if point), default=0)
            if flown_by == "no_key":
                card.on_a_server.append(Message("mission.grounded_no_key", plane=flight.plane))
            elif flown_by == "enemy_type":
                card.on_a_server.append(Message("mission.grounded_enemy_type", plane=flight.plane))
            found.append(card)
    for card in found if dogfight else ():
        card.on_a_server += _on_a_server(card, found)
    return found


def with_crews(flights: list[Card], crews: Crews) -> list[Card]:
    return [replace(card, crew=crews.get(card.flight.id or "", card.crew)) for card in flights]


def _notes_on_the_work(view: SideView, flight: Flight) -> Iterator[str]:
    if flight.pattern == "drop":
        yield "Release over the drop point. Where the game logs no drops, the load counts if you take off and survive."
        if flight.targets[0] in view.map.bridges:
            yield say(Message("mission.drop_beside_bridge"))
    if only_sweeps(view.settings, flight.mission):
        yield say(Message("mission.only_moving_forces"))


def _notes(view: SideView, card: Card) -> Iterator[str]:
    pattern, settings = card.flight.pattern, view.settings
    yield from map(say, card.on_a_server)
    if card.human and card.seats:
        yield (
            f"Leaders: fly every numbered point in turn. A point counts only within {COUNTS_KM} km, and your AI "
            'attacks nothing until the points before the target have counted. If you miss one, order "next waypoint" '
            "on the radio, once for each."
        ) + (f" Each later wing flies these points {STACK_METRES} m higher." if card.flight.count > WING else "")
    if pattern == "look" and card.human:
        yield (
            f"Mark each pass: switch on wingtip smoke or landing lights within {settings.recon_radius_km:g} km "
            "of the place. It counts only if you survive."
        )
        if any(len(places) > 1 for places in card.flight.each_target):
            yield "Mark over the road too, to report its columns. A mark over our own ground shows no road."
        if any(place in view.map.lanes for place in card.targets):
            yield "A mark anywhere along the lane reports its convoys."
    if any(assault.is_dug_in(view, towns[-1]) for towns in assault.supported(card.flight)):
        yield assault.SHOW
        if card.flight.targets[-1] in view.towns and card.flight.second_target:
            yield "If no tanks are on that road, keep your load for the second target."
    yield from _notes_on_the_work(view, card.flight)
    if card.flight.radio_silence:
        yield "Keep radio silence until the approach."
    yield from (say(warning.message) for warning in flight_warnings(view, card.flight, card.plan))


def _target(view: SideView, squares: dict[str, str], card: Card) -> str:
    flight = card.lead or card.flight

    def named(places: tuple[str, ...]) -> str:
        if town := quarry.landing_sought(view, flight, places[0]):
            return f"{quarry.target_label(view, flight, places[0])} ({squares[town]})"
        *origins, goal = names = [f"{view.map.label(id)} ({squares[id]})" for id in places]
        if flight.type.in_battle:
            return f"the fight for {goal}" + "".join(f", on the road from {origin}" for origin in origins)
        return ("the road from " if origins and flight.type.along_road else "") + " to ".join(names)

    words = f"near {named(flight.targets)}" if flight.station else named(flight.targets)
    words += f": the {flight.aim}" if flight.aim else ""
    words += f", then {named(flight.second_targets)}" if flight.second_targets else ""
    return f"With flight {card.lead.id} to {words}" if card.lead else sentence(words)


def _air_start(view: SideView, card: Card) -> str:
    """A dogfight has no flights that the game could place."""
    point, field = card.plan.points[0], view.map.label(card.flight.origin)
    where = f"{whereabouts(view, point)} ({square(view, point)}), at {round(point.height, -1)} m"
    if not card.seats:
        return f"{field}. On a server you take off there. The times below count from {where}, so you will be late"
    return f"You start in the air, {where}. Your base is {field}"


def _paint(flight: Flight) -> str:
    return ", ".join(filter(None, [flight.skin, "" if flight.markings else "no numbers on the planes"]))


def _home(view: SideView, card: Card) -> str:
    plan, at = card.plan, square(view, card.plan.points[0])
    if card.flight.origin == RESERVE:
        return f"The rear base: you start in the air in {at}, and leave that way"
    if starts_in_the_air(card.flight):
        return _air_start(view, card)
    words = f"{view.map.label(card.flight.origin)} ({at})"
    words += f", starts at minute {plan.start_minutes}" if plan.start_minutes else ""
    words += "".join(f", {wave.start.planes} of them at minute {wave.start_minutes}" for wave in plan.later_waves)
    if card.human and card.seats:
        line = f"Behind {counted(plan.start.ahead, 'planes')}" if plan.start.ahead else "First"
        words += f". {line} on the runway, in the air at {game_time(view, plan.start.airborne)}"
    return words


def _loadout(view: SideView, card: Card) -> str:
    plane, loadout = card.flight.plane, card.plan.loadout
    load, words = view.catalogue.load(plane, loadout), view.catalogue.load_words(plane, loadout)
    if not load:
        words = f"{loadout}, {words}" if words else loadout
    elif not load.kinds:
        words = f"Guns only, {words}" if words else sentence(load.words.replace("no stores", "guns only"))
    return f"{words}, fuel {card.flight.fuel}%"


def _seats(card: Card) -> str:
    if not card.seats:
        return f"{card.flight.count} at the home base" if card.human else "None: it does not fly"
    return f"{card.seats} in the game's list" if card.human else f"None: the AI flies {card.seats}"


def _patrol(view: SideView, card: Card) -> str:
    if not (times := [point.seconds for point in card.plan.points if point.action == "patrol"]):
        return ""
    stay = counted(minute_of(times[-1]) - minute_of(times[0]), "minutes")
    return f"Stay {stay}, from {game_time(view, times[0])} until {game_time(view, times[-1])}"


def _cruise(card: Card) -> str:
    """An escort flies at the speed of its package once it has joined."""
    plan = card.plan
    together = plan.points[max(plan.follows)].speed if plan.follows else plan.speed
    slower = f" ({together} from the rendezvous)" if together != plan.speed else ""
    return f"{plan.speed} km/h{slower} at {plan.height} m"


def _rendezvous(view: SideView, card: Card) -> str:
    if not (point := card.plan.rendezvous):
        return ""
    others = " and ".join(f"flight {other.id} ({other.count} {other.plane})" for other in card.package)
    where = f"{sentence(whereabouts(view, point))} ({square(view, point)})"
    return f"{where}, with {others or 'its later waves'}. Leave together at {game_time(view, card.leaves)}."


def _times(view: SideView, card: Card) -> str:
    plan = card.plan
    work = "on station" if (card.lead or card.flight).pattern == "patrol" else "on target"
    times = {"Start": plan.start_minutes * 60, work: plan.on_target, "home": plan.home}
    return ", ".join(f"{what} {game_time(view, seconds)}" for what, seconds in times.items())


def _over_the_target(view: SideView, card: Card) -> str:
    def span(start: float, end: float) -> str:
        if not (minutes := minute_of(end) - minute_of(start)):
            return f"one pass at {game_time(view, start)}"
        return f"{counted(minutes, 'minutes')}, from {game_time(view, start)} until {game_time(view, end)}"

    return sentence("; then ".join(span(attack.start, attack.end) for attack in attacks(card.plan)))


def _not_supported(view: SideView, card: Card) -> list[Move]:
    """The assaults that a flight supports have a line of their own."""
    towns = [places[-1] for places in assault.supported(card.lead or card.flight)]

    def is_supported(move: Move) -> bool:
        lands = convoys.sails(move) and move.to not in view.towns
        return move.to in towns and bool(lands or assault.approach_of(view, move))

    return list(filterfalse(is_supported, card.moves))


def card_section(view: SideView, squares: dict[str, str], card: Card) -> Section:
    flight, plan = card.flight, card.plan
    route = [point.at for point in card.route]
    other_moves = _not_supported(view, card)
    facts = {
        "Target": _target(view, squares, card),
        **quarry.look_for(view, flight, plan),
        "From": _home(view, card),
        "Seats": _seats(card),
        "Pilots": "; ".join(f"{seat.callsign}: {seat.where}" for seat in card.crew),
        "Loadout": _loadout(view, card),
        "Skin": _paint(flight),
        "Cruise": _cruise(card),
        "Times": _times(view, card),
        "Over the target": _over_the_target(view, card),
        "Patrol": _patrol(view, card),
        "Rendezvous": _rendezvous(view, card),
        **assault.friend_and_enemy(view, card.moves, card.lead or flight),
        "Flak": along_route.flak(view, route),
        "Enemy": along_route.enemy_forces(view, route),
        "Our columns": along_route.friendly_columns(view, other_moves, route),
        "Our ships": along_route.friendly_ships(view, other_moves, route),
    }
    crew = {"Pilots": [(seat.callsign, seat.where) for seat in card.crew]}
    blocks: list[Block] = [Facts([(label, words) for label, words in facts.items() if words], crew)]
    blocks.append(legs_table(view, plan, card.lead is not None, quarry.release_of(view, flight, plan)))
    blocks += [Text(note, "note") for note in _notes(view, card)]
    title = f"Flight {flight.id}: {flight.type.name}, {flight.count} × {flight.plane}"
    return Section(title, blocks, "card", card.anchor)


def _other_orders(view: SideView, orders: Orders) -> Iterator[str]:
    label = view.map.label
    for move in filterfalse(convoys.sails, orders.moves):
        yield f"{listed(dict(move.amounts()))} from {label(move.origin)} to {label(move.to)} by {move.way}."
    for transfer in orders.transfers:
        origin = "the reserves" if transfer.origin == RESERVE else label(transfer.origin)
        yield f"{transfer.count} {transfer.plane} transfer from {origin} to {label(transfer.to)}."
    for entering in orders.reserves:
        yield f"Entering at {label(entering.to)}: {listed(dict(entering.amounts()))}."
    yield from (f"Demolish {label(bridge)}." for bridge in orders.demolitions)
    yield from (f"Partisans raid {label(town)}." for town in orders.raids)
    yield from (f"{sentence(label(order.factory))} is to make {order.makes}." for order in orders.production)


def execution(view: SideView, squares: dict[str, str], orders: Orders, flights: list[Card]) -> Section:
    blocks: list[Block] = [card_section(view, squares, card) for card in flights] or [Text("No flights are ordered.")]
    others = Items([Item(text) for text in _other_orders(view, in_sequence(orders))])
    return Section(
        "Flight cards",
        [*blocks, *part("Convoys", convoys.convoys_table(view, orders.moves)), *part("Other orders", others)],
    )
