"""F6: resolving a frame, step by step."""

from __future__ import annotations

from collections.abc import Callable

from squadwar.model.journal import Journal
from squadwar.model.orders import BothOrders
from squadwar.model.results import Results
from squadwar.model.roster import FrameRoster
from squadwar.model.rulings import Ruling
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules import optional
from squadwar.rules.air.added_flights import added_flights_are_reported
from squadwar.rules.air.air_record import flight_records
from squadwar.rules.air.airfields import (
    airfields_close,
    damaged_planes_are_repaired,
    planes_rebase,
    rear_flights_are_paid_for,
)
from squadwar.rules.air.drops import air_drops_land, dropped_supply_is_gathered
from squadwar.rules.air.fair_play import leavers_are_reported, turnout_is_checked
from squadwar.rules.air.host_seat import hosts_plane_counts_for_nothing
from squadwar.rules.air.losses import losses_from_the_log
from squadwar.rules.air.recon import recon
from squadwar.rules.air.roles import forbidden_kills_are_void
from squadwar.rules.air.sortie_limit import sorties_past_the_limit_are_void
from squadwar.rules.bridges import bridges_are_repaired, bridges_fall
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.frame import Frame
from squadwar.rules.frames.lobby import enemy_seats_are_reported
from squadwar.rules.frames.opening import next_frame
from squadwar.rules.frames.overruling import corrected, overruled, rulings_at_close
from squadwar.rules.ground.assaults import captures, engagements
from squadwar.rules.ground.movement import ground_forces_move
from squadwar.rules.ground.retreats import columns_finish, waiting_forces_retreat
from squadwar.rules.intelligence import forget_own_places, report_contacts
from squadwar.rules.lives.living import lives_go_on
from squadwar.rules.memory import staffs_remember
from squadwar.rules.pools import books, count_pools
from squadwar.rules.sea.meetings import convoys_meet
from squadwar.rules.sites.damage import damage_adds_up, forget_whole_places, objectives_are_inspected, ports_close
from squadwar.rules.sites.production import factories_produce
from squadwar.rules.victory import require_no_winner, victory

JUDGING_THE_LOG: tuple[Callable[[Frame], None], ...] = (
    hosts_plane_counts_for_nothing,
    forbidden_kills_are_void,
    sorties_past_the_limit_are_void,
    losses_from_the_log,
    leavers_are_reported,
    turnout_is_checked,
)
"""These roll no die, so `import` can show what they find."""
# Static flak (B5) is no pool: every mission has it in full, so no step re-places it.
STEPS: tuple[Callable[[Frame], None], ...] = (
    *JUDGING_THE_LOG,
    bridges_fall,
    optional.after_air_war,
    damage_adds_up,
    airfields_close,
    ports_close,
    air_drops_land,
    convoys_meet,
    ground_forces_move,
    engagements,
    captures,
    columns_finish,
    optional.after_captures,
    waiting_forces_retreat,
    planes_rebase,
    damaged_planes_are_repaired,
    dropped_supply_is_gathered,
    rear_flights_are_paid_for,
    factories_produce,
    bridges_are_repaired,
    recon,
    lives_go_on,
    enemy_seats_are_reported,
    rulings_at_close,
    added_flights_are_reported,
    report_contacts,
    staffs_remember,
    forget_own_places,
    objectives_are_inspected,
    forget_whole_places,
    optional.frame_closes,
    victory,
)


def resolve(
    world: World,
    state: State,
    orders: BothOrders,
    results: Results | None,
    rulings: list[Ruling],
    dice: Dice,
    roster: FrameRoster | None = None,
) -> tuple[State, Journal]:
    """The next frame's state and this frame's journal. `results` is None for a frame that was not flown (F8).

    `state` is the frame as it opened, before any ruling. The orders must have passed `check_orders`. Without a
    `roster`, the journal tells of no rank or medal.
    """
    require_no_winner(state)
    opened = overruled(world, state, rulings, dice)
    frame = Frame(world, opened, orders, corrected(results, rulings), rulings, dice)
    frame.logged, frame.roster = results.objects if results else {}, roster
    for step in STEPS:
        step(frame)
    entries = opened.opening.entries + frame.entries
    accounts = books(opened.opening.pools, entries, count_pools(world.map, frame.state))
    journal = Journal(state.frame, results is not None, entries, accounts, frame.pilots)
    journal.flights, journal.hits = flight_records(frame), frame.hits
    return next_frame(frame), journal
