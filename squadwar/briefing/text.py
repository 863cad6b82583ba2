"""A side's part of the briefing inside the game.

The whole mission reaches every player's machine, so this holds no more than the orders, what lies along their routes,
and the news that both sides have. Without `cards_in_game` it holds nothing of the orders.
"""

from __future__ import annotations

from squadwar.briefing import story
from squadwar.briefing.document import Facts, Line, Section, Table, Text
from squadwar.briefing.phrases import day, one_line
from squadwar.briefing.situation import task
from squadwar.briefing.sky import weather
from squadwar.model.orders import Orders
from squadwar.model.view import SideView


def _leg(line: Line) -> str:
    name, grid, heading, km, height, _, eta = line.cells
    if not heading:
        return f"- {name} {eta}"
    return f"- {name} ({grid}): heading {heading}, {km} km" + (f", {height} m" if height else "") + f", at {eta}"


def _opening(view: SideView) -> list[str]:
    of = f" of {view.last_frame}" if view.last_frame else ""
    lines = [f"Frame {view.frame}{of}, {day(view.date)}. {task(view)}", story.open_score(view), story.open_news(view)]
    return [line for line in lines if line]


def in_game(view: SideView, card_sections: list[Section], orders: Orders | None = None) -> str:
    """The game's type is not fixed-width, so each leg is a sentence and not a table's row."""
    lines = _opening(view)
    if not view.settings.cards_in_game:
        lines.append("Your orders and your flight card are in your side's own briefing. Ask your commander for it.")
        card_sections = []
    elif orders:
        lines += story.tonight(view, orders)
        lines += ["", "From your commander:", *said] if (said := story.intent(orders)) else []
    lines += ["", *(f"{label}: {value}" for label, value in weather(view))]
    for section in card_sections:
        lines += ["", section.title]
        for block in section.blocks:
            if isinstance(block, Facts):
                lines += [f"{label}: {value}" for label, value in block.facts]
            elif isinstance(block, Table):
                lines += map(_leg, block.lines)
            elif isinstance(block, Text):
                lines.append(block.text)
    # Angle brackets would let a typed name open the other side's part.
    plain = str.maketrans({"<": "(", ">": ")", "×": "x", "°": None})
    return "\n".join(map(one_line, lines)).translate(plain)
