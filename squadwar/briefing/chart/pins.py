"""Symbols and their labels. They keep their size on the screen, so inside a pin the unit is the pixel."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from squadwar.briefing.chart.labels import text_width
from squadwar.briefing.chart.picture import XY, Chip
from squadwar.briefing.chart.svg import Element, tag
from squadwar.briefing.phrases import one_line

_LINE, _ICON, _FIGURE_SIZE = 15, 14, 11
_NAME_SIZES = {"town": 12.0, "minor": 10.5, "field": 10.0, "flight": 11.0, "turn": 13.0}


class Pin(Struct):
    """Labels keep clear of `radius`. Where room is short, the higher `rank` is labelled. `marks` follow the name.

    The symbols of a place that its town's would hide are drawn `aside`, by so many pixels across and down.
    """

    place: str
    at: XY
    symbols: list[str]
    tone: str
    radius: int
    name: str = ""
    style: str = "town"
    marks: Sequence[tuple[str, int]] = ()
    chips: Sequence[Chip] = ()
    rank: int = 0
    aside: tuple[int, int] = (0, 0)


class Label(NamedTuple):
    """Not yet placed."""

    drawing: list[Element]
    width: int
    height: int


def _write(kind: str, words: str, size: float, x: int) -> tuple[Element, int]:
    """The drawing, and where it ends."""
    width = text_width(words, size)
    return tag("text", kind, words, x=x, y=11, textLength=width, lengthAdjust="spacingAndGlyphs"), x + width


def _figures(figures: Sequence[tuple[str, int]], x: int) -> tuple[list[Element], int]:
    drawing = []
    for symbol, amount in figures:
        drawing.append(tag("use", href=f"#{symbol}", x=x + 9, y=7))
        x += 1 + _ICON
        if amount:
            number, x = _write("", str(amount), _FIGURE_SIZE, x + 2)
            drawing.append(number)
    return drawing, x


def _name(pin: Pin) -> Label:
    written, width = _write("name", one_line(pin.name), _NAME_SIZES[pin.style], 0)
    after, width = _figures(pin.marks, width)
    return Label([tag("rect", "plate", x=-1, height=_LINE - 1, rx=3, width=width + 2), written, *after], width, _LINE)


def label(pin: Pin) -> Label:
    drawing, width, height = _name(pin) if pin.name else Label([], 0, 0)
    for chip in pin.chips:
        figures, end = _figures(chip.figures, 1)
        box = tag("rect", height=_LINE - 1, rx=7 if chip.side == "blue" else 0, width=end + 4)
        drawing.append(tag("g", f"chip {chip.kind} {chip.side}", box, *figures, transform=f"translate(0 {height})"))
        width, height = max(width, end + 4), height + _LINE
    return Label(drawing, width, height)
