"""A whole game as one animated GIF, a frame for each turn."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from math import ceil
from typing import Final, TypeVar

from PIL import Image

from engine.core.views import PublicView
from render.pictures.kit.lettering import drawable_name, write
from render.pictures.kit.palette import CREAM, GOLD, LEATHER, WOOD
from render.pictures.kit.picture import Picture
from render.pictures.turn import draw_turn
from render.words.core.voice import Voice

T = TypeVar("T")

#: Discord takes 10 MiB a file.
MAX_BYTES: Final = 9_500_000
_MOST_FRAMES: Final = 160
_WIDTH: Final = 800
_CAPTION: Final = 52
_TURN_MS: Final = 700
_END_MS: Final = 5000


def game_animation(
    voice: Voice,
    name: str,
    views: Sequence[PublicView],
    max_bytes: int = MAX_BYTES,
    *,
    names: Mapping[int, Sequence[str]] | None = None,
) -> Picture:
    """A game too long for `max_bytes` shows every second turn, or every third, and its last.

    `names` are those of the seats in each turn, if not always the voice's.
    """

    def frame(view: PublicView) -> Image.Image:
        own = voice.renamed(names[view.turn]) if names else voice
        return _frame(own, name, view, views[-1].turn)

    chosen = _thinned(views, ceil(len(views) / _MOST_FRAMES))
    # With one palette and no dithering, a frame stores only the pixels that have changed.
    samples = [frame(view) for view in (views[0], views[-1])]
    sheet = Image.new("RGB", (_WIDTH, samples[0].height * 2))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * sample.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    frames = [frame(view).quantize(palette=palette, dither=Image.Dither.NONE) for view in chosen]
    data, stride = _gif(frames), 1
    while len(data) > max_bytes and stride < len(frames):
        stride = max(stride + 1, ceil(stride * len(data) / max_bytes))
        data = _gif(_thinned(frames, stride))
    alt = voice.words("replay-animation-alt", name=name, turns=views[-1].turn)
    return Picture(data, "replay.gif", alt)


def _thinned(things: Sequence[T], stride: int) -> list[T]:
    return [*things[:-1:stride], things[-1]]


def _frame(voice: Voice, name: str, view: PublicView, turns: int) -> Image.Image:
    board = draw_turn(voice, view)
    size = (_WIDTH, round(board.height * _WIDTH / board.width))
    image = Image.new("RGB", (_WIDTH, size[1] + _CAPTION), WOOD)
    image.paste(board.resize(size, Image.Resampling.BOX), (0, _CAPTION))
    progress = voice.words("replay-progress", turn=view.turn, turns=turns)
    left = write(image, (_WIDTH - 12, 23), progress, 26, GOLD, anchor="rm")[0]
    write(image, (12, 23), drawable_name(name, ""), 28, CREAM, anchor="lm", width=left - 36)
    image.paste(LEATHER, (0, _CAPTION - 6, _WIDTH, _CAPTION))
    image.paste(GOLD, (0, _CAPTION - 6, _WIDTH * view.turn // max(turns, 1), _CAPTION))
    return image


def _gif(frames: Sequence[Image.Image]) -> bytes:
    file, durations = BytesIO(), [_TURN_MS] * (len(frames) - 1) + [_END_MS]
    pause = durations if frames[1:] else _END_MS
    frames[0].save(file, "GIF", append_images=frames[1:], duration=pause, loop=0, optimize=True)
    return file.getvalue()
