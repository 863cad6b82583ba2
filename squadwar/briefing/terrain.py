"""Terrain and weather: the sky, the roads over the front, and the bridges that are down."""

from __future__ import annotations

from squadwar.briefing.document import Facts, Line, Section, Table, part
from squadwar.briefing.holdings import lanes
from squadwar.briefing.phrases import counted, sentence
from squadwar.briefing.sky import weather as weather
from squadwar.model.view import SideView
from squadwar.rules.frames.weather import recon_chance


def _front(view: SideView) -> Table:
    map, lines = view.map, []
    for town in view.towns:
        for other, link in map.neighbours(town).items():
            if view.owners[other] != view.side:
                down = {bridge: " (down)" if view.bridges.get(bridge) else "" for bridge in link.bridges}
                bridges = ", ".join(f"{map.bridges[bridge].number}{state}" for bridge, state in down.items())
                cells = [map.label(town), map.label(other), round(link.length / 1000), bridges or "none"]
                lines.append(Line(cells, place=other))
    return Table(["From", "To", "km", "Bridges"], "llrl", lines)


def _fallen(view: SideView, squares: dict[str, str]) -> Table:
    lines = []
    for bridge, spans in view.bridges.items():
        if spans:
            towns = " – ".join(map(view.map.label, view.map.between(bridge)))
            cells = [sentence(view.map.label(bridge)), squares[bridge], towns, counted(spans, "spans")]
            lines.append(Line(cells, "alert", bridge))
    return Table(["Bridge", "Grid", "Between", "Down"], "llll", lines)


def terrain(view: SideView, squares: dict[str, str]) -> Section:
    chance = recon_chance(view.settings, view.weather)
    sky = (
        []
        if view.winner
        else [Facts([*weather(view), ("AI recon", f"Each plane has a {chance}% chance of making out each place")])]
    )
    bridges = part("Bridges down", _fallen(view, squares), "Every bridge next to your towns stands.")
    return Section(
        "Terrain and weather", [*sky, *part("Roads over the front", _front(view)), *bridges, *lanes(view, squares)]
    )
