"""SVG elements, for maps and charts alike."""

from __future__ import annotations

from collections.abc import Iterable

from lxml import etree
from markupsafe import Markup

from squadwar.briefing.chart.picture import XY
from squadwar.briefing.phrases import one_line

Element = etree._Element


def tag(name: str, kind: str = "", *children: Element | str, **attributes: object) -> Element:
    """`kind` is the element's class, and an underscore in an attribute's name is a hyphen. None is left out."""
    element = etree.Element(name, {"class": kind} if kind else None)
    for key, value in attributes.items():
        if value is not None:
            element.set(key.replace("_", "-"), one_line(value))
    for child in children:
        if isinstance(child, str):
            element.text = one_line(child)
        else:
            element.append(child)
    return element


def markup(element: Element) -> Markup:
    return Markup(etree.tostring(element, encoding="unicode"))


def path(points: Iterable[XY]) -> str:
    return "M" + " ".join(f"{x:.0f},{-y:.0f}" for x, y in points)


def anchored(kind: str, at: XY, *children: Element, place: str = "", **data: object) -> Element:
    """What keeps its size on the screen, so that inside it the unit is the pixel."""
    inner = tag("g", "k", *children, **data)
    return tag("g", kind, inner, transform=f"translate({at[0]:.0f} {-at[1]:.0f})", data_place=place or None)
