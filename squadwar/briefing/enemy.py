"""The enemy, as the dated reports of I2."""

from __future__ import annotations

from squadwar.briefing.document import Block, Line, Section, Table, Text
from squadwar.briefing.holdings import enemy_holdings
from squadwar.briefing.phrases import counted, day, listed, sentence
from squadwar.model.state import Report, Source
from squadwar.model.view import SideView

STALE_AFTER = 2
"""Frames. An older report is marked as stale."""
_SOURCES: dict[Source, str] = {
    "opening": "start",
    "recon": "recon",
    "sighting": "sighting",
    "engagement": "battle",
    "contact": "contact",
    "columns": "recon",
}


def is_stale(view: SideView, report: Report) -> bool:
    return view.frame - report.frame > STALE_AFTER


def age(view: SideView, report: Report) -> str:
    frames = view.frame - report.frame
    if is_stale(view, report):
        return f"stale, {counted(frames, 'frames')} old"
    return {0: "this frame", 1: "last frame"}.get(frames, f"{frames} frames old")


def findings(report: Report) -> str:
    """What a report says. It is empty if the place was."""
    if report.source == "engagement":
        return f"{counted(report.tanks or 0, 'tanks')}, of which {report.tanks_lost} destroyed"
    figures = {"tanks": report.tanks, "supply": report.supply, **(report.planes or {}), **(report.ships or {})}
    figures |= {"flak": report.light_flak, "heavy_flak": report.heavy_flak}
    found = [listed(seen)] if (seen := {thing: number for thing, number in figures.items() if number}) else []
    if report.damage:
        found.append(f"{counted(report.damage, 'installations')}{'' if report.source == 'kills' else ' wrecked'}")
    if report.closed:
        found.append("closed")
    if report.spans_down:
        found.append(f"{counted(report.spans_down, 'spans')} down")
    return ", ".join(found)


def _on_the_move(view: SideView, report: Report) -> str:
    return "; ".join(
        f"{listed(column.force)} leaving by {column.way} for {view.map.label(column.towards)}"
        for column in report.columns
    )


def _dated(view: SideView, squares: dict[str, str], reports: list[Report]) -> Section:
    """The reports of one frame."""
    label, first = view.map.label, reports[0]
    tone = "stale" if is_stale(view, first) else ""
    lines, kills, empty = [], [], []
    left = {report.place for report in reports if report.columns}
    for report in reports:
        found, place = findings(report) or _on_the_move(view, report), report.place
        if report.source == "kills":
            kills += [f"{found} at {label(place)}"] if found else []
        elif found:
            lines.append(Line([sentence(label(place)), squares[place], found, _SOURCES[report.source]], tone, place))
        elif place not in left and place not in view.map.lanes and place not in view.map.sites:
            empty.append(label(place))
    blocks: list[Block] = [Table(["Place", "Grid", "Reported", "Source"], "llll", lines)] if lines else []
    blocks += [Text(f"Seen empty: {', '.join(empty)}.", "quiet")] if empty else []
    blocks += [Text(f"Your pilots destroyed {'; '.join(kills)}.", "quiet")] if kills else []
    return Section(f"{day(first.date, year=False)}: {age(view, first)}", blocks, f"reports {tone}")


def enemy(view: SideView, squares: dict[str, str]) -> Section:
    towns = sum(owner == view.enemy for owner in view.owners.values())
    entries = ", ".join(view.map.label(town) for town in view.enemy_entry if view.owners[town] == view.enemy)
    way_in = f" Its reserves enter at {entries}." if entries else ""
    by_frame: dict[int, list[Report]] = {}
    for report in sorted(view.own.reports, key=lambda r: (-r.frame, -(r.tanks or 0), r.place)):
        by_frame.setdefault(report.frame, []).append(report)
    advice = "Each report shows what stood there on its date." if by_frame else "You have no reports of its forces."
    opening = Text(f"{view.enemy_name} holds {counted(towns, 'towns')}.{way_in} {advice}")
    dated = [_dated(view, squares, reports) for reports in by_frame.values()]
    return Section("Enemy", [opening, *dated, *enemy_holdings(view, squares)])
