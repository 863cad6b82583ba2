"""Many wars on all cores. Each depends on its seed alone, so the number of cores changes nothing."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial

import msgspec

from squadwar.model.balance import USUAL_PILOTS, WarSummary
from squadwar.model.base import SIDES, Side
from squadwar.model.combat_model import CombatModel
from squadwar.model.notes.frame import ShortOfSupply
from squadwar.model.notes.ground import Captured
from squadwar.model.notes.optional import Surrendered
from squadwar.model.orders import Orders
from squadwar.model.scenario import Scenario
from squadwar.model.view import SideView, World
from squadwar.rules.air.rear_base import ready_seats
from squadwar.rules.score import air_points, tally_of
from squadwar.rules.victory import score
from squadwar.sim.wars import Wars, staff_of
from squadwar.staff.doctrines import BALANCED, Doctrine

Doctrines = Mapping[Side, str | Doctrine]
"""Those of the sides that are not the standard staff, or their names."""


def is_short_of_seats(view: SideView) -> bool:
    pilots = USUAL_PILOTS if view.own.pilots is None else view.own.pilots
    return ready_seats(view) < min(pilots, view.plane_limit)


def summarise(wars: Wars, seed: str, doctrines: Doctrines | None = None) -> WarSummary:
    summary = WarSummary("undecided", 0, Counter(), Counter())

    def player(view: SideView) -> Orders:
        if is_short_of_seats(view):
            summary.unseated.setdefault(view.side, []).append(view.frame)
        return staff_of((doctrines or {}).get(view.side, BALANCED))(view)

    for state, journal in wars.play(seed, dict.fromkeys(SIDES, player)):
        summary.winner, summary.frames = state.winner or "undecided", journal.frame
        summary.frames_with_captures += any(entry.is_a(Captured, Surrendered) for entry in journal.entries)
        for entry in journal.entries:
            if entry.place and entry.is_a(Captured, Surrendered):
                summary.changed_hands[entry.place] += 1
            elif entry.place and entry.side and entry.is_a(ShortOfSupply):
                summary.starved[entry.side, entry.place] += 1
    held, flown = score(wars.world.map, state), air_points(state.settings, tally_of(state))
    summary.lead = held["red"] + flown["red"] - held["blue"] - flown["blue"]
    return summary


@lru_cache(maxsize=1)
def _wars(packed: bytes) -> Wars:
    return Wars(*msgspec.msgpack.decode(packed, type=tuple[World, Scenario, CombatModel]))


def _play(packed: bytes, doctrines: Doctrines | None, seed: str) -> WarSummary:
    return summarise(_wars(packed), seed, doctrines)


def _start_worker() -> None:
    """Ctrl+C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000, 50, 100)


class Workers:
    """Processes that play any number of series. Use it in a `with`, which stops them."""

    def __init__(self, jobs: int | None = None) -> None:
        jobs = min(jobs or os.cpu_count() or 1, 61)  # Windows can wait on no more
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(jobs, context, _start_worker) if jobs > 1 else None

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def play(
        self,
        world: World,
        scenario: Scenario,
        model: CombatModel,
        seeds: list[str],
        doctrines: Doctrines | None = None,
    ) -> Iterator[WarSummary]:
        """A summary for each seed, in order."""
        play = partial(_play, msgspec.msgpack.encode((world, scenario, model)), doctrines)
        return self._pool.map(play, seeds, chunksize=2) if self._pool and len(seeds) > 1 else map(play, seeds)
