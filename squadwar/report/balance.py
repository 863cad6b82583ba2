"""The balance report: who wins a scenario, how long it lasts, where the front moves and where supply runs out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from squadwar.briefing.html import render
from squadwar.model.balance import DOMINANT, FAIR, AirStudy, DoctrineTable, Series, Study, Tuning
from squadwar.model.base import SIDES
from squadwar.model.map import Map

K = TypeVar("K", bound=Hashable)
_MOST_ROWS = 15


class Chart(NamedTuple):
    """Each row has a label and a value for each series."""

    title: str
    note: str
    form: str
    rows: list[tuple[str, list[float]]]


def rate_text(series: Series, winner: str) -> str:
    share, low, high = series.win_rate(winner)
    return f"{share:.0%} (95% interval {low:.0%} to {high:.0%})"


def summary_lines(all_series: list[Series]) -> list[str]:
    lines = []
    for series in all_series:
        wars = len(series.wars)
        lines += [
            f"{series.title}, {wars} wars:",
            *(f"  {side.title()} wins {rate_text(series, side)}." for side in SIDES),
        ]
        lines.append(f"  Drawn: {series.wins('draw')}. Undecided: {series.wins('undecided')}.")
        captures = series.changed_hands.total() / wars
        lines.append(
            f"  A war lasts {series.mean_frames:.1f} frames, and towns change hands {captures:.1f} times in it."
        )
    if len(all_series) == 2:
        pairs = zip(all_series[0].wars, all_series[1].wars, strict=True)
        lines.append(f"On the same seeds, {sum(a.winner != b.winner for a, b in pairs)} wars have another winner.")
    return lines


def verdict(series: Series) -> str:
    """In one sentence."""
    leader = max(SIDES, key=series.share)
    if series.verdict == "fair":
        return f"The scenario is fair: each side's chance is between {FAIR[0]:.0%} and {FAIR[1]:.0%}."
    if series.verdict == "unfair":
        return f"The scenario is unfair: {leader.title()} wins {series.win_rate(leader)[0]:.0%} of the wars."
    return f"{len(series.wars)} are too few wars to tell whether the scenario is fair; try {4 * len(series.wars)}."


def model_text(study: Study) -> str:
    """Which numbers the missions were flown with, and how to see whether that matters."""
    return {
        "fitted": "The combat model is the one fitted to flown missions. The gentle model has far lighter losses.",
        "gentle": "The combat model is the gentle one, whose losses are far below those of flown missions.",
    }.get(study.model.lower(), f"The combat model is that of {study.model}.")


def doctrine_verdict(table: DoctrineTable) -> str:
    if table.dominant:
        name = table.dominant[0]
        return f"One doctrine dominates: {name} wins at least {table.worst(name):.0%} against each of the others."
    return f"No doctrine beats all the others by more than {DOMINANT:.0%}."


def doctrine_rows(table: DoctrineTable) -> list[list[str]]:
    """Each doctrine, with its share against each."""
    names = list(table.summaries)
    return [[one, *("" if one == other else f"{table.shares[one, other]:.0%}" for other in names)] for one in names]


def air_lines(air: AirStudy) -> list[str]:
    both = (*air.grounded.items(), *air.skilled.items())
    return [f"{series.title} wins {rate_text(series, side)}." for side, series in both]


def tuning_text(tuning: Tuning) -> str:
    side = tuning.side.title()
    if not tuning.added:
        if tuning.series.verdict == "unfair":
            return f"More tanks in reserve do not help {side}. Change the objectives, the front or the aircraft."
        return "No change of reserves is proposed: none that was tried is more even."
    return (
        f"Give {side} {tuning.added} more tanks, with their supply: under {tuning.side}'s reserves, write "
        f"tanks: {tuning.tanks}, supply: {tuning.supply}. {side} then wins {rate_text(tuning.series, tuning.side)}."
    )


def _rows(
    all_series: list[Series], counts: list[Counter[K]], label: Callable[[K], str], keys: Iterable[K] | None = None
) -> list[tuple[str, list[float]]]:
    """Counts for each war. Without `keys`, the largest."""
    total: Counter[K] = sum(counts, Counter())
    keys = keys or sorted(total, key=lambda key: (-total[key], label(key)))[:_MOST_ROWS]
    return [(label(k), [n[k] / len(s.wars) for s, n in zip(all_series, counts, strict=True)]) for k in keys]


def balance_page(map: Map, study: Study) -> str:
    name, all_series, seed = study.name, study.series, study.seed
    lengths = [Counter(war.frames for war in series.wars) for series in all_series]
    frames = range(min(min(counts) for counts in lengths), max(max(counts) for counts in lengths) + 1)
    charts = [
        Chart(
            "Length of war",
            "Share of wars that end after each frame.",
            "{:.0%}",
            _rows(all_series, lengths, "Frame {}".format, frames),
        ),
        Chart(
            "Where the front moves",
            "Times that each town changes hands in a war. A town that is not listed never does.",
            "{:.2f}",
            _rows(
                all_series,
                (hands := [s.changed_hands for s in all_series]),
                map.label,
                [t for t, _ in sum(hands, Counter[str]()).most_common()],
            ),
        ),
        Chart(
            "Where supply runs out",
            f"Frames in a war that open with tanks short of supply, at the {_MOST_ROWS} worst places.",
            "{:.2f}",
            _rows(all_series, [s.starved for s in all_series], lambda key: f"{map.label(key[1])} ({key[0].title()})"),
        ),
    ]
    first = all_series[0]
    return render(
        "balance.html",
        war=name,
        title="Balance report",
        stamp="Simulated",
        glance=[
            ("Wars", len(first.wars)),
            *((f"{side.title()} wins", f"{first.win_rate(side)[0]:.0%}") for side in SIDES),
        ],
        footer="Both sides are played by the automatic staff, and missions are flown on paper. "
        f"{model_text(study)} "
        f"War N has the seed {seed}-N. Squads plan and fly otherwise, so take this as a first check of a scenario.",
        all_series=all_series,
        summary=summary_lines(all_series),
        charts=charts,
        verdict=verdict(first),
        doctrines=study.doctrines,
        doctrine_rows=study.doctrines and doctrine_rows(study.doctrines),
        doctrine_verdict=study.doctrines and doctrine_verdict(study.doctrines),
        air=air_lines(study.air) if study.air else [],
        tuning=study.tuning and tuning_text(study.tuning),
    )
