"""A line chart whose lines are named at their ends, so that it needs no key and no colour."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from render.pictures.kit.lettering import lettered, measure, write
from render.pictures.kit.palette import INK, SEPIA, Colour
from render.pictures.kit.pen import Pen, Point, between, stamp


class Series(NamedTuple):
    values: Sequence[float]  # one for each step along the bottom
    colour: Colour
    end: Image.Image | None = None  # a token or a name. A line with none is drawn thin
    mark: Image.Image | None = None  # set along the line, to tell it apart without colour


def line_chart(
    size: tuple[int, int],
    lines: Sequence[Series],
    steps: Sequence[str],
    *,
    text_size: int = 28,
    tick: Callable[[int], str] = str,
    goal: int | None = None,
) -> Image.Image:
    """A sprite for a light ground. `steps` label the bottom; the first line lies on top."""
    values = [value for line in lines for value in line.values] + [goal or 0]
    most = max(2, size[1] // (3 * text_size))
    ticks = [round(value) for value in round_ticks(min(values), max(values), most)]
    ends = [line.end for line in lines if line.end]
    left = max(measure(tick(value), text_size) for value in ticks) + text_size * 0.6
    right = size[0] - max((end.width for end in ends), default=0) - text_size
    top, bottom = text_size, size[1] - text_size * 1.6
    last = max(2, len(steps), *(len(line.values) for line in lines)) - 1

    def spot(step: int, value: float) -> Point:
        share = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return left + (right - left) * step / last, bottom - (bottom - top) * share

    pen = Pen(size, fineness=2)
    for value in ticks:
        pen.line([spot(0, value), spot(last, value)], (*SEPIA, 255 if value == 0 else 80), 2)
    if goal is not None:
        for x in range(round(left), round(right) - 12, 24):
            pen.line([(x, spot(0, goal)[1]), (x + 12, spot(0, goal)[1])], INK, 3)
    named = [line for line in lines if line.end and line.values]
    finishes = [spot(len(line.values) - 1, line.values[-1]) for line in named]
    heights = _spread([y for _, y in finishes], max((e.height for e in ends), default=0), size[1])
    for finish, y in zip(finishes, heights, strict=True):
        pen.line([finish, (right + text_size, y)], SEPIA, 2)
    for line in reversed(lines):
        points = [spot(step, value) for step, value in enumerate(line.values)]
        if line.end:
            pen.line(points, INK, text_size / 4 + 3)
        pen.line(points, line.colour, text_size / 4 if line.end else 2)
    chart = pen.image()
    _set_marks(chart, lines, spot)
    for value in ticks:
        at = (left - text_size * 0.3, spot(0, value)[1])
        write(chart, at, tick(value), text_size, SEPIA, anchor="rm")
    widest = max((measure(step, text_size) for step in steps), default=0) + text_size
    stride = max(1, math.ceil(widest * last / (right - left)))
    for step in (*range(0, len(steps) - stride, stride), len(steps) - 1) if steps else ():
        stamp(chart, lettered(steps[step], text_size, SEPIA), (spot(step, 0)[0], size[1]), "mb")
    for line, y in zip(named, heights, strict=True):
        if line.end:
            stamp(chart, line.end, (right + text_size, y), "lm")
    return chart


def _set_marks(
    chart: Image.Image, lines: Sequence[Series], spot: Callable[[int, float], Point]
) -> None:
    """Staggered, so that lines which run together do not hide each other's marks."""
    for index, (values, _, _, mark) in enumerate(lines):
        if mark:
            for step in range(2, len(values), max(2, len(values) // 4)):
                stretch = spot(step - 1, values[step - 1]), spot(step, values[step])
                stamp(chart, mark, between(*stretch, (index + 0.5) / len(lines)))


def round_ticks(low: float, high: float, most: int, finest: float = 1) -> list[float]:
    """Round numbers that enclose both."""
    rough = max(finest, (high - low) / most) or 1
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _spread(wanted: Sequence[float], gap: float, height: float) -> list[float]:
    """Heights near those wanted, in the same order, a gap apart and within the chart."""
    gap = min(gap, height / max(1, len(wanted)))
    order = sorted(range(len(wanted)), key=lambda index: wanted[index])
    found, above = list(wanted), -gap / 2
    for rank, index in enumerate(order):
        lowest = height - gap * (len(order) - rank - 0.5)
        found[index] = above = min(max(wanted[index], above + gap), lowest)
    return found
