"""The balance report's bars, each with its figure and perhaps its interval and its par."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.pictures.kit.chart import round_ticks
from render.pictures.kit.lettering import measure, write
from render.pictures.kit.palette import BLUE, CREAM, FADED, INK, ORANGE, RED, SEPIA, mix

_WIDTH, _MARGIN, _TOP, _ROW, _TEXT = 900, 24, 96, 28, 17
_FIGURES = 80  # the width of the column on the right


class Bar(NamedTuple):
    label: str
    value: float
    interval: tuple[float, float] | None = None
    par: float | None = None
    marked: bool = False  # in the second colour, which the note should explain


def bar_chart(title: str, note: str, bars: Sequence[Bar], figure: Callable[[float], str]) -> bytes:
    """A PNG. `figure` writes a value, for the bars and for the scale."""
    bottom = _TOP + _ROW * len(bars)
    image = Image.new("RGB", (_WIDTH, bottom + 44), CREAM)
    draw = ImageDraw.Draw(image)
    write(image, (_MARGIN, 32), title, 26, anchor="lm", width=_WIDTH - 2 * _MARGIN)
    write(image, (_MARGIN, 66), note, 16, SEPIA, "text", anchor="lm", width=_WIDTH - 2 * _MARGIN)

    labels = min(300, max((measure(bar.label, _TEXT, "text") for bar in bars), default=0) + 2)
    left, right = _MARGIN + labels + 12, _WIDTH - _MARGIN - _FIGURES
    values = [x for bar in bars for x in (bar.value, bar.par or 0, *(bar.interval or ()))]
    ticks = round_ticks(min([0, *values]), max([0, *values]), most=6, finest=0)

    def across(value: float) -> float:
        return left + (right - left) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        colour = SEPIA if tick == 0 else mix(CREAM, FADED, 0.5)
        draw.line([(across(tick), _TOP), (across(tick), bottom)], colour)
        write(image, (across(tick), bottom + 18), figure(tick), 14, SEPIA, "text")
    for row, bar in enumerate(bars):
        y = _TOP + _ROW * (row + 0.5)
        start, end = sorted((across(0), across(bar.value)))
        draw.rectangle((start, y - 9, end, y + 9), mix(CREAM, ORANGE if bar.marked else BLUE, 0.6))
        if bar.par is not None:
            draw.line([(across(bar.par), y - _ROW / 2), (across(bar.par), y + _ROW / 2)], RED, 2)
        if bar.interval:
            draw.line([(across(x), y) for x in bar.interval], INK, 2)
            for x in bar.interval:
                draw.line([(across(x), y - 5), (across(x), y + 5)], INK, 2)
        write(image, (left - 12, y), bar.label, _TEXT, INK, "text", anchor="rm", width=labels)
        write(image, (_WIDTH - _MARGIN, y), figure(bar.value), _TEXT, anchor="rm")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
