"""Small line charts of both sides through the frames of a war."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from squadwar.briefing.chart.svg import markup, tag
from squadwar.model.base import Side

_WIDTH, _HEIGHT = 200, 132
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 170, 10, 112
_LABEL_HEIGHT = 12


def _round_up(value: int) -> int:
    """The top of an axis: a round number with a whole half."""
    unit: int = 10 ** max(0, len(str(value)) - 2)
    return next(step * unit for step in (2, 4, 6, 8, 10, 12, 16, 20, 30, 40, 50, 60, 80, 100) if step * unit >= value)


def _figure_heights(heights: Mapping[Side, float]) -> dict[Side, float]:
    """Each figure stands beside its point, or below the other's where they would meet."""
    found, free = {}, 0.0
    for side, y in sorted(heights.items(), key=lambda item: item[1]):
        found[side] = round(max(y + 4, free), 1)
        free = found[side] + _LABEL_HEIGHT
    return found


def chart(title: str, series: Mapping[Side, Sequence[int]], ticks: Sequence[str]) -> Markup:
    """One value for each tick. Red's line is solid with squares, and Blue's dashed with rounds."""
    top = _round_up(max(max(values) for values in series.values()))
    xs = [round(_LEFT + (_RIGHT - _LEFT) * n / max(len(ticks) - 1, 1), 1) for n in range(len(ticks))]

    def height(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / top, 1)

    ends = ", ".join(f"{side} from {values[0]} to {values[-1]}" for side, values in series.items())
    svg = tag("svg", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=f"{title}: {ends}")
    for value in (0, top // 2, top):
        svg.append(tag("path", "rule-line", d=f"M{_LEFT},{height(value)}H{_RIGHT}"))
        svg.append(tag("text", "y", str(value), x=_LEFT - 6, y=height(value) + 3))
    for x, tick in list(zip(xs, ticks, strict=True))[:: -math.ceil(len(ticks) / 5)]:
        svg.append(tag("text", "x", tick, x=x, y=_HEIGHT - 5))
    cursor = f"M0,{_TOP - 4}V{_BOTTOM + 3}"
    svg.append(tag("path", "cursor", d=cursor, data_xs=" ".join(map(str, xs)), transform=f"translate({xs[-1]})"))
    figures = [
        _figure_heights({side: height(values[step]) for side, values in series.items()}) for step in range(len(xs))
    ]
    for side, values in sorted(series.items(), key=lambda item: -item[1][-1]):
        ys = [height(value) for value in values]
        line = tag("path", f"series {side}", d="M" + " ".join(f"{x},{y}" for x, y in zip(xs, ys, strict=True)))
        rounding = 3 if side == "blue" else 0
        end = tag("rect", f"end {side}", x=xs[-1] - 3, y=round(ys[-1] - 3, 1), width=6, height=6, rx=rounding)
        end.set("data-ys", " ".join(map(str, ys)))
        figure = tag("text", f"last {side}", str(values[-1]), x=xs[-1] + 7, y=figures[-1][side])
        figure.set("data-ys", " ".join(str(step[side]) for step in figures))
        figure.set("data-values", " ".join(map(str, values)))
        svg.extend([line, end, figure])
    return markup(svg)
